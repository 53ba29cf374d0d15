"""Approving and closing actions. `approve` is the only code that changes the ledger."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from domain.actions.action import Action, Signature, State
from domain.actions.erasure import erase
from domain.actions.propose import NOT_ON_ROSTER
from domain.actions.queries import find_action
from domain.errors import UserError
from domain.store.database import batches
from domain.store.ledger import Ledger
from domain.store.rows import person_from
from domain.store.tables import (
    action_people,
    actions,
    audit,
    people,
    roster_version,
    stay_changes,
    stays,
)

CARD_LIFETIME = timedelta(days=7)

_TOUCHED = select(action_people).where(action_people.c.action_id == bindparam("action"))
_TOUCHED_IDS = _TOUCHED.with_only_columns(action_people.c.person_id)
# Locking in order of id keeps two approvals that share people from deadlocking.
_LOCK_VERSIONS = (
    select(people.c.id, people.c.version)
    .where(people.c.id.in_(_TOUCHED_IDS))
    .order_by(people.c.id)
    .with_for_update()
)
_BUMP_VERSIONS = (
    update(people).where(people.c.id.in_(_TOUCHED_IDS)).values(version=people.c.version + 1)
)
# No version is ahead of the audit log, so someone who is put back on the roster repeats none.
_FIRST_VERSION = select(func.coalesce(func.max(audit.c.id), NOT_ON_ROSTER))
_REPLACED = select(stay_changes.c.before_id).where(
    stay_changes.c.action_id == bindparam("action"), stay_changes.c.before_id.is_not(None)
)
_REMOVE_STAYS = (
    update(stays).where(stays.c.id.in_(_REPLACED)).values(removed_by=bindparam("action"))
)


class Verdict(StrEnum):
    DONE = "done"
    ALREADY_SETTLED = "already_settled"
    OLD_REVISION = "old_revision"
    STALE = "stale"
    """Someone on the card has changed since it was drawn."""


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    action: Action
    stale_people: tuple[str, ...] = ()


def approve(connection: Connection, action_id: str, revision: int, by: Signature) -> Decision:
    """Apply an action wholly and once, or not at all."""
    action = _lock(connection, action_id)
    if not action.is_undecided:
        return Decision(Verdict.ALREADY_SETTLED, action)
    if action.revision != revision:
        return Decision(Verdict.OLD_REVISION, action)
    this = {"action": action_id}
    touched = connection.execute(_TOUCHED, this).all()
    versions = {row.id: row.version for row in connection.execute(_LOCK_VERSIONS, this)}
    records = {row.person_id: row.after for row in touched if row.before or row.after}
    stale = {r.person_id for r in touched if r.version != versions.get(r.person_id, NOT_ON_ROSTER)}
    if stale := stale | _with_taken_identity(connection, records):
        return Decision(Verdict.STALE, action, tuple(sorted(stale)))

    _write_people(connection, records, versions)
    connection.execute(_BUMP_VERSIONS, this)
    connection.execute(_REMOVE_STAYS, this)
    action = _settle(connection, action, State.APPLIED, by)
    connection.execute(insert(audit), {"at": by.at, "action_id": action_id})
    erased = [row.person_id for row in touched if row.erase]
    for person_id in erased:
        erase(connection, person_id)
    if records or erased:
        connection.execute(update(roster_version).values(version=roster_version.c.version + 1))
    return Decision(Verdict.DONE, action)


def close(
    connection: Connection,
    action_id: str,
    state: State,
    by: Signature,
    *,
    revision: int | None = None,
    reason: str = "",
) -> Decision:
    """Reject or withdraw an action. With no `revision`, whichever is current."""
    action = _lock(connection, action_id)
    if not action.is_undecided:
        return Decision(Verdict.ALREADY_SETTLED, action)
    if revision not in {None, action.revision}:
        return Decision(Verdict.OLD_REVISION, action)
    return Decision(Verdict.DONE, _settle(connection, action, state, by, reason))


def expire(connection: Connection, now: datetime) -> list[str]:
    """Move cards that nobody answered in time to the unreviewed list, and return their ids."""
    overdue = (actions.c.state == State.PENDING) & (actions.c.proposed_at <= now - CARD_LIFETIME)
    query = update(actions).where(overdue).values(state=State.EXPIRED).returning(actions.c.id)
    return list(connection.scalars(query))


def _lock(connection: Connection, action_id: str) -> Action:
    if action := find_action(connection, action_id, lock=True):
        return action
    raise UserError("That proposal is no longer on file.")


def _settle(
    connection: Connection, action: Action, state: State, by: Signature, reason: str = ""
) -> Action:
    connection.execute(
        update(actions)
        .where(actions.c.id == action.id)
        .values(
            state=state, decider_id=by.id, decider_name=by.name, decided_at=by.at, reason=reason
        )
    )
    return replace(action, state=state, decided=by, reason=reason)


def _with_taken_identity(connection: Connection, records: dict[str, str | None]) -> set[str]:
    """People on the card whom another card has meanwhile put on the roster."""
    claims = {person_from(record).identity: id_ for id_, record in records.items() if record}
    holders = Ledger(connection).ids_by_identity(claims)
    return {claims[identity] for identity, holder in holders.items() if holder != claims[identity]}


def _write_people(
    connection: Connection, records: dict[str, str | None], versions: dict[str, int]
) -> None:
    for batch in batches([person_id for person_id in records if person_id in versions]):
        connection.execute(delete(people).where(people.c.id.in_(batch)))
    first_version = connection.scalar(_FIRST_VERSION) if records else None
    rows = [
        {
            "id": person.id,
            "identity": person.identity,
            "slack_id": person.slack_id or None,
            "version": versions.get(person.id, first_version),
            "record": record,
        }
        for record in records.values()
        if record and (person := person_from(record))
    ]
    if rows:
        connection.execute(insert(people), rows)
