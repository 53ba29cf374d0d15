"""A digest and the daily alert pass for a large team, and what an idle tick costs beside them."""

from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.bootstrap import build
from bot.delivery.jobs import jobs
from bot.delivery.jobs.alerts import send_alerts
from bot.delivery.jobs.digests import compose
from bot.settings import Settings
from bot.state.subscriptions import Subscription, subscribe
from domain.travel.changes import Changes, StayChange
from domain.travel.stay import Stay
from tests.benchmarks.company import TODAY, fill_company
from tests.benchmarks.measure import Measurement, median_seconds, seconds
from tests.support.office import record

NOW = datetime.combine(TODAY, time(15), UTC)
WEEKLY = Subscription("UDANA", "week", 0, time(9), None, "UTC", NOW, NOW - timedelta(weeks=1))


def run():
    small, large = _timings(1_000), _timings(4_000)
    yield Measurement("Digest, 1,000 people with 50 stays each", small["digest"], "s", at_most=1.5)
    growth = large["digest"] / small["digest"]
    yield Measurement("Digest, 4,000 people against 1,000", growth, "×", at_most=5)
    yield Measurement("First alert pass, 1,000 people", small["alerts"], "s")
    yield Measurement("Alert pass after one approval, 1,000 people", small["one"] * 1000, "ms")
    yield Measurement("Idle tick, 1,000 people", small["idle"] * 1000, "ms")
    idle_share = large["idle"] / large["alerts"] * 100
    yield Measurement("Idle tick against a full pass, 4,000 people", idle_share, "%", at_most=1)


def _timings(size):
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'digest.db'}"
        settings = Settings(database_url=url, managers="UDANA", timezone="UTC", llm_provider=None)
        with closing(build(settings, clock=lambda: NOW)) as application:
            application.warm_up()
            return _time(application.services, fill_company(application.services.database, size))


def _time(services, people):
    def tick():
        for job in jobs(None):
            job(services)

    def digest():
        # Another day each time, so that everyone is counted afresh.
        compose(services, [WEEKLY], NOW + timedelta(next(days)))

    days = count()
    with services.database.write() as connection:
        subscribe(connection, WEEKLY)
    timings = {
        "digest": median_seconds(digest, runs=3),
        "alerts": seconds(lambda: send_alerts(services)),
        "idle": median_seconds(tick, runs=9),
    }
    trip = Stay(people[0].id, "FR", TODAY + timedelta(100), TODAY + timedelta(200))
    record(services.database, Changes((StayChange(None, trip),)), NOW)
    return timings | {"one": seconds(lambda: send_alerts(services))}
