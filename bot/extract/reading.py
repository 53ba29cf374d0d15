"""What a reader makes of a message: which words play which role.

Every string is a name, a place or a date phrase in plain English, such as "Priya", "Paris, TX",
"March 3", "the 20th" or "next Monday". "I", "she" and "they" will do as names. An empty string
was not said. Readers work nothing out: `bot.extract.resolve` does that, for both of them.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Discriminator

Tense = Literal["past", "present", "future"]
"""Decides the year or week of a date that names none. With no tense, the nearest is meant."""

Subset = Literal["booked", "next", "past", "open"]
Which = Literal[Subset, "current", "latest", "unfinished", "event"]
"""`event` is a booked stay named by what it is for. One under way does not move with a course."""
Way = Literal["longer", "shorter", "moved", "later"]
MOVES = {"moved", "later"}
OnOverlap = Literal["ask", "replace", "add"]
"""What to do with a trip that could be new dates for a stay on file in the same place."""


@dataclass(frozen=True)
class Leg:
    """Some people in one place. Layovers, the origin and the return home are not legs."""

    who: tuple[str, ...] = ()
    where: str = ""
    start: str = ""
    """The arrival, or a whole range such as "March 3-14" or "all of March"."""
    end: str = ""
    set_out: str = ""
    """The day of an overnight journey, which a start such as "the next day" counts from."""
    leaving: str = ""
    """The place that they are said to leave for this one."""
    event: str = ""
    """What they go for, if its dates are given as well as the days of travel."""
    length: str = ""
    """Such as "5 nights". Beside a start and an end, it is a check on them."""
    within: str = ""
    """The week, month or year that the dates lie in, where it is said apart from them."""
    beside: str = ""
    """An earlier date in the message, whose month or week a bare start may share."""
    tense: Tense | None = None
    hinted: Tense | None = None
    """A tense that other words suggest. The dates must come out the same by it."""
    one_day: bool = False
    """With only a start: a day trip. Otherwise that is an open stay."""
    open_ended: bool = False
    """It is said to have no end yet."""
    brief: bool = False
    """With only a start, it may as well be a day trip: "popped over for lunch"."""
    end_tense: Tense | None = None
    """Whether its end is said to be over or still to come, whenever it began."""
    end_first: bool = False
    """Its end is said before its start, which counts back from it."""
    own_start: str = ""
    """When these people arrive, if the range was said of a larger party."""
    own_end: bool = False
    """Its end is said of these people alone, and takes the place of the range's."""
    stays_on: str = ""
    """How long after that end they leave: "finished on Friday and flew home the next day"."""
    home_on: str = ""
    """When they are home, if that is said as well as an end. It is a check on the end."""
    follows: bool = False
    """It comes straight after the same person's previous leg, as in "then DC"."""
    timing: Literal["shared", "either", "own"] = "shared"
    """Whether a bare date is in the month or week of the leg before it."""
    returning: bool = False
    """They went "back" there, which is no stay if it is their home."""
    only_leaves: bool = False
    """Its end is said as "flies out", with no place, which is also said of setting out."""
    back_to: str | None = None
    """Where they set out from, if they come back to it. Empty for a side trip from anywhere."""
    personal: bool = False
    weekdays: tuple[int, ...] = ()
    """Only these days of the week (Monday is 0), as in "every Tuesday in March"."""
    off: tuple[str, ...] = ()
    """Dates within a work stay that were taken off."""


@dataclass(frozen=True)
class Trips:
    """Travel to record (`log`), or a possible trip to try against the limits (`impact`)."""

    kind: Literal["log", "impact"]
    legs: tuple[Leg, ...]
    layovers: tuple[str, ...] = ()
    on_overlap: OnOverlap = "ask"
    is_side_trip: bool = False
    """Said of the trip on a card: they went back afterwards to wherever they were staying."""
    then_home: bool = False
    """They are said to go home afterwards, so a stay around it may not go on."""

    @property
    def who(self) -> tuple[str, ...]:
        return tuple(name for leg in self.legs for name in leg.who)


@dataclass(frozen=True)
class Change:
    """A change to a stay on file or on the pending card. The first seven fields describe it."""

    who: tuple[str, ...] = ()
    where: str = ""
    when: tuple[str, ...] = ()
    """Dates that the stay has now, or a period that it touches."""
    only: Which | None = None
    every: bool = False
    """All the stays that fit are meant, not just one."""
    count: int = 0
    """How many those are said to be, as by "both". It is a check on them."""
    position: int | None = None
    """Where it stands in the list that the thread last showed."""
    delete: bool = False
    denied: bool = False
    """Said as "did not go" or "took Friday off": no request unless the stay is on file."""
    start: str = ""
    """The new arrival, or a whole new range."""
    end: str = ""
    stays_on: str = ""
    """As in a `Leg`."""
    either: str = ""
    """A new date for the end that `when` names, or else for the nearer one."""
    moved_to: str = ""
    """A new start for a stay that is as long as before."""
    length: str = ""
    start_by: str = ""
    """How far the arrival moves, such as "2 days later" or "a week earlier"."""
    end_by: str = ""
    either_by: str = ""
    differs_by: str = ""
    """Said beside a new date, as in "3 days later, on the 23rd". It is a check on that date."""
    reopen: bool = False
    ongoing: bool = False
    """They are still there, which is news only if the stay is down as over."""
    new_where: str = ""
    new_who: str = ""
    joiners: tuple[str, ...] = ()
    """People who go along. Each gets a stay like it, and it is left as it is."""
    personal: bool | None = None
    off: tuple[str, ...] = ()
    worked: tuple[str, ...] = ()
    tense: Tense | None = None
    reports_travel: bool = False
    """It says that someone went or goes there, which is news even if no such stay is on file."""
    back_in: str = ""
    """Where they are "back", if that is near home but is not it. A stay there is not over."""
    back_to: str = ""
    """Where they go "back" to. Unless it is their home, the change is to the arrival there."""
    way: Way | None = None
    """What the verb says of the change, which the dates must bear out."""
    names_trip: bool = False
    """It speaks of a trip or of going, so one date in `when` stands for the whole stay."""
    dates_the_trip: bool = False
    """The new date is given to the trip itself, and not to a flight or to someone's going."""
    on_overlap: OnOverlap = "ask"
    only_leaves: bool = False
    """As in a `Leg`."""
    only_trying: bool = False
    """It asks what the change would do, and proposes nothing."""
    as_it_is: bool = False
    """What is tried is the stay itself, against not going."""
    kind: Literal["modify"] = "modify"

    @property
    def new_date(self) -> str:
        return self.start or self.end or self.either or self.moved_to

    @property
    def first_day(self) -> str:
        """Beside an end, a date for either end is the start."""
        return self.start or (self.either if self.end else "")

    @property
    def only_ends(self) -> bool:
        """Whether a new end is all its news."""
        return bool(self.end) and not replace(self, end="", stays_on="", only_leaves=False).has_news

    @property
    def has_news(self) -> bool:
        """Whether it says what is to change, and not only which stay."""
        return self != Change(
            self.who,
            self.where,
            self.when,
            self.only,
            self.every,
            self.count,
            self.position,
            tense=self.tense,
            reports_travel=self.reports_travel,
            back_to=self.back_to,
            way=self.way,
            names_trip=self.names_trip,
            dates_the_trip=self.dates_the_trip,
        )


QueryKind = Literal[
    "status", "projection", "why", "who_can_go", "last_visit", "search", "profile", "rule",
    "waiting", "export", "picture", "undo", "erase", "handled", "digest", "role", "channel",
    "paste", "settings", "help", "drop", "none", "unclear", "misput",
]  # fmt: skip


@dataclass(frozen=True)
class Query:
    """Any other request, named as its intent is. `none` is chat; `unclear` earns a form.

    `misput` is nearly the command that `text` names, and earns an example of it.
    """

    kind: QueryKind
    who: tuple[str, ...] = ()
    """Nobody means the whole team."""
    where: tuple[str, ...] = ()
    """Places, or "Schengen"."""
    start: str = ""
    """A date, a whole range, or a period such as "March" or "last year"."""
    end: str = ""
    length: str = ""
    tense: Tense | None = None
    only: Subset | Literal["first"] | None = None
    by: Literal["arrive", "depart"] | None = None
    """The end of a stay that must lie in the period, as in "who gets back this week"."""
    skipped: int = 0
    """How many of the latest visits to pass over, as "and before that?" does."""
    rule: str = ""
    """A rule's id, or the last part of one: `residence`, `withholding` or `treaty`."""
    options: tuple[str, ...] = ()
    """Words that pick a variant of a command, such as `payroll`, `weekly` or `reviewer`."""
    text: str = ""
    """What a command carries as it is: a Slack id, a note, a pasted table."""
    time: str = ""

    @property
    def asks_when(self) -> bool:
        """Whether it looks for a stay, and names no date of its own."""
        return self.kind == "search" and (not self.start or self.only == "first")


FactKind = Literal[
    "home", "workplace", "citizenship", "permit", "abode", "uk_ties", "uk_resident", "joined",
    "left", "complete", "slack", "email", "employee_id", "name", "goal",
]  # fmt: skip


@dataclass(frozen=True)
class Claim:
    """One thing said to be true of a person."""

    about: FactKind
    where: str = ""
    since: str = ""
    until: str = ""
    length: str = ""
    value: str = ""
    """A permit's name, a number of ties, an address or an id."""
    right: str = ""
    """What a permit allows: a value of `domain.travel.facts.Right`."""
    denied: bool = False
    may_be_a_stay: bool = False
    """It is only a move, which a traveller also makes from one stay to the next."""
    weekdays: tuple[int, ...] = ()
    tense: Tense | None = None


@dataclass(frozen=True)
class Profile:
    """Facts about a person, who is to be added to the roster if `new`."""

    who: tuple[str, ...]
    claims: tuple[Claim, ...] = ()
    new: bool = False
    kind: Literal["person"] = "person"


Request = Annotated[Trips | Change | Query | Profile, Discriminator("kind")]


@dataclass(frozen=True)
class Reading:
    requests: tuple[Request, ...]
    notes: tuple[str, ...] = ()
    """Sentences for the card, such as how a quote was put into English."""
    is_tentative: bool = False
    """Its trips and changes could be meant for the ledger, or only to be checked."""
    has_no_subject: bool = False
    """As in "landed in Rome today", which people write of themselves."""
