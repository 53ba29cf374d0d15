"""Real `daytally serve` processes on SQLite, timed from the stand-in, over both transports."""

import queue
import random
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from sqlalchemy import update

from bot.delivery.jobs import jobs
from domain.places.codes import country_of
from domain.places.resolver import resolve
from domain.store.database import Database
from domain.store.ledger import Ledger
from domain.store.tables import roster_version
from domain.travel.dates import DateRange
from migrations import migrate
from tests.benchmarks import bare_bolt
from tests.benchmarks.company import fill_company
from tests.benchmarks.measure import Measurement
from tests.support.slack.process import SERVE, BotProcess, get
from tests.support.slack.serving import is_idle
from tests.support.slack.stand_in import StandIn
from tests.support.waiting import wait_until

SIZES = (30, 1_000, 10_000)
ROUNDS, WARM_UP = 60, 5
RATE, LOAD_SECONDS = 50, 10
MANAGERS = [f"UMANAGER{number}" for number in range(25)]
CITIES = ("Chicago", "Paris", "London", "Lisbon", "New York", "Dublin", "Hong Kong", "Toronto")
TRIPS = (
    "{who} flies to {city} {start:%B} {start.day} to {end:%B} {end.day} {end.year}",
    "{who} will be in {city} from {start} to {end}",
    "Log {who} in {city}, {start.day} {start:%b %Y} - {end.day} {end:%b %Y}",
)
_WRITES = {"chat.postMessage", "chat.update", "views.publish"}


class Company:
    def __init__(self, size, folder):
        self.url = f"sqlite:///{folder / f'{size}.db'}"
        self.database = Database(self.url)
        migrate(self.database)
        self.today = date.today()  # noqa: DTZ011
        self.people = fill_company(self.database, size, today=self.today)
        self.chance = random.Random(size)

    def close(self):
        self.database.close()

    def someone(self):
        return self.chance.choice(self.people).name

    def hire(self):
        surname = "".join(self.chance.choices(ascii_lowercase, k=9)).title()
        return f"Add Hollis {surname} to the roster, lives in Texas, US citizen"

    def hire_and_forget(self):
        """Nothing that was counted before an erasure is used again."""
        with self.database.write() as connection:
            connection.execute(
                update(roster_version).values(erasures=roster_version.c.erasures + 1)
            )
        return self.hire()

    def trip(self):
        start = self.today + timedelta(self.chance.randint(70, 300))
        end = start + timedelta(self.chance.randint(1, 9))
        wording, city = self.chance.choice(TRIPS), self.chance.choice(CITIES)
        person, country = self.chance.choice(self.people), country_of(resolve(city).code)
        with self.database.read() as connection:
            dates = DateRange(start, end)
            meanwhile = Ledger(connection).search(person_ids=[person.id], period=dates)
        # Dates that overlap a stay in the same country, or cover any, get a question and no card.
        there = any(country_of(s.place) == country or dates.covers(s.dates) for s in meanwhile)
        return (
            self.trip()
            if there
            else wording.format(who=person.name, city=city, start=start, end=end)
        )


class Stopwatch:
    """A process with a stand-in of its own."""

    def __init__(self, slack, bot, company, managers):
        self.slack, self.bot, self.company = slack, bot, company
        self.managers, self.manager = managers, managers[0]
        self.written = queue.SimpleQueue()
        slack.web.before.append(self._note)

    def time(self, act):
        """Milliseconds from Slack's sending something to its hearing the answer."""
        started = time.perf_counter()
        act()
        answered = self.written.get(timeout=120)
        self.settle()
        return (answered - started) * 1000

    def say(self, text):
        return self.time(partial(self.manager.dm, text))

    def settle(self):
        if self.company:
            wait_until(lambda: is_idle(self.company.database), seconds=120, every=0.01)
        while not self.written.empty():
            self.written.get()

    def _note(self, call):
        if call.method in _WRITES:
            self.written.put(time.perf_counter())


@contextmanager
def _running(transport, folder, company=None):
    command = SERVE if company else (sys.executable, "-P", bare_bolt.__file__)
    url, log = company and company.url, folder / f"{time.monotonic_ns()}.log"
    with (
        StandIn(transport) as slack,
        BotProcess(slack, url, log, command, managers=",".join(MANAGERS)) as bot,
    ):
        members = [slack.member(id_) for id_ in MANAGERS]
        watch = Stopwatch(slack, bot.wait_until_serving(), company, members)
        if company:
            # The day's alerts go out at the first tick, and must not be taken for answers.
            wait_until(lambda: _jobs_run(bot) >= len(jobs(None)), seconds=600, every=0.2)
            watch.settle()
            watch.say("Send me a digest every Monday at 9")
        yield watch


def _jobs_run(bot):
    return get(bot.port, "/metrics")[1].count("\ndaytally_job_runs_total{")


def run(sizes=SIZES):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        companies = {size: stack.enter_context(closing(Company(size, folder))) for size in sizes}
        for transport in ("socket", "http"):
            with ExitStack() as processes:
                start = partial(_running, transport, folder)
                bare = processes.enter_context(start())
                watches = {size: processes.enter_context(start(companies[size])) for size in sizes}
                yield from _one_person(transport, bare, watches)
                yield from _sustained(transport, watches[1_000])
                yield from _whole_team(transport, watches)
                yield from _memory(transport, watches[1_000].bot.process.pid)


def _one_person(transport, bare, watches):
    """Turn and turn about, so that a busy machine slows all of them alike."""
    times = defaultdict(list)
    for _ in range(WARM_UP + ROUNDS):
        times["bare"].append(bare.say("Hello"))
        for size, watch in watches.items():
            times["card", size].append(watch.say(watch.company.trip()))
            times["approval", size].append(watch.time(partial(watch.manager.click, "Approve")))
            times["status", size].append(watch.say(f"How is {watch.company.someone()} doing?"))
    median = {what: statistics.median(found[WARM_UP:]) for what, found in times.items()}
    smallest, largest = min(watches), max(watches)
    yield Measurement(f"{transport}: bare Bolt reply", median["bare"], "ms")
    for what in ("card", "approval", "status"):
        for size in watches:
            yield Measurement(f"{transport}: {what} at {size:,} people", median[what, size], "ms")
        growth = median[what, largest] / median[what, smallest]
        name = f"{transport}: {what}, {largest:,} people against {smallest}"
        yield Measurement(name, growth, "×", at_most=1.5)
    ratio = median["card", smallest] / median["bare"]
    yield Measurement(f"{transport}: card against bare Bolt", ratio, "×", at_most=8)


def _sustained(transport, watch):
    members = watch.managers
    for member in members:
        watch.time(partial(member.dm, "help"))
    texts = [watch.company.trip() for _ in range(RATE * LOAD_SECONDS)]
    posted, started = len(watch.slack.posts()), time.perf_counter()
    with ThreadPoolExecutor(len(members)) as threads:
        sending = []
        for number, text in enumerate(texts):
            time.sleep(max(0, started + number / RATE - time.perf_counter()))
            sending.append(threads.submit(members[number % len(members)].dm, text))
    deliveries = [sent.result().delivery for sent in sending]
    assert all(delivery.acked for delivery in deliveries)
    last_answer = max(watch.written.get(timeout=120) for _ in texts)
    watch.settle()
    assert sum("Approve" in card.buttons for card in watch.slack.posts()[posted:]) == len(texts)
    name = f"{transport}: at {RATE} messages a second for {LOAD_SECONDS} s"
    slowest = max(delivery.seconds for delivery in deliveries)
    yield Measurement(f"{name}, slowest ack", slowest * 1000, "ms", at_most=300)
    lag = last_answer - deliveries[-1].sent_at
    yield Measurement(f"{name}, wait for the last card", lag * 1000, "ms", at_most=300)


def _whole_team(transport, watches):
    start = watches[1_000].company.today + timedelta(70)
    asks = {
        "Home": lambda manager: manager.open_home(),
        "team status": lambda manager: manager.dm("Who is at risk?"),
        "team status under one rule": lambda manager: manager.dm("Who is near the Schengen limit?"),
        "who can go": lambda m: m.dm(f"Who can go to Berlin {start} to {start + timedelta(18)}?"),
        "digest": lambda manager: manager.click("Show it now"),
    }
    for size, watch in watches.items():
        for what, ask in asks.items():
            company = watch.company
            afresh, hired, kept = (
                statistics.median(_after(change(), watch, ask) for _ in range(3))
                for change in (company.hire_and_forget, company.hire, company.trip)
            )
            # A second for a thousand people, and linear beyond.
            name, limit = f"{transport}: {what} at {size:,} people", size if size >= 1_000 else None
            yield Measurement(f"{name}, all counted afresh", afresh, "ms", at_most=limit)
            yield Measurement(f"{name}, after one more person", hired, "ms")
            yield Measurement(f"{name}, after one more trip", kept, "ms")


def _after(change, watch, ask):
    watch.say(change)
    watch.time(partial(watch.manager.click, "Approve"))
    return watch.time(partial(ask, watch.manager))


def _memory(transport, pid):
    """On Linux. A page that processes share is counted in part for each of them."""
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for thread in threads for child in thread.read_text().split()]
    name = f"{transport}: memory at 1,000 people"
    yield Measurement(f"{name}, the server", _megabytes(pid, "Rss"), "MB", at_most=200)
    total = sum(_megabytes(process, "Pss") for process in (pid, *children))
    yield Measurement(f"{name}, with its children (proportional)", total, "MB", at_most=200)


def _megabytes(pid, kind):
    summary = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(summary.split(f"\n{kind}:")[1].split()[0]) / 1024
