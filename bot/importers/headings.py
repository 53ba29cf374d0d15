"""Column headings: which row holds them, and what each says about the cells below it."""

import re
from collections import defaultdict
from functools import cache, cached_property, lru_cache

from bot.importers.fields import Field, holds_listed, is_listed, vocabulary
from domain.places.gazetteer import Kind
from domain.places.spelling import fold

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ASIDE = re.compile(r"\(s\)|\b[dmy]{1,4}([/.-][dmy]{1,4}){2}\b|\b(en|local)$", re.IGNORECASE)
_DATE_FORMAT = re.compile(r"\b(dd?\W?mm?|mm?\W?dd?)\W?yy", re.IGNORECASE)
_ORDINAL = re.compile(r" ?\d$|^(?:first|second|third|1st|2nd|3rd|additional|other) ")
_DATE_LIKE = re.compile(r"\d\D+\d|\d{5}|\d [A-Za-z]{3}|[A-Za-z]{3} \d")


class Heading(str):
    """As the file spells it. A topic is a list of words in the vocabulary."""

    @cached_property
    def key(self) -> str:
        return _key(self)

    @property
    def fields(self) -> dict[Field, int]:
        return fields_headed(self)

    def is_one_of(self, *topics: str) -> bool:
        return any(is_listed(topic, self.key) for topic in topics)

    def mentions(self, topic: str) -> bool:
        return holds_listed(topic, self.key)

    @property
    def is_unknown(self) -> bool:
        return not self.fields and not self.mentions("decoys")

    @property
    def kind_of_place(self) -> Kind | None:
        stated = {Kind.COUNTRY, Kind.STATE, Kind.AIRPORT} & set(self.key.split())
        return Kind(stated.pop()) if len(stated) == 1 else None

    @property
    def day_first(self) -> bool | None:
        stated = _DATE_FORMAT.search(self)
        return stated[1].lower().startswith("d") if stated else None

    def repeats(self, other: Heading) -> bool:
        """As Country 2 and Second Country do Country."""
        return bool(self) and _ORDINAL.sub("", self.key) == _ORDINAL.sub("", other.key)

    def is_arrival_beside(self, other: Heading) -> bool:
        """Whether the two may be a flight's ends. Daytally's own pair always frames a stay."""
        is_pair = re.search(r"arriv|\bin$", self.key) and re.search(r"depart|\bout$", other.key)
        return bool(is_pair) and (self.key, other.key) != ("arrive", "depart")


NO_HEADING = Heading()


@lru_cache(maxsize=4096)
def fields_headed(text: str) -> dict[Field, int]:
    """The fields that a heading can stand for, each with its rank: 0 is that field's best."""
    known = _fields_by_key()
    return known.get(_key(text)) or known.get(_key(text.split("(", maxsplit=1)[0]), {})


def heading_row(top: list[list[str]]) -> int | None:
    known = [len({cell for cell in cells if fields_headed(cell)}) for cells in top]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    dated = [any(map(_DATE_LIKE.search, cells)) for cells in top]
    best = known.index(max(known))
    if known[best] > 1 or (known[best] and filled[best] == max(filled) and not dated[best]):
        return best
    # Headings that we don't know still stand out: as wide as the rows below, with no date.
    first = next(index for index, count in enumerate(filled) if count >= max(filled) - 1)
    return first if not dated[first] and any(dated[first:]) else None


def are_subheadings(cells: list[str]) -> bool:
    """Such as From and To, under Dates."""
    filled = list(filter(str.strip, cells))
    return len(filled) > 1 and all(map(fields_headed, filled))


def _key(text: str) -> str:
    spaced = _CAMEL_HUMP.sub(" ", text.strip()).replace("_", " ").replace("#", " number")
    return fold(_ASIDE.sub("", spaced))


@cache
def _fields_by_key() -> dict[str, dict[Field, int]]:
    found: dict[str, dict[Field, int]] = defaultdict(dict)
    for field in Field:
        others = vocabulary()["headings"].get(field, "").split(",")
        for rank, heading in enumerate(filter(None, [field.value, *others])):
            found[_key(heading)].setdefault(field, rank)
    return dict(found)
