"""Sending each digest whose time has come."""

from datetime import datetime, timedelta

from bot.conversation.digests import digest_of, survey_team
from bot.conversation.services import Services
from bot.delivery.notify import notify
from bot.extract.intents import LARGE_TEAM
from bot.render.digests import digest_reply
from bot.render.reply import Reply
from bot.state.subscriptions import Subscription, claim, due
from domain.store.ledger import Ledger

# An approval is timed just before it commits. The newest wait for the next digest, lest one fall
# between the two.
SETTLING = timedelta(minutes=1)


def send_digests(services: Services) -> None:
    now = services.clock()
    with services.database.read() as connection:
        if not (subscriptions := due(connection, now)):
            return
        is_large = Ledger(connection).headcount() > LARGE_TEAM
    if is_large:
        replies = services.offload(compose, subscriptions, now)
    else:
        replies = compose(services, subscriptions, now)
    for subscription, reply in zip(subscriptions, replies, strict=True):
        subscriber = subscription.subscriber
        told_until = max(subscription.told_until, now - SETTLING)
        with services.database.write() as connection:
            if key := claim(connection, subscription, now, told_until):
                to = subscription.channel or subscriber
                notify(connection, to=to, reply=reply, key=key, user=subscriber)


def compose(services: Services, subscriptions: list[Subscription], now: datetime) -> list[Reply]:
    """The team is counted once for all the subscribers who are on the same date."""
    with services.database.read() as connection:
        ledger = Ledger(connection)
        dates = {subscription.date_at(now) for subscription in subscriptions}
        surveys = {day: survey_team(services, ledger, day) for day in dates}
        return [
            digest_reply(
                digest_of(surveys[one.date_at(now)], ledger, one.told_until, now - SETTLING)
            )
            for one in subscriptions
        ]
