"""Cut a message into words, numbers and marks, leaving out what can never matter."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from bot.extract.typos import meant_by
from bot.extract.vocabulary import data_file

_MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_AS_A_NAME = r"'s|[ ](?:is|was|has|will|went|goes|flew|flies)\b"
# What follows a day that is written with a full stop, as in "3. to 9. March".
_AFTER_DAY = (
    rf"[ ]?(?:[-–]|(?:to|until|till?|through|and)[ ]|{_MONTH}[a-z]*\b(?![ ]\d\d?\b|{_AS_A_NAME}))"
)
_SHAPES = {
    "cross": r":(?:x|no_entry|no_entry_sign): | [❌✗✘🚫⛔]",
    "noise": r"""<https?:[^>\s]*> | https?://\S+ | :[a-z+][\w+-]*: | [$€£#]\d[\d,.]*\w*
               | \d+(?:,\d\d\d)+\b | \d+% | (?<=[a-z]{3})-san\b
               | (?<=[a-z][ ])\(\d\d?\)(?=[ ](?:day|night|week|month))""",
    "text_speak": r"(?<!\ba[ ])2(?:day|nite|moro|morrow|mrw)\b(?![ ](?:trip|stay|visit))",
    "handle": r"<@\w+(?:\|[^>]*)?> | \b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
    "channel": r"<\#\w+(?:\|[^>]*)?>",
    "time": r"\d\d?(?:[:.]\d\d)?[ ]?(?i:[ap]m\b|[ap]\.m\.) | \d\d?:\d\d(?::\d\d)?"
    r"| (?<!\.\d\d[-–])\d\d?\.[2-5]\d\b(?![-–.]\d) | \d\d\d\d[ ]?hrs\b"
    r"| (?<=\bat[ ])[12]\d[0-5]\d\b | (?<![\d./-])0\d[0-5]\d\b(?![./-]\d)",
    "numeric": rf"""\d\d\d\d[-/.]\d\d?[-/.]\d\d?(?:T[\d:]+Z?)?(?!\d)
                 | \d\d?(?P<cut>[-/.])(?:\d\d?|{_MONTH}[a-z]*)(?P=cut)(?:\d\d)?\d\d(?![\d/])
                 | {_MONTH}[a-z]*[-/]\d\d?[-/]\d\d\d\d\b | \d\d\d\d[-/]{_MONTH}[a-z]*[-/]\d\d?\b
                 | 20\d\d(?:0\d|1[012])[0-3]\d\b | \d\d?{_MONTH}(?:\d\d)?\d\d\b
                 | \d\d?-{_MONTH}\b(?![ .]*\d)
                 | \d\d?/\d\d?(?!\d|[ ]{_MONTH}[a-z]*\b(?![ ]\d\d?\b))
                 | \d\d?\.\d\d?\.(?!\d) | \d\d?\.[0-3]\d(?!\d)""",
    "ordinal": rf"\d\d?[ ]?(?i:st|nd|rd|th)\b | \d\d?\.(?={_AFTER_DAY})",
    "number": r"'\d\d\b | \d+(?:\.\d\b)?",
    "fiscal_year": r"(?i:fy)[ -]?\d\d(?:\d\d)?(?:[-/]\d\d)?\b",
    "code": rf"(?!{_MONTH}|b4\b)(?:[A-Z]{{1,4}}|[a-z]|[a-z][a-z](?=\d{{3}}))-?\d+[A-Za-z]?\b"
    r"| [A-Z][A-Z][ ](?!19\d\d|20\d\d)\d{3,4}\b(?![ ](?:days|nights))",
    "word": r"""(?:[A-Za-z]\.){2,} | b4\b | any1\b | (?<=[>*_])'s\b
              | [^\W\d_][^\W\d_]*(?:[\u0300-\u036f]+[^\W\d_]*|'[^\W\d_]+)*""",
    "arrow": r"-+> | => | [>→➡➔➜⟶]",
    "dash": r"[-‐‑‒–—―−~]+ | \.\.(?=\d) | (?:\.\.\.|…)(?=[ ]?[a-z])",
    "mark": r"[\n,.;:!?()/&+|\t]",
}
_TOKEN = re.compile("|".join(f"(?P<{k}>{v})" for k, v in _SHAPES.items()), re.VERBOSE)
_BULLET = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*>–])[ \t]", re.MULTILINE)
# Within a line, the words that follow say what became of those that were struck out.
_STRUCK_OUT = re.compile(r"(?<![\w~])~[^~\s][^~\n]*(?<=\S)~(?=[ .]*$)", re.MULTILINE)
_PLAIN_MARKS = str.maketrans("’‘`´[]•·❓\u00a0\u202f\r", "''''()\n,?   ")
_CROSSED = "unconfirmed"
_STANDS_FOR = {"arrow": "->", "dash": "-"}


class Token(NamedTuple):
    shape: str
    word: str
    """In lower case and without accents."""
    text: str
    start: int
    end: int


def without_markup(message: str) -> str:
    """Blank out bullets and struck-out words, leaving every other character where it is."""
    for markup in _BULLET, _STRUCK_OUT:
        message = markup.sub(lambda found: " " * len(found[0]), message)
    return message


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text.translate(_PLAIN_MARKS)):
        shape, typed = found.lastgroup or "", found[0]
        start, end = found.span()
        if shape in {"word", "text_speak"}:
            tokens += [Token("word", w, t, start + a, start + b) for w, t, a, b in _words(typed)]
        elif shape == "cross":  # In a list it marks a line that is not to be logged.
            tokens += [Token("word", _CROSSED, _CROSSED, start, end)] * ("\n" in text)
        elif shape != "noise" and not (typed == "." and _abbreviates(tokens, text, end)):
            tokens.append(Token(shape, _STANDS_FOR.get(shape) or typed.lower(), typed, start, end))
    return tokens


@lru_cache(maxsize=4096)
def _words(typed: str) -> tuple[tuple[str, str, int, int], ...]:
    return tuple(_spelt_out(typed))


def _spelt_out(typed: str) -> Iterator[tuple[str, str, int, int]]:
    """Contractions and shorthand become the words that they stand for."""
    spelling = data_file("spelling")
    word = spelling["in_capitals"].get(typed) or anyascii(typed).lower().replace(".", "")
    is_initial = len(typed) == 1 and typed.isupper()
    if not is_initial and (full := spelling["shorthand"].get(word)) is not None:
        yield from ((part, part, 0, len(typed)) for part in full.split())
        return
    for ending, meaning in spelling["endings"].items():
        if word.endswith(ending) and len(word) > len(ending):
            cut = len(typed) - len(ending)
            yield word.removesuffix(ending), typed[:cut], 0, cut
            yield meaning, typed[cut:], cut, len(typed)
            return
    meant = meant_by(word, typed)
    yield spelling["shorthand"].get(meant, meant) if meant != word else word, typed, 0, len(typed)


def _abbreviates(before: list[Token], text: str, end: int) -> bool:
    """Whether a full stop only shortens the word before it, as in "St. Louis" or "Oct. 2"."""
    if not before:
        return False
    spelling, last = data_file("spelling"), before[-1]
    rest = text[end : end + 6].lstrip(" ")
    goes_on = not rest[:1].isupper()
    if last.word in spelling["abbreviated_weekdays"]:
        return goes_on or bool(re.match(_MONTH, rest))
    if last.shape == "word" and len(last.word) == 1 and last.text.isupper():
        return goes_on
    return last.word in spelling["abbreviations"] or (
        goes_on and last.word in spelling["abbreviations_that_may_end_a_sentence"]
    )
