"""What a card shows: an action, its changes, and what they do to the counts."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from bot.conversation.impact import counts_after, impacts_of
from bot.conversation.turn import Findings, Result
from domain.actions.action import Action
from domain.actions.fit import Fitted
from domain.actions.queries import Tally, changes_of, people_in, tally_of
from domain.compliance.impact import Impact
from domain.rules.rulebook import Rulebook
from domain.store.ledger import Ledger
from domain.travel.changes import Changes
from domain.travel.person import History
from domain.travel.stay import Stay

# No message can ask for more, so only a file, or the undoing of one, is ever summed up.
MOST_CHANGES_SHOWN = 200


class Remark(Enum):
    """Why a click did not do what its button said."""

    LEDGER_CHANGED = auto()
    OLD_CARD = auto()
    ALREADY_SETTLED = auto()


@dataclass(frozen=True)
class CardView(Result):
    action: Action
    people: tuple[str, ...]
    tally: Tally
    changes: Changes
    """Empty when there are too many to list."""
    names: dict[str, str]
    impacts: tuple[Impact, ...] = ()
    duplicates: tuple[Stay, ...] = ()
    conflicts: tuple[Stay, ...] = ()
    remark: Remark | None = None

    def findings(self) -> Findings:
        if self.remark is Remark.ALREADY_SETTLED:
            return Findings()
        return Findings(
            self.names,
            people=self.changes.person_ids,
            add=self.changes.added,
            remove=self.changes.removed,
            counts=counts_after(self.impacts),
            edits=[change for change in self.changes.stays if not change.adjustment],
        )


def new_card(action: Action, fitted: Fitted, rulebook: Rulebook, today: date) -> CardView:
    changes = fitted.changes
    tally = Tally(len(changes.added), len(changes.removed), len(changes.people))
    shown = changes if _is_listable(tally) else Changes()
    card = _card(action, tuple(changes.person_ids), tally, shown, fitted.histories, rulebook, today)
    return replace(card, duplicates=fitted.duplicates, conflicts=fitted.conflicts)


def stored_card(action: Action, ledger: Ledger, rulebook: Rulebook, today: date) -> CardView:
    connection = ledger.connection
    tally = tally_of(connection, action.id)
    shown = changes_of(connection, action.id) if _is_listable(tally) else Changes()
    people = tuple(people_in(connection, action.id))
    return _card(action, people, tally, shown, ledger.histories(shown.person_ids), rulebook, today)


def _is_listable(tally: Tally) -> bool:
    return max(tally.added, tally.removed, tally.people) <= MOST_CHANGES_SHOWN


def _card(
    action: Action,
    people: tuple[str, ...],
    tally: Tally,
    shown: Changes,
    histories: dict[str, History],
    rulebook: Rulebook,
    today: date,
) -> CardView:
    histories = {edit.person.id: History(edit.person) for edit in shown.people} | histories
    names = {person_id: history.person.name for person_id, history in histories.items()}
    impacts = impacts_of(shown, histories, rulebook, today) if action.is_undecided else ()
    return CardView(action, people, tally, shown, names, impacts)
