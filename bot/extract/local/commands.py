"""Commands that need no approval, or that can't be taken back.

"@Sam is my manager" must not show Sam everyone's travel. So each has its own words, in
data/requests.yaml, and with any other word it is not carried out.
"""

from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.sentences import is_asking
from bot.extract.local.tags import Passage, Tag
from bot.extract.reading import Query
from bot.extract.vocabulary import data_file

_NOT_HANDLED_YET = "future|modal|wanted be|have|got|filler* _", "_ ..length/mark"


def is_misput(kind: str, piece: Passage, background: Passage) -> bool:
    if kind == "handled":
        return any_fits(piece.all("handled"), *_NOT_HANDLED_YET)
    own_words = data_file("requests")["said_in"].get(kind)
    if not own_words:
        return False
    is_taken_back = background.has("doubting not never_mind")
    names_several = max(len(piece.all("handle")), len(piece.all("channel"))) > 1
    has_two_roles = {"manager", "reviewer"} <= set(piece.values("option"))
    is_too_much = names_several or has_two_roles or (kind == "digest" and _is_no_schedule(piece))
    return is_taken_back or is_too_much or not all(_is_own(tag, own_words) for tag in piece)


def _is_own(tag: Tag, own_words: str) -> bool:
    """A channel that was typed and not picked is asked about afterwards."""
    return tag.has(own_words) or fits(tag, "in|to _+plain edge|mark & ..digest _")


def _is_no_schedule(piece: Passage) -> bool:
    """A digest comes every working day or on one of them, and has no pause."""
    when = piece.first("when").phrase
    names_some_days = isinstance(when, When) and len(when.spans) > 1
    is_remark = any_fits(piece.all("be wanted"), "_+past_form")
    return names_some_days or is_remark or piece.says("stop when")


def as_command(query: Query, piece: Passage, text: str) -> Query:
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
    sets_it = piece.has("option when time number channel =subscribe =weekly =every =noon")
    if is_asking(piece) and not sets_it:
        query = replace(query, options=(*query.options, "show"))
    elif piece.has("=here =channel") or "#" in text:
        query = replace(query, options=(*query.options, "elsewhere"))
    times = (tag.text for tag in piece if fits(tag, "_+time", "=at _+number"))
    return replace(query, who=(), time=next(times, "12:00" * piece.has("=noon")))
