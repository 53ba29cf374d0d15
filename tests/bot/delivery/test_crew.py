from types import SimpleNamespace

import pytest

from bot.delivery.crew import Crew
from bot.state.queues import inbox


@pytest.mark.parametrize(
    ("seconds", "processor_seconds", "makes_way"),
    [
        pytest.param(0.05, 0.0, False, id="just started"),
        pytest.param(0.2, 0.01, True, id="waiting for something outside"),
        pytest.param(0.5, 0.48, False, id="waiting its turn in a busy process"),
        pytest.param(2.0, 2.0, True, id="overdue in a busy process"),
    ],
)
def test_a_row_makes_way_only_if_another_could_use_the_time(
    database, monkeypatch, seconds, processor_seconds, makes_way
):
    clocks = SimpleNamespace(monotonic=lambda: 0.0, process_time=lambda: 0.0)
    monkeypatch.setattr("bot.delivery.crew.time", clocks)
    crew = Crew(inbox, lambda _: None, width=1)
    with database.write() as connection:
        inbox.put(connection, "D1", {})
        inbox.put(connection, "D2", {})
        [first] = crew.claim(connection)
        crew.add(first)
        clocks.monotonic, clocks.process_time = lambda: seconds, lambda: processor_seconds
        assert bool(crew.claim(connection)) == makes_way
