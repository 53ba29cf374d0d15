"""Carry out a message's intents: check access, act, and put all its changes on one card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.conversation.access import NO_ROLE, Actor, Role, may, why_not
from bot.conversation.proposals import propose_drafts, withdraw_replaced
from bot.conversation.results import Declined, Question
from bot.conversation.turn import Draft, Result, Step, Turn, Write, act
from bot.extract.extraction import Context, Extraction
from bot.extract.intent import Intent
from bot.extract.intents import Decline, LogTrips
from bot.extract.memory import Memory
from bot.extract.resolve.scope import CARD_STANDS
from domain.errors import UserError

HELD_BACK = "The trip that goes on from there is not proposed yet."


def refusal(actor: Actor) -> Decline | None:
    return Decline(NO_ROLE) if actor.role is Role.NOBODY else None


def without_forbidden_addition(
    extraction: Extraction, actor: Actor, context: Context
) -> Extraction:
    """A refused "Tom too" finds no fault with the card, so it stays open and can be corrected."""
    added = extraction.intents[0]
    is_correction = extraction.corrects_card and context.card_pending
    if not (is_correction and isinstance(added, LogTrips)) or may(
        actor, added.needs, added.subjects
    ):
        return extraction
    if any(stay not in added.stays for stay in Memory.load(context.memory).stays):
        return extraction
    refused = Decline(f"{why_not(actor, added.needs)} {CARD_STANDS}")
    memory = {**context.memory, "doubt": None}
    return replace(extraction, intents=(refused,), memory=memory, corrects_card=False)


def carry_out(intents: Sequence[Intent], turn: Turn) -> list[Result | Write]:
    steps = [_politely(partial(_act_if_allowed, intent, turn)) for intent in intents]
    steps = _without_trips_in_doubt(intents, steps)
    if drafts := [step for step in steps if isinstance(step, Draft)]:
        steps.insert(steps.index(drafts[0]), _politely(partial(propose_drafts, drafts, turn)))
    if turn.request.replaces and not any(map(callable, steps)):
        steps[:0] = withdraw_replaced(turn)
    return [
        step if isinstance(step, Result) else partial(_write_politely, step)
        for step in steps
        if not isinstance(step, Draft)
    ]


def _without_trips_in_doubt(intents: Sequence[Intent], steps: list[Step]) -> list[Step]:
    """A card for a trip that goes on from the stay that is asked about would be half right."""
    in_doubt = {person for step in steps if isinstance(step, Question) for person in step.about}

    def waits(intent: Intent) -> bool:
        goes_on = type(intent) is LogTrips and intent.leaving is not None
        return goes_on and in_doubt.issuperset(intent.subjects)

    return [
        Declined(HELD_BACK) if isinstance(step, Draft) and waits(intent) else step
        for intent, step in zip(intents, steps, strict=True)
    ]


def _act_if_allowed(intent: Intent, turn: Turn) -> Step:
    actor = turn.request.actor
    if may(actor, intent.needs, intent.subjects):
        return act(intent, turn)
    return Declined(why_not(actor, intent.needs))


def _politely(attempt: Callable[[], Step]) -> Step:
    try:
        return attempt()
    except UserError as error:
        return Declined(str(error))


def _write_politely(write: Write, connection: Connection) -> Result:
    try:
        with connection.begin_nested():
            return write(connection)
    except UserError as error:
        return Declined(str(error))
