"""Where the stay is that a change is about, and where it should be."""

from bot.extract.local.syntax.roles import is_homeward
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import Passage, Tag, Unsure

_REPLACING = "..amending+=replace ..trip|place with|=by _"
_IS_ASSERTED = "people helper* travel_verb+!denied in|to* _ from|on* day"
_TAKES_BACK = "_+oops|old|on_file|but+!unreal"
_IS_ANOTHER = "and|comma _", "..=so|=because/place _"
_ON_FILE = "on_file _ ..but", "=wrongly|=incorrectly|=mistakenly log _"


def old_and_new_places(passage: Passage) -> tuple[list[str], list[str]]:
    """Where the stay is, and where it should be."""
    places = stay_places(passage)
    denied = [tag for tag in places if fits(tag, "old article|in|to* _", *_ON_FILE)]
    new = [tag for tag in places if tag not in denied and (denied or _is_new_place(tag))]
    old = [tag for tag in places if tag not in new]
    if len({tag.word for tag in old}) == 2 and not new:
        first, second = old[0], old[-1]
        if is_same_place(first.text, second.text) or second.has("origin"):
            old = [first]
        elif passage.has("revised oops change") and not fits(second, *_IS_ANOTHER):
            old, new = [first], [second]
    if new and any_fits(old, _IS_ASSERTED) and not any_fits(passage, _TAKES_BACK):
        raise Unsure  # Nothing takes back the place that has the dates.
    olds = {tag.text.casefold(): tag.text for tag in old}
    news = {tag.text.casefold(): tag.text for tag in new if tag.text.casefold() not in olds}
    return list(olds.values()), list(news.values())


def stay_places(passage: Passage) -> list[Tag]:
    describing = (
        "_+!waypoint|mention",
        "_ when* trip|=one",
        "possessive _",
        "_ possessive calling_off",
        _REPLACING,
    )
    places = [
        tag for tag in passage.all("place") if fits(tag, *describing) and not is_homeward(tag)
    ]
    return [
        tag
        for tag in places
        if not tag.has("unknown") or (_is_new_place(tag) and not tag.has("venue"))
    ]


def _is_new_place(tag: Tag) -> bool:
    return fits(
        tag,
        "_ =instead !=of",
        "oops|=should_be article|in|to|filler* _ !trip|=one",  # "make it Milan"
        "trip|that_one helper* be article|in|to|filler* _",  # "the trip was to Milan"
        "..relocating _+destination",
        _REPLACING,
        "amending =one|article|trip* to _ & ..place _",  # "replaced by one to Milan"
        "..amending+change|move !trip|motion =to _",  # "change Rome to Milan"
        "..amending+change day trip =to _ edge|mark",  # "change the 3 May trip to Milan"
        "=trip|=visit helper* amending+change|move =to _",  # "the trip has moved to Milan"
        "..amending+change|move =to _ & ..place _",  # "change the Rome trip to Milan"
    )
