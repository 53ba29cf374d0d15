"""What goes into a digest."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from bot.conversation.concerns import Concern, Level, with_fix
from bot.conversation.services import Services
from bot.conversation.summaries import team_summaries
from bot.conversation.turn import Result, Step, Turn, act
from bot.extract.intents import ShowDigest
from bot.state.handled import Handled, handled_on
from domain.actions.action import Action, Kind, State
from domain.actions.queries import Tally, changes_of, find_action, people_in, tally_of, waiting
from domain.actions.recent import applied_between
from domain.rules.rulebook import Rulebook
from domain.store.ledger import Ledger
from domain.travel.changes import StayChange
from domain.travel.person import Person
from domain.travel.stay import Stay

OPEN_TOO_LONG = timedelta(days=30)
MOST_IN_A_SECTION = 5
MOST_STAYS_SPELLED_OUT = 3


@dataclass(frozen=True)
class Survey:
    """The whole team on one date, leavers aside."""

    on: date
    headcount: int
    incomplete: int
    """People with a count that looks further back than their records go."""
    concerns: list[Concern]
    """In order of rank, less those that are handled."""
    handled: list[tuple[Concern, Handled]]
    left_open: list[tuple[Person, Stay]]


@dataclass(frozen=True)
class Approved:
    action: Action
    tally: Tally
    people: list[str]
    stays: tuple[StayChange, ...]
    """Empty unless they are few, and all that changed."""


@dataclass(frozen=True)
class Digest(Result):
    survey: Survey
    pending: int
    unreviewed: int
    latest: list[Approved]
    approved: int
    names: dict[str, str]


@act.register
def _show_digest(intent: ShowDigest, turn: Turn) -> Step:
    survey, now = survey_team(turn.services, turn.ledger, turn.today), turn.services.clock()
    return digest_of(survey, turn.ledger, now - timedelta(weeks=1), now)


def survey_team(services: Services, ledger: Ledger, today: date) -> Survey:
    team, marks = team_summaries(services, ledger, today), handled_on(ledger.connection, today)
    concerns, handled, left_open = [], [], []
    for summary in team:
        person = summary.person
        for concern in summary.concerns:
            if mark := concern.mark_among(marks[person.id]):
                handled.append((concern, mark))
            else:
                concerns.append(concern)
        left_open += [
            (person, stay)
            for stay in summary.stays
            if stay.depart is None and stay.arrive <= today - OPEN_TOO_LONG
        ]
    concerns.sort(key=lambda concern: concern.rank)
    _fix_those_shown(concerns, ledger, services.rulebook)
    left_open.sort(key=lambda pair: pair[1].arrive)
    incomplete = sum(summary.troubles.incomplete for summary in team)
    return Survey(today, len(team), incomplete, concerns, handled, left_open)


def digest_of(survey: Survey, ledger: Ledger, after: datetime, until: datetime) -> Digest:
    """With the changes that were approved between the two moments."""
    states = [action.state for action in waiting(ledger.connection)]
    action_ids = applied_between(ledger.connection, after, until)
    latest = [_approved(ledger, action_id) for action_id in action_ids[:MOST_IN_A_SECTION]]
    named = ledger.people({id_ for one in latest for id_ in one.people[:MOST_IN_A_SECTION]})
    return Digest(
        survey,
        pending=states.count(State.PENDING),
        unreviewed=states.count(State.EXPIRED),
        latest=latest,
        approved=len(action_ids),
        names={person.id: person.name for person in named.values()},
    )


def _fix_those_shown(concerns: list[Concern], ledger: Ledger, rulebook: Rulebook) -> None:
    crossings = [n for n, c in enumerate(concerns) if c.level is Level.CROSSING and not c.questions]
    for position in crossings[:MOST_IN_A_SECTION]:
        concern = concerns[position]
        concerns[position] = with_fix(concern, ledger.history(concern.person.id), rulebook)


def _approved(ledger: Ledger, action_id: str) -> Approved:
    connection = ledger.connection
    action, tally = find_action(connection, action_id), tally_of(connection, action_id)
    assert action is not None, "an applied action is never deleted"
    is_brief = not tally.people and max(tally.added, tally.removed) <= MOST_STAYS_SPELLED_OUT
    stays = changes_of(connection, action_id).stays if is_brief else ()
    people = [] if action.kind is Kind.ERASURE else people_in(connection, action_id)
    return Approved(action, tally, people, stays)
