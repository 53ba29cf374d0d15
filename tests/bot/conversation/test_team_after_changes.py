"""A process that has answered before says what a new one would."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.bootstrap import build
from bot.conversation.home import ShowHome
from bot.conversation.summaries import team_summaries
from bot.extract.intents import ShowDigest, Status
from domain.store.ledger import Ledger
from domain.travel.changes import Changes, PersonChange, StayChange
from domain.travel.facts import Citizenship
from domain.travel.stay import Stay
from tests.support.office import Office, record, stay

VIEWS = (ShowHome(), ShowDigest(), Status(), Status(area="schengen"))


@pytest.fixture
def agrees_with_a_new_process(office, settings, clock, database):
    def check():
        for view in VIEWS:
            new = Office(build(settings, clock=clock, database=database))
            assert office.send(view).text == new.send(view).text

    office.send(ShowHome())  # The first visit has a greeting.
    return check


def change(office, *, stays=(), people=()):
    changes = Changes(
        tuple(StayChange(*pair) for pair in stays), tuple(PersonChange(*pair) for pair in people)
    )
    record(office.database, changes, office.services.clock())


def test_through_a_run_of_changes(office, clock, agrees_with_a_new_process):
    chance = random.Random(4)
    team = [office.add(name, "GB", "GB") for name in ("Ana Lima", "Tom Berg", "Raj Rao")]
    for _ in range(20):
        history = office.history(chance.choice(team))
        person, start = history.person, office.services.today() - timedelta(chance.randint(0, 99))
        match chance.choice(["travel"] * 5 + ["passport", "leave", "wait"]):
            case "travel" if history.stays:
                change(office, stays=[(history.stays[0], None)])
            case "travel":
                office.add_stays(Stay(person.id, "FR", start, start + timedelta(100)))
            case "passport":
                change(office, people=[(person, person.with_facts(Citizenship("IE")))])
            case "leave":
                change(office, people=[(person, replace(person, archived=not person.archived))])
            case "wait":
                clock.advance(days=9)
        agrees_with_a_new_process()


def test_when_someone_is_taken_off_the_roster_and_put_back(office, agrees_with_a_new_process):
    ana = office.add("Ana Lima", "GB", "GB", ("FR", "2027-03-01", "2027-03-05"))
    agrees_with_a_new_process()
    change(office, stays=[(office.history(ana).stays[0], None)])
    change(office, people=[(ana, None)])
    change(office, people=[(None, ana)])
    office.add_stays(stay(ana, "FR", "2027-01-01", "2027-04-14"))
    agrees_with_a_new_process()
    assert "1 over a limit" in office.send(ShowHome()).text


def test_a_new_person_has_nobody_else_counted_again(office):
    ana = office.add("Ana Lima", "GB", "GB", ("FR", "2027-03-01", "2027-03-05"))

    def summaries():
        with office.database.read() as connection:
            found = team_summaries(office.services, Ledger(connection), office.services.today())
        return {summary.person.id: summary for summary in found}

    before = summaries()
    tom = office.add("Tom Berg", "GB", "GB")
    after = summaries()

    assert list(after) == [ana.id, tom.id]
    assert after[ana.id] is before[ana.id]
