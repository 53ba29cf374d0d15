"""A threshold laid on the calendar for one day: which days it adds up, and what it allows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import lcm

from domain.compliance.days import END, Day, date_of, number
from domain.rules.limit import Threshold
from domain.rules.windows import Rolling, Visit
from domain.travel.dates import ONE_DAY, DateRange


@dataclass(slots=True)
class Part:
    first: Day
    mask: int
    """As many one bits as the part has days."""
    weight: int


@dataclass(slots=True)
class Frame:
    """Weights are whole numbers of 1/`scale` days, so that sums are exact."""

    start: Day
    period_start: Day
    """The same as `start`, unless earlier years are added in."""
    dates: DateRange
    """From `start` to the end of the period, or of a visit so far."""
    parts: tuple[Part, ...]
    scale: int
    allowed: int
    ceiling: int
    """The highest scaled total that does not cross the threshold."""
    steady_until: Day
    """Up to this day the room can shrink by no more than one for each day that passes."""


type Frames = Callable[[Threshold, Day], Frame]


@lru_cache(maxsize=4096)
def frame_on(threshold: Threshold, day: Day) -> Frame:
    window = threshold.window
    assert not isinstance(window, Visit)
    period = earliest = window.around(date_of(day))
    weights = threshold.weights or (1,)
    scale = lcm(*(weight.denominator for weight in weights))
    parts = [_part(number(period.start), day, int(weights[0] * scale))]
    for weight in weights[1:]:
        earliest = window.around(earliest.start - ONE_DAY)
        parts.append(_part(number(earliest.start), number(earliest.end), int(weight * scale)))
    allowed = threshold.allowed(period)
    # "At least 183" is not crossed by 182 and five sixths. "More than 182" would be.
    ceiling = (allowed + 1) * scale - 1 if threshold.at_least else allowed * scale
    length_matters = threshold.to_reach or threshold.more_than == "half"
    steady = END if isinstance(window, Rolling) and not length_matters else number(period.end)
    first, dates = number(earliest.start), DateRange(earliest.start, period.end)
    return Frame(first, number(period.start), dates, tuple(parts), scale, allowed, ceiling, steady)


def visit_frame(threshold: Threshold, first: Day, day: Day, last: Day, until: Day | None) -> Frame:
    """`until` is the date that a border officer set, which replaces the computed one."""
    dates = DateRange(date_of(first), date_of(day))
    allowed = threshold.allowed(dates) if until is None else until - first + 1
    return Frame(first, first, dates, (_part(first, day, 1),), 1, allowed, allowed, last)


def _part(first: Day, last: Day, weight: int) -> Part:
    first = max(first, 0)
    return Part(first, (1 << max(last - first + 1, 0)) - 1, weight)
