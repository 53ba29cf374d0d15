"""Which end of a stay a new date is for, where the words do not say."""

from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    LONGEST_MONTH,
    ONE_WEEK,
    Calendar,
    UnclearDate,
    spoken,
    within,
)
from bot.extract.dates.phrase import Point, Span, When
from bot.extract.edit_checks import (
    ARRIVAL,
    DEPARTURE,
    which_end,
    whole_or_start,
)
from bot.extract.edits import Description, Edit, dates_near
from bot.extract.reading import MOVES, Tense
from domain.travel.stay import Stay

FURTHEST_NEW_END = timedelta(days=14)
BARELY_BEGUN = timedelta(days=2)


def with_either_settled(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> Edit:
    """Decide which end "the 15th, not the 14th" or "leaves a day early" is about."""
    today = calendar.today
    if edit.either_by:
        if stay.arrive > today:
            raise UnclearDate(
                "Is it the arrival that moves, or the departure?", (ARRIVAL, DEPARTURE)
            )
        return replace(edit, end_by=edit.either_by)
    said = edit.either or edit.moved_to
    if said is None:
        _check_old_date(stay, edit, described, calendar)
        return edit
    if said.is_period and edit.either:
        # "That was last year" keeps the days and changes what they lie in.
        same = Point(day=stay.arrive.day, month=None if said.first.has_month else stay.arrive.month)
        is_a_week = said.first.weeks_on is not None and not said.first.weekend
        same = Point(weekday=stay.arrive.weekday()) if is_a_week else same
        return replace(edit, moved_to=When(said.text, (Span(within(same, said.first)),)))
    old = {dates_near(when, stay, calendar).start for when in described.when if when.is_one_day}
    if old and old.isdisjoint({stay.arrive, stay.depart}):
        raise UnclearDate(f"That stay neither starts nor ends on {spoken(min(old))}.")
    if stay.depart in old and stay.arrive not in old:
        return replace(edit, end=said, moved_to=None)
    if edit.moved_to:
        return edit
    if stay.depart == stay.arrive and (old or not described.reports_travel):
        return replace(edit, moved_to=said)
    if described.dates_the_trip and stay.arrive in old and stay.arrive > today and not edit.end:
        raise whole_or_start()
    if stay.arrive in old or edit.end:
        return replace(edit, start=said)
    return _at_the_likelier_end(stay, said, edit, described, calendar)


def as_a_new_end(move: Edit, stay: Stay, calendar: Calendar) -> Edit:
    """What has begun can only end at another time, unless it did not begin after all."""
    end, today = move.end or move.either or move.moved_to, calendar.today
    day = dates_near(end, stay, calendar).start if end else today
    is_doubtful = today - stay.arrive <= BARELY_BEGUN or not today <= day <= today + LONGEST_MONTH
    if is_doubtful and not (move.start or move.end):
        raise UnclearDate("Does it start later after all, or end later?", (ARRIVAL, DEPARTURE))
    return replace(move, end=end, either=None, moved_to=None, start_by=None)


def _check_old_date(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> None:
    """ "Goes back on the 11th, not the 10th" may be of the way out, if the stay starts then."""
    is_a_return = described.reports_travel and not (edit.start or described.names_trip)
    if not (edit.end and is_a_return and calendar.today < stay.arrive != stay.depart):
        return
    days = (when for when in described.when if when.is_one_day and not when.weekdays)
    if {dates_near(when, stay, calendar).start for when in days} == {stay.arrive}:
        raise which_end(f"“{edit.end.text}”")


def _at_the_likelier_end(
    stay: Stay, said: When, edit: Edit, described: Description, calendar: Calendar
) -> Edit:
    day, today = _day_said_of(stay, said, described.tense, calendar), calendar.today
    is_at_start = stay.depart is None and abs(day - stay.arrive) <= BARELY_BEGUN < abs(today - day)
    if is_at_start or stay.depart == stay.arrive:
        raise which_end(spoken(day))
    if stay.depart is None or edit.start:
        return replace(edit, end=said)
    is_end = _is_nearer_the_end(
        day, stay, today, is_moved=described.dates_the_trip or described.way in MOVES
    )
    if described.dates_the_trip and stay.arrive > today and not is_end:
        raise whole_or_start()
    return replace(edit, end=said) if is_end else replace(edit, start=said)


def _day_said_of(stay: Stay, said: When, tense: Tense | None, calendar: Calendar) -> date:
    """Of a stay under way, "is now on Thursday" is the next one, unless it began about then."""
    if tense and stay.arrive < calendar.today <= stay.end and not said.names_month:
        by_tense = calendar.span(said.spans[0], "past" if tense == "past" else "future").start
        off_by = abs(calendar.span(said.spans[0], None, stay.arrive).start - stay.arrive)
        if tense == "past" or off_by > BARELY_BEGUN:
            return by_tense
        if abs(by_tense - stay.end) < ONE_WEEK:
            raise which_end(f"“{said.text}”")
    return dates_near(said, stay, calendar).start


def _is_nearer_the_end(day: date, stay: Stay, today: date, *, is_moved: bool) -> bool:
    """A booking that `is_moved` to its end or beyond may as well start then."""
    from_start, from_end = abs(day - stay.arrive), abs(day - stay.end)
    is_late = (from_end * 2 < from_start or day > stay.end) and not (
        is_moved and stay.arrive > today
    )
    is_late = is_late and not (stay.arrive > today and day - stay.end > FURTHEST_NEW_END)
    if is_late or stay.arrive < today <= min(day, stay.end):
        return True
    if from_start * 2 < from_end or day < stay.arrive:
        return False
    raise which_end(spoken(day), may_move=is_moved and stay.arrive > today)
