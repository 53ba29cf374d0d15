"""Every rule in use: those shipped as data, and a company's own."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from domain.errors import UserError
from domain.places.names import name_of
from domain.rules.limit import Code
from domain.rules.rule import Category, Member, Members, Rule

SCHENGEN = "schengen"
DATA = Path(__file__).parent / "data"
MAX_FILE_BYTES = 1_000_000
# A base loader reads every value as text, so Norway's code, NO, does not become false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class FreedomToWork:
    citizens: Members
    places: tuple[Code, ...]


@dataclass(frozen=True, slots=True)
class PlaceFacts:
    """What is known of places beyond their day limits."""

    no_wage_tax: frozenset[Code]
    reciprocity: dict[Code, frozenset[Code]]
    """The states with which each state has a pact that wages are taxed only at home."""
    freedom_to_work: tuple[FreedomToWork, ...]
    notes: dict[Code, str]
    """Why a place has no count for residence."""


# Compared by identity, which makes it a cheap key for what is worked out from it.
@dataclass(frozen=True, eq=False)
class Rulebook:
    by_id: dict[str, Rule]
    facts: PlaceFacts
    _covering: dict[str, tuple[Rule, ...]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.by_id.values())

    def __contains__(self, rule_id: str) -> bool:
        return rule_id in self.by_id

    @cached_property
    def federations(self) -> frozenset[str]:
        """The countries whose states have payroll rules of their own."""
        payroll = [rule for rule in self if rule.category is Category.PAYROLL]
        return frozenset(c for rule in payroll for c in rule.countries if c not in rule.members)

    def rule(self, rule_id: str) -> Rule:
        wanted = rule_id.strip().lower()
        if rule := self.by_id.get(wanted):
            return rule
        raise UserError(f"There is no rule called {rule_id!r}. {self._why_no(wanted)}")

    def _why_no(self, rule_id: str) -> str:
        code, _, kind = rule_id.rpartition("-")
        place = code.upper()
        if kind == "withholding" and place in self.facts.no_wage_tax:
            return f"{name_of(place)} has no wage tax on visitors."
        if kind == "residence" and place in self.facts.notes:
            return f"{name_of(place)}: {self.facts.notes[place]}"
        return "`daytally rules` lists them all."

    def covering(self, area: str) -> tuple[Rule, ...]:
        """The rules towards which a day in this place, or in `schengen`, can count."""
        if area == SCHENGEN:
            return (self.rule(SCHENGEN),)
        if area not in self._covering:
            self._covering[area] = tuple(rule for rule in self if rule.covers(area))
        return self._covering[area]

    def about(self, area: str) -> list[Rule]:
        """The rules that name this place, a place that holds it, or a part of it."""
        return [
            rule
            for rule in self
            if rule.id == area
            or rule.member_holding(area)
            or any(code.startswith(f"{area}-") for code in rule.members)
        ]

    def places_of(self, area: str, on: date) -> list[str]:
        """The places of `schengen` on that date. Any other area is just itself."""
        return self.rule(SCHENGEN).places_on(on) if area == SCHENGEN else [area]


def load_rulebook(company_folder: Path | None = None) -> Rulebook:
    shipped = _shipped()
    if company_folder is None:
        return shipped
    return Rulebook(_with_folder(shipped.by_id, company_folder), shipped.facts)


@cache
def _shipped() -> Rulebook:
    facts = TypeAdapter(PlaceFacts).validate_python(_read(DATA / "places.yaml"))
    return Rulebook(_with_folder({}, DATA / "rules"), facts)


def _with_folder(known: dict[str, Rule], folder: Path) -> dict[str, Rule]:
    rules = dict(known)
    for path in sorted(path for path in folder.iterdir() if path.suffix in (".yaml", ".yml")):
        for rule in _rules_in(path):
            if rule.id in rules:
                raise UserError(f"In {path.name}, field id: there is already a rule {rule.id}.")
            rules[rule.id] = rule
    return rules


def _rules_in(path: Path) -> Iterator[Rule]:
    content = _read(path)
    entries = content if isinstance(content, list) else [content]
    try:
        rules = _rule_format().validate_python(entries)
    except ValidationError as error:
        raise UserError(_complaint(error, path)) from error
    for rule in rules:
        if rule.each:
            yield from (_for_place(rule, member) for member in rule.places)
        else:
            yield rule


def _for_place(rule: Rule, member: Member) -> Rule:
    title = f"{name_of(member.place)} {rule.title}"
    return replace(
        rule, id=f"{member.place.lower()}-{rule.id}", title=title, places=(member,), each=False
    )


def _read(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path.name} is too large: a rule file can hold at most 1 MB.")
        return yaml.load(path.read_bytes(), _LOADER)
    except (OSError, yaml.YAMLError) as error:
        reason = " ".join(str(error).split())
        raise UserError(f"{path.name} could not be read as YAML: {reason}.") from error


@cache
def _rule_format() -> TypeAdapter[list[Rule]]:
    return TypeAdapter(list[Rule], config=ConfigDict(extra="forbid"))


def _complaint(error: ValidationError, path: Path) -> str:
    first = error.errors()[0]
    entry, *steps = first["loc"]
    fields = [step for step in steps if isinstance(step, str) and step.isidentifier()]
    where = f", field {'.'.join(fields)}" if fields else ""
    unknown = first["type"] == "unexpected_keyword_argument"
    reason = "there is no such field" if unknown else first["msg"].removeprefix("Value error, ")
    return f"In {path.name}, rule {int(entry) + 1}{where}: {reason.rstrip('.')}."
