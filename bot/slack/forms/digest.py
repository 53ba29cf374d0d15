"""The digest form: how often, when and where."""

from typing import Literal

from bot.extract.intents import SetDigest
from bot.render.words import WEEKDAY_NAMES
from bot.slack.forms.fields import Answers, FieldError, Modal, Visit, field, menu
from bot.state.subscriptions import FirstDigest, subscription_of

_EVERY: dict[str, Literal["day", "week", "never"]] = {e: e for e in ("day", "week", "never")}
_HOW_OFTEN = {"week": "Every week", "day": "Every day", "never": "Never"}


def draw(visit: Visit) -> Modal:
    current = subscription_of(visit.ledger.connection, visit.actor.id) or FirstDigest()
    weekdays = {str(number): name for number, name in enumerate(WEEKDAY_NAMES)}
    channel = {
        "type": "conversations_select",
        "initial_conversation": current.channel,
        "filter": {"include": ["public", "private"], "exclude_external_shared_channels": True},
    }
    blocks = [
        field("every", "How often", menu(_HOW_OFTEN, current.every)),
        field("weekday", "On", menu(weekdays, str(current.weekday)), hint="For a weekly digest."),
        field(
            "at",
            "At",
            {"type": "timepicker", "initial_time": f"{current.at:%H:%M}"},
            hint="In your own time zone.",
        ),
        field("channel", "Channel", channel, optional=True, hint="Leave empty to get it by DM."),
    ]
    return Modal("Digest", "Save", blocks)


def read(visit: Visit, answers: Answers) -> SetDigest:
    every = _EVERY[answers.choice("every") or "week"]
    channel = answers.choice("channel")
    if channel and every != "never" and not visit.workspace.may_post_in(channel):
        raise FieldError("channel", "Invite me to this channel, and allow it in Settings, first.")
    weekday = int(answers.choice("weekday") or 0)
    return SetDigest(every, weekday, answers.clock_time("at"), channel or "")
