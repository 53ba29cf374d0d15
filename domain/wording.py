"""Joining words into English, for the rulebook's sentences and the bot's replies alike."""

from collections.abc import Iterable


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def series(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final
