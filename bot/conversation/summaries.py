"""What the team's views need of each person, counted again only for those who have changed."""

from dataclasses import dataclass
from datetime import date, timedelta
from weakref import WeakKeyDictionary

from bot.conversation.concerns import Concern, assess
from bot.conversation.services import Services
from domain.compliance.standing import Troubles
from domain.rules.rulebook import Rulebook
from domain.store.fence import erasures
from domain.store.ledger import Ledger
from domain.travel.person import History, Person
from domain.travel.stay import Stay

LOOK_AHEAD = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Summary:
    person: Person
    troubles: Troubles
    concerns: tuple[Concern, ...]
    stays: tuple[Stay, ...]
    """Those under way, or to start within `LOOK_AHEAD`."""


@dataclass(frozen=True, slots=True)
class _Kept:
    basis: tuple[date, int]
    """The day, and how many erasures there had been."""
    roster_version: int | None
    versions: dict[str, int]
    summaries: dict[str, Summary]


_kept: WeakKeyDictionary[Services, _Kept] = WeakKeyDictionary()


def summarise(history: History, rulebook: Rulebook, today: date) -> Summary:
    troubles, concerns = assess(history, rulebook, today)
    horizon = today + LOOK_AHEAD
    return Summary(
        history.person,
        troubles,
        tuple(concerns),
        tuple(stay for stay in history.stays if stay.end >= today and stay.arrive <= horizon),
    )


def team_summaries(services: Services, ledger: Ledger, today: date) -> list[Summary]:
    """By name, leavers aside. Every approval raises the version of each person that it touches."""
    # An erasure takes a name out of other people's notes too.
    basis, roster_version = (today, erasures(ledger.connection)), ledger.roster_version()
    kept = _kept.get(services)
    if kept is None or kept.basis != basis:
        kept = _kept[services] = _Kept(basis, None, {}, {})  # Frees the old before the count.
    if kept.roster_version == roster_version:
        team = [summary.person for summary in kept.summaries.values()]
    else:
        team = ledger.staff()
    versions = ledger.versions(person.id for person in team)
    changed = [person for person in team if versions[person.id] != kept.versions.get(person.id)]
    known = kept.summaries | {
        each.person.id: summarise(each, services.rulebook, today)
        for each in ledger.histories_of(changed)
    }
    summaries = {person.id: known[person.id] for person in team}
    _kept[services] = _Kept(basis, roster_version, versions, summaries)
    return list(summaries.values())
