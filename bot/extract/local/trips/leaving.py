"""Leaving starts a trip if it is from home, and ends one if it is from the place."""

from functools import partial

from bot.extract.local.syntax.roles import (
    Moment,
    is_back_at_work,
    is_homeward,
    leads_home,
    tense_at,
    verb_of,
)
from bot.extract.local.syntax.verbs import first_tense
from bot.extract.local.trips.slot_dates import later_day
from bot.extract.local.trips.slots import Slots
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import EDGE, Passage, Tag
from domain.places.codes import are_nested
from domain.places.resolver import Place, resolve

_LEAVES_WORK = "_+leave article|owner* site|=client+!=airport"
_SETS_OFF_AGAIN = (
    "..destination !en_route back filler* from _",
    "destination on* day comma|and|then leave* from* _ on* day",
    "destination on* day but|and|comma pronoun|helper* leave _ on* day",
    "destination on* day comma|and|then|from* _ to|dash|arrow destination",
)


def settle_leaving(slots: Slots) -> None:
    """With nowhere to go to, "left Paris on the 9th" is an end, and Paris is the stay."""
    if slots.start and slots.end and all(map(partial(_is_on_the_way_home, slots), slots.stops)):
        slots.stops, slots.returning = [], False
        if not slots.origins and fits(verb_of(slots.start), _LEAVES_WORK):
            slots.start, slots.end = EDGE, later_day(slots.end, slots.start)
    origin, stops = slots.origins[:1], slots.stops
    leaves_it = origin and (not stops or is_same_place(origin[0].text, stops[0].text))
    if slots.set_out and leaves_it and not slots.end:
        slots.end, slots.set_out = slots.set_out, EDGE
    elif origin and not stops and slots.began is Moment.LEAVE and _is_home_again(slots):
        slots.start, slots.end, slots.stops = EDGE, slots.start, origin
    elif slots.start.has("day vague") and not slots.has_end and _only_ends(slots):
        slots.start, slots.end = EDGE, slots.start
        slots.stops, slots.returning = origin or stops, False
    is_visitor = any_fits(origin, "arrive|=coming|=comes from _")
    was_there = slots.began is not Moment.LEAVE and slots.words.has("home leave =there")
    came_from = [tag for tag in slots.origins if fits(tag, "back from _")]
    is_undated = not (slots.start or slots.asides)
    if not slots.stops and (came_from or (was_there and not is_visitor) or is_undated):
        slots.stops = came_from or origin


def _is_on_the_way_home(slots: Slots, stop: Tag) -> bool:
    """In "left on the 3rd and flew back to Leeds on the 9th", Leeds is not where they stayed."""
    return is_homeward(stop) and slots.start.start < verb_of(slots.end).start < stop.start


def leaves_from_elsewhere(slots: Slots) -> bool:
    """Whoever flies to Madrid and home from Lisbon has a stay that was not mentioned."""
    left = (tag for tag in slots.origins if fits(tag, *_SETS_OFF_AGAIN))
    return not slots.start.has("range") and any(not is_near(tag, slots.stops) for tag in left)


def may_be_the_way_out(slots: Slots) -> bool:
    """In "a week in Rome, leaving on the 3rd" that day could be the first or the last."""
    if slots.began is not Moment.LEAVE or slots.start or slots.origins or not slots.length:
        return False
    of_leaving, of_stay = tense_at(slots.end), first_tense(slots.words)
    if of_leaving == "past" and of_stay == "present":
        return True  # Whoever "is there" has not left it.
    is_there = slots.words.has("=been =there") or fits(verb_of(slots.end), "place and _")
    return (of_leaving or of_stay) != "past" and not is_there


def is_near(origin: Tag, stops: list[Tag]) -> bool:
    codes = [p.code for p in map(resolve, Passage(stops).texts("place")) if isinstance(p, Place)]
    place = resolve(origin.text)
    return not (codes and isinstance(place, Place)) or any(are_nested(place.code, c) for c in codes)


def _is_home_again(slots: Slots) -> bool:
    is_home = leads_home(verb_of(slots.end)) or is_back_at_work(slots.end)
    return is_home and not fits(slots.start, "=had|='d leave on* _")


def _only_ends(slots: Slots) -> bool:
    stop, origin = next(iter(slots.stops), EDGE), next(iter(slots.origins), EDGE)
    has_left = fits(origin, "have leave+past_form article* _", "be =out_of article* _ =as_of")
    if has_left and not stop and slots.began in {Moment.PRESENT, Moment.START}:
        return True
    if slots.began is not Moment.LEAVE:
        is_back_from = any_fits(slots.words.all("back"), "_ from")
        came_from = not origin or fits(origin, "arrive from _")
        is_back = is_back_from or (slots.words.has("back") and came_from)
        if slots.began is Moment.ARRIVE and is_back and not stop:
            return True  # "Tom is back from Rome, landed today"
        is_home_again = bool(origin) and slots.returning and verb_of(slots.start).has("back")
        return is_home_again or fits(slots.start, "_ back from")
    if not stop:
        return not slots.length or (bool(origin) and fits(slots.length, "=after _"))
    was_there = (
        fits(stop, "in article* _", "..finish possessive _") and stop.start < slots.start.start
    )
    return was_there or (bool(origin) and is_same_place(origin.text, stop.text))


def is_undated_return(slots: Slots, words: Passage) -> bool:
    """As in "Tom got back" and "Tom has left Rome", where the date to ask for is the end."""
    if not slots.says_anything:
        return words.has("home")
    is_over = words.has("back") or (words.has("leave finish") and first_tense(words) == "past")
    is_from_there = bool(slots.stops) and slots.stops[0] in slots.origins
    return is_over and is_from_there and not (slots.is_dated or slots.period)
