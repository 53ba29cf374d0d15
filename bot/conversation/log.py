"""Propose the trips that a message or a form reports."""

from bot.conversation.results import Question
from bot.conversation.turn import Draft, Step, Turn, act
from bot.extract.dates.calendar import spoken
from bot.extract.intents import LogTrips
from domain.places.codes import is_within
from domain.places.names import name_of
from domain.travel.changes import Changes
from domain.travel.dates import DateRange
from domain.travel.stay import Stay


@act.register
def _log_trips(intent: LogTrips, turn: Turn) -> Step:
    if len(intent.stays) == 1 and (there := _already_there(intent.stays[0], turn)):
        name = turn.names([there.person_id])[there.person_id]
        return Question(
            f"I have {name} in {there.label or name_of(there.place)} from {spoken(there.arrive)} "
            "already. When did that stay end, or what should change about it?",
            about=(there.person_id,),
        )
    return Draft(Changes.reporting(intent.stays), intent.assumptions)


def _already_there(new: Stay, turn: Turn) -> Stay | None:
    """Nobody arrives where they are, so either a departure is missing or this is one."""
    if new.depart and new.arrive > turn.today:
        return None
    arrival = DateRange(new.arrive, new.arrive)
    for old in turn.ledger.search(person_ids=[new.person_id], period=arrival):
        is_same_place = is_within(old.place, new.place) or is_within(new.place, old.place)
        is_under_way = new.arrive <= turn.today if old.depart is None else new.depart is None
        is_repeat = old.arrive == new.arrive and is_within(old.place, new.place)
        if is_same_place and is_under_way and new.arrive < old.end and not is_repeat:
            return old
    return None
