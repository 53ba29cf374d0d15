"""Whatever else a leg says of its days is a check on them, and a failed check is a question."""

from calendar import SUNDAY
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    UnclearDate,
    UnclearOrder,
    last_day,
    spoken,
)
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import Length, Point, When
from bot.extract.reading import Leg, Tense
from bot.extract.resolve.doubt import Doubt, InDoubt, Slot
from bot.extract.resolve.scope import HINT, Scope
from domain.rules.windows import add_months
from domain.travel.dates import ONE_DAY, DateRange

# A year that puts the start further off than this is worth a line on the card.
OBVIOUS_YEAR = timedelta(days=150)
# Beyond these, the tense is as likely to be a slip, or misread, as the year is to be meant.
FURTHEST_BACK, FURTHEST_ON = timedelta(days=340), timedelta(days=300)
# With no tense, a date this far into next year is as likely to be a late entry for this one.
NEAR_ENOUGH = timedelta(days=135)
# "Is in Rome" is said of last month, and "was" carries over to the next leg, but only so far.
LOOSE_TENSE = timedelta(days=60)
# "Two weeks" is said of twelve days, but a count of days or nights is exact.
_SLACK = {"days": 0, "nights": 0, "week": 3, "months": 7, "years": 31}


class DateDoubt(InDoubt, UnclearDate):
    """A doubt that the other order of day and month might lift."""


@contextmanager
def asking_about(slot: Slot) -> Iterator[None]:
    try:
        yield
    except UnclearOrder, InDoubt:
        raise
    except UnclearDate as fault:
        raise DateDoubt(Doubt(fault.question, slot)) from None


def checked(dates: DateRange, length: Length | None) -> DateRange:
    if length and abs(last_day(dates.start, length) - dates.end).days > _SLACK[length.unit]:
        raise UnclearDate(
            f"{spoken(dates.start)} to {spoken(dates.end)} is {dates.days} days and "
            f"{dates.days - 1} nights, not {length.text}."
        )
    return dates


def check_home(leg: Leg, depart: date | None, scope: Scope) -> None:
    home = scope.phrase(leg.home_on, "end")
    if depart and isinstance(home, When):
        with asking_about("end"):
            day = scope.calendar.day(home.first, "future", depart)
            if not depart <= day <= depart + ONE_DAY:
                raise UnclearDate(f"That gives two ends, {spoken(depart)} and {spoken(day)}.")


def check_inference(when: When, dates: DateRange, leg: Leg, scope: Scope) -> None:
    if scope.calendar.allows_any_year:
        return
    today, start = scope.calendar.today, dates.start
    has_year = any(point.has_year for point in when.points)
    is_stale = leg.tense in {"present", "future"} and today - dates.end > LOOSE_TENSE
    is_early = leg.tense == "past" and start - today > LOOSE_TENSE
    is_far = not today - FURTHEST_BACK <= start <= today + FURTHEST_ON
    is_far = is_far or (
        leg.tense is None and start.year > today.year and start - today > NEAR_ENOUGH
    )
    is_ahead = start == today or (start > today and not (when.is_one_day or leg.within))
    is_bare = when.weekdays or (is_ahead and when.is_bare_day)
    if leg.tense == "past" and dates.end > today and is_bare and not leg.follows:
        raise DateDoubt(Doubt(f"Which date is “{when.text}”? {HINT}", "start"))
    if leg.tense == "present" and not leg.follows and _is_over_by_today(when, dates, leg, today):
        raise DateDoubt(Doubt(f"Which dates are “{when.text}”? {HINT}", "start"))
    if when.first.is_relative and not leg.follows and _goes_against(leg.tense, dates, today):
        question = f"“{when.text}” does not go with the tense. Which date is it? {HINT}"
        raise DateDoubt(Doubt(question, "start"))
    frame = scope.when(leg.within)
    is_this_week = 0 in {when.first.weeks_on, frame and frame.first.weeks_on}
    if is_this_week and leg.tense != "past" and today.weekday() == SUNDAY and dates.end < today:
        raise DateDoubt(Doubt(f"Is that the week that ends today? {HINT}", "start"))
    if when.weekdays and frame and frame.months and start.month not in frame.months:
        raise DateDoubt(Doubt(f"Which days of “{frame.text}”? {HINT}", "start"))
    if is_early or is_stale or (is_far and not has_year) or _is_out_of_frame(start, leg, scope):
        raise DateDoubt(Doubt(f"Which year is “{when.text}” in? Say the dates with it.", "start"))
    if when.weekdays and when.first.shift:
        scope.notes.append(f"“{when.text}” is read as starting on {spoken(start)}.")
    elif not has_year and abs(start - today) > OBVIOUS_YEAR:
        scope.notes.append(f"“{when.text}” names no year, so it is read as {start.year}.")


def _is_over_by_today(when: When, dates: DateRange, leg: Leg, today: date) -> bool:
    """On Wednesday, "is in Rome Monday to Wednesday" may be said of next week."""
    is_loose = not (when.is_one_day or when.names_month or when.first.is_relative or leg.within)
    ends_loosely = when.first.day and when.points[-1] == Point(weekday=dates.end.weekday())
    is_over = dates.start < today and dates.end < today + ONE_DAY * bool(when.weekdays)
    return is_over and bool(is_loose or ends_loosely)


def _goes_against(tense: Tense | None, dates: DateRange, today: date) -> bool:
    """As "flew there tomorrow" and "will go last week" do."""
    return dates.start > today if tense == "past" else tense == "future" and dates.end < today


def _is_out_of_frame(start: date, leg: Leg, scope: Scope) -> bool:
    """As in "a year ago, 6-10 April", where the frame is too loose to lend a year."""
    frame = scope.when(leg.within)
    if frame is None or frame.first.months_on is None:
        return False
    return abs(add_months(scope.calendar.today, frame.first.months_on) - start) > OBVIOUS_YEAR


def names_year(leg: Leg) -> bool:
    phrases = (parse_date(words) for words in (leg.start, leg.end, leg.within) if words)
    return any(p.has_year for when in phrases if isinstance(when, When) for p in when.points)


def check_years(said: list[date], inferred: list[date]) -> None:
    """A year that is said of one stay may be meant of them all."""
    for day in inferred if said else ():
        if min(abs(day - other) for other in said) > OBVIOUS_YEAR and day.year != said[0].year:
            question = f"Which year is {day.day} {day:%B} in? Say it again, with each stay's year."
            raise InDoubt(Doubt(question, "start"))
