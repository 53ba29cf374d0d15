"""A report that may redo or cut short a stay on file is asked about first."""

from calendar import SATURDAY, SUNDAY
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction

from bot.conversation.displacing import displacing, would_cut_an_end
from bot.conversation.naming import i_have
from bot.conversation.results import Question
from bot.conversation.turn import Draft, Step, Turn
from bot.extract.dates.calendar import LONGEST_MONTH, spoken
from bot.extract.intents import Choice, LogTrips, saying
from bot.extract.memory import Clash
from domain.places.codes import are_nested, is_within
from domain.travel.changes import Changes, StayChange
from domain.travel.dates import DateRange
from domain.travel.stay import LATEST, Stay

# A lone date this close to a stay in the same place is more likely to be one of its ends.
NEAR = timedelta(days=7)
# Dates that cover this much of a stay are more likely to correct it than to repeat a part of it.
NEARLY_ALL = Fraction(2, 3)
LONG_WEEKEND = 4
FURTHEST_SLIP = 3


def settling_clash(intent: LogTrips, on_file: list[Stay], turn: Turn) -> Step | None:
    """The question, or the change that its answer calls for. None if nothing clashes."""
    if len(intent.stays) == 1 and intent.on_overlap != "add":
        [new] = intent.stays
        for old in on_file:
            if are_nested(old.place, new.place) and (step := _if_restated(intent, old, turn)):
                return step
        displaced = [old for old in on_file if would_cut_an_end(old, new)]
        if displaced and not turn.request.replaces:
            return displacing(intent, displaced, turn)
    if booked := _in_a_later_month(intent, turn):
        day = spoken(intent.stays[0].arrive)
        question = f"Do you mean {day}? If not, say which month."
        as_read = Choice(f"Yes, on {day}", replace(intent, on_overlap="add"))
        choices, about = (as_read, *saying(f"No, in {booked.arrive:%B}")), (booked.person_id,)
        return Question(f"{i_have(booked, turn)}. {question}", choices, about, "too_soon")
    if left := _left_midway(intent, on_file):
        return _cut_short(intent, left, turn)
    return _after_a_weekend(intent, on_file, turn)


def _in_a_later_month(intent: LogTrips, turn: Turn) -> Stay | None:
    """ "Goes to France on the 17th" and "leaves it on the 24th" may be said of a booked stay."""
    if intent.on_overlap == "add" or not (intent.leaving or intent.month_unsaid):
        return None
    new = intent.stays[0]
    ahead = turn.ledger.search(person_ids=[new.person_id], period=DateRange(turn.today, LATEST))
    left = [stay for stay in ahead if intent.leaving and are_nested(stay.place, intent.leaving)]
    if left and left[0].arrive > new.arrive >= turn.today:
        return left[0]
    return next((s for s in ahead if intent.month_unsaid and _has_its_days(s, new)), None)


def _has_its_days(booked: Stay, new: Stay) -> bool:
    """Much the same days of a later month, in the same place."""
    is_alike = abs(booked.arrive.day - new.arrive.day) <= FURTHEST_SLIP
    return is_alike and booked.arrive - new.arrive > NEAR and are_nested(booked.place, new.place)


def _left_midway(intent: LogTrips, on_file: list[Stay]) -> Stay | None:
    """A stay that would go on after the trip, though they are said to leave it for good."""
    if intent.on_overlap == "add" or len(intent.subjects) > 1:
        return None
    first, last = intent.stays[0], intent.stays[-1]
    around = (s for s in on_file if s.depart and s.arrive < first.arrive and last.end < s.depart)
    if intent.then_home:
        return next((stay for stay in around if not are_nested(stay.place, last.place)), None)
    return next((s for s in around if intent.leaving and are_nested(s.place, intent.leaving)), None)


def _cut_short(intent: LogTrips, old: Stay, turn: Turn) -> Step:
    day = intent.stays[0].arrive
    if intent.on_overlap == "replace":
        ended = Changes((StayChange(old, old.edited(depart=day)),))
        return Draft(ended + Changes.reporting(intent.stays), intent.assumptions)
    yes, no = replace(intent, on_overlap="replace"), replace(intent, on_overlap="add")
    return _does_it_end(old, yes, no, "overlap", turn)


def _does_it_end(old: Stay, yes: LogTrips, no: LogTrips, clash: Clash, turn: Turn) -> Question:
    choices = Choice("Yes, it ends then", yes), Choice("No, they go back", no)
    day = spoken(yes.stays[0].arrive)
    question = f"{i_have(old, turn, with_its_end=True)}. Does that now end on {day}?"
    return Question(question, choices, yes.subjects, clash, [old])


def _after_a_weekend(intent: LogTrips, on_file: list[Stay], turn: Turn) -> Question | None:
    """A longer trip means that a stay was left open. After a weekend, it may as well go on."""
    is_said = intent.leaving is not None or intent.back_to is not None or intent.on_overlap != "ask"
    if is_said or len(intent.stays) != 1 or turn.request.replaces or not turn.request.text:
        return None
    [new] = intent.stays
    base = next((old for old in on_file if old.depart is None and old.arrive < new.arrive), None)
    if base is None or not _is_a_weekend(new) or new.arrive > turn.today:
        return None
    yes, no = replace(intent, on_overlap="add"), replace(intent, back_to="")
    return _does_it_end(base, yes, no, "weekend", turn)


def _is_a_weekend(stay: Stay) -> bool:
    is_short = 1 < stay.dates.days <= LONG_WEEKEND
    return is_short and {SATURDAY, SUNDAY} <= {day.weekday() for day in stay.dates}


def _if_restated(intent: LogTrips, old: Stay, turn: Turn) -> Step | None:
    [new] = intent.stays
    about = (old.person_id,)
    if _arrives_again(new, old, turn.today):
        question = "When did that stay end, or what should change about it?"
        return Question(f"{i_have(old, turn)} already. {question}", about=about, clash="no_end")
    # A question would withdraw the card that is being corrected, which shows the overlap anyway.
    if not _redates(new, old, turn.today) or turn.request.replaces:
        return None
    if intent.on_overlap == "replace":
        return Draft(Changes((StayChange(old, redated_by(old, new)),)), intent.assumptions)
    choices = (
        Choice("Change its dates", replace(intent, on_overlap="replace")),
        Choice("Add this as well", replace(intent, on_overlap="add")),
    )
    question = f"{i_have(old, turn, with_its_end=True)}. Do your dates replace those?"
    return Question(question, choices, about, "overlap", [old])


def redated_by(old: Stay, new: Stay) -> Stay:
    """What is on file is kept wherever the report says no more."""
    finer = new if is_within(new.place, old.place) else old
    return old.edited(
        arrive=new.arrive,
        depart=new.depart or old.depart,
        place=finer.place,
        label=finer.label or old.label,
        off=old.off | new.off,
        worked=old.worked | new.worked,
        note=new.note or old.note,
    ).with_weekend_work()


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
    if old.depart is None:
        return new.depart is not None and new.arrive < old.arrive < new.depart
    if new.depart is None:
        return new.arrive < old.arrive <= max(today, new.arrive + LONGEST_MONTH)
    is_small = new.dates.days < NEARLY_ALL * old.dates.days
    is_inside = old.arrive < new.arrive and new.end < old.end and is_small
    only_adds = new.place == old.place and new.arrive <= old.arrive and old.end <= new.end
    overlaps = new.arrive == old.arrive or (new.arrive < old.end and old.arrive < new.end)
    return overlaps and not (is_inside or only_adds)
