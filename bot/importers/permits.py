"""A list of visas or permits has a trip list's columns, but its dates are not days spent there."""

from bot.importers.fields import Field, holds_listed, is_listed
from bot.importers.harvest import Remark, Source
from bot.importers.table import Table, tidy
from domain.travel.stay import Stay

# The short visas run for 30 or 60 days, which are written with or without their first.
SHORT_TERMS = {30, 31, 60, 61}
THREE_MONTHS, SIX_MONTHS = 89, 180
_NO_PERMITS_NAME = ("yes", "no", "no_permit")


def doubted_as_permits(table: Table, stays: list[tuple[Source, Stay]]) -> list[Remark]:
    """A trip may name the visa it was made on, so it is the length that gives a permit away."""
    if _dates_are_of_travel(table):
        return []
    for heading in map(table.heading, (Field.ARRIVE, Field.DEPART)):
        if speaks_of_permit(heading.key):
            return [_doubt(source, heading) for source, _ in stays]
    terms = [
        (source, stay, sign)
        for source, stay in stays
        if _lasts_as_permits_do(stay) and (sign := _sign_of_permit(table, source.cells))
    ]
    if terms and 2 * len(terms) >= len(stays):
        return [_doubt(source, terms[0][-1]) for source, _ in stays]
    return [_doubt(row, sign) for row, stay, sign in terms if _days(stay) >= SIX_MONTHS]


def long_enough_for_permits(table: Table, stays: list[tuple[Source, Stay]]) -> list[Remark]:
    """No vocabulary names every permit, so a long stay under neutral headings is pointed out."""
    if _dates_are_of_travel(table):
        return []
    said = "It counts as {:,} days spent there. If those are a visa's dates, leave the row out."
    return [Remark(row, said.format(_days(s))) for row, s in stays if _days(s) >= SIX_MONTHS]


def speaks_of_permit(text: str) -> bool:
    return holds_listed("permits", text) or holds_listed("expiry", text)


def permit_beside_country(table: Table) -> str | None:
    """The heading that makes a bare country likelier to be a permit's than somebody's home."""
    if table.columns.keys() & {Field.PLACE, Field.STATE}:
        return None
    expiries = (heading for heading in table.headings if heading.mentions("expiry"))
    return next((heading for heading in expiries if not heading.mentions("staff_papers")), None)


def _dates_are_of_travel(table: Table) -> bool:
    has_length = table.columns.keys() & {Field.NIGHTS, Field.DAYS}
    ends = (Field.ARRIVE,) if has_length else (Field.ARRIVE, Field.DEPART)
    days = [table.heading(field) for field in ends]
    if any(speaks_of_permit(heading.key) for heading in days):
        return False
    permit_ends_apart = all(days) and any(h.mentions("permit_ends") for h in table.headings)
    is_movement = all(heading.mentions("movement") for heading in days)
    return Field.ORIGIN in table.columns or permit_ends_apart or is_movement


def _days(stay: Stay) -> int:
    return stay.dates.days if stay.depart else 0


def _lasts_as_permits_do(stay: Stay) -> bool:
    return stay.depart is None or _days(stay) in SHORT_TERMS or _days(stay) >= THREE_MONTHS


def _sign_of_permit(table: Table, cells: list[str]) -> str | None:
    """The title, heading or cell that speaks of one."""
    for heading, cell in zip(table.headings, map(tidy, cells), strict=False):
        if heading.mentions("expiry"):
            # Beside some other last day, an expiry shows that the visa has dates of its own.
            if Field.DEPART not in table.columns:
                return heading
        elif cell.strip("-") and not any(is_listed(kind, cell) for kind in _NO_PERMITS_NAME):
            if heading.mentions("permits"):
                return heading
            is_beside_the_point = Field.NOTE in heading.fields or heading.mentions("decoys")
            if not is_beside_the_point and holds_listed("permits", cell):
                return cell
    return next((text for text in table.captions if holds_listed("permits", text)), None)


def _doubt(source: Source, sign: str) -> Remark:
    return Remark(
        source,
        f"“{sign[:40]}” suggests that these could be the dates of a visa or permit, not of a stay. "
        "If they are days spent there, head their columns Arrive and Depart. If not, leave the row "
        "out and tell me about the permit in a message.",
    )
