"""Undo is a proposal like any other: the reverse of an applied action, fitted to today's ledger."""

from dataclasses import replace

from bot.conversation.proposals import LARGE_ACTION, propose_drafts
from bot.conversation.services import Services
from bot.conversation.turn import Draft, Request, Result, Step, Turn, Write, act
from bot.extract.intents import Undo
from domain.actions.action import Action, Kind, State
from domain.actions.queries import (
    changes_of,
    find_action,
    is_undone,
    last_undoable,
    people_in,
    tally_of,
)
from domain.errors import UserError
from domain.places.codes import are_nested
from domain.places.names import is_known
from domain.store.ledger import Ledger
from domain.travel.changes import Changes


@act.register
def _undo(intent: Undo, turn: Turn) -> Step:
    action = _chosen(intent, turn)
    if action.kind is Kind.ERASURE:
        raise UserError("An erasure can't be undone: nothing was kept to restore.")
    if is_undone(turn.ledger.connection, action.id):
        raise UserError("That change has already been undone.")
    tally = tally_of(turn.ledger.connection, action.id)
    if tally.added + tally.people > LARGE_ACTION:
        return turn.services.offload(_propose_large_undo, turn.request, action)
    return _reversal(action, turn.ledger)


def _chosen(intent: Undo, turn: Turn) -> Action:
    connection = turn.ledger.connection
    if intent.action_id:
        action = find_action(connection, intent.action_id)
    else:
        kind = Kind.IMPORT if intent.import_only else None
        action = last_undoable(connection, turn.request.actor.id, intent.people, kind)
    if action is None or action.state is not State.APPLIED:
        raise UserError("I found no approved change to undo.")
    is_unasked_import = intent.people and action.kind is Kind.IMPORT and not intent.import_only
    if is_unasked_import and set(people_in(connection, action.id)) - set(intent.people):
        raise UserError(
            "Their last change was an import of several people, which is undone as a whole. "
            "For that, name them and the import, as in “undo Tom's last import”."
        )
    if intent.area and _is_elsewhere(intent.area, changes_of(connection, action.id)):
        raise UserError(
            "The last change was to no stay there, and undo takes back only the last. "
            "To remove a trip, name it, as in “cancel Tom's Rome trip”."
        )
    return action


def _is_elsewhere(area: str, changes: Changes) -> bool:
    stays = changes.added + changes.removed
    is_checked = is_known(area) and not changes.people
    return is_checked and not any(are_nested(stay.place, area) for stay in stays)


def _reversal(action: Action, ledger: Ledger) -> Draft:
    changes = changes_of(ledger.connection, action.id).reversed()
    return Draft(changes, kind=Kind.UNDO, undoes=action.id)


def _propose_large_undo(services: Services, request: Request, action: Action) -> Result | Write:
    with services.database.read() as connection:
        turn = Turn(services, replace(request, replaces=None), Ledger(connection))
        return propose_drafts([_reversal(action, turn.ledger)], turn)
