"""Fill in a phrase's fields from the words that the grammar matched."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple, cast

from bot.extract.dates.phrase import Length, Phrase, Point, Span, Unit, Vague, When
from bot.extract.vocabulary import data_file, phrases

_NUMBERS = {"number", "count", "amount", "one", "ordinal", "spelled"}
_DAYS_IN = {"days": 1, "nights": 1, "week": 7, "fortnight": 14, "months": 30, "years": 365}
_MONTHS_IN = {"months": 1, "years": 12}
_SHIFTED = {
    "week": "weeks_on",
    "weekend": "weeks_on",
    "months": "months_on",
    "quarters": "quarters_on",
    "years": "years_on",
    "weekday": "shift",
    "month": "shift",
}
_PLAIN = {"month": "month", "weekday": "weekday", "year": "year", "quarter": "quarter"}
# Two digits of a year from here up mean the last century.
_OLDEST_SHORT_YEAR = 70


class Atom(NamedTuple):
    kind: str
    value: int
    word: str
    start: int
    end: int


def phrase_from(rule: str, atoms: Sequence[Atom], text: str) -> Phrase:
    if rule == "vague":
        return Vague(text)
    if rule == "twice":
        return When(text, (_said_twice([atom for atom in atoms if atom.kind != "close"]),))
    if rule == "length":
        return _length(atoms, text)
    if rule == "rolling" or _is_the_past_unit(atoms):
        sign = -1 if any(atom.kind == "shift" and atom.value < 0 for atom in atoms) else 1
        ends = Point(days_on=0), _from_today(atoms, sign)
        return When(text, (Span(*ends[::sign]),))
    if rule == "days":
        listed = When(text, _shared([_span(item) for item in _items(atoms)]))
        # "Next Friday, Saturday and Monday" does not lie in the one week that it names.
        runs_over = listed.first.is_relative and list(listed.weekdays) != sorted(listed.weekdays)
        return Vague(text) if runs_over else listed
    return When(text, (_span(atoms),))


def _from_today(atoms: Sequence[Atom], sign: int) -> Point:
    """Twelve months are a year on the calendar, and not 360 days."""
    days = sign * _days(atoms)
    if (unit := atoms[-1].kind) in _MONTHS_IN:
        return Point(days_on=0, and_months=days // _DAYS_IN[unit] * _MONTHS_IN[unit])
    return Point(days_on=days)


def _is_the_past_unit(atoms: Sequence[Atom]) -> bool:
    """ "The past year" ends today, where "last year" is one on the calendar."""
    words, unit = [atom.word for atom in atoms[:-1]], atoms[-1].kind
    is_of_long = words == ["the", "last"] and unit in {"months", "years"}
    return is_of_long or (words == ["the", "past"] and unit in _DAYS_IN)


def _said_twice(atoms: Sequence[Atom]) -> Span:
    """A range in dates, with the same range in weekdays before or after it."""
    is_first = [atom.kind for atom in atoms[:2]] == ["weekday", "to"]
    days, dates = (atoms[:3], atoms[3:]) if is_first else (atoms[-3:], atoms[:-3])
    first, last = map(_point, _split(dates, "to"))
    return Span(replace(first, weekday=days[0].value), replace(last, weekday=days[2].value))


def _split(atoms: Sequence[Atom], *at: str) -> list[list[Atom]]:
    return [list(run) for cut, run in groupby(atoms, lambda atom: atom.kind in at) if not cut]


def _items(atoms: Sequence[Atom]) -> Iterator[Sequence[Atom]]:
    """Of a list, in which weekdays need nothing between them: "Tue Wed Thu"."""
    for item in _split(atoms, "comma", "and", "slash"):
        cuts = [n for n in range(1, len(item)) if item[n - 1].kind == item[n].kind == "weekday"]
        yield from (item[start:end] for start, end in pairwise([0, *cuts, len(item)]))


def _span(atoms: Sequence[Atom]) -> Span:
    return Span(*map(_point, _split(atoms, "to", "and")))


def _shared(spans: list[Span]) -> tuple[Span, ...]:
    """In a list, a month, week or year that is said once holds for every item."""
    points = [point for span in spans for point in (span.first, span.last) if point]
    said = {
        name: value
        for point in points
        for name in ("year", "years_on", "month", "weeks_on", "shift")
        if (value := getattr(point, name)) is not None
    }
    days = [span for span in spans if span.first.is_day]
    return tuple(replace(span, first=replace(span.first, **said)) for span in days)


def _point(atoms: Sequence[Atom]) -> Point:
    kinds = [atom.kind for atom in atoms]
    names_week = {"week", "weekend"} & set(kinds[:2]) and {"of", "commencing"} & set(kinds[1:3])
    if names_week or "week_of" in kinds:
        day = _point(atoms[(kinds[0] == "the") + 1 + bool(names_week) :])
        return Point(week_of=day, weekend="weekend" in kinds)
    if _is_offset(kinds):
        return _offset(atoms)
    fields: dict[str, Any] = {}
    for atom, following in zip(atoms, [*kinds[1:], ""], strict=True):
        fields |= _fields(atom, following, fields)
    if "edge" in kinds:
        fields = _edge(atoms[kinds.index("edge")].value, kinds, fields)
    if "weekday" in kinds[:-1] and kinds[kinds.index("weekday") + 1] in {"of", "in"}:
        fields = _nth_weekday(fields)
    return Point(**fields)


def _fields(atom: Atom, following: str, so_far: dict[str, Any]) -> dict[str, Any]:
    if atom.kind in _PLAIN:
        return {_PLAIN[atom.kind]: atom.value}
    if atom.kind in _NUMBERS:
        return {"year": _year(atom.value)} if "day" in so_far else {"day": atom.value}
    if atom.kind == "shift" and following == "weekday" and atom.value < 0 and atom.word != "last":
        return {}  # "This past Monday" is the latest one, whichever week it was in.
    if atom.kind == "shift" or (atom.kind == "coming" and following != "weekday"):
        return {_SHIFTED[following]: atom.value}
    if atom.kind == "numeric":
        return _numeric(atom.word)
    others: dict[str, dict[str, Any]] = {
        "near": {"days_on": atom.value},
        "now": {"days_on": 0},
        "other_week": {"weeks_on": atom.value},
        "weekend": {"weekend": True},
        "holiday": {"month": atom.value // 100, "day": atom.value % 100},
        "month_end": {"day": -1},
        "year_end": {"month": 12, "day": -1},
        "coming": {"shift": 0},
    }
    return others.get(atom.kind, {})


def _edge(day: int, kinds: list[str], fields: dict[str, Any]) -> dict[str, Any]:
    of_a_year = "month" not in kinds and "months" not in kinds
    return fields | {"day": day} | ({"month": 12 if day < 0 else 1} if of_a_year else {})


def _nth_weekday(fields: dict[str, Any]) -> dict[str, Any]:
    if "month" not in fields and "months_on" not in fields:
        return fields
    return fields | {"nth": fields.get("day") or fields.get("shift"), "day": None, "shift": None}


def _numeric(word: str) -> dict[str, Any]:
    parts = re.findall(r"\d+|[a-z]{3,}", word)
    if len(parts) == 1:
        parts = [word[:4], word[4:6], word[6:]]
    first, second, *rest = (int(p) if p.isdecimal() else _months().get(p, 0) for p in parts)
    if parts[0].isdecimal() and len(parts[0]) == 4:
        return {"year": first, "month": second, "day": rest[0]}
    year = {"year": _year(rest[0])} if rest else {}
    if parts[0].isalpha():
        return {"month": first, "day": second, **year}
    if parts[1].isalpha():
        return {"day": first, "month": second, **year}
    return {"pair": (first, second), **year}


@cache
def _months() -> dict[str, int]:
    named = data_file("dates")["words"]["month"]
    return {word: int(month) for month, words in named.items() for (word,) in phrases(words)}


def _year(written: int) -> int:
    if written >= 100:
        return written
    return written + (1900 if written >= _OLDEST_SHORT_YEAR else 2000)


def _is_offset(kinds: list[str]) -> bool:
    """Whether it counts from today, as "3 days ago" and "in a week" do."""
    return any(
        kind in _DAYS_IN and before in {"number", "count", "amount", "one", "a"}
        for before, kind in pairwise(kinds)
    ) and not {"month", "weekday"} & set(kinds[:2])


def _offset(atoms: Sequence[Atom]) -> Point:
    said = {atom.kind: atom.value for atom in atoms}
    days = said.get("ago", 1) * _days(atoms)
    if "months" in said or "years" in said:
        # "Two months ago" is never meant to the day.
        return Point(months_on=round(days / _DAYS_IN["months"]))
    if "weekday" in said:
        return Point(weekday=said["weekday"], weeks_on=days // 7)
    return Point(days_on=days + said.get("near", 0))


def _days(atoms: Sequence[Atom]) -> int:
    total, amount = 0, 1
    for atom in atoms:
        if atom.kind in _NUMBERS or atom.kind == "a":
            amount = atom.value
        total += amount * _DAYS_IN.get(atom.kind, 0)
    return total


def _days_and_nights(atoms: Sequence[Atom], text: str) -> Length | Vague:
    """ "3 days and 2 nights" says one length twice."""
    said = {unit.kind: amount.value for amount, unit in pairwise(atoms)}
    is_one_length = said["days"] == said["nights"] + 1
    return Length(text, said["nights"], "nights") if is_one_length else Vague(text)


def _length(atoms: Sequence[Atom], text: str) -> Length | Vague:
    if atoms[0].kind == "day_after":
        return Length(text, atoms[0].value, "days", direction=1)
    if atoms[1].kind == "colon":
        atoms = atoms[::-1]
    direction = atoms[-1].value if atoms[-1].kind in {"later", "after", "longer", "early"} else 0
    is_extra = any(atom.kind in {"extra", "another", "longer"} for atom in atoms)
    units = [atom.kind for atom in atoms if atom.kind in _DAYS_IN]
    if sorted(units) == ["days", "nights"]:
        return _days_and_nights(atoms, text)
    unit = cast(Unit, "nights" if len(units) > 1 or units == ["fortnight"] else units[0])
    return Length(text, _days(atoms) // _DAYS_IN[unit], unit, direction, bool(direction), is_extra)
