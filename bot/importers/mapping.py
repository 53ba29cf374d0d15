"""Work out which column holds what, from the headings and then from the contents."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property

from bot.importers.dates import is_time_of_day, looks_like_dates, read_dates
from bot.importers.fields import Field, is_direction
from bot.importers.options import Options
from bot.importers.table import Table
from domain.errors import UserError
from domain.places.mentions import mentions
from domain.places.resolver import lies_in

SAMPLE = 40

PEOPLE = {Field.PERSON, Field.SURNAME, Field.EMPLOYEE_ID, Field.EMAIL}
PLACES = {Field.PLACE, Field.STATE, Field.COUNTRY}
# In other people's files, "Worked" or "Label" may mean anything.
_ONLY_IN_EXPORTS = {Field.LABEL, Field.WORKED, Field.OFF, Field.EXCLUDED, Field.FACTS}
_DAYS = {Field.ARRIVE, Field.DEPART}
_FRAME_A_LONE_DATE = {Field.NIGHTS, Field.DAYS, Field.DURATION, Field.ORIGIN, Field.DIRECTION}
_TIMES = {Field.TAKE_OFF, Field.LANDING}
# When a heading could be two fields, the first here takes it. So "Departure" starts a trip
# unless a better heading for the start is there too.
_CLAIMS_FIRST = (Field.DIRECTION, Field.ARRIVE, Field.DEPART, Field.ORIGIN)
_ORDER = (*_CLAIMS_FIRST, *(field for field in Field if field not in _CLAIMS_FIRST))


def mapped(table: Table, options: Options, today: date) -> Table:
    """The table with its columns assigned. What the sender has chosen stands."""
    mapper = _Mapper(table, today)
    for name, column in options.columns.items():
        mapper.assign(_field(name), None if column is None else _position(column, table))
    mapper.by_heading()
    mapper.by_content(find_person=options.person is None)
    if not _DAYS & set(options.columns):
        mapper.untangle_departure()
    return replace(table, columns=mapper.columns)


def has_dates(table: Table, today: date) -> bool:
    """Whether any column could hold the days of a trip, assigned or not."""
    if table.columns.keys() & {*_DAYS, Field.DAYS, Field.NIGHTS}:
        return True
    columns = (_Column(table, at, today) for at in range(len(table.headings)))
    return any(column.heading.is_unknown and column.holds_dates for column in columns)


def spare_columns(table: Table, today: date) -> list[_Column]:
    """Those that no field has taken, but for decoys."""
    spare = (at for at, heading in table.unused.items() if not heading.mentions("decoys"))
    return [_Column(table, at, today) for at in spare]


class _Column:
    def __init__(self, table: Table, at: int, today: date) -> None:
        self.at, self.heading, self._today = at, table.headings[at], today
        self.title = table.titles[at]
        spread = slice(None, None, len(table.rows) // (10 * SAMPLE) + 1)
        self.sample = [value[:100] for value in table.values_at(at, spread)[:SAMPLE]]

    def mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self.sample)) > len(self.sample)

    @cached_property
    def holds_dates(self) -> bool:
        return self.mostly(lambda value: looks_like_dates(value, self._today))

    @cached_property
    def holds_places(self) -> bool:
        return self.mostly(lambda value: any(m.entries for m in mentions(value)))

    @cached_property
    def holds_words(self) -> bool:
        return self.mostly(lambda value: not any(map(str.isdigit, value)))

    def lies_in(self, other: _Column) -> bool:
        return self.mostly(lambda value: any(lies_in(value, area) for area in other.sample))

    def suits(self, field: Field) -> bool:
        """Contents only settle a heading that has two meanings. Bad cells are a row's problem."""
        if field is Field.DIRECTION:
            return any(map(is_direction, self.sample))
        meanings = self.heading.fields.keys()
        if meanings & _DAYS and Field.APPROVED in meanings:
            return (field in _DAYS) == self.holds_dates
        if meanings & _DAYS and meanings & _TIMES:
            if self.mostly(is_time_of_day):
                return field in _TIMES
            if field in _TIMES:
                return self.mostly(lambda value: ":" in value)
        if meanings & _DAYS and meanings & {Field.PLACE, Field.ORIGIN}:
            # May and March are towns too.
            holds_no_days = self.holds_words or (self.holds_places and not self.holds_dates)
            return (field in _DAYS) != holds_no_days
        return True


class _Mapper:
    def __init__(self, table: Table, today: date) -> None:
        self.columns: dict[Field, int] = {}
        self._table, self._today = table, today
        self._settled: set[Field] = set()
        self._free = {at: _Column(table, at, today) for at in range(len(table.headings))}

    def assign(self, field: Field, at: int | None) -> None:
        self._settled.add(field)
        if at is not None:
            self.columns[field] = at
            self._free.pop(at, None)

    def by_heading(self) -> None:
        if not self._table.is_export:
            self._settled |= _ONLY_IN_EXPORTS
        for field in (field for field in _ORDER if field not in self._settled):
            ranked = [
                (not column.sample, column.heading.fields[field], at)
                for at, column in self._free.items()
                if field in column.heading.fields and column.suits(field)
            ]
            if ranked:
                self.assign(field, min(ranked)[-1])
        # A flight log may give the day only with the time of take-off.
        if Field.ARRIVE not in self._settled and {Field.ORIGIN, Field.TAKE_OFF} <= {*self.columns}:
            take_off = _Column(self._table, self.columns[Field.TAKE_OFF], self._today)
            if take_off.holds_dates:
                self.assign(Field.ARRIVE, self.columns.pop(Field.TAKE_OFF))
        # A first name is all the name that some small teams write.
        if Field.GIVEN_NAME in self.columns and not {Field.SURNAME, Field.PERSON} & self._settled:
            self.assign(Field.PERSON, self.columns.pop(Field.GIVEN_NAME))

    def by_content(self, *, find_person: bool) -> None:
        unknown = [column for column in self._free.values() if column.heading.is_unknown]
        dated = [c for c in unknown if c.holds_dates and not c.heading.mentions("permits")]
        is_roster = self.columns.keys() & {Field.HOME, Field.CITIZENSHIP}
        if is_roster and len(dated) + len(_DAYS & self.columns.keys()) < len(_DAYS):
            return
        self._guess_days(dated)
        if Field.ARRIVE in self.columns:
            self._guess_place_and_person([c for c in unknown if c.at in self._free], find_person)

    def _guess_days(self, dated: list[_Column]) -> None:
        missing = [field for field in (Field.ARRIVE, Field.DEPART) if field not in self._settled]
        # With a column to spare, any of them could be a booking date: the sender has to say.
        if not dated or len(dated) > len(missing):
            return
        # Taken for a first day, a lone Week Ending would open a stay that never ends.
        is_alone = len(dated) < len(missing) and not self.columns.keys() & _FRAME_A_LONE_DATE
        if is_alone and dated[0].heading and not dated[0].heading.mentions("movement"):
            return
        for field, column in zip(missing, dated, strict=False):
            self.assign(field, column.at)
        start, end = self.columns.get(Field.ARRIVE), self.columns.get(Field.DEPART)
        if start is not None and end is not None and not self._comes_first(start, end):
            self.columns |= {Field.ARRIVE: end, Field.DEPART: start}
            # Arrive is never a last day, so the earlier date is something else.
            if self._table.headings[start].fields.keys() == {Field.ARRIVE}:
                self.columns[Field.ARRIVE] = self.columns.pop(Field.DEPART)

    def _guess_place_and_person(self, unknown: list[_Column], find_person: bool) -> None:
        find_person = find_person and not (PEOPLE | {Field.ORIGIN}) & self._settled
        if not PLACES & self._settled:
            places = [column for column in unknown if column.holds_places]
            # Austin and Charlotte are places too, but a row starts with its person.
            if find_person and len(places) > 1 and places[0] is unknown[0]:
                del places[0]
            # Of two places in a row, one may be the origin. A town and its country are one place.
            if places and all(places[0].lies_in(other) for other in places[1:]):
                self.assign(Field.PLACE, places[0].at)
        before_dates = (
            c for c in unknown if c.at in self._free and c.at < self.columns[Field.ARRIVE]
        )
        if find_person and (names := next((c for c in before_dates if c.holds_words), None)):
            self.assign(Field.PERSON, names.at)

    def untangle_departure(self) -> None:
        """Departure and Arrival can frame a stay, a whole trip from home, or one flight."""
        start, end = self.columns.get(Field.ARRIVE), self.columns.get(Field.DEPART)
        if start is None or end is None:
            return
        headings = self._table.headings
        if not headings[start].is_arrival_beside(headings[end]) or not self._table.values_at(end):
            return
        if end < start and self._comes_first(end, start):
            self.columns[Field.ARRIVE] = end
            del self.columns[Field.DEPART]
            self.columns[Field.LANDING if Field.ORIGIN in self.columns else Field.DEPART] = start

    def _comes_first(self, one: int, other: int) -> bool:
        """Whether the first column's date is the earlier in most rows, in either day order."""
        lead = 0
        for _, cells in self._table.rows[: 10 * SAMPLE]:
            for day_first in (True, False):
                try:
                    a, b = (
                        read_dates(cells[at].strip(), self._today, day_first) for at in (one, other)
                    )
                except UserError, IndexError:
                    continue
                lead += (a < b) - (a > b)
        return lead >= 0


def _field(name: str) -> Field:
    try:
        return Field(name)
    except ValueError:
        raise UserError(f"There is no field “{name}”. The fields are {', '.join(Field)}.") from None


def _position(column: int | str, table: Table) -> int:
    titles = [title.casefold() for title in table.titles]
    if isinstance(column, int) and 0 <= column < len(titles):
        return column
    if str(column).casefold() in titles:
        return titles.index(str(column).casefold())
    raise UserError(f"There is no column “{column}”. The columns are {', '.join(table.titles)}.")
