"""Limits in plain English, written from the data so that the words cannot drift from it."""

from collections.abc import Iterator, Sequence

from domain.places.names import name_of
from domain.rules.limit import Condition, DayKind, Limit, Threshold
from domain.wording import sentence, series

_UNITS = {DayKind.MIDNIGHT: "midnights", DayKind.FULL: "full days", DayKind.WORK: "work days"}
_COUNTED = {
    DayKind.ANY: "Any part of a day counts.",
    DayKind.MIDNIGHT: "A day counts if the person is there when it ends.",
    DayKind.FULL: "Only whole days count, midnight to midnight.",
    DayKind.WORK: "Only days with work count.",
    DayKind.ARRIVAL: "Arrival days and day trips in count; departures and day trips out do not.",
}


def unit(threshold: Threshold) -> str:
    return _UNITS.get(threshold.days, "days")


def window(threshold: Threshold) -> str:
    weights = threshold.weights
    earlier = len(weights) - 1
    if earlier < 1:
        return str(threshold.window)
    years = "the year before" if earlier == 1 else f"the {earlier} years before"
    if set(weights) == {1}:
        return f"{threshold.window} and {years}"
    if set(weights[1:]) == {1}:
        return years
    if set(weights[:-1]) == {0} and weights[-1] == 1:
        return f"the year {earlier} years earlier"
    return f"{threshold.window} and {years}, weighted {series(map(str, weights))}"


def triggers(limits: Sequence[Limit], *, away: bool) -> str:
    return sentence("; or ".join(_limit(limit, away) for limit in limits))


def counting(kind: DayKind, ignores_transit: bool, excuses: Sequence[str], cap: int | None) -> str:
    parts = [_COUNTED[kind]]
    if ignores_transit:
        parts.append("Passing through in transit does not count.")
    if excuses:
        days = "Days" if cap is None else f"Up to {cap} days"
        parts.append(f"{days} marked {series(excuses, 'or')} are left out.")
    return " ".join(parts)


def _limit(limit: Limit, away: bool) -> str:
    text = _threshold(limit, away)
    if limit.also:
        text += f", together with {series(_threshold(t, away) for t in limit.also)}"
    if limit.when:
        text += f", for someone {' and '.join(_conditions(limit.when))}"
    if dated := limit.in_force:
        text += f", from {dated.since}" if dated.since else ""
        text += f", until {dated.until}" if dated.until else ""
    return text


def _threshold(threshold: Threshold, away: bool) -> str:
    days = unit(threshold) + (" away" if away else "")
    if threshold.to_reach:
        amount = f"so many {days} that fewer than {threshold.to_reach} others remain"
    elif threshold.more_than_months:
        amount = f"more than {threshold.more_than_months} months"
    elif threshold.at_least:
        amount = f"{threshold.at_least} or more {days}"
    elif threshold.more_than == "half":
        amount = f"more than half the {days}"
    else:
        amount = f"more than {threshold.more_than} {days}" if threshold.more_than else f"any {days}"
    text = f"{amount} in {window(threshold)}"
    if threshold.deem_after is not None:
        text += f" (other days there count too, after the first {threshold.deem_after})"
    return text


def _conditions(when: Condition) -> Iterator[str]:
    if when.abode:
        yield "with a place to live there"
    if when.ties:
        yield f"with {when.ties} or more ties"
    if when.recently_resident:
        yield "resident in any of the three years before"
    if when.citizen_of:
        yield f"who is a citizen of {series(map(name_of, when.citizen_of), 'or')}"
    if when.not_citizen_of:
        yield f"who is not a citizen of {series(map(name_of, when.not_citizen_of), 'or')}"
    if when.not_living_in:
        yield f"not living in {series(map(name_of, when.not_living_in), 'or')}"
    if when.permit:
        yield f"with a {series(when.permit, 'or')} permit"
