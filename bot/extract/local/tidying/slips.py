"""Take back what the writer took back, as in "Rome, I mean Milan" and "the 7th, no, the 8th"."""

from calendar import month_name

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.words.cues import cue_set
from bot.extract.local.words.tags import Passage, Tag, link

_RETRACTING = "retraction comma dash article on in to =i"


def without_slips(tags: list[Tag]) -> list[Tag]:
    if not Passage(tags).has("retraction"):
        return tags
    kept: list[Tag] = []
    for tag in tags:
        joint = tag.leftwards("person place when length")
        cut = len(kept) - len(joint.tags) - 1
        only_retracts = joint.has("retraction") and joint.has_only(_RETRACTING)
        if only_retracts and tag.before(_RETRACTING) and (meant := _meant(kept[cut], tag)):
            kept[cut:] = [meant]
        else:
            kept.append(tag)
    link(kept)
    return kept


def _meant(slip: Tag, second_try: Tag) -> Tag | None:
    if slip.has("day") and isinstance(slip.phrase, When) and isinstance(second_try.phrase, When):
        text = _redated(slip.phrase, second_try.phrase)
        cues = second_try.cues | (slip.cues & cue_set("range"))
        phrase = parse_date(text) if second_try.has("day") else None
        return Tag(cues, text, "", slip.start, second_try.end, phrase) if phrase else None
    is_alike = slip.cues & second_try.cues & cue_set("person place length")
    return second_try if is_alike else None


def _redated(slip: When, second_try: When) -> str:
    if second_try.is_one_day and not slip.is_one_day:
        return f"{split_range(slip.text)[0]} to {second_try.text}"
    if slip.months and second_try.is_bare_day:
        return f"{month_name[slip.months[0]]} {second_try.text}"
    return second_try.text
