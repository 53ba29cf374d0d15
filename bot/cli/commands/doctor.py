from collections.abc import Iterator

import typer

from bot.bootstrap import Application
from bot.cli.session import application
from bot.cli.terminal import printable
from bot.render.words import plural
from bot.slack.api import connect
from bot.slack.checkup import Check, check_slack
from bot.slack.workspace import Workspace
from domain.errors import UserError
from domain.store.ledger import Ledger
lazy from bot.llm.health import check_models


def command() -> None:
    """Check the database, the rules, Slack and the model, and say how to fix each."""
    is_well = True
    # A wrong setting or an unreachable database ends here, with a sentence that names it.
    with application() as built:
        for check in (*_records(built), *_slack(built), *_models(built)):
            typer.echo(printable(f"{'✖' if check.fix else '✔'} {check.subject}: {check.finding}"))
            if check.fix:
                typer.echo(f"  {check.fix}")
                is_well = False
    raise typer.Exit(0 if is_well else 1)


def _records(built: Application) -> Iterator[Check]:
    database = built.services.database
    with database.write() as connection:
        people = plural(Ledger(connection).headcount(), "person", "people")
    yield Check("Database", f"{database.url.render_as_string().partition('?')[0]}, with {people}.")
    try:
        yield Check("Rules", f"{len(list(built.services.rulebook)):,} on file.")
    except UserError as error:
        yield Check("Rules", str(error), "Correct that file, or unset DAYTALLY_RULES_FOLDER.")


def _slack(built: Application) -> Iterator[Check]:
    settings = built.services.settings
    if settings.slack_bot_token:
        yield from check_slack(Workspace(built.services, connect(settings)))
    else:
        fix = "Create the app from “daytally manifest”, install it, and set its xoxb-… token."
        yield Check("Bot token", "SLACK_BOT_TOKEN is not set.", fix)


def _models(built: Application) -> Iterator[Check]:
    if built.model is None:
        yield Check("Model", "None is set, and none is needed.")
        return

    for model_id, trouble in check_models(built.model).items():
        yield Check(
            "Model", f"{model_id} {'is not working' if trouble else 'answers'}.", trouble or ""
        )
