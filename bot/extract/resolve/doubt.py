"""What could not be resolved, kept so that a bare answer can be put in its place."""

from dataclasses import dataclass
from typing import Literal

Slot = Literal["who", "where", "start", "end", "order", "purpose"]
ADD_THEM = "add"
DAY_FIRST, MONTH_FIRST = "day first", "month first"
RECORD, CHECK = "log", "impact"
DAY_TRIP, STILL_OPEN = "day trip", "open"


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    """What stands in for the doubted words if this is chosen."""


@dataclass(frozen=True)
class Doubt:
    question: str
    slot: Slot
    words: str = ""
    """The words in doubt. Empty if there were none."""
    options: tuple[Option, ...] = ()
    leg: int = 0


class InDoubt(Exception):  # noqa: N818
    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.question)
        self.doubt = doubt
