"""An outbox row becomes a write to Slack, if its readers are still entitled to it."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.conversation.access import may
from bot.delivery.contract import PermanentError, Write
from bot.extract.intent import Ability
from bot.render.home import role_changed
from bot.render.prose import reword
from bot.render.reply import Lead, Note, Reply, load_reply
from bot.slack.api import Json, sorting_failures, write
from bot.slack.audience import may_see, viewer_at
from bot.slack.blocks import Drawing
from bot.slack.copies import Redrawer, record_copy
from bot.slack.home import home_view
from bot.slack.outbound import Address, messages, pointer, post, upload, whisper
from bot.slack.workspace import Workspace
from bot.state.cards import Copy
from bot.state.dialogue import load_dialogue, save_dialogue
from bot.state.queues import Item, outbox
from domain.store.ledger import Ledger
lazy from bot.llm.client import Model

log = logging.getLogger(__name__)

# Past this, the reply has been read, and changing its words would only confuse.
REWORDING_SECONDS = 60


class Sender:
    def __init__(self, workspace: Workspace, model: Model | None) -> None:
        self._workspace = workspace
        self._client = workspace.client
        self._model = model
        self._redrawer = Redrawer(workspace)

    def __call__(self, item: Item) -> Write | None:
        payload = item.payload
        match payload.get("job"):
            case "redraw":
                return self._redrawer.redraw(payload)
            case "retire":
                self._redrawer.retire(payload["channel"], payload["ts"])
            case "whisper":
                self._whisper(Address.of(payload), load_reply(payload["reply"]))
            case "home":
                self._publish(payload["to"], load_reply(payload["reply"]), payload["search"])
            case "clear home":
                self._publish(payload["to"], role_changed(), None)
            case "reword":
                self._reword(payload, f"reply:{item.id}")
            case "post":
                return self._post_in_turn(Address.of(payload), load_reply(payload["reply"]))
            case "upload":
                return self._post(Address.of(payload), load_reply(payload["reply"]))
            case "traveller":
                return self._find_traveller(payload)
            case _:
                return self._notify(Address.of(payload), load_reply(payload["reply"]))
        return None

    def _find_traveller(self, payload: Json) -> Write | None:
        with self._workspace.services.database.read() as connection:
            person = Ledger(connection).people([payload["person_id"]]).get(payload["person_id"])
        account = self._workspace.account_of(person) if person else None
        if account is None or account in payload["unless"]:
            return None
        return partial(post, address=Address(account), reply=load_reply(payload["reply"]))

    def _post_in_turn(self, address: Address, reply: Reply) -> Write | None:
        """Files go to another host, and its being out of reach must not hold up the talk."""
        if reply.attachments:
            return partial(upload, address=address, reply=reply)
        return self._post(address, reply)

    def _notify(self, address: Address, reply: Reply) -> Write | None:
        """Code that knows no Slack queues a reply whole, however many messages it takes."""
        if len(list(messages(reply))) > 1:
            return partial(post, address=address, reply=reply)
        return self._post(address, reply)

    def _post(self, address: Address, reply: Reply) -> Write | None:
        is_open, reader = viewer_at(address, reply, self._workspace)
        if not is_open:
            return self._divert(address, reply)
        channel = address.dm or (
            self._workspace.dm_with(address.to) if address.is_dm else address.to
        )
        try:
            if reply.attachments:
                self._upload(channel, address.thread_ts, reply)
                return None
            posted = write(
                self._client,
                "chat.postMessage",
                channel=channel,
                thread_ts=address.thread_ts,
                unfurl_links=False,
                unfurl_media=False,
                **Drawing(reply, reader, self._workspace).message(),
            )
        except PermanentError:
            if address.is_dm or not address.user:
                raise
            return self._divert(address, reply)
        if "ts" not in posted:
            return None
        return partial(self._posted, address, reply, posted.get("channel") or channel, posted["ts"])

    def _posted(
        self, address: Address, reply: Reply, channel: str, ts: str, connection: Connection
    ) -> None:
        if card := reply.card:
            reader = address.to if address.is_dm else None
            record_copy(
                connection, Copy(channel, ts, card.action_id, address.thread_ts, reader), card
            )
        elif self._model and any(isinstance(part, Lead) for part in reply.parts):
            until = self._workspace.services.clock().timestamp() + REWORDING_SECONDS
            payload = address.payload(reply, job="reword", channel=channel, ts=ts, until=until)
            # In one queue for everyone, so that a slow model can occupy only one sender.
            outbox.put(connection, "reword", payload)

    def _divert(self, address: Address, reply: Reply) -> Write | None:
        """What may not go to a channel goes to whoever it was for. Otherwise it goes nowhere."""
        user = address.user
        if address.is_dm or user is None:
            log.warning("A reply was withheld, as its recipient may not see it")
            return None

        def divert(connection: Connection) -> None:
            if address.asked:
                now = self._workspace.services.clock()
                so_far = load_dialogue(connection, address.dialogue, now)
                save_dialogue(connection, Address(user).dialogue, so_far, now)
                post(connection, Address(user), reply)
                whisper(connection, replace(address, thread_ts=None), pointer())
            else:
                why = Note(f"This was meant for <#{address.to}>, but I can't post there.")
                post(connection, Address(user), replace(reply, parts=(*reply.parts, why)))

        return divert

    def _upload(self, channel: str, thread_ts: str | None, reply: Reply) -> None:
        (file,) = reply.attachments
        is_picture = file.name.endswith(".png")
        with sorting_failures():
            self._client.files_upload_v2(
                channel=channel,
                thread_ts=thread_ts,
                filename=file.name,
                file=file.content,
                alt_txt=file.description[:1000] if is_picture else None,
            )

    def _whisper(self, address: Address, reply: Reply) -> None:
        reader = self._workspace.identify(address.user or "")
        # A courtesy, which Slack refuses if either of us has left the channel.
        with suppress(PermanentError):
            write(
                self._client,
                "chat.postEphemeral",
                channel=address.to,
                user=address.user,
                thread_ts=address.thread_ts,
                **Drawing(reply, reader, self._workspace).message(),
            )

    def _publish(self, user: str, reply: Reply, search: str | None) -> None:
        reader = self._workspace.identify(user)
        if not may_see(reader, reply):
            reply = role_changed()
        search = search if may(reader, Ability.VIEW) else None
        view = home_view(reply, search, reader, self._workspace)
        write(self._client, "views.publish", user_id=user, view=view)

    def _reword(self, payload: Json, message_id: str) -> None:
        reply = load_reply(payload["reply"])
        if self._model is None or self._workspace.services.clock().timestamp() > payload["until"]:
            return
        lead = next(part for part in reply.parts if isinstance(part, Lead))
        if (text := reword(lead, self._model, message_id)) is None:
            return
        parts = tuple(replace(lead, text=text) if part is lead else part for part in reply.parts)
        is_open, reader = viewer_at(Address.of(payload), reply, self._workspace)
        if is_open:
            page = replace(reply, parts=parts)
            self._redrawer.update(payload["channel"], payload["ts"], page, reader)
