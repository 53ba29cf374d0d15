"""Trying out a trip that is not on the ledger."""

from bisect import bisect_left
from functools import lru_cache

from domain.compliance.days import THREE_YEARS, WEEKDAYS, Day, next_in, span
from domain.compliance.scope import Presence, Scope
from domain.compliance.tally import Tally
from domain.rules.limit import DayKind

_COUNTED_ON_DEPARTURE = frozenset((DayKind.ANY, DayKind.WORK))


@lru_cache(maxsize=32)
def work_trip(first: Day, length: int) -> Presence:
    days = span(first, first + length - 1)
    return Presence(days, span(first, first + length - 2), days & WEEKDAYS)


class Trials:
    """Trips to `place`, or to anywhere under the rule, on top of what the scope holds.

    Nobody has booked the future of an open stay, so it is taken to end on `start`.
    """

    def __init__(self, scope: Scope, start: Day, place: str | None = None) -> None:
        timeline = scope.timeline.leaving_on(start)
        self._scope = scope if timeline is scope.timeline else Scope(timeline, scope.rule)
        self._counting = self._scope.terms.counting(place)
        self._start = start

    def fits(self, trip: Presence) -> bool:
        """Whether it triggers nothing on its own days, or on booked days that it can affect."""
        counting = trip.only(self._counting)
        first, last = next_in(counting.days, 0), trip.days.bit_length() - 1
        if first is None:
            return True
        tally = self._with(counting)
        day = tally.first_trigger(counting.days | self._scope.recorded, first)
        return day is None or tally.window_start(day) > last

    def longest(self) -> int | None:
        """The days in the longest work trip that fits, or None if three years do."""
        start, scope = self._start, self._scope
        endless = work_trip(start, THREE_YEARS).only(self._counting)
        crossing = self._with(endless).first_trigger(endless.days, start)
        most = THREE_YEARS if crossing is None else crossing - start
        if crossing is not None and not scope.rule.day_kinds <= _COUNTED_ON_DEPARTURE:
            # The day of the crossing may still fit, as a day of departure.
            most += self._fits_for(most + 1)
        # Booked days within the trip were tried as its own. Only later ones can shorten it.
        if most and scope.recorded >> start + most and not self._fits_for(most):
            most = bisect_left(range(1, most), True, key=lambda days: not self._fits_for(days))
        return None if most >= THREE_YEARS else most

    def earliest(self, trip: Presence, step: int = 1) -> int | None:
        """The fewest days by which to put a trip off, so that it fits and clashes with no stay.

        In steps of a week it keeps its work days. Otherwise they are its new weekdays.
        """
        taken = self._scope.timeline.booked_nights
        for delay in range(0, THREE_YEARS, step):
            days, nights = trip.days << delay, trip.nights << delay
            work = trip.work << delay if step % 7 == 0 else days & WEEKDAYS or days
            clashes = nights & taken or days & taken & taken << 1
            if not clashes and self.fits(Presence(days, nights, work)):
                return delay
        return None

    def _fits_for(self, length: int) -> bool:
        return self.fits(work_trip(self._start, length))

    def _with(self, trip: Presence) -> Tally:
        return Tally(self._scope, self._scope.presence.plus(trip))
