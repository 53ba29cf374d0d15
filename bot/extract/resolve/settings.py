"""Commands that change a setting become intents."""

import re
from contextlib import suppress
from datetime import time
from typing import Literal

from bot.extract import intents
from bot.extract.intent import Intent
from bot.extract.reading import Query
from bot.extract.resolve.scope import Scope
from domain.errors import UserError

_TIME = re.compile(r"(\d\d?)(?:[:.](\d\d))?\s*(?:([ap])\.?m)?", re.IGNORECASE)


def setting(query: Query, scope: Scope) -> Intent:
    stops, slack_id = "stop" in query.options, slack_id_in(query.text)
    match query.kind:
        case "digest":
            return _digest(query, scope)
        case "role":
            role: Literal["manager", "reviewer"]
            role = "manager" if "manager" in query.options else "reviewer"
            if not stops and role not in query.options:
                raise UserError("Say which role, as in “make @Sam a manager” or “… a reviewer”.")
            return intents.SetRole(slack_id, None if stops else role)
        case "channel":
            return intents.SetChannel(slack_id, allowed=not stops)
        case "paste":
            return intents.PastedRows(query.text)
        case "settings":
            return intents.OpenForm("settings")
        case "drop":
            return intents.DropCard()
        case _:
            return intents.Help()


def slack_id_in(mention: str) -> str:
    return mention.strip("<@#>").partition("|")[0]


def _digest(query: Query, scope: Scope) -> Intent:
    channel = slack_id_in(query.text) or None
    if "stop" in query.options:
        return intents.SetDigest("never", channel=channel)
    if "show" in query.options:
        return intents.ShowDigest()
    if "elsewhere" in query.options and not channel:
        return intents.Ask("Which channel? Say it again, picking the channel from Slack's list.")
    when = scope.when(query.start)
    weekday = when.first.weekday if when else None
    is_daily = "daily" in query.options or (
        when is not None and not when.is_one_day and not when.is_period
    )
    is_weekly = "weekly" in query.options or weekday is not None
    return intents.SetDigest(
        every="day" if is_daily else "week" if is_weekly else None,
        weekday=weekday,
        at=_time_of_day(query.time) if query.time else None,
        channel=channel or ("" if "by_dm" in query.options else None),
    )


def _time_of_day(words: str) -> time:
    if found := _TIME.match(words):
        hour, half = int(found[1]), (found[3] or "").lower()
        with suppress(ValueError):
            return time(hour % 12 + 12 * (half == "p") if half else hour, int(found[2] or 0))
    raise UserError(f"“{words}” is not a time of day. Say it like 9:30 or 4pm.")
