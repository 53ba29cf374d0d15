"""Where every word has a capital, none of them says anything: THE is no airport in Brazil."""

import re

from bot.extract.typos import is_a_name, is_known
from bot.extract.vocabulary import everyday_words
from domain.places.gazetteer import AIRPORT_CODE_LENGTH

# Not part of a Slack id or an address.
_WORD = re.compile(r"(?<![@#\w])[^\W\d_]+(?![@\w])")
_SMALL_WORD = re.compile(r"(?<=\w )(?i:in|to|is|was|the|for|on|at|from|has|are|of)(?= )")
_BEFORE_A_CODE = ", ", "THE "


def without_shouting(message: str) -> str:
    """The message as it would usually be typed, with every character where it was."""
    small_words = _SMALL_WORD.findall(message)
    if len(small_words) < (1 if message.isupper() else 2) or any(map(str.islower, small_words)):
        return message
    if any(word.islower() and len(word) > AIRPORT_CODE_LENGTH for word in _WORD.findall(message)):
        return message
    return _WORD.sub(_as_usually_typed, message)


def _as_usually_typed(found: re.Match[str]) -> str:
    typed, word = found[0], found[0].lower()
    is_code = len(word) == 2 and found.string.endswith(_BEFORE_A_CODE, 0, found.start())
    if (is_code and typed.isupper()) or typed in {"I", "US"} or len(word) != len(typed):
        return typed
    if is_known(word) or (word in everyday_words() and not is_a_name(word)):
        return word
    return typed.title() if len(word) > AIRPORT_CODE_LENGTH else typed
