"""Files as people retype and save them: read as the clean one is, or handed back with a reason."""

import pytest

from domain.store.ledger import Ledger
from domain.travel.facts import Citizenship
from tests.support.files import import_file, send_file

TRIPS = "person,place,arrive,depart\n"
CALENDAR = (
    "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:20260314\nDTEND;VALUE=DATE:20260321\n"
    "LOCATION:South \n Africa\nEND:VEVENT\nEND:VCALENDAR\n"
)


@pytest.fixture
def ian(office):
    return office.add("Ian Cole", "GB", "GB")


def people(office):
    with office.database.read() as connection:
        return {person.name: person for person in Ledger(connection).roster()}


def there_and_back(headings, out, back):
    return f"From,To,{headings}\nLHR,JNB,{out}\nJNB,LHR,{back}"


@pytest.mark.parametrize(
    "content",
    [
        "Place,Left,Returned\nZA,2026-03-14,2026-03-20",
        "Place,Out,In\nZA,2026-03-14,2026-03-20",
        "Place,Dates\nZA,2026-03-14/2026-03-20",
        CALENDAR.replace("\n", "\r"),
        CALENDAR.replace("\n", "  \r\n"),
        there_and_back("Date,STD,STA", "2026-03-13,1905,0730", "2026-03-20,2000,0620"),
        there_and_back(
            "Date,Departs,Arrives", "2026-03-13,7:05 PM,7:30 AM +1", "2026-03-20,8:00 PM,6:20 AM +1"
        ),
        there_and_back(
            "Departure time,Arrival time",
            "2026-03-13 19:05,2026-03-14 07:30",
            "2026-03-20 20:00,2026-03-21 06:20",
        ),
    ],
)
def test_one_stay_is_the_same_however_it_is_written(office, ian, content):
    import_file(office, content, person="Ian")
    assert office.stays(ian) == [("ZA", "2026-03-14", "2026-03-20")]


def test_an_empty_departure_column_is_not_the_first_day(office, ian):
    import_file(office, "Departure,Arrival,Country\n,2027-04-01,DE", person="Ian")
    assert office.stays(ian) == [("DE", "2027-04-01", None)]


def test_an_i94_table_is_read_without_its_tabs(office, ian):
    history = "Row Date Type Location\n1 2026-09-12 Departure LOS\n2 2026-09-01 Arrival SFR"
    import_file(office, history, person="Ian")
    assert office.stays(ian) == [("US", "2026-09-01", "2026-09-12")]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("Place,Start,End\nZA,26-03-02,26-03-06", "year first"),
        ("Place,Date,Date\nZA,2026-03-02,2026-03-06", "whether the last day"),
        ("Place,Requested,Arrive\nZA,2026-02-02,2026-03-06", "whether the last day"),
        ("Place,Arrive,Home by,Claimed\nZA,2026-03-02,2026-03-06,2026-04-01", "Home by or Claimed"),
        ("Date,From,To,Status\n2026-03-02,LHR,GVA,Diverted to LYS", "It was diverted"),
    ],
)
def test_what_could_be_misread_is_handed_back(office, ian, content, reason):
    answer = send_file(office, content, person="Ian")
    assert reason in answer.text
    assert "Approve" not in answer.buttons


def test_the_sender_can_say_that_no_column_holds_the_last_day(office, ian):
    content = "Place,Requested,Arrive\nZA,2027-02-02,2027-04-06"
    import_file(office, content, person="Ian", columns={"place": 0, "arrive": 2})
    assert office.stays(ian) == [("ZA", "2027-04-06", None)]


@pytest.mark.parametrize("ditto", ['""""', "-", "ditto"])
def test_a_ditto_is_the_person_above_and_no_newcomer(office, ian, ditto):
    content = f"{TRIPS}Ian Cole,ZA,2026-03-02,2026-03-06\n{ditto},NO,2026-04-02,2026-04-06"
    preview = send_file(office, content, add_people=True)
    office.press(office.press(preview, "Use the name above"), "Approve")
    assert [place for place, *_ in office.stays(ian)] == ["ZA", "NO"]


@pytest.mark.parametrize("name", ["José Núñez", "Zoë Cole", "Jan Müller", "Søren Berg"])
@pytest.mark.parametrize("encoding", ["mac_roman", "utf-8"])
@pytest.mark.parametrize("layout", ["name,home\n{},DE", TRIPS + "{},DE,2026-03-02,2026-03-06"])
def test_a_garbled_name_makes_no_new_person(office, layout, encoding, name):
    answer = send_file(office, layout.format(name.encode(encoding).decode("cp1252")))
    assert "garbled letters" in answer.text
    assert "Approve" not in answer.buttons


def test_real_accents_are_not_taken_for_garbling(office):
    names = {"Žofia Šimko", "JOÃO KOŠIR", "Ka‘iulani O’Brien", "Åsa Lebœuf", "Miloš Blažek"}
    import_file(office, "name,home\n" + "".join(f"{name},DE\n" for name in names))
    assert people(office).keys() == names


@pytest.mark.parametrize("footer", ["Total,", "1 employee,", "Exported 2 Jan 2027,"])
def test_a_rosters_footer_is_not_a_person(office, footer):
    import_file(office, f"name,home\nAnn Lee,DE\n{footer}")
    assert list(people(office)) == ["Ann Lee"]


def test_a_second_citizenship_may_have_its_own_column(office):
    import_file(office, "Name,Domicile,National of,Second citizenship\nAnn Lee,GB,IN,DE")
    assert set(people(office)["Ann Lee"].facts_of(Citizenship)) == set(
        map(Citizenship, ["IN", "DE"])
    )


def test_a_roster_says_which_column_of_places_it_passed_over(office):
    assert "“papers” is not read" in send_file(office, "name,home,papers\nAnn Lee,DE,India").text


@pytest.mark.parametrize(
    "out",
    [
        "2026-03-13 19:05,lhr,JNB",
        "2026-03-13 19:05,LHR.,Jnb",
        "2026-03-13 19:05,ＬＨＲ,JNB",
        "46094.7951388889,LHR,JNB",
        '"46094,7951388889",LHR,JNB',
    ],
)
def test_a_night_flight_lands_next_day_however_its_airports_and_time_are_written(office, ian, out):
    import_file(office, f"Date,From,To\n{out}\n2026-03-20 20:00,JNB,LHR", person="Ian")
    assert office.stays(ian) == [("ZA", "2026-03-14", "2026-03-20")]


def test_a_town_that_spells_an_airports_code_is_still_the_town(office, ian):
    import_file(office, "Date,From,To\n2026-03-14,LHR,Goa\n2026-03-20,Goa,LHR", person="Ian")
    assert office.stays(ian) == [("IN", "2026-03-14", "2026-03-20")]


@pytest.mark.parametrize("point", [".0", ",00"])
def test_a_whole_number_may_be_saved_with_a_decimal_point(office, point):
    ann = office.add("Ann Lee", "GB", employee_id="417")
    import_file(
        office,
        "Employee ID;Place;Arrive;Year;Nights;Flight reason\n"
        f"417{point};ZA;14 March;2025{point};6{point};1{point}",
    )
    assert office.stays(ann) == [("ZA", "2025-03-14", "2025-03-20")]
    assert office.history(ann).stays[0].personal


@pytest.mark.parametrize(
    "row",
    [
        "4.17E+02;ZA;14 March;2.025E+03;1.1E+01;1E+00",
        "4,17E+02;ZA;14 March;2,025E+03;1,10E+01;1,00E+00",
        "4.170000e+02;ZA;4.573000e+04;2.025000e+03;1.100000e+01;1.000000e+00",
    ],
)
def test_a_number_may_be_saved_in_exponent_form(office, row):
    ann = office.add("Ann Lee", "GB", employee_id="417")
    import_file(office, f"Employee ID;Place;Arrive;Year;Nights;Flight reason\n{row}")
    assert office.stays(ann) == [("ZA", "2025-03-14", "2025-03-25")]
    assert office.history(ann).stays[0].personal


@pytest.mark.parametrize("employee_id", ["1E0", "12E03", "1.25E1"])
def test_an_id_with_an_e_in_it_is_no_number(office, employee_id):
    import_file(office, f"Name,Employee ID,Home\nAnn Lee,{employee_id},GB")
    assert people(office)["Ann Lee"].employee_id == employee_id


@pytest.mark.parametrize("purpose", ["0E+00", "4.00E+00", "NaN", "NULL"])
def test_a_purpose_that_says_nothing_makes_no_weekend_work(office, ian, purpose):
    import_file(office, f"Place,Start,End,Reason\nZA,2026-03-14,2026-03-15,{purpose}", person="Ian")
    assert office.history(ian).stays[0].worked == frozenset()


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Reason", "#REF!"),
        ("Status", "#VALUE!"),
        ("Approved", "#NAME?"),
        ("Year", "#DIV/0!"),
        ("Year", "2.03E+03"),
    ],
)
def test_a_cell_whose_value_a_spreadsheet_has_lost_is_handed_back(office, heading, cell):
    content = f"Name,Place,Start,End,{heading}\nAnn Lee,ZA,14 March,20 March,{cell}"
    answer = send_file(office, content)
    assert f"Row 2: “{cell}” under {heading} is a spreadsheet's" in answer.text
    assert "Approve" not in answer.buttons


@pytest.mark.parametrize("who", ["Ann Lee,1.23457E+11", "#N/A,417"])
@pytest.mark.parametrize(("headings", "rest"), [("Home", "GB"), ("Place,Date", "ZA,2026-03-02")])
def test_nobody_joins_the_roster_with_a_lost_name_or_id(office, who, headings, rest):
    preview = import_file(office, f"Name,Employee ID,{headings}\n{who},{rest}\nBo Chen,418,{rest}")
    assert "is a spreadsheet's" in preview.text
    assert list(people(office)) == ["Bo Chen"]


def test_a_rounded_ticket_number_does_not_cancel_the_trip_that_was_booked_again(office, ian):
    content = (
        "Place,Start,End,Status,Ticket number\n"
        "ZA,2026-03-02,2026-03-06,Cancelled,1.25741E+12\n"
        "ZA,2026-03-02,2026-03-06,Ticketed,1.25741E+12\n"
        "NO,2026-04-02,2026-04-06,Ticketed,1.25741E+12"
    )
    preview = import_file(office, content, person="Ian")
    assert "Row 3: “1.25741E+12” under Ticket number" in preview.text
    assert office.stays(ian) == [("NO", "2026-04-02", "2026-04-06")]


def test_a_thousand_nights_are_not_read_as_one(office, ian):
    answer = send_file(office, "Place;Arrive;Nights\nZA;2026-03-14;1,000", person="Ian")
    assert "not a whole number" in answer.text


@pytest.mark.parametrize(
    "content",
    [
        "Name,Employee ID,Place,Arrive,Depart\nAnn Lee,417,ZA,2026-03-14,2026-03-20",
        "Name,Employee ID,Citizenship\nAnn Lee,417,IN",
    ],
)
def test_an_id_that_lost_its_zeros_in_a_spreadsheet_makes_no_second_person(office, content):
    ann = office.add("Ann Lee", "GB", employee_id="00417")
    import_file(office, content, add_people=True)
    with office.database.read() as connection:
        assert [(p.id, p.employee_id) for p in Ledger(connection).roster()] == [(ann.id, "00417")]


@pytest.mark.parametrize("heading", ["End", "Nights"])
def test_a_lost_last_day_makes_no_open_stay(office, heading):
    answer = send_file(office, f"Name,Place,Start,{heading}\nAnn Lee,ZA,2026-03-14,#N/A")
    assert "“#N/A”" in answer.text
    assert "Approve" not in answer.buttons
