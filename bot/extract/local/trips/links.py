"""Whether the words that lead up to a later leg say that it is one.

Such a leg often has no verb, and borrows the one before. So this does not list what to distrust,
as in "which rules out Oslo 5-6 May". Any word that is not known to join two legs is enough.
"""

from itertools import dropwhile

from bot.extract.local.trips.slots import Slots
from bot.extract.local.words.patterns import any_fits, fits

_BEGINS_A_CLAUSE = "mark and but then when length"
_JOINS_LEGS = (
    "_+again|ditto|oops|please|log|adverb|number|spelt|ordinal|code|time|capital",
    "_+function|people|place|vague|stretch|site|trip|personal|each_one|revised|upcoming|latest|nth",
    "_+be|do|have|future|travel|hands_on|via|layover|overnight|day_trip|part_of_a_place|=stop",
)
# "Client meetings in Oslo" and "crossed to Oslo" need no known verb.
_SAYS_WHAT_FOR = "_+in|to place|article", "_+noun+!past_form", "mark|and|then|when _ to"
_CASTS_DOUBT = "_+maybe|=if|unreal+!would|='d", "_+=no|never_mind|on_file", "=there _+be"


def is_weakly_linked(slots: Slots) -> bool:
    if slots.who or not (slots.stops and slots.is_dated):
        return False
    lead_in = slots.stops[0].leftwards(_BEGINS_A_CLAUSE)
    is_placed = fits(slots.stops[0], "in|to article* _")
    rest = dropwhile(lambda tag: is_placed and fits(tag, *_SAYS_WHAT_FOR), lead_in)
    return any_fits(lead_in, *_CASTS_DOUBT) or not all(fits(tag, *_JOINS_LEGS) for tag in rest)
