"""Places in cells. What a code such as CA means is settled once, for the whole column."""

from collections.abc import Collection
from dataclasses import replace

from bot.importers.fields import Field, is_listed
from bot.importers.headings import Heading
from bot.importers.options import FileQuestionError, Options
from bot.importers.table import Table
from domain.errors import UserError
from domain.places.codes import DIVIDED, country_of, is_within
from domain.places.gazetteer import Entry, Kind, lookup
from domain.places.names import is_known, name_of
from domain.places.resolver import Place, Unresolved, Why, resolve

_RIVALS = {2: Kind.STATE, 3: Kind.AIRPORT}
_DESTINATION = (Field.PLACE, Field.STATE, Field.COUNTRY)


def place_from(text: str, prefer: Kind | None = None) -> Place:
    found = resolve(text, prefer)
    if isinstance(found, Place):
        return found
    if found.why is Why.SEVERAL:
        raise UserError(f"“{found.text}” names more than one place. Give each a row and its dates.")
    raise UserError(found.question)


class PlaceColumn:
    def __init__(self, table: Table, field: Field, options: Options) -> None:
        heading = table.heading(field)
        self._stated = heading.kind_of_place
        values = [] if self._stated else table.values(field)
        self._by_length = {n: _meaning_of_codes(n, values, heading, options) for n in _RIVALS}

    def read(self, text: str) -> Place:
        if self._stated is not Kind.AIRPORT and is_listed("no_place", text):
            raise UserError(f"“{text}” is no place. If it means an airport, give the town.")
        return place_from(text, self._stated or self._by_length.get(len(text)))


class Destinations:
    """The place of each row, from a place, a state and a country column, or any of them."""

    def __init__(
        self, table: Table, options: Options, fields: tuple[Field, Field, Field] = _DESTINATION
    ) -> None:
        self._table, self._fields = table, fields
        self._place = PlaceColumn(table, fields[0], options)
        self._found: dict[tuple[str, ...], Place] = {}

    def is_given(self, cells: list[str]) -> bool:
        return any(self._table.cell(cells, field) for field in self._fields)

    def of(self, cells: list[str]) -> Place:
        parts = tuple(self._table.cell(cells, field) for field in self._fields)
        if parts not in self._found:
            self._found[parts] = self._read(*parts)
        return self._found[parts]

    def _read(self, place: str, state: str, country: str) -> Place:
        if place.endswith("?"):
            raise UserError(f"“{place}” has a question mark. If they were there, take it out.")
        area = _area(state, country)
        if not place and area is None:
            raise UserError("It names no place.")
        if not place or area is None:
            return area or self._place.read(place)
        alone = resolve(place)
        if isinstance(alone, Place) and not alone.assumption and is_within(alone.code, area.code):
            return alone
        found = place_from(f"{place}, {name_of(area.code)}")
        if not is_within(found.code, area.code):
            raise UserError(f"“{place}” is not in {name_of(area.code)}.")
        # A Country column may be the traveller's own, which would move Boston to England.
        if isinstance(alone, Place) and country_of(alone.code) != country_of(found.code):
            said = f"“{place}” is read as in {name_of(area.code)}, not {name_of(alone.code)}."
            return replace(found, assumption=said)
        return found


def _area(state: str, country: str) -> Place | None:
    whole = place_from(country, Kind.COUNTRY) if country else None
    if not state or (whole and whole.code not in DIVIDED):
        return whole
    part = place_from(state, Kind.STATE)
    if whole and country_of(part.code) != whole.code:
        raise UserError(f"“{state}” is not in {name_of(whole.code)}.")
    return part


def _meaning_of_codes(
    length: int, values: Collection[str], heading: Heading, options: Options
) -> Kind | None:
    """Whether a column's codes of this length are countries, or else states or airports."""
    rival = _RIVALS[length]
    meanings = {
        value: {entry.kind: entry for entry in reversed(name.entries) if entry.weight}
        for value in values
        if len(value) == length and (name := lookup(value)) and name.is_code
    }
    twofold = [value for value, kinds in meanings.items() if _differ(kinds, rival)]
    is_own = length == 2 and heading.is_one_of("iso_coded")
    if not twofold:
        return Kind.COUNTRY if is_own else None
    if options.codes in {Kind.COUNTRY, rival}:
        return Kind(options.codes)
    evidence = {next(iter(kinds)) for kinds in meanings.values() if len(kinds) == 1}
    evidence &= {Kind.COUNTRY, rival}
    if length == 2 and any("-" in value and is_known(value) for value in values):
        evidence.add(Kind.COUNTRY)
    only_codes = len(meanings) == len(values)
    if evidence == {Kind.COUNTRY} or (not evidence and only_codes and is_own):
        return Kind.COUNTRY
    if evidence == {Kind.AIRPORT}:
        return Kind.AIRPORT if only_codes and _are_plainly_airports(meanings) else None
    # Among names of cities, a code reads as it would in a message: LA, MA, FRA.
    unclear = [v for v in twofold if only_codes or isinstance(resolve(v), Unresolved)]
    if not unclear:
        return None
    if evidence == {Kind.STATE}:
        return Kind.STATE
    raise _question(unclear[0], meanings[unclear[0]], rival, heading)


def _are_plainly_airports(codes: Collection[str]) -> bool:
    """Whether half of the codes are airports even alone, and none is another place, as USA is."""
    clear = {code: place for code in codes if isinstance(place := resolve(code), Place)}
    return 2 * len(clear) >= len(codes) and all(
        place.code == place_from(code, Kind.AIRPORT).code for code, place in clear.items()
    )


def _differ(kinds: dict[Kind, Entry], rival: Kind) -> bool:
    return {Kind.COUNTRY, rival} <= kinds.keys() and kinds[Kind.COUNTRY].code != kinds[rival].code


def _question(code: str, kinds: dict[Kind, Entry], rival: Kind, heading: str) -> FileQuestionError:
    country, other = (name_of(kinds[kind].code) for kind in (Kind.COUNTRY, rival))
    other = other if rival is Kind.STATE else f"an airport in {other}"
    return FileQuestionError(
        f"Are the codes under “{heading or 'Place'}” countries or {rival}s? "
        f"{code} could be {country} or {other}.",
        f"--codes country or --codes {rival}",
        {
            "Countries": Options(codes="country"),
            f"{rival.capitalize()}s": Options(codes="state" if rival is Kind.STATE else "airport"),
        },
    )
