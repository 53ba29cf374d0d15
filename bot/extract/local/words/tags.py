"""A tag is a run of words with its cues. Tags are linked to their neighbours in a sentence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, takewhile

from bot.extract.dates.phrase import Length, Phrase, When
from bot.extract.local.words.cues import Cues, cue_set

# Nothing is tied to a word further off than this, and a bound keeps reading linear in length.
REACH = 24


class Unsure(Exception):  # noqa: N818
    """Something was tagged that has no role, so the local reader abstains."""


@dataclass(slots=True, eq=False)
class Tag:
    cues: Cues
    text: str = ""
    word: str = ""
    start: int = 0
    end: int = 0
    phrase: Phrase | None = None
    previous: Tag = field(init=False, repr=False)
    following: Tag = field(init=False, repr=False)

    @classmethod
    def implied(cls, word: str, cues: str, start: int, end: int) -> Tag:
        """For a word that was not typed."""
        return cls(cue_set(cues), word, word, start, end)

    def __bool__(self) -> bool:
        return self is not EDGE

    def has(self, any_of: str) -> bool:
        return not self.cues.isdisjoint(cue_set(any_of))

    @property
    def weekdays(self) -> tuple[int, ...]:
        return self.phrase.weekdays if isinstance(self.phrase, When) else ()

    @property
    def is_same_day(self) -> bool:
        return isinstance(self.phrase, Length) and not self.phrase.amount

    def values(self, group: str) -> list[str]:
        """Which members of a named group it is, such as `us-spt` among the rule names."""
        return sorted(cue.partition("=")[2] for cue in self.cues if cue.startswith(f"{group}="))

    def leftwards(self, until: str = "edge") -> Passage:
        """The tags before it in its sentence, nearest first."""
        return self._run("previous", cue_set(until))

    def rightwards(self, until: str = "edge") -> Passage:
        return self._run("following", cue_set(until))

    def before(self, skipping: str = "filler") -> Tag:
        return self._next("previous", cue_set(skipping))

    def after(self, skipping: str = "filler") -> Tag:
        return self._next("following", cue_set(skipping))

    def _run(self, way: str, until: Cues) -> Passage:
        run: list[Tag] = []
        tag = getattr(self, way)
        while tag is not EDGE and until.isdisjoint(tag.cues) and len(run) < REACH:
            run.append(tag)
            tag = getattr(tag, way)
        return Passage(run)

    def _next(self, way: str, skipping: Cues) -> Tag:
        tag: Tag = getattr(self, way)
        for _ in range(REACH):
            if tag is EDGE or skipping.isdisjoint(tag.cues):
                return tag
            tag = getattr(tag, way)
        return EDGE


EDGE = Tag(frozenset({"edge"}))
"""Stands before and after every sentence, and for a tag that is missing. It alone is false."""
EDGE.previous = EDGE.following = EDGE


def link(tags: Sequence[Tag]) -> None:
    previous = EDGE
    for tag in tags:
        tag.previous, tag.following = previous, EDGE
        if previous is not EDGE:
            previous.following = tag
        previous = EDGE if tag.has("full_stop question_mark line_end") else tag


def sentences_of(
    tags: Sequence[Tag], cut_before: Callable[[Tag], bool] = lambda _: False
) -> Iterator[Passage]:
    starts = [index for index, tag in enumerate(tags) if not tag.previous or cut_before(tag)]
    return (Passage(tags[a:b]) for a, b in pairwise([*starts, len(tags)]))


class Passage:
    """Some tags in order: a clause, a sentence or several."""

    __slots__ = ("_cues", "tags")

    def __init__(self, tags: Iterable[Tag] = ()) -> None:
        self.tags = list(tags)
        self._cues: Cues | None = None

    @classmethod
    def joining(cls, passages: Iterable[Passage]) -> Passage:
        return cls(tag for passage in passages for tag in passage.tags)

    def __iter__(self) -> Iterator[Tag]:
        return iter(self.tags)

    def __add__(self, other: Passage) -> Passage:
        return Passage(self.tags + other.tags)

    @property
    def cues(self) -> Cues:
        if self._cues is None:
            self._cues = frozenset().union(*[tag.cues for tag in self.tags])
        return self._cues

    def has(self, any_of: str) -> bool:
        return not self.cues.isdisjoint(cue_set(any_of))

    def says(self, all_of: str) -> bool:
        """As in "place day|period !amend": a place, either kind of date, and no change."""
        return meets(self.cues, all_of)

    def has_only(self, any_of: str) -> bool:
        return len(self.all(any_of)) == len(self.tags)

    def all(self, any_of: str) -> list[Tag]:
        wanted = cue_set(any_of)
        return [tag for tag in self.tags if not tag.cues.isdisjoint(wanted)]

    def first(self, any_of: str) -> Tag:
        return next(iter(self.all(any_of)), EDGE)

    def up_to(self, any_of: str) -> Passage:
        """The tags before the first such one, across sentences. With none, all of them."""
        return Passage(takewhile(lambda tag: not tag.has(any_of), self.tags))

    def texts(self, any_of: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tag.text for tag in self.all(any_of)))

    def words(self, any_of: str) -> set[str]:
        return {tag.word for tag in self.all(any_of)}

    def values(self, group: str) -> list[str]:
        return [value for tag in self.all(group) for value in tag.values(group)]

    @property
    def head(self) -> Tag:
        """A message may have no tags at all, as one that is only an emoji."""
        return self.tags[0] if self.tags else EDGE

    @property
    def opening(self) -> Tag:
        """The first tag that says anything."""
        silent = "mark please and but then filler oops"
        return next((t for t in self.tags if not t.has(silent) or t.has("wh amend")), EDGE)


def meets(cues: Cues, all_of: str) -> bool:
    for wanted, any_of in _conditions(all_of):  # noqa: SIM110 - a generator here is twice as slow
        if wanted == any_of.isdisjoint(cues):
            return False
    return True


@cache
def _conditions(all_of: str) -> tuple[tuple[bool, Cues], ...]:
    return tuple((term[0] != "!", cue_set(term.lstrip("!"))) for term in all_of.split())
