"""What a message means does not depend on its manners, its side remarks or whom it names."""

import random
import re
import shutil
from pathlib import Path

import pytest

from bot.cli.evaluation import Case, Verdict, judge, load_cases, load_ledger, score

SET = Path(__file__).parent / "assorted"
SAMPLE = 150
LEAST_RIGHT = 0.9
BEFORE = [
    "Hi team, ",
    "ok so ",
    "Before I forget: ",
    "Last one for today: ",
    "Not urgent, but ",
    "Happy Friday! ",
    "Month end is coming. ",
    "Finance is chasing me. ",
    "PO 44821 is approved. ",
    "We have a board meeting at 3. ",
    "Following up from Monday's call. ",
    "HR just forwarded this. ",
    "Quick one before I head out: ",
]
AFTER = [
    " Let me know.",
    " Cheers, Dana",
    " Total was $1,240.",
    " I'll be out tomorrow.",
    " Payroll closes on the 25th.",
    " I need it by Friday.",
    " More to come tomorrow.",
    " Have a good weekend!",
    " Sent from my iPhone",
    " Compliance asked me to check.",
    " Ignore if already done.",
]
PURPOSES = [" for a tax seminar", " to fix the line", " for phase 2 testing", " to cover a shift"]
# Each is also a word or a place.
OTHER_NAMES = {
    "Omar": "Hope",
    "Susan": "Savannah",
    "Grace": "Dawn",
    "Lena": "Victoria",
    "Tom": "Miles",
    "Elena": "Florence",
    "Rahul": "Chase",
    "Marcus": "Lincoln",
    "Fatima": "Sofia",
}

# Any large company has these.
SURNAMES = "He So Oh La Day Days Way Early Short Good Cross Rule Weeks Friday March London France"

FRAMES = ["I'd like to {}", "We need you to {}", "Any chance you could {}?"]
JOINTS = [" ", "\n", " Also, "]


def with_a_stop(text):
    return re.sub(r"(?<![.?!])$", ".", text)


VOICES = {
    "in lower case": lambda text, pick: text.lower(),
    "in capitals": lambda text, pick: text.upper(),
    "after a remark": lambda text, pick: pick(BEFORE) + text,
    "before a remark": lambda text, pick: with_a_stop(text) + pick(AFTER),
    "with a purpose": lambda text, pick: text + pick(PURPOSES) * text[-1].isdigit(),
}


def assert_is_read_alike(cases, office):
    scores = [score(case, office.application.pipeline) for case in cases]

    assert [s.case.turns for s in scores if s.verdict is Verdict.WRONG] == []
    assert sum(s.verdict is Verdict.RIGHT for s in scores) >= LEAST_RIGHT * len(scores)


@pytest.mark.parametrize("voice", VOICES)
def test_a_message_means_the_same_in_another_voice(office, voice):
    seeded = random.Random(voice)
    load_ledger(SET, office.services)
    cases = seeded.sample([case for case in load_cases(SET) if len(case.turns) == 1], SAMPLE)

    for case in cases:
        case.turns = [VOICES[voice](case.turns[0], seeded.choice)]

    assert_is_read_alike(cases, office)


def test_a_message_means_the_same_of_people_whose_names_are_words(office, tmp_path):
    name = re.compile(rf"\b({'|'.join(OTHER_NAMES)})\b")
    for file in SET.iterdir():
        renamed = name.sub(lambda found: OTHER_NAMES[found[0]], file.read_text("utf-8"))
        (tmp_path / file.name).write_text(renamed, "utf-8")
    load_ledger(tmp_path, office.services)
    new_name = re.compile("|".join(OTHER_NAMES.values()))

    cases = [case for case in load_cases(tmp_path) if new_name.search(case.turns[0])]

    assert_is_read_alike(random.Random(0).sample(cases, SAMPLE), office)


def load_with_colleagues_called(surnames, office, folder):
    shutil.copy(SET / "trips.csv", folder)
    colleagues = "".join(f"Xiu {surname},US-TX,US\n" for surname in surnames)
    roster = (SET / "people.csv").read_text("utf-8") + colleagues
    (folder / "people.csv").write_text(roster, "utf-8")
    load_ledger(folder, office.services)


def test_a_message_means_the_same_though_its_words_are_surnames_on_the_roster(office, tmp_path):
    load_with_colleagues_called(SURNAMES.split(), office, tmp_path)
    surname = re.compile(rf"\b({SURNAMES.replace(' ', '|')})\b", re.IGNORECASE)

    cases = [case for case in load_cases(SET) if surname.search(" ".join(case.turns))]

    assert_is_read_alike(random.Random(0).sample(cases, 3 * SAMPLE), office)


@pytest.mark.parametrize(
    ("text", "surname"),
    [
        ("Lena and So were in Oslo March 3-7", "So"),
        ("Xiu He was in Oslo March 3-7", "He"),
        ("So flew to Oslo on April 2", "So"),
        ("Oh - Oslo - March 3-7", "Oh"),
        ("early was in oslo march 3-7", "Early"),
        ("How is Friday doing?", "Friday"),
        ("London is in Oslo May 3-7", "London"),
    ],
)
def test_such_a_surname_is_a_name_where_only_a_name_fits(office, tmp_path, text, surname):
    load_with_colleagues_called([surname], office, tmp_path)
    case = Case(id="1", today="2027-04-14", turns=[text], expect={"intent": "none"})

    assert f"Xiu {surname}" in score(case, office.application.pipeline).reply["people"]


@pytest.mark.parametrize("frame", FRAMES)
def test_an_order_means_the_same_however_politely_it_is_put(office, frame):
    load_ledger(SET, office.services)
    order = re.compile(r"(?i:extend|move|cancel|list|show) [A-Z]\w+'s (?!.* but )[^.?\n]*$")
    orders = [
        case for case in load_cases(SET) if len(case.turns) == 1 and order.match(case.turns[0])
    ]
    cases = random.Random(frame).sample(orders, SAMPLE // 3)

    for case in cases:
        case.turns = [frame.format(case.turns[0][0].lower() + case.turns[0][1:])]

    assert_is_read_alike(cases, office)


def test_news_of_two_people_means_the_same_in_one_message(office):
    seeded = random.Random(0)
    load_ledger(SET, office.services)
    trips, changes = news_of("Omar Siddiqui", "log"), news_of("Elena Petrova", "modify")
    cases = []
    for number in range(SAMPLE):
        trip, change = seeded.choice(trips), seeded.choice(changes)
        first, second = seeded.sample([*trip.turns, *change.turns], 2)
        text = with_a_stop(first) + seeded.choice(JOINTS) + second
        both = change.expect.model_copy(update={"add": trip.expect.add + change.expect.add})
        cases.append(change.model_copy(update={"id": str(number), "turns": [text], "expect": both}))

    replies = [score(case, office.application.pipeline).reply for case in cases]

    verdicts = [
        (judge(case.expect, reply | {"intent": "modify"}), case.turns)
        for case, reply in zip(cases, replies, strict=True)
    ]
    assert [turns for verdict, turns in verdicts if verdict is Verdict.WRONG] == []
    assert sum(verdict is Verdict.RIGHT for verdict, _ in verdicts) >= LEAST_RIGHT * SAMPLE


def news_of(person, intent):
    """Whole sentences that open with their name."""
    opening = re.compile(rf"{person.split()[0]}('s| is| was| will| flew) [^\n/]*$")
    return [
        case
        for case in load_cases(SET)
        if (case.expect.intent, len(case.turns), str(case.today)) == (intent, 1, "2027-04-14")
        and {row[0] for row in case.expect.add + case.expect.remove} == {person}
        and opening.match(case.turns[0])
    ]
