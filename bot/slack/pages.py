"""Cutting a reply into pieces that Slack will take. Nothing is left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched

from bot.render.reply import Bullets, Button, Buttons, Meter, Note, Part, Reply
from bot.slack.buttons import LONGEST_VALUE, value_of
from bot.slack.markup import clip, escape, width

# Under Slack's 3,000 characters a text, 25 buttons a row, 50 blocks and about 13,000 characters
# a message, with room for names that are spelled out later.
LONGEST_TEXT = 1900
MOST_BUTTONS = 20
MOST_BLOCKS = 45
LONGEST_MESSAGE = 10_500
_BLOCK_OVERHEAD = 100
_BUTTON_OVERHEAD = 150


def pages(reply: Reply) -> list[Reply]:
    """Messages to post in order. The card is whichever holds the buttons that decide it."""
    groups = list(_grouped(small_parts(reply.parts)))
    deciding = [n for n, group in enumerate(groups) if _decides(group, reply)]
    card_page = deciding[0] if deciding else len(groups) - 1
    return [
        Reply(reply.outcome, tuple(group), reply.about, reply.card if n == card_page else None)
        for n, group in enumerate(groups)
    ]


def small_parts(parts: Iterable[Part]) -> Iterator[Part]:
    """The same content, in parts that each fit one block."""
    for part in parts:
        match part:
            case Buttons():
                yield from map(Buttons, _rows(part.buttons))
            case Bullets() | Meter() if _text_size(part) > LONGEST_TEXT:
                yield from small_parts(_halves(part))
            case Bullets(items=()):
                continue
            case Bullets() | Meter():
                yield part
            case _:
                yield from (replace(part, text=piece) for piece in _pieces(part.text))


def buttons_in(part: Part) -> Sequence[Button]:
    if isinstance(part, Meter) and part.button:
        return [part.button]
    return part.buttons if isinstance(part, Buttons) else []


def _grouped(parts: Iterable[Part]) -> Iterator[list[Part]]:
    group: list[Part] = []
    used = 0
    for part in parts:
        size = size_of(part)
        if group and (used + size > LONGEST_MESSAGE or len(group) == MOST_BLOCKS):
            yield group
            group, used = [], 0
        group.append(part)
        used += size
    if group:
        yield group


def _decides(parts: Sequence[Part], reply: Reply) -> bool:
    return reply.card is not None and any(
        getattr(button.intent, "action_id", None) == reply.card.action_id
        for part in parts
        for button in buttons_in(part)
    )


def _rows(buttons: Sequence[Button]) -> Iterator[tuple[Button, ...]]:
    for row in batched(buttons, MOST_BUTTONS, strict=False):
        if size_of(Buttons(row)) > LONGEST_MESSAGE:
            yield from _rows(row[: len(row) // 2])
            yield from _rows(row[len(row) // 2 :])
        else:
            yield row


def _halves(part: Bullets | Meter) -> list[Part]:
    if isinstance(part, Meter):
        short = LONGEST_TEXT // 12
        head = replace(part, title=clip(part.title, short), figure=clip(part.figure, short))
        return [replace(head, details=()), Bullets(part.details)]
    if len(part.items) == 1:
        return [Bullets((piece,)) for piece in _pieces(part.items[0], LONGEST_TEXT - 10)]
    middle = len(part.items) // 2
    return [Bullets(part.items[:middle]), Bullets(part.items[middle:])]


def _pieces(text: str, limit: int = LONGEST_TEXT) -> Iterator[str]:
    if _escaped_size(text) > limit:
        middle = len(text) // 2
        cut = max(text.rfind(" ", middle // 2, middle), text.rfind("\n", middle // 2, middle)) + 1
        yield from _pieces(text[: cut or middle], limit)
        yield from _pieces(text[cut or middle :], limit)
    elif text.strip():
        yield text


def size_of(part: Part) -> int:
    buttons = sum(_button_size(button) for button in buttons_in(part))
    link = len(part.url or "") if isinstance(part, Note) else 0
    return _BLOCK_OVERHEAD + _text_size(part) + buttons + link


def _button_size(button: Button) -> int:
    value = value_of(button.intent)[:LONGEST_VALUE]
    # Quotation marks are escaped once more on the wire.
    return _BUTTON_OVERHEAD + len(button.label) + len(value) + value.count('"')


def _text_size(part: Part) -> int:
    match part:
        case Buttons():
            return 0
        case Bullets():
            return _escaped_size("\n• ".join(("", *part.items)))
        case Meter():
            return _escaped_size("\n".join((part.title, part.figure, *part.details)))
        case _:
            return _escaped_size(part.text)


def _escaped_size(text: str) -> int:
    return width(escape(text))
