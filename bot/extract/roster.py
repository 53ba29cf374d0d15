"""The roster, indexed by the ways in which people are referred to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import pairwise

from anyascii import anyascii
lazy from rapidfuzz import process
lazy from rapidfuzz.distance import OSA

from bot.extract.vocabulary import DATA
from domain.travel.person import Person

LONGEST_PARTICLE = 3
SHORTEST_TYPO = 4
_MENTION = re.compile(r"<@(\w+)(?:\|([^>]*))?>")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "prof", "professor"})


class Fit(Enum):
    """How closely some words fit a name, best first."""

    EXACT = auto()
    """The whole name in any order, an employee id, an email address or a Slack account."""
    PART = auto()
    """A first name, a surname, or a name with an initial."""
    SHORT_FORM = auto()
    TYPO = auto()
    NONE = auto()


@dataclass(frozen=True)
class Match:
    people: list[Person]
    fit: Fit


def name_words(name: str) -> list[str]:
    """A name's words, without case, accents, apostrophes or titles."""
    words = re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", ""))
    return [word for word in words if word not in _TITLES] or words


def is_same_name(one: str, other: str) -> bool:
    """Whether one is the other, or a part of it. To share a first name is not enough."""
    return _is_part_of(one, other) or _is_part_of(other, one)


def _is_part_of(part: str, name: str) -> bool:
    words = name_words(name)
    return set(name_words(part)) <= {*words, *(word[0] for word in words[1:])}


def is_given_name(word: str) -> bool:
    return word in _other_forms()


class Roster:
    """Built once per version of the roster, and shared between threads."""

    def __init__(self, people: Iterable[Person]) -> None:
        self.people = {person.id: person for person in people}
        self._by_handle: dict[str, list[Person]] = defaultdict(list)
        self._by_unpadded_id: dict[str, list[Person]] = defaultdict(list)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._words: dict[str, list[str]] = {}
        self._first_words: set[str] = set()
        self._last_words: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()
        for person in self.people.values():
            self._index(person)

    def _index(self, person: Person) -> None:
        slack = person.slack_id and f"<@{person.slack_id}>"
        for handle in filter(None, {person.id, person.employee_id, person.email, slack}):
            self._by_handle[handle.casefold()].append(person)
        if person.employee_id.isdecimal():  # A spreadsheet saves 00417 as 417.
            self._by_unpadded_id[person.employee_id.lstrip("0") or "0"].append(person)
        words = self._words[person.id] = name_words(person.name)
        self._first_words.update(words[:1])
        self._last_words.update(words[-1:])
        self._pairs.update(pairwise(words))
        # Köhler is also typed as Koehler, and Mei-Ling as Meiling.
        respelt = person.name.lower().translate(_UMLAUTS)
        for word in (*words, *name_words(respelt), *name_words(respelt.replace("-", ""))):
            self._by_word[word].add(person.id)

    def find(self, name: str) -> list[Person]:
        """Everyone that a name, an employee id or an email address could mean."""
        return self.match(name).people

    def match(self, name: str, *, typos: bool = True) -> Match:
        """The people who fit best, and how well. Only `Fit.EXACT` is safe to take unseen."""
        if mention := _MENTION.fullmatch(name.strip()):
            linked = self.with_handle(f"<@{mention[1]}>")
            return Match(linked, Fit.EXACT) if linked else self.match(mention[2] or "", typos=False)
        if found := self.with_handle(name):
            return Match(found, Fit.EXACT)
        words = name_words(name)
        if "@" in name.strip()[1:] or not any(len(word) > 1 for word in words):
            return Match([], Fit.NONE)
        for fit in (Fit.PART, Fit.SHORT_FORM, Fit.TYPO)[: 3 if typos else 2]:
            if ids := self._fitting(words, fit):
                return self._best(ids, words, fit)
        return Match([], Fit.NONE)

    def with_handle(self, handle: str) -> list[Person]:
        """Whoever has this employee id, email address or Slack mention."""
        key = handle.strip().casefold()
        return list(self._by_handle.get(key) or self._by_unpadded_id.get(key) or ())

    def knows(self, word: str) -> bool:
        """Whether a folded word is part of someone's name, or a short form of it."""
        return word in self._by_word or any(map(self._by_word.get, _other_forms().get(word, ())))

    def is_particle(self, word: str) -> bool:
        """Whether it is only a short word inside a name, as in Jan de Vries, and names nobody."""
        is_inner = self.is_only_a_surname(word) and word not in self._last_words
        return is_inner and len(word) <= LONGEST_PARTICLE and not is_given_name(word)

    def is_only_a_surname(self, word: str) -> bool:
        """Whether it is in someone's name, and is nobody's first name or short for one."""
        forms = (word, *_other_forms().get(word, ()))
        return word in self._by_word and self._first_words.isdisjoint(forms)

    def runs_on(self, word: str, following: str) -> bool:
        """Whether these two words follow each other in someone's name."""
        return (word, following) in self._pairs

    def _fitting(self, words: list[str], fit: Fit) -> set[str]:
        holders = [self._holders(word, fit) for word in words if len(word) > 1]
        ids = set.intersection(*sorted(holders, key=len))
        if not ids and fit is Fit.SHORT_FORM and len(holders) == 2:
            ids = {id_ for id_ in holders[1] if self._words[id_][0].startswith(words[0])}
        for initial in (word for word in words if len(word) == 1):
            ids = {id_ for id_ in ids if self._has_initial(id_, initial, words)}
        return ids

    def _has_initial(self, person_id: str, initial: str, said: list[str]) -> bool:
        unsaid = [word for word in self._words[person_id] if word not in said or word == initial]
        return not unsaid or any(word.startswith(initial) for word in unsaid)

    def _holders(self, word: str, fit: Fit) -> set[str]:
        forms = [word] if fit is Fit.PART else [word, *_other_forms().get(word, ())]
        if fit is Fit.TYPO and not self.knows(word):
            forms += self._one_slip_from(word)
        found = [self._by_word[form] for form in forms if form in self._by_word]
        return found[0] if len(found) == 1 else set().union(*found)

    def _one_slip_from(self, word: str) -> list[str]:
        # A name in its own right, such as Daniela, is no slip for Daniel.
        if len(word) < SHORTEST_TYPO or is_given_name(word):
            return []
        names = self._by_initial.get(word[0], [])
        near = process.extract(word, names, scorer=OSA.distance, score_cutoff=1, limit=None)
        # Among short names one changed letter is another name: Mark, Mary, Marc.
        slips = (n for n, _, _ in near if max(len(n), len(word)) > 4 or sorted(n) == sorted(word))
        # So is a name with a letter added, as Deepak is beside Deepa.
        return [name for name in slips if word[:-1] != name or word[-1] in {name[-1], "s"}]

    @cached_property
    def _by_initial(self) -> Mapping[str, list[str]]:
        grouped = defaultdict(list)
        for word in self._by_word:
            grouped[word[0]].append(word)
        return grouped

    def _best(self, ids: set[str], words: list[str], fit: Fit) -> Match:
        if whole := {id_ for id_ in ids if sorted(self._words[id_]) == sorted(words)}:
            ids, fit = whole, Fit.EXACT
        people = sorted((self.people[id_] for id_ in ids), key=lambda p: (p.name, p.id))
        # A leaver does not make a colleague's first name ambiguous.
        current = [person for person in people if not person.archived]
        return Match(people if fit is Fit.EXACT else current or people, fit)


@cache
def _other_forms() -> Mapping[str, list[str]]:
    """For a short form, the names that it is short for; and the other way round."""
    forms = defaultdict(list)
    text = (DATA / "short_names.txt").read_text(encoding="utf-8")
    for name, *shorts in (line.split() for line in text.splitlines() if line[0] != "#"):
        for short in shorts:
            forms[short].append(name)
            forms[name].append(short)
    return dict(forms)
