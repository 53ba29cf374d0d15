"""One threshold held against a person's days: which of them count, and how many on a date."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from domain.compliance.days import END, Day, Days
from domain.compliance.frames import Frame, Frames
from domain.rules.limit import Threshold

UNBOUNDED = END
"""The room under a limit that cannot be crossed, however long the person stays."""


@dataclass(slots=True)
class Gauge:
    threshold: Threshold
    frame_on: Frames
    days: Days
    extra: Sequence[tuple[Days, int]]
    """Other days, each set with how many of them are let pass before the rest count."""
    also: Sequence[Gauge]
    """What must be crossed too, before this counts as crossed."""

    def read(self, day: Day) -> Reading:
        frame = self.frame_on(self.threshold, day)
        total = 0
        for part in frame.parts:
            days = (self.days >> part.first & part.mask).bit_count()
            for others, free in self.extra:
                days += max((others >> part.first & part.mask).bit_count() - free, 0)
            total += days * part.weight
        room, steady = (frame.ceiling - total) // frame.scale, frame.steady_until
        only_earlier_years = not frame.parts[0].weight
        if only_earlier_years and room >= 0:
            room = UNBOUNDED
        for gauge in self.also:
            other = gauge.read(day)
            room, steady = max(room, other.room), min(steady, other.steady_until)
        return Reading(self, frame, total, room, steady)


@dataclass(slots=True)
class Reading:
    """Where a limit stands. `room` is how many more days fit: below zero, it is crossed."""

    gauge: Gauge
    frame: Frame
    total: int
    room: int
    steady_until: Day
    binds: bool = True

    @property
    def limit(self) -> Threshold:
        return self.gauge.threshold

    @property
    def used(self) -> int | Fraction:
        whole, rest = divmod(self.total, self.frame.scale)
        return Fraction(self.total, self.frame.scale) if rest else whole
