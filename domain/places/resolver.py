"""From the words for a place to its jurisdiction, or to the question that must be asked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

lazy from rapidfuzz import process
lazy from rapidfuzz.distance import OSA

from domain.places.codes import DIVIDED, country_of, is_within
from domain.places.gazetteer import NOTABLE, Entry, Kind, Trust, lookup, notable_keys
from domain.places.mentions import Mention, containing, mentions
from domain.places.names import is_known, name_of
from domain.places.spelling import fold

MAX_LENGTH = 300
MAX_CHOICES = 4
# A namesake is taken without asking when it outweighs every other this many times over...
DOMINANCE = 8
# ...and without saying so when it is well known and outweighs them this many times over.
OBVIOUSNESS = 200
WELL_KNOWN = 50_000
# A small town is doubted when a place one slip away outweighs it this many times over: where the
# word is the town's own name, and where it is only another spelling of it.
SLIP_OVER_NAME, SLIP_OVER_SPELLING = 1000, 10

_SUBDIVISION_CODE = re.compile(r"[A-Za-z]{2}(-[A-Za-z0-9]{1,3}){1,2}")


@dataclass(frozen=True, slots=True)
class Place:
    code: str
    label: str = ""
    """The city, region or airport. Empty when the jurisdiction itself was named."""
    assumption: str = ""
    """A sentence for the card, when a default was taken."""

    @property
    def full_name(self) -> str:
        """Words that resolve to this place and no other."""
        whole = name_of(self.code)
        return f"{self.label}, {whole}" if self.label and self.label not in whole else whole


class Why(Enum):
    AMBIGUOUS = auto()
    UNKNOWN = auto()
    SEVERAL = auto()
    BROAD = auto()


@dataclass(frozen=True, slots=True)
class Unresolved:
    text: str
    why: Why
    choices: tuple[Place, ...] = ()
    """What it could mean. For an unknown name, these are only lookalikes."""

    @property
    def question(self) -> str:
        names = " or ".join(choice.full_name for choice in self.choices)
        match self.why:
            case Why.AMBIGUOUS:
                return f"Does “{self.text}” mean {names}?"
            case Why.SEVERAL:
                return f"“{self.text}” names more than one place. Which dates go with which?"
            case Why.BROAD:
                return f"“{self.text}” is too wide to count days in. Which country or state?"
            case Why.UNKNOWN:
                hint = f"Did you mean {names}?" if names else "Which country or US state is it in?"
                return f"I don't know a place called “{self.text}”. {hint}"


@lru_cache(maxsize=20_000)
def resolve(text: str, prefer: Kind | None = None) -> Place | Unresolved:
    """`prefer` settles a bare name or code that can be of several kinds: CA, FRA, Georgia."""
    shown = " ".join(text.split())
    if len(text) > MAX_LENGTH:
        return Unresolved(f"{shown[:40]}…", Why.UNKNOWN)
    if coded := _from_code(shown):
        return coded
    named = mentions(text)
    if not named:
        return Unresolved(shown, Why.UNKNOWN)
    if len(named) == 1:
        return _settle(named[0], shown, prefer)
    return _one_of([_settle(mention, mention.text, None) for mention in named], shown)


def lies_in(name: str, area: str) -> bool:
    """Whether `area` can say which `name` is meant, as TX does for Paris."""
    inner, outer = lookup(name), lookup(area)
    return bool(inner and outer and containing(inner.entries, outer.entries))


def _from_code(text: str) -> Place | None:
    if not _SUBDIVISION_CODE.fullmatch(text):
        return None
    code = text.upper()
    if is_known(code):
        return Place(code)
    # DE-BY is a day in Germany and no more.
    country = country_of(code)
    if text.isupper() and is_known(country) and country not in DIVIDED:
        return Place(country, code)
    return None


def _settle(mention: Mention, shown: str, prefer: Kind | None) -> Place | Unresolved:
    if not mention.entries:
        return _from_surroundings(mention, shown)
    if mention.areas:
        return _choose(mention.entries, shown)
    if preferred := [entry for entry in mention.entries if entry.kind is prefer]:
        # SA is South Africa to many, but as a country code it is Saudi Arabia.
        return _place(min(preferred, key=lambda entry: entry.code != shown.upper()))
    entries = [entry for entry in mention.entries if entry.weight]
    if mention.trust is Trust.QUALIFIER or not entries:
        return Unresolved(shown, Why.UNKNOWN, _places(entries))
    if meant := _far_likelier(mention.text, entries[0]):
        return Unresolved(shown, Why.AMBIGUOUS, _places([*meant, entries[0]]))
    return _choose(entries, shown, qualified=False)


def _far_likelier(text: str, named: Entry) -> list[Entry]:
    """Glasow is a spelling of a town in Russia, and far more often a slip for Glasgow."""
    if named.kind is not Kind.CITY or named.weight >= WELL_KNOWN:
        return []
    odds = SLIP_OVER_NAME if fold(named.label) == fold(text) else SLIP_OVER_SPELLING
    return [
        e for e in _lookalikes(text)[:1] if e.code != named.code and e.weight > named.weight * odds
    ]


def _choose(entries: Sequence[Entry], shown: str, *, qualified: bool = True) -> Place | Unresolved:
    first = entries[0]
    if first.kind is Kind.BROAD:
        return Unresolved(shown, Why.BROAD)
    if close := _close_rivals(entries):
        return Unresolved(shown, Why.AMBIGUOUS, _places([first, *close]))
    place = _place(first)
    worth_a_word = max(NOTABLE, first.weight // OBVIOUSNESS)
    contested = any(e.code != first.code and e.weight >= worth_a_word for e in entries)
    if first.kind is Kind.AIRPORT:
        return Place(place.code, place.label, f"{first.label} lies in {name_of(first.code)}.")
    if contested or (first.weight < WELL_KNOWN and not qualified):
        return Place(place.code, place.label, f"“{shown}” is read as {place.full_name}.")
    return place


def _close_rivals(entries: Sequence[Entry]) -> list[Entry]:
    first = entries[0]
    return [e for e in entries if e.code != first.code and e.weight * DOMINANCE > first.weight]


def _from_surroundings(mention: Mention, shown: str) -> Place | Unresolved:
    """A town that is not in the table is still in the state or country written after it."""
    areas = _places(mention.areas)
    if mention.elsewhere:
        return Unresolved(shown, Why.AMBIGUOUS, _places([*mention.elsewhere[:1], *mention.areas]))
    # After an unknown town, TN is Tennessee; but CA, or NL, can be either of its meanings.
    if len(areas) > 1 and (country_of(areas[0].code) != "US" or _close_rivals(mention.areas)):
        return Unresolved(shown, Why.AMBIGUOUS, areas)
    alike = _lookalikes(mention.text)
    if not areas:
        return Unresolved(shown, Why.UNKNOWN, _places(alike))
    code = areas[0].code
    # "Manhatten, NY" taken as the state would lose days in the city.
    if finer := [entry for entry in alike if is_within(entry.code, code) and entry.code != code]:
        return Unresolved(shown, Why.UNKNOWN, _places([*finer, *mention.areas]))
    said = f"I don't know “{mention.text}”, so it is counted as {name_of(code)}."
    return Place(code, mention.text, said)


def _one_of(found: list[Place | Unresolved], shown: str) -> Place | Unresolved:
    """A list of places is one place if they share a jurisdiction."""
    places = [place for place in found if isinstance(place, Place)]
    if len(places) < len(found) or len({place.code for place in places}) > 1:
        unknown = [p for p in found if isinstance(p, Unresolved) and p.why is Why.UNKNOWN]
        if unknown and len({place.code for place in places}) <= 1:
            return unknown[0]
        return Unresolved(shown, Why.SEVERAL, tuple(places[:MAX_CHOICES]))
    labels = dict.fromkeys(place.label for place in places if place.label)
    assumptions = dict.fromkeys(place.assumption for place in places if place.assumption)
    return Place(places[0].code, " and ".join(labels), " ".join(assumptions))


def _lookalikes(text: str) -> list[Entry]:
    key = fold(text)
    if len(key) < 4:
        return []
    slips = 1 if len(key) < 8 else 2
    matches = process.extract(key, notable_keys(key[0]), scorer=OSA.distance, score_cutoff=slips)
    names = (name for match, _, _ in matches if (name := lookup(match)))
    entries = [entry for name in names for entry in name.entries if entry.code]
    entries.sort(key=lambda entry: -entry.weight)
    return [entry for entry in entries if entry.weight * DOMINANCE > entries[0].weight]


def _place(entry: Entry) -> Place:
    return Place(entry.code, entry.label)


def _places(entries: Iterable[Entry]) -> tuple[Place, ...]:
    by_code: dict[str, Place] = {}
    for entry in entries:
        if entry.code:
            by_code.setdefault(entry.code, _place(entry))
    return tuple(by_code.values())[:MAX_CHOICES]
