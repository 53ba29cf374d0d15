import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import pytest

from bot.delivery import children as module
from bot.delivery.children import Children
from tests.support.waiting import wait_until

# The children inherit standard output, so it ends only when the last of them has gone.
KILLED_SERVER = """
import os, signal
from bot.delivery.children import Children
children = {}
print(children.submit(os.getpid).result() != os.getpid(), flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.parametrize("children", ["Children()", "Children.forked()"])
def test_children_do_not_outlive_a_server_that_is_killed(children):
    code = KILLED_SERVER.format(children)
    server = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=20)

    assert server.stdout == b"True\n"


def test_a_child_that_dies_loses_only_the_job_in_hand():
    with Children() as children:
        with pytest.raises(BrokenExecutor):
            children.submit(os._exit, 1).result()

        assert children.submit(abs, -1).result() == 1


def test_a_long_job_does_not_hold_up_the_next_and_the_spare_child_then_goes(monkeypatch, tmp_path):
    def is_running(pid):
        return pid in {child.pid for child in multiprocessing.active_children()}

    monkeypatch.setattr(module, "SPARE_IDLE_SECONDS", 0)
    os.mkfifo(pipe := tmp_path / "pipe")
    with Children() as children:
        resident = children.submit(os.getpid).result()
        long_job = children.submit(Path.read_text, pipe)
        spare = children.submit(os.getpid).result(20)
        pipe.write_text("done")

        assert (long_job.result(), spare != resident) == ("done", True)
        wait_until(lambda: not is_running(spare))
        assert children.submit(os.getpid).result() == resident
