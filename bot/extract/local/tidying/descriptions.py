"""Leave out the words that only describe a person or a trip, as they part it from its verb."""

from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Passage, Tag, link

_ONE_WORD = (
    "_+title person",
    "possessive place _+noun+!capital+!trip =trip|=visit",  # "Tom's Rome training trip"
)
_IN_A_JOB_TITLE = (
    "plain thing site worker department article owner role =lead =head =of number code"
)
_AFTER_A_NAME = "_ and|comma|verb|person"
LONGEST_JOB_TITLE = 4


def without_descriptions(tags: list[Tag]) -> list[Tag]:
    link(tags)
    left_out = {tag for tag in tags if fits(tag, *_ONE_WORD)}
    for name in Passage(tags).all("person"):
        left_out.update(_job_title(name.following))
    link(kept := [tag for tag in tags if tag not in left_out])
    return kept


def _job_title(opening: Tag) -> list[Tag]:
    """As in "Tom (engineering) and Ann" and "Tom, our sales lead, is in Rome"."""
    if not fits(opening, "_+=(", "_+comma =our|=the|=my"):
        return []
    words = opening.rightwards("mark")
    if not 0 < len(words.tags) <= LONGEST_JOB_TITLE or not words.has_only(_IN_A_JOB_TITLE):
        return []
    closing = words.tags[-1].following
    is_closed = closing.has("=)" if opening.has("=(") else "comma") and fits(closing, _AFTER_A_NAME)
    return [opening, *words, closing] if is_closed else []
