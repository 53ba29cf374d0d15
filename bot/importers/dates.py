"""Dates in cells. The order of day and month is settled once, for the whole table."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from bot.extract.dates.calendar import UnclearOrder
from bot.extract.dates.cells import order_of, read_cell
from bot.importers.fields import Field
from bot.importers.options import FileQuestionError, Options
from bot.importers.table import Table
from domain.errors import UserError
from domain.travel.dates import DateRange
from domain.travel.stay import EARLIEST, LATEST

_DATED = (Field.ARRIVE, Field.DEPART, Field.LANDING, Field.COMPLETE_FROM, Field.WORKED, Field.OFF)
_ISO = re.compile(r"(\d{4}-\d\d-\d\d|(?:19|20)\d{6})(?:[T ]\d\d?:\d\d[\d:.]*(?:Z|[+-][\d:]+)?)?")
_SERIAL = re.compile(r"(\d{5})(?:[.,](\d+))?")
_YEAR = re.compile(r"\d{4}|\w[/.-]\w+[/.-]\d\d|\d ?[A-Za-z]{3,} ?\d\d$|['’]\d\d")
_TIME_OF_DAY = re.compile(r",? \d\d?:\d\d(:\d\d)?( ?[AP]M)?$", re.IGNORECASE)
_TIME_ALONE = re.compile(r"(\d\d?:\d\d(:\d\d)?|\d{3,4})( ?[AP]M)?( ?\(?\+\d\)?)?", re.IGNORECASE)
_ISO_INTERVAL = re.compile(r"(?<=\d{4}-\d\d-\d\d)/")
_THREE_PAIRS = re.compile(r"(\d\d)[/.-]\d\d[/.-](\d\d)")
_SERIAL_EPOCH = date(1899, 12, 30)
_MINUTES_A_DAY = 24 * 60


@lru_cache(maxsize=50_000)
def read_dates(
    text: str, today: date, day_first: bool | None, year: int | None = None
) -> DateRange:
    # Without their times, most cells are repeats of one that has been read.
    if (day_alone := _TIME_OF_DAY.sub("", text)) != text:
        return read_dates(day_alone, today, day_first, year)
    text = _ISO_INTERVAL.sub(" to ", text)
    day = _machine_date(text)
    dates = (
        DateRange(day, day) if day else read_cell(text, today=today, day_first=day_first, year=year)
    )
    if not EARLIEST <= dates.start <= dates.end <= LATEST:
        raise UserError(f"“{text}” is outside the years {EARLIEST.year} to {LATEST.year}.")
    return dates


def looks_like_dates(text: str, today: date) -> bool:
    try:
        read_dates(text, today, order_of([text]) is not False)
    except UserError:
        return False
    return True


def is_time_of_day(text: str) -> bool:
    return bool(_TIME_ALONE.fullmatch(text))


def serial_time(text: str) -> str | None:
    """The hours and minutes of a spreadsheet's serial date, which are its fraction."""
    if not (serial := _SERIAL.fullmatch(text)):
        return None
    minutes = min(round(float(f"0.{serial[2] or 0}") * _MINUTES_A_DAY), _MINUTES_A_DAY - 1)
    return "{}:{:02}".format(*divmod(minutes, 60))


@lru_cache(maxsize=50_000)
def has_year(text: str) -> bool:
    return bool(_YEAR.search(text))


def day_order(table: Table, options: Options, today: date) -> bool | None:
    """Whether the day comes first. None if no cell depends on it."""
    if options.day_first is not None:
        return options.day_first
    days = (_TIME_OF_DAY.sub("", value) for field in _DATED for value in table.values(field))
    cells = [text for text in dict.fromkeys(days) if not _ISO.fullmatch(text)]
    _check_year_is_last(cells)
    if (order := order_of(cells)) is not None:
        return order
    for field in _DATED:
        if (stated := table.heading(field).day_first) is not None:
            return stated
    if unclear := _first_unclear(cells, today):
        raise FileQuestionError(
            f"In this file, does “{unclear}” have the day first or the month first?",
            "--day-first or --month-first",
            {"Day first": Options(day_first=True), "Month first": Options(day_first=False)},
        )
    return None


def _check_year_is_last(cells: list[str]) -> None:
    """Days vary more than years do, which gives away 26-03-02 to 26-03-06."""
    found = list(filter(None, map(_THREE_PAIRS.fullmatch, cells)))
    firsts, lasts = ([int(match[part]) for match in found] for part in (1, 2))
    if found and min(firsts) > 12 and max(firsts) - min(firsts) < max(lasts) - min(lasts) < 31:
        raise UserError(
            f"Dates such as “{found[0][0]}” seem to have the year first. Write the years in full, "
            "and send the file again."
        )


def _first_unclear(cells: Iterable[str], today: date) -> str | None:
    for text in cells:
        try:
            read_dates(text, today, None)
        except UnclearOrder:
            return text
        except UserError:
            continue
    return None


def _machine_date(text: str) -> date | None:
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(days=int(serial[1]))
    if iso := _ISO.fullmatch(text):
        try:
            return date.fromisoformat(iso[1])
        except ValueError:
            raise UserError(f"There is no such date as {iso[1]}.") from None
    return None
