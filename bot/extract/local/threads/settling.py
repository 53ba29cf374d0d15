"""A bare answer to a question about a change, put into the change that raised it."""

from dataclasses import replace

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import tense_at
from bot.extract.local.threads.clashes import meant_of_the_old_stay
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.periods import beside_day
from bot.extract.local.words.places import is_well_known
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change, Leg, Request, Trips

# "Leaving" is said of both ends.
_START, _END, _WHOLE = (
    "arrive =outbound",
    "=departure home",
    "whole move same_length =both =everything",
)
_AROUND_AN_END = (
    "=trip =stay =flight =thing article pronoun that_one be filler please mark =later =when =new"
)
_AROUND_A_NAME = "person possessive =trip oops =i that_one be mark please"
_AROUND_A_LAST_DAY = "day until to on article pronoun that_one be future leave home mark please"
_ONE_MORE = "=further =new =new_trip =second =another =separate"


def settled_by(thread: Thread, last: Change) -> Request | None:
    """None if the message says anything else. An unclear answer earns the question again."""
    answer = thread.tags
    match thread.memory.clash:
        case "in_the_way":
            meant = meant_of_the_old_stay(thread)
            settled: Request | None = meant and replace(last, on_overlap=meant)
        case "dates":
            settled = _moved_or_added(last, answer) or _at_that_end(last, answer)
        case "end":
            settled = _ending_then(last, answer) or _at_that_end(last, answer)
        case _:
            return None
    return settled or (last if thread.says_nothing_new else None)


def for_someone_else(last: Change, thread: Thread) -> Change | None:
    """A bare name, where no stay was found or several people have one."""
    names = thread.tags.texts("person")
    is_thanks = thread.tags.has("closing greeting")
    is_bare = len(names) == 1 and thread.tags.has_only(_AROUND_A_NAME) and not is_thanks
    is_unmistakable = not (last.joiners or last.new_who or thread.tags.has("month_too"))
    is_a_place = any(map(is_well_known, names))
    return replace(last, who=names) if is_bare and is_unmistakable and not is_a_place else None


def _ending_then(last: Change, answer: Passage) -> Change | None:
    """ "It was due to end on Friday" is not when it ends, so that is asked again."""
    if not answer.says("day !range|arrive|person|place") or answer.says("oops !unreal"):
        return None
    if answer.has("=was") or not answer.has_only(_AROUND_A_LAST_DAY):
        return last
    end, start = answer.first("day").text, parse_date(last.start or last.either)
    end = beside_day(end, start) if isinstance(start, When) else end
    tense = tense_at(answer.first("day")) or "future"
    return replace(last, end=end, end_by="", ongoing=False, tense=tense)


def _moved_or_added(last: Change, answer: Passage) -> Request | None:
    """The answer to "Does it move, or is this a further trip?"."""
    is_added = answer.has(_ONE_MORE)
    if not (split_range(last.start)[1] and last.where) or answer.has("move") == is_added:
        return None
    if not answer.has_only(f"{_ONE_MORE} move =trip article that_one be agree mark"):
        return None
    trip = Trips("log", (Leg(last.who, last.where, last.start, tense=last.tense),))
    return trip if is_added and not last.only_trying else replace(last, way="moved")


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
