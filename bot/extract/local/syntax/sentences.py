"""Cut a message where a new request could begin, and say which request each piece makes."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.extract.local.syntax.verbs import tense_in
from bot.extract.local.words.cues import Cues, cue_set
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, meets
from bot.extract.vocabulary import data_file

STATEMENT = "statement"
_INVERTED = (
    "_+be|do|modal|have article* people|team|that_one|same_place|place|when|length|wh|trip",
    "_+be|do|have+!=be =you|all_right|=any|data",
    "_+do|modal ing_form",
)
_ONLY_LOOKS_INVERTED = "_+=have !me+!=you", "=so|=lets _", "_+=did|=doing length|place ..day"
# "I need to know when…" and "I'd like to see all trips"
_INDIRECT = (
    "..me/person _+!past_form wh|what_if",
    "..me/person _+!past_form ..trips|counting|where/mark",
)


class Piece(NamedTuple):
    kind: str
    words: Passage


def pieces(passage: Passage) -> Iterator[Passage]:
    piece: list[Tag] = []
    for tag in passage:
        if piece and tag.has("breaking"):
            yield Passage(piece)
            piece = []
        piece.append(tag)
        if tag.has("full_stop question_mark line_end"):
            yield Passage(piece)
            piece = []
    if piece:
        yield Passage(piece)


def is_asking(piece: Passage) -> bool:
    first = piece.opening
    if fits(first, "_+!what_if|show colon", "_+=everyone be"):  # "Where: Rome"
        return piece.has("question_mark")
    if fits(first, "_+show+past_form comma|dash|colon"):  # "Just checked, he is back on Friday"
        return False
    if fits(first, "_+wh|why|what_about|where|who|when_word", "_+show+!booked"):
        return not first.has("=any") or piece.has("question_mark all_right trip")
    if fits(first, "_+do|have me say|=tell_you|=told_you"):  # "Did I mention that…?"
        return False
    if fits(first, *_INVERTED):
        return piece.has("question_mark") or not fits(first, *_ONLY_LOOKS_INVERTED)
    if _orders_a_trip(piece):
        return False
    if piece.has("how_many") or any_fits(piece.all("asker"), "_ ..wh/mark"):
        return True
    if any_fits(piece.all("show"), *_INDIRECT):
        return True
    is_report = piece.says("place day") and (
        is_polite(piece) or not piece.has("all_right limit what_if")
    )
    ends_an_order = fits(first, "and _+person possessive") and is_polite(first.leftwards())
    return piece.has("question_mark") and not (is_report or ends_an_order or first.has("me"))


def is_polite(piece: Passage) -> bool:
    """Whether it is an order put as "could you…?"."""
    return any(tag.word.endswith(" you") for tag in piece.all("please"))


def core_of(question: Passage) -> Passage:
    """Without a frame such as "Ann wants to know", whose tense is not the question's."""
    wh = question.first("wh")
    rest = Passage(tag for tag in question if tag.start >= wh.start)
    is_framed = rest.has("verb") or question.opening.has("got")
    return rest if wh and is_framed and not fits(wh, "edge have|do _") else question


def kind_of(piece: Passage, *, asking: bool = False) -> str:
    """A kind of request from data/requests.yaml, or `STATEMENT`."""
    cues = piece.cues | {f"^{cue}" for cue in piece.opening.cues}
    if asking or is_asking(piece):
        cues |= {"asking"}
    if tense_in(core_of(piece)) == "past" and not piece.has("would what_if"):
        cues |= {"past_tense"}
    for kind, first_need, needs, too_much in _kinds():
        is_met = not cues.isdisjoint(first_need) and meets(cues, needs)
        if is_met and not any(meets(cues, words) for words in too_much):
            return kind
    return STATEMENT


@cache
def _kinds() -> list[tuple[str, Cues, str, list[str]]]:
    """Each line's first need is set apart, as most lines fail on it."""
    source = data_file("requests")
    lines = (item for line in source["kinds"] for item in line.items())
    return [
        (kind, cue_set(needs.split()[0]), needs, source["cannot_hold"].get(kind, []))
        for kind, needs in lines
    ]


def sorted_pieces(message: Passage) -> list[Piece]:
    """Each piece with its kind, judged again by the others where it says little alone."""
    said = (words for words in pieces(message) if not _is_sign_off(words, message))
    found = [Piece(kind_of(words), words) for words in said]
    found = list(_with_more_people(found))
    if any(kind == STATEMENT and words.says("me motion place|day") for kind, words in found):
        # "Can you find a flight for the 3rd?" goes on telling the trip.
        found = [
            _told(p) if p.kind == "search" and not p.words.has("somebody team where") else p
            for p in found
        ]
    if told(found).says("person place"):  # "Tom can't make Rome. Please cancel it."
        found = [_told(p) if p.kind == "drop" and p.words.has("cancel") else p for p in found]
    if _sets_out_a_projection(message, found):
        return [Piece("projection", message)]
    if one_question := _as_one_question(message, found):
        return [one_question]
    heads_a_list = told(found).says("place day people|line_end")
    if heads_a_list and found[0].kind in {"search", "status"} and not is_asking(found[0].words):
        found[0] = _told(found[0])  # "Tom's trips:"
    return found


def _with_more_people(found: list[Piece]) -> Iterator[Piece]:
    """ "Where is Tom? And Ann?" is one question."""
    for piece, more in zip(found, [*found[1:], None], strict=False):
        if more and piece.kind != STATEMENT and _only_adds_people(more.words):
            yield piece._replace(words=piece.words + Passage(more.words.all("person")))
        elif piece is found[0] or not _only_adds_people(piece.words):
            yield piece


def _only_adds_people(piece: Passage) -> bool:
    is_bare = piece.has_only("person and comma what_about question_mark")
    return is_bare and piece.says("person and|what_about question_mark")


def _is_sign_off(piece: Passage, message: Passage) -> bool:
    """As in "let me know if you need anything else". A card shows any problem unasked."""
    if fits(piece.opening, "_+=let_me_know ..=if ..all_right") and not piece.has("people place"):
        return any_fits(message, "people be|have* _+booked+past_form", "=please _+log")
    has_matter = piece.has("person pronoun place when all_right limit status amend log trip help")
    return (piece.has("sign_off") or piece.says("harmless_if|=else say|wanted")) and not has_matter


def _orders_a_trip(piece: Passage) -> bool:
    """As in "could you set up a trip for Tom?", whatever the verb."""
    is_new = any_fits(piece.all("trip"), "=a|=another =new|place* _")
    return (
        is_new
        and is_polite(piece)
        and not piece.has("show check wh what_if =whether say all_right limit")
    )


def told(found: list[Piece]) -> Passage:
    return Passage.joining(words for kind, words in found if kind == STATEMENT)


def _told(piece: Piece) -> Piece:
    return piece._replace(kind=STATEMENT)


def _sets_out_a_projection(message: Passage, found: list[Piece]) -> bool:
    """As in "Tom flies to Spain on 1 June. How long can he stay?"."""
    is_iffy = [kind for kind, _ in found] == ["impact", "projection"]
    if is_iffy and not message.has("when length vague"):  # "If he stays, when must he go?"
        return True
    can_stay = "_ may_they people stay|be|go|do", "_ people may_they stay|be"
    must_leave = any_fits(
        message.all("when_word"), "_ do|modal people must leave", "_ must people leave"
    )
    asks = must_leave or any_fits(message.all("how_long"), *can_stay)
    is_one_start = len(message.all("when")) == 1 and message.says("day !range|length|log|amending")
    if not (asks and is_one_start):
        return False
    dated = Passage.joining(words for _, words in found if words.has("day"))
    is_over = "past" in {tense_in(dated), tense_in(found[0].words)}
    return not (is_over or dated.has("expires permit =visa"))


def _as_one_question(message: Passage, found: list[Piece]) -> Piece | None:
    """As in "The form asks for Tom's last visit. What do we have?"."""
    is_asked = any(_asks_for_the_rest(words) for _, words in found)
    asks_more = sum(kind != STATEMENT for kind, _ in found) > is_asked
    if asks_more or (message.has("day") and not is_asked) or _has_news(message, found):
        return None
    kind = kind_of(message, asking=is_asked or any(is_asking(words) for _, words in found))
    loses_a_trip = kind != "impact" and told(found).says("person place range !trips|counting")
    # In "Tom is in Rome. Where does he go next?" the place is no part of the question.
    is_whole = any(k in {"search", "last_visit"} and not w.has("=that =then") for k, w in found)
    is_only_context = is_whole and told(found).says("people place verb|wanted")
    return None if kind == STATEMENT or loses_a_trip or is_only_context else Piece(kind, message)


def _has_news(message: Passage, found: list[Piece]) -> bool:
    """Whether it reports or changes a trip, which a question would not take in."""
    if message.has("amend") or told(found).says("person send|go place range"):
        return True
    if message.has("day") and any_fits(message.all("travel_verb"), "people filler|have* _"):
        return True
    if len(message.words("person")) < 2 or not told(found).says("proven person"):
        return False
    return Passage.joining(words for _, words in found if is_asking(words)).says("acting person")


def _asks_for_the_rest(piece: Passage) -> bool:
    if piece.says("please|wanted trips|latest|counting !log|colon"):  # "Please send Tom's trips"
        return not any(verb.has("go arrive be") for verb in piece.all("travel_verb"))
    return piece.says("!person|place|when") and piece.opening.has("wh show") and is_asking(piece)
