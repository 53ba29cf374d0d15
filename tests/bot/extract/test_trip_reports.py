"""Reports of travel are read exactly, or else put to the sender. Today is Wednesday 14 April."""

from dataclasses import replace
from datetime import date

import pytest

from bot.extract import intents
from bot.extract.extract import extract
from bot.extract.extraction import Context
from bot.extract.resolve.reading import OWN_TRIP
from bot.extract.roster import Roster
from domain.travel.person import Person

ROSTER = Roster(Person(name, id=name.split()[0]) for name in ["Tom Hale", "Ann Lee", "Bea Ruiz"])
CONTEXT = Context(date(2027, 4, 14), ROSTER, sender_id="Bea")

READ = {
    "Tom is at a conference in Rome May 4-6, arriving the 3rd": "Tom IT 05-03 05-06",
    "The conference is in Rome May 3-5 and Tom is going": "Tom IT 05-03 05-05",
    "Crew for the Rome outage May 3-14: Tom, Ann": "Ann IT 05-03 05-14, Tom IT 05-03 05-14",
    "Tom booked on March 3 for Rome May 4-7": "Tom IT 05-04 05-07",
    "On Monday Tom told me he was in Rome March 8-10": "Tom IT 03-08 03-10",
    "Ticket issued 12 April: Tom, Rome, 3-5 May": "Tom IT 05-03 05-05",
    "Tom left Rome on March 7 after five nights": "Tom IT 03-02 03-07",
    "Tom is in Rome May 3-14, flying home on the 15th": "Tom IT 05-03 05-15",
    "Tom spent Monday night in Rome": "Tom IT 04-12 04-13",
    "Tom was in Rome w/c 8 March, Mon-Thu": "Tom IT 03-08 03-11",
    "Tom was in Rome from the morning of March 8 to the evening of March 12": "Tom IT 03-08 03-12",
    "Tom is in Rome Mon-Wed and Oslo Thu-Fri next week": "Tom IT 04-19 04-21, Tom NO 04-22 04-23",
    "Tom is in Rome 3-5 and Oslo 8-9 June": "Tom IT 06-03 06-05, Tom NO 06-08 06-09",
    "Hi Ann, Tom is in Rome May 3-5": "Tom IT 05-03 05-05",
    "Tom is with me in Rome May 3-5": "Bea IT 05-03 05-05, Tom IT 05-03 05-05",
    "Tom was in Rome March 8-10, as was Ann": "Ann IT 03-08 03-10, Tom IT 03-08 03-10",
    "Tom is in Rome May 3-7 and Ann will join remotely": "Tom IT 05-03 05-07",
    "Tom and Ann are in Rome May 3-7, though Ann leaves on the 6th": (
        "Ann IT 05-03 05-06, Tom IT 05-03 05-07"
    ),
    "Tom was in Rome March 8-10 and Oslo March 10-12 with Ann": (
        "Ann NO 03-10 03-12, Tom IT 03-08 03-10, Tom NO 03-10 03-12"
    ),
    "Tom met the client in Rome on March 3": "Tom IT 03-03 03-03",
    "Tom finished a 3 week stint in Rome on Friday": "Tom IT 03-19 04-09",
    "I fly out of Boston on the 20th, and fly back from Rome on the 24th": "Bea IT 04-20 04-24",
    "Tom flew to Rome on March 3 and came home 5 days after": "Tom IT 03-03 03-08",
    "Tom was in Rome March 3-5 and flies to Oslo on Monday for 2 nights": (
        "Tom IT 03-03 03-05, Tom NO 04-19 04-21"
    ),
    "Tom flies to Rome June 3-5. Ann was in Oslo from the 5th to the 9th.": (
        "Ann NO 04-05 04-09, Tom IT 06-03 06-05"
    ),
    "Tom has a client visit in Rome 4-6 May": "Tom IT 05-04 05-06",
    "Tom flew Singapore Airlines to Tokyo March 3-9": "Tom JP 03-03 03-09",
    "Tom is locked in for Glasto, so UK 21-29 June": "Tom GB 06-21 06-29",
    "Tom is booked to Orlando June 10-14": "Tom US-FL 06-10 06-14",
    "Tom is doing 3 weeks in Rome from May 3": "Tom IT 05-03 05-24",
    "Tom UA 928 ORD-LHR 3 May, UA 929 LHR-ORD 14 May": "Tom GB 05-03 05-14",
}

DOUBTFUL = [
    # A date that counts from something other than today.
    "Tom was in Rome from Easter Monday until the 2nd",
    "Tom was in Rome over Christmas, 23rd to 28th",
    "Tom was in Rome the Monday before last",
    "Tom flies to Rome a week on Monday for 3 nights",
    "Tom flew to Rome two days before March 10 and stayed till the 12th",
    "Tom went to Rome on March 3 and was back in 4 days",
    # Words that bear on the days, but give none.
    "Tom was in Rome from March 3 for at least a week",
    "Tom was in Rome sometime between March 3 and March 10",
    "Tom is in Rome May 4-6 plus the weekend",
    "Tom is in Rome Monday to Thursday each week in May",
    "Tom arrived in Rome March 8 and left at the end of the week",
    "Tom arrived in Rome March 8 for 48 hours",
    # Dates that amend others.
    "Tom is at a conference in Rome May 4-6, arriving the 20th",
    "Tom and Ann were in Rome March 3-7, Tom stayed two more days",
    "Tom went to Rome March 1-4 and Ann followed a day later",
    "Tom was in Rome March 5-8, Ann too but only until the 7th",
    # Who went, or where.
    "I met Tom in Rome March 3-5",
    "Either Tom or Ann will be in Rome May 3-5",
    "Tom and Ann go to Rome on May 3 and May 5 respectively",
    "Tom and Ann flew to Rome March 5; she came back the 8th, he came back the 10th",
    "Tom is in Rome May 3-14. Ann takes over from him May 14-21.",
    "Tom was in Rome March 3-5 and Smallville March 8-9",
    "Tom was in Rome March 3-5. Ann was in Oslo March 3-5. They go to Bern May 3-5.",
    "Tom was in Rome March 3-5 and at HQ March 8-9",
    # Whether anyone went.
    "Tom failed to travel to Rome on March 3",
    "I don't think Tom is going to Rome May 3-5",
    "Tom was booked for Rome March 3-5 but stayed home",
    "Tom is sending his deputy to Rome May 3-5",
    "Tom is in the Rome channel today",
    "We launch in Germany May 3",
    "Tom was invited to Rome May 3-5",
    "Tom will go to Rome May 3-5 once his visa comes through",
    "Tom hosted the Berlin folks March 3-5",
    # A result that is unlikely to be meant.
    "Tom was in Rome April 20-22",
    "Tom was in Rome March 3-5 and then Oslo Feb 1-4",
    "Tom is in Rome Nov 29 - Dec 3",
    "Tom was in Rome March 3-7, so that's 5 more days in Italy",
    "Tom is in Rome May 3 to 14 and flies to Oslo on the 8th",
    "Tom arrived in Rome March 8 and is home now",
    "Tom arrived in Rome March 8. He's home now.",
    "Zed Quill was in Rome March 1 to 3",
    # Nobody is named, but the sender may not be the one.
    "Someone is going to Rome May 3-7",
    "Rome May 3-7 for the intern",
    "Log Rome May 3-7",
    # Unread, though plainly about a trip.
    "The conference is in Rome May 3-5 and Tom is organising it",
]

CHAT = [
    "Tom's visa interview is in Mumbai on May 4",
    "Congrats to Tom on closing the Tokyo deal yesterday!",
    "Visitors from Japan are with Tom May 3-5",
    "It's not true that Tom was in Rome March 3-5",
    "Tom has to be out of Rome by May 5",
    "Lunch with Tom at Boston Market on Friday",
]


@pytest.mark.parametrize(("text", "expected"), READ.items())
def test_a_report_gives_exactly_its_stays(text, expected):
    [logged] = extract(text, CONTEXT).intents

    stays = (f"{s.person_id} {s.place} {s.arrive:%m-%d} {s.depart:%m-%d}" for s in logged.stays)
    assert ", ".join(sorted(stays)) == expected


@pytest.mark.parametrize(
    ("text", "year"),
    [
        ("Tom: Rome Aug 5-9, Oslo Nov 1-4", 2027),
        ("Upcoming: Tom Rome Dec 3-5", 2027),
        ("Backfill: Tom Rome Aug 3-5", 2026),
        ("Tom has been posted to Rome from June 3 to July 30", 2027),
    ],
)
def test_the_words_around_a_date_can_outweigh_the_nearest_year(text, year):
    [logged] = extract(text, CONTEXT).intents

    assert {stay.arrive.year for stay in logged.stays} == {year}


def test_a_report_with_no_subject_is_the_senders_and_says_so():
    [logged] = extract("heading to Rome tomorrow for 3 nights", CONTEXT).intents

    assert [stay.person_id for stay in logged.stays] == ["Bea"]
    assert OWN_TRIP in logged.assumptions


@pytest.mark.parametrize("before", ["How is Tom doing?", "Tom might be travelling"])
def test_a_report_with_no_subject_is_asked_about_once_the_thread_names_someone(before):
    context = replace(CONTEXT, memory=extract(before, CONTEXT).memory)

    [asked] = extract("heading to Rome tomorrow for 3 nights", context).intents

    assert isinstance(asked, intents.Ask)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_doubtful_report_earns_a_question_or_a_form(text):
    [only] = extract(text, CONTEXT).intents

    assert isinstance(only, intents.Ask | intents.OpenForm)


@pytest.mark.parametrize("text", CHAT)
def test_chat_that_names_a_person_a_place_and_a_date_proposes_nothing(text):
    [only] = extract(text, CONTEXT).intents

    assert isinstance(only, intents.Decline)


@pytest.mark.parametrize(
    ("today", "text"),
    [
        ("2027-04-12", "Tom was in Rome Monday to Thursday"),
        ("2027-04-16", "Tom flew to Rome Friday and came back Tuesday"),
        ("2027-05-03", "Tom was in Rome from the 3rd to the 14th"),
        ("2028-01-05", "Tom was in Rome Dec 12-16, 2028"),
        ("2028-01-05", "Tom is going to Rome Jan 10-14, 2027"),
        ("2027-04-14", "Tom was in Rome every Monday March 2-4"),
    ],
)
def test_dates_that_go_against_the_rest_of_the_message_are_asked_about(today, text):
    [only] = extract(text, replace(CONTEXT, today=date.fromisoformat(today))).intents

    assert isinstance(only, intents.Ask | intents.OpenForm)


def test_a_year_in_the_lead_in_holds_for_the_trip():
    context = replace(CONTEXT, today=date(2028, 2, 15))

    [only] = extract("Missed one for 2027 - Tom was in Rome Feb 1-5", context).intents

    assert [stay.arrive for stay in only.stays] == [date(2027, 2, 1)]


def test_this_past_tuesday_may_be_in_this_week():
    friday = replace(CONTEXT, today=date(2027, 4, 16))

    [logged] = extract("Tom flew to Rome this past Tuesday", friday).intents

    assert logged.stays[0].arrive == date(2027, 4, 13)
