"""What every reader of a table is given."""

from dataclasses import dataclass
from datetime import date

from bot.extract.roster import Roster
from bot.importers.dates import has_year, read_dates
from bot.importers.fields import Field, is_listed
from bot.importers.harvest import Harvest
from bot.importers.options import Options
from bot.importers.people import Travellers
from bot.importers.table import Table
from domain.errors import UserError
from domain.travel.dates import DateRange


@dataclass(frozen=True)
class Job:
    table: Table
    roster: Roster
    options: Options
    today: date
    harvest: Harvest
    day_first: bool | None

    def travellers(self) -> Travellers:
        return Travellers(self.table, self.roster, self.options, self.harvest)

    def dates(self, cells: list[str], field: Field, after: date | None = None) -> DateRange | None:
        """A cell's date or range. With no year, it is the first on or `after` that date."""
        text = self.table.cell(cells, field)
        if not text.strip("-–—? "):
            return None
        if has_year(text):
            return read_dates(text, self.today, self.day_first)
        if after:
            dates = read_dates(text, self.today, self.day_first, after.year)
            year = after.year + _crosses_new_year(after, dates.start)
            return read_dates(text, self.today, self.day_first, year)
        return read_dates(text, self.today, self.day_first, self._year_of(text, cells))

    def days(self, cells: list[str], field: Field) -> frozenset[date]:
        """A cell's list of days. A spreadsheet respells a list of one, as it does any date."""
        text = self.table.cell(cells, field)
        items = list(filter(None, map(str.strip, text.split(";"))))
        found = [read_dates(item, self.today, self.day_first) for item in items]
        if not all(map(has_year, items)) or any(dates.days > 1 for dates in found):
            raise UserError(f"“{text}” is not a list of days like 2027-03-06; 2027-03-07.")
        return frozenset(dates.start for dates in found)

    def _year_of(self, text: str, cells: list[str]) -> int | None:
        """The year of a first day that has none, if anything else in the table gives it."""
        year, last = self.table.intact(cells, Field.YEAR), self.table.cell(cells, Field.DEPART)
        if year.isdecimal() and len(year) == 4:
            return int(year)
        if has_year(last):
            end = read_dates(last, self.today, self.day_first).end
            start = read_dates(text, self.today, self.day_first, end.year).start
            return end.year - _crosses_new_year(start, end)
        if self.table.year:
            self.harvest.assume(f"A date with no year takes its title's, {self.table.year}.")
        else:
            self.harvest.assume("A date with no year is read as the one nearest to today.")
        return self.table.year

    def is_personal(self, cells: list[str]) -> bool:
        purpose = self.table.intact(cells, Field.PURPOSE)
        if is_listed("leisure_codes", purpose):
            return "reason" in self.table.heading(Field.PURPOSE).key
        return is_listed("personal", purpose) or self.table.flag(cells, Field.PERSONAL)


def _crosses_new_year(first: date, last: date) -> bool:
    """An end a little before its start is a slip, and not a stay of almost a year."""
    return first.month - last.month > 6
