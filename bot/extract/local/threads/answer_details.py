"""Put an answer's dates, and whatever else it tells of the trip, into the reading."""

from calendar import month_name
from dataclasses import replace

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.trips.assembly import assemble
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.periods import within_period
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Query, Reading, Request, Tense, Trips
from bot.extract.resolve.date_checks import names_year
from bot.extract.resolve.doubt import Doubt

JOINS = "with _", "mark|and _ be|go|ing_form* ditto edge|mark"
_TO_ANOTHER_PLACE = "day comma* _+then|and ..place & !..place _"
_OF_DATES = {"start", "end", "order"}


def with_details(reading: Reading, tags: Passage, doubt: Doubt) -> Reading:
    """Raises `Unsure` if it has dates that fit nowhere, as they must not be dropped."""
    is_dated = tags.has("when length")
    said = _legs_in(tags) if is_dated else [Leg(personal=tags.has("own_time"))]
    for index, request in enumerate(reading.requests):
        if isinstance(request, Trips) and doubt.leg < len(request.legs):
            told: Request = _told(request, said, doubt, tags)
        else:
            told = _dated(request, said[0], doubt, tags) if is_dated and len(said) == 1 else request
        if told != request:
            requests = (*reading.requests[:index], told, *reading.requests[index + 1 :])
            return replace(reading, requests=requests)
    if tags.has("day length"):
        raise Unsure
    return reading


def _legs_in(tags: Passage) -> list[Leg]:
    """Out of a thread, the dates in "he says 3-7 May" could be anything's."""
    if joint := next((tag for tag in tags if fits(tag, _TO_ANOTHER_PLACE)), None):
        cut = tags.tags.index(joint)
        before, after = Passage(tags.tags[:cut]), Passage(tags.tags[cut:])
        return assemble(before).legs + assemble(after).legs
    legs, dates = assemble(tags).legs, tags.all("when")
    is_unread = len(dates) == 1 and not any(leg.start or leg.end for leg in legs)
    is_bare = is_unread and fits(dates[0], "edge|mark|say|strange _+range !verb")
    return [Leg(start=dates[0].text)] if is_bare else legs


def _told(trips: Trips, said: list[Leg], doubt: Doubt, tags: Passage) -> Trips:
    first, *further = said or [Leg()]
    if further and first.where:
        raise Unsure  # It may be a new trip, in place of the one that was asked about.
    legs = list(trips.legs)
    leg = legs[doubt.leg]
    gives_dates = doubt.slot in _OF_DATES or first.end or tags.has("range")
    if tags.has("when length") and (gives_dates or not (leg.start or leg.end)):
        leg = _redated(leg, first, doubt, tags)
    companions = (tag.text for tag in tags.all("traveller") if fits(tag, *JOINS))
    leg = replace(
        leg,
        who=leg.who if doubt.slot == "who" else tuple(dict.fromkeys((*leg.who, *companions))),
        personal=leg.personal or first.personal,
        off=leg.off + first.off,
        weekdays=first.weekdays or leg.weekdays,
    )
    later = (replace(one, who=one.who or leg.who, where=one.where or leg.where) for one in further)
    legs[doubt.leg : doubt.leg + 1] = [leg, *later]
    return replace(trips, legs=tuple(legs))


def _dated(request: Request, said: Leg, doubt: Doubt, tags: Passage) -> Request:
    is_about_dates = doubt.slot in _OF_DATES
    if isinstance(request, Query) and is_about_dates:
        said = _within(said, request.start, request.end)
        return replace(request, start=said.start or said.within, end=said.end)
    if isinstance(request, Change) and is_about_dates:
        said = _within(said, request.new_date)
        is_end = request.end and not tags.has("range arrive")
        start, end = ("", said.start or said.end) if is_end else (said.start, said.end)
        request = replace(request, tense="past") if _has_travelled(said, tags) else request
        return replace(request, start=start, end=end, either="", moved_to="", either_by="")
    return request


def _within(said: Leg, *inexact: str) -> Leg:
    if said.within:
        return said
    end = said.end if said.start else within_period(said.end, *inexact)
    return replace(said, start=within_period(said.start, *inexact), end=end)


def _mends_weekday(given: When, known: When) -> bool:
    return bool(given.weekdays and known.first.day) and known.first.weekday is not None


def _month_of(words: str) -> str:
    """Days that answer a question about "March 9-3" are in March too."""
    when = parse_date(words)
    if not (isinstance(when, When) and when.months and 1 <= when.months[0] <= 12):
        return ""
    year = next((point.year for point in when.points if point.year), "")
    return f"{month_name[when.months[0]]} {year}".strip()


def _tense_of(leg: Leg, said: Leg, tags: Passage) -> Tense | None:
    """A year overrules it. "He is in Rome" says less of the start than "he got there on Monday"."""
    if names_year(said):
        return None
    return said.tense if leg.tense is None or _has_travelled(said, tags) else leg.tense


def _has_travelled(said: Leg, tags: Passage) -> bool:
    """ "Sorry, that was 3 May" is said of a trip to come as well."""
    return said.tense == "past" and tags.has("motion =since")


def _redated(leg: Leg, said: Leg, doubt: Doubt, tags: Passage) -> Leg:
    if leg.own_start and said.start and not (said.end or tags.has("range")):
        return replace(leg, own_start=said.start)
    said = _within(said, leg.end if doubt.slot == "end" and not tags.has("range") else leg.start)
    gives_an_end = bool(said.end) or tags.has("range")
    leg = replace(
        leg,
        where=said.where if doubt.slot != "where" and said.where else leg.where,
        tense=_tense_of(leg, said, tags),
        hinted=None,
        within=said.within or leg.within or _month_of(leg.start) * (not _month_of(said.start)),
        end_tense=said.end_tense if gives_an_end else leg.end_tense,
        stays_on=said.stays_on if gives_an_end else leg.stays_on,
        end_first=said.end_first if gives_an_end else leg.end_first,
        event="",
        own_start="",
    )
    if tags.has("range") or (said.start and (said.end or said.length or not tags.has("day"))):
        return replace(leg, start=said.start, end=said.end, length=said.length, set_out="")
    start, end = split_range(leg.start) if doubt.slot != "order" else (leg.start, "")
    end = leg.end or end
    if said.length:
        return replace(leg, start=start, end="", length=said.length)
    is_yet_to_go = leg.tense == "future" and not (start or end or leg.returning)
    is_yet_to_go = is_yet_to_go and (bool(leg.length) or not leg.one_day)
    if is_yet_to_go and said.end and tags.says("leave !home|origin|until|=there"):
        return replace(leg, start=said.end, one_day=False)  # "He leaves on Friday"
    is_way_home = leg.returning and not start
    has_its_start = leg.follows and not (start or end or leg.length)
    may_be_its_start = tags.has("go place on =just =only")
    asks_for_the_end = doubt.slot == "end" or (has_its_start and not may_be_its_start)
    is_end = asks_for_the_end and (is_way_home or not tags.has("arrive since from"))
    if said.end or (said.start and is_end):
        return replace(leg, start=start, end=said.end or said.start, length="")
    if not tags.has("day"):
        return leg
    lasts = tags.has("arrive =since =from still_there")
    is_of_some_days = leg.start.endswith(("days", "weeks"))
    one_day = (leg.one_day and not (lasts or is_of_some_days)) or tags.has("day_trip")
    leg = replace(leg, brief=leg.brief or is_of_some_days)
    known, given = parse_date(start), parse_date(said.start)
    if isinstance(known, When) and isinstance(given, When) and _mends_weekday(given, known):
        return replace(leg, start=f"{said.start} {start.partition(' ')[2]}", end=end)
    return replace(leg, start=said.start, end=end, set_out="", one_day=one_day and not end)
