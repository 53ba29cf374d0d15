"""Walk a passage, dropping each person, place and date into a slot of the current leg.

A word whose slot is already taken starts the next leg. That one rule reads "Paris 3-5 May, Rome
6-8 May" and "3-5 May Paris, 6-8 May Rome" alike.
"""

from bot.extract.local.trips.slot_dates import take_date, take_length
from bot.extract.local.trips.slot_people import take_person
from bot.extract.local.trips.slot_places import take_origin, take_stop
from bot.extract.local.trips.slots import Route, Slots
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, Unsure

_TRAVELS = "_ ..travel_verb/!helper"
_HAS_A_TRAVELLER = "_ have|got got* someone"
_IS_SENT = "send|booked|wanted|have|got|go|log|amend|say _+=him|=her|=them|=his !..me/place|when"
_OF_A_COLLEAGUE = "_+=my|=our =new* worker|newcomer|role be|motion"
_REPORTS_IT = "_+=i|=we helper|=forgot* log|=report"


def fill_slots(passage: Passage) -> list[Slots]:
    if _is_of_either(passage.up_to("place")):
        raise Unsure
    route, is_of_another = Route(), _is_of_another(passage)
    for tag in passage:
        if tag.has("people") and _travels(tag, route, passage, is_of_another=is_of_another):
            take_person(route, tag)
        elif tag.has("destination"):
            take_stop(route, tag)
        elif tag.has("origin"):
            take_origin(route, tag)
        elif tag.has("when later vague") and not tag.has("day_off"):
            take_date(route, tag)
        elif tag.has("length"):
            take_length(route, tag)
        elif tag.has("line_end full_stop") and route.leg.is_dated:
            is_under_heading = route.leg.who and any(leg.stops for leg in route.legs)
            route.leg.is_sealed = bool(route.leg.stops or is_under_heading)
        route.leg.tags.append(tag)
    return route.legs


def _travels(tag: Tag, route: Route, passage: Passage, *, is_of_another: bool) -> bool:
    if tag.has("person"):
        return tag.has("traveller")
    if tag.has("=he =she") and fits(tag, "_ and person"):
        return True
    if tag.has("goes_too") or passage.has("traveller") or (is_of_another and tag.has("me")):
        return tag.has("goes_too")
    is_first = not any(leg.who for leg in route.legs[-2:])
    return is_first and fits(tag, "_+!=us", "for|send _") and not fits(tag, _OF_A_COLLEAGUE)


def _is_of_either(lead_in: Passage) -> bool:
    """As in "Tom is covering for Ann while she is in Rome"."""
    other = next((tag for tag in lead_in.all("person") if not tag.has("traveller")), None)
    if not (other and lead_in.has("traveller") and fits(other, "bystander|with+!say _")):
        return False
    return any(tag.start > other.start for tag in lead_in.all("=he =she"))


def _is_of_another(passage: Passage) -> bool:
    """Whether "I" only passes it on, as in "I spoke to Ann. She is in Rome"."""
    mine = _TRAVELS, "_+owner place* trip", "for|send _", "_+=i be bystander+ing_form person in"
    is_mine = any_fits(passage.all("me"), *mine)
    is_sent = any_fits(passage.up_to("place when").all("pronoun"), _IS_SENT)
    is_theirs = is_sent or any_fits(passage.all("=he =she"), _TRAVELS)
    is_yet_to_say = not is_mine and (passage.says("!place|when") or passage.has("=we"))
    is_unnamed = any_fits(passage.all("me"), _HAS_A_TRAVELLER, *[_REPORTS_IT] * is_yet_to_say)
    return is_theirs or is_unnamed or (passage.has("person") and not is_mine)
