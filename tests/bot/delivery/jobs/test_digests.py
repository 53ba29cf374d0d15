from datetime import date, datetime, time, timedelta

import pytest

from bot.conversation.access import Actor, Role
from bot.extract.intents import SetChannel, SetDigest, SetRole
from domain.travel.facts import Permit, Right
from tests.benchmarks.company import fill_company
from tests.support.office import stay
from tests.support.slack.serving import slack_with_bot

DANA = Actor("UDANA", "Dana Reyes", Role.MANAGER)
DAILY = SetDigest("day")


def digests(posts):
    return [post for post in posts if "Your digest for" in post.shown]


@pytest.fixture
def digest(office, dana, tick):
    """Tomorrow's digest, in full."""
    office.send(DAILY, actor=DANA)

    def digest():
        tick()
        return "\n".join(post.shown for post in tick(days=1) if "Alert" not in post.shown)

    return digest


def test_a_weekly_digest_set_in_words_comes_at_the_subscribers_own_hour(slack, tick):
    dana = slack.member("UDANA", "Dana Reyes", tz="America/New_York")
    reply = dana.dm("send me a weekly digest on Monday at 8am").reply
    assert "08:00 (America/New_York). The next is on Mon 19 Apr 2027" in reply.shown

    assert tick() == tick("2027-04-19T11:59") == []
    (digest,) = tick("2027-04-19T12:00")
    assert (digest.channel, "Mon 19 Apr 2027" in digest.shown) == (dana.channel, True)
    assert tick(seconds=30) == tick("2027-04-26T11:59") == []
    assert len(tick("2027-04-26T12:00")) == 1


@pytest.mark.parametrize(
    ("words", "sent", "by_dm"),
    [
        ("change the digest time to 10am", ["04-16T10:00", "04-23T10:00"], False),
        ("move the digest to Thursday", ["04-15T16:00", "04-22T16:00"], False),
        ("send me the digest at 10am", ["04-16T10:00", "04-23T10:00"], True),
        ("send the digest by DM", ["04-16T16:00", "04-23T16:00"], True),
        ("make the digest daily", ["04-14T16:00", "04-15T16:00"], False),
    ],
)
def test_a_change_to_a_digest_keeps_whatever_it_does_not_mention(dana, tick, words, sent, by_dm):
    dana.dm("post a digest in <#COPS> every Friday at 4pm")
    dana.dm(words)
    for moment in map(datetime.fromisoformat, (f"2027-{moment}" for moment in sent)):
        assert digests(tick((moment - timedelta(minutes=1)).isoformat())) == []
        (digest,) = digests(tick(moment.isoformat()))
        assert digest.channel == (dana.channel if by_dm else "COPS")


def test_a_digest_set_by_form_goes_to_an_allowed_channel(dana, tick):
    dana.click("Show it now", dana.dm("daily digest at 9am").reply)
    dana.click("Change my digest")
    dana.submit({"How often": "Every day", "At": "17:30", "Channel": "COPS"})
    assert tick("2027-04-14T17:29") == []
    assert [post.channel for post in digests(tick("2027-04-14T17:30"))] == ["COPS"]


def test_a_channel_that_is_not_allowed_is_refused(office, dana, tick):
    assert "not allowed" in dana.dm("post a daily digest in <#CRANDOM|random>").reply.shown
    assert tick(days=2) == []


def test_a_channel_disallowed_since_gets_nothing_and_the_subscriber_a_dm(office, dana, tick):
    dana.dm("post a daily digest in <#COPS|ops>")
    office.send(SetChannel("COPS", allowed=False))
    (digest,) = tick(days=1)
    assert digest.channel == dana.channel


def test_a_reviewer_gets_digests_only_while_they_have_the_role(office, reviewer, tick):
    reviewer.dm("send me a daily digest")
    assert [post.channel for post in tick(days=1)] == [reviewer.channel]
    office.send(SetRole("UTAX", None))
    assert tick(days=1) == []


def test_a_traveller_cannot_subscribe(traveller, tick):
    assert "Only a manager" in traveller.dm("send me a daily digest").reply.shown
    assert tick(days=1) == []


def test_a_digest_can_be_stopped(dana, tick):
    dana.dm("send me a daily digest")
    assert "is off" in dana.dm("stop the digest").reply.shown
    assert tick(days=1) == []


def test_the_terminal_schedules_nothing_and_offers_the_digest_now(office):
    answer = office.send(DAILY, actor=Actor("terminal", "Someone", Role.MANAGER))
    assert "Nothing has been scheduled" in answer.text
    assert "nobody is on the roster yet" in office.press(answer, "Show it now").text


def test_those_missed_while_down_come_as_one_and_a_restart_repeats_nothing(office, clock):
    office.send(DAILY, actor=DANA)
    clock.advance(days=5)
    sent = []
    for _ in range(2):
        with slack_with_bot(clock, managers="UDANA") as slack:
            slack.member("UDANA")
            slack.server.tick.run_once()
            slack.settle()
            sent.append(len(slack.posts()))
    assert sent == [1, 0]


def test_replicas_send_one_digest(office, dana, clock, replicas_tick):
    office.send(DAILY, actor=DANA)
    clock.advance(days=1)
    replicas_tick()
    assert len(dana.messages) == 1


def test_the_hour_that_comes_twice_brings_one_digest(office, dana, clock, tick):
    tick("2027-11-06T12:00")
    office.send(SetDigest("day", at=time(1, 30)), actor=DANA, timezone="America/New_York")
    moments = ("07T05:29", "07T05:30", "07T06:00", "07T06:30", "08T06:29", "08T06:30")
    assert [len(tick(f"2027-11-{moment}")) for moment in moments] == [0, 1, 0, 0, 0, 1]


def test_the_hour_that_is_skipped_still_brings_its_digest(office, dana, tick):
    tick("2028-03-11T12:00")
    office.send(SetDigest("day", at=time(2, 30)), actor=DANA, timezone="America/New_York")
    moments = ("12T07:00", "12T07:30", "13T06:29", "13T06:30")
    assert [len(tick(f"2028-03-{moment}")) for moment in moments] == [0, 1, 0, 1]


def test_a_clock_set_back_repeats_nothing_and_one_set_far_ahead_silences_nothing(
    office, dana, tick
):
    office.send(DAILY, actor=DANA)
    moments = ("04-15T09:00", "04-15T08:00", "04-15T09:01", "06-01T09:00", "04-16T09:00")
    assert [len(tick(f"2027-{moment}")) for moment in moments] == [1, 0, 0, 1, 1]


def test_moving_the_hour_does_not_bring_todays_digest_again(office, dana, tick):
    office.send(DAILY, actor=DANA)
    tick("2027-04-15T09:00")
    assert "Fri 16 Apr" in office.send(SetDigest("day", at=time(17)), actor=DANA).text
    assert tick("2027-04-15T17:00") == []


def test_it_lists_who_is_over_or_near_with_immigration_first(office, digest):
    office.add("Abe Stone", "US-TX", "US", ("US-NY", "2027-01-04", "2027-02-26"))
    office.add("Priya Nair", "GB", "IN", ("FR", "2027-01-10", "2027-04-20"))
    office.add("Sam Okafor", "GB", "GB", ("ES", "2027-01-15", "2027-03-31"))
    office.add("Lee Park", "GB", "GB", ("FR", "2027-01-01", "2027-04-20"), archived=True)
    text = digest()
    assert "2 people are over a limit and Sam Okafor is near a limit" in text
    assert text.index("Priya Nair ·") < text.index("Abe Stone ·") < text.index("Sam Okafor ·")
    assert "96 of 90 days" in text
    assert "Lee Park · Schengen" not in text


def test_it_names_the_booked_trip_that_will_cross_and_the_fix(office, digest):
    trips = ("FR", "2027-01-10", "2027-03-10"), ("DE", "2027-05-01", "2027-06-15")
    office.add("Priya Nair", "GB", "IN", *trips)
    text = digest()
    assert "Germany: Sat 1 May 2027" in text
    assert "crossed on Mon 31 May 2027" in text
    assert "leave by Sun 30 May 2027 or start on Wed 9 Jun 2027" in text


def test_it_lists_what_waits_what_is_left_open_and_permits_that_end(office, dana, digest):
    visa = Permit("US", Right.WORK, "H-1B", until=date(2027, 6, 1))
    office.add("Priya Nair", "GB", "IN", ("JP", "2027-03-01"), facts=[visa])
    office.add("Sam Okafor", "GB", "GB", ("JP", "2027-04-01"))
    dana.dm("Sam was in Dublin March 8 to March 9")
    text = digest()
    assert "1 proposal waiting for approval" in text
    assert "Priya Nair · Japan since 1 Mar 2027 (46 days)" in text
    assert "Sam Okafor · Japan since" not in text
    assert "(H-1B) for the United States runs to Tue 1 Jun 2027" in text


def test_each_change_is_in_one_digest(office, priya, clock, digest):
    clock.advance(hours=1)
    office.add_stays(stay(priya, "IE", "2027-03-08", "2027-03-09"))
    first = digest()
    office.add_stays(stay(priya, "JP", "2027-03-18", "2027-03-19"))
    second = digest()
    assert ("Priya Nair · Ireland" in first, "Japan" in first) == (True, False)
    assert ("Priya Nair · Ireland" in second, "Priya Nair · Japan" in second) == (False, True)
    assert "What changed" not in digest()


def test_a_quiet_digest_is_not_green_while_records_are_incomplete(office, digest):
    office.add("Priya Nair", "GB", "IN", ("FR", "2027-04-01", "2027-04-02"))
    text = digest()
    assert "nobody is over or near a limit on the records I have" in text
    assert "🟢" not in text


def test_a_large_team_is_summed_up_within_slacks_limits(office, dana, tick):
    fill_company(office.database, 150)
    office.add("N" * 200, "GB", "IN", ("FR", "2026-10-01", "2027-04-20"))
    tick()
    office.send(SetDigest("day", at=time(16)), actor=DANA)
    posts = tick(hours=1)
    assert 1 <= len(posts) <= 2
    assert "others." in posts[0].shown


def test_a_model_words_the_first_sentence_and_sees_no_names(office, clock, use_model, model_server):
    office.add("Priya Nair", "GB", "IN", ("FR", "2027-01-10", "2027-04-20"))
    office.send(DAILY, actor=DANA)
    clock.advance(days=1)
    model_server.script("prose", {"lead": "Here is the latest: {verdict}."})
    with slack_with_bot(clock, managers="UDANA", model=use_model()) as slack:
        dana = slack.member("UDANA")
        slack.server.tick.run_once()
        slack.settle()
        assert "Here is the latest: Priya Nair is over a limit." in dana.messages[-1].shown
    assert "Priya" not in str([request.body for request in model_server.received])
