"""What a manager can ask, and what the answers must and must not say. Today is 14 April 2027."""

from datetime import date

import pytest

from bot.conversation.access import Actor, Role
from bot.extract.intents import Status
from bot.render.guide import EXAMPLES
from bot.render.reply import Lead, Meter, Paragraph, Tone
from domain.travel.facts import Permit, Right

LONG_AGO = date(2020, 1, 1)


@pytest.fixture
def tom(office):
    stays = (("NL", "2027-01-04", "2027-02-12"), ("DE", "2027-03-01", "2027-04-04"))
    return office.add("Tom Whitaker", "GB", "GB", *stays, complete_from=LONG_AGO)


def tones(answer):
    return {part.tone for part in answer.reply.parts if isinstance(part, Meter | Lead | Paragraph)}


def test_status_puts_the_worst_count_first(office, tom):
    answer = office.say("how is Tom doing?")
    first = answer.findings.counts[0]
    assert (first.rule.id, first.used, first.state) == ("schengen", 75, "near")
    assert "75 of 90 days" in answer.text
    assert "compliant" not in answer.text.lower()


@pytest.mark.parametrize("text", ["When was Tom last in the UK?", "Was Tom in the UK in February?"])
def test_an_empty_answer_about_someones_home_says_why_it_is_empty(office, tom, text):
    assert "Tom Whitaker lives in the United Kingdom" in office.say(text).text


def test_whether_someone_is_back_home_is_answered_by_where_they_are(office):
    office.add("Ann Lee", "US-NJ", "US", ("GB", "2027-04-06", "2027-04-20"))
    assert "United Kingdom" in office.say("Is Ann back in the US?").text
    assert "lives in" not in office.say("Is Ann in the US today?").text


def test_when_someone_is_back_is_the_end_of_their_last_leg(office):
    legs = ("NL", "2027-04-12", "2027-04-16"), ("BE", "2027-04-16", "2027-04-21")
    office.add("Ann Lee", "US-NJ", "US", *legs, ("FR", "2027-05-03", "2027-05-07"))

    found = office.say("When does Ann get back?").findings.stays

    assert [stay.place for stay in found] == ["NL", "BE"]


def test_a_count_that_looks_past_the_records_is_at_least_and_never_green(office):
    office.add("Priya Nair", "IN", "IN", ("FR", "2027-03-01", "2027-03-10"))
    answer = office.say("how is Priya doing?")
    assert "at least 10 of 90 days" in answer.text
    assert Tone.OK not in tones(answer)


def test_a_place_with_no_rule_is_never_green(office):
    office.add("Ada Osei", "GB", "GB", ("MN", "2027-03-01", "2027-03-10"), complete_from=LONG_AGO)
    for question in ("how is Ada doing?", "how many days does Ada have in Mongolia?"):
        answer = office.say(question)
        assert "no rule on file" in answer.text
        assert Tone.OK not in tones(answer)


def test_a_crossing_that_rests_on_an_unknown_fact_names_it(office):
    office.add("Ada Osei", "US-NY", None, ("FR", "2027-01-01", "2027-04-10"))
    answer = office.say("how many Schengen days has Ada used?")
    assert Tone.NEEDS_ANSWER in tones(answer)
    assert Tone.OVER not in tones(answer)
    assert "citizenship" in answer.text


def test_a_status_owns_up_to_trips_that_wait_for_approval(office, tom):
    office.say("Tom was in Rome April 6 to April 12")
    assert "1 proposal waiting" in office.say("how is Tom doing?").text
    assert "1 proposal waiting" in office.say("who is at risk?").text


def test_the_team_lists_only_those_at_risk(office, tom):
    office.add("Ada Osei", "GB", "GB", ("FR", "2027-03-01", "2027-03-03"))
    text = office.say("who is at risk?").text
    assert ("Tom Whitaker" in text, "Ada Osei" in text) == (True, False)


def test_a_projection_gives_the_last_day_and_when_days_come_back(office, tom):
    text = office.say("how long can Tom stay in Schengen?").text
    assert "can stay 15 days, to Wed 28 Apr 2027" in text
    assert "40 days (3 Jul – 11 Aug 2027)" in text


def test_the_earliest_start_for_a_full_ninety_days_is_after_ninety_away(office, tom):
    text = office.say("when can Tom go back to Germany for 90 days?").text
    assert "can start a stay of 90 days on Sun 4 Jul 2027" in text


def test_a_what_if_offers_the_nearest_fix_and_proposes_nothing(office, tom):
    answer = office.say("what if Tom goes to Paris May 3 to May 28?")
    assert (answer.outcome, answer.reply.card) == ("answer", None)
    assert "crossed on Tue 18 May 2027" in answer.text
    assert "leave by Mon 17 May 2027" in answer.text
    assert [office.press(answer, "Propose this trip").outcome for _ in "12"] == ["proposal"] * 2


def test_a_trip_in_may_can_break_one_booked_for_july(office):
    office.add("Ada Osei", "GB", "GB", ("ES", "2027-07-01", "2027-08-31"))
    card = office.say("Ada is booked for Paris May 1 to May 31")
    assert "the stay in Spain from 1 Jul 2027 over the limit on Sun 29 Aug 2027" in card.text


def test_every_figure_opens_to_its_days_and_its_source(office, tom):
    text = office.press(office.say("how is Tom doing?"), "Why?").text
    assert "Netherlands, 4 Jan – 12 Feb 2027: 40 days" in text
    assert "Germany, 1 Mar – 4 Apr 2027: 35 days" in text
    assert "2016/399" in text


def test_a_weighted_count_is_shown_exactly(office):
    office.add("Priya Nair", "IN", "IN", ("US-TX", "2026-03-01", "2026-03-10"))
    assert "3⅓ of 182 days" in office.say("how is Priya doing?").text


def test_who_can_go_ranks_by_room(office, tom):
    office.add("Ada Osei", "GB", "GB", complete_from=LONG_AGO)
    text = office.say("who can go to Berlin May 3 to May 28?").text
    assert text.index("Ada Osei: 64 days to spare") < text.index("Tom Whitaker: 11 days too long")


def test_a_visa_that_runs_out_is_warned_of(office):
    visa = Permit("US", Right.WORK, "H-1B", until=date(2027, 5, 31))
    office.add("Priya Nair", "US-NJ", "IN", facts=(visa,))
    for question in ("how is Priya doing?", "who is at risk?"):
        assert "Mon 31 May 2027" in office.say(question).text


def test_two_requests_in_one_message_get_one_reply(office, tom):
    office.add("Ada Osei", "GB", "GB")
    answer = office.say("Ada was in Rome March 1 to March 5. How is Tom doing?")
    assert answer.outcome == "proposal"
    assert "75 of 90 days" in answer.text


@pytest.mark.parametrize(
    "words",
    [
        "how is Tom doing?",
        "who is at risk?",
        "where is Tom?",
        "show Tom's calendar",
        "add me to Tom's Spain trip",
    ],
)
def test_a_traveller_learns_nothing_of_a_colleague(office, tom, words):
    ada = office.add("Ada Osei", "GB", "GB")
    answer = office.say(words, actor=Actor("UADA", ada.name, Role.TRAVELLER, ada.id))
    assert answer.reply.about in {None, (ada.id,)}
    assert ("Tom" in answer.text, answer.reply.attachments) == (False, ())


@pytest.mark.parametrize(
    ("role", "example"),
    [
        (role, example)
        for role in (Role.MANAGER, Role.TRAVELLER)
        for examples in EXAMPLES[role].values()
        for example in examples
    ],
)
def test_every_example_in_the_help_works(office, role, example):
    priya = office.add("Priya Nair", "IN", "IN")
    office.press(office.say("Priya was in Dallas January 4 to January 8"), "Approve")
    actor = Actor("UMANAGER", "Someone", role, priya.id if role is Role.TRAVELLER else None)
    assert office.say(example, actor=actor, thread="new").outcome in {"answer", "proposal"}


def test_withholding_from_day_one_is_a_word_to_payroll_not_a_crossed_limit(office):
    office.add("Ada Osei", "US-NY", "US", ("US-CA", "2027-03-01", "2027-03-03"))
    for question in ("how is Ada doing?", "who is at risk?", "what if Ada goes to Denver May 3-5?"):
        answer = office.say(question)
        assert "may apply from day one" in answer.text
        assert Tone.PAYROLL in tones(answer)
        assert Tone.OVER not in tones(answer)


def test_the_team_can_be_asked_about_one_place_or_another_date(office, tom):
    office.add("Ada Osei", "US-NY", "US", ("US-CA", "2027-03-01", "2027-03-03"))
    schengen = office.send(Status(area="schengen")).text
    assert "Of 2 people, 1 is near a limit." in schengen
    assert "nobody is over or near" in office.send(Status(on=date(2027, 2, 1), rule="us-spt")).text


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How many days was Tom in Germany in March?", "31 days in Germany, 1 Mar – 31 Mar 2027"),
        ("How many days has Tom spent in Germany this month?", "4 days in Germany, 1 Apr – 14 Apr"),
        ("How many days was Tom in Schengen in Q1?", "71 days in the Schengen area, 1 Jan"),
        (
            "How many days was Tom in Germany in the last 12 months?",
            "35 days in Germany, 14 Apr 2026",
        ),
        ("How many days was Tom in the UK in February?", "17 of them are assumed"),
    ],
)
def test_a_question_about_a_period_gets_the_days_in_it(office, tom, question, expected):
    assert expected in office.say(question).text


@pytest.mark.parametrize(
    ("region", "places"),
    [("Europe", ["NL", "GB"]), ("the EU", ["NL"]), ("Asia", ["AE"]), ("New England", ["US-MA"])],
)
def test_a_search_covers_a_whole_region(office, region, places):
    visited = ("NL", "GB", "AE", "US-MA", "US-NY")
    stays = ((place, f"2026-0{n}-01", f"2026-0{n}-05") for n, place in enumerate(visited, 1))
    office.add("Priya Nair", "IN", "IN", *stays)

    found = office.say(f"Who was in {region} last year?").findings.stays

    assert [stay.place for stay in found] == places


def test_a_previous_visit_is_not_the_one_that_is_going_on(office):
    office.add("Priya Nair", "IN", "IN", ("FR", "2027-01-04", "2027-01-08"), ("FR", "2027-04-12"))

    assert "is there now" in office.say("When was Priya last in France?").text
    assert "Mon 4 Jan 2027" in office.say("When was Priya's previous France trip?").text


def test_a_booked_trip_is_weighed_against_not_going(office):
    stays = (("NL", "2027-01-04", "2027-03-20"), ("DE", "2027-05-03", "2027-05-21"))
    office.add("Tom Whitaker", "GB", "GB", *stays, complete_from=LONG_AGO)

    answer = office.say("Will Tom's Germany trip put him over?")

    assert "76 → 95 of 90 days" in answer.text
    assert "on file already" in answer.text
    assert not answer.buttons


def test_a_rule_can_be_asked_about_after_a_total(office, tom):
    office.say("How many days was Tom in Germany in March?")

    [count] = office.say("what about the SPT?").findings.counts

    assert count.rule.id == "us-spt"


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("Is Tom ok till end of year?", "2027-12-31"),
        ("Is Tom ok until December?", "2027-12-31"),
        ("Is Tom ok until Monday?", "2027-04-19"),
        ("Is Tom ok until the 5th?", "2027-05-05"),
        ("How many days does Tom have by end of month?", "2027-04-30"),
        ("What is Tom's count up to 31 March?", "2027-03-31"),
    ],
)
def test_a_status_up_to_some_day_looks_ahead_unless_that_has_only_just_gone(
    office, tom, question, day
):
    assert {str(count.on) for count in office.say(question).findings.counts} == {day}
