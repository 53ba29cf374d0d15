"""Read each part of a message on its own, so that none lends its words to another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, pairwise, starmap

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.message.afterthoughts import start_of_afterthought
from bot.extract.local.message.headings import under_its_heading
from bot.extract.local.message.parts import independent_parts, runs_of, texts_of
from bot.extract.local.message.reader import read_locally, unclear
from bot.extract.local.message.reasons import beside_other_dates, without_its_reason
from bot.extract.local.message.sections import Section, sections_of
from bot.extract.local.trips.later_legs import is_of_this_week
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Query, Reading, Request, Trips
from bot.extract.resolve.scope import PRONOUNS, SENDER
from bot.extract.roster import Roster
from bot.extract.tagger import tag

LONGEST_PAUSE = 3
_QUESTIONS = {"status", "projection", "why", "last_visit", "search"}


def read_part_by_part(text: str, tags: Passage, roster: Roster) -> Reading:
    try:
        reading = _read_alone(without_its_reason(text, tags), roster)
        reading = reading or under_its_heading(_read_section_by_section(text, tags, roster), tags)
        return beside_other_dates(reading, tags)
    except Unsure:
        return Reading((unclear(tags),))


def _read_alone(request: str | None, roster: Roster) -> Reading | None:
    return (
        None if request is None else _read_section_by_section(request, tag(request, roster), roster)
    )


def _read_section_by_section(text: str, tags: Passage, roster: Roster) -> Reading:
    sections = sections_of(text, tags)
    if not sections:
        return _read_run_by_run(text, tags, roster)
    if len(sections) == 1:
        return _read_section(sections[0], tags, roster)
    readings = [_read_section(one, tag(one.text, roster), roster) for one in sections]
    is_clear = all(map(_is_whole_reading, readings)) and not _rebooks(_requests(readings))
    return (_as_one(readings) if is_clear else None) or Reading((unclear(tags),))


def _rebooks(requests: Sequence[Request]) -> bool:
    """A trip that is removed and added again would be weighed against its old self."""
    gone = {(one.who, one.where) for one in requests if isinstance(one, Change) and one.delete}
    trips = (one for one in requests if isinstance(one, Trips))
    return any((leg.who, leg.where) in gone for one in trips for leg in one.legs)


def _read_section(section: Section, tags: Passage, roster: Roster) -> Reading:
    reading = _read_run_by_run(section.text, tags, roster)
    is_logged = any(request.kind == "log" for request in reading.requests)
    if section.has_no_new_trips and is_logged and not reading.is_tentative:
        return Reading((unclear(tags),))
    return replace(reading, requests=tuple(map(section.holding_for, reading.requests)))


def _read_run_by_run(text: str, tags: Passage, roster: Roster) -> Reading:
    """Where a part needs the others, the message is read as one, and the parts only check it."""
    runs = list(runs_of(tags))
    if len(runs) < 2:
        return read_locally(text, tags)
    reading = _read_apart(text, runs, roster) or _read_together(text, runs, tags, roster)
    reading = replace(reading, requests=tuple(_with_months_handed_on(reading.requests)))
    # A correction needs a card that holds nothing but its trip.
    is_corrected = any(start_of_afterthought(run, reading) for run in runs)
    return Reading((unclear(tags),)) if is_corrected else reading


def _read_apart(text: str, runs: Sequence[Passage], roster: Roster) -> Reading | None:
    parts = independent_parts(runs)
    whole = _whole_readings(texts_of(parts, text), roster) if len(parts) > 1 else []
    return _as_one(whole) if len(whole) == len(parts) else None


def _as_one(readings: Sequence[Reading]) -> Reading | None:
    requests = _requests(readings)
    if any(starmap(_loses_its_month, pairwise(requests))):
        return None
    notes = tuple(note for reading in readings for note in reading.notes)
    return Reading(_in_order(requests), notes)


def _read_together(text: str, runs: Sequence[Passage], tags: Passage, roster: Roster) -> Reading:
    as_one = read_locally(text, tags)
    gist = _gist(as_one.requests)
    # The lines of a list may go with the name above them or the one below.
    prose = compress(texts_of(runs, text), (run.has("verb amend trip") for run in runs))
    is_garbled = gist and not _gist(_requests(_whole_readings(prose, roster))) <= gist
    return Reading((unclear(tags),)) if is_garbled else as_one


def _whole_readings(texts: Iterable[str], roster: Roster) -> list[Reading]:
    readings = (read_locally(words, tag(words, roster)) for words in texts)
    return list(filter(_is_whole_reading, readings))


def _is_whole_reading(reading: Reading) -> bool:
    return not reading.is_tentative and all(map(_is_whole, reading.requests))


def _is_whole(request: Request) -> bool:
    if isinstance(request, Trips):
        return request.kind == "log" and all(map(_is_whole_leg, request.legs))
    if isinstance(request, Change):
        needs_the_rest = request.only_trying or request.joiners
        return bool(request.who) and request.has_news and not needs_the_rest
    return bool(request.who) and request.kind in _QUESTIONS


def _is_whole_leg(leg: Leg) -> bool:
    is_return = leg.returning or (leg.end and not (leg.start or leg.length))
    is_stay = leg.where and (leg.start or leg.end or leg.follows)
    return bool(leg.who and (is_return or is_stay))


def _requests(readings: Sequence[Reading]) -> list[Request]:
    return [request for reading in readings for request in reading.requests]


def _gist(requests: Sequence[Request]) -> set[tuple[str, str]]:
    """Each person and each place that the news is of, alone and in their pairs."""
    changes = [request for request in requests if isinstance(request, Change)]
    legs = [leg for request in requests if isinstance(request, Trips) for leg in request.legs]
    news = [(leg.who, where) for leg in legs for where in (leg.where, leg.leaving)]
    news += [(one.who, where) for one in changes for where in (one.where, one.new_where)]
    return {
        (name, place)
        for who, where in news
        for name in ("", *who)
        for place in ("", where)
        if name.casefold() not in PRONOUNS | SENDER
    }


def _with_months_handed_on(requests: Sequence[Request]) -> Iterator[Request]:
    """In "extend Rome to 18 May. He is in Oslo from the 18th" both days are in May."""
    yield requests[0]
    for earlier, later in pairwise(requests):
        if isinstance(earlier, Change) and isinstance(later, Trips):
            first, *rest = later.legs
            is_theirs = first.who == earlier.who or PRONOUNS.issuperset(map(str.lower, first.who))
            if is_theirs and first.tense != "past" and _goes_on_from(earlier, first):
                yield replace(
                    later,
                    legs=(replace(first, within=first.within or _last_date_of(earlier)), *rest),
                )
                continue
        yield later


def _last_date_of(change: Change) -> str:
    return change.end or change.new_date


def _goes_on_from(change: Change, leg: Leg) -> bool:
    given, bare = parse_date(_last_date_of(change)), parse_date(leg.start)
    if not (isinstance(given, When) and isinstance(bare, When)):
        return False
    days_on = (bare.first.day or 0) - (given.points[-1].day or 0)
    return given.names_month and bare.is_bare_day and 0 <= days_on <= LONGEST_PAUSE


def _loses_its_month(earlier: Request, later: Request) -> bool:
    """Only between two new trips is the month of "the 14th" handed on."""
    given, bare = parse_date(_start_of(earlier)), parse_date(_start_of(later))
    if not (isinstance(given, When) and isinstance(bare, When)):
        return False
    is_handed_on = isinstance(earlier, Trips) and isinstance(later, Trips)
    return given.names_month and bare.is_bare_day and not is_handed_on


def _start_of(request: Request) -> str:
    """Of a trip that may be new."""
    if isinstance(request, Trips):
        return request.legs[0].start
    if isinstance(request, Change) and request.reports_travel and not request.way:
        return request.start if split_range(request.start)[1] else ""
    return ""


def _in_order(requests: Sequence[Request]) -> tuple[Request, ...]:
    """News comes before questions, as it does in a message that is read as one."""
    trips = [request for request in requests if isinstance(request, Trips)]
    each: list[Request] = [request for request in requests if not isinstance(request, Trips)]
    if trips:
        each.insert(requests.index(trips[0]), _together(trips))
    return tuple(sorted(each, key=lambda request: isinstance(request, Query)))


def _together(trips: Sequence[Trips]) -> Trips:
    """A question about a card, or a correction to it, finds all its new trips in one request."""
    legs = list(trips[0].legs)
    for first, *rest in (one.legs for one in trips[1:]):
        if is_of_this_week(first, legs[-1]):
            # "Tuesday to Thursday" may as well be within the other's week.
            first = replace(first, timing="either" if split_range(first.start)[1] else "own")
        legs += [first, *rest]
    layovers = tuple(name for one in trips for name in one.layovers)
    return replace(trips[0], legs=tuple(legs), layovers=layovers)
