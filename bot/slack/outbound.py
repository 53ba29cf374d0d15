"""What is left in the outbox: one row for each write to Slack, so that a retry repeats nothing."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection

from bot.extract.intents import SetChannel
from bot.render.reply import Button, Buttons, Outcome, Paragraph, Part, Reply, dump_reply
from bot.slack.api import Json
from bot.slack.pages import pages
from bot.state.queues import outbox

POINTER = "I've sent you the answer by DM."


@dataclass(frozen=True, slots=True)
class Address:
    to: str
    """A user, for their DM, or a channel."""
    user: str | None = None
    """In a channel, whom the reply is for."""
    dm: str | None = None
    """The DM's own id, if it is known."""
    thread_ts: str | None = None
    asked: str | None = None
    """In a channel, the id of what is being answered."""

    @classmethod
    def of(cls, payload: Json) -> Address:
        return cls(**{name: payload[name] for name in cls.__slots__ if name in payload})

    @property
    def is_dm(self) -> bool:
        return self.to.startswith(("U", "W"))

    @property
    def reader(self) -> str | None:
        return self.to if self.is_dm else self.user

    @property
    def dialogue(self) -> str:
        """Follow-ups come where an answer is shown, so that is where it is remembered."""
        return f"dm:{self.to}" if self.is_dm else f"{self.to}:{self.thread_ts}:{self.user}"

    def payload(self, reply: Reply, **extras: object) -> Json:
        return {**asdict(self), "reply": dump_reply(reply), **extras}


def messages(reply: Reply) -> Iterator[Reply]:
    yield from pages(reply)
    for file in reply.attachments:
        yield replace(reply, parts=(), card=None, attachments=(file,))


def post(connection: Connection, address: Address, reply: Reply, key: str | None = None) -> None:
    for position, message in enumerate(messages(reply)):
        outbox.put(
            connection,
            address.to,
            address.payload(message, job="post"),
            key=key and f"{key}:{position}",
            asker=address.reader,
        )


def upload(connection: Connection, address: Address, reply: Reply) -> None:
    payload = address.payload(reply, job="upload")
    outbox.put(connection, f"files:{address.to}", payload, asker=address.reader)


def whisper(connection: Connection, address: Address, reply: Reply) -> None:
    """A message in a channel that only one user sees. It must show nobody's whereabouts."""
    payload = address.payload(reply, job="whisper")
    outbox.put(connection, address.to, payload, key=f"whisper:{address.asked}")


def pointer(offer: str | None = None) -> Reply:
    """Says where an answer went and nothing of what it was. May offer to allow a channel."""
    parts: list[Part] = [Paragraph(POINTER)]
    if offer:
        allow = Button("Allow answers in this channel", SetChannel(offer, allowed=True))
        parts.append(Buttons((allow,)))
    return Reply(Outcome.ANSWER, tuple(parts))


def show_on_home(
    connection: Connection, user: str, reply: Reply, search: str | None = None
) -> None:
    """With `search`, the page has a search box that holds those words."""
    payload = Address(user).payload(replace(reply, attachments=()), job="home", search=search)
    outbox.put(connection, f"home:{user}", payload)
