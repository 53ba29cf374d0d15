"""Cut a list at its headings, so that none lends its words to the line above it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.extract.local.words.tags import Passage
from bot.extract.reading import Request, Trips

LONGEST_HEADING = 6
_OFF = "calling_off cancel denying doubting"
_NOT_JUST_NEW = f"{_OFF} revising personal day_trip not"
_IN_A_ROW = "person place when length mark in to from until on and"
_LINE = re.compile(r"^.*\w.*$", re.MULTILINE)


class Section(NamedTuple):
    heading: Passage
    rows: Passage
    text: str

    @property
    def has_no_new_trips(self) -> bool:
        """What is listed under "Did not travel:" is no trip to record."""
        is_put_off = self.heading.says("move past_form")
        is_changed = self.heading.has("revising") and self.rows.has_only("person place range mark")
        return is_put_off or is_changed or self.heading.has(_OFF)

    def holding_for(self, request: Request) -> Request:
        """Every trip under "Holidays:" is personal, unless some row has more to say."""
        is_personal = self.heading.has("personal") and self.heading.has_only("personal trip mark")
        if not (is_personal and self.rows.has_only(_IN_A_ROW) and isinstance(request, Trips)):
            return request
        return replace(request, legs=tuple(replace(leg, personal=True) for leg in request.legs))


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
        headings.insert(0, _Line(Passage(), "", -1))
    cuts = [0, *(line.start for line in headings[1:]), len(text)]
    return [
        Section(head.words, _words_between(head.start, end, lines), text[start:end])
        for head, (start, end) in zip(headings, pairwise(cuts), strict=True)
    ]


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
    is_a_row = below.words.says("person place|when|trip") or (
        below.words.has("person") and line.text.endswith(":")
    )
    return is_short and is_a_row and not line.words.has("person place day")


def _words_between(start: int, end: int, lines: list[_Line]) -> Passage:
    return Passage.joining(line.words for line in lines if start < line.start < end)
