"""Continents and other wide areas, which a search can cover."""

from functools import cache

import yaml

from domain.places.names import DATA
from domain.places.spelling import fold


@cache
def regions() -> dict[str, list[str]]:
    """Each region's name, as it reads in mid-sentence, with its jurisdictions."""
    listed = yaml.load((DATA / "regions.yaml").read_bytes(), yaml.BaseLoader)
    return {name: codes.split() for name, codes in listed.items()}


def region_named(words: str) -> str | None:
    return _names_by_key().get(_key(words))


@cache
def _names_by_key() -> dict[str, str]:
    return {_key(name): name for name in regions()}


def _key(name: str) -> str:
    return fold(name).removeprefix("the ")
