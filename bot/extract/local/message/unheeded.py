"""Whether a message has news of someone that went into none of its requests.

The steps before this each read what they know. This goes by what is left, however it is worded.
"""

from collections.abc import Sequence

from bot.extract.local.trips.slots import ON_ITS_OWN_LINE
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.reading import Request

_HAS_NEWS = (
    "_ ..destination+!no_travel/mark|but|person",
    "_ helper* motion|=due|=expected|=follows ..day/mark|but|person",
    "edge _ to|until|on|dash|colon|comma* day",
    "edge _ dash|colon|comma destination",
    "_ possessive place|period* trip|=one",
    "_ ..ditto+!=forgot/mark|but|person",
    "ditto|=same_for for|be|do* _",
)
_IS_NO_NEWS = "doubting denying not =no upheld unchanged =still bystander say remote"


def drops_someone(requests: Sequence[Request], message: Passage) -> bool:
    is_news = any(request.kind in {"log", "modify", "impact"} for request in requests)
    left_out = unheeded(requests, message) if is_news else []
    # In a roll call, the names after one who is not going would be taken not to go either.
    is_roll_call = message.has("denying doubting") and any_fits(left_out, ON_ITS_OWN_LINE)
    return is_roll_call or any(map(_has_news, left_out))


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
