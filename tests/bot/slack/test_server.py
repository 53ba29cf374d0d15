import copy
import json
import socket
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from slack_sdk.signature import SignatureVerifier
from sqlalchemy import text
from websockets.sync.server import ServerConnection

from bot.bootstrap import build
from bot.settings import Settings
from bot.state.queues import inbox
from domain.errors import UserError
from domain.store.ledger import Ledger
from tests.support.slack.process import get
from tests.support.slack.serving import serving, slack_with_bot
from tests.support.slack.stand_in import StandIn
from tests.support.waiting import wait_until

TRIP = "Priya flew to Chicago March 3 to March 14"


@pytest.fixture(autouse=True)
def _priya(office):
    office.add("Priya Nair", "IN", "IN")


@pytest.fixture
def slack(clock):
    with slack_with_bot(clock, managers="UDANA") as slack:
        yield slack


@pytest.fixture
def socket_slack(clock):
    with slack_with_bot(clock, "socket", managers="UDANA") as slack:
        yield slack


def health(slack):
    status, body = get(slack.server.port, "/healthz")
    return status, [part for part, is_well in json.loads(body).items() if not is_well]


def post(slack, body, kind="application/json", *, signed=False):
    headers = {"Content-Type": kind}
    if signed:
        now = str(int(time.time()))
        signature = SignatureVerifier(slack.http.secret).generate_signature(
            timestamp=now, body=body
        )
        headers |= {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": signature}
    with closing(HTTPConnection("127.0.0.1", slack.server.port)) as connection:
        connection.request("POST", "/slack/events", body, headers)
        return connection.getresponse().status


def rename_table(database, old, new):
    with database.write() as connection:
        connection.execute(text(f"ALTER TABLE {old} RENAME TO {new}"))


def test_an_event_that_cannot_be_stored_is_not_acknowledged(slack, database):
    rename_table(database, "inbox", "gone")
    with slack.hurry():
        sent = slack.member("UDANA").dm(TRIP)
    assert not sent.delivery.acked

    rename_table(database, "gone", "inbox")
    assert "Approve" in slack.redeliver(sent).reply.buttons


@pytest.mark.parametrize(
    "fault", [{"status": 500}, {"status": 429, "error": "ratelimited"}, {"hang_up": True}]
)
def test_a_reply_is_posted_once_slack_recovers(fault, slack):
    slack.fail("chat.postMessage", **fault)

    assert "Approve" in slack.member("UDANA").dm(TRIP).reply.buttons


def test_a_card_posted_twice_is_still_applied_once(slack, office):
    slack.fail("chat.postMessage", hang_up=True, too_late=True)
    dana = slack.member("UDANA")
    for card in copy.deepcopy(dana.dm(TRIP).replies):
        dana.click("Approve", card)

    assert ["Undo" in card.buttons for card in dana.messages] == [True, True]
    with office.database.read() as connection:
        assert len(Ledger(connection).search()) == 1


def test_a_request_that_slack_did_not_sign_is_refused(slack, database):
    slack.http.secret = "another secret"
    with slack.hurry():
        assert not slack.member("UDANA").dm(TRIP).delivery.acked
    assert post(slack, b"{not json") == 401
    assert post(slack, b"payload=[]", "application/x-www-form-urlencoded") == 401
    assert post(slack, b"\xff\xfe") == 400

    with database.read() as connection:
        assert connection.execute(inbox.table.select()).all() == []


def test_a_signed_request_that_is_garbled_is_not_acknowledged(slack, database):
    assert post(slack, b"{not json", signed=True) == 500
    assert post(slack, b"payload=[]", "application/x-www-form-urlencoded", signed=True) == 500

    with database.read() as connection:
        assert connection.execute(inbox.table.select()).all() == []


def test_socket_mode_keeps_a_burst_in_order_and_takes_nothing_over_http(socket_slack):
    dana, days = socket_slack.member("UDANA"), range(1, 21)
    with socket_slack.hurry():
        burst = [dana.dm(f"Priya was in Paris on 2027-03-{day:02}") for day in days]
    assert all(sent.delivery.acked for sent in burst)
    socket_slack.settle()

    for day, card in zip(days, dana.messages, strict=True):
        assert f" {day} Mar" in card.shown
    assert post(socket_slack, json.dumps(burst[0].delivery.payload)) == 404


def test_a_cut_socket_shows_in_health_and_is_replaced(socket_slack):
    assert health(socket_slack) == (200, [])
    socket_slack.sockets.drop()
    wait_until(lambda: health(socket_slack) == (503, ["ok", "socket"]))

    wait_until(lambda: health(socket_slack) == (200, []), seconds=5, every=0.05)
    assert "Approve" in socket_slack.member("UDANA").dm(TRIP).reply.buttons


def test_a_message_sent_the_moment_a_socket_is_replaced_is_answered(socket_slack, monkeypatch):
    handshake = ServerConnection.handshake

    def then_stall(*arguments, **options):
        """As on a busy machine, where the bot hears that it is connected before Slack goes on."""
        handshake(*arguments, **options)
        time.sleep(0.5)

    monkeypatch.setattr(ServerConnection, "handshake", then_stall)
    socket_slack.sockets.drop()
    wait_until(lambda: health(socket_slack) == (503, ["ok", "socket"]))

    wait_until(lambda: health(socket_slack) == (200, []))
    assert "Approve" in socket_slack.member("UDANA").dm(TRIP).reply.buttons


def test_a_bot_that_starts_while_slack_is_down_connects_when_it_is_back(clock):
    with StandIn("socket", clock) as slack:
        slack.fail("auth.test", status=503)
        slack.fail("apps.connections.open", status=503)
        with serving(slack, managers="UDANA"):
            assert "Approve" in slack.member("UDANA").dm(TRIP).reply.buttons


def test_health_tells_of_a_broken_database_and_of_stopped_workers(slack, database):
    assert health(slack) == (200, [])

    rename_table(database, "roster_version", "gone")
    assert health(slack) == (503, ["ok", "database"])
    assert 'daytally_healthy{part="database"} 0.0' in get(slack.server.port, "/metrics")[1]

    rename_table(database, "gone", "roster_version")
    slack.server.workers.drain(1)
    assert health(slack) == (503, ["ok", "workers"])


def test_metrics_count_the_work_and_name_nobody(slack):
    def duplicates():
        page = get(slack.server.port, "/metrics")[1]
        assert 'daytally_queue_unfinished{queue="outbox"} 0.0' in page
        assert not any(word in page for word in ("Priya", "UDANA", "Chicago"))
        return float(page.split('daytally_received_total{outcome="duplicate"} ')[1].split()[0])

    sent = slack.member("UDANA").dm(TRIP)
    slack.redeliver(sent)
    before = duplicates()
    slack.redeliver(sent)

    assert duplicates() == before + 1


@pytest.mark.parametrize("setting", ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"])
def test_a_token_that_slack_refuses_stops_the_start_and_is_named(setting, database):
    with StandIn("socket") as slack:
        settings = Settings(port=0, **slack.environment | {setting: "wrong"})
        server = build(settings, database=database).server()
        with pytest.raises(UserError, match=rf"Slack refused {setting} \(invalid_auth\)"):
            server.start()
        server.drain()


def test_a_port_that_is_taken_stops_the_start_and_is_named(database):
    with StandIn() as slack, socket.create_server(("127.0.0.1", 0)) as taken:
        settings = Settings(port=taken.getsockname()[1], **slack.environment)
        with pytest.raises(UserError, match="DAYTALLY_PORT"):
            build(settings, database=database).server().start()
