"""A stay that covers another at one of its ends may replace it, so that is asked."""

from dataclasses import replace

from bot.conversation.naming import i_have
from bot.conversation.results import Question
from bot.conversation.turn import Draft, Step, Turn
from bot.extract.intents import Choice, LogTrips, saying
from bot.extract.reading import OnOverlap
from domain.places.codes import are_nested
from domain.travel.changes import Changes, StayChange
from domain.travel.reconcile import is_side_trip
from domain.travel.stay import Stay

_REPLACE, _KEEP_BOTH = "Yes, replace", "No, keep both"


def displacing(intent: LogTrips, displaced: list[Stay], turn: Turn) -> Step:
    if intent.on_overlap == "replace":
        removed = Changes(tuple(StayChange(old, None) for old in displaced))
        return Draft(removed + Changes.reporting(intent.stays), intent.assumptions)
    choices = (
        Choice(_REPLACE, replace(intent, on_overlap="replace")),
        Choice(_KEEP_BOTH, replace(intent, on_overlap="add")),
    )
    question = f"{_each_on_file(displaced, turn)} Does this trip replace that?"
    return Question(question, choices, intent.subjects, "overlap", displaced)


def making_way(change: StayChange, on_overlap: OnOverlap, turn: Turn) -> Changes | Question:
    """A changed stay would be fitted around another at its new end, and so not end there."""
    before, after = change.before, change.after
    if (
        not (before and after and after.depart)
        or after.dates == before.dates
        or on_overlap == "add"
    ):
        return Changes((change,))
    on_file = turn.ledger.search(person_ids=[after.person_id], period=after.dates)
    displaced = [old for old in on_file if old.id != before.id and would_cut_an_end(old, after)]
    if not displaced or on_overlap == "replace":
        return Changes((change, *(StayChange(old, None) for old in displaced)))
    choices = saying(_REPLACE, _KEEP_BOTH)
    question = f"{_each_on_file(displaced, turn)} Does this replace that?"
    return Question(question, choices, (after.person_id,), "in_the_way", displaced)


def would_cut_an_end(old: Stay, new: Stay) -> bool:
    """To fit the trip around a stay at one end of it would move a date that was just given."""
    if old.transit or old.depart in {None, old.arrive} or are_nested(old.place, new.place):
        return False
    return is_side_trip(old, of=new) and (old.arrive == new.arrive or old.end == new.end)


def _each_on_file(stays: list[Stay], turn: Turn) -> str:
    return " ".join(f"{i_have(stay, turn, with_its_end=True)}." for stay in stays)
