"""Changing stays by description. Today is Wednesday 14 April 2027."""

from datetime import date

import pytest

PAST, NOW, BOOKED = (
    ("FR", "2027-02-08", "2027-02-19"),
    ("GB", "2027-04-06", "2027-04-20"),
    ("FR", "2027-06-07", "2027-06-11"),
)


@pytest.fixture
def tom(office):
    return office.add("Tom Whitaker", "US-NJ", "US", PAST, NOW, BOOKED)


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Tom is staying an extra week", [PAST, ("GB", "2027-04-06", "2027-04-27"), BOOKED]),
        ("Tom got back yesterday", [PAST, ("GB", "2027-04-06", "2027-04-13"), BOOKED]),
        (
            "Tom left France on the 17th, not the 19th",
            [("FR", "2027-02-08", "2027-02-17"), NOW, BOOKED],
        ),
        ("push Tom's Paris trip back a week", [PAST, NOW, ("FR", "2027-06-14", "2027-06-18")]),
        ("move Tom's June trip to July 5", [PAST, NOW, ("FR", "2027-07-05", "2027-07-09")]),
        ("Tom's February trip was Belgium, not France", [("BE", *PAST[1:]), NOW, BOOKED]),
        ("cancel Tom's France trip", [PAST, NOW]),
        ("Tom isn't going to France any more", [PAST, NOW]),
        ("cancel Tom's France trip, not the London one", [PAST, NOW]),
        ("Tom's staying until end of month", [PAST, (*NOW[:2], "2027-04-30"), BOOKED]),
        (
            "Tom isn't coming back on the 20th, it's the 23rd now",
            [PAST, (*NOW[:2], "2027-04-23"), BOOKED],
        ),
        (
            "Tom's France flight was cancelled, he's going a day later",
            [PAST, NOW, ("FR", "2027-06-08", "2027-06-11")],
        ),
        ("Tom isn't going to France until June 9", [PAST, NOW, ("FR", "2027-06-09", "2027-06-11")]),
        (
            "Tom's June trip is postponed until June 14",
            [PAST, NOW, ("FR", "2027-06-14", "2027-06-18")],
        ),
        ("make Tom's June trip 3 days longer", [PAST, NOW, (*BOOKED[:2], "2027-06-14")]),
        ("Tom didn't go to France, he went to Spain", [("ES", *PAST[1:]), NOW, BOOKED]),
    ],
)
def test_a_stay_found_by_description_changes_on_approval(office, tom, text, after):
    card = office.say(text)
    assert office.stays(tom) == [PAST, NOW, BOOKED]

    office.press(card, "Approve")
    assert office.stays(tom) == after


def test_two_stays_that_fit_are_offered_as_buttons(office, tom):
    question = office.say("delete Tom's France trip")
    office.press(office.press(question, "France from 8 February 2027"), "Approve")
    assert office.stays(tom) == [NOW, BOOKED]


def test_a_stay_that_is_right_already_does_not_hold_up_anothers(office, tom):
    ann = office.add("Ann Lee", "US-OH", "US", ("DE", "2027-04-12", "2027-04-16"))

    card = office.say("Ann and Tom are both coming home on Friday")

    assert [(s.person_id, s.depart.day) for s in card.findings.add] == [(tom.id, 16)]
    assert ann.id not in [stay.person_id for stay in card.findings.remove]


def test_a_trip_goes_on_from_the_new_end_of_an_open_stay(office):
    ann = office.add("Ann Lee", "US-OH", "US", ("DE", "2027-03-30", None))

    card = office.say("Ann is in Germany until Friday, then Austria until the 20th")
    office.press(card, "Approve")

    assert "Conflict" not in card.text
    assert office.stays(ann) == [
        ("DE", "2027-03-30", "2027-04-16"),
        ("AT", "2027-04-16", "2027-04-20"),
    ]


def test_a_new_trip_waits_for_the_answer_about_the_stay_before_it(office):
    ann = office.add("Ann Lee", "US-OH", "US")

    question = office.say("Ann is in Germany until Friday, then Austria until the 20th")
    assert question.reply.card is None

    office.press(office.say("Monday"), "Approve")
    assert office.stays(ann) == [
        ("DE", "2027-04-12", "2027-04-16"),
        ("AT", "2027-04-16", "2027-04-20"),
    ]


def test_all_of_a_months_trips_are_not_those_of_last_year_too(office, tom):
    office.add("Ann Lee", "US-OH", "US", ("DE", "2026-06-01", "2026-06-05"))

    removed = office.say("cancel all June trips").findings.remove

    assert [(stay.person_id, stay.arrive.year) for stay in removed] == [(tom.id, 2027)]


def test_that_trip_is_the_one_last_shown(office, tom):
    office.say("when was Tom last in France?")
    [changed] = office.say("that trip was a holiday").findings.add
    assert (changed.arrive, changed.personal) == (date(2027, 2, 8), True)


def test_single_days_can_be_marked_off_or_worked(office, tom):
    assert office.say("Tom took Feb 10 off").findings.add[0].off == {date(2027, 2, 10)}
    worked = office.say("Tom worked on Saturday April 10", thread="other").findings.add[0].worked
    assert worked == {date(2027, 4, 10)}


def test_a_change_can_be_tried_without_proposing_it(office, tom):
    answer = office.say("what if Tom stays in London until May 7?")
    assert answer.reply.card is None
    assert [(stay.arrive.day, stay.depart.day) for stay in answer.findings.stays] == [(6, 7)]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Tom didn't go to Spain", "declined"),
        ("Tom isn't in London any more", "declined"),
        ("Tom wasn't in France on Feb 10", "question"),
        ("don't move Tom's June trip to the 10th", "declined"),
        ("Tom didn't get back yesterday", "declined"),
        ("Tom is still in London", "declined"),
        ("Tom's meeting in London moved to Friday", "declined"),
        ("Tom's return flight from London was cancelled", "question"),
        ("Tom cancelled the second week of London", "question"),
        ("could we move Tom's France trip to June 14-18?", "question"),
        ("cancel Tom's dinner in London", "question"),
        ("Tom's June trip is cancelled unless we get budget", "question"),
        ("cancel Tom's Spain trip", "question"),
        ("Tom's London trip has changed", "question"),
        ("change the end of Tom's June trip to June 1", "question"),
    ],
)
def test_what_fits_no_stay_or_makes_no_sense_proposes_nothing(office, tom, text, outcome):
    assert office.say(text).outcome == outcome


def test_being_back_in_the_place_of_an_open_stay_does_not_close_it(office):
    office.add("Marcus Bell", "US-NJ", "US", ("US-NY", "2027-04-05", None))

    assert office.say("Marcus is back in New York as of today").outcome == "declined"
    assert office.say("Marcus is back in New Jersey as of today").reply.card is not None


@pytest.mark.parametrize(
    ("today", "text"),
    [
        (date(2027, 6, 7), "Tom left today"),
        (date(2027, 6, 8), "Tom's June trip is postponed to July 5"),
        (date(2027, 4, 14), "Tom arrived in London on April 10"),
    ],
)
def test_a_day_that_could_start_or_end_a_stay_is_asked_about(office, tom, clock, today, text):
    clock.advance(days=(today - clock.now.date()).days)

    assert office.say(text).outcome == "question"


def test_an_extension_that_is_told_a_day_late_is_of_the_stay_that_just_ended(office, tom, clock):
    clock.advance(days=7)

    answer = office.say("extend Tom by 2 days")

    assert [(stay.place, stay.depart) for stay in answer.findings.add] == [
        ("GB", date(2027, 4, 22))
    ]


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("Change its dates", [("FR", "2027-06-05", "2027-06-09")]),
        (
            "Add this as well",
            [("FR", "2027-06-05", "2027-06-09"), ("FR", "2027-06-09", "2027-06-11")],
        ),
    ],
)
def test_a_report_that_overlaps_a_stay_there_may_be_its_new_dates(office, tom, answer, after):
    question = office.say("Tom is in France June 5-9")
    assert "from 7 June 2027 to 11 June 2027" in question.text

    office.press(office.press(question, answer), "Approve")
    assert office.stays(tom) == [PAST, NOW, *after]


def test_days_well_inside_a_stay_there_are_on_file_already(office, tom):
    assert "Already on file" in office.say("Tom is in France June 8-10").text


def test_new_dates_bring_the_rest_of_the_report_with_them(office, tom):
    question = office.say("Tom is in Lyon June 8-15, with June 10 off")

    [changed] = office.press(question, "Change its dates").findings.add

    assert (changed.label, changed.off) == ("Lyon", {date(2027, 6, 10)})


@pytest.mark.parametrize(
    ("answer", "last_day"),
    [
        ("yes", "2027-06-09"),
        ("Change its dates", "2027-06-09"),
        ("replace them please", "2027-06-09"),
        ("no", "2027-06-11"),
        ("Add this as well", "2027-06-11"),
        ("keep both", "2027-06-11"),
    ],
)
def test_the_question_about_an_overlap_takes_a_typed_answer(office, tom, answer, last_day):
    office.say("Tom is in France June 5-9")

    office.press(office.say(answer), "Approve")

    assert (office.stays(tom)[2][1], office.stays(tom)[-1][2]) == ("2027-06-05", last_day)


def test_an_unclear_answer_about_an_overlap_is_asked_for_again(office, tom):
    question = office.say("Tom is in France June 5-9")

    assert office.say("don't change it").text == question.text
    assert office.say("yes").outcome == "proposal"


def test_a_report_that_overlaps_can_be_corrected(office, tom):
    office.say("Tom is in France June 5-9")

    [added] = office.say("sorry, July 5-9").findings.add

    assert (added.arrive, added.depart) == (date(2027, 7, 5), date(2027, 7, 9))


def test_new_dates_that_are_only_a_weekend_count_as_worked(office):
    office.add("Ada Osei", "US-NY", "US", ("US-IL", "2027-06-03", "2027-06-06"))
    question = office.say("Ada is in Chicago June 5-6")

    [changed] = office.press(question, "Change its dates").findings.add

    assert changed.worked == {date(2027, 6, 5), date(2027, 6, 6)}


def test_a_bare_date_says_when_the_stay_that_was_left_open_ended(office):
    office.add("Ada Osei", "US-NY", "US", ("US-IL", "2027-04-01"))
    assert "When did that stay end" in office.say("Ada landed in Chicago yesterday").text

    [closed] = office.say("April 9").findings.add

    assert (closed.arrive, closed.depart) == (date(2027, 4, 1), date(2027, 4, 9))


@pytest.mark.parametrize(
    ("report", "left"),
    [
        ("Ada leaves Chicago for Oslo on April 20, until the 23rd", "2027-04-20"),
        ("Ada flies from Boston to Oslo on April 20, until the 23rd", None),
        ("Ada goes to Oslo April 20-23", None),
    ],
)
def test_a_booking_ends_an_open_stay_only_if_it_starts_from_there(office, report, left):
    ada = office.add("Ada Osei", "US-NY", "US", ("US-IL", "2027-04-01"))

    office.press(office.say(report), "Approve")

    assert office.stays(ada) == [("US-IL", "2027-04-01", left), ("NO", "2027-04-20", "2027-04-23")]


def test_dates_that_cover_nearly_all_of_a_stay_may_be_its_new_dates(office):
    office.add("Ada Osei", "US-NY", "US", ("CN", "2027-03-01", "2027-03-12"))

    assert "replace" in office.say("Ada was in China March 2-11").text
