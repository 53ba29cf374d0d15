"""News of several people is read a person at a time, so that no part lends words to another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, takewhile

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.reader import read_locally, unclear
from bot.extract.local.tags import Passage, sentences_of
from bot.extract.reading import Change, Leg, Query, Reading, Request, Trips
from bot.extract.roster import Roster
from bot.extract.tagger import tag

_JOINT = "comma _+and", "day|length _+and person verb|amend|possessive"
_LEAD_IN = "and comma =also =meanwhile =separately"
_REACHES_BACK = (
    "_+same_dates|=too|=as_well|=ditto|=likewise|=together|=join|=joins|=joining|=joined",
    "_+=same !same_length|unchanged",
    "_+=him|=her !noun|trip|place",
    "!..trip|place _+=instead !=of",
)
_NO_PLAIN_REPORT = "revising calling_off question_mark"
_QUESTIONS = {"status", "projection", "why", "last_visit", "search"}
_OF_THEM_ALL = "_+=they|=them|=their|=both|=all|=these|=those|=each !stretch"
_IS_A_HEADING = "_+when|personal|doubting|what_if", "_+amend|revised ..colon|line_end/person"


def read_in_parts(text: str, tags: Passage, roster: Roster) -> Reading:
    """Where a part needs the others, the message is read as one, and the parts only check it."""
    runs = list(_runs(tags)) if len(tags.words("person")) > 1 else []
    if len(runs) < 2:
        return read_locally(text, tags)
    parts = _parts(runs)
    if len(parts) > 1 and not _have_words_in_common(parts):
        whole = _whole_readings(_texts(text, parts), roster)
        if len(whole) == len(parts):
            notes = tuple(note for reading in whole for note in reading.notes)
            return Reading(_in_order(_requests(whole)), notes)
    as_one = read_locally(text, tags)
    gist = _gist([as_one])
    # The lines of a list may go with the name above them or the one below.
    prose = compress(_texts(text, runs), (run.has("verb amend trip") for run in runs))
    is_garbled = gist and not _gist(_whole_readings(prose, roster)) <= gist
    return Reading((unclear(tags),)) if is_garbled else as_one


def _parts(runs: Sequence[Passage]) -> list[Passage]:
    parts, named = [runs[0]], runs[0].words("person")
    for run in runs[1:]:
        is_apart = named.isdisjoint(run.words("person")) and _is_apart(run, parts[-1])
        parts.append(run if is_apart else parts.pop() + run)
        named |= run.words("person")
    return parts


def _runs(tags: Passage) -> Iterator[Passage]:
    """A new one begins where someone else is named."""
    run: list[Passage] = []
    named: set[str] = set()
    for clause in sentences_of(tags.tags, cut_before=lambda tag: fits(tag, *_JOINT)):
        if named and clause.words("person") - named:
            cut = len(run) - _sets_the_scene(run[-1], clause)
            yield Passage.joining(run[:cut])
            run, named = run[cut:], set()
        run.append(clause)
        named |= clause.words("person")
    yield Passage.joining(run)


def _sets_the_scene(clause: Passage, following: Passage) -> bool:
    """As in "Going to Rome:", and "The Rome show is 3-7 May. Tom is going"."""
    is_impersonal = clause.says("place|period !person|pronoun") and not clause.says("me travel")
    return is_impersonal and not (clause.has("day length") and following.has("place"))


def _is_apart(run: Passage, before: Passage) -> bool:
    """With no verb, it shares the one before: "extend Tom's trip by a day and Ann's by two"."""
    is_new_trip = run.says("place range !possessive") and before.has(_NO_PLAIN_REPORT)
    has_own_verb = (
        run.has("verb amend log wh wanted")
        or run.says("possessive trip colon|arrow")
        or is_new_trip
    )
    is_there = any_fits(run, "!edge !edge _+=there") and not run.has("place")
    is_then_and_there = is_there or run.says("=then|=that|=this question_mark")
    reaches_back = _heading(run).has("pronoun =then =that oops") or any_fits(run, *_REACHES_BACK)
    return has_own_verb and not (reaches_back or is_then_and_there)


def _heading(part: Passage) -> Passage:
    return Passage(takewhile(lambda tag: not tag.has("person"), part))


def _have_words_in_common(parts: Sequence[Passage]) -> bool:
    """As a heading is, or "both are personal" at the end."""
    headings = Passage.joining(map(_heading, parts[:-1]))
    is_quoted = parts[0].has("speaker greeted") and any(part.has("me") for part in parts[1:])
    of_one = (part for part in parts[1:] if len(part.words("person")) == 1)
    is_of_all = any(any_fits(part, _OF_THEM_ALL) for part in of_one)
    return is_quoted or is_of_all or any_fits(headings, *_IS_A_HEADING)


def _texts(text: str, parts: Sequence[Passage]) -> list[str]:
    starts = [next(tag for tag in part if not tag.has(_LEAD_IN)).start for part in parts[1:]]
    ends = [part.tags[0].start for part in parts[1:]]
    spans = zip([0, *starts], [*ends, len(text)], strict=True)
    return [text[start:end].rstrip(", ") for start, end in spans]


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


def _gist(readings: Sequence[Reading]) -> set[tuple[str, str]]:
    """Whom the news is of, and where."""
    requests = _requests(readings)
    news: list[Leg | Change] = [request for request in requests if isinstance(request, Change)]
    news += [leg for request in requests if isinstance(request, Trips) for leg in request.legs]
    return {(name, one.where) for one in news for name in one.who if name != "I"}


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
