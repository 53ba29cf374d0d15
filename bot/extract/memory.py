"""What one message leaves for the next in its thread."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from bot.extract.reading import Reading, Request
from bot.extract.resolve.doubt import Doubt
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

Clash = Literal["overlap", "no_end", "too_soon", "weekend", "move", "dates", "end", "in_the_way"]


@dataclass(frozen=True)
class Memory:
    people: tuple[str, ...] = ()
    reading: Reading | None = None
    """The last message that asked for anything, with the answers given since."""
    said_on: date | None = None
    doubt: Doubt | None = None
    """The question that was put about that reading."""
    people_before: tuple[str, ...] = ()
    """Those whom a "she" in that reading could mean."""
    continues_card: bool = False
    """Whether that reading adds to the stays below."""
    stays: tuple[Stay, ...] = ()
    """Those of the last trip that was reported or tried out."""
    assumptions: tuple[str, ...] = ()
    leaving: str | None = None
    back_to: str | None = None
    first_told: Stay | None = None
    then_home: bool = False
    """These four are as in `LogTrips`."""
    is_possible: bool = False
    """Whether that trip was only tried out."""
    proposal: Reading | None = None
    """The reading behind the last card, if it was a change to the ledger."""
    card: tuple[str, int] | None = None
    """The conversation's own note of the card that was drawn, to be passed on while it applies."""
    clash: Clash | None = None
    """Likewise, if the last reply asked how that trip fits a stay on file."""
    in_the_way: tuple[str, ...] = ()
    """The places of the stays that it asked about."""
    redated: tuple[Stay, Stay] | None = None
    """Likewise, a stay as it is on file and as that change would have it."""
    offered: tuple[str, ...] = ()
    """Likewise, the words that the last question's buttons stand for."""

    @property
    def last_request(self) -> Request | None:
        return self.reading.requests[-1] if self.reading else None

    def dates_told_on(self, day: date) -> DateRange | None:
        """Those of the last trip, if it was spoken of on that day."""
        return self.stays[-1].dates if self.stays and self.said_on == day else None

    @classmethod
    def load(cls, dumped: dict[str, Any]) -> Memory:
        """What an older version stored is forgotten, and never misread."""
        try:
            return _memory_format().validate_python(dumped) if dumped else cls()
        except ValidationError:
            return cls()


def dump(value: Memory | Reading) -> dict[str, Any]:
    form: TypeAdapter[Any] = _memory_format() if isinstance(value, Memory) else _reading_format()
    return dict(form.dump_python(value, mode="json"))


@cache
def _memory_format() -> TypeAdapter[Memory]:
    return TypeAdapter(Memory)


@cache
def _reading_format() -> TypeAdapter[Reading]:
    return TypeAdapter(Reading)
