"""A person on the roster, and their travel history."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from domain.errors import UserError
from domain.travel.dates import ONE_DAY
from domain.travel.facts import Abode, Citizenship, Fact, Goal, HasFacts, Home, Permit
from domain.travel.ids import new_id
from domain.travel.stay import Stay

MAX_NAME_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Person(HasFacts):
    name: str
    facts: tuple[Fact, ...] = ()
    slack_id: str = ""
    employee_id: str = ""
    email: str = ""
    complete_from: date | None = None
    """Since when every trip is on file. Until it is stated, the earliest stay stands in."""
    archived: bool = False
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        if not self.name.strip() or len(self.name) > MAX_NAME_LENGTH:
            raise UserError(f"A name needs between 1 and {MAX_NAME_LENGTH} characters.")

    @property
    def identity(self) -> str:
        """What no two people may share. Namesakes are told apart by employee id or email."""
        return f"{name_key(self.name)}|{self.employee_id or self.email}"

    def home_on(self, day: date) -> str | None:
        for fact in self.facts:
            if isinstance(fact, Home) and fact.holds_on(day):
                return fact.place
        return None

    def with_facts(self, *facts: Fact) -> Person:
        """Add facts. An older answer to the same question keeps only the dates not covered."""
        known = self.facts
        for new in facts:
            known = (*(piece for old in known for piece in _outside(old, new)), new)
        return replace(self, facts=known)


@dataclass(frozen=True, slots=True)
class History:
    """All that counting needs to know about one person. Stays are in order of arrival."""

    person: Person
    stays: tuple[Stay, ...] = ()

    @property
    def complete_from(self) -> date | None:
        return self.person.complete_from or (self.stays[0].arrive if self.stays else None)


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def _question(fact: Fact) -> tuple[str, ...]:
    """Facts that answer the same question cannot both hold on one day."""
    match fact:
        case Permit():
            return fact.kind, fact.place, fact.right
        case Citizenship() | Abode():
            return fact.kind, fact.place
        case Goal():
            return fact.kind, fact.rule
        case _:
            return (fact.kind,)


def _outside(old: Fact, new: Fact) -> Iterator[Fact]:
    if _question(old) != _question(new):
        yield old
        return
    if new.since and (old.since or date.min) < new.since:
        yield replace(old, until=min(old.until or date.max, new.since - ONE_DAY))
    # A corrected expiry must not leave the old, later one standing behind it.
    corrects_expiry = isinstance(new, Permit) and new.since in {None, old.since}
    if new.until and (old.until or date.max) > new.until and not corrects_expiry:
        yield replace(old, since=max(old.since or date.min, new.until + ONE_DAY))
