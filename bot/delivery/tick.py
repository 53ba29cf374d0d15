"""The scheduler's tick. Every replica runs every job, so a job must work out what is due from the
database and do it at most once."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.background import BackgroundScheduler

from bot.conversation.services import Services
from bot.delivery import metrics
from domain.store.fence import OvertakenError, erasures, fenced

Job = Callable[[Services], None]

log = logging.getLogger(__name__)

TICK_SECONDS = 30


class Tick:
    """Each job runs apart from the others, so one that is slow or broken holds up none."""

    def __init__(self, services: Services, jobs: Sequence[Job], after: Callable[[], None]) -> None:
        self._services = services
        self._jobs = jobs
        self._after = after
        self._scheduler = BackgroundScheduler(
            timezone=UTC, job_defaults={"misfire_grace_time": None}
        )

    def start(self) -> None:
        for job in self._jobs:
            self._scheduler.add_job(
                self._run, "interval", [job], seconds=TICK_SECONDS, next_run_time=datetime.now(UTC)
            )
        self._scheduler.start()

    def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)

    def run_once(self) -> None:
        """Run each job here and now, and let a failure be raised."""
        for job in self._jobs:
            self._attempt(job)
        self._after()

    def _attempt(self, job: Job) -> None:
        """A job that an erasure overtakes is still due at the next tick."""
        with self._services.database.read() as connection:
            so_far = erasures(connection)
        with suppress(OvertakenError), fenced(so_far):
            job(self._services)

    def _run(self, job: Job) -> None:
        name = getattr(job, "func", job).__name__
        try:
            self._attempt(job)
        except Exception:
            log.exception("A job failed, and will run again at the next tick", extra={"job": name})
            metrics.JOB_RUNS.labels(name, "failed").inc()
        else:
            metrics.JOB_RUNS.labels(name, "done").inc()
        self._after()
