"""Messages that correct the last trip in their thread."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.changes.changes import read_changes
from bot.extract.local.changes.dates import has_lost_month
from bot.extract.local.changes.marked_days import marked_on_card
from bot.extract.local.syntax.roles import is_homeward
from bot.extract.local.syntax.sentences import is_asking
from bot.extract.local.syntax.verbs import first_tense
from bot.extract.local.threads.additions import addition
from bot.extract.local.threads.card import (
    aimed_at,
    lies_within,
    opens_with_a_numbered_day,
    restates,
    stay_by_position,
    stays_in,
    stays_of,
    touches_it,
)
from bot.extract.local.threads.omissions import omissions
from bot.extract.local.threads.remarks import is_a_remark
from bot.extract.local.threads.returns import goes_again
from bot.extract.local.threads.sequence import as_first_told, leans_on_the_last
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_well_known
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Profile, Query, Reading, Trips

_ONLY_WHERE_AND_WHEN = "place day and filler mark please oops article be until from"
_ONLY_CALLS_IT_SO = "day_trip that_one pronoun be do have article oops agree filler please mark"
_SAYS_MORE = "cancel personal never_mind send =day_trips"
_ANOTHER_DAY = "edge and* _+=again|=also|and on|article* day+!range edge|mark"
_FROM_THEN = "edge _ from day+!range"  # "Oslo from the 5th"
_NO_DAY_TRIP = "_+not length =trip", "_+not article* day_trip"
_ANOTHER_STAY = "=the _ trip", "_ until"
_ONE_MORE_PLACE = (
    "_ =too|=also",
    "_ =as =well",
    "edge please|oops|comma* and|=plus|=also _ !question_mark",
)
_VARIES_IT = "_+oops|what_if|ditto+!=no", "_+=no !all_right|noun"
_GOES_ALONG = "=he|=she helper* _+ing_form person", "_+=missed|=forgot person"
_DATES_ANOTHER_TRIP = (
    "=the _ trip|=one",
    "=as|=like _",
    "amend from _",
    "_ be|stay =still|unchanged",
)
_TAKES_BACK = "oops old amend that_one nth"
# "Sorry, that was Florence"
_PLACE_OR_PERSON = (
    "oops|be comma* _+!?located mark|edge & !..place _ & _ !..place",
    "edge and _ question_mark",
)


def on_stays(thread: Thread) -> Reading | None:
    """A correction or an addition to the trip that was just reported or tried out."""
    memory, tags, request = thread.memory, thread.tags, thread.request
    if not _is_live(thread) or isinstance(request, Profile) or thread.is_chatter:
        return None
    if thread.doubts_it and not tags.opening.has("who"):
        return Reading((Trips("impact", ()),))
    if tags.opening.has("who where") or tags.says("away question_mark") or _is_another_trip(thread):
        return None
    if memory.is_possible and thread.goes_ahead and not thread.is_whole_trip:
        return _gone_ahead(thread)
    is_what_if = request.kind == "impact" or (isinstance(request, Change) and request.only_trying)
    if memory.is_possible:
        is_varied = is_what_if or is_asking(tags) or any_fits(tags, *_VARIES_IT)
        goes_on = is_varied or not tags.has("verb person")
    elif is_what_if:
        change = None if tags.has("person place") else _correction(thread)
        return Reading((replace(change, only_trying=True),)) if change else None
    else:
        goes_on = not (is_asking(tags) and tags.opening.has("be do have"))
    if not goes_on or (thread.is_question and not tags.has("what_about")):
        return None
    if any_fits(tags.all("namesake"), *_PLACE_OR_PERSON):
        raise Unsure
    found = _said_of_card(thread)
    asked = (other for other in thread.fresh.requests[1:] if isinstance(other, Query))
    return Reading((*found, *asked)) if found else None


def _is_another_trip(thread: Thread) -> bool:
    """A whole sentence, with a place and dates that are not the card's."""
    tags, stays = thread.tags, thread.memory.stays
    if not (thread.is_whole_trip and thread.request.kind == "log" and stays[-1].depart):
        return False
    goes_on = (
        tags.head.has("oops and")
        or tags.has("=instead then again")
        or opens_with_a_numbered_day(tags)
    )
    if goes_on or not tags.has("acting"):
        return False
    whens = (tag.phrase for tag in tags.all("day") if isinstance(tag.phrase, When))
    is_restated = any(restates(when, stay, thread) for when in whens for stay in stays)
    return not (is_restated or any(stays_in(place, thread) for place in tags.texts("place")))


def _gone_ahead(thread: Thread) -> Reading:
    """Record what was tried out, with whatever is said to be different."""
    tags = thread.tags
    is_dated = any(not fits(day, "_+lately") for day in tags.all("day"))
    named = tags.texts("traveller")
    strangers = [name for name in named if not stays_of(name, thread)]
    if _picks_from_it(thread):
        raise Unsure
    if not (is_dated or strangers or tags.has("place length nth each_one")):
        return Reading((Trips("log", ()),))
    found = (addition(thread) if strangers else None) or _correction(thread)
    is_as_tried = not (is_dated or strangers or tags.has("length nth each_one"))
    if not (found or is_as_tried) or 0 < len(strangers) < len(named):
        raise Unsure
    return Reading((*filter(None, [found]), Trips("log", ())))


def _picks_from_it(thread: Thread) -> bool:
    """Whether only some of what was tried out may be meant, or an earlier version of it."""
    tags, stays = thread.tags, thread.memory.stays
    theirs = [stay for name in tags.texts("traveller") for stay in stays_of(name, thread)]
    there = [stay for place in tags.texts("place") for stay in stays_in(place, thread)]
    is_another_month = not all(lies_within(tag.phrase, thread) for tag in tags.all("period"))
    is_of_some = any(0 < len(some) < len(stays) for some in (theirs, there))
    is_qualified = tags.has("=without =original =earlier personal cancel month_too")
    return not tags.has("day length nth") and (is_of_some or is_another_month or is_qualified)


def _said_of_card(thread: Thread) -> Sequence[Change | Trips]:
    if thread.tags.says("day_trip !person|place|when|not") or thread.tags.says("side_trip !place"):
        return [_as_brief(thread)]
    if several := omissions(thread) or _each_leg(thread):
        return several
    one = addition(thread) or _correction(thread)
    return [one] if one else []


def _as_brief(thread: Thread) -> Change | Trips:
    """ "It was a day trip", or a side trip."""
    tags = thread.tags
    if tags.has(_SAYS_MORE) or any_fits(tags.all("day_trip"), "=no _", "_ be =off"):
        raise Unsure
    if not tags.has("side_trip"):
        return Change(length="1 day")
    if len(tags.all("day_trip")) > 1 or not tags.has_only(_ONLY_CALLS_IT_SO):
        raise Unsure
    return Trips("impact" if thread.memory.is_possible else "log", (), is_side_trip=True)


def _is_live(thread: Thread) -> bool:
    """Whether there is a trip to correct. After a clash, plain words are about the stay on file."""
    memory, tags = thread.memory, thread.tags
    is_of_the_trip = tags.says("oops !home|leave|cancel") or tags.says("then place")
    is_of_the_trip = is_of_the_trip or (memory.clash == "too_soon" and tags.has("period"))
    is_open = thread.context.card_pending or memory.is_possible
    return bool(memory.stays) and (is_open or (memory.clash is not None and is_of_the_trip))


def _each_leg(thread: Thread) -> list[Change]:
    """As in "Rome until the 6th and Oslo until the 11th"."""
    tags = thread.tags
    places = tags.all("place")
    is_list = len(places) > 1 and all(fits(place, "edge|mark|and|oops _") for place in places)
    if not (is_list and tags.has_only(_ONLY_WHERE_AND_WHEN)):
        return []
    cuts = [0, *map(tags.tags.index, places[1:]), len(tags.tags)]
    parts = [Passage(tags.tags[start:end]) for start, end in pairwise(cuts)]
    for place, part in zip(places, parts, strict=True):
        when = part.first("day").phrase
        on_card = stays_in(place.text, thread)
        if not (isinstance(when, When) and on_card):
            return []
        if when.names_month and not any(restates(when, stay, thread) for stay in on_card):
            return []  # They may be going again.
    return [change for part in parts for change in read_changes(part)]


def _is_of_something_else(thread: Thread) -> bool:
    """As "I'm out tomorrow" and "last time he went in March" are."""
    tags, sender_id = thread.tags, thread.context.sender_id
    is_own_trip = any(stay.person_id == sender_id for stay in thread.memory.stays)
    is_of_sender = not is_own_trip and tags.says("=i !amend|person|pronoun")
    is_back = any(is_homeward(tag) and stays_in(tag.text, thread) for tag in tags.all("place"))
    is_again = is_back or (goes_again(thread) and first_tense(tags) != "past")
    is_of_other_times = is_again or tags.has("=last_time =usually =normally")
    return thread.is_whole_trip or is_of_sender or is_of_other_times


def _correction(thread: Thread) -> Change | None:
    tags, memory = thread.tags, thread.memory
    leg = stay_by_position(thread)
    is_marked = tags.has("oops old revised what_about change") or memory.is_possible
    has_news = tags.has("when length vague place person personal business reopen cancel")
    is_other = not is_marked and _is_of_something_else(thread)
    if not is_other and (marked := marked_on_card(tags)):
        is_on_card = all(stays_of(name, thread) for name in tags.texts("traveller"))
        return marked if is_on_card else None
    if not has_news or is_other or is_a_remark(tags, is_marked=is_marked):
        return None
    change, *others = read_changes(tags)
    change = as_first_told(change, thread)
    if leans_on_the_last(change, thread) or _is_unclear(
        change, thread, names_a_leg=leg is not None
    ):
        raise Unsure
    is_only_quoted = any_fits(tags.all("person"), "_ modal|be* say|plain+!adverb")
    if others or is_only_quoted or _dates_another_stay(thread) or _names_another_site(thread):
        return None
    is_marked = is_marked or leg is not None
    if tags.has("person") and change.who and not stays_of(change.who[0], thread):
        if (
            not is_marked
            or tags.has("possessive not ditto")
            or (tags.has("when") and not memory.is_possible)
        ):
            return None
        change = _handed_over(change, thread, names_a_leg=bool(leg or change.where))
    is_elsewhere = bool(change.where) and not stays_in(change.where, thread)
    if is_elsewhere and _is_of_another_stay(change, tags, is_marked=is_marked):
        return None
    if is_elsewhere or (change.where and not change.has_news):
        change = replace(change, where="", new_where=change.where)
    if change.either and tags.says("oops !leave") and not any(s.depart for s in memory.stays):
        change = replace(change, either="", start=change.either)
    if not change.has_news and (period := _new_period(thread, change)):
        change = replace(change, when=(), either=period, every=not tags.has("=one"))
    if leg and not (change.where or change.when):
        change = aimed_at(leg, change)
    return change if change.has_news else None


def _is_unclear(change: Change, thread: Thread, *, names_a_leg: bool) -> bool:
    tags = thread.tags
    points_nowhere = tags.has("someone") or (tags.says("nth !place") and not names_a_leg)
    gives_an_end = tags.has("day still_there") or len(tags.all("length")) > 1
    lacks_an_end = not gives_an_end and any_fits(tags, *_NO_DAY_TRIP)
    is_same_month = all(lies_within(period.phrase, thread) for period in tags.all("period"))
    is_of_another_month = has_lost_month(change) and not is_same_month
    may_move_on = any_fits(tags.all("place"), _FROM_THEN) and not stays_in(change.where, thread)
    may_add = may_move_on or any_fits(tags, _ANOTHER_DAY)
    return points_nowhere or lacks_an_end or is_of_another_month or may_add


def _is_of_another_stay(change: Change, tags: Passage, *, is_marked: bool) -> bool:
    """A place that is not on the card replaces the card's, unless it is put as "Oslo too" is."""
    if change.delete or change.new_where or tags.has("possessive"):
        return True
    places = tags.all("place")
    is_news = tags.has("verb") or tags.head.has("and") or any_fits(places, *_ANOTHER_STAY)
    is_unmarked_news = is_news and not is_marked
    return is_unmarked_news or (not tags.has("what_about") and any_fits(places, *_ONE_MORE_PLACE))


def _dates_another_stay(thread: Thread) -> bool:
    """As "cancel the October trip" does, under a card for November."""
    named = (tag.phrase for tag in thread.tags.all("when") if fits(tag, "=the _ trip|=one"))
    return any(isinstance(when, When) and not touches_it(when, thread) for when in named)


def _names_another_site(thread: Thread) -> bool:
    """Read as a change, "Tom is joining the Rome office on 3 May" would keep the card's place."""
    sites = (tag.text for tag in thread.tags.all("mention") if tag.following.has("site"))
    return thread.tags.has("person") and not all(stays_in(site, thread) for site in sites)


def _new_period(thread: Thread, change: Change) -> str:
    """As in "that was 2026" and "July, not June"."""
    tags = thread.tags
    old = Passage(tag for tag in tags.all("period") if fits(tag, "period comma* not in* _"))
    new = [words for words in change.when if words not in old.texts("period")]
    is_of_another = any_fits(tags.all("period"), *_DATES_ANOTHER_TRIP)
    is_unclear = len(tags.all("not")) != len(old.tags) or len(new) != 1
    if is_of_another or is_unclear or tags.has("day again =too =as_well"):
        return ""
    if any(stays_of(tag.text, thread) or not lies_within(tag.phrase, thread) for tag in old):
        raise Unsure  # June may be who goes, or the month of only one end.
    return new[0]


def _handed_over(change: Change, thread: Thread, *, names_a_leg: bool) -> Change:
    """Someone who is not on the card takes the place of whoever is."""
    memory, (name, *others) = thread.memory, change.who
    is_namesake = " " not in name and (parse_date(name) or is_well_known(name))
    if others or (is_namesake and not thread.tags.has("old")):
        raise Unsure  # "It was April" may as well be the month, and "Austin" the city.
    last = memory.last_request
    has_dropped_out = isinstance(last, Change) and last.delete and bool(last.who)
    if has_dropped_out or any_fits(thread.tags, *_GOES_ALONG):
        raise Unsure
    is_elsewhere = bool(change.where) and not stays_in(change.where, thread)
    is_taken_back = thread.tags.has(_TAKES_BACK) and not thread.tags.has("away stretch")
    if not memory.is_possible and (is_elsewhere or not is_taken_back):
        raise Unsure  # "Now Ann", "what about Ann?" and "Ann is now in Oslo" turn to her.
    is_of_several = len({stay.person_id for stay in memory.stays}) > 1
    if is_of_several and not (names_a_leg or memory.is_possible):
        raise Unsure  # Nothing says whose place they take.
    return replace(change, who=(), new_who=name)
