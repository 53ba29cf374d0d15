"""Cut a list at its headings, so that none lends its words to the line above it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.extract.local.tags import Passage
from bot.extract.reading import Request, Trips

LONGEST_HEADING = 6
_OF_KNOWN_TRIPS = "calling_off denying amending"
_NOT_JUST_NEW = f"{_OF_KNOWN_TRIPS} revising doubting personal arrive leave not"
_LINE = re.compile(r"^.*\w.*$", re.MULTILINE)


class Section(NamedTuple):
    heading: Passage
    text: str

    @property
    def is_of_known_trips(self) -> bool:
        """What is listed under "Did not travel:" is no trip to record."""
        return self.heading.has(_OF_KNOWN_TRIPS)

    def holding_for(self, request: Request) -> Request:
        """What a heading says is true of every trip under it, and not only of the first."""
        if not isinstance(request, Trips):
            return request
        legs = request.legs
        if self._says_only("personal"):
            legs = tuple(replace(leg, personal=True) for leg in legs)
        if self._says_only("arrive leave"):
            legs = tuple(replace(leg, one_day=False) for leg in legs)
        return replace(request, legs=legs)

    def _says_only(self, any_of: str) -> bool:
        return self.heading.has(any_of) and self.heading.has_only(f"{any_of} trip trips mark")


class _Line(NamedTuple):
    words: Passage
    text: str
    start: int


def sections_of(text: str, tags: Passage) -> list[Section]:
    """As under "New:" and "Cancelled:". A list of nothing but new trips has none."""
    if "\n" not in text or not tags.has(_NOT_JUST_NEW):
        return []
    lines = list(_lines_of(text, tags))
    headings = [line for line, below in pairwise(lines) if _may_head(line, below)]
    if headings[:1] != lines[:1]:
        # "Cancelled" may then be a note on the line above.
        headings = [line for line in headings if line.text.rstrip(" *_").endswith(":")]
    if not any(line.words.has(_NOT_JUST_NEW) for line in headings):
        return []
    if any(line.words.has("person") for line in lines[: lines.index(headings[0])]):
        headings.insert(0, _Line(Passage(), "", 0))
    cuts = [0, *(line.start for line in headings[1:]), len(text)]
    spans = zip(headings, pairwise(cuts), strict=True)
    return [Section(line.words, text[start:end]) for line, (start, end) in spans]


def _lines_of(text: str, tags: Passage) -> Iterator[_Line]:
    """By the text, since a word such as "New" leaves no tag."""
    ahead = tags.tags[::-1]
    for line in _LINE.finditer(text):
        words = Passage()
        while ahead and ahead[-1].start < line.end():
            words.tags.append(ahead.pop())
        yield _Line(words, line[0], line.start())


def _may_head(line: _Line, below: _Line) -> bool:
    is_short = len(line.text.split()) <= LONGEST_HEADING and not line.text.endswith(".")
    return is_short and not line.words.has("person place when") and below.words.has("person")
