"""Propose the trips that a message or a form reports, unless one restates a stay on file."""

from dataclasses import replace
from datetime import date, timedelta

from bot.conversation.results import Question
from bot.conversation.turn import Draft, Step, Turn, act
from bot.extract.dates.calendar import spoken
from bot.extract.dates.phrase import When
from bot.extract.edits import Description, Edit
from bot.extract.intents import AmendStays, Choice, LogTrips
from domain.places.codes import are_nested, is_within
from domain.places.names import name_of
from domain.travel.changes import Changes
from domain.travel.stay import Stay

# A lone date this close to a stay in the same place is more likely to be one of its ends.
NEAR = timedelta(days=7)


@act.register
def _log_trips(intent: LogTrips, turn: Turn) -> Step:
    if len(intent.stays) == 1 and not intent.is_further:
        [new] = intent.stays
        for old in turn.ledger.search(person_ids=[new.person_id], period=new.dates):
            if are_nested(old.place, new.place) and (asked := _doubt(intent, old, turn)):
                return asked
    return Draft(Changes.reporting(intent.stays), intent.assumptions)


def _doubt(intent: LogTrips, old: Stay, turn: Turn) -> Question | None:
    [new] = intent.stays
    name, place = turn.names([old.person_id])[old.person_id], old.label or name_of(old.place)
    have, about = f"I have {name} in {place} from {spoken(old.arrive)}", (old.person_id,)
    if _arrives_again(new, old, turn.today):
        question = "When did that stay end, or what should change about it?"
        return Question(f"{have} already. {question}", about=about)
    if not (old.depart and _redates(new, old, turn.today)):
        return None
    described = Description(old.place, when=(When.exactly(old.arrive, old.depart),))
    edit = Edit(start=When.exactly(new.arrive, new.depart))
    choices = (
        Choice("Change its dates", AmendStays(about, described, edit)),
        Choice("Add this as well", replace(intent, is_further=True)),
    )
    return Question(f"{have} to {spoken(old.depart)}. Are these new dates for it?", choices, about)


def _arrives_again(new: Stay, old: Stay, today: date) -> bool:
    """Nobody arrives where they are, so either a departure is missing or this is one."""
    is_soon = new.arrive <= (today + NEAR if new.arrive == new.depart else today)
    is_under_way = is_soon if old.depart is None else new.depart is None
    is_repeat = old.arrive == new.arrive and is_within(old.place, new.place)
    return is_under_way and old.arrive <= new.arrive < old.end and not is_repeat


def _redates(new: Stay, old: Stay, today: date) -> bool:
    """To merge the two would keep days that the sender may mean to take back."""
    if new.personal != old.personal or new.transit or old.transit or new.dates == old.dates:
        return False
    if new.depart is None:
        return new.arrive < old.arrive and (old.arrive <= today or old.arrive - new.arrive <= NEAR)
    is_inside = old.arrive < new.arrive and new.end < old.end
    only_adds = new.place == old.place and new.arrive <= old.arrive and old.end <= new.end
    overlaps = new.arrive == old.arrive or (new.arrive < old.end and old.arrive < new.end)
    return overlaps and not (is_inside or only_adds)
