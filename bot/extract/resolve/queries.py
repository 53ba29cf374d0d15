"""Questions and commands become intents."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from bot.extract import intents
from bot.extract.dates.calendar import last_day
from bot.extract.intent import Intent
from bot.extract.reading import Query
from bot.extract.resolve.doubt import Doubt, InDoubt
from bot.extract.resolve.periods import period_of
from bot.extract.resolve.scope import HINT, Scope
from bot.extract.resolve.settings import setting
from domain.errors import UserError
from domain.places.codes import is_within
from domain.places.regions import region_named
from domain.rules.rulebook import SCHENGEN
from domain.travel.dates import DateRange

UNCONFIRMED = (
    "That sounds unconfirmed, so I've proposed nothing. Once it is booked, tell me the trip."
)
_EXPORTS: dict[str, Literal["payroll", "everything", "report", "roster", "ledger"]] = {
    "payroll": "payroll",
    "everything": "everything",
    "report": "report",
    "people": "roster",
    "": "ledger",
}
_EXAMPLES = {
    "role": "say just “make @sam a manager” or “remove @sam as reviewer”",
    "channel": "say just “allow #ops” or “stop using #ops”",
    "digest": "say “daily digest at 8:30”, “digest every Monday at 9” or “stop the digest”",
    "erase": "say just “erase” and the name. That removes all of the person's data",
    "undo": "say just “undo”, which takes back one change at a time, the latest first",
    "handled": "say “Sam's withholding is handled” once it is",
}


def intent_of(query: Query, scope: Scope) -> Intent:
    match query.kind:
        case "status" | "why" | "projection":
            return _count(query, scope)
        case "who_can_go":
            return _who_can_go(query, scope)
        case "last_visit":
            people = () if "anyone" in query.options else _someone(query, scope)
            areas, is_over = _areas(query, scope), query.only == "past"
            is_abroad = "abroad" in query.options
            return intents.LastVisit(people, areas, is_abroad, is_over, query.skipped)
        case "search":
            return _search(query, scope)
        case "rule":
            return intents.ExplainRule(**_topic(query, scope))
        case "unclear":
            return (_offer if "question" in query.options else _form)(query, scope)
        case "misput":
            return intents.Decline(f"Nothing has changed. If it should, {_EXAMPLES[query.text]}.")
        case "none":
            return intents.Decline(UNCONFIRMED if "unconfirmed" in query.options else "")
        case _:
            return _on_people(query, scope) or setting(query, scope)


def _search(query: Query, scope: Scope) -> Intent:
    people, areas = scope.people(query.who), _areas(query, scope)
    scope.recent = people
    if (
        "homeward" in query.options
        and people
        and all(_lives_in(areas, one, scope) for one in people)
    ):
        areas = ()  # When they are home shows in where else they are.
    elif {"homeward", "again"} <= set(query.options) and query.only == "first":
        query = replace(query, only="next")  # Nobody goes back to where they are.
    period, today = period_of(query, scope), scope.calendar.today
    if period and today in period and query.by and query.only == "past":
        period = DateRange(period.start, today)  # "Who has come back this month?"
    or_else = None
    if period and "one_trip" in query.options and query.tense in {None, "present"}:
        other = period_of(replace(query, tense="past" if period.start > today else "future"), scope)
        or_else = other if other != period else None
    is_abroad = "abroad" in query.options
    return intents.Search(
        people,
        areas,
        period,
        query.only,
        query.by,
        is_abroad,
        or_else,
        to_the_end="end" in query.options and not areas,
    )


def _lives_in(areas: tuple[str, ...], person_id: str, scope: Scope) -> bool:
    home = scope.home_of(person_id)
    return home is not None and any(is_within(home, area) for area in areas)


def _someone(query: Query, scope: Scope) -> tuple[str, ...]:
    return scope.someone(query.who or ("they",) * bool(scope.recent), "Who is that about?")


def _areas(query: Query, scope: Scope) -> tuple[str, ...]:
    # Europe has one day limit, the Schengen one. But its stays take in London and Dublin too.
    is_of_stays = query.kind in {"search", "last_visit"}
    areas = ((is_of_stays and region_named(w)) or scope.area(w, widen=True) for w in query.where)
    return tuple(dict.fromkeys(areas))


def _topic(query: Query, scope: Scope) -> dict[str, Any]:
    """The place or rule that a question is narrowed to. Naming several leaves it wide."""
    areas = _areas(query, scope)
    if query.rule == SCHENGEN:
        return {"area": SCHENGEN, "rule": None}
    return {"area": areas[0] if len(areas) == 1 else None, "rule": query.rule or None}


def _count(query: Query, scope: Scope) -> Intent:
    today = scope.calendar.today
    if query.kind == "projection":
        people, topic = _someone(query, scope), _topic(query, scope)
        period, length = (
            period_of(replace(query, end="", tense="future"), scope),
            scope.length(query.length),
        )
        days = (last_day(today, length) - today).days + 1 if length else None
        on = period.start if period and period.start > today else None
        return intents.Projection(people, on=on, length=days, **topic)
    people = _someone(query, scope) if query.kind == "why" else scope.people(query.who)
    topic, period = _topic(query, scope), period_of(query, scope)
    is_as_of = period and (today not in period or not query.start)
    on = period.end if period and is_as_of else None
    if query.kind == "why":
        return intents.Why(people, on=on, **topic)
    is_total = "total" in query.options and period and query.start and period.start <= today
    # A total needs one place, and Europe is counted as Schengen.
    is_total = is_total and len(query.where) == 1 and not region_named(query.where[0])
    return intents.Status(people, on=on, period=period if is_total else None, **topic)


def _who_can_go(query: Query, scope: Scope) -> Intent:
    if len(query.where) != 1:
        raise InDoubt(Doubt("Which one place would they go to?", "where"))
    area = scope.area(query.where[0])
    period, length = period_of(replace(query, tense="future"), scope), scope.length(query.length)
    if period is None:
        raise InDoubt(Doubt(f"For which dates? {HINT}", "start"))
    if length:
        start = max(period.start, scope.calendar.today)
        period = DateRange(start, max(start, last_day(start, length)))
    return intents.WhoCanGo(area, period, scope.people(query.who), scope.take_notes())


def _on_people(query: Query, scope: Scope) -> Intent | None:
    match query.kind:
        case "profile":
            return intents.ShowPerson(scope.people(query.who))
        case "waiting":
            return intents.ListWaiting(scope.people(query.who))
        case "undo":
            named = tuple(name for name in query.who if name.casefold() not in {"my", "i"})
            area = scope.area(query.where[0], widen=True) if len(query.where) == 1 else None
            is_import = "import" in query.options
            return intents.Undo(scope.people(named), import_only=is_import, area=area)
        case "erase":
            return intents.Erase(scope.someone(query.who, "Whom should I erase?"))
        case "handled":
            return intents.MarkHandled(
                _someone(query, scope), note=query.text, **_topic(query, scope)
            )
        case "export":
            return _export(query, scope)
        case "picture":
            people, period = _someone(query, scope), period_of(query, scope)
            return intents.Picture(
                "chart" if "chart" in query.options else "calendar",
                people,
                year=period.start.year if period else None,
                **_topic(query, scope),
            )
        case _:
            return None


def _export(query: Query, scope: Scope) -> Intent:
    what = _EXPORTS[next((word for word in _EXPORTS if word in query.options), "")]
    if what == "everything" and not query.who:
        what = "ledger"
    people = _someone(query, scope) if what == "report" else scope.people(query.who)
    period = period_of(replace(query, tense="past"), scope)
    return intents.Export(what, people, period, "spreadsheet" in query.options)


def _offer(query: Query, scope: Scope) -> Intent:
    """The nearest questions that do have an answer."""
    about = ["Who is away today?", "Who is close to a limit?"]
    with suppress(InDoubt, UserError):
        if query.where:
            place = scope.place(query.where[0]).full_name
            about = [f"Who is in {place}?", f"Show all trips to {place}"]
    with suppress(InDoubt, UserError):
        for name in map(scope.name_of, scope.people(query.who[:1])):
            about = [f"How is {name} doing?", f"Show {name}'s trips", f"How long can {name} stay?"]
    choices = intents.saying(*about)
    return intents.Ask("I can't answer that as it is put. What would you like to know?", choices)


def _form(query: Query, scope: Scope) -> Intent:
    """Whatever resolves with no doubt is filled in."""
    form = intents.OpenForm("trip", place=query.where[0] if query.where else "")
    with suppress(InDoubt, UserError):
        if people := scope.people(query.who[:1]):
            form = replace(form, person_id=people[0])
    with suppress(InDoubt, UserError):
        if period := period_of(query, scope):
            form = replace(
                form, arrive=period.start, depart=period.end if period.days > 1 else None
            )
    return form
