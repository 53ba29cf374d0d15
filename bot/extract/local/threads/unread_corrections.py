"""Whether a reply that corrects nothing on the thread's card was still meant to.

Read on its own, it would change some stay on file, and leave the card as it is.
"""

from bot.extract.local.message.reader import NOTHING
from bot.extract.local.syntax.roles import is_back_at_work
from bot.extract.local.words.patterns import any_fits
from bot.extract.local.words.tags import Passage
from bot.extract.memory import Memory
from bot.extract.reading import Change, Leg, Profile, Reading, Trips

_JOINS_THE_CARD = "_ be|go* =too|=as_well", "oops comma* that_one be _"


def is_meant_for_the_card(reading: Reading, tags: Passage, memory: Memory) -> bool:
    if memory.stays and tags.has("oops old") and any(map(is_back_at_work, tags.all("day"))):
        return True
    match reading.requests:
        case [
            Change(where="", when=(), only=None | "unfinished")
            | Trips(legs=[Leg(where="", start="")])
        ]:
            return _is_of_whoever_is_on_it(tags, memory)
        case [Profile()]:  # "Actually she moves to Oslo on the 9th"
            return bool(memory.stays) and tags.says("oops amend day !lives")
        case _:
            is_bare = tags.says("when|length|oops !plain|thing")
            return reading == NOTHING and (is_bare or tags.says("oops place|day"))


def _is_of_whoever_is_on_it(tags: Passage, memory: Memory) -> bool:
    if tags.has("person"):
        return bool(memory.stays) and any_fits(tags.all("person"), *_JOINS_THE_CARD)
    return bool(memory.stays) or (memory.proposal is not None and tags.has("=he =she =it"))
