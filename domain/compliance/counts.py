"""One person's count under one rule on one date."""

from datetime import date
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from domain.compliance.days import (
    THREE_YEARS,
    Day,
    checked_number,
    date_of,
    date_or_none,
    has,
    last_in,
    number,
    run_start,
    span,
    union,
)
from domain.compliance.gauge import UNBOUNDED, Reading
from domain.compliance.scope import Scope
from domain.compliance.tally import Tally
from domain.compliance.terms import Unknown
from domain.compliance.timeline import Timeline
from domain.compliance.trials import Trials
from domain.rules.rule import Category, Doubt, Rule
from domain.rules.windows import Rolling
from domain.travel.dates import DateRange
from domain.travel.person import History, Person

NEAR = Fraction(4, 5)
_ABOUT_WORK = (Category.TREATY, Category.PAYROLL)


class State(StrEnum):
    """Worst first."""

    OVER = "over"
    NEAR = "near"
    OK = "ok"


class Severity(NamedTuple):
    """Sorts worst first. Among the troubled, as among the rest, immigration leads and day-one
    withholding comes last."""

    is_calm: bool
    is_day_one: bool
    rank: int
    share_left: float
    rule_id: str

    @classmethod
    def of(cls, rule: Rule, state: State, used: int | Fraction, allowed: int) -> Severity:
        rank = 2 * (rule.category is not Category.IMMIGRATION) + (state is not State.OVER)
        is_day_one = _is_day_one(rule, allowed)
        return cls(state is State.OK, is_day_one, rank, 1 - _share(used, allowed), rule.id)


class Count(NamedTuple):
    """A rule with several limits reports the one with least room."""

    person: Person
    rule: Rule
    """Its caveat names the doubts that bear on this count."""
    on: date
    used: int | Fraction
    """Days counted in the window up to and including `on`, weighted where the rule weighs."""
    allowed: int
    """The most whole days that do not trigger the rule."""
    state: State
    can_stay: int | None
    """Calendar days in the longest work stay from `on` that triggers the rule neither on its own
    days nor on a later booked day whose window it touches. None if three years fit."""
    breach: date | None
    """The first day present, from `on`, on which the ledger triggers the rule."""
    incomplete: bool
    """The rule looks further back than the person's records are complete, so say "at least"."""
    depends_on: tuple[Unknown, ...]
    window: DateRange
    """A year or a quarter is given whole. A rolling window or a visit ends on `on`."""
    left: int | None
    """How many more days could count as of `on`: negative when over, None if there is no end.
    In a rolling window this is not how long someone can stay."""
    assumed: int
    """Days behind `used` that come from a home or a workplace, not from a stay."""
    booked: int
    """Days that will count in stays booked after `on`."""
    needs_answer: bool
    """The crossing, today's or the coming one, rests only on the facts in `depends_on`."""
    period: str
    """The same for as long as this crossing, or this approach to one, lasts."""
    applies: bool
    """False if no limit binds the person on that date, as with a citizen under a visitor's rule."""
    deadline: date | None
    """The end of the permit that is overstayed, if that and not the count is the crossing."""

    @property
    def share(self) -> float:
        """How much of the allowance is used. For sorting and drawing, never for deciding."""
        return _share(self.used, self.allowed)

    @property
    def is_day_one(self) -> bool:
        """Withholding with no threshold, which any work trip there sets off."""
        return _is_day_one(self.rule, self.allowed)

    @property
    def severity(self) -> Severity:
        return Severity.of(self.rule, self.state, self.used, self.allowed)


def count(history: History, rule: Rule, on: date) -> Count:
    """The count, even at zero or under a rule that is not reported for this person."""
    return Counter(Timeline(history), rule, on).count()


class Counter:
    """Reads the figure at once, and leaves the projections until the count is asked for."""

    def __init__(self, timeline: Timeline, rule: Rule, on: date) -> None:
        self.rule, self.on, self.day = rule, on, checked_number(on)
        self.scope = Scope(timeline, rule)
        self.tally = Tally(self.scope, self.scope.presence)
        self.reading = self.tally.reading(self.day)
        self.is_over = self.tally.is_triggered(self.reading, self.day)

    @property
    def state(self) -> State:
        if self.is_over:
            return State.OVER
        return State.NEAR if _is_close(self.reading) or self._breach is not None else State.OK

    @property
    def severity(self) -> Severity:
        return Severity.of(self.rule, self.state, self.reading.used, self.reading.frame.allowed)

    @property
    def is_incomplete(self) -> bool:
        complete_from = self.scope.timeline.history.complete_from
        return not complete_from or self.tally.window_start(self.day) < number(complete_from)

    @property
    def matters(self) -> bool:
        """Whether to report the rule unasked."""
        return self.has_days and self.scope.terms.is_worth_reporting(self.on)

    @property
    def has_days(self) -> bool:
        """Whether any day counts, or is booked to. A rule about work needs some work too."""
        reading = self.reading
        if self.rule.category in _ABOUT_WORK:
            start = max(reading.frame.start, 0)
            if not self.scope.presence.work >> start:
                return False
        return bool(reading.total or self._booked())

    def count(self, place: str | None = None) -> Count:
        """`place` says where `can_stay` would be spent, for a rule that has many."""
        scope, day, reading, frame = self.scope, self.day, self.reading, self.reading.frame
        breach = self._breach
        crossing = day if self.is_over else breach
        unknown = scope.terms.unknown_on(day)
        if crossing is not None and crossing != day:
            unknown = tuple(dict.fromkeys(unknown + scope.terms.unknown_on(crossing)))
        return Count(
            person=scope.timeline.person,
            rule=self.rule.raising([d for d in self.rule.doubts if self._is_raised(d, place)]),
            on=self.on,
            used=reading.used,
            allowed=frame.allowed,
            state=self.state,
            can_stay=Trials(scope, day, place).longest(),
            breach=date_or_none(breach),
            incomplete=self.is_incomplete,
            depends_on=unknown,
            window=frame.dates,
            left=None if reading.room == UNBOUNDED else reading.room,
            assumed=self._assumed(),
            booked=self._booked(),
            needs_answer=bool(unknown) and crossing is not None and not self._is_certain(crossing),
            period=self._period(day if crossing is None else crossing),
            applies=reading.binds,
            deadline=None if crossing is None else self._deadline(crossing),
        )

    @cached_property
    def _breach(self) -> Day | None:
        """Home days and open stays have no end, so they are followed three years past all else."""
        days, first = self.scope.presence.days, self.day
        if not self.is_over:
            first = self.tally.safe_until(self.reading, self.day) + 1
        if not days >> first:
            return None
        last = max(self.day, self.scope.timeline.last_recorded) + THREE_YEARS
        return self.tally.first_trigger(days, first, last)

    def _is_raised(self, doubt: Doubt, place: str | None) -> bool:
        """Whether it touches the place asked about, or a day in the window or after it."""
        touched = self.scope.timeline.days_in(doubt.places)
        if doubt.transit:
            touched |= union(p.days for p in self.scope.pieces if p.stay and p.stay.transit)
        return place in doubt.places or bool(touched >> max(self.reading.frame.start, 0))

    def _assumed(self) -> int:
        if self.scope.presence.days == self.scope.recorded:
            return 0
        counted = self.reading.gauge.days & self.scope.presence.days
        return (
            counted & ~self.scope.recorded & span(self.reading.frame.start, self.day)
        ).bit_count()

    def _booked(self) -> int:
        tomorrow = self.day + 1
        if not self.scope.recorded >> tomorrow:
            return 0
        booked = self.scope.recorded
        if self.scope.timeline.open_stays:
            # Of an open stay, only the arrival is booked.
            booked &= Scope(self.scope.timeline.leaving_on(self.day), self.rule).recorded
        return ((self.reading.gauge.days & booked) >> tomorrow).bit_count()

    def _is_certain(self, crossing: Day) -> bool:
        tally = Tally(self.scope, self.scope.presence, certain=True)
        return tally.is_triggered(tally.reading(crossing), crossing)

    def _deadline(self, crossing: Day) -> date | None:
        if not has(self.tally.overstay, crossing):
            return None
        ends = [permit.until for permit in self.scope.terms.deadlines if permit.until]
        return max(end for end in ends if number(end) < crossing)

    def _period(self, day: Day) -> str:
        reading = self.reading if day == self.day else self.tally.reading(day)
        if not isinstance(reading.limit.window, Rolling):
            return date_of(reading.frame.period_start).isoformat()
        # A rolling window has no period of its own, so the latest trip stands in for one.
        recorded = self.scope.recorded
        latest = last_in(recorded, reading.frame.start, day)
        if latest is None:
            return str(date_of(day).year)
        return date_of(run_start(recorded, latest)).isoformat()


def _share(used: int | Fraction, allowed: int) -> float:
    return float(used / allowed) if allowed else float(used > 0)


def _is_day_one(rule: Rule, allowed: int) -> bool:
    return rule.category is Category.PAYROLL and not allowed


def _is_close(reading: Reading) -> bool:
    mark = reading.frame.allowed * reading.frame.scale * NEAR.numerator
    return reading.binds and reading.total > 0 and reading.total * NEAR.denominator >= mark
