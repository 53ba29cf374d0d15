"""Looking ahead: how long someone can stay, when they can go, and when days come back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from domain.compliance.counts import Count, Counter
from domain.compliance.days import THREE_YEARS, date_of, span
from domain.compliance.tally import Tally
from domain.compliance.timeline import Timeline
from domain.compliance.trials import Trials, work_trip
from domain.errors import UserError
from domain.rules.rule import Rule
from domain.rules.windows import Visit
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.person import History


@dataclass(frozen=True, slots=True)
class DaysBack:
    """So many of the days used drop out of the count over these dates."""

    dates: DateRange
    days: int | Fraction


@dataclass(frozen=True, slots=True)
class Projection:
    count: Count
    """Its `breach` is the date on which the ledger, as it stands, crosses the limit."""
    longest: int | None
    """As `can_stay`, but a stay that is under way may be cut short. None if three years fit."""
    last_day: date | None
    """The last day of that longest stay. None if no day fits, or if three years do."""
    days_back: tuple[DaysBack, ...]


def project(history: History, rule: Rule, on: date, place: str | None = None) -> Projection:
    """`place` matters where a rule has many, and the person lives in one of them."""
    counter = Counter(Timeline(history), rule, on)
    leaving_now = tuple(
        stay.edited(depart=on) if stay.arrive <= on < stay.end and rule.covers(stay.place) else stay
        for stay in history.stays
    )
    scope = Counter(Timeline(History(history.person, leaving_now)), rule, on).scope
    longest = Trials(scope, counter.day, place).longest()
    last_day = on + timedelta(longest - 1) if longest else None
    return Projection(counter.count(place), longest, last_day, tuple(_days_back(counter)))


def earliest_start(
    history: History, rule: Rule, on: date, length: int, place: str | None = None
) -> date | None:
    """The first start, within three years of `on`, for a work stay that triggers nothing.

    It never overlaps a stay that is already booked, nor breaks one.
    """
    if not 1 <= length <= THREE_YEARS:
        raise UserError("I can look for a stay of between one day and three years.")
    counter = Counter(Timeline(history), rule, on)
    delay = Trials(counter.scope, counter.day, place).earliest(work_trip(counter.day, length))
    return None if delay is None else on + timedelta(delay)


def _days_back(counter: Counter) -> Iterator[DaysBack]:
    limit, so_far = counter.reading.limit, span(0, counter.day)
    if isinstance(limit.window, Visit):
        return
    presence = counter.scope.presence
    tally = Tally(
        counter.scope, replace(presence, days=presence.days & so_far, work=presence.work & so_far)
    )
    gauge = tally.gauge(limit)
    day, used = counter.day, counter.reading.used
    run: DaysBack | None = None
    while used:
        day += 1
        before, used = used, gauge.read(day).used
        if used >= before:
            continue
        today = date_of(day)
        if run and run.dates.end + ONE_DAY == today:
            run = DaysBack(DateRange(run.dates.start, today), run.days + before - used)
            continue
        if run:
            yield run
        run = DaysBack(DateRange(today, today), before - used)
    if run:
        yield run
