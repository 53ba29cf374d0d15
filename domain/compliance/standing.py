"""Where a person stands: only the rules that matter to them, worst first."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from domain.compliance.circumstances import Circumstances
from domain.compliance.counts import Count, Counter, Severity, State
from domain.compliance.days import END, Day, checked_number, date_of
from domain.compliance.frames import frame_on
from domain.compliance.notices import (
    Notice,
    PermitEnding,
    permit_notices,
    trip_notices,
    visitor_notices,
    work_notices,
)
from domain.compliance.terms import terms_of
from domain.compliance.timeline import Timeline, piece_of
from domain.rules.rule import Category, Rule
from domain.rules.rulebook import Rulebook
from domain.rules.windows import Visit
from domain.travel.dates import DateRange
from domain.travel.facts import Goal
from domain.travel.person import History, Person

RECENT = timedelta(days=365)
"""How long a place stays worth a remark after the person has left it."""


@dataclass(frozen=True, slots=True)
class Standing:
    person: Person
    on: date
    counts: tuple[Count, ...]
    notices: tuple[Notice, ...]
    """The most pressing first."""

    @property
    def state(self) -> State:
        states = {count.state for count in self.counts}
        return next((state for state in State if state in states), State.OK)

    @property
    def troubled(self) -> list[Count]:
        return [count for count in self.counts if count.state is not State.OK]

    @property
    def endings(self) -> list[PermitEnding]:
        return [notice for notice in self.notices if isinstance(notice, PermitEnding)]

    @property
    def needs_attention(self) -> bool:
        return bool(self.troubled or self.endings)

    def under(self, rule_ids: Container[str]) -> Standing:
        """By these rules alone, and with no notices."""
        counts = tuple(count for count in self.counts if count.rule.id in rule_ids)
        return Standing(self.person, self.on, counts, ())


@dataclass(frozen=True, slots=True)
class Troubles:
    """The part of a standing that calls for action, which is quicker to find."""

    counts: tuple[Count, ...]
    """Only those near or over, worst first."""
    endings: tuple[PermitEnding, ...]
    incomplete: bool
    """Whether any count that matters is, troubled or not."""
    severities: tuple[Severity, ...]
    """Of every count that matters, worst first. People are ranked by these."""

    def under(self, rule_ids: Container[str]) -> Troubles:
        """By these rules alone, so with no permits."""
        return Troubles(
            tuple(count for count in self.counts if count.rule.id in rule_ids),
            (),
            self.incomplete,
            tuple(severity for severity in self.severities if severity.rule_id in rule_ids),
        )


def standing(history: History, rulebook: Rulebook, on: date) -> Standing:
    timeline = Timeline(history)
    counts = sorted(reported(timeline, rulebook, on), key=lambda count: count.severity)
    cutoff = on - RECENT
    recent = [stay for stay in history.stays if stay.end >= cutoff]
    coming = [piece_of(stay) for stay in recent if stay.end >= on]
    notices = (
        *permit_notices(timeline, rulebook, on),
        *work_notices(timeline, rulebook, coming),
        *visitor_notices(timeline, rulebook, coming),
        *trip_notices(history.person, rulebook, recent),
    )
    return Standing(history.person, on, tuple(counts), notices)


def troubles(history: History, rulebook: Rulebook, on: date) -> Troubles:
    timeline = Timeline(history)
    counters = {counter.severity: counter for counter in _that_matter(timeline, rulebook, on)}
    severities = tuple(sorted(counters))
    return Troubles(
        tuple(counters[severity].count() for severity in severities if not severity.is_calm),
        tuple(permit_notices(timeline, rulebook, on)),
        any(counter.is_incomplete for counter in counters.values()),
        severities,
    )


def reported(timeline: Timeline, rulebook: Rulebook, on: date) -> list[Count]:
    return [counter.count() for counter in _that_matter(timeline, rulebook, on)]


def _that_matter(timeline: Timeline, rulebook: Rulebook, on: date) -> list[Counter]:
    goals = {goal.rule for goal in timeline.person.facts_of(Goal, on) if goal.rule in rulebook}
    rules = _in_play(timeline, rulebook, on)
    rules |= {goal: rulebook.rule(goal) for goal in sorted(goals)}
    counters = (Counter(timeline, rule, on) for rule in rules.values())
    return [counter for counter in counters if counter.rule.id in goals or counter.has_days]


def _in_play(timeline: Timeline, rulebook: Rulebook, on: date) -> dict[str, Rule]:
    """The rules that are worth reporting, and have a day present in their window or after it."""
    day = checked_number(on)
    touched: dict[str, Rule] = {}
    for piece in timeline.pieces:
        last = piece.days.bit_length() - 1 if piece.days >= 0 else END
        for rule, first in _rules_over(rulebook, piece.place, timeline.circumstances, day):
            if last >= first:
                touched[rule.id] = rule
    return touched


@lru_cache(maxsize=4096)
def _rules_over(
    rulebook: Rulebook, place: str, circumstances: Circumstances, day: Day
) -> tuple[tuple[Rule, Day], ...]:
    """Each with the earliest day that it can look back to. A goal binds only those who opt in."""
    return tuple(
        (rule, _looks_back_to(rule, day))
        for rule in rulebook.covering(place)
        if rule.category is not Category.GOAL
        and terms_of(circumstances, rule).is_worth_reporting(date_of(day))
    )


def _looks_back_to(rule: Rule, day: Day) -> Day:
    # A side trip can keep a visit's clock running after the last day there.
    return min(
        day - threshold.allowed(DateRange(date_of(day), date_of(day)))
        if isinstance(threshold.window, Visit)
        else frame_on(threshold, day).start
        for threshold in rule.windows
    )
