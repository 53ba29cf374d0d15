"""The days of a leg, once no other likely reading of its words gives different ones."""

from dataclasses import replace

from bot.extract.dates.calendar import (
    ONE_WEEK,
    goes_against,
    moved,
    spoken,
)
from bot.extract.dates.phrase import When
from bot.extract.reading import Leg
from bot.extract.resolve.date_checks import (
    check_home,
)
from bot.extract.resolve.doubt import Doubt, InDoubt, Option
from bot.extract.resolve.leg_dates import Dates, days_of
from bot.extract.resolve.scope import HINT, Scope
from domain.travel.stay import Stay


def dates_of(
    leg: Leg, before: Stay | None, last_seen: Stay | None, scope: Scope, name: str
) -> list[Dates]:
    if leg.timing == "shared" or not leg.start:
        dates = days_of(leg, before, last_seen, scope, name)
    else:
        dates = days_of(leg, None, None, scope, name)
    if leg.timing == "either" and dates != days_of(leg, before, last_seen, scope, name):
        raise InDoubt(Doubt(f"Which date is “{leg.start}”, for {name}? {HINT}", "start"))
    if scope.last_told and not last_seen:
        _check_against_thread(dates, leg, scope.last_told, scope, name)
    if leg.hinted not in {None, leg.tense} and not last_seen:
        _check_hint(dates, leg, scope, name)
    arrive, depart = dates[-1]
    if depart and (longer := scope.length(leg.stays_on)):
        dates[-1] = arrive, moved(depart, longer)
    check_home(leg, dates[-1][1], scope)
    return dates


def _check_against_thread(
    dates: list[Dates], leg: Leg, told: Stay, scope: Scope, name: str
) -> None:
    """After a trip in May, "the 21st" may be in May, or the next to come."""
    start = scope.phrase(leg.start, "start")
    if not (isinstance(start, When) and start.is_bare_day) or leg.within or leg.event:
        return
    try:
        beside = days_of(leg, None, told, replace(scope, notes=[]), name)
    except InDoubt:
        return
    if goes_against(leg.tense, beside[0][0], scope.calendar.today):
        return
    if beside != dates and told.arrive - ONE_WEEK <= beside[0][0] <= told.end + ONE_WEEK:
        labels = (
            " to ".join(map(spoken, filter(None, dict.fromkeys(one[0])))) for one in (beside, dates)
        )
        options = tuple(Option(label, label) for label in labels) * (len(dates) == 1)
        raise InDoubt(Doubt(f"Which date is “{leg.start}”, for {name}?", "start", options=options))


def _check_hint(dates: list[Dates], leg: Leg, scope: Scope, name: str) -> None:
    hinted = replace(leg, tense=leg.hinted, hinted=None)
    try:
        other = dates_of(hinted, None, None, replace(scope, notes=[]), name)
    except InDoubt:
        return
    if other != dates:
        one, another = map(spoken, sorted((dates[0][0], other[0][0])))
        raise InDoubt(Doubt(f"Does “{leg.start}” start on {one} or {another}? {HINT}", "start"))
