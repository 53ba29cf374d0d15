"""Plain messages mean the same on any day of the year, whatever else is in the ledger."""

import random

import pytest

from bot.cli.evaluation import Verdict, score
from bot.cli.seed import put_on_file
from tests.evals.generated.cases import cases_in
from tests.evals.generated.world import make_world

SAMPLE = 250
LEAST_RIGHT = 0.9


@pytest.mark.parametrize("seed", range(6))
def test_a_plain_message_about_a_random_ledger_is_never_read_wrongly(office, seed):
    rng = random.Random(seed)
    world = make_world(rng)
    on_file = [stay for stays in world.stays.values() for stay in stays]
    put_on_file(office.services, list(world.stays), on_file)
    cases = rng.sample([case for _, case in cases_in(world, rng)], SAMPLE)

    scores = [score(case, office.application.pipeline) for case in cases]

    assert [(s.case.today, s.case.turns) for s in scores if s.verdict is Verdict.WRONG] == []
    assert sum(s.verdict is Verdict.RIGHT for s in scores) >= LEAST_RIGHT * SAMPLE
