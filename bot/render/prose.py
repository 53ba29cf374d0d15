"""Lets the fast model word a lead. It sees a topic, a state and the names of placeholders: never a
person, a place, a date or a figure."""

import json
import re

from bot.llm.failure import Failure
from bot.llm.schema import Output
from bot.llm.task import Task
from bot.render.reply import Lead
lazy from bot.llm.client import Model
lazy from bot.render.prose_guard import PLACEHOLDER, objection, required

_STRICTER = "This time use at most six words of your own, as in: Here is the latest: {verdict}."


class Wording(Output):
    lead: str


PROSE = Task("prose", "fast", Wording)


def reword(lead: Lead, model: Model, message_id: str) -> str | None:
    """Plain text to stand in for `lead.text`, or None to keep the template's."""

    def check(wording: Wording) -> str | None:
        found = objection(wording.lead, lead)
        return found and f"{found} {_STRICTER}"

    needed = required(lead)
    optional = [name for name in lead.phrases if name not in needed]
    brief = {"topic": lead.topic, "state": lead.tone, "required": needed, "optional": optional}
    wording = model.ask(PROSE, json.dumps(brief), message_id, check=check)
    if isinstance(wording, Failure):
        return None
    return PLACEHOLDER.sub(lambda placeholder: _filled(placeholder, lead), wording.lead)


def _filled(placeholder: re.Match[str], lead: Lead) -> str:
    phrase, before = lead.phrases[placeholder[1]], placeholder.string[: placeholder.start()]
    opens_a_sentence = not before or before.endswith(". ")
    return phrase[:1].upper() + phrase[1:] if opens_a_sentence else phrase
