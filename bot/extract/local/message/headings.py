"""A month or week at the head of a list holds for every line, whatever kind of news each is."""

from dataclasses import replace

from bot.extract.local.words.patterns import fits
from bot.extract.local.words.periods import within_period
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Reading, Request, Trips

_HEADS_A_LIST = "!..place|day|people _ trip|noun* colon|line_end"


def under_its_heading(reading: Reading, tags: Passage) -> Reading:
    """Raises `Unsure` if a line lacks a month and there are several that it could be under."""
    headings = [tag.text for tag in tags.all("period") if fits(tag, _HEADS_A_LIST)]
    if not headings or not tags.up_to("people place").has("period"):
        return reading
    framed, *others = ([_under(one, request) for request in reading.requests] for one in headings)
    if any(other != framed for other in others):
        raise Unsure
    return replace(reading, requests=tuple(framed))


def _under(heading: str, request: Request) -> Request:
    if isinstance(request, Change):
        start, end = _dates_under(heading, request.start, request.end)
        return replace(request, start=start, end=end)
    if isinstance(request, Trips):
        return replace(request, legs=tuple(_leg_under(heading, leg) for leg in request.legs))
    return request


def _leg_under(heading: str, leg: Leg) -> Leg:
    if leg.follows or (leg.start and leg.within):
        return leg
    start, end = _dates_under(leg.within or heading, leg.start, leg.end)
    return replace(leg, start=start, end=end)


def _dates_under(heading: str, start: str, end: str) -> tuple[str, str]:
    return within_period(start, heading), end if start else within_period(end, heading)
