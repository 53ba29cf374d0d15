"""Score a set of labelled messages through the real pipeline, on a throwaway database.

A set is a folder of people.csv, trips.csv and messages.jsonl. docs/reading.md gives the format.
"""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bot.cli.chat_json import answer_line
from bot.cli.seed import put_on_file
from bot.conversation.services import Services
from bot.pipeline import Pipeline
from bot.state.preferences import preferences
from domain.errors import UserError
from domain.places.codes import is_within
from domain.travel.facts import Citizenship, Home
from domain.travel.person import Person
from domain.travel.stay import Stay

Row = tuple[str, str, str, str | None]
"""A person, a place, an arrival and a departure."""


class Expected(BaseModel):
    intent: str
    add: list[Row] = []
    add_any: list[list[Row]] = []
    remove: list[Row] = []
    stays: list[Row] | None = None
    people: list[str] | None = None


class Case(BaseModel):
    id: str
    today: date
    turns: list[str] = Field(min_length=1)
    sender: str | None = Field(default=None, alias="from")
    expect: Expected


class Verdict(StrEnum):
    RIGHT = "right"
    DEFERRED = "deferred"
    """A question, a form or a refusal, where an answer was possible."""
    WRONG = "wrong"
    """A proposal or an answer that differs from what was meant."""


@dataclass(frozen=True)
class Score:
    case: Case
    verdict: Verdict
    reply: dict[str, Any]
    """The last reply, as `daytally chat --json` gives it."""


def load_cases(folder: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(_read(folder / "messages.jsonl").splitlines(), start=1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise UserError(f"In messages.jsonl, line {number}: {where} {first['msg']}.") from None
    return cases


def load_ledger(folder: Path, services: Services) -> None:
    """Put the set's people and trips in an empty database."""
    try:
        people = {row["name"]: _person(row) for row in _rows(folder / "people.csv")}
        stays = [_stay(row, people[row["person"]]) for row in _rows(folder / "trips.csv")]
    except (KeyError, ValueError) as error:
        raise UserError(f"The set's people.csv or trips.csv is not as expected: {error}") from None
    put_on_file(services, list(people.values()), stays)


def score(case: Case, pipeline: Pipeline) -> Score:
    """Nothing is approved and each case has its own thread, so cases leave each other alone."""
    reply: dict[str, Any] = {}
    for text in case.turns:
        line = {"text": text, "thread": case.id, "today": str(case.today), "from": case.sender}
        reply = answer_line(json.dumps(line), pipeline)
    _forget_preferences(pipeline.services)
    return Score(case, judge(case.expect, reply), reply)


def judge(expected: Expected, reply: dict[str, Any]) -> Verdict:
    outcome = reply["outcome"]
    if expected.intent == "none":
        return Verdict.WRONG if outcome == "proposal" else Verdict.RIGHT
    if outcome not in {"proposal", "answer"}:
        is_asked = expected.intent == "ask" and outcome == "question"
        return Verdict.RIGHT if is_asked else Verdict.DEFERRED
    return Verdict.RIGHT if _is_as_meant(expected, reply) else Verdict.WRONG


def _is_as_meant(expected: Expected, reply: dict[str, Any]) -> bool:
    if reply["intent"] != expected.intent:
        return False
    if expected.intent in {"log", "modify"}:
        adds = any(_same(rows, reply["add"]) for rows in expected.add_any or [expected.add])
        return adds and _same(expected.remove, reply["remove"])
    if expected.stays is not None and not _same(expected.stays, reply["stays"]):
        return False
    return expected.people is None or sorted(expected.people) == sorted(reply["people"])


def _same(labelled: Sequence[Row], given: Sequence[dict[str, Any]]) -> bool:
    """A finer place, such as US-NY-NYC, counts as the label's coarser one."""
    unmatched = [stay for stay in given if not stay["transit"]]
    for person, place, arrive, depart in labelled:
        fitting = (
            stay
            for stay in unmatched
            if (stay["person"], stay["arrive"], stay["depart"]) == (person, arrive, depart)
            and is_within(stay["place"], place)
        )
        if (found := next(fitting, None)) is None:
            return False
        unmatched.remove(found)
    return not unmatched


def _forget_preferences(services: Services) -> None:
    """One case's answer about day and month order must not settle the next case's."""
    with services.database.write() as connection:
        connection.execute(preferences.delete())


def _person(row: dict[str, str]) -> Person:
    home = [Home(row["home"])] if row["home"] else []
    return Person(row["name"], (*home, *map(Citizenship, row["citizenship"].split())))


def _stay(row: dict[str, str], person: Person) -> Stay:
    depart = date.fromisoformat(row["depart"]) if row["depart"] else None
    return Stay(person.id, row["place"], date.fromisoformat(row["arrive"]), depart)


def _rows(path: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(_read(path).splitlines(), restval="")


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError, UnicodeError:
        raise UserError(
            f"A set needs {path.name} in UTF-8, and {path} could not be read."
        ) from None
