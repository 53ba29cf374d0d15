import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from bot.llm.breaker import FAILURES_IN_A_ROW
from bot.llm.budget import LONGEST_INPUT
from bot.llm.client import connect
from bot.llm.failure import Fault
from bot.llm.health import Pong, check_models
from bot.llm.task import Prompt, Task
from bot.settings import Settings
from bot.state.model_log import attempts_for, prune_model_log
from bot.state.model_usage import Usage, usage_since
from domain.errors import UserError
from tests.support.model_server import KEY, PROVIDERS, Http, Misbehaviour

PING = Task("ping", "strong", Pong)
READY = {"ready": True}
PONG = Pong(ready=True)


def logged(database, message_id="m1"):
    with database.read() as connection:
        return attempts_for(connection, message_id)


def error(**fields):
    return json.dumps({"error": fields})


def test_with_no_provider_there_is_no_model(settings, database, clock):
    assert connect(settings, database, clock) is None


def test_a_hosted_provider_with_no_key_is_an_error_at_the_start(database, clock):
    with pytest.raises(UserError, match="DAYTALLY_LLM_KEY must be set"):
        connect(Settings(llm_provider="openai", llm_url=None), database, clock)


@pytest.mark.parametrize(
    ("name", "value"),
    [("timeout", "0"), ("day_tokens", "lots"), ("prices", "3/15"), ("key", "clé")],
)
def test_a_wrong_setting_is_named(use_model, name, value):
    with pytest.raises(UserError, match=f"DAYTALLY_LLM_{name.upper()} must be"):
        use_model(**{name: value})


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize(
    ("step", "fault", "requests"),
    [
        (Misbehaviour.HANG, Fault.TIMEOUT, 1),
        (Misbehaviour.DRIP, Fault.TIMEOUT, 1),
        (Misbehaviour.HANG_UP, Fault.UNAVAILABLE, 3),
        (Http(429), Fault.RATE_LIMITED, 3),
        (Http(529), Fault.UNAVAILABLE, 3),
        (Http(500, headers={"x-should-retry": "false"}), Fault.UNAVAILABLE, 1),
        (Http(200, "<html>Sign in</html>"), Fault.UNAVAILABLE, 3),
        (Http(200, " " * 2_000_000), Fault.UNAVAILABLE, 3),
        (Http(429, error(code="insufficient_quota")), Fault.BILLING, 1),
        (Http(400, error(message="Your credit balance is too low")), Fault.BILLING, 1),
        (Http(402), Fault.BILLING, 1),
        (Http(401), Fault.SETUP, 1),
        (Http(307, headers={"Location": "/elsewhere"}), Fault.SETUP, 1),
        (Http(400), Fault.BAD_REQUEST, 1),
        (Misbehaviour.REFUSE, Fault.REFUSED, 1),
        (Misbehaviour.TRUNCATE, Fault.TRUNCATED, 1),
        ("Sure! \x00", Fault.INVALID, 2),
        ({"ready": True, "also": 1}, Fault.INVALID, 2),
    ],
    ids=lambda value: str(value)[:40].replace("\x00", ""),
)
def test_faults_are_told_apart_and_only_passing_ones_are_retried(
    use_model, model_server, database, provider, step, fault, requests
):
    model_server.script("ping", step)
    model = use_model(provider, timeout=0.1 if fault is Fault.TIMEOUT else 20)
    assert model.ask(PING, "hello", "m1").fault is fault
    assert [attempt.outcome for attempt in logged(database)] == [fault] * requests


def test_a_passing_fault_is_retried_after_a_random_and_bounded_wait(use_model, model_server, naps):
    model = use_model()
    for text in "abc":
        model_server.script("ping", Http(503), Http(503), READY)
        assert model.ask(PING, text) == PONG
    assert len(set(naps)) == 6
    assert max(naps[::2]) <= 0.5
    assert max(naps[1::2]) <= 1


@pytest.mark.parametrize("form", ["seconds", "milliseconds", "date"])
def test_retry_after_is_obeyed(use_model, model_server, naps, form):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=11), usegmt=True)
    headers = {
        "seconds": {"Retry-After": "10"},
        "milliseconds": {"Retry-After-Ms": "10000", "Retry-After": "1"},
        "date": {"Retry-After": soon},
    }
    model_server.script("ping", Http(429, headers=headers[form]), READY)
    assert use_model().ask(PING, "hello") == PONG
    assert naps == [pytest.approx(10, abs=3)]


@pytest.mark.parametrize("wait", ["3600", "inf"])
def test_nobody_waits_for_a_retry_after_beyond_the_timeout(use_model, model_server, naps, wait):
    model_server.script("ping", Http(429, headers={"Retry-After": wait}), READY)
    assert use_model().ask(PING, "hello").fault is Fault.RATE_LIMITED
    assert naps == []


def test_a_bad_answer_is_shown_its_error_once(use_model, model_server, database):
    model_server.script("ping", {"ready": "soon"}, READY)
    assert use_model().ask(PING, "hello", "m1") == PONG
    *_, rejected, complaint = model_server.received[1].body["messages"]
    assert rejected == {"role": "assistant", "content": '{"ready": "soon"}'}
    assert "ready: Input should be a valid boolean" in complaint["content"]
    assert [attempt.is_repair for attempt in logged(database)] == [False, True]


def test_a_provider_that_keeps_failing_is_skipped_for_a_while(use_model, model_server, clock):
    model_server.script("ping", Http(500))
    model = use_model()
    for number in range(FAILURES_IN_A_ROW):
        assert model.ask(PING, str(number)).fault is Fault.UNAVAILABLE
    assert model.ask(PING, "a").fault is Fault.SKIPPED
    clock.advance(minutes=1)
    assert model.ask(PING, "a").fault is Fault.UNAVAILABLE
    model_server.script("ping", READY)
    assert model.ask(PING, "a").fault is Fault.SKIPPED
    clock.advance(minutes=1)
    assert [model.ask(PING, "a"), model.ask(PING, "b")] == [PONG, PONG]


def test_refusals_do_not_switch_the_model_off_for_everyone(use_model, model_server):
    model_server.script("ping", Misbehaviour.REFUSE)
    model = use_model()
    assert {model.ask(PING, str(number)).fault for number in range(6)} == {Fault.REFUSED}


def test_the_same_input_is_answered_from_the_cache_even_after_a_restart(use_model, model_server):
    model_server.script("ping", READY)
    assert use_model().ask(PING, "hello", "m1") == use_model().ask(PING, "hello", "m2") == PONG
    assert len(model_server.received) == 1


def test_another_input_model_or_prompt_version_misses_the_cache(use_model, model_server):
    model_server.script("ping", READY)
    revised = Task("ping", "strong", Pong)
    vars(revised)["prompt"] = Prompt(PING.prompt.version + 1, PING.prompt.text)
    use_model().ask(PING, "hello")
    use_model().ask(PING, "hello!")
    use_model().ask(revised, "hello")
    use_model(strong="bigger").ask(PING, "hello")
    assert len(model_server.received) == 4


def test_a_failure_is_remembered_for_its_own_message_alone(use_model, model_server):
    model_server.script("ping", Misbehaviour.REFUSE, READY)
    model = use_model()
    assert model.ask(PING, "hello", "m1").fault is Fault.REFUSED
    assert model.ask(PING, "hello", "m2") == PONG
    assert model.ask(PING, "hello", "m1").fault is Fault.REFUSED
    assert len(model_server.received) == 2


def test_a_cached_answer_is_checked_again(use_model, model_server):
    model_server.script("ping", READY)
    model = use_model()
    model.ask(PING, "hello")
    assert model.ask(PING, "hello", check=lambda _: "No.").fault is Fault.INVALID


def test_every_attempt_is_logged_in_full(use_model, model_server, database):
    model_server.script("ping", Http(503, "busy"), READY)
    use_model().ask(PING, "hello", "m1")
    failed, answered = logged(database)
    assert (failed.outcome, failed.detail) == ("unavailable", "HTTP 503 busy")
    assert (answered.task, answered.prompt_version) == ("ping", PING.prompt.version)
    assert answered.model == "big-2027-01-01"
    assert (answered.input, answered.output) == ("hello", '{"ready": true}')
    assert (answered.input_tokens, answered.output_tokens) == (100, 20)


def test_a_key_that_the_server_quotes_is_not_logged(use_model, model_server, database):
    model_server.script("ping", Http(401, f"Incorrect key: {KEY}"))
    assert KEY not in f"{use_model().ask(PING, 'hello', 'm1')} {logged(database)}"


def test_pruning_empties_the_log_and_cache_but_keeps_the_totals(
    use_model, model_server, database, clock
):
    model_server.script("ping", READY)
    model = use_model()
    model.ask(PING, "hello", "m1")
    clock.advance(seconds=1)
    with database.write() as connection:
        prune_model_log(connection, clock())
    model.ask(PING, "hello", "m2")
    assert logged(database) == []
    with database.read() as connection:
        assert usage_since(connection, clock().date()) == [Usage("ping", "big", 2, 0, 200, 40)]


def test_no_connection_is_held_during_a_call(use_model, model_server, database):
    model_server.script("ping", lambda _: {"ready": database.engine.pool.checkedout() == 0})
    assert use_model().ask(PING, "hello", "m1") == PONG


def test_calls_from_many_threads_are_all_counted(use_model, model_server, database, clock):
    model_server.script("ping", READY)
    model = use_model()
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda n: model.ask(PING, str(n)), range(12))) == {PONG}
    with database.read() as connection:
        assert usage_since(connection, clock().date())[0].requests == 12


def test_an_overlong_input_is_never_sent(use_model, model_server):
    assert use_model().ask(PING, "x" * (LONGEST_INPUT + 1)).fault is Fault.OVER_BUDGET
    assert model_server.received == []


def test_the_doctor_tries_each_model_and_says_what_to_do(use_model, model_server):
    model_server.script("ping", lambda sent: READY if sent.body["model"] == "big" else Http(404))
    found = check_models(use_model())
    assert found["big"] is None
    assert "HTTP 404" in found["small"]
    assert "Check DAYTALLY_LLM_KEY" in found["small"]
