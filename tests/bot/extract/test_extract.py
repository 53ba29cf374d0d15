"""Messages to intents, for what the labelled sets do not cover. Today is Wednesday 14 April."""

from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.extract import intents
from bot.extract.extract import LONGEST_MESSAGE, extract
from bot.extract.extraction import Context
from bot.extract.reading import Leg, Reading, Trips
from bot.extract.roster import Roster
from domain.travel import facts
from domain.travel.dates import DateRange
from domain.travel.person import Person

TOM = Person("Tom Whitaker", (facts.Home("GB"),), id="p1", slack_id="U7")
ROSTER = Roster([TOM, Person("Ann Lee", id="p2"), Person("Ann Ruiz", id="p3")])
CONTEXT = Context(date(2027, 4, 14), ROSTER, sender_id="p1")
Q1 = DateRange(date(2027, 1, 1), date(2027, 3, 31))


def intent(text, context=CONTEXT):
    [only] = extract(text, context).intents
    return only


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send me a digest every Friday at 4pm", intents.SetDigest("week", 4, time(16), "")),
        ("daily digest at 8:30 in <#C1>", intents.SetDigest("day", None, time(8, 30), "C1")),
        ("stop the digest", intents.SetDigest("never")),
        ("make <@U2> a manager", intents.SetRole("U2", "manager")),
        ("remove <@U2|Sam> as reviewer", intents.SetRole("U2", None)),
        ("allow <#C1>", intents.SetChannel("C1", allowed=True)),
        ("export payroll for Q1 as xlsx", intents.Export("payroll", (), Q1, spreadsheet=True)),
        ("audit report for Tom", intents.Export("report", (TOM.id,))),
        ("chart Tom's Schengen days", intents.Picture("chart", (TOM.id,), "schengen")),
        ("erase Ann Lee", intents.Erase(("p2",))),
        ("undo the last import", intents.Undo(import_only=True)),
        ("what's waiting for approval?", intents.ListWaiting()),
        ("what do we have on file for Tom?", intents.ShowPerson((TOM.id,))),
        ("how many days can someone stay in Ireland?", intents.ExplainRule("IE")),
        ("why is my US count so high?", intents.Why((TOM.id,), "US")),
        ("when can <@U7> go to Spain for 30 days", intents.Projection((TOM.id,), "ES", length=30)),
        (
            "Tom's NY withholding is handled, payroll knows",
            intents.MarkHandled((TOM.id,), "US-NY", "withholding", "payroll knows"),
        ),
        (
            "Name,City,From,To\nTom,Rome,3 May,5 May",
            intents.PastedRows("Name,City,From,To\nTom,Rome,3 May,5 May"),
        ),
    ],
)
def test_commands_and_questions_are_understood(text, expected):
    assert intent(text) == expected


def h1b(**dates):
    return facts.Permit("US", facts.Right.WORK, "H-1B", **dates)


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        (
            "Tom has a French residence permit until June 2028",
            facts.Permit("FR", facts.Right.RESIDENCE, "residence permit", until=date(2028, 6, 30)),
        ),
        ("Tom has a green card", facts.Permit("US", facts.Right.PERMANENT, "green card")),
        ("Tom moved to Texas on March 1", facts.Home("US-TX", since=date(2027, 3, 1))),
        ("Tom lives in Texas", facts.Home("US-TX", since=date(2027, 4, 14))),
        (
            "Tom usually works in Ohio on Tuesdays and Thursdays",
            facts.Workplace("US-OH", frozenset({1, 3})),
        ),
        ("Tom keeps an apartment in Spain", facts.Abode("ES")),
        ("Tom has three UK ties", facts.UkTies(3)),
        ("Tom is Irish", facts.Citizenship("IE")),
        ("Tom is an American citizen", facts.Citizenship("US")),
        ("Tom is Canadian", facts.Citizenship("CA")),
        ("Tom lives in Texas, not Ohio", facts.Home("US-TX", since=date(2027, 4, 14))),
        ("Tom has resigned, effective May 14", facts.Employment(until=date(2027, 5, 14))),
        ("Tom's H-1B ended on January 31", h1b(until=date(2027, 1, 31))),
        ("Tom's H-1B expired on March 1", h1b(until=date(2027, 3, 1))),
        ("Tom's H-1B ends September 30", h1b(until=date(2027, 9, 30))),
        (
            "Tom has a two-year H-1B from June 1",
            h1b(since=date(2027, 6, 1), until=date(2029, 5, 31)),
        ),
        ("Tom left the company on March 31", facts.Employment(until=date(2027, 3, 31))),
    ],
)
def test_a_fact_about_a_person_is_dated(text, fact):
    assert intent(text).facts == (fact,)


@pytest.mark.parametrize(
    "text",
    [
        "Tom is waiting for his green card",
        "Tom is eligible for a green card",
        "Tom will get his green card in June",
        "Tom is working in Germany without a work permit",
        "Tom needs to renew his German work permit by June",
        "Tom switched from F-1 to H-1B on October 1 last year",
        "Tom's Dutch residence permit was cancelled on March 1",
        "If Tom gets a French residence permit, can he stay all summer?",
        "Tom is getting an Irish passport",
        "Please get Tom a French residence permit",
        "Tom is in France for his residence permit",
        "Tom had a green card",
        "Tom's British passport expired last week",
        "Tom has a green card and Ann Lee has an H-1B",
        "Tom is temporarily based in Lisbon",
        "Tom commutes to Manhattan three days a week",
        "Tom isn't leaving the company",
    ],
)
def test_a_fact_that_does_not_plainly_hold_is_not_proposed(text):
    assert not isinstance(intent(text), intents.SetPerson)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("add jane doe, american, home is ohio", "Jane Doe"),
        ("New starter Oliver Grant, British, London based", "Oliver Grant"),
        ("Add Mary-Kate O'Brien, Irish, lives in Cork", "Mary-Kate O'Brien"),
        ("Please add our new engineer Wanjiru Kamau (Kenyan, lives in Nairobi)", "Wanjiru Kamau"),
        ("Rename Tom Whitaker to Tom Martin", "Tom Martin"),
    ],
)
def test_a_new_name_is_taken_whole(text, name):
    assert intent(text).full_name == name


def test_living_in_one_place_and_working_in_another_are_two_facts():
    home, workplace = intent("Tom lives in Virginia but works in DC").facts
    assert (home.kind, home.place, workplace.place) == ("home", "US-VA", "US-DC")


def test_every_assumption_is_stated():
    logged = intent("Thomas was in Paris via Doha October 5-9")
    said = " ".join(logged.assumptions)
    assert all(word in said for word in ("Tom Whitaker", "France", "2026", "Doha"))
    assert logged.stays[0].label == "Paris"


def test_repeating_days_become_one_stay_for_each_run():
    stays = intent("Tom was in NYC every Tuesday and Wednesday in March").stays
    assert [(stay.arrive.day, stay.depart.day) for stay in stays][::4] == [(2, 3), (30, 31)]
    assert len(stays) == 5


@pytest.mark.parametrize(
    ("first", "answer", "personal", "off"),
    [
        ("Tom is going to Rome", "May 3-7, on holiday", True, set()),
        ("Tom is away May 3-7", "vacation in Rome", True, set()),
        ("Tom was in Rome", "March 1-5, took March 3 off", False, {date(2027, 3, 3)}),
    ],
)
def test_an_answer_keeps_what_it_says_of_personal_days(first, answer, personal, off):
    asked = extract(first, CONTEXT).memory
    [stay] = intent(answer, Context(CONTEXT.today, ROSTER, memory=asked)).stays
    assert (stay.personal, stay.off) == (personal, off)


def test_personal_days_are_marked():
    assert intent("Tom was on holiday in Italy March 3-12").stays[0].personal
    assert intent("Tom was in Italy March 3-12, and took March 5 off").stays[0].off == {
        date(2027, 3, 5)
    }


@pytest.mark.parametrize(
    ("text", "personal"),
    [
        ("Holidays:\nTom Rome May 3-7\nTom Oslo May 10-14", [True, True]),
        ("Holidays:\nTom Rome May 3-7\nWork:\nTom Oslo May 10-14", [True, False]),
        ("Holidays:\nTom Rome May 3-7\nTom Oslo May 10-14 (work)", [True, False]),
        ("Happy holidays!\nTom Rome May 3-7\nTom Oslo May 10-14", [False, False]),
    ],
)
def test_a_heading_makes_the_trips_under_it_personal(text, personal):
    assert [stay.personal for stay in intent(text).stays] == personal


def test_two_requests_in_one_message_both_get_done():
    found = extract("Tom was in Rome March 3-5. How many days does he have left?", CONTEXT).intents
    assert [(each.name, each.subjects) for each in found] == [
        ("log", (TOM.id,)),
        ("status", (TOM.id,)),
    ]


def test_unreadable_travel_opens_a_form_filled_in_as_far_as_understood():
    form = intent("Tom was in Rome March 3-12 except for the weekend")
    assert form == intents.OpenForm("trip", TOM.id, "", "Rome", date(2027, 3, 3), date(2027, 3, 12))


def test_a_traveller_is_never_shown_who_else_is_on_the_roster():
    traveller = Context(CONTEXT.today, ROSTER, sender_id="p1", speaks_for_self=True)
    assert intent("in Rome March 3-5", traveller).subjects == (TOM.id,)
    assert intent("Ann was in Rome March 3-5", traveller).name == "none"
    for text in ("{} was in Rome March 3-5", "{} was in Rome"):
        assert intent(text.format("Ann"), traveller) == intent(text.format("Gregory"), traveller)
    assert "Lee" not in repr(intent("where was Ann the longest?", traveller))


@pytest.mark.parametrize(
    "text",
    [
        "x" * (LONGEST_MESSAGE + 1),
        "Tom was in Rome every Monday and Thursday from 2020-01-01 to 2026-12-31",
    ],
    ids=["characters", "stays"],
)
def test_too_much_is_refused_and_pointed_to_file_import(text):
    assert "import" in intent(text).reason


@pytest.mark.parametrize("unit", ["Tom, ", "Texas, ", "3, ", "no ", "xq"])
def test_the_longest_message_is_read_however_it_repeats_itself(unit):
    assert intent((unit * LONGEST_MESSAGE)[:LONGEST_MESSAGE]).name in {"none", "form", "ask"}


def test_a_follow_up_never_swallows_a_command():
    asked = extract("how is Tom doing?", CONTEXT).memory
    context = Context(CONTEXT.today, ROSTER, memory=asked)
    assert intent("send me a digest every Monday", context) == intents.SetDigest(
        "week", 0, None, ""
    )


def test_another_language_is_not_read_by_its_english_looking_words():
    assert intent("Wann war Tom zuletzt in Deutschland?").name == "form"


def test_the_model_is_asked_only_about_what_the_local_reader_leaves():
    asked = []

    def model(text, context):
        asked.append(text)
        return Reading((Trips("log", (Leg(("Tom",), "Vienna", "3-9 March"),)),), ("A note.",))

    readers = [
        extract(text, CONTEXT, model_reader=model)
        for text in ("Tom was in Vienna 3-9 March", "thanks", "Tom war vom 3. bis 9. März in Wien")
    ]

    assert [found.reader for found in readers] == ["local", "local", "model"]
    assert readers[2].intents[0].stays == readers[0].intents[0].stays
    assert "A note." in readers[2].intents[0].assumptions
    assert len(asked) == 1


WORDS = (  # noqa: SIM905
    "Tom Ann Lee I he they Gregory <@U9> Rome Georgia Europe JFK was is flew left back cancel move "
    "extend trip 's not to from in for until then and via every what if how long when last who no "
    "sorry yes March May 3 31st 3/4 29/2 2027 9999 2027-02-30 Monday next week days 0 999 nights "
    "later ago end of the add lives permit ties digest , . ? - ( ) : \n"
).split(" ")
MESSAGES = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=30)


@settings(max_examples=300)
@given(st.lists(MESSAGES, min_size=1, max_size=3))
def test_any_conversation_gets_a_reply(turns):
    memory = {}
    for text in turns:
        found = extract(text, Context(CONTEXT.today, ROSTER, memory=memory, card_pending=True))
        memory = found.memory
        assert found.intents
