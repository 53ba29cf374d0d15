"""Day by day, for reports and pictures: a count's value, and where a person was."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from operator import or_, sub
from typing import NamedTuple

from domain.compliance.days import Day, checked_number, flags, has, number, ranges, within
from domain.compliance.scope import Scope
from domain.compliance.tally import Tally
from domain.compliance.timeline import Basis, Timeline
from domain.places.codes import is_within
from domain.rules.rule import Rule
from domain.rules.windows import Rolling
from domain.travel.dates import DateRange
from domain.travel.person import History
from domain.travel.stay import Stay


class DailyCount(NamedTuple):
    day: date
    used: int | Fraction
    allowed: int
    over: bool


class Presence(NamedTuple):
    dates: DateRange
    days: int
    assumed: int
    """Those of the days that rest on a home or a usual workplace, and on no stay."""


class Whereabouts(NamedTuple):
    place: str
    basis: Basis
    stay: Stay | None
    work: bool
    overnight: bool


@dataclass(frozen=True, slots=True)
class Series:
    """A column for each figure, with a row for each date."""

    dates: DateRange
    used: Sequence[int | Fraction]
    allowed: Sequence[int]
    over: Sequence[bool]

    def __iter__(self) -> Iterator[DailyCount]:
        return map(DailyCount, self.dates, self.used, self.allowed, self.over, strict=True)


def daily_counts(history: History, rule: Rule, dates: DateRange) -> Series:
    """Booked stays are included, and an open stay goes on."""
    first, last = checked_number(dates.start), checked_number(dates.end)
    scope = Scope(Timeline(history), rule)
    tally = Tally(scope, scope.presence)
    return _sliding(tally, dates, first, last) or _one_by_one(tally, dates, first)


def _sliding(tally: Tally, dates: DateRange, first: Day, last: Day) -> Series | None:
    """Under one plain limit over so many days, each count is a difference of running totals."""
    reading = tally.reading(first)
    limit, frame = reading.limit, reading.frame
    slides = isinstance(limit.window, Rolling) and limit.window.unit == "days" and frame.start >= 0
    steady = reading.binds and reading.steady_until >= last and not tally.overstay
    if not (slides and steady and len(tally.scope.rule.thresholds) == 1) or reading.gauge.extra:
        return None
    totals = list(accumulate(flags(reading.gauge.days, frame.start, last), initial=0))
    used = list(map(sub, totals[first - frame.start + 1 :], totals, strict=False))
    allowed = frame.allowed
    return Series(dates, used, [allowed] * len(used), [total > allowed for total in used])


def _one_by_one(tally: Tally, dates: DateRange, first: Day) -> Series:
    readings = {day: tally.reading(day) for day in range(first, first + dates.days)}
    return Series(
        dates,
        [reading.used for reading in readings.values()],
        [reading.frame.allowed for reading in readings.values()],
        [tally.is_triggered(reading, day) for day, reading in readings.items()],
    )


def days_present(history: History, places: Collection[str], dates: DateRange) -> Presence:
    """Any part of a day counts, and no day is exempt, so a rule's own count may be lower."""
    pieces = Timeline(history, itemised=True).pieces
    there = [piece for piece in pieces if any(is_within(piece.place, place) for place in places)]
    recorded = reduce(or_, (piece.days for piece in there if piece.stay), 0) & within(dates)
    in_all = reduce(or_, (piece.days for piece in there), 0) & within(dates)
    return Presence(dates, in_all.bit_count(), (in_all & ~recorded).bit_count())


def whereabouts(history: History, dates: DateRange) -> dict[date, list[Whereabouts]]:
    """Every date, with each place in which part of it was spent: stays first, home last.

    The list is empty on a day with no stay, for someone with no home on file.
    """
    found: dict[date, list[Whereabouts]] = {day: [] for day in dates}
    wanted = within(dates)
    for piece in Timeline(history, itemised=True).pieces:
        for run in ranges(piece.days & wanted):
            for day, on in enumerate(run, number(run.start)):
                work, overnight = has(piece.work, day), has(piece.nights, day)
                found[on].append(Whereabouts(piece.place, piece.basis, piece.stay, work, overnight))
    return found
