"""A month or week at the head of a list holds for every line, whatever comes between them."""

from dataclasses import replace

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.periods import within_period
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Leg, Reading, Request, Trips

_HEADS_A_LIST = "!..place|day|people _ trip|noun* colon|line_end"


def under_its_heading(reading: Reading, tags: Passage) -> Reading:
    """Raises `Unsure` if a line lacks a month and there are several that it could be under."""
    headings = [tag.text for tag in tags.all("period") if fits(tag, _HEADS_A_LIST)]
    if not headings or not tags.up_to("people place").has("period"):
        return reading
    framed, *others = ([_under(one, request) for request in reading.requests] for one in headings)
    may_be_a_month = any_fits(tags.all("month_too"), "edge _ colon line_end")
    if may_be_a_month or any(other != framed for other in others):
        raise Unsure
    return replace(reading, requests=tuple(framed))


def _under(heading: str, request: Request) -> Request:
    """A change takes its month from the stay that it is made to."""
    if not isinstance(request, Trips):
        return request
    return replace(request, legs=tuple(_leg_under(heading, leg) for leg in request.legs))


def _leg_under(heading: str, leg: Leg) -> Leg:
    """A return with a verb of its own goes by its tense: "Ann came back on Monday"."""
    if leg.follows or (leg.within if leg.start else leg.tense):
        return leg
    if leg.start:
        return replace(leg, start=within_period(leg.start, heading))
    return replace(leg, end=within_period(leg.end, leg.within or heading))
