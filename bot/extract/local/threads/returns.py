"""After a stay that is over, "he goes back on the 26th" is a further trip and no new end."""

from dataclasses import replace

from bot.extract.dates.calendar import JUST_GONE
from bot.extract.local.threads.card import as_leg
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits
from bot.extract.reading import Change, Leg, Trips

_IS_OUTWARD = "_+back =there|=out|=over", "=there _+=again"
_GOES_BACK = "pronoun helper* _+going_back", "_+going_back+ing_form"
_SAYS_NO_MORE = (
    "pronoun =i be future back go =there =out =over =again on for article day length mark"
)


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
    return any_fits(thread.tags, *_IS_OUTWARD) or (is_home and any_fits(thread.tags, *_GOES_BACK))


def _place_just_left(thread: Thread) -> str | None:
    """Empty if the thread does not name it, and None if it speaks of no stay that is over."""
    stays, last = thread.memory.stays, thread.memory.last_request
    if isinstance(last, Trips) and last.legs and thread.context.card_pending:
        is_over = stays and all(stay.end < thread.context.today - JUST_GONE for stay in stays)
        return as_leg(stays[-1]).where if is_over and last.legs[-1].tense == "past" else None
    # Whoever "finished yesterday" and "flies back tomorrow" is on the way home.
    is_soon = thread.tags.has("nearby_day")
    is_over = isinstance(last, Change) and last.tense == "past" and last.only_ends
    return "" if is_over and not is_soon else None
