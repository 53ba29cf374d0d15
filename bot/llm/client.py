"""The one guarded call. The model may be slow, down or lying; callers get a value either way."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, partial

from pydantic import ValidationError
from sqlalchemy import Connection

from bot.llm.breaker import Breaker
from bot.llm.budget import LONGEST_INPUT, claim_notices, overspent
from bot.llm.failure import Failure, Fault
from bot.llm.providers import PROVIDERS, Call, Completion
from bot.llm.schema import Output
from bot.llm.settings import ModelSettings
from bot.llm.task import Task, Tier
from bot.settings import Settings, load
from bot.state.model_log import OK, Attempt, earlier_attempt, log_attempt
from bot.state.model_usage import Usage, add_usage
from domain.errors import UserError
from domain.store.database import Database
lazy from bot.llm.transport import Transport

_CHARACTERS_PER_TOKEN = 3
_MOST_ERRORS_SHOWN = 5


@dataclass(frozen=True)
class _Question[T: Output]:
    task: Task[T]
    text: str
    message_id: str
    check: Callable[[T], str | None] | None
    cache_key: str

    def judged(self, completion: Completion) -> Completion:
        if completion.failure is None and (complaint := self._complaint(completion.text)):
            return replace(completion, failure=Failure(Fault.INVALID, complaint))
        return completion

    def _complaint(self, output: str) -> str | None:
        try:
            answer = self.task.output.model_validate_json(output)
        except ValidationError as error:
            errors = error.errors()[:_MOST_ERRORS_SHOWN]
            return " ".join(
                f"{'.'.join(map(str, e['loc'])) or 'JSON'}: {e['msg']}." for e in errors
            )
        return self.check(answer) if self.check else None


class Model:
    """Shared between threads. Call it with no transaction open: it waits on the network."""

    def __init__(
        self,
        settings: Settings,
        limits: ModelSettings,
        database: Database,
        clock: Callable[[], datetime],
    ) -> None:
        assert settings.llm_provider
        self._settings = settings
        self._limits = limits
        self._database = database
        self._clock = clock
        self._provider = PROVIDERS[settings.llm_provider]
        self.ids: dict[Tier, str] = {
            "strong": settings.llm_strong or settings.llm_fast or self._provider.strong,
            "fast": settings.llm_fast or settings.llm_strong or self._provider.fast,
        }
        # One each, so that a mistyped id for the fast model cannot switch off the strong one.
        self._breakers = {model: Breaker(clock) for model in self.ids.values()}

    def ask[T: Output](
        self,
        task: Task[T],
        text: str,
        message_id: str = "",
        *,
        check: Callable[[T], str | None] | None = None,
        fresh: bool = False,
    ) -> T | Failure:
        """An answer of the task's type, against which `check` has no complaint.

        A bad answer is shown its error once. A message that has asked before gets the same result
        again, even a failure, without a call. `fresh` passes over the cache.
        """
        if len(text) > LONGEST_INPUT:
            return Failure(Fault.OVER_BUDGET, f"the input is over {LONGEST_INPUT} characters")
        call = self._call(task, text)
        question = _Question(task, text, message_id, check, self._cache_key(call))
        earlier = None if fresh else self._recall(question)
        if earlier and earlier.outcome != OK:
            return Failure(Fault(earlier.outcome), earlier.detail or "")
        # A cached answer is judged again, because a check may depend on more than the input.
        cached = earlier and question.judged(Completion(earlier.output or ""))
        completion = cached or self._send(call, question)
        if completion.failure and completion.failure.fault is Fault.INVALID:
            completion = self._send(_repair(call, completion), question)
        return completion.failure or task.output.model_validate_json(completion.text)

    def notices_due(self, connection: Connection) -> list[str]:
        """Sentences for the managers. Each is returned once, so queue them in this transaction."""
        return claim_notices(connection, self._limits, self._now())

    def close(self) -> None:
        if "_transport" in vars(self):
            self._transport.close()

    @cached_property
    def _transport(self) -> Transport:
        return Transport(
            self._provider,
            self._settings.llm_url or self._provider.url,
            _key(self._settings),
            self._limits.timeout or self._provider.timeout,
        )

    def _now(self) -> datetime:
        return self._clock().astimezone(self._settings.timezone)

    def _call[T: Output](self, task: Task[T], text: str) -> Call:
        limits = self._limits
        return Call(
            model=self.ids[task.tier],
            task=task.name,
            prompt_version=task.prompt.version,
            system=task.prompt.text,
            schema=task.schema,
            messages=({"role": "user", "content": text},),
            max_tokens=limits.call_tokens or self._provider.call_tokens,
            effort=limits.strong_effort if task.tier == "strong" else limits.fast_effort,
        )

    def _cache_key(self, call: Call) -> str:
        whole = [self._settings.llm_provider, self._settings.llm_url, vars(call)]
        return hashlib.sha256(json.dumps(whole).encode()).hexdigest()

    def _recall[T: Output](self, question: _Question[T]) -> Attempt | None:
        with self._database.read() as connection:
            return earlier_attempt(connection, question.cache_key, question.message_id)

    def _send[T: Output](self, call: Call, question: _Question[T]) -> Completion:
        with self._database.read() as connection:
            spent = overspent(connection, self._limits, question.message_id, self._now().date())
        if spent:
            return Completion(failure=spent)
        breaker = self._breakers[call.model]
        if not breaker.admits():
            return Completion(failure=Failure(Fault.SKIPPED, "the provider has kept failing"))
        completion = self._transport.send(call, partial(self._judge_and_log, call, question))
        breaker.note(completion.failure)
        return completion

    def _judge_and_log[T: Output](
        self, call: Call, question: _Question[T], completion: Completion, seconds: float
    ) -> Completion:
        completion = question.judged(completion)
        failure = completion.failure
        tokens = completion.tokens or _estimate(call, completion)
        attempt = Attempt(
            at=self._now(),
            message_id=question.message_id,
            task=call.task,
            prompt_version=call.prompt_version,
            model=completion.model or call.model,
            is_repair=len(call.messages) > 1,
            outcome=failure.fault if failure else OK,
            input_tokens=tokens[0],
            output_tokens=tokens[1],
            milliseconds=round(seconds * 1000),
            cache_key=question.cache_key,
            input=question.text,
            output=completion.text,
            detail=failure.detail if failure else "",
        )
        usage = Usage(call.task, call.model, 1, 1 if failure else 0, *tokens)
        with self._database.write() as connection:
            log_attempt(connection, attempt)
            add_usage(connection, attempt.at.date(), usage)
        return completion


def connect(settings: Settings, database: Database, clock: Callable[[], datetime]) -> Model | None:
    """None when no provider is set. Nothing is opened until the first call."""
    if settings.llm_provider is None:
        return None
    key = _key(settings)
    if not key and not settings.llm_url and PROVIDERS[settings.llm_provider].is_hosted:
        raise UserError(f"DAYTALLY_LLM_KEY must be set, to use {settings.llm_provider}.")
    if not (key.isascii() and key.isprintable()):
        raise UserError("DAYTALLY_LLM_KEY must be one line of plain ASCII characters.")
    return Model(settings, load(ModelSettings), database, clock)


def _key(settings: Settings) -> str:
    return settings.llm_key.get_secret_value().strip() if settings.llm_key else ""


def _repair(call: Call, rejected: Completion) -> Call:
    assert rejected.failure
    complaint = f"That answer was rejected. {rejected.failure.detail} Answer again, in JSON only."
    turns = (
        {"role": "assistant", "content": rejected.text.strip()[:LONGEST_INPUT] or "(nothing)"},
        {"role": "user", "content": complaint},
    )
    return replace(call, messages=call.messages + turns)


def _estimate(call: Call, completion: Completion) -> tuple[int, int]:
    """A server that reports no usage must still run into the budgets."""
    if not completion.text:
        return 0, 0
    read = len(call.system) + sum(len(message["content"]) for message in call.messages)
    return read // _CHARACTERS_PER_TOKEN, len(completion.text) // _CHARACTERS_PER_TOKEN
