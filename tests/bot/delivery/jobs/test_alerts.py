from contextlib import closing
from datetime import date

import pytest

from bot.bootstrap import build
from bot.conversation.alerts import recount
from bot.delivery.children import Children
from bot.delivery.jobs.alerts import send_alerts
from bot.extract.intents import SetPerson
from domain.travel.changes import Changes, StayChange
from domain.travel.facts import Permit, Right
from tests.benchmarks.company import fill_company
from tests.support.office import record, stay
from tests.support.slack.serving import slack_with_bot

OVER = ("FR", "2027-01-10", "2027-04-20")
# Day 72, which is 80%, is 16 April. The stay ends on day 80.
NEARLY = ("FR", "2027-02-04", "2027-04-24")
NEW_YORK = ("US-NY", "2027-01-04", "2027-02-26")


@pytest.fixture
def alerts(dana, omar, tick):
    """Tick, and return the words of what one of the managers is sent."""
    return lambda *moment, **span: [
        post.shown for post in tick(*moment, **span) if post.channel == dana.channel
    ]


def remove_last_stay(office, person):
    last = office.history(person).stays[-1]
    record(office.database, Changes((StayChange(last, None),)), office.services.clock())


def test_an_approved_trip_that_goes_over_is_told_to_each_manager_once(
    priya, dana, omar, reviewer, traveller, tick
):
    card = dana.dm("Priya is in Paris January 10 2027 to April 20 2027").reply
    assert tick() == []
    dana.click("Approve", card)

    posts = tick()

    assert sorted(post.channel for post in posts) == [dana.channel, omar.channel]
    assert "Priya Nair is over a limit" in posts[0].shown
    assert "95 of 90 days" in posts[0].shown
    assert tick() == tick(days=1) == tick(days=40) == []


def test_a_day_passing_turns_a_count_near(office, alerts):
    office.add("Priya Nair", "GB", "IN", NEARLY)
    assert alerts() == alerts("2027-04-15T23:59") == []
    (alert,) = alerts("2027-04-16T00:00")
    assert "72 of 90 days" in alert
    assert alerts(days=1) == []


def test_a_booked_crossing_is_told_with_its_fix_and_again_on_the_day(office, alerts):
    office.add("Priya Nair", "GB", "IN", ("FR", "2027-02-01", "2027-05-10"))
    (warning,) = alerts()
    assert "leave by Sat 1 May 2027" in warning
    assert alerts("2027-05-01T12:00") == []
    (alert,) = alerts("2027-05-02T12:00")
    assert "91 of 90 days" in alert


def test_a_crossing_that_was_put_right_is_told_again_if_it_comes_back(office, alerts):
    priya = office.add("Priya Nair", "GB", "IN", ("FR", "2027-05-01", "2027-08-15"))
    assert len(alerts()) == 1
    remove_last_stay(office, priya)
    assert alerts() == []
    office.add_stays(stay(priya, "FR", "2027-05-01", "2027-08-10"))
    assert len(alerts()) == 1


def test_a_count_that_hovers_about_the_mark_is_told_once(office, alerts):
    priya = office.add("Priya Nair", "GB", "IN", ("FR", "2026-10-17", "2026-12-27"))
    assert len(alerts()) == 1
    assert alerts(days=2) == []
    office.add_stays(stay(priya, "FR", "2027-03-01", "2027-03-05"))
    assert alerts() == []


def test_a_new_tax_year_is_new_news(office, alerts):
    abe = office.add("Abe Stone", "US-TX", "US", NEW_YORK)
    assert len(alerts()) == 1
    office.add_stays(stay(abe, "US-NY", "2028-01-03", "2028-02-25"))
    assert alerts() == []
    (alert,) = alerts("2028-01-01T12:00")
    assert "set to cross" in alert


def test_a_clock_set_back_a_day_repeats_nothing(office, alerts):
    office.add("Priya Nair", "GB", "IN", ("FR", "2027-01-14", "2027-04-20"))
    assert len(alerts()) == 1
    assert alerts(days=-1) == alerts(days=1) == []


def test_an_open_stay_alerts_only_within_thirty_days_of_its_crossing(office, alerts):
    office.add("Abe Stone", "FR", "FR", ("ES", "2027-01-01"))
    # Day 184 is 3 July, and 80% comes on 27 May.
    assert alerts() == alerts("2027-06-02T12:00") == []
    (alert,) = alerts("2027-06-03T12:00")
    assert "crossed on Sat 3 Jul 2027" in alert


def test_immigration_comes_first(office, alerts):
    office.add("Abe Stone", "US-TX", "US", NEW_YORK)
    office.add("Zoe Hart", "GB", "GB", ("ES", "2027-01-15", "2027-03-31"))
    (alert,) = alerts()
    assert alert.index("Zoe Hart ·") < alert.index("Abe Stone ·")


def test_an_import_gives_one_summary(office, dana, alerts):
    names = [f"Person {letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        office.add(name, "GB", "IN")
    rows = "".join(f"{name},France,2027-01-10,2027-04-20\n" for name in names)
    dana.upload("trips.csv", f"person,place,arrive,depart\n{rows}".encode())
    dana.click("Approve")
    (summary,) = alerts()
    assert "12 people are over a limit" in summary
    assert "And 4 more" in summary


def test_unknown_facts_are_asked_for_once_in_bulk_and_the_answer_settles_it(office, alerts):
    for name in ("Priya Nair", "Sam Okafor"):
        office.add(name, "GB", None, OVER)
    (question,) = alerts()
    assert "Which citizenships do they hold? Priya Nair and Sam Okafor" in question
    assert "over a limit" not in question
    assert alerts(days=1) == []

    office.press(office.say("Priya is an Indian citizen"), "Approve")
    office.press(office.say("Sam is a French citizen"), "Approve")

    (alert,) = alerts()
    assert ("Priya Nair is over a limit" in alert, "Sam" in alert) == (True, False)


def test_withholding_from_day_one_is_one_line_once_a_year(office, alerts):
    office.add("Abe Stone", "US-TX", "US", ("US-CA", "2027-04-19", "2027-04-20"))
    (alert,) = alerts()
    assert "from the first work day: Abe Stone (California)" in alert
    assert alerts("2027-04-20T12:00") == []


def test_leavers_raise_no_alerts(office, alerts):
    priya = office.add("Priya Nair", "GB", "IN", NEARLY)
    office.press(office.send(SetPerson(priya.id, archived=True)), "Approve")
    assert alerts(days=5) == []
    assert len(office.stays(priya)) == 1


def test_a_traveller_hears_of_their_own_counts_only_if_so_set(
    office, priya, traveller, switch_on, tick
):
    switch_on("alert_travellers")
    office.add_stays(stay(priya, *OVER))
    office.add("Sam Okafor", "GB", "GB", OVER)
    tick()
    (alert,) = traveller.messages
    assert "95 of 90 days" in alert.shown
    assert "Sam" not in alert.shown
    assert alert.buttons == ["Show all my counts"]


def test_a_traveller_known_only_by_email_is_alerted_but_a_manager_not_twice(
    slack, office, dana, switch_on, tick
):
    switch_on("alert_travellers")
    tom = slack.member("UTOM", email="tom@example.com")
    slack.member("UDANA", "Dana Reyes", email="dana@example.com")
    office.add("Tom Berg", "GB", "GB", OVER, email="tom@example.com")
    office.add("Dana Reyes", "GB", "GB", OVER, email="dana@example.com")
    told = [post.channel for post in tick()]
    assert (told.count(tom.channel), told.count(dana.channel)) == (1, 1)


def test_a_visas_expiry_is_warned_of_and_warned_of_again_at_the_last(office, alerts):
    visa = Permit("US", Right.WORK, "H-1B", until=date(2027, 7, 20))
    office.add("Priya Nair", "GB", "IN", facts=[visa])
    assert alerts() == []
    (warning,) = alerts("2027-04-21T12:00")
    assert "(H-1B) for the United States runs to Tue 20 Jul 2027" in warning
    assert alerts("2027-07-05T12:00") == []
    assert len(alerts("2027-07-06T12:00")) == 1
    assert alerts("2027-07-07T12:00") == alerts("2027-07-21T12:00") == []


def test_staying_past_an_admit_until_date_is_told_before_and_when_it_happens(office, alerts):
    admitted = Permit("US", Right.ADMISSION, until=date(2027, 4, 20))
    office.add("Priya Nair", "GB", "IN", ("US-TX", "2027-04-10", "2027-04-25"), facts=[admitted])
    (warning,) = alerts()
    assert "20 Apr 2027" in warning
    assert alerts("2027-04-20T12:00") == []
    (alert,) = alerts("2027-04-21T12:00")
    assert "Priya Nair is there on an expired permit" in alert


def test_an_admit_until_date_is_no_news_once_they_have_left(office, alerts):
    admitted = Permit("US", Right.ADMISSION, until=date(2027, 4, 20))
    office.add("Priya Nair", "GB", "IN", ("US-TX", "2027-04-01", "2027-04-05"), facts=[admitted])
    assert alerts() == []


def test_replicas_send_one_alert(office, dana, omar, replicas_tick):
    office.add("Priya Nair", "GB", "IN", OVER)
    replicas_tick()
    assert (len(dana.messages), len(omar.messages)) == (1, 1)


def test_only_those_who_changed_are_counted_again(office, priya, alerts, monkeypatch):
    office.add("Sam Okafor", "GB", "GB")
    alerts()
    counted = []

    def watched(services, person_ids, today):
        counted.append(person_ids)
        return recount(services, person_ids, today)

    monkeypatch.setattr("bot.delivery.jobs.alerts.recount", watched)
    office.add_stays(stay(priya, *NEARLY))
    alerts()
    alerts()
    assert counted == [[priya.id]]


def test_a_count_overtaken_by_an_approval_is_not_sent(office, alerts, monkeypatch):
    priya = office.add("Priya Nair", "GB", "IN", OVER)

    def overtaken(*arguments):
        counts = recount(*arguments)
        remove_last_stay(office, priya)
        return counts

    with monkeypatch.context() as patch:
        patch.setattr("bot.delivery.jobs.alerts.recount", overtaken)
        assert alerts() == []
    assert alerts() == []


def test_news_keeps_until_there_is_a_manager_to_tell(office, clock):
    office.add("Priya Nair", "GB", "IN", OVER)
    send_alerts(office.services)
    with slack_with_bot(clock, managers="UDANA") as slack:
        dana = slack.member("UDANA")
        slack.server.tick.run_once()
        slack.settle()
        assert len(dana.messages) == 1


def test_a_large_team_is_counted_in_a_child_process_and_makes_one_message(
    slack, office, dana, omar, clock
):
    fill_company(office.database, 120, stays_each=20)
    settings = slack.application.services.settings
    with closing(build(settings, clock=clock, children=Children())) as application:
        send_alerts(application.services)
    slack.settle()
    (summary,) = dana.messages
    assert "people are over a limit" in summary.shown
