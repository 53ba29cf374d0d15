"""A made-up team and its ledger, around a day that is picked at random."""

from dataclasses import dataclass
from datetime import date, timedelta

from domain.travel.facts import Citizenship, Home
from domain.travel.person import Person
from domain.travel.stay import Stay

NAMES = ["Amara Obi", "Bilal Khan", "Chiara Conti", "Esra Demir", "Gwen Pryce", "Hiro Sato"]
# So few that most people have several stays in each.
VISITED = {
    "DE": ["Germany", "Munich"],
    "FR": ["France", "Paris"],
    "GB": ["the UK", "London"],
    "JP": ["Japan", "Tokyo"],
    "US-TX": ["Texas", "Houston"],
}
LENGTHS, GAPS = (2, 3, 4, 4, 11, 11, 18, 25), (8, 15, 20, 40, 60)


@dataclass(frozen=True)
class World:
    today: date
    stays: dict[Person, list[Stay]]


def days(count):
    return timedelta(days=count)


def make_world(rng):
    today = date(2027, 1, 1) + days(rng.randrange(730))
    people = (Person(name, (Home("IN"), Citizenship("IN"))) for name in NAMES)
    return World(today, {person: list(_stays(person, today, rng)) for person in people})


def _stays(person, today, rng):
    arrive = today - days(rng.randrange(250, 420))
    while arrive < today + days(110):
        if today - days(30) < arrive < today and rng.random() < 0.7:
            depart = today + days(rng.randrange(1, 15))
        else:
            depart = arrive + days(rng.choice(LENGTHS))
        is_open = arrive < today < depart and rng.random() < 0.5
        yield Stay(person.id, rng.choice(list(VISITED)), arrive, None if is_open else depart)
        arrive = depart + days(rng.choice(GAPS))
