"""Apply a spoken change to a stay, whether that is in the ledger or on a pending card."""

from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    LONGEST_MONTH,
    ONE_WEEK,
    Calendar,
    UnclearDate,
    last_day,
    moved,
    spoken,
    within,
)
from bot.extract.dates.phrase import Length, Point, Span, When
from bot.extract.edit_checks import (
    ARRIVAL,
    DEPARTURE,
    check_dates,
    check_tense,
    which_end,
    whole_or_start,
)
from bot.extract.edits import Description, Edit, dates_near
from bot.extract.marking import with_marked_days
from bot.extract.reading import MOVES, Tense
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

# "The 30th" is the one just before a trip on the 3rd. "The 20th" could be in either month.
NEAREST_OTHER_MONTH = timedelta(days=7)
FURTHEST_NEW_END = timedelta(days=14)
BARELY_BEGUN = timedelta(days=2)


def edited(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> Stay:
    """Raises `UnclearDate` if the new dates make no sense for this stay."""
    is_under_way = stay.arrive < calendar.today <= stay.end and not described.is_on_card
    if is_under_way and described.way in MOVES and described.tense != "past":
        edit = _as_a_new_end(edit, stay, calendar)
    edit = _with_either_settled(stay, edit, described, calendar)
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


def _as_a_new_end(move: Edit, stay: Stay, calendar: Calendar) -> Edit:
    """What has begun can only end at another time, unless it did not begin after all."""
    end, today = move.end or move.either or move.moved_to, calendar.today
    day = dates_near(end, stay, calendar).start if end else today
    is_doubtful = today - stay.arrive <= BARELY_BEGUN or not today <= day <= today + LONGEST_MONTH
    if is_doubtful and not (move.start or move.end):
        raise UnclearDate("Does it start later after all, or end later?", (ARRIVAL, DEPARTURE))
    return replace(move, end=end, either=None, moved_to=None, start_by=None)


def _with_either_settled(
    stay: Stay, edit: Edit, described: Description, calendar: Calendar
) -> Edit:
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
    return replace(edit, end=said) if is_end else replace(edit, start=said)


def _check_old_date(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> None:
    """ "Goes back on the 11th, not the 10th" may be of the way out, if the stay starts then."""
    is_a_return = described.reports_travel and not (edit.start or described.names_trip)
    if not (edit.end and is_a_return and calendar.today < stay.arrive != stay.depart):
        return
    days = (when for when in described.when if when.is_one_day and not when.weekdays)
    if {dates_near(when, stay, calendar).start for when in days} == {stay.arrive}:
        raise which_end(f"“{edit.end.text}”")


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
        raise UnclearDate(f"That stay is down as ending on {spoken(depart)}. When does it end?")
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
        raise UnclearDate("That stay has no end date to move.")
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
