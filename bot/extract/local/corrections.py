"""Messages that correct or add to the last trip or change in their thread."""

from contextlib import suppress
from dataclasses import fields, replace
from functools import partial

from bot.extract.dates.calendar import Calendar, UnclearDate
from bot.extract.dates.phrase import When
from bot.extract.edits import dates_near
from bot.extract.local.change_dates import changed
from bot.extract.local.changes import read_changes
from bot.extract.local.sentences import is_asking
from bot.extract.local.statements import layovers
from bot.extract.local.tags import Passage, Unsure
from bot.extract.local.thread import Thread
from bot.extract.local.trips import assemble
from bot.extract.reading import Change, Leg, Profile, Query, Reading, Request, Trips
from domain.places.codes import is_within
from domain.places.resolver import Place, resolve
from domain.travel.stay import Stay

_DATE_NEWS = ("start", "end", "either", "moved_to", "length", "start_by", "end_by", "either_by")


def on_stays(thread: Thread) -> Reading | None:
    """A correction or an addition to the trip that was just reported or tried out."""
    memory, tags, request = thread.memory, thread.tags, thread.request
    is_live = bool(memory.stays) and (thread.context.card_pending or memory.is_possible)
    if not is_live or isinstance(request, Profile) or thread.is_chatter or tags.opening.has("who"):
        return None
    is_doubted = tags.has("check") or (is_asking(tags) and tags.says("that_one all_right|limit"))
    if is_doubted and not tags.has("person place when length"):
        return Reading((Trips("impact", ()),))  # "Is that safe?"
    if memory.is_possible and tags.says(
        "log|booked|=go_ahead|=do_it|=confirmed|=approved !place|when|what_if|not"
    ):
        return Reading((Trips("log", ()),))
    is_what_if = request.kind == "impact" or (isinstance(request, Change) and request.only_trying)
    if memory.is_possible:
        goes_on = (
            is_what_if or is_asking(tags) or tags.has("oops what_if") or not tags.has("verb person")
        )
    elif is_what_if:
        change = None if tags.has("person place") else _correction(thread)
        return Reading((replace(change, only_trying=True),)) if change else None
    else:
        goes_on = not (is_asking(tags) and tags.opening.has("be do have"))
    if not goes_on or (thread.is_question and not tags.has("what_about")):
        return None
    found = _addition(thread) or _correction(thread)
    asked = (other for other in thread.fresh.requests[1:] if isinstance(other, Query))
    return Reading((found, *asked)) if found else None


def _addition(thread: Thread) -> Trips | None:
    tags, stays = thread.tags, thread.memory.stays
    trips = Trips("impact" if thread.memory.is_possible else "log", ())
    if others := tuple(name for name in tags.texts("person") if not _is_on_card(name, thread)):
        legs = tuple(_leg(stay, others) for stay in stays if stay.person_id == stays[0].person_id)
        return replace(trips, legs=legs) if tags.says("ditto|with !place|when|not|old") else None
    if not tags.says("place !amend|revised") or not _is_further_leg(thread):
        return None
    people = tuple(dict.fromkeys(stay.person_id for stay in stays))
    legs = tuple(
        replace(leg, who=leg.who or people, follows=leg.follows or not leg.start)
        for leg in assemble(tags).legs
    )
    return replace(trips, legs=legs, layovers=layovers(tags, legs)) if legs else None


def _is_further_leg(thread: Thread) -> bool:
    tags, memory = thread.tags, thread.memory
    if tags.has("then again") or (tags.tags[0].has("and") and tags.has("when length")):
        return True
    when = tags.first("range").phrase
    if not isinstance(when, When) or memory.is_possible or tags.has("oops old person"):
        return False
    is_fragment = len(memory.stays) > 1 or not tags.has("verb")
    return is_fragment and not any(_overlaps(when, stay, thread) for stay in memory.stays)


def _overlaps(when: When, stay: Stay, thread: Thread) -> bool:
    """By more than a travel day."""
    with suppress(UnclearDate):
        dates = Calendar(thread.context.today).in_fitting_order(partial(dates_near, when, stay))
        return dates.start < stay.end and stay.arrive < dates.end
    return False


def _leg(stay: Stay, who: tuple[str, ...]) -> Leg:
    where, end = Place(stay.place, stay.label).full_name, str(stay.depart or "")
    return Leg(who, where, str(stay.arrive), end, personal=stay.personal)


def _is_on_card(name: str, thread: Thread) -> bool:
    return any(stay.person_id in thread.ids_of(name) for stay in thread.memory.stays)


def _is_place_on_card(words: str, thread: Thread) -> bool:
    place = resolve(words)
    return isinstance(place, Place) and any(
        is_within(stay.place, place.code) or is_within(place.code, stay.place)
        for stay in thread.memory.stays
    )


def _correction(thread: Thread) -> Change | None:
    tags, memory = thread.tags, thread.memory
    is_marked = tags.has("oops old revised what_about") or memory.is_possible
    if (thread.is_whole_trip and not is_marked) or not tags.has(
        "when length vague place person personal business reopen cancel"
    ):
        return None
    is_own_trip = any(stay.person_id == thread.context.sender_id for stay in memory.stays)
    if not (is_marked or is_own_trip or tags.has("amend person pronoun")) and tags.has("=i"):
        return None  # "I'm out tomorrow"
    change, *others = read_changes(tags)
    if others:
        return None
    if tags.has("person") and change.who and not _is_on_card(change.who[0], thread):
        if (
            not is_marked
            or tags.has("possessive not")
            or (tags.has("when") and not memory.is_possible)
        ):
            return None
        change = replace(change, who=(), new_who=change.who[0])
    is_elsewhere = bool(change.where) and not _is_place_on_card(change.where, thread)
    if is_elsewhere and (
        change.delete or tags.has("possessive") or (tags.has("verb") and not is_marked)
    ):
        return None
    if is_elsewhere or (change.where and not change.has_news):
        change = replace(change, where="", new_where=change.where)
    if change.either and tags.says("oops !leave") and not any(s.depart for s in memory.stays):
        change = replace(change, either="", start=change.either)
    if len(change.when) == 1 and not change.has_news and not tags.has("not day"):  # "That was 2026"
        change = replace(change, when=(), either=change.when[0])
    return change if change.has_news else None


def on_change(thread: Thread) -> Reading | None:
    """More about a change to the ledger: which stay, what is new, or a correction."""
    memory, tags, is_pending = thread.memory, thread.tags, thread.context.card_pending
    proposal = memory.proposal
    if proposal is None or thread.is_question or thread.is_chatter or thread.is_whole_trip:
        return None
    *earlier, last = proposal.requests
    is_open = is_pending or (memory.card is None and memory.reading == proposal)
    if not (is_open and isinstance(last, Change) and thread.is_about(proposal)):
        return None
    if not tags.has("when length place trip each_one latest upcoming open"):
        return None
    said = read_changes(tags)[0]
    if said.delete or (is_pending and tags.says("place|verb !oops|old|revised")):
        return None
    return replace(proposal, requests=(*earlier, _merged(last, said, tags, is_pending)))


def _merged(last: Change, said: Change, tags: Passage, is_pending: bool) -> Request:
    day = said.start or said.either
    if day and last.has_news and not is_pending and not tags.has("oops"):
        if last.where and last.end and not replace(last, end="").has_news:
            # No stay was there to end, and this answers when it began.
            return Trips("log", (Leg(last.who, last.where, day, last.end, tense=last.tense),))
        if not tags.has("verb"):
            said = replace(said, when=(day,), start="", either="")
    if said.length and not (last.has_news or tags.has("to for be")):
        if not last.way:
            raise Unsure
        said = replace(said, length="", end_by=f"{said.length} {last.way}")
    if said.either and last.way:
        said = replace(said, either="", end=said.either)
    slots = [slot for slot in ("start", "end", "moved_to") if getattr(last, slot)]
    if said.either and len(slots) == 1:
        said = changed(said, either="", when=(), **{slots[0]: said.either})
    values = ((field.name, getattr(said, field.name)) for field in fields(said))
    given = {name: value for name, value in values if value != getattr(Change(), name)}
    if given.keys() & set(_DATE_NEWS):
        stale = _DATE_NEWS if tags.has("range length") else _DATE_NEWS[2:]
        last = changed(last, **dict.fromkeys(stale, ""))
    return changed(last, **given | {"who": last.who})
