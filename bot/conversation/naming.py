"""How a question or a note names a stay."""

from bot.conversation.turn import Turn
from bot.extract.dates.calendar import spoken
from domain.places.names import name_of
from domain.travel.stay import Stay


def place_and_start(stay: Stay) -> str:
    return f"{stay.label or name_of(stay.place)} from {spoken(stay.arrive)}"


def i_have(stay: Stay, turn: Turn, *, with_its_end: bool = False) -> str:
    """How a question about a stay on file opens."""
    name = turn.names([stay.person_id])[stay.person_id]
    end = f" to {spoken(stay.depart)}" if stay.depart else " with no end"
    return f"I have {name} in {place_and_start(stay)}{end * with_its_end}"
