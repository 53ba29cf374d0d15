"""The table within a sheet: its headings, its rows, and which column holds what."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import zip_longest

from bot.importers.exchange import TELLTALE_COLUMNS, unguard
from bot.importers.fields import LABELS, Field, is_listed
from bot.importers.headings import NO_HEADING, Heading, are_subheadings, heading_row
from domain.errors import UserError

# Titles, notes and headings all come within this many rows of the top.
PREAMBLE = 30

_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")
# Not three zeros, which may be a thousand.
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
# With a sign, as spreadsheets write it: 12E03 is somebody's id.
_EXPONENT = re.compile(r"\d(?:[.,](\d{1,20}))?[Ee]\+(\d\d)")
_ERROR_VALUE = re.compile(r"#(?:DIV/0|ERROR|NULL|NUM|REF|SPILL|VALUE)!|#NAME\?|#N/A|Err:\d{3}")
_LONE_YEAR = re.compile(r"(?:\D|Q\d)*\b(20\d\d)\b(?:\D|Q\d)*")

Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    """Without the empty ones."""
    hidden: bool = False


@dataclass(frozen=True)
class Table:
    sheet: str
    headings: list[Heading]
    """Each is blank if the table has no heading row."""
    rows: list[Row]
    columns: dict[Field, int] = field(default_factory=dict)
    unit: str = "Row"
    captions: tuple[str, ...] = ()
    """Its sheet's name, and then whatever stands above its headings."""

    @cached_property
    def year(self) -> int | None:
        return _year_in(self.captions[:1]) or _year_in(self.captions[1:])

    @property
    def titles(self) -> list[str]:
        """What to call each column."""
        return [str(heading) or f"Column {at}" for at, heading in enumerate(self.headings, 1)]

    @property
    def mapping(self) -> dict[str, str]:
        """What each column in use is read as, and its title."""
        return {
            LABELS.get(used, used.replace("_", " ").capitalize()): self.titles[at]
            for used, at in sorted(self.columns.items(), key=lambda item: item[1])
        }

    @property
    def unused(self) -> dict[int, Heading]:
        """The heading of each column that no field has taken."""
        taken = self.columns.values()
        return {at: heading for at, heading in enumerate(self.headings) if at not in taken}

    @cached_property
    def is_export(self) -> bool:
        """Whether Daytally wrote it, so that it is taken exactly as it stands."""
        headings = {heading.lower() for heading in self.headings}
        return any(telltale <= headings for telltale in TELLTALE_COLUMNS)

    def heading(self, wanted: Field) -> Heading:
        return self.headings[self.columns[wanted]] if wanted in self.columns else NO_HEADING

    def cell(self, cells: list[str], wanted: Field) -> str:
        at = self.columns.get(wanted)
        return "" if at is None else cell_at(cells, at)

    def intact(self, cells: list[str], wanted: Field) -> str:
        """A cell in which any text would pass for a value, unless a spreadsheet has lost it."""
        text = self.cell(cells, wanted)
        if text:
            check_intact(text, self.heading(wanted))
        return text

    def verbatim(self, cells: list[str], wanted: Field) -> str:
        """A cell with its spacing and line breaks, for text that is kept and not interpreted."""
        at = self.columns.get(wanted)
        text = "" if at is None or at >= len(cells) else unguard(cells[at]).replace("\0", "")
        return text if self.is_export else text.strip()

    def flag(self, cells: list[str], wanted: Field) -> bool:
        text = self.cell(cells, wanted)
        if text and not is_listed("yes", text) and not is_listed("no", text):
            raise UserError(f"“{text}” under {self.heading(wanted)} is neither yes nor no.")
        return is_listed("yes", text)

    def values(self, wanted: Field) -> list[str]:
        """The distinct values in a field's column, in order of appearance."""
        return self.values_at(self.columns[wanted]) if wanted in self.columns else []

    def values_at(self, at: int, rows: slice = slice(None)) -> list[str]:
        raw = dict.fromkeys(cells[at] for _, cells in self.rows[rows] if at < len(cells))
        return [value for value in dict.fromkeys(map(tidy, raw)) if value]

    def check_width(self, cells: list[str]) -> None:
        """An unquoted "Paris, TX" spills into the next cell, and would be read as France."""
        if any(map(str.strip, cells[len(self.headings) :])):
            raise UserError(
                "It has more cells than there are headings. Put quotes round any that hold a comma."
            )


def cell_at(cells: list[str], at: int) -> str:
    """A row may stop short of the last heading."""
    return tidy(cells[at]) if at < len(cells) else ""


@lru_cache(maxsize=50_000)
def tidy(cell: str) -> str:
    text = " ".join(_UNPRINTABLE.sub("", unicodedata.normalize("NFC", unguard(cell))).split())
    # 1.1E+01 gives every digit. 2.03E+03 does not, and may have been 2026.
    if (number := _EXPONENT.fullmatch(text)) and len(number[1] or "") >= int(number[2]):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(text)) else text


def check_intact(text: str, heading: str = "") -> None:
    """Refuse tidied text that a spreadsheet has put in place of the value."""
    if _EXPONENT.fullmatch(text):
        damage = "rounding of a number. Format that column as text, and enter it in full"
    elif _ERROR_VALUE.search(text):
        damage = "error. Enter the value itself"
    else:
        return
    raise UserError(f"“{text}”{heading and f' under {heading}'} is a spreadsheet's {damage}.")


def table_in(sheet: Sheet) -> Table:
    top = [cells for _, cells in sheet.rows[:PREAMBLE]]
    start = heading_row(top)
    if start is None:
        width = max(map(len, top))
        return Table(sheet.name, [NO_HEADING] * width, sheet.rows, captions=(sheet.name,))
    # A long report repeats its headings on every page.
    rows = [row for row in sheet.rows[start + 1 :] if row[1] != top[start]]
    lower = rows.pop(0)[1] if rows and are_subheadings(rows[0][1]) else []
    tiers = zip_longest(top[start], lower, fillvalue="")
    headings = [Heading(tidy(below) or tidy(above)) for above, below in tiers]
    titles = (tidy(cell) for cells in top[:start] for cell in cells)
    return Table(sheet.name, headings, rows, captions=(sheet.name, *titles))


def _year_in(titles: tuple[str, ...]) -> int | None:
    """Beside another number, a year is part of a date or a span: "Printed 2 Jan 2027"."""
    years = {int(found[1]) for title in titles if (found := _LONE_YEAR.fullmatch(tidy(title)))}
    return years.pop() if len(years) == 1 else None
