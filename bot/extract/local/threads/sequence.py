"""A correction is made to the card as it stands, though it may be said of the message before."""

from dataclasses import replace

from bot.extract.dates.grammar import split_range
from bot.extract.local.threads.card import stays_of
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Tag, Unsure
from bot.extract.reading import Change, Leg, Query, Trips


def as_first_told(change: Change, thread: Thread) -> Change:
    """A trip that was given by its length keeps it, and "only that day" sets both ends."""
    tags, day = thread.tags, change.either or change.start
    is_a_day = tags.says("day_trip !not") or any(map(_is_a_day_trip, tags.all("length")))
    if is_a_day and tags.has("day") and thread.says_more:
        raise Unsure  # It is a further trip.
    if not day or split_range(day)[1] or change.end or change.length or tags.has("unchanged"):
        return change
    if is_a_day:
        return replace(change, either="", start=day, end=day)
    match thread.memory.last_request:
        case Trips(legs=[Leg(end="", length=length)]) if length and len(thread.memory.stays) == 1:
            is_of_the_start = change.start or not tags.has("leave")
            return replace(change, either="", start="", moved_to=day) if is_of_the_start else change
        case _:
            return change


def leans_on_the_last(change: Change, thread: Thread) -> bool:
    """Whether it could be meant only for whom, or for what, the message before was."""
    last, tags = thread.memory.last_request, thread.tags
    if last is None or tags.has("person plural each_one place"):
        return False
    theirs = {stay for name in last.who for stay in stays_of(name, thread)}
    if isinstance(last, Query):
        return last.kind == "search" and not theirs and any(map(thread.ids_of, last.who))
    is_second_try = tags.has("oops") or not tags.has("amending =another and =add to =total")
    was_shifted = isinstance(last, Change) and bool(last.end_by or last.start_by)
    if was_shifted and is_second_try and (change.length or change.end_by):
        return True
    redates_all = isinstance(last, Trips) and tags.says("oops range")
    return 0 < len(theirs) < len(thread.memory.stays) and not redates_all


def _is_a_day_trip(length: Tag) -> bool:
    return length.text.lower() == "a day" and fits(length, "!not _ =trip")
