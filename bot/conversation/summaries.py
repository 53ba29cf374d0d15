"""What the team's views need of each person, counted again only for those who have changed."""

from dataclasses import dataclass
from datetime import date, timedelta
from weakref import WeakKeyDictionary

from bot.conversation.concerns import Concern, assess
from bot.conversation.services import Services
from domain.compliance.standing import Troubles
from domain.rules.rulebook import Rulebook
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
    today: date
    roster_version: int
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
    """By name, leavers aside. Every approval raises the version of each person that it touches.

    Someone who is taken off the roster and put back starts again at the first version, so a change
    to the roster has everyone counted afresh.
    """
    roster_version, kept = ledger.roster_version(), _kept.get(services)
    if kept is None or (kept.today, kept.roster_version) != (today, roster_version):
        team = {each.person.id: summarise(each, services.rulebook, today) for each in ledger.team()}
        versions = ledger.versions(team)
    else:
        versions = ledger.versions(kept.summaries)
        changed = ledger.people(id_ for id_ in versions if versions[id_] != kept.versions[id_])
        team = kept.summaries | {
            each.person.id: summarise(each, services.rulebook, today)
            for each in ledger.histories_of(list(changed.values()))
        }
    _kept[services] = _Kept(today, roster_version, versions, team)
    return list(team.values())
