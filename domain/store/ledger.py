"""Reading the ledger: the roster and the approved stays."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import BindParameter, Connection, Select, bindparam, func, or_, select

from domain.errors import UserError
from domain.store.database import batches
from domain.store.rows import person_from, stay_columns, stay_from
from domain.store.tables import actions, people, roster_version, stays
from domain.travel.dates import DateRange
from domain.travel.person import History, Person, name_key
from domain.travel.stay import Stay

_APPROVED_STAYS = (
    select(*stay_columns(stays))
    .join(actions, actions.c.id == stays.c.added_by)
    .where(actions.c.state == "applied", stays.c.removed_by.is_(None))
)
_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_STAYS_OF = _APPROVED_STAYS.where(stays.c.person_id.in_(_IDS))
_PEOPLE = select(people.c.record)
_PEOPLE_BY_ID = _PEOPLE.where(people.c.id.in_(_IDS))
_PERSON_BY_SLACK_ID = _PEOPLE.where(people.c.slack_id == bindparam("slack_id"))
_VERSIONS = select(people.c.id, people.c.version).where(people.c.id.in_(_IDS))
_IDS_BY_IDENTITY = select(people.c.identity, people.c.id).where(people.c.identity.in_(_IDS))
_ROSTER_VERSION = select(roster_version.c.version)


class Ledger:
    """Queries on one connection. Changes go through `domain.actions` alone."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def roster_version(self) -> int:
        return int(self.connection.execute(_ROSTER_VERSION).scalar_one())

    def headcount(self) -> int:
        return self.connection.execute(select(func.count()).select_from(people)).scalar_one()

    def roster(self) -> list[Person]:
        """Everyone, leavers included, by name."""
        return sorted(map(person_from, self.connection.scalars(_PEOPLE)), key=lambda p: p.name)

    def staff(self) -> list[Person]:
        """The roster without its leavers."""
        return [person for person in self.roster() if not person.archived]

    def people(self, ids: Iterable[str]) -> dict[str, Person]:
        """Those of these people who are on the roster."""
        found = (person_from(record) for (record,) in self._for_ids(_PEOPLE_BY_ID, ids))
        return {person.id: person for person in found}

    def person_on_slack(self, slack_id: str) -> Person | None:
        """Nobody if two people claim the account: a guess could show one the other's travel."""
        records = self.connection.scalars(_PERSON_BY_SLACK_ID, {"slack_id": slack_id}).all()
        return person_from(records[0]) if len(records) == 1 else None

    def people_called(self, full_name: str) -> list[Person]:
        """Exact matches only, found without loading the roster."""
        prefix = name_key(full_name) + "|"
        query = _PEOPLE.where(people.c.identity.startswith(prefix, autoescape=True))
        return [person_from(record) for record in self.connection.scalars(query)]

    def ids_by_identity(self, identities: Iterable[str]) -> dict[str, str]:
        return dict(self._for_ids(_IDS_BY_IDENTITY, identities))

    def versions(self, ids: Iterable[str]) -> dict[str, int]:
        return dict(self._for_ids(_VERSIONS, ids))

    def history(self, person_id: str) -> History:
        if found := self.histories([person_id]):
            return found[person_id]
        raise UserError("That person is no longer on the roster.")

    def histories(self, ids: Iterable[str]) -> dict[str, History]:
        """The history of each of these people who is on the roster."""
        return {history.person.id: history for history in self._with_stays(self.people(ids))}

    def team(self, *, leavers: bool = False) -> Iterator[History]:
        """Every history, by name."""
        return self.histories_of(self.roster() if leavers else self.staff())

    def histories_of(self, wanted: Sequence[Person]) -> Iterator[History]:
        """Read a few at a time, which bounds memory and keeps the rows in the processor's cache."""
        for batch in batches(wanted, 10):
            yield from self._with_stays({person.id: person for person in batch})

    def search(
        self,
        *,
        person_ids: Collection[str] = (),
        places: Collection[str] = (),
        period: DateRange | None = None,
    ) -> list[Stay]:
        """Whole stays that touch the period, in any part of the places. Empty means any."""
        query = _searching(bool(person_ids), tuple(places), period is not None)
        dates = {"first": period.start, "last": period.end} if period else {}
        rows = self.connection.execute(query, {"ids": list(person_ids), **dates})
        return _in_order(map(stay_from, rows))

    def _with_stays(self, roster: dict[str, Person]) -> Iterator[History]:
        by_person: dict[str, list[Stay]] = {person_id: [] for person_id in roster}
        for stay in map(stay_from, self._for_ids(_STAYS_OF, roster)):
            by_person[stay.person_id].append(stay)
        for person_id, person in roster.items():
            yield History(person, tuple(_in_order(by_person[person_id])))

    def _for_ids(self, query: Any, ids: Iterable[str]) -> Iterator[Any]:
        for batch in batches(list(ids)):
            yield from self.connection.execute(query, {"ids": batch}).all()


@lru_cache(maxsize=256)
def _searching(by_person: bool, places: tuple[str, ...], by_period: bool) -> Select[Any]:
    """Kept, since a statement takes longer to build than to run for one person."""
    query = _STAYS_OF if by_person else _APPROVED_STAYS
    if places:
        parts = (stays.c.place.startswith(f"{place}-") for place in places)
        query = query.where(or_(stays.c.place.in_(places), *parts))
    if by_period:
        is_not_over = or_(stays.c.depart.is_(None), stays.c.depart >= bindparam("first"))
        query = query.where(stays.c.arrive <= bindparam("last"), is_not_over)
    return query


def _in_order(found: Iterable[Stay]) -> list[Stay]:
    return sorted(found, key=lambda stay: (stay.arrive, stay.end))
