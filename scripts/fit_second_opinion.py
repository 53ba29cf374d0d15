"""Fit the reader's second opinion to the sets in tests/evals.

    pip install '.[fit]' && python -m scripts.fit_second_opinion

It prints how often a rightly read request would be doubted, with each set held out in turn.
"""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline

from bot.cli.evaluation import load_cases
from bot.extract.local.message.second_opinion import GROUPS, LEAST_LIKELIHOOD, WEIGHTS, features
from bot.extract.roster import Roster
from bot.extract.tagger import tag
from domain.travel.person import Person

SETS = Path(__file__).parent.parent / "tests" / "evals"
LEAST_WEIGHT = 0.05


class Example(NamedTuple):
    source: str
    features: set[str]
    group: str


def main() -> None:
    examples = [example for path in sorted(SETS.glob("*/people.csv")) for example in _read(path)]
    _write(_fitted(examples))
    for source in Counter(example.source for example in examples):
        fitted = _fitted([example for example in examples if example.source != source])
        held_out = [e for e in examples if e.source == source and e.group != "none"]
        likelihoods = fitted.predict_proba([example.features for example in held_out])
        doubted = sum(
            row[list(fitted.classes_).index(example.group)] < LEAST_LIKELIHOOD
            for example, row in zip(held_out, likelihoods, strict=True)
            if example.group in fitted.classes_
        )
        print(f"{source}: {doubted} of {len(held_out)} doubted")


def _read(people: Path) -> Iterator[Example]:
    with people.open(encoding="utf-8") as file:
        roster = Roster(Person(row["name"]) for row in csv.DictReader(file))
    for case in load_cases(people.parent):
        group, tags = GROUPS.get(case.expect.intent), tag(case.turns[0], roster)
        # The label `none` only forbids a proposal, so a question that has it may be a fair one.
        is_unlabelled = group == "none" and tags.says("question_mark|wh person")
        if group and len(case.turns) == 1 and not is_unlabelled:
            yield Example(people.parent.name, features(tags), group)


def _fitted(examples: Sequence[Example]) -> Pipeline:
    # Every message has the word START, whose weights stand for the intercept.
    regression = LogisticRegression(alpha=1 / 3, fit_intercept=False, max_iter=1000)
    pipeline = make_pipeline(CountVectorizer(analyzer=sorted, min_df=2), regression)
    return pipeline.fit([e.features for e in examples], [e.group for e in examples])


def _write(fitted: Pipeline) -> None:
    rows = zip(fitted[0].get_feature_names_out(), fitted[1].coef_.T, strict=True)
    with WEIGHTS.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, dialect="excel-tab", lineterminator="\n")
        table.writerow(["feature", *fitted.classes_])
        table.writerows(
            [feature, *(f"{weight:.2f}" for weight in weights)]
            for feature, weights in rows
            if max(map(abs, weights)) >= LEAST_WEIGHT
        )


if __name__ == "__main__":
    main()
