"""Booking reports and trackers, whose rows are not simply one trip each."""

import pytest

from tests.support.files import import_file, send_file, workbook

ROME = ("IT", "2027-01-04", "2027-01-08")
SEGMENTS = "Traveler,StartCityCode,EndCityCode,StartDateLocal,EndDateLocal"


@pytest.fixture
def omar(office):
    return office.add("Omar Siddiqui", "US-IL", "US")


def report(headings, *rows):
    return "\n".join([headings, *(f"Omar Siddiqui,{row}" for row in rows)])


def test_segments_with_a_start_and_an_end_are_flights_and_not_day_trips(office, omar):
    rows = (
        "ORD,NRT,2027-01-04T11:00:00-00:00,2027-01-05T15:00:00-00:00",
        "HND,HNL,2027-01-12T00:30:00-00:00,2027-01-11T12:30:00-00:00",
        "HNL,ORD,2027-01-15,2027-01-16",
    )
    import_file(office, report(SEGMENTS, *rows))
    assert [stay[0] for stay in office.stays(omar)] == ["JP", "US-HI"]
    assert office.stays(omar)[0][1] == "2027-01-05"
    assert office.stays(omar)[1][2] == "2027-01-15"


def test_short_round_trips_from_one_origin_stay_whole(office, omar):
    rows = ("ORD,DEN,2027-01-04,2027-01-05", "ORD,BOS,2027-01-11,2027-01-11")
    import_file(office, report(SEGMENTS, *rows))
    assert office.stays(omar) == [
        ("US-CO", "2027-01-04", "2027-01-05"),
        ("US-MA", "2027-01-11", "2027-01-11"),
    ]


def test_a_status_that_starts_with_cancelled_is_left_out(office, omar):
    rows = ("Rome,2027-01-04,2027-01-08,Booked", "Oslo,2027-02-01,2027-02-05,Cancelled by traveler")
    import_file(office, report("Name,City,Start,End,Status", *rows))
    assert office.stays(omar) == [ROME]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Comments", "Trip cancelled - did not travel"),
        ("Purpose", "Postponed"),
        ("Status", "Partially refunded"),
        ("Status", "Awaiting manager approval"),
        ("Ticket Status", "Exchanged"),
        ("Cancellation Date", "2026-12-11"),
        ("Refunded?", "Yes"),
        ("Request Status", "Rejected"),
        ("Approved?", "No"),
        ("Approval Status", "Rejected"),
    ],
)
def test_a_row_that_hints_it_never_happened_is_handed_back(office, omar, heading, cell):
    rows = ("Rome,2027-01-04,2027-01-08,", f"Oslo,2027-02-01,2027-02-05,{cell}")
    preview = import_file(office, report(f"Name,City,Start,End,{heading}", *rows))
    assert f"Row 3: It says “{cell}” under {heading}." in preview.text
    assert office.stays(omar) == [ROME]


def test_a_later_row_cancels_its_own_booking_but_not_a_new_one(office, omar):
    rows = (
        "B1,Booked,Oslo,2027-02-01,2027-02-05",
        "B1,Cancelled,Oslo,2027-02-01,2027-02-05",
        "B2,Cancelled,Rome,2027-01-04,2027-01-08",
        "B3,Booked,Rome,2027-01-04,2027-01-08",
    )
    preview = import_file(office, report("Name,Booking ID,Status,City,Start,End", *rows))
    assert office.stays(omar) == [ROME]
    assert "Row 5: Another row cancels the same trip." in preview.text


@pytest.mark.parametrize(
    "file",
    [
        report(
            "Name,Hotel Name,Hotel City,Check-In,Check-Out", "Hilton,Rome,2027-01-04,2027-01-08"
        ),
        report(
            "Name,City,Planned start,Planned end,Actual start,Actual end",
            "Rome,2027-01-03,2027-01-05,2027-01-04,2027-01-08",
        ),
        report("Name,City,Leave,Come home", "Rome,2027-01-04,2027-01-08"),
        report("Wer,Stadt,Staat,Hin,Zurück", "Rome,Italy,2027-01-04,2027-01-08"),
        report("Name,City,Dates", "Rome,4-8 January 2027", "Nil Return,Nil Return"),
        workbook(
            Trips=[
                ["Employee", "Location", "Dates"],
                [None, None, "From", "To"],
                ["Omar Siddiqui", "Rome", "2027-01-04", "2027-01-08"],
            ]
        ),
    ],
    ids=["hotel", "actual", "leave", "town and country", "nil return", "two heading rows"],
)
def test_the_columns_that_count_are_found_among_others(office, omar, file):
    assert not import_file(office, file).reply.attachments
    assert office.stays(omar) == [ROME]


@pytest.mark.parametrize(
    "file",
    [
        report("Name,Vanaf,Naar,Start,End", "Boston,Rome,2027-01-04,2027-01-08"),
        report("Name,City,Geboekt,Heen,Terug", "Rome,2026-12-01,2027-01-04,2027-01-08"),
    ],
)
def test_rival_columns_with_unknown_headings_are_a_question(office, omar, file):
    assert "I can't tell which column holds" in send_file(office, file).text


def test_two_people_in_one_cell_never_become_a_new_person(office, omar):
    file = "Name,City,Start,End\nOmar Siddiqui & Lena Vogt,Rome,2027-01-04,2027-01-08"
    preview = send_file(office, file, add_people=True)
    assert "names more than one person" in preview.text
    assert "Approve" not in preview.buttons


@pytest.mark.parametrize(
    "file",
    [
        "Trips in 2024\n" + report("Name,City,Start,End", "Rome,30 Dec,3 Jan"),
        workbook(**{"Q4 2024": [["Name", "City", "Dates"], ["Omar", "Rome", "30 Dec - 3 Jan"]]}),
        "Printed 2 Jan 2027\n" + report("Name,City,Start,End", "Rome,30 Dec,3 Jan 2025"),
        report("Name,City,Start,Duration", "Rome,2024-12-30,5 days"),
        report("Name,City,Start,Duration", "Rome,2024-12-30,4 nights"),
        report("Name,City,Start,Duration (nights)", "Rome,2024-12-30,4"),
    ],
    ids=["title", "sheet", "last day", "days", "nights", "unit in the heading"],
)
def test_a_year_or_a_last_day_is_taken_from_wherever_the_table_gives_it(office, omar, file):
    import_file(office, file)
    assert office.stays(omar) == [("IT", "2024-12-30", "2025-01-03")]


def test_rows_handed_back_keep_the_year_of_their_title(office, omar):
    preview = send_file(office, "2024\n" + report("Name,City,Start,End", "Roome,3 May,7 May"))
    import_file(office, preview.reply.attachments[0].content.replace(b",Roome,", b",Rome,"))
    assert office.stays(omar) == [("IT", "2024-05-03", "2024-05-07")]


@pytest.mark.parametrize("heading", ["Travel Date", "Date of trip", "Date(s) of trip"])
def test_a_lone_travel_date_is_one_day_and_not_a_stay_without_end(office, omar, heading):
    import_file(office, report(f"Name,Nationality,City,{heading}", "US,Rome,2027-01-04"))
    assert office.stays(omar) == [("IT", "2027-01-04", "2027-01-04")]


def test_an_origin_is_read_with_the_country_beside_it(office, omar):
    headings = "Name,Date,From City,From Country,To City,To Country"
    rows = ("2027-01-04,Chicago,US,London,CA", "2027-01-08,London,CA,Chicago,US")
    import_file(office, report(headings, *rows))
    assert office.stays(omar) == [("CA-ON", "2027-01-04", "2027-01-08")]


@pytest.mark.parametrize(
    "file", [report("Name,Country,Days", "France,12"), report("Name,City,Month", "Paris,May 2026")]
)
def test_a_summary_of_travel_moves_nobodys_home(office, omar, file):
    assert "Approve" not in send_file(office, file).buttons


@pytest.mark.parametrize(("purpose", "days"), [("Trade fair", 2), ("", 0), ("Other", 0)])
def test_a_weekend_is_worked_only_if_its_row_gives_a_purpose(office, omar, purpose, days):
    file = report("Name,City,Start,End,Purpose", f"Rome,2027-01-09,2027-01-10,{purpose}")
    preview = import_file(office, file)
    assert [len(stay.worked) for stay in office.history(omar).stays] == [days]
    assert ("has no work days" in preview.text) == (not days)


@pytest.mark.parametrize("status", ["Withdrawn", "Rescinded", "CXL"])
def test_a_request_that_was_taken_back_is_left_out(office, omar, status):
    rows = ("Rome,2027-01-04,2027-01-08,Approved", f"Oslo,2027-02-01,2027-02-05,{status}")
    import_file(office, report("Name,City,Start,End,Status", *rows))
    assert office.stays(omar) == [ROME]


def test_only_a_status_that_is_not_known_is_pointed_out(office, omar):
    rows = ("Rome,2027-01-04,2027-01-08,Booked", "Oslo,2027-02-01,2027-02-05,Parked")
    preview = import_file(office, report("Name,City,Start,End,Status", *rows))
    assert "the status “Parked” is travel that goes ahead" in preview.text
    assert "“Booked”" not in preview.text


def test_an_agencys_refund_cancels_the_sale_of_that_ticket(office, omar):
    rows = (
        "Sale,161,Rome,2027-01-04,2027-01-08",
        "Sale,162,Oslo,2027-02-01,2027-02-05",
        "Refund,162,Oslo,2027-02-01,2027-02-05",
    )
    import_file(office, report("Name,Transaction Type,Ticket No,City,Start,End", *rows))
    assert office.stays(omar) == [ROME]


@pytest.mark.parametrize(
    "headings",
    ["Date,Merchant,Location", "Transaction Date,Vendor,Country", "Expense Date,For,City"],
)
def test_a_purchase_is_neither_a_stay_nor_a_home(office, omar, headings):
    answer = send_file(office, report(f"Employee,{headings}", "2027-01-04,Ryanair,Ireland"))
    assert "a list of purchases" in answer.text
    assert "Approve" not in answer.buttons


@pytest.mark.parametrize(
    ("headings", "dates", "last"),
    [("Travel Date", "2027-01-04", "2027-01-04"), ("Start,End", "2027-01-04,2027-01-08", ROME[2])],
)
def test_expenses_with_dates_of_travel_are_stays(office, omar, headings, dates, last):
    import_file(office, report(f"Employee,Expense Type,City,{headings}", f"Meals,Rome,{dates}"))
    assert office.stays(omar) == [("IT", "2027-01-04", last)]


def test_a_lone_date_under_an_unknown_heading_opens_no_stay(office, omar):
    answer = send_file(office, report("Employee,Week Ending,Work State", "2027-01-08,NY"))
    assert "which column holds the first day" in answer.text


@pytest.mark.parametrize("second", ["Country", "Country 2", "Second country"])
def test_a_row_with_a_second_leg_is_handed_back(office, omar, second):
    rows = ("Italy,2027-01-04,2027-01-08,,", "Spain,2027-02-01,2027-02-05,Norway,2027-02-09")
    preview = import_file(office, report(f"Name,Country,From,To,{second},To", *rows))
    assert "Row 3: It has a second place, “Norway”." in preview.text
    assert office.stays(omar) == [ROME]


def test_a_note_that_a_stay_was_extended_is_pointed_out(office, omar):
    file = report("Name,City,Start,End,Notes", "Rome,2027-01-04,2027-01-08,extended to 12 Jan")
    assert "“extended to 12 Jan”. Check the last day." in import_file(office, file).text


def test_a_vacation_under_leave_type_is_personal(office, omar):
    file = report("Name,Leave Type,Country,From,To", "Vacation,Italy,2027-01-04,2027-01-08")
    import_file(office, file)
    assert [stay.personal for stay in office.history(omar).stays] == [True]


def test_an_employee_id_may_follow_the_name_in_brackets(office, omar):
    file = "Worker,City,Start,End\nOmar Siddiqui (21004),Rome,2027-01-04,2027-01-08"
    import_file(office, file, add_people=True)
    assert office.stays(omar) == [ROME]


def test_a_trip_belongs_to_whom_it_was_booked_for(office, omar):
    office.add("Ann Lee", "US-IL", "US")
    file = "Name,Booked for,City,Start,End\nAnn Lee,Omar Siddiqui,Rome,2027-01-04,2027-01-08"
    import_file(office, file)
    assert office.stays(omar) == [ROME]


@pytest.mark.parametrize(
    ("headings", "places", "said"),
    [
        ("Country,Destination", "UK,Boston", "“Boston” is read as in United Kingdom, not Mass"),
        ("City,Visiting", "Chicago,Rome", "“Visiting” names places too, and is not read."),
    ],
)
def test_a_column_that_may_be_the_travellers_own_is_pointed_out(
    office, omar, headings, places, said
):
    file = report(f"Name,{headings},Start,End", f"{places},2027-01-04,2027-01-08")
    assert said in send_file(office, file).text


def test_a_months_total_is_not_a_stay_from_its_first_day(office, omar):
    answer = send_file(office, report("Name,Country,Month,Days", "Spain,2026-03-01,12"))
    assert "which column holds the first day" in answer.text


def test_an_airlines_date_has_its_year(office, omar):
    preview = import_file(office, report("Name,City,Start,End", "Rome,04JAN27,08JAN27"))
    assert office.stays(omar) == [ROME]
    assert "no year" not in preview.text


@pytest.mark.parametrize("credit", ["-420.00", "($420)", "$-420"])
def test_a_trip_with_a_negative_fare_is_handed_back(office, omar, credit):
    rows = (
        "Rome,2027-01-04,2027-01-08,$ -",
        "Oslo,2027-02-01,2027-02-05,420.00",
        f"Oslo,2027-02-01,2027-02-05,{credit}",
    )
    preview = import_file(office, report("Name,City,Start,End,Total Fare", *rows))
    assert "may be a refund" in preview.text
    assert office.stays(omar) == [ROME]


def test_a_place_with_a_question_mark_is_handed_back(office, omar):
    rows = ("Rome,2027-01-04,2027-01-08", "Oslo?,2027-02-01,2027-02-05")
    preview = import_file(office, report("Name,City,Start,End", *rows))
    assert "“Oslo?” has a question mark" in preview.text
    assert office.stays(omar) == [ROME]


def test_a_count_of_personal_days_is_said_to_be_unread(office, omar):
    file = report("Name,City,Start,End,Personal days", "Rome,2027-01-04,2027-01-08,2")
    assert "“Personal days” is not read" in import_file(office, file).text
    assert office.stays(omar) == [ROME]
