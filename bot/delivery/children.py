"""The child processes that take long computation off the server's interpreter."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Any, Self

SPARE_IDLE_SECONDS = 30.0


class Children(Executor):
    """One child stays. A spare runs only while that one is in demand, as each takes 90 MB."""

    def __init__(self) -> None:
        self._resident, self._spare = _Child(), _Child()
        self._lock = threading.Lock()

    @classmethod
    def forked(cls) -> Self:
        """With a resident that shares the code loaded so far, and so needs less memory of its own.

        Call it before any database is opened: a fork would inherit the connection, as it would
        the locks that another thread holds. Only on Linux are system libraries safe to fork.
        """
        children = cls()
        if sys.platform == "linux" and threading.active_count() == 1:
            gc.freeze()  # A collection would write to every shared page.
            children._resident.start("fork")
            children.submit(os.getpid).result()
        return children

    def submit[T](self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with self._lock:
            child = min(self._resident, self._spare, key=_Child.load)
            job = child.submit(work, *args, **kwargs)
        if child is self._spare:
            job.add_done_callback(self._retire_spare_later)
        return job

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for child in (self._resident, self._spare):
            child.shutdown(wait, cancel_futures=cancel_futures)

    def _retire_spare_later(self, job: Future[Any]) -> None:
        timer = threading.Timer(SPARE_IDLE_SECONDS, self._retire_spare, [job])
        timer.daemon = True
        timer.start()

    def _retire_spare(self, after: Future[Any]) -> None:
        with self._lock:
            if self._spare.jobs[-1:] == [after]:
                self._spare.shutdown(wait=False)
                self._spare = _Child()


class _Child:
    """A process that starts with its first job, and again with the next if it has died."""

    def __init__(self) -> None:
        self.jobs: list[Future[Any]] = []
        self._pool: ProcessPoolExecutor | None = None

    def load(self) -> int:
        return sum(not job.done() for job in self.jobs)

    def submit[T](self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        try:
            job = (self._pool or self.start()).submit(work, *args, **kwargs)
        except BrokenExecutor:
            job = self.start().submit(work, *args, **kwargs)
        self.jobs = [*(earlier for earlier in self.jobs if not earlier.done()), job]
        return job

    def shutdown(self, wait: bool, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def start(self, method: str = "spawn") -> ProcessPoolExecutor:
        context = multiprocessing.get_context(method)
        self._pool = ProcessPoolExecutor(1, context, _follow_parent, (gc.get_threshold(),))
        return self._pool


def _follow_parent(collection_thresholds: tuple[int, int, int]) -> None:
    """Live as long as the server does: through Ctrl-C while it drains, and not past its death."""
    gc.set_threshold(*collection_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
