"""What a thread brings to its next message, and what it keeps of the last."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection

from bot.conversation.access import Role
from bot.conversation.findings_json import findings_json
from bot.conversation.services import Services
from bot.conversation.turn import Findings, Request
from bot.extract.extraction import Context, Extraction
from bot.extract.intent import dump_intent
from bot.extract.intents import Search
from bot.extract.memory import Memory, dump
from bot.state.dialogue import Dialogue, save_dialogue
from bot.state.preferences import Preference, preference, set_preference
from bot.state.traces import Trace, record_trace
from domain.actions.queries import find_action
from domain.store.ledger import Ledger
from domain.travel.changes import StayChange
from domain.travel.stay import Stay

# A trace is for finding faults, and "that trip" is never one of hundreds.
MOST_ROWS_KEPT = 20
MOST_CHARACTERS_KEPT = 12_000


@dataclass(frozen=True)
class Exchanged:
    request: Request
    extraction: Extraction
    findings: Findings
    card: tuple[str, int] | None
    """The action and revision that the reply showed."""
    reply_text: str


def context_for(
    request: Request, dialogue: Dialogue, services: Services, ledger: Ledger
) -> Context:
    # Only the card that the remembered words drew, and only as they drew it, can be corrected.
    action_id, revision = dialogue.memory.get("card") or (None, None)
    card = find_action(ledger.connection, action_id) if action_id else None
    return Context(
        today=request.today,
        roster=services.roster(ledger),
        message_id=request.id,
        sender_id=request.actor.person_id,
        speaks_for_self=request.actor.role is Role.TRAVELLER,
        day_first=preference(ledger.connection, Preference.DAY_FIRST, request.actor.id),
        memory=dialogue.memory,
        card_pending=card is not None and card.is_undecided and card.revision == revision,
    )


def remember(connection: Connection, before: Dialogue, now: Exchanged, at: datetime) -> None:
    request, extraction, findings = now.request, now.extraction, now.findings
    if request.actor.role is Role.NOBODY:
        return
    focus, memory = before.focus, extraction.memory
    if now.card:
        focus = replace(focus, action_id=now.card[0], revision=now.card[1])
        memory = memory if request.intent else {**memory, "card": now.card}
    if findings.clash or memory.get("clash"):
        # An answer can be tied to the trip only if the message asked for nothing else.
        is_answerable = len(extraction.intents) == 1 and not request.intent
        clash = findings.clash if is_answerable else None
        places = [stay.place for stay in findings.in_the_way]
        memory = {**memory, "clash": clash, "in_the_way": places}
    if findings.offered or now.card or memory.get("reading") != before.memory.get("reading"):
        memory = {**memory, "offered": findings.offered}
    if not request.intent and (redated := _redated(findings)):
        memory = {**memory, "redated": dump(Memory(redated=redated))["redated"]}
    shown = findings.add or findings.stays
    if shown or any(isinstance(intent, Search) for intent in extraction.intents):
        focus = replace(focus, stay_ids=tuple(stay.id for stay in shown[:MOST_ROWS_KEPT]))
        # After "who is in Germany?", "she" is whoever was found.
        found = list(dict.fromkeys(stay.person_id for stay in shown[:MOST_ROWS_KEPT]))
        memory = {**memory, "people": memory.get("people") or found}
    save_dialogue(connection, request.thread, Dialogue(focus, memory), at)
    if extraction.day_first is not None:
        set_preference(connection, Preference.DAY_FIRST, extraction.day_first, request.actor.id)
    record_trace(connection, _trace(now, at))


def _redated(findings: Findings) -> tuple[Stay, Stay] | None:
    match findings.edits:
        case [StayChange(before=Stay() as before, after=Stay() as after)]:
            return before, after
        case _:
            return None


def _trace(now: Exchanged, at: datetime) -> Trace:
    request, extraction = now.request, now.extraction
    return Trace(
        id=request.id,
        at=at,
        thread=request.thread,
        actor_id=request.actor.id,
        today=request.today,
        reader=extraction.reader,
        action_id=now.card[0] if now.card else None,
        corrected=False,
        text=request.text[:MOST_CHARACTERS_KEPT],
        reading=extraction.reading,
        # A ready-made intent may hold a whole file, and nothing about it was read.
        intents=[
            {"intent": intent.name} if request.intent else dump_intent(intent)
            for intent in extraction.intents
        ],
        result=findings_json(now.findings, limit=MOST_ROWS_KEPT),
        reply=now.reply_text[:MOST_CHARACTERS_KEPT],
    )
