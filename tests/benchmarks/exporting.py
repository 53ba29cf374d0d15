"""Exports, pictures and erasure, in a small company and in one ten times its size."""

from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from tempfile import TemporaryDirectory

from bot.bootstrap import build
from bot.extract.intents import Erase, Export, Picture
from bot.settings import Settings
from domain.travel.dates import DateRange
from tests.benchmarks.company import fill_company
from tests.benchmarks.measure import Measurement, medians_in_turn, seconds
from tests.support.office import Office

SMALL, LARGE = 200, 2000
NOW = datetime(2027, 4, 14, 15, tzinfo=UTC)
FOR_THE_TEAM = {
    "ledger as CSV": Export("ledger"),
    "ledger as xlsx": Export("ledger", spreadsheet=True),
    "a year's payroll": Export("payroll", period=DateRange.year(2026)),
}


def run():
    with _company(SMALL) as small, _company(LARGE) as large:
        for name, intent in FOR_THE_TEAM.items():
            sends = (partial(office.send, intent) for office, _ in (small, large))
            few, many = medians_in_turn(*sends)
            yield Measurement(f"{name}, {SMALL} people of 50 stays", few, "s")
            yield Measurement(f"{name}, {LARGE:,} people", many, "s")
            yield Measurement(f"{name}, for ten times the size", many / few, "×", at_most=13)
        for size, company in (SMALL, small), (LARGE, large):
            for name, taken in _for_one_person(*company).items():
                yield Measurement(f"{name}, among {size:,} people", taken, "s")


@contextmanager
def _company(size):
    """Its office, and someone of whom nothing has been asked yet."""
    with TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/exports.db")
        with closing(build(settings, clock=lambda: NOW)) as application:
            office = Office(application)
            first, second, *_ = ((person.id,) for person in fill_company(office.database, size))
            # Loads the libraries, the fonts and the roster.
            office.send(Export("report", first))
            office.send(Export("ledger", first, spreadsheet=True))
            yield office, second


def _for_one_person(office, person):
    asked = {
        "audit report": Export("report", person, DateRange.year(2026)),
        "calendar": Picture("calendar", person),
        "chart": Picture("chart", person),
        "everything on one person": Export("everything", person),
    }
    timings = {name: seconds(partial(office.send, intent)) for name, intent in asked.items()}
    card = office.send(Erase(person))
    return timings | {"erasure": seconds(partial(office.press, card, "Approve"))}
