from datetime import date, datetime

import pytest

from tests.support.files import import_file, send_file, workbook

HEAD = "person,place,arrive,depart\n"
ROWS = "Chloé Dubois,Chicago,2027-03-03,2027-03-14\nChloé Dubois,FR,2027-03-25,2027-04-02\n"
CLEAN = HEAD + ROWS
STAYS = [("US-IL", "2027-03-03", "2027-03-14"), ("FR", "2027-03-25", "2027-04-02")]


def dated(*cells):
    return HEAD + "Chloé Dubois,Chicago,{},{}\nChloé Dubois,FR,{},{}\n".format(*cells)


def laid_out(headings, row):
    trips = (("Chicago", *STAYS[0][1:]), ("Paris", *STAYS[1][1:]))
    return "\n".join([headings, *(row.format(*trip) for trip in trips)])


SAVED_AS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "byte-order mark and separator line": f"\ufeffsep=,\n{CLEAN}",
    "a title, empty rows and a total": f"Travel, 2027\n\n{HEAD},,,\n{ROWS}Total,,,\n",
    "pasted with spaces": f"```\n{CLEAN.replace(',', '    ')}```",
    "a Markdown table": (HEAD + "---,---,---,---\n" + ROWS).replace(",", " | "),
    "no headings": ROWS,
    "unknown headings": "Wer,Wohin,Hin,Zurück\n" + ROWS,
    "surname first": CLEAN.replace("Chloé Dubois", '"DUBOIS, Chloe"'),
    "day first": dated("03/03/2027", "14/03/2027", "25/03/2027", "02/04/2027"),
    "month first": dated("3/3/27", "3/14/27", "3/25/27", "4/2/27"),
    "month names": dated("3 Mar 2027", "14-Mar-27", '"March 25, 2027"', "2nd April 2027"),
    "serials": dated(46449, 46460, 46471.5, 46479),
    "compact": dated(20270303, 20270314, 20270325, 20270402),
    "times": dated(
        "2027-03-03T23:30:00-06:00", "2027-03-14 08:00", "25.03.2027 9:15", "2027/04/02"
    ),
    "a range in one cell": "Who,Where,Dates\n"
    "Chloé Dubois,Chicago,3-14 March 2027\nChloé Dubois,Paris,25 Mar – 2 Apr 2027",
    "a nationality beside it": "Name,Nationality,City,Dates\n"
    "Chloé Dubois,FR,Chicago,3-14 March 2027\nChloé Dubois,FR,Paris,25 Mar – 2 Apr 2027",
    "an end under a heading of its own": laid_out(
        "Name,City,Travelled,Contract End", "Chloé Dubois,{},{},{}"
    ),
    "remarks that cast no doubt": laid_out(
        "Name,City,Start,End,Status,Last Changed",
        "Chloé Dubois,{},{},{},Ticketed and upgrade requested,2027-01-05",
    ),
    "nights": "Name,City,Check-in,Nights\n"
    "Chloé Dubois,Chicago,2027-03-03,11\nChloé Dubois,Paris,2027-03-25,8",
    "decoys": laid_out(
        "Booking Date,Booked By,Traveler,Destination,Departure Date,Return Date",
        "2027-01-05,Maya Ortiz,Chloé Dubois,{},{},{}",
    ),
    "departure ends it": laid_out("Name,Country,Arrival,Departure", "Chloé Dubois,{},{},{}"),
    "departure starts it": laid_out("Name,City,Departure,Arrival", "Chloé Dubois,{},{},{}"),
    "departure ends it, on the left": laid_out(
        "Name,City,Departure,Arrival", "Chloé Dubois,{0},{2},{1}"
    ),
    "from and to are dates": laid_out("Name,Location,From,To", "Chloé Dubois,{},{},{}"),
    "from and to are dates with no year": "Name,City,From,To\n"
    "Chloé Dubois,Chicago,March 3,March 14\nChloé Dubois,Paris,March 25,April 2",
    "from and to are places": laid_out("Name,From,To,Depart,Return", "Chloé Dubois,BOS,{},{},{}"),
    "a name in two columns": laid_out(
        "Last Name,First Name,City,Start,End", "Dubois,Chloé,{},{},{}"
    ),
    "an email address": laid_out("Employee Email,City,Start,End", "CHLOE@example.com,{},{},{}"),
    "a workbook with notes first": workbook(
        Notes=[["Kept by operations"], ["Ask before editing"]],
        Trips=[
            [],
            [None, "Person", "Place", "Arrive", "Depart"],
            [None, "Chloé Dubois", "Chicago", date(2027, 3, 3), datetime(2027, 3, 14, 9)],  # noqa: DTZ001
            [None, "Chloé Dubois", "FR", 46471, "2027-04-02"],
        ],
    ),
    "a merged name": workbook(
        merged="A2:A3",
        Trips=[HEAD.strip().split(","), *(row.split(",") for row in ROWS.splitlines())],
    ),
}


@pytest.fixture
def chloe(office):
    return office.add("Chloé Dubois", "US-MA", "FR", email="chloe@example.com")


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_gives_the_same_stays_as_a_clean_one(office, chloe, form):
    preview = import_file(office, SAVED_AS[form])
    assert office.stays(chloe) == STAYS
    assert not preview.reply.attachments


def test_an_unclear_day_order_is_one_question_that_a_button_answers(office, chloe):
    question = send_file(office, dated("01/02/2027", "03/02/2027", "05/03/2027", "06/03/2027"))
    assert question.outcome == "question"
    office.press(office.press(question, "Day first"), "Approve")
    assert office.stays(chloe)[0] == ("US-IL", "2027-02-01", "2027-02-03")


def test_a_heading_can_settle_the_day_order(office, chloe):
    import_file(office, "Name,City,Start (DD/MM/YYYY),End\nChloé Dubois,Rome,01/02/2027,03/02/2027")
    assert office.stays(chloe) == [("IT", "2027-02-01", "2027-02-03")]


def test_a_stay_over_new_year_needs_only_its_first_year(office, chloe):
    import_file(office, "Name,City,Year,Start,End\nChloé Dubois,Rome,2024,Dec 28,Jan 3")
    assert office.stays(chloe) == [("IT", "2024-12-28", "2025-01-03")]


def under(heading, *places):
    rows = (f"Chloé Dubois,{p},2027-02-1{day},2027-02-1{day}" for day, p in enumerate(places))
    return "\n".join([f"person,{heading},arrive,depart", *rows])


@pytest.mark.parametrize(
    ("heading", "cells", "codes"),
    [
        ("place", ["CA", "DE", "IN"], ["CA", "DE", "IN"]),
        ("place", ["IL", "US-IL", "US-NY-NYC"], ["IL", "US-IL", "US-NY-NYC"]),
        ("place", ["SA", "NA"], ["SA", "NA"]),
        ("place", ["CA", "TX"], ["US-CA", "US-TX"]),
        ("Destination", ["CA", "FR"], ["CA", "FR"]),
        ("Destination", ["LA", "DC", "Boston"], ["US-CA", "US-DC", "US-MA"]),
        ("Destination", ["FRA", "DEU"], ["FR", "DE"]),
        ("Destination", ["FRA", "LHR"], ["DE", "GB"]),
        ("Destination", ["CAN", "LHR", "JFK"], ["CN", "GB", "US-NY-NYC"]),
        ("Destination", ["FRA", "LHR", "USA", "NYC"], ["DE", "GB", "US", "US-NY-NYC"]),
        ("Airport", ["CAN", "Paris"], ["CN", "FR"]),
        ("State", ["CA", "Georgia"], ["US-CA", "US-GA"]),
        ("Country", ["CA", "Georgia", "IND"], ["CA", "GE", "IN"]),
        ("City,State,Country", ["Paris,TX,US", "Paris,,FR", ",CA,USA"], ["US-TX", "FR", "US-CA"]),
        ("City,Country", ["Cambridge,UK", "London,Canada"], ["GB", "CA-ON"]),
    ],
)
def test_codes_are_settled_for_the_whole_column(office, chloe, heading, cells, codes):
    import_file(office, under(heading, *cells))
    assert [place for place, _, _ in office.stays(chloe)] == codes


@pytest.mark.parametrize("others", [["LHR", "Paris", "FRA"], ["LHR", "USA"], ["LHR", "ITA", "GBR"]])
def test_a_countrys_code_is_no_airport_unless_the_whole_column_is_airports(office, chloe, others):
    preview = import_file(office, under("Destination", "CAN", *others))
    assert "Row 2: Does “CAN” mean Canada or" in preview.text
    assert office.stays(chloe)[0] == ("GB", "2027-02-11", "2027-02-11")


@pytest.mark.parametrize(
    "file", [under("Destination", "CA", "DE"), under("place", "CA", "TX", "FR")]
)
def test_codes_that_nothing_settles_are_one_question(office, chloe, file):
    office.press(office.press(send_file(office, file), "States"), "Approve")
    assert office.stays(chloe)[0][0] == "US-CA"


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Chloé Dubois,Portland,2027-01-04,2027-01-05", "Portland, Oregon or Portland, Maine"),
        ("Chloé Dubois,Chicgo,2027-01-04,2027-01-05", "Did you mean Chicago"),
        ("Chloé Dubois,Rome & Oslo,2027-01-04,2027-01-05", "more than one place"),
        ("Chloé Dubois,Off,2027-01-04,2027-01-05", "is no place"),
        ("Chloé Dubois,,2027-01-04,2027-01-05", "names no place"),
        ("Chloé Dubois,Rome,2027-02-30,2027-03-01", "no such date"),
        ("Chloé Dubois,Rome,2027-01-09,2027-01-05", "before it starts"),
        ("Chloé Dubois,Rome,January 2027,", "not a date"),
        ("Chloé Dubois,Rome,0027-01-04,2027-01-05", "outside the years"),
        ("Chloé Dubois,Rome,,2027-01-05", "no first day"),
        ("Chloé Dubois,Paris,TX,2027-01-04,2027-01-05", "more cells"),
        ("Chloé Dubois,Rome,2027-03-03,2027-03-14", "very same days"),
        ("Chloé Duboys,Rome,2027-01-04,2027-01-05", "Is it Chloé Dubois?"),
        (",Rome,2027-01-04,2027-01-05", "names nobody"),
    ],
)
def test_a_row_that_is_not_read_comes_back_with_its_number_and_reason(office, chloe, row, reason):
    preview = import_file(office, CLEAN + row)
    [handed_back] = preview.reply.attachments
    line = handed_back.content.decode("utf-8-sig").splitlines()[1]
    assert line.startswith("4,")
    assert reason in line
    assert line.endswith(row)
    assert office.stays(chloe) == STAYS


@pytest.mark.parametrize(("heading", "cell"), [("Status", "Tentative"), ("Weeks", "2")])
def test_a_column_that_would_change_the_stay_is_not_passed_over(office, chloe, heading, cell):
    preview = send_file(office, f"Name,City,Start,{heading}\nChloé Dubois,Rome,2027-05-03,{cell}")
    assert preview.reply.card is None
    assert f"“{cell}” under {heading}" in preview.text


@pytest.mark.parametrize(
    "headings", ["Visa start,Visa end", "Valid from,Valid to", "Start,End,Extended to"]
)
def test_dates_that_may_not_be_the_stays_are_not_proposed(office, chloe, headings):
    days = ["2027-01-04", "2027-05-07", "2027-05-12"][: headings.count(",") + 1]
    rows = (f"{name},Italy,{','.join(days)}" for name in ("Chloé Dubois", "Ada Osei"))
    assert send_file(office, "\n".join([f"Name,Country,{headings}", *rows])).reply.card is None


def test_the_rows_handed_back_import_once_fixed(office, chloe):
    preview = import_file(office, CLEAN + "Chloé Dubois,Chicgo,2027-01-04,2027-01-05")
    import_file(office, preview.reply.attachments[0].content.replace(b",Chicgo,", b",Chicago,"))
    assert office.stays(chloe)[0] == ("US-IL", "2027-01-04", "2027-01-05")


def test_cancelled_bookings_are_counted_and_left_out_and_leisure_is_personal(office, chloe):
    preview = import_file(
        office,
        "Traveller,Destination,Start,End,Booking Status,Trip Purpose\n"
        "Chloé Dubois,Rome,2027-01-04,2027-01-05,Voided,Sales\n"
        "Chloé Dubois,Oslo,2027-02-04,,Booked,Leisure",
    )
    assert "1 left out: cancelled" in preview.text
    assert [(s.place, s.depart, s.personal) for s in office.history(chloe).stays] == [
        ("NO", None, True)
    ]


def test_rows_that_overlap_are_fitted_together_in_any_order_and_flagged(office, chloe):
    rows = ["DE,2027-01-10,2027-01-12", "FR,2027-01-04,2027-01-20", "IT,2027-01-18,2027-01-25"]
    file = HEAD + "\n".join(f"Chloé Dubois,{row}" for row in rows)
    assert "2 things in need of a look" in import_file(office, file).text
    assert office.stays(chloe) == [
        ("FR", "2027-01-04", "2027-01-10"),
        ("DE", "2027-01-10", "2027-01-12"),
        ("FR", "2027-01-12", "2027-01-18"),
        ("IT", "2027-01-18", "2027-01-25"),
    ]
    assert "Nothing to import" in send_file(office, file).text
