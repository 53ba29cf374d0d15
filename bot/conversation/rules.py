"""Which rules a question is about, and what a rule says."""

from dataclasses import dataclass
from datetime import date

from bot.conversation.turn import Result, Step, Turn, act
from bot.extract.intents import ExplainRule
from domain.compliance.circumstances import circumstances_of
from domain.compliance.counts import Count, count
from domain.compliance.standing import Standing
from domain.compliance.terms import terms_of
from domain.places.codes import lineage
from domain.rules.rule import Category, Rule
from domain.rules.rulebook import Rulebook
from domain.travel.person import History


@dataclass(frozen=True)
class RulesExplained(Result):
    rules: tuple[Rule, ...]
    area: str | None
    remarks: tuple[str, ...]
    on: date


@act.register
def _explain(intent: ExplainRule, turn: Turn) -> Step:
    rulebook, area = turn.rulebook, intent.area
    if intent.rule and intent.rule in rulebook:
        rules = [rulebook.rule(intent.rule)]
    else:
        rules = [r for r in (_of_area(rulebook, area) if area else rulebook) if _is(r, intent.rule)]
    places = lineage(area) if area else ()
    remarks = [rulebook.facts.notes[place] for place in places if place in rulebook.facts.notes]
    if rulebook.facts.no_wage_tax.intersection(places):
        remarks.append("There is no wage tax on visitors.")
    return RulesExplained(tuple(rules), area, tuple(remarks), turn.today)


def rules_asked(rulebook: Rulebook, area: str | None, rule: str | None) -> set[Rule]:
    """`rule` is an id, or a kind of rule such as "withholding"."""
    if rule and rule in rulebook:
        return {rulebook.rule(rule)}
    return {each for each in (rulebook.about(area) if area else rulebook) if _is(each, rule)}


def counts_asked(
    history: History, standing: Standing, rulebook: Rulebook, area: str | None, rule: str | None
) -> list[Count]:
    """The reported counts that the question is about, and at zero any others that it names."""
    if rule and rule in rulebook:
        return [count(history, rulebook.rule(rule), standing.on)]
    wanted = rules_asked(rulebook, area, rule)
    counts = [reported for reported in standing.counts if reported.rule in wanted]
    shown = {reported.rule for reported in counts}
    circumstances = circumstances_of(history.person.facts)
    unreported = (
        count(history, other, standing.on)
        for other in (_of_area(rulebook, area) if area else ())
        if other in wanted - shown and other.category is not Category.GOAL
        if not terms_of(circumstances, other).is_home_rule(standing.on)
    )
    return sorted([*counts, *(c for c in unreported if c.applies)], key=lambda c: c.severity)


def _of_area(rulebook: Rulebook, area: str) -> list[Rule]:
    """The finest first: someone who asks about Illinois wants its rule before the federal ones."""
    rules = (rule for rule in rulebook.covering(area) if rule.where == "in")
    return sorted(rules, key=lambda rule: rule.place != area)


def _is(rule: Rule, kind: str | None) -> bool:
    return kind is None or kind == rule.category or kind in rule.id.split("-")
