"""Whether something that is said once, of several people, has reached only some of them."""

from collections.abc import Sequence
from itertools import pairwise

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage
from bot.extract.reading import Leg

_ALL_OF_THEM = "=they =them =both =all =each =everyone =together"


def is_not_fully_shared(legs: Sequence[Leg], passage: Passage) -> bool:
    if len({leg.who for leg in legs if leg.who}) < 2:
        return False
    is_left_open = any(leg.start and not has_end(leg) for leg in last_leg_of_each(legs))
    last_name = next(reversed(passage.all("traveller goes_too")), EDGE)
    # After "Tom and Ann fly to Rome", "they" are those two.
    plurals = [
        tag
        for tag in passage.all(_ALL_OF_THEM)
        if tag.start > last_name.start and len(legs[-1].who) == 1 and fits(tag, "_ !stretch|say")
    ]
    ends_all = (
        any_fits(plurals, "_ ..day|length", "day for _")
        or any_fits(passage.all("until"), "destination comma _")
        or passage.opening.has("until back")
    )
    return (
        (is_left_open and ends_all and any(map(has_end, legs)))
        or any_fits(plurals, "_ ..destination ..day")
        or _ends_before_it_starts(legs)
        or any(_lacks_its_month(*pair) for pair in pairwise(legs))
    )


def last_leg_of_each(legs: Sequence[Leg]) -> list[Leg]:
    return list({name: leg for leg in legs for name in leg.who}.values())


def has_end(leg: Leg) -> bool:
    start = parse_date(leg.start)
    is_open = isinstance(start, When) and start.is_one_day
    return bool(leg.end or leg.length or leg.one_day) or not is_open


def _ends_before_it_starts(legs: Sequence[Leg]) -> bool:
    """As in "Tom and Ann are in Rome until the 9th, Tom from the 3rd and Ann from the 5th"."""
    first, *rest = legs
    theirs = (leg for leg in rest if set(leg.who) < set(first.who) and leg.start)
    is_spelt_out = any(leg.where in {"", first.where} and not has_end(leg) for leg in theirs)
    return bool(first.end) and not first.start and is_spelt_out


def _lacks_its_month(leg: Leg, following: Leg) -> bool:
    """As in "Tom was in Rome 1-5 and Ann in Oslo 8-12 February"."""
    one, other = parse_date(leg.start), parse_date(following.start)
    if not (isinstance(one, When) and isinstance(other, When)) or leg.within or one.is_one_day:
        return False
    is_month_last = other.names_month and not other.first.has_month
    is_earlier = leg.tense == "past" and 0 < (one.first.day or 0) < (other.first.day or 0)
    return is_month_last and is_earlier and not one.names_month
