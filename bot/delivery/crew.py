"""The rows of one queue that this process is working on, and whether there is room for more."""

import threading
import time
from dataclasses import dataclass

from sqlalchemy import Connection

from bot.delivery.contract import Handler
from bot.state.queues import Item, Queue

# A row that has left the process idle this long is waiting for a model, a child process or Slack.
SLOW_SECONDS = 0.1
# However busy the process is, a row that has taken this long makes way.
_OVERDUE_SECONDS = 1.0
_MOST_THREADS = 64


@dataclass(frozen=True, slots=True)
class _Running:
    item: Item
    started: float
    processor_time_at_start: float

    def is_slow(self, now: float) -> bool:
        """Waiting for the interpreter is not slowness: more threads would only lengthen it."""
        age = now - self.started
        if age < SLOW_SECONDS:
            return False  # Most rows end here, which spares a system call.
        idle = age - (time.process_time() - self.processor_time_at_start)
        return idle >= SLOW_SECONDS or age >= _OVERDUE_SECONDS


class Crew:
    """Only `width` quick rows run at once, because threads that compete for the interpreter delay
    acknowledgements. Slow rows give up their place, so they hold up no other conversation."""

    def __init__(self, queue: Queue, handle: Handler, width: int) -> None:
        self.queue = queue
        self.handle = handle
        self.last_success = float("-inf")
        self._width = width
        self._running: dict[int, _Running] = {}
        self._lock = threading.Lock()

    def claim(self, connection: Connection, leaving: Item | None = None) -> list[Item]:
        """Lease as many rows as there is room for, counting the place of one that is leaving."""
        room = self._room(leaving)
        return self.queue.claim(connection, room, self._busy()) if room > 0 else []

    def could_claim(self, connection: Connection) -> bool:
        return self._room() > 0 and self.queue.has_ready(connection, self._busy())

    def add(self, item: Item) -> None:
        with self._lock:
            self._running[item.id] = _Running(item, time.monotonic(), time.process_time())

    def remove(self, item: Item) -> None:
        with self._lock:
            del self._running[item.id]

    def running(self, longer_than: float = 0.0) -> list[Item]:
        with self._lock:
            cutoff = time.monotonic() - longer_than
            return [row.item for row in self._running.values() if row.started <= cutoff]

    def _busy(self) -> list[int]:
        return [item.id for item in self.running()]

    def _room(self, leaving: Item | None = None) -> int:
        with self._lock:
            staying = [row for row in self._running.values() if row.item is not leaving]
        now = time.monotonic()
        quick = sum(not row.is_slow(now) for row in staying)
        return min(self._width - quick, _MOST_THREADS - len(staying))
