"""A card never differs from what was typed without saying why. Today is 14 April 2027."""

import pytest

from tests.support.office import stay

IRELAND = ("IE", "2027-03-23", "2027-03-25")


@pytest.fixture
def tom(office):
    return office.add("Tom Whitaker", "US-NJ", "US", IRELAND)


@pytest.mark.parametrize(
    ("dates", "answer", "after"),
    [
        ("March 20-25", "Yes, replace", [("FR", "2027-03-20", "2027-03-25")]),
        ("March 20-25", "No, keep both", [("FR", "2027-03-20", "2027-03-23"), IRELAND]),
        ("March 23-30", "Yes, replace", [("FR", "2027-03-23", "2027-03-30")]),
        ("March 23-30", "No, keep both", [IRELAND, ("FR", "2027-03-25", "2027-03-30")]),
    ],
)
def test_a_stay_at_one_end_of_a_new_trip_is_asked_about(office, tom, dates, answer, after):
    question = office.say(f"Tom was in Lyon {dates}")
    assert "Does this trip replace that?" in question.text

    office.press(office.press(question, answer), "Approve")

    assert office.stays(tom) == after


@pytest.mark.parametrize(
    ("answer", "resumed"),
    [("Yes, it ends then", []), ("No, they go back", [("GB", "2027-04-13", "2027-04-20")])],
)
def test_a_stay_that_is_left_for_good_goes_on_only_if_the_sender_says_so(office, answer, resumed):
    ann = office.add("Ann Lee", "US-NJ", "US", ("GB", "2027-04-06", "2027-04-20"))

    question = office.say("Ann went from London to Lyon on Monday and flew home yesterday")
    office.press(office.press(question, answer), "Approve")

    assert "Does that now end on 12 April 2027?" in question.text
    left = [("GB", "2027-04-06", "2027-04-12"), ("FR", "2027-04-12", "2027-04-13")]
    assert office.stays(ann) == left + resumed


@pytest.mark.parametrize(
    "text",
    [
        "Tom was in Lyon March 15-28",
        "Tom was in Oslo March 10-20, then Lyon until the 25th",
        "Extend Tom's Spain trip to March 28",
    ],
)
def test_a_card_names_the_stay_that_it_is_fitted_around(office, tom, text):
    office.add_stays(stay(tom, "ES", "2027-03-01", "2027-03-09"))

    card = office.say(text)

    assert card.outcome == "proposal"
    assert "on file in Ireland from 23 March 2027. That stay is kept" in card.text


def test_a_card_that_ends_an_open_stay_says_how_to_keep_it_going(office):
    ann = office.add("Ann Lee", "GB", "GB", ("US-CA", "2027-03-22"))
    assert "say “side trip”" in office.say("Ann was in Seattle April 6-8").text

    card = office.say("side trip")
    office.press(card, "Approve")

    assert "say “side trip”" not in card.text
    assert office.stays(ann) == [
        ("US-CA", "2027-03-22", "2027-04-06"),
        ("US-WA", "2027-04-06", "2027-04-08"),
        ("US-CA", "2027-04-08", None),
    ]


@pytest.mark.parametrize(
    ("answer", "resumed"),
    [("No, they go back", [("US-CA", "2027-04-11", None)]), ("Yes, it ends then", [])],
)
def test_a_weekend_away_ends_an_open_stay_only_if_the_sender_says_so(office, answer, resumed):
    ann = office.add("Ann Lee", "GB", "GB", ("US-CA", "2027-03-22"))
    question = office.say("Ann was in Las Vegas April 10-11")

    office.press(office.press(question, answer), "Approve")

    assert office.stays(ann) == [
        ("US-CA", "2027-03-22", "2027-04-10"),
        ("US-NV", "2027-04-10", "2027-04-11"),
        *resumed,
    ]


def test_a_move_during_a_stay_may_be_to_the_next_one(office):
    ann = office.add("Ann Lee", "GB", "GB", ("US-CA", "2027-03-22"))
    question = office.say("Ann moved to Seattle on Monday")

    office.press(office.press(question, "The next stay"), "Approve")

    assert office.stays(ann) == [
        ("US-CA", "2027-03-22", "2027-04-12"),
        ("US-WA", "2027-04-12", None),
    ]


def test_a_move_during_a_stay_is_to_a_new_home_if_the_sender_says_so(office):
    office.add("Ann Lee", "GB", "GB", ("US-CA", "2027-03-22"))
    question = office.say("Ann moved to Seattle on Monday")

    assert "Home: Washington" in office.press(question, "A new home").text


def test_a_position_picks_only_among_the_stays_last_offered(office, tom):
    office.add_stays(
        stay(tom, "ES", "2027-05-03", "2027-05-07"), stay(tom, "IT", "2027-06-07", "2027-06-11")
    )
    office.say("Cancel Tom's trip")
    office.say("Where is Tom?")
    assert office.say("the second one").outcome != "proposal"

    office.say("Cancel Tom's trip")
    office.say("hmm, let me look")

    assert [gone.place for gone in office.say("the second one").findings.remove] == ["IT"]


def test_dates_that_begin_before_an_open_stay_in_the_same_place_may_replace_it(office):
    ann = office.add("Ann Lee", "GB", "GB", ("US-CA", "2027-03-22"))

    question = office.say("Ann was in California March 20 to April 9")
    office.press(office.press(question, "Change its dates"), "Approve")

    assert office.stays(ann) == [("US-CA", "2027-03-20", "2027-04-09")]
