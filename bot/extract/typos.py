"""The word that was meant by one that is not English."""

from calendar import month_name
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from bot.extract.local.words.cues import inflection, lexicon
from bot.extract.roster import is_given_name
from bot.extract.vocabulary import data_file, everyday_words, phrases
from domain.places.gazetteer import NOTABLE, lookup

SHORTEST_SWAP, SHORTEST_GAP, SHORTEST_SLIP = 3, 4, 5
LONGEST_WORD = 20
_MONTHS = frozenset(map(str.lower, month_name))


def meant_by(word: str, typed: str) -> str:
    is_capitalised = typed[0].isupper()
    is_too_short = len(word) < SHORTEST_SWAP + is_capitalised
    if (
        is_too_short
        or len(word) > LONGEST_WORD
        or typed.isupper()
        or word in everyday_words()
        or is_known(word)
    ):
        return word
    meant = next(_likely_words(word, is_capitalised=is_capitalised), None)
    return meant if meant and not is_a_name(word) else word


def _likely_words(word: str, *, is_capitalised: bool) -> Iterator[str]:
    """Letters may be swapped, doubled or left out of any word. Other slips need a listed one."""
    if len(word) >= SHORTEST_SLIP:
        listed = (one for one in data_file("spelling")["often_mistyped"] if one[0] == word[0])
        yield from (one for one in listed if OSA.distance(word, one, score_cutoff=1) <= 1)
    inside = range(1, len(word) - 1)
    yield from filter(is_known, (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in inside))
    if len(word) >= SHORTEST_SLIP:
        undoubled = (
            word[:i] + word[i + 1 :] for i in range(1, len(word)) if word[i] == word[i - 1]
        )
        yield from filter(is_known, undoubled)
    if len(word) >= SHORTEST_GAP:
        filled = {word[:i] + c + word[i:] for i in range(1, len(word)) for c in ascii_lowercase}
        # Many a name is one letter short of a word.
        found = filled & (_MONTHS if is_capitalised else everyday_words())
        yield from filter(is_known, found if len(found) == 1 else ())


def is_known(word: str) -> bool:
    """Whether it means anything to the reader, in any inflection."""
    return word in _known_words() or (word in everyday_words() and len(inflection(word)[0]) > 1)


def is_a_name(word: str) -> bool:
    place = lookup(word)
    return is_given_name(word) or (place is not None and place.entries[0].weight >= NOTABLE)


@cache
def _known_words() -> frozenset[str]:
    classes = data_file("dates")["words"].values()
    lists = (each for c in classes for each in ([c] if isinstance(c, str) else c.values()))
    of_dates = (word for listed in lists for phrase in phrases(listed) for word in phrase)
    return lexicon().words.union(of_dates, *data_file("cues")["irregular"].values())
