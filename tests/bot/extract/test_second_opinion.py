"""A request that the rules and the weights read differently is put to the sender."""

from datetime import date

import pytest

from bot.extract import intents
from bot.extract.extract import extract
from bot.extract.extraction import Context
from bot.extract.local.message import second_opinion
from bot.extract.roster import Roster
from bot.extract.tagger import tag
from domain.travel.person import Person

CONTEXT = Context(date(2027, 4, 14), Roster([Person("Tom Hale"), Person("Ann Lee")]))


def believing_only(group, monkeypatch):
    likelihoods = dict.fromkeys(second_opinion.GROUPS.values(), 0.0) | {group: 1.0}
    monkeypatch.setattr(second_opinion, "likelihoods", lambda tags: likelihoods)


@pytest.mark.parametrize(
    ("text", "group", "reply"),
    [
        ("Tom is going to Rome May 3-7", "report", intents.LogTrips),
        ("Tom is going to Rome May 3-7", "impact", intents.Ask),
        ("Tom is going to Rome May 3-7", "none", intents.OpenForm),
        ("Where is Tom?", "search", intents.Search),
        ("Where is Tom?", "status", intents.Ask),
    ],
)
def test_it_can_stop_a_reading_but_never_choose_one(text, group, reply, monkeypatch):
    believing_only(group, monkeypatch)

    assert [type(intent) for intent in extract(text, CONTEXT).intents] == [reply]


def test_half_a_report_keeps_its_own_question(monkeypatch):
    believing_only("none", monkeypatch)

    [asked] = extract("Log a trip to Rome for Tom", CONTEXT).intents

    assert "start and end" in asked.question


def test_who_where_and_when_do_not_sway_it():
    one, other = "Tom was in Rome March 3-5", "Ann was in Oslo June 10 to 12"

    assert second_opinion.features(tag(one, CONTEXT.roster)) == second_opinion.features(
        tag(other, CONTEXT.roster)
    )
