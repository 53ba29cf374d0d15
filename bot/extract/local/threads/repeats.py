"""The thread's last question, asked again of someone or something else: "what about March?"."""

from contextlib import suppress
from dataclasses import replace

from bot.extract.dates.calendar import (
    LONGEST_MONTH,
    LONGEST_WRAP,
    Calendar,
    UnclearDate,
    goes_against,
)
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.questions.queries import period_in
from bot.extract.local.questions.searches import with_bounds
from bot.extract.local.threads.sequels import period_asked
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Query
from domain.travel.dates import DateRange

_REPEATABLE = {
    "status",
    "projection",
    "why",
    "last_visit",
    "search",
    "who_can_go",
    "rule",
    "profile",
}
_ASKS_ANEW = "verb trip log bystander counting latest how_many how_long when_word where =anything"
_BOUNDS, _A_TRIP_TO_TRY = "=after|earlier_than", "when range|place"
_HAS_NO_PLACE_IN = {
    "search": (),
    "status": (_BOUNDS, _A_TRIP_TO_TRY),
    "projection": (_BOUNDS, _A_TRIP_TO_TRY),
    "last_visit": (_BOUNDS, "when"),
}
_WHERE_IS_ANOTHER = "edge and _+=where be person question_mark|edge"
# The question has no place for these, so to repeat it would be to ignore them.
_CHANGES_THE_QUESTION = (
    "_+plain|thing|amend|except|=without",
    "_+=after|=since|earlier_than !when",
    "from _+place",
    "edge _+with",
    "_+that_one =was =actually|=really",
    "_+=next !trip|=one|=ones",
    "closing|=cc|=fyi _+person",
)


def repeated(thread: Thread) -> Query | None:
    tags, last = thread.tags, thread.memory.last_request
    if not isinstance(last, Query) or last.kind not in _REPEATABLE or thread.is_whole_trip:
        return None
    said = Passage(tag for tag in tags if not fits(tag, "not article|in* _"))
    me = ("I",) * any_fits(tags.all("=me"), "and|what_about _ question_mark|edge")
    has_news = me or said.has("person place when rule_name team upcoming")
    if not has_news or _is_another_question(thread, last):
        return None
    query = replace(
        last,
        skipped=0,
        who=said.texts("person") or me or (() if tags.has("team") else last.who),
        where=said.texts("place") or (() if tags.has("rule_name") else last.where),
        rule=next(iter(said.values("rule_name")), "" if tags.has("place") else last.rule),
    )
    if tags.has("upcoming") and not tags.has("when"):
        return replace(query, start="", end="", only="booked")
    if said.has("when"):
        start, end = period_in(said)
        start = _framed_by(last, start, thread)
        looks_ahead = not start and last.kind != "search" and last.tense == "past"  # "And by May?"
        tense = None if last.tense == "present" or looks_ahead else last.tense
        return with_bounds(replace(query, start=start, end=end, only=None, tense=tense), said)
    return query


def _framed_by(last: Query, words: str, thread: Thread) -> str:
    """After a question about February, "and the 8th?" is in February."""
    when, before, asked = parse_date(words), parse_date(last.start), period_asked(last, thread)
    if not (isinstance(when, When) and isinstance(before, When) and asked) or when.spans[1:]:
        return words
    with suppress(UnclearDate):
        if not when.first.is_relative and (dates := _beside(when, before, asked, last, thread)):
            return f"{dates.start} to {dates.end}"
    return words


def _beside(
    when: When, before: When, asked: DateRange, last: Query, thread: Thread
) -> DateRange | None:
    [span] = when.spans
    if when.weekdays and (before.first.weeks_on is not None or before.first.week_of):
        return Calendar(asked.start).span(span, "future")
    if when.is_bare_day and before.names_month:
        # After the 30th, "the 2nd" is of the next month.
        is_late = not before.is_period and asked.start.day - (when.first.day or 0) > LONGEST_WRAP
        return Calendar(asked.start if is_late else asked.start.replace(day=1)).span(span, "future")
    lacks_a_year = (when.months or when.first.quarter) and not when.first.has_year
    if not (lacks_a_year and before.first.has_year and when.first.shift is None):
        return None
    nearest = Calendar(asked.start).span(span)
    same_year = Calendar(asked.start.replace(month=1, day=1)).span(span, "future")
    # After December 2026, "and January?" is in 2027. After January 2026, November is in 2026.
    today = thread.context.today
    goes_on = nearest.start >= asked.start - LONGEST_MONTH or same_year.start > today
    goes_on = goes_on and not goes_against(last.tense, nearest.start, today)
    return nearest if goes_on and (before.names_month or before.first.quarter) else same_year


def _is_another_question(thread: Thread, last: Query) -> bool:
    tags = thread.tags
    is_command = thread.is_question and thread.request.kind not in _REPEATABLE
    is_put_again = _asks_where(last) and any_fits(tags, _WHERE_IS_ANOTHER)
    says_more = tags.has(_ASKS_ANEW) and not (tags.says("oops !travel") or is_put_again)
    is_of_its_own = thread.is_question and any_fits(tags.all("wh"), "_+!what_about ..pronoun")
    is_changed = is_of_its_own or any_fits(tags, *_CHANGES_THE_QUESTION)
    has_no_place = any(map(tags.says, _HAS_NO_PLACE_IN.get(last.kind, (_BOUNDS,))))
    return is_command or says_more or is_changed or has_no_place or _is_news(thread, last)


def _asks_where(last: Query) -> bool:
    """Whether it asked where someone is on one day."""
    when = parse_date(last.start)
    is_plain = last.kind == "search" and not (last.where or last.by or last.only or last.end)
    return is_plain and bool(last.who) and isinstance(when, When) and when.is_one_day


def _is_news(thread: Thread, last: Query) -> bool:
    tags = thread.tags
    is_report = thread.request.kind in {"log", "modify"} or tags.has("wanted")
    is_correction = last.asks_when and tags.says("oops|revised day")
    is_another_trip = tags.says("=also|=too person|place range !question_mark")
    return (is_report and tags.has("pronoun")) or is_correction or is_another_trip
