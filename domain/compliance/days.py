"""Sets of days as integers, one bit a day, which makes a window a shift and a `bit_count`.

A negative integer has endless leading ones, so it is a set that goes on for ever.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache

from domain.errors import UserError
from domain.travel.dates import DateRange
from domain.travel.facts import Dated
from domain.travel.stay import EARLIEST, LATEST

Day = int
"""A date's number: the position of its bit."""
Days = int

ALWAYS: Days = -1
THREE_YEARS = 1096
"""How far ahead a projection looks."""
# Day 0 is the Monday before the earliest stay, so a day's weekday is its number modulo 7.
ORIGIN = EARLIEST.toordinal() - EARLIEST.weekday()
END: Day = LATEST.toordinal() - ORIGIN + 3 * THREE_YEARS
_DIGITS = bytes.maketrans(b"01", bytes((0, 1)))


def number(day: date) -> Day:
    return day.toordinal() - ORIGIN


def checked_number(day: date) -> Day:
    if not EARLIEST <= day <= LATEST:
        raise UserError(f"Days can be counted only in the years {EARLIEST.year} to {LATEST.year}.")
    return number(day)


def date_of(day: Day) -> date:
    return date.fromordinal(day + ORIGIN)


def date_or_none(day: Day | None) -> date | None:
    return None if day is None else date_of(day)


def span(first: Day, last: Day) -> Days:
    if first < 0:
        first = 0
    return ((2 << last - first) - 1) << first if first <= last else 0


def since(first: Day) -> Days:
    return ALWAYS << max(first, 0)


def within(dates: DateRange) -> Days:
    return span(number(dates.start), min(number(dates.end), END))


def during(fact: Dated) -> Days:
    days = since(min(number(fact.since), END)) if fact.since else ALWAYS
    return days & span(0, min(number(fact.until), END)) if fact.until else days


def union(sets: Iterable[Days]) -> Days:
    days = 0
    for other in sets:
        days |= other
    return days


def of_dates(dates: Iterable[date]) -> Days:
    return union(1 << number(day) for day in dates if EARLIEST <= day <= LATEST)


@cache
def weekly(weekdays: frozenset[int]) -> Days:
    every_monday = ((1 << 7 * (END // 7)) - 1) // 0b1111111
    return union(every_monday << weekday for weekday in weekdays)


WEEKDAYS = weekly(frozenset(range(5)))


def has(days: Days, day: Day) -> bool:
    return days >> day & 1 == 1


def next_in(days: Days, first: Day) -> Day | None:
    """The earliest day of the set that is not before `first`."""
    rest = days >> first
    return first + (rest & -rest).bit_length() - 1 if rest else None


def last_in(days: Days, first: Day, last: Day) -> Day | None:
    """The latest day of the set from `first` to `last`."""
    first = max(first, 0)
    found = days >> first & span(0, last - first)
    return first + found.bit_length() - 1 if found else None


def run_start(days: Days, last: Day) -> Day:
    """The first day of the unbroken run that ends on `last`, or `last + 1` if there is none."""
    # Few runs outlast a year, which makes a far shorter integer than all the past does.
    for first in (max(last - 366, 0), 0):
        if gaps := ~(days >> first) & span(0, last - first):
            return first + gaps.bit_length()
    return 0


def run_end(days: Days, first: Day) -> Day:
    """The last day of the unbroken run that starts on `first`, or `first - 1` if there is none."""
    gap = next_in(~(days >> first), 0)
    return END if gap is None else first + gap - 1


def ranges(days: Days) -> Iterator[DateRange]:
    first = next_in(days, 0)
    while first is not None:
        last = run_end(days, first)
        yield DateRange(date_of(first), date_of(last))
        first = next_in(days, last + 1) if last < END else None


def flags(days: Days, first: Day, last: Day) -> bytes:
    """A 0 or a 1 for each day from `first` to `last`."""
    length = last - first + 1
    return f"{days >> first & span(0, length - 1):0{length}b}"[::-1].encode().translate(_DIGITS)


def without_first(days: Days, how_many: int) -> Days:
    for _ in range(min(how_many, days.bit_count())):
        days &= days - 1
    return days
