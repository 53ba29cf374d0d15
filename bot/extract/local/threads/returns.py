"""After a stay that is over, "he goes back on the 26th" is a further trip and no new end."""

from dataclasses import replace

from bot.extract.dates.calendar import JUST_GONE
from bot.extract.local.threads.card import as_leg
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits
from bot.extract.reading import Change, Leg, Trips

_IS_OUTWARD = "_+back =there|=out|=over", "=there _+=again"
_SAYS_NO_MORE = "pronoun be future back go =there =out =over =again on for article day length mark"


def further_trip(thread: Thread) -> Trips | None:
    where, tags = _place_just_left(thread), thread.tags
    if where is None or not (goes_again(thread) and tags.has_only(_SAYS_NO_MORE)):
        return None
    match thread.fresh.requests:
        case [Trips(legs=[Leg(where="", start="") as leg]) as trips] if leg.tense != "past":
            again = Leg(leg.who, where, leg.end, length=leg.length, tense="future", timing="own")
            return replace(trips, legs=(again,))
        case _:
            return None


def goes_again(thread: Thread) -> bool:
    """ "Goes back" is also said of going home, until they have."""
    is_home = _place_just_left(thread) is not None
    return any_fits(thread.tags, *_IS_OUTWARD) or (is_home and thread.tags.has("going_back"))


def _place_just_left(thread: Thread) -> str | None:
    """Empty if the thread does not name it, and None if it speaks of no stay that is over."""
    memory = thread.memory
    if thread.context.card_pending and memory.stays:
        is_over = all(stay.end < thread.context.today - JUST_GONE for stay in memory.stays)
        return as_leg(memory.stays[-1]).where if is_over else None
    last = memory.last_request
    if isinstance(last, Change) and last.tense == "past" and last.only_ends:
        return last.where
    return None
