"""The columns in which the ledger and the roster leave, and come back unchanged."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from pydantic import TypeAdapter

from domain.errors import UserError
from domain.places.names import is_known
from domain.travel.dates import DateRange
from domain.travel.facts import Citizenship, Fact, Home, Workplace
from domain.travel.person import Person
from domain.travel.stay import Exclusion, ExclusionReason, Stay

LEDGER_COLUMNS = (
    *("person", "place", "arrive", "depart", "label", "personal", "transit"),
    *("worked", "off", "excluded", "note", "employee_id", "email"),
)
ROSTER_COLUMNS = (
    *("name", "home", "citizenship", "employee_id", "email", "slack_id"),
    *("complete_from", "archived", "facts"),
)
# Either set marks a table as an export, even if other columns have been deleted from it.
TELLTALE_COLUMNS = ({"person", "worked", "off", "excluded"}, {"name", "archived", "facts"})

# Text that only looks guarded is guarded again, so that unguarding gives back what was there.
_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r\n])")


def guard(text: str) -> str:
    """Put an apostrophe before anything that a spreadsheet could run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def ledger_row(person: Person, stay: Stay) -> tuple[str, ...]:
    excluded = (f"{e.dates.start}/{e.dates.end}/{e.reason}" for e in stay.excluded)
    return (
        *(guard(person.name), stay.place, str(stay.arrive), str(stay.depart or "")),
        *(guard(stay.label), "yes" * stay.personal, "yes" * stay.transit),
        *(_listed(sorted(stay.worked)), _listed(sorted(stay.off)), _listed(excluded)),
        *map(guard, (stay.note, person.employee_id, person.email)),
    )


def roster_row(person: Person) -> list[str]:
    """`facts` is JSON, and is left empty when `home` and `citizenship` say it all."""
    home, citizenships = lasting_places(person, Home), lasting_places(person, Citizenship)
    is_plain = person.facts == (*map(Home, home), *map(Citizenship, citizenships))
    return [
        *(guard(person.name), _listed(home), _listed(citizenships)),
        *map(guard, (person.employee_id, person.email, person.slack_id)),
        *(str(person.complete_from or ""), "yes" * person.archived),
        "" if is_plain else _facts_format().dump_json(person.facts).decode(),
    ]


def lasting_places(person: Person, kind: type[Home | Workplace | Citizenship]) -> list[str]:
    """The places of the facts of this kind that have no end."""
    return [fact.place for fact in person.facts if isinstance(fact, kind) and fact.until is None]


def exclusions_from(cell: str) -> tuple[Exclusion, ...]:
    try:
        return tuple(
            Exclusion(DateRange(*map(date.fromisoformat, (start, end))), ExclusionReason(reason))
            for start, end, reason in (item.split("/") for item in cell.replace(";", " ").split())
        )
    except ValueError:
        raise UserError(f"“{cell}” is not a list like 2027-03-06/2027-03-09/medical.") from None


def facts_from(cell: str) -> tuple[Fact, ...]:
    try:
        facts = _facts_format().validate_json(cell)
    except ValueError:
        raise UserError("The facts cell is not as Daytally exported it.") from None
    for place in (getattr(fact, "place", None) for fact in facts):
        if place is not None and not is_known(place):
            raise UserError(f"The facts cell names “{place}”, which is no jurisdiction's code.")
    return facts


def _listed(items: Iterable[object]) -> str:
    return "; ".join(map(str, items))


@cache
def _facts_format() -> TypeAdapter[tuple[Fact, ...]]:
    return TypeAdapter(tuple[Fact, ...])
