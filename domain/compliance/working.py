"""Why a figure is what it is: the days behind it, and those left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from fractions import Fraction

from domain.compliance.counts import Count, Counter
from domain.compliance.days import Days, date_of, during, ranges, since, span, without_first
from domain.compliance.timeline import NOWHERE, Basis, Piece, Timeline, piece_of
from domain.places.codes import country_of
from domain.rules.limit import DayKind
from domain.rules.rule import Rule
from domain.travel.dates import DateRange
from domain.travel.facts import Goal, Home, Permit
from domain.travel.person import History
from domain.travel.stay import Stay


class Reason(StrEnum):
    """Why days are left out. Each value reads after "3 days: "."""

    BEFORE_WINDOW = "before the window"
    BOOKED = "still to come"
    CITIZEN = "exempt by citizenship"
    PERMIT = "covered by a permit"
    RESIDENT = "living there"
    BEFORE_GOAL = "outside the qualifying period"
    NOT_MEMBER = "the place was not under this rule then"
    TRANSIT = "in transit"
    EXCUSED = "marked with a reason that the rule accepts"
    NO_WORK = "no work done"
    NO_MIDNIGHT = "not there at midnight"
    PART_DAY = "not a whole day there"
    SHARED = "already counted with another stay"


_EXEMPT_BY = {Permit: Reason.PERMIT, Home: Reason.RESIDENT, Goal: Reason.BEFORE_GOAL}
_WRONG_KIND = {DayKind.WORK: Reason.NO_WORK, DayKind.FULL: Reason.PART_DAY}


@dataclass(frozen=True, slots=True)
class Line:
    """Days of one stay, workplace or home. The place is empty where none is on file."""

    place: str
    basis: Basis
    stay: Stay | None
    dates: tuple[DateRange, ...]
    reason: Reason | None = None

    @property
    def days(self) -> int:
        return sum(dates.days for dates in self.dates)


@dataclass(frozen=True, slots=True)
class Subtotal:
    dates: DateRange
    days: int
    weight: Fraction


@dataclass(frozen=True, slots=True)
class Working:
    count: Count
    counted: tuple[Line, ...]
    """In order of date. No day is in two lines. A side trip that keeps a clock running is here."""
    left_out: tuple[Line, ...]
    subtotals: tuple[Subtotal, ...]
    """One for each year that the rule adds in, latest first. Weighted, they sum to `used`."""


def why(history: History, rule: Rule, on: date) -> Working:
    counter = Counter(Timeline(history, itemised=True), rule, on)
    frame, gauge = counter.reading.frame, counter.reading.gauge
    subtotals, unclaimed = [], 0
    for part in frame.parts:
        window = part.mask << part.first
        days = gauge.days & window
        for others, free in gauge.extra:
            days |= without_first(others & window, free)
        if window:
            dates = DateRange(date_of(part.first), date_of(window.bit_length() - 1))
            subtotals.append(Subtotal(dates, days.bit_count(), Fraction(part.weight, frame.scale)))
        unclaimed |= days
    all_counted = unclaimed
    counted: list[Line] = []
    left_out: list[Line] = []
    for piece in counter.scope.pieces:
        own = piece.days & unclaimed & counter.scope.terms.counting(piece.place)
        unclaimed &= ~own
        counted.append(_line(piece, own))
        left_out += _left_out(counter, piece, own, all_counted)
    for piece in (*counter.scope.timeline.pieces, Piece(NOWHERE, unclaimed, 0, 0)):
        counted.append(_line(piece, piece.days & unclaimed))
        unclaimed &= ~piece.days
    return Working(counter.count(), _in_order(counted), _in_order(left_out), tuple(subtotals))


def _left_out(counter: Counter, piece: Piece, own: Days, counted: Days) -> Iterator[Line]:
    """Assumed days that do not count are legion, and nobody asks after them."""
    start, stay = counter.reading.frame.start, piece.stay
    if not stay or not piece.days & since(start):
        return
    known = piece_of(stay).days if stay.depart else span(0, counter.day)
    rest = piece.days & known & ~own
    for reason, days in _reasons(counter, piece, counted):
        yield _line(piece, rest & days, reason)
        rest &= ~days


def _reasons(counter: Counter, piece: Piece, counted: Days) -> Iterator[tuple[Reason, Days]]:
    scope, limit = counter.scope, counter.reading.limit
    yield Reason.BOOKED, since(counter.day + 1)
    yield Reason.BEFORE_WINDOW, ~since(counter.reading.frame.start)
    yield Reason.CITIZEN, scope.terms.exempt_citizen
    for exemption in scope.terms.exemptions:
        if exemption.country in (None, country_of(piece.place)):
            yield _EXEMPT_BY[type(exemption.fact)], exemption.days
    if member := scope.rule.member_holding(piece.place):
        yield Reason.NOT_MEMBER, ~during(member)
    yield Reason.SHARED, counted
    yield Reason.TRANSIT, ~scope.presence.days
    yield Reason.EXCUSED, scope.presence.excused
    yield _WRONG_KIND.get(limit.days, Reason.NO_MIDNIGHT), piece.days


def _line(piece: Piece, days: Days, reason: Reason | None = None) -> Line:
    return Line(piece.place, piece.basis, piece.stay, tuple(ranges(days)), reason)


def _in_order(lines: list[Line]) -> tuple[Line, ...]:
    return tuple(sorted((line for line in lines if line.dates), key=lambda line: line.dates[0]))
