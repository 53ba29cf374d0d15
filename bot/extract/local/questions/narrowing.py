"""Whether the words around a question bear on it in a way that its answer would ignore."""

from itertools import pairwise

from bot.extract.local.syntax.sentences import STATEMENT, Piece, is_asking, told
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Query

_LOOKS_UP = {"search", "last_visit"}
_COUNTS = {"status", "projection"}
# "When is Tom back, and Ann?"
_ASKS_THE_SAME = "and _+person !verb", "and _+person ='s", "and _+wh be person"
_IN_A_FRAME = "when in for on from to until and article comma =between =during"


def is_a_frame(background: Passage) -> bool:
    """As "in March" is, before "where was Tom?"."""
    return background.says("when !=today") and background.has_only(_IN_A_FRAME)


def is_narrowed(query: Query, piece: Passage, background: Passage) -> bool:
    """As by "I mean in March", "Germany only" or "he needs 60 days"."""
    if query.kind in _LOOKS_UP and any_fits(background.all("=while =whilst"), "!edge|article _"):
        return True
    if background.has("amending thing") or background.says("person|pronoun travel_verb"):
        return False  # It is news, or a reason for asking.
    is_fragment = not background.has("verb plain person") or background.has("oops wanted =only")
    dates = [tag for tag in background.all("when") if not tag.has("lately")]
    is_undated = not (piece.has("when current =next") or query.start in background.texts("when"))
    if query.kind in _COUNTS:
        is_longer = query.kind == "projection" and background.has("length") and not query.length
        return is_fragment and ((bool(dates) and is_undated) or is_longer)
    if query.kind not in _LOOKS_UP:
        return False
    is_elsewhere = background.has("place") and not query.where
    if query.kind == "last_visit":
        return is_fragment and (bool(dates) or is_elsewhere)
    is_of_some = any_fits(background.all("upcoming past open"), "=the _ =ones")
    return is_of_some or is_elsewhere or (bool(dates) and is_undated)


def is_only_partly_asked(found: list[Piece]) -> bool:
    """Whether a sentence was cut into a question and a statement, though it is all one."""
    for (kind, _), (next_kind, words) in pairwise(found):
        goes_on = bool(words.head.previous)
        is_of_another = words.says("person !say|asker") and fits(words.opening, *_ASKS_THE_SAME)
        if kind != STATEMENT and next_kind == STATEMENT and goes_on and is_of_another:
            return True
    is_report = told(found).says("person proven day")
    looked_up = (words for kind, words in found if kind in {"search", "last_visit"})
    return is_report and any(_is_no_question(words) for words in looked_up)


def _is_no_question(words: Passage) -> bool:
    """As "…, where Ann was too" and "everyone is back on Friday" are not."""
    is_relative = fits(words.opening, "comma _+=where|=when people")
    is_put = words.has("question_mark show") or (is_asking(words) and not words.opening.has("team"))
    return is_relative or not (is_put or words.opening.has("=who person"))
