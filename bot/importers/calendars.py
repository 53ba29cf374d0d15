"""A calendar (.ics). Days spent in a place are stays and flights are legs; a meeting is neither."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from icalendar import Calendar

from bot.extract.roster import name_words
from bot.importers.fields import holds_listed, is_listed
from bot.importers.flights import airport_stop
from bot.importers.harvest import Source
from bot.importers.headings import Heading
from bot.importers.job import Job
from bot.importers.legs import Leg, Stop, chain
from bot.importers.limits import check_extent
from bot.importers.permits import speaks_of_permit
from bot.importers.places import place_from
from bot.importers.table import Table, tidy
from domain.errors import UserError
from domain.places.codes import country_of
from domain.places.gazetteer import Trust
from domain.places.mentions import mentions
from domain.places.resolver import Place, resolve
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.stay import EARLIEST, LATEST, Stay

# An event that can't be read goes back as a row of a trip list. Under Arrive and Depart, a visa's
# dates would pass for a stay when that list is sent again.
_HEADINGS = list(map(Heading, ["title", "place", "start", "end"]))
_ROUTE = re.compile(r"\b([A-Z]{3}) ?(?:to|→|->|-|–) ?([A-Z]{3})\b")
# Outlook and Google keep a cancelled invitation, under a new title.
_CANCELLED = re.compile(r"\W*cancell?ed( event)?\s*[:\])–-]", re.IGNORECASE)
_OBSERVANCE = re.compile(r"(public|national|regional|bank) holiday|observance", re.IGNORECASE)
_PADDING = re.compile(r"(?<![ \t])[ \t]+(?=\n\S)")
_STREET = re.compile(r"^.*?\d[^,]*,(?=.*,)")
# "Holiday in Rome" is personal, but a stay at a Holiday Inn is not.
_PHRASE_BREAK = re.compile(r"[:,()\[\]–-]| (?:in|to) ")
_FLIGHT_TO = re.compile(r"flight to ([^(]+)", re.IGNORECASE)


def events_in(text: str) -> list[Any]:
    check_extent(text.count("BEGIN:VEVENT"))
    # Only a folded line may end in a space that means something.
    text = _PADDING.sub("", re.sub(r"\r\n?", "\n", text.strip()))
    try:
        calendars = Calendar.from_ical(text.encode(), multiple=True)
    except ValueError, AttributeError, OSError:  # The last two come of garbled parameters.
        calendars = []
    if not calendars:
        raise UserError("That calendar is damaged or cut short. Please export it again.")
    return [event for calendar in calendars for event in calendar.walk("VEVENT")]


def table_of(events: list[Any]) -> Table:
    rows = []
    for number, event in enumerate(events, start=1):
        days = _days(event)
        texts = [
            tidy(str(event.get(key, "")).replace("\n", ", ")) for key in ("SUMMARY", "LOCATION")
        ]
        rows.append((number, [*texts, *(map(str, (days.start, days.end)) if days else ("", ""))]))
    return Table("", _HEADINGS, rows, unit="Event")


def read_events(job: Job, events: list[Any]) -> None:
    reader = _Events(job, events)
    job.harvest.read_rows(job.table, reader.read)
    reader.finish()


class _Events:
    def __init__(self, job: Job, events: list[Any]) -> None:
        self._job, self._events = job, events
        self._person = job.travellers().of([])
        self._legs: list[Leg] = []
        self._trips: list[tuple[Source, Stay]] = []

    def read(self, source: Source) -> None:
        event, skipped = self._events[source.number - 1], self._job.harvest.skipped
        title, location = source.cells[:2]
        days = _days(event)
        if is_listed("cancelled", str(event.get("STATUS", ""))) or _CANCELLED.match(title):
            skipped["cancelled"] += 1
        elif days is None:
            raise UserError(f"“{title}” has no dates that I can read.")
        elif _is_timed(event) and (route := _route(title, location)):
            self._legs.append(_leg(source, event, *route))
        elif _is_a_public_holiday(event, days) or not (
            where := _where(event, title, location, days)
        ):
            skipped["meetings and other events that are not trips"] += 1
        elif "RRULE" in event:
            raise UserError(f"“{title}” repeats. If it is travel, give each visit a row.")
        elif doubt := self._doubt(event, title, where, days):
            raise UserError(f"“{title}” {doubt}. Keep it only if {self._person.name} was there.")
        else:
            place = _place_at(where)
            personal = any(is_listed("personal", part) for part in _PHRASE_BREAK.split(title))
            self._job.harvest.assume(place.assumption)
            stay = Stay(self._person.id, place.code, days.start, days.end, place.label, personal)
            self._trips.append((source, stay.edited(note=title)))

    def _doubt(self, event: Any, title: str, where: str, days: DateRange) -> str | None:
        """A calendar also holds reminders, plans that came to nothing, and colleagues' trips."""
        if speaks_of_permit(title):
            return "could be the dates of a visa or permit"
        said = f"{title} {event.get('STATUS', '')}"
        if holds_listed("called_off", said) or holds_listed("unsettled", said):
            return "may not have taken place"
        if days.days == 1 and _names_only_a_country(where) and not _speaks_of_travel(title, where):
            return "could be a public holiday"
        # Austin and Charlotte are places as well as colleagues.
        words = [word for word in name_words(title) if word not in name_words(where)]
        named = [self._job.roster.match(word, typos=False).people for word in words]
        if any(named[:1]) and not any(self._person in people for people in named):
            return "could be someone else's trip"
        return None

    def finish(self) -> None:
        """A trip's event names one place and includes the journey, so its flights know better."""
        harvest = self._job.harvest
        before = len(harvest.stays)
        if self._legs:
            chain(self._person, self._legs, self._job.today, harvest)
        flown = [stay for _, stay in harvest.stays[before:] if stay.depart]
        for source, trip in self._trips:
            days = {day for stay in flown if stay.dates.overlaps(trip.dates) for day in stay.dates}
            inner = [day for day in trip.dates if trip.arrive < day < trip.end]
            if len(days) > 1 and days.issuperset(inner):
                harvest.skipped["trips that their flights describe"] += 1
            else:
                harvest.stays.append((source, trip))


def _names_only_a_country(where: str) -> bool:
    place = resolve(where)
    return isinstance(place, Place) and not place.label and place.code == country_of(place.code)


def _speaks_of_travel(title: str, where: str) -> bool:
    return where in title or any(is_listed("trips", word) for word in title.split())


def _is_timed(event: Any) -> bool:
    return isinstance(event.start, datetime)


def _is_a_public_holiday(event: Any, days: DateRange) -> bool:
    """Outlook and Google add these a day at a time, with the country as their location."""
    if days.days != 1:
        return False
    if _OBSERVANCE.match(str(event.get("DESCRIPTION", ""))):
        return True
    is_filed_so = "holiday" in {name.casefold() for name in event.categories}
    return is_filed_so and _names_only_a_country(str(event.get("LOCATION", "")))


def _days(event: Any) -> DateRange | None:
    try:
        start, end = event.start, event.end
        if isinstance(start, datetime):
            return DateRange(start.date(), end.date())
        # An all-day event ends on the day after its last.
        return DateRange(start, max(start, end - ONE_DAY))
    except ValueError, AttributeError, OverflowError:
        return None


def _where(event: Any, title: str, location: str, days: DateRange) -> str | None:
    """The words for the place, if the event is a trip at all."""
    if _is_timed(event) and (days.days < 2 or event.duration < timedelta(hours=24)):
        return None
    if location and any(mention.entries or mention.areas for mention in mentions(location)):
        return location
    words = title.replace(":", " ").split()
    rest = " ".join(word for word in words if not is_listed("travel", word)).strip("-– ")
    found = mentions(rest)
    named = len(found) == 1 and bool(found[0].entries)
    if named and (found[0].trust is Trust.ALWAYS or found[0].areas or is_listed("trips", words[0])):
        return rest
    is_travel = any(is_listed("trips", word) for word in words)
    return (location or rest or title) if is_travel or (location and days.days > 1) else None


def _place_at(address: str) -> Place:
    """A venue or a street may be named after anywhere, so what follows the street decides."""
    town = resolve(_STREET.sub("", address))
    return town if isinstance(town, Place) else place_from(address)


def _route(title: str, location: str) -> tuple[Stop, Stop] | None:
    if codes := _ROUTE.search(title):
        origin, destination = map(airport_stop, codes.groups(), codes.groups()[::-1], strict=True)
        if origin and destination:
            return origin, destination
    if to := _FLIGHT_TO.search(title):
        if not location:
            raise UserError(f"“{title}” doesn't say where it leaves from.")
        return _stop(location), _stop(to[1].strip())
    return None


def _stop(text: str) -> Stop:
    return airport_stop(text) or Stop(place_from(text))


def _leg(source: Source, event: Any, origin: Stop, destination: Stop) -> Leg:
    take_off, landing = _local(event.start, origin), _local(event.end, destination)
    if not EARLIEST <= take_off.date() <= LATEST or not EARLIEST <= landing.date() <= LATEST:
        raise UserError(f"It is outside the years {EARLIEST.year} to {LATEST.year}.")
    leg = Leg(source, origin, destination, take_off.date(), landing.date(), note=source.cells[0])
    is_zoned = take_off.tzinfo and landing.tzinfo
    return replace(leg, take_off=take_off, landing=landing) if is_zoned else leg


def _local(moment: datetime, stop: Stop) -> datetime:
    """TripIt writes UTC, in which an evening flight from the US leaves a day late."""
    if stop.airport is None:
        return moment
    if moment.tzinfo is None:
        return moment.replace(tzinfo=stop.airport.zone)
    return moment.astimezone(stop.airport.zone)
