"""Someone goes along on a colleague's trip, whose place and dates are on file."""

from bot.extract.local.syntax.sentences import is_polite
from bot.extract.local.syntax.verbs import tense_in
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change

_IS_JOINED = (
    "!=as _+host",
    "with|joins _ in|to place ..same_dates",
    "..place same_dates =as _",
    "same_dates =as _ in place",
    "place with _ ..same_dates",
    "with|joins _ on|for =his|=her place trip",
    "with|joins _ on|for =his|=her trip to place",
)
# With any other word, they may share only part of it, or none.
_SAYS_NO_MORE = (
    "_+person|=me|place|period|possessive|owner|same_dates|ditto|please|filler|mark",
    "_+be|future|go|log|=put|=booked|=trip|=visit|=along|and|to|on|in|for|with|=the|=as",
    "_+have article* same_dates",
)


def joining(topic: Passage) -> Change | None:
    """As in "add Ann to Tom's Rome trip" and "Ann is going to Rome on the same dates as Tom"."""
    named = topic.all("person =me")
    if len(named) < 2:
        return None
    *joiners, host = named
    is_host_last = fits(host, *_IS_JOINED) and not any_fits(joiners, *_IS_JOINED)
    is_asked = topic.has("question_mark") and not is_polite(topic)
    if not is_host_last or is_asked or len(topic.words("place")) > 1:
        return None
    if not all(fits(tag, *_SAYS_NO_MORE) for tag in topic) or any_fits(joiners, "_ possessive"):
        return None
    is_ahead = topic.has("same_dates =joins =joining")
    return Change(
        who=(host.text,),
        where=topic.first("place").text,
        when=topic.texts("period"),
        tense=tense_in(topic) or ("future" if is_ahead else None),
        names_trip=True,
        joiners=tuple(name.text for name in joiners),
    )
