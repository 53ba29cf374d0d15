"""The inbox and the outbox: durable queues that keep each conversation in order.

Only a conversation's oldest unfinished row can be claimed. A claim is a lease, which lapses if its
holder dies. Times are the database's, so replicas need not agree on the clock.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    null,
    select,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from bot.state.schema import PRIVATE
from domain.store.tables import metadata
from domain.travel.ids import new_id

LEASE_SECONDS = 5.0


class _Now(FunctionElement[float]):
    """Seconds since 1970, by the database's clock."""

    type = Double()
    inherit_cache = True


@compiles(_Now)
def _now_on_sqlite(*_: object, **__: object) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(_Now, "postgresql")
def _now_on_postgres(*_: object, **__: object) -> str:
    return "date_part('epoch', statement_timestamp())"


@dataclass(frozen=True, slots=True)
class Item:
    id: int
    conversation: str
    key: str | None
    payload: dict[str, Any]
    """Empty if it named someone who has since been erased."""
    asker: str | None
    """The Slack user to tell if this is set aside."""
    attempts: int
    strikes: int
    """Attempts that may have failed through this row's own fault. One under way is counted, so
    that a row which kills its process is not tried for ever."""
    lease: str | None


@dataclass(frozen=True, slots=True)
class Backlog:
    unfinished: int
    oldest_seconds: float
    set_aside: int


def _table(name: str) -> Table:
    def only(condition: str) -> dict[str, Any]:
        return {"sqlite_where": text(condition), "postgresql_where": text(condition)}

    return Table(
        name,
        metadata,
        # SQLite numbers rows by itself only if the type is spelt INTEGER.
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("conversation", Text, nullable=False),
        Column("key", Text, unique=True),
        Column("payload", JSON(none_as_null=True), info=PRIVATE),
        Column("asker", Text),
        Column("attempts", Integer, nullable=False, default=0),
        Column("strikes", Integer, nullable=False, default=0),
        Column("lease", Text),
        Column("queued_at", Double, nullable=False, default=_Now()),
        # When a waiting row may next be tried, or when a claimed row's lease lapses.
        Column("due_at", Double, nullable=False, default=_Now()),
        Column("finished_at", Double),
        # Why it was set aside. A row that was done has none.
        Column("failure", Text),
        Index(None, "conversation", "id", **only("finished_at IS NULL")),
        Index(None, "due_at", **only("finished_at IS NULL")),
        Index(None, "finished_at", **only("finished_at IS NOT NULL")),
    )


class Queue:
    def __init__(self, name: str) -> None:
        self.name = name
        self.table = table = _table(name)
        row, earlier = table.c, table.alias("earlier").c
        self._item_columns = [row[field] for field in Item.__slots__]
        self._puts = {
            name: dialect.insert(table).on_conflict_do_nothing().returning(row.id)
            for name, dialect in (("sqlite", sqlite), ("postgresql", postgresql))
        }
        self._keyed = select(row.id).where(row.key == bindparam("key"))
        ahead = select(earlier.id).where(
            earlier.finished_at.is_(None),
            earlier.conversation == row.conversation,
            earlier.id < row.id,
        )
        self._ready = (
            select(row.id)
            .where(row.finished_at.is_(None), row.due_at <= _Now(), ~ahead.exists())
            .where(row.id.not_in(bindparam("busy", expanding=True)))
            .order_by(row.due_at)
            .limit(bindparam("room"))
        )
        self._claim = (
            update(table)
            .where(row.id.in_(self._ready.with_for_update(skip_locked=True).correlate(None)))
            .values(lease=bindparam("token"), due_at=_Now() + LEASE_SECONDS)
            .values(attempts=row.attempts + 1, strikes=row.strikes + 1)
            .returning(*self._item_columns)
        )
        self._release = (
            update(table)
            .where(row.id == bindparam("item"), row.lease == bindparam("token"))
            .values(lease=null())
        )
        self._finish = self._release.values(finished_at=_Now(), payload=null())

    def put(
        self,
        connection: Connection,
        conversation: str,
        payload: Mapping[str, Any],
        *,
        key: str | None = None,
        asker: str | None = None,
    ) -> bool:
        """Add a row, unless one with this key was added before. Say whether it is new."""
        values = {"conversation": conversation, "payload": payload, "key": key, "asker": asker}
        return connection.scalar(self._puts[connection.dialect.name], values) is not None

    def has_seen(self, connection: Connection, key: str) -> bool:
        """Unlike `put`, this never waits for whoever is finishing that row."""
        return connection.scalar(self._keyed, {"key": key}) is not None

    def has_ready(self, connection: Connection, busy: Collection[int] = ()) -> bool:
        return connection.scalar(self._ready, {"room": 1, "busy": list(busy)}) is not None

    def has_retry_within(self, connection: Connection, seconds: float) -> bool:
        row = self.table.c
        postponed = row.finished_at.is_(None) & row.lease.is_(None) & (row.attempts > 0)
        soon = select(row.id).where(postponed, row.due_at <= _Now() + seconds).limit(1)
        return connection.scalar(soon) is not None

    def claim(self, connection: Connection, room: int, busy: Collection[int] = ()) -> list[Item]:
        """Lease up to `room` rows. `busy` ones are left alone even if their lease has lapsed."""
        values = {"room": room, "busy": list(busy), "token": new_id()}
        return [Item(*row) for row in connection.execute(self._claim, values)]

    def renew(self, connection: Connection, items: Collection[Item]) -> None:
        row = self.table.c
        held = select(row.id).where(
            row.id.in_([item.id for item in items]), row.lease.in_([item.lease for item in items])
        )
        # A locked row is being finished, which may take a while and needs no renewal.
        unlocked = row.id.in_(held.with_for_update(skip_locked=True).correlate(None))
        connection.execute(update(self.table).where(unlocked).values(due_at=_Now() + LEASE_SECONDS))

    def finish(self, connection: Connection, item: Item) -> bool:
        """Mark a row done and forget its contents. False if the lease has passed to another."""
        return _if_held(connection, self._finish, item)

    def set_aside(self, connection: Connection, item: Item, failure: str) -> bool:
        """Give up on a row, and let its conversation move on."""
        return _if_held(connection, self._release.values(finished_at=_Now(), failure=failure), item)

    def postpone(self, connection: Connection, item: Item, seconds: float, *, strike: bool) -> bool:
        """Hand a row back for later. The rest of its conversation waits behind it."""
        strikes = item.strikes if strike else item.strikes - 1
        later = self._release.values(due_at=_Now() + seconds, strikes=strikes)
        return _if_held(connection, later, item)

    def empty(self, connection: Connection, item_id: int) -> None:
        connection.execute(update(self.table).where(self.table.c.id == item_id).values(payload={}))

    def unfinished(self, connection: Connection) -> list[Item]:
        row = self.table.c
        query = select(*self._item_columns).where(row.finished_at.is_(None))
        return sorted((Item(*found) for found in connection.execute(query)), key=lambda i: i.id)

    def backlog(self, connection: Connection) -> Backlog:
        row = self.table.c
        waiting = select(func.count(), _Now() - func.min(row.queued_at))
        count, oldest = connection.execute(waiting.where(row.finished_at.is_(None))).one()
        failed = select(func.count()).where(row.failure.is_not(None))
        return Backlog(count, oldest or 0.0, connection.execute(failed).scalar_one())

    def purge(self, connection: Connection, older_than_seconds: float, limit: int) -> int:
        """Delete up to `limit` finished rows, keys and all, and say how many went."""
        row = self.table.c
        old = select(row.id).where(row.finished_at < _Now() - older_than_seconds).limit(limit)
        return connection.execute(delete(self.table).where(row.id.in_(old))).rowcount


def _if_held(connection: Connection, change: Any, item: Item) -> bool:
    return connection.execute(change, {"item": item.id, "token": item.lease}).rowcount == 1


def hold_place(connection: Connection, conversation: str) -> None:
    """Make this transaction's row the conversation's next.

    PostgreSQL numbers rows before they commit. Without this, a row could appear ahead of one that
    is already being worked on, and the two would run at once.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(conversation))))


inbox = Queue("inbox")
outbox = Queue("outbox")
