"""The days of a leg, once no other likely reading of its words gives different ones."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from bot.extract.dates.calendar import (
    ONE_WEEK,
    UnclearDate,
    goes_against,
    looking_ahead,
    moved,
)
from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import Point, Span, When
from bot.extract.reading import Leg
from bot.extract.resolve.date_checks import check_home
from bot.extract.resolve.doubt import Doubt, InDoubt
from bot.extract.resolve.leg_dates import Dates, days_of, which_of
from bot.extract.resolve.scope import HINT, Scope
from domain.travel.stay import Stay


def dates_of(
    leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope, name: str
) -> list[Dates]:
    if leg.timing == "shared" or not leg.start:
        dates = days_of(leg, before, last_seen, scope, name)
    else:
        dates = days_of(leg, None, None, scope, name)
    if leg.timing == "either" and dates != days_of(leg, before, last_seen, scope, name):
        raise InDoubt(Doubt(f"Which date is “{leg.start}”, for {name}? {HINT}", "start"))
    if not (last_seen or leg.within or leg.event) and (frame := _frame_nearby(leg, scope)):
        _check_frame(dates, leg, frame, scope, name)
    if not (last_seen or leg.within):
        _check_own_month(dates, leg, scope, name)
    is_a_day_out = dates[0][0] == dates[0][1] and leg.timing == "shared" and not leg.follows
    if before and is_a_day_out and (day := _weekday_during(before, leg)):
        raise _which_of([(day, day)], dates, leg, name)
    if leg.hinted not in {None, leg.tense} and not last_seen:
        _check_hint(dates, leg, scope, name)
    arrive, depart = dates[-1]
    if depart and (longer := scope.length(leg.stays_on)):
        dates[-1] = arrive, moved(depart, longer)
    check_home(leg, dates[-1][1], scope)
    return dates


def _weekday_during(stay: Stay, leg: Leg) -> date | None:
    """In "Rome 3-7 May, with a day in Oslo on Wednesday" it need not be the one after."""
    start = parse_date(leg.start)
    if not (isinstance(start, When) and stay.depart):
        return None
    inside = (day for day in stay.dates if stay.arrive < day < stay.end)
    return next(
        (day for day in inside if start.spans == (Span(Point(weekday=day.weekday())),)), None
    )


def _frame_nearby(leg: Leg, scope: Scope) -> str:
    """After a date in May, in the message or its thread, "the 21st" may be in May as well."""
    start, other = parse_date(leg.start), parse_date(leg.beside)
    if isinstance(other, When) and other.is_a_year:
        return leg.beside
    if not isinstance(start, When) or not (start.is_bare_day or (start.weekdays and other)):
        return ""
    if isinstance(other, When) and other.is_period:
        return leg.beside if bool(start.weekdays) != other.names_month else ""
    try:
        told = scope.calendar.span(other.spans[0]) if isinstance(other, When) else scope.last_told
        day = told and scope.calendar.day(start.first, None, told.start)
    except UnclearDate:
        return ""
    if not (told and day and told.start - ONE_WEEK <= day <= told.end + ONE_WEEK):
        return ""
    if start.weekdays:
        return f"the week of {day}" if day > scope.calendar.today else ""
    return str(day)


def _check_frame(dates: list[Dates], leg: Leg, frame: str, scope: Scope, name: str) -> None:
    try:
        framed = days_of(replace(leg, within=frame), None, None, replace(scope, notes=[]), name)
    except InDoubt:
        return
    tense = looking_ahead(leg.tense)
    if framed != dates and not goes_against(
        tense, framed[0][1] or framed[0][0], scope.calendar.today
    ):
        raise _which_of(framed, dates, leg, name)


def _check_own_month(dates: list[Dates], leg: Leg, scope: Scope, name: str) -> None:
    """ "19 to 30 June" is all in June. "The 19th to June 30" may start in this month."""
    first, last = split_range(leg.start)
    start, today = parse_date(first), scope.calendar.today
    if not (isinstance(start, When) and start.is_bare_day and _opens_with_its_month(last)):
        return
    with suppress(UnclearDate):
        arrive = scope.calendar.day(start.first, "future")
        if today <= arrive < dates[0][0]:
            raise _which_of([(arrive, dates[0][1])], dates, leg, name)


def _opens_with_its_month(words: str) -> bool:
    opening = parse_date(words.partition(" ")[0])
    return "end of" in words.lower() or (isinstance(opening, When) and opening.is_period)


def _which_of(rival: list[Dates], dates: list[Dates], leg: Leg, name: str) -> InDoubt:
    return which_of(leg.start, [rival[0], dates[0]] * (len(dates) == 1), name)


def _check_hint(dates: list[Dates], leg: Leg, scope: Scope, name: str) -> None:
    hinted = replace(leg, tense=leg.hinted, hinted=None)
    try:
        other = dates_of(hinted, None, None, replace(scope, notes=[]), name)
    except InDoubt:
        return
    if other != dates:
        raise _which_of(other, dates, leg, name)
