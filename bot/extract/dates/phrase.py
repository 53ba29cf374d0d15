"""What a date phrase says, before anything that it leaves out is inferred."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

LAST_DAY = 31

Unit = Literal["days", "nights", "week", "months", "years"]


@dataclass(frozen=True, slots=True)
class Point:
    """A day, or with no day a whole period. None was not said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    """-1 is the last of the month."""
    pair: tuple[int, int] | None = None
    """A day and a month in digits, in the order written."""
    weekday: int | None = None
    nth: int | None = None
    """Which such weekday of the month; -1 is the last."""
    quarter: int | None = None
    weekend: bool = False
    week_of: Point | None = None
    shift: int | None = None
    """Last (-1), this (0) or next (1), said of a weekday or of a month's name."""
    days_on: int | None = None
    """This and the next four count from today's day, calendar week, month, quarter and year."""
    weeks_on: int | None = None
    months_on: int | None = None
    quarters_on: int | None = None
    years_on: int | None = None
    and_months: int = 0
    """Whole months on from `days_on`, as at the far end of "the last six months"."""

    @classmethod
    def of(cls, day: date) -> Point:
        return cls(day.year, day.month, day.day)

    @property
    def is_day(self) -> bool:
        return any(part is not None for part in (self.day, self.pair, self.weekday, self.days_on))

    @property
    def has_month(self) -> bool:
        return any(part is not None for part in (self.month, self.pair, self.months_on))

    @property
    def is_relative(self) -> bool:
        """Whether it is fixed by today, as "tomorrow" and "last Friday" are."""
        counted = (self.days_on, self.weeks_on, self.months_on, self.shift or None)
        return any(part is not None for part in counted)

    @property
    def has_year(self) -> bool:
        return self.year is not None or self.years_on is not None


@dataclass(frozen=True, slots=True)
class Span:
    first: Point
    last: Point | None = None


@dataclass(frozen=True, slots=True)
class When:
    """A date, a range or a period; or a list of them, as in "March 3-5 and 10-12"."""

    text: str
    spans: tuple[Span, ...]

    @property
    def first(self) -> Point:
        return self.spans[0].first

    @property
    def points(self) -> list[Point]:
        return [point for span in self.spans for point in (span.first, span.last) if point]

    @property
    def names_month(self) -> bool:
        return any(point.has_month for point in self.points)

    @property
    def is_bare_day(self) -> bool:
        """It begins with a day of the month, and nothing in it says which month."""
        return bool(self.first.day) and not self.names_month

    @property
    def months(self) -> list[int]:
        """Those that it gives by name."""
        return [point.month for point in self.points if point.month]

    @property
    def weekdays(self) -> tuple[int, ...]:
        """Those that it covers, if it is nothing but days of the week."""
        if any(point.weekday is None or point.day for point in self.points):
            return ()
        ends = ((span.first.weekday, (span.last or span.first).weekday) for span in self.spans)
        return tuple(day for first, last in ends for day in range(first or 0, (last or 0) + 1))

    @property
    def is_period(self) -> bool:
        return not self.first.is_day

    @property
    def is_a_year(self) -> bool:
        return (
            self.is_period and self.first.has_year and not (self.names_month or self.first.quarter)
        )

    @property
    def is_one_day(self) -> bool:
        return self.first.is_day and len(self.spans) == 1 and self.spans[0].last is None

    def without_weekdays(self) -> When:
        """Only those that are a check on a day of the month are left out."""

        def unchecked(point: Point) -> Point:
            return replace(point, weekday=None) if point.day else point

        spans = (Span(unchecked(s.first), s.last and unchecked(s.last)) for s in self.spans)
        return replace(self, spans=tuple(spans))


@dataclass(frozen=True, slots=True)
class Length:
    text: str
    amount: int
    unit: Unit
    direction: int = 0
    """Later (1) or earlier (-1), where it moves a date instead of measuring a stay."""
    compared: bool = False
    """It says "earlier" or "longer", which "the next day" does not."""
    extra: bool = False
    """It adds to a stay or takes from it, as "two more days" does."""


@dataclass(frozen=True, slots=True)
class Vague:
    """Such as "a few days" or "around the 9th": it has a role, but no one date."""

    text: str


Phrase = When | Length | Vague
