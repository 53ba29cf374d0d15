"""The days that a question is about."""

from dataclasses import replace
from datetime import timedelta

from bot.extract.dates.calendar import Calendar
from bot.extract.dates.phrase import Span, When
from bot.extract.reading import Query
from bot.extract.resolve.date_checks import LOOSE_TENSE, asking_about
from bot.extract.resolve.scope import Scope
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.stay import EARLIEST, LATEST

A_QUARTER = timedelta(days=92)


def period_of(query: Query, scope: Scope) -> DateRange | None:
    """In September, a tenseless "Q1" is this year's, though next year's is a little nearer."""
    period, today = _nearest_period(query, scope), scope.calendar.today
    is_far = period and period.start.year > today.year and period.start - today > A_QUARTER
    if is_far and query.tense is None and query.only is None:
        return _nearest_period(replace(query, tense="past"), scope)
    return period


def _nearest_period(query: Query, scope: Scope) -> DateRange | None:
    start, end = scope.when(query.start), scope.when(query.end, "end")
    calendar = scope.calendar
    with asking_about("start"):
        if start is None:
            if end is None:
                return None
            bound = _bound(end, query, calendar)
            last = bound.start - ONE_DAY if "before" in query.options else bound.end
            is_ahead = query.tense != "past" and last >= calendar.today
            return DateRange(calendar.today if is_ahead else EARLIEST, last)
        if end:
            is_since = query.end == "today"
            span = Span(start.first, end.spans[0].last or end.first)
            return calendar.span(span, "past" if is_since else query.tense)
        # "The end of the month" is this month's, even when the last one's is nearer.
        is_ahead = query.tense == "present" or (query.tense is None and start.first.day == -1)
        if is_ahead and start.is_one_day and (start.first.day == -1 or not start.names_month):
            ranges = [DateRange(day := calendar.coming(start.first), day)]
        else:
            ranges = [calendar.span(span, query.tense) for span in start.spans]
        first, last = min(r.start for r in ranges), max(r.end for r in ranges)
        if "after" in query.options:
            return DateRange(last + ONE_DAY, LATEST)
        return DateRange(first, LATEST if "from" in query.options else last)


def _bound(end: When, query: Query, calendar: Calendar) -> DateRange:
    """ "By the 30th" is ahead. So is "until December", unless that has only just gone."""
    nearest = calendar.span(end.spans[0], query.tense)
    is_dated = end.names_month or (query.tense is None and (end.first.day or 0) > 0)
    is_recent = is_dated and calendar.today - nearest.end <= LOOSE_TENSE
    is_history = query.kind == "search" and query.tense is None
    looks_back = query.tense == "past" or "before" in query.options or is_recent or is_history
    return nearest if looks_back else calendar.span(end.spans[0], "future")
