"""A workbook or delimited text as rows of strings."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import islice

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from bot.importers.headings import fields_headed
from bot.importers.limits import check_extent, check_size
from bot.importers.table import PREAMBLE, Row, Sheet
from domain.errors import UserError

WHAT_TO_SEND = "Send CSV (saved as UTF-8), Excel or a calendar (.ics)."

_PDF_OR_PICTURE = (b"%PDF", b"\x89PNG", b"\xff\xd8")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>')
# Slack turns the tabs of pasted cells into runs of spaces.
_SPACES = "  "
_DELIMITERS = ("\t", ",", ";", "|", _SPACES)
# Rules, code fences and Excel's separator line hold nothing.
_DECORATION = re.compile(r"[\s\-=:|+]*|```\w*\s*|sep=.?", re.IGNORECASE)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def is_pdf_or_picture(content: bytes) -> bool:
    return content.startswith(_PDF_OR_PICTURE)


def decode(content: bytes) -> str:
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise UserError(f"I can't read that file as text. {WHAT_TO_SEND}")
    return str(text)


def text_sheet(text: str) -> Sheet:
    delimiter = max(_DELIMITERS, key=lambda candidate: _plausibility(text[:20_000], candidate))
    rows: list[Row] = []
    number = 0
    try:
        for number, cells in enumerate(_split(text, delimiter, strict=True), start=1):
            if _holds_something(cells):
                rows.append((number, cells))
                check_extent(len(rows) - 1)
    except csv.Error:
        raise UserError(
            f"Row {number + 1:,} has a quotation mark that isn't closed at the end of its cell, so "
            "I can't tell where the rows end. Remove it and send the file again."
        ) from None
    return Sheet("", rows)


def workbook_sheets(content: bytes) -> list[Sheet]:
    is_excel = b"opendocument" not in content[:100]
    try:
        if content.startswith(_ZIP):
            _check_archive(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            Sheet(
                about.name,
                _grid(workbook.get_sheet_by_name(about.name, load_merged_cells=is_excel)),
                about.visible != SheetVisibleEnum.Visible,
            )
            for about in workbook.sheets_metadata
        ]
    except UserError:
        raise
    except CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError:
        raise UserError(
            "I can't open that as a spreadsheet. It may be damaged, or have a password. "
            "Save it again as .xlsx or CSV."
        ) from None
    check_extent(sum(len(sheet.rows) - 1 for sheet in sheets))
    return sheets


def _split(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    if delimiter == _SPACES:
        text, delimiter = re.sub(r"[ \xa0]{2,}", "\t", text), "\t"
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _plausibility(start: str, delimiter: str) -> tuple[int, int]:
    """How many headings the delimiter uncovers, and how many rows it cuts to the same width."""
    rows = [cells for cells in islice(_split(start, delimiter), PREAMBLE) if len(cells) > 1]
    headings = max((sum(bool(fields_headed(cell)) for cell in row) for row in rows), default=0)
    return headings * (headings > 1), max(Counter(map(len, rows)).values(), default=0)


def _holds_something(cells: list[str]) -> bool:
    return not _DECORATION.fullmatch("".join(cells))


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if cells := _FILLED_CELL.findall(archive.read(name)):
                letters = max({column for column, _ in cells}, key=lambda c: (len(c), c))
                width = sum((c - 64) * 26**place for place, c in enumerate(reversed(letters)))
                check_extent(max(int(row) for _, row in cells) - 1, width)


def _grid(sheet: CalamineSheet) -> list[Row]:
    grid = [list(map(_text, cells)) for cells in sheet.to_python(skip_empty_area=False)]
    # A name merged down over several trips belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in grid[top + 1 : bottom + 1]:
            cells[left : left + 1] = grid[top][left : left + 1]
    return [row for row in enumerate(grid, start=1) if _holds_something(row[1])]


def _text(cell: object) -> str:
    match cell:
        case str():
            return cell
        case float() if cell.is_integer():
            return str(int(cell))
        case datetime() if cell.time() == time():
            return str(cell.date())
        case timedelta():
            return "{}:{:02}".format(*divmod(cell // timedelta(minutes=1), 60))
        case _:
            return str(cell)
