"""A spoken change becomes a description of a stay and an edit to it."""

from dataclasses import replace

from bot.extract.dates.calendar import spoken
from bot.extract.dates.grammar import split_range
from bot.extract.dates.phrase import Point, Span, When
from bot.extract.edits import Description, Edit
from bot.extract.intents import AmendStays, IfMissing, WhatIfAmended
from bot.extract.reading import Change, Leg, Trips
from bot.extract.resolve.date_checks import asking_about
from bot.extract.resolve.doubt import InDoubt
from bot.extract.resolve.scope import PRONOUNS, Scope
from bot.extract.resolve.trips import stays_of
from domain.errors import UserError
from domain.places.codes import country_of
from domain.places.resolver import Place, resolve
from domain.travel.stay import Stay


def amendment(change: Change, scope: Scope, *, is_alone: bool) -> AmendStays:
    refers_back = all(name.casefold() in PRONOUNS for name in change.who)
    who = change.who or (("they",) if scope.recent and not scope.context.speaks_for_self else ())
    is_described = bool(change.where or change.when) and not change.reports_travel
    is_loose = change.denied or (not who and is_described)
    people = scope.people(who) if is_loose else scope.someone(who, "Whose stay is it?")
    change = _if_going_out_again(change, people, scope)
    is_one = not (change.who or change.every)
    described = replace(description(change, scope), in_focus=refers_back, is_one_of_theirs=is_one)
    if (change.off or change.worked) and not (change.new_date or change.where):
        described = replace(described, when=_counted_from_today(described, scope))
    if_denied: IfMissing = "decline" if is_alone else "skip"
    if_missing: IfMissing = if_denied if change.denied else "ask"
    kind = WhatIfAmended if change.only_trying else AmendStays
    wanted, if_new = edit(change, scope), _as_new(change, people, described, scope)
    # The rest of the message may well say what becomes of a stay that is in the way.
    on_overlap = change.on_overlap if is_alone and not change.only_trying else "add"
    return kind(people, described, wanted, if_missing, scope.take_notes(), if_new, on_overlap)


def _if_going_out_again(change: Change, people: tuple[str, ...], scope: Scope) -> Change:
    place = resolve(change.back_to) if change.back_to and not change.where else None
    homes = [home for home in map(scope.home_of, people) if home]
    if not isinstance(place, Place) or not homes or change.start or change.start_by:
        return change
    is_near_home = any(country_of(home) == country_of(place.code) for home in homes)
    if is_near_home or change.tense == "past" or change.way in {"longer", "shorter"}:
        return change
    arrival = replace(change, where=change.back_to, start=change.end, start_by=change.end_by)
    return replace(arrival, end="", end_by="", only="booked", reports_travel=False)


def _counted_from_today(described: Description, scope: Scope) -> tuple[When, ...]:
    """ "Took Monday off" is said of the last Monday, and so picks the stay that held it."""
    with asking_about("start"):
        days = [scope.calendar.span(when.spans[0], described.tense) for when in described.when]
    return tuple(When(spoken(dates.start), (Span(Point.of(dates.start)),)) for dates in days)


def _as_new(
    change: Change, people: tuple[str, ...], described: Description, scope: Scope
) -> tuple[Stay, ...]:
    """Nothing, if there is any doubt about it as a trip of its own."""
    ranges = [when.text for when in described.when if not (when.is_one_day or when.is_period)]
    is_restated = ranges and (change.new_where or change.new_who)
    start = change.first_day or (ranges[0] if is_restated else "")
    is_range = bool(split_range(start)[1])
    has_two_ends = change.end and is_range
    if has_two_ends or not (people and change.where and start and change.reports_travel):
        return ()
    leg = Leg(
        who=(change.new_who,) if change.new_who else people,
        where=change.new_where or change.where,
        start=start,
        end=change.end or change.either,
        length="" if is_range else change.length,
        within=next((when.text for when in described.when if when.is_period), ""),
        tense=change.tense,
        personal=bool(change.personal),
    )
    try:
        return stays_of(Trips("log", (leg,)), replace(scope, notes=[]))
    except InDoubt, UserError:
        return ()


def description(change: Change, scope: Scope) -> Description:
    place = scope.place(change.where) if change.where else None
    return Description(
        area=place.code if place else None,
        label=place.label if place else "",
        when=_whens(change.when, scope),
        only=change.only,
        every=change.every,
        count=change.count,
        position=change.position,
        tense=change.tense,
        reports_travel=change.reports_travel,
        way=change.way,
        names_trip=change.names_trip,
        dates_the_trip=change.dates_the_trip,
        only_leaves=change.only_leaves,
        back_in=scope.area(change.back_in, widen=True) if change.back_in else None,
    )


def edit(change: Change, scope: Scope) -> Edit:
    place = scope.place(change.new_where) if change.new_where else None
    return Edit(
        delete=change.delete,
        start=_when(change.start, scope),
        end=_when(change.end, scope),
        stays_on=scope.length(change.stays_on),
        either=_when(change.either, scope),
        moved_to=_when(change.moved_to, scope),
        length=scope.length(change.length),
        start_by=scope.length(change.start_by),
        end_by=scope.length(change.end_by),
        either_by=scope.length(change.either_by),
        differs_by=scope.length(change.differs_by),
        reopen=change.reopen,
        ongoing=change.ongoing,
        place=place.code if place else None,
        label=place.label if place else "",
        person_id=scope.people((change.new_who,))[0] if change.new_who else None,
        joiners=scope.people(change.joiners) if change.joiners else (),
        personal=change.personal,
        off=_whens(change.off, scope),
        worked=_whens(change.worked, scope),
        as_it_is=change.as_it_is,
    )


def _whens(phrases: tuple[str, ...], scope: Scope) -> tuple[When, ...]:
    return tuple(filter(None, (_when(words, scope) for words in phrases)))


def _when(words: str, scope: Scope) -> When | None:
    """The phrase with its day and month in order, so that whoever applies it need not know it."""
    when, calendar = scope.when(words), scope.calendar
    if when is None:
        return None
    spans = tuple(
        Span(calendar.ordered(span.first), span.last and calendar.ordered(span.last))
        for span in when.spans
    )
    if spans != when.spans:
        with asking_about("start"):
            calendar.span(spans[0])
    return replace(when, spans=spans)
