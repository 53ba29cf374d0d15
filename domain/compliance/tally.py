"""The arithmetic: how many days a rule counts on a date, and when it is first triggered."""

from collections.abc import Sequence
from functools import cached_property

from domain.compliance.days import (
    ALWAYS,
    END,
    Day,
    Days,
    has,
    next_in,
    number,
    run_end,
    span,
    union,
)
from domain.compliance.frames import Frames, frame_on
from domain.compliance.gauge import UNBOUNDED, Gauge, Reading
from domain.compliance.scope import Presence, Scope
from domain.compliance.visits import Visits
from domain.rules.limit import DayKind, Threshold
from domain.rules.windows import Visit


class Tally:
    """With `certain`, only the limits that are known to bind the person are looked at."""

    def __init__(self, scope: Scope, presence: Presence, *, certain: bool = False) -> None:
        self.scope, self.presence = scope, presence
        limits = scope.terms.certain if certain else scope.terms.possible
        self._gauges = [(self.gauge(limit, limit.also), binding) for limit, binding in limits]
        self.overstay = self._overstay() if scope.terms.deadlines else 0
        """The days present after a permit has run out, with no departure in between."""

    @cached_property
    def visits(self) -> Visits:
        return Visits(self.scope, self.presence)

    def gauge(self, threshold: Threshold, also: Sequence[Threshold] = ()) -> Gauge:
        presence, cap = self.presence, self.scope.rule.excuses_at_most
        on_the_clock = threshold.days is DayKind.ANY and isinstance(threshold.window, Visit)
        days = self.visits.days if on_the_clock else presence.of_kind(threshold.days)
        extra = []
        if threshold.deem_after is not None:
            extra.append((presence.days & ~days & ~presence.excused, threshold.deem_after))
        if presence.excused:
            if cap is not None:
                extra.append((days & presence.excused, cap))
            days &= ~presence.excused
        others = [self.gauge(other) for other in also]
        return Gauge(threshold, self._frames(threshold), days, extra, others)

    def window_start(self, day: Day) -> Day:
        """The earliest day that any of the rule's tests looks at."""
        return min([self._frames(each)(each, day).start for each in self.scope.rule.windows])

    def reading(self, day: Day) -> Reading:
        """The limit with least room. If none binds on that day, the rule's own, for show."""
        tightest, steady = None, END
        for gauge, binding in self._gauges:
            ahead = binding >> day
            if ahead not in (0, ALWAYS):
                steady = min(steady, run_end(binding if ahead & 1 else ~binding, day))
            if ahead & 1:
                reading = gauge.read(day)
                if reading.steady_until < steady:
                    steady = reading.steady_until
                if tightest is None or reading.room < tightest.room:
                    tightest = reading
        if tightest is None:
            tightest = self.gauge(self.scope.rule.limits[0]).read(day)
            tightest.room, tightest.binds = UNBOUNDED, False
        tightest.steady_until = steady
        return tightest

    def is_triggered(self, reading: Reading, day: Day) -> bool:
        return reading.room < 0 or has(self.overstay, day)

    def safe_until(self, reading: Reading, day: Day) -> Day:
        """The last day that cannot trigger the rule, given a reading on a day that does not."""
        # A day adds at most one to a count, so nothing can happen until the room is used up.
        safe = min(day + reading.room, reading.steady_until)
        overstay = next_in(self.overstay, day) if self.overstay else None
        return safe if overstay is None else min(safe, overstay - 1)

    def first_trigger(self, among: Days, first: Day, last: Day = END) -> Day | None:
        """The earliest of these days, from `first` to `last`, on which the rule is triggered."""
        day = next_in(among, first)
        while day is not None and day <= last:
            reading = self.reading(day)
            if self.is_triggered(reading, day):
                return day
            day = next_in(among, self.safe_until(reading, day) + 1)
        return None

    def _frames(self, threshold: Threshold) -> Frames:
        return self.visits.frame if isinstance(threshold.window, Visit) else frame_on

    def _overstay(self) -> Days:
        deadlines = self.scope.terms.deadlines
        ends = [max(number(permit.until), 0) for permit in deadlines if permit.until]
        nights = self.presence.nights
        return self.presence.days & union(span(end + 1, run_end(nights, end) + 1) for end in ends)
