"""One turn of a conversation, and `act`, which every feature extends with its own intents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import singledispatch

from sqlalchemy import Connection

from bot.conversation.access import Actor
from bot.conversation.services import Services
from bot.extract.intent import Intent
from bot.extract.memory import Clash
from bot.state.dialogue import Focus
from domain.actions.action import Kind, Signature
from domain.compliance.counts import Count
from domain.rules.rulebook import Rulebook
from domain.store.ledger import Ledger
from domain.travel.changes import Changes, StayChange
from domain.travel.ids import new_id
from domain.travel.stay import Stay


@dataclass(frozen=True)
class Request:
    """Words to read, or the intent that a button, a form or a file carries."""

    actor: Actor
    thread: str
    """What follow-ups share: a DM, one person's part in a Slack thread, a terminal thread."""
    today: date
    text: str = ""
    intent: Intent | None = None
    replaces: str | None = None
    """The action whose card this redraws: it is an edit of the message or of the card."""
    timezone: str = "UTC"
    id: str = field(default_factory=new_id)
    """The same on every delivery of one message."""


@dataclass(frozen=True)
class Turn:
    services: Services
    request: Request
    ledger: Ledger
    """A read-only snapshot."""
    focus: Focus = field(default_factory=Focus)

    @property
    def today(self) -> date:
        return self.request.today

    @property
    def rulebook(self) -> Rulebook:
        return self.services.rulebook

    def names(self, person_ids: Iterable[str]) -> dict[str, str]:
        return {id_: person.name for id_, person in self.ledger.people(set(person_ids)).items()}

    def signature(self) -> Signature:
        return Signature(self.request.actor.id, self.request.actor.name, self.services.clock())


@dataclass(frozen=True)
class Findings:
    """The substance of a result, for scripts, the trace, and "that trip" in the next message."""

    names: Mapping[str, str] = field(default_factory=dict)
    """Of everyone who appears below, by id."""
    people: Sequence[str] = ()
    add: Sequence[Stay] = ()
    remove: Sequence[Stay] = ()
    stays: Sequence[Stay] = ()
    counts: Sequence[Count] = ()
    clash: Clash | None = None
    in_the_way: Sequence[Stay] = ()
    """The stays on file that a question about a clash mentions."""
    offered: Sequence[str] = ()
    """The words that a question's buttons stand for."""
    edits: Sequence[StayChange] = ()
    """What is proposed or tried out, without what merely makes room for it."""

    def __add__(self, other: Findings) -> Findings:
        return Findings(
            {**self.names, **other.names},
            list(dict.fromkeys([*self.people, *other.people])),
            [*self.add, *other.add],
            [*self.remove, *other.remove],
            [*self.stays, *other.stays],
            [*self.counts, *other.counts],
            self.clash or other.clash,
            self.in_the_way or other.in_the_way,
            self.offered or other.offered,
            [*self.edits, *other.edits],
        )


class Result:
    """What came of an intent, as facts. `bot.render` puts it into words."""

    def findings(self) -> Findings:
        return Findings()


@dataclass(frozen=True)
class Draft:
    """Changes to propose. They are fitted to the ledger, and a message's drafts share one card."""

    changes: Changes
    assumptions: tuple[str, ...] = ()
    kind: Kind = Kind.TRAVEL
    undoes: str | None = None


Write = Callable[[Connection], Result]
"""Runs in the message's one write transaction, so it must be quick. A heavy intent's must pickle:
use `functools.partial` on a module-level function."""

Step = Result | Draft | Write


@singledispatch
def act(intent: Intent, turn: Turn) -> Step:
    """Carry out an intent that has passed the access check. Raise `UserError` to refuse it."""
    raise TypeError(f"Nothing handles {type(intent).__name__}.")
