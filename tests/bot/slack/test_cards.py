from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from bot.state.cards import redraw
from bot.state.preferences import Preference, set_preference
from bot.state.roles import set_role
from domain.actions.decide import expire
from tests.support.slack.web_server import Fault
from tests.support.waiting import wait_until

TRIP = "Priya was in Chicago March 3 to March 14"
OWN_TRIP = "I was in Chicago March 3 to March 14"
CHICAGO = [("US-IL", "2027-03-03", "2027-03-14")]


@pytest.mark.parametrize("transport", ["http", "socket"])
def test_a_message_becomes_an_approved_trip_and_a_count(office, dana, priya):
    card = dana.dm("Priya flew to Chicago March 3 to March 14, then DC through the 20th").reply
    assert "Chicago, Illinois: Wed 3 Mar 2027 – Sun 14 Mar 2027" in card.shown
    assert "Chicago" in card.text
    assert office.stays(priya) == []

    assert dana.click("Approve", card).replies == []

    assert "Approved by Dana Reyes" in card.shown
    assert "Approve" not in card.buttons
    assert office.stays(priya) == [*CHICAGO, ("US-DC", "2027-03-14", "2027-03-20")]
    assert "18 " in dana.dm("how is Priya doing?").reply.shown


def test_a_second_click_changes_nothing_and_keeps_the_receipt(office, dana, priya):
    card = dana.dm(TRIP).reply
    as_posted = copy(card)
    dana.click("Approve", card)
    dana.click("Reject", as_posted)
    assert office.stays(priya) == CHICAGO
    assert "Approved by Dana Reyes" in card.shown


def test_reject_acts_at_once(office, dana, priya):
    card = dana.dm(TRIP).reply
    dana.click("Reject", card)
    assert "Rejected by Dana Reyes" in card.shown
    assert (card.buttons, dana.modal, office.stays(priya)) == ([], None, [])


def test_a_travellers_card_goes_to_every_manager_and_settles_for_all(
    office, dana, omar, traveller, priya
):
    traveller.dm(OWN_TRIP)
    (theirs,), (danas,), (omars,) = traveller.messages, dana.messages, omar.messages
    assert theirs.buttons == ["Edit"]
    assert "Sent to the managers" in theirs.shown

    omar.click("Approve", omars)

    assert office.stays(priya) == CHICAGO
    assert all("Approved by Omar Haddad" in card.shown for card in (theirs, danas, omars))
    assert (theirs.buttons, danas.buttons) == ([], ["Undo"])
    assert "Omar Haddad has approved" in traveller.messages[-1].shown


def test_the_reason_for_a_rejection_reaches_the_traveller(dana, omar, traveller):
    traveller.dm(OWN_TRIP)
    dana.click("Decline with a reason")
    dana.submit({"Reason": "That was February"})
    assert "That was February" in traveller.messages[0].shown
    assert omar.messages[0].buttons == []


def test_with_a_second_approver_the_card_goes_to_the_other_manager(office, dana, omar, priya):
    with office.database.write() as connection:
        set_preference(connection, Preference.SECOND_APPROVER, True)
    dana.dm(TRIP)
    card = dana.messages[0]
    assert "another manager" in dana.click("Approve", card).reply.shown
    assert (card.updates, office.stays(priya)) == (0, [])

    omar.click("Approve")
    assert "Approved by Omar Haddad" in card.shown


def test_editing_the_message_redraws_its_card_and_the_old_button_applies_nothing(
    office, dana, priya
):
    sent = dana.dm(TRIP)
    card, as_posted = sent.reply, copy(sent.reply)
    assert dana.edit(sent.message, "Priya was in Chicago March 3 to March 10").replies == []
    assert "Wed 10 Mar 2027" in card.shown

    dana.click("Approve", as_posted)
    assert office.stays(priya) == []
    dana.click("Approve", card)
    assert office.stays(priya) == [("US-IL", "2027-03-03", "2027-03-10")]


def test_editing_a_mention_redraws_its_card(dana, priya):
    sent = dana.mention("COPS", TRIP)
    assert dana.edit(sent.message, "Priya was in Paris March 3 to March 10").replies == []
    assert "France" in sent.reply.shown


def test_an_edit_after_approval_says_that_it_changed_nothing(office, dana, priya):
    sent = dana.dm(TRIP)
    dana.click("Approve")
    late = dana.edit(sent.message, "Priya was in Paris March 3 to March 10")
    assert "already approved" in late.reply.shown
    assert office.stays(priya) == CHICAGO


def test_deleting_the_message_withdraws_every_copy(office, dana, omar, traveller, priya):
    sent = traveller.dm(OWN_TRIP)
    as_posted = copy(dana.messages[0])
    assert traveller.delete(sent.message).replies == []
    assert all("withdrawn" in card.shown for card in sent.replies)
    dana.click("Approve", as_posted)
    assert office.stays(priya) == []


def test_deleting_a_mention_withdraws_its_card(dana, priya):
    sent = dana.mention("COPS", TRIP)
    dana.delete(sent.message)
    assert "withdrawn" in sent.reply.shown


def test_deleting_the_message_after_approval_leaves_the_ledger_alone(office, dana, priya):
    sent = dana.dm(TRIP)
    dana.click("Approve")
    assert dana.delete(sent.message).replies == []
    assert office.stays(priya) == CHICAGO


def test_a_card_corrected_in_words_gives_way_and_other_copies_follow(dana, omar, traveller):
    traveller.dm(OWN_TRIP)
    traveller.dm("actually until March 12")
    old, new = traveller.messages
    assert (old.buttons, "Chicago" in old.shown) == ([], False)
    assert "Fri 12 Mar 2027" in new.shown
    (managers_copy,) = dana.messages
    assert "Fri 12 Mar 2027" in managers_copy.shown


def test_code_that_knows_no_slack_can_redraw_every_copy(
    slack, office, clock, dana, omar, traveller
):
    cards = traveller.dm(OWN_TRIP).replies
    clock.advance(days=8)
    with office.database.write() as connection:
        (action_id,) = expire(connection, clock())
        redraw(connection, action_id)
    slack.settle()
    assert len(cards) == 3
    assert all("unreviewed" in card.shown for card in cards)


def test_a_card_that_is_settled_before_it_is_posted_does_not_stay_open(
    slack, dana, omar, traveller
):
    slack.fail("chat.postMessage", channel=omar.channel, status=429, retry_after=1)
    with slack.hurry():
        traveller.dm(OWN_TRIP)
        wait_until(lambda: dana.messages)
    dana.click("Approve")
    assert "Approved by Dana Reyes" in omar.messages[0].shown


def test_both_copies_of_a_card_that_was_posted_twice_work(slack, office, dana, priya):
    slack.fail("chat.postMessage", status=500, too_late=True)
    unrecorded, recorded = dana.dm(TRIP).replies
    dana.click("Approve", unrecorded)
    assert office.stays(priya) == CHICAGO
    assert unrecorded.buttons == recorded.buttons == ["Undo"]


def test_a_card_that_is_approved_before_its_post_is_recorded_stays(slack, office, dana, priya):
    with ThreadPoolExecutor() as hands:

        def approve_at_once(call):
            if call.method == "chat.postMessage":
                hands.submit(dana.click, "Approve")
                wait_until(lambda: office.stays(priya))

        slack.web.after.append(approve_at_once)
        card = dana.dm(TRIP).reply

    assert "Approved by Dana Reyes" in card.shown
    assert card.buttons == ["Undo"]


def test_bulk_approval_keeps_the_list_and_settles_the_cards(dana, priya):
    cards = [dana.dm(words).reply for words in (TRIP, "Priya was in Paris Feb 1 to Feb 5")]
    listing = dana.dm("what is waiting for approval?").reply
    dana.click("Approve the 2 listed", listing)
    assert listing.updates == 0
    assert all("Approved by" in card.shown for card in cards)


def test_a_receipt_that_slack_will_not_show_in_place_is_posted(slack, dana, priya):
    dana.dm(TRIP)
    slack.fail("chat.update", error="edit_window_closed")
    assert "Approved by" in dana.click("Approve").reply.shown


def test_a_click_with_only_its_essential_fields_is_enough(slack, office, dana, priya):
    card = dana.dm(TRIP).reply
    approve = next(
        button for _, button in card.controls("button") if button.get("style") == "primary"
    )
    click = {"type": "block_actions", "user": {"id": dana.id}, "actions": [approve]}
    slack.deliver(
        "interactive", click | {"channel": {"id": card.channel}, "message": {"ts": card.ts}}
    )
    assert office.stays(priya) == CHICAGO
    assert "Approved by Dana Reyes" in card.shown


def test_a_button_that_is_no_longer_understood_says_so(dana, priya):
    card = dana.dm(TRIP).reply
    for _, button in card.controls("button"):
        button["value"] = '{"intent": "retired"}'
    assert "too old" in dana.click("Approve", card).reply.shown


def test_a_deletion_is_never_put_down_to_a_manager_who_edited_the_card(dana, omar, traveller):
    sent = traveller.dm(OWN_TRIP)
    dana.click("Edit")
    dana.submit({"Last day there": "2027-03-15"})
    traveller.delete(sent.message)
    assert "Mon 15 Mar 2027" in traveller.messages[0].shown
    assert "Approve" in omar.messages[0].buttons


def test_a_traveller_hears_once_of_each_trip_approved_in_bulk(dana, omar, traveller):
    traveller.dm("I was in Chicago March 3 to March 14")
    traveller.dm("I was in Paris January 4 to January 8")
    listing = dana.dm("what is waiting for approval?").reply
    for _ in range(2):
        dana.click("Approve the 2 listed", listing)
    assert sum("Dana Reyes has approved" in message.shown for message in traveller.messages) == 2


def test_a_manager_hears_when_another_settles_their_card(dana, omar, priya):
    dana.dm("Priya was in Chicago March 3 to March 14")
    omar.click("Open", omar.dm("what is waiting for approval?").reply)
    omar.click("Reject")
    assert "Omar Haddad has rejected" in dana.messages[-1].shown


def test_of_a_card_shared_with_others_a_traveller_sees_only_her_part(office, dana, traveller):
    office.add("Tom Berg")
    dana.dm("Priya was in Chicago March 3 to March 14. Tom was in Oslo March 1 to March 5.")
    for seen in (traveller.dm("what is waiting for approval?").reply, traveller.open_home()):
        assert "Chicago" in seen.shown
        assert not any(word in seen.shown for word in ("Tom", "Oslo"))
        assert not {"Open", "Review"} & set(seen.buttons)


def test_a_card_listed_in_part_is_not_approved_in_bulk(office, dana, priya):
    office.add("Tom Berg")
    dana.dm("Priya was in Chicago March 3 to March 14. Tom was in Oslo March 1 to March 5.")
    dana.dm("Priya was in Paris January 4 to January 8")
    assert dana.dm("what is waiting for approval for Priya?").reply.buttons == ["Open", "Open"]


def test_a_queued_card_is_withheld_from_whoever_may_no_longer_see_all_on_it(slack, office, dana):
    office.add("Tom Berg", "GB", "GB", ("NO", "2027-03-01", "2027-03-05"))
    office.add("Kim Lee", slack_id="UKIM")
    kim = slack.member("UKIM")
    dana.dm("make <@UKIM> a manager")

    def demote_before_the_retry(call):
        if call.method != "chat.postMessage" or call.arguments["channel"] != kim.channel:
            return None
        slack.web.before.clear()
        with office.database.write() as connection:
            set_role(connection, "UKIM", None)
        return Fault(status=500)

    slack.web.before.append(demote_before_the_retry)
    kim.dm("Kim was in Paris January 4 to January 8. Tom was in Norway March 1 to March 5.")
    assert (slack.web.before, kim.messages) == ([], [])
