"""Whose stay a change is about, and whose it should be."""

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure

_WHOSE = (
    "_+pronoun|=my",
    "_+=i be|have|modal|future|filler|not|do* travel|in|=staying_on",
    "_+=i be =here until",
)
_IS_THE_SENDERS = "_ place* trip helper* amending|calling_off"
_NEW_OWNER = "be|to|for|=belongs_to|=under filler* _", "change person with|=by _"


def old_and_new_people(passage: Passage) -> tuple[tuple[str, ...], str]:
    """Whose stay it is, and whose it should be."""
    onlooker = (
        "_+speaker|greeted",
        "..amending ..mark|and _ future|modal bystander|plain",
        "=let|closing comma* _ show|edge|full_stop",
        "_ filler* say ..person",
        "bystander+!old+!amending _ !comma",
        "bystander+!old _ comma !=he|=she",
    )
    named = [tag for tag in passage.all("person") if not fits(tag, *onlooker)]
    if not named:
        return tuple(tag.text for tag in passage if fits(tag, *_WHOSE))[:1], ""
    if any_fits(passage.all("=my"), _IS_THE_SENDERS):
        raise Unsure  # "Tom is still going, but my trip is off"
    if len(named) > len({tag.word for tag in named}) > 1 and passage.has("range"):
        raise Unsure  # "Tom and Ann go on 3-7 May, and Ann stays on"
    names = tuple({tag.word: tag.text for tag in reversed(named)}.values())[::-1]
    is_put_under = any_fits(passage, "opener _+=put|=move|=file")
    denied = [tag for tag in named if fits(tag, "old+!=under _" if is_put_under else "old _")]
    if len(names) == len(denied) == 1:  # "I am going instead of Tom"
        subject = next((tag for tag in passage.all("=i =he =she") if tag.has("acting")), None)
        return names, subject.text if subject else ""
    is_list = all(fits(tag, "and|comma _", "_ possessive* and|comma") for tag in named)
    if len(names) == 1 or (is_list and not denied):
        return names, ""
    old = denied or [
        t for t in named if fits(t, "from|on_file _", "_ possessive", "change _ for|with|to|=by")
    ]
    new = [tag for tag in named if tag.word not in {other.word for other in old}]
    if len({tag.word for tag in new}) > 1:
        raise Unsure  # A stay is handed to one person.
    if not (old and new and (denied or passage.has("revised") or fits(new[0], *_NEW_OWNER))):
        raise Unsure
    return (old[0].text,), new[0].text
