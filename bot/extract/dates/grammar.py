"""Find date phrases among tokens, by the grammar in data/dates.yaml.

Each word becomes one letter that stands for its class, so the grammar compiles to one regular
expression over those letters. The words of a match then fill in the fields of a phrase.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.extract.dates.fields import Atom, phrase_from
from bot.extract.dates.phrase import LAST_DAY, Phrase
from bot.extract.tokens import Token, tokenize
from bot.extract.vocabulary import PhraseBook, data_file, phrases

_DIGIT_CLASSES = ("number", "count", "ordinal", "year", "numeric", "comma", "other", "stop")
_BRACKETS = {"(": "[", ")": "]"}
_OPENINGS = {"(": "(?:", "!(": "(?!", "~(": "(?<!"}
_COMPOUNDS = {"spelled": "spelled", "amount": "amount", "one": "amount"}
_YEARS = range(1900, 2200)


@dataclass(frozen=True)
class _Grammar:
    words: PhraseBook[tuple[str, int]]
    letters: dict[str, str]
    pattern: re.Pattern[str]


def find_dates(text: str, tokens: Sequence[Token]) -> Iterator[tuple[int, int, Phrase]]:
    """Each date phrase, after the indexes of its first token and of the one past its last."""
    grammar = _grammar()
    atoms = list(_atoms(tokens, grammar))
    letters = "".join([grammar.letters[atom.kind] for atom in atoms])
    for found in grammar.pattern.finditer(letters):
        matched = atoms[found.start() : found.end()]
        start, end = matched[0].start, matched[-1].end
        quote = text[tokens[start].start : tokens[end - 1].end]
        yield start, end, phrase_from(found.lastgroup or "", matched, quote)


@lru_cache(maxsize=1024)
def parse_date(text: str) -> Phrase | None:
    """The one date phrase in some words. None if there are more, or digits outside it."""
    tokens = tokenize(text)
    found = list(find_dates(text, tokens))
    if len(found) != 1:
        return None
    start, end, phrase = found[0]
    stray = any(t.shape in {"number", "ordinal"} for t in (*tokens[:start], *tokens[end:]))
    return None if stray else phrase


@lru_cache(maxsize=1024)
def split_range(text: str) -> tuple[str, str]:
    """The words for the start of a range and for its end. A lone date has no end."""
    tokens = tokenize(text)
    joint = next((atom for atom in _atoms(tokens, _grammar()) if atom.kind == "to"), None)
    if joint is None:
        return text, ""
    return text[: tokens[joint.start].start].strip(), text[tokens[joint.end - 1].end :].strip()


def number_in(word: str) -> int | None:
    """The number that a word gives, in digits or spelt out."""
    atoms = list(_atoms(tokenize(word), _grammar()))
    is_number = len(atoms) == 1 and atoms[0].kind in {"number", "count", "amount", "one"}
    return atoms[0].value if is_number else None


def _atoms(tokens: Sequence[Token], grammar: _Grammar) -> Iterator[Atom]:
    words = [(_BRACKETS.get(token.word, token.word),) for token in tokens]
    index = 0
    while index < len(tokens):
        token = tokens[index]
        end, meanings = grammar.words.longest(words, index)
        if meanings:
            yield Atom(*meanings[0], token.word, index, end)
        elif token.shape != "time":
            yield Atom(*_classify(token), token.word, index, index + 1)
        index = max(end, index + 1)


def _classify(token: Token) -> tuple[str, int]:
    if token.shape == "ordinal":
        return "ordinal", int(token.word.rstrip(". stndrh"))
    if token.shape == "number" and token.word[0] == "'":
        return "year", 2000 + int(token.word[1:])
    if token.shape == "number" and token.word.isdecimal() and len(token.word) <= 4:
        value = int(token.word)
        return "year" if value in _YEARS else "number" if value <= LAST_DAY else "count", value
    if token.shape == "mark":
        return "comma" if token.word == "," else "stop", 0
    return "numeric" if token.shape == "numeric" else "other", 0


@cache
def _grammar() -> _Grammar:
    source = data_file("dates")
    classes = (*source["words"], *_DIGIT_CLASSES)
    letters = {name: chr(0x100 + index) for index, name in enumerate(classes)}
    known = dict(letters)
    for name, rule in source["rules"].items():
        known[name] = _compile(rule, known)
    tops = (f"(?P<{name}>{_compile(rule, known)})" for name, rule in source["phrases"].items())
    return _Grammar(_words(source["words"]), letters, re.compile("|".join(tops)))


def _compile(rule: str, known: dict[str, str]) -> str:
    rule = re.sub(r"([!~])(\w+)", r"\1(\2)", rule)
    rule = re.sub(r"[!~]?\(", lambda bracket: _OPENINGS[bracket[0]], rule)
    return "(?:" + "".join(re.sub("[a-z_]+", lambda name: known[name[0]], rule).split()) + ")"


def _words(classes: dict[str, str | dict[str, str]]) -> PhraseBook[tuple[str, int]]:
    book: PhraseBook[tuple[str, int]] = PhraseBook()
    for kind, listed in classes.items():
        for value, words in ({"0": listed} if isinstance(listed, str) else listed).items():
            for phrase in phrases(words):
                for spelling, meaning in _with_compounds(phrase, kind, int(value)):
                    book.add(spelling, meaning)
    return book


def _with_compounds(
    phrase: tuple[str, ...], kind: str, value: int
) -> Iterator[tuple[tuple[str, ...], tuple[str, int]]]:
    """From "six" come "twenty six" and the year "twenty twenty six"."""
    yield phrase, (kind, value)
    if kind in _COMPOUNDS and value < 10:
        yield from _with_compounds(("twenty", *phrase), _COMPOUNDS[kind], 20 + value)
        yield from _with_compounds(("thirty", *phrase), _COMPOUNDS[kind], 30 + value)
    elif kind == "amount":
        for century in phrases("twenty, two thousand (and|)"):
            yield (*century, *phrase), ("year", 2000 + value)
