"""The workers, which take rows from the inbox to the outbox and from there to Slack.

Each transaction here also claims whatever it has made ready, so a message costs three commits:
received, handled, posted. A slow poll finds the rest: retries, rows from other processes, and rows
whose holder has died.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import InterfaceError, OperationalError
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_exponential

from bot.delivery import metrics
from bot.delivery.contract import DeliveryError, Handler, PermanentError
from bot.delivery.crew import SLOW_SECONDS, Crew
from bot.delivery.notify import notify
from bot.delivery.retries import LONGEST_WAIT_SECONDS, MAX_STRIKES, describe, next_try
from bot.delivery.threads import Threads
from bot.render.reply import Outcome, Paragraph, Reply
from bot.state.queues import LEASE_SECONDS, Item, hold_place, inbox, outbox
from domain.store.database import WRITE_TIMEOUT_SECONDS, Database
from domain.store.fence import OvertakenError, erasures, fenced

log = logging.getLogger(__name__)

_IDLE_POLL_SECONDS = 0.5
_RENEW_SECONDS = LEASE_SECONDS / 4
_STALLED_SECONDS = 10.0
# Slack waits three seconds for an acknowledgement.
_RECEIVE_SECONDS = 2.0
_APOLOGIES = {
    inbox: "Sorry, something went wrong with what you last sent me, and I have set it aside. "
    "Nothing was recorded. Please try again, perhaps in other words.",
    outbox: "Sorry, I could not post one of my replies to you. If you were approving something, "
    "ask me for that person's trips to see whether it was recorded. Otherwise, please ask again.",
}


class Workers:
    def __init__(self, database: Database, handler: Handler, sender: Handler) -> None:
        self._database = database
        self._handlers = Crew(inbox, handler, width=4)
        self._senders = Crew(outbox, sender, width=8)
        self._crews = (self._senders, self._handlers)
        self._threads = Threads()
        self._arriving: set[object] = set()
        self._is_claiming = False
        self._woken = threading.Event()
        self._polled_at = self._renewed_at = float("-inf")
        self._poller = threading.Thread(target=self._poll_until_stopped, name="poll", daemon=True)

    def start(self) -> None:
        self._is_claiming = True
        self._polled_at = time.monotonic()
        self._poller.start()

    def receive(
        self,
        conversation: str,
        payload: Mapping[str, Any],
        *,
        key: str | None = None,
        asker: str | None = None,
    ) -> bool:
        """Commit an inbox row, or raise. False means that its key has been seen before."""

        def put(connection: Connection) -> bool:
            self._arriving.discard(put)
            hold_place(connection, conversation)
            # The first delivery may be an erasure, which holds its row and waits for every writer.
            if key and inbox.has_seen(connection, key):
                return False
            return inbox.put(connection, conversation, payload, key=key, asker=asker)

        self._arriving.add(put)
        try:
            is_new = self._commit(put, [self._handlers], timeout=_RECEIVE_SECONDS)
        finally:
            self._arriving.discard(put)
        metrics.RECEIVED.labels("new" if is_new else "duplicate").inc()
        return is_new

    def wake(self) -> None:
        """Look for work now, since something else has added rows."""
        self._woken.set()

    def is_healthy(self) -> bool:
        return self._poller.is_alive() and time.monotonic() - self._polled_at < _STALLED_SECONDS

    def drain(self, seconds: float) -> None:
        """Finish all that can be finished in this time. The rest is for the next process."""
        deadline = time.monotonic() + seconds
        try:
            while self._is_claiming and self._has_work(within=deadline - time.monotonic()):
                self.wake()
                time.sleep(SLOW_SECONDS / 4)
        except OperationalError, InterfaceError:
            log.warning("The database is out of reach, so the queues were not drained")
        self._is_claiming = False
        self.wake()
        if self._poller.is_alive():
            self._poller.join(_RECEIVE_SECONDS)
        # A row may have been claimed just as the queues looked empty.
        while self._is_busy() and time.monotonic() < deadline:
            time.sleep(SLOW_SECONDS / 4)

    def _is_busy(self) -> bool:
        return any(crew.running() for crew in reversed(self._crews))

    def _has_work(self, within: float) -> bool:
        if within <= 0:
            return False
        if self._is_busy() or self._could_claim():
            return True
        with self._database.read() as connection:
            waits = any(crew.queue.has_retry_within(connection, within) for crew in self._crews)
        return waits or self._is_busy()

    def _could_claim(self) -> bool:
        with self._database.read() as connection:
            return any(crew.could_claim(connection) for crew in self._crews)

    def _poll_until_stopped(self) -> None:
        was_failing = False
        while self._is_claiming:
            self._woken.clear()
            try:
                self._renew_leases()
                if self._could_claim():
                    self._commit(lambda _: True, self._crews)
                self._polled_at, was_failing = time.monotonic(), False
            except Exception:
                if not was_failing:
                    log.exception("The queues are out of reach")
                was_failing = True
            self._woken.wait(SLOW_SECONDS if self._is_busy() else _IDLE_POLL_SECONDS)

    def _renew_leases(self) -> None:
        if time.monotonic() - self._renewed_at < _RENEW_SECONDS:
            return
        for crew in self._crews:
            if items := crew.running(longer_than=_RENEW_SECONDS):
                with self._database.write() as connection:
                    crew.queue.renew(connection, items)
        self._renewed_at = time.monotonic()

    def _commit(
        self,
        change: Callable[[Connection], bool],
        crews: Iterable[Crew],
        leaving: Item | None = None,
        timeout: float = WRITE_TIMEOUT_SECONDS,
    ) -> bool:
        """Make a change, and in the same transaction claim rows for these crews to start on."""
        with self._database.write(timeout) as connection:
            # Before the change, which may be an erasure that has yet to sweep the claimed rows.
            so_far = erasures(connection)
            changed = change(connection)
            crews = filter(self._may_claim, crews)
            claimed = [(crew, item) for crew in crews for item in crew.claim(connection, leaving)]
        for crew, item in claimed:
            crew.add(item)
        for crew, item in claimed:
            self._threads.run(partial(self._work, crew, item, so_far))
        return changed

    def _may_claim(self, crew: Crew) -> bool:
        """In a rush, acknowledgements come first. The last of them claims for the handlers."""
        return self._is_claiming and not (crew is self._handlers and self._arriving)

    # Waiting out a database restart spares a second model call, or a second post.
    @retry(
        retry=retry_if_exception_type((OperationalError, InterfaceError)),
        wait=wait_exponential(0.05, max=1),
        stop=stop_after_delay(WRITE_TIMEOUT_SECONDS),
        reraise=True,
    )
    def _settle(self, crew: Crew, item: Item, change: Callable[[Connection], bool]) -> bool:
        return self._commit(change, dict.fromkeys((self._senders, crew)), leaving=item)

    def _work(self, crew: Crew, item: Item, erasures_so_far: int) -> None:
        about = {"queue": crew.queue.name, "row": item.id, "attempt": item.attempts}
        started = time.monotonic()
        try:
            try:
                outcome = self._attempt(crew, item, erasures_so_far)
            except Exception as error:
                is_a_bug = not isinstance(error, DeliveryError | OvertakenError)
                details = about | {"error": describe(error)}
                log.warning("An attempt failed", extra=details, exc_info=is_a_bug)
                outcome = self._fail(crew, item, error)
        except Exception:
            log.exception("A failure went unrecorded, so the row's lease will lapse", extra=about)
            return
        finally:
            crew.remove(item)
        seconds = time.monotonic() - started
        metrics.ATTEMPTS.labels(crew.queue.name, outcome).inc()
        metrics.ATTEMPT_SECONDS.labels(crew.queue.name).observe(seconds)
        level = logging.ERROR if outcome == "set_aside" else logging.INFO
        log.log(level, "Attempt", extra=about | {"outcome": outcome, "ms": round(seconds * 1000)})

    def _attempt(self, crew: Crew, item: Item, erasures_so_far: int) -> str:
        if item.strikes > MAX_STRIKES:
            raise PermanentError("its process died each time")
        with fenced(erasures_so_far):
            write = crew.handle(item)

        def finish(connection: Connection) -> bool:
            is_held = crew.queue.finish(connection, item)
            if is_held and write:
                write(connection)
            return is_held

        is_done = self._settle(crew, item, finish)
        crew.last_success = time.monotonic()
        return "done" if is_done else "taken_over"

    def _fail(self, crew: Crew, item: Item, error: Exception) -> str:
        others_succeed = time.monotonic() - crew.last_success < LONGEST_WAIT_SECONDS
        if again := next_try(item, error, others_succeed=others_succeed):
            postpone = partial(
                crew.queue.postpone, item=item, seconds=again.seconds, strike=again.strike
            )
            return "retried" if self._settle(crew, item, postpone) else "taken_over"

        def set_aside(connection: Connection) -> bool:
            is_held = crew.queue.set_aside(connection, item, describe(error))
            if is_held and item.asker:
                apology = Reply(Outcome.DECLINED, (Paragraph(_APOLOGIES[crew.queue]),))
                notify(
                    connection, to=item.asker, reply=apology, key=f"apology:{item.lease}:{item.id}"
                )
            return is_held

        return "set_aside" if self._settle(crew, item, set_aside) else "taken_over"
