"""Leave out a trip that is named only to say that it stands, so that no change is made to it."""

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, link, sentences_of

_JOINT = "_+comma|but|dash+!tight", "_+and =keep|=leave"
_STANDS = (
    "_+unchanged|=stands",
    "_+=keep article|owner",
    "be _+=still on|=going|=happening",
    "_+=as that_one* =is|=planned|=scheduled",
)
_ONLY_NAMES_A_TRIP = "place|period !day|length|amend|home|arrive|=only|=off|question_mark"
# Otherwise the trip that stands may be the one to change, or the exception among them all.
_PICKS_ANOTHER = "amend trip person place|when|upcoming|=first !trips", "amend trip =my !trips"


def without_what_stands(tags: list[Tag]) -> list[Tag]:
    """As "…, but keep the April one" and "Rome is unaffected"."""
    if not Passage(tags).has("amend"):
        return tags
    clauses = sentences_of(tags, cut_before=lambda tag: fits(tag, *_JOINT))
    kept = Passage.joining(clause for clause in clauses if not _is_spared(clause)).tags
    if len(kept) == len(tags) or not any(map(Passage(kept).says, _PICKS_ANOTHER)):
        return tags
    link(kept)
    return kept


def _is_spared(clause: Passage) -> bool:
    return clause.says(_ONLY_NAMES_A_TRIP) and any_fits(clause, *_STANDS)
