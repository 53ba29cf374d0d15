"""A check on the kind of request that the rules found, by other means.

The rules go by a few words each, and this weighs all of them. The two seldom slip on the same
message, so where they disagree the sender is asked. It can never choose a reading itself.
scripts/fit_second_opinion.py fits the weights, by logistic regression.
"""

import csv
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import exp

from bot.extract.local.words.tags import Passage
from bot.extract.vocabulary import DATA

WEIGHTS = DATA / "second_opinion.tsv"
LEAST_LIKELIHOOD = 0.2
# Whether a report is a new trip or a change depends on the ledger, and the rest are too few.
GROUPS = {
    **{kind: kind for kind in ("impact", "status", "projection", "last_visit", "search", "none")},
    **dict.fromkeys(("log", "modify"), "report"),
    **dict.fromkeys(("rule", "why", "who_can_go", "profile", "person", "export"), "other"),
}
_STAND_INS = ("person", "place", "range", "day", "period", "length", "vague", "number", "pronoun")


def unlikely_kinds(tags: Passage) -> set[str]:
    chances = likelihoods(tags)
    return {kind for kind, group in GROUPS.items() if chances[group] < LEAST_LIKELIHOOD}


def likelihoods(tags: Passage) -> dict[str, float]:
    groups, weights = _table()
    rows = [weights[feature] for feature in features(tags) if feature in weights]
    odds = [exp(sum(column)) for column in zip(*rows, strict=True)]
    return {group: share / sum(odds) for group, share in zip(groups, odds, strict=True)}


def features(tags: Passage) -> set[str]:
    """Its words, pairs of words and cues. No name, place or date is among them."""
    words = ["START"]
    for tag in tags:
        stand_in = next((cue for cue in _STAND_INS if cue in tag.cues), None)
        words += [stand_in.upper()] if stand_in else tag.word.split()
    cues = {f"has:{cue}" for cue in tags.cues} | {f"opens:{cue}" for cue in tags.opening.cues}
    return {*words, *map(" ".join, pairwise([*words, "END"]))} | {c for c in cues if "=" not in c}


@cache
def _table() -> tuple[list[str], dict[str, Sequence[float]]]:
    with WEIGHTS.open(encoding="utf-8", newline="") as file:
        (_, *groups), *rows = csv.reader(file, dialect="excel-tab")
    return groups, {feature: array("f", map(float, weights)) for feature, *weights in rows}
