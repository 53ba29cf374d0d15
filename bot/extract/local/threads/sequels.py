"""Questions that mean nothing without the answer before: "and the week after?", "since when?"."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.extract.dates.calendar import Calendar, UnclearDate
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.threads.thread import Thread
from bot.extract.reading import Query
from bot.extract.roster import name_words
from domain.rules.windows import add_months
from domain.travel.dates import ONE_DAY, DateRange

_LEAD_IN = {"and", "ok", "what", "how", "about", "the", "that", "then", "in", "for", "please"}
_WAYS = {"after": 1, "following": 1, "before": -1, "previous": -1}
_ONLY_ASKS_HOW_LONG = (
    "how_many how_long when_word days =nights for since until be did that_one pronoun stay =there"
    " and please mark"
)


def sequel(thread: Thread) -> Query | None:
    last = thread.memory.last_request
    if not isinstance(last, Query) or thread.memory.doubt:
        return None
    tags, words = thread.tags, set(name_words(thread.text)) - _LEAD_IN
    if last.kind == "search" and len(words) == 2 and (period := _next_to(last, words, thread)):
        return replace(last, start=f"{period.start} to {period.end}", only=None, tense=None)
    if last.kind not in {"search", "last_visit"} or not last.who:
        return None
    if last.kind == "last_visit" and words - {"time", "one", "visit", "trip"} == {"before"}:
        return replace(last, skipped=last.skipped + 1)
    # The answer gave the stay's dates and its length.
    is_of_the_stay = tags.says("how_many|how_long|when_word for|since|until|did") or (
        last.kind == "last_visit" and tags.has("how_many how_long")
    )
    return last if is_of_the_stay and tags.has_only(_ONLY_ASKS_HOW_LONG) else None


def _next_to(last: Query, words: set[str], thread: Thread) -> DateRange | None:
    """The day, week, month or year beside the one that was asked about."""
    ways, asked = [_WAYS[word] for word in words if word in _WAYS], period_asked(last, thread)
    if len(ways) != 1 or asked is None:
        return None
    [way], [unit] = ways, words - _WAYS.keys()
    if (unit, asked.days) in {("day", 1), ("week", 7)}:
        step = timedelta(way * asked.days)
        return DateRange(asked.start + step, asked.end + step)
    months = {"month": 1, "year": 12}.get(unit, 0)
    if asked.start.day != 1 or add_months(asked.start, months) != asked.end + ONE_DAY:
        return None
    start = add_months(asked.start, way * months)
    return DateRange(start, add_months(start, months) - ONE_DAY)


def period_asked(last: Query, thread: Thread) -> DateRange | None:
    when, context = parse_date(last.start), thread.context
    is_bounded = last.end or {"from", "after", "before"} & set(last.options)
    if isinstance(when, When) and len(when.spans) == 1 and not is_bounded:
        with suppress(UnclearDate):
            calendar = Calendar(thread.memory.said_on or context.today, context.day_first)
            return calendar.span(when.spans[0], last.tense)
    return None
