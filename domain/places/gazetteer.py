"""The table of place names. `scripts/build_places.py` makes it; it is read on first use.

Cities come from GeoNames (geonames.org, CC BY 4.0). The table's lines are sorted, and are
searched by bisection. Codes such as JFK are filed in capitals.
"""

import gzip
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from domain.places.names import DATA
from domain.places.spelling import fold

TABLE = DATA / "gazetteer.tsv.gz"
# A town below this size is no rival to a namesake, and is never suggested.
NOTABLE = 15_000
AIRPORT_CODE_LENGTH = 3


class Kind(StrEnum):
    COUNTRY = "country"
    STATE = "state"
    """A US state or a Canadian province."""
    REGION = "region"
    """A part of a jurisdiction, such as Bavaria."""
    CITY = "city"
    AIRPORT = "airport"
    BROAD = "broad"
    """An area that spans jurisdictions, such as Europe. It has no code."""


class Trust(StrEnum):
    """What it takes for a name in running text to be a place."""

    ALWAYS = "always"
    CUE_OR_CAPITAL = "either"
    CAPITAL = "capital"
    """US, which is otherwise a pronoun."""
    CUE = "cue"
    """Also somebody's name: Charlotte."""
    CUE_AND_CAPITAL = "both"
    """Also a word, or little known: Nice, Davos."""
    QUALIFIER = "qualifier"
    """Far likelier to be a word: March, unless it is "March, England"."""


class Entry(NamedTuple):
    kind: Kind
    code: str
    label: str
    weight: int
    """The population, adjusted where that misjudges what people mean. 0 only ever qualifies."""


@dataclass(frozen=True, slots=True)
class Name:
    key: str
    trust: Trust
    entries: tuple[Entry, ...]
    """All that the name can mean, likeliest first."""

    @property
    def is_code(self) -> bool:
        return self.key.isupper()


@dataclass(frozen=True, slots=True)
class Sighting:
    """A run of words that spells a name."""

    length: int
    text: str
    name: Name

    @property
    def is_area(self) -> bool:
        """Whether it can be a country, a state or a region."""
        return any(entry.kind not in {Kind.CITY, Kind.AIRPORT} for entry in self.name.entries)

    def believed(self, cued: bool) -> bool:
        """Whether to take it for a place. `cued` says that it follows "to", "in" or the like."""
        capital = self.text.isupper() if self.name.is_code else not self.text.islower()
        match self.name.trust:
            case Trust.ALWAYS:
                return True
            case Trust.CUE_OR_CAPITAL:
                return cued or capital
            case Trust.CAPITAL:
                return capital
            case Trust.CUE:
                return cued
            case Trust.CUE_AND_CAPITAL:
                return cued and capital
            case Trust.QUALIFIER:
                return False


def lookup(text: str) -> Name | None:
    return _probe(text)[0]


def sight(words: Sequence[str], start: int = 0) -> Sighting | None:
    """The longest run of words from `start` that names a place."""
    found = None
    for end in range(start + 1, len(words) + 1):
        text = " ".join(words[start:end])
        name, goes_on = _probe(text)
        if name and fold(words[end - 1]):
            found = Sighting(end - start, text, name)
        if not goes_on:
            break
    return found


@cache
def notable_keys(initial: str) -> list[str]:
    """The names with this first letter that are worth suggesting in place of a misspelling."""
    rows = (line.split("\t", 3) for line in _lines_starting(initial))
    return [key for key, _, weight, _ in rows if int(weight) >= NOTABLE]


def line_for(name: Name) -> str:
    """A row of the table: key, trust, greatest weight, entries."""
    entries = ("|".join(map(str, entry)) for entry in name.entries)
    return "\t".join([name.key, name.trust, str(name.entries[0].weight), *entries])


@lru_cache(maxsize=20_000)
def _probe(text: str) -> tuple[Name | None, bool]:
    """The name that the text spells, and whether a longer name starts with it."""
    key = fold(text)
    if not key:
        return None, False
    word, code = _name(key), _name(key.upper()) if key.isalpha() and len(key) <= 4 else None
    # "ord" is an airport before it is a village in Nebraska.
    is_village = word is not None and 0 < word.entries[0].weight < NOTABLE
    takes_code = text.isupper() or (text.islower() and is_village)
    return (code or word) if takes_code else (word or code), bool(_first(f"{key} "))


def _name(key: str) -> Name | None:
    if not (line := _first(f"{key}\t")):
        return None
    _, trust, _, *entries = line.split("\t")
    fields = (entry.split("|") for entry in entries)
    return Name(
        key,
        Trust(trust),
        tuple(Entry(Kind(kind), code, label, int(weight)) for kind, code, label, weight in fields),
    )


def _first(prefix: str) -> str | None:
    return next(_lines_starting(prefix), None)


def _lines_starting(prefix: str) -> Iterator[str]:
    (table, starts), wanted = _table(), prefix.encode()
    index = bisect_left(starts, wanted, key=lambda start: table[start : start + len(wanted)])
    while index < len(starts) and table.startswith(wanted, start := starts[index]):
        yield table[start : table.index(b"\n", start)].decode()
        index += 1


@cache
def _table() -> tuple[bytes, Sequence[int]]:
    """The text, and where each line starts. A string for each line would be twice the size."""
    table = gzip.decompress(TABLE.read_bytes()) + b"\n"
    return table, array("I", accumulate(map(len, BytesIO(table)), initial=0))[:-1]
