"""A bare day in a thread lies in the month or week that was just spoken of, and not in today's."""

from dataclasses import replace
from datetime import date

from bot.extract.dates.calendar import ONE_WEEK, goes_against, looking_ahead
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.threads.sequels import period_asked
from bot.extract.local.threads.thread import Thread
from bot.extract.local.trips.later_legs import OF_THAT_WEEK
from bot.extract.local.words.patterns import fits
from bot.extract.reading import Query, Reading, Trips
from domain.travel.dates import DateRange

LONGEST_FRAME = 5 * ONE_WEEK


def within_the_thread(thread: Thread) -> Reading | None:
    dates, today = _dates_spoken_of(thread), thread.context.today
    match thread.fresh.requests:
        case [Query(kind="search", end="") as query] if dates and (day := _day_in(dates, query)):
            is_meant = not goes_against(looking_ahead(query.tense), day, today)
            return Reading((replace(query, start=str(day)),)) if is_meant else None
        case [Trips(legs=[leg]) as trips] if dates and _is_of_that_week(dates, thread):
            if abs(dates.start - today) < ONE_WEEK or goes_against(leg.tense, dates.start, today):
                return None
            leg = replace(leg, within=leg.within or f"the week of {dates.start}")
            return replace(thread.fresh, requests=(replace(trips, legs=(leg,)),))
        case _:
            return None


def _day_in(dates: DateRange, query: Query) -> date | None:
    """After a question or a card about May, "where is she on the 25th?" is about May."""
    when = parse_date(query.start)
    if not (isinstance(when, When) and when.is_one_day and when.is_bare_day):
        return None
    days = [day for day in dates if day.day == when.first.day and when.first.weekday is None]
    return days[0] if len(days) == 1 else None


def _is_of_that_week(dates: DateRange, thread: Thread) -> bool:
    first = thread.tags.first("day")
    is_one_week = dates.start.isocalendar()[:2] == dates.end.isocalendar()[:2]
    is_named = fits(first, *OF_THAT_WEEK) and not fits(
        first, "=previous|=following _", "_ =after|=before"
    )
    return is_one_week and is_named and bool(first.weekdays)


def _dates_spoken_of(thread: Thread) -> DateRange | None:
    memory, last, today = thread.memory, thread.memory.last_request, thread.context.today
    if isinstance(last, Query) and memory.said_on == today:
        dates = period_asked(last, thread)
    else:
        dates = memory.dates_told_on(today)
    return dates if dates and dates.end - dates.start < LONGEST_FRAME else None
