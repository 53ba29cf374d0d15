"""Where one person's counts stand, or the team's."""

from dataclasses import replace

from bot.conversation.ranking import Headline
from bot.conversation.status import MOST_FLAGGED, Standings, TeamStanding
from bot.extract.intents import ListWaiting, Picture, Status, Why
from bot.render.counts import clause, footnotes, meter, one_line, tone_of, tone_of_standing
from bot.render.notices import notice_parts, notice_text
from bot.render.reply import (
    Bullets,
    Button,
    Buttons,
    Heading,
    Lead,
    Note,
    Outcome,
    Paragraph,
    Part,
    Reply,
    Tone,
    render,
    worst,
)
from bot.render.verdicts import said_of
from bot.render.words import area_name, long_day, plural, span
from domain.compliance.daily import Presence
from domain.compliance.standing import Standing
from domain.wording import sentence, series

FEWEST_METERS = 4


@render.register
def _standings(result: Standings) -> Reply:
    parts: list[Part] = []
    for standing in result.standings:
        parts.append(Heading(f"{standing.person.name} on {long_day(standing.on)}"))
        if result.asked.area and (presence := result.presence.get(standing.person.id)):
            parts.append(_days_there(presence, result.asked.area))
        if not standing.counts:
            parts.append(nothing_to_count(result))
        elif len(result.standings) == 1:
            parts.append(_lead(standing))
        person = (standing.person.id,)
        metered = max(FEWEST_METERS, len(standing.troubled))
        parts += [
            meter(count, button=Button("Why?", Why(person, rule=count.rule.id, on=count.on)))
            for count in standing.counts[:metered]
        ]
        if rest := standing.counts[metered:]:
            parts.append(Bullets(tuple(map(one_line, rest))))
        parts += notice_parts(standing.notices)
    parts += caveats(result)
    if len(result.standings) == 1 and result.standings[0].counts:
        parts.append(_pictures(result.standings[0]))
    return Reply(Outcome.ANSWER, tuple(parts), about=result.asked.people)


@render.register
def _team(result: TeamStanding) -> Reply:
    ranking = result.ranking
    if not ranking.person_ids:
        hint = "Nobody is on the roster yet. Say “add Priya Nair”, or send a file of people."
        return Reply(Outcome.ANSWER, (Paragraph(hint),))
    parts: list[Part] = [Heading(f"The team on {long_day(result.standings[0].on)}")]
    parts.append(_team_lead(result) if result.has_rules else nothing_to_count(result))
    flagged = [standing for standing in result.standings if standing.needs_attention]
    for standing in flagged[:MOST_FLAGGED]:
        parts += _flagged(standing)
    if (hidden := ranking.headlines.total() - MOST_FLAGGED) > 0:
        parts.append(Note(f"… and {hidden:,} more. Home lists everyone."))
    elif result.asked.area or result.asked.rule:
        rest = [s.counts[0] for s in result.standings if s.counts and not s.needs_attention]
        parts += [meter(count, named=True) for count in rest[: MOST_FLAGGED - len(flagged)]]
    if ranking.incomplete:
        people = plural(ranking.incomplete, "person", "people")
        parts.append(Note(f"The counts of {people} look further back than their records go."))
    return Reply(Outcome.ANSWER, (*parts, *_waiting(result)), about=())


def _days_there(presence: Presence, area: str) -> Paragraph:
    days = f"{plural(presence.days, 'day')} in {area_name(area)}, {span(presence.dates)}"
    assumed = f" {presence.assumed:,} of them are assumed from a home or usual workplace there."
    text = f"{days}, counting any part of a day.{assumed * bool(presence.assumed)}"
    return Paragraph(text, strong=True)


def nothing_to_count(result: Standings) -> Paragraph:
    area = result.asked.area
    if area and not result.has_rules:
        text = f"There is no rule on file for {area_name(area)}, so nothing is counted there."
    elif area:
        text = f"No day limit that I have for {area_name(area)} applies to them."
    else:
        text = "No days on file count towards any limit away from home."
    return Paragraph(text, tone=Tone.UNKNOWN)


def caveats(result: Standings) -> list[Part]:
    counts = [count for each in result.standings for count in each.counts]
    return [*footnotes(counts), *_waiting(result)]


def _waiting(result: Standings) -> list[Part]:
    if not result.waiting:
        return []
    return [
        Paragraph(f"Not counted: {plural(result.waiting, 'proposal')} waiting for approval."),
        Buttons((Button("Show what is waiting", ListWaiting(result.asked.people)),)),
    ]


def _lead(standing: Standing) -> Lead:
    tightest, name = standing.counts[0], standing.person.name
    states = [tone_of(count) for count in standing.troubled]
    tallies = [
        phrase.format(plural(states.count(tone), noun))
        for tone, phrase, noun in (
            (Tone.OVER, "is over {}", "limit"),
            (Tone.NEAR, "is near {}", "limit"),
            (Tone.NEEDS_ANSWER, "may cross {} depending on facts not on file", "limit"),
            (Tone.PAYROLL, "may need tax withheld in {}", "place"),
        )
        if tone in states
    ]
    calm = "is not near any of these limits, on the records I have"
    verdict = f"{name} {series(tallies) if tallies else calm}"
    phrases = {"verdict": verdict, "tightest_count": clause(tightest)}
    return Lead(f"{verdict}.", "status", tone_of_standing(standing), phrases)


def _pictures(standing: Standing) -> Buttons:
    person = (standing.person.id,)
    chart = Picture("chart", person, rule=standing.counts[0].rule.id)
    return Buttons((Button("Calendar", Picture("calendar", person)), Button("Chart", chart)))


def _team_lead(result: TeamStanding) -> Lead:
    headlines = result.ranking.headlines
    said = [said_of(headlines[headline], headline) for headline in Headline if headlines[headline]]
    team = plural(len(result.ranking.person_ids), "person", "people")
    calm = "nobody is over or near a limit, on the records I have"
    verdict = f"of {team}, {series(said) if said else calm}"
    tone = worst(map(tone_of_standing, result.standings))
    return Lead(sentence(verdict), "team status", tone, {"verdict": verdict})


def _flagged(standing: Standing) -> list[Part]:
    name, counts = standing.person.name, standing.troubled
    parts: list[Part] = [
        Paragraph(f"{name} · {notice_text(notice)}", tone=Tone.NEAR) for notice in standing.endings
    ]
    if counts:
        button = Button("Open", Status((standing.person.id,), on=standing.on))
        shown = meter(counts[0], named=True, button=button)
        if others := [count.rule.title for count in counts[1:]]:
            shown = replace(shown, details=(*shown.details, f"Also flagged: {series(others)}."))
        parts.append(shown)
    return parts
