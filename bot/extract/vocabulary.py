"""The reader's word lists, and the search for their phrases in a message."""

import gzip
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
_HERE = ""


@cache
def data_file(name: str) -> Any:
    """A file, or a folder of files whose sections are joined in order of file name."""
    if not (DATA / name).is_dir():
        return _read(DATA / f"{name}.yaml")
    joined: dict[str, Any] = {}
    for path in sorted((DATA / name).glob("*.yaml")):
        for key, section in _read(path).items():
            joined[key] = joined[key] | section if key in joined else section
    return joined


def _read(path: Path) -> Any:
    """Every value is read as text, so that "no" and "on" stay words."""
    return yaml.load(path.read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(
        gzip.decompress((DATA / "everyday_words.txt.gz").read_bytes()).decode().split()
    )


def phrases(listed: str) -> Iterator[tuple[str, ...]]:
    """Each phrase in a list such as "(get|come) back, head (on|) home", as its words."""
    for entry in listed.split(","):
        pieces = re.split(r"\(([^)]*)\)", entry)
        for choice in product(*(piece.split("|") for piece in pieces)):
            if words := tuple("".join(choice).split()):
                yield words


class PhraseBook[T]:
    """Finds the longest known phrase at a position. A hyphen inside one does not matter."""

    def __init__(self) -> None:
        self._tree: dict[str, Any] = {}

    def add(self, phrase: Sequence[str], meaning: T) -> None:
        node = self._tree
        for word in phrase:
            node = node.setdefault(word, {})
        node.setdefault(_HERE, []).append(meaning)

    def longest(self, words: Sequence[Sequence[str]], start: int) -> tuple[int, list[T]]:
        """Where the phrase ends, and all that it means. Each word comes with its other forms."""
        nodes, end, meanings = [self._tree], start, []
        for index in range(start, len(words)):
            forms = words[index]
            if index > start and forms[0] == "-":
                continue
            nodes = [node[form] for node in nodes for form in forms if form in node]
            if not nodes:
                break
            if found := [meaning for node in nodes for meaning in node.get(_HERE, ())]:
                end, meanings = index + 1, found
        return end, meanings
