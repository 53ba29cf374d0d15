"""The one place where the application is put together.

The lazy imports let a quick command load no reader, model client or Bolt.
"""

from concurrent.futures import Executor
from functools import cached_property

lazy from slack_sdk import WebClient

from bot.conversation.services import Clock, Services, system_clock
from bot.settings import Settings
from domain.store.database import Database
from migrations import migrate
lazy from bot.conversation.access import Actor, Role
lazy from bot.conversation.turn import Request
lazy from bot.extract.model.reader import ModelReader
lazy from bot.llm.client import Model, connect
lazy from bot.pipeline import Pipeline
lazy from bot.slack.server import Server


class Application:
    # Not a dataclass, which would evaluate its annotations and so load what they name.
    def __init__(self, services: Services, model: Model | None, slack: WebClient | None) -> None:
        self.services = services
        self.model = model
        self.slack = slack

    @cached_property
    def pipeline(self) -> Pipeline:
        if self.model is None:
            return Pipeline(self.services)

        return Pipeline(self.services, ModelReader(self.model))

    def warm_up(self) -> None:
        """Load now what the first message would wait for. A bad rule file stops the start."""
        # A rehearsal: with no model, and without the part that writes.
        nobody = Actor("", "", Role.MANAGER)
        trip = "Ada flew to Chicago March 3 to March 14"
        Pipeline(self.services).prepare(Request(nobody, "", self.services.today(), trip))
        _ = self.services.rulebook

    def server(self) -> Server:
        return Server(self.pipeline, self.slack, self.model)

    def close(self) -> None:
        if self.model:
            self.model.close()
        self.services.close()


def build(
    settings: Settings,
    *,
    clock: Clock = system_clock,
    database: Database | None = None,
    model: Model | None = None,
    slack: WebClient | None = None,
    children: Executor | None = None,
) -> Application:
    """Whatever is not handed in is made from the settings. The database is migrated."""
    database = database or Database(settings.database_url)
    migrate(database)
    if model is None and settings.llm_provider:
        model = connect(settings, database, clock)
    services = Services(settings, clock, database, children)
    return Application(services, model, slack)
