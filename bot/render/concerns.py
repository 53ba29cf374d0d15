"""Concerns in words, as alerts and digests both show them."""

from collections import defaultdict
from collections.abc import Sequence

from bot.conversation.concerns import Concern, Level
from bot.extract.intents import OpenForm, Status
from bot.render.counts import breach_line, meter, title_of
from bot.render.impact import fix_lines
from bot.render.notices import notice_text
from bot.render.people import permit_name
from bot.render.reply import Bullets, Button, Buttons, Note, Paragraph, Part, Tone
from bot.render.words import plural, stay_line
from domain.compliance.counts import Count
from domain.compliance.terms import Unknown
from domain.places.names import name_of
from domain.wording import series

MOST_NAMED = 8
_NO_FIX = "I found no way to stay within it by shortening or putting off this stay alone."
_QUESTIONS = {
    Unknown.CITIZENSHIP: "Which citizenships do they hold?",
    Unknown.ABODE: "Do they keep a place to live there?",
    Unknown.TIES: "How many UK ties do they have?",
    Unknown.RECENT_RESIDENCE: "Were they UK resident in any of the last three tax years?",
    Unknown.HOME: "Where is their home?",
}


def title(concern: Concern) -> str:
    about = concern.about
    return title_of(about.rule) if isinstance(about, Count) else permit_name(about.permit)


def named_title(concern: Concern) -> str:
    return f"{concern.person.name} · {title(concern)}"


def headcount(concerns: Sequence[Concern]) -> int:
    return len({concern.person.id for concern in concerns})


def concern_parts(concerns: Sequence[Concern], most: int, *, named: bool = True) -> list[Part]:
    """The first few in full, and a line that owns up to the rest."""
    parts = [part for concern in concerns[:most] for part in _in_full(concern, named)]
    if hidden := concerns[most:]:
        parts.append(Note(f"And {len(hidden):,} more: {some_of([c.person.name for c in hidden])}."))
    return parts


def day_one_parts(concerns: Sequence[Concern]) -> list[Part]:
    if not concerns:
        return []
    who = some_of([f"{concern.person.name} ({_place(concern)})" for concern in concerns])
    return [Paragraph(f"Withholding may apply from the first work day: {who}.")]


def question_parts(concerns: Sequence[Concern]) -> list[Part]:
    """One line for each missing fact, however many people lack it."""
    lacking: dict[Unknown, list[str]] = defaultdict(list)
    for concern in concerns:
        for fact in concern.questions:
            where = f" ({_place(concern)})" if fact is Unknown.ABODE else ""
            lacking[fact].append(f"{concern.person.name}{where}")
    if not lacking:
        return []
    people = plural(headcount(concerns), "person", "people")
    return [
        Paragraph(f"Needs an answer: {people} may be near or over", True, Tone.NEEDS_ANSWER),
        Bullets(tuple(f"{_QUESTIONS[fact]} {some_of(names)}" for fact, names in lacking.items())),
        Note(
            "Tell me in your own words, as in “Priya is an Indian citizen”, or send a roster file."
        ),
    ]


def team_button() -> Button:
    return Button("Show the whole team", Status())


def _in_full(concern: Concern, named: bool) -> list[Part]:
    about = concern.about
    handle = Button("Mark handled", OpenForm("handled", concern.person.id, rule=concern.topic))
    if isinstance(about, Count):
        return [meter(about, outlook=_outlook(concern, about), button=handle, named=named)]
    text = f"{concern.person.name} · {notice_text(about)}" if named else notice_text(about)
    tone = Tone.OVER if concern.level is Level.OVER else Tone.NEAR
    return [Paragraph(text, tone=tone), Buttons((handle,))]


def _outlook(concern: Concern, count: Count) -> tuple[str, ...] | None:
    if concern.stay is None or not (breach := breach_line(count)):
        return None
    fixes = (fix_lines(concern.fix) or [_NO_FIX]) if concern.fix else []
    return stay_line(concern.stay), breach, *fixes


def _place(concern: Concern) -> str:
    about = concern.about
    return (
        name_of(about.rule.place)
        if isinstance(about, Count) and about.rule.place
        else title(concern)
    )


def some_of(names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    hidden = len(distinct) - MOST_NAMED
    return series([*distinct[:MOST_NAMED], *([plural(hidden, "other")] if hidden > 0 else [])])
