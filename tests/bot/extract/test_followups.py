"""Answers and corrections, through the real pipeline. Today is Wednesday 14 April 2027."""

import pytest


@pytest.fixture
def ann(office):
    office.add("Omar Siddiqui", "US-IL", "US")
    return office.add("Ann Lee", "US-OH", "US")


def proposed(answer):
    return [
        (s.place, f"{s.arrive:%m-%d}", s.depart and f"{s.depart:%m-%d}")
        for s in answer.findings.add
    ]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["Ann was in Rome March 3-14", "no, the 15th"], [("IT", "03-03", "03-15")]),
        (["Ann was in Rome March 3-5", "Oslo, sorry"], [("NO", "03-03", "03-05")]),
        (["Ann landed in Rome today", "back on the 20th"], [("IT", "04-14", "04-20")]),
        (["Ann was in Portland March 3-5", "the one in Maine"], [("US-ME", "03-03", "03-05")]),
        (["Ann was in Rome Feb 25 to Feb 30", "the 28th"], [("IT", "02-25", "02-28")]),
        (["log a trip", "Ann", "Rome", "March 3 for 2 nights"], [("IT", "03-03", "03-05")]),
        (["Ann is in Rome until Friday", "April 10"], [("IT", "04-10", "04-16")]),
        (["what if Ann goes to Rome May 3-7", "ok, log it"], [("IT", "05-03", "05-07")]),
        (
            ["Ann was in Rome March 3-5", "then Oslo until the 9th", "she left Rome on the 6th"],
            [("IT", "03-03", "03-06"), ("NO", "03-06", "03-09")],
        ),
    ],
)
def test_a_follow_up_completes_or_corrects_the_trip(office, ann, turns, expected):
    assert proposed([office.say(text) for text in turns][-1]) == expected


def test_a_correction_replaces_the_pending_card_and_a_new_trip_does_not(office, ann):
    first = office.say("Ann was in Rome March 3-14").reply.card
    office.say("how is she doing?")
    corrected = office.say("no, the 15th").reply.card
    other = office.say("Omar was in Oslo March 8-9").reply.card

    assert (corrected.action_id, corrected.revision) == (first.action_id, first.revision + 1)
    assert other.action_id != first.action_id


def test_a_known_order_is_not_turned_round_to_suit_the_tense(office, ann):
    office.press(office.say("Ann was in Rome 3/4 - 5/4"), "3 April (day first)")

    answer = office.say("Omar arrived in Oslo on 4/5", thread="other")

    assert proposed(answer) == []
    assert "Which year" in answer.text


@pytest.mark.parametrize(("button", "depart"), [("Day trip", "04-12"), ("No end yet", None)])
def test_an_errand_with_no_end_is_asked_about(office, ann, button, depart):
    question = office.say("Ann went to Boston on Monday for a meeting")

    assert proposed(office.press(question, button)) == [("US-MA", "04-12", depart)]


def test_leaving_a_place_before_the_stay_there_begins_is_asked_about(office, ann):
    office.press(office.say("Ann is in France May 10-24", thread="earlier"), "Approve")

    question = office.say("Ann leaves France on the 24th and goes to Spain until the 28th")

    assert proposed(question) == []
    assert proposed(office.press(question, "Yes, on 24 April 2027")) == [("ES", "04-24", "04-28")]


@pytest.mark.parametrize(("month", "number"), [("May", "05"), ("April", "04")])
def test_a_bare_day_after_a_trip_in_another_month_offers_both_months(office, ann, month, number):
    office.press(office.say("Ann is in France May 10-24"), "Approve")

    question = office.say("Ann leaves for Spain on the 24th, until the 28th")

    card = office.press(question, f"24 {month} 2027 to 28 {month} 2027")
    assert proposed(card) == [("ES", f"{number}-24", f"{number}-28")]


def test_a_booking_that_is_moved_still_ends_the_stay_that_it_starts_from(office, ann):
    office.press(office.say("Ann arrived in Germany on March 30"), "Approve")
    office.say("Ann leaves Germany for London on April 20, until the 25th")

    moved = office.say("push it two days")

    assert proposed(moved) == [("DE", "03-30", "04-22"), ("GB", "04-22", "04-27")]


def test_the_order_of_day_and_month_is_asked_once(office, ann):
    question = office.say("Ann was in Rome 3/4 - 5/4")
    assert proposed(office.press(question, "3 April (day first)")) == [("IT", "04-03", "04-05")]

    assert proposed(office.say("Omar was in Oslo 1/2 - 3/2", thread="other")) == [
        ("NO", "02-01", "02-03")
    ]
    assert proposed(office.say("Omar was in Oslo 3/15 - 3/19", thread="third")) == [
        ("NO", "03-15", "03-19")
    ]


def test_an_unknown_person_can_be_added_with_their_trip(office, ann):
    question = office.say("Gregory Hale was in Rome March 3-5")
    card = office.press(question, "Add Gregory Hale")
    office.press(card, "Approve")

    found = office.say("Gregory's trips").findings.stays
    assert [(stay.place, stay.arrive.day) for stay in found] == [("IT", 3)]


def test_an_answer_given_the_next_day_keeps_the_dates_as_they_were_meant(office, ann, clock):
    office.say("Ann landed in Georgia yesterday")
    clock.advance(hours=12)
    assert proposed(office.say("the country")) == [("GE", "04-13", None)]
