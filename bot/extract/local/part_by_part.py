"""Read each part of a message on its own, so that none lends its words to another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.afterthoughts import start_of_afterthought
from bot.extract.local.parts import independent_parts, runs_of, texts_of
from bot.extract.local.reader import read_locally, unclear
from bot.extract.local.tags import Passage
from bot.extract.reading import Change, Leg, Query, Reading, Request, Trips
from bot.extract.resolve.scope import PRONOUNS, SENDER
from bot.extract.roster import Roster
from bot.extract.tagger import tag

_QUESTIONS = {"status", "projection", "why", "last_visit", "search"}


def read_part_by_part(text: str, tags: Passage, roster: Roster) -> Reading:
    """Where a part needs the others, the message is read as one, and the parts only check it."""
    runs = list(runs_of(tags))
    if len(runs) < 2:
        return read_locally(text, tags)
    if len(parts := independent_parts(runs)) > 1:
        whole = _whole_readings(texts_of(parts, text), roster)
        if len(whole) == len(parts):
            if any(map(start_of_afterthought, parts, whole, strict=True)):
                return Reading((unclear(tags),))  # Only a card of its own could be corrected.
            notes = tuple(note for reading in whole for note in reading.notes)
            return Reading(_in_order(_requests(whole)), notes)
    as_one = read_locally(text, tags)
    gist = _gist(as_one.requests)
    # The lines of a list may go with the name above them or the one below.
    prose = compress(texts_of(runs, text), (run.has("verb amend trip") for run in runs))
    is_garbled = gist and not _gist(_requests(_whole_readings(prose, roster))) <= gist
    return Reading((unclear(tags),)) if is_garbled else as_one


def _whole_readings(texts: Iterable[str], roster: Roster) -> list[Reading]:
    readings = (read_locally(words, tag(words, roster)) for words in texts)
    return [one for one in readings if not one.is_tentative and all(map(_is_whole, one.requests))]


def _is_whole(request: Request) -> bool:
    if isinstance(request, Trips):
        return request.kind == "log" and all(map(_is_whole_leg, request.legs))
    if isinstance(request, Change):
        return bool(request.who) and request.has_news and not request.only_trying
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
    news = [(leg.who, leg.where) for leg in legs]
    news += [(one.who, where) for one in changes for where in (one.where, one.new_where)]
    return {
        (name, place)
        for who, where in news
        for name in ("", *who)
        for place in ("", where)
        if name.casefold() not in PRONOUNS | SENDER
    }


def _in_order(requests: Sequence[Request]) -> tuple[Request, ...]:
    """News comes before questions, as it does in a message that is read as one."""
    trips = [request for request in requests if isinstance(request, Trips)]
    each = [_together(trips) if r in trips else r for r in requests if r not in trips[1:]]
    return tuple(sorted(each, key=lambda request: isinstance(request, Query)))


def _together(trips: Sequence[Trips]) -> Trips:
    """A question about a card, or a correction to it, finds all its new trips in one request."""
    legs = list(trips[0].legs)
    for first, *rest in (one.legs for one in trips[1:]):
        legs += [replace(first, timing="either" if _may_go_on(first, legs[-1]) else "own"), *rest]
    layovers = tuple(name for one in trips for name in one.layovers)
    return replace(trips[0], legs=tuple(legs), layovers=layovers)


def _may_go_on(leg: Leg, before: Leg) -> bool:
    """A weekday is of someone else's week only if that trip was told by its week, too."""
    start, earlier = parse_date(leg.start), parse_date(before.start)
    if not (isinstance(start, When) and start.weekdays and isinstance(earlier, When)):
        return True
    return bool(before.within) or not earlier.first.is_day or earlier.first.weekday is not None
