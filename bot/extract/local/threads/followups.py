"""Read a message in the light of the one before: an answer, a correction, or "and Tom?"."""

from dataclasses import dataclass, replace
from datetime import date

from bot.extract.local.message.reader import NOTHING, unclear
from bot.extract.local.questions.queries import IS_THERE
from bot.extract.local.threads.answer_details import JOINS
from bot.extract.local.threads.answers import answer
from bot.extract.local.threads.clashes import as_it_was_read, missing_end, replace_or_add
from bot.extract.local.threads.corrections import on_stays
from bot.extract.local.threads.listed import change_to_listed
from bot.extract.local.threads.repeats import repeated
from bot.extract.local.threads.returns import further_trip
from bot.extract.local.threads.second_thoughts import on_change
from bot.extract.local.threads.sequels import sequel
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Profile, Query, Reading, Request, Trips
from bot.extract.resolve.doubt import Doubt

_OF_SOMEONE = "people team who someone worker plain stretch open each_one"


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
    if (
        thread.request == Query("drop")
        and thread.tags.has("cancel")
        and not (is_pending or memory.doubt)
    ):
        return FollowUp(Reading((_deletion_after(memory.last_request),)))
    try:
        if answered := _answer(thread):
            return replace(answered, is_answer=True)
        is_correction = is_pending and thread.tags.has("oops")
        if not is_correction and (query := sequel(thread) or repeated(thread)):
            return FollowUp(Reading((query,)))
        if trips := further_trip(thread):
            is_on_card = is_pending and bool(memory.stays)
            return FollowUp(Reading((trips,)), continues=is_on_card, corrects_card=is_on_card)
        if reading := missing_end(thread) or change_to_listed(thread):
            return FollowUp(reading)
        if reading := replace_or_add(thread) or as_it_was_read(thread) or on_stays(thread):
            return FollowUp(reading, continues=True, corrects_card=not memory.is_possible)
        if reading := on_change(thread):
            return FollowUp(reading, corrects_card=is_pending)
        if (
            reading := _trip_asked_about(thread)
            or _going_there(thread)
            or _for_whom(thread)
            or _in_the_same_place(thread)
            or _of_the_same_person(thread)
        ):
            return FollowUp(reading)
    except Unsure:
        pass
    return FollowUp(Reading((unclear(thread.tags),))) if _joins_an_unsettled_trip(thread) else None


def _deletion_after(last: Request | None) -> Change:
    """ "Cancel that", of a stay on file. It may answer "What should change?"."""
    described = last if isinstance(last, Change) and not last.has_news else Change()
    return replace(described, delete=True, way=None)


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
    if given is None and (moved := _elsewhere(asked, request)):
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
    return is_reply and (thread.fresh == NOTHING or tags.says("=trip not !person|place|when"))


def _elsewhere(asked: Reading, said: Request) -> Reading | None:
    """ "Geneva, not Rome" corrects the trip that is being asked about, and nobody else's."""
    match asked.requests, said:
        case [Trips(legs=[leg]) as trips], Change(who=(), new_where=place):
            legs = (replace(leg, where=place or leg.where),)
            return replace(asked, requests=(replace(trips, legs=legs),))
        case _:
            return None


def _trip_asked_about(thread: Thread) -> Reading | None:
    """ "Log Tom" after "who can go?", and "what about 3-7 May?" after "when can he go?"."""
    tags, last = thread.tags, thread.memory.last_request
    if not isinstance(last, Query) or len(last.where) != 1 or tags.has("place plain not doubting"):
        return None
    if last.kind == "who_can_go" and _only_says_who_goes(tags):
        leg = Leg(tags.texts("person"), last.where[0], last.start, last.end, length=last.length)
        return Reading((Trips("log", (replace(leg, tense="future"),)),))
    if last.kind == "projection" and tags.says("what_about range !person|length"):
        leg = Leg(last.who, last.where[0], tags.first("range").text, tense="future")
        return Reading((Trips("impact", (leg,)),))
    return None


def _only_says_who_goes(tags: Passage) -> bool:
    is_bare = tags.has_only("log booked person and for that_one please mark")
    is_order = fits(tags.opening, "_+log|booked+base_form person")
    return is_bare and is_order and not tags.has("question_mark")


def _going_there(thread: Thread) -> Reading | None:
    """ "She goes there on 3 May", after a question about one place."""
    last, trips = thread.memory.last_request, thread.request
    if not (isinstance(last, Query) and len(last.where) == 1 and isinstance(trips, Trips)):
        return None
    if not thread.tags.says("=there !place"):
        return None
    legs = tuple(replace(leg, where=last.where[0]) for leg in trips.legs)
    return replace(thread.fresh, requests=(replace(trips, legs=legs), *thread.fresh.requests[1:]))


def _for_whom(thread: Thread) -> Reading | None:
    """Whoever books a trip may or may not be the one who goes, so that is asked."""
    trips = thread.request
    if not (isinstance(trips, Trips) and thread.only_arranges) or thread.tags.has("person pronoun"):
        return None
    legs = tuple(replace(leg, who=()) for leg in trips.legs)
    return Reading((replace(trips, legs=legs), *thread.fresh.requests[1:]))


def _in_the_same_place(thread: Thread) -> Reading | None:
    """ "When can he go back?" and "who is there in June?" are about the place last spoken of."""
    memory, tags, query = thread.memory, thread.tags, thread.request
    if not isinstance(query, Query) or query.where or query.rule or len(thread.fresh.requests) > 1:
        return None
    is_there = any_fits(tags.all("=there"), IS_THERE)
    if not (is_there or (query.kind == "projection" and not tags.has("person"))):
        return None
    last = memory.last_request
    where = last.where if isinstance(last, Query) else ()
    where = tuple(leg.where for leg in last.legs[-1:]) if isinstance(last, Trips) else where
    if any(where):
        return Reading((replace(query, where=where),))
    is_lost = is_there and query.kind == "last_visit"
    return Reading((replace(query, kind="unclear", options=("question",)),)) if is_lost else None


def _of_the_same_person(thread: Thread) -> Reading | None:
    """After a message about Tom, "how many days so far?" does not ask about the team."""
    query, tags = thread.request, thread.tags
    if not thread.memory.people or len(thread.fresh.requests) > 1 or tags.has(_OF_SOMEONE):
        return None
    if not isinstance(query, Query) or query.who:
        return None
    counts_days = any_fits(tags.all("how_many"), "_ place|rule_name* days|=days_left")
    is_of_days = query.kind == "status" and (counts_days or tags.has("=days_left"))
    last = thread.memory.last_request
    goes_on = isinstance(last, Query) and bool(last.who)
    is_of_days = is_of_days or (query.kind == "status" and goes_on and tags.says("and !verb"))
    is_of_trips = query.kind == "search" and goes_on and tags.opening.has("=any")
    is_of_trips = is_of_trips and not tags.has("place when")
    return Reading((replace(query, who=("they",)),)) if is_of_days or is_of_trips else None
