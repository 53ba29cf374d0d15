"""What one process holds for all its conversations."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Concatenate

from bot.settings import Settings
from domain.rules.rulebook import Rulebook, load_rulebook
from domain.store.database import Database
from domain.store.ledger import Ledger
lazy from bot.extract.roster import Roster

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


class Services:
    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        database: Database,
        children: Executor | None = None,
    ) -> None:
        self.settings = settings
        self.clock = clock
        self.database = database
        self._children = children
        self._roster: tuple[int, Roster] | None = None
        self._roster_lock = threading.Lock()

    @cached_property
    def rulebook(self) -> Rulebook:
        return load_rulebook(self.settings.rules_folder)

    def today(self) -> date:
        """The company's date, for work that no sender's time zone applies to."""
        return self.clock().astimezone(self.settings.timezone).date()

    def roster(self, ledger: Ledger) -> Roster:
        """The name index, rebuilt only when some process has changed the roster."""
        version = ledger.roster_version()
        with self._roster_lock:
            if self._roster is None or self._roster[0] < version:
                self._roster = version, Roster(ledger.roster())
            return self._roster[1]

    def offload[**P, T](
        self, work: Callable[Concatenate[Services, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run long computation in a child process, where it cannot hold up other conversations.

        `work` must be a module-level function, and its arguments and result must pickle. With no
        children, as in the terminal, it runs here.
        """
        if self._children is None:
            return work(self, *args, **kwargs)
        job = self._children.submit(_in_child, self.settings, self.clock(), work, args, kwargs)
        return job.result()

    def close(self) -> None:
        if self._children:
            self._children.shutdown(cancel_futures=True)
        self.database.close()


_child_services: Services | None = None


def _in_child[T](
    settings: Settings,
    now: datetime,
    work: Callable[..., T],
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> T:
    global _child_services
    if _child_services is None:
        _child_services = Services(settings, system_clock, Database(settings.database_url))
    _child_services.clock = lambda: now
    return work(_child_services, *args, **kwargs)
