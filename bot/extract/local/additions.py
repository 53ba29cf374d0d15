"""Messages that add a companion or a leg to the last trip in their thread."""

from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.card import (
    as_leg,
    overlaps,
    stay_by_position,
    stays_in,
    stays_of,
    travel_together,
)
from bot.extract.local.patterns import fits
from bot.extract.local.statements import layovers
from bot.extract.local.tags import Passage
from bot.extract.local.thread import Thread
from bot.extract.local.trips import assemble
from bot.extract.reading import Leg, Trips

_ONLY_FOR = "to|in|for|=only|=just article* _ trip|filler|ditto* edge|mark"
_SAYS_THEY_GO = (
    "_+people|place|function|mark|ditto|oops|log|travel|trip|same_place|same_dates|what_about",
    "_+be|do|have|future|what_if|=meeting|=one|=person|=card|=mention|=say|=forget",
)


def addition(thread: Thread) -> Trips | None:
    tags = thread.tags
    if stay_by_position(thread):
        return None
    is_sender_too = tags.says("=me ditto") and tags.has_only("=me ditto mark and please")
    named = tags.texts("person") or ("I",) * is_sender_too
    others = tuple(name for name in named if not stays_of(name, thread))
    legs = _with_them(others, thread) if others else _further_legs(thread)
    is_possible = thread.memory.is_possible or tags.has("what_if")
    return Trips("impact" if is_possible else "log", legs, layovers(tags, legs)) if legs else None


def _with_them(companions: tuple[str, ...], thread: Thread) -> tuple[Leg, ...]:
    tags, memory = thread.tags, thread.memory
    is_added = tags.has("ditto with") or fits(tags.first("person"), "!person and _")
    is_instead = memory.is_possible and not tags.has("ditto with")  # "And Ann?"
    if not is_added or is_instead or not _only_says_they_go(tags):
        return ()
    shared = [stay for name in tags.texts("person") for stay in stays_of(name, thread)]
    shared, where = shared or list(memory.stays), ""
    match tags.all("place"):
        case []:
            pass
        case [place] if stays_in(place.text, thread) and fits(place, _ONLY_FOR):
            shared = [stay for stay in shared if stay in stays_in(place.text, thread)]
        case [place] if fits(place, "but in|to* _ edge|mark"):  # "Same for Ann, but in Oslo"
            where = place.text
        case _:
            return ()
    legs = tuple(dict.fromkeys(as_leg(stay, companions) for stay in shared))
    if not travel_together(shared) or (where and len(legs) > 1):
        return ()
    return tuple(replace(leg, where=where or leg.where) for leg in legs)


def _only_says_they_go(tags: Passage) -> bool:
    """Unlike "Ann also approved", "Ann might go too" and "Ann has been there as well"."""
    is_going = all(fits(tag, *_SAYS_THEY_GO) for tag in tags)
    return is_going and not (tags.has("not old wished =been") or tags.says("doubting !what_if"))


def _further_legs(thread: Thread) -> tuple[Leg, ...]:
    tags, stays = thread.tags, thread.memory.stays
    if not tags.says("place|range !amend|revised") or not _is_further_leg(thread):
        return ()
    last_stays = {stay.person_id: stay for stay in stays}
    is_one_party = travel_together(list(last_stays.values())) or tags.has("each_one plural")
    people, there = tuple(last_stays) * is_one_party, as_leg(stays[-1]).where
    legs = [replace(leg, follows=leg.follows or not leg.start) for leg in assemble(tags).legs]
    if _moves_on(thread) and not tags.has("verb day_trip"):
        legs = [replace(leg, one_day=False, brief=True) for leg in legs]
    return tuple(replace(leg, who=leg.who or people, where=leg.where or there) for leg in legs)


def _moves_on(thread: Thread) -> bool:
    """ "Oslo on Friday", said of someone whose stay elsewhere has no end yet."""
    place = thread.tags.first("destination")
    is_arrival = fits(place, "_ on* day+!range") and not stays_in(place.text, thread)
    return is_arrival and thread.memory.stays[-1].depart is None and not thread.memory.is_possible


def _is_further_leg(thread: Thread) -> bool:
    tags, memory = thread.tags, thread.memory
    is_added = tags.tags[0].has("and with") and tags.has("when length") and not memory.is_possible
    when = tags.first("range").phrase
    is_restated = isinstance(when, When) and any(overlaps(when, s, thread) for s in memory.stays)
    is_placed = fits(tags.first("place"), "_ =first|=next") or _moves_on(thread)
    is_announced = is_added or tags.has("then again =second =side")
    is_announced = is_announced or (is_placed and not tags.has("oops old"))
    if not tags.has("place"):
        return is_announced and not is_restated
    if is_announced:
        return True
    if not isinstance(when, When) or memory.is_possible or tags.has("oops old person"):
        return False
    is_fragment = len(memory.stays) > 1 or not tags.has("verb")
    return is_fragment and not is_restated
