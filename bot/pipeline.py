"""The whole way of a message: extract, act, render.

The slow part, which may call a model or count a whole team, runs on a read-only snapshot. It
leaves a quick function for the caller to run inside its own write transaction.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

import bot.conversation
import bot.render
from bot.conversation.choices import as_typed, tied_to_asker
from bot.conversation.dialogue import Exchanged, context_for, remember
from bot.conversation.respond import carry_out, refusal, without_forbidden_addition
from bot.conversation.results import Declined, Question
from bot.conversation.services import Services
from bot.conversation.turn import Findings, Request, Result, Turn, Write
from bot.extract.extract import ModelReader, extract
from bot.extract.extraction import Context, Extraction
from bot.extract.intents import Ask, Decline
from bot.render.combine import combine
from bot.render.reply import Reply, render
from bot.render.text import plain_text
from bot.state.dialogue import Dialogue, Focus, load_dialogue
from domain.store.fence import OVERTAKEN, OvertakenError, erasures, erasures_at_start, fenced
from domain.store.ledger import Ledger

# Importing a feature's modules registers its intents with `act` and its results with `render`.
for _package in (bot.conversation, bot.render):
    for _module in pkgutil.iter_modules(_package.__path__, f"{_package.__name__}."):
        importlib.import_module(_module.name)

Rendered = tuple[Reply, Findings]


@dataclass(frozen=True)
class Exchange:
    extraction: Extraction
    findings: Findings
    reply: Reply


class Pipeline:
    def __init__(self, services: Services, model_reader: ModelReader | None = None) -> None:
        self.services = services
        self._model_reader = model_reader

    def respond(self, request: Request) -> Exchange:
        finish = self.prepare(request)
        with self.services.database.write() as connection:
            return finish(connection)

    def prepare(self, request: Request) -> Callable[[Connection], Exchange]:
        services = self.services
        with services.database.read() as connection:
            dialogue = load_dialogue(connection, request.thread, services.clock())
            request = as_typed(request, dialogue.memory)
            context = context_for(request, dialogue, services, Ledger(connection))
            so_far = erasures_at_start(connection)
        try:
            with fenced(so_far):
                extraction = self._extract(request, context, dialogue)
        except OvertakenError:
            return lambda _: _overtaken()
        asks_back = any(isinstance(intent, Ask) for intent in extraction.intents)
        if (
            extraction.corrects_card
            and context.card_pending
            and not asks_back
            and not request.replaces
        ):
            request = replace(request, replaces=dialogue.memory["card"][0])
        job = (request, extraction, dialogue.focus, so_far)
        if any(intent.is_heavy(len(context.roster.people)) for intent in extraction.intents):
            steps = services.offload(_act, *job)
        else:
            steps = _act(services, *job)
        return partial(self._finish, request, extraction, dialogue, steps, so_far)

    def _extract(self, request: Request, context: Context, dialogue: Dialogue) -> Extraction:
        # Someone with no role is turned away before their words can reach a model.
        if intent := refusal(request.actor) or request.intent:
            return Extraction((intent,), reader=None, memory=dialogue.memory)
        mode = self.services.settings.reader
        extraction = extract(request.text, context, mode=mode, model_reader=self._model_reader)
        if request.replaces:
            return extraction
        return without_forbidden_addition(extraction, request.actor, context)

    def _finish(
        self,
        request: Request,
        extraction: Extraction,
        dialogue: Dialogue,
        steps: list[Rendered | Write],
        erasures_so_far: int,
        connection: Connection,
    ) -> Exchange:
        if erasures(connection) != erasures_so_far:
            return _overtaken()
        rendered = [_render(step(connection)) if callable(step) else step for step in steps]
        reply = combine([reply for reply, _ in rendered])
        findings = sum((findings for _, findings in rendered), Findings())
        card = (reply.card.action_id, reply.card.revision) if reply.card else None
        exchanged = Exchanged(request, extraction, findings, card, plain_text(reply))
        remember(connection, dialogue, exchanged, self.services.clock())
        return Exchange(extraction, findings, reply)


def _act(
    services: Services, request: Request, extraction: Extraction, focus: Focus, erasures_so_far: int
) -> list[Rendered | Write]:
    with fenced(erasures_so_far), services.database.read() as connection:
        steps = carry_out(extraction.intents, Turn(services, request, Ledger(connection), focus))
    steps = [
        tied_to_asker(step, request.actor, extraction.memory)
        if isinstance(step, Question)
        else step
        for step in steps
    ]
    return [_render(step) if isinstance(step, Result) else step for step in steps]


def _overtaken() -> Exchange:
    """Not even a trace is kept: the message may have been about whoever was erased."""
    extraction = Extraction((Decline(OVERTAKEN),), reader=None)
    return Exchange(extraction, Findings(), render(Declined(OVERTAKEN)))


def _render(result: Result) -> Rendered:
    return render(result), result.findings()
