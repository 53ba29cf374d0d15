"""Home, for those who see the team and for a traveller."""

from collections.abc import Iterator
from dataclasses import replace

from bot.conversation.home import PAGE_SIZE, OwnHome, ShowHome, TeamHome
from bot.conversation.ranking import Headline, Stays
from bot.conversation.summaries import LOOK_AHEAD
from bot.conversation.waiting import Waiting
from bot.extract.intents import ListWaiting, OpenForm, Picture, Search, Status, Why
from bot.render.counts import (
    figure,
    footnotes,
    meter,
    position,
    title_of,
    tone_of,
    tone_of_standing,
)
from bot.render.notices import notice_parts, notice_text
from bot.render.reply import (
    Bullets,
    Button,
    Buttons,
    Heading,
    Meter,
    Note,
    Outcome,
    Paragraph,
    Part,
    Reply,
    render,
)
from bot.render.waiting import entry_parts
from bot.render.welcome import welcome_parts
from bot.render.words import at_most, long_day, place_of, plural, short_day, span
from bot.state.handled import Handled
from domain.compliance.counts import Count, State
from domain.compliance.standing import Standing
from domain.travel.dates import ONE_DAY, DateRange
from domain.travel.facts import Citizenship
from domain.travel.stay import Stay
from domain.wording import sentence, series

MOST_WAITING = 3
MOST_LINES_EACH = 3
TEAM_HEADING = "The team, by risk"
NOTHING_COUNTS = "Nothing on file counts towards a limit away from home."
_REFRESH = Button("Refresh", ShowHome())


def with_way_back(reply: Reply) -> Reply:
    return replace(reply, parts=(Buttons((Button("← Back", ShowHome()),)), *reply.parts))


def role_changed() -> Reply:
    return Reply(Outcome.DECLINED, (Paragraph("Your role has changed."), Buttons((_REFRESH,))))


@render.register
def _team_home(home: TeamHome) -> Reply:
    parts = welcome_parts(home.headcount) if home.greets else []
    is_front_page = not (home.search or home.page)
    if is_front_page and (home.headcount or not home.greets):
        parts += _summary(home)
    if is_front_page:
        away = Search(period=DateRange(home.today, home.today))
        coming = Search(
            period=DateRange(home.today + ONE_DAY, home.today + LOOK_AHEAD), only="booked"
        )
        parts += _waiting(home.waiting)
        parts += _stays("Away now", home.ranking.away, see_all=away)
        parts += _stays(f"Next {LOOK_AHEAD.days} days", home.ranking.coming, see_all=coming)
    if home.headcount or home.search:
        parts += _team(home)
    return Reply(Outcome.ANSWER, tuple(parts), about=())


@render.register
def _own_home(home: OwnHome) -> Reply:
    standing, own = home.standing, (home.standing.person.id,)
    tools = (
        Button("Log a trip", OpenForm("trip"), "primary"),
        Button("My trips", Search(own)),
        Button("My calendar", Picture("calendar", own)),
        _REFRESH,
    )
    parts: list[Part] = [Heading(f"Your days on {long_day(standing.on)}"), Buttons(tools)]
    parts += [meter(c, button=Button("Why?", Why(own, rule=c.rule.id))) for c in standing.counts]
    if not standing.counts:
        parts.append(Paragraph(NOTHING_COUNTS))
    parts += notice_parts(standing.notices)
    parts += footnotes(standing.counts)
    parts += _waiting(home.waiting)
    parts += _stays("Away now", home.ranking.away)
    parts += _stays(f"Next {LOOK_AHEAD.days} days", home.ranking.coming)
    return Reply(Outcome.ANSWER, tuple(parts), about=own)


def _summary(home: TeamHome) -> list[Part]:
    over = home.ranking.headlines[Headline.OVER]
    figures = [
        plural(home.headcount, "person", "people"),
        f"{over:,} over a limit",
        f"{home.ranking.headlines.total() - over:,} to watch",
        f"{home.waiting.total:,} to approve",
    ]
    tools = (
        Button("Log a trip", OpenForm("trip"), "primary"),
        Button("Add a person", OpenForm("person")),
        Button("Digest" if home.has_digest else "Set up a digest", OpenForm("digest")),
        Button("Settings", OpenForm("settings")),
        _REFRESH,
    )
    return [
        Heading(f"Travel on {long_day(home.today)}"),
        Paragraph("  ·  ".join(figures)),
        Buttons((tools[0], _REFRESH) if home.greets else tools),
    ]


def _waiting(waiting: Waiting) -> Iterator[Part]:
    if waiting.entries:
        yield Heading("Waiting for approval")
    for entry in waiting.entries[:MOST_WAITING]:
        yield from entry_parts(entry, waiting.names, "Review", MOST_LINES_EACH)
    if waiting.total > MOST_WAITING:
        yield Buttons((Button(f"See all {waiting.total:,}", ListWaiting(waiting.people)),))


def _stays(title: str, stays: Stays, see_all: Search | None = None) -> Iterator[Part]:
    """Without `see_all`, they are the reader's own, and need no name."""
    if not stays.total:
        return
    lines = [f"{f'{who.name} · ' if see_all else ''}{_brief(stay)}" for who, stay in stays.first]
    yield Heading(title)
    yield Bullets(at_most(lines, len(lines), stays.total))
    if see_all and stays.total > len(lines):
        yield Buttons((Button(f"See all {stays.total:,}", see_all),))


def _brief(stay: Stay) -> str:
    when = span(stay.dates) if stay.depart else f"from {short_day(stay.arrive)}, no end date yet"
    return f"{place_of(stay)} · {when}"


def _team(home: TeamHome) -> Iterator[Part]:
    yield Heading(TEAM_HEADING)
    if not home.standings:
        yield Paragraph(f"Nobody on the roster matches “{home.search}”.")
    for standing in home.standings:
        yield from _row(standing, home)
    first = home.page * PAGE_SIZE
    last = first + len(home.standings)
    turns = [
        *[Button("← Previous", ShowHome(home.search, home.page - 1))] * (first > 0),
        *[Button("Next →", ShowHome(home.search, home.page + 1))] * (last < home.headcount),
        *[Button("Show everyone", ShowHome())] * bool(home.search),
    ]
    if home.headcount > PAGE_SIZE:
        yield Note(f"{first + 1:,} to {last:,} of {home.headcount:,}")
    if turns:
        yield Buttons(tuple(turns))


def _row(standing: Standing, home: TeamHome) -> list[Part]:
    """A person, by the count that gives them their tone. Details has the rest."""
    person, tone = standing.person, tone_of_standing(standing)
    missing = [
        *["home"] * (person.home_on(home.today) is None),
        *["citizenship"] * (not person.facts_of(Citizenship, home.today)),
    ]
    remarks = [notice_text(notice) for notice in standing.endings]
    remarks += [f"No {series(missing, 'or')} on file."] if missing else []
    name = f"{person.name} (has left)" if person.archived else person.name
    button = Button("Details", Status((person.id,)))
    if not standing.counts:
        button = Button("Edit", OpenForm("person", person.id)) if missing else button
        return [
            Paragraph(name, strong=True, tone=tone),
            Bullets((" ".join(remarks) or NOTHING_COUNTS,)),
            Buttons((button,)),
        ]
    shown = min(standing.counts, key=lambda count: tone_of(count) is not tone)
    lines = (*_outlook(shown, standing, home.handled.get((person.id, shown.rule.id))), *remarks)
    return [
        Meter(name, f"{figure(shown)} · {title_of(shown.rule)}", lines, shown.share, tone, button)
    ]


def _outlook(count: Count, standing: Standing, mark: Handled | None) -> Iterator[str]:
    if count.state is State.OK:
        return
    is_ahead = count.state is not State.OVER
    crossing = f", crossing on {short_day(count.breach)}" if count.breach and is_ahead else ""
    yield sentence(position(count) + crossing)
    if mark:
        yield f"Marked handled: {mark.note}" if mark.note else "Marked handled."
    if others := [other.rule.title for other in standing.troubled if other is not count]:
        yield f"Also: {', '.join(at_most(others, MOST_LINES_EACH))}."
