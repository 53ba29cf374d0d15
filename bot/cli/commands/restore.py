from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import Settings, load
from domain.store.database import Database
lazy from bot.state.backup import restore


def command(file: Annotated[Path, typer.Argument(help="A file made by daytally backup.")]) -> None:
    """Fill an unused database, SQLite or PostgreSQL, from a backup."""
    with closing(Database(load(Settings).database_url)) as database:
        restore(database, file)
    print(f"Restored from {file}.")
