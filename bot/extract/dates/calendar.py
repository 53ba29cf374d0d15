"""Pin date phrases to dates. All inference of years, months and weeks happens here."""

from calendar import SATURDAY, SUNDAY, day_name, monthrange
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.extract.dates.phrase import LAST_DAY, Length, Point, Span, When
from bot.extract.reading import Tense
from domain.errors import UserError
from domain.rules.windows import add_months
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.stay import EARLIEST, LATEST

# "March 20 to March 12" is a slip far more often than it is a stay of nearly a year.
LONGEST_INFERRED = timedelta(days=300)
# "March 28-3" runs into April, but "March 20-12" has its numbers the wrong way round.
# So has "20-12 March", though "28-3 April" starts in March.
LONGEST_WRAP = 21
LONGEST_WRAP_BACK = 12
LONGEST_MONTH = timedelta(days=LAST_DAY)
ONE_WEEK = timedelta(weeks=1)
JUST_GONE = timedelta(days=4)


class UnclearDate(UserError):  # noqa: N818
    """A date that does not exist, contradicts itself or is too vague."""

    def __init__(
        self, fault: str, answers: tuple[str, ...] = (), *, of_the_end: bool = False
    ) -> None:
        """If the question is `of_the_end`, a bare date in reply is the last day."""
        super().__init__(fault)
        self.answers, self.of_the_end = answers, of_the_end

    @property
    def question(self) -> str:
        return str(self) if str(self).endswith("?") else f"{self} Which dates do you mean?"


class UnclearOrder(UnclearDate):
    """Digits that could be day then month, or month then day."""

    def __init__(self, pair: tuple[int, int]) -> None:
        super().__init__(f"{pair[0]}/{pair[1]} could be day then month, or month then day.")
        self.pair = pair


def spoken(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


@dataclass(frozen=True)
class Calendar:
    today: date
    day_first: bool | None = None
    allows_any_year: bool = False
    """An unlikely year is a reason to ask. It is none to read 4/5 the other way round."""

    def in_fitting_order[T](self, work: Callable[[Calendar], T]) -> T:
        """Do the work in the known order of day and month, or else in the only one that fits."""
        try:
            return work(self)
        except UnclearOrder as doubt:
            fitting = self._fitting_orders(work)
            if len(fitting) > 1 and fitting[False] != fitting[True]:
                raise
            day_first = next(iter(fitting), doubt.pair[0] > 12)
        except UnclearDate:
            if self.day_first is None or list(self._fitting_orders(work)) != [not self.day_first]:
                raise
            day_first = not self.day_first
        return work(replace(self, day_first=day_first))

    def _fitting_orders[T](self, work: Callable[[Calendar], T]) -> dict[bool, T]:
        fitting = {}
        for day_first in (False, True):
            with suppress(UnclearDate):
                fitting[day_first] = work(Calendar(self.today, day_first, allows_any_year=True))
        return fitting

    def day(self, point: Point, tense: Tense | None = None, near: date | None = None) -> date:
        """The latest such day for the past, the next for the future, and otherwise the nearest."""
        point = self.ordered(point)
        if near and tense is None and point == Point(weekday=point.weekday, shift=0):
            # "This Friday" goes by today, whichever stay it is said of.
            tense, near = "future" if near > self.today else None, None
        is_just_said = near is None and tense == "future" and point.has_month
        near = near or self.today - is_just_said * ONE_WEEK  # Last week, and not in 51 weeks.
        days = [DateRange(day, day) for day in self._days(point, near)]
        if tense in {None, "present"} and point.day and not point.has_month:
            days = [d for d in days if point.weekday in (None, d.start.weekday())] or days
        day = _choose(days, tense, near).start
        # 29 February next year is a fair guess in the autumn. In March, it is a slip.
        is_leap_day = (point.month, point.day) == (2, 29) and not point.has_year
        if is_leap_day and abs(day - near) > LONGEST_INFERRED:
            raise UnclearDate("That date is not in this year's calendar.")
        return _checked(point, day)

    def coming(self, point: Point) -> date:
        """The day of "is there on the 12th", which is also said of a day that has just gone."""
        day, last = self.day(point, "future"), self.day(point, "past")
        if point.day and day != last and self.today - last <= JUST_GONE:
            raise UnclearDate(f"Is that {spoken(last)} or {spoken(day)}?")
        return day

    def day_from(self, point: Point, start: date) -> date:
        """The first such day of a stay that began on `start`."""
        is_weekday = point.weekday is not None and point.day is None
        near = start + ONE_DAY if is_weekday else start
        if is_weekday and point.shift == 0:  # "This Monday" is in no earlier week than today's.
            near = max(near, _monday(self.today))
        end = self.day(point, "future", near)
        if is_weekday and end == start:
            raise UnclearDate(f"That would start and end on {spoken(start)}.")
        if not point.has_month and (point.day or 0) > start.day and end.month != start.month:
            raise UnclearDate(f"{start:%B} {start.year} has no day {point.day}.")
        if end < start or (end - start > LONGEST_INFERRED and not self._is_fixed(point)):
            raise UnclearDate(f"That seems to end before it starts on {spoken(start)}.")
        return end

    def span(self, span: Span, tense: Tense | None = None, near: date | None = None) -> DateRange:
        """The days of a range or a period. A lone date is a range of one day."""
        first, last = self.ordered(span.first), span.last
        if last and last.has_year and not (last.has_month or first.has_year) and first.has_month:
            # In "March 3-5, 2026" the month is said of both ends, and so is the year.
            first, last = within(first, last), replace(last, year=None, years_on=None)
        if last and first.is_day and last.is_day:
            dates = self.between(self._completed(first, last), last, tense, near)
            is_bare = first == Point(weekday=first.weekday)
            if is_bare and last.day and last.weekday is not None and dates.days > 2 * 7:
                raise UnclearDate(f"Which {day_name[first.weekday or 0]} does it start on?")
            runs_backwards = first.day and last.day and 0 < last.day < first.day
            if (
                runs_backwards
                and not (first.has_month and last.has_month)
                and dates.days > (LONGEST_WRAP_BACK if last.has_month else LONGEST_WRAP)
            ):
                raise UnclearDate(f"That seems to end before it starts on {spoken(dates.start)}.")
            return dates
        if last and last.has_year and not first.has_year:
            first = replace(first, year=last.year, years_on=last.years_on)
        opening = self._whole(first, tense, near or self.today)
        closing = self._whole(last, "future", opening.start) if last else opening
        if closing.end < opening.start:
            raise UnclearDate(f"That seems to end before it starts on {spoken(opening.start)}.")
        return DateRange(opening.start, closing.end)

    def between(
        self, first: Point, last: Point, tense: Tense | None, near: date | None = None
    ) -> DateRange:
        if self._is_fixed(last) and not self._is_fixed(first):
            end = self.day(last)
            if first.day or first.pair or self.day(first, tense, near) > end:
                start = self.day(first, "past", end)
                return DateRange(start, self.day_from(_loosened(last, end), start))
        start = self.day(first, tense, near)
        if first.day and not first.has_month and last.has_month and near is None:
            # In "out on the 6th, back on 12 June" the 6th is the one before that end.
            end = self.day(last, None, start)
            latest = self.day(first, "past", end)
            if start > end or (tense != "past" and end - start > 2 * LONGEST_MONTH):
                start = latest
            elif tense in {None, "present"} and start < self.today < latest:
                raise UnclearDate(f"Does it start on {spoken(start)} or {spoken(latest)}?")
        dates = DateRange(start, self.day_from(last, start))
        if tense in {"present", "future"} and near is None and self.today not in dates:
            # What "is going" on now has begun already, and what "is" has not ended.
            with suppress(UnclearDate):
                begun = self.between(first, last, "past")
                if self.today < begun.end and first.has_month:
                    return begun
            if dates.end < self.today and not first.has_month and tense == "present":
                return self.between(first, last, "future")
        return dates

    def starts_before(
        self, end: date, last: Point, first: Point, tense: Tense | None
    ) -> list[date]:
        """The likely starts of a stay whose end, `last`, was said first and is known."""
        if first.has_month or first.is_relative:
            return [self.day(first, "past", end) if last.has_month else self.day(first)]
        latest = self.day(first, "past", end)
        if first.day is None and latest == end:
            return [end - ONE_WEEK, end]
        by_tense = self.day(first, tense or "future")
        if tense == "past" or by_tense >= latest:
            return [min(by_tense, latest)]
        shares_its_month = last.has_month and first.day and latest.month == end.month
        return [latest] if shares_its_month else [by_tense, latest]

    def _completed(self, first: Point, last: Point) -> Point:
        """In "9 to 12 June" and "Monday to Friday next week", the end speaks for both."""
        last = self.ordered(last)
        if first.day and not first.has_month and last.has_month and last.day:
            if first.day <= last.day or last.day < 0:
                return within(first, replace(last, weekday=None))
            if last.month:
                return replace(first, month=(last.month - 2) % 12 + 1)
        if first == Point(weekday=first.weekday) and last.weeks_on is not None:
            wraps = (first.weekday or 0) >= (last.weekday or 0)
            return replace(first, weeks_on=last.weeks_on - wraps)
        return first

    def ordered(self, point: Point) -> Point:
        if point.pair is None:
            return point
        if self.day_first is None:
            raise UnclearOrder(point.pair)
        day, month = point.pair if self.day_first else point.pair[::-1]
        return replace(point, day=day, month=month, pair=None)

    @staticmethod
    def _is_fixed(point: Point) -> bool:
        return point.has_year or bool(point.week_of) or point.is_relative

    def _days(self, point: Point, near: date) -> list[date]:
        if not point.is_day:
            raise UnclearDate("I need the exact day.")
        if point.days_on is not None:
            return [add_months(self.today, point.and_months) + timedelta(days=point.days_on)]
        if point.week_of and point.weekday is not None:
            return [_monday(self.day(point.week_of)) + timedelta(days=point.weekday)]
        if point.weekday is not None and point.nth is None:
            weeks = point.weeks_on if point.weeks_on is not None else point.shift or None
            if weeks is not None and not point.has_month:
                return [_monday(self.today) + timedelta(weeks=weeks, days=point.weekday)]
            if point.day is None:
                return [_monday(near) + timedelta(weeks=n, days=point.weekday) for n in (-1, 0, 1)]
        days = [day for month in self._months(point, near) if (day := _day_in(month, point))]
        if not days:
            raise UnclearDate("That date is not in the calendar.")
        return days

    def _months(self, point: Point, near: date) -> Iterator[date]:
        """The first days of the months that could be meant."""
        if point.months_on is not None:
            yield add_months(self.today.replace(day=1), point.months_on)
        elif point.month is None:
            yield from (add_months(near.replace(day=1), n) for n in range(-2, 3))
        elif 1 <= point.month <= 12:
            yield from (date(year, point.month, 1) for year in self._years(point, near))

    def _years(self, point: Point, near: date) -> list[int]:
        this_year = self.today.year
        if point.has_year:
            year = point.year or this_year + (point.years_on or 0)
            if not EARLIEST.year <= year <= LATEST.year:
                raise UnclearDate(f"I count the years {EARLIEST.year} to {LATEST.year} only.")
            return [year]
        if point.shift is not None and point.month and point.weekday is None:
            passed = (point.month - self.today.month) * point.shift <= 0
            return [this_year + point.shift * passed]
        return [near.year - 1, near.year, near.year + 1]

    def _whole(self, point: Point, tense: Tense | None, near: date) -> DateRange:
        if point.is_day:
            day = self.day(point, tense, near)
            return DateRange(day, day)
        if point.weeks_on is not None or point.week_of:
            inside = self.day(point.week_of, tense) if point.week_of else self.today
            monday = _monday(inside) + (point.weeks_on or 0) * ONE_WEEK
            return DateRange(monday + point.weekend * SATURDAY * ONE_DAY, monday + 6 * ONE_DAY)
        if point.has_month:
            starts, months = list(self._months(point, near)), 1
        elif point.quarters_on is not None:
            opening = date(self.today.year, (self.today.month - 1) // 3 * 3 + 1, 1)
            starts, months = [add_months(opening, 3 * point.quarters_on)], 3
        else:
            month, months = (3 * point.quarter - 2, 3) if point.quarter else (1, 12)
            starts = [date(year, month, 1) for year in self._years(point, near)]
        periods = [DateRange(start, add_months(start, months) - ONE_DAY) for start in starts]
        return _choose(periods, tense, near)


def within(point: Point, frame: Point) -> Point:
    """The point, with the week, month or year that it leaves out taken from the frame."""
    if point.days_on is not None or point.weeks_on is not None or point.months_on is not None:
        return point
    if point.day is None and point.pair is None and point.is_day:
        return (
            point if point.shift else replace(point, weeks_on=frame.weeks_on, week_of=frame.week_of)
        )
    frame = _month_in_week(point, frame.week_of) if frame.week_of else frame
    if not point.has_month:
        point = replace(point, month=frame.month, months_on=frame.months_on, shift=frame.shift)
    if point.has_year or not point.has_month:
        return point
    return replace(point, year=frame.year, years_on=frame.years_on)


def _month_in_week(point: Point, week_of: Point) -> Point:
    """In the week of 31 May, "the 2nd" is in June. In that of 1 June, "the 31st" is in May."""
    if point.has_month or not (point.day and point.day > 0 and week_of.day and week_of.month):
        return week_of
    apart = week_of.day - point.day
    months_on = 0 if abs(apart) < LAST_DAY - ONE_WEEK.days else 1 if apart > 0 else -1
    years_on, month = divmod(week_of.month - 1 + months_on, 12)
    return replace(week_of, month=month + 1, year=week_of.year and week_of.year + years_on)


def framed(when: When, frame: When | None) -> When:
    if frame is None or (when.points[-1].has_year and when.names_month):
        return when
    if when.months and frame.months and not frame.first.has_year:
        return when  # In "10-14 May" the start has its month already.
    return replace(when, spans=tuple(_span_within(span, frame.points[-1]) for span in when.spans))


def _span_within(span: Span, frame: Point) -> Span:
    """ "Sunday to Thursday" starts on the eve of the week that is named."""
    if span.last and span.last.has_month and span.first.day and not span.first.has_month:
        return replace(span, last=within(span.last, frame))  # "14-16 March"
    first = within(span.first, frame)
    if span.last and span.first == Point(weekday=SUNDAY) and first.weeks_on:
        first = replace(first, weeks_on=first.weeks_on - 1)
    return replace(span, first=first)


def looking_ahead(tense: Tense | None) -> Tense | None:
    """Where a date must fall on one side of today, "is there on Friday" is of the one to come."""
    return "future" if tense == "present" else tense


def goes_against(tense: Tense | None, day: date, today: date) -> bool:
    return day > today if tense == "past" else tense == "future" and day < today


def moved(day: date, length: Length) -> date:
    """The day that is this far on, or this far back if the length says "earlier"."""
    amount = length.amount * (length.direction or 1)
    try:
        if length.unit in {"months", "years"}:
            return add_months(day, amount * (12 if length.unit == "years" else 1))
        return day + timedelta(days=amount * (7 if length.unit == "week" else 1))
    except ValueError, OverflowError:
        raise UnclearDate(f"“{length.text}” is too long.") from None


def last_day(start: date, length: Length) -> date:
    """Five days include the first one. Five nights, or five days later, do not."""
    counts_first = length.unit == "days" and not length.direction
    return moved(start, length) - counts_first * ONE_DAY


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _day_in(month: date, point: Point) -> date | None:
    days = range(1, monthrange(month.year, month.month)[1] + 1)
    number = point.day or 0
    if point.nth is not None:
        days, number = days[((point.weekday or 0) - month.weekday()) % 7 :: 7], point.nth
    if number == 0 or number > len(days):
        return None
    return month.replace(day=days[number - 1 if number > 0 else -1])


def _choose(options: list[DateRange], tense: Tense | None, near: date) -> DateRange:
    if tense == "past":
        options = [option for option in options if option.start <= near] or options
    elif tense == "future":
        options = [option for option in options if option.end >= near] or options
    return min(options, key=lambda option: max(option.start - near, near - option.end))


def _loosened(point: Point, day: date) -> Point:
    """The day without its year, so that a start inferred from it is checked for length."""
    return Point(month=day.month, day=day.day, weekday=point.weekday)


def _checked(point: Point, day: date) -> date:
    """Whatever else the phrase says of its day is a checksum."""
    if point.weekday not in (None, day.weekday()):
        raise UnclearDate(f"{spoken(day)} is a {day:%A}, not a {day_name[point.weekday or 0]}.")
    if point.day not in (None, -1, day.day) or point.month not in (None, day.month):
        raise UnclearDate(f"That would be {spoken(day)}, which is not the date given.")
    return day
