"""Keeping every posted copy of a card in step with its action."""

from contextlib import suppress
from functools import cache

from sqlalchemy import Connection

from bot.conversation.access import Actor
from bot.conversation.cards import stored_card
from bot.conversation.decisions import ShowCard
from bot.delivery.contract import PermanentError, Write
from bot.render.reply import (
    Button,
    Buttons,
    Card,
    Note,
    Outcome,
    Paragraph,
    Reply,
    load_reply,
    render,
)
from bot.slack.api import Json, write
from bot.slack.audience import viewer_at
from bot.slack.blocks import Drawing
from bot.slack.outbound import Address, post
from bot.slack.pages import pages
from bot.slack.workspace import Workspace
from bot.state.cards import Copy, copies_of, forget_copy, redraw, remember_copy
from bot.state.queues import outbox
from domain.actions.action import Action, State
from domain.actions.queries import find_action
from domain.store.ledger import Ledger

MOVED = Reply(Outcome.ANSWER, (Note("This card has given way to a newer one, below."),))
WITHHELD = Reply(Outcome.DECLINED, (Note("This card can no longer be shown here."),))
_DECISIONS = {State.APPLIED: "approved", State.REJECTED: "rejected"}


def record_copy(connection: Connection, copy: Copy, card: Card) -> None:
    # Locked, so that either a decision's redraw finds this copy or this finds the decision.
    action = find_action(connection, copy.action_id, lock=True)
    # A quick click has this very copy on file already.
    known = copies_of(connection, copy.action_id)
    others = [c for c in known if (c.channel, c.ts) != (copy.channel, copy.ts)]
    remember_copy(connection, copy)
    beside = [c for c in others if (c.channel, c.thread_ts) == (copy.channel, copy.thread_ts)]
    for older in beside:
        forget_copy(connection, older)
        payload = {"job": "retire", "channel": older.channel, "ts": older.ts}
        outbox.put(connection, f"card:{copy.action_id}", payload)
    if action and not _shows(card, action):
        redraw(connection, copy.action_id)
    elif len(others) > len(beside) and (card.revision > 1 or not card.is_open):
        redraw(connection, copy.action_id, at=(copy.channel, copy.ts))


class Redrawer:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._services = workspace.services

    def redraw(self, payload: Json) -> Write | None:
        """The copy `at` gets the payload's reply, which may say why a click did nothing, or is
        left alone if there is none. The rest show the action as it stands."""
        with self._services.database.read() as connection:
            action = find_action(connection, payload["action_id"])
            copies = copies_of(connection, payload["action_id"])
        if action is None:
            return None
        current = cache(lambda: self._face_of(action.id))
        own = [copy for copy in copies if [copy.channel, copy.ts] == payload.get("at")]
        unseen = None
        if own and "reply" in payload:
            reply = load_reply(payload["reply"])
            face = reply if reply.card and _shows(reply.card, action) else current()
            unseen = None if self._show(own[0], face) else face
        for copy in copies:
            if copy not in own:
                self._show(copy, current())

        def follow_up(connection: Connection) -> None:
            if unseen:
                post(connection, Address(payload["user"]), unseen)
            _tell_proposer(connection, action, copies)

        return follow_up

    def retire(self, channel: str, ts: str) -> None:
        self.update(channel, ts, MOVED, None)

    def update(self, channel: str, ts: str, page: Reply, reader: Actor | None) -> bool:
        """False if Slack will not have it, as when the message has been deleted."""
        message = Drawing(page, reader, self._workspace).message()
        with suppress(PermanentError):
            write(self._workspace.client, "chat.update", channel=channel, ts=ts, **message)
            return True
        return False

    def _show(self, copy: Copy, face: Reply) -> bool:
        is_open, reader = viewer_at(Address(copy.reader or copy.channel), face, self._workspace)
        page = _on_one_page(face, copy.action_id) if is_open else WITHHELD
        return self.update(copy.channel, copy.ts, page, reader) and is_open

    def _face_of(self, action_id: str) -> Reply:
        services = self._services
        with services.database.read() as connection:
            action = find_action(connection, action_id)
            assert action is not None, "actions are never deleted"
            return render(
                stored_card(action, Ledger(connection), services.rulebook, services.today())
            )


def _tell_proposer(connection: Connection, action: Action, copies: list[Copy]) -> None:
    """Their copy changes in silence, and they have been waiting on someone else's word."""
    proposer, decided = action.proposed.id, action.decided
    verb = _DECISIONS.get(action.state)
    if verb and decided and decided.id != proposer and any(c.reader == proposer for c in copies):
        news = f"{decided.name} has {verb} what you proposed. Its card, above, has the details."
        reply = Reply(Outcome.ANSWER, (Paragraph(news),))
        post(connection, Address(proposer), reply, key=f"decided:{action.id}")


def _shows(card: Card, action: Action) -> bool:
    return (card.revision, card.is_open) == (action.revision, action.is_undecided)


def _on_one_page(face: Reply, action_id: str) -> Reply:
    """Nobody is offered Approve on part of a card, so one that outgrows a message is folded."""
    first, *rest = pages(face)
    if not rest:
        return first
    unfold = Buttons((Button("Show it in full", ShowCard(action_id)),))
    return Reply(
        face.outcome, (face.parts[0], Paragraph("This card is too long to redraw."), unfold)
    )
