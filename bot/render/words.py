"""Dates, numbers, places and stays in words."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction

from domain.places.codes import country_of
from domain.places.names import name_of
from domain.rules.rulebook import SCHENGEN
from domain.travel.dates import DateRange
from domain.travel.stay import Stay
from domain.wording import series

# Not strftime, whose names follow the host's locale.
WEEKDAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEKDAYS = tuple(name[:3] for name in WEEKDAY_NAMES)
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_TAKES_AN_ARTICLE = {"United", "Islands", "Republic", "Netherlands", "Philippines", "Schengen"}
_FRACTIONS = {(1, 2): "½", (1, 3): "⅓", (2, 3): "⅔", (1, 6): "⅙", (5, 6): "⅚"}


def short_day(day: date) -> str:
    """3 Mar 2027"""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def long_day(day: date) -> str:
    """Wed 3 Mar 2027"""
    return f"{WEEKDAYS[day.weekday()]} {short_day(day)}"


def span(dates: DateRange) -> str:
    """3 Mar – 14 Mar 2027"""
    if dates.days == 1:
        return short_day(dates.start)
    start = short_day(dates.start).removesuffix(f" {dates.end.year}")
    return f"{start} – {short_day(dates.end)}"


def number(value: Fraction | int) -> str:
    """Exact, so that 182⅚ is never shown as 183."""
    whole, part = divmod(Fraction(value), 1)
    if not part:
        return f"{whole:,}"
    glyph = _FRACTIONS.get((part.numerator, part.denominator), f" {part}")
    return f"{whole or ''}{glyph}".strip()


def plural(amount: Fraction | int, noun: str, nouns: str | None = None) -> str:
    return f"{number(amount)} {noun if amount == 1 else nouns or noun + 's'}"


def at_most(items: Sequence[str], limit: int, total: int | None = None) -> tuple[str, ...]:
    """The first few items, and a last line that owns up to the rest."""
    hidden = (len(items) if total is None else total) - min(limit, len(items))
    return (*items[:limit], *([f"… and {hidden:,} more"] if hidden > 0 else []))


def area_name(area: str) -> str:
    """As it reads in mid-sentence: the Netherlands, France."""
    name = "Schengen area" if area == SCHENGEN else name_of(area)
    return f"the {name}" if _TAKES_AN_ARTICLE.intersection(name.split()) else name


def place_of(stay: Stay) -> str:
    """Chicago, Illinois. The jurisdiction is always shown, since it is what gets counted."""
    name = name_of(stay.place)
    country = country_of(stay.place)
    names = [stay.label] if stay.label and stay.label not in name else []
    names.append(name)
    if country != stay.place and (country != "US" or name == name_of("GE")):
        names.append(name_of(country))
    return ", ".join(names)


def dates_of(stay: Stay) -> str:
    if stay.depart is None:
        return f"from {long_day(stay.arrive)}, no end date yet"
    if stay.depart == stay.arrive:
        return f"{long_day(stay.arrive)} (day trip)"
    return f"{long_day(stay.arrive)} – {long_day(stay.depart)} ({stay.dates.days} days)"


def stay_line(stay: Stay) -> str:
    marks = ["transit"] * stay.transit + ["personal"] * stay.personal
    if stay.worked:
        marks.append(f"worked {_days(stay.worked)}")
    if stay.off:
        marks.append(f"no work on {_days(stay.off)}")
    marks += [f"{exclusion.reason} days {span(exclusion.dates)}" for exclusion in stay.excluded]
    return "; ".join([f"{place_of(stay)}: {dates_of(stay)}", *marks])


def _days(days: frozenset[date]) -> str:
    return series(map(short_day, sorted(days))) if len(days) <= 3 else f"{len(days)} marked days"
