"""From a file's bytes to the people and stays in it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from bot.extract.roster import Roster
from bot.importers.border import read_crossings, unstacked
from bot.importers.dates import day_order
from bot.importers.fields import Field
from bot.importers.harvest import Harvest
from bot.importers.job import Job
from bot.importers.limits import check_size
from bot.importers.mapping import PEOPLE, PLACES, has_dates, mapped
from bot.importers.options import FileQuestionError, Options
from bot.importers.roster import read_roster
from bot.importers.sheets import (
    WHAT_TO_SEND,
    decode,
    is_pdf_or_picture,
    is_workbook,
    text_sheet,
    workbook_sheets,
)
from bot.importers.table import Table, table_in
from bot.importers.trips import read_trips
from domain.errors import UserError
lazy from bot.importers import calendars

Reader = Callable[[Job], None]

_ONLY_IN_ROSTERS = {
    *(Field.HOME, Field.HOME_STATE, Field.HOME_COUNTRY, Field.CITIZENSHIP, Field.WORKPLACE),
    *(Field.SLACK_ID, Field.COMPLETE_FROM, Field.ARCHIVED, Field.FACTS, Field.SECOND_CITIZENSHIP),
}
_ENDS = {Field.DEPART, Field.DAYS, Field.NIGHTS, Field.DURATION}


def read_file(
    content: bytes, options: Options, roster: Roster, today: date, harvest: Harvest
) -> None:
    """Fill the harvest. It holds the tables even when a question stops the reading."""
    check_size(len(content))
    readers = list(_readers(content, options, today, harvest))
    # People come first, so that a workbook's trips can be theirs.
    for table, reader in sorted(readers, key=lambda pair: pair[1] is not read_roster):
        edited = {id_: change.person for id_, change in harvest.people.items()} | harvest.newcomers
        known = Roster((roster.people | edited).values()) if edited else roster
        day_first = day_order(table, options, today)
        if day_first is not None:
            harvest.assume(f"Dates are read with the {'day' if day_first else 'month'} first.")
        reader(Job(table, known, options, today, harvest, day_first))


def _readers(
    content: bytes, options: Options, today: date, harvest: Harvest
) -> Iterator[tuple[Table, Reader]]:
    if is_pdf_or_picture(content):
        raise UserError(f"I can't read that kind of file. {WHAT_TO_SEND}")
    if is_workbook(content):
        sheets = workbook_sheets(content)
    elif (text := decode(content))[:200].lstrip().upper().startswith("BEGIN:VCALENDAR"):
        events = calendars.events_in(text)
        harvest.tables.append(calendars.table_of(events))
        yield harvest.tables[0], partial(calendars.read_events, events=events)
        return
    else:
        sheets = [unstacked(text) or text_sheet(text)]
    tables = [table_in(sheet) for sheet in sheets if sheet.rows and not sheet.hidden]
    tables = sorted((table for table in tables if table.rows), key=lambda t: -len(t.rows))
    if not tables:
        raise UserError("That file has no rows to import.")
    read = []
    for table in tables:
        like_the_largest = table.headings == tables[0].headings
        table = mapped(table, options if like_the_largest else replace(options, columns={}), today)
        harvest.tables.append(table)
        if reader := _reader_for(table, today):
            table = _with_used_columns(table, reader)
            read.append(table)
            yield table, reader
    if not read:
        raise _missing_columns(harvest.tables[0])
    harvest.tables = read
    for sheet in sheets:
        if sheet.rows and all(table.sheet != sheet.name for table in read):
            why = "is hidden" if sheet.hidden else "holds no list of people or trips that I can see"
            harvest.assume(f"The sheet “{sheet.name}” {why}, so it is left out.")


def _reader_for(table: Table, today: date) -> Reader | None:
    fields = table.columns.keys()
    if {Field.DIRECTION, Field.ARRIVE} <= fields:
        return read_crossings
    if _lists_purchases(table):
        return None
    places = PLACES & fields
    may_be_homes = all(table.heading(field).is_one_of("locations") for field in places)
    # A staff list has locations and start dates too.
    describes_staff = may_be_homes and _describes_staff(table)
    if places and Field.ARRIVE in fields and not describes_staff:
        return read_trips
    is_undated = may_be_homes and not has_dates(table, today)
    says_more = len(fields) > 1 or len(table.headings) == 1
    if fields & PEOPLE and (describes_staff or (is_undated and says_more)):
        return read_roster
    return None


def _lists_purchases(table: Table) -> bool:
    first_day = table.heading(Field.ARRIVE)
    if first_day.mentions("movement") or first_day.is_one_of("of_travel"):
        return False
    has_ends = table.columns.keys() & {*_ENDS, Field.ORIGIN}
    return not has_ends and any(heading.mentions("purchases") for heading in table.headings)


def _describes_staff(table: Table) -> bool:
    fields, first_day = table.columns.keys(), table.heading(Field.ARRIVE)
    if first_day.is_one_of("of_travel"):
        return False
    has_jobs = any(heading.is_one_of("jobs") for heading in table.headings)
    if has_jobs and first_day.key in {"start", "start date"}:
        # Most trips have ended, and most jobs have not.
        ended = sum(any(table.cell(cells, field) for field in _ENDS) for _, cells in table.rows)
        return 2 * ended < len(table.rows)
    return bool(fields & _ONLY_IN_ROSTERS) and not (Field.ARRIVE in fields and fields & _ENDS)


def _with_used_columns(table: Table, reader: Reader) -> Table:
    """So that the preview claims no column that was not read."""
    in_rosters = {*PEOPLE, *PLACES, *_ONLY_IN_ROSTERS, Field.GIVEN_NAME}
    used = in_rosters if reader is read_roster else set(Field) - _ONLY_IN_ROSTERS
    return replace(
        table, columns={field: at for field, at in table.columns.items() if field in used}
    )


def _missing_columns(table: Table) -> FileQuestionError:
    if _lists_purchases(table):
        return FileQuestionError(
            "This looks like a list of purchases, which doesn't show who was where, or for how "
            "long. If its dates are days spent there, head their column Travel Date.",
            "--column arrive=HEADING --column depart=HEADING if it has first and last days",
        )
    fields = table.columns.keys()
    missing = {"place": "the place"} if not fields & PLACES else {}
    if Field.ARRIVE not in fields:
        missing["arrive"] = "the first day"
    if fields & _ONLY_IN_ROSTERS and not fields & PEOPLE:
        missing = {"person": "the name"}
    titles = ", ".join(title[:40] for title in table.titles[:20])
    return FileQuestionError(
        f"I can't tell which column holds {' or '.join(missing.values())}. I see: {titles}. "
        "Trips need a place and dates; a roster needs a name and a home or a citizenship.",
        " ".join(f"--column {name}=HEADING" for name in missing),
    )
