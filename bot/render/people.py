"""People and their facts in words."""

from bot.conversation.people import Profiles, RosterList
from bot.extract.intents import OpenForm
from bot.render.reply import Bullets, Button, Buttons, Heading, Note, Outcome, Part, Reply, render
from bot.render.words import WEEKDAYS, area_name, at_most, plural, short_day
from domain.places.names import name_of
from domain.travel.changes import PersonChange
from domain.travel.facts import (
    Abode,
    Citizenship,
    Fact,
    Goal,
    Home,
    Permit,
    Right,
    UkTies,
    Workplace,
)
from domain.travel.person import Person
from domain.wording import series

MOST_NAMES = 100
_RIGHTS = {
    Right.PERMANENT: "Permanent residence",
    Right.RESIDENCE: "Residence permit",
    Right.WORK: "Work permit",
    Right.STUDY: "Student or trainee status",
    Right.VISIT: "Visitor visa",
    Right.ADMISSION: "Admission",
}


def fact_line(fact: Fact) -> str:
    since = f" from {short_day(fact.since)}" if fact.since else ""
    until = f" until {short_day(fact.until)}" if fact.until else ""
    return f"{_statement(fact)}{since}{until}"


def permit_name(permit: Permit) -> str:
    label = f" ({permit.label})" if permit.label else ""
    return f"{_RIGHTS[permit.right]}{label} for {area_name(permit.place)}"


def details(person: Person) -> list[str]:
    lines = [fact_line(fact) for fact in person.facts]
    labelled = {
        "Employee id": person.employee_id,
        "Email": person.email,
        "Slack account": person.slack_id,
        "Records complete from": person.complete_from and short_day(person.complete_from),
    }
    lines += [f"{label}: {value}" for label, value in labelled.items() if value]
    return lines + ["Archived: no alerts, records kept"] * person.archived


def person_change_lines(change: PersonChange) -> list[str]:
    before, after = change.before, change.after
    if after is None:
        return ["Take off the roster"]
    if before is None:
        return ["Add to the roster", *details(after)]
    old, new = details(before), details(after)
    return [
        *([f"Name: {before.name} → {after.name}"] if before.name != after.name else []),
        *(f"No longer: {line}" for line in old if line not in new),
        *(line for line in new if line not in old),
    ]


@render.register
def _profiles(result: Profiles) -> Reply:
    parts: list[Part] = []
    for history in result.histories:
        person = history.person
        parts += [
            Heading(person.name),
            Bullets((*details(person), f"{plural(len(history.stays), 'stay')} on file")),
            Buttons((Button("Edit", OpenForm("person", person_id=person.id)),)),
        ]
    return Reply(Outcome.ANSWER, tuple(parts), tuple(h.person.id for h in result.histories))


@render.register
def _roster(result: RosterList) -> Reply:
    names = [person.name for person in result.people if not person.archived]
    parts: list[Part] = [Heading(f"{plural(len(names), 'person', 'people')} on the roster")]
    if names:
        parts.append(Bullets(at_most(names, MOST_NAMES)))
    if len(names) > MOST_NAMES:
        parts.append(Note("Say “export the roster” for everyone."))
    parts.append(Buttons((Button("Add a person", OpenForm("person")),)))
    return Reply(Outcome.ANSWER, tuple(parts), about=())


def _statement(fact: Fact) -> str:
    match fact:
        case Home():
            return f"Home: {name_of(fact.place)}"
        case Workplace():
            days = ", ".join(WEEKDAYS[day] for day in sorted(fact.weekdays))
            return f"Usual workplace: {name_of(fact.place)} ({days})"
        case Citizenship():
            return f"Citizenship: {name_of(fact.place)}"
        case Permit():
            return permit_name(fact)
        case Abode():
            return f"{'Keeps a' if fact.held else 'Has no'} place to live in {name_of(fact.place)}"
        case UkTies():
            return f"UK: {_uk_answers(fact)}"
        case Goal():
            return f"Tracks {fact.rule}"
        case _:
            return "Employed"


def _uk_answers(fact: UkTies) -> str:
    answers = ["ties not known" if fact.ties is None else plural(fact.ties, "tie")]
    if fact.recently_resident is not None:
        was = "resident" if fact.recently_resident else "not resident"
        answers.append(f"{was} in the three tax years before")
    return series(answers)
