"""Find the stays that a description means. More than one is a question, unless it said "all"."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from bot.extract.dates.calendar import (
    LONGEST_INFERRED,
    LONGEST_MONTH,
    Calendar,
    UnclearDate,
)
from bot.extract.dates.phrase import When
from bot.extract.edits import Description, Edit, dates_near
from bot.extract.nearness import HALF_A_YEAR, JUST_ENDED, WEEKDAY_REACH, is_beside, near, prefer
from domain.places.codes import are_nested
from domain.travel.dates import DateRange
from domain.travel.stay import Stay


def pick(
    stays: Sequence[Stay], described: Description, edit: Edit, calendar: Calendar
) -> list[Stay]:
    # A day off may be planned for a stay that has no end yet.
    horizon = calendar.today + LONGEST_MONTH * bool(edit.off or edit.worked)
    found = [stay for stay in stays if _fits(_up_to(horizon, stay), described, calendar)]
    found = _in_keeping_with_tense(found, described, edit, calendar.today)
    if described.every:
        periods = [when for when in described.when if when.is_period]
        return prefer(found, lambda stay: all(_is_pinned_by(p, calendar, stay) for p in periods))
    if any(when.weekdays for when in described.when):
        found = prefer(found, lambda stay: abs(stay.arrive - calendar.today) < LONGEST_MONTH)
    for when in described.when:
        found = prefer(found, partial(_is_pinned_by, when, calendar))
    found = prefer(found, lambda stay: not stay.transit)
    if described.label and all(stay.label for stay in found):
        found = prefer(found, lambda stay: stay.label == described.label)
    lately = calendar.today - (JUST_ENDED if edit.end_by else timedelta(0))
    if edit.new_date and not described.when:
        found = near(edit.new_date, found, described, calendar, is_end=edit.new_date is edit.end)
    elif edit.new_date and edit.new_date.names_month and len(found) > 1:
        found = prefer(found, partial(is_beside, edit.new_date, described, calendar))
    elif described.tense == "past":
        found = prefer(found, lambda stay: stay.arrive <= calendar.today)
    elif described.tense and not any(when.names_month or when.is_period for when in described.when):
        found = prefer(found, lambda stay: stay.end >= lately)
    is_shift = edit.end_by or (edit.start_by and described.tense == "past")
    is_of_now = not described.when and (not described.area or described.tense == "present")
    if is_shift and is_of_now and not (edit.start_by and edit.end_by):
        now = prefer(found, lambda stay: stay.arrive <= calendar.today and stay.end >= lately)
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
        found = prefer(found, lambda stay: (stay.depart or today) <= today)
    if described.tense == "past" and edit.end and described.when and described.reports_travel:
        found = prefer(found, lambda stay: stay.arrive <= today)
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
        found = prefer(found, lambda stay: stay.end >= today - HALF_A_YEAR)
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
