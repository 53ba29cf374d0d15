"""Messages that add a companion or a leg to the last trip in their thread."""

from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.message.statements import layovers
from bot.extract.local.threads.card import (
    as_leg,
    opens_with_a_numbered_day,
    restates,
    stay_by_position,
    stays_in,
    stays_of,
    travel_together,
)
from bot.extract.local.threads.thread import Thread
from bot.extract.local.trips.assembly import assemble
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Leg, Trips

_ONLY_FOR = "to|in|for|=only|=just|possessive article* _ trip|filler|ditto* edge|mark"
_OWN_DAYS = (
    "until|=from _+!range edge|mark & !..day _ & _ !..person",
    "..=too|=as_well|=same_for back on* _+!range edge|mark & !..day _ & !..past_form _",
    "=too comma* but _+range edge|mark & !..day _",
    "same_place =him|=her|=them|from* _+range edge|mark & !..day _",
)
_ME_TOO = "=me =i be go future ditto mark and please =there with =him =her =them"
_SAYS_ITS_TURN = "_ =first|=next|=after !article|when|people|place"
_IS_ADDED = "=add|=forgot _", "=a =second trip|=stop|=stop_in mark|in|to* _"
_IS_OTHER_NEWS = (
    "_+not|old|=wants|=want|=been|home|=left|=looping",
    "_+=who be|future* !go",
    "have =a _+trip",
    "for _+approval|=visibility|=awareness|=info|=information|=context|=review|=reference",
)
_SAYS_THEY_GO = (
    "_+people|place|function|mark|ditto|oops|log|travel|trip|same_place|same_dates|what_about",
    "_+be|do|have|future|what_if|=needs|=meeting|=one|=person|=card|=mention|=say|=said|=should_have|=copy|=forget",
    "_+nth",
    "..for/mark _+noun",
)


def addition(thread: Thread) -> Trips | None:
    tags = thread.tags
    is_sender_too = tags.says("=me|=i ditto|with") and tags.has_only(_ME_TOO)
    named = tags.texts("person") or ("I",) * is_sender_too
    others = tuple(name for name in named if not stays_of(name, thread))
    if others:
        legs = _with_them(others, thread)
    else:
        legs = () if _is_of_a_leg(thread) else _further_legs(thread)
    is_possible = thread.memory.is_possible or tags.has("what_if")
    return Trips("impact" if is_possible else "log", legs, layovers(tags, legs)) if legs else None


def _is_of_a_leg(thread: Thread) -> bool:
    """As "the second one is Oslo" and "Rome is 10-14 May" are, if the card has such a leg."""
    tags, leg = thread.tags, stay_by_position(thread)
    if leg is None:
        is_redated = any_fits(tags.all("range"), "place be _", "old _")
        return is_redated and all(stays_in(place, thread) for place in tags.texts("place"))
    when = tags.first("range").phrase
    is_elsewhere = tags.has("place") and isinstance(when, When) and not restates(when, leg, thread)
    if is_elsewhere or tags.has("ditto again"):
        raise Unsure  # It may be a further leg, or this one's replacement.
    return True


def _with_them(companions: tuple[str, ...], thread: Thread) -> tuple[Leg, ...]:
    tags, memory = thread.tags, thread.memory
    is_added = tags.says("ditto|with !amend") or tags.says("same_place range !amend|oops|=who")
    is_added = is_added or fits(tags.first("person"), "!person and _")
    is_instead = memory.is_possible and not tags.has("ditto with")  # "And Ann?"
    own_day = next((day for day in tags.all("day") if fits(day, *_OWN_DAYS)), EDGE)
    way_home = own_day.leftwards().first("back")
    rest = Passage(tag for tag in tags if tag is not own_day and tag is not way_home)
    if not is_added or is_instead or not _only_says_they_go(rest):
        return ()
    shared = [stay for name in tags.texts("person") for stay in stays_of(name, thread)]
    shared, where = shared or list(memory.stays), ""
    if tags.has("nth"):
        leg = stay_by_position(thread)
        shared = [stay for stay in shared if leg and as_leg(stay) == as_leg(leg)]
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
    if not travel_together(shared) or ((where or own_day) and len(legs) > 1):
        return ()
    return tuple(_with_own_day(replace(leg, where=where or leg.where), own_day) for leg in legs)


def _with_own_day(leg: Leg, day: Tag) -> Leg:
    """As in "Ann too, but only until the 5th"."""
    if not day:
        return leg
    if day.has("range"):
        return replace(leg, start=day.text, end="")
    if fits(day, "until|back on* _"):
        return replace(leg, end=day.text)
    if not leg.end:
        raise Unsure
    return replace(leg, start=day.text)


def _only_says_they_go(tags: Passage) -> bool:
    """Unlike "Ann also approved", "Ann might go too" and "Ann has been there as well"."""
    is_going = all(fits(tag, *_SAYS_THEY_GO) for tag in tags)
    is_other_news = any_fits(tags, *_IS_OTHER_NEWS) or tags.says("doubting !what_if")
    return is_going and not is_other_news


def _further_legs(thread: Thread) -> tuple[Leg, ...]:
    tags, stays = thread.tags, thread.memory.stays
    is_revised = tags.has("amend") or (tags.says("revised !then") and not _is_one_more(tags))
    if is_revised or not (tags.has("place range") and _is_further_leg(thread)):
        return ()
    last_stays = {stay.person_id: stay for stay in stays}
    is_one_party = travel_together(list(last_stays.values())) or tags.has("each_one plural")
    people, there = tuple(last_stays) * is_one_party, as_leg(stays[-1]).where
    legs = [replace(leg, follows=leg.follows or not leg.start) for leg in assemble(tags).legs]
    if thread.only_arranges and not tags.has("person booked"):
        legs = [replace(leg, who=()) for leg in legs]
    if _moves_on(thread) and not tags.has("verb day_trip and"):
        legs = [replace(leg, one_day=False, brief=True) for leg in legs]
    return tuple(replace(leg, who=leg.who or people, where=leg.where or there) for leg in legs)


def _is_one_more(tags: Passage) -> bool:
    """As in "actually add Oslo", which replaces nothing for all its "actually"."""
    is_said_so = any_fits(tags.all("place"), _SAYS_ITS_TURN, *_IS_ADDED)
    return is_said_so and not (tags.has("old =instead") or any_fits(tags, "=actually _+=no"))


def _moves_on(thread: Thread) -> bool:
    """As in "Oslo on Friday", of a place that is not on the card."""
    tags, memory = thread.tags, thread.memory
    place = tags.first("destination")
    is_arrival = fits(place, "_ on* day+!range") and not stays_in(place.text, thread)
    # A whole sentence can stand alone, unless it ends a stay that has no end yet.
    stands_alone = tags.has("pronoun") or (
        tags.has("person") and not opens_with_a_numbered_day(tags)
    )
    goes_with_card = memory.stays[-1].depart is None or not stands_alone
    return is_arrival and goes_with_card and not memory.is_possible


def _is_further_leg(thread: Thread) -> bool:
    tags, memory = thread.tags, thread.memory
    first = next((tag for tag in tags if not tag.has("please comma")), tags.head)
    is_added = first.has("and with") and tags.has("when length") and not memory.is_possible
    when = tags.first("range").phrase
    is_restated = isinstance(when, When) and any(restates(when, s, thread) for s in memory.stays)
    is_placed = fits(tags.first("place"), _SAYS_ITS_TURN) or _moves_on(thread)
    is_announced = is_added or tags.has("then again =second =side") or _is_one_more(tags)
    is_announced = is_announced or (is_placed and not tags.has("oops old"))
    if not tags.has("place"):
        is_again = any_fits(tags.all("range"), "_ ditto", "back =there|=out* _")
        return (is_announced or is_again) and not is_restated
    if is_announced:
        return True
    if not isinstance(when, When) or memory.is_possible or tags.has("oops old person"):
        return False
    is_fragment = len(memory.stays) > 1 or not tags.has("verb")
    return is_fragment and not is_restated
