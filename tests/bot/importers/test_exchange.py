import csv
import io
from dataclasses import fields, replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.importers.exchange import (
    LEDGER_COLUMNS,
    ROSTER_COLUMNS,
    guard,
    ledger_row,
    roster_row,
    unguard,
)
from domain.store.ledger import Ledger
from domain.travel.dates import DateRange
from domain.travel.facts import Citizenship, Home, Permit, Right, Workplace
from domain.travel.person import Person
from domain.travel.stay import Exclusion, ExclusionReason, Stay
from tests.support.files import import_file, send_file
from tests.support.office import stay

MARCH_6 = date(2027, 3, 6)
MOVER = Person(
    "=Nair, Priya",
    (
        Home("IN", until=date(2026, 5, 31)),
        Home("US-GA", since=date(2026, 6, 1)),
        Workplace("US-NY-NYC", frozenset({1, 2})),
        Permit("FR", Right.RESIDENCE, "Talent; “2”", until=date(2028, 6, 30)),
    ),
    slack_id="U012AB3CD",
    email="priya@example.com",
    complete_from=date(2024, 1, 1),
    archived=True,
)
PLAIN = Person("Jo Park", (Home("CA"), Citizenship("GE"), Citizenship("NA")))
NAMESAKE = Person("Jo Park", employee_id="007")
PEOPLE = {person.id: person for person in (MOVER, PLAIN, NAMESAKE)}
STAYS = [
    stay(
        MOVER,
        "DE",
        "2027-03-01",
        "2027-03-08",
        label="Köln",
        note=' +1 "call"\nme ',
        worked=frozenset({MARCH_6}),
        off=frozenset({date(2027, 3, 2), date(2027, 3, 3)}),
        excluded=(Exclusion(DateRange(MARCH_6, MARCH_6), ExclusionReason.MEDICAL),),
    ),
    stay(MOVER, "DE", "2027-03-08", "2027-03-08"),
    stay(PLAIN, "IN", "2027-01-04"),
    stay(PLAIN, "GB", "2027-02-06", "2027-02-07"),
    stay(NAMESAKE, "US-NY", "2027-02-01", "2027-02-02", transit=True, personal=True),
]


def as_csv(columns, rows):
    text = io.StringIO()
    csv.writer(text).writerows([columns, *rows])
    return text.getvalue()


def ledger_rows(office):
    with office.database.read() as connection:
        team = Ledger(connection).team(leavers=True)
        return sorted(ledger_row(h.person, found) for h in team for found in h.stays)


EXPORTED = sorted(ledger_row(PEOPLE[found.person_id], found) for found in STAYS)


def test_the_roster_and_the_ledger_come_back_unchanged(office):
    import_file(office, as_csv(ROSTER_COLUMNS, map(roster_row, PEOPLE.values())))
    import_file(office, as_csv(LEDGER_COLUMNS, EXPORTED))
    with office.database.read() as connection:
        people = Ledger(connection).roster()
    assert {replace(p, id="") for p in people} == {replace(p, id="") for p in PEOPLE.values()}
    assert ledger_rows(office) == EXPORTED


def test_the_ledger_alone_brings_its_people_with_it(office):
    import_file(office, as_csv(LEDGER_COLUMNS, EXPORTED))
    assert ledger_rows(office) == EXPORTED


def test_every_field_has_a_column():
    assert {f.name for f in fields(Stay)} - {"id", "person_id"} <= set(LEDGER_COLUMNS)
    assert {f.name for f in fields(Person)} - {"id"} <= set(ROSTER_COLUMNS)


@given(st.text("'=+-@ \t\r\na1"))
def test_a_guarded_cell_cannot_run_and_gives_its_text_back(text):
    assert not guard(text).lstrip().startswith(tuple("=+-@")) or guard(text).startswith("'")
    assert unguard(guard(text)) == text


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize(
    "days",
    [
        "2027-03-01,2027-03-15,2027-03-06",
        "01/03/2027,15/03/2027,06/03/2027",
        "3/1/2027,3/15/2027,3/6/2027",
        "1 Mar 2027,15 Mar 2027,6 Mar 2027",
        "46447,46461,46452",
    ],
)
def test_an_export_that_a_spreadsheet_has_saved_again_keeps_its_marked_days(office, case, days):
    jo = office.add("Jo Park", "GB")
    headings = case("person,place,arrive,depart,worked,off,excluded")
    import_file(office, f"{headings}\nJo Park,DE,{days},2027-03-02; 2027-03-03,")
    (found,) = office.history(jo).stays
    assert (found.worked, found.off) == ({MARCH_6}, {date(2027, 3, 2), date(2027, 3, 3)})


def test_a_marked_day_that_fits_both_orders_is_asked_about(office):
    rows = "person,place,arrive,depart,worked,off,excluded\nJo,DE,2027-03-01,2027-06-15,06/03/2027"
    assert "day first or the month first" in send_file(office, rows).text


@pytest.mark.parametrize("worked", ["6 Mar", "2027-03-06 to 2027-03-08"])
def test_a_marked_day_is_one_whole_date(office, worked):
    rows = f"person,place,arrive,depart,worked,off,excluded\nJo,DE,2027-03-01,2027-03-15,{worked}"
    assert "is not a list of days" in send_file(office, rows).text


@pytest.mark.parametrize("label", ["Köln ", " Köln\xa0", '"Köln\n"', "Ko\u0308ln\u200b"])
def test_a_label_comes_back_without_what_a_spreadsheet_put_round_it(office, label):
    jo = office.add("Jo Park", "GB")
    headings = "person,place,arrive,depart,label,worked,off,excluded"
    import_file(office, f"{headings}\nJo Park,DE,2027-03-01,2027-03-15,{label}")
    assert [found.label for found in office.history(jo).stays] == ["Köln"]
