"""A bare answer to a question about a change, put into the change that raised it."""

from dataclasses import replace

from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change

_REPLACES, _KEEPS_BOTH = "=yes =yeah =yep =replace", "=no =nope =keep"
_AROUND_A_YES_OR_NO = "=both that_one do please mark"
# "Leaving" is said of both ends.
_START, _END, _WHOLE = "arrive =outbound", "=departure home", "whole move =both"
_AROUND_AN_END = "=trip =stay =flight =thing article owner that_one be filler please mark =later"


def settled_by(thread: Thread, last: Change) -> Change | None:
    """None if the message says anything else."""
    match thread.memory.clash:
        case "in_the_way":
            return _replacing_or_not(last, thread.tags)
        case "dates":
            return _at_that_end(last, thread.tags)
        case _:
            return None


def _replacing_or_not(last: Change, answer: Passage) -> Change | None:
    replaces, keeps = answer.has(_REPLACES), answer.has(_KEEPS_BOTH)
    if replaces == keeps or not answer.has_only(f"{_REPLACES} {_KEEPS_BOTH} {_AROUND_A_YES_OR_NO}"):
        return None
    return replace(last, on_overlap="replace" if replaces else "add")


def _at_that_end(last: Change, answer: Passage) -> Change | None:
    """The answer to "Is that the arrival or the departure?", of a change with one date."""
    days = [day for day in (last.start, last.end, last.either, last.moved_to) if day]
    by = last.either_by or last.end_by
    starts, ends = answer.has(_START), answer.has(_END)
    moves = answer.has(_WHOLE) and not (starts or ends)
    is_bare = answer.has_only(f"{_START} {_END} {_WHOLE} {_AROUND_AN_END}")
    if not (is_bare and (moves or starts != ends)) or len(days) + bool(by) != 1:
        return None
    blank = replace(last, start="", end="", either="", moved_to="", either_by="")
    blank = replace(blank, only_leaves=False, reports_travel=False)
    if by:
        return replace(blank, start_by=by * (not ends), end_by=by * (not starts), way=None)
    if moves:
        return replace(blank, moved_to=days[0])
    return replace(blank, start=days[0] * starts, end=days[0] * ends)
