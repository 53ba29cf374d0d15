"""Route a message, have each tool point at its words, and believe only what code can confirm."""

import logging
from collections.abc import Sequence
from functools import partial

from bot.extract.extraction import Context
from bot.extract.local.message.reader import NOTHING, read_locally, unclear
from bot.extract.model.coverage import left_out
from bot.extract.model.grounding import Account, UngroundedError, ground
from bot.extract.model.message import Message
from bot.extract.model.objections import objections, objects_to_ignoring
from bot.extract.model.requests import requests
from bot.extract.model.tense import with_sound_tense
from bot.extract.model.tools import EXTRACTIONS, ROUTER, Extract, Route, Tool, Unsure
from bot.extract.model.words import folded
from bot.extract.reading import Query, Reading
from bot.llm.client import Model
from bot.llm.failure import Failure
from bot.llm.schema import Option

log = logging.getLogger(__name__)

Answer = Extract[Option, Option]


class _DeferredError(Exception):
    """The message is one of our own fixed reasons, so it is safe to log."""


class ModelReader:
    """The model is sent the message and nothing else: no roster, no ledger, not even the date."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __call__(self, text: str, context: Context) -> Reading | None:
        """None leaves the message to the local reader, whose question or form then stands."""
        route = self._model.ask(ROUTER, text, context.message_id)
        if isinstance(route, Failure):
            return None
        message = Message(text, context)
        try:
            return self._read(message, route)
        except _DeferredError as reason:
            log.info(
                "Model's reading not used", extra={"id": context.message_id, "why": str(reason)}
            )
        # Something may well have been asked, so it must not be passed over as chat.
        is_missed = read_locally(text, message.tags) == NOTHING
        return Reading((unclear(message.tags),)) if is_missed else None

    def _read(self, message: Message, route: Route) -> Reading:
        if route.unsure is not Unsure.NO or not route.tools:
            raise _DeferredError("no route")
        tools = [tool for tool in EXTRACTIONS if tool in route.tools]
        if not tools:
            wants_help = Tool.HELP in route.tools
            if objects_to_ignoring(message) or (wants_help and message.is_particular):
                raise _DeferredError("it looks like a request")
            return Reading((Query("help" if wants_help else "none"),))
        answers: list[Answer] = []
        for tool in tools:
            check = partial(_complaint, message, tuple(answers), tool is tools[-1])
            answer = self._model.ask(
                EXTRACTIONS[tool], message.text, message.context.message_id, check=check
            )
            if isinstance(answer, Failure) or answer.unsure is not Unsure.NO:
                raise _DeferredError(f"no {tool} answer")
            answers.append(answer)
        return _believed(answers, message)


def _complaint(
    message: Message, earlier: Sequence[Answer], is_last: bool, answer: Answer
) -> str | None:
    """Tools share a message between them, so only the last can be told that part was dropped."""
    if answer.unsure is not Unsure.NO:
        return None
    answers = [*earlier, answer]
    try:
        accounts = _accounts(answers, message)
        if is_last:
            _left_out(answers, accounts, message)
    except UngroundedError as error:
        return str(error)
    return None


def _accounts(answers: Sequence[Answer], message: Message) -> list[Account]:
    return [ground(item, message) for answer in answers for item in answer.items]


def _left_out(
    answers: Sequence[Answer], accounts: Sequence[Account], message: Message
) -> list[str]:
    return left_out(accounts, [quote for answer in answers for quote in answer.left_out], message)


def _believed(answers: Sequence[Answer], message: Message) -> Reading:
    accounts = _accounts(answers, message)
    if not accounts:
        raise _DeferredError("nothing was found")
    if objection := next(objections(accounts, message), None):
        raise _DeferredError(objection)
    dated = [sound for account in accounts if (sound := with_sound_tense(account, message))]
    if len(dated) < len(accounts):
        raise _DeferredError("the year rests on the model's word")
    notes = [
        f"“{cited.typed}” is read as {cited.plain}."
        for account in accounts
        for cited in account.cited
        if not set(folded(cited.plain)) <= set(folded(cited.typed))
    ]
    notes += [f"“{words}” is left out." for words in _left_out(answers, accounts, message)]
    return Reading(tuple(requests(dated)), tuple(dict.fromkeys(notes)))
