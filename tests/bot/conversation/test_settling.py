"""A question about a change can be answered with its buttons. Today is Wednesday 14 April 2027."""

import pytest

FRANCE, SPAIN = ("FR", "2027-06-07", "2027-06-11"), ("ES", "2027-06-21", "2027-06-25")


@pytest.fixture
def tom(office):
    return office.add("Tom Whitaker", "US-NJ", "US", FRANCE, SPAIN)


@pytest.mark.parametrize(
    ("button", "after"),
    [
        ("The arrival", ("FR", "2027-06-09", "2027-06-11")),
        ("The departure", ("FR", "2027-06-07", "2027-06-09")),
        ("The whole stay", ("FR", "2027-06-09", "2027-06-13")),
    ],
)
def test_a_date_that_could_be_either_end_is_put_where_the_answer_says(office, tom, button, after):
    question = office.say("Change Tom's France trip to June 9")

    office.press(office.press(question, button), "Approve")

    assert office.stays(tom) == [after, SPAIN]


@pytest.mark.parametrize(
    ("button", "after"),
    [
        ("Yes, replace", [("FR", "2027-06-07", "2027-06-25")]),
        ("No, keep both", [("FR", "2027-06-07", "2027-06-21"), SPAIN]),
    ],
)
def test_a_stay_at_the_new_end_is_removed_only_on_a_yes(office, tom, button, after):
    question = office.say("Extend Tom's France trip to June 25")

    office.press(office.press(question, button), "Approve")

    assert office.stays(tom) == after


@pytest.mark.parametrize("answer", ["yes, cancel Japan", "yes, cancel France", "yes, after Spain"])
def test_a_yes_that_says_something_else_removes_nothing(office, tom, answer):
    office.say("Extend Tom's France trip to June 25")

    assert "ES" not in [stay.place for stay in office.say(answer).findings.remove]


@pytest.mark.parametrize("text", ["was actually June 8-12", "dates should be June 8-12"])
def test_dates_that_fit_last_years_stay_do_not_move_this_years(office, text):
    last_year = ("FR", "2026-06-07", "2026-06-11")
    office.add("Ada Osei", "US-NY", "US", last_year, ("FR", "2027-06-21", "2027-06-25"))

    assert "Which stay" in office.say(f"Ada's France trip {text}").text


def test_where_someone_stayed_until_is_not_said_of_a_booking(office):
    last_year = ("FR", "2026-08-07", "2026-08-11")
    office.add("Ada Osei", "US-NY", "US", last_year, ("FR", "2027-08-02", "2027-08-09"))

    assert "Which stay" in office.say("Correction: Ada stayed in France until 13 August").text


@pytest.mark.parametrize("text", ["the last one", "last", "the first one"])
def test_a_position_with_no_buttons_to_point_at_proposes_nothing(office, tom, text):
    answer = office.say(text)

    assert answer.outcome in {"declined", "question", "form"}
