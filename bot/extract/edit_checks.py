"""Dates that go against the rest of a change mean that something in it was misread."""

from datetime import date, timedelta

from bot.extract.dates.calendar import JUST_GONE, LONGEST_WRAP, Calendar, UnclearDate, spoken
from bot.extract.dates.phrase import Length, When
from bot.extract.edits import Description, Edit, dates_near, last_known
from bot.extract.reading import Way
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.stay import LATEST, Stay

SHORT_STAY = 7
ROUGHLY_A_WEEK = 3
FURTHEST_RESTATED = timedelta(days=90)
ARRIVAL, DEPARTURE, WHOLE_STAY = "The arrival", "The departure", "The whole stay"
ONLY_PART = (
    "That is only part of the stay. Say what its dates should be, or report the other days as a "
    "trip of their own. What should change?"
)


def which_end(day: str, *, may_move: bool = False) -> UnclearDate:
    question = f"Is {day} the arrival or the departure" + ", or does the whole stay move" * may_move
    return UnclearDate(f"{question}?", (ARRIVAL, DEPARTURE) + (WHOLE_STAY,) * may_move)


def whole_or_start() -> UnclearDate:
    return UnclearDate("Does the whole stay move, or only the arrival?", (WHOLE_STAY, ARRIVAL))


def check_dates(
    stay: Stay, arrive: date, depart: date | None, edit: Edit, described: Description, today: date
) -> None:
    new = DateRange(arrive, max(arrive, depart or LATEST))
    if depart and depart < arrive:
        ends, starts = spoken(depart), spoken(arrive)
        fault = f"That would end on {ends}, before it starts on {starts}."
        if depart == stay.depart and not (edit.end or described.is_on_card):
            question = f"{fault} Does the whole stay move? If not, when does it end?"
            raise UnclearDate(question, (WHOLE_STAY,), of_the_end=True)
        raise UnclearDate(fault)
    _check_way(stay, new, described.way)
    if edit.end and arrive == stay.arrive and described.way != "longer":
        _check_month(edit.end, stay, new.end)
    if described.is_on_card:
        if edit.start and not edit.end and arrive != stay.arrive:
            _check_it_lasts(stay, new)
        return
    if edit.end and depart:
        _check_new_end(stay, depart, edit.end, described, today)
    if edit.differs_by:
        _check_shift(edit.differs_by, stay, new)
    if not (edit.start or (edit.length and edit.length.amount == 1)):
        _check_it_lasts(stay, new)
    if depart == stay.depart and _may_move_as_a_whole(stay, arrive, edit, described, today):
        raise whole_or_start()
    may_be_a_part = edit.place or described.only == "event"
    if may_be_a_part and stay.dates.covers(new) and not _is_nearly_all(new, stay.arrive, stay.end):
        raise UnclearDate(ONLY_PART)
    is_undone = stay.arrive < today <= stay.end and arrive > today
    is_far = abs(arrive - stay.arrive) > FURTHEST_RESTATED and described.reports_travel
    # After "when was he last there?", later dates may be those of another visit.
    is_recalled = described.in_focus and stay.end < today - JUST_GONE
    is_revived = is_recalled and (new.end > today or (new.start - stay.end).days > LONGEST_WRAP)
    if described.way is None and (is_undone or (depart and (is_far or is_revived))):
        begins = spoken(stay.arrive)
        question = f"I have a stay from {begins}. Does it move, or is this a further trip?"
        raise UnclearDate(question, ("It moves", "A further trip"))


def _may_move_as_a_whole(
    stay: Stay, arrive: date, edit: Edit, described: Description, today: date
) -> bool:
    """Though only a new start is given."""
    if not (edit.start and edit.start.is_one_day and described.reports_travel) or edit.end:
        return False
    if edit.differs_by:
        return edit.differs_by.unit == "week" and arrive > stay.arrive
    is_doubled = (stay.arrive - arrive).days >= max(SHORT_STAY, stay.dates.days)
    return is_doubled and arrive > today and (bool(described.when) or not described.dates_the_trip)


def _check_it_lasts(stay: Stay, new: DateRange) -> None:
    if new.days == 1 < stay.dates.days:
        raise UnclearDate(f"That would end on the day it starts, {spoken(new.start)}.")


def _check_way(stay: Stay, new: DateRange, way: Way | None) -> None:
    if way == "longer" and stay.depart and new.days < stay.dates.days:
        raise UnclearDate("That would make the stay shorter.")
    if way == "shorter" and new.days > stay.dates.days:
        raise UnclearDate("That would make the stay longer.")
    is_sooner = (new.start, new.end) < (stay.arrive, stay.depart or new.start)
    if way == "later" and is_sooner:
        raise UnclearDate("That would make it earlier.")


def _check_new_end(
    stay: Stay, depart: date, end: When, described: Description, today: date
) -> None:
    is_ahead = described.tense == "future" or (
        described.tense == "present" and described.reports_travel
    )
    is_going_on = is_ahead and described.way in {None, "longer"}
    if is_going_on and not (stay.depart or end.first.has_year) and depart < today - JUST_GONE:
        raise UnclearDate(f"That would have ended already, on {spoken(depart)}.")
    is_at_the_start = (depart - stay.arrive) * 2 < (stay.depart or today) - depart
    is_well_under_way = stay.arrive + JUST_GONE < today <= depart
    if described.only_leaves and is_at_the_start and not is_well_under_way:
        raise which_end(spoken(depart))


def _check_month(end: When, stay: Stay, depart: date) -> None:
    """Of a stay on 17-21 May, "ends on the 14th" is as likely to be a slip as to mean June."""
    is_before_start = not end.names_month and 0 < (end.first.day or 0) < stay.arrive.day
    if is_before_start and (depart - stay.end).days > LONGEST_WRAP:
        raise UnclearDate(f"Which month is “{end.text}” in?")


def _check_shift(by: Length, stay: Stay, new: DateRange) -> None:
    """ "A week early" is said of six days, but a count of days or nights is exact."""
    if stay.depart is None or new == stay.dates or by.unit not in {"days", "nights", "week"}:
        return
    start_by, end_by = (new.start - stay.arrive).days, (new.end - stay.end).days
    said, slack = (7 * by.amount, ROUGHLY_A_WEEK) if by.unit == "week" else (by.amount, 0)
    if all(abs(abs(days) - said) > slack for days in (start_by, end_by, end_by - start_by)):
        first, last = spoken(stay.arrive), spoken(stay.end)
        raise UnclearDate(f"I have {first} to {last}, so that date does not go with “{by.text}”.")


def _is_nearly_all(dates: DateRange, first: date, last: date) -> bool:
    """People misremember a long stay by a day."""
    slack = ONE_DAY if dates.days > SHORT_STAY else timedelta(0)
    return abs(dates.start - first) <= slack and abs(last - dates.end) <= slack


def check_is_of_whole(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> None:
    """To call off, re-place or hand over some days of a stay is not to do so to all of it."""
    if not (edit.delete or edit.place or edit.person_id or edit.personal) or edit.new_date:
        return
    for when in described.when:
        dates = dates_near(when, stay, calendar)
        names_its_start = when.is_one_day and described.names_trip and dates.start == stay.arrive
        if when.is_period or names_its_start:
            continue
        if not _is_nearly_all(dates, stay.arrive, last_known(stay, calendar.today)):
            raise UnclearDate(ONLY_PART)


def check_tense(
    stay: Stay, arrive: date, depart: date | None, described: Description, today: date
) -> None:
    """A date with no month is not read as past when it is said of what someone is yet to do."""
    is_ahead = described.reports_travel and described.tense in {"present", "future"}
    if not is_ahead or described.is_on_card or stay.end < today:
        return
    if depart and depart < today:
        raise UnclearDate(f"That would have ended already, on {spoken(depart)}.")
    if arrive != stay.arrive and min(arrive, stay.arrive) < today:
        raise UnclearDate(f"That would move the start from {spoken(stay.arrive)}.")
