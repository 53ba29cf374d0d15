"""Where one visit ends and the next begins."""

from domain.compliance.days import END, Day, Days, has, next_in, number, run_end, run_start, span
from domain.compliance.frames import Frame, visit_frame
from domain.compliance.scope import Presence, Scope
from domain.rules.limit import Threshold
from domain.travel.facts import Right

LONGEST_ADMISSION = 366
"""An admit-until date with no start is taken to say nothing of visits older than this."""


class Visits:
    def __init__(self, scope: Scope, presence: Presence) -> None:
        self._scope = scope
        self.days = presence.days
        """The days on the clock, side trips included."""
        nights = self._bridged(presence.nights)
        self._links = nights & self.days & self.days >> 1
        if scope.rule.side_trips and scope.side_trip_nights:
            self._add_side_trips(self._bridged(nights | scope.side_trip_nights) & ~nights)

    def frame(self, threshold: Threshold, day: Day) -> Frame:
        """Between visits, the frame is that of one starting on the day."""
        first, last = run_start(self._links, day - 1), run_end(self._links, day) + 1
        until = self._admitted_until(first, last) if has(self.days, day) else None
        return visit_frame(threshold, first, day, last, until)

    def _admitted_until(self, first: Day, last: Day) -> Day | None:
        for permit in self._scope.terms.deadlines:
            if permit.right is Right.ADMISSION and permit.until:
                until = number(permit.until)
                granted = number(permit.since) if permit.since else until - LONGEST_ADMISSION
                if first <= until and granted <= last:
                    return until
        return None

    def _bridged(self, nights: Days) -> Days:
        """London to the 5th and Leeds from the 6th are one visit. Two day trips are not."""
        there = self.days | nights | nights << 1
        beside_a_night = nights << 1 | nights >> 1
        return nights | (there & there >> 1 & beside_a_night & ~self._scope.timeline.slept)

    def _add_side_trips(self, away: Days) -> None:
        present = self.days
        left = next_in(away & present, 0)
        while left is not None and left < END:
            back = min(run_end(away, left) + 1, next_in(present, left + 1) or END)
            frame = self.frame(self._scope.rule.limits[0], left)
            # With no return, or one after longer away than a whole visit, the clock just runs out.
            if not has(present, back) or back - left > frame.allowed:
                back = min(back, frame.start + frame.allowed - 1)
            self._links |= span(left, back - 1)
            self.days |= span(left, back)
            left = next_in(away & present, left + 1)
