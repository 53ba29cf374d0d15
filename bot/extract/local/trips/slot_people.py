"""Whose leg it is: a name joins those before it, or starts the next leg."""

from bot.extract.local.trips.slots import ON_ITS_OWN_LINE, Route
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import Passage, Tag, Unsure

_IS_OTHERWISE = "mark|but _ be filler|not|on* plain|remote|personal|away+!ing_form"


def take_person(route: Route, tag: Tag) -> None:
    who = route.leg.who
    is_otherwise = fits(tag, _IS_OTHERWISE) or _is_left_behind(tag, route.leg.words)
    is_otherwise = is_otherwise and route.leg.words.has("day")
    if is_otherwise and not any(leg.who for leg in route.legs):
        raise Unsure  # "The Rome audit is 3-7 May. Tom is busy"
    if len(who) == 1 and tag.word == who[0].word:
        if _begins_anew(route, tag):
            route.next_leg()
            route.leg.who.append(tag)
        return
    goes_along = _continues_list(route, tag) or fits(tag, "with _+!acting")
    is_a_note = len(route.legs) > 1 and route.leg.is_dated and fits(tag, "edge _")
    is_complete = route.leg.is_sealed or route.leg.is_further_date or is_a_note
    has_own_trip = is_complete and fits(tag, "_ ..destination ..day", "and _ be =there ..day")
    if not goes_along and (who or has_own_trip or _is_spoken_for(route, tag)):
        route.next_leg()
    route.leg.who.append(tag)


def _is_left_behind(name: Tag, so_far: Passage) -> bool:
    """As in "Heading to Rome 3-7 May, Ann is covering", which people write of themselves."""
    has_no_subject = fits(so_far.opening, "_+go|arrive|leave|stay|in|away+!as_noun")
    is_new_clause = fits(name, "edge|mark|and|but _+acting")
    return has_no_subject and is_new_clause and not name.rightwards("mark").has("travel =there")


def _begins_anew(route: Route, name: Tag) -> bool:
    """A finished trip takes no words from a sentence that names its traveller elsewhere."""
    leg, ahead = route.leg, name.rightwards().all("destination origin")
    is_there = any(is_same_place(one.text, stop.text) for one in ahead for stop in leg.stops)
    is_finished = leg.is_sealed and (leg.has_end or bool(leg.length))
    return is_finished and name.has("acting") and bool(ahead) and not is_there


def _continues_list(route: Route, tag: Tag) -> bool:
    leg = route.leg
    if not leg.who:
        return False
    if all(fits(name, ON_ITS_OWN_LINE) for name in (tag, leg.who[-1])):
        between = Passage(leg.tags[leg.tags.index(leg.who[-1]) :])
        if _may_be_a_signature(tag, between):
            raise Unsure
        return not between.has("place when")
    is_joined = tag.before("and comma slash possessive") in leg.who and not tag.previous.has(
        "possessive"
    )
    # In "Tom went with Ann, Bo went later" the list has ended.
    return is_joined and not (leg.who[-1].previous.has("with for") and tag.has("acting"))


def _may_be_a_signature(name: Tag, since_last_name: Passage) -> bool:
    """It ends the message after a blank line. A bullet counts as a line end, but indents it."""
    breaks = since_last_name.all("line_end")
    is_after_a_gap = len(breaks) > 1 and breaks[-1].end == name.start
    return is_after_a_gap and not (name.following or since_last_name.has("when"))


def _is_spoken_for(route: Route, tag: Tag) -> bool:
    """Whether a leg with no name of its own belongs to the person of the leg before."""
    leg = route.leg
    earlier = next((other for other in reversed(route.legs[:-1]) if other.who), None)
    if earlier is None or not (leg.stops and leg.is_dated):
        return False
    names_come_last = bool(earlier.stops) and earlier.stops[0].start < earlier.who[0].start
    if names_come_last and fits(tag, ON_ITS_OWN_LINE):
        return False  # A name under a heading.
    return leg.is_sealed or not (names_come_last or tag.previous.has("for bracket"))
