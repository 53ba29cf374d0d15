"""What Home shows: approvals, who is away, what is coming, and the team by risk."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from sqlalchemy import Connection

from bot.conversation.access import Actor, may
from bot.conversation.ranking import Ranking, ranking, team_ranking
from bot.conversation.summaries import summarise
from bot.conversation.turn import Result, Step, Turn, act
from bot.conversation.waiting import Waiting, waiting_list
from bot.conversation.welcome import is_newcomer, welcome
from bot.extract.intent import Ability, Intent
from bot.extract.intents import LARGE_TEAM
from bot.extract.roster import Roster
from bot.state.handled import Handled, handled_on
from bot.state.subscriptions import subscription_of
from domain.compliance.standing import Standing, standing
from domain.places.spelling import fold
from domain.travel.person import History, Person

PAGE_SIZE = 15


@dataclass(frozen=True)
class ShowHome(Intent, name="home", needs=Ability.TALK):
    """Everyone's for those who may see everyone, and otherwise the visitor's own."""

    search: str = ""
    page: int = 0

    def is_heavy(self, headcount: int) -> bool:
        return headcount > LARGE_TEAM


@dataclass(frozen=True)
class OwnHome(Result):
    standing: Standing
    ranking: Ranking
    waiting: Waiting


@dataclass(frozen=True)
class TeamHome(Result):
    today: date
    search: str
    page: int
    ranking: Ranking
    standings: tuple[Standing, ...]
    """This page's."""
    handled: dict[tuple[str, str], Handled]
    """By person and rule."""
    waiting: Waiting
    has_digest: bool
    greets: bool = False

    @property
    def headcount(self) -> int:
        return len(self.ranking.person_ids)


@act.register
def _show_home(intent: ShowHome, turn: Turn) -> Step:
    actor = turn.request.actor
    if not may(actor, Ability.VIEW):
        return _own_home(actor.person_id or "", turn)
    home = _team_home(intent, turn)
    if is_newcomer(turn.ledger.connection, actor):
        return partial(_with_greeting, home, actor)
    is_empty = not (home.headcount or home.search)
    return replace(home, greets=is_empty and may(actor, Ability.MANAGE))


def matching(roster: Roster, typed: str) -> list[Person]:
    """Those with every typed word somewhere in their name, employee id or email address."""
    words = fold(typed).split() or [typed]

    def fits(person: Person) -> bool:
        known = fold(f"{person.name} {person.employee_id} {person.email}")
        return all(word in known for word in words)

    return list(filter(fits, roster.people.values())) or roster.find(typed)


def _own_home(person_id: str, turn: Turn) -> OwnHome:
    history = turn.ledger.history(person_id)
    return OwnHome(
        standing(history, turn.rulebook, turn.today),
        ranking([history], turn),
        waiting_list(turn, (person_id,)),
    )


def _team_home(intent: ShowHome, turn: Turn) -> TeamHome:
    ledger = turn.ledger
    if intent.search:
        found = matching(turn.services.roster(ledger), intent.search)
        theirs = ledger.histories(person.id for person in found).values()
        ranked = ranking(sorted(theirs, key=lambda history: history.person.name), turn)
    else:
        ranked = team_ranking(turn)
    page = max(0, min(intent.page, (len(ranked.person_ids) - 1) // PAGE_SIZE))
    on_page = ranked.person_ids[page * PAGE_SIZE :][:PAGE_SIZE]
    histories = ledger.histories(on_page)
    standings = (standing(histories[id_], turn.rulebook, turn.today) for id_ in on_page)
    return TeamHome(
        today=turn.today,
        search=intent.search,
        page=page,
        ranking=ranked,
        standings=tuple(standings),
        handled=dict(_marks_in_force(histories, turn)),
        waiting=waiting_list(turn),
        has_digest=subscription_of(ledger.connection, turn.request.actor.id) is not None,
    )


def _marks_in_force(
    histories: Mapping[str, History], turn: Turn
) -> Iterator[tuple[tuple[str, str], Handled]]:
    marks = handled_on(turn.ledger.connection, turn.today)
    for person_id in marks.keys() & histories.keys():
        for concern in summarise(histories[person_id], turn.rulebook, turn.today).concerns:
            if mark := concern.mark_among(marks[person_id]):
                yield (person_id, concern.topic), mark


def _with_greeting(home: TeamHome, actor: Actor, connection: Connection) -> Result:
    welcome(connection, actor)
    return replace(home, greets=True)
