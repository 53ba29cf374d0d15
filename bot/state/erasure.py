"""Finding and forgetting one person in the bot's own tables, whichever tables there are.

No table needs to be listed here. A row is a person's if one of its columns holds their roster id,
Slack id or DM, and all that anyone typed or was told is in columns marked PRIVATE.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    RowMapping,
    String,
    Table,
    Text,
    cast,
    delete,
    null,
    or_,
    select,
    true,
    union,
    update,
)

from bot.state.cards import card_copies
from bot.state.queues import inbox, outbox
from bot.state.schema import PRIVATE, whole_schema
from domain.actions.erasure import strike
from domain.actions.identifiers import Identifiers, Terms
from domain.store import tables as ledger_tables


@dataclass(frozen=True)
class HeldRow:
    table: str
    plain: dict[str, Any]
    private: dict[str, Any]
    is_theirs: bool
    """If not, it only mentions them."""


def forget(connection: Connection, erased: Identifiers) -> None:
    """Delete their rows, and empty the private columns of everyone's finished work.

    Everyone's, because a nickname, a typo or a "she" cannot be searched for.
    """
    keys = _keys_of(connection, erased)
    for table in bot_tables():
        for row in _rows_keyed_to(connection, table, keys):
            _delete(connection, table, row)
        private = private_columns(table)
        remarks = [column for column in private if is_remark(column)]
        for column in remarks:
            strike(connection, column, erased.terms)
        if emptied := {column: null() for column in private if column not in set(remarks)}:
            filled = or_(*(column.is_not(None) for column in emptied))
            connection.execute(update(table).where(_is_finished(table), filled).values(emptied))
    for row in list(_rows_mentioning(connection, outbox.table, erased)):
        _delete(connection, outbox.table, row)
    # These keep their place in the queue, so that whoever sent them can be told.
    for row in list(_rows_mentioning(connection, inbox.table, erased)):
        inbox.empty(connection, row["id"])


def rows_about(connection: Connection, person: Identifiers) -> Iterator[HeldRow]:
    keys = _keys_of(connection, person)
    for table in bot_tables():
        theirs = _rows_keyed_to(connection, table, keys)
        yield from (_held(table, row, is_theirs=True) for row in theirs)
        seen = {_key(table, row) for row in theirs}
        for row in _rows_mentioning(connection, table, person):
            if _key(table, row) not in seen:
                yield _held(table, row, is_theirs=False)


def bot_tables() -> list[Table]:
    ledger = {value for value in vars(ledger_tables).values() if isinstance(value, Table)}
    return [table for table in whole_schema().sorted_tables if table not in ledger]


def private_columns(table: Table) -> list[Column[Any]]:
    return [column for column in table.columns if PRIVATE.items() <= column.info.items()]


def is_remark(column: Column[Any]) -> bool:
    """A note filed under a person is part of their record, and outlasts anyone else's erasure."""
    return "person_id" in column.table.c and isinstance(column.type, String)


def key_columns(table: Table) -> list[Column[Any]]:
    """The columns in which an id could stand, alone or as part of a longer key."""
    private = set(private_columns(table))
    return [c for c in table.columns if isinstance(c.type, String | JSON) and c not in private]


def text_of(value: object) -> str:
    """Any stored value as text that can be searched."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    # In JSON, a line break would glue an "n" to the word after it.
    return text.replace("\\n", " ")


def _keys_of(connection: Connection, person: Identifiers) -> frozenset[str]:
    """Their ids, and that of their DM, by which its messages are filed."""
    asked = inbox.table.c
    channels = union(
        select(card_copies.c.channel).where(card_copies.c.reader.in_(person.slack_ids)),
        select(asked.conversation).where(
            asked.asker.in_(person.slack_ids), asked.conversation.regexp_match("^D")
        ),
    )
    return person.keys.union(connection.scalars(channels))


def _rows_keyed_to(connection: Connection, table: Table, keys: frozenset[str]) -> list[RowMapping]:
    columns = key_columns(table)
    if not columns:
        return []
    likely = (cast(c, Text).contains(key, autoescape=True) for c in columns for key in keys)
    rows = connection.execute(select(table).where(or_(*likely))).mappings()
    # One Slack id can be the start of another.
    whole = Terms(keys)
    return [row for row in rows if any(whole.occur_in(text_of(row[c])) for c in columns)]


def _rows_mentioning(
    connection: Connection, table: Table, person: Identifiers
) -> Iterator[RowMapping]:
    if not (private := private_columns(table)):
        return
    keys = Terms(person.keys)
    filled = select(table).where(or_(*(column.is_not(None) for column in private)))
    for row in connection.execute(filled).mappings():
        text = " ".join(text_of(row[column]) for column in private)
        if keys.occur_in(text) or person.terms.occur_in(text):
            yield row


def _is_finished(table: Table) -> ColumnElement[bool]:
    """Only a queue holds work that is still to be done."""
    return table.c.finished_at.is_not(None) if "finished_at" in table.c else true()


def _key(table: Table, row: RowMapping) -> tuple[Any, ...]:
    return tuple(row[column] for column in table.primary_key)


def _delete(connection: Connection, table: Table, row: RowMapping) -> None:
    connection.execute(delete(table).where(*(c == row[c] for c in table.primary_key)))


def _held(table: Table, row: RowMapping, *, is_theirs: bool) -> HeldRow:
    private = {column.name: row[column] for column in private_columns(table)}
    plain = {name: value for name, value in row.items() if name not in private}
    return HeldRow(table.name, plain, private, is_theirs)
