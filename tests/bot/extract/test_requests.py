"""Which request a message makes, through the real pipeline. Today is Wednesday 14 April 2027."""

import pytest

from bot.extract.intents import ShowDigest
from domain.travel.facts import Abode, Citizenship, Home, Permit


@pytest.fixture(autouse=True)
def team(office):
    office.add(
        "Tom Whitaker",
        "US-NJ",
        "US",
        ("FR", "2027-02-08", "2027-02-19"),
        ("GB", "2027-04-06", "2027-04-16"),
        ("FR", "2027-06-07", "2027-06-11"),
        ("JP", "2027-07-05", "2027-07-09"),
    )
    office.add("Ann Lee", "US-OH", "US", ("DE", "2027-03-30", None))


def intents(answer):
    return answer.exchange.extraction.intents


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Say Tom does Rome May 3-7, where does that leave him", "impact"),
        ("I want to send Tom to Rome May 3-7. Does he have the days", "impact"),
        ("Tom to Rome May 3-7 - does that work", "impact"),
        ("ok to send Tom to Rome May 3-7", "impact"),
        ("Kindly confirm if Tom can go to Rome May 3-7", "impact"),
        ("I'd like to know the consequences of Tom going to Rome May 3-7", "impact"),
        ("Does sending Tom to Rome May 3-7 create a withholding obligation", "impact"),
        ("Tom would be in Rome May 3-7. How many days would he have left", "impact"),
        ("How about Tom in Rome May 3-7", "impact"),
        ("Would extending Tom by a week cause trouble", "impact_change"),
        ("Could you put Tom down for Rome May 3-7?", "log"),
        ("Tom is in Rome May 3-7. Is that enough info?", "log"),
        ("Update on Tom: he's in Rome May 3-7", "log"),
        ("Tom, Rome, March 3-7?", "log"),
        ("Tom will be in Rome May 3-7. Let me know if you have questions.", "log"),
        ("Tom is in Rome May 3-7 for the impact assessment", "log"),
        ("Tom would be travelling to Rome from 3 to 7 May", "log"),
        ("Not sure if you have this already but Tom was in Rome March 3-7", "log"),
        ("Tom is now also going to France May 3-7", "log"),
        ("Tom Rome May 3-7. How does that look?", "impact"),
        ("Is Rome May 3-7 too much for Tom", "impact"),
        ("If Tom flies to Spain on May 3 how long can he stay", "projection"),
        ("How many days until Ann hits 90", "projection"),
        ("When is Ann out of days", "projection"),
        ("Can Ann still stay in Germany", "projection"),
        ("How much room does Ann have", "status"),
        ("what's left on Ann's 90/180", "status"),
        ("When did Tom come back from France", "last_visit"),
        ("when was the last time anyone was in France", "last_visit"),
        ("Has Tom's Japan trip been cancelled?", "search"),
        ("Have we logged Tom in Rome May 3-7", "search"),
        ("Revoke <@USAM>'s manager access", "role"),
        ("Can you make <@USAM> a manager?", "role"),
        ("don't undo that", "none"),
        ("Tom handled the client well", "none"),
        ("I always forget Tom", "none"),
        ("Tom applied for a French residence permit", "none"),
        ("Tom's wife is a French citizen", "none"),
    ],
)
def test_a_request_is_told_from_its_neighbours(office, text, kind):
    assert [intent.name for intent in intents(office.say(text))] == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "Tom Rome May 3-7?",
        "Run Tom Rome May 3-7 for me, don't log it",
        "Tom Rome May 3-7, yay or nay",
        "Proposal: Tom in Rome May 3-7",
        "looking at sending Tom to Rome May 3-7",
    ],
)
@pytest.mark.parametrize(
    ("button", "outcome"), [("Record it", "proposal"), ("Just check it", "answer")]
)
def test_a_plan_that_may_be_a_question_is_asked_about(office, text, button, outcome):
    answer = office.press(office.say(text), button)

    assert answer.outcome == outcome
    assert [stay.place for stay in answer.findings.add or answer.findings.stays] == ["IT"]


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("who's back this week?", ["04-06"]),
        ("who left last week?", ["04-06"]),
        ("when does Tom get back?", ["04-06"]),
        ("when is Tom next travelling?", ["06-07"]),
        ("show Tom's trips before April", ["02-08"]),
        ("show Tom's trips after June", ["07-05"]),
        ("Ann wants to know who was in France in February", ["02-08"]),
        ("who in germany", ["03-30"]),
    ],
)
def test_a_search_finds_only_what_was_asked_for(office, text, starts):
    assert [f"{stay.arrive:%m-%d}" for stay in office.say(text).findings.stays] == starts


@pytest.mark.parametrize(
    "text",
    [
        "anyone in Germany besides Ann?",
        "who goes to France most",
        "where was Tom before London",
        "show Tom's trips outside Europe",
        "who is with Tom in London",
        "how is Tom's presentation going",
    ],
)
def test_a_question_with_no_exact_answer_offers_some_that_have_one(office, text):
    question = office.say(text)

    assert question.outcome == "question"
    assert {office.press(question, label).outcome for label in question.buttons} == {"answer"}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann from payroll needs Tom's day count", ["Tom Whitaker"]),
        ("Tom has been away a lot, are we ok?", ["Tom Whitaker"]),
        ("are there any problems I should know about", []),
    ],
)
def test_a_count_is_of_whoever_is_asked_about(office, text, names):
    findings = office.say(text).findings
    assert [findings.names[person] for person in findings.people] == names


def test_a_pending_trip_can_be_questioned_without_changing_its_card(office):
    office.say("Tom is going to Rome May 3-7")

    for text, last_day in [("is that ok?", 7), ("what if he stays until the 20th", 20)]:
        answer = office.say(text)
        assert (answer.reply.card, answer.findings.stays[0].depart.day) == (None, last_day)


@pytest.mark.parametrize("remark", ["was Ann there too?", "Ann wasn't", "I'm out tomorrow btw"])
def test_a_remark_beside_a_card_does_not_correct_it(office, remark):
    office.say("Tom was in Rome March 3-7")
    assert office.say(remark).reply.card is None


def test_a_move_and_a_visa_in_one_sentence_are_both_read(office):
    text = "Ann moved to Seattle on October 1, 2026 on an H-1B valid until September 30, 2029"
    [intent] = intents(office.say(text))
    assert [type(fact) for fact in intent.facts] == [Home, Permit]


def test_a_place_that_fits_no_fact_is_not_dropped(office):
    assert office.say("Ann joined us from the Dublin office on March 1").reply.card is None


def test_having_no_abode_in_new_york_speaks_for_the_state(office):
    [intent] = intents(office.say("Tom has no apartment in New York"))
    assert intent.facts == (Abode("US-NY", False),)


@pytest.mark.parametrize(
    "text",
    [
        "Add Sam Roe, lives in Texas, US citizen",
        "Add Sam Roe, US citizen living in Texas",
        "Add Sam Roe (Dallas, American)",
    ],
)
def test_a_newcomer_gets_both_a_home_and_a_citizenship(office, text):
    [intent] = intents(office.say(text))
    assert set(intent.facts) == {Home("US-TX"), Citizenship("US")}


@pytest.mark.parametrize("name", ["Till", "ty"])
def test_a_colleagues_name_is_no_shorthand_where_only_a_name_fits(office, name):
    person = office.add(f"{name.title()} Berg", "US-OH", "US")
    assert [intent.people for intent in intents(office.say(f"how is {name} doing?"))] == [
        (person.id,)
    ]


def test_asking_to_see_the_digest_subscribes_nobody(office):
    assert intents(office.say("show me the digest")) == (ShowDigest(),)


@pytest.mark.parametrize(
    "text",
    [
        "<@USAM> is my manager",
        "The manager is <@USAM>",
        "<@USAM> was a manager",
        "Did you allow <#COPS|ops>?",
        "Added to <#COPS|ops>",
        "Why did the digest stop?",
        "Is the digest daily?",
        "Get Tom's withholding handled",
        "Don't make <@USAM> a manager",
        "Make <@USAM> and <@UKIM> reviewers",
        "Remove <@USAM> as a manager and make <@UKIM> a reviewer",
        "I'll add this to <#COPS|ops> later",
        "Please use <#COPS|ops> for lunch orders",
        "Tom asked about GDPR",
        "Erase Tom's phone number",
        "Tom's withholding needs to be handled",
        "Tom's withholding will be handled next week",
        "I liked the digest",
        "Don't send the digest on Fridays",
        "Send Tom a weekly digest",
        "Don't export anything yet",
    ],
)
def test_what_only_resembles_a_command_is_not_carried_out(office, text):
    assert [intent.name for intent in intents(office.say(text))] == ["none"]


@pytest.mark.parametrize(
    ("text", "is_personal"),
    [
        ("Ann was in Rome March 3-12 for her sister's wedding", True),
        ("Ann was in Rome March 3-12 for personal reasons", True),
        ("Ann was in Rome March 3-12 on a walking holiday", True),
        ("Ann was in Rome March 3-12 to see family", True),
        ("Ann was in Rome March 3-12, mark it as personal", True),
        ("March 3-12: Ann on PTO in Rome", True),
        ("Ann was in Rome March 3-12 with her family on vacation", True),
        ("Ann was in Rome March 3-12 but didn't work", True),
        ("Ann was in Rome March 3-12 for the audit, then PTO", False),
        ("Ann was in Rome March 3-12, not a holiday", False),
        ("Ann was covering PTO in Rome March 3-12", False),
        ("Ann was in Rome March 3-12 for holiday cover", False),
        ("Ann was in Rome March 3-12 over the bank holiday", False),
        ("Ann was in Rome March 3-12 for the holiday sales launch", False),
        ("Ann was at the Holiday Inn in Rome March 3-12", False),
        ("Ann was in Rome March 3-12, second week was PTO", False),
        ("Ann was in Rome March 3-12 with some vacation at the end", False),
        ("Ann was in Rome March 3-12, work and vacation", False),
        ("Ann was in Rome March 3-12, then on vacation", False),
        ("Ann was in Rome March 3-12 for the audit and a friend's wedding", False),
        ("Ann was in Rome March 3-12 to cover PTO", False),
        ("Ann was in Rome March 3-12 as the local lead is on vacation", False),
        ("Ann was in Rome March 3-12 for training. She has vacation in June", False),
    ],
)
def test_a_stay_is_personal_only_if_it_is_said_to_be(office, text, is_personal):
    assert [stay.personal for stay in office.say(text).findings.add] == [is_personal]


def test_the_card_says_so_when_a_trip_with_some_holiday_in_it_counts_as_work(office):
    assert "all counted as work" in office.say("Ann was in Rome March 3-12, work and vacation").text


def test_a_digest_for_a_channel_that_is_not_linked_is_asked_about(office):
    assert office.say("post a daily digest in #ops").outcome == "question"


def test_abroad_leaves_out_stays_in_the_country_of_home(office):
    office.add("Bo Wu", "US-OH", "US", ("US-TX", "2027-04-12", "2027-04-16"))

    answer = office.say("who is abroad right now?")

    assert sorted(stay.place for stay in answer.findings.stays) == ["DE", "GB"]
    assert "2 stays on file abroad" in answer.text


def test_how_long_someone_can_stay_is_answered_for_where_they_are(office):
    office.add(
        "Bo Wu", "US-OH", "US", ("GB", "2026-12-07", "2026-12-11"), ("DE", "2027-03-30", None)
    )

    assert "Under Schengen" in office.say("how long can Bo stay?").text


def test_the_day_that_a_limit_is_reached_is_not_a_stay_of_that_length(office):
    [intent] = intents(office.say("when will Ann reach 90 days in Schengen?"))

    assert (intent.name, intent.length) == ("projection", None)


def test_a_question_that_follows_on_keeps_the_place(office):
    office.say("when was Tom last in Japan?")

    [intent] = intents(office.say("when can he go back?"))

    assert (intent.name, intent.area) == ("projection", "JP")
