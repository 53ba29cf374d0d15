"""Whether a statement with no word of change still takes a stay on file for granted."""

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage

_IS_ELSEWHERE = (
    "possessive place trip be filler* in|to _",
    "possessive place|period trip in|period* be filler|in|to* _ !..day",
)
_HAS_NEWS = (
    "_ place|when|latest|past|current|=first* trip filler|period|in* verb|amend|plain",
    "_ period* trip to|in place filler|future* arrive|finish",
    "_ period* trip to place ..but from day",
)
_OF_ANOTHER = "cancel calling_off move upheld unchanged upcoming =still period =before all_right"
_THEIR_TRIP = "!from owner place|upcoming|period|=other* _+!=flight+!=hotel", "=the place _"
_IS_RESIZED = "_ period* place trip period|in|future* be filler* length !trip|from"


def is_about_known_trip(topic: Passage) -> bool:
    """As in "Tom's Paris trip was personal", "…starts on 3 May", or "she is still there"."""
    is_an_order = any_fits(topic.all("finish"), "opener _+base_form person possessive period")
    if is_an_order or topic.says("reopen !day") or any_fits(topic.all("place"), *_IS_ELSEWHERE):
        return True
    if topic.says("personal|business trip|that_one possessive|owner|that_one !motion"):
        return all(fits(dates, "_ place* trip") for dates in topic.all("range"))
    if any_fits(topic.all("trip"), "possessive place _ mark|be") and has_only_bare_days(topic):
        return True
    days = len(topic.all("day"))
    is_one_stay = len(topic.all("person")) <= len(topic.all("place")) == days == 1
    if is_one_stay and _is_redated(topic):
        return True
    is_of_its_ends = days == 1 + topic.says("arrive finish") and not topic.has("range length")
    if is_of_its_ends and any_fits(topic.all("possessive"), *_HAS_NEWS):
        return True
    return (is_one_stay or not days) and any_fits(topic.all("possessive"), _IS_RESIZED)


def turns_to_another_trip(topic: Passage) -> bool:
    """In "Tom is back on the 9th and his Rome trip is off", the return is not from Rome."""
    before, day = topic.up_to("day"), topic.first("day")
    if not (day and before.says("acting home|until !place|upheld") and not before.has("as_noun")):
        return False
    after = Passage(tag for tag in topic if tag.start > day.start)
    is_another = after.has(_OF_ANOTHER) or any_fits(after.all("plain"), "to _ for")
    is_named = any_fits(after.all("trip"), *_THEIR_TRIP) and is_another
    is_named = is_named or after.says("destination revising")
    is_told_to = any_fits(after, "_+change|extend|shorten|finish|log|=update+!upheld+!unchanged")
    return is_named and (after.has("calling_off") or not is_told_to)


def has_only_bare_days(topic: Passage) -> bool:
    """ "The 4th" takes its month from the stay."""
    return topic.has("when") and len(topic.all("when")) == len(topic.all("bare_day"))


def _is_redated(topic: Passage) -> bool:
    """As in "Tom's Rome trip is 3-7 May" and "Tom's Rome trip: he left on the 7th"."""
    if any_fits(topic.all("dated"), "possessive place _") and not topic.has(
        "log personal again length"
    ):
        return True
    is_of_one_end = topic.says("home|leave|arrive !range|length|log|still_there")
    is_named = "possessive place _+trip mark", "possessive place _+arrive|leave be"
    return is_of_one_end and any_fits(topic, *is_named)
