"""Status for more people than are counted in full. Today is Wednesday 14 April 2027."""

from itertools import product

import pytest

from bot.conversation.home import ShowHome


@pytest.fixture(autouse=True)
def team(office):
    for first, last in product("ABCDEFGHIJK", repeat=2):
        office.add(f"{first}ana {last}orr", "US-OH", "US")
    office.add("Zed Over", "US-OH", "US", ("FR", "2027-01-01", "2027-04-10"))
    office.add("Zia Calm", "US-OH", "US", ("FR", "2027-03-01", "2027-03-30"))


def test_whoever_is_over_is_shown_wherever_their_name_falls(office):
    assert "Zed Over" in office.say("How is the team doing?").text


def test_a_question_about_one_rule_shows_counts_that_are_no_trouble_too(office):
    text = office.say("How is the team doing on Schengen?").text
    assert text.index("Zed Over") < text.index("Zia Calm")


def test_home_puts_those_with_least_room_next_though_they_have_nothing_to_act_on(office):
    text = office.send(ShowHome()).text
    assert text.index("Zed Over") < text.index("Zia Calm") < text.index("Aana Aorr")
