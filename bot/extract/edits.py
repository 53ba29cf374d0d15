"""A spoken change: how it describes a stay, and what it says is new.

Dates stay as phrases here, since "the 23rd" means nothing until the stay is known.
"""

from dataclasses import dataclass
from datetime import date

from bot.extract.dates.calendar import Calendar
from bot.extract.dates.phrase import Length, When
from bot.extract.reading import Tense, Way, Which
from domain.travel.dates import DateRange
from domain.travel.stay import Stay


@dataclass(frozen=True)
class Description:
    """How a stay was referred to."""

    area: str | None = None
    label: str = ""
    when: tuple[When, ...] = ()
    only: Which | None = None
    every: bool = False
    count: int = 0
    in_focus: bool = False
    """ "That trip": the stays that the thread last showed come first."""
    is_one_of_theirs: bool = False
    """Nobody is named, so it is one trip among those of all who were last spoken of."""
    position: int | None = None
    tense: Tense | None = None
    is_on_card: bool = False
    """It is on a pending card, so its dates were said in nearly the same breath."""
    reports_travel: bool = False
    """It says that someone went or goes there, and does not take a stay on file for granted."""
    way: Way | None = None
    names_trip: bool = False
    dates_the_trip: bool = False
    only_leaves: bool = False
    back_in: str | None = None
    """Where they are said to be again, so that a stay there is not the one that ended."""


@dataclass(frozen=True)
class Edit:
    """The fields of `Change` that say what is new, resolved as far as they can be."""

    delete: bool = False
    start: When | None = None
    end: When | None = None
    stays_on: Length | None = None
    either: When | None = None
    moved_to: When | None = None
    length: Length | None = None
    start_by: Length | None = None
    end_by: Length | None = None
    either_by: Length | None = None
    differs_by: Length | None = None
    reopen: bool = False
    ongoing: bool = False
    place: str | None = None
    label: str = ""
    person_id: str | None = None
    joiners: tuple[str, ...] = ()
    personal: bool | None = None
    off: tuple[When, ...] = ()
    worked: tuple[When, ...] = ()
    as_it_is: bool = False

    @property
    def new_date(self) -> When | None:
        return self.start or self.end or self.either or self.moved_to


def dates_near(when: When, stay: Stay, calendar: Calendar) -> DateRange:
    """What a phrase means if it is said of this stay."""
    middle = stay.arrive + (last_known(stay, calendar.today) - stay.arrive) / 2
    return calendar.span(when.spans[0], None, middle)


def overlaps(when: When, stay: Stay, calendar: Calendar) -> bool:
    """By more than a travel day."""
    dates = dates_near(when, stay, calendar)
    return dates.start < stay.end and stay.arrive < dates.end


def last_known(stay: Stay, today: date) -> date:
    return stay.depart or max(today, stay.arrive)
