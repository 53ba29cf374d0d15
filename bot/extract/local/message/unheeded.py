"""Whether a message has news of someone that went into none of its requests.

The steps before this each read what they know. This goes by what is left, however it is worded.
"""

from collections.abc import Sequence

from bot.extract.local.trips.slots import ON_ITS_OWN_LINE
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.reading import Leg, Request

_HAS_NEWS = (
    "_ ..destination+!no_travel/mark|but|person",
    "_ helper* motion|=due|=expected|=follows ..day|vague|later/mark|but|person",
    "edge _ to|until|on|dash|colon|comma* day",
    "edge _ dash|colon|comma destination",
    "_ possessive place|period* trip|=one",
    "_ ..ditto+!=forgot/mark|but|person",
    "ditto|=same_for for|be|do* _",
)
_MAY_TRAVEL = (
    "_+acting ..place/mark|but",
    "edge _ comma* and owner|filler ..person/verb",  # "Tom and his manager Ann"
    "opener _ from|on|in|=of person",  # "Tom of Ann's crew is in Rome"
    "=only _ but",
    "edge with _ comma",
    "_ be with person",
    "_ with pronoun",
    "people helper* =taking|=bringing|=took|=brought _ !possessive",
    "and _ for plain|number sentence_end|edge",  # "…for a week, and Ann for two"
)
_IS_EXCUSED = "..absent ..colon _", "_ ..absent/people"
_IS_NO_NEWS = "doubting denying not =no upheld unchanged =still bystander say remote"


def drops_someone(requests: Sequence[Request], message: Passage) -> bool:
    is_news = any(request.kind in {"log", "modify", "impact"} for request in requests)
    left_out = unheeded(requests, message) if is_news else []
    # In a roll call, the names after one who is not going would be taken not to go either.
    is_roll_call = message.has("denying doubting") and any_fits(left_out, ON_ITS_OWN_LINE)
    return is_roll_call or any(map(_has_news, left_out))


def leaves_someone_out(legs: Sequence[Leg], topic: Passage) -> bool:
    """Whoever is the subject of a sentence with a place in it, or goes with it, may travel."""
    going = {name for leg in legs for name in leg.who}
    meant = {tag.word for tag in topic.all("person") if tag.text in going}
    subjects = (tag for tag in topic.all("traveller") if fits(tag, *_MAY_TRAVEL))
    is_plural = any_fits(topic.all("pronoun"), "_+=they ..=both|=together/mark")
    others = topic.all("person") if is_plural else [*subjects, *_roll_call(topic)]
    return any(tag.word not in meant for tag in others)


def _roll_call(topic: Passage) -> list[Tag]:
    """The names under a line that gives only a place and its dates, save those who are excused."""
    names = topic.all("traveller") if topic.up_to("line_end").says("place when !people") else []
    return [name for name in names if not fits(name, *_IS_EXCUSED)]


def unheeded(requests: Sequence[Request], message: Passage) -> list[Tag]:
    named = {name for request in requests for name in _named_in(request)}
    heeded = {tag.word for tag in message.all("person") if tag.text in named}
    return [tag for tag in message.all("traveller") if tag.word not in heeded]


def _named_in(request: Request) -> tuple[str, ...]:
    if request.kind == "modify":
        return (*request.who, request.new_who, *request.joiners)
    return request.who


def _has_news(name: Tag) -> bool:
    clause = name.leftwards("mark but person") + name.rightwards("but person")
    return fits(name, *_HAS_NEWS) and not clause.has(_IS_NO_NEWS)
