"""The ledger's tables.

A stay's row is written when it is proposed and never edited. It is in the ledger while the action
that added it is applied and no action has removed it, so even a huge import is published by
changing one row, and the audit trail can always show what was there before.
"""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)


class Instant(TypeDecorator[datetime]):
    """A moment in time, stored as UTC so that SQLite and PostgreSQL agree."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("identity", Text, nullable=False, unique=True),
    Column("slack_id", Text, index=True),
    # Bumped by every change to the person or their stays; a card drawn before that is stale.
    Column("version", Integer, nullable=False),
    Column("record", Text, nullable=False),
)

# One row, bumped when the roster changes, so that processes know when to rebuild name indexes.
roster_version = Table(
    "roster_version",
    metadata,
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("erasures", Integer, nullable=False, server_default="0"),
)

stays = Table(
    "stays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("arrive", Date, nullable=False),
    Column("depart", Date),
    Column("label", Text, nullable=False),
    Column("personal", Boolean, nullable=False),
    Column("transit", Boolean, nullable=False),
    Column("marked_days", Text),
    Column("note", Text, nullable=False),
    Column("added_by", Text, nullable=False),
    Column("removed_by", Text),
    Index(None, "person_id", "arrive"),
)

actions = Table(
    "actions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("words", Text, nullable=False),
    Column("assumptions", JSON, nullable=False),
    Column("undoes", Text, index=True),
    Column("proposer_id", Text, nullable=False, index=True),
    Column("proposer_name", Text, nullable=False),
    Column("proposed_at", Instant, nullable=False),
    Column("decider_id", Text),
    Column("decider_name", Text),
    Column("decided_at", Instant),
    Column("reason", Text, nullable=False, default=""),
)

action_people = Table(
    "action_people",
    metadata,
    Column("action_id", Text, primary_key=True),
    Column("person_id", Text, primary_key=True, index=True),
    # The person's version when the card was drawn; 0 for someone not yet on the roster.
    Column("version", Integer, nullable=False),
    Column("before", Text),
    Column("after", Text),
    Column("erase", Boolean, nullable=False),
)

stay_changes = Table(
    "stay_changes",
    metadata,
    Column("action_id", Text, primary_key=True),
    Column("person_id", Text, primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("before_id", Text),
    Column("after_id", Text),
    Column("adjustment", Text),
)

confirmations = Table(
    "confirmations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("first_day", Date, nullable=False),
    Column("last_day", Date, nullable=False),
    Column("confirmer_id", Text, nullable=False),
    Column("confirmer_name", Text, nullable=False),
    Column("confirmed_at", Instant, nullable=False),
)

# Append-only, by trigger. It holds no names: it points at details that erasure can remove.
audit = Table(
    "audit",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Instant, nullable=False),
    Column("action_id", Text, unique=True),
    Column("confirmation_id", Text, unique=True),
)
