"""What goes into each export. `bot.render.exports` makes the files."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from bot.conversation.audit_report import audit_report
from bot.conversation.holdings import holdings_of
from bot.conversation.pictures import the_one_person
from bot.conversation.turn import Findings, Result, Turn, act
from bot.extract.intents import Export
from bot.importers.exchange import ledger_row
from domain.compliance.payroll import Allocation, allocate
from domain.errors import UserError
from domain.travel.dates import DateRange
from domain.travel.person import History, Person

MOST_PAYROLL_YEARS = 10


@dataclass(frozen=True)
class TableExport(Result):
    asked: Export
    people: tuple[Person, ...]
    today: date

    def findings(self) -> Findings:
        names = {person.id: person.name for person in self.people if self.asked.people}
        return Findings(names, people=list(names))


@dataclass(frozen=True)
class LedgerExport(TableExport):
    rows: list[tuple[str, ...]]


@dataclass(frozen=True)
class RosterExport(TableExport):
    pass


@dataclass(frozen=True)
class PayrollExport(TableExport):
    period: DateRange
    histories: tuple[History, ...]
    allocations: dict[str, list[Allocation]]
    """By person id."""


@act.register
def gather(intent: Export, turn: Turn) -> Result:
    match intent.what:
        case "ledger":
            return _ledger(intent, turn)
        case "roster":
            roster = (p for p in turn.ledger.roster() if p.id in intent.people or not intent.people)
            return RosterExport(intent, tuple(roster), turn.today)
        case "payroll":
            return _payroll(intent, turn)
        case "report":
            return audit_report(
                turn.ledger.history(the_one_person(intent.people)), intent.period, turn
            )
        case "everything":
            return holdings_of(turn.ledger.history(the_one_person(intent.people)), turn)


def _ledger(intent: Export, turn: Turn) -> LedgerExport:
    """Stays that touch the period stay whole, so that the file imports as they are on file."""
    people: list[Person] = []
    # Tuples of text are smaller than the stays, and the garbage collector passes them by.
    rows: list[tuple[str, ...]] = []
    for history in _histories(intent, turn):
        people.append(history.person)
        rows += (
            ledger_row(history.person, stay)
            for stay in history.stays
            if intent.period is None or stay.dates.overlaps(intent.period)
        )
    return LedgerExport(intent, tuple(people), turn.today, rows)


def _payroll(intent: Export, turn: Turn) -> PayrollExport:
    period = intent.period or DateRange(turn.today.replace(month=1, day=1), turn.today)
    if period.days > MOST_PAYROLL_YEARS * 366:
        raise UserError(f"A payroll export covers at most {MOST_PAYROLL_YEARS} years at a time.")
    histories = tuple(_histories(intent, turn))
    allocations = {h.person.id: allocate(h, period, turn.today) for h in histories}
    people = tuple(history.person for history in histories)
    return PayrollExport(intent, people, turn.today, period, histories, allocations)


def _histories(intent: Export, turn: Turn) -> Iterator[History]:
    if intent.people:
        return map(turn.ledger.history, dict.fromkeys(intent.people))
    return turn.ledger.team(leavers=True)
