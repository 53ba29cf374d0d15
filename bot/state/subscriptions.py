"""Who gets a digest, and when.

A digest is known by its subscriber and its date on their calendar. However the clock jumps, and
however many replicas look, that pair can be marked only once.
"""

from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    Table,
    Text,
    Time,
    bindparam,
    delete,
    select,
    update,
)

from bot.state.marks import mark, marked
from domain.store.database import replace_row
from domain.store.tables import Instant, metadata

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("subscriber", Text, primary_key=True),
    Column("every", Text, nullable=False),
    Column("weekday", Integer, nullable=False),
    Column("at", Time, nullable=False),
    Column("channel", Text),
    Column("timezone", Text, nullable=False),
    Column("chosen_at", Instant, nullable=False),
    Column("told_until", Instant, nullable=False),
)
_ALL = select(subscriptions)
_THEIRS = subscriptions.c.subscriber == bindparam("who")


class FirstDigest:
    """What someone with no digest gets, as far as they do not choose."""

    every: Literal["day", "week"] = "week"
    weekday = 0
    at = time(9)
    channel = None


@dataclass(frozen=True, slots=True)
class Subscription:
    subscriber: str
    every: Literal["day", "week"]
    weekday: int
    at: time
    channel: str | None
    timezone: str
    chosen_at: datetime
    told_until: datetime
    """Changes to the ledger before this have been in a digest, or are older than the first."""

    @property
    def interval(self) -> timedelta:
        return timedelta(days=7 if self.every == "week" else 1)

    def date_at(self, now: datetime) -> date:
        return now.astimezone(ZoneInfo(self.timezone)).date()

    def moment_on(self, day: date) -> datetime:
        """An hour that comes twice is taken the first time. One that is skipped comes late."""
        return datetime.combine(day, self.at, ZoneInfo(self.timezone)).astimezone(UTC)

    def latest_day(self, now: datetime) -> date:
        """The date of the last digest whose time has come."""
        day = self.date_at(now)
        day -= timedelta((day.weekday() - self.weekday) % self.interval.days)
        return day if self.moment_on(day) <= now else day - self.interval

    def key(self, day: date) -> str:
        return f"digest:{self.subscriber}:{day}"


def subscription_of(connection: Connection, slack_id: str) -> Subscription | None:
    row = connection.execute(_ALL.where(_THEIRS), {"who": slack_id}).first()
    return Subscription(*row) if row else None


def subscribe(connection: Connection, subscription: Subscription) -> None:
    replace_row(connection, subscriptions, **asdict(subscription))


def unsubscribe(connection: Connection, slack_id: str) -> bool:
    return connection.execute(delete(subscriptions).where(_THEIRS), {"who": slack_id}).rowcount > 0


def next_day(connection: Connection, subscription: Subscription, now: datetime) -> date:
    """The date of the next digest. Moving the hour does not bring today's a second time."""
    day = subscription.latest_day(now) + subscription.interval
    return day + subscription.interval if marked(connection, [subscription.key(day)]) else day


def due(connection: Connection, now: datetime) -> list[Subscription]:
    """Those whose latest digest is unsent. Any that were missed before it are let go."""
    latest = {}
    for row in connection.execute(_ALL):
        subscription = Subscription(*row)
        day = subscription.latest_day(now)
        if subscription.moment_on(day) > subscription.chosen_at:
            latest[subscription.key(day)] = subscription
    sent = marked(connection, latest)
    return [subscription for key, subscription in latest.items() if key not in sent]


def claim(
    connection: Connection, subscription: Subscription, now: datetime, told_until: datetime
) -> str | None:
    """The key to send the digest under. None if it has been sent, or the schedule has changed."""
    who = {"who": subscription.subscriber}
    row = connection.execute(_ALL.where(_THEIRS).with_for_update(), who).first()
    key = subscription.key(subscription.latest_day(now))
    if row is None or Subscription(*row) != subscription or not mark(connection, key, now):
        return None
    connection.execute(update(subscriptions).where(_THEIRS).values(told_until=told_until), who)
    return key
