"""From drafts to a pending action and its card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce

from sqlalchemy import Connection

from bot.conversation.access import Actor, may
from bot.conversation.cards import CardView, new_card, stored_card
from bot.conversation.impact import side_trip_notes
from bot.conversation.results import Declined
from bot.conversation.turn import Draft, Findings, Result, Turn, Write
from bot.extract.intent import Ability
from bot.state.cards import redraw
from bot.state.traces import flag_corrected
from domain.actions.action import Action, Kind, Signature, State
from domain.actions.decide import Verdict, close
from domain.actions.fit import Fitted, fit
from domain.actions.propose import propose, propose_in_pieces, publish, revise
from domain.actions.queries import find_action, people_in
from domain.errors import UserError
from domain.travel.changes import Changes
from domain.travel.stay import Stay

LARGE_ACTION = 1000


@dataclass(frozen=True)
class NothingToChange(Result):
    duplicates: tuple[Stay, ...]
    conflicts: tuple[Stay, ...]
    now_on_file: tuple[Stay, ...]
    """What stands where the conflicting stays were."""
    names: dict[str, str]

    def findings(self) -> Findings:
        return Findings(self.names, people=list(self.names), stays=self.duplicates)


def propose_drafts(drafts: Sequence[Draft], turn: Turn) -> Result | Write:
    if len(drafts) > 1 and any(draft.kind in {Kind.UNDO, Kind.ERASURE} for draft in drafts):
        raise UserError("An undo or an erasure needs a card of its own. Please ask for it alone.")
    fitted = fit(turn.ledger, reduce(_joined, (draft.changes for draft in drafts)), turn.today)
    if not fitted.changes:
        return nothing_to_change(fitted)
    assumed = (line for draft in drafts for line in draft.assumptions)
    action = Action(
        kind=drafts[0].kind,
        proposed=turn.signature(),
        words=turn.request.text,
        assumptions=tuple(dict.fromkeys((*assumed, *side_trip_notes(fitted)))),
        undoes=drafts[0].undoes,
    )
    card = new_card(action, fitted, turn.rulebook, turn.today)
    if len(fitted.changes.stays) + len(fitted.changes.people) > LARGE_ACTION:
        propose_in_pieces(turn.services.database, action, fitted.changes, fitted.versions)
        return partial(_publish, card)
    replaced = _replaced(turn)
    return partial(_store, card, fitted, replaced.id if replaced else None)


def _joined(changes: Changes, more: Changes) -> Changes:
    """Two requests may make the same change to a stay, which is no conflict."""
    further = tuple(change for change in more.stays if change not in changes.stays)
    return changes + replace(more, stays=further)


def nothing_to_change(fitted: Fitted) -> NothingToChange:
    in_their_place = {
        stay: None
        for gone in fitted.conflicts
        for stay in fitted.histories[gone.person_id].stays
        if stay.dates.overlaps(gone.dates)
    }
    names = {person_id: history.person.name for person_id, history in fitted.histories.items()}
    return NothingToChange(fitted.duplicates, fitted.conflicts, tuple(in_their_place), names)


def withdraw_replaced(turn: Turn) -> list[Write]:
    """A correction that leaves nothing to propose must not leave the wrong card open."""
    action = _replaced(turn)
    return [withdrawal(action, turn)] if action else []


def withdrawal(action: Action, turn: Turn) -> Write:
    if not may_change_card(turn.request.actor, action):
        raise UserError("Only whoever proposed it, or a manager, can withdraw that.")
    card = stored_card(action, turn.ledger, turn.rulebook, turn.today)
    return partial(_withdraw, card, turn.request.actor, turn.signature())


def may_change_card(actor: Actor, action: Action) -> bool:
    return action.proposed.id == actor.id or may(actor, Ability.APPROVE)


def _replaced(turn: Turn) -> Action | None:
    action_id = turn.request.replaces
    action = find_action(turn.ledger.connection, action_id) if action_id else None
    if action and action.is_undecided and may_change_card(turn.request.actor, action):
        return action
    return None


def _store(card: CardView, fitted: Fitted, replaces: str | None, connection: Connection) -> Result:
    old = find_action(connection, replaces, lock=True) if replaces else None
    if old is None or not old.is_undecided:
        propose(connection, card.action, fitted.changes, fitted.versions)
        return card
    flag_corrected(connection, old.id)
    words = "\n".join(filter(None, (old.words, card.action.words)))
    action = replace(card.action, id=old.id, revision=old.revision, words=words)
    people = people_in(connection, old.id)
    return replace(card, action=revise(connection, action, people, fitted.changes, fitted.versions))


def _publish(card: CardView, connection: Connection) -> Result:
    publish(connection, card.action.id)
    return card


def _withdraw(card: CardView, actor: Actor, by: Signature, connection: Connection) -> Result:
    decision = close(connection, card.action.id, State.WITHDRAWN, by)
    if decision.verdict is not Verdict.DONE:
        return Declined(f"That proposal has already been {decision.action.state}.")
    if not may(actor, Ability.VIEW, card.people):
        # Their role has changed. The card would be withheld, and they would hear nothing.
        redraw(connection, card.action.id)
        return Declined("That proposal is withdrawn.")
    return replace(card, action=decision.action, impacts=())
