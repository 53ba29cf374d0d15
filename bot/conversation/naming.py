"""How a question or a note names a stay."""

from bot.extract.dates.calendar import spoken
from domain.places.names import name_of
from domain.travel.stay import Stay


def place_and_start(stay: Stay) -> str:
    return f"{stay.label or name_of(stay.place)} from {spoken(stay.arrive)}"
