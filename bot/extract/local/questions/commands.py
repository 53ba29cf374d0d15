"""Commands that need no approval, or that can't be taken back.

"@Sam is my manager" must not show Sam everyone's travel. So each must be put as an order, in the
words that data/requests.yaml lists for it.
"""

from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.sentences import is_asking
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Query
from bot.extract.vocabulary import data_file

_AN_ORDER = "_+grant|stop|=take+base_form", "_+=do not", "_+handle =is_now", "_+handle =is not|=now"
_NOT_HANDLED_YET = "future|modal|wanted be|have|got|filler* _", "..=get _", "_ ..length/mark"
# It is asked about afterwards, as only a channel that is picked from Slack's list has an id.
_A_TYPED_CHANNEL = "in|to _+plain edge|mark & ..digest _"


def is_misput(kind: str, piece: Passage, background: Passage) -> bool:
    if kind == "handled":
        return any_fits(piece.all("handled"), *_NOT_HANDLED_YET)
    if kind == "undo":
        return piece.has("number spelt =both =all =everything")
    if not (own_words := data_file("requests")["said_in"].get(kind)):
        return False
    if not all(tag.has(own_words) or fits(tag, _A_TYPED_CHANNEL) for tag in piece):
        return True
    if background.has("doubting never_mind") or _names_several(piece):
        return True
    if kind == "digest":
        return _is_a_remark(piece) or _is_no_schedule(piece)
    is_order = fits(piece.opening, *_AN_ORDER) and not background.has("place day not")
    return kind != "erase" and not (is_order or fits(piece.opening, "_+stop+base_form"))


def _names_several(piece: Passage) -> bool:
    has_two_roles = {"manager", "reviewer"} <= set(piece.values("option"))
    return has_two_roles or max(len(piece.all("handle")), len(piece.all("channel"))) > 1


def _is_a_remark(piece: Passage) -> bool:
    """As "the digest stopped" and "is the digest daily?" are."""
    asks_about_it = fits(piece.opening, "_+be|do|why !not") and piece.has("stop option when")
    return asks_about_it or any_fits(piece.all("verb wanted stop"), "_+past_form")


def _is_no_schedule(piece: Passage) -> bool:
    """A digest comes every working day or on one of them, and has no pause."""
    when = piece.first("when")
    names_some_days = isinstance(when.phrase, When) and len(when.phrase.spans) > 1
    return names_some_days or (piece.says("stop when") and not when.following.has("digest"))


def with_settings(query: Query, piece: Passage, text: str) -> Query:
    """With whatever a command says beyond its people, places and dates."""
    options = (*query.options, *filter(piece.has, ("stop", "import")))
    query = replace(query, options=options, text=piece.first("channel").text)
    match query.kind:
        case "role":
            return replace(query, who=(), text=piece.first("handle").text)
        case "digest":
            return _digest(query, piece, text)
        case "handled":
            pause = piece.first("handled").rightwards().first("mark but")
            return replace(query, text=text[pause.end :].strip() if pause else "")
        case _:
            return query


def _digest(query: Query, piece: Passage, text: str) -> Query:
    sets_it = piece.has("option when time number channel =subscribe =weekly =every =noon =dm")
    if not sets_it and (is_asking(piece) or piece.has("=now")):
        query = replace(query, options=(*query.options, "show"))
    elif piece.has("=here =channel") or "#" in text:
        query = replace(query, options=(*query.options, "elsewhere"))
    said = {
        "weekly": piece.has("=weekly =week") or piece.first("digest").word.startswith("weekly"),
        "by_dm": any_fits(piece, "_+=dm", "send|show|=to _+=me", "_+=send_me|=give_me"),
    }
    query = replace(query, options=(*query.options, *filter(said.get, said)))
    times = (tag.text for tag in piece if fits(tag, "_+time", "=at _+number"))
    return replace(query, who=(), time=next(times, "12:00" * piece.has("=noon")))
