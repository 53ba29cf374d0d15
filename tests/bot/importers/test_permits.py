"""Lists of visas and permits, which have the columns of a trip list."""

import pytest

from tests.support.files import import_file, send_file, workbook

YEAR, WEEK = "2026-01-01,2026-12-31", "2027-01-04,2027-01-08"
DOUBT = "could be the dates of a visa or permit"


@pytest.fixture
def ian(office):
    return office.add("Ian Cole", "GB", "GB")


def listed(headings, *rows):
    return "\n".join([f"Name,Country,{headings}", *(f"Ian Cole,{row}" for row in rows)])


@pytest.mark.parametrize(
    "file",
    [
        listed("Visa type,Start,End", f"France,Talent,{YEAR}"),
        listed("Permit,From,To", f"France,Talent,{YEAR}", f"India,Conference,{WEEK}"),
        listed("VisaNo,Start,End", "India,X4417,2026-03-01,2026-03-30"),
        listed("Type,Start,End", f"Germany,EU Blue Card,{YEAR}"),
        listed("Document,Start date,End date", "Canada,Work permit,2026-01-01,"),
        listed("Class,Start,Expiry", f"France,D,{YEAR}"),
        listed("Visa,Entry date,Expiry", f"France,D,{YEAR}"),
        listed("Visa,Start,Days", "India,Business,2026-01-01,365"),
        listed("Granted,Good until", f"India,{WEEK}"),
        listed("Effective date,Exp. date", f"India,{YEAR}"),
        listed("Date,Expired", f"India,{YEAR}"),
        listed("Start,End,Entries", f"India,{YEAR},Multiple"),
        listed("Visa,Start,End,Passport expiry", f"France,D,{YEAR},2030-01-01"),
        "Work permits\n" + listed("Start,End", f"France,{YEAR}"),
        f"Ian Cole,France,{YEAR},Long-stay visa",
    ],
)
def test_a_list_of_permits_gives_no_stays(office, ian, file):
    answer = send_file(office, file)
    assert DOUBT in answer.text
    assert "Approve" not in answer.buttons


@pytest.mark.parametrize(
    "file",
    [
        listed("Visa,Start,End", f"France,Yes,{YEAR}"),
        listed("Visa,Start,End", f"France,,{YEAR}"),
        listed("Visa,Start,End", f"France,Not required,{YEAR}"),
        listed("Visa,Start,End", f"France,N/A,{YEAR}"),
        listed("Visa,Start,End", f"France,-,{YEAR}"),
        listed("Visa,Arrive,Nights", "India,Business,2026-03-01,30"),
        listed("Paid with,Start,End", "India,Visa,2026-03-01,2026-03-31", f"US,Amex,{WEEK}"),
        listed("Visa type,Arrival,Departure", f"France,Talent,{YEAR}"),
        listed("Visa expiry,Start,End", f"France,2028-01-01,{YEAR}"),
        listed("Visa,Assignment start,Assignment end", f"France,Talent,{YEAR}"),
        listed("Visa,Start,End,Visa expiry", f"France,Talent,{YEAR},2028-01-01"),
        listed("Notes,Start,End", f"France,Went on a work visa,{YEAR}"),
        listed("Visa type,Start,End", "France,Schengen C,2026-10-05,2026-12-23"),
        listed(
            "Visa type,Start,End",
            "India,Business,2026-02-02,2026-02-06",
            "India,Business,2026-03-02,2026-06-30",
            "US,ESTA,2026-09-07,2026-09-11",
            f"US,ESTA,{WEEK}",
            "US,ESTA,2027-04-01,",
        ),
    ],
)
def test_trips_may_name_the_visa_they_were_made_on(office, ian, file):
    assert not import_file(office, file).reply.attachments
    assert len(office.stays(ian)) == file.count("Ian Cole")


@pytest.mark.parametrize("dates", [YEAR, WEEK])
def test_an_expiry_chosen_as_the_last_day_is_still_a_permits(office, ian, dates):
    file = listed("Issued,Valid until", f"France,{dates}")
    columns = {"person": 0, "country": 1, "arrive": 2, "depart": 3}
    assert DOUBT in send_file(office, file, columns=columns).text


@pytest.mark.parametrize(("days", "pointed_out"), [("Start,End", True), ("Arrive,Depart", False)])
def test_a_long_stay_is_pointed_out_unless_its_headings_are_of_travel(
    office, ian, days, pointed_out
):
    preview = import_file(office, listed(f"Class,{days}", f"France,D,{YEAR}"))
    assert ("It counts as 365 days spent there" in preview.text) == pointed_out


def test_one_long_permit_among_trips_is_handed_back_alone(office, ian):
    rows = (f"France,Talent,{YEAR}", f"US,ESTA,{WEEK}", "US,ESTA,2027-02-01,2027-02-05")
    preview = import_file(office, listed("Visa,Start,End", *rows))
    assert "Row 2: “Visa” suggests" in preview.text
    assert [place for place, *_ in office.stays(ian)] == ["US", "US"]


def test_rows_handed_back_are_stays_only_once_their_headings_say_so(office, ian):
    preview = send_file(office, "Permits\n" + listed("Start,End", f"France,{YEAR}"))
    handed_back = preview.reply.attachments[0].content
    assert "Approve" not in send_file(office, handed_back).buttons
    import_file(office, handed_back.replace(b"Start,End", b"Arrive,Depart"))
    assert office.stays(ian) == [("FR", *YEAR.split(","))]


def test_a_sheet_of_visas_does_not_hold_up_the_trips_beside_it(office, ian):
    def sheet(row):
        return [line.split(",") for line in listed("Start,End", row).splitlines()]

    import_file(office, workbook(Visas=sheet(f"France,{YEAR}"), Trips=sheet(f"Italy,{WEEK}")))
    assert office.stays(ian) == [("IT", *WEEK.split(","))]


@pytest.mark.parametrize("dates", ["Issued,Expires", "Start date,Expiry"])
@pytest.mark.parametrize("kind", ["Visa type", "Class"])
def test_the_country_of_a_visa_becomes_nobodys_home(office, ian, kind, dates):
    answer = send_file(office, listed(f"Nationality,{kind},{dates}", f"France,GB,D,{YEAR}"))
    assert "head that column Home" in answer.text
    assert "Approve" not in answer.buttons


@pytest.mark.parametrize("heading", ["Home", "Location"])
def test_a_roster_may_have_a_column_of_visas(office, heading):
    preview = import_file(office, f"Name,{heading},Nationality,Visa\nAnn Lee,Chicago,IN,H-1B")
    assert "Home: Illinois" in preview.text


def test_a_rosters_country_is_a_home_if_no_permit_has_dates(office):
    preview = import_file(
        office,
        "Name,Country,Citizenship,Visa,Passport expiry\nAnn Lee,Ireland,IN,Stamp 4,2030-01-01",
    )
    assert "Home: Ireland" in preview.text
