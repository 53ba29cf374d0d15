"""An answer that points at a choice by where it stands, as "the second one" does."""

from collections.abc import Sequence

from bot.extract.local.words.tags import Passage
from bot.extract.memory import Memory
from bot.extract.roster import name_words

RANKS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3}
_AMONG_CHOICES = RANKS | {str(n + 1): n for n in range(5)} | {"fifth": 4, "5th": 4, "last": -1}
_OF_TWO = {"former": 0, "latter": 1}
_AROUND_IT = "please agree oops filler mark be that_one me =the =one =option =number =trip =stay"


def by_position[T](text: str, tags: Passage, choices: Sequence[T]) -> T | None:
    """None if the message says anything else as well."""
    if not choices:
        return None
    said, known = name_words(text), _AMONG_CHOICES | (_OF_TWO if len(choices) == 2 else {})
    ranks = [known[word] for word in said if word in known]
    others = Passage(tag for tag in tags if tag.text.lower().removeprefix("the ") not in known)
    is_bare = others.has_only(_AROUND_IT) and "one" not in said[:1]
    is_bare = is_bare and "let" not in said  # "Let me check first"
    return choices[ranks[0]] if len(ranks) == 1 and is_bare and ranks[0] < len(choices) else None


def words_of_button(text: str, tags: Passage, memory: Memory) -> str | None:
    """Those that the button stands for, if the message points at one of the last question's."""
    if memory.doubt:
        may_be_a_date = tags.has("day") and any(map(str.isdigit, text))
        if memory.doubt.slot not in {"start", "end"} or (may_be_a_date and not tags.has("=one")):
            return None
    return by_position(text, tags, memory.offered)
