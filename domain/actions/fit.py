"""Turn requested changes into ones that can be applied to the ledger as it stands."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from domain.actions.action import Action
from domain.actions.propose import revise
from domain.actions.queries import changes_of
from domain.errors import UserError
from domain.store.ledger import Ledger
from domain.travel.changes import Changes, PersonChange, StayChange
from domain.travel.person import History
from domain.travel.rebase import rebase
from domain.travel.reconcile import reconcile
from domain.travel.stay import Stay


@dataclass(frozen=True, slots=True)
class Fitted:
    changes: Changes
    histories: dict[str, History]
    """Of everyone concerned, before the changes."""
    versions: dict[str, int]
    duplicates: tuple[Stay, ...]
    conflicts: tuple[Stay, ...]
    side_trips: tuple[Stay, ...]


def fit(ledger: Ledger, requested: Changes, today: date) -> Fitted:
    by_person = requested.by_person()
    holders = ledger.ids_by_identity(c.after.identity for c in requested.people if c.after)
    on_file = ledger.histories({*by_person, *holders.values()})
    histories: dict[str, History] = {}
    stays: list[StayChange] = []
    people: list[PersonChange] = []
    duplicates: list[Stay] = []
    conflicts: list[Stay] = []
    side_trips: list[Stay] = []
    for person_id, theirs in by_person.items():
        if newcomer := next((c.after for c in theirs.people if not c.before), None):
            history = on_file.get(holders.get(newcomer.identity, person_id), History(newcomer))
        elif person_id in on_file:
            history = on_file[person_id]
        else:
            continue
        histories[history.person.id] = history
        rebased = rebase(theirs, history)
        reconciled = reconcile(history.stays, rebased.changes.stays, today)
        stays += reconciled.changes
        duplicates += reconciled.duplicates
        side_trips += reconciled.side_trips
        conflicts += rebased.conflicts
        if history.person.id in on_file:
            people += rebased.changes.people
        else:
            people.append(PersonChange(None, rebased.changes.applied_to(history).person))
    _refuse_namesakes(people, holders)
    erase = tuple(person_id for person_id in requested.erase if person_id in on_file)
    return Fitted(
        Changes(tuple(stays), tuple(people), erase),
        histories,
        ledger.versions(histories),
        tuple(duplicates),
        tuple(conflicts),
        tuple(side_trips),
    )


def refresh(
    connection: Connection, action: Action, stale_people: Collection[str], today: date
) -> tuple[Action, Fitted]:
    """Refit a stale action's changes to the people who have changed, as a new revision."""
    fitted = fit(Ledger(connection), changes_of(connection, action.id, stale_people), today)
    return revise(connection, action, stale_people, fitted.changes, fitted.versions), fitted


def _refuse_namesakes(edits: list[PersonChange], holders: dict[str, str]) -> None:
    for person in (edit.after for edit in edits if edit.after):
        if holders.setdefault(person.identity, person.id) != person.id:
            raise UserError(
                f"There is already a {person.name} on the roster. "
                "Give one of them an employee id to tell them apart."
            )
