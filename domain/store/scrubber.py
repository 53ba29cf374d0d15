"""Getting deleted bytes out of a SQLite file and its write-ahead log, while both are in use."""

import logging
import sqlite3
import threading
from contextlib import closing

log = logging.getLogger(__name__)

# A checkpoint holds up writers while it waits for a reader, so it waits briefly and comes back.
_PATIENCE_SECONDS = 0.1
_RETRY_SECONDS = 0.5


class Scrubber:
    def __init__(self, path: str, write_lock: threading.Lock) -> None:
        self._path = path
        self._write_lock = write_lock
        self._is_rebuilt = True
        self._is_clean = threading.Event()
        self._is_clean.set()

    def scrub(self) -> None:
        """Scrub now if nothing is in the way, and otherwise as soon as that is so."""
        with self._write_lock:
            self._is_rebuilt = False
            self._is_clean.clear()
        if not self._attempt():
            threading.Thread(target=self._persist, name="scrub", daemon=True).start()

    def wait(self, seconds: float) -> None:
        if not self._is_clean.wait(seconds):
            log.warning("Erased data stays in %s until its last reader closes it", self._path)

    def _persist(self) -> None:
        while not (self._is_clean.wait(_RETRY_SECONDS) or self._attempt()):
            continue

    def _attempt(self) -> bool:
        with self._write_lock:
            try:
                if self._rebuild_and_truncate():
                    self._is_clean.set()
            except sqlite3.Error as error:
                log.warning("Erased data is not yet out of the database file: %s", error)
            return self._is_clean.is_set()

    def _rebuild_and_truncate(self) -> bool:
        with closing(sqlite3.connect(self._path, timeout=_PATIENCE_SECONDS)) as connection:
            if not self._is_rebuilt:
                # secure_delete zeroes a deleted row, but not the copies that were left in the
                # slack of pages when it was moved between them.
                connection.execute("VACUUM")
                self._is_rebuilt = True
            was_blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not was_blocked
