"""Which of the stays on a thread's card some words point at."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.extract.dates.calendar import Calendar, UnclearDate
from bot.extract.dates.phrase import Phrase, When
from bot.extract.edits import dates_near, overlaps
from bot.extract.local.threads.positions import RANKS
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change, Leg
from domain.places.codes import are_nested
from domain.places.resolver import Place, resolve
from domain.travel.stay import Stay

_PICKS_A_LEG = "edge|mark|amend|oops|please|for|in|on|from|to|do|=skip =the|owner* _"
# With these, the leg that is named may be the one to leave alone.
_SPARES = "=keep =only =just except all_right agree unchanged each_one"


def as_leg(stay: Stay, who: tuple[str, ...] = ()) -> Leg:
    where, end = Place(stay.place, stay.label).full_name, str(stay.depart or "")
    return Leg(who, where, str(stay.arrive), end, personal=stay.personal)


def aimed_at(stay: Stay, change: Change) -> Change:
    when = (f"{stay.arrive} to {stay.depart}",) if stay.depart else ()
    return replace(change, where=as_leg(stay).where, when=when, only=None)


def stays_of(name: str, thread: Thread) -> list[Stay]:
    ids = thread.ids_of(name)
    return [stay for stay in thread.memory.stays if stay.person_id in ids]


def stays_in(words: str, thread: Thread) -> list[Stay]:
    place = resolve(words)
    if not isinstance(place, Place):
        return []
    found = [stay for stay in thread.memory.stays if are_nested(stay.place, place.code)]
    return [stay for stay in found if stay.label == place.label] or found


def travel_together(stays: list[Stay]) -> bool:
    """Whether everyone has the same legs."""
    legs = {(stay.place, stay.arrive, stay.depart) for stay in stays}
    return len(stays) == len(legs) * len({stay.person_id for stay in stays})


def position_word(tags: Passage) -> str:
    """As in "cancel the second one". Empty if no stay is picked that way."""
    named = tags.all("nth")
    if len(named) != 1 or not fits(named[0], _PICKS_A_LEG) or tags.has(_SPARES):
        return ""
    # "His last trip" is the one before this.
    return "" if fits(named[0], "owner _+=last") else named[0].word


def stay_by_position(thread: Thread) -> Stay | None:
    legs = list({(stay.place, stay.arrive): stay for stay in thread.memory.stays}.values())
    positions = RANKS | {"last": len(legs) - 1} | ({"middle": 1} if len(legs) == 3 else {})
    index = positions.get(position_word(thread.tags))
    # Otherwise the first that was typed is not the first that is travelled.
    is_in_order = legs == sorted(legs, key=lambda stay: stay.arrive)
    return legs[index] if index is not None and max(index, 1) < len(legs) and is_in_order else None


def opens_with_a_numbered_day(tags: Passage) -> bool:
    """ "On the 11th" may go on from the card, where "on Monday" is of this week."""
    when = tags.first("day").phrase
    return (
        isinstance(when, When)
        and bool(when.first.day)
        and (when.is_one_day or not when.names_month)
    )


def restates(when: When, stay: Stay, thread: Thread) -> bool:
    with suppress(UnclearDate):
        return Calendar(thread.context.today).in_fitting_order(partial(overlaps, when, stay))
    return False


def touches_it(when: When, thread: Thread) -> bool:
    calendar = Calendar(thread.context.today, thread.context.day_first)
    with suppress(UnclearDate):
        return any(dates_near(when, s, calendar).overlaps(s.dates) for s in thread.memory.stays)
    return True


def lies_within(period: Phrase | None, thread: Thread) -> bool:
    """Whether all of the card is in this month or year."""
    if not isinstance(period, When) or not (period.months or period.first.year):
        return False
    month, year = period.first.month, period.first.year
    days = (day for stay in thread.memory.stays for day in (stay.arrive, stay.depart) if day)
    return all(month in {None, day.month} and year in {None, day.year} for day in days)
