"""Fill in a question or a command from its words."""

from dataclasses import replace
from typing import cast

from bot.extract.dates.phrase import When
from bot.extract.local.questions.commands import is_misput, with_settings
from bot.extract.local.questions.narrowing import is_a_frame, is_narrowed
from bot.extract.local.questions.searches import as_search
from bot.extract.local.syntax.roles import tense_at
from bot.extract.local.syntax.sentences import core_of
from bot.extract.local.syntax.verbs import tense_in
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, Unsure
from bot.extract.reading import Query, QueryKind

_NEEDS_A_PERSON = {"status", "projection", "why", "last_visit", "search", "profile", "picture"}
_NOT_ABOUT_A_TRIP = {
    "picture",
    "export",
    "digest",
    "erase",
    "handled",
    "profile",
    "waiting",
    "rule",
}
IS_THERE = "!edge be|motion|stay|latest _ !team|article & !..how_many|trips/people _"
_NOT_IN_A_COUNT = (
    "..how_many =out_of|away from* article* _+place",
    "=by|stay|until article* _+feast|stretch",  # "by Christmas"
)
_AFTER_A_TRIP = (
    "=after owner|person|possessive* period|upcoming _",
    "..=by =end =of owner|person|possessive* upcoming|place _",
)
_A_LIMIT = "limit|arrive|status|possessive|owner|=at|=to|=of|=under|=below article* _"
_OF_THE_SENDER_TOO = "and _", "_ and", "!for _+=my counting|days", "_+=i =used"
_NOT_ON_THE_ROSTER = "_+name", "_+plain possessive", "!in|to _+strange+!caps+!code"
_UNKNOWN_PLACE = (
    "_ article* plain|code|=you+!=total|=order|=file|=general|=system|=ledger|=diary|=books"
)


def read_query(kind: str, piece: Passage, background: Passage, text: str) -> Query:
    """`background` is the rest of the message, which may name whom or where is meant."""
    if is_misput(kind, piece, background):
        return Query("misput", text=kind)
    there = background if _is_of_their_place(kind, piece, background) else piece
    start, end = period_in(_dated_by(kind, piece, background))
    is_of_team = bool(piece.words("team") - {"we"}) and not piece.has("pronoun")
    refers_back = not (piece.has("person") or is_of_team or kind == "undo")
    query = Query(
        cast(QueryKind, kind),
        who=(refers_back and _spoken_of(background, piece)) or _who(kind, piece),
        where=_places(core_of(there)) or _places(there),
        start=start,
        end=end,
        length=next((t.text for t in piece.all("length") if not fits(t, _A_LIMIT)), ""),
        tense=tense_in(core_of(piece)),
        rule=next(iter(piece.values("rule_name")), ""),
        options=tuple(piece.values("option")),
    )
    if kind == "who_can_go" and len(query.where) > 1:  # "…enough Schengen days for Paris"
        query = replace(query, where=piece.texts("destination") or query.where)
    is_background = piece.has("=given =since") and tense_at(piece.first("day")) == "past"
    if kind == "projection" and is_background:
        query = replace(query, start="")  # "…given that he arrived on 3 May"
    if kind == "status" and piece.says("how_many place when"):
        query = _as_a_total(query, piece)
    if _leaves_words_over(query, piece) or is_narrowed(query, piece, background):
        raise Unsure
    if query.kind == "last_visit":
        return _as_last_visit(query, piece)
    return as_search(query, piece) if query.kind == "search" else with_settings(query, piece, text)


def _is_of_their_place(kind: str, piece: Passage, background: Passage) -> bool:
    """As in "we have work in Rome. How long can Tom stay?"."""
    if piece.has("place =there"):
        return not piece.has("place")
    verbs = piece.all("=stay =go =do" if kind == "projection" else "=go =been")
    leaves_it_out = any_fits(verbs, "_ question_mark") and not piece.has("where")
    is_of_others = background.has("team except") and not background.has("=we")
    is_of_others = is_of_others or any_fits(background.all("=i"), "_ be in")
    return leaves_it_out and len(background.words("place")) == 1 and not is_of_others


def _dated_by(kind: str, piece: Passage, background: Passage) -> Passage:
    if piece.has("when"):
        return piece
    if is_a_frame(background) or any_fits(piece.all("=then"), "!opener _ mark|edge"):
        return background
    # Whoever "is going to Rome in May" was not last there in May.
    if kind == "last_visit" or not piece.says("=there !place|=before"):
        return piece
    if background.has("when") and (tense_in(background) == "past") != (tense_in(piece) == "past"):
        raise Unsure  # "There was a storm in Rome on Sunday. Is anyone there?"
    return background


def _as_a_total(query: Query, piece: Passage) -> Query:
    """No limit counts by the month, so such a question gets a plain total or no answer."""
    if query.length or any_fits(piece.all("when"), "=year to _"):
        raise Unsure
    is_in_it = all(fits(tag, "in article* _") for tag in piece.all("place"))
    is_plain = any_fits(piece.all("=days"), "how_many _") and query.rule in {
        "",
        "schengen",
    }
    if is_plain and is_in_it and query.tense == "past" and query.who and len(query.where) == 1:
        return replace(query, options=("total",))
    when = piece.first("period").phrase
    if isinstance(when, When) and when.names_month and not piece.has("=since =as_of =by"):
        raise Unsure
    return query


def _leaves_words_over(query: Query, piece: Passage) -> bool:
    if piece.has("except"):
        return query.kind != "rule"
    if query.kind in _NOT_ABOUT_A_TRIP and not piece.opening.has("wh show export picture"):
        verbs = (verb for verb in piece.all("travel_verb") if fits(verb, "people helper* _"))
        return any(verb.has("denied") or piece.has("day") for verb in verbs)
    if query.kind in {"status", "projection"} and any_fits(piece.all("trip"), *_AFTER_A_TRIP):
        return True
    if query.kind == "status":
        is_of_some = piece.has("of_staff") and not query.rule
        if is_of_some or any_fits(piece.all("place feast stretch"), *_NOT_IN_A_COUNT):
            return True
        # Today's count says nothing of a trip that is yet to come.
        is_ahead = query.tense == "future" or piece.has("trip")
        return is_ahead and any_fits(piece.all("place"), "=after article|owner* _")
    places = piece.all("place")
    if query.kind == "projection" and len(places) > 1:
        return any_fits(places, "=after article|owner* _")
    if query.kind == "last_visit" and query.start:
        return True
    if query.kind == "last_visit" and any_fits(places, "place and in|to* _"):
        return True  # The latest of them all would hide the others.
    if any_fits(places, "place and person possessive* in|to _"):
        return True  # Each person has a place of their own.
    is_unplaced = query.kind in {"search", "last_visit"} and not query.where
    return is_unplaced and any_fits(piece.all("in to"), _UNKNOWN_PLACE)


def _spoken_of(background: Passage, piece: Passage) -> tuple[str, ...]:
    is_of_sender = piece.has("me") and not piece.has("=we")
    return background.texts("person") or (() if is_of_sender else background.texts("=he =she")[:1])


def _who(kind: str, piece: Passage) -> tuple[str, ...]:
    mine = Passage(piece.all("mine"))
    named = Passage(
        tag
        for tag in piece
        if not fits(
            tag,
            "_+asker",
            "..person latest calls_on|=meet|=see _",
            "!verb old _",
            "verb old _+!acting",
        )
    ).texts("person")
    if named := named or (piece.texts("person") if piece.has("pronoun") else ()):
        return named + tuple(tag.text for tag in mine if fits(tag, *_OF_THE_SENDER_TOO))
    if piece.has("pronoun"):
        is_of_anyone = piece.has("who") and not any_fits(piece.all("who"), "_+=which_of pronoun")
        return () if is_of_anyone else piece.texts("pronoun")[:1]
    strangers = [tag.text for tag in piece if fits(tag, *_NOT_ON_THE_ROSTER)]
    if kind in _NEEDS_A_PERSON and strangers and not (piece.has("team") or mine.tags):
        return (strangers[0],)
    is_mine = not piece.has("team") or (mine.has("=my") and not piece.has("who"))
    return mine.texts("me")[:1] if is_mine else ()


def _places(piece: Passage) -> tuple[str, ...]:
    known = Passage(tag for tag in piece if fits(tag, "_+place+!unknown|ruled_out !citizen"))
    nationalities = Passage(tag for tag in piece if fits(tag, "_+nationality !plain"))
    return known.texts("place") or nationalities.texts("nationality") or piece.texts("place")


def period_in(piece: Passage) -> tuple[str, str]:
    match piece.all("when vague"):
        case []:
            return "", ""
        case [only] if only.before("article").has("until earlier_than =by"):
            return "", only.text
        case [only]:
            return only.text, "today" if only.before("article").has("=since") else ""
        case [first, last] if fits(last, "and|or _") and _leave_a_gap(first, last):
            raise Unsure
        case [first, last] if fits(last, "until|to|and|or _", "home on* _"):
            return first.text, last.text
        case [first, last] if last.has("period") and last.before("in comma for") is first:
            return f"{first.text} {last.text}", ""
        case _:
            raise Unsure


def _leave_a_gap(first: Tag, last: Tag) -> bool:
    """As "January or March" do, so that they are no one period."""
    if not (isinstance(first.phrase, When) and isinstance(last.phrase, When)):
        return False
    one, other = first.phrase.first, last.phrase.first
    if not (one.month and other.month) or first.leftwards().has("=between"):
        return False
    if one.day and other.day:
        return (other.month, other.day) != (one.month, one.day + 1)
    return (other.month - one.month) % 12 > 1


def _as_last_visit(query: Query, piece: Passage) -> Query:
    if piece.says("who !person"):
        return replace(query, options=(*query.options, "anyone"))
    is_over = piece.has("before_this") or piece.says("latest leave origin")
    return replace(query, only="past") if is_over else query
