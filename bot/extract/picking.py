"""Find the stays that a description means. More than one is a question, unless it said "all"."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.extract.dates.calendar import (
    LONGEST_INFERRED,
    LONGEST_MONTH,
    ONE_WEEK,
    Calendar,
    UnclearDate,
    looking_ahead,
)
from bot.extract.dates.phrase import When
from bot.extract.edits import Description, Edit, dates_near
from domain.places.codes import are_nested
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


def pick(
    stays: Sequence[Stay], described: Description, edit: Edit, calendar: Calendar
) -> list[Stay]:
    # A day off may be planned for a stay that has no end yet.
    horizon = calendar.today + LONGEST_MONTH * bool(edit.off or edit.worked)
    found = [stay for stay in stays if _fits(_up_to(horizon, stay), described, calendar)]
    found = _in_keeping_with_tense(found, described, edit, calendar.today)
    if described.every:
        periods = [when for when in described.when if when.is_period]
        return _prefer(found, lambda stay: all(_is_pinned_by(p, calendar, stay) for p in periods))
    if any(when.weekdays for when in described.when):
        found = _prefer(found, lambda stay: abs(stay.arrive - calendar.today) < LONGEST_MONTH)
    for when in described.when:
        found = _prefer(found, partial(_is_pinned_by, when, calendar))
    found = _prefer(found, lambda stay: not stay.transit)
    if described.label and all(stay.label for stay in found):
        found = _prefer(found, lambda stay: stay.label == described.label)
    lately = calendar.today - (JUST_ENDED if edit.end_by else timedelta(0))
    if edit.new_date and not described.when:
        found = _near(edit.new_date, found, described, calendar, is_end=edit.new_date is edit.end)
    elif edit.new_date and edit.new_date.names_month and len(found) > 1:
        found = _prefer(found, partial(_is_beside, edit.new_date, described, calendar))
    elif described.tense == "past":
        found = _prefer(found, lambda stay: stay.arrive <= calendar.today)
    elif described.tense and not any(when.names_month or when.is_period for when in described.when):
        found = _prefer(found, lambda stay: stay.end >= lately)
    is_shift = edit.end_by or (edit.start_by and described.tense == "past")
    is_of_now = not described.when and (not described.area or described.tense == "present")
    if is_shift and is_of_now and not (edit.start_by and edit.end_by):
        now = _prefer(found, lambda stay: stay.arrive <= calendar.today and stay.end >= lately)
        return (
            now
            if described.area or described.only or not edit.end_by
            else _with_later_legs(now, found)
        )
    return found


def _with_later_legs(legs: list[Stay], stays: Sequence[Stay]) -> list[Stay]:
    """On a journey of several legs, "a day longer" may be said of any."""
    legs = list(legs)
    for stay in stays:
        if legs and stay not in legs and stay.arrive == legs[-1].depart:
            legs.append(stay)
    return legs


def _in_keeping_with_tense(
    found: list[Stay], described: Description, edit: Edit, today: date
) -> list[Stay]:
    if described.only == "latest" and described.tense == "past" and (edit.end_by or edit.end):
        found = _prefer(found, lambda stay: (stay.depart or today) <= today)
    found = _subset(found, described, today)
    if described.reports_travel and described.tense == "future" and not described.is_on_card:
        found = [stay for stay in found if stay.end >= today - LONGEST_MONTH]
    is_there_now = described.reports_travel and described.tense == "present" and edit.start
    if is_there_now and not (described.when or described.names_trip or described.is_on_card):
        found = [stay for stay in found if stay.end >= today - JUST_ENDED]
    is_rerouted = (
        edit.place
        and not described.area
        and any(not when.first.has_year for when in described.when)
    )
    is_of_this_year = is_rerouted or any(map(_is_a_bare_month, described.when))
    if described.tense in {"present", "future"} and is_of_this_year:
        found = [stay for stay in found if stay.end >= today - HALF_A_YEAR]
    if described.tense == "future" and any(
        when.months and not when.first.has_year for when in described.when
    ):
        found = _prefer(found, lambda stay: stay.end >= today - HALF_A_YEAR)
    return found


def may_be_meant(
    shown: Stay, stays: Sequence[Stay], described: Description, edit: Edit, calendar: Calendar
) -> bool:
    """After an old stay was shown, "he got back yesterday" is of the one under way."""
    if described.area or described.when or described.only:
        return False
    new_date, today = edit.new_date, calendar.today
    is_elsewhere_now = any(today in stay.dates for stay in stays if stay != shown)
    if new_date is None or described.names_trip or not is_elsewhere_now:
        return True
    if new_date.names_month:
        return dates_near(new_date, shown, calendar).start < today - WEEKDAY_REACH
    is_of_now = new_date.first.is_relative or new_date.weekdays
    if not is_of_now and shown.arrive > today and described.tense != "past":
        return abs(dates_near(new_date, shown, calendar).start - shown.end) <= JUST_ENDED
    return described.tense in {None, "past"} and not is_of_now


def _fits(stay: Stay, described: Description, calendar: Calendar) -> bool:
    area = described.area
    if area and not are_nested(stay.place, area):
        return False
    today = calendar.today
    is_named = described.is_on_card or (
        area and (described.names_trip or described.tense == "future")
    )
    for when in () if is_named else described.when:
        reach = WEEKDAY_REACH if when.weekdays else LONGEST_MONTH
        is_bare = when.weekdays or not (when.names_month or when.is_period or area)
        if is_bare and not stay.dates.overlaps(DateRange(today - reach, today + reach)):
            return False
    try:
        return all(dates_near(when, stay, calendar).overlaps(stay.dates) for when in described.when)
    except UnclearDate:
        return False


def _is_a_bare_month(when: When) -> bool:
    return when.is_period and when.names_month and not when.first.has_year


def _up_to(day: date, stay: Stay) -> Stay:
    return stay if stay.depart else stay.edited(depart=max(day, stay.arrive))


def _prefer(stays: list[Stay], wanted: Callable[[Stay], bool]) -> list[Stay]:
    return list(filter(wanted, stays)) or stays


def _is_pinned_by(when: When, calendar: Calendar, stay: Stay) -> bool:
    dates = dates_near(when, stay, calendar)
    if when.is_period:
        return abs(dates.start - calendar.today) < LONGEST_INFERRED
    if when.is_one_day:
        return dates.start in (stay.arrive, stay.depart)
    return (dates.start, dates.end) == (stay.arrive, stay.depart)


def _subset(stays: list[Stay], described: Description, today: date) -> list[Stay]:
    booked = [stay for stay in stays if stay.arrive > today]
    begun = [stay for stay in stays if stay.arrive <= today]
    match described.only:
        case "booked" | "event":
            return booked
        case "next":
            return booked[:1]
        case "past":
            return [stay for stay in stays if stay.end <= today]
        case "unfinished":
            is_card = described.is_on_card
            return [stay for stay in stays if is_card or stay.end >= today - JUST_ENDED]
        case "latest":
            return begun[-1:]
        case "open":
            return [stay for stay in stays if stay.depart is None]
        case "current":
            return [stay for stay in begun if stay.end >= today]
        case None:
            cancels_all = described.every and described.tense == "future" and not described.when
            return booked if cancels_all else stays


def _near(
    when: When, stays: list[Stay], described: Description, calendar: Calendar, *, is_end: bool
) -> list[Stay]:
    """A new date says which stay is meant: the one that it falls in, or just beside."""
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
        close = [stay for stay in close if today - stay.end < HALF_A_YEAR]
    if close:
        nearest = min(abs(gaps[stay.id]) for stay in close)
        close = [stay for stay in close if abs(gaps[stay.id]) <= nearest * 2]
        if is_end and not described.area and nearest:
            close += [stay for stay in stays if today in stay.dates and stay not in close]
        return _prefer(close, lambda stay: stay.depart is None) if is_end else close
    unfinished = [stay for stay in stays if stay.end >= today]
    is_away_now = described.reports_travel and described.tense == "present" and is_end
    if described.tense == "past" or (is_away_now and not (described.area or about_to_begin)):
        return [stay for stay in unfinished if stay.arrive <= today and is_end]
    return unfinished + about_to_begin * bool(unfinished and not (described.area or described.way))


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


def _is_beside(when: When, described: Description, calendar: Calendar, stay: Stay) -> bool:
    return abs(_gap(stay, when, replace(described, names_trip=False), calendar)) <= JUST_ENDED.days


def _gap(stay: Stay, when: When, described: Description, calendar: Calendar) -> int:
    """Days from the stay to the date: 0 within it, and negative before it."""
    with suppress(UnclearDate):
        # A weekday that is wrong for one stay's year must not make that stay seem to fit.
        dates = _as_said_of(stay, when.without_weekdays(), described, calendar)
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
