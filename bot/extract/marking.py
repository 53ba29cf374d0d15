"""Mark days of a stay as taken off, or as worked."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date

from bot.extract.dates.calendar import Calendar, UnclearDate, looking_ahead
from bot.extract.dates.phrase import Span, When
from bot.extract.reading import Tense
from domain.errors import UserError
from domain.travel.dates import ONE_DAY, DateRange, is_weekday
from domain.travel.stay import Stay

SAY_IT_AGAIN = "Say it again with the exact date."


def with_marked_days(
    stay: Stay,
    off: tuple[When, ...],
    worked: tuple[When, ...],
    tense: Tense | None,
    calendar: Calendar,
) -> Stay:
    if not (off or worked):
        return stay
    idle, busy = (set(_days_within(stay, whens, tense, calendar)) for whens in (off, worked))
    return replace(
        stay,
        off=(stay.off - busy) | {day for day in idle if is_weekday(day)},
        worked=(stay.worked - idle) | {day for day in busy if stay.personal or not is_weekday(day)},
    )


def _days_within(
    stay: Stay, whens: tuple[When, ...], tense: Tense | None, calendar: Calendar
) -> Iterator[date]:
    for when in whens:
        for span in when.spans:
            found = _readings(span, stay, tense, calendar)
            # These are no questions, since a bare answer would be taken for the stay's own date.
            if not found:
                raise UserError(f"“{when.text}” is not within that stay. {SAY_IT_AGAIN}")
            if len(found) > 1:
                raise UserError(f"That stay has more than one “{when.text}”. {SAY_IT_AGAIN}")
            yield from found[0]


def _readings(span: Span, stay: Stay, tense: Tense | None, calendar: Calendar) -> list[DateRange]:
    """The days that the tense points to, or else the first two that fit within the stay."""
    with suppress(UnclearDate):
        from_today = calendar.span(span, looking_ahead(tense))
        if stay.dates.covers(from_today):
            return [from_today]
    found = [calendar.span(span, "future", stay.arrive)]
    if not (span.first.has_month or span.first.is_relative):
        with suppress(UnclearDate):
            found.append(calendar.span(span, "future", found[0].start + ONE_DAY))
    return [dates for dates in found if stay.dates.covers(dates)]
