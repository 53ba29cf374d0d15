"""How long someone can stay, when they can go, and when days come back."""

from bot.conversation.status import Outlook, Projections
from bot.extract.intents import Projection
from bot.render.counts import breach_line, meter, title_of, tone_of
from bot.render.notices import notice_parts
from bot.render.reply import Heading, Lead, Outcome, Part, Reply, render
from bot.render.status import caveats, nothing_to_count
from bot.render.words import long_day, plural, span
from domain.wording import sentence, series

MOST_RETURNS = 3


@render.register
def _projections(result: Projections) -> Reply:
    length = result.asked.length if isinstance(result.asked, Projection) else None
    parts: list[Part] = []
    for standing in result.standings:
        outlooks = [o for o in result.outlooks if o.projection.count.person == standing.person]
        outlooks.sort(key=_tightness)
        parts.append(Heading(f"{standing.person.name}, from {long_day(standing.on)}"))
        if not outlooks:
            parts.append(nothing_to_count(result))
        elif len(result.standings) == 1 and outlooks[0].projection.count.allowed:
            parts.append(_lead(outlooks, length))
        parts += [meter(o.projection.count, outlook=_lines(o, length)) for o in outlooks]
        parts += notice_parts(standing.notices)
    return Reply(Outcome.ANSWER, (*parts, *caveats(result)), about=result.asked.people)


def _tightness(outlook: Outlook) -> tuple[bool, bool, bool, int]:
    """A rule that applies from day one puts no end to a stay, so it goes last."""
    longest, is_from_day_one = outlook.projection.longest, not outlook.projection.count.allowed
    return is_from_day_one, outlook.is_elsewhere, longest is None, longest or 0


def _lead(outlooks: list[Outlook], length: int | None) -> Lead:
    outlook = outlooks[0]
    if length:
        # The stay must wait for whichever rule frees it last.
        limiting = (o for o in outlooks if o.projection.count.allowed)
        outlook = max(limiting, key=lambda o: (o.earliest_start is None, o.earliest_start))
    count = outlook.projection.count
    answer = _start(outlook, length) if length else _longest(outlook)
    verdict = f"under {title_of(count.rule)}, {count.person.name} {answer}"
    return Lead(sentence(verdict), "projection", tone_of(count), {"verdict": verdict})


def _lines(outlook: Outlook, length: int | None) -> tuple[str, ...]:
    projection, count = outlook.projection, outlook.projection.count
    if not count.allowed:
        return ()
    lines = [f"They {_longest(outlook)}."]
    if length or projection.longest == 0:
        lines.append(f"They {_start(outlook, length or 1)}.")
    if coming := breach_line(count):
        lines.append(coming)
    if projection.days_back:
        returns = projection.days_back[:MOST_RETURNS]
        when = series(f"{plural(back.days, 'day')} ({span(back.dates)})" for back in returns)
        more = ", then more" if len(projection.days_back) > MOST_RETURNS else ""
        lines.append(f"Coming back: {when}{more}.")
    return tuple(lines)


def _longest(outlook: Outlook) -> str:
    projection = outlook.projection
    if projection.longest is None:
        return "can stay three years or more without triggering it"
    if projection.last_day is None:
        return "can’t spend that day there without triggering it, then or on a booked stay"
    at_most = "at most " * projection.count.incomplete
    return (
        f"can stay {at_most}{plural(projection.longest, 'day')}, to {long_day(projection.last_day)}"
    )


def _start(outlook: Outlook, length: int) -> str:
    stay = "go back" if length == 1 else f"start a stay of {length} days"
    if outlook.earliest_start is None:
        return f"can’t {stay} in the next three years without triggering it"
    return f"can {stay} on {long_day(outlook.earliest_start)} at the earliest"
