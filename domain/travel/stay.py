"""A stay: one person in one jurisdiction, between two local calendar dates."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any

from domain.errors import UserError
from domain.travel.dates import DateRange, is_weekday
from domain.travel.ids import new_id

# Dates outside these are typing mistakes, and counting needs a finite calendar.
EARLIEST = date(1970, 1, 1)
LATEST = date(2099, 12, 31)


class ExclusionReason(StrEnum):
    """Why days might not count. Each rule lists the reasons that it accepts."""

    MEDICAL = "medical"
    EXCEPTIONAL = "exceptional"
    TRAINING = "training"
    COMMUTING = "commuting"
    CREW = "crew"


@dataclass(frozen=True, slots=True)
class Exclusion:
    dates: DateRange
    reason: ExclusionReason


@dataclass(frozen=True, slots=True)
class Stay:
    """Immutable: an edit makes a new stay with a new id. Equality ignores the id."""

    person_id: str
    place: str
    arrive: date
    depart: date | None = None
    label: str = ""
    """The city or airport, where one was named. For display only."""
    personal: bool = False
    transit: bool = False
    worked: frozenset[date] = frozenset()
    """Work days beyond Monday to Friday of a work stay."""
    off: frozenset[date] = frozenset()
    """Weekdays of a work stay on which no work was done."""
    excluded: tuple[Exclusion, ...] = ()
    note: str = ""
    """Evidence: a booking reference, a link, a remark."""
    id: str = field(default_factory=new_id, compare=False)

    def __post_init__(self) -> None:
        last = self.depart or self.arrive
        if last < self.arrive:
            raise UserError(f"The stay ends on {last}, before it starts on {self.arrive}.")
        if self.arrive < EARLIEST or last > LATEST:
            raise UserError(f"A stay must fall in the years {EARLIEST.year} to {LATEST.year}.")

    @property
    def end(self) -> date:
        """The last day, taking an open stay to go on for ever."""
        return self.depart or LATEST

    @property
    def dates(self) -> DateRange:
        return DateRange(self.arrive, self.end)

    def edited(self, **fields: Any) -> Stay:
        """A new stay with these fields changed, less any marked days that now fall outside it."""
        stay = replace(self, id=new_id(), **fields)
        if not (stay.worked or stay.off or stay.excluded):
            return stay
        dates = stay.dates
        return replace(
            stay,
            worked=frozenset(day for day in stay.worked if day in dates),
            off=frozenset(day for day in stay.off if day in dates),
            excluded=tuple(
                Exclusion(kept, exclusion.reason)
                for exclusion in stay.excluded
                if (kept := exclusion.dates.intersection(dates))
            ),
        )

    def with_weekend_work(self) -> Stay:
        """A work trip that holds no weekday was worked at the weekend, so record its days."""
        if self.personal or self.transit or self.worked or any(map(is_weekday, self.dates)):
            return self
        return replace(self, worked=frozenset(self.dates))
