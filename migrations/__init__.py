"""Alembic migrations, and the check that spares an up-to-date database from importing Alembic."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text
lazy from alembic import command
lazy from alembic.config import Config
lazy from alembic.util import CommandError

from domain.errors import UserError
from domain.store.database import Database

HEAD = "0002"
_POSTGRES_LOCK = int.from_bytes(b"daytally")


def migrate(database: Database, revision: str = HEAD) -> None:
    """Bring the schema up to date. Replicas that start together do it once."""
    with database.read() as connection:
        if revision_of(connection) == revision:
            return

    with database.write() as connection:
        if not database.is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
        try:
            command.upgrade(config, revision)
        except CommandError as error:
            raise UserError(
                f"The database has schema {revision_of(connection)}, which this version of "
                "Daytally does not know. Upgrade Daytally."
            ) from error


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
