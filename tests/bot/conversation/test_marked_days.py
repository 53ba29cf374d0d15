"""Days off and days worked within a stay. Today is Wednesday 14 April 2027."""

import pytest


@pytest.fixture(autouse=True)
def tom(office):
    stays = ("US-CA", "2026-03-02", "2026-04-24"), ("US-CA", "2027-03-22", None)
    return office.add("Tom Whitaker", "US-NJ", "US", *stays)


def days(dates):
    return sorted(f"{day:%y-%m-%d}" for day in dates)


@pytest.mark.parametrize(
    ("text", "off", "worked"),
    [
        ("Tom took Monday off", ["27-04-12"], []),
        ("Tom took Friday and Monday off", ["27-04-09", "27-04-12"], []),
        ("Tom took April 5-6 off", ["27-04-05", "27-04-06"], []),
        ("Tom had the 2nd off", ["27-04-02"], []),
        ("Tom didn't work last Friday", ["27-04-09"], []),
        ("Tom is taking Friday off", ["27-04-16"], []),
        ("Tom is taking the 23rd off", ["27-04-23"], []),
        ("Tom is taking April 20 and 21 as personal days", ["27-04-20", "27-04-21"], []),
        ("Tom took Monday off and flew back Tuesday", ["27-04-12"], []),
        ("Tom worked Saturday and Sunday", [], ["27-04-10", "27-04-11"]),
        ("Tom had to work Saturday", [], ["27-04-10"]),
        ("Tom will work on Saturday", [], ["27-04-17"]),
    ],
)
def test_a_day_of_a_stay_on_file_counts_from_today(office, text, off, worked):
    [stay] = office.say(text).findings.add
    assert (days(stay.off), days(stay.worked)) == (off, worked)


@pytest.mark.parametrize(
    ("remark", "off", "worked"),
    [
        ("she's taking the 7th off", ["27-05-07"], []),
        ("the 13th and 14th are personal days", ["27-05-13", "27-05-14"], []),
        ("she works on the 8th too", [], ["27-05-08"]),
    ],
)
def test_marking_a_day_on_a_card_leaves_its_dates(office, remark, off, worked):
    office.add("Ann Lee", "US-OH", "US")
    office.say("Ann is in Denver May 3-14")

    [stay] = office.say(remark).findings.add

    assert days([stay.arrive, stay.depart]) == ["27-05-03", "27-05-14"]
    assert (days(stay.off), days(stay.worked)) == (off, worked)


def test_a_marked_day_can_be_corrected(office):
    office.say("Tom has Friday off")
    assert days(office.say("sorry, Thursday").findings.add[0].off) == ["27-04-15"]


@pytest.mark.parametrize(
    "text", ["Tom is in Rome May 3-14, taking Friday off", "Tom took Friday afternoon off"]
)
def test_a_day_that_is_not_certain_or_not_whole_is_not_marked(office, text):
    assert office.say(text).reply.card is None
