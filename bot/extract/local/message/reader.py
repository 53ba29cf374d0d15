"""Sort a tagged message into its requests."""

from collections.abc import Iterator
from dataclasses import replace

from bot.extract.local.message.reports import reports, stands_alone
from bot.extract.local.message.second_opinion import unlikely_kinds
from bot.extract.local.message.statements import is_plan
from bot.extract.local.message.unheeded import drops_someone, unheeded
from bot.extract.local.message.what_ifs import is_floated, is_tentative, read_what_if
from bot.extract.local.questions.narrowing import is_only_partly_asked
from bot.extract.local.questions.queries import IS_THERE, read_query
from bot.extract.local.syntax.sentences import STATEMENT, Piece, is_asking, sorted_pieces, told
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Query, Reading, Request, Trips

NOTHING = Reading((Query("none"),))
UNCONFIRMED = Reading((Query("none", options=("unconfirmed",)),))
ALL_AS_WORK = "It is all counted as work. Tell me any days off, as in “Tom took May 5 off”."
ONLY_THE_NAMED = "A trip is proposed only for those who are named."
MOST_STRANGE = 0.25
_MAY_BE_NEWS = (
    "day|amend|permit|citizen|lives people|name|trip|travel_verb",
    "revising|calling_off people|trip !denying",
)
_UNNAMED_COMPANY = "traveller and article|owner|number|plain* _ !..person/verb"
_MAY_BE_A_SUBJECT = "noun worker newcomer role pronoun log send"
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
    if drops_someone(requests, tags):
        return Reading((unread,))
    if requests:
        return _checked(requests, found, tags)
    if unread.options and (tags.has("person") or tags.says("who|show place|trip|travel|away")):
        return Reading((unread,))
    if tags.says("place doubting"):
        return UNCONFIRMED
    # A report that is taken for chat is lost, and one with all its parts is seldom chat.
    is_whole = tags.says("person destination|mention day range|length !upheld")
    return Reading((unread,)) if is_whole else NOTHING


def _checked(requests: tuple[Request, ...], found: list[Piece], tags: Passage) -> Reading:
    """With the doubts about what kind of request it is."""
    is_in_doubt = any(is_tentative(request, found) for request in requests)
    is_self_contained = tags.has("person") or not tags.has("pronoun that_one someone oops")
    is_mixed = len(tags.words("person")) > 1 and len({request.kind for request in requests}) > 1
    unlikely = unlikely_kinds(tags) if is_self_contained and not is_mixed else set()
    if all(_may_be_doubted(request) and _kind_of(request) in unlikely for request in requests):
        is_trip = any(isinstance(request, Trips | Change) for request in requests)
        is_asked_anyway = is_in_doubt and isinstance(requests[0], Change)
        if not is_trip or ({"log", "impact"} <= unlikely and not is_asked_anyway):
            is_question = not is_trip and "log" in unlikely
            return Reading((replace(unclear(tags), options=("question",) * is_question),))
        is_in_doubt = True
    notes = _left_out(requests, tags) + _on_days_off(requests, tags)
    return Reading(requests, notes, is_in_doubt, _has_no_subject(tags))


def _may_be_doubted(request: Request) -> bool:
    """Half a request is asked about anyway, and "did not go" is judged by the ledger."""
    if isinstance(request, Trips):
        return all(leg.end or (leg.where and leg.start) for leg in request.legs)
    if isinstance(request, Change):
        return request.has_news and not (request.denied or request.joiners)
    return request.kind != "export"  # Its words mean nothing else, and it changes nothing.


def _kind_of(request: Request) -> str:
    return "impact" if isinstance(request, Change) and request.only_trying else request.kind


def _left_out(requests: tuple[Request, ...], tags: Passage) -> tuple[str, ...]:
    """A companion who is not on the roster may be a client, or a colleague who should be on it."""
    names = [tag for tag in tags.all("name") if fits(tag, "with _+strange !possessive|noun")]
    if all(request.kind == "log" for request in requests):
        names += unheeded(requests, tags)
    notes = tuple(f"No trip is proposed for “{name.text}”." for name in names)
    return notes + (ONLY_THE_NAMED,) * any_fits(tags.all("team worker =others"), _UNNAMED_COMPANY)


def _on_days_off(requests: tuple[Request, ...], tags: Passage) -> tuple[str, ...]:
    """A holiday that is only mentioned beside a trip takes away none of its work days."""
    is_mentioned = tags.says("in_part !own_time|day_off")
    return (ALL_AS_WORK,) * (is_mentioned and any(request.kind == "log" for request in requests))


def _has_no_subject(tags: Passage) -> bool:
    """Whether no word could stand for a traveller, as "the intern" or "someone" could."""
    head = tags.up_to("place")
    if head.has(_MAY_BE_A_SUBJECT) or tags.has("person name someone team =he =she =him =her"):
        return False
    return not any_fits(tags.all("plain thing"), *_SOMEONE_ELSE, "edge article place _ verb")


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
    if found[-1:] and found[-1].kind == "drop" and background.says("place day"):
        raise Unsure  # "…no, scratch that"
    questions = [piece for piece in found if piece.kind not in {STATEMENT, "impact", "verdict"}]
    is_put_forward = is_floated(background, questions)
    is_open = is_plan(background) or background.says("wished place|stay|extend when|length")
    if "impact" in kinds or ((is_put_forward or "verdict" in kinds) and is_open):
        yield from read_what_if(found)
        questions = [
            piece for piece in questions if piece.words.has("person") and not is_put_forward
        ]
    elif questions:
        if is_open and all(kind == "rule" and not words.has("place") for kind, words in questions):
            raise Unsure  # A question about no rule in particular is about the trip.
        if any(map(background.says, _MAY_BE_NEWS)):
            yield from filter(stands_alone, reports(found))
    elif reported := [r for r in reports(found) if "verdict" not in kinds or stands_alone(r)]:
        yield from reported
    else:
        questions = [Piece("status", words) for kind, words in found if kind == "verdict"]
    if questions and is_only_partly_asked(found):
        raise Unsure
    asked: set[str] = set()
    where: tuple[str, ...] = ()
    for kind, words in questions:
        only_repeats = kind in asked and not words.has("person place when")
        is_aside = kind in {"drop", "help"} and background.has("person place day")
        is_a_courtesy = kind == "help" or (kind == "drop" and words.says("=if =already"))
        is_aside = is_aside or (is_a_courtesy and any(other != kind for other, _ in questions))
        if not (only_repeats or is_aside):
            query = read_query(kind, words, background, text)
            where = query.where or where * any_fits(words.all("=there"), IS_THERE)
            yield replace(query, where=where)
        asked.add(kind)


def _asks(found: list[Piece]) -> bool:
    """Whether it is a question and no more, so that a form for a trip would be no answer."""
    asked = (
        kind != "impact" and is_asking(words)
        for kind, words in found
        if words.has("people place who trips")
    )
    return any(asked) and not told(found).says("place day")
