"""Read a message in the light of the one before: an answer, a correction, or "and Tom?"."""

from dataclasses import dataclass, replace
from datetime import date

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.message.reader import NOTHING, unclear
from bot.extract.local.threads.answer_details import JOINS
from bot.extract.local.threads.answers import answer
from bot.extract.local.threads.clashes import (
    as_it_was_read,
    missing_end,
    replace_or_add,
    stay_or_home,
)
from bot.extract.local.threads.corrections import on_stays
from bot.extract.local.threads.framing import within_the_thread
from bot.extract.local.threads.listed import change_to_listed
from bot.extract.local.threads.references import with_references
from bot.extract.local.threads.repeats import repeated
from bot.extract.local.threads.returns import further_trip
from bot.extract.local.threads.second_thoughts import on_change
from bot.extract.local.threads.sequels import sequel
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Unsure
from bot.extract.reading import Change, Profile, Query, Reading, Request, Trips
from bot.extract.resolve.doubt import Doubt


@dataclass(frozen=True)
class FollowUp:
    reading: Reading
    continues: bool = False
    """It changes or adds to the remembered stays."""
    corrects_card: bool = False
    day_first: bool | None = None
    said_on: date | None = None
    """The day that its dates count from, if they were typed on an earlier one."""
    is_answer: bool = False


def follow_up(thread: Thread) -> FollowUp | None:
    """None if the message stands on its own."""
    memory, is_pending = thread.memory, thread.context.card_pending
    if _cancels_a_stay(thread):
        return FollowUp(Reading((Change(delete=True),)))
    try:
        if answered := _answer(thread):
            return replace(answered, is_answer=True)
        is_correction = is_pending and thread.tags.has("oops")
        if not is_correction and (query := sequel(thread) or repeated(thread)):
            return FollowUp(Reading((query,)))
        if trips := further_trip(thread):
            is_on_card = is_pending and bool(memory.stays)
            return FollowUp(Reading((trips,)), continues=is_on_card, corrects_card=is_on_card)
        if reading := missing_end(thread) or stay_or_home(thread) or change_to_listed(thread):
            return FollowUp(reading)
        if reading := replace_or_add(thread) or as_it_was_read(thread) or on_stays(thread):
            return FollowUp(reading, continues=True, corrects_card=not memory.is_possible)
        if reading := on_change(thread):
            return FollowUp(reading, corrects_card=is_pending)
        if reading := with_references(thread) or within_the_thread(thread):
            return FollowUp(reading)
    except Unsure:
        if _is_of_a_trial(thread):
            return FollowUp(Reading((unclear(thread.tags),)))
    return FollowUp(Reading((unclear(thread.tags),))) if _joins_an_unsettled_trip(thread) else None


def _is_of_a_trial(thread: Thread) -> bool:
    """Read on its own, "log it as personal" would be said of some other trip."""
    last = thread.memory.last_request
    is_tried = thread.memory.is_possible or (isinstance(last, Change) and last.only_trying)
    return is_tried and (thread.fresh == NOTHING or thread.goes_ahead)


def _cancels_a_stay(thread: Thread) -> bool:
    """ "Cancel that" is said of a stay on file only if there is no request to take back."""
    memory, last = thread.memory, thread.memory.last_request
    is_unfinished = isinstance(last, Change) and not last.has_news
    is_open = thread.context.card_pending or memory.doubt or is_unfinished
    return thread.request == Query("drop") and thread.tags.has("cancel") and not is_open


def _joins_an_unsettled_trip(thread: Thread) -> bool:
    """The ledger does not yet have what the thread has just said of that colleague."""
    memory = thread.memory
    is_open = thread.context.card_pending or memory.doubt or memory.is_possible
    return bool(is_open) and not thread.joined.isdisjoint(memory.people)


def _answer(thread: Thread) -> FollowUp | None:
    memory, tags, request = thread.memory, thread.tags, thread.request
    doubt, asked = memory.doubt, memory.reading
    if doubt is None or asked is None:
        return None
    if isinstance(request, Profile) and request.new and doubt.slot == "who":
        return FollowUp(replace(asked, requests=(request, *asked.requests)))
    if thread.is_whole_trip or (thread.is_question and tags.has("wh status show")):
        return None
    is_joined = all(fits(name, *JOINS) for name in tags.all("person"))
    is_bare_name = len(tags.texts("person")) == 1 and not tags.has("verb when possessive")
    if doubt.slot != "who" and not (is_joined or is_bare_name or thread.names_only_those_in(asked)):
        return None
    again = FollowUp(asked, memory.continues_card, said_on=memory.said_on)
    try:
        given = answer(thread.text, tags, doubt, asked, thread.context.roster)
    except Unsure:
        given = None
    if given is None and (moved := _elsewhere(asked, request) or _told_again(asked, thread)):
        return replace(again, reading=moved)
    if given is None:
        return again if _is_an_attempt(thread, doubt) else None
    return replace(
        again,
        reading=given.reading,
        corrects_card=memory.continues_card
        and not memory.is_possible
        and thread.context.card_pending,
        day_first=given.day_first,
        said_on=None if tags.has("when") else memory.said_on,
    )


def _is_an_attempt(thread: Thread, doubt: Doubt) -> bool:
    """At an answer, so that the question is worth putting again."""
    tags = thread.tags
    is_reply = tags.says("plain !please") or tags.has("person place when")
    is_reply = is_reply or (bool(doubt.options) and tags.has("agree =no each_one"))
    is_unread = thread.fresh == NOTHING or tags.says("=trip not !person|place|when")
    return thread.says_nothing_new or (is_reply and is_unread)


def _elsewhere(asked: Reading, said: Request) -> Reading | None:
    """ "Geneva, not Rome" corrects the trip that is being asked about, and nobody else's."""
    match asked.requests, said:
        case [Trips(legs=[leg]) as trips], Change(who=(), new_where=place):
            legs = (replace(leg, where=place or leg.where),)
            return replace(asked, requests=(replace(trips, legs=legs),))
        case _:
            return None


def _told_again(asked: Reading, thread: Thread) -> Reading | None:
    """ "Rome 3-5 May, Oslo 5-7 May", for "which dates go with which?", is of the same people."""
    match asked.requests, thread.fresh.requests:
        case [Trips(legs=[leg]) as trips], [Trips(legs=[_, _, *_] as legs)]:
            first, told = parse_date(legs[0].start), parse_date(leg.start)
            has_month = isinstance(first, When) and first.names_month
            loses_year = isinstance(told, When) and any(point.has_year for point in told.points)
            is_whole = has_month and not loses_year and all(o.where and not o.who for o in legs)
            theirs = (replace(one, who=leg.who, tense=one.tense or leg.tense) for one in legs)
            return Reading((replace(trips, legs=tuple(theirs)),)) if is_whole else None
        case _:
            return None
