"""Storing a proposal. Nothing here changes the ledger."""

import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select, update

from domain.actions.action import Action, State
from domain.store.database import Database, batches
from domain.store.rows import person_record, stay_row
from domain.store.tables import action_people, actions, stay_changes, stays
from domain.travel.changes import Changes

NOT_ON_ROSTER = 0
STAYS_PER_TRANSACTION = 1000
LULL_SECONDS = 0.015

_ADD_ACTION = insert(actions)
_ADD_PEOPLE = insert(action_people)
_ADD_STAYS = insert(stays)
_ADD_CHANGES = insert(stay_changes)


def propose(
    connection: Connection, action: Action, changes: Changes, versions: Mapping[str, int]
) -> None:
    """Store an action. `versions` are the people's, from the snapshot that `changes` came from."""
    connection.execute(
        _ADD_ACTION,
        {
            "id": action.id,
            "kind": action.kind,
            "state": action.state,
            "revision": action.revision,
            "words": action.words,
            "assumptions": action.assumptions,
            "undoes": action.undoes,
            "proposer_id": action.proposed.id,
            "proposer_name": action.proposed.name,
            "proposed_at": action.proposed.at,
        },
    )
    stage(connection, action.id, changes, versions)


def stage(
    connection: Connection, action_id: str, changes: Changes, versions: Mapping[str, int]
) -> None:
    """Add changes to an action. All of one person's changes must come in one call."""
    if not changes:
        return
    edits = {change.person.id: change for change in changes.people}
    people_rows = []
    for person_id in changes.person_ids:
        edit = edits.get(person_id)
        people_rows.append(
            {
                "action_id": action_id,
                "person_id": person_id,
                "version": versions.get(person_id, NOT_ON_ROSTER),
                "before": person_record(edit.before) if edit and edit.before else None,
                "after": person_record(edit.after) if edit and edit.after else None,
                "erase": person_id in changes.erase,
            }
        )
    connection.execute(_ADD_PEOPLE, people_rows)
    if added := changes.added:
        connection.execute(_ADD_STAYS, [stay_row(stay, action_id) for stay in added])
    if changes.stays:
        connection.execute(
            _ADD_CHANGES,
            [
                {
                    "action_id": action_id,
                    "person_id": change.stay.person_id,
                    "position": position,
                    "before_id": change.before and change.before.id,
                    "after_id": change.after and change.after.id,
                    "adjustment": change.adjustment,
                }
                for position, change in enumerate(changes.stays)
            ],
        )


def propose_in_pieces(
    database: Database,
    action: Action,
    changes: Changes,
    versions: Mapping[str, int],
    on_progress: Callable[[int], None] = lambda _stays: None,
) -> None:
    """Store a large action in short transactions. Nobody can see it until it is published."""
    with database.write() as connection:
        propose(connection, replace(action, state=State.STAGING), Changes(), {})
    piece = Changes()
    remaining = list(changes.by_person().values())
    while remaining:
        piece += remaining.pop()
        if len(piece.stays) + len(piece.people) >= STAYS_PER_TRANSACTION or not remaining:
            with database.write() as connection:
                stage(connection, action.id, piece, versions)
            on_progress(len(piece.stays))
            piece = Changes()
            # SQLite has no queue between processes: a waiting message gets in only during a lull.
            time.sleep(LULL_SECONDS)


def publish(connection: Connection, action_id: str) -> None:
    """Make an action that was staged piece by piece ready for review."""
    connection.execute(
        update(actions)
        .where(actions.c.id == action_id, actions.c.state == State.STAGING)
        .values(state=State.PENDING)
    )


def revise(
    connection: Connection,
    action: Action,
    person_ids: Collection[str],
    changes: Changes,
    versions: Mapping[str, int],
) -> Action:
    """Replace these people's changes in a locked, undecided action. Older cards stop working."""
    revised = replace(action, revision=action.revision + 1, state=State.PENDING)
    unstage(connection, action.id, person_ids)
    stage(connection, action.id, changes, versions)
    connection.execute(
        update(actions)
        .where(actions.c.id == action.id)
        .values(
            kind=revised.kind,
            state=revised.state,
            revision=revised.revision,
            words=revised.words,
            assumptions=revised.assumptions,
            undoes=revised.undoes,
            proposer_id=revised.proposed.id,
            proposer_name=revised.proposed.name,
            proposed_at=revised.proposed.at,
        )
    )
    return revised


def unstage(connection: Connection, action_id: str, person_ids: Collection[str]) -> None:
    """Forget what an action that was never applied proposed for these people."""
    for batch in batches(list(person_ids)):
        theirs = (stay_changes.c.action_id == action_id) & stay_changes.c.person_id.in_(batch)
        proposed = select(stay_changes.c.after_id).where(theirs)
        connection.execute(delete(stays).where(stays.c.id.in_(proposed)))
        connection.execute(delete(stay_changes).where(theirs))
        connection.execute(
            delete(action_people).where(
                action_people.c.action_id == action_id, action_people.c.person_id.in_(batch)
            )
        )
