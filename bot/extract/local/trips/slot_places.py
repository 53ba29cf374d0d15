"""Where a leg is: a place says more of the stop before it, or starts the next leg."""

from bot.extract.local.syntax.roles import (
    Moment,
    is_homeward,
    tense_at,
)
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.trips.slots import Route
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import Tag, Unsure

_SPELLS_THEM_OUT = "place and place colon _ ..range/place"
_IS_ANOTHER_STAY = (
    "..then|and/when _ & ..mention|origin _",
    "..then|and/when _ from* range",
    "..then/when _ on|from|for|until* when|length",
    "..and/when _ =afterwards|=after_that",
)
_HEADS_ANOTHER = "person day comma|and|in|for|=and_for* _ colon|dash|that_one|be* person day"
_IS_DATED_AFRESH = "edge people helper|travel_verb* in|to _ from* range"
_GOES_AGAIN = "day comma|and|then|people|helper* go+!past_form to article* _"


def take_stop(route: Route, tag: Tag) -> None:
    if _is_next_stop(route, tag):
        route.next_leg()
    if not route.leg.stops:
        set_out_from = route.legs[0].origins[:1] if len(route.legs) > 1 else []
        route.leg.returning = is_homeward(tag) or tag.text in [o.text for o in set_out_from]
    route.leg.stops.append(tag)


def take_origin(route: Route, tag: Tag) -> None:
    if route.leg.stops and route.leg.start and fits(tag, "leave _ for|to destination"):
        route.next_leg()
    route.leg.origins.append(tag)


def _is_next_stop(route: Route, tag: Tag) -> bool:
    leg = route.leg
    if leg.is_further_date and fits(tag, "_ ..day"):
        return True
    if not leg.stops:
        from_home = leg.start.start if leg.began is Moment.LEAVE else 0
        has_left = any(from_home <= origin.start < leg.end.start for origin in leg.origins)
        has_left = has_left or (tense_at(leg.end) == "past" and fits(tag, _GOES_AGAIN))
        is_ahead = tense_of(tag.leftwards("when").first("travel_verb")) in {"present", "future"}
        has_left = has_left or (is_ahead and not leg.start and tense_at(leg.end) == "past")
        is_heading = leg.is_sealed and fits(tag, "edge _", "_ colon line_end")
        is_heading = is_heading or (len(route.legs) > 1 and fits(tag, _HEADS_ANOTHER))
        if leg.start.has("range") and fits(tag, _IS_DATED_AFRESH):
            raise Unsure  # "Tom is on leave 3-6 May. He is in Rome 10-13 May"
        goes_on = leg.has_end and fits(tag, *_IS_ANOTHER_STAY)
        is_way_home = is_homeward(tag) or fits(tag, "..trip/when _")
        return is_heading or goes_on or (has_left and not is_way_home)
    if len(leg.stops) > 1 and fits(tag, _SPELLS_THEM_OUT):
        return True
    lead_in = tag.leftwards("place")
    if tag.has("unknown") and fits(tag, "=at article* _", "in _ & !..then|and/place _"):
        return False
    if not leg.is_dated and all(stop.has("unknown") for stop in leg.stops):
        return False
    are_alike = all if leg.start and fits(tag, "_ on|from* day") else any
    if are_alike(is_same_place(tag.text, stop.text) for stop in leg.stops):
        return fits(tag, "_ ..when|length/place") and (leg.has_end or lead_in.has("then again"))
    return leg.is_dated or lead_in.has("then") or is_homeward(tag)
