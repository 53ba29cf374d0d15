"""An intent is something that a person wants, with every name, place and date resolved.

Words become intents by being read. Buttons, forms and files carry theirs ready-made, so all four
meet the same access check and the same handler.
"""

from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar

from pydantic import TypeAdapter


class Ability(Enum):
    """What an intent asks of whoever sends it. `bot.conversation.access` says who has which."""

    TALK = auto()
    """Get help, or a question back. Shows nobody's whereabouts."""
    VIEW = auto()
    REPORT = auto()
    """Propose changes to stays."""
    APPROVE = auto()
    SUBSCRIBE = auto()
    MANAGE = auto()
    """Change the roster, the roles and the settings; import and erase."""


_BY_NAME: dict[str, type[Intent]] = {}


@dataclass(frozen=True)
class Intent:
    name: ClassVar[str]
    needs: ClassVar[Ability]

    def __init_subclass__(cls, *, name: str, needs: Ability) -> None:
        cls.name, cls.needs = name, needs
        _BY_NAME[name] = cls

    @property
    def subjects(self) -> tuple[str, ...]:
        """Ids of the people that it is about. None at all means the whole team."""
        return tuple(getattr(self, "people", ()))

    def is_heavy(self, headcount: int) -> bool:
        """Whether it computes for long enough to need a process of its own."""
        return False


def dump_intent(intent: Intent) -> dict[str, Any]:
    # Not `exclude_defaults`, which would also drop the `kind` that tells nested facts apart.
    given = {f.name for f in fields(intent) if getattr(intent, f.name) != f.default}
    dumped = _format(intent.name).dump_python(intent, mode="json", include=given)
    return {"intent": intent.name, **dumped}


def load_intent(dumped: dict[str, Any]) -> Intent:
    return _format(dumped["intent"]).validate_python(dumped)


@cache
def _format(name: str) -> TypeAdapter[Intent]:
    return TypeAdapter(_BY_NAME[name])
