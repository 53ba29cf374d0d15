"""A list of trips, or a booking report: a stay, or else one flight, to a row."""

import re
from datetime import date, timedelta

from bot.importers.cancellations import Cancellations
from bot.importers.exchange import exclusions_from
from bot.importers.fields import Field, holds_listed, is_listed
from bot.importers.flights import FlightRows
from bot.importers.harvest import Remark, Source
from bot.importers.job import Job
from bot.importers.mapping import PLACES, spare_columns
from bot.importers.options import FileQuestionError
from bot.importers.permits import doubted_as_permits, long_enough_for_permits
from bot.importers.places import Destinations
from bot.importers.table import cell_at
from domain.errors import UserError
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

_LENGTH = re.compile(r"(\d{1,4}) ?(?:days?|nights?)?")
_UNIT = re.compile("day|night")


def read_trips(job: Job) -> None:
    _check_for_last_day(job)
    _point_out_unread_columns(job)
    reader = _TripRows(job)
    job.harvest.read_rows(job.table, reader.read)
    doubted = doubted_as_permits(job.table, reader.stays)
    withheld = {remark.source.number for remark in doubted}
    job.harvest.unread += doubted
    stays = [row for row in reader.stays if row[0].number not in withheld]
    job.harvest.stays += stays
    job.harvest.to_check += long_enough_for_permits(job.table, stays)
    reader.flights.chain()


def _check_for_last_day(job: Job) -> None:
    """To pass over the column of last days would leave stays open, or cut short."""
    table, ends = job.table, {Field.DEPART, Field.NIGHTS, Field.DAYS, Field.ORIGIN}
    if ends & set(job.options.columns):
        return
    spare = spare_columns(table, job.today)
    if ends & table.columns.keys():
        spare = [column for column in spare if column.heading.mentions("overruling")]
    if dated := [column.title for column in spare if column.holds_dates]:
        raise FileQuestionError(
            f"I can't tell whether the last day is under {' or '.join(dated)}.",
            "--column depart=HEADING, or --column depart= for none",
        )


def _point_out_unread_columns(job: Job) -> None:
    if not job.table.is_export:
        for column in spare_columns(job.table, job.today):
            if column.heading.is_unknown and column.holds_places:
                job.harvest.assume(f"“{column.title}” names places too, and is not read.")
    for heading in job.table.unused.values():
        if heading.mentions("days_off"):
            job.harvest.assume(f"“{heading}” is not read, so those days are counted as work.")


class _TripRows:
    def __init__(self, job: Job) -> None:
        table = job.table
        self._job, self._table = job, table
        self._travellers = job.travellers()
        self._destinations = Destinations(table, job.options)
        self._cancellations = Cancellations(job)
        self.stays: list[tuple[Source, Stay]] = []
        self.flights = FlightRows(job, self._destinations)
        self._is_whole_trip = table.heading(Field.ARRIVE).is_one_of("of_travel", "bare_dates")
        self._further_places = [
            (at, field)
            for at, heading in table.unused.items()
            for field in PLACES & table.columns.keys()
            if heading.repeats(table.heading(field))
        ]

    def read(self, source: Source) -> None:
        job, cells = self._job, source.cells
        if self._cancellations.covers(source):
            job.harvest.skipped["cancelled"] += 1
            return
        person = self._travellers.of(cells)
        self._check_for_second_place(cells)
        dates = job.dates(cells, Field.ARRIVE)
        if dates is None:
            raise UserError("It has no first day.")
        depart = self._last_day(cells, dates)
        if self._table.cell(cells, Field.ORIGIN) and (depart is None or self.flights.is_leg(cells)):
            self.flights.add(source, person, dates.start)
            return
        depart = depart or self._unstated_end(dates.start)
        place = self._destinations.of(cells)
        stay = Stay(
            person.id,
            place.code,
            dates.start,
            depart,
            place.label,
            job.is_personal(cells),
            note=self._table.verbatim(cells, Field.NOTE),
        )
        if self._table.is_export or Field.TRANSIT in self._table.columns:
            stay = self._with_details(stay, cells)
        job.harvest.assume(place.assumption)
        if holds_listed("replanned", stay.note) and not self._table.is_export:
            said = (
                f"Its note says “{self._table.cell(cells, Field.NOTE)[:60]}”. Check the last day."
            )
            job.harvest.to_check.append(Remark(source, said))
        self.stays.append((source, stay))

    def _check_for_second_place(self, cells: list[str]) -> None:
        for at, field in self._further_places:
            other = cell_at(cells, at)
            if other.strip("-–—") and other != self._table.cell(cells, field):
                raise UserError(
                    f"It has a second place, “{other}”. Give each place a row and its dates."
                )

    def _last_day(self, cells: list[str], first: DateRange) -> date | None:
        text = self._table.intact(cells, Field.DEPART)
        # Testing for a digit first spares nearly every row the slower look-up.
        if text and (text[0].isdigit() or not is_listed("still_there", text)):
            last = self._job.dates(cells, Field.DEPART, after=first.start)
            if last and (last.days > 1 or (first.days > 1 and first.end != last.end)):
                raise UserError("It has a range of dates where one date should be.")
            return last.end if last else None
        if first.days > 1:
            return first.end
        # Beside an empty end date, a count is a formula that runs up to today.
        nights = None if Field.DEPART in self._table.columns else self._nights(cells)
        return None if nights is None else first.start + timedelta(days=nights)

    def _unstated_end(self, arrive: date) -> date | None:
        if Field.DEPART not in self._table.columns:
            if Field.ORIGIN in self._table.columns:
                raise UserError("It doesn't say where it leaves from.")
            if self._is_whole_trip:
                return arrive
        self._job.harvest.assume("A row with no last day is a stay that is still going on.")
        return None

    def _nights(self, cells: list[str]) -> int | None:
        for field in (Field.NIGHTS, Field.DAYS, Field.DURATION):
            text, heading = self._table.cell(cells, field), self._table.heading(field)
            found = _LENGTH.fullmatch(text.lower())
            if found and (unit := _UNIT.search(f"{text} {heading} {field}".lower())):
                return int(found[1]) - (unit[0] == "day")
            is_flying_time = field is Field.DURATION and Field.ORIGIN in self._table.columns
            if text and not is_flying_time:
                raise UserError(
                    f"“{text}” under {heading} is not a whole number of days or nights."
                )
        return None

    def _with_details(self, stay: Stay, cells: list[str]) -> Stay:
        table = self._table
        return stay.edited(
            label=table.cell(cells, Field.LABEL) or stay.label,
            transit=table.flag(cells, Field.TRANSIT),
            worked=self._job.days(cells, Field.WORKED),
            off=self._job.days(cells, Field.OFF),
            excluded=exclusions_from(table.cell(cells, Field.EXCLUDED)),
        )
