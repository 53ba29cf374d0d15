"""People in order of risk, with who is away and who is about to be."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.conversation.risk import by_risk
from bot.conversation.summaries import Summary, summarise, team_summaries
from bot.conversation.turn import Turn
from bot.extract.intents import LARGE_TEAM
from domain.compliance.counts import Count, State
from domain.compliance.standing import Troubles
from domain.rules.rule import Rule
from domain.travel.person import History, Person
from domain.travel.stay import Stay

MOST_STAYS_LISTED = 5


@dataclass(frozen=True)
class Stays:
    """The first few of a list that may be long."""

    first: tuple[tuple[Person, Stay], ...]
    total: int

    @classmethod
    def of(cls, entries: Sequence[tuple[Person, Stay]]) -> Stays:
        return cls(tuple(entries[:MOST_STAYS_LISTED]), len(entries))


class Headline(StrEnum):
    """The worst that can be said of a person, in order."""

    OVER = "over"
    NEAR = "near"
    """Or on course to cross one."""
    QUESTION = "questions"
    PERMIT = "permits"
    PAYROLL = "withholding"


@dataclass(frozen=True)
class Ranking:
    person_ids: tuple[str, ...]
    headlines: Counter[Headline]
    """How many people each is true of. A person has one at most."""
    incomplete: int
    away: Stays
    coming: Stays


def team_ranking(turn: Turn, only: Collection[Rule] | None = None) -> Ranking:
    """By every rule and permit, or by `only` these rules."""
    return _ranking(team_summaries(turn.services, turn.ledger, turn.today), turn, only)


def ranking(histories: Iterable[History], turn: Turn) -> Ranking:
    return _ranking((summarise(history, turn.rulebook, turn.today) for history in histories), turn)


def _ranking(
    summaries: Iterable[Summary], turn: Turn, only: Collection[Rule] | None = None
) -> Ranking:
    today = turn.today
    near: list[tuple[Person, Stay]] = []
    worst: list[Count] = []
    expiring: list[str] = []
    calm: list[str] = []
    headlines: Counter[Headline] = Counter()
    incomplete = 0
    for summary in summaries:
        person, found = summary.person, summary.troubles
        near += [(person, stay) for stay in summary.stays if not stay.transit]
        if only is not None:
            found = replace(
                found, counts=tuple(c for c in found.counts if c.rule in only), endings=()
            )
        headlines.update(_headline(found))
        incomplete += found.incomplete
        if found.counts:
            worst.append(found.counts[0])
        else:
            (expiring if found.endings else calm).append(person.id)
    troubled = [count.person.id for count in sorted(worst, key=lambda count: count.severity)]
    booked = sorted((entry for entry in near if entry[1].arrive > today), key=lambda e: e[1].arrive)
    return Ranking(
        person_ids=(*troubled, *expiring, *_by_room_left(calm, turn)),
        headlines=headlines,
        incomplete=incomplete,
        away=Stays.of([entry for entry in near if entry[1].arrive <= today]),
        coming=Stays.of(booked),
    )


def _headline(found: Troubles) -> list[Headline]:
    limits = [count for count in found.counts if not count.is_day_one]
    if states := {count.state for count in limits if not count.needs_answer}:
        return [Headline.OVER if State.OVER in states else Headline.NEAR]
    if limits:
        return [Headline.QUESTION]
    return [Headline.PERMIT] if found.endings else [Headline.PAYROLL] * bool(found.counts)


def _by_room_left(calm: list[str], turn: Turn) -> list[str]:
    """Ranking those with nothing to act on doubles the counting, so a long list stays by name."""
    if len(calm) > LARGE_TEAM:
        return calm
    standings = by_risk(turn.ledger.histories(calm).values(), turn.rulebook, turn.today)
    return [standing.person.id for standing in standings]
