"""Switching a digest on and off."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from bot.conversation.results import Done
from bot.conversation.turn import Result, Step, Turn, act
from bot.extract.intents import SetDigest
from bot.state.channels import allowed_channels
from bot.state.subscriptions import (
    FirstDigest,
    Subscription,
    next_day,
    subscribe,
    subscription_of,
    unsubscribe,
)
from domain.errors import UserError


@dataclass(frozen=True)
class Subscribed(Result):
    subscription: Subscription
    first: date


@dataclass(frozen=True)
class OnlyInSlack(Result):
    """A digest was asked for where none can be delivered."""


@act.register
def _set_digest(intent: SetDigest, turn: Turn) -> Step:
    subscriber, every = turn.request.actor.id, intent.every
    if not subscriber.startswith(("U", "W")):
        return OnlyInSlack()
    if every == "never":
        return lambda connection: _switch_off(connection, subscriber)
    allowed = allowed_channels(turn.ledger.connection, turn.services.settings)
    if intent.channel and intent.channel not in allowed:
        raise UserError(
            f"A digest shows where people are, and <#{intent.channel}> is not allowed to see that. "
            "A manager can allow it in Settings, or you can have the digest by DM."
        )

    def switch_on(connection: Connection) -> Result:
        now = turn.services.clock()
        before = subscription_of(connection, subscriber)
        kept = before or FirstDigest()
        subscription = Subscription(
            subscriber,
            every or kept.every,
            kept.weekday if intent.weekday is None else intent.weekday,
            intent.at or kept.at,
            kept.channel if intent.channel is None else intent.channel or None,
            turn.request.timezone,
            chosen_at=now,
            told_until=before.told_until if before else now,
        )
        subscribe(connection, subscription)
        return Subscribed(subscription, next_day(connection, subscription, now))

    return switch_on


def _switch_off(connection: Connection, subscriber: str) -> Result:
    if unsubscribe(connection, subscriber):
        return Done("Your digest is off.")
    return Done("You have no digest to switch off.")
