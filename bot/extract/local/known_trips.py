"""Whether a statement with no word of change still takes a stay on file for granted."""

from bot.extract.local.patterns import fits
from bot.extract.local.tags import Passage

_IS_ELSEWHERE = (
    "possessive place trip be filler* in|to _",
    "possessive place|period trip be filler|in|to* _ !..day",
)
_HAS_NEWS = (
    "_ place|when|latest|past|current|=first* trip+!day_trip filler|period|in* verb|amend|plain",
    "_ trip to|in place filler|future* arrive|finish",
    "_ trip to place ..but from day",
)
_IS_RESIZED = "_ period* place trip period|in|future* be filler* length !trip|from"


def is_about_known_trip(topic: Passage) -> bool:
    """As in "Tom's Paris trip was personal", "…starts on 3 May", or "she is still there"."""
    if topic.says("reopen !day") or _has(topic, "place", *_IS_ELSEWHERE):
        return True
    if topic.says("personal|business trip|that_one possessive|owner|that_one !motion"):
        return all(fits(dates, "_ place* trip") for dates in topic.all("range"))
    days = len(topic.all("day"))
    is_one_stay = [len(topic.all("person")), len(topic.all("place")), days] == [1, 1, 1]
    if is_one_stay and _is_redated(topic):
        return True
    is_of_its_ends = days == 1 + topic.says("arrive finish") and not topic.has("range length")
    if is_of_its_ends and _has(topic, "possessive", *_HAS_NEWS):
        return True
    return (is_one_stay or not days) and _has(topic, "possessive", _IS_RESIZED)


def _is_redated(topic: Passage) -> bool:
    """As in "Tom's Rome trip is 3-7 May" and "Tom's Rome trip: he left on the 7th"."""
    if _has(topic, "dated", "possessive place _") and not topic.has("log personal again length"):
        return True
    is_ended = topic.says("home|leave !range|length|log|still_there")
    return is_ended and _has(topic, "trip", "possessive place _ mark")


def _has(topic: Passage, cue: str, *patterns: str) -> bool:
    return any(fits(tag, *patterns) for tag in topic.all(cue))
