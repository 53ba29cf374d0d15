"""Threads that are kept for the next row, so that one need not be started for each."""

import threading
from collections.abc import Callable
from queue import Empty, Queue

_IDLE_SECONDS = 10.0


class Threads:
    """A job never waits for a thread. Unlike an executor's, a stuck one holds up no exit."""

    def __init__(self) -> None:
        # With several threads waiting, a SimpleQueue can miss its timeout and wait for ever.
        self._jobs: Queue[Callable[[], None]] = Queue()
        self._idle = threading.Semaphore(0)

    def run(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)
        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._serve, name="worker", daemon=True).start()

    def _serve(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_IDLE_SECONDS)
            except Empty:
                # If every idle thread has just been spoken for, a job is on its way to this one.
                if self._idle.acquire(blocking=False):
                    return
            else:
                job()
                del job  # It holds a message, which an erasure could not reach here.
                self._idle.release()
