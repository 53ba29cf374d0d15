"""Everything that can happen to the ledger, as values."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from domain.travel.person import History, Person
from domain.travel.stay import Stay


class Adjustment(StrEnum):
    """Why a stay that nobody asked to change has to give way."""

    SPLIT = "split"
    TRIMMED = "trimmed"
    CLOSED = "closed"
    REPLACED = "replaced"


@dataclass(frozen=True, slots=True)
class StayChange:
    """An addition has no `before`, and a deletion has no `after`."""

    before: Stay | None
    after: Stay | None
    adjustment: Adjustment | None = None

    @property
    def stay(self) -> Stay:
        stay = self.after or self.before
        assert stay is not None
        return stay


@dataclass(frozen=True, slots=True)
class PersonChange:
    """A newcomer has no `before`. `after` is missing only when adding them is undone."""

    before: Person | None
    after: Person | None

    @property
    def person(self) -> Person:
        person = self.after or self.before
        assert person is not None
        return person


@dataclass(frozen=True, slots=True)
class Changes:
    stays: tuple[StayChange, ...] = ()
    people: tuple[PersonChange, ...] = ()
    erase: tuple[str, ...] = ()
    """Ids of people to forget entirely."""

    @classmethod
    def reporting(cls, stays: Iterable[Stay]) -> Changes:
        """Add trips as a person reported them."""
        return cls(tuple(StayChange(None, stay.with_weekend_work()) for stay in stays))

    def __bool__(self) -> bool:
        return bool(self.stays or self.people or self.erase)

    def __add__(self, other: Changes) -> Changes:
        return Changes(
            self.stays + other.stays, self.people + other.people, self.erase + other.erase
        )

    @property
    def added(self) -> list[Stay]:
        return [change.after for change in self.stays if change.after]

    @property
    def removed(self) -> list[Stay]:
        return [change.before for change in self.stays if change.before]

    @property
    def person_ids(self) -> list[str]:
        """Everyone touched, in order of first mention."""
        return list(self.by_person())

    def by_person(self) -> dict[str, Changes]:
        stays: dict[str, list[StayChange]] = {}
        for change in self.stays:
            stays.setdefault(change.stay.person_id, []).append(change)
        people: dict[str, list[PersonChange]] = {}
        for edit in self.people:
            people.setdefault(edit.person.id, []).append(edit)
        return {
            person_id: Changes(
                tuple(stays.get(person_id, ())),
                tuple(people.get(person_id, ())),
                (person_id,) if person_id in self.erase else (),
            )
            for person_id in dict.fromkeys([*people, *stays, *self.erase])
        }

    def reversed(self) -> Changes:
        """The changes that would put everything back."""
        return Changes(
            tuple(StayChange(c.after, c.before and c.before.edited()) for c in self.stays),
            tuple(PersonChange(c.after, c.before) for c in self.people),
        )

    def applied_to(self, history: History) -> History:
        """The history as it would be with these changes."""
        person_id = history.person.id
        person = next(
            (c.after for c in self.people if c.after and c.after.id == person_id), history.person
        )
        gone = {stay.id for stay in self.removed}
        stays = [stay for stay in history.stays if stay.id not in gone]
        stays += [stay for stay in self.added if stay.person_id == person_id]
        return History(person, tuple(sorted(stays, key=lambda stay: (stay.arrive, stay.end))))
