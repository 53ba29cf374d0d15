"""Notice a remark that may refuse the trip before it, ahead of its being left out as chat.

There are too many ways to say no to list them. So any denial counts, as does any unknown thing that
was done to "it", unless the remark is known to be about the arrangements.
"""

from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Passage, Tag

_OF_THE_ARRANGEMENTS = (
    "person place when length back leave layover personal business change still_there how_long"
    " harmless_if code arrangements"
)
_OBJECTS = (
    "!..=he|=she/!helper _+not|=no|=nothing|=nobody|=no_one !long & !=flight|=booking _",
    "_+sought+past_form",
    "_+past_form+plain|stop+!settled+!affirming that_one",
    "dash|comma _+past_form+plain+!settled+!affirming sentence_end|edge",
    "_+cancel+past_form article noun",
    "be|future|filler _+=decide|=deciding",
    "_+wanted+present_form article agree|=decision",
)


def with_objections_marked(tags: list[Tag]) -> list[Tag]:
    message = Passage(tags)
    place, when = message.first("place"), message.first("when")
    later = (tag for tag in tags if tag.start > max(place.start, when.start))
    if place and when and any(map(_objects, later)):
        place.cues |= {"objected"}
    return tags


def _objects(word: Tag) -> bool:
    if not fits(word, *_OBJECTS):
        return False
    remark = word.leftwards("place range") + word.rightwards()
    return not remark.has(_OF_THE_ARRANGEMENTS)
