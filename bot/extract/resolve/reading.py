"""Resolve a whole reading, and work out what the thread should remember of it."""

from calendar import month_name
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.extract.dates.calendar import Calendar, UnclearOrder
from bot.extract.extraction import Context
from bot.extract.intent import Intent
from bot.extract.intents import (
    AmendStays,
    Ask,
    Decline,
    DropCard,
    LogTrips,
    SetPerson,
    WhatIf,
    saying,
)
from bot.extract.memory import Memory
from bot.extract.reading import Change, Leg, Profile, Query, Reading, Request, Trips
from bot.extract.resolve.changes import amendment
from bot.extract.resolve.doubt import CHECK, DAY_FIRST, MONTH_FIRST, RECORD, Doubt, InDoubt, Option
from bot.extract.resolve.pending import continued
from bot.extract.resolve.profiles import person_changes
from bot.extract.resolve.queries import intent_of
from bot.extract.resolve.scope import NEWCOMER, Scope, display_name
from bot.extract.resolve.trips import (
    as_change,
    going_on_from,
    may_be_in_a_later_month,
    place_left,
    place_returned_to,
    stays_of,
)
from domain.errors import UserError
from domain.places.codes import are_nested

OWN_TRIP = "Nobody was named, so this was read as your own trip."
_PURPOSE = Doubt(
    "Shall I record that, or only check it against the limits?",
    "purpose",
    options=(Option("Record it", RECORD), Option("Just check it", CHECK)),
)


class Resolved(NamedTuple):
    intents: tuple[Intent, ...]
    memory: Memory


def resolve(reading: Reading, context: Context, memory: Memory, *, continues: bool) -> Resolved:
    """If it `continues`, the reading changes or adds to the remembered stays."""

    if reading.has_no_subject and not continues and _may_be_the_senders(context, memory):
        reading = _as_the_senders(reading)

    tried: list[Scope] = []
    # The last card may have been of someone who is yet to be added.
    recent = _on_roster(memory.people, context)
    last_told = memory.dates_told_on(context.today)

    def attempt(calendar: Calendar) -> Resolved:
        tried.append(Scope(context, calendar, recent, last_told, notes=list(reading.notes)))
        return _resolved(reading, tried[-1], memory, continues)

    try:
        return Calendar(context.today, context.day_first).in_fitting_order(attempt)
    except UnclearOrder as order:
        doubt = _order_doubt(*order.pair)
    except InDoubt as error:
        doubt = error.doubt
    except UserError as error:
        return Resolved((Decline(str(error)),), replace(memory, doubt=None))
    choices = saying(*(option.label for option in doubt.options))
    waiting = replace(
        memory,
        people=() if doubt.slot == "who" else _on_roster(tried[0].recent, context),
        reading=reading,
        said_on=context.today,
        doubt=doubt,
        people_before=memory.people,
        continues_card=continues,
    )
    return Resolved((Ask(doubt.question, choices),), waiting)


def _on_roster(people: tuple[str, ...], context: Context) -> tuple[str, ...]:
    return tuple(id_ for id_ in people if id_ in context.roster.people)


def _may_be_the_senders(context: Context, memory: Memory) -> bool:
    """A traveller's trips are always their own, so there is nothing to assume."""
    is_theirs = memory.people == (context.sender_id,) and not memory.doubt
    return (
        (is_theirs or memory.said_on is None)
        and context.sender_id is not None
        and not context.speaks_for_self
    )


def _as_the_senders(reading: Reading) -> Reading:
    match reading.requests:
        case [Trips(legs=legs) as trips] if all(map(_lacks_only_a_name, legs)):
            own = replace(trips, legs=tuple(replace(leg, who=("I",)) for leg in legs))
            return replace(reading, requests=(own,), notes=(*reading.notes, OWN_TRIP))
        case _:
            return reading


def _lacks_only_a_name(leg: Leg) -> bool:
    is_dated = leg.start or (leg.end and leg.tense == "past")
    return bool(leg.where and is_dated) and not leg.who


def _order_doubt(first: int, second: int) -> Doubt:
    options = (
        Option(f"{first} {month_name[second % 13]} ({DAY_FIRST})", DAY_FIRST),
        Option(f"{month_name[first % 13]} {second} ({MONTH_FIRST})", MONTH_FIRST),
    )
    question = f"In “{first}/{second}”, does the day come first, or the month? I'll ask only once."
    return Doubt(question, "order", options=options)


def _resolved(reading: Reading, scope: Scope, memory: Memory, continues: bool) -> Resolved:
    for request in reading.requests:
        if isinstance(request, Profile) and request.new:
            scope.newcomers[request.who[0]] = f"{NEWCOMER}{display_name(request.who[0])}"
    intents: list[Intent] = []
    requests: list[Request]
    if continues:
        intents.append(continued(reading, scope, memory))
        requests = [request for request in reading.requests if isinstance(request, Query | Profile)]
    else:
        requests = [part for request in reading.requests for part in _parts(request, scope)]
    for request in requests:
        told = _intents(request, scope, is_alone=len(requests) == 1)
        intents += [_in_place_of(intents, intent) for intent in told]
    if reading.is_tentative and any(_lies_ahead(intent, scope) for intent in intents):
        raise InDoubt(_PURPOSE)
    settled = reading if continues else replace(reading, requests=tuple(requests))
    return Resolved(_with_newcomers(intents), _remembered(settled, intents, scope, memory))


def _in_place_of(earlier: list[Intent], intent: Intent) -> Intent:
    """In "Austin is off, he is going to Houston instead", no stay in Texas is left to change."""
    if not (type(intent) is AmendStays and intent.if_new and intent.if_new[0].depart):
        return intent
    gone = (
        one.description.area
        for one in earlier
        if isinstance(one, AmendStays) and one.edit.delete and one.people == intent.people
    )
    is_there = any(area and are_nested(area, intent.if_new[0].place) for area in gone)
    if is_there and not intent.description.dates_the_trip:
        return LogTrips(intent.if_new, intent.assumptions, on_overlap="add")
    return intent


def _lies_ahead(intent: Intent, scope: Scope) -> bool:
    """Nobody tries out a trip that is over."""
    if type(intent) is LogTrips:
        return any(stay.arrive > scope.calendar.today for stay in intent.stays)
    return isinstance(intent, WhatIf | AmendStays)


def _parts(request: Request, scope: Scope) -> Iterator[Request]:
    """Reported legs that only close a stay are changes. The rest are new trips."""
    if not isinstance(request, Trips):
        yield request
        return
    seen: set[str] = set()
    legs = []
    closed: Leg | None = None
    for told in request.legs:
        leg = going_on_from(closed, told) if closed else told
        change = as_change(leg, scope) if seen.isdisjoint(leg.who) else None
        closed = leg if change else None
        if change:
            yield replace(change, only_trying=request.kind == "impact")
            continue
        legs.append(leg)
        seen.update(leg.who)
    if legs:
        yield replace(request, legs=tuple(legs))


def _intents(request: Request, scope: Scope, *, is_alone: bool) -> list[Intent]:
    match request:
        case Trips():
            stays = stays_of(request, scope)
            kind = LogTrips if request.kind == "log" else WhatIf
            trips = kind(
                stays,
                scope.take_notes(),
                leaving=place_left(request),
                back_to=place_returned_to(request),
                then_home=request.then_home,
                month_unsaid=may_be_in_a_later_month(request),
            )
            return [trips]
        case Change():
            return [amendment(request, scope, is_alone=is_alone)]
        case Profile():
            return list(person_changes(request, scope))
        case Query():
            intent = intent_of(request, scope)
            scope.take_notes()
            return [intent]


def _with_newcomers(intents: list[Intent]) -> tuple[Intent, ...]:
    """A newcomer's trips go on the card that adds them."""
    logged = [stay for intent in intents if type(intent) is LogTrips for stay in intent.stays]
    merged: list[Intent] = []
    for intent in intents:
        if isinstance(intent, SetPerson) and intent.person_id is None:
            stand_in = f"{NEWCOMER}{intent.full_name}".casefold()
            stays = tuple(stay for stay in logged if stay.person_id.casefold() == stand_in)
            notes = [note for i in intents if type(i) is LogTrips for note in i.assumptions]
            merged.append(replace(intent, stays=stays, assumptions=(*intent.assumptions, *notes)))
        elif type(intent) is LogTrips:
            if stays := tuple(s for s in intent.stays if not s.person_id.startswith(NEWCOMER)):
                merged.append(replace(intent, stays=stays))
        elif not any(person_id.startswith(NEWCOMER) for person_id in intent.subjects):
            merged.append(intent)
    return tuple(merged)


def _remembered(reading: Reading, intents: list[Intent], scope: Scope, before: Memory) -> Memory:
    if all(isinstance(intent, Decline) for intent in intents):
        # What was declined may have named someone, so the thread is no longer new.
        return replace(before, said_on=before.said_on or scope.calendar.today)
    people = _on_roster(scope.recent, scope.context)
    memory = replace(
        before, people=people, reading=reading, doubt=None, said_on=scope.calendar.today
    )
    trips = [intent for intent in intents if isinstance(intent, LogTrips)]
    blank = Memory(people, reading, memory.said_on)
    if scope.newcomers or any(isinstance(intent, SetPerson | DropCard) for intent in intents):
        return blank
    if amended := [intent for intent in intents if isinstance(intent, AmendStays)]:
        # "The second one" would point elsewhere if it were read again under its card.
        return (
            replace(blank, proposal=reading) if amended[0].description.position is None else blank
        )
    if not trips:
        return memory
    if trips[0].on_overlap == "replace":
        return blank  # Its card changes a stay on file, which a correction to the trip would undo.
    stays = tuple(stay for intent in trips for stay in intent.stays)
    notes = tuple(note for intent in trips for note in intent.assumptions)
    return replace(
        blank,
        stays=stays,
        assumptions=notes,
        leaving=trips[0].leaving,
        back_to=trips[0].back_to,
        first_told=trips[0].first_told,
        then_home=trips[0].then_home,
        is_possible=isinstance(trips[0], WhatIf),
    )
