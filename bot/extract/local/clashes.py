"""Answers to the question that is put when a report meets a stay on file in the same place."""

from bot.extract.local.thread import Thread
from bot.extract.reading import Change, OnOverlap, Reading, Trips
from domain.places.resolver import Place

_MORE_THAN_AN_ANSWER = "person place when length wh cancel never_mind"
_REPLACES = "agree change revised move =replace =replaces =overwrite =first =former"
_ADDS = "ditto again =both =separate =second =latter"


def on_overlap(thread: Thread) -> Reading | None:
    """The answer to "Do these dates replace those?". One that says both is asked for again."""
    tags = thread.tags
    if thread.memory.clash != "overlap" or thread.is_question or tags.has(_MORE_THAN_AN_ANSWER):
        return None
    replaces, adds = tags.has(_REPLACES), tags.has(_ADDS) or tags.has("=no =nope")
    if not (replaces or adds):
        return None
    is_clear = replaces != adds and not tags.has("not maybe")
    meant: OnOverlap = ("replace" if replaces else "add") if is_clear else "ask"
    return Reading((Trips("log", (), on_overlap=meant),))


def on_missing_end(thread: Thread) -> Reading | None:
    """A bare date in answer to "When did that stay end?"."""
    tags, memory = thread.tags, thread.memory
    if memory.clash != "no_end" or len(tags.all("day")) != 1:
        return None
    if not tags.says("day !range|person|place|plain|oops|arrive|go|wh"):
        return None
    [stay] = memory.stays
    where = Place(stay.place).full_name
    return Reading((Change((stay.person_id,), where, end=tags.first("day").text),))
