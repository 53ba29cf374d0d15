"""A digest and the daily alert pass for a large team, and what an idle tick costs beside them."""

from contextlib import closing, contextmanager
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
from tests.benchmarks.measure import Measurement, median_seconds, medians_in_turn, seconds
from tests.support.office import record

NOW = datetime.combine(TODAY, time(15), UTC)
WEEKLY = Subscription("UDANA", "week", 0, time(9), None, "UTC", NOW, NOW - timedelta(weeks=1))


def run():
    with _company(1_000) as few, _company(4_000) as many:
        for_few, for_many = medians_in_turn(*(_digest(services) for services, _ in (few, many)))
        small, large = _time_alerts(*few), _time_alerts(*many)
    yield Measurement("Digest, 1,000 people with 50 stays each", for_few, "s", at_most=1.5)
    yield Measurement("Digest, 4,000 people against 1,000", for_many / for_few, "×", at_most=5)
    yield Measurement("First alert pass, 1,000 people", small["alerts"], "s")
    yield Measurement("Alert pass after one approval, 1,000 people", small["one"] * 1000, "ms")
    yield Measurement("Idle tick, 1,000 people", small["idle"] * 1000, "ms")
    idle_share = large["idle"] / large["alerts"] * 100
    yield Measurement("Idle tick against a full pass, 4,000 people", idle_share, "%", at_most=1)


@contextmanager
def _company(size):
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'digest.db'}"
        settings = Settings(database_url=url, managers="UDANA", timezone="UTC", llm_provider=None)
        with closing(build(settings, clock=lambda: NOW)) as application:
            application.warm_up()
            services = application.services
            people = fill_company(services.database, size)
            with services.database.write() as connection:
                subscribe(connection, WEEKLY)
            yield services, people


def _digest(services):
    """For another day each time, so that everyone is counted afresh."""
    days = count()
    return lambda: compose(services, [WEEKLY], NOW + timedelta(next(days)))


def _time_alerts(services, people):
    def tick():
        for job in jobs(None):
            job(services)

    timings = {
        "alerts": seconds(lambda: send_alerts(services)),
        "idle": median_seconds(tick, runs=9),
    }
    trip = Stay(people[0].id, "FR", TODAY + timedelta(100), TODAY + timedelta(200))
    record(services.database, Changes((StayChange(None, trip),)), NOW)
    return timings | {"one": seconds(lambda: send_alerts(services))}
