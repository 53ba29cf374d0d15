"""An answer that points at a choice by where it stands, as "the second one" does."""

from collections.abc import Sequence

from bot.extract.local.words.tags import Passage
from bot.extract.roster import name_words

RANKS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3}
_AMONG_CHOICES = RANKS | {str(n + 1): n for n in range(5)} | {"fifth": 4, "5th": 4, "last": -1}
_OF_TWO = {"former": 0, "latter": 1}
_AROUND_IT = "please agree oops filler mark be that_one me =the =one =option =number =trip =stay"


def by_position[T](text: str, tags: Passage, choices: Sequence[T]) -> T | None:
    """None if the message says anything else as well."""
    said, known = name_words(text), _AMONG_CHOICES | (_OF_TWO if len(choices) == 2 else {})
    ranks = [known[word] for word in said if word in known]
    others = Passage(tag for tag in tags if tag.text.lower().removeprefix("the ") not in known)
    is_bare = others.has_only(_AROUND_IT) and "one" not in said[:1]
    is_bare = is_bare and not {"check", "see", "look"} & set(said)  # "Let me check first"
    return choices[ranks[0]] if len(ranks) == 1 and is_bare and ranks[0] < len(choices) else None
