"""Marking a crossing as handled, which silences it for its period and changes no count."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection

from bot.conversation.concerns import Concern, Level, assess
from bot.conversation.results import Done
from bot.conversation.rules import rules_asked
from bot.conversation.turn import Result, Step, Turn, act
from bot.extract.intent import Ability, Intent
from bot.extract.intents import MarkHandled
from bot.state.alerts import count_again
from bot.state.handled import Handled, mark_handled, unmark_handled
from domain.compliance.counts import Count
from domain.errors import UserError
from domain.rules.windows import Quarter, Rolling, Year

LONGEST_NOTE = 500


@dataclass(frozen=True)
class Unhandle(Intent, name="unhandle", needs=Ability.MANAGE):
    person_id: str
    crossing: str


@dataclass(frozen=True)
class MarkedHandled(Result):
    marks: tuple[tuple[Concern, Handled], ...]


@dataclass(frozen=True)
class WhichCrossing(Result):
    """The words fit none of these people's concerns, or more than one."""

    asked: MarkHandled
    candidates: tuple[Concern, ...]


@act.register
def _mark_handled(intent: MarkHandled, turn: Turn) -> Step:
    if not intent.people:
        raise UserError("Say whose crossing is handled, as in “mark Priya's Schengen as handled”.")
    if len(intent.note) > LONGEST_NOTE:
        raise UserError(f"A note can hold at most {LONGEST_NOTE} characters.")
    marks = []
    for person_id in intent.people:
        theirs = assess(turn.ledger.history(person_id), turn.rulebook, turn.today).concerns
        meant = [concern for concern in theirs if _is_meant(concern, intent, turn)]
        if len(meant) != 1:
            return WhichCrossing(intent, tuple(meant or theirs))
        marks.append((meant[0], _mark_for(meant[0], intent.note, turn)))

    def record(connection: Connection) -> Result:
        for _, mark in marks:
            mark_handled(connection, mark)
        count_again(connection, intent.people)
        return MarkedHandled(tuple(marks))

    return record


@act.register
def _unhandle(intent: Unhandle, turn: Turn) -> Step:
    def record(connection: Connection) -> Result:
        unmark_handled(connection, intent.person_id, intent.crossing)
        count_again(connection, [intent.person_id])
        return Done("That is no longer marked as handled.")

    return record


def _is_meant(concern: Concern, intent: MarkHandled, turn: Turn) -> bool:
    if isinstance(concern.about, Count):
        return concern.about.rule in rules_asked(turn.rulebook, intent.area, intent.rule)
    return intent.rule in {None, concern.topic} and intent.area in {
        None,
        concern.about.permit.place,
    }


def _mark_for(concern: Concern, note: str, turn: Turn) -> Handled:
    # Tax can be settled in advance. An overstay cannot, so it is told even after a mark.
    up_to = concern.level if concern.is_immigration else Level.OVER
    by = turn.signature()
    until = _end_of_period(concern, turn.today)
    return Handled(concern.person.id, concern.crossing, until, up_to, note, by.name, by.at)


def _end_of_period(concern: Concern, today: date) -> date:
    count = concern.about
    if not isinstance(count, Count):
        return max(count.until, today + timedelta(days=30)) if count.overstay else count.until
    day = count.breach if count.breach and concern.level is Level.CROSSING else today
    windows = [limit.window for limit in count.rule.limits]
    if ends := [w.around(day).end for w in windows if isinstance(w, Year | Quarter)]:
        return max(ends)
    lengths = [w.around(day).days for w in windows if isinstance(w, Rolling)]
    return day + timedelta(max(lengths, default=count.allowed))
