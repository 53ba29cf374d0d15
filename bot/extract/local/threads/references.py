"""What a message leaves unsaid, because the question before it has said it."""

from dataclasses import replace

from bot.extract.local.changes.changes import read_changes
from bot.extract.local.message.reader import NOTHING
from bot.extract.local.questions.queries import IS_THERE
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change, Leg, Query, Reading, Trips

_OF_SOMEONE = "_+person|pronoun|=i|=my|team|who|someone|worker|plain|stretch|open|each_one+!=other"
_GOES_AGAIN = "pronoun go|=going _+=again", "pronoun =been _+question_mark & ..how_many _"
_WHO_GOES = "who be|=else* _ in|when* question_mark|edge"
_OF_MORE_THAN_A_RETURN = "person pronoun trip place whole =postpone =shift =reschedule"
_OF_THOSE_TRIPS = "=the|=other|=which|=what _+trips"
_IN_A_BARE_CHANGE = "amending oops revised day length that_one be to until article please mark =by"


def with_references(thread: Thread) -> Reading | None:
    return (
        _trip_asked_about(thread)
        or _going_there(thread)
        or _for_whom(thread)
        or _of_the_stay_shown(thread)
        or _in_the_same_place(thread)
        or _of_the_same_person(thread)
    )


def _of_the_stay_shown(thread: Thread) -> Reading | None:
    """ "Make it the 22nd" and "is that ok?", after "when is Tom back?"."""
    last, tags = thread.memory.last_request, thread.tags
    if not (isinstance(last, Query) and last.kind == "search" and len(last.who) == 1):
        return None
    if thread.doubts_it:
        return Reading((Change(only_trying=True, as_it_is=True),))
    is_a_change = last.asks_when and tags.says("amending|oops|revised day !cancel|question_mark")
    is_bare = thread.fresh == NOTHING and is_a_change and tags.has_only(_IN_A_BARE_CHANGE)
    said = read_changes(tags)[0] if is_bare else thread.request
    is_of_the_return = "end" in last.options and not tags.has(_OF_MORE_THAN_A_RETURN)
    if isinstance(said, Change) and is_of_the_return and not (said.start or said.end):
        day, start_by = said.moved_to or said.either, said.start_by * (not said.end_by)
        return Reading((replace(said, moved_to="", either="", end=day, start_by=start_by),))
    return Reading((said,)) if is_bare else None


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
    """ "She goes there on 3 May" and "can he stay until the 9th?", after a question on a place."""
    last, said, tags = thread.memory.last_request, thread.request, thread.tags
    if not (isinstance(last, Query) and len(last.where) == 1) or tags.has("place"):
        return None
    where, rest = last.where[0], thread.fresh.requests[1:]
    is_of_them = tags.says("pronoun !person") and not last.rule
    is_weighed = last.kind == "projection" or (last.kind == "status" and said.kind != "log")
    if isinstance(said, Change) and is_of_them and is_weighed and not said.names_trip:
        return replace(thread.fresh, requests=(replace(said, where=where), *rest))
    goes_again = tags.says("going_back|=again range") or is_weighed
    if not (isinstance(said, Trips) and (tags.has("=there") or (is_of_them and goes_again))):
        return None
    since = last.start * (last.kind == "projection")
    legs = tuple(replace(leg, where=where, start=leg.start or since) for leg in said.legs)
    return replace(thread.fresh, requests=(replace(said, legs=legs), *rest))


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
    was_placed = isinstance(memory.last_request, Query) and bool(memory.last_request.where)
    is_there = is_there or (was_placed and any_fits(tags.all("=going =went"), _WHO_GOES))
    is_of_them = not tags.has("person") and (
        query.kind == "projection" or any_fits(tags, *_GOES_AGAIN)
    )
    if not (is_there or is_of_them):
        return None
    last = memory.last_request
    if query.kind == "projection" and memory.is_possible and not (query.start or tags.has("back")):
        query = replace(query, start=str(memory.stays[-1].arrive))
    where = last.where if isinstance(last, Query) else ()
    where = tuple(leg.where for leg in last.legs[-1:]) if isinstance(last, Trips) else where
    if any(where):
        return Reading((replace(query, where=where),))
    is_lost = is_there and query.kind in {"last_visit", "search", "rule"}
    return Reading((replace(query, kind="unclear", options=("question",)),)) if is_lost else None


def _of_the_same_person(thread: Thread) -> Reading | None:
    """After a message about Tom, "how many days so far?" does not ask about the team."""
    query, tags = thread.request, thread.tags
    if not thread.memory.people or len(thread.fresh.requests) > 1 or any_fits(tags, _OF_SOMEONE):
        return None
    if not isinstance(query, Query) or query.who:
        return None
    counts_days = any_fits(tags.all("how_many"), "_ place|rule_name* days|=days_left")
    is_of_days = query.kind == "status" and (counts_days or tags.has("=days_left"))
    last = thread.memory.last_request
    goes_on = isinstance(last, Query) and bool(last.who)
    is_a_sequel = tags.says("and !verb") or tags.has("that_one")
    is_of_days = is_of_days or (query.kind == "status" and goes_on and is_a_sequel)
    is_of_trips = query.kind == "search" and goes_on and not tags.has("place when =we")
    if is_of_trips and isinstance(last, Query) and tags.says("=which trips !upcoming"):
        query = replace(query, where=last.where, start=last.start, end=last.end, tense=last.tense)
    is_of_trips = is_of_trips and (tags.opening.has("=any") or any_fits(tags, _OF_THOSE_TRIPS))
    return Reading((replace(query, who=("they",)),)) if is_of_days or is_of_trips else None
