"""A rule: where it applies, to whom, its limits, what crossing one means, and its source."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt

from domain.places.codes import country_of, lineage
from domain.rules import sentences
from domain.rules.limit import Code, DayKind, Limit, Threshold
from domain.travel.facts import Dated, Right
from domain.travel.stay import ExclusionReason


class Category(StrEnum):
    """In order of how much a crossing matters."""

    IMMIGRATION = "immigration"
    RESIDENCE = "residence"
    TREATY = "treaty"
    PAYROLL = "payroll"
    GOAL = "goal"
    """Applies only to people who opt in."""
    COMPANY = "company"


class Checked(StrEnum):
    PRIMARY = "primary"
    SECONDARY = "secondary"
    UNVERIFIED = "unverified"
    COMPANY = "company"

    @property
    def text(self) -> str:
        return {
            Checked.PRIMARY: "checked against the law or the authority's own text",
            Checked.SECONDARY: "checked against a secondary source",
            Checked.UNVERIFIED: "unverified",
            Checked.COMPANY: "the company's own rule",
        }[self]


@dataclass(frozen=True, slots=True)
class Source:
    citation: str = "Company policy"
    url: str = ""
    checked: Checked = Checked.COMPANY
    unverified: str = ""
    """The part of the rule that no source confirmed, as a phrase."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """An unverified part of a rule that matters only to stays in some places, or to transits."""

    unverified: str
    places: tuple[Code, ...] = ()
    transit: bool = False

    def __post_init__(self) -> None:
        if not (self.places or self.transit):
            raise ValueError("give places or 'transit: true'")


@dataclass(frozen=True, slots=True)
class Member(Dated):
    """A place on a list, for as long as it is on it."""

    place: Code


Members = tuple[
    Annotated[Member, BeforeValidator(lambda m: {"place": m} if isinstance(m, str) else m)], ...
]


@dataclass(frozen=True, slots=True)
class Exempt:
    """Whose days do not count."""

    citizens: Members = ()
    citizens_other_than: Members = ()
    permits: tuple[Right, ...] = ()
    residents: bool = False
    only_there: bool = False
    """A permit or a home exempts days in its own country, not in the rule's other places."""


@dataclass(frozen=True, kw_only=True)
class Rule:
    id: Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
    title: Annotated[str, Field(min_length=1, max_length=80)]
    category: Category = Category.COMPANY
    places: Members = ()
    each: bool = False
    """Stands for one rule a place, with the place before its id and title."""
    where: Literal["in", "outside", "abroad"] = "in"
    """Days in the places, days outside them, or days outside the country of one's home."""
    limits: Annotated[tuple[Limit, ...], Field(min_length=1)] = field(compare=False)
    exempt: Exempt = Exempt()
    ignores_transit: bool = False
    excuses: tuple[ExclusionReason, ...] = ()
    excuses_at_most: NonNegativeInt | None = None
    side_trips: tuple[Code, ...] = ()
    """Places to which a trip does not end a visit."""
    consequence: Annotated[str, Field(min_length=1, max_length=500)]
    source: Source = field(default=Source(), compare=False)
    doubts: tuple[Doubt, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if bool(self.places) == (self.where == "abroad"):
            raise ValueError("give either places or 'where: abroad'")

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def members(self) -> dict[str, Member]:
        return {member.place: member for member in self.places}

    @cached_property
    def countries(self) -> frozenset[str]:
        return frozenset(map(country_of, self.members))

    @cached_property
    def has_dated_places(self) -> bool:
        return any(member.since or member.until for member in self.places)

    @cached_property
    def thresholds(self) -> tuple[Threshold, ...]:
        return tuple(threshold for limit in self.limits for threshold in (limit, *limit.also))

    @cached_property
    def windows(self) -> tuple[Threshold, ...]:
        """One threshold for each different stretch of time that the rule looks at."""
        return tuple({(t.window, len(t.weights)): t for t in self.thresholds}.values())

    @cached_property
    def day_kinds(self) -> frozenset[DayKind]:
        return frozenset(threshold.days for threshold in self.thresholds)

    @cached_property
    def is_target(self) -> bool:
        """Whether the aim is to reach a number of days. What is counted is then the days lost."""
        return any(limit.to_reach for limit in self.limits)

    @property
    def place(self) -> str | None:
        """The jurisdiction whose rule this is. None for a rule about days abroad."""
        return self.places[0].place if self.places else None

    def member_holding(self, place: str) -> Member | None:
        for code in lineage(place):
            if code in self.members:
                return self.members[code]
        return None

    def covers(self, place: str) -> bool:
        """Whether a day in this place can ever count."""
        return self.members.keys().isdisjoint(lineage(place)) != (self.where == "in")

    def places_on(self, day: date) -> list[str]:
        return [member.place for member in self.places if member.holds_on(day)]

    def limits_on(self, day: date) -> list[Limit]:
        return [limit for limit in self.limits if (limit.in_force or Dated()).holds_on(day)]

    @property
    def unit(self) -> str:
        """What is counted, in the plural: "work days"."""
        return sentences.unit(self.limits[0]) + ("" if self.where == "in" else " away")

    def limit_text(self, on: date | None = None) -> str:
        """What triggers the rule on that date, or with no date, what ever has."""
        in_force = self.limits_on(on) if on else []
        limits = [replace(limit, in_force=None) for limit in in_force] or self.limits
        return sentences.triggers(limits, away=self.where != "in")

    @property
    def counting_text(self) -> str:
        """Which days count, and which do not."""
        text = sentences.counting(
            self.limits[0].days, self.ignores_transit, self.excuses, self.excuses_at_most
        )
        doubts = "; ".join(doubt.unverified for doubt in self.doubts)
        return f"{text} Unverified: {doubts}." if doubts else text

    @property
    def caveat(self) -> str:
        """To be shown with the rule, if not empty: "unverified: whether part days count"."""
        if self.source.unverified:
            return f"unverified: {self.source.unverified}"
        return "unverified" if self.source.checked is Checked.UNVERIFIED else ""

    def raising(self, doubts: list[Doubt]) -> Rule:
        """The same rule, with these of its doubts moved into its caveat."""
        if not doubts:
            return self
        phrases = filter(None, (self.source.unverified, *(doubt.unverified for doubt in doubts)))
        return replace(
            self,
            source=replace(self.source, unverified="; ".join(phrases)),
            doubts=tuple(doubt for doubt in self.doubts if doubt not in doubts),
        )
