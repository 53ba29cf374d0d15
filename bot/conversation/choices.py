"""A question's buttons stand for words, which mean what they should only as its answer.

Anyone in a channel can press one, at any time. Read against whatever the presser last said, "the
Japan trip on 17 June" would report a trip of their own, or rewrite the card that they have open.
"""

import json
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from bot.conversation.access import Actor
from bot.conversation.results import Question
from bot.conversation.turn import Request
from bot.extract.intent import Ability
from bot.extract.intents import Decline, Say

NOT_YOURS = "That question was put to someone else, so only they can answer it."
NO_LONGER_OPEN = "That question is no longer open, so nothing has changed. Tell me in words."


@dataclass(frozen=True)
class Choose(Say, name="choose", needs=Ability.TALK):
    asked_of: str
    topic: str


def tied_to_asker(question: Question, actor: Actor, memory: dict[str, Any]) -> Question:
    """Suggested questions are left alone, as they mean the same from anyone."""
    if not (memory.get("doubt") or question.about):
        return question
    choices = (
        replace(choice, intent=Choose(choice.intent.text, actor.id, _topic(memory)))
        if isinstance(choice.intent, Say)
        else choice
        for choice in question.choices
    )
    return replace(question, choices=tuple(choices))


def as_typed(request: Request, memory: dict[str, Any]) -> Request:
    """A button that stands for words becomes those words, or else a refusal."""
    match request.intent:
        case Choose(asked_of=asked_of) if asked_of != request.actor.id:
            return replace(request, intent=Decline(NOT_YOURS))
        case Choose(topic=topic) if topic != _topic(memory):
            return replace(request, intent=Decline(NO_LONGER_OPEN))
        case Say(text=text):
            return replace(request, text=text, intent=None)
        case _:
            return request


def _topic(memory: dict[str, Any]) -> str:
    """The same for as long as the thread waits for one answer."""
    awaited = json.dumps([memory.get("reading"), memory.get("doubt")], sort_keys=True)
    return sha256(awaited.encode()).hexdigest()[:16]
