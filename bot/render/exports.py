"""The ledger, the roster and payroll as sheets, and all that is held on a person as JSON."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic_core import to_jsonable_python

from bot.conversation.exports import LedgerExport, PayrollExport, RosterExport, TableExport
from bot.conversation.holdings import WITHHELD, Holdings
from bot.importers.exchange import LEDGER_COLUMNS, ROSTER_COLUMNS, guard, roster_row
from bot.render.captions import file_name
from bot.render.reply import Attachment, Note, Outcome, Paragraph, Part, Reply, render
from bot.render.words import plural, short_day, span
from domain.compliance.payroll import Allocation
from domain.places.names import name_of
from domain.travel.dates import DateRange
from domain.travel.facts import Employment
from domain.travel.person import History
from domain.wording import series
lazy from bot.render.papers.workbook import workbook

PAYROLL_COLUMNS = (
    *("person", "employee_id", "place", "place_name", "from", "to", "work_days"),
    *("recorded", "assumed", "to_come", "split_days", "split_dates", "remarks"),
)


@dataclass(frozen=True)
class _Sheet:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]


@render.register
def _ledger(export: LedgerExport) -> Reply:
    rows, period = export.rows, export.asked.period
    text = f"{plural(len(rows), 'approved stay')}{f' touching {span(period)}' if period else ''}"
    is_whole = not (period or export.asked.people)
    notes = ["To move to another database, import the roster there first, and then this file."]
    sheet = _Sheet("Ledger", LEDGER_COLUMNS, rows)
    return _sheet_reply(export, sheet, text, *(notes if is_whole else ()))


@render.register
def _roster(export: RosterExport) -> Reply:
    rows = [roster_row(person) for person in export.people]
    text = f"{plural(len(rows), 'person', 'people')}, with their dated facts"
    return _sheet_reply(export, _Sheet("Roster", ROSTER_COLUMNS, rows), text)


@render.register
def _payroll(export: PayrollExport) -> Reply:
    found = [(h, a) for h in export.histories for a in export.allocations[h.person.id]]
    rows = [_payroll_row(history, allocation, export.period) for history, allocation in found]
    days = plural(sum(allocation.days for _, allocation in found), "work day")
    split = plural(sum(len(allocation.split_days) for _, allocation in found), "split day")
    people = plural(len({history.person.id for history, _ in found}), "person", "people")
    return _sheet_reply(
        export,
        _Sheet("Work days", PAYROLL_COLUMNS, rows),
        f"{days} for {people}, {span(export.period)}, with {split} flagged",
        "Each work day is allocated once. A weekday with no stay goes to the usual workplace or "
        "to home: public holidays, and leave that is not on file, count as work days.",
    )


@render.register
def _holdings(held: Holdings) -> Reply:
    person = held.history.person
    document = {
        "exported_on": held.today,
        "person": person,
        "stays": held.history.stays,
        "proposals": held.proposals,
        "signed_for_others": held.signed,
        "confirmations": held.confirmations,
        "messages_and_settings": [{"table": r.table, **r.plain, **r.private} for r in held.stored],
    }
    text = json.dumps(to_jsonable_python(document), ensure_ascii=False, indent=2) + "\n"
    contents = series(
        (
            plural(len(held.history.stays), "stay"),
            plural(len(held.proposals), "proposal"),
            plural(len(held.confirmations), "confirmation"),
            plural(len(held.stored), "stored message or setting", "stored messages and settings"),
        )
    )
    notes = ["Backups and Slack's own copies of messages are not in it."]
    if WITHHELD in text:
        notes.append("Words that may be about someone else too are marked as withheld.")
    return Reply(
        Outcome.ANSWER,
        (Paragraph(f"All that I hold on {person.name}: {contents}."), Note(" ".join(notes))),
        about=(person.id,),
        attachments=(Attachment(file_name(person, "records.json"), text.encode(), contents),),
    )


def _sheet_reply(export: TableExport, sheet: _Sheet, contents: str, *notes: str) -> Reply:
    name = f"daytally-{export.asked.what}-{export.today}"
    if export.asked.spreadsheet:
        file = Attachment(
            f"{name}.xlsx", workbook(sheet.title, sheet.columns, sheet.rows), contents
        )
    else:
        file = Attachment(f"{name}.csv", _csv(sheet), contents)
    parts: tuple[Part, ...] = (Paragraph(f"{sheet.title}: {contents}."), *map(Note, notes))
    return Reply(Outcome.ANSWER, parts, about=export.asked.people, attachments=(file,))


def _csv(sheet: _Sheet) -> bytes:
    file = io.BytesIO()
    # Without the byte order mark, Excel garbles every accented name.
    with io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
        csv.writer(text).writerows([sheet.columns, *sheet.rows])
        text.flush()
        return file.getvalue()


def _payroll_row(history: History, allocation: Allocation, period: DateRange) -> list[str | int]:
    person, place = history.person, allocation.place
    split = (f"{day} (also {', '.join(others)})" for day, others in allocation.split_days.items())
    return [
        guard(person.name),
        guard(person.employee_id),
        place,
        name_of(place) if place else "No home on file",
        str(period.start),
        str(period.end),
        allocation.days,
        allocation.recorded,
        allocation.assumed,
        allocation.to_come,
        len(allocation.split_days),
        "; ".join(split),
        "; ".join(_remarks(history, period)) if allocation.assumed else "",
    ]


def _remarks(history: History, period: DateRange) -> list[str]:
    """Reasons to doubt the days that are assumed."""
    person, complete_from = history.person, history.complete_from
    remarks = []
    if complete_from is None:
        remarks.append("no travel on file")
    elif complete_from > period.start:
        remarks.append(f"travel is on file only from {short_day(complete_from)}")
    if person.archived and not any(job.until for job in person.facts_of(Employment)):
        remarks.append("archived, with no leaving date on file")
    return remarks
