"""After a stay that is over, "he goes back on the 26th" is a further trip and no new end."""

from dataclasses import replace

from bot.extract.local.threads.card import as_leg
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits
from bot.extract.reading import Change, Leg, Trips

_GOES_BACK = "_+going_back", "_ =there|=out|=over"


def further_trip(thread: Thread) -> Trips | None:
    match thread.fresh.requests:
        case [Trips(legs=[Leg(where="", start="") as leg]) as trips] if leg.end:
            where = _place_just_left(thread)
            if where is None or leg.tense == "past" or not _goes_back(thread):
                return None
            return replace(trips, legs=(Leg(leg.who, where, leg.end, tense="future"),))
        case _:
            return None


def _goes_back(thread: Thread) -> bool:
    tags = thread.tags
    return any_fits(tags.all("back"), *_GOES_BACK) and not tags.has("oops old revised person")


def _place_just_left(thread: Thread) -> str | None:
    """Empty if the thread does not name it, and None if it speaks of no stay that is over."""
    memory = thread.memory
    if thread.context.card_pending and memory.stays:
        is_over = all(stay.end < thread.context.today for stay in memory.stays)
        return as_leg(memory.stays[-1]).where if is_over else None
    last = memory.last_request
    if isinstance(last, Change) and last.tense == "past" and last.only_ends:
        return last.where
    return None
