"""What a person's facts mean for one rule: which limits bind, and which days are exempt."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from domain.compliance.circumstances import Circumstances
from domain.compliance.days import (
    ALWAYS,
    Day,
    Days,
    checked_number,
    during,
    has,
    number,
    span,
    union,
)
from domain.places.codes import country_of, is_within
from domain.rules.limit import Condition, Limit
from domain.rules.rule import Category, Member, Rule
from domain.rules.windows import Visit, Year
from domain.travel.facts import Abode, Goal, Home, Permit, Right, UkTies
from domain.travel.stay import LATEST


class Unknown(StrEnum):
    """A fact that a rule needs, and that is not on file."""

    CITIZENSHIP = "citizenship"
    ABODE = "abode"
    TIES = "ties"
    RECENT_RESIDENCE = "recent_residence"
    HOME = "home"


class Truth(NamedTuple):
    """The days on which something may be so, and those on which it is known to be."""

    possible: Days
    certain: Days
    question: Unknown | None = None


class Exemption(NamedTuple):
    fact: Permit | Home | Goal
    days: Days
    country: str | None = None
    """The only country whose days are exempt, if it is not all of the rule's."""


def terms_of(circumstances: Circumstances, rule: Rule) -> Terms:
    # Two rules can be equal and yet differ in their limits.
    return _shared_terms(circumstances, rule, rule.limits)


@lru_cache(maxsize=4096)
def _shared_terms(circumstances: Circumstances, rule: Rule, _limits: object) -> Terms:
    return Terms(circumstances, rule)


class Terms:
    """Shared, as the circumstances are, so nothing here may depend on a stay or be changed."""

    def __init__(self, circumstances: Circumstances, rule: Rule) -> None:
        self._circumstances, self._rule = circumstances, rule
        self.deadlines = self._deadlines()
        """The permits at whose end the person must leave the rule's places."""
        self._living_there = self._days_living_there()
        self._doubts: list[tuple[Unknown, Days]] = []
        self.exempt_citizen: Days = 0
        self.exemptions = list(self._exemptions())
        self.possible: list[tuple[Limit, Days]] = []
        """Each limit with the days on which it binds, taking unknown facts at their strictest."""
        self.certain: list[tuple[Limit, Days]] = []
        shared = list(self._truths_of_rule())
        for limit in rule.limits:
            self._bind(
                limit, [*shared, *self._truths_of(limit.when, limit)] if limit.when else shared
            )
        self._binding = union(days for _, days in self.possible)

    def is_worth_reporting(self, on: date) -> bool:
        return self.binds_from(on) and not self.is_home_rule(on)

    def binds_from(self, on: date) -> bool:
        """Whether any limit can bind on that date or later."""
        return self._binding >> checked_number(on) != 0

    def is_home_rule(self, on: date) -> bool:
        """Whether the person lives under this rule, and did not move in or out in its tax year."""
        if not self._living_there:
            return False
        window = self._rule.limits[0].window
        year = (window if isinstance(window, Year) else Year()).around(on)
        # From the day before, so that a move on the first day of the year is a move in it.
        return not span(number(year.start) - 1, number(year.end)) & ~self._living_there

    def unknown_on(self, day: Day) -> tuple[Unknown, ...]:
        if not self._doubts:
            return ()
        unknown = dict.fromkeys(question for question, days in self._doubts if has(days, day))
        if Unknown.TIES in unknown:
            # One question at a time: with few enough ties, the other needs no answer.
            unknown.pop(Unknown.RECENT_RESIDENCE, None)
        return tuple(unknown)

    def counting(self, place: str | None) -> Days:
        """The days that count if spent there. With no place: in any that has no exception."""
        days = ~self.exempt_citizen
        if place and self._rule.has_dated_places and (member := self._rule.member_holding(place)):
            days &= during(member)
        for exemption in self.exemptions:
            if exemption.country is None or (place and exemption.country == country_of(place)):
                days &= ~exemption.days
        return days

    def _deadlines(self) -> list[Permit]:
        if self._rule.category is not Category.IMMIGRATION:
            return []
        return unrenewed([p for p in self._circumstances.permits if _concerns(p, self._rule)])

    def _days_living_there(self) -> Days:
        rule = self._rule
        if rule.where != "in" or rule.category in (Category.IMMIGRATION, Category.GOAL):
            return 0
        return union(days for place, days in self._circumstances.homes if rule.covers(place))

    def _bind(self, limit: Limit, truths: list[Truth]) -> None:
        possible = certain = during(limit.in_force) if limit.in_force else ALWAYS
        for truth in truths:
            possible &= truth.possible
            certain &= truth.certain
        if possible:
            self.possible.append((limit, possible))
            self._doubts += [(t.question, possible & ~t.certain) for t in truths if t.question]
        if certain:
            self.certain.append((limit, certain))

    def _exemptions(self) -> Iterator[Exemption]:
        rule, exempt = self._rule, self._rule.exempt
        facts: list[Permit | Home] = []
        if exempt.permits:
            facts += [p for p in self._circumstances.permits if p.right in exempt.permits]
        if exempt.residents or rule.where == "abroad":
            facts += self._circumstances.facts_of(Home)
        only_there = exempt.only_there or rule.where != "in"
        for fact in facts:
            if only_there or _concerns(fact, rule):
                yield Exemption(fact, during(fact), country_of(fact.place) if only_there else None)
        # Days before a qualifying period began cannot spoil it. A target has no such grace.
        if rule.category is Category.GOAL and not rule.is_target and (goals := self._goals()):
            yield Exemption(goals[0], ~union(map(during, goals)))

    def _goals(self) -> list[Goal]:
        return [goal for goal in self._circumstances.facts_of(Goal) if goal.rule == self._rule.id]

    def _truths_of_rule(self) -> Iterator[Truth]:
        rule, exempt = self._rule, self._rule.exempt
        if exempt.citizens or exempt.citizens_other_than:
            unknown = self._circumstances.citizenship_unknown
            self.exempt_citizen = self._circumstances.citizen_of(exempt.citizens)
            if listed := exempt.citizens_other_than:
                self.exempt_citizen |= ~unknown & ~self._circumstances.citizen_of(listed)
            bound = ~self.exempt_citizen
            yield Truth(bound, bound & ~unknown, Unknown.CITIZENSHIP)
        if rule.category is Category.GOAL:
            yield _known(union(map(during, self._goals())))
        if rule.where == "abroad" or rule.is_target:
            yield Truth(ALWAYS, ~self._circumstances.home_unknown, Unknown.HOME)

    def _truths_of(self, when: Condition, limit: Limit) -> Iterator[Truth]:
        unknown = self._circumstances.citizenship_unknown
        if when.ties or when.recently_resident:
            yield from _ties(self._circumstances.facts_of(UkTies), when)
        if when.citizen_of:
            held = self._citizen_of(when.citizen_of)
            yield Truth(held | unknown, held, Unknown.CITIZENSHIP)
        if when.not_citizen_of:
            other = ~self._citizen_of(when.not_citizen_of)
            yield Truth(other, other & ~unknown, Unknown.CITIZENSHIP)
        if when.abode:
            yield self._abode(limit)
        if when.not_living_in:
            yield _known(~union(map(self._circumstances.living_in, when.not_living_in)))
        if when.permit:
            permits = [p for p in self._circumstances.permits if p.right in when.permit]
            yield _known(union(during(p) for p in permits if _concerns(p, self._rule)))

    def _citizen_of(self, countries: Iterable[str]) -> Days:
        return self._circumstances.citizen_of(map(Member, countries))

    def _abode(self, limit: Limit) -> Truth:
        held = denied = 0
        for fact in self._circumstances.facts:
            if isinstance(fact, Abode) and not fact.held:
                denied |= during(fact) if is_within(self._rule.place or "", fact.place) else 0
            elif isinstance(fact, Abode | Home) and self._rule.covers(fact.place):
                held |= during(fact)
                # A place given up in June was still kept in that year.
                if fact.until and fact.until < LATEST and not isinstance(limit.window, Visit):
                    held |= span(number(fact.until), number(limit.window.around(fact.until).end))
        return Truth(held | ~denied, held, Unknown.ABODE)


def unrenewed(permits: list[Permit]) -> list[Permit]:
    """Those that end with no other to carry on. A visitor's visa does not extend an admission."""
    return [
        permit
        for permit in permits
        if permit.until
        and permit.until < LATEST
        and not any(
            country_of(other.place) == country_of(permit.place)
            and has(during(other), max(number(permit.until) + 1, 0))
            and (permit.right, other.right) != (Right.ADMISSION, Right.VISIT)
            for other in permits
        )
    ]


def _concerns(fact: Permit | Home, rule: Rule) -> bool:
    """A permit is good for a whole country. A home is in one place."""
    if isinstance(fact, Home):
        return rule.covers(fact.place)
    return fact.place == rule.id or country_of(fact.place) in rule.countries


def _known(days: Days) -> Truth:
    return Truth(days, days)


def _ties(answers: list[UkTies], when: Condition) -> Iterator[Truth]:
    if when.ties:
        counted = [
            (answer, answer.ties >= when.ties) for answer in answers if answer.ties is not None
        ]
        yield _answered(counted, Unknown.TIES)
    if when.recently_resident:
        yield _answered([(a, a.recently_resident) for a in answers], Unknown.RECENT_RESIDENCE)


def _answered(answers: Iterable[tuple[UkTies, bool | None]], question: Unknown) -> Truth:
    yes = no = 0
    for fact, answer in answers:
        if answer:
            yes |= during(fact)
        elif answer is not None:
            no |= during(fact)
    return Truth(~no, yes, question)
