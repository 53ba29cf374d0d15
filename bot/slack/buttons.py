"""A button carries its intent, so any replica can take the click at any time."""

import json

from pydantic import ValidationError

from bot.conversation.services import Services
from bot.extract.intent import Intent, dump_intent, load_intent
from bot.extract.intents import Decline
from bot.render.reply import Button
from bot.slack.api import Json
from bot.slack.markup import plain_object
from bot.state.buttons import store_button, stored_button

LONGEST_LABEL = 75
LONGEST_VALUE = 2000
TOO_OLD = Decline("That button is too old to work. Please ask again.")


def value_of(intent: Intent) -> str:
    return json.dumps(dump_intent(intent), separators=(",", ":"))


def button_element(button: Button, action_id: str, services: Services) -> Json:
    value = value_of(button.intent)
    if len(value) > LONGEST_VALUE:
        with services.database.write() as connection:
            value = store_button(connection, value, services.clock())
    return {
        "type": "button",
        "action_id": action_id,
        "text": plain_object(button.label, LONGEST_LABEL),
        "value": value,
        **({"style": button.style} if button.style else {}),
    }


def intent_of(value: str, services: Services) -> Intent:
    if not value.startswith("{"):
        with services.database.read() as connection:
            value = stored_button(connection, value) or ""
    try:
        return load_intent(json.loads(value))
    except KeyError, json.JSONDecodeError, ValidationError:
        return TOO_OLD


def element_id(position: int, card_id: str | None) -> str:
    """A card's buttons name it, so that a click shows whether its message is a card or a list."""
    return f"button:{position}:{card_id or ''}"


def card_of(element: str) -> str | None:
    return element.partition("button:")[2].partition(":")[2] or None
