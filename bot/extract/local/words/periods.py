"""Complete a bare day or weekday with the month or week that was said apart from it."""

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import LAST_DAY, Vague, When
from bot.extract.local.words.tags import Unsure

# After the 31st, "the 28th" is in the same month. "The 2nd" may well be in the next.
NEAR_IN_A_MONTH = 10


def is_bare(words: str) -> bool:
    """Whether it is a date that says nothing of its month or its week."""
    when = parse_date(words)
    return isinstance(when, When) and not (when.names_month or when.first.is_relative)


def within_period(words: str, *inexact: str) -> str:
    """After "mid June", "14th to 18th" is "14th to 18th June"."""
    given = parse_date(words)
    period = next(filter(None, map(_period_in, inexact)), None)
    if period is None or not isinstance(given, When):
        return words
    if any(point.is_relative for point in given.points):
        return words
    is_a_week = period.first.weeks_on is not None
    if given.weekdays and not is_a_week:
        raise Unsure  # "The second week of May" is not the same to everyone.
    is_at_its_end = any("end of" in phrase.lower() for phrase in inexact)
    if is_at_its_end and 0 < (given.first.day or 0) <= NEAR_IN_A_MONTH:
        return words  # After "around the end of April", "the 2nd" is in May.
    lacks_it = given.weekdays if is_a_week else given.is_bare_day and period.names_month
    lacks_its_year = given.names_month and period.first.has_year and not period.names_month
    framed = f"{words} {period.text}"
    return framed if (lacks_it or lacks_its_year) and parse_date(framed) else words


def beside_day(words: str, replaced: When) -> str:
    """After "31 May", "no, the 28th" is "the 28th May"."""
    given, day = parse_date(words), replaced.first.day or 0
    if not (isinstance(given, When) and given.is_bare_day and day):
        return words
    is_near = abs((given.first.day or 0) - (LAST_DAY if day < 0 else day)) <= NEAR_IN_A_MONTH
    month = period_ending(replaced.text) or period_ending(replaced.text.partition(" ")[0])
    return f"{words} {month.text}" if is_near and month and month.names_month else words


def period_ending(phrase: str) -> When | None:
    """The month, week or year that it ends with."""
    words = phrase.replace("-", " ").split()
    endings = (parse_date(" ".join(words[start:])) for start in range(len(words)))
    return next((one for one in endings if isinstance(one, When) and one.is_period), None)


def _period_in(words: str) -> When | None:
    phrase = parse_date(words)
    is_inexact = isinstance(phrase, Vague) or (isinstance(phrase, When) and phrase.is_period)
    return period_ending(words) if is_inexact else None
