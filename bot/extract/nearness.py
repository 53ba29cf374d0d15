"""A new date says which stay a change is to: the one that it falls in, or just beside."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    LONGEST_MONTH,
    ONE_WEEK,
    Calendar,
    UnclearDate,
    looking_ahead,
)
from bot.extract.dates.phrase import When
from bot.extract.edits import Description, dates_near
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

# New dates this many days from a finished stay are another trip, and no correction to that one.
FURTHEST_CORRECTION = 21
# A stay that ended this shortly before today, or before a new date, may still be the one meant.
JUST_ENDED = timedelta(days=4)
# In April, "cancel the June trip" is not said of last June's.
HALF_A_YEAR = timedelta(days=183)
# "Monday" is said of this week, the last or the next.
WEEKDAY_REACH = timedelta(days=10)


def near(
    when: When, stays: list[Stay], described: Description, calendar: Calendar, *, is_end: bool
) -> list[Stay]:
    today = calendar.today
    is_bare = not when.names_month and when.first.days_on is None
    live = [stay for stay in stays if stay.end >= today - JUST_ENDED]
    is_named = described.area or described.only in {"booked", "next"}
    is_there = described.tense is None and any(today in stay.dates for stay in live)
    is_ahead = is_there or described.tense in {"present", "future"}
    if is_named and is_bare and len(live) == 1 and is_ahead:
        return live
    is_lately = bool(when.weekdays) and described.tense == "past"
    is_lately = is_lately and all(today - stay.end < WEEKDAY_REACH for stay in stays)
    if described.area and len(stays) == 1 and is_bare and not is_lately:
        is_history = when.first.day and described.tense in {None, "past"}
        return stays if is_history else live
    is_recalled = described.area and described.names_trip and described.tense == "past"
    if is_recalled and when.is_bare_day and when.is_one_day and not live:
        return stays  # Nothing says which month it is in.
    gaps = {stay.id: _gap(stay, when, described, calendar) for stay in stays}
    # "Leaves on the 16th" may be said of the trip that is booked from the 17th.
    about_to_begin = [stay for stay in stays if -JUST_ENDED.days <= gaps[stay.id] < 0 and is_end]
    if is_end:
        stays = [stay for stay in stays if gaps[stay.id] >= 0]
    close = [stay for stay in stays if abs(gaps[stay.id]) <= _reach(stay, when, described, today)]
    if any(stay in live for stay in close):  # Last year's stay may have had much the same dates.
        recent = [stay for stay in close if today - stay.end < HALF_A_YEAR]
        if recent != close and _may_put_the_record_right(when, described):
            return close
        close = recent
    if close:
        nearest = min(abs(gaps[stay.id]) for stay in close)
        close = [stay for stay in close if abs(gaps[stay.id]) <= nearest * 2]
        if is_end and not described.area and nearest:
            close += [stay for stay in stays if today in stay.dates and stay not in close]
        return prefer(close, lambda stay: stay.depart is None) if is_end else close
    unfinished = [stay for stay in stays if stay.end >= today]
    is_away_now = described.reports_travel and described.tense == "present" and is_end
    if described.tense == "past" or (is_away_now and not (described.area or about_to_begin)):
        return [stay for stay in unfinished if stay.arrive <= today and is_end]
    return unfinished + about_to_begin * bool(unfinished and not (described.area or described.way))


def is_beside(when: When, described: Description, calendar: Calendar, stay: Stay) -> bool:
    return abs(_gap(stay, when, replace(described, names_trip=False), calendar)) <= JUST_ENDED.days


def prefer(stays: list[Stay], wanted: Callable[[Stay], bool]) -> list[Stay]:
    return list(filter(wanted, stays)) or stays


def _may_put_the_record_right(when: When, described: Description) -> bool:
    """ "It was 3-7 May" may be said of an old stay, where "move it to 3-7 May" may not."""
    is_of_the_past = described.tense == "past" or not (described.tense or when.is_one_day)
    return is_of_the_past and described.way is None


def _reach(stay: Stay, when: When, described: Description, today: date) -> int:
    """How many days from a stay a new date may be, and still be said of it."""
    if stay.end >= today or described.names_trip:
        return FURTHEST_CORRECTION
    if not described.area:
        return JUST_ENDED.days
    # Whoever "got back from Rome today" did not stay three weeks on a trip of three days.
    is_news = described.reports_travel and not when.names_month
    overrun = min(max(ONE_WEEK.days, stay.dates.days), FURTHEST_CORRECTION)
    return overrun if is_news else FURTHEST_CORRECTION


def _gap(stay: Stay, when: When, described: Description, calendar: Calendar) -> int:
    """Days from the stay to the date: 0 within it, and negative before it."""
    with suppress(UnclearDate):
        # A weekday that is wrong for one stay's year must not make that stay seem to fit.
        unchecked = when.without_weekdays() if when.names_month else when
        dates = _as_said_of(stay, unchecked, described, calendar)
        if dates.end < stay.arrive:
            return (dates.end - stay.arrive).days
        return max(0, (dates.start - stay.end).days)
    return 0


def _as_said_of(stay: Stay, when: When, described: Description, calendar: Calendar) -> DateRange:
    tense, today = looking_ahead(described.tense), calendar.today
    is_ahead = described.way == "longer" or (tense == "future" and described.reports_travel)
    if not when.names_month or (is_ahead and stay.end >= today):
        return calendar.span(when.spans[0], tense)
    is_of_this_trip = described.area and described.names_trip and not described.reports_travel
    if is_of_this_trip and tense != "future":
        return dates_near(when, stay, calendar)
    nearest = calendar.span(when.spans[0])
    # "Was 3-7 May" is said of a booking too, but nobody "left" on a day that is months away.
    is_over = stay.end < today or (described.reports_travel and not described.names_trip)
    if tense == "past" and is_over and nearest.start > today + LONGEST_MONTH:
        return calendar.span(when.spans[0], tense)
    return nearest
