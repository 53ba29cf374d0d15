"""Before and after: what a change does to each count."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.impact import Supposed
from bot.render.changes import change_parts
from bot.render.counts import footnotes, meter, title_of, tone_of
from bot.render.notices import notice_parts
from bot.render.reply import (
    Button,
    Buttons,
    Heading,
    Meter,
    Note,
    Outcome,
    Paragraph,
    Part,
    Reply,
    Tone,
    render,
    worst,
)
from bot.render.words import long_day, place_of, plural, short_day
from domain.compliance.counts import State
from domain.compliance.impact import Impact, RuleImpact
from domain.compliance.notices import PermitEnding
from domain.wording import series

MOST_METERS = 12
_CALMER = {Tone.NEAR, Tone.UNKNOWN, Tone.OK}


def impact_parts(impacts: Sequence[Impact]) -> list[Part]:
    effects = [effect for impact in impacts for effect in impact.rules]
    worst_first = sorted(effects, key=lambda effect: (not _crosses(effect), effect.after.severity))
    several = len(impacts) > 1
    parts: list[Part] = [_meter(effect, several) for effect in worst_first[:MOST_METERS]]
    if hidden := worst_first[MOST_METERS:]:
        troubled = sum(e.after.state is not State.OK or _crosses(e) for e in hidden)
        parts.append(Note(f"{plural(len(hidden), 'more count')}, {troubled} of them near or over."))
    if several:
        parts += [
            Paragraph(f"{impact.person.name} · {part.text}", tone=part.tone)
            for impact in impacts
            for part in notice_parts(impact.notices)
            if isinstance(part, Paragraph)
        ]
    notices = dict.fromkeys(notice for impact in impacts for notice in impact.notices)
    parts += notice_parts(n for n in notices if not (several and isinstance(n, PermitEnding)))
    return [*parts, *footnotes([effect.after for effect in effects])]


@render.register
def _supposed(result: Supposed) -> Reply:
    parts: list[Part] = [
        Heading("What if"),
        *change_parts(result.asked, result.names),
        _verdict(result.impacts),
        *impact_parts(result.impacts),
        Note(" ".join((*result.assumptions, "Nothing has been proposed or recorded."))),
    ]
    if result.to_log:
        parts.append(Buttons((Button("Propose this trip", result.to_log),)))
    return Reply(Outcome.ANSWER, tuple(parts), about=tuple(result.asked.person_ids))


def _verdict(impacts: Sequence[Impact]) -> Paragraph:
    effects = [effect for impact in impacts for effect in impact.rules]
    if crossed := [effect for effect in effects if _crosses(effect)]:
        return _crossings(crossed)
    if not effects:
        return Paragraph("It changes no count that I keep.", strong=True, tone=Tone.UNKNOWN)
    tone = worst(tone_of(effect.after) for effect in effects)
    but = ", but withholding may apply" * any(e.after.is_day_one for e in effects if e.crossing)
    return Paragraph(f"On the records I have, it crosses none of these limits{but}.", True, tone)


def _crossings(crossed: Sequence[RuleImpact]) -> Paragraph:
    is_certain = any(not effect.after.needs_answer for effect in crossed)
    new = f"This {'would' if is_certain else 'could'} trigger"
    old = f"{'Already' if is_certain else 'Possibly'} over, even without this"
    sentences = [
        f"{opening}: {series(dict.fromkeys(titles))}."
        for opening, was_over in ((new, False), (old, True))
        if (titles := [title_of(e.rule) for e in crossed if _was_over(e) is was_over])
    ]
    return Paragraph(" ".join(sentences), True, Tone.OVER if is_certain else Tone.NEEDS_ANSWER)


def _was_over(effect: RuleImpact) -> bool:
    return effect.before.state is State.OVER


def _crosses(effect: RuleImpact) -> bool:
    return bool(effect.crossing or effect.breaks) and not effect.after.is_day_one


def fix_lines(effect: RuleImpact) -> list[str]:
    offers = (("leave by", effect.leave_by), ("start on", effect.start_on))
    fixes = [f"{verb} {long_day(day)}" for verb, day in offers if day]
    return [f"To stay within it, {series(fixes, 'or')}."] if fixes else []


def _meter(effect: RuleImpact, named: bool) -> Meter:
    outlook = []
    if effect.crossing and effect.after.allowed:
        crossing = f"The limit is crossed on {long_day(effect.crossing)}."
        outlook.append("Already over the limit without this." if _was_over(effect) else crossing)
    if effect.breaks and effect.breaks_on:
        later = f"the stay in {place_of(effect.breaks)} from {short_day(effect.breaks.arrive)}"
        outlook.append(f"It takes {later} over the limit on {long_day(effect.breaks_on)}.")
    outlook += fix_lines(effect)
    shown = meter(effect.after, before=effect.before, outlook=tuple(outlook) or None, named=named)
    # The count on the trip's last day may be under a limit that the trip breaks on another day.
    crossed = effect.breaks or (effect.crossing and effect.crossing <= effect.after.on)
    return replace(shown, tone=Tone.OVER) if crossed and shown.tone in _CALMER else shown
