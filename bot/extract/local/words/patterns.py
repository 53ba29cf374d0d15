"""Judge a tag by its neighbours. data/contexts/ explains the patterns and holds most."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from bot.extract.local.words.cues import Cues, cue_set
from bot.extract.local.words.tags import EDGE, REACH, Passage, Tag
from bot.extract.vocabulary import data_file

Check = Callable[[Tag], bool]
Step = Callable[[Tag], Tag | None]
"""From the next tag to look at, to the one after what it matched. None if it does not match."""
Pattern = Callable[[Tag, Tag, Cues], bool]
"""Takes the first and last tags of the words judged, and the whole message's cues."""
NO = "no"
_NO_CUES: Cues = frozenset()


def fits(tag: Tag, *any_of: str) -> bool:
    return _choice(any_of).decide(tag, tag, _NO_CUES) != NO


def any_fits(tags: Iterable[Tag], *any_of: str) -> bool:
    decide = _choice(any_of).decide
    for tag in tags:  # noqa: SIM110 - a generator here is twice as slow
        if decide(tag, tag, _NO_CUES) != NO:
            return True
    return False


def passes(test: str, first: Tag, last: Tag | None = None) -> bool:
    return verdict(test, first, last) != NO


def any_passes(test: str, tags: Iterable[Tag]) -> bool:
    return any(passes(test, tag) for tag in tags)


def verdict(test: str, first: Tag, last: Tag | None = None) -> str:
    return _table("tests", test).decide(first, last or first, _NO_CUES)


def with_marks(tags: Sequence[Tag]) -> Passage:
    """Give each tag the verdicts on it, as further cues."""
    message = Passage(tags).cues
    for judged, is_judged, table in _marking():
        if message.isdisjoint(judged):
            continue
        for tag in [tag for tag in tags if not judged.isdisjoint(tag.cues) and is_judged(tag)]:
            if (mark := table.decide(tag, tag, message)) != NO:
                tag.cues |= {mark}
                message |= {mark}
    return Passage(tags)


class _Table:
    def __init__(self, lines: Sequence[str], compiled: Callable[[str], Pattern]) -> None:
        rows = [line.partition("#")[0].split(maxsplit=1) for line in lines]
        self._rows = [(found, compiled(source), *_needs(source)) for found, source in rows]

    def decide(self, first: Tag, last: Tag, message: Cues) -> str:
        left, own, right = first.previous.cues, first.cues, last.following.cues
        for found, pattern, before, itself, after in self._rows:
            if (itself and itself.isdisjoint(own)) or (before and before.isdisjoint(left)):
                continue
            if not (after and after.isdisjoint(right)) and pattern(first, last, message):
                return found
        return NO


@cache
def _marking() -> list[tuple[Cues, Check, _Table]]:
    """Each table of marks, after the cues and the whole condition that pick its tags."""
    return [
        (cue_set(judged.partition("+")[0]), _check(judged), _table("marks", judged))
        for judged in data_file("contexts")["marks"]
    ]


@cache
def _table(section: str, name: str) -> _Table:
    lines = data_file("contexts")[section][name].splitlines()
    return _Table(lines, _pattern if section == "marks" else _nearby_pattern)


@cache
def _choice(sources: tuple[str, ...]) -> _Table:
    return _Table([f"yes {source}" for source in sources], _nearby_pattern)


def _needs(source: str) -> tuple[Cues, Cues, Cues]:
    """Cues that the word before, itself and the word after must have. Most lines fail on that."""
    terms = source.partition("&")[0].split()
    at = next((index for index, term in enumerate(terms) if term[0] == "_"), None)
    if at is None:
        return _NO_CUES, _NO_CUES, _NO_CUES
    return _first_of(terms[:at][::-1]), _first_of([terms[at][2:]]), _first_of(terms[at + 1 :])


def _first_of(terms: Sequence[str]) -> Cues:
    """One of which the first word has, if it fits these terms. Empty if any word may."""
    cues = terms[0].partition("+")[0].removesuffix("*") if terms else ""
    if not re.fullmatch(r"[\w=|']+", cues):
        return _NO_CUES
    if not terms[0].endswith("*"):
        return cue_set(cues)
    unskipped = _first_of(terms[1:])
    return unskipped and unskipped | cue_set(cues)


def _nearby_pattern(source: str) -> Pattern:
    if "@" in source:
        raise ValueError(f"Only the tables of marks know the whole message's cues: {source}")
    return _pattern(source)


@cache
def _pattern(source: str) -> Pattern:
    one, _, rest = (part.strip() for part in source.partition("&"))
    if rest:
        both = _pattern(one), _pattern(rest)
        return lambda *words: both[0](*words) and both[1](*words)
    if "@" in one:
        cues, is_absent = cue_set(one.lstrip("!@")), one[0] == "!"
        return lambda first, last, message: message.isdisjoint(cues) == is_absent
    terms = one.split()
    at = next(index for index, term in enumerate(terms) if term[0] == "_")
    own = _check(terms[at][2:]) if terms[at] != "_" else None
    left = [_step(term, "previous") for term in reversed(terms[:at])]
    right = [_step(term, "following") for term in terms[at + 1 :]]
    return lambda first, last, message: (
        (own is None or own(first))
        and (not left or _walks(left, first.previous))
        and (not right or _walks(right, last.following))
    )


def _walks(steps: Sequence[Step], start: Tag) -> bool:
    tag: Tag | None = start
    for step in steps:
        if tag is None:
            break
        tag = step(tag)
    return tag is not None


def _step(term: str, way: str) -> Step:
    if ".." in term:
        sought, _, barrier = term.lstrip("!.").partition("/")
        seek = _seeker(_check(sought), _check(barrier or "edge"), way)
        if term[0] == "!":
            return lambda tag: tag if seek(tag) is None else None
        return lambda tag: None if (found := seek(tag)) is None else getattr(found, way)
    if term.endswith("*"):
        skipped = _check(term[:-1])
        return _seeker(lambda tag: not skipped(tag), _check("edge"), way)
    check = _check(term)
    return lambda tag: getattr(tag, way) if check(tag) else None


def _seeker(is_sought: Check, is_barrier: Check, way: str) -> Step:
    def seek(tag: Tag) -> Tag | None:
        for _ in range(REACH):
            if is_sought(tag):
                return tag
            if tag is EDGE or is_barrier(tag):
                break
            tag = getattr(tag, way)
        return None

    return seek


@cache
def _check(condition: str) -> Check:
    one, _, rest = condition.partition("+")
    if rest:
        first, second = _check(one), _check(rest)
        return lambda tag: first(tag) and second(tag)
    name, is_wanted = one.lstrip("!"), one[0] != "!"
    if name[0] == "?":
        return lambda tag: passes(name[1:], tag) == is_wanted
    cues = cue_set(name)
    return lambda tag: cues.isdisjoint(tag.cues) != is_wanted
