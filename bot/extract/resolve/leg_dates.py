"""The days of one leg, from whichever of its start, end and length were given."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from bot.extract.dates.calendar import (
    LONGEST_WRAP,
    ONE_WEEK,
    UnclearDate,
    framed,
    last_day,
    looking_ahead,
    moved,
    spoken,
)
from bot.extract.dates.phrase import Length, Point, Span, When
from bot.extract.reading import Leg, Tense
from bot.extract.resolve.date_checks import (
    FURTHEST_ON,
    DateDoubt,
    asking_about,
    check_inference,
    checked,
)
from bot.extract.resolve.doubt import Doubt, InDoubt, Option
from bot.extract.resolve.scope import HINT, Scope
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.stay import Stay

Dates = tuple[date, date | None]
_LATE_IN_THE_DAY = ("afternoon", "evening", "night", "pm")
NEXT_TRIP_WITHIN = 10
LONGEST_JOURNEY, LONGEST_WAY_HOME = timedelta(days=3), timedelta(days=2)


def days_of(
    leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope, name: str
) -> list[Dates]:
    """`before` is the same person's previous stay in the message, and `last_seen` anyone's."""
    return (_around_event if leg.event else _dates)(leg, before, last_seen, scope, name)


def _around_event(
    leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope, name: str
) -> list[Dates]:
    """The days of travel must lie just outside those of the event."""
    event = replace(leg, start=leg.event, event="", end="", one_day=True)
    days = _dates(event, before, last_seen, scope, name)
    first, last = days[0][0], days[-1][1] or days[-1][0]
    start, end = scope.when(leg.start), scope.when(leg.end, "end")
    with asking_about("start"):
        arrive = scope.calendar.day(start.first, "past", first) if start else first
        depart = scope.calendar.day(end.first, "future", last) if end else last
        is_close = arrive <= first <= arrive + ONE_WEEK and last <= depart <= last + ONE_WEEK
        if not (is_close and len(days) == 1 and (end or first < last)):
            raise UnclearDate(f"That gives both “{leg.event}” and “{leg.start}”.")
        checked(DateRange(arrive, depart), scope.length(leg.length))
    return [(arrive, depart)]


def _dates(
    leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope, name: str
) -> list[Dates]:
    start = scope.phrase(leg.start, "start")
    if isinstance(start, When):
        start = framed(start, scope.when(leg.within))
        tense, near = _bearings(start.first, leg, before, last_seen, scope)
        if not start.is_one_day or leg.weekdays:
            ranges = _ranges(start, leg, tense, near, scope)
            _check_wrap(before, leg, start, ranges[0][0])
            return ranges
        if leg.end_first and near is None and (dates := _counted_back(start, leg, scope)):
            return [dates]
        with asking_about("start"):
            arrive = _arrival(start, leg, tense, near, scope)
        check_inference(start, DateRange(arrive, arrive), leg, scope)
        _check_wrap(before, leg, start, arrive)
    else:
        arrive = _implied_start(start, leg, before, scope, name)
        if leg.length and not (start or before):
            leg = replace(leg, end="")  # The start was counted back from it.
    with asking_about("end"):
        return [(arrive, _departure(leg, arrive, scope))]


def _counted_back(start: When, leg: Leg, scope: Scope) -> Dates | None:
    """As in "left on Friday, having arrived on Monday", where the end goes by its own tense."""
    end, calendar = scope.phrase(leg.end, "end"), scope.calendar
    tense = leg.end_tense or ("future" if leg.tense == "future" else None)
    if leg.within or not (tense and isinstance(end, When) and end.is_one_day):
        return None
    if tense == "past" and start.names_month and end.is_bare_day:
        return None  # The start gives the month of both.
    with asking_about("end"):
        depart = calendar.day(end.first, looking_ahead(tense))
    with asking_about("start"):
        arrive, *rivals = calendar.starts_before(depart, end.first, start.first, leg.tense)
        if rivals:
            raise which_of(start.text, [(day, depart) for day in (arrive, *rivals)])
        check_inference(start, DateRange(arrive, arrive), leg, scope)
        depart = depart if arrive <= depart else calendar.day_from(end.first, arrive)
        return arrive, checked(DateRange(arrive, depart), scope.length(leg.length)).end


def which_of(words: str, readings: Iterable[Dates], name: str = "") -> InDoubt:
    labels = (
        spoken(arrive) + (f" to {spoken(depart)}" if depart and depart != arrive else "")
        for arrive, depart in readings
    )
    question = f"Which date is “{words}”" + f", for {name}" * bool(name)
    return InDoubt(
        Doubt(f"{question}?", "start", options=tuple(Option(one, one) for one in labels))
    )


def _check_wrap(before: Stay | None, leg: Leg, start: When, arrive: date) -> None:
    """After 8-10 May, "the 5th" is as likely to look back as to mean June."""
    if not (before and start.is_bare_day and 0 < (start.first.day or 0) < before.arrive.day):
        return
    furthest = LONGEST_WRAP if leg.follows or not before.depart else NEXT_TRIP_WITHIN
    if (arrive - (before.depart or before.arrive)).days > furthest:
        raise DateDoubt(Doubt(f"Which month is “{start.text}” in? {HINT}", "start"))


def _bearings(
    point: Point, leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope
) -> tuple[Tense | None, date | None]:
    """A date that leaves out its month goes on from the one before it."""
    if set_out := scope.when(leg.set_out):
        with asking_about("start"):
            return "future", scope.calendar.day(set_out.first, leg.tense)
    today = scope.calendar.today
    is_this_weekday = point.shift == 0 and point.weekday is not None  # "This Monday"
    if is_this_weekday and not leg.follows:
        before = last_seen = None
    if not leg.follows and _turns_away(before or last_seen, point, leg.tense, today):
        return leg.tense, None
    if leg.open_ended and leg.tense == "past" and not leg.follows:
        return "past", None  # "…and has been in Rome since Monday"
    if before and (leg.follows or not point.has_month):
        return (
            "future",
            before.arrive if point.has_month or point.day else before.depart or before.arrive,
        )
    is_bare_weekday = point == Point(weekday=point.weekday)
    if last_seen and not point.has_month and (point.day or is_bare_weekday):
        return None, last_seen.arrive
    if before and before.arrive > today and leg.tense in {None, "present"}:
        return None, before.arrive
    if is_this_weekday and leg.tense != "past":
        return "future", None
    return leg.tense, None


def _turns_away(stay: Stay | None, point: Point, tense: Tense | None, today: date) -> bool:
    """Whether the tense puts a date on the other side of today from the stay before it."""
    if stay is None or tense == "past":
        return stay is not None and stay.arrive > today
    is_over = stay.depart is not None and stay.depart < today - ONE_WEEK
    return is_over and (tense == "future" or (tense == "present" and not point.day))


def _arrival(start: When, leg: Leg, tense: Tense | None, near: date | None, scope: Scope) -> date:
    calendar, end = scope.calendar, scope.phrase(leg.end, "end")
    arrive = calendar.day(start.first, tense, near)
    if leg.set_out and near and arrive - near > LONGEST_JOURNEY:
        raise UnclearDate(f"That sets out on {spoken(near)} and arrives on {spoken(arrive)}.")
    if isinstance(end, When) and end.is_one_day and near is None:
        with asking_about("end"):
            return calendar.between(start.first, end.first, tense).start
    if tense == "present" and near is None and not (start.names_month or leg.open_ended):
        return calendar.coming(start.first)
    return arrive


def _implied_start(
    start: Length | None, leg: Leg, before: Stay | None, scope: Scope, name: str
) -> date:
    calendar = scope.calendar
    with asking_about("start"):
        if start and (set_out := scope.when(leg.set_out)):
            return moved(calendar.day(set_out.first, leg.tense), start)
        if before and start:
            return moved(before.depart or before.arrive, start)
        if before and before.depart and (leg.end or leg.length or leg.open_ended):
            return before.depart
        end, length = scope.phrase(leg.end, "end"), scope.length(leg.length)
        if isinstance(end, When) and length and not before:
            depart = calendar.day(end.first, leg.tense)
            return depart - (last_day(depart, length) - depart)
        frame = scope.when(leg.within)
        options = _week_options(calendar.span(frame.spans[0])) if frame and not length else ()
    place = f" in {leg.where}" if leg.where else ""
    asks = f"When does {name}'s stay{place} start" + ("?" if leg.end or length else " and end?")
    raise InDoubt(Doubt(asks if options else f"{asks} {HINT}", "start", options=options))


def _week_options(period: DateRange) -> tuple[Option, ...]:
    if period.days > 7:
        return ()
    ends = dict.fromkeys([min(period.end, period.start + 4 * ONE_DAY), period.end])
    labels = (f"{spoken(period.start)} to {spoken(end)}" for end in ends)
    return tuple(Option(label, label) for label in labels)


def _departure(leg: Leg, arrive: date, scope: Scope) -> date | None:
    end, length = scope.phrase(leg.end, "end"), scope.length(leg.length)
    if end is None:
        if length:
            return max(arrive, last_day(arrive, length))
        return arrive if leg.one_day else None
    if isinstance(end, Length):
        return last_day(arrive, end)
    if not end.is_one_day:
        raise UnclearDate(f"I need the exact day for “{end.text}”.")
    calendar, point = scope.calendar, end.first
    depart = calendar.day_from(point, arrive)
    if point == Point(weekday=arrive.weekday()) and end.text.lower().endswith(_LATE_IN_THE_DAY):
        raise UnclearDate(f"Is “{end.text}” the same day, or a week later?")
    # After a Monday, "the following Wednesday" is as often said of the week after.
    if "following" in end.text.lower() and end.weekdays and depart.weekday() > arrive.weekday():
        raise UnclearDate(f"Is “{end.text}” {spoken(depart)}, or a week later?")
    ends_later = leg.end_tense in {"present", "future"} and leg.tense == "past"
    if leg.end_tense == "past" and depart > calendar.today and not point.has_year:
        raise UnclearDate(f"That would end on {spoken(depart)}, which is still to come.")
    if ends_later and depart < calendar.today and not point.has_month:
        depart = calendar.coming(point)
    elif point == Point(weekday=point.weekday) and depart < calendar.today:
        start, is_latest = scope.when(leg.start), calendar.today - depart < ONE_WEEK
        is_pinned = length or not start or not start.first.day or start.first.weekday is not None
        is_pinned = is_pinned or "following" in end.text.lower()
        if not (is_pinned or (is_latest and leg.end_tense == "past")):
            raise UnclearDate(f"Which date is “{end.text}”?")  # The first, or the one just gone?
    return checked(DateRange(arrive, depart), length).end


def _ranges(
    when: When, leg: Leg, tense: Tense | None, near: date | None, scope: Scope
) -> list[Dates]:
    ranges: list[DateRange] = []
    for span in when.spans:
        with asking_about("end" if _starts_well(span, tense, near, scope) else "start"):
            ranges.append(scope.calendar.span(span, tense, near))
        tense, near = "future", ranges[-1].start
    is_whole = leg.start.lower().startswith(("all ", "the whole")) and ranges[0].days > 7
    if when.is_period and not (is_whole or leg.weekdays):
        question = f"Which days of “{when.text}”?"
        raise InDoubt(Doubt(f"{question} {HINT}", "start", options=_week_options(ranges[0])))
    check_inference(when, DateRange(ranges[0].start, max(r.end for r in ranges)), leg, scope)
    if any(later.start - earlier.end > FURTHEST_ON for earlier, later in pairwise(ranges)):
        raise InDoubt(Doubt(f"Which months are “{when.text}” in? {HINT}", "start"))
    if leg.weekdays:
        days = [day for dates in ranges for day in dates if day.weekday() in leg.weekdays]
        if not days:
            raise InDoubt(Doubt(f"“{when.text}” has no such day of the week. {HINT}", "start"))
        return _pairs(_runs(days))
    if all(span.last is None for span in when.spans) and not when.is_period:
        ranges = _runs(dates.start for dates in ranges)
    if own_start := scope.when(leg.own_start):
        return [_joining_in(own_start, ranges, scope)]
    with asking_about("end"):
        if leg.end:  # "3-7 May, though Ann leaves on the 6th"
            return [*_pairs(ranges[:-1]), (ranges[-1].start, _other_end(leg, ranges[-1], scope))]
        checked(ranges[0], scope.length(leg.length) if len(ranges) == 1 else None)
    return _pairs(ranges)


def _joining_in(start: When, ranges: list[DateRange], scope: Scope) -> Dates:
    dates, *others = ranges
    with asking_about("start"):
        arrive = scope.calendar.day(start.first, "future", dates.start - LONGEST_WAY_HOME)
        if others or arrive >= dates.end or (start.weekdays and dates.days > ONE_WEEK.days):
            raise UnclearDate(f"That gives two starts, {spoken(dates.start)} and “{start.text}”.")
    return arrive, dates.end


def _other_end(leg: Leg, dates: DateRange, scope: Scope) -> date | None:
    """A departure that is said beside a range. Far from its end, it may be the journey out."""
    counts_on = isinstance(scope.phrase(leg.end, "end"), Length)
    depart = _departure(leg, dates.end if counts_on else dates.start, scope)
    latest = dates.end + (2 * ONE_WEEK if leg.own_end else LONGEST_WAY_HOME)
    if depart and not dates.start < depart <= latest:
        raise UnclearDate(f"That gives two ends, {spoken(dates.end)} and “{leg.end}”.")
    return depart


def _pairs(ranges: Iterable[DateRange]) -> list[Dates]:
    return [(dates.start, dates.end) for dates in ranges]


def _starts_well(span: Span, tense: Tense | None, near: date | None, scope: Scope) -> bool:
    try:
        scope.calendar.day(span.first, tense, near)
    except UnclearDate:
        return False
    return True


def _runs(days: Iterable[date]) -> list[DateRange]:
    """Days that follow one another are one stay."""
    runs: list[DateRange] = []
    for day in days:
        start = runs.pop().start if runs and runs[-1].end == day - ONE_DAY else day
        runs.append(DateRange(start, day))
    return runs
