"""A bare answer to a question about a change, put into the change that raised it."""

from dataclasses import replace

from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change

_IN_A_YES = "agree =replace that_one do please mark"
_WHOLE = "whole move =both"
_IN_AN_ANSWER = (
    f"{_WHOLE} arrive leave home trip =thing article owner that_one be filler please mark =later"
)


def settled_by(thread: Thread, last: Change) -> Change | None:
    """None if the message says anything else."""
    clash, answer = thread.memory.clash, thread.tags
    if clash == "in_the_way" and answer.has("agree =replace") and answer.has_only(_IN_A_YES):
        return replace(last, on_overlap="replace")
    return _at_that_end(last, answer) if clash == "dates" else None


def _at_that_end(last: Change, answer: Passage) -> Change | None:
    """The answer to "Is that the arrival or the departure?", of a change with one date."""
    days = [day for day in (last.start, last.end, last.either, last.moved_to) if day]
    by = last.either_by or last.end_by
    moves = answer.has(_WHOLE) and not answer.has("arrive leave home")
    starts, ends = moves or answer.has("arrive"), moves or answer.has("leave home")
    is_clear = answer.has_only(_IN_AN_ANSWER) and (moves or starts != ends)
    if not is_clear or len(days) + bool(by) != 1:
        return None
    blank = replace(last, start="", end="", either="", moved_to="", either_by="", way=None)
    blank = replace(blank, only_leaves=False, reports_travel=False)
    if by:
        return replace(blank, start_by=by * starts, end_by=by * ends)
    if moves:
        return replace(blank, moved_to=days[0])
    return replace(blank, start=days[0] * starts, end=days[0] * ends)
