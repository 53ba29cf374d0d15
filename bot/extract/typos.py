"""The word that was meant by one that is not English."""

from functools import cache

from rapidfuzz.distance import OSA

from bot.extract.local.cues import lexicon
from bot.extract.roster import is_given_name
from bot.extract.vocabulary import data_file, everyday_words, phrases
from domain.places.gazetteer import NOTABLE, lookup

SHORTEST_SWAP, SHORTEST_SLIP = 3, 5


def meant_by(word: str, typed: str) -> str:
    """Two letters may be swapped in any word of the reader's. Other slips need a listed word."""
    is_too_short = len(word) < SHORTEST_SWAP + typed[0].isupper()
    if is_too_short or typed.isupper() or word in everyday_words() or word in _known_words():
        return word
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
    listed = data_file("spelling")["often_mistyped"] if len(word) >= SHORTEST_SLIP else ()
    slips = (k for k in listed if k[0] == word[0] and OSA.distance(word, k, score_cutoff=1) <= 1)
    meant = next(slips, None) or next(filter(_known_words().__contains__, swaps), None)
    return meant if meant and not _is_a_name(word) else word


def _is_a_name(word: str) -> bool:
    place = lookup(word)
    return is_given_name(word) or (place is not None and place.entries[0].weight >= NOTABLE)


@cache
def _known_words() -> frozenset[str]:
    classes = data_file("dates")["words"].values()
    lists = (each for c in classes for each in ([c] if isinstance(c, str) else c.values()))
    of_dates = (word for listed in lists for phrase in phrases(listed) for word in phrase)
    return lexicon().words.union(of_dates, *data_file("cues")["irregular"].values())
