"""Flight logs, calendars and border records: files that say when someone moved, not stayed."""

import pytest

from tests.support.files import import_file, send_file

FLIGHTY = (
    "Date,Airline,From,To,Canceled,Diverted To,Gate Departure (Scheduled),"
    "Gate Departure (Actual),Gate Arrival (Scheduled)\n"
)
LOG = "Date,From,To,Duration\n"


@pytest.fixture
def omar(office):
    return office.add("Omar Siddiqui", "US-IL", "US")


@pytest.fixture
def stays_from(office, omar):
    def stays_from(content):
        stays_from.preview = import_file(office, content, person="Omar")
        return office.stays(omar)

    return stays_from


def test_an_overnight_flight_lands_the_next_day_and_a_connection_is_no_stay(stays_from):
    assert stays_from(
        FLIGHTY + "2027-03-01,BAW,ORD,LHR,false,,2027-03-01T20:00,,2027-03-02T09:40\n"
        "2027-03-02,BAW,LHR,FCO,false,,2027-03-02T12:00,,2027-03-02T15:30\n"
        "2027-03-09,AAL,FCO,ORD,false,,2027-03-09T10:00,,2027-03-09T13:30"
    ) == [("IT", "2027-03-02", "2027-03-09")]


def test_cancelled_diverted_and_delayed_flights_count_as_they_were_flown(stays_from):
    assert stays_from(
        FLIGHTY + "2027-03-01,UAL,ORD,DEN,TRUE,,2027-03-01T08:00\n"
        "2027-03-02,UAL,ORD,LGA,FALSE,EWR,2027-03-02T08:00\n"
        "2027-03-04,UAL,EWR,ORD,FALSE,,2027-03-04T23:00,2027-03-05T00:40"
    ) == [("US-NJ", "2027-03-02", "2027-03-05")]


def test_the_landing_day_follows_from_the_duration_across_the_date_line(stays_from):
    assert stays_from(LOG + "2027-03-20 11:00,SYD,ORD,17:00\n2027-03-10 22:00,ORD,SYD,19:00") == [
        ("AU", "2027-03-12", "2027-03-20")
    ]


@pytest.mark.parametrize("canton", ["CAN", "Guangzhou / Baiyun (CAN/ZGGG)"])
def test_in_a_flight_log_a_code_that_is_also_a_countrys_is_the_airport(stays_from, canton):
    flights = f"2027-03-03,ORD,PEK\n2027-03-06,PEK,{canton}\n2027-03-14,{canton},ORD"
    stays = stays_from("Date,From,To\n" + flights)
    assert ({place for place, _, _ in stays}, stays[-1][2]) == ({"CN"}, "2027-03-14")


def test_after_a_town_such_a_code_is_its_country(stays_from):
    flights = "2027-03-03,Chicago (USA),Toronto (CAN)\n2027-03-14,Toronto (CAN),Chicago (USA)"
    assert stays_from("Date,From,To\n" + flights) == [("CA-ON", "2027-03-03", "2027-03-14")]


def test_myflightradar24_names_its_airports_and_gives_no_landing_date(stays_from):
    ohare, schiphol = "Chicago / O'Hare (ORD/KORD)", "Amsterdam / Schiphol (AMS/EHAM)"
    assert stays_from(
        "\nDate,Flight number,From,To,Dep time,Arr time,Duration\n"
        f"2027-03-01,KL612,{ohare},{schiphol},16:20:00,07:05:00,07:45:00\n"
        f"2027-03-05,KL611,{schiphol},{ohare},12:40:00,14:20:00,08:40:00"
    ) == [("NL", "2027-03-02", "2027-03-05")]


def test_there_and_back_in_a_day_is_a_day_trip(stays_from):
    assert stays_from(LOG + "2027-03-01 07:00,ORD,DTW,1:20\n2027-03-01 13:00,DTW,MDW,1:20") == [
        ("US-MI", "2027-03-01", "2027-03-01")
    ]


def test_a_night_between_flights_is_a_transit(stays_from, office, omar):
    stays_from(
        LOG + "2027-03-01 18:00,ORD,MIA,3:00\n2027-03-02 07:00,MIA,BOG,4:00\n2027-03-05,BOG,ORD,"
    )
    assert [(s.place, s.transit) for s in office.history(omar).stays] == [
        ("US-FL", True),
        ("CO", False),
    ]


def test_untimed_flights_of_one_day_are_put_in_order_by_their_airports(stays_from):
    assert stays_from(LOG + "2027-03-01,DEN,BOI,\n2027-03-01,ORD,DEN,\n2027-03-04,BOI,ORD,") == [
        ("US-ID", "2027-03-01", "2027-03-04")
    ]


def test_a_gap_records_only_the_days_that_are_certain_and_is_flagged(stays_from):
    assert stays_from(LOG + "2027-03-01,ORD,LHR,\n2027-03-09,CDG,ORD,") == [
        ("GB", "2027-03-01", "2027-03-01"),
        ("FR", "2027-03-09", "2027-03-09"),
    ]
    assert "The days between are not recorded" in stays_from.preview.text


@pytest.mark.parametrize(("day", "depart"), [("2027-04-01", None), ("2024-04-01", "2024-04-01")])
def test_only_a_recent_last_flight_leaves_a_stay_open(stays_from, day, depart):
    assert stays_from(f"{LOG}{day},ORD,DEN,") == [("US-CO", day, depart)]


def test_time_between_trips_from_a_neighbouring_airport_is_time_at_home(office):
    marcus = office.add("Marcus Bell", "US-NJ")
    legs = "2027-01-04,JFK,DEN,\n2027-01-06,DEN,JFK,\n2027-03-01,LGA,ATL,\n2027-03-02,ATL,LGA,"
    import_file(office, LOG + legs, person="Marcus")
    assert [place for place, _, _ in office.stays(marcus)] == ["US-CO", "US-GA"]


def test_a_booking_report_mixes_return_tickets_and_one_way_legs(office, omar):
    import_file(
        office,
        "Passenger,Origin,Destination,Departure Date,Return Date\n"
        "SIDDIQUI/OMAR MR,ORD,DEN,2027-01-04,2027-01-06\n"
        "SIDDIQUI/OMAR MR,Chicago,Boston,2027-02-01,\nSIDDIQUI/OMAR MR,Boston,Chicago,2027-02-03,",
    )
    assert office.stays(omar) == [
        ("US-CO", "2027-01-04", "2027-01-06"),
        ("US-MA", "2027-02-01", "2027-02-03"),
    ]


def test_a_file_that_names_nobody_asks_whose_it_is(office, omar):
    question = send_file(office, LOG + "2027-03-01,ORD,DEN,\n2027-03-04,DEN,ORD,")
    office.press(office.press(question, "Omar Siddiqui"), "Approve")
    assert office.stays(omar) == [("US-CO", "2027-03-01", "2027-03-04")]


def calendar(*events):
    blocks = (f"BEGIN:VEVENT\n{event.replace('|', chr(10))}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{''.join(blocks)}END:VCALENDAR\n"


def all_day(first, after_last, rest):
    return f"DTSTART;VALUE=DATE:{first}|DTEND;VALUE=DATE:{after_last}|{rest}"


def test_an_all_day_event_ends_the_day_before_its_end_and_a_meeting_is_no_trip(stays_from):
    assert stays_from(
        calendar(
            all_day(20270301, 20270306, r"SUMMARY:Summit|LOCATION:Lisbon\, Portugal"),
            all_day(20270310, 20270311, "SUMMARY:Trip to Denver"),
            all_day(20270312, 20270313, "SUMMARY:Charlotte"),
            all_day(20270313, 20270314, "SUMMARY:Planning|LOCATION:Room 4"),
            all_day(20270315, 20270320, "SUMMARY:Offsite|LOCATION:Oslo|STATUS:CANCELLED"),
            "DTSTART:20270322T140000Z|DTEND:20270322T150000Z|SUMMARY:Sync|LOCATION:Copenhagen",
        )
    ) == [("PT", "2027-03-01", "2027-03-05"), ("US-CO", "2027-03-10", "2027-03-10")]
    assert "3 left out: meetings" in stays_from.preview.text


def test_tripit_flights_are_read_in_local_time_and_outrank_their_trip(stays_from):
    assert stays_from(
        calendar(
            all_day(20270301, 20270311, r"SUMMARY:Paris\, March 2027|LOCATION:Paris\, France"),
            "DTSTART:20270302T010000Z|DTEND:20270302T090000Z|SUMMARY:AF137 ORD to CDG",
            "DTSTART:20270306T090000Z|DTEND:20270306T110000Z|SUMMARY:AF1000 CDG to MAD",
            "DTSTART:20270309T233000Z|DTEND:20270310T090000Z|SUMMARY:IB6275 MAD to ORD",
        )
    ) == [("FR", "2027-03-02", "2027-03-06"), ("ES", "2027-03-06", "2027-03-10")]


def test_a_trip_with_no_destination_is_handed_back(office, omar):
    file = calendar(all_day(20270301, 20270306, "SUMMARY:March|LOCATION:No destination specified"))
    assert "Event 1: I don't know a place" in send_file(office, file, person="Omar").text


I94 = (
    "Row\tDATE\tTYPE\tLOCATION\n1\t2027-04-01\tArrival\tLOS\n2\t2027-02-20\tDeparture\tSFR\n"
    "3\t2027-02-01\tArrival\tNYC\n4\t2026-11-02\tArrival\tBLA\n5\t2026-03-02\tDeparture\tCHI\n"
)


def test_an_i94_history_gives_us_days_and_flags_each_missing_crossing(stays_from):
    assert stays_from(I94) == [
        ("US", "2026-03-02", "2026-03-02"),
        ("US", "2026-11-02", "2026-11-02"),
        ("US", "2027-02-01", "2027-02-20"),
        ("US", "2027-04-01", None),
    ]
    assert "3 things in need of a look" in stays_from.preview.text


def test_an_i94_port_is_never_read_as_an_airport(stays_from):
    assert {place for place, _, _ in stays_from(I94.replace("Departure", "Exit?"))} == {"US"}


def test_an_i94_history_keeps_the_states_on_file_and_adds_nothing_twice(office):
    priya = office.add("Priya Nair", "IN", "IN", ("US-TX", "2027-02-05", "2027-02-10"))
    import_file(office, I94, person="Priya")
    assert ("US-TX", "2027-02-05", "2027-02-10") in office.stays(priya)
    assert "Nothing to import" in send_file(office, I94, person="Priya").text


@pytest.mark.parametrize(
    "text",
    [
        "1\t\r\n2027-04-01T22:10:03.0-07:00\r\nLOS - LOS ANGELES, CA\t\r\n"
        "2\t\r\n2027-02-01T09:15:00.0-05:00\r\nBOS - LOGAN INTL\t\r\n"
        "2027-02-20T00:00:00.0-08:00\r\nSFR - SAN FRANCISCO, CA\r\n",
        "Row\nDATE\nTYPE\nLOCATION\n1\n2027-04-01\nArrival\nLOS\n"
        "2\n2027-02-20\nDeparture\nSFR\n3\n2027-02-01\nArrival\nBOS",
    ],
    ids=["2016", "recent"],
)
def test_an_i94_history_can_have_one_value_to_a_line(stays_from, text):
    assert stays_from(text) == [("US", "2027-02-01", "2027-02-20"), ("US", "2027-04-01", None)]


@pytest.mark.parametrize("heading", ["Country", "Location"])
def test_crossings_of_another_border_are_not_days_in_the_us(office, omar, heading):
    file = f"Date,Type,{heading}\n2027-02-01,Arrival,France\n2027-02-09,Departure,France"
    preview = send_file(office, file, person="Omar")
    assert "“France” is not in the US" in preview.text
    assert "Approve" not in preview.buttons


@pytest.mark.parametrize(("heading", "code"), [("Reason", "L"), ("Flight reason", "1")])
def test_a_flight_logs_code_for_leisure_makes_the_stay_personal(office, omar, heading, code):
    log = f"Date,From,To,{heading}\n2027-03-01,ORD,DEN,{code}\n2027-03-05,DEN,ORD,{code}"
    import_file(office, log, person="Omar")
    assert [stay.personal for stay in office.history(omar).stays] == [True]


def test_a_venue_is_placed_by_its_town_and_a_cancelled_invitation_is_left_out(stays_from):
    assert stays_from(
        calendar(
            all_day(20270301, 20270304, r"LOCATION:Paris Hall\, Kade 24\, Utrecht\, Netherlands"),
            all_day(20270310, 20270313, r"SUMMARY:Canceled: Summit|LOCATION:Vienna\, Austria"),
        )
    ) == [("NL", "2027-03-01", "2027-03-03")]


@pytest.mark.parametrize(
    ("title", "personal"),
    [("Holiday in Rome", True), ("Rome (PTO)", True), ("Stay at Holiday Inn", False)],
)
def test_an_event_is_personal_only_if_its_title_says_so(office, omar, title, personal):
    event = all_day(20270301, 20270304, f"SUMMARY:{title}|LOCATION:Rome")
    import_file(office, calendar(event), person="Omar")
    assert [stay.personal for stay in office.history(omar).stays] == [personal]


def test_public_holidays_are_no_stays_in_their_country(office, omar):
    events = calendar(
        all_day(20270125, 20270126, "SUMMARY:Australia Day|LOCATION:Australia|CATEGORIES:Holiday"),
        all_day(20270211, 20270212, "SUMMARY:Foundation Day|LOCATION:Japan|DESCRIPTION:Observance"),
        all_day(20270301, 20270304, "SUMMARY:Skiing|LOCATION:Austria|CATEGORIES:Holiday"),
        all_day(20270310, 20270311, "SUMMARY:Day trip|LOCATION:Belgium"),
        all_day(20270317, 20270318, "SUMMARY:St Patrick's Day|LOCATION:Ireland"),
    )

    preview = send_file(office, events, person="Omar")
    office.press(preview, "Approve")

    assert "could be a public holiday" in preview.text
    assert [place for place, *_ in office.stays(omar)] == ["AT", "BE"]


@pytest.mark.parametrize(
    ("event", "doubt"),
    [
        ("SUMMARY:Omar India visa valid|LOCATION:India", "could be the dates of a visa"),
        ("SUMMARY:ETA expires|LOCATION:Canada", "could be the dates of a visa"),
        ("SUMMARY:Summit (not attending)|LOCATION:Lisbon", "may not have taken place"),
        ("SUMMARY:Offsite|LOCATION:Oslo|STATUS:TENTATIVE", "may not have taken place"),
        ("SUMMARY:Austin in Denver|LOCATION:Denver", "could be someone else's trip"),
    ],
)
def test_an_event_that_may_be_no_trip_of_theirs_is_handed_back(office, omar, event, doubt):
    office.add("Austin Reed", "US-IL", "US")
    preview = send_file(office, calendar(all_day(20270301, 20270304, event)), person="Omar")
    assert doubt in preview.text
    assert "Approve" not in preview.buttons


@pytest.mark.parametrize("title", ["Austin offsite", "Reed and Omar at the client"])
def test_a_colleagues_name_may_be_the_place_or_a_companion(office, omar, title):
    office.add("Austin Reed", "US-IL", "US")
    event = all_day(20270301, 20270304, f"SUMMARY:{title}|LOCATION:Austin")
    import_file(office, calendar(event), person="Omar")
    assert office.stays(omar) == [("US-TX", "2027-03-01", "2027-03-03")]


def test_a_visa_from_a_calendar_is_still_no_stay_when_it_is_sent_back(office, omar):
    file = calendar(all_day(20260101, 20270101, "SUMMARY:Visa valid|LOCATION:India"))
    handed_back = send_file(office, file, person="Omar").reply.attachments[0].content
    assert "Approve" not in send_file(office, handed_back, person="Omar").buttons


def test_a_flight_with_no_origin_is_handed_back(office, omar):
    preview = send_file(office, LOG + "2027-03-01,,DEN,2:30\n2027-03-05,DEN,ORD,", person="Omar")
    assert "Row 2: It doesn't say where it leaves from." in preview.text
