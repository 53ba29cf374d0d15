import threading
from queue import SimpleQueue

from bot.delivery import threads
from bot.delivery.threads import Threads
from tests.support.waiting import wait_until


def test_no_job_waits_for_another():
    pool, all_running = Threads(), threading.Barrier(21)

    for _ in range(20):
        pool.run(lambda: all_running.wait(30))

    assert all_running.wait(30) in range(21)


def test_idle_threads_end_and_later_jobs_still_run(monkeypatch):
    monkeypatch.setattr(threads, "_IDLE_SECONDS", 0.001)
    pool, ran_on = Threads(), SimpleQueue()

    for _ in range(200):
        pool.run(lambda: ran_on.put(threading.current_thread()))
    used = {ran_on.get(timeout=30) for _ in range(200)}

    wait_until(lambda: not any(thread.is_alive() for thread in used))
    pool.run(lambda: ran_on.put(threading.current_thread()))
    assert ran_on.get(timeout=30) not in used
