"""Whether a change leaves out part of what was said, and so may be only half of what was meant."""

from collections.abc import Sequence

from bot.extract.local.syntax.roles import is_homeward
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.reading import Change

_STAYS_AS_IT_IS = (
    "_+!destination|origin & !with _",
    "_+unknown|no_travel",
    "=keep|=only|=just|=keeping article|person|possessive|owner* _",
    "_ trip* be|modal|future* =still|unchanged|=fine|=stands",
    "..denied/mark|but _",
    "mark _ wanted pronoun",
    "mark|but pronoun helper* wanted|stay in _ edge|mark",
)
_A_NEW_END = "people be in|same_place|place* until article* _+!was_on_file !comma|but|old"
_A_NEW_LENGTH = (
    "day comma|for|filler* _+length+!shifting+!compared",
    "=now filler|article* _+day_trip",
)
_SAYS_MORE_OF_THE_END = (
    "..move mark|but article|=same* _ !..day|length & !..=both _",  # "…, the return stands"
    "_ on article* =same|=original =date",
)
_COUNTS_TO_THE_END = "..day and|comma pronoun* leave|back _"
_TWO_FIGURES = "from _ to !length", "_ length", "_ =at|on|from|=off each_one|=each|=either"


def leaves_words_over(changes: Sequence[Change], passage: Passage) -> bool:
    used = {name for change in changes for name in (change.where, change.new_where) if name}
    places = (tag for tag in passage.all("place") if not _has_a_part(tag, used))
    if any(not (is_homeward(tag) or fits(tag, *_STAYS_AS_IT_IS)) for tag in places):
        return True
    described = {words for change in changes if not change.delete for words in change.when}
    ends = (tag for tag in passage.all("day") if tag.text in described)
    keeps_its_length = any(change.moved_to and not change.length for change in changes)
    if keeps_its_length and any_fits(passage.all("length day_trip"), *_A_NEW_LENGTH):
        return True
    moves_whole = any(one.moved_to or (one.start_by and one.end_by) for one in changes)
    if moves_whole and any_fits(passage.all("home"), *_SAYS_MORE_OF_THE_END):
        return True
    has_an_end = any(one.end or one.length or one.end_by or one.either_by for one in changes)
    if not has_an_end and any_fits(passage.all("later"), _COUNTS_TO_THE_END):
        return True
    return any_fits(ends, _A_NEW_END) or any_fits(passage.all("length"), *_TWO_FIGURES)


def _has_a_part(place: Tag, used: set[str]) -> bool:
    is_way_out = fits(place, "_+origin ..destination", "..destination _+origin")
    return is_way_out or any(is_same_place(place.text, name) for name in used)
