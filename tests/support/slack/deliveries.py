"""Slack's two ways of reaching an app: Socket Mode, and signed HTTP."""

import itertools
import json
import socket
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

from slack_sdk.signature import SignatureVerifier
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State
from websockets.sync.server import serve

from tests.support.slack.workspace import SIGNING_SECRET
from tests.support.waiting import wait_until

ACK_SECONDS = 3
FORM = "application/x-www-form-urlencoded"


@dataclass(eq=False)
class Delivery:
    """One attempt to hand the bot a payload."""

    kind: str
    """As in an envelope: events_api, interactive or slash_commands."""
    payload: dict
    retry: int = 0
    response: dict | None = None
    """What came with the acknowledgement, which may be nothing: {}. None until there is one."""
    sent_at: float = field(default_factory=time.perf_counter)
    seconds: float | None = None
    _ended: threading.Event = field(default_factory=threading.Event, repr=False)

    def end(self, response):
        self.response, self.seconds = response, time.perf_counter() - self.sent_at
        self._ended.set()

    @property
    def acked(self):
        """Whether it was acknowledged. Waits as long as Slack would."""
        self._ended.wait(self.sent_at + ACK_SECONDS - time.perf_counter())
        return self.response is not None


class SignedHttp:
    def __init__(self):
        self.ports = []
        self.secret = SIGNING_SECRET
        self._turns = itertools.count()

    def send(self, delivery):
        body, kind = {
            "events_api": lambda p: (json.dumps(p), "application/json"),
            "interactive": lambda p: (urlencode({"payload": json.dumps(p)}), FORM),
            "slash_commands": lambda p: (urlencode(p), FORM),
        }[delivery.kind](delivery.payload)
        now = str(int(time.time()))
        signature = SignatureVerifier(self.secret).generate_signature(timestamp=now, body=body)
        headers = {"Content-Type": kind, "X-Slack-Request-Timestamp": now}
        headers["X-Slack-Signature"] = signature
        if delivery.retry:
            headers |= {"X-Slack-Retry-Num": delivery.retry, "X-Slack-Retry-Reason": "http_timeout"}
        if not (ports := list(self.ports)):
            return delivery.end(None)
        port = ports[next(self._turns) % len(ports)]
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=ACK_SECONDS)) as connection:
                connection.request("POST", "/slack/events", body.encode(), headers)
                answer = connection.getresponse()
                text = answer.read().decode()
        except OSError, HTTPException:
            return delivery.end(None)
        content = json.loads(text) if text.startswith("{") else {"text": text} if text else {}
        return delivery.end(content if answer.status == 200 else None)


class Sockets:
    def __init__(self):
        self._connections = []
        self._opening = set()
        self._unacked = {}
        self._turns = itertools.count()
        # Frequent pings let the SDK's reader notice promptly that it has been told to close.
        self._server = serve(
            self._attend,
            "127.0.0.1",
            0,
            process_response=lambda connection, *_: self._opening.add(connection),
            compression=None,
            ping_interval=0.2,
            close_timeout=0.2,
        )
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/link?ticket=stand-in"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    @property
    def connections(self):
        """All that the bot may take to be open. It hears of each before `_attend` is called."""
        wait_until(lambda: all(opening.state is State.CLOSED for opening in list(self._opening)))
        return list(self._connections)

    def send(self, delivery):
        turn, connections = next(self._turns), self.connections
        if not connections:
            return delivery.end(None)
        connection = connections[turn % len(connections)]
        envelope = {"type": delivery.kind, "envelope_id": str(turn), "payload": delivery.payload}
        envelope["accepts_response_payload"] = delivery.kind != "events_api"
        if delivery.kind == "events_api":
            reason = "timeout" if delivery.retry else ""
            envelope |= {"retry_attempt": delivery.retry, "retry_reason": reason}
        self._unacked[str(turn)] = connection, delivery
        try:
            return connection.send(json.dumps(envelope))
        except ConnectionClosed:
            return delivery.end(None)

    def ask_to_reconnect(self):
        """As Slack does every few hours."""
        for connection in self.connections:
            connection.send(json.dumps({"type": "disconnect", "reason": "refresh_requested"}))

    def drop(self, connections=None):
        """Cut connections without a word, as a proxy might."""
        for connection in connections or self.connections:
            with suppress(OSError):
                connection.socket.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.drop()
        self._server.shutdown()

    def _attend(self, connection):
        self._connections.append(connection)
        hello = {"type": "hello", "num_connections": len(self._connections)}
        with suppress(ConnectionClosed):
            connection.send(json.dumps(hello))
            self._opening.remove(connection)
            for frame in connection:
                ack = json.loads(frame)
                if waiting := self._unacked.pop(ack["envelope_id"], None):
                    waiting[1].end(ack.get("payload") or {})
        self._connections.remove(connection)
        for id_, (sent_on, delivery) in list(self._unacked.items()):
            if sent_on is connection and self._unacked.pop(id_, None):
                delivery.end(None)
