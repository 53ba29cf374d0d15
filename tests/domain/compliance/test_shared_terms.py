"""What facts mean for a rule is worked out once and shared. No count may show that it is."""

from dataclasses import replace

from domain.compliance.counts import count
from domain.travel.facts import Citizenship, Home, Permit, Right
from tests.support.histories import BOOK, day, history

SCHENGEN, ON = BOOK.rule("schengen"), day("2027-04-14")
AMERICAN = [Citizenship("US"), Home("US-TX")]
TEN_DAYS = "FR 2027-03-01 2027-03-10"


def test_people_with_the_same_facts_each_have_their_own_days():
    one, other = history(TEN_DAYS, facts=AMERICAN), history(facts=AMERICAN, name="Tom Reyes")
    assert [count(each, SCHENGEN, ON).used for each in (one, other)] == [10, 0]


def test_a_corrected_date_on_a_permit_changes_the_next_count():
    def used(since):
        permit = Permit("FR", Right.RESIDENCE, since=day(since))
        return count(history(TEN_DAYS, facts=[*AMERICAN, permit]), SCHENGEN, ON).used

    assert [used("2027-03-04"), used("2027-03-08")] == [3, 7]


def test_rules_that_differ_only_in_their_limits_are_counted_apart():
    stricter = replace(SCHENGEN, limits=(replace(SCHENGEN.limits[0], more_than=5),))
    past = history(TEN_DAYS, facts=AMERICAN)
    assert [count(past, rule, ON).allowed for rule in (SCHENGEN, stricter)] == [90, 5]
