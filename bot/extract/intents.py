"""The intents that words can express.

`people` are roster ids. An `area` is a jurisdiction code, or `schengen`.
"""

from dataclasses import dataclass, field
from datetime import date, time
from typing import Literal

from bot.extract.edits import Description, Edit
from bot.extract.intent import Ability, Intent
from bot.extract.reading import OnOverlap
from domain.travel.dates import DateRange
from domain.travel.facts import Fact
from domain.travel.stay import Stay

LARGE_TEAM = 100
IfMissing = Literal["ask", "decline", "skip"]


@dataclass(frozen=True)
class LogTrips(Intent, name="log", needs=Ability.REPORT):
    stays: tuple[Stay, ...]
    assumptions: tuple[str, ...] = ()
    on_overlap: OnOverlap = "ask"
    leaving: str | None = None
    """Where the first stay is reached from. A stay there that has no end yet ends then."""
    back_to: str | None = None
    """Where the last is followed by, so that an open stay there goes on. Empty for any place."""
    first_told: Stay | None = None
    """The trip before it was corrected. If that is on file, it was only being pointed at."""
    then_home: bool = False
    """They go home after the last stay."""
    month_unsaid: bool = False
    """Its dates are bare days, which may be those of a stay that is booked for a later month."""

    @property
    def subjects(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(stay.person_id for stay in self.stays))


@dataclass(frozen=True)
class WhatIf(LogTrips, name="impact", needs=Ability.VIEW):
    pass


@dataclass(frozen=True)
class AmendStays(Intent, name="modify", needs=Ability.REPORT):
    """Move, extend, shorten, re-place, close or delete stays found by description."""

    people: tuple[str, ...]
    description: Description = field(default_factory=Description)
    edit: Edit = field(default_factory=Edit)
    if_missing: IfMissing = "ask"
    """ "Did not go" is no request at all unless the stay is on file."""
    assumptions: tuple[str, ...] = ()
    if_new: tuple[Stay, ...] = ()
    """What "is now going to Oslo" and "was in Oslo, not Rome" report if no such stay is on file."""
    on_overlap: OnOverlap = "ask"
    """What to do with another stay that lies at the changed one's new end."""

    @property
    def subjects(self) -> tuple[str, ...]:
        return (*self.people, *self.edit.joiners, *filter(None, [self.edit.person_id]))


@dataclass(frozen=True)
class WhatIfAmended(AmendStays, name="impact_change", needs=Ability.VIEW):
    pass


@dataclass(frozen=True)
class Undo(Intent, name="undo", needs=Ability.MANAGE):
    """With no `action_id`: the last change to these people, or else the sender's last."""

    people: tuple[str, ...] = ()
    action_id: str | None = None
    import_only: bool = False
    area: str | None = None
    """Where that change is said to be. It is a check on it."""


@dataclass(frozen=True)
class SetPerson(Intent, name="person", needs=Ability.MANAGE):
    """Add a person (no `person_id`) or change what is known of one. None leaves a field as is."""

    person_id: str | None = None
    full_name: str | None = None
    facts: tuple[Fact, ...] = ()
    drop_facts: tuple[Fact, ...] = ()
    slack_id: str | None = None
    employee_id: str | None = None
    email: str | None = None
    complete_from: date | None = None
    archived: bool | None = None
    stays: tuple[Stay, ...] = ()
    """Trips reported with a newcomer. Their `person_id` is filled in when the person is made."""
    assumptions: tuple[str, ...] = ()
    moved_on: date | None = None
    """The day of a move that is no new home if the person was away on a stay."""

    @property
    def subjects(self) -> tuple[str, ...]:
        return (self.person_id,) if self.person_id else ()


@dataclass(frozen=True)
class Status(Intent, name="status", needs=Ability.VIEW):
    people: tuple[str, ...] = ()
    area: str | None = None
    rule: str | None = None
    on: date | None = None
    period: DateRange | None = None
    """Asks also for the plain number of days spent in the area, as no limit counts by the month."""

    def is_heavy(self, headcount: int) -> bool:
        return not self.people and headcount > LARGE_TEAM


@dataclass(frozen=True)
class Projection(Status, name="projection", needs=Ability.VIEW):
    """When a limit is reached, how long someone can stay from `on`, or when they can go."""

    length: int | None = None
    """Asks for the earliest start of a stay of this many days."""


@dataclass(frozen=True)
class Why(Status, name="why", needs=Ability.VIEW):
    pass


@dataclass(frozen=True)
class WhoCanGo(Intent, name="who_can_go", needs=Ability.VIEW):
    area: str
    dates: DateRange
    people: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()

    def is_heavy(self, headcount: int) -> bool:
        return not self.people and headcount > LARGE_TEAM


@dataclass(frozen=True)
class LastVisit(Intent, name="last_visit", needs=Ability.VIEW):
    people: tuple[str, ...]
    areas: tuple[str, ...] = ()
    abroad: bool = False
    is_over: bool = False
    """Passes over a stay that is still going on."""
    skipped: int = 0
    """How many of the latest visits to pass over, as "and before that?" does."""


@dataclass(frozen=True)
class Search(Intent, name="search", needs=Ability.VIEW):
    people: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    period: DateRange | None = None
    only: Literal["booked", "next", "first", "past", "open"] | None = None
    """`next` is each person's first booked stay, and `first` their first in the period."""
    by: Literal["arrive", "depart"] | None = None
    """The end of each stay that must lie in the period. None is any part of it."""
    abroad: bool = False
    """Only stays outside the country of the person's home."""
    or_else: DateRange | None = None
    """The other year that "the June trip" could be in, if the period has no such trip."""
    to_the_end: bool = False
    """With `first`: the stays that follow on from it too, up to the return home."""

    def is_heavy(self, headcount: int) -> bool:
        return not self.people and headcount > LARGE_TEAM


@dataclass(frozen=True)
class ShowPerson(Intent, name="profile", needs=Ability.VIEW):
    """What is on file about these people, or the roster."""

    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class ExplainRule(Intent, name="rule", needs=Ability.TALK):
    area: str | None = None
    rule: str | None = None


@dataclass(frozen=True)
class ListWaiting(Intent, name="waiting", needs=Ability.VIEW):
    """The proposals that wait for approval, unreviewed ones included."""

    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class Export(Intent, name="export", needs=Ability.VIEW):
    """`report` is the PDF for an auditor; `everything` is all that is held on a person."""

    what: Literal["ledger", "roster", "payroll", "report", "everything"]
    people: tuple[str, ...] = ()
    period: DateRange | None = None
    spreadsheet: bool = False

    def is_heavy(self, headcount: int) -> bool:
        return True


@dataclass(frozen=True)
class Picture(Intent, name="picture", needs=Ability.VIEW):
    what: Literal["calendar", "chart"]
    people: tuple[str, ...]
    area: str | None = None
    rule: str | None = None
    year: int | None = None

    def is_heavy(self, headcount: int) -> bool:
        return True


@dataclass(frozen=True)
class Erase(Intent, name="erase", needs=Ability.MANAGE):
    people: tuple[str, ...]


@dataclass(frozen=True)
class PastedRows(Intent, name="paste", needs=Ability.MANAGE):
    """A table pasted into a message, to be read as a file would be."""

    text: str


@dataclass(frozen=True)
class SetDigest(Intent, name="digest", needs=Ability.SUBSCRIBE):
    """Whatever is None stays as it is in the sender's present digest."""

    every: Literal["day", "week", "never"] | None = None
    weekday: int | None = None
    at: time | None = None
    channel: str | None = None
    """A Slack channel id, or empty for the sender's own DM."""


@dataclass(frozen=True)
class ShowDigest(Intent, name="show_digest", needs=Ability.VIEW):
    """The digest as it would read now, with the past week's changes."""

    def is_heavy(self, headcount: int) -> bool:
        return headcount > LARGE_TEAM


@dataclass(frozen=True)
class MarkHandled(Intent, name="handled", needs=Ability.MANAGE):
    """Silence a crossing for the rest of its period."""

    people: tuple[str, ...]
    area: str | None = None
    rule: str | None = None
    note: str = ""


@dataclass(frozen=True)
class SetRole(Intent, name="role", needs=Ability.MANAGE):
    slack_id: str
    role: Literal["manager", "reviewer"] | None


@dataclass(frozen=True)
class SetChannel(Intent, name="channel", needs=Ability.MANAGE):
    channel: str
    allowed: bool


@dataclass(frozen=True)
class DropCard(Intent, name="drop", needs=Ability.TALK):
    """ "Never mind": withdraw the card that is pending in this thread."""


@dataclass(frozen=True)
class Help(Intent, name="help", needs=Ability.TALK):
    pass


@dataclass(frozen=True)
class OpenForm(Intent, name="form", needs=Ability.TALK):
    """The last resort, and what an Edit button carries: a form filled in as far as is known."""

    form: Literal["trip", "person", "settings", "digest", "reject", "handled", "mapping"]
    person_id: str | None = None
    full_name: str = ""
    place: str = ""
    arrive: date | None = None
    depart: date | None = None
    action_id: str | None = None
    revision: int | None = None
    rule: str | None = None
    upload_id: str | None = None


@dataclass(frozen=True)
class Say(Intent, name="say", needs=Ability.TALK):
    """A button that stands for typing these words."""

    text: str


@dataclass(frozen=True)
class Choice:
    label: str
    intent: Say | OpenForm | LogTrips


def saying(*labels: str) -> tuple[Choice, ...]:
    """Buttons that each stand for typing their own label."""
    return tuple(Choice(label, Say(label)) for label in labels)


@dataclass(frozen=True)
class Ask(Intent, name="ask", needs=Ability.TALK):
    """Something is missing or ambiguous."""

    question: str
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True)
class Decline(Intent, name="none", needs=Ability.TALK):
    """Nothing was asked, or the message is refused for the reason given."""

    reason: str = ""
