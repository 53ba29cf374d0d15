"""Who can go: everyone ranked by their room for a given trip."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from domain.compliance.counts import Count, Counter
from domain.compliance.days import THREE_YEARS, within
from domain.compliance.notices import Notice, permit_notices, visitor_notices, work_notices
from domain.compliance.terms import Terms, terms_of
from domain.compliance.timeline import Piece, Timeline
from domain.places.codes import country_of
from domain.rules.rule import Category
from domain.rules.rulebook import SCHENGEN, Rulebook
from domain.travel.dates import DateRange
from domain.travel.person import History, Person
from domain.travel.stay import Stay


@dataclass(frozen=True, slots=True)
class Candidate:
    person: Person
    fits: bool
    """No limit would be crossed, on the trip or on a booked stay after it."""
    tightest: Count | None
    """On the trip's first day, under the rule that would stop them soonest. None if none would."""
    spare: int | None
    """How many days longer they could stay. Negative if the trip is too long."""
    clashes: tuple[Stay, ...]
    """Stays on file that share more than a travel day with the trip."""
    notices: tuple[Notice, ...]


def who_can_go(
    histories: Iterable[History], rulebook: Rulebook, area: str, dates: DateRange
) -> list[Candidate]:
    """Those who fit and are free come first, then most room first.

    A rule that bites from the first day tells nobody apart, so it is left out.
    """
    return sorted((_candidate(history, rulebook, area, dates) for history in histories), key=_rank)


def _candidate(history: History, rulebook: Rulebook, area: str, dates: DateRange) -> Candidate:
    timeline, place = Timeline(history), None if area == SCHENGEN else area
    counters = [
        Counter(timeline, rule, dates.start)
        for rule in rulebook.covering(area)
        if _could_stop(terms_of(timeline.circumstances, rule), dates.start)
    ]
    counts = [counter.count(place) for counter in counters if counter.reading.frame.allowed]
    tightest = min(
        (count for count in counts if count.can_stay is not None),
        key=lambda count: (count.can_stay, count.rule.category is not Category.IMMIGRATION),
        default=None,
    )
    spare = None if not tightest or tightest.can_stay is None else tightest.can_stay - dates.days
    countries = {country_of(code) for code in rulebook.places_of(area, dates.start)}
    ending = [
        notice
        for notice in permit_notices(timeline, rulebook, dates.start)
        if notice.permit.place == area or country_of(notice.permit.place) in countries
    ]
    days = within(dates)
    trip = [Piece(place, days, 0, days)] if place else []
    outlasts_permit = any(notice.until < dates.end for notice in ending)
    return Candidate(
        person=history.person,
        fits=(spare is None or spare >= 0) and not outlasts_permit,
        tightest=tightest,
        spare=spare,
        clashes=tuple(s for s in history.stays if s.arrive < dates.end and dates.start < s.end),
        notices=(
            *ending,
            *work_notices(timeline, rulebook, trip),
            *visitor_notices(timeline, rulebook, trip),
        ),
    )


def _could_stop(terms: Terms, start: date) -> bool:
    return (terms.binds_from(start) or bool(terms.deadlines)) and not terms.is_home_rule(start)


def _rank(candidate: Candidate) -> tuple[bool, bool, int, int, str]:
    spare = THREE_YEARS if candidate.spare is None else candidate.spare
    busy, name = bool(candidate.clashes), candidate.person.name.casefold()
    return not candidate.fits, busy, -spare, len(candidate.notices), name
