"""The child processes that take long computation off the server's interpreter."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from typing import Any

SPARE_IDLE_SECONDS = 30.0


class Children(Executor):
    """One child stays. A spare runs only while that one is in demand, as each takes 90 MB."""

    def __init__(self) -> None:
        self._resident, self._spare = _Child(), _Child()
        self._lock = threading.Lock()

    def submit[T](self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with self._lock:
            child = min(self._resident, self._spare, key=_Child.load)
            job = child.submit(work, *args, **kwargs)
        if child is self._spare:
            job.add_done_callback(self._retire_spare_later)
        return job

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for child in (self._resident, self._spare):
            child.pool.shutdown(wait, cancel_futures=cancel_futures)

    def _retire_spare_later(self, job: Future[Any]) -> None:
        timer = threading.Timer(SPARE_IDLE_SECONDS, self._retire_spare, [job])
        timer.daemon = True
        timer.start()

    def _retire_spare(self, after: Future[Any]) -> None:
        with self._lock:
            if self._spare.jobs[-1:] == [after]:
                self._spare.pool.shutdown(wait=False)
                self._spare = _Child()


class _Child:
    """A process that starts with its first job."""

    def __init__(self) -> None:
        # A forked child would inherit locks held by the server's other threads.
        context = multiprocessing.get_context("spawn")
        self.pool = ProcessPoolExecutor(1, context, _follow_parent, (gc.get_threshold(),))
        self.jobs: list[Future[Any]] = []

    def load(self) -> int:
        return sum(not job.done() for job in self.jobs)

    def submit[T](self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        job = self.pool.submit(work, *args, **kwargs)
        self.jobs = [*(earlier for earlier in self.jobs if not earlier.done()), job]
        return job


def _follow_parent(collection_thresholds: tuple[int, int, int]) -> None:
    """Live as long as the server does: through Ctrl-C while it drains, and not past its death."""
    gc.set_threshold(*collection_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
