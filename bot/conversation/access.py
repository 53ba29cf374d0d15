"""Who may do what. `may` decides for every message, click, form and file."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from bot.extract.intent import Ability
from bot.extract.resolve.scope import OWN_ONLY

NO_ROLE = "Daytally is not set up for you. Ask your operations manager if you need it."


class Role(StrEnum):
    MANAGER = "manager"
    REVIEWER = "reviewer"
    TRAVELLER = "traveller"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Actor:
    id: str
    name: str
    role: Role
    person_id: str | None = None
    """Their own entry on the roster, if they have one."""


_FOR_ANYONE = {
    Role.MANAGER: set(Ability),
    Role.REVIEWER: {Ability.TALK, Ability.VIEW, Ability.SUBSCRIBE},
    Role.TRAVELLER: {Ability.TALK},
    Role.NOBODY: set(),
}
_FOR_ONESELF = {Ability.VIEW, Ability.REPORT}


def may(actor: Actor, ability: Ability, people: Collection[str] = ()) -> bool:
    """Whether the actor may do this to these people. No people means the whole team."""
    if ability in _FOR_ANYONE[actor.role]:
        return True
    is_about_self = actor.person_id is not None and set(people) == {actor.person_id}
    return is_about_self and actor.role is not Role.NOBODY and ability in _FOR_ONESELF


def why_not(actor: Actor, ability: Ability) -> str:
    """What to tell someone whom `may` has refused."""
    if actor.role is Role.NOBODY:
        return NO_ROLE
    if actor.role is Role.TRAVELLER and ability in _FOR_ONESELF:
        # Word for word what a name that is not on the roster gets, or the two would give it away.
        return OWN_ONLY
    or_reviewer = " or a reviewer" if ability in _FOR_ANYONE[Role.REVIEWER] else ""
    return f"Only a manager{or_reviewer} can do that."
