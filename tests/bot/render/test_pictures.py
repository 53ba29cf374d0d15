from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from bot.extract.intents import Picture
from bot.render.papers.year import tags_for
from bot.render.reply import Outcome
from domain.places.names import jurisdictions


@pytest.fixture
def priya(office):
    trips = [("FR", "2027-01-10", "2027-02-05"), ("FR", "2027-05-01", "2027-08-15")]
    return office.add("Priya Nair", "GB", "IN", *trips, complete_from=date(2020, 1, 1))


def picture(answer):
    [file] = answer.reply.attachments
    assert Image.open(BytesIO(file.content)).format == "PNG"
    return file


def test_a_calendars_alt_text_tells_days_spent_from_days_booked(office, priya):
    answer = office.say("Show Priya's calendar")
    assert "France 27 + 107 booked" in picture(answer).description
    assert answer.reply.about == (priya.id,)
    assert office.press(answer, "Audit report").reply.attachments[0].content.startswith(b"%PDF")


def test_a_year_that_is_all_one_stay_has_a_calendar_and_an_audit_report(office):
    sam = office.add("Sam Lee", "SG", "SG", ("US-CA", "2025-11-03", "2027-02-01"))
    answer = office.send(Picture("calendar", (sam.id,), year=2026))
    assert "California 365" in picture(answer).description
    assert office.press(answer, "Audit report").reply.attachments[0].content.startswith(b"%PDF")


def test_no_two_places_share_their_letters_so_colour_is_never_needed():
    assert tags_for(["FR", "US-CA", "CA", "US-NY-NYC"]) == ["FR", "CAL", "CAN", "NYC"]
    assert len(set(tags_for(list(jurisdictions())))) == len(jurisdictions())


def test_a_chart_is_of_the_worst_count_and_marks_the_day_that_it_crosses(office, priya):
    answer = office.send(Picture("chart", (priya.id,)))
    [count] = answer.findings.counts
    assert (count.rule.id, count.used) == ("schengen", 27)
    assert f"A crossing is marked on {count.breach.day} Jul 2027" in picture(answer).description


def test_a_chart_of_a_past_year_marks_the_crossing_that_there_was(office):
    sam = office.add("Sam Lee", "SG", "SG", ("ES", "2025-01-01", "2025-04-10"))
    description = picture(office.send(Picture("chart", (sam.id,), year=2025))).description
    assert "highest, at 100, on 10 Apr 2025. A crossing is marked on 1 Apr 2025" in description


def test_every_kind_of_rule_can_be_charted(office):
    trips = [("US-NY", "2027-02-01", "2027-03-20"), ("GB", "2027-04-01")]
    sam = office.add("Sam Lee", "SG", "SG", *trips)
    kinds = {
        (type(rule.limits[0].window), rule.where, rule.limits[0].more_than == 0): rule.id
        for rule in office.services.rulebook
    }
    for rule in kinds.values():
        assert rule in picture(office.send(Picture("chart", (sam.id,), rule=rule))).name


def test_someone_with_a_long_name_and_nothing_on_file_has_a_calendar_but_no_chart(office):
    person = office.add("../王 " + "W" * 190)
    file = picture(office.send(Picture("calendar", (person.id,))))
    assert file.name == f"wang-{'w' * 55}-calendar-2027.png"
    assert "No stays" in file.description
    assert office.send(Picture("chart", (person.id,))).outcome is Outcome.DECLINED


@pytest.mark.parametrize("year", [1969, 2100, 99_999])
def test_a_year_outside_the_ledgers_range_is_refused(office, priya, year):
    assert "1970 to 2099" in office.send(Picture("calendar", (priya.id,), year=year)).text
