"""Rows for travel that did not happen."""

import re
from collections import defaultdict

from bot.importers.dates import looks_like_dates
from bot.importers.fields import Field, holds_listed, is_listed, starts_with_listed
from bot.importers.harvest import Remark, Source
from bot.importers.job import Job
from bot.importers.people import named_in
from bot.importers.table import cell_at
from domain.errors import UserError

_TRIP = (Field.ORIGIN, Field.PLACE, Field.STATE, Field.COUNTRY, Field.ARRIVE, Field.DEPART)
_CREDIT = re.compile(r"[^\w(−-]*[(−-]\W*[\d.,]*[1-9]")  # -420.00, ($420) or $-420
_MAY_BE_REFUNDED = (
    "This trip has a negative amount, which may be a refund. If they did travel, send it again "
    "without that amount."
)


class Cancellations:
    def __init__(self, job: Job) -> None:
        self._table, self._harvest, self._today = job.table, job.harvest, job.today
        headings = list(enumerate(job.table.headings))
        self._kinds = [at for at, heading in headings if heading.mentions("kinds")]
        self._other_statuses = [
            at for at, heading in job.table.unused.items() if heading.mentions("statuses")
        ]
        self._marks = [at for at, heading in headings if heading.is_one_of("cancellation_marks")]
        # A spend report keeps a booking's row, and adds another when it is cancelled.
        self._bookings: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        self._credited: set[tuple[str, ...]] = set()
        amounts = [at for at, heading in headings if heading.mentions("amounts")]
        for _, cells in job.table.rows:
            if self._has_cancelled_status(cells):
                self._bookings[self._trip(cells)].add(job.table.cell(cells, Field.BOOKING))
            elif any(_CREDIT.match(cell_at(cells, at)) for at in amounts):
                self._credited.add(self._trip(cells))

    def covers(self, source: Source) -> bool:
        """Whether the row is cancelled. One that only hints at it is refused."""
        table, cells = self._table, source.cells
        if self._has_cancelled_status(cells) or table.flag(cells, Field.CANCELLED):
            return True
        if self._bookings and (bookings := self._bookings.get(self._trip(cells))):
            booking = table.intact(cells, Field.BOOKING)
            if booking and booking in bookings:
                return True
            said = "Another row cancels the same trip. This one is taken as a new booking."
            self._harvest.to_check.append(Remark(source, said))
        self._check_for_doubts(cells)
        return False

    def _check_for_doubts(self, cells: list[str]) -> None:
        table = self._table
        if self._credited and self._trip(cells) in self._credited:
            raise UserError(_MAY_BE_REFUNDED)
        if field := self._doubted_in(cells):
            raise _doubt(table.cell(cells, field), table.heading(field))
        for at in self._other_statuses:
            if holds_listed("cancelled", text := cell_at(cells, at)):
                raise _doubt(text, table.headings[at])
        for at in self._marks:
            text = cell_at(cells, at)
            if is_listed("yes", text) or looks_like_dates(text, self._today):
                raise _doubt(text, table.headings[at])
        status = table.cell(cells, Field.STATUS)
        if status and not starts_with_listed("going_ahead", status):
            self._harvest.assume(f"A row with the status “{status}” is travel that goes ahead.")

    def _has_cancelled_status(self, cells: list[str]) -> bool:
        """An agency's ledger has no status, but a row whose type is Refund or Void."""
        return starts_with_listed("cancelled", self._table.cell(cells, Field.STATUS)) or any(
            is_listed("cancelled", cell_at(cells, at)) for at in self._kinds
        )

    def _trip(self, cells: list[str]) -> tuple[str, ...]:
        return *named_in(self._table, cells), *(self._table.cell(cells, f) for f in _TRIP)

    def _doubted_in(self, cells: list[str]) -> Field | None:
        table = self._table
        for field in () if table.is_export else (Field.STATUS, Field.APPROVED, Field.PURPOSE):
            if is_listed("unsettled", table.cell(cells, field)):
                return field
        approval = table.intact(cells, Field.APPROVED)
        if approval and (is_listed("no", approval) or holds_listed("cancelled", approval)):
            return Field.APPROVED
        if status := table.intact(cells, Field.STATUS):
            doubtful = any(
                holds_listed(t, status) for t in ("cancelled", "called_off", "undecided")
            )
            return Field.STATUS if doubtful else None
        # Where a column would have said so, a remark is about some other flight.
        if table.is_export or Field.CANCELLED in table.columns:
            return None
        remarks = (Field.NOTE, Field.PURPOSE)
        return next((f for f in remarks if holds_listed("called_off", table.cell(cells, f))), None)


def _doubt(text: str, heading: str) -> UserError:
    return UserError(
        f"It says “{text}” under {heading}. If they did travel, change that; if not, leave the "
        "row out."
    )
