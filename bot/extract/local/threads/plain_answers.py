"""Whether a reply to a question says nothing that its answer would leave out or reverse."""

from bot.extract.local.threads.remarks import matter_of
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.resolve.doubt import Doubt

_IN_AN_ANSWER = (
    "_+people|place|name|nationality|when|length|vague|number|ordinal|time|code|strange",
    "_+function|mark|agree|oops|old|revised|adverb|then|again|every|whole|ditto|kind_of_place",
    "_+be|do|have|future|wanted|travel|via|layover|trip|log|site|personal|business|time_off",
    "_+day_trip|overnight|still_there|day_first|month_first|=expected|=should|=would|='d",
    "=i _+=think|=believe",
    "..for/mark|when|place _+noun",
)
_HEDGES = (
    "_+except|cancel|=maybe|=perhaps",
    "_+unconfirmed & !..home|=hotel/mark _",
    "!edge _+or",
    "_+or !edge",
    "_+=after_that edge|mark",
    "=but _+place & !..place|person _",
)
_TURNS_ASIDE = (
    "_+remote|=who|=ask|=know",
    "!=it _+other_subject",
    "_+not !article|in|on|person|place|when|kind_of_place",
    "=after|=before article* _+when",
    "be in article _+=office",
    "future|=should _+booked|log|have|=update",
    "_+booked+ing_form that_one",
)
_OF_THE_SENDER = "_+=i|=we filler|future* be|go|arrive|leave|stay !..=him|=her|=them"


def is_settled(tags: Passage, doubt: Doubt, *, is_own_trip: bool) -> bool:
    """Nothing in it hedges or denies, or turns to someone else's doings."""
    matter = matter_of(tags)
    if any_fits(tags, *_HEDGES) or any_fits(matter, *_TURNS_ASIDE):
        return False
    if doubt.slot == "who":
        return not (tags.has("destination ruled_out") or (doubt.words and tags.has("with")))
    return is_own_trip or not any_fits(matter, _OF_THE_SENDER)


def is_plainly_put(tags: Passage, doubt: Doubt) -> bool:
    """A lone day or name among other words may be anything's: "will check tomorrow"."""
    is_unmistakable = tags.has("proven" if doubt.slot == "where" else "range") and not doubt.words
    return is_unmistakable or all(fits(tag, *_IN_AN_ANSWER) for tag in matter_of(tags))
