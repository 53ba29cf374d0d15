"""Apply a spoken change to a stay, whether that is in the ledger or on a pending card."""

from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    ONE_WEEK,
    Calendar,
    UnclearDate,
    last_day,
    moved,
    spoken,
)
from bot.extract.dates.phrase import Length, Point, Span, When
from bot.extract.edit_checks import (
    check_dates,
    check_tense,
)
from bot.extract.edits import Description, Edit
from bot.extract.ends import BARELY_BEGUN, FURTHEST_NEW_END, as_a_new_end, with_either_settled
from bot.extract.marking import with_marked_days
from bot.extract.reading import MOVES, Tense
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

# "The 30th" is the one just before a trip on the 3rd. "The 20th" could be in either month.
NEAREST_OTHER_MONTH = timedelta(days=7)


def edited(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> Stay:
    """Raises `UnclearDate` if the new dates make no sense for this stay."""
    is_under_way = stay.arrive < calendar.today <= stay.end and not described.is_on_card
    if is_under_way and described.way in MOVES and described.tense != "past":
        edit = as_a_new_end(edit, stay, calendar)
    edit = with_either_settled(stay, edit, described, calendar)
    arrive, depart = _new_dates(stay, edit, described, calendar)
    check_dates(stay, arrive, depart, edit, described, calendar.today)
    if (said := edit.new_date) and not (said.names_month or said.first.is_relative):
        check_tense(stay, arrive, depart, described, calendar.today)
    changed = stay.edited(
        arrive=arrive,
        depart=depart,
        person_id=edit.person_id or stay.person_id,
        place=edit.place or stay.place,
        label=edit.label if edit.place else stay.label,
        personal=stay.personal if edit.personal is None else edit.personal,
    )
    if edit.personal:
        changed = replace(changed, worked=frozenset())
    return with_marked_days(changed, edit.off, edit.worked, described.tense, calendar)


def _new_dates(
    stay: Stay, edit: Edit, described: Description, calendar: Calendar
) -> tuple[date, date | None]:
    arrive, depart = stay.arrive, stay.depart
    if start := edit.start or edit.moved_to:
        if start.is_period or len(start.spans) > 1:
            raise UnclearDate(f"I need exact dates for “{start.text}”.")
        dates = _new_start(stay, start, described, calendar)
        goes_on = dates.start > stay.arrive and dates.end != stay.depart and not start.is_one_day
        arrive = stay.arrive if goes_on and described.way == "longer" else dates.start
        if not start.is_one_day:
            depart = dates.end
        elif depart and (edit.moved_to or depart == stay.arrive):
            depart += arrive - stay.arrive
    if edit.start_by:
        arrive = moved(arrive, edit.start_by)
    if edit.end_by:
        if depart is None and not edit.start_by:
            depart = _counted_from(stay, edit.end_by, described, calendar.today)
        depart = depart and moved(depart, edit.end_by)
    if edit.length and (start is None or start.is_one_day):
        depart = last_day(arrive, edit.length)
    if edit.end:
        depart = _new_end(stay, edit.end, described.tense, calendar)
        depart = _if_a_weekday(depart, stay, edit.end, described, calendar)
        is_same_breath = start or (described.is_on_card and not stay.depart and edit.end.first.day)
        if is_same_breath and not edit.end.first.has_month:
            depart = _first_after(
                arrive, edit.end.first, None if start else described.tense, calendar
            )
        depart = moved(depart, edit.stays_on) if edit.stays_on else depart
    if edit.ongoing and depart and depart < calendar.today:
        question = f"That stay is down as ending on {spoken(depart)}. When does it end?"
        raise UnclearDate(question, of_the_end=True)
    return arrive, None if edit.reopen else depart


def _first_after(arrive: date, end: Point, tense: Tense | None, calendar: Calendar) -> date:
    """Whoever left last month and "will be back on the 30th" is not back yet."""
    day = calendar.span(Span(Point.of(arrive), end)).end
    return calendar.day(end, tense) if tense == "future" and day < calendar.today else day


def _if_a_weekday(
    day: date, stay: Stay, end: When, described: Description, calendar: Calendar
) -> date:
    """`day` is the likeliest by the calendar alone, which the rest of the change may rule out."""
    today, point = calendar.today, end.first
    if stay.depart is None or not end.weekdays or point.is_relative:
        return day
    if described.way in {"longer", "later"} and day < stay.depart:
        return calendar.day_from(point, stay.depart)
    if "following" in end.text.lower() and day < stay.depart and described.way != "shorter":
        raise _which_week(end, day, calendar.day_from(point, stay.depart))
    beside_it = calendar.day(point, None, stay.depart)
    replaces_the_end = any(when.weekdays == (stay.depart.weekday(),) for when in described.when)
    is_a_slip = replaces_the_end and described.tense != "past" and described.way != "shorter"
    if is_a_slip and today <= beside_it <= stay.depart + BARELY_BEGUN:
        return beside_it
    is_pinned = point.shift == 0 or any(  # "This Friday", or "…not next Tuesday"
        when.first.is_relative and when.is_one_day for when in described.when
    )
    may_be_beside_it = (described.way in MOVES or is_a_slip) and not is_pinned
    if may_be_beside_it and today < day < beside_it and not described.is_on_card:
        raise _which_week(end, day, beside_it)
    is_ahead = described.tense in {"present", "future"} and not described.is_on_card
    if is_ahead and day == today != beside_it:
        raise _which_week(end, day, beside_it)
    if day < today and (is_ahead or described.tense == "future"):
        return calendar.day(point, "future")
    is_over = described.tense == "past" and stay.arrive == day <= today - ONE_WEEK
    return day + ONE_WEEK if is_over else day


def _which_week(end: When, one: date, other: date) -> UnclearDate:
    answers = tuple(f"Until {spoken(day)}" for day in (one, other))
    return UnclearDate(f"Is “{end.text}” {spoken(one)}, or {spoken(other)}?", answers)


def _counted_from(open_stay: Stay, by: Length, described: Description, today: date) -> date:
    """ "Two more weeks" of a stay that has no end are counted from today."""
    if described.tense == "past" or not by.extra or open_stay.arrive > today:
        raise UnclearDate("That stay has no end date to move. When does it end?", of_the_end=True)
    return today


def _new_start(stay: Stay, start: When, described: Description, calendar: Calendar) -> DateRange:
    dates = calendar.span(start.spans[0], None, stay.arrive)
    if any(point.has_year for point in start.points):
        return dates
    is_overtaken = dates.end < calendar.today < stay.arrive and described.tense != "past"
    if is_overtaken and not described.is_on_card:
        dates = calendar.span(start.spans[0], "future", calendar.today)
    is_far = abs(dates.start - stay.arrive) > NEAREST_OTHER_MONTH
    is_far = is_far or (not start.is_one_day and dates.end < stay.arrive - BARELY_BEGUN)
    if not (start.is_bare_day and is_far and dates.start.month != stay.arrive.month):
        return dates
    if described.is_on_card and dates.start < stay.arrive:  # "3-7 May. Sorry, 20-24"
        return calendar.span(start.spans[0], "future", stay.arrive)
    raise UnclearDate(f"Which month is “{start.text}” in?")


def _new_end(stay: Stay, end: When, tense: Tense | None, calendar: Calendar) -> date:
    point, today = end.first, calendar.today
    if not end.is_one_day:
        raise UnclearDate(f"I need the exact day for “{end.text}”.")
    if stay.depart is None and stay.arrive > today:
        return calendar.day_from(point, stay.arrive)
    if not point.has_month and (stay.depart is None or today in stay.dates):
        is_ahead = tense == "present" or (tense is None and (point.day == -1 or bool(stay.depart)))
        day = calendar.day(point, "future" if is_ahead else tense)
        if tense == "present" and (stay.depart is None or day - stay.end > FURTHEST_NEW_END):
            day = calendar.coming(point)
        if tense is None and today - day > NEAREST_OTHER_MONTH:
            raise UnclearDate(f"Which month is “{end.text}” in?")
    else:
        day = calendar.day(point, None if stay.depart or tense != "past" else tense, stay.depart)
    is_fixed = point.has_month and (tense == "past" or stay.end < today)
    return day if day >= stay.arrive or is_fixed else calendar.day_from(point, stay.arrive)
