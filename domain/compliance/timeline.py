"""Where a person is on every day and night: in a stay, or else assumed at work or at home."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from domain.compliance.circumstances import circumstances_of
from domain.compliance.days import (
    ORIGIN,
    WEEKDAYS,
    Day,
    Days,
    during,
    number,
    of_dates,
    since,
    span,
    union,
    weekly,
)
from domain.places.codes import lineage
from domain.rules.rule import Rule
from domain.travel.facts import Workplace
from domain.travel.person import History
from domain.travel.stay import EARLIEST, Stay

NOWHERE = ""


class Basis(StrEnum):
    """Why a person is taken to be somewhere."""

    STAY = "stay"
    WORKPLACE = "workplace"
    HOME = "home"


@dataclass(slots=True)
class Piece:
    """The time spent in one stay, workplace or home. A night bears the date of its evening."""

    place: str
    days: Days
    nights: Days
    work: Days
    basis: Basis = Basis.STAY
    stay: Stay | None = None


def piece_of(stay: Stay) -> Piece:
    """The stay taken alone."""
    first, last = number(stay.arrive), number(stay.end)
    return _piece(stay, span(first, last), span(first, last - 1))


def _piece(stay: Stay, days: Days, nights: Days) -> Piece:
    work = 0 if stay.personal or stay.transit else days & WEEKDAYS
    if stay.off:
        work &= ~of_dates(stay.off)
    if stay.worked:
        work |= days & of_dates(stay.worked)
    return Piece(stay.place, days, nights, work, Basis.STAY, stay)


def pooled(stays: Sequence[Stay]) -> Iterator[Piece]:
    """One piece for each place and purpose, and one for each stay that has something marked."""
    pools: dict[tuple[str, bool], list[tuple[int, int]]] = defaultdict(list)
    for stay in stays:
        if not stay.depart or stay.transit or stay.worked or stay.off or stay.excluded:
            yield piece_of(stay)
        else:
            ordinals = stay.arrive.toordinal(), stay.depart.toordinal()
            pools[stay.place, stay.personal].append(ordinals)
    for (place, personal), trips in pools.items():
        days, nights = _days_and_nights(trips)
        yield Piece(place, days, nights, 0 if personal else days & WEEKDAYS)


def _days_and_nights(trips: list[tuple[int, int]]) -> tuple[Days, Days]:
    # Bits are gathered from the earliest arrival, where the integers are short.
    earliest, _ = min(trips)
    departures = nights = 0
    for arrive, depart in trips:
        departure = 1 << (depart - earliest)
        departures |= departure
        nights |= departure - (1 << (arrive - earliest))
    shift = earliest - ORIGIN
    return (departures | nights) << shift, nights << shift


class Timeline:
    """An open stay goes on for ever, unless `leaving` names the day on which it is to end.

    For speed, ordinary stays in one place are pooled into one piece, unless `itemised`.
    """

    def __init__(
        self, history: History, leaving: Day | None = None, *, itemised: bool = False
    ) -> None:
        self.history = history
        self.person = history.person
        self.circumstances = circumstances_of(history.person.facts)
        closed = [stay for stay in history.stays if stay.depart]
        self.pieces = list(map(piece_of, closed) if itemised else pooled(closed))
        self.slept = union(piece.nights for piece in self.pieces)
        """Nights spent in a stay."""
        self.booked_nights = self.slept
        """Nights spent in a stay that has an end."""
        self.open_stays = [stay for stay in history.stays if not stay.depart]
        for stay in sorted(self.open_stays, key=lambda stay: stay.arrive, reverse=True):
            self._add_open(stay, leaving)
        self.pieces += self._assumed()
        self._within: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for code in lineage(piece.place):
                self._within.setdefault(code, []).append(piece)
        self._ended: dict[Day, Timeline] = {}

    def under(self, rule: Rule) -> list[Piece]:
        """The pieces in places that the rule covers, stays before assumptions."""
        if rule.where == "in" and len(rule.places) == 1:
            return self._within.get(rule.places[0].place, [])
        return [piece for piece in self.pieces if rule.covers(piece.place)]

    def days_in(self, places: Iterable[str]) -> Days:
        return union(piece.days for place in places for piece in self._within.get(place, ()))

    def leaving_on(self, day: Day) -> Timeline:
        """This timeline with its open stays ended on that day, or on their arrival if later."""
        if not self.open_stays:
            return self
        if day not in self._ended:
            self._ended[day] = Timeline(self.history, leaving=day)
        return self._ended[day]

    @cached_property
    def last_recorded(self) -> Day:
        """The last date that any stay names."""
        return number(max((s.depart or s.arrive for s in self.history.stays), default=EARLIEST))

    @cached_property
    def unplaced(self) -> Piece:
        """The time that would be spent at home, on days for which no home is on file."""
        return self._at_home(NOWHERE, self.circumstances.home_unknown, 0)

    def _add_open(self, stay: Stay, leaving: Day | None) -> None:
        first = number(stay.arrive)
        nights = (since(first) if leaving is None else span(first, leaving - 1)) & ~self.slept
        self.pieces.append(_piece(stay, 1 << first | nights | nights << 1, nights))
        self.slept |= nights

    def _assumed(self) -> list[Piece]:
        workplaces, homes = self.circumstances.workplaces, self.circumstances.homes
        if not (workplaces or homes):
            return []
        free = self.circumstances.employed & ~union(piece.days for piece in self.pieces)
        offices = list(_offices(workplaces, free))
        working_at_home = free & WEEKDAYS & ~union(office.days for office in offices)
        return offices + [self._at_home(*home, working_at_home) for home in homes]

    def _at_home(self, place: str, living: Days, working: Days) -> Piece:
        # A lone night between two overnight stays was spent getting from one to the other.
        travelling = self.slept | (self.slept << 1 & self.slept >> 1)
        nights = living & ~travelling
        # The days of leaving and of coming back are partly spent at home.
        days = (nights | nights << 1) & living
        return Piece(place, days, nights, days & working, Basis.HOME)


def _offices(workplaces: list[Workplace], free: Days) -> Iterator[Piece]:
    for workplace in workplaces:
        days = during(workplace) & weekly(workplace.weekdays) & free
        yield Piece(workplace.place, days, 0, days, Basis.WORKPLACE)
