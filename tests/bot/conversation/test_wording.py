"""Answers that would mislead if they said less. Today is 14 April 2027."""

from datetime import date

from bot.extract.intents import Search
from domain.travel.dates import DateRange


def test_room_in_a_tax_count_does_not_pass_for_leave_to_stay(office):
    office.add("Maya Cole", "US-TX", "US")
    answer = office.say("How long can Maya stay in Japan?").text
    assert "Japan: no rule on file for how long they may visit" in answer


def test_treaty_relief_names_its_other_conditions_once(office):
    stays = (("DE", "2027-03-01", "2027-03-05"), ("FR", "2027-03-08", "2027-03-12"))
    office.add("Tom Berg", "GB", "GB", *stays)
    assert office.say("How is Tom doing?").text.count("Treaty relief also rests on") == 1


def test_someone_already_over_is_not_said_to_cross_the_limit_again(office):
    office.add("Tom Berg", "GB", "GB", ("FR", "2027-01-04", "2027-04-10"))
    answer = office.say("What if Tom goes to Berlin April 19 to April 23?").text
    assert "Already over, even without this: Schengen 90/180" in answer
    assert "would trigger" not in answer
    assert "crossed on" not in answer


def test_days_at_home_are_not_said_to_count_for_nothing(office):
    office.add("Tom Berg", "GB", "GB")
    assert "any limit away from home" in office.say("How is Tom doing?").text


def test_a_search_by_one_end_says_which(office):
    office.add("Tom Berg", "GB", "GB", ("FR", "2027-04-05", "2027-04-15"))
    week = DateRange(date(2027, 4, 12), date(2027, 4, 18))
    assert "ending 12 Apr – 18 Apr 2027" in office.send(Search(period=week, by="depart")).text


def test_a_companion_who_is_not_on_the_roster_is_mentioned(office):
    office.add("Omar Siddiqui", "US-IL", "US")

    card = office.say("Omar is in Berlin May 3-5 with Kevin")

    assert "No trip is proposed for “Kevin”." in card.text


def test_a_colleague_who_is_named_but_gets_no_trip_is_mentioned(office):
    office.add("Omar Siddiqui", "US-IL", "US")
    office.add("Grace Mwangi", "US-MD", "US")

    card = office.say("Omar is in Berlin May 3-5, Grace is shadowing him")

    assert "No trip is proposed for “Grace”." in card.text
