"""Work days by state or country, for payroll. Each day goes to one place, so the totals add up.

This differs from counting against a limit, where a travel day counts in every place that it
touches.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from domain.compliance.days import (
    ALWAYS,
    WEEKDAYS,
    Days,
    during,
    has,
    number,
    ranges,
    since,
    union,
    weekly,
    within,
)
from domain.compliance.timeline import NOWHERE, Piece, Timeline
from domain.places.codes import lineage
from domain.travel.dates import DateRange
from domain.travel.person import History


@dataclass(frozen=True, slots=True)
class Allocation:
    """One person's work days in one place."""

    place: str
    """A state or a country. Empty for days at a home that is not on file."""
    recorded: int
    assumed: int
    """In no stay, so spent at the usual workplace or at home."""
    to_come: int
    """After today, whether booked or assumed."""
    split_days: dict[date, list[str]]
    """Those of the days on which work is also recorded elsewhere, and where."""

    @property
    def days(self) -> int:
        return self.recorded + self.assumed + self.to_come


def allocate(history: History, period: DateRange, today: date) -> list[Allocation]:
    """The person's work days in the period, by place, most first."""
    timeline = Timeline(history, itemised=True)
    free = within(period) & timeline.circumstances.employed
    stays = [piece for piece in timeline.pieces if piece.stay and piece.days & free]
    allocated: dict[str, Days] = defaultdict(int)
    for place, days in _claims(timeline, stays):
        allocated[_state_or_country(place)] |= days & free
        free &= ~days
    worked: dict[str, Days] = defaultdict(int)
    for piece in stays:
        worked[_state_or_country(piece.place)] |= piece.work
    found = [_allocation(place, days, worked, today) for place, days in allocated.items() if days]
    return sorted(found, key=lambda allocation: (-allocation.days, allocation.place))


def _claims(timeline: Timeline, stays: list[Piece]) -> Iterator[tuple[str, Days]]:
    """Strongest first: a day trip, the place where the night is spent, any other stay, routine."""
    yield from ((piece.place, piece.work) for piece in reversed(stays) if not piece.nights)
    yield from ((piece.place, piece.work & piece.nights) for piece in stays)
    yield from ((piece.place, piece.work) for piece in stays)
    # A layover says nothing of where the day's work was done.
    no_stay = ~union(piece.days for piece in stays if piece.stay and not piece.stay.transit)
    for workplace in timeline.circumstances.workplaces:
        yield workplace.place, no_stay & during(workplace) & weekly(workplace.weekdays)
    for home, living in (*timeline.circumstances.homes, (NOWHERE, ALWAYS)):
        yield home, no_stay & living & WEEKDAYS


def _state_or_country(place: str) -> str:
    return lineage(place)[-2:][0]


def _allocation(place: str, days: Days, worked: dict[str, Days], today: date) -> Allocation:
    past = days & ~since(number(today) + 1)
    recorded = past & worked.get(place, 0)
    elsewhere = {other: work for other, work in worked.items() if other != place}
    split_days = {
        day: sorted(other for other, work in elsewhere.items() if has(work, number(day)))
        for run in ranges(days & union(elsewhere.values()))
        for day in run
    }
    assumed, to_come = past & ~recorded, days & ~past
    return Allocation(
        place, recorded.bit_count(), assumed.bit_count(), to_come.bit_count(), split_days
    )
