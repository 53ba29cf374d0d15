from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import Settings, load
from domain.errors import UserError
from domain.store.database import Database
lazy from bot.state.backup import back_up


def command(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Copy the whole database to one file. The bot can go on running."""
    # Not migrated first: the time for a backup is before an upgrade.
    with closing(Database(load(Settings).database_url)) as database:
        try:
            back_up(database, file)
        except OSError as error:
            raise UserError(f"{file} could not be written: {error.strerror}.") from None
    print(f"Backed up to {file}.")
