import pickle

import pytest

from domain.compliance.counts import State, count
from domain.compliance.daily import whereabouts
from domain.compliance.notices import (
    NoRightToWork,
    NoRule,
    NoVisitorRule,
    NoWageTax,
    PermitEnding,
    Reciprocity,
    StateUnknown,
)
from domain.compliance.standing import Troubles, standing, troubles
from domain.errors import UserError
from domain.travel.dates import DateRange
from domain.travel.facts import Citizenship, Employment, Goal, Home, Permit, Right, Workplace
from tests.support.histories import BOOK, day, history

AMERICAN = [Citizenship("US"), Home("US-TX")]
MOVER = [Home("GB", until=day("2026-08-31")), Home("US-NY-NYC", since=day("2026-09-01"))]


def counts(past, on):
    return {found.rule.id: found for found in standing(past, BOOK, day(on)).counts}


def notices(past, on):
    return standing(past, BOOK, day(on)).notices


def test_a_trip_to_paris_is_two_counts_with_immigration_first():
    found = counts(history("FR 2027-03-01 2027-03-05", facts=AMERICAN), "2027-04-14")
    assert list(found) == ["schengen", "fr-treaty"]


def test_a_holiday_raises_no_question_of_pay():
    past = history("FR 2027-03-01 2027-03-05 personal", facts=AMERICAN)
    assert list(counts(past, "2027-04-14")) == ["schengen"]


def test_a_crossing_comes_before_an_untroubled_immigration_count():
    past = history("FR 2027-01-04 2027-01-08", "US-NY 2027-03-01 2027-03-31", facts=AMERICAN)
    assert list(counts(past, "2027-04-14"))[:2] == ["us-ny-withholding", "schengen"]


def test_troubles_are_the_counts_of_a_standing_that_are_near_or_over():
    stays = [
        "DE 2027-01-20 2027-04-10",
        "US-CA 2027-04-12 2027-04-13",
        "US-NY 2027-06-01 2027-06-30",
    ]
    asked = history(*stays, facts=AMERICAN), BOOK, day("2027-04-14")
    troubled = tuple(each for each in standing(*asked).counts if each.state is not State.OK)
    assert [each.rule.id for each in troubled] == [
        "schengen",
        "us-ny-withholding",
        "us-ca-withholding",
    ]
    severities = tuple(each.severity for each in standing(*asked).counts)
    assert troubles(*asked) == Troubles(troubled, (), incomplete=True, severities=severities)


def test_a_move_from_london_to_new_york_reports_both_sides_in_that_year():
    found = counts(history(facts=[*MOVER, Citizenship("GB")]), "2026-12-31")
    assert (found["gb-srt"].used, found["us-spt"].used) == (148, 122)
    assert found["us-ny-nyc-residence"].used == found["us-ny-nyc-residence"].assumed == 122
    assert not {"us-esta", "gb-visit", "gb-treaty", "us-treaty"} & found.keys()


def test_home_rules_fall_silent_after_the_year_of_the_move():
    assert counts(history(facts=MOVER), "2027-06-01") == {}


def test_a_new_hire_on_a_work_visa_meets_the_test_on_day_183_with_travel_days_at_home():
    start = day("2027-02-01")
    facts = [Citizenship("IN"), Home("US-TX", since=start), Permit("US", Right.WORK, since=start)]
    past = history("IN 2027-03-01 2027-03-11 personal", facts=facts)
    found = counts(past, "2027-03-31")["us-spt"]
    assert (found.used, found.breach) == (59 - 9, day("2027-08-11"))


def test_a_new_jersey_commuter_has_new_york_work_days_and_no_new_jersey_count():
    facts = [Citizenship("US"), Home("US-NJ"), Workplace("US-NY-NYC", frozenset({1, 2, 3}))]
    found = counts(history("US-TX 2027-01-11 2027-01-15", facts=facts), "2027-01-31")
    assert {rule: each.used for rule, each in found.items()} == {
        "us-ny-withholding": 9,
        "us-ny-residence": 9,
        "us-ny-nyc-residence": 9,
    }
    assert found["us-ny-withholding"].breach == day("2027-02-11")


def test_nobody_is_assumed_at_work_before_they_are_hired():
    facts = [Workplace("US-NY"), Employment(since=day("2027-01-25"))]
    assert counts(history(facts=facts), "2027-01-31")["us-ny-withholding"].used == 5


def test_a_window_that_starts_before_the_records_do_is_incomplete():
    past = history("US-IL 2027-03-01 2027-03-05", complete_from=day("2026-01-01"))
    found = counts(past, "2027-04-14")
    assert found["us-spt"].incomplete
    assert not found["us-il-withholding"].incomplete


def test_a_booked_stay_is_not_in_todays_figure_but_makes_it_near():
    found = counts(history("FR 2027-06-01 2027-09-30"), "2027-04-14")["schengen"]
    assert (found.used, found.booked, found.state) == (0, 122, State.NEAR)
    assert (found.breach, found.needs_answer) == (day("2027-08-30"), True)


@pytest.mark.parametrize(("on", "state"), [("2027-03-12", State.OK), ("2027-03-13", State.NEAR)])
def test_near_begins_at_eighty_percent(on, state):
    assert counts(history("FR 2027-01-01 2027-03-20"), on)["schengen"].state is state


def test_an_opt_in_rule_is_reported_only_after_opting_in():
    stays, home = ["FR 2027-03-01 2027-03-05"], Home("PR")
    assert "pr-residence" not in counts(history(*stays, facts=[home]), "2027-04-14")
    opted_in = history(*stays, facts=[home, Goal("pr-residence")])
    assert counts(opted_in, "2027-04-14")["pr-residence"].used == 3


def test_a_period_lasts_as_long_as_its_crossing():
    past = history("FR 2027-01-01 2027-04-30", "FR 2028-01-01 2028-04-30")
    dates = ["2026-12-01", "2027-03-20", "2027-04-10", "2027-05-20", "2028-04-10"]
    periods = [count(past, BOOK.rule("schengen"), day(on)).period for on in dates]
    assert periods == ["2027-01-01"] * 4 + ["2028-01-01"]


@pytest.mark.parametrize(
    ("stay", "home", "expected"),
    [
        ("KE 2027-03-01 2027-03-05", "US-TX", [NoRule("KE")]),
        ("KE 2027-05-03 2027-05-05", "US-TX", [NoRightToWork("KE"), NoRule("KE")]),
        ("FR 2027-05-03 2027-05-05 personal", "US-TX", []),
        ("PR 2027-05-03 2027-05-05", "US-TX", [NoRule("PR", tax_only=True)]),
        ("US-FL 2027-03-01 2027-03-05", "US-TX", [NoWageTax("US-FL")]),
        ("US 2027-03-01 2027-03-05", "US-TX", [StateUnknown("US")]),
        ("US-PA 2027-03-01 2027-03-05", "US-NJ", [Reciprocity("US-PA", "US-NJ")]),
    ],
)
def test_a_place_gets_the_notice_that_it_needs(stay, home, expected):
    past = history(stay, facts=[Citizenship("US"), Home(home)])
    assert list(notices(past, "2027-04-14")) == expected


@pytest.mark.parametrize("fact", [Citizenship("IE"), Permit("FR", Right.WORK), Home("FR")])
def test_a_right_to_work_on_file_needs_no_remark(fact):
    assert notices(history("FR 2027-05-03 2027-05-05", facts=[fact]), "2027-04-14") == ()


@pytest.mark.parametrize(
    ("place", "facts", "unruled"),
    [
        ("JP", [Citizenship("US")], True),
        ("JP", [Citizenship("JP")], False),
        ("JP", [Citizenship("US"), Permit("JP", Right.WORK)], False),
        ("IE", [Citizenship("DE")], False),
        ("FR", [Citizenship("US")], False),
        ("US-TX", [Citizenship("GB")], False),
        ("US-TX", [Citizenship("IN")], True),
        ("US-TX", [Citizenship("GB"), Permit("US", Right.VISIT)], True),
    ],
)
def test_room_in_a_tax_count_does_not_pass_for_leave_to_stay(place, facts, unruled):
    past = history(f"{place} 2027-05-03 2027-09-15", facts=facts)
    assert (NoVisitorRule(place[:2]) in notices(past, "2027-04-14")) is unruled


def test_a_visa_is_warned_of_ninety_days_ahead_and_until_it_is_renewed():
    visa = Permit("US", Right.WORK, until=day("2027-06-30"))
    facts = [Citizenship("IN"), Home("US-TX"), visa]
    warning = PermitEnding(visa, visa.until, overstay=day("2027-07-01"))
    assert notices(history(facts=facts), "2027-03-31") == ()
    assert notices(history(facts=facts), "2027-04-01") == (warning,)
    assert notices(history(facts=facts), "2027-12-01") == (warning,)
    green_card = Permit("US", Right.PERMANENT, since=day("2027-06-01"))
    assert notices(history(facts=[*facts, green_card]), "2027-04-01") == ()


def test_a_stay_booked_past_a_visa_is_warned_of_however_far_off():
    visa = Permit("CN", Right.VISIT, until=day("2027-12-05"))
    past = history("CN 2027-12-01 2027-12-10 personal", facts=[visa])
    assert notices(past, "2027-04-14")[0] == PermitEnding(visa, visa.until, day("2027-12-06"))


def test_each_day_is_placed_with_its_basis():
    facts = [Home("US-NJ"), Workplace("US-NY", frozenset({0}))]
    past = history("US-IL 2027-03-02 2027-03-04", facts=facts)
    found = whereabouts(past, DateRange(day("2027-03-01"), day("2027-03-03")))
    assert [[(w.place, w.basis, w.work) for w in places] for places in found.values()] == [
        [("US-NY", "workplace", True), ("US-NJ", "home", False)],
        [("US-IL", "stay", True), ("US-NJ", "home", False)],
        [("US-IL", "stay", True)],
    ]


def test_a_standing_survives_the_trip_to_another_process():
    found = standing(
        history("GB 2027-03-01 open", "US 2026-01-01 2026-02-01"), BOOK, day("2027-04-14")
    )
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("on", ["1970-01-01", "2099-12-31"])
def test_every_rule_can_be_counted_at_the_ends_of_the_calendar(on):
    facts = [Home("GB", since=day("1900-01-01"), until=day("9999-12-31"))]
    past = history("US 1970-01-01 1970-01-01", "FR 2099-12-31 open", facts=facts)
    assert all(count(past, rule, day(on)).used >= 0 for rule in BOOK)


def test_a_date_outside_the_calendar_is_refused():
    with pytest.raises(UserError, match="1970 to 2099"):
        standing(history(), BOOK, day("0001-01-01"))
