"""Whether words that name a person, a place and a date really say that the person was there."""

from enum import Enum, auto

from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Tag

_NO_OBJECT = "filler|on|from|until|for|=down|=up|=over|=there|article* when|length|mark|edge|and"


class Evidence(Enum):
    TRAVEL = auto()
    UNCLEAR = auto()
    OTHER = auto()
    """A call, a shipment, or somebody else's journey."""


def goes_there(verb: Tag) -> bool:
    """Whether a verb with no place of its own takes a traveller to the one that was just named."""
    is_travel = fits(verb, f"_+go|arrive|leave|stay {_NO_OBJECT}", "_ =there")
    is_theirs = fits(verb, "people|and helper* _+travel_verb+!denied !..place|thing/mark")
    return is_travel and is_theirs


def evidence_for(stop: Tag, *, has_range: bool) -> Evidence:
    """Whatever someone does "in" a place for days on end, they are there."""
    if stop.has("proven") or (has_range and stop.has("if_for_days")):
        return Evidence.TRAVEL
    return Evidence.OTHER if stop.has("no_travel") else Evidence.UNCLEAR
