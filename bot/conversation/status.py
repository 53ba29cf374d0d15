"""Where counts stand, where they are heading, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.conversation.ranking import Ranking, team_ranking
from bot.conversation.results import Question
from bot.conversation.rules import counts_asked, rules_asked
from bot.conversation.turn import Findings, Result, Step, Turn, act
from bot.extract.intents import LARGE_TEAM, Projection, Status, Why
from domain.actions.queries import waiting
from domain.compliance import projection
from domain.compliance.counts import Count
from domain.compliance.daily import Presence, days_present
from domain.compliance.notices import Notice, visitor_notices
from domain.compliance.standing import Standing, standing
from domain.compliance.timeline import Timeline, piece_of
from domain.compliance.working import Working, why
from domain.rules.rulebook import SCHENGEN
from domain.travel.dates import DateRange
from domain.travel.person import History
from domain.travel.stay import Stay

MOST_FLAGGED = 15
MOST_RULES_EXPLAINED = 3


@dataclass(frozen=True)
class Standings(Result):
    asked: Status
    standings: tuple[Standing, ...]
    waiting: int
    """Proposals that are not in these figures."""
    has_rules: bool
    """Whether any rule is on file for the place asked about."""
    presence: dict[str, Presence]
    """By person, where the question named a place and a period."""

    def findings(self) -> Findings:
        names = {each.person.id: each.person.name for each in self.standings}
        counts = [count for each in self.standings for count in each.counts]
        return Findings(names, people=self.asked.people, counts=counts)


@dataclass(frozen=True)
class TeamStanding(Standings):
    """Of a large team, `standings` holds only those most at risk."""

    ranking: Ranking


@dataclass(frozen=True)
class Outlook:
    projection: projection.Projection
    earliest_start: date | None
    """For a stay of the length asked about; or with none, for any stay if no day fits now."""
    is_elsewhere: bool
    """No place was asked about, and the rule is not that of the place where they are staying."""


@dataclass(frozen=True)
class Projections(Standings):
    outlooks: tuple[Outlook, ...]


@dataclass(frozen=True)
class Explanations(Standings):
    workings: tuple[Working, ...]


@act.register
def report_status(intent: Status, turn: Turn) -> Standings:
    return _standings(intent, turn)[0] if intent.people else _team(intent, turn)


@act.register
def _projection(intent: Projection, turn: Turn) -> Step:
    if not intent.people:
        return _team(intent, turn)
    found, histories = _standings(intent, turn)
    place = None if intent.area == SCHENGEN else intent.area
    outlooks = [
        _outlook(histories[count.person.id], count, intent.length, place)
        for each in found.standings
        for count in each.counts
    ]
    return Projections(**vars(found), outlooks=tuple(outlooks))


@act.register
def _why(intent: Why, turn: Turn) -> Step:
    if not intent.people:
        return Question("Whose count should I explain?")
    found, histories = _standings(intent, turn)
    workings = [
        why(histories[count.person.id], count.rule, count.on)
        for each in found.standings
        for count in _worth_explaining(each)
    ]
    return Explanations(**vars(found), workings=tuple(workings))


def _standings(intent: Status, turn: Turn) -> tuple[Standings, dict[str, History]]:
    histories = {person_id: turn.ledger.history(person_id) for person_id in intent.people}
    standings = []
    for history in histories.values():
        whole = standing(history, turn.rulebook, intent.on or turn.today)
        counts = counts_asked(history, whole, turn.rulebook, intent.area, intent.rule)
        notices = (*whole.notices, *_if_they_visit(history, intent.area, whole.on, turn))
        standings.append(
            replace(whole, counts=tuple(counts), notices=tuple(dict.fromkeys(notices)))
        )
    found = _result(intent, standings, turn)
    if intent.area and intent.period:
        dates = DateRange(intent.period.start, min(intent.period.end, turn.today))
        places = turn.rulebook.places_of(intent.area, dates.end)
        presence = {id_: days_present(each, places, dates) for id_, each in histories.items()}
        found = replace(found, presence=presence)
    return found, histories


def _if_they_visit(history: History, area: str | None, on: date, turn: Turn) -> Sequence[Notice]:
    """Room in a tax count must not pass for leave to stay, even where nothing is booked yet."""
    if area is None or area == SCHENGEN:
        return ()
    visit = piece_of(Stay(history.person.id, area, on, on))
    return visitor_notices(Timeline(history), turn.rulebook, [visit])


def _team(intent: Status, turn: Turn) -> TeamStanding:
    turn = replace(turn, request=replace(turn.request, today=intent.on or turn.today))
    only = None
    if intent.area or intent.rule:
        only = {rule.id for rule in rules_asked(turn.rulebook, intent.area, intent.rule)}
    ranked = team_ranking(turn, only)
    in_full = MOST_FLAGGED if len(ranked.person_ids) > LARGE_TEAM else LARGE_TEAM
    most_at_risk = ranked.person_ids[:in_full]
    histories = turn.ledger.histories(most_at_risk)
    standings = (standing(histories[id_], turn.rulebook, turn.today) for id_ in most_at_risk)
    team = [each if only is None else each.under(only) for each in standings]
    return TeamStanding(**vars(_result(intent, team, turn)), ranking=ranked)


def _result(intent: Status, standings: list[Standing], turn: Turn) -> Standings:
    has_rules = intent.area is None or bool(turn.rulebook.about(intent.area))
    pending = len(waiting(turn.ledger.connection, intent.people))
    return Standings(intent, tuple(standings), pending, has_rules, {})


def _outlook(history: History, count: Count, length: int | None, place: str | None) -> Outlook:
    here = [stay.place for stay in history.stays if count.on in stay.dates and not place]
    is_elsewhere = bool(here) and not any(map(count.rule.covers, here))
    place = place if place and count.rule.covers(place) else None
    projected = projection.project(history, count.rule, count.on, place)
    length = length or (1 if projected.longest == 0 and count.allowed else None)
    if length is None:
        return Outlook(projected, None, is_elsewhere)
    earliest = projection.earliest_start(history, count.rule, count.on, length, place)
    return Outlook(projected, earliest, is_elsewhere)


def _worth_explaining(standing: Standing) -> list[Count]:
    with_days = [count for count in standing.counts if count.used]
    return (with_days or list(standing.counts))[:MOST_RULES_EXPLAINED]
