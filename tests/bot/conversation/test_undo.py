from datetime import date, timedelta

from bot.extract.intents import SetPerson
from domain.store.ledger import Ledger
from domain.travel.stay import Stay

IN_FRANCE = ("FR", "2027-03-01", "2027-03-20")


def test_undo_is_a_proposal_that_restores_a_split_stay(office):
    tom = office.add("Tom Whitaker", "GB", "GB", IN_FRANCE)
    office.press(office.say("Tom was in Berlin March 5 to March 9"), "Approve")
    undo = office.say("undo")
    assert (undo.outcome, len(office.stays(tom))) == ("proposal", 3)
    office.press(undo, "Approve")
    assert office.stays(tom) == [IN_FRANCE]


def test_undo_takes_back_nothing_but_what_it_names(office):
    office.add("Tom Whitaker", "GB", "GB", IN_FRANCE)
    office.press(office.say("Tom was in Berlin April 5 to April 9"), "Approve")
    outcomes = {
        "undo the France trip": "declined",
        "undo the last two changes": "declined",
        "undo the Berlin trip": "proposal",
    }
    assert {text: office.say(text, thread=text).outcome for text in outcomes} == outcomes


def test_a_move_is_undone_by_its_place_too(office):
    office.add("Tom Whitaker", "GB", "GB")
    office.press(office.say("Tom moved to Texas on March 1"), "Approve")
    assert office.say("undo Tom's move to Texas").outcome == "proposal"


def test_a_change_is_undone_only_once(office):
    office.add("Tom Whitaker", "GB", "GB", IN_FRANCE)
    receipt = office.press(office.say("Delete Tom's France trip"), "Approve")
    office.press(office.press(receipt, "Undo"), "Approve")
    assert "already been undone" in office.press(receipt, "Undo").text


def test_undo_shows_the_conflict_when_the_stay_has_changed_since(office):
    tom = office.add("Tom Whitaker", "GB", "GB")
    receipt = office.press(office.say("Tom was in Berlin March 5 to March 9"), "Approve")
    office.press(office.say("Extend Tom's Germany trip to March 12"), "Approve")
    answer = office.press(receipt, "Undo")
    assert answer.outcome == "declined"
    assert "Conflict" in answer.text
    assert "12 Mar 2027" in answer.text
    assert office.stays(tom) == [("DE", "2027-03-05", "2027-03-12")]


def test_undoing_a_newcomer_never_orphans_their_later_stays(office):
    receipt = office.press(office.send(SetPerson(full_name="Ada Osei")), "Approve")
    office.press(office.say("Ada was in Berlin March 5 to March 9"), "Approve")
    assert "Approve" not in office.press(receipt, "Undo").buttons


def test_undoing_a_newcomer_takes_them_off_the_roster(office):
    receipt = office.press(office.send(SetPerson(full_name="Ada Osei")), "Approve")
    office.press(office.press(receipt, "Undo"), "Approve")
    with office.database.read() as connection:
        assert Ledger(connection).roster() == []


def test_a_large_import_is_undone_as_a_whole(office):
    tom = office.add("Tom Whitaker", "GB", "GB")
    days = (date(2020, 1, 1) + timedelta(2 * n) for n in range(1200))
    office.add_stays(*(Stay(tom.id, "FR", day, day) for day in days))
    card = office.say("undo Tom's last change")
    assert "1,200 stays removed" in card.text
    office.press(card, "Approve")
    assert office.stays(tom) == []


def test_an_undo_for_one_person_leaves_a_shared_import_alone(office):
    people = [office.add(name, "GB", "GB") for name in ("Tom Whitaker", "Ada Osei")]
    day = date(2027, 3, 1)
    office.add_stays(*(Stay(person.id, "FR", day, day) for person in people))
    answer = office.say("undo Tom's last change")
    assert answer.outcome == "declined"
    office.press(office.say("undo Tom's last import"), "Approve")
    assert [office.stays(person) for person in people] == [[], []]
