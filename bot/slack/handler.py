"""An inbox row becomes a request: who sent it, on which day, and what it asks."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from sqlalchemy import Connection

from bot.conversation.access import Actor, Role, may
from bot.conversation.decisions import Withdraw
from bot.conversation.imports import ImportFile
from bot.conversation.results import Declined
from bot.conversation.turn import Request
from bot.conversation.welcome import is_newcomer
from bot.delivery.contract import Write
from bot.extract.intent import Ability, Intent, load_intent
from bot.extract.intents import Decline, Help
from bot.pipeline import Pipeline
from bot.render.reply import render
from bot.slack.downloads import download
from bot.slack.inbound import Inbound
from bot.slack.markup import decode
from bot.slack.outbound import Address, post
from bot.slack.routing import Route, answers_in_channel
from bot.slack.workspace import Member, Workspace
from bot.state.cards import action_from
from bot.state.queues import Item
from bot.state.roles import managers, remember_owners
from bot.state.uploads import save_upload
from domain.actions.action import Action, State
from domain.actions.queries import find_action
from domain.errors import UserError
from domain.store.fence import OVERTAKEN

EDITED_TOO_LATE = (
    "That message's card was already approved, so your edit has changed nothing. "
    "Tell me what to change in a new message, or press Undo on the receipt."
)


class Handler:
    def __init__(self, pipeline: Pipeline, workspace: Workspace) -> None:
        self._pipeline = pipeline
        self._workspace = workspace
        self._services = workspace.services

    def __call__(self, item: Item) -> Write | None:
        if not item.payload:
            notice = render(Declined(OVERTAKEN))
            return partial(post, address=Address(item.asker), reply=notice) if item.asker else None
        inbound = Inbound.model_validate(item.payload)
        earlier = self._card_made_by(inbound)
        if inbound.kind == "deletion":
            if not (earlier and earlier.is_undecided):
                return None
            inbound = inbound.model_copy(update={"user": inbound.user or earlier.proposed.id})
        is_press = inbound.kind in {"click", "form"}
        member = self._workspace.sender(inbound.user, inbound.team, fresh=is_press)
        if member.is_known and not member.is_insider:
            return None
        with self._services.database.read() as connection:
            actor = self._workspace.actor(member, connection)
            route = Route(inbound, actor, self._services, is_newcomer(connection, actor))
            thread = self._thread(inbound, actor, connection)
        if not member.is_known:
            return route.apologise_to_stranger
        if inbound.kind == "visit" and inbound.intent is None:
            return route.greet if route.is_newcomer else None
        request = self._request(inbound, member, actor, thread, earlier)
        finish = self._pipeline.prepare(request)
        owners = self._owners_to_remember(member, actor)

        def write(connection: Connection) -> None:
            # First, since an erasure waits for other writers and must hold no row that they want.
            exchange = finish(connection)
            remember_owners(connection, owners)
            route.deliver(connection, request, exchange)

        return write

    def _card_made_by(self, inbound: Inbound) -> Action | None:
        if inbound.kind not in {"edit", "deletion"}:
            return None
        with self._services.database.read() as connection:
            action_id = action_from(connection, inbound.origin.message)
            return find_action(connection, action_id) if action_id else None

    def _thread(self, inbound: Inbound, actor: Actor, connection: Connection) -> str:
        origin = inbound.origin
        if origin.channel and answers_in_channel(origin, actor, connection, self._services):
            return Address(origin.channel, actor.id, thread_ts=origin.root).dialogue
        is_on_home = origin.surface == "home" and inbound.kind != "form"
        return f"home:{actor.id}" if is_on_home else Address(actor.id).dialogue

    def _request(
        self, inbound: Inbound, member: Member, actor: Actor, thread: str, earlier: Action | None
    ) -> Request:
        zone = member.zone or self._services.settings.timezone or UTC
        request = Request(
            actor,
            thread,
            today=datetime.fromtimestamp(inbound.at, zone).date(),
            text=decode(inbound.text, self._workspace) if actor.role is not Role.NOBODY else "",
            timezone=str(zone),
            id=inbound.id,
        )
        replaces = earlier.id if earlier and inbound.kind == "edit" else inbound.replaces
        return replace(request, intent=self._intent(inbound, request, earlier), replaces=replaces)

    def _intent(self, inbound: Inbound, request: Request, earlier: Action | None) -> Intent | None:
        """None when there are words to read."""
        if inbound.intent:
            return load_intent(inbound.intent)
        if inbound.file is not None:
            return self._import(inbound, request.actor)
        if earlier and inbound.kind == "deletion":
            return Withdraw(earlier.id)
        if earlier and earlier.state is State.APPLIED:
            return Decline(EDITED_TOO_LATE)
        return None if request.text else Help()

    def _import(self, inbound: Inbound, actor: Actor) -> Intent:
        # The pipeline words the refusal. Nobody's file is fetched just to be turned down.
        if not may(actor, ImportFile.needs):
            return ImportFile("")
        try:
            name, content = download(inbound.file or {}, self._workspace)
            with self._services.database.write() as connection:
                return ImportFile(save_upload(connection, name, content, self._services.clock()))
        except UserError as error:
            return Decline(str(error))

    def _owners_to_remember(self, member: Member, actor: Actor) -> list[str]:
        """Proposals and alerts need somewhere to go while no manager is named."""
        if self._services.settings.managers or actor.role is Role.NOBODY:
            return []
        if may(actor, Ability.APPROVE):
            return [member.id] if member.is_owner else []
        with self._services.database.read() as connection:
            known = managers(connection, self._services.settings)
        return [] if known else self._workspace.owners()
