"""Work that began before an erasure writes nothing after it.

What it has read may be the erased person's, under a nickname or a "she" that no search would find.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import Connection, func, select

from domain.errors import UserError
from domain.store.tables import roster_version

OVERTAKEN = (
    "Someone was erased before I had finished with what you sent, so I have kept none of it. "
    "Please send it again."
)
_ANOTHER_ERASURE = "Another erasure is under way, so this one was not made. Approve it again."

# Every writer shares the lock. Only the holder of the turn may wait to have it alone.
_POSTGRES_TURN = int.from_bytes(b"erasing")
_POSTGRES_LOCK = int.from_bytes(b"erasures")
_SHARE = select(func.pg_advisory_xact_lock_shared(_POSTGRES_LOCK))
_ERASURES = select(roster_version.c.erasures)
_erasures_at_start: ContextVar[int | None] = ContextVar("erasures_at_start", default=None)


class OvertakenError(UserError):
    """Someone has been erased since this work began."""


def erasures(connection: Connection) -> int:
    return int(connection.execute(_ERASURES).scalar_one())


def erasures_at_start(connection: Connection) -> int:
    """As of the fence that this thread is within, or else as of now."""
    count = _erasures_at_start.get()
    return erasures(connection) if count is None else count


@contextmanager
def fenced(erasures_so_far: int) -> Iterator[None]:
    """Refuse this thread's write transactions once there has been another erasure."""
    token = _erasures_at_start.set(erasures_so_far)
    try:
        yield
    finally:
        _erasures_at_start.reset(token)


def admit(connection: Connection) -> None:
    """The first step of every write transaction. No erasure can commit until that ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(_SHARE)
    if (count := _erasures_at_start.get()) is not None and count != erasures(connection):
        raise OvertakenError(OVERTAKEN)


def write_alone(connection: Connection) -> None:
    """Wait for other writers and keep new ones out, as SQLite always does.

    Raises `UserError` if another transaction has asked first.
    """
    if connection.dialect.name != "postgresql":
        return
    # Whoever has the turn is waiting for the share that `admit` took, so to wait would deadlock.
    if not connection.scalar(select(func.pg_try_advisory_xact_lock(_POSTGRES_TURN))):
        raise UserError(_ANOTHER_ERASURE)
    connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK)))
