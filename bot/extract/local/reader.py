"""Sort a tagged message into its requests."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from bot.extract.local.changes import read_changes
from bot.extract.local.patterns import fits
from bot.extract.local.queries import read_query
from bot.extract.local.second_opinion import doubts
from bot.extract.local.sentences import STATEMENT, Piece, is_asking, is_polite, sorted_pieces, told
from bot.extract.local.statements import is_plan, is_settled, layovers, read_statement
from bot.extract.local.tags import Passage, Unsure
from bot.extract.local.topics import topics
from bot.extract.local.trips import assemble
from bot.extract.reading import Change, Query, Reading, Request, Trips

NOTHING = Reading((Query("none"),))
UNCONFIRMED = Reading((Query("none", options=("unconfirmed",)),))
MOST_STRANGE = 0.25
_ONE_OTHER = {"he", "she", "him", "her", "his"}
_UNNAMED = {*_ONE_OTHER, "we", "i", ""}
_SOMEONE_ELSE = "_+strange", "for|=by article|owner* _+!site", "_ be+!base_form"


def read_locally(text: str, tags: Passage) -> Reading:
    if tags.has("person place") and is_foreign(tags):
        return Reading((unclear(tags),))
    found = sorted_pieces(tags)
    unread = replace(unclear(tags), options=("question",) * _asks(found))
    try:
        requests = tuple(_requests(text, found))
    except Unsure:
        return Reading((unread,))
    if requests:
        return _checked(requests, found, tags)
    if unread.options and (tags.has("person") or tags.says("who place|trip|travel|away")):
        return Reading((unread,))
    if tags.says("place doubting"):
        return UNCONFIRMED
    # A report that is taken for chat is lost, and one with all its parts is seldom chat.
    is_whole = tags.says("person destination|mention range !upheld")
    return Reading((unread,)) if is_whole else NOTHING


def _checked(requests: tuple[Request, ...], found: list[Piece], tags: Passage) -> Reading:
    """With the doubts about what kind of request it is."""
    is_tentative = any(_is_tentative(request, found) for request in requests)
    stands_alone = tags.has("person") or not tags.has("pronoun that_one")
    if stands_alone and all(_is_whole(r) and doubts(_kind(r), tags) for r in requests):
        is_trip = any(isinstance(request, Trips | Change) for request in requests)
        if not is_trip or (doubts("log", tags) and doubts("impact", tags)):
            is_question = not is_trip and doubts("log", tags)
            return Reading((replace(unclear(tags), options=("question",) * is_question),))
        is_tentative = True
    return Reading(requests, is_tentative=is_tentative, has_no_subject=_has_no_subject(tags))


def _is_whole(request: Request) -> bool:
    """Half a request is asked about anyway, and "did not go" is judged by the ledger."""
    if isinstance(request, Trips):
        return all(leg.end or (leg.where and leg.start) for leg in request.legs)
    return not isinstance(request, Change) or (request.has_news and not request.denied)


def _kind(request: Request) -> str:
    return "impact" if isinstance(request, Change) and request.only_trying else request.kind


def _has_no_subject(tags: Passage) -> bool:
    """Whether no word could stand for a traveller, as "the intern" or "someone" could."""
    head = Passage(takewhile(lambda tag: not tag.has("place"), tags))
    if head.has("noun pronoun log send") or tags.has("person name someone team =he =she =him =her"):
        return False
    return not any(fits(tag, *_SOMEONE_ELSE) for tag in tags.all("plain thing"))


def is_foreign(tags: Passage) -> bool:
    """Cues then mean nothing: "was" and "am" are German words too."""
    strange = [tag for tag in tags.all("strange") if fits(tag, "_+!capital|code", "edge _+!code")]
    return len(strange) > 1 and len(strange) > MOST_STRANGE * len(tags.tags)


def unclear(tags: Passage) -> Query:
    """As much as can be put in a form."""
    start, end, *_ = *tags.texts("day"), "", ""
    return Query("unclear", tags.texts("person"), tags.texts("place"), start, end)


def _requests(text: str, found: list[Piece]) -> Iterator[Request]:
    kinds, background = {piece.kind for piece in found}, told(found)
    questions = [piece for piece in found if piece.kind not in {STATEMENT, "impact", "verdict"}]
    is_floated = _is_floated(background, questions)
    is_open = is_plan(background) or background.says("wished place|stay|extend when|length")
    if "impact" in kinds or ((is_floated or "verdict" in kinds) and is_open):
        yield from _what_if(found)
        questions = [piece for piece in questions if piece.words.has("person") and not is_floated]
    elif questions:
        if is_open and all(kind == "rule" and not words.has("place") for kind, words in questions):
            raise Unsure  # A question about no rule in particular is about the trip.
        if background.has("day amend permit citizen lives"):
            yield from filter(_stands_alone, _statements(found))
    elif reported := _statements(found):
        yield from reported
    else:
        questions = [Piece("status", words) for kind, words in found if kind == "verdict"]
    asked: set[str] = set()
    for kind, words in questions:
        only_repeats = kind in asked and not words.has("person place when")
        is_aside = kind in {"drop", "help"} and background.has("person place day")
        if not (only_repeats or is_aside):
            yield read_query(kind, words, background, text)
        asked.add(kind)


def _statements(found: list[Piece]) -> list[Request]:
    statements = [words for kind, words in found if kind == STATEMENT]
    for index, (before, words) in enumerate(pairwise(statements), start=1):
        if fits(words.opening, "and _ possessive") and words.says("trip !amend|travel_verb"):
            statements[index] = Passage(before.all("amending")) + words  # "…and Ann's trip"
    news = [topic for topic in topics(statements) if not _changes_nothing(topic)]
    readings = [read_statement(topic) for topic in news]
    unread = (topic for topic, requests in zip(news, readings, strict=True) if not requests)
    if any(readings) and any(t.says("proven day !doubting|denying|no_travel") for t in unread):
        raise Unsure  # To answer the rest would be to drop this without a word.
    return [_with_name(request, found, _ONE_OTHER) for read in readings for request in read]


def _with_name(request: Request, found: list[Piece], unnamed: set[str]) -> Request:
    """A pronoun is the one person whom the message names, before anyone in the thread."""
    names = Passage(t for _, words in found for t in words if fits(t, "_+person !say+!wanted"))

    def named(who: tuple[str, ...]) -> tuple[str, ...]:
        is_them = len(names.words("person")) == 1 and "".join(who).lower() in unnamed
        return names.texts("person")[:1] if is_them else who

    if isinstance(request, Trips):
        return replace(
            request, legs=tuple(replace(leg, who=named(leg.who)) for leg in request.legs)
        )
    return replace(request, who=named(request.who)) if isinstance(request, Change) else request


def _changes_nothing(topic: Passage) -> bool:
    """As in "don't move it to the 10th"."""
    dates = set(topic.all("day")) - set(topic.first("upheld").rightwards("mark but"))
    return topic.says("upheld !amending") and not dates


def _stands_alone(request: Request) -> bool:
    """Beside a question, half a trip is only its background."""
    if isinstance(request, Trips):
        return any(leg.end or (leg.where and leg.start) for leg in request.legs)
    return not isinstance(request, Change) or request.has_news


def _is_floated(passage: Passage, questions: list[Piece]) -> bool:
    """Whether a trip is put forward to be checked, though no one sentence asks it."""
    if any(kind not in {"status", "projection"} for kind, _ in questions):
        return False
    if questions and not passage.has("day length whole what_if"):
        return False
    if passage.has("floated"):
        return True
    if len(passage.all("wavering")) > 1 and passage.has("all_right limit"):
        return True
    is_vague = passage.has("doubting =would") or (
        bool(questions) and passage.says("!verb|log|booked")
    )
    is_asked = bool(questions) or passage.has("question_mark all_right check limit counting")
    return is_asked and (passage.says("wished !log") or is_vague)


def _is_tentative(request: Request, found: list[Piece]) -> bool:
    """Whether what reads as a report could as well be a question, or the other way round."""
    if isinstance(request, Change) and request.only_trying:  # "Could we move it to May?"
        message = Passage.joining(words for _, words in found)
        is_weighed = bool(message.words("what_if limit status all_right") - {"possible"})
        return message.says("amending move|change") and not is_weighed
    if request.kind not in {"log", "modify"}:
        return False
    passage = told(found)
    is_inverted = fits(passage.opening, "_+be|do|have|modal person") and is_asking(passage)
    if is_inverted or any(fits(tag, "_+not") for tag in passage.all("tentative")):
        return True
    if passage.has("log") or is_settled(passage):
        return False
    is_wish = any(fits(tag, "_+wished+!must") for tag in passage)
    is_queried = passage.says("person question_mark") and not is_polite(passage)
    return is_wish or is_queried or passage.has("tentative")


def _asks(found: list[Piece]) -> bool:
    """Whether it is a question and no more, so that a form for a trip would be no answer."""
    asked = (
        kind != "impact" and is_asking(words)
        for kind, words in found
        if words.has("people place who")
    )
    return any(asked) and not told(found).says("place day")


def _what_if(found: list[Piece]) -> Iterator[Request]:
    trip, rest = Passage.joining(words for kind, words in found if kind == "impact"), told(found)
    if not (trip.says("place day") and (is_settled(rest) or not rest.has("day"))):
        trip = Passage.joining(words for kind, words in found if kind in {STATEMENT, "impact"})
    elif rest.says("place day !status|limit"):
        yield from filter(_stands_alone, read_statement(rest))
    is_undated_change = trip.says("amending|shifting !day") or trip.says("revising old !day")
    is_in_its_place = trip.says("=instead person place range !old")
    if is_undated_change or is_in_its_place or trip.says("amending trip|extend !cancel"):
        yield from (replace(change, only_trying=True) for change in read_changes(trip))
        return
    legs = tuple(replace(leg, tense="future") for leg in assemble(trip).legs)
    if not legs:
        raise Unsure
    yield _with_name(Trips("impact", legs, layovers(trip, legs)), found, _UNNAMED)
