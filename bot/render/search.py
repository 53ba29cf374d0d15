"""The stays that a search found."""

from bot.conversation.search import Found
from bot.extract.intents import LastVisit, Search
from bot.render.reply import Bullets, Note, Outcome, Paragraph, Part, Reply, render
from bot.render.words import area_name, at_most, plural, short_day, span, stay_line
from domain.travel.stay import EARLIEST, LATEST, Stay
from domain.wording import series

MOST_STAYS = 40


@render.register
def _found(result: Found) -> Reply:
    asked = result.asked
    parts = _last_visits(result, asked) if isinstance(asked, LastVisit) else _stays(result, asked)
    parts += [
        Note(f"{result.names[person_id]} lives in {area_name(home)}. Days at home aren't listed.")
        for person_id, home in result.homes.items()
    ]
    return Reply(Outcome.ANSWER, tuple(parts), about=asked.people)


def _last_visits(result: Found, asked: LastVisit) -> list[Part]:
    latest = {stay.person_id: stay for stay in result.stays}
    lines = []
    for person_id in (asked.people or tuple(latest))[:MOST_STAYS]:
        name, stay = result.names.get(person_id, "Someone who has left"), latest.get(person_id)
        if stay is None:
            visit = (
                "earlier " * bool(asked.is_over or asked.skipped)
                + "visit"
                + " abroad" * asked.abroad
            )
            lines.append(f"{name} has no {visit}{_where(asked.areas, 'to')} on file.")
        elif stay.end >= result.today:
            lines.append(f"{name} is there now. {stay_line(stay)}.")
        else:
            ago = plural((result.today - stay.end).days, "day")
            visit = "visit before that" if asked.skipped else "last visit"
            lines.append(f"{name}’s {visit} ended {ago} ago. {stay_line(stay)}.")
    visit = "an earlier visit" if asked.skipped else "a visit"
    nobody = f"Nobody has {visit}{_where(asked.areas, 'to')} on file."
    return [Paragraph(line) for line in lines or [nobody]]


def _stays(result: Found, asked: Search) -> list[Part]:
    named = [result.names[person] for person in asked.people if person in result.names]
    only = "current or next" if asked.only == "first" else asked.only
    what = f"{only} stay" if only else "stay"
    amount = plural(len(result.stays), what) if result.stays else f"No {what}s"
    who = f" for {series(named)}" if named else ""
    where = " abroad" * asked.abroad + _where(asked.areas, "in")
    parts: list[Part] = [Paragraph(f"{amount} on file{who}{where}{_when(asked)}.", strong=True)]
    if result.stays:
        lines = [_line(stay, result, len(named) != 1) for stay in result.stays[:MOST_STAYS]]
        parts.append(Bullets(at_most(lines, MOST_STAYS, len(result.stays))))
    if len(result.stays) > MOST_STAYS:
        parts.append(Note("Narrow the search, or say “export the ledger” for all of them."))
    for person_id, day in result.usual.items():
        if place := day.usual_place:
            where = f"{'their usual workplace' if day.workplace else 'home'} in {area_name(place)}"
            parts.append(Note(f"{result.names[person_id]} is assumed to be at {where}."))
    return parts


def _line(stay: Stay, result: Found, with_name: bool) -> str:
    name = f"{result.names[stay.person_id]} · " if with_name else ""
    return f"{name}{stay_line(stay)}{'; booked' if stay.arrive > result.today else ''}"


def _where(areas: tuple[str, ...], preposition: str) -> str:
    return f" {preposition} {series(map(area_name, areas), 'or')}" if areas else ""


def _when(asked: Search) -> str:
    if asked.period is None:
        return ""
    by = {"arrive": "starting ", "depart": "ending ", None: ""}[asked.by]
    if asked.period.end >= LATEST:
        return f", {by}from {short_day(asked.period.start)}"
    if asked.period.start <= EARLIEST:
        return f", {by}up to {short_day(asked.period.end)}"
    return f", {by}{span(asked.period)}"
