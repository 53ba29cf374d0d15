"""Reading actions and the changes that they hold."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Exists,
    Row,
    Select,
    bindparam,
    exists,
    func,
    select,
)

from domain.actions.action import UNDECIDED, Action, Kind, Signature, State
from domain.store.database import batches
from domain.store.rows import person_from, stay_columns, stay_from
from domain.store.tables import action_people, actions, audit, stay_changes, stays
from domain.travel.changes import Adjustment, Changes, PersonChange, StayChange

_ACTION = select(actions).where(actions.c.id == bindparam("id"))
_ACTION_LOCKED = _ACTION.with_for_update()
_before, _after = stays.alias("before"), stays.alias("after")
_STAY_WIDTH = len(stay_columns(stays))
_STAY_CHANGES = (
    select(stay_changes.c.adjustment, *stay_columns(_before), *stay_columns(_after))
    .select_from(stay_changes)
    .outerjoin(_before, _before.c.id == stay_changes.c.before_id)
    .outerjoin(_after, _after.c.id == stay_changes.c.after_id)
    .where(stay_changes.c.action_id == bindparam("id"))
    .order_by(stay_changes.c.position)
)
_PEOPLE = select(action_people).where(action_people.c.action_id == bindparam("id"))
_EDITED_PEOPLE = _PEOPLE.with_only_columns(
    func.count(func.coalesce(action_people.c.before, action_people.c.after))
)
_TALLY = select(
    func.count(stay_changes.c.after_id),
    func.count(stay_changes.c.before_id),
    _EDITED_PEOPLE.scalar_subquery(),
).where(stay_changes.c.action_id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class Tally:
    """The size of an action. An edited stay is one removed and one added."""

    added: int
    removed: int
    people: int


def find_action(connection: Connection, action_id: str, *, lock: bool = False) -> Action | None:
    row = connection.execute(_ACTION_LOCKED if lock else _ACTION, {"id": action_id}).first()
    return _action_from(row) if row else None


def people_in(connection: Connection, action_id: str) -> list[str]:
    return [row.person_id for row in connection.execute(_PEOPLE, {"id": action_id})]


def tally_of(connection: Connection, action_id: str) -> Tally:
    return Tally(*connection.execute(_TALLY, {"id": action_id}).one())


def changes_of(
    connection: Connection, action_id: str, person_ids: Collection[str] | None = None
) -> Changes:
    """An action's changes: all of them, or those to some people."""
    if person_ids is None:
        return _changes(connection, action_id, _STAY_CHANGES, _PEOPLE)
    found = Changes()
    for batch in batches(list(person_ids)):
        found += _changes(
            connection,
            action_id,
            _STAY_CHANGES.where(stay_changes.c.person_id.in_(batch)),
            _PEOPLE.where(action_people.c.person_id.in_(batch)),
        )
    return found


def waiting(connection: Connection, person_ids: Collection[str] = ()) -> list[Action]:
    """Pending and expired actions, oldest first: all, or those that touch these people."""
    query = select(actions).where(actions.c.state.in_(UNDECIDED)).order_by(actions.c.proposed_at)
    return _actions(connection, _touching(query, person_ids))


def applied(
    connection: Connection, person_ids: Collection[str] = (), *, after_entry: int = 0
) -> list[Action]:
    """The audit trail's actions, in the order in which they were applied."""
    query = select(actions).join(audit, audit.c.action_id == actions.c.id)
    query = query.where(audit.c.id > after_entry).order_by(audit.c.id)
    return _actions(connection, _touching(query, person_ids))


def is_undone(connection: Connection, action_id: str) -> bool:
    return connection.execute(select(_undone(action_id))).scalar_one()


def last_undoable(
    connection: Connection, actor_id: str, person_ids: Collection[str], kind: Kind | None
) -> Action | None:
    """The newest change not yet undone: to these people if any are named, else by this actor."""
    query = (
        select(actions)
        .join(audit, audit.c.action_id == actions.c.id)
        .where(
            actions.c.kind == kind if kind else actions.c.kind != Kind.UNDO, ~_undone(actions.c.id)
        )
        .order_by(audit.c.id.desc())
        .limit(1)
    )
    if not person_ids:
        query = query.where(
            (actions.c.proposer_id == actor_id) | (actions.c.decider_id == actor_id)
        )
    return next(iter(_actions(connection, _touching(query, person_ids))), None)


def _undone(action_id: ColumnElement[str] | str) -> Exists:
    undos = actions.alias("undos")
    return exists().where(undos.c.undoes == action_id, undos.c.state == State.APPLIED)


def _touching(query: Select[Any], person_ids: Collection[str]) -> Select[Any]:
    if not person_ids:
        return query
    touched = select(action_people.c.action_id).where(action_people.c.person_id.in_(person_ids))
    return query.where(actions.c.id.in_(touched))


def _actions(connection: Connection, query: Select[Any]) -> list[Action]:
    return [_action_from(row) for row in connection.execute(query)]


def _action_from(row: Row[Any]) -> Action:
    return Action(
        id=row.id,
        kind=Kind(row.kind),
        state=State(row.state),
        revision=row.revision,
        words=row.words,
        assumptions=tuple(row.assumptions),
        undoes=row.undoes,
        proposed=Signature(row.proposer_id, row.proposer_name, row.proposed_at),
        decided=row.decided_at and Signature(row.decider_id, row.decider_name, row.decided_at),
        reason=row.reason,
    )


def _changes(connection: Connection, action_id: str, of_stays: Any, of_people: Any) -> Changes:
    people_rows = connection.execute(of_people, {"id": action_id}).all()
    return Changes(
        stays=tuple(map(_stay_change_from, connection.execute(of_stays, {"id": action_id}))),
        people=tuple(
            PersonChange(
                row.before and person_from(row.before), row.after and person_from(row.after)
            )
            for row in people_rows
            if row.before or row.after
        ),
        erase=tuple(row.person_id for row in people_rows if row.erase),
    )


def _stay_change_from(row: Row[Any]) -> StayChange:
    before, after = row[1 : 1 + _STAY_WIDTH], row[1 + _STAY_WIDTH :]
    return StayChange(
        stay_from(before) if before[0] else None,
        stay_from(after) if after[0] else None,
        row[0] and Adjustment(row[0]),
    )
