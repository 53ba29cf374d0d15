"""The digest. A section with nothing to say is left out."""

from collections.abc import Iterator

from bot.conversation.concerns import Level
from bot.conversation.digests import MOST_IN_A_SECTION, Approved, Digest, Survey
from bot.extract.intents import ListWaiting, OpenForm
from bot.render.changes import change_line
from bot.render.concerns import (
    concern_parts,
    day_one_parts,
    named_title,
    question_parts,
    some_of,
    team_button,
)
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
)
from bot.render.verdicts import verdicts
from bot.render.words import at_most, long_day, place_of, plural, short_day
from domain.actions.action import Kind
from domain.wording import series

_SECTIONS = {Level.OVER: "Over", Level.CROSSING: "Set to cross", Level.NEAR: "Near"}


@render.register
def digest_reply(digest: Digest) -> Reply:
    survey = digest.survey
    parts = (
        _lead(survey),
        *_limits(survey),
        *question_parts([concern for concern in survey.concerns if concern.questions]),
        *_waiting(digest),
        *_left_open(survey),
        *_changes(digest),
        *_small_print(survey),
        Buttons((team_button(), Button("Change my digest", OpenForm("digest")))),
    )
    return Reply(Outcome.ANSWER, parts, about=())


def _lead(survey: Survey) -> Lead:
    if said := verdicts(survey.concerns):
        phrases = {"verdict": said[0].clause} | {v.name: v.clause for v in said[1:]}
        tone = said[0].tone
    else:
        phrases = {"verdict": _all_quiet(survey)}
        is_sure = survey.headcount and not (survey.incomplete or survey.handled)
        tone = Tone.OK if is_sure else Tone.UNKNOWN
    text = f"Your digest for {long_day(survey.on)}: {series(phrases.values())}."
    return Lead(text, "digest", tone, phrases)


def _all_quiet(survey: Survey) -> str:
    if not survey.headcount:
        return "nobody is on the roster yet"
    but = ", apart from what is marked as handled" if survey.handled else ""
    return f"nobody is over or near a limit on the records I have{but}"


def _limits(survey: Survey) -> Iterator[Part]:
    certain = [concern for concern in survey.concerns if not concern.questions]
    for level, heading in _SECTIONS.items():
        if section := [c for c in certain if c.level is level and not c.is_day_one]:
            yield Heading(heading)
            yield from concern_parts(section, MOST_IN_A_SECTION)
    yield from day_one_parts([concern for concern in certain if concern.is_day_one])


def _waiting(digest: Digest) -> Iterator[Part]:
    if total := digest.pending + digest.unreviewed:
        yield Paragraph(f"{plural(total, 'proposal')} waiting for approval", strong=True)
        lines = ["No count includes them yet." if total > 1 else "No count includes it yet."]
        if digest.unreviewed:
            lines.append(f"{digest.unreviewed:,} unreviewed for more than a week.")
        yield Bullets(tuple(lines))
        yield Buttons((Button("Review", ListWaiting()),))


def _left_open(survey: Survey) -> Iterator[Part]:
    lines = [
        f"{person.name} · {place_of(stay)} since {short_day(stay.arrive)} "
        f"({plural((survey.on - stay.arrive).days + 1, 'day')})"
        for person, stay in survey.left_open[:MOST_IN_A_SECTION]
    ]
    if lines:
        yield Paragraph("Still away? These stays have no end date", strong=True)
        yield Bullets(at_most(lines, MOST_IN_A_SECTION, len(survey.left_open)))


def _changes(digest: Digest) -> Iterator[Part]:
    if not digest.approved:
        return
    lines = [line for one in digest.latest for line in _change_lines(one, digest.names)]
    if earlier := digest.approved - len(digest.latest):
        lines.append(f"… and {plural(earlier, 'earlier approval')}")
    yield Paragraph("What changed", strong=True)
    yield Bullets(tuple(lines))


def _change_lines(approved: Approved, names: dict[str, str]) -> list[str]:
    if approved.action.kind is Kind.ERASURE:
        return ["A person’s records were erased"]
    if spelled_out := [c for c in approved.stays if c.stay.person_id in names]:
        return [f"{names[change.stay.person_id]} · {change_line(change)}" for change in spelled_out]
    known = [names[person_id] for person_id in approved.people if person_id in names]
    is_few = 0 < len(known) == len(approved.people)
    who = series(known) if is_few else plural(len(approved.people), "person", "people")
    tally = approved.tally
    what = [
        *([f"{plural(tally.added, 'stay')} added"] if tally.added else []),
        *([f"{plural(tally.removed, 'stay')} removed"] if tally.removed else []),
        *(["roster changed"] if tally.people else []),
    ]
    return [f"{who} · {series(what)}"] if what else []


def _small_print(survey: Survey) -> Iterator[Part]:
    if survey.handled:
        marked = [
            f"{named_title(concern)} (by {mark.by}{f': “{mark.note}”' if mark.note else ''})"
            for concern, mark in survey.handled
        ]
        yield Note(f"Marked as handled: {some_of(marked)}.")
    if survey.incomplete:
        people = plural(survey.incomplete, "person", "people")
        yield Note(f"For {people}, counts look further back than the records go, so may be higher.")
