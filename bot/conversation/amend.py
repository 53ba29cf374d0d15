"""Change stays in the ledger that a message describes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.displacing import making_way
from bot.conversation.impact import suppose, weigh
from bot.conversation.naming import place_and_start
from bot.conversation.results import Declined, Question
from bot.conversation.turn import Draft, Step, Turn, act
from bot.extract.dates.calendar import ONE_WEEK, Calendar, UnclearDate, spoken
from bot.extract.edit_checks import check_is_of_whole
from bot.extract.editing import edited
from bot.extract.edits import Edit, dates_near
from bot.extract.intents import AmendStays, Choice, Say, WhatIfAmended, saying
from bot.extract.picking import may_be_meant, pick
from domain.places.codes import are_nested, country_of, is_within
from domain.places.names import name_of
from domain.travel.changes import Changes, StayChange
from domain.travel.stay import Stay

MOST_CHOICES = 5
MOST_AT_ONCE = 200
NOT_ON_FILE = "I found no stay that fits that, so nothing changes."
AS_ON_FILE = "That is how it is on file already, so there is nothing to change."
IF_BROKEN_OFF = "If they left in between, tell me when they left and when they went back."


@act.register
def _amend(intent: AmendStays, turn: Turn) -> Step:
    each: list[tuple[str, ...]] = [(person_id,) for person_id in intent.people]
    if intent.description.is_one_of_theirs or not each:
        each = [intent.people]
    try:
        steps = [_amend_one(replace(intent, people=people), turn) for people in each]
    except UnclearDate as fault:
        choices = saying(*fault.answers)
        return Question(
            fault.question, choices, intent.people, "end" if fault.of_the_end else "dates"
        )
    changes = Changes()
    # That one person's stay is right already is no reason to leave another's wrong.
    for step in [step for step in steps if step != Declined(AS_ON_FILE)] or steps:
        if not isinstance(step, Changes):
            return step
        changes += step
    if isinstance(intent, WhatIfAmended):
        return suppose(changes, intent.assumptions, turn)
    return Draft(changes, intent.assumptions)


def _amend_one(intent: AmendStays, turn: Turn) -> Changes | Step:
    described, edit, calendar = intent.description, intent.edit, Calendar(turn.today)
    found = _candidates_of_each(intent, turn)
    if not found:
        return _missing(intent, turn)
    is_shared = described.is_one_of_theirs and len({(s.place, s.dates) for s in found}) == 1
    if len(found) > (MOST_AT_ONCE if (described.every or is_shared) and not edit.joiners else 1):
        return _which(found, turn, "Which stay do you mean?")
    if described.count not in {0, len(found)}:
        return _which(found, turn, f"I found {len(found)}, not {described.count}. Which is meant?")
    if edit.joiners:
        return _joined(found[0], intent, turn)
    if edit == Edit(as_it_is=True):
        return weigh(found[0], turn)
    if edit == Edit():
        question = f"What should change about {_named(found[0], turn)}? Give the new dates."
        return Question(question, about=(found[0].person_id,))
    if described.back_in and is_within(found[0].place, described.back_in):
        return Declined(f"I have {_named(found[0], turn)} already. {IF_BROKEN_OFF}")
    for stay in () if described.every else found:
        check_is_of_whole(stay, edit, described, calendar)
    if edit.delete:
        return Changes(tuple(StayChange(stay, None) for stay in found))
    pairs = [(stay, edited(stay, edit, described, calendar)) for stay in found]
    if all(before == after for before, after in pairs):
        return Declined(AS_ON_FILE)
    changes = tuple(change for before, after in pairs for change in _changes(before, after))
    return Changes(changes) if changes[1:] else making_way(changes[0], intent.on_overlap, turn)


def _joined(stay: Stay, intent: AmendStays, turn: Turn) -> Changes | Step:
    described, edit = intent.description, intent.edit
    is_under_way = stay.arrive < turn.today <= stay.end
    names_a_month = any(when.is_period for when in described.when)
    is_ahead = described.tense != "past" and (described.tense or names_a_month)
    is_over_too_soon = stay.end < turn.today and is_ahead
    if is_under_way or is_over_too_soon:
        state = "has begun" if is_under_way else "is over"
        question = f"{_named(stay, turn)} {state}. Which dates do you mean?"
        return Question(question, about=edit.joiners)
    shared = edited(stay, edit, replace(described, is_on_card=True), Calendar(turn.today))
    return Changes.reporting(
        Stay(joiner, shared.place, shared.arrive, shared.depart, shared.label)
        for joiner in edit.joiners
    )


def _candidates_of_each(intent: AmendStays, turn: Turn) -> list[Stay]:
    """One person's stay is no likelier than another's, unless the thread has shown it."""
    if len(intent.people) < 2:
        return _candidates(intent, turn)
    found = [s for one in intent.people for s in _candidates(replace(intent, people=(one,)), turn)]
    return [stay for stay in found if stay.id in turn.focus.stay_ids] or found


def _candidates(intent: AmendStays, turn: Turn) -> list[Stay]:
    described, edit, calendar = intent.description, intent.edit, Calendar(turn.today)
    country = [country_of(described.area)] if described.area else []
    stays = turn.ledger.search(person_ids=intent.people, places=country)
    if described.position is not None:
        listed = turn.focus.stay_ids[described.position :][:1]
        return [stay for stay in stays if stay.id in listed]
    in_focus = [stay for stay in stays if described.in_focus and stay.id in turn.focus.stay_ids]
    if len(in_focus) == 1 and may_be_meant(in_focus[0], stays, described, edit, calendar):
        return in_focus
    found = pick(in_focus, described, edit, calendar) or pick(stays, described, edit, calendar)
    if isinstance(intent, WhatIfAmended):
        return [stay for stay in found if stay.end >= turn.today]
    is_denial = edit.delete and intent.if_missing != "ask"
    return [stay for stay in found if not is_denial or _is_denied(stay, intent, turn)]


def _is_denied(stay: Stay, intent: AmendStays, turn: Turn) -> bool:
    """Whether "did not go" or "is not going" speaks of this stay."""
    described, has_begun = intent.description, stay.arrive <= turn.today
    if not intent.people or (described.tense in {"present", "future"} and has_begun):
        return False
    named = (dates_near(when, stay, Calendar(turn.today)) for when in described.when)
    return not described.names_trip or all(stay.arrive in dates for dates in named)


def _changes(before: Stay, after: Stay) -> list[StayChange]:
    after = after.with_weekend_work() if after.dates != before.dates else after
    if after.person_id == before.person_id:
        return [StayChange(before, after)]
    return [StayChange(before, None), StayChange(None, after)]


def _missing(intent: AmendStays, turn: Turn) -> Changes | Step:
    described, edit = intent.description, intent.edit
    if intent.if_missing != "ask":
        return Declined(NOT_ON_FILE) if intent.if_missing == "decline" else Changes()
    if len(intent.people) != 1:
        return Question("I found no such stay. Say it again with the person's name.")
    [person_id], name = intent.people, turn.names(intent.people)[intent.people[0]]
    if stays := [s for s in intent.if_new if s.person_id == (edit.person_id or person_id)]:
        new = stays[0]
        there = turn.ledger.search(person_ids=[person_id], places=[country_of(new.place)])
        if soon := [old for old in there if _may_be_redated(old, new)]:
            return _which(soon, turn, f"I have {name} there around then. Is it this stay?")
        return Changes.reporting(stays)
    place = f" in {name_of(described.area)}" if described.area else ""
    missing = f"I found no such stay{place} for {name}."
    if edit.joiners:
        return Question(f"{missing} Which dates do you mean?", about=edit.joiners)
    if edit.end and described.area and not described.when:
        return Question(f"{missing} If it is a new one, when did it start?", about=intent.people)
    latest = turn.ledger.search(person_ids=intent.people)[-MOST_CHOICES:]
    if not latest:
        return Question(f"{missing} Where was it, and when?", about=intent.people)
    return _which(latest, turn, f"{missing} Is it one of these?")


def _may_be_redated(old: Stay, new: Stay) -> bool:
    starts_soon_after = new.arrive < old.arrive <= new.arrive + ONE_WEEK
    return new.depart is None and starts_soon_after and are_nested(old.place, new.place)


def _which(stays: Sequence[Stay], turn: Turn, question: str) -> Question:
    shown = stays[-MOST_CHOICES:]
    people = tuple(dict.fromkeys(stay.person_id for stay in shown))
    if len(people) > 1:
        return Question("Several people have such a stay. Say it again with the name.")
    choices = (
        Choice(
            place_and_start(stay), Say(f"the {name_of(stay.place)} trip on {spoken(stay.arrive)}")
        )
        for stay in shown
    )
    return Question(question, tuple(choices), about=people)


def _named(stay: Stay, turn: Turn) -> str:
    return f"{turn.names([stay.person_id])[stay.person_id]}'s stay in {place_and_start(stay)}"
