"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import batched
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Insert, Table, create_engine, event, make_url
from sqlalchemy.pool import ConnectionPoolEntry
lazy from sqlalchemy.dialects import postgresql, sqlite

from domain.store.fence import admit
from domain.store.scrubber import Scrubber

WRITE_TIMEOUT_SECONDS = 30.0
_SQLITE_PRAGMAS = (
    "synchronous=FULL",
    "secure_delete=ON",
    # Each connection has a page cache of its own, in KiB, and any other's write empties it.
    "cache_size=-512",
    # Every claim of a queue's rows makes small temporary tables.
    "temp_store=MEMORY",
)


@dataclass
class _Ending:
    """What a write transaction has been asked to do when it ends."""

    last_steps: list[Callable[[Connection], None]] = field(default_factory=list)
    scrub: bool = False


class Database:
    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        if self.url.drivername in {"postgres", "postgresql"}:
            self.url = self.url.set(drivername="postgresql+psycopg")
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = self._sqlite_engine() if self.is_sqlite else self._postgres_engine()
        # SQLite has one writer. Queueing here is fairer and faster than its sleep-and-retry.
        self._write_lock = threading.Lock()
        self._scrubber = Scrubber(self.url.database or "", self._write_lock)
        self._is_closed = False
        event.listen(self.engine, "checkin", self._close_if_late)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent snapshot. It blocks no writer."""
        with self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self, timeout: float = WRITE_TIMEOUT_SECONDS) -> Iterator[Connection]:
        """A transaction that commits if the block ends normally. Keep it short."""
        with self._transaction(timeout) as connection:
            admit(connection)
            ending = connection.info[_Ending] = _Ending()
            yield connection
            for step in ending.last_steps:
                step(connection)
        if ending.scrub and self.is_sqlite:
            self._scrubber.scrub()

    def close(self) -> None:
        self._scrubber.wait(WRITE_TIMEOUT_SECONDS)
        self._is_closed = True
        self.engine.dispose()

    def _close_if_late(self, _connection: Any, entry: ConnectionPoolEntry) -> None:
        """A slow job holds up no shutdown, so it may hand its connection back after one."""
        if self._is_closed:
            entry.close()

    @contextmanager
    def _transaction(self, timeout: float) -> Iterator[Connection]:
        if not self.is_sqlite:
            with self.engine.begin() as connection:
                yield connection
            return
        if not self._write_lock.acquire(timeout=timeout):
            raise TimeoutError("The database is busy.")
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._write_lock.release()

    def _sqlite_engine(self) -> Engine:
        path = Path(self.url.database or "")
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            # SQLite gives its WAL files the permissions of the main file.
            path.touch(mode=0o600)
        engine = create_engine(
            self.url,
            connect_args={"isolation_level": None, "timeout": WRITE_TIMEOUT_SECONDS},
            max_overflow=-1,
            pool_size=16,
            # The connection that was used last has the pages and the statements at hand.
            pool_use_lifo=True,
            hide_parameters=True,
        )

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _record: Any) -> None:
            _switch_to_wal(connection)
            for pragma in _SQLITE_PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

        return engine

    def _postgres_engine(self) -> Engine:
        engine = create_engine(
            self.url,
            # Without the last two, a cut network would hang a query for a quarter of an hour.
            connect_args={"connect_timeout": 2, "tcp_user_timeout": 10_000, "keepalives_idle": 10},
            pool_pre_ping=True,
            pool_size=10,
            max_overflow=15,
            hide_parameters=True,
        )
        event.listen(engine, "before_cursor_execute", _replace_nuls)
        return engine


def _replace_nuls(_connection: Any, _cursor: Any, _sql: str, parameters: Any, *_rest: Any) -> None:
    """PostgreSQL refuses text that holds a NUL, which a message or a file's cell may."""
    for row in [parameters] if isinstance(parameters, dict) else parameters:
        for name, value in row.items():
            if isinstance(value, str) and "\0" in value:
                row[name] = value.replace("\0", "\N{REPLACEMENT CHARACTER}")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """On a new file this is the one statement that fails at once, rather than wait for a lock."""
    deadline = time.monotonic() + WRITE_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def before_commit(connection: Connection, step: Callable[[Connection], None]) -> None:
    """Make `step` the last thing that this write transaction does."""
    connection.info[_Ending].last_steps.append(step)


def scrub_after_commit(connection: Connection) -> None:
    """See that what this write transaction deletes is gone from the SQLite file's bytes too."""
    connection.info[_Ending].scrub = True


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _insert(connection.dialect.name, table)


def replace_row(connection: Connection, table: Table, /, **row: Any) -> None:
    """Insert a whole row, or overwrite the one that has its primary key."""
    connection.execute(_replacing(connection.dialect.name, table), row)


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _replacing(dialect: str, table: Table) -> Insert:
    insert = _insert(dialect, table)
    values = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def batches[T](items: Sequence[T], size: int = 5000) -> Iterator[tuple[T, ...]]:
    """Slices small enough for either database's limit on bound parameters."""
    return batched(items, size, strict=False)
