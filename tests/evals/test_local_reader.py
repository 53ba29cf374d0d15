"""The regression sets, through the real pipeline. A misread message becomes a new case."""

from pathlib import Path

import pytest

from bot.cli.evaluation import Verdict, load_cases, load_ledger, score

SETS = ["team", "consultancy", "world_english", "dictation", "touring", "assorted"]


@pytest.mark.parametrize("name", SETS)
def test_nothing_is_read_wrongly_and_only_the_known_misses_are_deferred(office, name):
    folder = Path(__file__).parent / name
    load_ledger(folder, office.services)

    scores = [score(case, office.application.pipeline) for case in load_cases(folder)]

    missed = {s.case.id: s.verdict for s in scores if s.verdict is not Verdict.RIGHT}
    # One that starts passing must be taken off the list.
    known = (folder / "deferred.txt").read_text("utf-8").split()
    assert missed == dict.fromkeys(known, Verdict.DEFERRED)


def test_what_is_too_doubtful_to_read_gets_no_proposal_and_no_answer(office):
    folder = Path(__file__).parent / "doubtful"
    load_ledger(folder, office.services)

    scores = [score(case, office.application.pipeline) for case in load_cases(folder)]

    assert [s.case.turns for s in scores if s.verdict is Verdict.WRONG] == []
