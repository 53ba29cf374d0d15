"""Removing every detail of one person from the ledger's tables."""

from sqlalchemy import Column, Connection, delete, select, update

from domain.actions.identifiers import Identifiers, Terms
from domain.store.database import scrub_after_commit
from domain.store.tables import (
    action_people,
    actions,
    confirmations,
    people,
    roster_version,
    stay_changes,
    stays,
)

ERASED_SIGNER = "someone since erased"
_SIGNATURES = (
    (actions.c.proposer_id, actions.c.proposer_name),
    (actions.c.decider_id, actions.c.decider_name),
    (confirmations.c.confirmer_id, confirmations.c.confirmer_name),
)


def erase(connection: Connection, person_id: str) -> None:
    """Delete the person's own rows, and the words of every action that touched them."""
    theirs = select(action_people.c.action_id).where(action_people.c.person_id == person_id)
    connection.execute(
        update(actions).where(actions.c.id.in_(theirs)).values(words="", assumptions=[], reason="")
    )
    for table in (stays, stay_changes, action_people, confirmations):
        connection.execute(delete(table).where(table.c.person_id == person_id))
    connection.execute(delete(people).where(people.c.id == person_id))
    connection.execute(update(roster_version).values(erasures=roster_version.c.erasures + 1))
    scrub_after_commit(connection)


def erase_mentions(connection: Connection, erased: Identifiers) -> None:
    """Take someone who has just been erased out of the records that are kept for others."""
    for person_id in erased.person_ids:
        erase(connection, person_id)
    for signer_id, signer_name in _SIGNATURES:
        _unsign(connection, signer_id, signer_name, erased)
    for column in (actions.c.words, actions.c.reason, stays.c.note):
        strike(connection, column, erased.terms)
    for action_id, lines in connection.execute(select(actions.c.id, actions.c.assumptions)).all():
        if (struck := [erased.terms.struck_from(line) for line in lines]) != lines:
            connection.execute(
                update(actions).where(actions.c.id == action_id).values(assumptions=struck)
            )


def _unsign(
    connection: Connection, signer_id: Column[str], signer_name: Column[str], erased: Identifiers
) -> None:
    signers = select(signer_id, signer_name).where(signer_id.is_not(None)).distinct()
    for slack_id, name in connection.execute(signers).all():
        if erased.is_signer(slack_id, name):
            connection.execute(
                update(signer_id.table)
                .where(signer_id == slack_id, signer_name == name)
                .values({signer_id: "", signer_name: ERASED_SIGNER})
            )


def strike(connection: Connection, column: Column[str], terms: Terms) -> None:
    """Take these terms out of a text column, and leave the words around them."""
    table, keys = column.table, list(column.table.primary_key)
    for text, *key in connection.execute(select(column, *keys).where(column != "")).all():
        if (struck := terms.struck_from(text)) != text:
            this_row = (part == value for part, value in zip(keys, key, strict=True))
            connection.execute(update(table).where(*this_row).values({column: struck}))
