"""People in order of risk, with who is away and who is about to be."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from bot.conversation.summaries import Summary, summarise, team_summaries
from bot.conversation.turn import Turn
from domain.compliance.counts import Severity, State
from domain.compliance.standing import Troubles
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


def team_ranking(turn: Turn, only: Container[str] | None = None) -> Ranking:
    """By every rule and permit, or by `only` the rules with these ids."""
    team = team_summaries(turn.services, turn.ledger, turn.today)
    if only is not None:
        team = [replace(each, troubles=each.troubles.under(only)) for each in team]
    return _ranking(team, turn.today)


def ranking(histories: Iterable[History], turn: Turn) -> Ranking:
    return _ranking([summarise(each, turn.rulebook, turn.today) for each in histories], turn.today)


def _ranking(team: Sequence[Summary], today: date) -> Ranking:
    near = [(each.person, stay) for each in team for stay in each.stays if not stay.transit]
    booked = sorted((entry for entry in near if entry[1].arrive > today), key=lambda e: e[1].arrive)
    return Ranking(
        person_ids=tuple(each.person.id for each in sorted(team, key=_risk)),
        headlines=Counter(headline for each in team for headline in _headline(each.troubles)),
        incomplete=sum(each.troubles.incomplete for each in team),
        away=Stays.of([entry for entry in near if entry[1].arrive <= today]),
        coming=Stays.of(booked),
    )


def _risk(summary: Summary) -> tuple[bool, bool, tuple[Severity, ...]]:
    """Those with something to act on lead, and those with nothing to count come last."""
    found = summary.troubles
    return not (found.counts or found.endings), not found.severities, found.severities[:1]


def _headline(found: Troubles) -> list[Headline]:
    limits = [count for count in found.counts if not count.is_day_one]
    if states := {count.state for count in limits if not count.needs_answer}:
        return [Headline.OVER if State.OVER in states else Headline.NEAR]
    if limits:
        return [Headline.QUESTION]
    return [Headline.PERMIT] if found.endings else [Headline.PAYROLL] * bool(found.counts)
