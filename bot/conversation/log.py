"""Propose the trips that a message or a form reports, unless one may redo a stay on file."""

from collections.abc import Iterator
from datetime import date

from bot.conversation.clashes import redated_by, settling_clash
from bot.conversation.turn import Draft, Step, Turn, act
from bot.extract.dates.calendar import LONGEST_INFERRED
from bot.extract.intents import LogTrips
from domain.places.codes import are_nested
from domain.travel.changes import Changes, StayChange
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

IF_THEY_WENT_BACK = "If they went back afterwards to where they were staying, say “side trip”."


@act.register
def _log_trips(intent: LogTrips, turn: Turn) -> Step:
    if redated := _pointed_at(intent, turn):
        return Draft(Changes((redated,)), intent.assumptions)
    on_file = _on_file_meanwhile(intent, turn)
    if step := settling_clash(intent, on_file, turn):
        return step
    interrupted = list(_interrupted(intent, on_file, turn.today))
    resumed = [
        old.edited(arrive=back)
        for old, back in interrupted
        if intent.back_to is not None and are_nested(old.place, intent.back_to or old.place)
    ]
    may_resume = bool(interrupted and turn.request.text) and intent.back_to is None
    changes = _closing(intent, on_file, turn.today) + Changes.reporting((*intent.stays, *resumed))
    return Draft(changes, intent.assumptions + (IF_THEY_WENT_BACK,) * may_resume)


def _on_file_meanwhile(intent: LogTrips, turn: Turn) -> list[Stay]:
    """The travellers' stays, from the first of these trips to the last."""
    if not intent.stays:
        return []
    first, last = min(s.arrive for s in intent.stays), max(s.end for s in intent.stays)
    return turn.ledger.search(person_ids=intent.subjects, period=DateRange(first, last))


def _pointed_at(intent: LogTrips, turn: Turn) -> StayChange | None:
    """Only new dates move it. A wrong name or place may match a real stay by chance."""
    told = intent.first_told
    if told is None or not (new := intent.stays[0]).depart or new.person_id != told.person_id:
        return None
    is_other_year = abs(new.arrive - told.arrive) > LONGEST_INFERRED
    if new.place != told.place or new.dates == told.dates or is_other_year:
        return None
    for old in turn.ledger.search(person_ids=[told.person_id], period=told.dates):
        if are_nested(old.place, told.place) and old.dates == told.dates:
            return StayChange(old, redated_by(old, new.edited(place=old.place, label=old.label)))
    return None


def _closing(intent: LogTrips, on_file: list[Stay], today: date) -> Changes:
    """A booking leaves an open stay alone, unless it is said to start from there."""
    if intent.leaving is None or (first := intent.stays[0]).arrive <= today:
        return Changes()
    people = [stay.person_id for stay in intent.stays if stay.arrive == first.arrive]
    closed = (
        StayChange(old, old.edited(depart=first.arrive).with_weekend_work())
        for old in on_file
        if old.person_id in people
        and old.depart is None
        and old.arrive < first.arrive
        and are_nested(old.place, intent.leaving)
    )
    return Changes(tuple(closed))


def _interrupted(intent: LogTrips, on_file: list[Stay], today: date) -> Iterator[tuple[Stay, date]]:
    """The open stays that the trip ends, each with the day on which it could go on."""
    for person_id in intent.subjects:
        away = [stay for stay in intent.stays if stay.person_id == person_id]
        left, back = min(stay.arrive for stay in away), max(stay.end for stay in away)
        if left == back or left > today or any(stay.depart is None for stay in away):
            continue
        for old in on_file:
            is_under_way = old.person_id == person_id and old.depart is None and old.arrive <= left
            if is_under_way and (intent.back_to is not None or old.arrive < left):
                yield old, back
