"""Legs become stays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from bot.extract.dates.calendar import ONE_WEEK
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.marking import with_marked_days
from bot.extract.reading import Change, Leg, Trips
from bot.extract.resolve.date_checks import asking_about, check_home, check_years, names_year
from bot.extract.resolve.doubt import DAY_TRIP, STILL_OPEN, Doubt, InDoubt, Option
from bot.extract.resolve.rival_dates import dates_of
from bot.extract.resolve.scope import Scope
from domain.errors import UserError
from domain.places.codes import are_nested, country_of, is_within
from domain.places.resolver import Place, resolve
from domain.travel.dates import ONE_DAY
from domain.travel.stay import Stay

MOST_STAYS = 200
TOO_MANY_STAYS = (
    f"That is more than {MOST_STAYS} stays, which is too many to check on one card. "
    "Send them as a file instead, and I will import it."
)
_DAY_TRIP = Doubt(
    "Is that a day trip? If not, when does it end?",
    "end",
    options=(Option("Day trip", DAY_TRIP), Option("No end yet", STILL_OPEN)),
)


def as_change(leg: Leg, scope: Scope) -> Change | None:
    """An end with no start, or a journey home, closes a stay that should be on file already."""
    if leg.length or leg.follows:
        return None
    if leg.returning and leg.who and not (leg.start or leg.end):
        scope.people(leg.who)
        raise InDoubt(Doubt("On which day did they get back?", "end"))
    if leg.end and not leg.start:
        _check_way_home(leg, scope)
        when = (leg.within,) * (leg.tense != "present" and bool(leg.within))
        ended = Change(leg.who, leg.where, when, tense=leg.tense, reports_travel=True)
        ended = replace(
            ended, end=leg.end, stays_on=leg.stays_on, off=leg.off, only_leaves=leg.only_leaves
        )
        place = resolve(leg.where) if leg.returning and leg.where else None
        is_home = isinstance(place, Place) and any(
            scope.home_of(person_id) == place.code for person_id in scope.people(leg.who)
        )
        return replace(ended, where="") if is_home else ended
    is_arrival = leg.where and leg.start and not (leg.end or leg.one_day or leg.weekdays)
    return _homecoming(leg, scope) if leg.who and is_arrival else None


def going_on_from(closed: Leg, leg: Leg) -> Leg:
    """As in "Rome until Friday, then Oslo until the 20th", where Rome is on file."""
    end = parse_date(closed.end)
    # Only the ledger knows the month of "is in Rome until the 14th".
    is_known = isinstance(end, When) and (not end.is_bare_day or closed.tense == "past")
    is_known = is_known and not closed.stays_on
    goes_on = leg.follows and leg.who == closed.who and not leg.start and (leg.end or leg.length)
    return replace(leg, start=closed.end, leaving=closed.where) if is_known and goes_on else leg


def _check_way_home(leg: Leg, scope: Scope) -> None:
    end = scope.phrase(leg.end, "end")
    if leg.home_on and isinstance(end, When) and end.is_one_day:
        with asking_about("end"):
            check_home(leg, scope.calendar.day(end.first, leg.tense), scope)


def _homecoming(leg: Leg, scope: Scope) -> Change | None:
    """To land at home ends a trip. So does to be "back" near it, as at a neighbouring airport."""
    when, place = parse_date(leg.start), resolve(leg.where)
    if not (isinstance(when, When) and when.is_one_day and isinstance(place, Place)):
        return None
    homes = [scope.home_of(person_id) or "" for person_id in scope.people(leg.who)]
    is_home = all(home and is_within(place.code, home) for home in homes)
    is_near = all(home and country_of(home) == country_of(place.code) for home in homes)
    is_whole_country = place.code == country_of(place.code)
    if is_home or (leg.returning and is_near and (leg.tense != "future" or is_whole_country)):
        scope.take_notes()
        left = leg.set_out or leg.start
        return Change(leg.who, end=left, tense=leg.tense, back_in="" if is_home else leg.where)
    return None


def stays_of(trips: Trips, scope: Scope, earlier: Iterable[Stay] = ()) -> tuple[Stay, ...]:
    """`earlier` are the stays of the pending card, which these legs go on from."""
    if len(trips.legs) > MOST_STAYS:
        raise UserError(TOO_MANY_STAYS)
    stays = list(earlier)
    arrivals: dict[bool, list[date]] = {True: [], False: []}
    brief: dict[int, int] = {}
    for index, leg in enumerate(trips.legs):
        try:
            _add_leg(stays, leg, scope, is_possible=trips.kind == "impact")
        except InDoubt as error:
            error.doubt = replace(error.doubt, leg=index)
            raise
        if stays and leg.start:
            arrivals[names_year(leg)].append(stays[-1].arrive)
        if stays and leg.brief and not leg.open_ended:
            brief[index] = len(stays) - 1
    for index, position in brief.items():
        if stays[position].depart is None:
            raise InDoubt(replace(_DAY_TRIP, leg=index))
    if (
        trips.kind == "impact"
        and trips.legs
        and not (stays[-1].depart or trips.legs[-1].open_ended)
    ):
        raise InDoubt(Doubt("For how long, or until when?", "end", leg=len(trips.legs) - 1))
    check_years(said=arrivals[True], inferred=arrivals[False])
    scope.notes += [f"{name} is left out, as a layover." for name in trips.layovers]
    scope.recent = tuple(dict.fromkeys(stay.person_id for stay in stays))
    return tuple(stays)


def may_be_in_a_later_month(trips: Trips) -> bool:
    said = [parse_date(words) for leg in trips.legs for words in (leg.start, leg.end, leg.within)]
    whens = [when for when in said if isinstance(when, When)]
    is_over = any(leg.tense == "past" for leg in trips.legs)
    return bool(whens) and not is_over and all(when.is_bare_day for when in whens)


def place_left(trips: Trips) -> str | None:
    return _code_of(trips.legs[0].leaving) if trips.legs else None


def place_returned_to(trips: Trips) -> str | None:
    if trips.legs and trips.legs[-1].returning and (place := _code_of(trips.legs[-1].where)):
        return place
    said = next((leg.back_to for leg in trips.legs if leg.back_to is not None), None)
    return said and _code_of(said)


def _code_of(words: str) -> str | None:
    place = resolve(words) if words else None
    return place.code if isinstance(place, Place) else None


def _add_leg(stays: list[Stay], leg: Leg, scope: Scope, *, is_possible: bool) -> None:
    people = scope.someone(leg.who, "Who would go?" if is_possible else "Whose trip is it?")
    last_seen = stays[-1] if stays else None
    is_return = leg.returning and not (leg.end or leg.length) and _is_one_date(leg, scope)
    is_return = is_return and not _was_stayed_in(leg.where, stays)
    for person_id in people:
        index = _last_of(person_id, stays)
        before = None if index is None else stays[index]
        if before and is_return and not leg.start:
            continue
        name = scope.name_of(person_id)
        place = (
            None if before and is_return else scope.place(leg.where, f"Where is {name}'s trip to?")
        )
        if before and place and not (leg.start or leg.end) and _holds_home(place, person_id, scope):
            continue
        for arrive, depart in dates_of(leg, before, last_seen, scope, name):
            if before and place and (clash := _clash(before, place, arrive, depart)):
                raise InDoubt(Doubt(f"{clash} Which dates do you mean for {name}?", "start"))
            if before and index is not None and _ends_at(before, arrive, depart, leg, scope):
                before = stays[index] = before.edited(depart=arrive)
            if place is None or (
                before and depart is None and _holds_home(place, person_id, scope)
            ):
                continue
            if (
                before
                and index is not None
                and leg.one_day
                and _is_day_after(before, place, arrive)
            ):
                before = stays[index] = before.edited(depart=depart)
                continue
            stays.append(_stay(person_id, place, arrive, depart, leg, scope))
            if len(stays) > MOST_STAYS:
                raise UserError(TOO_MANY_STAYS)


def _clash(before: Stay, place: Place, arrive: date, depart: date | None) -> str:
    """Two stays that make no sense together, which means that one of them was misread."""
    is_inside = before.depart is not None and before.arrive <= arrive < before.depart
    if (before.place, before.label) == (place.code, place.label):
        is_around = arrive <= before.arrive <= (depart or before.arrive)
        is_twice = is_inside or is_around or before.depart in {None, arrive}
        return f"That arrives in {place.full_name} twice." * is_twice
    runs_into_it = depart is None and (is_inside or arrive < before.arrive)
    return f"The stay in {place.full_name} has no end." * runs_into_it


def _is_day_after(before: Stay, place: Place, day: date) -> bool:
    """ "Today and tomorrow" is one stay."""
    return (before.place, before.label, before.depart) == (place.code, place.label, day - ONE_DAY)


def _was_stayed_in(words: str, stays: Sequence[Stay]) -> bool:
    """To go back to where an earlier leg was is not to go home."""
    place = resolve(words) if words else None
    return isinstance(place, Place) and any(s.place == place.code and s.depart for s in stays)


def _is_one_date(leg: Leg, scope: Scope) -> bool:
    when = scope.when(leg.start)
    return when is None or when.is_one_day


def _stay(
    person_id: str, place: Place, arrive: date, depart: date | None, leg: Leg, scope: Scope
) -> Stay:
    stay = Stay(person_id, place.code, arrive, depart, place.label, personal=leg.personal)
    off = tuple(filter(None, map(scope.when, leg.off)))
    return with_marked_days(stay, off, (), leg.tense, scope.calendar)


def _last_of(person_id: str, stays: Sequence[Stay]) -> int | None:
    return next((i for i in reversed(range(len(stays))) if stays[i].person_id == person_id), None)


def _ends_at(before: Stay, arrive: date, depart: date | None, leg: Leg, scope: Scope) -> bool:
    """Whether the next arrival ends a stay that was given no end. A later booking does not."""
    if before.depart or arrive < before.arrive or (arrive == depart and not leg.returning):
        return False
    today = scope.calendar.today
    return leg.follows or leg.returning or not before.arrive <= today < arrive - 2 * ONE_WEEK


def _holds_home(place: Place, person_id: str, scope: Scope) -> bool:
    """Whoever lives in Ohio and goes on to "the US" is going home."""
    home = scope.home_of(person_id)
    return home is not None and are_nested(place.code, home)
