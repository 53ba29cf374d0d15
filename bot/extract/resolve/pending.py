"""Correct or add to the stays of a pending card, or of a trip that is being tried out."""

from collections.abc import Sequence
from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.edit_checks import check_is_of_whole
from bot.extract.editing import edited
from bot.extract.edits import Description, Edit, dates_near, overlaps
from bot.extract.intent import Intent
from bot.extract.intents import DropCard, LogTrips, WhatIf
from bot.extract.memory import Memory
from bot.extract.picking import pick
from bot.extract.reading import Change, OnOverlap, Reading, Trips
from bot.extract.resolve.changes import description, edit
from bot.extract.resolve.date_checks import asking_about
from bot.extract.resolve.doubt import Doubt, InDoubt, Option
from bot.extract.resolve.scope import ALL_OF_THEM, MOST_OPTIONS, Scope
from bot.extract.resolve.trips import place_returned_to, stays_of
from domain.errors import UserError
from domain.places.resolver import Place
from domain.travel.stay import Stay

NO_DIFFERENT = "As I read that, it changes nothing. If it should, say the trip again in full."


def continued(reading: Reading, scope: Scope, memory: Memory) -> Intent:
    stays, assumptions, is_possible = memory.stays, memory.assumptions, memory.is_possible
    on_overlap: OnOverlap = "ask"
    back_to = memory.back_to
    for request in reading.requests:
        if isinstance(request, Trips):
            stays, is_possible = stays_of(request, scope, stays), request.kind == "impact"
            on_overlap = request.on_overlap
            back_to = _gone_back_to(request, back_to)
        elif isinstance(request, Change) and _is_disowned(request, scope):
            return DropCard()
        elif isinstance(request, Change):
            stays = _corrected(stays, request, scope)
            is_possible = is_possible or request.only_trying
            assumptions = () if request.new_where or request.new_who else assumptions
    is_only_corrected = all(isinstance(request, Change) for request in reading.requests)
    if is_only_corrected and (stays, is_possible) == (memory.stays, memory.is_possible):
        raise UserError(NO_DIFFERENT)
    if not stays:
        return DropCard()
    scope.recent = tuple(dict.fromkeys(stay.person_id for stay in stays))
    notes = tuple(dict.fromkeys((*assumptions, *scope.take_notes())))
    if is_possible:
        return WhatIf(stays, notes)
    leaving = memory.leaving if memory.leaving and _runs_on(stays[0], memory.stays[0]) else None
    is_one_trip = len(stays) == len(memory.stays) == 1 and not memory.is_possible
    first_told = (memory.first_told or memory.stays[0]) if is_one_trip else None
    then_home = memory.then_home and stays == memory.stays
    return LogTrips(stays, notes, on_overlap, leaving, back_to, first_told, then_home)


def _gone_back_to(more: Trips, so_far: str | None) -> str | None:
    """A side trip is still one with a companion or a further leg."""
    if more.is_side_trip or (so_far == "" and not any(leg.returning for leg in more.legs)):
        return ""
    return place_returned_to(more) if more.legs else so_far


def _is_disowned(change: Change, scope: Scope) -> bool:
    """A traveller can't hand their card to a colleague, but it is no longer theirs either."""
    context = scope.context
    meant = {person.id for person in context.roster.find(change.new_who)}
    return context.speaks_for_self and bool(change.new_who) and context.sender_id not in meant


def _runs_on(new: Stay, old: Stay) -> bool:
    """Cut shorter, it may be a side trip after all."""
    return new.end >= old.end or new.dates.days == old.dates.days


def _corrected(stays: tuple[Stay, ...], change: Change, scope: Scope) -> tuple[Stay, ...]:
    is_everyone = ALL_OF_THEM.issuperset(map(str.casefold, change.who))
    people = () if is_everyone else scope.people(change.who)
    described, wanted = (
        replace(description(change, scope), is_on_card=True, dates_the_trip=False),
        edit(change, scope),
    )
    theirs = [stay for stay in stays if is_everyone or stay.person_id in people]
    chosen = _chosen(theirs, described, wanted, scope)
    for stay in chosen:
        with asking_about("start"):
            check_is_of_whole(stay, wanted, described, scope.calendar)
    if wanted.delete:
        return tuple(stay for stay in stays if stay not in chosen)
    for old in chosen:
        with asking_about("start"):
            new = edited(old, wanted, described, scope.calendar)
        fitted = (stay if stay in chosen else _abutting(stay, old, new) for stay in stays)
        stays = tuple(new if stay == old else stay for stay in fitted)
    return stays


def _chosen(
    stays: Sequence[Stay], described: Description, edit: Edit, scope: Scope
) -> Sequence[Stay]:
    """The same trip by several people is corrected for all of them."""
    is_whole_trip = edit.person_id and not described.area and len({s.person_id for s in stays}) == 1
    if is_whole_trip or len({(stay.place, stay.arrive) for stay in stays}) == 1:
        return stays
    is_new_month = edit.either and edit.either.is_period and edit.either.names_month
    if described.every and not (described.area or described.when):
        if is_new_month and len({stay.arrive.month for stay in stays}) > 1:
            raise _which_of(stays, scope)
        return stays
    if stays and not (described.area or described.when):
        last = max(stays, key=lambda stay: stay.arrive)
        if edit.new_date and not edit.new_date.is_one_day:
            return _overlapped(stays, edit.new_date, scope)
        if _ends_them_all(edit, last, scope):
            return [stay for stay in stays if stay.arrive == last.arrive]
        if edit.end:
            raise _which_of(stays, scope)
    chosen = pick(stays, described, edit, scope.calendar)
    is_one_leg = len({(stay.place, stay.arrive) for stay in chosen}) == 1
    if not is_one_leg or (
        not described.area and _may_start_the_next(edit, chosen[0], stays, scope)
    ):
        raise _which_of(stays, scope)
    return chosen


def _may_start_the_next(edit: Edit, leg: Stay, stays: Sequence[Stay], scope: Scope) -> bool:
    """As "he goes on the 6th" may, of a leg from the 3rd to the 7th."""
    if not (edit.start and any(stay.arrive == leg.depart for stay in stays)):
        return False
    with asking_about("start"):
        day = dates_near(edit.start, leg, scope.calendar).start
    return day - leg.arrive > leg.end - day


def _overlapped(stays: Sequence[Stay], dates: When, scope: Scope) -> list[Stay]:
    """New dates are for the one leg that they overlap by more than a travel day."""
    with asking_about("start"):
        chosen = [stay for stay in stays if overlaps(dates, stay, scope.calendar)]
    if len({(stay.place, stay.arrive) for stay in chosen}) != 1:
        raise _which_of(stays, scope)
    return chosen


def _which_of(stays: Sequence[Stay], scope: Scope) -> InDoubt:
    names = dict.fromkeys(Place(stay.place, stay.label).full_name for stay in stays)
    people = dict.fromkeys(stay.person_id for stay in stays)
    if len(names) == 1 < len(people):
        options = tuple(Option(scope.name_of(id_), id_) for id_ in people)[:MOST_OPTIONS]
        return InDoubt(Doubt("Whose stay do you mean?", "who", options=options))
    options = tuple(Option(name, name) for name in names) * (1 < len(names) <= MOST_OPTIONS)
    return InDoubt(Doubt("Which place's stay do you mean?", "where", options=options))


def _ends_them_all(edit: Edit, last: Stay, scope: Scope) -> bool:
    """A day past the last leg can only be its new end. An end before it is another's."""
    with asking_about("end"):
        if edit.end:
            return dates_near(edit.end, last, scope.calendar).start >= last.arrive
        return bool(edit.either and dates_near(edit.either, last, scope.calendar).start > last.end)


def _abutting(stay: Stay, old: Stay, new: Stay) -> Stay:
    """Legs that shared a travel day still share it."""
    if stay.person_id != old.person_id:
        return stay
    if stay.arrive == old.depart and new.depart and old.depart != new.depart <= stay.end:
        return stay.edited(arrive=new.depart)
    if stay.depart == old.arrive and old.arrive != new.arrive >= stay.arrive:
        return stay.edited(depart=new.arrive)
    return stay
