"""All that the model can say about a message.

The router can only name tools. A tool can only quote the message and give each quote a role. No
field holds a sentence, so nothing that the model composes is ever shown as the bot's own words.
"""

from enum import auto
from typing import Annotated, Any

from pydantic import Field

from bot.llm.schema import Option, Output
from bot.llm.task import Task


class Unsure(Option):
    """Whether the model is unsure, and of what."""

    NO = auto()
    WHO = auto()
    WHERE = auto()
    WHEN = auto()
    MEANING = auto()


class Tool(Option):
    LOG = auto()
    INQUIRY = auto()
    HISTORY = auto()
    MODIFY = auto()
    HELP = auto()
    CHAT = auto()


class Route(Output):
    tools: Annotated[list[Tool], Field(max_length=len(Tool))]
    unsure: Unsure


class Tense(Option):
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()
    UNSAID = auto()


class LogKind(Option):
    WORK = auto()
    PERSONAL = auto()


class InquiryKind(Option):
    STATUS = auto()
    PROJECTION = auto()
    IMPACT = auto()
    WHO_CAN_GO = auto()
    WHY = auto()
    RULE = auto()


class HistoryKind(Option):
    LAST_VISIT = auto()
    SEARCH = auto()
    NOW = auto()
    UPCOMING = auto()


class ModifyKind(Option):
    CHANGE = auto()
    DELETE = auto()


class TripRole(Option):
    PERSON = auto()
    PLACE = auto()
    START = auto()
    END = auto()
    LENGTH = auto()
    LAYOVER = auto()


class QuestionRole(Option):
    PERSON = auto()
    PLACE = auto()
    START = auto()
    END = auto()
    LENGTH = auto()


class ChangeRole(Option):
    PERSON = auto()
    PLACE = auto()
    OLD_DATE = auto()
    START = auto()
    END = auto()
    LENGTH = auto()
    MOVE_BY = auto()
    END_BY = auto()
    NEW_PLACE = auto()
    NEW_PERSON = auto()


class Quote[RoleT: Option](Output):
    role: RoleT
    quote: str
    english: str
    """The quote's plain English form. Empty if it is plain already."""


class Item[KindT: Option, RoleT: Option](Output):
    """One stay, one question or one change."""

    words: Annotated[list[Quote[RoleT]], Field(max_length=30)]
    kind: KindT
    tense: Tense


class Extract[KindT: Option, RoleT: Option](Output):
    items: Annotated[list[Item[KindT, RoleT]], Field(max_length=30)]
    left_out: Annotated[list[str], Field(max_length=10)]
    """Names, places and numbers that play no part, such as where a flight left from."""
    unsure: Unsure


ROUTER = Task("router", "strong", Route)
EXTRACTIONS: dict[Tool, Task[Extract[Any, Any]]] = {
    Tool.LOG: Task("log", "strong", Extract[LogKind, TripRole]),
    Tool.INQUIRY: Task("inquiry", "strong", Extract[InquiryKind, TripRole]),
    Tool.HISTORY: Task("history", "strong", Extract[HistoryKind, QuestionRole]),
    Tool.MODIFY: Task("modify", "strong", Extract[ModifyKind, ChangeRole]),
}
TASKS = (ROUTER, *EXTRACTIONS.values())
