import json as json_format
from typing import Annotated

import typer

from bot.cli.session import application, iso_date, operator, person_called
from bot.conversation.findings_json import count_json
from bot.conversation.turn import Request, Turn
from domain.compliance.counts import count
from domain.compliance.standing import standing
from domain.store.ledger import Ledger
lazy from bot.cli.terminal import show
lazy from bot.conversation.status import report_status
lazy from bot.extract.intents import Status
lazy from bot.render.reply import render


def command(
    person: Annotated[str | None, typer.Argument(help="Leave out for the whole team.")] = None,
    on: Annotated[str | None, typer.Option(metavar="DATE", help="Such as 2027-04-14.")] = None,
    rule: Annotated[str | None, typer.Option(metavar="ID", help="Report it even at zero.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print a list of counts.")] = False,
) -> None:
    """Show where day counts stand."""
    with application() as app, app.services.database.read() as connection:
        services, ledger = app.services, Ledger(connection)
        day = iso_date(on) if on else services.today()
        only = services.rulebook.rule(rule) if rule else None
        people = (person_called(person, services, ledger).id,) if person else ()
        if not json:
            _show(
                Turn(services, Request(operator(), "", day), ledger),
                people,
                only.id if only else None,
            )
            return
        counts = (
            found
            for history in (map(ledger.history, people) if people else ledger.team())
            for found in (
                [count(history, only, day)]
                if only
                else standing(history, services.rulebook, day).counts
            )
        )
        print(json_format.dumps([count_json(found) for found in counts]))


def _show(turn: Turn, people: tuple[str, ...], rule: str | None) -> None:
    # A script that asks for JSON should not wait for the templates to load.
    from bot.render import status as _registers_its_templates  # noqa: F401

    show(render(report_status(Status(people, rule=rule), turn)))
