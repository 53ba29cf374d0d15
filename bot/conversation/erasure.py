"""Erasing a person: proposed and approved like any change, and then carried through every table."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.conversation.turn import Draft, Step, Turn, act
from bot.extract.intents import Erase
from bot.extract.vocabulary import everyday_words
from bot.state.cards import redraw
from bot.state.erasure import forget
from domain.actions.action import Action, Kind, Signature, State
from domain.actions.decide import Decision, Verdict, approve, close
from domain.actions.erasure import erase_mentions
from domain.actions.identifiers import identifiers_of
from domain.actions.queries import changes_of, find_action, people_in, waiting
from domain.errors import UserError
from domain.store.database import before_commit
from domain.store.fence import write_alone
from domain.store.ledger import Ledger
from domain.travel.changes import Changes

WARNINGS = (
    "Their stays go too, so export first whatever you must keep for an audit.",
    "Stored messages, model logs and uploaded files are emptied for everyone.",
    "Backups, files already exported and Slack's own copies are out of my reach.",
)


@act.register
def _erase(intent: Erase, turn: Turn) -> Step:
    if not intent.people:
        raise UserError("Say whom to erase, by their full name.")
    people = tuple(turn.ledger.history(person_id).person.id for person_id in intent.people)
    return Draft(Changes(erase=people), WARNINGS, Kind.ERASURE)


def approve_erasure(
    connection: Connection, action_id: str, revision: int, by: Signature
) -> Decision:
    write_alone(connection)
    people = Ledger(connection).people(changes_of(connection, action_id).erase)
    erased = [identifiers_of(connection, person, everyday_words()) for person in people.values()]
    # The audit trail would be left with no approver, and the receipt would have to name them.
    if any(person.is_signer(by.id, by.name) for person in erased):
        raise UserError("Another manager must approve your own erasure.")
    ids = [person_id for person in erased for person_id in person.person_ids]
    undecided = waiting(connection, ids) if ids else []
    decision = approve(connection, action_id, revision, by)
    if decision.verdict is not Verdict.DONE:
        return decision
    for person in erased:
        erase_mentions(connection, person)
        # Last of all, so that it also takes the trace and the memory of this very approval.
        before_commit(connection, partial(forget, erased=person))
    _settle_cards(connection, [action for action in undecided if action.id != action_id], by)
    return replace(decision, action=find_action(connection, action_id) or decision.action)


def _settle_cards(connection: Connection, undecided: list[Action], by: Signature) -> None:
    """Cards that waited lose the erased person, and are withdrawn if nobody is left on them."""
    for action in undecided:
        if not people_in(connection, action.id):
            close(connection, action.id, State.WITHDRAWN, by, reason="Its person was erased.")
        redraw(connection, action.id)
