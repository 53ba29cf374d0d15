import pytest

from bot.extract.roster import Fit, Roster
from domain.travel.person import Person

ROSTER = Roster(
    [
        Person("Jürgen Köhler", email="jk@example.com"),
        Person("Mei-Ling Chen", employee_id="E1042"),
        Person("Daniel Kim", slack_id="U1"),
        Person("Daniel Reyes"),
        Person("Siobhán O'Connor"),
        Person("Katherine Walsh"),
        Person("Katherine Old", archived=True),
        Person("Mark Bell"),
    ]
)


@pytest.mark.parametrize(
    ("said", "names", "fit"),
    [
        ("KOHLER, Jurgen", ["Jürgen Köhler"], Fit.EXACT),
        ("JK@example.com", ["Jürgen Köhler"], Fit.EXACT),
        ("e1042", ["Mei-Ling Chen"], Fit.EXACT),
        ("<@U1|Danny>", ["Daniel Kim"], Fit.EXACT),
        ("<@U9|Daniel Reyes>", ["Daniel Reyes"], Fit.EXACT),
        ("Katherine Old", ["Katherine Old"], Fit.EXACT),
        ("Koehler", ["Jürgen Köhler"], Fit.PART),
        ("meiling", ["Mei-Ling Chen"], Fit.PART),
        ("Ms OConnor", ["Siobhán O'Connor"], Fit.PART),
        ("Daniel", ["Daniel Kim", "Daniel Reyes"], Fit.PART),
        ("Daniel R.", ["Daniel Reyes"], Fit.PART),
        ("Katherine", ["Katherine Walsh"], Fit.PART),
        ("Dan Kim", ["Daniel Kim"], Fit.SHORT_FORM),
        ("Kathrine", ["Katherine Walsh"], Fit.TYPO),
        ("Daniela", [], Fit.NONE),
        ("Mary", [], Fit.NONE),
        ("Daniel Walsh", [], Fit.NONE),
        ("daniel@example.com", [], Fit.NONE),
        ("<@U9>", [], Fit.NONE),
        ("", [], Fit.NONE),
    ],
)
def test_a_name_finds_whom_it_fits_and_says_how_well(said, names, fit):
    match = ROSTER.match(said)
    assert ([person.name for person in match.people], match.fit) == (names, fit)


def test_an_id_that_lost_its_leading_zeros_still_finds_its_person():
    padded, exact = Person("Ann Lee", employee_id="00417"), Person("Bo Wu", employee_id="417")

    assert Roster([padded]).find("417") == [padded]
    assert Roster([padded, exact]).find("417") == [exact]
