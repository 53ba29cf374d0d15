"""One set of filled slots becomes one leg."""

from dataclasses import replace

from bot.extract.dates.calendar import LONGEST_MONTH
from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import (
    Moment,
    leads_home,
    repeats,
    tense_at,
    verb_of,
)
from bot.extract.local.syntax.verbs import first_tense
from bot.extract.local.trips.leaving import is_undated_return, settle_leaving
from bot.extract.local.trips.slots import Slots
from bot.extract.local.trips.stops import venues, where_of
from bot.extract.local.trips.tenses import end_tense, hinted_tense, start_tense
from bot.extract.local.words.patterns import any_fits, fits, passes
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Leg

_LEAVES_IT = "leave article* _ !..stretch/place|when"
_GOES_ON = "go filler* from _ to destination"
_SETS_THE_MONTH = (
    "_+=after|=before owner|article place|personal",
    "range _+strange+capital edge|sentence_end",  # "15-19 Okt"
)
_OF_AN_EVENT = "_ noun+!trip"  # "for a 2 day workshop"
_AT_WORK = "_+business+!personal"
_SLEPT = "..stay/since|from|when _", "..=hotel|=room/when for _"
_ALL_OF_IT = "whole article* _+period", "=spend|=spends|=spent|=spending _+period in"
_DURING_THE_STAY = "..from|=since day ..mark|and _", "..day and helper* _+verb"
_FOR_THE_DAY = "day _+=for_the_day|=for_a_few_hours"
_SECOND_RANGE = "!..for|bracket|other_subject|=valid/day _+range"
_IS_BRIEF = "_+pops+travel_verb", "for article|owner noun* _ !noun", "place for _+=lunch|=dinner"
_QUALIFIED = "whole _", "_+range !mark|edge|for|and|to|please|filler|person", "_ comma pronoun be"


def leg_from(slots: Slots, passage: Passage) -> Leg:
    words = slots.words
    settle_leaving(slots)
    is_of_an_event = fits(slots.length, _OF_AN_EVENT)
    if is_of_an_event and slots.start and any(map(_dates_the_event, slots.asides)):
        slots.length = EDGE
    _use_asides(slots)
    if is_of_an_event and slots.has_end:
        slots.length = EDGE
    if _is_unmoored(slots, words) or words.says("except !day_off"):
        raise Unsure
    outlasts_the_day = slots.end.has("day") and any_fits(words, _FOR_THE_DAY)
    if outlasts_the_day or _may_be_the_place_left(slots, passage):
        raise Unsure
    is_a_return = is_undated_return(slots, words)
    is_home = is_a_return and first_tense(words) != "future"
    leg = Leg(
        who=tuple(tag.text for tag in slots.who),
        where=where_of(slots, words),
        start=slots.start.text,
        end=slots.end.text,
        set_out=slots.set_out.text,
        leaving=_place_left(slots, passage),
        event=slots.event.text,
        length=slots.length.text or ("1 night" if _is_overnight(slots, words) else ""),
        within=slots.period.text,
        tense="past" if is_home else start_tense(slots, words, passage),
        hinted=hinted_tense(slots, passage),
        one_day=_is_one_day(slots, words, passage),
        open_ended=_is_open_ended(slots, words),
        brief=any_fits(words.all("errand pops =visit"), *_IS_BRIEF) or _is_within_a_stay(words),
        end_tense=end_tense(slots, words),
        end_first=_counts_back(slots),
        stays_on=slots.stays_on.text,
        home_on=slots.home_on.text,
        follows=any_fits(words.all("then"), "_+!=then", "_ !edge|sentence_end"),
        returning=slots.returning or is_a_return,
        only_leaves=verb_of(slots.end).has("leave") and not (slots.stops or words.has("home")),
        back_to=_place_come_back_to(slots, words),
        personal=words.says("own_time !day_off") and not any_fits(words, _AT_WORK),
        off=words.texts("day_off"),
    )
    return _repeating(leg, slots, words) or _with_implied_dates(leg, slots, words)


def _counts_back(slots: Slots) -> bool:
    """ "Until 28 May, starting on Monday" counts from today all the same."""
    is_from_today = slots.began is Moment.START and bool(slots.start.weekdays)
    return bool(slots.end) and slots.end.start < slots.start.start and not is_from_today


def _dates_the_event(aside: Tag) -> bool:
    return fits(aside, "..length _+day+!lately") and not passes("of_paperwork", aside)


def _is_open_ended(slots: Slots, words: Passage) -> bool:
    is_there_now = words.says("be current !past_form") and not (slots.is_dated or slots.period)
    return is_there_now or words.has("still_there") or fits(slots.start, "=since article* _")


def _place_left(slots: Slots, passage: Passage) -> str:
    """Only to leave a place ends the stay there. To fly from it may be a side trip."""
    is_for_good = bool(slots.stops) and not (passage.has("day_trip") or _comes_back(passage))
    ways = [_LEAVES_IT, *[_GOES_ON] * any(map(leads_home, passage.all("back")))]
    left = (tag.text for tag in slots.origins if fits(tag, *ways))
    return next(left, "") if is_for_good else ""


def _place_come_back_to(slots: Slots, words: Passage) -> str | None:
    if words.has("side_trip") or _is_within_a_stay(words):
        return ""
    return slots.origins[0].text if _comes_back(words) and slots.origins and slots.stops else None


def _is_within_a_stay(words: Passage) -> bool:
    return any_fits(
        words.all("=during"), "_ owner place* =trip|=stay|=visit|=assignment", "_ =the place trip"
    )


def _comes_back(words: Passage) -> bool:
    return any(not leads_home(tag) for tag in words.all("back"))


def _is_unmoored(slots: Slots, words: Passage) -> bool:
    """Whether a date may count from something other than today, such as Easter or the arrival."""
    start = slots.start.phrase
    others = (day for day in slots.asides if day.has("day") and day.start > slots.start.start)
    if slots.end.has("later") and any(others):
        return True  # "…for a course that ends on the 7th, home that evening"
    if _is_of_some_days(slots.start) or (slots.length.has("extra") and slots.start.has("range")):
        return True
    if slots.start.has("rolling") and slots.start.text.lower().endswith("days"):
        return True  # "The next 3 days" may or may not begin today.
    if not isinstance(start, When):
        is_part = fits(slots.length, "_+compared|extra", "..=been/mark|and _")
        return is_part and bool(slots.end)
    if start.is_bare_day and any_fits(words, *_SETS_THE_MONTH):
        return True
    if slots.length.has("extra") and tense_at(slots.start) == "past" != tense_at(slots.length):
        return True  # "…since 3 May, and stays two more weeks"
    counts_on = slots.end.text.lower().startswith("in ") and tense_at(slots.end) in {None, "past"}
    return (counts_on and start.first.days_on != 0) or (
        words.has("feast") and not start.names_month
    )


def _is_of_some_days(dates: Tag) -> bool:
    """In "all next week, Monday and Tuesday at the plant" the days are only part of the stay."""
    is_list = isinstance(dates.phrase, When) and dates.phrase.spans[0].last is None
    is_qualified = fits(dates, *_QUALIFIED)
    opening = parse_date(dates.text.partition(",")[0]) if is_list and is_qualified else None
    return isinstance(opening, When) and opening.is_period


def _use_asides(slots: Slots) -> None:
    """Another event's date may be the trip's, so it is ignored only beside a finished trip."""
    start, periods = slots.start.phrase, Passage(slots.asides).all("period vague")
    periods = [tag for tag in periods if tag.has("period") or " of " in tag.text]
    periods += [tag for tag in slots.asides if fits(tag, "stretch =of _")]
    if periods and isinstance(start, When) and not (start.names_month or slots.period):
        if not fits(periods[0], "_ colon|dash|comma|line_end"):
            raise Unsure
        slots.period = periods[0]
    elif any(period.text.isdecimal() and fits(period, "_ mark ..people") for period in periods):
        raise Unsure  # "One from 2026: Tom was in Rome 3-5 May"
    days = [tag for tag in slots.asides if fits(tag, "_+day+!lately")]
    # A second range, unless it is the trip's purpose, may be a trip with a name that was missed.
    is_second = slots.start.has("range") and any_fits(days, _SECOND_RANGE)
    if is_second or any(_stretches(slots.start, day) for day in days):
        raise Unsure
    if days and slots.who and slots.end and not (slots.start or slots.stops):
        raise Unsure
    if not (days and (slots.stops or venues(slots.words))):
        return
    is_bare = isinstance(start, When) and start.is_bare_day and not slots.period
    if is_bare and days[-1].start < slots.start.start:
        slots.event = days[-1]  # "The hearing is on 18 May, so she flies on the 17th"
    elif not slots.is_dated and len(days) == 1 and days[0].has("range"):
        slots.start = days[0]
    elif slots.is_dated and not (slots.has_end or slots.length):
        raise Unsure


def _stretches(dates: Tag, aside: Tag) -> bool:
    """As in "10-14 May, including teardown on the 15th"."""
    if not (isinstance(dates.phrase, When) and isinstance(aside.phrase, When)):
        return False
    days, day = [point.day or 0 for point in dates.phrase.points], aside.phrase.first.day or 0
    # Counted round the end of a month, as in "28 June to 2 July".
    is_within = (day - days[0]) % LONGEST_MONTH.days <= (days[-1] - days[0]) % LONGEST_MONTH.days
    return fits(aside, "..=including _", "_ =included") and not is_within


def _is_overnight(slots: Slots, words: Passage) -> bool:
    night = words.first("overnight")
    is_journey = fits(
        night, "go _", "_ and|comma arrive", "_ filler* trip|layover|via|to+!=trip|=stay"
    )
    sleeps = slots.start.text.lower().endswith(" night") and fits(slots.start, *_SLEPT)
    return (bool(night) or sleeps) and not (slots.has_end or is_journey)


def _may_be_the_place_left(slots: Slots, passage: Passage) -> bool:
    """Under "Departures:", "Tom Rome 3 May" may go there or leave it."""
    is_bare = slots.began is Moment.BARE and not (slots.has_end or slots.length)
    is_undirected = is_bare and any_fits(slots.stops, "person comma|dash|colon* _")
    return is_undirected and fits(passage.opening, "_+leave colon line_end")


def _is_one_day(slots: Slots, words: Passage, passage: Passage) -> bool:
    if brief := words.first("day_trip"):
        return not fits(brief, *_DURING_THE_STAY)
    if fits(slots.start, "in place for _+!range"):  # "Put Tom in Rome for today"
        return not (slots.has_end or words.has("booked"))
    has_edge = any(verb.has("arrive leave finish") for verb in words.all("travel_verb"))
    has_edge = has_edge or fits(passage.opening, "_+arrive|leave colon line_end")
    has_edge = has_edge or any_fits(words.all("joins takes_over"), "_ person in place on day")
    is_one_way = any_fits(slots.stops, "=flight|=train|=bus|=ticket|code to _")
    if has_edge or is_one_way or slots.has_end or _is_open_ended(slots, words):
        return False
    if slots.began is Moment.BARE and slots.stops:
        is_journey = fits(slots.stops[0], "to|arrow|then article* _", "origin|waypoint dash _")
        return not is_journey
    return slots.began is Moment.PRESENT


def _with_implied_dates(leg: Leg, slots: Slots, words: Passage) -> Leg:
    since, until = split_range(leg.start)
    if not until and fits(slots.start, "=flights be|on|colon* _+range"):
        raise Unsure  # "Flights on 9 and 16 May" are no day trips.
    if until.lower() in {"present", "date"}:
        return replace(leg, start=since, open_ended=True)
    is_going_on = fits(slots.start, "..present_form/mark =since _") and not is_bare(since)
    if until and is_going_on and is_bare(until):
        return replace(leg, start=since, end=until, end_tense="future")
    if leg.start:
        is_open = not (slots.has_end or leg.length or words.has("still_there day_trip"))
        return replace(leg, end=_unread_end(words)) if is_open else leg
    is_month = leg.within.lower().startswith("the month of") and slots.period.previous.has("for")
    if not slots.is_dated and (is_month or fits(slots.period, *_ALL_OF_IT)):
        return replace(leg, start=f"all of {leg.within}", within="")
    if slots.stops and slots.end and fits(verb_of(slots.end), "and _+=back"):  # "To Oslo and back"
        return replace(leg, start=leg.end, end="", one_day=True)
    if not (slots.is_dated or slots.period) and fits(words.first("until"), "stay _"):
        return replace(leg, end=_unread_end(words))
    has_landed = any_fits(words.all("arrive"), "_+past_form+travel_verb")
    is_en_route = any_fits(words.all("en_route"), "be+present_form filler* _ to")
    is_recent = any_fits(words, "_+=just", "=an =hour _+=ago", "=minutes _+=ago")
    if leg.where and not leg.follows and (is_en_route or (has_landed and is_recent)):
        return replace(leg, start="today")
    return leg


def _unread_end(words: Passage) -> str:
    """Words that say that it ends but were not read as a date, so that they are asked about."""
    for tag in words.all("until stretch days hours work_days home leave trip for"):
        if passes("says_it_ends", tag):
            return " ".join(t.text for t in (tag, *tag.rightwards("mark when length on from")))
    return ""


def _repeating(leg: Leg, slots: Slots, words: Passage) -> Leg | None:
    if not repeats(slots.start):
        is_plural = slots.start.text.lower().partition(" ")[0].endswith("days")
        if is_plural or any_fits(words.all("every"), "_ when|length|=weekday|days|stretch"):
            raise Unsure
        return None
    is_unbounded = fits(slots.period, "from|since _+period")
    is_some = fits(slots.start, "plain|number|=some|many _", "!..people|place _ full_stop")
    if is_unbounded or is_some or len(words.all("period")) > 1:
        raise Unsure
    if slots.end or words.has("=rest") or not slots.start.weekdays:
        raise Unsure
    return replace(leg, start=leg.within, within="", weekdays=slots.start.weekdays, one_day=False)
