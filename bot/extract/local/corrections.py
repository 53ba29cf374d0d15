"""Messages that correct or add to the last trip in their thread."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.extract.dates.calendar import Calendar, UnclearDate
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.edits import dates_near
from bot.extract.local.changes import read_changes
from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.sentences import is_asking
from bot.extract.local.statements import layovers
from bot.extract.local.tags import Unsure
from bot.extract.local.thread import Thread
from bot.extract.local.trips import assemble
from bot.extract.reading import Change, Leg, Profile, Query, Reading, Trips
from domain.places.codes import are_nested
from domain.places.resolver import Place, resolve
from domain.travel.stay import Stay

_ONLY_WHO = "person and filler mark please oops not be that_one =going =went"
# "Sorry, that was Florence"
_PLACE_OR_PERSON = "oops|be comma* _+!?located mark|edge & !..place _ & _ !..place"


def on_stays(thread: Thread) -> Reading | None:
    """A correction or an addition to the trip that was just reported or tried out."""
    memory, tags, request = thread.memory, thread.tags, thread.request
    if not _is_live(thread) or isinstance(request, Profile) or thread.is_chatter:
        return None
    if tags.opening.has("who"):
        return None
    if thread.doubts_it:
        return Reading((Trips("impact", ()),))
    if memory.is_possible and thread.goes_ahead and not thread.is_whole_trip:
        change = _correction(thread)
        return Reading((*filter(None, [change]), Trips("log", ())))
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
    if any_fits(tags.all("namesake"), _PLACE_OR_PERSON):
        raise Unsure
    is_day_trip = tags.says("day_trip !person|place|when|not")
    found = (
        Change(length="1 day")
        if is_day_trip
        else _all_but(thread) or _addition(thread) or _correction(thread)
    )
    asked = (other for other in thread.fresh.requests[1:] if isinstance(other, Query))
    return Reading((found, *asked)) if found else None


def _is_live(thread: Thread) -> bool:
    """Whether there is a trip to correct. After a clash, plain words are about the stay on file."""
    memory = thread.memory
    is_taken_back = memory.clash is not None and thread.tags.says("oops !home|leave|cancel")
    return bool(memory.stays) and (
        thread.context.card_pending or memory.is_possible or is_taken_back
    )


def _addition(thread: Thread) -> Trips | None:
    tags, stays = thread.tags, thread.memory.stays
    trips = Trips("impact" if thread.memory.is_possible or tags.has("what_if") else "log", ())
    is_sender_too = tags.says("=me ditto") and tags.has_only("=me ditto mark and please")
    named = tags.texts("person") or ("I",) * is_sender_too
    if others := tuple(name for name in named if not _is_on_card(name, thread)):
        legs = tuple(_leg(stay, others) for stay in stays if stay.person_id == stays[0].person_id)
        is_added = tags.has("ditto with") or fits(tags.first("person"), "!person and _")
        is_instead = thread.memory.is_possible and not tags.has("ditto with")  # "And Ann?"
        if not is_added or is_instead or tags.has("when not old"):
            return None
        if tags.has("place"):  # "Same for Ann, but in Oslo"
            is_elsewhere = len(legs) == 1 and any_fits(tags.all("place"), "but in|to* _ edge|mark")
            where = tags.first("place").text
            return replace(trips, legs=(replace(legs[0], where=where),)) if is_elsewhere else None
        return replace(trips, legs=legs)
    if not tags.says("place|range !amend|revised") or not _is_further_leg(thread):
        return None
    people = tuple(dict.fromkeys(stay.person_id for stay in stays))
    there = _leg(stays[-1], ()).where
    legs = tuple(
        replace(leg, who=leg.who or people, where=leg.where or there) for leg in assemble(tags).legs
    )
    legs = tuple(replace(leg, follows=leg.follows or not leg.start) for leg in legs)
    return replace(trips, legs=legs, layovers=layovers(tags, legs)) if legs else None


def _is_further_leg(thread: Thread) -> bool:
    tags, memory = thread.tags, thread.memory
    is_added = tags.tags[0].has("and with") and tags.has("when length") and not memory.is_possible
    when = tags.first("range").phrase
    is_restated = isinstance(when, When) and any(_overlaps(when, s, thread) for s in memory.stays)
    comes_first = fits(tags.first("place"), "_ =first") and not tags.has("oops old")
    is_announced = is_added or comes_first or tags.has("then again =second =side")
    if not tags.has("place"):
        return is_announced and not is_restated
    if is_announced:
        return True
    if not isinstance(when, When) or memory.is_possible or tags.has("oops old person"):
        return False
    is_fragment = len(memory.stays) > 1 or not tags.has("verb")
    return is_fragment and not is_restated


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
        are_nested(stay.place, place.code) for stay in thread.memory.stays
    )


def _all_but(thread: Thread) -> Change | None:
    """After "just Tom" or "not Ann", some people come off the card."""
    tags, on_card = thread.tags, {stay.person_id for stay in thread.memory.stays}
    named = {id_ for name in tags.texts("person") for id_ in thread.ids_of(name)}
    if not (named < on_card and tags.has_only(_ONLY_WHO)):
        return None
    if fits(tags.first("person"), "=just|=only _") and not tags.has("not"):
        return Change(tuple(sorted(on_card - named)), delete=True)
    is_struck = fits(tags.first("person"), "not _ mark|edge") and len(named) == 1
    return Change(tuple(named), delete=True) if is_struck else None


def _is_of_something_else(thread: Thread) -> bool:
    """As "I'm out tomorrow" and "last time he went in March" are."""
    tags, sender_id = thread.tags, thread.context.sender_id
    is_own_trip = any(stay.person_id == sender_id for stay in thread.memory.stays)
    is_of_sender = not is_own_trip and tags.says("=i !amend|person|pronoun")
    return thread.is_whole_trip or is_of_sender or tags.has("=last_time =usually =normally")


def _correction(thread: Thread) -> Change | None:
    tags, memory = thread.tags, thread.memory
    is_marked = tags.has("oops old revised what_about") or memory.is_possible
    has_news = tags.has("when length vague place person personal business reopen cancel")
    if not has_news or (not is_marked and _is_of_something_else(thread)):
        return None
    if tags.has("day_off") and tags.says("day !range|amend|old"):
        return Change(off=tags.texts("day"))
    change, *others = read_changes(tags)
    if others or any_fits(tags.all("person"), "_ modal|be* say|plain+!adverb"):
        return None
    if tags.has("person") and change.who and not _is_on_card(change.who[0], thread):
        if (
            not is_marked
            or tags.has("possessive not ditto")
            or (tags.has("when") and not memory.is_possible)
        ):
            return None
        is_one_word = " " not in change.who[0]
        if len(change.who) > 1 or (
            parse_date(change.who[0]) and is_one_word and not tags.has("old")
        ):
            raise Unsure  # "It was April" may as well be the month.
        change = replace(change, who=(), new_who=change.who[0])
    is_elsewhere = bool(change.where) and not _is_place_on_card(change.where, thread)
    if is_elsewhere and (
        change.delete
        or tags.has("possessive")
        or (not is_marked and (tags.has("verb") or any_fits(tags.all("place"), "=the _ trip")))
    ):
        return None
    if is_elsewhere or (change.where and not change.has_news):
        change = replace(change, where="", new_where=change.where)
    if change.either and tags.says("oops !leave") and not any(s.depart for s in memory.stays):
        change = replace(change, either="", start=change.either)
    if len(change.when) == 1 and not change.has_news and not tags.has("not day"):  # "That was 2026"
        change = replace(change, when=(), either=change.when[0], every=not tags.has("=one"))
    return change if change.has_news else None
