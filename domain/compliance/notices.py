"""What a person should be told about a trip, besides its counts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from domain.compliance.circumstances import Circumstances
from domain.compliance.days import END, Days, during, has, number, run_end, union
from domain.compliance.terms import terms_of, unrenewed
from domain.compliance.timeline import Piece, Timeline
from domain.places.codes import country_of, lineage
from domain.rules.rule import Category, Member
from domain.rules.rulebook import Rulebook
from domain.travel.dates import ONE_DAY
from domain.travel.facts import Permit, Right
from domain.travel.person import Person
from domain.travel.stay import Stay

EXPIRY_WARNING = timedelta(days=90)
_MAY_WORK = frozenset((Right.PERMANENT, Right.WORK))
# A visitor's visa says when one may arrive, not how long one may stay.
_SETS_LENGTH = frozenset(Right) - {Right.VISIT}
_TAX = (Category.RESIDENCE, Category.TREATY, Category.PAYROLL)


@dataclass(frozen=True, slots=True)
class PermitEnding:
    """A visa or an admit-until date runs out within 90 days, or before a stay does."""

    permit: Permit
    until: date
    overstay: date | None
    """The first day there after it has run out, if the ledger holds one."""


@dataclass(frozen=True, slots=True)
class NoRightToWork:
    """A work trip to a country where nothing on file lets the person work."""

    place: str


@dataclass(frozen=True, slots=True)
class NoRule:
    place: str
    tax_only: bool = False
    """An immigration rule does cover the place."""


@dataclass(frozen=True, slots=True)
class NoVisitorRule:
    """The country's tax is counted, but nothing on file says how long this person may be there."""

    place: str


@dataclass(frozen=True, slots=True)
class StateUnknown:
    """A work trip names only the country, so no state's rules could be counted."""

    place: str


@dataclass(frozen=True, slots=True)
class NoWageTax:
    place: str


@dataclass(frozen=True, slots=True)
class Reciprocity:
    """The state has a pact with the person's own. With a form on file it withholds nothing."""

    place: str
    home: str


Notice = (
    PermitEnding | NoRightToWork | NoRule | NoVisitorRule | StateUnknown | NoWageTax | Reciprocity
)


def permit_notices(timeline: Timeline, rulebook: Rulebook, today: date) -> Iterator[PermitEnding]:
    circumstances = timeline.circumstances
    for permit in unrenewed(circumstances.permits):
        assert permit.until
        last, places = number(permit.until), rulebook.places_of(permit.place, today)
        if last < 0 or has(_citizen(circumstances, rulebook, country_of(places[0])), last + 1):
            continue
        countries = set(map(country_of, places))
        there = [piece for piece in timeline.pieces if country_of(piece.place) in countries]
        leaves = run_end(union(piece.nights for piece in there), last) + 1
        ends_soon = permit.until <= today + EXPIRY_WARNING
        # A home or an open stay outlasts every permit, which is news only when the end is close.
        if leaves > last and leaves >= number(today) and (ends_soon or leaves < END):
            yield PermitEnding(permit, permit.until, permit.until + ONE_DAY)
        elif ends_soon and today <= permit.until:
            yield PermitEnding(permit, permit.until, None)


def work_notices(
    timeline: Timeline, rulebook: Rulebook, pieces: Iterable[Piece]
) -> Iterator[NoRightToWork]:
    work: dict[str, Days] = {}
    for piece in pieces:
        country = country_of(piece.place)
        work[country] = work.get(country, 0) | piece.work
    for country, days in work.items():
        if days & ~_entitled(timeline.circumstances, rulebook, country, _MAY_WORK):
            yield NoRightToWork(country)


def visitor_notices(
    timeline: Timeline, rulebook: Rulebook, pieces: Iterable[Piece]
) -> list[NoVisitorRule]:
    """Room in a tax count must not pass for leave to stay. With no count at all, see `NoRule`."""
    unruled = (
        NoVisitorRule(country_of(piece.place))
        for piece in pieces
        if not (piece.stay and piece.stay.transit)
        and any(rule.category in _TAX for rule in rulebook.covering(piece.place))
        and _unlimited_days(timeline.circumstances, rulebook, piece)
    )
    return list(dict.fromkeys(unruled))


def _unlimited_days(circumstances: Circumstances, rulebook: Rulebook, piece: Piece) -> Days:
    """The days spent as a visitor that no immigration rule counts."""
    days = piece.days & ~_entitled(circumstances, rulebook, country_of(piece.place), _SETS_LENGTH)
    for rule in rulebook.covering(piece.place):
        if days and rule.category is Category.IMMIGRATION:
            days &= ~terms_of(circumstances, rule).counting(piece.place)
    return days


@lru_cache(maxsize=1024)
def _entitled(
    circumstances: Circumstances, rulebook: Rulebook, country: str, rights: frozenset[Right]
) -> Days:
    """The days as a citizen or a resident there, or with a permit for one of these rights."""
    permits = [p for p in circumstances.permits if p.right in rights]
    held = union(during(p) for p in permits if country_of(p.place) == country)
    return held | circumstances.living_in(country) | _citizen(circumstances, rulebook, country)


def _citizen(circumstances: Circumstances, rulebook: Rulebook, country: str) -> Days:
    """The days on which a citizenship lets the person live and work in that country."""
    countries = [Member(country)]
    for freedom in rulebook.facts.freedom_to_work:
        if country in freedom.places:
            countries += freedom.citizens
    return circumstances.citizen_of(countries)


@lru_cache(maxsize=1024)
def _place_notices(
    rulebook: Rulebook, place: str, working: bool, home: str | None
) -> tuple[Notice, ...]:
    return (*_missing_rules(rulebook, place), *(_wages(rulebook, place, home) if working else ()))


def _missing_rules(rulebook: Rulebook, place: str) -> Iterator[NoRule]:
    rules = rulebook.covering(place)
    if not any(rule.category in _TAX for rule in rules):
        yield NoRule(country_of(place), any(r.category is Category.IMMIGRATION for r in rules))


def _wages(rulebook: Rulebook, place: str, home: str | None) -> Iterator[Notice]:
    if place in rulebook.federations:
        yield StateUnknown(place)
    homes = lineage(home) if home else ()
    for state in lineage(place):
        if state in homes:
            continue
        if state in rulebook.facts.no_wage_tax:
            yield NoWageTax(state)
        for partner in rulebook.facts.reciprocity.get(state, frozenset()).intersection(homes):
            yield Reciprocity(state, partner)


def trip_notices(person: Person, rulebook: Rulebook, stays: Iterable[Stay]) -> list[Notice]:
    """About the places of these stays. Passing through needs no remark."""
    visits = {
        (stay.place, bool(stay.worked) or not stay.personal, person.home_on(stay.arrive)): None
        for stay in stays
        if not stay.transit
    }
    notices = (notice for visit in visits for notice in _place_notices(rulebook, *visit))
    return list(dict.fromkeys(notices))
