"""The running bot: a transport, the workers, the tick, and the pages that report on them."""

import logging
from collections.abc import Callable, Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from slack_bolt.adapter.wsgi import SlackRequestHandler
from slack_sdk import WebClient

from bot.delivery.contract import DeliveryError, PermanentError
from bot.delivery.jobs import jobs
from bot.delivery.tick import Tick
from bot.delivery.workers import Workers
from bot.pipeline import Pipeline
from bot.settings import Settings
from bot.slack.api import connect
from bot.slack.app import build_app
from bot.slack.handler import Handler
from bot.slack.health import Health
from bot.slack.manifest import EVENTS_PATH
from bot.slack.sender import Sender
from bot.slack.socket_mode import SocketMode
from bot.slack.web import WebServer, respond
from bot.slack.workspace import Workspace
from domain.errors import UserError
lazy from bot.llm.client import Model

log = logging.getLogger(__name__)

DRAIN_SECONDS = 20.0
_BAD_TOKEN = {"account_inactive", "invalid_auth", "not_authed", "token_expired", "token_revoked"}


def require_tokens(settings: Settings) -> None:
    if settings.slack_bot_token is None:
        raise UserError("Set SLACK_BOT_TOKEN to the app's bot token, which starts with xoxb-.")
    if settings.slack_app_token is None and settings.slack_signing_secret is None:
        raise UserError("Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.")


class Server:
    def __init__(self, pipeline: Pipeline, client: WebClient | None, model: Model | None) -> None:
        self._services = services = pipeline.services
        self._workspace = workspace = Workspace(services, client or connect(services.settings))
        self.workers = Workers(
            services.database, Handler(pipeline, workspace), Sender(workspace, model)
        )
        self.tick = Tick(services, jobs(model), after=self.workers.wake)
        self._bolt = build_app(workspace, self.workers.receive)
        self._signed_requests = SlackRequestHandler(self._bolt, EVENTS_PATH)
        self._socket: SocketMode | None = None
        self._web: WebServer | None = None
        self._is_accepting = False

    @property
    def port(self) -> int | None:
        return self._web.port if self._web else None

    def start(self) -> None:
        """Start all but the tick. If Slack is out of reach, work waits until it is back."""
        settings = self._services.settings
        _try_token("SLACK_BOT_TOKEN", self._workspace.identity)
        if settings.slack_app_token:
            self._socket = SocketMode(self._bolt, settings.slack_app_token.get_secret_value())
        self._web = WebServer(settings.host, settings.port, self._routes())
        self.workers.start()
        self._is_accepting = True
        if self._socket and not _try_token("SLACK_APP_TOKEN", self._socket.open):
            self._socket.open_when_possible()
        transport = "socket" if self._socket else "http"
        log.info("Serving", extra={"transport": transport, "port": self.port})

    def drain(self, seconds: float = DRAIN_SECONDS) -> None:
        """Take nothing new, finish what was acknowledged, and stop."""
        self._is_accepting = False
        self.tick.stop()
        if self._socket:
            self._socket.close()
        self.workers.drain(seconds)
        if self._web:
            self._web.close()
        self._socket = self._web = None

    def _routes(self) -> dict[str, WSGIApplication]:
        checks = {"workers": self.workers.is_healthy, "accepting": lambda: self._is_accepting}
        if self._socket:
            checks["socket"] = self._socket.is_connected
        health = Health(self._services.database, checks)
        routes: dict[str, WSGIApplication] = {
            "/healthz": health.healthz,
            "/metrics": health.metrics,
        }
        # With no secret there is nothing to tell Slack's requests from anyone else's.
        if self._services.settings.slack_signing_secret:
            routes[EVENTS_PATH] = self._events
        return routes

    def _events(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if not self._is_accepting:
            return respond(start, HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            return self._signed_requests(environ, start)
        except ValueError:
            # Bolt decodes a body before it checks the signature.
            return respond(start, HTTPStatus.BAD_REQUEST)


def _try_token(setting: str, use: Callable[[], object]) -> bool:
    """Whether Slack could be reached. A token that it refuses is the operator's to put right."""
    try:
        use()
    except DeliveryError as error:
        if isinstance(error, PermanentError) or str(error) in _BAD_TOKEN:
            raise UserError(f"Slack refused {setting} ({error}). Run daytally doctor.") from None
        log.warning("Slack is out of reach", extra={"error": str(error)})
        return False
    return True
