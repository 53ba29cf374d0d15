"""`daytally import`"""  # noqa: N999 (a command's module has the command's name)

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich import progress as bars
from rich.console import Console

from bot.bootstrap import Application
from bot.cli.session import application, operator
from bot.cli.terminal import printable, save, show
from bot.conversation.decisions import Approve
from bot.conversation.imports_preview import Preview, examine, stage
from bot.conversation.turn import Request, Turn
from bot.importers.harvest import Harvest
from bot.importers.limits import MAX_BYTES
from bot.importers.options import Codes, FileQuestionError, Options
from bot.importers.progress import Progress, Stage
from bot.render.imports import preview_reply
from bot.render.reply import Outcome
from domain.actions.action import Action
from domain.actions.propose import publish
from domain.errors import UserError
from domain.store.fence import erasures, fenced
from domain.store.ledger import Ledger


def command(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, Excel or a calendar (.ics).")],
    yes: Annotated[bool, typer.Option("--yes", help="Approve the rows that were read.")] = False,
    person: Annotated[str | None, typer.Option(help="Whose travel, if it names nobody.")] = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read 03/04/2027.")
    ] = None,
    codes: Annotated[Codes | None, typer.Option(help="What CA, DE or FRA stands for.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=HEADING", help="Correct the mapping.")
    ] = None,
    add_people: Annotated[
        bool, typer.Option("--add-people", help="Put unknown travellers on the roster.")
    ] = False,
    fill_down: Annotated[
        bool, typer.Option("--fill-down", help="A row with no name is the person's above.")
    ] = False,
) -> None:
    """Preview a roster or a travel file. Exits 1 if any row could not be read."""
    pairs = (pair.partition("=") for pair in column or ())
    columns: dict[str, int | str | None] = {field: heading or None for field, _, heading in pairs}
    options = Options(person, day_first, codes, columns, add_people, fill_down)
    content = _contents(file)
    with application() as app:
        request = Request(operator(), "terminal:import", app.services.today())
        preview = _prepare(file.name, content, options, app, request, store=yes)
        _present(preview)
        if preview.action and yes:
            _approve(preview.action, app, request)
        elif preview.action:
            print("Run it again with --yes to record this.")
    raise typer.Exit(1 if preview.unread.total else 0)


class _Bar(Progress):
    def __init__(self, display: bars.Progress) -> None:
        self._display = display
        self._task = display.add_task("Opening the file", total=None)

    def begin(self, stage: Stage, steps: int) -> None:
        self._display.reset(self._task, description=stage, total=steps)

    def advance(self, steps: int) -> None:
        self._display.advance(self._task, steps)


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{file} can't be opened: {error.strerror}.") from None


def _prepare(
    name: str, content: bytes, options: Options, app: Application, request: Request, *, store: bool
) -> Preview:
    display = bars.Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    with display, app.services.database.read() as connection, fenced(erasures(connection)):
        turn, harvest = Turn(app.services, request, Ledger(connection)), Harvest(_Bar(display))
        try:
            preview, fitted = examine(name, content, options, turn, harvest)
        except FileQuestionError as question:
            raise UserError(printable(f"{question} Pass {question.option}.")) from None
        if preview.action and store:
            stage(preview.action, fitted, turn, harvest.progress)
    return preview


def _present(preview: Preview) -> None:
    reply = preview_reply(preview)
    show(reply)
    for attachment in reply.attachments:
        try:
            print(printable(f"Saved {save(attachment)}"))
        except OSError as error:
            print(printable(f"{attachment.name} can't be saved here: {error.strerror}."))
    if preview.strangers:
        print("Pass --add-people to put those who are missing on the roster.")
    if preview.can_fill_down:
        print("Pass --fill-down if a row with no name belongs to the person above it.")


def _approve(action: Action, app: Application, request: Request) -> None:
    with app.services.database.write() as connection:
        publish(connection, action.id)
    approval = replace(request, intent=Approve(action.id, action.revision))
    reply = app.pipeline.respond(approval).reply
    if reply.outcome is not Outcome.APPLIED:
        show(reply)
        raise UserError("The import was not recorded. It is waiting for approval.")
    print("Recorded. To take it back, say “undo the last import”.")
