"""What the commands that make a file share: asking for it, and putting it somewhere safe."""

import os
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.session import application, iso_date, operator, person_called
from bot.conversation.turn import Request, Result, Turn, act
from bot.extract.intent import Intent
from bot.render.reply import Attachment, Reply, render
from domain.errors import UserError
from domain.store.ledger import Ledger
from domain.travel.dates import DateRange
from domain.travel.stay import EARLIEST, LATEST
lazy from bot.cli.terminal import printable, save

Year = Annotated[
    int | None, typer.Option(min=EARLIEST.year, max=LATEST.year, help="A calendar year.")
]
First = Annotated[str | None, typer.Option("--from", help="The first day, like 2027-04-06.")]
Last = Annotated[str | None, typer.Option("--to", help="The last day.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="The file to write.")]


def reply_to(asking: Callable[[tuple[str, ...]], Intent], names: Iterable[str]) -> Reply:
    """Answer an intent about the people so named. Unlike a message, this writes nothing."""
    with application() as app, app.services.database.read() as connection:
        services, ledger = app.services, Ledger(connection)
        people = tuple(person_called(name, services, ledger).id for name in names)
        request = Request(operator(), "terminal", services.today())
        result = act(asking(people), Turn(services, request, ledger))
    assert isinstance(result, Result), "a file is made from a snapshot"
    return render(result)


def period_of(year: int | None, first: str | None, last: str | None) -> DateRange | None:
    if year is not None and (first or last):
        raise UserError("Give either --year, or --from and --to.")
    if year is not None:
        return DateRange.year(year)
    if first or last:
        return DateRange(iso_date(first) if first else EARLIEST, iso_date(last) if last else LATEST)
    return None


def hand_over(file: Attachment, output: Path | None) -> None:
    """Save a file where it was asked for, or else here, and say where that is."""
    try:
        path = _overwrite(output, file.content) if output else save(file)
    except OSError as error:
        raise UserError(f"{output or file.name} could not be written: {error.strerror}.") from None
    print(printable(f"Wrote {path}: {file.description}"))


def print_text(file: Attachment) -> None:
    """Scripts get the exact bytes, less Excel's byte order mark. A terminal gets no controls."""
    content = file.content.removeprefix(BOM_UTF8)
    if sys.stdout.isatty():
        print(printable(content.decode().replace("\r\n", "\n")), end="")
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()


def _overwrite(path: Path, content: bytes) -> Path:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
    return path
