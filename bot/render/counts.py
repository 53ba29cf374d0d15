"""A count as a tone, a figure, a clause and a meter."""

from collections.abc import Collection
from datetime import timedelta

from bot.render.reply import Button, Meter, Note, Tone, worst
from bot.render.text import bar
from bot.render.words import long_day, number, plural, short_day, span
from domain.compliance.counts import NEAR, Count, State
from domain.compliance.notices import NoRule, PermitEnding
from domain.compliance.standing import Standing
from domain.compliance.terms import Unknown
from domain.rules.rule import Category, Rule
from domain.wording import series

SOON = timedelta(days=30)
_INCOMPLETE = (
    "“At least”: the count looks further back than the records go. "
    "Import older trips, or tell me from when the records are complete."
)
_TREATY_CONDITIONS = (
    "Treaty relief also rests on what I can't see: a treaty with the home country, "
    "and no local employer or branch bearing the cost."
)
_UNKNOWN_FACTS = {
    Unknown.CITIZENSHIP: "citizenship",
    Unknown.ABODE: "whether they keep a place of abode there",
    Unknown.TIES: "UK ties",
    Unknown.RECENT_RESIDENCE: "UK residence in the last three years",
    Unknown.HOME: "home",
}


def tone_of(count: Count) -> Tone:
    if count.needs_answer:
        return Tone.NEEDS_ANSWER
    if count.state is State.OK:
        return Tone.UNKNOWN if count.incomplete else Tone.OK
    if count.is_day_one:
        return Tone.PAYROLL
    return Tone.OVER if count.state is State.OVER else Tone.NEAR


def tone_of_standing(standing: Standing) -> Tone:
    """The worst of a person's tones. With nothing on file to count, it is never green."""
    tones = [tone_of(count) for count in standing.counts]
    for notice in standing.notices:
        if isinstance(notice, PermitEnding):
            tones.append(Tone.NEAR)
        elif isinstance(notice, NoRule):
            tones.append(Tone.UNKNOWN)
    nothing_counted = Tone.OK if standing.person.complete_from else Tone.UNKNOWN
    return worst(tones or [nothing_counted])


def unknown_facts(count: Count) -> str:
    return series(_UNKNOWN_FACTS[fact] for fact in count.depends_on)


def title_of(rule: Rule) -> str:
    return f"{rule.title} ({rule.caveat})" if rule.caveat else rule.title


def figure(count: Count, before: Count | None = None) -> str:
    """at least 10 → 18 of 182 days"""
    used = f"{number(before.used)} → {number(count.used)}" if before else number(count.used)
    amount = f"{used} of {count.allowed}" if count.allowed else used
    unit = _unit(count.rule, count.allowed or count.used) + " to spare" * count.rule.is_target
    return f"{'at least ' * count.incomplete}{amount} {unit}"


def position(count: Count) -> str:
    """How far from the limit: "12 days left", "3 work days over"."""
    if count.deadline and count.state is State.OVER:
        return f"past the permit’s end on {short_day(count.deadline)}"
    if not count.applies or count.left is None:
        return "no limit applies"
    if not count.allowed:
        return "withholding may apply from day one" if count.is_day_one else "none allowed"
    amount = f"{abs(count.left)} {_unit(count.rule, abs(count.left))}"
    if count.left < 0:
        return f"{'at least ' * count.incomplete}{amount} over"
    return f"{'at most ' * count.incomplete}{amount} left"


def clause(count: Count) -> str:
    """A whole clause that names the person, the rule and the figures."""
    said = f"{count.person.name}, {title_of(count.rule)}: {figure(count)}, {position(count)}"
    if count.breach and count.state is not State.OVER:
        said += f", {'crossing on' if count.allowed else 'from'} {short_day(count.breach)}"
    return f"{said} (needs an answer: {unknown_facts(count)})" if count.needs_answer else said


def one_line(count: Count) -> str:
    """For a count far from its limit, when meters for all would fill a page."""
    return f"{bar(count.share)} {title_of(count.rule)}: {figure(count)}"


def meter(
    count: Count,
    *,
    before: Count | None = None,
    outlook: tuple[str, ...] | None = None,
    button: Button | None = None,
    named: bool = False,
) -> Meter:
    """`outlook` replaces the usual lines on what comes next; `named` puts the person first."""
    where = position(count)
    warns = _is_pressing(count) and not (named or count.is_day_one)
    details = (
        f"{where[0].upper()}{where[1:]} · {span(count.window)}",
        *(_outlook(count) if outlook is None else outlook),
        *([count.rule.consequence] if warns else []),
        *_doubts(count),
    )
    title = f"{count.person.name} · {title_of(count.rule)}" if named else title_of(count.rule)
    return Meter(title, figure(count, before), details, count.share, tone_of(count), button)


def footnotes(counts: Collection[Count]) -> list[Note]:
    """What a reply says once, however many of its counts it is true of."""
    notes = [Note(_INCOMPLETE)] if any(count.incomplete for count in counts) else []
    # The consequence of a pressing one says as much.
    if any(c.rule.category is Category.TREATY and not _is_pressing(c) for c in counts):
        notes.append(Note(_TREATY_CONDITIONS))
    return notes


def breach_line(count: Count) -> str | None:
    """What the ledger as it stands leads to, for a count that is not over yet."""
    if count.breach is None or count.state is State.OVER:
        return None
    if count.deadline:
        return f"The permit ends on {long_day(count.deadline)}, before the stay does."
    verb = "the limit is crossed" if count.allowed else "it starts to apply"
    cause = "With what is booked" if count.booked else "If nothing changes"
    return f"{cause}, {verb} on {long_day(count.breach)}."


def _is_pressing(count: Count) -> bool:
    """An open stay makes every count there "near", most of them for a day months away."""
    is_remote = count.breach and not count.booked and count.breach - count.on > SOON
    return count.state is not State.OK and not (is_remote and count.share < NEAR)


def _outlook(count: Count) -> list[str]:
    if coming := breach_line(count):
        return [coming]
    lines = [f"{count.booked} more {_unit(count.rule, count.booked)} booked."] * bool(count.booked)
    # Old days drop out of a rolling window, so "days left" is not how long someone can stay.
    if count.can_stay and count.rule.category is Category.IMMIGRATION:
        at_most = "at most " * count.incomplete
        stay = plural(count.can_stay, "day")
        lines.append(f"A stay from {short_day(count.on)} can last {at_most}{stay}.")
    return lines


def _doubts(count: Count) -> list[str]:
    doubts = []
    if count.assumed:
        doubts.append(f"Includes {plural(count.assumed, 'day')} assumed at home or the workplace.")
    if count.needs_answer:
        doubts.append(
            f"Needs an answer, as it rests on what is not on file: {unknown_facts(count)}."
        )
    elif count.depends_on:
        doubts.append(f"Not on file, so taken at its strictest: {unknown_facts(count)}.")
    return doubts


def _unit(rule: Rule, amount: object) -> str:
    return rule.unit.replace("days", "day").replace("nights", "night") if amount == 1 else rule.unit
