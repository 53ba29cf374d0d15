"""Follow-ups and a question's buttons, from people who are not managers or who were not asked."""

import pytest

from bot.state.roles import set_role
from domain.actions.queries import waiting

WHICH_STAY = "Tom's Japan trip was a holiday"
JUNE = "Japan from 17 June 2027"


@pytest.fixture(autouse=True)
def tom(office):
    trips = ("JP", "2026-11-17", "2026-11-23"), ("JP", "2027-06-17", "2027-06-23")
    return office.add("Tom Whitaker", "GB", "GB", *trips)


@pytest.fixture(params=["traveller", "reviewer", "omar"])
def colleague(request, office):
    office.add("Tess Adviser", "GB", "GB", slack_id="UTAX")
    office.add("Omar Haddad", "GB", "GB", slack_id="UOMAR")
    return request.getfixturevalue(request.param)


def open_cards(office):
    with office.database.read() as connection:
        return [(action.proposed.id, action.revision) for action in waiting(connection, ())]


def shown(sent):
    return "\n".join(reply.shown for reply in sent.replies)


def test_only_whoever_was_asked_can_choose(office, dana, colleague):
    question = dana.mention("COPS", WHICH_STAY).reply
    refusal = colleague.click(JUNE, question).reply
    assert (refusal.only_for, "put to someone else" in refusal.shown) == (colleague.id, True)
    assert open_cards(office) == []
    assert "personal" in dana.click(JUNE, question).reply.shown


def test_a_choice_for_someone_else_leaves_ones_own_card_alone(office, dana, traveller):
    traveller.dm("I was in Rome Jan 5-9")
    question = dana.mention("COPS", "Tom was in Portland March 3-5").reply
    traveller.click("Portland, Maine", question)
    assert open_cards(office) == [(traveller.id, 1)]


def test_a_choice_from_an_earlier_question_leaves_a_later_card_alone(office, traveller):
    question = traveller.dm("I was in Portland March 3-5").reply
    traveller.dm("I was in Rome Jan 5-9")
    assert "no longer open" in traveller.click("Portland, Maine", question).reply.shown
    assert open_cards(office) == [(traveller.id, 1)]


def test_a_question_stays_open_through_small_talk(dana):
    question = dana.mention("COPS", WHICH_STAY).reply
    dana.mention("COPS", "thanks", thread=question)
    assert "personal" in dana.click(JUNE, question).reply.shown


def test_a_suggested_question_is_for_anyone_who_may_ask_it(dana, reviewer):
    offer = dana.mention("COPS", "where was Tom the longest?").reply
    assert "Japan" in reviewer.click("Show Tom Whitaker's trips", offer).reply.shown


@pytest.mark.parametrize("colleague", ["traveller", "reviewer"], indirect=True)
@pytest.mark.parametrize("words", ["Tom too", "and Tom?"])
def test_a_colleague_who_cannot_be_added_leaves_the_card_open(office, colleague, words):
    colleague.dm("I was in Rome Jan 5-9")
    assert "Your card stands" in colleague.dm(words).reply.shown
    assert open_cards(office) == [(colleague.id, 1)]

    corrected = shown(colleague.dm("no, the 10th"))
    assert ("10 Jan 2027" in corrected, "Tom" in corrected) == (True, False)
    assert open_cards(office) == [(colleague.id, 2)]


def test_a_card_that_was_about_a_colleague_all_along_is_withdrawn(office, traveller):
    traveller.dm("I was in Rome Jan 5-9")
    traveller.dm("sorry, that's Tom")
    assert open_cards(office) == []


def test_a_former_manager_hears_that_their_card_is_withdrawn_but_is_not_shown_it(office, traveller):
    with office.database.write() as connection:
        set_role(connection, traveller.id, "manager")
    card = traveller.dm("Tom was in Rome Jan 5-9").reply
    with office.database.write() as connection:
        set_role(connection, traveller.id, None)
    assert traveller.dm("never mind").reply.shown == "That proposal is withdrawn."
    assert (open_cards(office), card.buttons, "Rome" in card.shown) == ([], [], False)
