"""Whatever is typed after whatever else, on any day, gets a reply."""

import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.cli.evaluation import load_cases, load_ledger
from bot.conversation.turn import Request
from tests.support.office import MANAGER, Answer

SET = Path(__file__).parent / "assorted"
THREADS, TURNS = 150, 5
SHORT_REPLIES = [
    *("", "👍", "?", "yes", "no", "both", "the last one", "delete that", "undo", "Tom", "Rome"),
    *("the 9th", "Friday", "May", "2 days", "he left yesterday", "she lives in Chicago"),
]
# Each leaves the thread waiting on a different kind of answer.
OPENINGS = [
    ["Ferraro Boston Oct 4-7", "Add Ferraro"],
    ["Tom arrived in New York today"],
    ["Extend Elena's France trip to June 18"],
    ["Daniel is in Rome May 3-7"],
    ["Cancel Elena's trip"],
    ["Tom is in Rome until Friday"],
    ["What if Tom goes to Spain May 17-28?"],
    ["Who is in Germany?"],
]


@pytest.mark.parametrize("opening", OPENINGS, ids=lambda turns: turns[0])
def test_any_short_reply_may_follow_a_question_or_a_card(office, opening):
    load_ledger(SET, office.services)

    for number, reply in enumerate(SHORT_REPLIES):
        *_, answer = (office.say(text, thread=str(number)) for text in [*opening, reply])

        assert answer.text


@pytest.mark.parametrize("seed", range(2))
def test_any_reply_may_follow_any_message_on_any_day(office, seed):
    rng = random.Random(seed)
    load_ledger(SET, office.services)
    threads = [case.turns for case in load_cases(SET)]
    replies = [turns[-1] for turns in threads if len(turns) > 1]
    outcomes = set()

    for number in range(THREADS):
        today, text = date(2027, 4, 14) + timedelta(rng.randrange(-90, 400)), rng.choice(threads)[0]
        for _ in range(TURNS):
            request = Request(MANAGER, str(number), today, text)
            answer = Answer(office.application.pipeline.respond(request))
            outcomes.add(answer.outcome)
            text = rng.choice(rng.choice([replies, SHORT_REPLIES, list(answer.buttons) or replies]))

    assert outcomes == {"proposal", "answer", "question", "form", "declined"}
