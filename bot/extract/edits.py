"""Apply a spoken change to a stay, whether that is in the ledger or on a pending card.

Dates stay as phrases until here, since "the 23rd" means nothing until the stay is known.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.extract.dates.calendar import Calendar, UnclearDate, last_day, moved, spoken, within
from bot.extract.dates.phrase import Length, Point, Span, When
from bot.extract.reading import Tense, Way, Which
from domain.travel.dates import DateRange, is_weekday
from domain.travel.stay import LATEST, Stay

ONLY_PART = (
    "That is only part of the stay. Say what its dates should be, or report the other days as a "
    "trip of their own. What should change?"
)
# "The 30th" is the one just before a trip on the 3rd. "The 20th" could be in either month.
NEAREST_OTHER_MONTH = timedelta(days=7)


@dataclass(frozen=True)
class Description:
    """How a stay was referred to."""

    area: str | None = None
    label: str = ""
    when: tuple[When, ...] = ()
    only: Which | None = None
    every: bool = False
    in_focus: bool = False
    """ "That trip": the stays that the thread last showed come first."""
    tense: Tense | None = None
    is_on_card: bool = False
    """It is on a pending card, so its dates were said in nearly the same breath."""
    reports_travel: bool = False
    """It says that someone went or goes there, and does not take a stay on file for granted."""
    way: Way | None = None
    names_trip: bool = False
    back_in: str | None = None
    """Where they are said to be again, so that a stay there is not the one that ended."""


@dataclass(frozen=True)
class Edit:
    """The fields of `Change` that say what is new, resolved as far as they can be."""

    delete: bool = False
    start: When | None = None
    end: When | None = None
    either: When | None = None
    moved_to: When | None = None
    length: Length | None = None
    start_by: Length | None = None
    end_by: Length | None = None
    either_by: Length | None = None
    reopen: bool = False
    ongoing: bool = False
    place: str | None = None
    label: str = ""
    person_id: str | None = None
    personal: bool | None = None
    off: tuple[When, ...] = ()
    worked: tuple[When, ...] = ()

    @property
    def new_date(self) -> When | None:
        return self.start or self.end or self.either or self.moved_to


def edited(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> Stay:
    """Raises `UnclearDate` if the new dates make no sense for this stay."""
    is_under_way = stay.arrive < calendar.today <= stay.end and not described.is_on_card
    if is_under_way and described.way == "moved" and described.tense != "past":
        # What has begun can only end at another time.
        end = edit.end or edit.either or edit.moved_to
        edit = replace(edit, end=end, either=None, moved_to=None, start_by=None)
    edit = _with_either_settled(stay, edit, described, calendar)
    arrive, depart = _new_dates(stay, edit, described, calendar)
    _check_dates(stay, arrive, depart, edit, described)
    if (said := edit.new_date) and not said.names_month and said.first.days_on is None:
        _check_tense(stay, arrive, depart, described, calendar.today)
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
    return with_marked_days(changed, edit.off, edit.worked, calendar)


def _check_dates(
    stay: Stay, arrive: date, depart: date | None, edit: Edit, described: Description
) -> None:
    """Dates that go against the rest of what was said mean that something was misread."""
    new = DateRange(arrive, max(arrive, depart or LATEST))
    if depart and depart < arrive:
        ends, starts = spoken(depart), spoken(arrive)
        raise UnclearDate(f"That would end on {ends}, before it starts on {starts}.")
    if described.way == "longer" and stay.depart and new.days < stay.dates.days:
        raise UnclearDate("That would make the stay shorter.")
    if described.way == "shorter" and new.days > stay.dates.days:
        raise UnclearDate("That would make the stay longer.")
    if described.is_on_card:
        return
    if edit.end and not edit.start and arrive == depart != stay.end:
        raise UnclearDate(f"That would end on the day it starts, {spoken(arrive)}.")
    if edit.place and new != stay.dates and new.start in stay.dates and new.end in stay.dates:
        raise UnclearDate(ONLY_PART)


def check_is_of_whole(stay: Stay, edit: Edit, described: Description, calendar: Calendar) -> None:
    """To call off or re-place some days of a stay is not to do so to all of it."""
    if not (edit.delete or edit.place or edit.personal) or edit.new_date:
        return
    for when in described.when:
        if when.is_period or (when.is_one_day and described.names_trip):
            continue
        dates = dates_near(when, stay, calendar)
        if stay.arrive not in dates or _last_known(stay, calendar.today) not in dates:
            raise UnclearDate(ONLY_PART)


def _check_tense(
    stay: Stay, arrive: date, depart: date | None, described: Description, today: date
) -> None:
    """What someone is doing or will do moves neither end of an unfinished stay into the past."""
    is_ahead = described.reports_travel and described.tense in {"present", "future"}
    if not is_ahead or described.is_on_card or stay.end < today:
        return
    if depart and depart < today:
        raise UnclearDate(f"That would have ended already, on {spoken(depart)}.")
    if arrive != stay.arrive and min(arrive, stay.arrive) < today:
        raise UnclearDate(f"That would move the start from {spoken(stay.arrive)}.")


def with_marked_days(
    stay: Stay, off: tuple[When, ...], worked: tuple[When, ...], calendar: Calendar
) -> Stay:
    if not (off or worked):
        return stay
    idle, busy = (_days_within(stay, whens, calendar) for whens in (off, worked))
    return replace(
        stay,
        off=(stay.off - busy) | {day for day in idle if is_weekday(day)},
        worked=(stay.worked - idle) | {day for day in busy if stay.personal or not is_weekday(day)},
    )


def _days_within(stay: Stay, whens: tuple[When, ...], calendar: Calendar) -> set[date]:
    days: set[date] = set()
    for when in whens:
        for span in when.spans:
            dates = calendar.span(span, "future", stay.arrive)
            if dates.start not in stay.dates or dates.end not in stay.dates:
                raise UnclearDate(f"“{when.text}” is not within that stay.")
            days.update(dates)
    return days


def dates_near(when: When, stay: Stay, calendar: Calendar) -> DateRange:
    """What a phrase means if it is said of this stay."""
    middle = stay.arrive + (_last_known(stay, calendar.today) - stay.arrive) / 2
    return calendar.span(when.spans[0], None, middle)


def _last_known(stay: Stay, today: date) -> date:
    return stay.depart or max(today, stay.arrive)


def _with_either_settled(
    stay: Stay, edit: Edit, described: Description, calendar: Calendar
) -> Edit:
    """Decide which end "the 15th, not the 14th" or "leaves a day early" is about."""
    today = calendar.today
    if edit.either_by:
        if stay.arrive > today:
            raise UnclearDate("Is it the arrival that moves, or the departure?")
        return replace(edit, end_by=edit.either_by)
    said = edit.either or edit.moved_to
    if said is None:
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
    if stay.depart == stay.arrive:
        return replace(edit, moved_to=said)
    if stay.arrive in old or edit.end:
        return replace(edit, start=said)
    if stay.depart is None or edit.start:
        return replace(edit, end=said)
    is_end = _is_nearer_the_end(dates_near(said, stay, calendar).start, stay, today)
    return replace(edit, end=said) if is_end else replace(edit, start=said)


def _is_nearer_the_end(day: date, stay: Stay, today: date) -> bool:
    from_start, from_end = abs(day - stay.arrive), abs(day - stay.end)
    if from_end * 2 < from_start or day > stay.end or stay.arrive < today <= min(day, stay.end):
        return True
    if from_start * 2 < from_end or day < stay.arrive:
        return False
    raise UnclearDate(f"Is {spoken(day)} the arrival or the departure?")


def _new_dates(
    stay: Stay, edit: Edit, described: Description, calendar: Calendar
) -> tuple[date, date | None]:
    arrive, depart = stay.arrive, stay.depart
    if start := edit.start or edit.moved_to:
        if start.is_period or len(start.spans) > 1:
            raise UnclearDate(f"I need exact dates for “{start.text}”.")
        dates = _new_start(stay, start, described, calendar)
        is_added = described.way == "longer" and dates.start > stay.arrive and not start.is_one_day
        arrive = stay.arrive if is_added else dates.start
        if not start.is_one_day:
            depart = dates.end
        elif depart and (edit.moved_to or depart == stay.arrive):
            depart += arrive - stay.arrive
    if edit.start_by:
        arrive = moved(arrive, edit.start_by)
    if edit.end_by:
        if depart is None and not edit.start_by:
            raise UnclearDate("That stay has no end date to move.")
        depart = depart and moved(depart, edit.end_by)
    if edit.length:
        depart = last_day(arrive, edit.length)
    if edit.end:
        depart = _new_end(stay, edit.end, described.tense, calendar)
        is_same_breath = start or (described.is_on_card and not stay.depart and edit.end.first.day)
        if is_same_breath and not edit.end.first.has_month:
            depart = calendar.day_from(edit.end.first, arrive)
    if edit.ongoing and depart and depart < calendar.today:
        raise UnclearDate(f"That stay is down as ending on {spoken(depart)}. When does it end?")
    return arrive, None if edit.reopen else depart


def _new_start(stay: Stay, start: When, described: Description, calendar: Calendar) -> DateRange:
    dates = calendar.span(start.spans[0], None, stay.arrive)
    if described.is_on_card or any(point.has_year for point in start.points):
        return dates
    if dates.end < calendar.today < stay.arrive and described.tense != "past":
        dates = calendar.span(start.spans[0], "future", calendar.today)
    is_far = abs(dates.start - stay.arrive) > NEAREST_OTHER_MONTH
    if (
        start.first.day
        and not start.names_month
        and dates.start.month != stay.arrive.month
        and is_far
    ):
        raise UnclearDate(f"Which month is “{start.text}” in?")
    return dates


def _new_end(stay: Stay, end: When, tense: Tense | None, calendar: Calendar) -> date:
    point, today = end.first, calendar.today
    if not end.is_one_day:
        raise UnclearDate(f"I need the exact day for “{end.text}”.")
    if stay.depart is None and stay.arrive > today:
        return calendar.day_from(point, stay.arrive)
    if not point.has_month and (stay.depart is None or today in stay.dates):
        is_ahead = tense == "present" or (tense is None and (point.day == -1 or bool(stay.depart)))
        day = calendar.day(point, "future" if is_ahead else tense)
    else:
        day = calendar.day(point, None, stay.depart)
    is_fixed = point.has_month and (tense == "past" or stay.end < today)
    return day if day >= stay.arrive or is_fixed else calendar.day_from(point, stay.arrive)
