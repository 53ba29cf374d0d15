"""Rows of a flight log or a booking report as legs. Times are local to their airports."""

import re
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property, lru_cache

from bot.importers.dates import has_year, is_time_of_day, serial_time
from bot.importers.fields import Field, holds_listed
from bot.importers.harvest import Source
from bot.importers.job import Job
from bot.importers.legs import Leg, Stop, chain
from bot.importers.people import Named, named_in
from bot.importers.places import Destinations, place_from
from domain.errors import UserError
from domain.places.airports import airport
from domain.places.gazetteer import Kind
from domain.places.resolver import Place, resolve
from domain.travel.dates import ONE_DAY
from domain.travel.person import Person

CRUISING_KMH = 830
TAXIING = timedelta(minutes=30)
# By the calendar, westwards over the date line.
LONGEST_FLIGHT = timedelta(days=2)

_Waypoint = tuple[Named, str]

# JFK, or myFlightradar24's "Amsterdam / Schiphol (AMS/EHAM)", or Google's "New York JFK".
_AIRPORT = re.compile(r"(?:^|[ (])([A-Z]{3})(?:/\w{4})?\)?$")
_NO_COLON = re.compile(r"^(\d\d?)(\d\d)(?= ?\+\d$|$)")
_CLOCK = re.compile(r"(?<![\d:+])(\d\d?):([0-5]\d)(?::[\d.]+)?(?: ?([ap])\.?m)?", re.IGNORECASE)


def airport_stop(text: str, other_end: str = "") -> Stop | None:
    """CAN could be Canada, but not beside its ICAO code, nor where the other end is an airport."""
    stop, is_certain = _airport_in(text)
    return stop if is_certain or _airport_in(other_end)[1] else None


@lru_cache(maxsize=10_000)
def _airport_in(text: str) -> tuple[Stop | None, bool]:
    """The airport that the text may name, and whether it can mean nothing else."""
    found = _AIRPORT.search(text)
    if not found or not (known := airport(found[1])):
        return None, False
    stop, usual = Stop(place_from(found[1], Kind.AIRPORT), known), resolve(found[1])
    if isinstance(usual, Place):
        # "Boston, USA" does not end with the code of Concord Regional Airport.
        return (stop, True) if usual.code == stop.place.code else (None, False)
    has_icao_code = "/" in found[0]
    may_be_airport = has_icao_code or text == found[1] or text.endswith(")")
    return (stop, has_icao_code) if may_be_airport else (None, False)


class FlightRows:
    def __init__(self, job: Job, destinations: Destinations) -> None:
        self._job, self._destinations = job, destinations
        self._legs: defaultdict[Person, list[Leg]] = defaultdict(list)

    def is_leg(self, cells: list[str]) -> bool:
        """Two dates close together are a short round trip, unless another such row joins on."""
        if not self._is_short(cells):
            return False
        (start, end), (starts, ends) = self._route(cells), self._short_routes
        return end in starts or start in ends

    def add(self, source: Source, person: Person, leaves: date) -> None:
        job, cells = self._job, source.cells
        origin = self._stop(cells, Field.ORIGIN)
        diverted = job.table.cell(cells, Field.DIVERTED)
        remarks = (job.table.cell(cells, field) for field in (Field.STATUS, Field.NOTE))
        if Field.DIVERTED not in job.table.columns and holds_listed("rerouted", " ".join(remarks)):
            raise UserError("It was diverted. Give where it landed in a column headed Diverted To.")
        destination = self._stop(cells, Field.DIVERTED if diverted else Field.PLACE)
        leaves, clock = self._moment(
            cells, leaves, Field.ACTUAL_TAKE_OFF, Field.TAKE_OFF, Field.ARRIVE
        )
        take_off = _at(leaves, clock, origin)
        lands, landing = self._arrival(cells, origin, destination, leaves, take_off)
        personal, note = job.is_personal(cells), job.table.verbatim(cells, Field.NOTE)
        leg = Leg(source, origin, destination, leaves, lands, take_off, landing, personal, note)
        self._legs[person].append(leg)

    def chain(self) -> None:
        for person, legs in self._legs.items():
            chain(person, legs, self._job.today, self._job.harvest)

    @cached_property
    def _origins(self) -> Destinations:
        fields = Field.ORIGIN, Field.ORIGIN_STATE, Field.ORIGIN_COUNTRY
        return Destinations(self._job.table, self._job.options, fields)

    @cached_property
    def _short_routes(self) -> tuple[set[_Waypoint], set[_Waypoint]]:
        routes = [self._route(cells) for _, cells in self._job.table.rows if self._is_short(cells)]
        return {start for start, _ in routes}, {end for _, end in routes}

    def _route(self, cells: list[str]) -> tuple[_Waypoint, _Waypoint]:
        table = self._job.table
        who = named_in(table, cells)
        return (who, table.cell(cells, Field.ORIGIN)), (who, table.cell(cells, Field.PLACE))

    def _is_short(self, cells: list[str]) -> bool:
        """Whether the row goes from one place to another in no more time than a flight takes."""
        (_, origin), (_, destination) = self._route(cells)
        if not origin or origin == destination:
            return False
        try:
            first, last = (self._job.dates(cells, f) for f in (Field.ARRIVE, Field.DEPART))
        except UserError:
            return False
        return bool(first and last and abs(last.end - first.start) <= LONGEST_FLIGHT)

    def _stop(self, cells: list[str], field: Field) -> Stop:
        table = self._job.table
        text = table.cell(cells, field)
        other_end = table.cell(cells, Field.PLACE if field is Field.ORIGIN else Field.ORIGIN)
        if stop := airport_stop(text, other_end):
            return stop
        if field is Field.DIVERTED:
            place = place_from(text)
        else:
            place = (self._origins if field is Field.ORIGIN else self._destinations).of(cells)
        self._job.harvest.assume(place.assumption)
        # The resolver labels "lhr" as LHR, and leaves the town of Goa as it is.
        coded = airport_stop(place.label)
        return coded if coded and coded.place.code == place.code else Stop(place)

    def _moment(self, cells: list[str], day: date, *fields: Field) -> tuple[date, time | None]:
        """The date and time in the first of these fields that has any. `day` is the default."""
        for field in fields:
            if text := self._job.table.cell(cells, field):
                is_dated = has_year(text) and not is_time_of_day(text)
                dates = self._job.dates(cells, field) if is_dated else None
                return dates.start if dates else day, _clock(text)
        return day, None

    def _arrival(
        self, cells: list[str], origin: Stop, to: Stop, leaves: date, take_off: datetime | None
    ) -> tuple[date, datetime | None]:
        ends, _ = self._moment(cells, date.min, Field.DEPART)
        lands, clock = self._moment(cells, ends, Field.ACTUAL_LANDING, Field.LANDING, Field.DEPART)
        if lands != date.min:
            return lands, _at(lands, clock, to)
        if not (take_off and origin.airport and to.airport):
            self._job.harvest.assume("A flight that can't be timed lands on the day it leaves.")
            return leaves, None
        flying = _duration(self._job.table.cell(cells, Field.DURATION))
        if flying is None:
            hours = origin.airport.kilometres_to(to.airport) / CRUISING_KMH
            flying = timedelta(hours=hours) + TAXIING
            if clock is None:
                self._job.harvest.assume("Where no arrival is given, it is worked out by distance.")
        landing = (take_off.astimezone(UTC) + flying).astimezone(to.airport.zone)
        if clock:
            stated = datetime.combine(landing.date(), clock, landing.tzinfo)
            landing = stated + ONE_DAY * round((landing - stated) / ONE_DAY)
        return landing.date(), landing


def _at(day: date, clock: time | None, stop: Stop) -> datetime | None:
    return datetime.combine(day, clock, stop.airport.zone) if clock and stop.airport else None


def _clock(text: str) -> time | None:
    """Midnight exactly is how logs and spreadsheets write a time that isn't known."""
    found = _CLOCK.search(serial_time(text) or _NO_COLON.sub(r"\1:\2", text))
    if not found:
        return None
    hour, minute = int(found[1]), int(found[2])
    if found[3]:
        hour = hour % 12 + 12 * (found[3].lower() == "p")
    if hour > 23:
        raise UserError(f"“{text}” is not a time of day.")
    return time(hour, minute) if hour or minute else None


def _duration(text: str) -> timedelta | None:
    """Logs write a duration that isn't known as 00:00."""
    found = _CLOCK.search(text)
    flying = found and timedelta(hours=int(found[1]), minutes=int(found[2]))
    return flying or None
