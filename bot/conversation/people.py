"""Adding people, changing what is known of them, and showing it."""

from dataclasses import dataclass, replace

from bot.conversation.naming import i_have
from bot.conversation.results import Question
from bot.conversation.turn import Draft, Findings, Result, Step, Turn, act
from bot.extract.intents import SetPerson, ShowPerson, saying
from domain.actions.action import Kind
from domain.errors import UserError
from domain.travel.changes import Changes, PersonChange
from domain.travel.dates import DateRange
from domain.travel.facts import Goal
from domain.travel.person import History, Person


@dataclass(frozen=True)
class Profiles(Result):
    histories: tuple[History, ...]

    def findings(self) -> Findings:
        names = {history.person.id: history.person.name for history in self.histories}
        return Findings(names, people=list(names))


@dataclass(frozen=True)
class RosterList(Result):
    people: tuple[Person, ...]


@act.register
def _set_person(intent: SetPerson, turn: Turn) -> Step:
    if question := _settling_move(intent, turn):
        return question
    before = turn.ledger.history(intent.person_id).person if intent.person_id else None
    after = _edited(before or Person(intent.full_name or ""), intent)
    _check(after, intent, turn)
    trips = Changes.reporting(stay.edited(person_id=after.id) for stay in intent.stays)
    return Draft(
        replace(trips, people=(PersonChange(before, after),)), intent.assumptions, Kind.PERSON
    )


@act.register
def _show_person(intent: ShowPerson, turn: Turn) -> Step:
    if intent.people:
        return Profiles(tuple(map(turn.ledger.history, intent.people)))
    return RosterList(tuple(turn.services.roster(turn.ledger).people.values()))


def _settling_move(intent: SetPerson, turn: Turn) -> Question | None:
    """A new home would lift the limits there, so it is never assumed of someone who is away."""
    if (day := intent.moved_on) is None or not intent.subjects or len(intent.facts) > 1:
        return None
    on_file = turn.ledger.search(person_ids=intent.subjects, period=DateRange(day, day))
    if (left := next((old for old in on_file if old.arrive < day), None)) is None:
        return None
    choices = saying("The next stay", "A new home")
    question = f"{i_have(left, turn)}. Is this move to the next stay, or to a new home?"
    return Question(question, choices, intent.subjects, "move")


def _edited(person: Person, intent: SetPerson) -> Person:
    def chosen(new: str | None, old: str) -> str:
        return old if new is None else " ".join(new.split())

    return replace(
        person,
        name=chosen(intent.full_name, person.name),
        slack_id=chosen(intent.slack_id, person.slack_id),
        employee_id=chosen(intent.employee_id, person.employee_id),
        email=chosen(intent.email, person.email),
        complete_from=intent.complete_from or person.complete_from,
        archived=person.archived if intent.archived is None else intent.archived,
        facts=tuple(fact for fact in person.facts if fact not in intent.drop_facts),
    ).with_facts(*(f for f in intent.facts if f not in person.facts or f in intent.drop_facts))


def _check(person: Person, intent: SetPerson, turn: Turn) -> None:
    holder = turn.ledger.person_on_slack(intent.slack_id) if intent.slack_id else None
    if holder and holder.id != person.id:
        raise UserError(f"That Slack account already belongs to {holder.name}.")
    for fact in intent.facts:
        if isinstance(fact, Goal):
            turn.rulebook.rule(fact.rule)
