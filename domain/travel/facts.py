"""What is known about a person. Facts are dated, so that a move never rewrites the past."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Discriminator

from domain.errors import UserError


@dataclass(frozen=True, slots=True, kw_only=True)
class Dated:
    """True from `since` to `until`, both included. A missing bound is no bound."""

    since: date | None = None
    until: date | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.until < self.since:
            raise UserError(f"That ends on {self.until}, before it starts on {self.since}.")

    def holds_on(self, day: date) -> bool:
        return (self.since or day) <= day <= (self.until or day)


@dataclass(frozen=True, slots=True)
class Home(Dated):
    place: str
    kind: Literal["home"] = "home"


@dataclass(frozen=True, slots=True)
class Workplace(Dated):
    """Where the person usually works, on which weekdays (Monday is 0), sleeping at home."""

    place: str
    weekdays: frozenset[int] = frozenset(range(5))
    kind: Literal["workplace"] = "workplace"


@dataclass(frozen=True, slots=True)
class Citizenship(Dated):
    place: str
    kind: Literal["citizenship"] = "citizenship"


class Right(StrEnum):
    """What a permit lets its holder do."""

    PERMANENT = "permanent"
    """Live and work for good: a green card, settled status."""
    RESIDENCE = "residence"
    """Live there: a residence permit or a long-stay visa."""
    WORK = "work"
    """Stay and work: an H-1B, an L-1, a Skilled Worker visa."""
    STUDY = "study"
    """Stay as a student, teacher or trainee: F, J, M or Q status in the US."""
    VISIT = "visit"
    """Visit: a B-1/B-2 or a short-stay visa."""
    ADMISSION = "admission"
    """Stay until the date that a border officer set, as on an I-94."""


@dataclass(frozen=True, slots=True)
class Permit(Dated):
    place: str
    right: Right
    label: str = ""
    kind: Literal["permit"] = "permit"


@dataclass(frozen=True, slots=True)
class Abode(Dated):
    """Whether the person keeps a place to live there. With no such fact, it is unknown."""

    place: str
    held: bool = True
    kind: Literal["abode"] = "abode"


@dataclass(frozen=True, slots=True)
class UkTies(Dated):
    """Answers for the UK residence test. None is unknown."""

    ties: int | None = None
    recently_resident: bool | None = None
    """UK resident in any of the three tax years before."""
    kind: Literal["uk_ties"] = "uk_ties"


@dataclass(frozen=True, slots=True)
class Employment(Dated):
    kind: Literal["employment"] = "employment"


@dataclass(frozen=True, slots=True)
class Goal(Dated):
    """The person opted in to a rule that applies to nobody by default."""

    rule: str
    kind: Literal["goal"] = "goal"


Fact = Annotated[
    Home | Workplace | Citizenship | Permit | Abode | UkTies | Employment | Goal,
    Discriminator("kind"),
]


class HasFacts:
    __slots__ = ()
    facts: tuple[Fact, ...]

    def facts_of[F: Dated](self, kind: type[F], on: date | None = None) -> list[F]:
        return [f for f in self.facts if isinstance(f, kind) and (on is None or f.holds_on(on))]
