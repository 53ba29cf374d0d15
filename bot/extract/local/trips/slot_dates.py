"""When a leg is: a date starts it, ends it, only checks it, or starts the next leg."""

from calendar import SATURDAY, SUNDAY

from bot.extract.dates.calendar import LONGEST_MONTH
from bot.extract.dates.phrase import Length, When
from bot.extract.local.syntax.roles import (
    Moment,
    is_back_at_work,
    moment_of,
    repeats,
    tense_at,
    verb_of,
)
from bot.extract.local.trips.slots import ON_ITS_OWN_LINE, Route
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.periods import beside_day
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import EDGE, Tag, Unsure

LONGEST_FLIGHT = 2
_SETS_OFF = ("fl", "head", "dr", "leav", "left", "depart")
_UNITS = ("days", "nights", "weeks")
_STARTS_WORK = ("start", "beg", "kick", "first day")
_WEEKEND = {(SATURDAY,), (SUNDAY,)}
_ON_THE_WAY = {Moment.GO, Moment.LEAVE, Moment.ARRIVE}
_OF_THE_STAY = (
    "place on _ engagement",
    "arrive _ engagement|=contract|=placement",
    "day on _ engagement|=contract|=placement",
    "_ site in",
    "possessive|owner _ in|place|trip",
    "possessive|owner _ !edge in",
)
_FLIES_ON = "=flight|=train|go to destination _"
_FURTHER_DATE = "day and _ comma|and|sentence_end", "day and on|from _ comma* and|sentence_end"
_WITHIN_THE_WHOLE = "destination until article* _ comma|and* then"
_IS_RULED_OUT = "old on|filler* _", "old+!not travel+ing_form on|until* _"
_HEADS_WHAT_FOLLOWS = (
    "edge in|for* _ trip|trips|noun* colon|line_end",
    "edge|comma|and in|for|=and_for* _ ..place/mark|and",
)
_STAYS_ON = "stay in|on|place|=there* until article* _"
_WAS_DUE = "=was|=were =due_back|=due_home on* _"
_LANDS_AT_HOME = "..back/destination be|on* day comma|and* arrive on* _ !..place/mark"
# "A 3 day workshop", "exceed 90 days" and "has used 30 days" give no stay its length.
_DESCRIBES = (
    "!for _ noun|limit|rule|rule_name|layover|via",
    "unreal stay|be _",
    "waiting for* _",
    "=flight|=train|=drive|=journey future* =took|=takes|=take _",
    "with _ =left|=remaining",
    "person =under|=below _",
    "limit article* _",
    "status+!do article* _ !..from|since/mark|when",
    "possessive|owner _",
    "length slash|comma _ bracket|edge",
)


def take_length(route: Route, tag: Tag) -> None:
    is_a_things = tag.text.lower().startswith("the ") and fits(tag, "_ noun|future|check")
    is_of_the_stay = fits(tag, *_OF_THE_STAY) or _is_of_what_they_go_for(route, tag)
    if is_a_things or (fits(tag, *_DESCRIBES) and not is_of_the_stay):
        return
    if tag.has("adrift prelude") or (tag.has("compared") and not tag.has("extra")):
        raise Unsure
    if route.leg.length or (route.leg.has_end and route.leg.stops and _leads_to_stop(tag)):
        route.next_leg()
    route.leg.length = tag


def _is_of_what_they_go_for(route: Route, length: Tag) -> bool:
    """As in "Tom flies to Rome on 3 May. It's a two week job". A long one may outlast the stay."""
    is_open = route.leg.began in _ON_THE_WAY and not route.leg.has_end
    is_short = isinstance(length.phrase, Length) and length.phrase.unit not in {"months", "years"}
    return is_open and is_short and fits(length, "that_one be _ engagement")


def take_date(route: Route, tag: Tag) -> None:
    is_made_exact = fits(tag, "for _+vague ..range/place") and tag.text.endswith(_UNITS)
    is_same_journey = tag.is_same_day and route.leg.began is Moment.LEAVE and fits(tag, _FLIES_ON)
    if is_made_exact or is_same_journey or fits(tag, *_IS_RULED_OUT):
        return
    leg, moment = route.leg, moment_of(tag)
    if repeats(leg.start) and tag.has("range period"):
        leg.period = tag
    elif moment is Moment.ASIDE:
        leg.asides.append(tag)
    elif tag.has("period") and moment not in {Moment.END, Moment.BACK, Moment.LEAVE}:
        is_told = leg.is_sealed or (leg.is_dated and leg.stops)
        heads_a_list = is_told and fits(tag, *_HEADS_WHAT_FOLLOWS)
        if heads_a_list or (leg.period and (leg.stops or leg.is_dated)):
            route.next_leg()
        route.leg.period = tag
    elif tag.has("range"):
        if leg.stops and not leg.start and fits(tag, "edge _ colon line_end"):
            route.next_leg()
        _take_start(route, tag, Moment.START)
    elif moment is Moment.ARRIVE and is_back_at_work(leg.end) and not _leads_to_stop(tag):
        leg.end = tag
    elif _counts_from_the_end(leg.end, tag):
        leg.stays_on = tag
    elif _is_way_there(route, tag, moment):
        leg.event, leg.start, leg.began = leg.start, tag, Moment.GO
    elif _is_end(route, tag, moment):
        _take_end(route, tag, moment)
    else:
        _take_start(route, tag, moment)


def _counts_from_the_end(end: Tag, tag: Tag) -> bool:
    """As in "finished on Friday and flew home the next day"."""
    sets_off = tag.has("later") and verb_of(tag).word.startswith(_SETS_OFF)
    has_left = verb_of(end).has("leave back")
    return sets_off and end.has("day") and not (has_left or _leads_to_stop(tag))


def _is_way_there(route: Route, tag: Tag, moment: Moment) -> bool:
    """As in "the hearing is 10-14 May. She travels on the 9th", where the stay is longer."""
    leg, verb = route.leg, verb_of(tag)
    is_of_event = leg.start.has("day") and not (leg.end or leg.event or leg.length)
    is_of_event = is_of_event and leg.began is not Moment.BACK
    if not is_of_event or leg.began in _ON_THE_WAY or not tag.has("day") or not leg.stops:
        return False
    is_out = moment in _ON_THE_WAY and (moment is not Moment.LEAVE or fits(tag, "_ ..back"))
    is_further = tag.leftwards("when").has("again then place")
    return is_out and verb.start > leg.start.start and not (is_further or _leads_to_stop(tag))


def _is_end(route: Route, tag: Tag, moment: Moment) -> bool:
    leg = route.leg
    if moment in {Moment.END, Moment.BACK}:
        return moment is Moment.END or bool(leg.start) or not leg.returning
    if leg.end and not leg.start and moment in {Moment.GO, Moment.LEAVE}:
        # "…and flies on Saturday"
        looks_back = tense_at(tag) == "past" != tense_at(leg.end)
        return _is_soon_after(leg.end, tag) and not (looks_back or _leads_to_stop(tag))
    if not leg.start or leg.has_end:
        return moment is Moment.LEAVE and bool(leg.start) and not _leads_to_stop(tag)
    are_bare = moment is leg.began is Moment.BARE
    if are_bare and fits(tag, ON_ITS_OWN_LINE) and fits(leg.start, ON_ITS_OWN_LINE):
        return True
    if are_bare and tag.previous.has("comma slash day"):
        return tag.before("comma slash") is leg.start  # Two cells of a row.
    is_joined = leg.start.has("day") and fits(tag, "to|dash|arrow =early|=late* on|article* _")
    return moment is Moment.LEAVE or is_joined or (tag.has("later") and moment is not Moment.ARRIVE)


def _take_end(route: Route, tag: Tag, moment: Moment) -> None:
    leg = route.leg
    is_journey_home = moment is not Moment.END and not _leads_to_stop(tag)
    if leg.start.has("range") and leg.stops and fits(tag, _WITHIN_THE_WHOLE):
        raise Unsure  # "Away 3-17 May: Rome until the 10th, then Oslo"
    sets_out = moment is Moment.LEAVE and leg.start.has("range") and not leg.origins
    if sets_out and tag.weekdays in _WEEKEND:
        raise Unsure  # In "Monday to Friday, leaving on Sunday" it may be the way there.
    stays_on = verb_of(leg.end).has("finish") and fits(tag, _STAYS_ON)
    is_home_by_then = is_back_at_work(tag) or verb_of(tag).word.startswith(("land", "arriv"))
    # "3-7 May, returning the next day"
    is_after_range = tag.has("later") and not (leg.end or is_home_by_then)
    if leg.has_end and not stays_on and (tag.has("vague") or not is_journey_home):
        route.next_leg()
    elif leg.has_end and not (stays_on or is_after_range or sets_off_after(leg.end, tag)):
        leg.home_on = EDGE if is_back_at_work(tag) or fits(tag, _WAS_DUE) else tag
        return
    route.leg.end = later_day(tag, route.leg.end)


def _take_start(route: Route, tag: Tag, moment: Moment) -> None:
    if tag.has("adrift"):
        raise Unsure
    leg = route.leg
    is_there = moment is Moment.ARRIVE or tag.previous.has("=since")
    is_arrival = bool(leg.start) and is_there
    is_way_home = is_arrival or (is_there and not verb_of(tag).has("past_form"))
    if is_way_home and leg.has_end and fits(tag, "_+later", _LANDS_AT_HOME):
        leg.home_on = tag
        return
    is_at_work = verb_of(tag).word.startswith(_STARTS_WORK) and not _leads_to_stop(tag)
    if is_arrival and is_at_work and not leg.has_end and leg.began in _ON_THE_WAY:
        if fits(tag, "_ ..length"):
            raise Unsure  # It may count from either day.
        return
    if is_arrival and _lands_at_home(route, tag):
        leg.home_on = tag
        return
    if is_arrival and _lands(route, tag):
        leg.set_out = leg.start
    elif _only_dates_the_news(route, tag):
        leg.asides.append(leg.start)
    elif _may_start_the_leg_before(route):
        raise Unsure  # In "Rome until Friday, then Oslo until the 20th, arrived Monday": where?
    elif leg.start or (leg.end and tag.has("range")):
        route.next_leg()
        follows_its_stop = any(stop.start < leg.start.start for stop in leg.stops)
        route.leg.is_further_date = follows_its_stop and fits(tag, *_FURTHER_DATE)
    route.leg.start, route.leg.began = tag, moment


def _may_start_the_leg_before(route: Route) -> bool:
    if len(route.legs) < 2:
        return False
    before, leg = route.legs[-2:]
    lacks_a_start = before.end and not (before.start or leg.start or leg.who)
    is_late = leg.end or (leg.length and leg.is_sealed)
    return bool((leg.end and leg.words.has("then")) or (lacks_a_start and is_late))


def _only_dates_the_news(route: Route, dates: Tag) -> bool:
    """As in "On Monday Tom said that he was in Rome 3-5 May"."""
    leg, is_of_stop = route.leg, fits(dates, "destination comma|from|on* _+range !=home|personal")
    if leg.start and fits(dates, "travel_verb =there from* _+range"):
        return all(leg.start.start < name.start for name in leg.who) and bool(leg.who)
    comes_first = leg.start and any(leg.start.start < stop.start for stop in leg.stops[:1])
    return bool(is_of_stop and comes_first) and not (leg.has_end or _leads_to_stop(dates))


def _lands_at_home(route: Route, tag: Tag) -> bool:
    """As in "leaves Rome on Friday and lands on Saturday". Other arrivals look back."""
    leg = route.leg
    only_leaves = leg.began is Moment.LEAVE and bool(leg.origins) and not (leg.stops or leg.has_end)
    if not only_leaves or tag.rightwards().has("place when length"):
        return False
    is_landing = tense_at(tag) != "past" and not verb_of(tag).word.startswith("arriv")
    return is_landing or (tense_at(tag) == tense_at(leg.start) and _is_soon_after(leg.start, tag))


def _is_soon_after(first: Tag, second: Tag) -> bool:
    if not (isinstance(first.phrase, When) and isinstance(second.phrase, When)):
        return second.has("later")
    one, other = first.phrase.first, second.phrase.first
    if one.day and other.day:
        days_on = (other.day - one.day) % LONGEST_MONTH.days
        month = one.month and (one.month - (other.day >= one.day)) % 12 + 1
        return days_on <= LONGEST_FLIGHT and (not (month and other.month) or other.month == month)
    if one.weekday is None or other.weekday is None:
        return False
    return (other.weekday - one.weekday) % 7 <= LONGEST_FLIGHT


def _lands(route: Route, tag: Tag) -> bool:
    """Whether this arrival ends the journey that the leg's first date began."""
    leg, ahead = route.leg, tag.rightwards("comma and when").all("place")
    is_under_way = leg.began in {Moment.GO, Moment.LEAVE, Moment.BACK} and not leg.has_end
    return is_under_way and all(
        is_same_place(p.text, stop.text) for p in ahead for stop in leg.stops[:1]
    )


def sets_off_after(end: Tag, tag: Tag) -> bool:
    """Whoever "finished on Friday and flew home on Saturday" was there until Saturday."""
    is_of_work = not verb_of(end).has("leave back")
    is_sooner = is_back_at_work(end) and not is_back_at_work(tag)
    return is_sooner or (is_of_work and verb_of(tag).word.startswith(_SETS_OFF))


def later_day(day: Tag, earlier: Tag) -> Tag:
    """After "finishes on 14 May", "the 16th" is in May too."""
    if isinstance(earlier.phrase, When):
        day.text = beside_day(day.text, earlier.phrase)
    return day


def _leads_to_stop(tag: Tag) -> bool:
    return fits(tag, "_ ..destination+!unknown/comma|when|length|and|then")
