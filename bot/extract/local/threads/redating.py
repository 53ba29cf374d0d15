"""New dates for a change that is on a card build on the card's dates, and not on the ledger's."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.extract.dates.calendar import (
    ONE_WEEK,
    Calendar,
    UnclearDate,
    goes_against,
    last_day,
    looking_ahead,
    moved,
)
from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import Length, When
from bot.extract.local.threads.card import aimed_at
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import MOVES, Change, Tense
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

Replacing = Callable[[date | None, str], DateRange]
# Further from the date that it replaces, a bare day could as well be in the month beside.
FURTHEST_BARE_DAY = timedelta(days=14)
_STARTS = "=start =starts =started =start_date =begins"
_SAYS_ONLY_WHEN = (
    "_+day|length|mark|oops|revised|please|what_about|and|=but|=also|amend|=add",
    "_+until|from|to|on|for|=by|article|that_one|=just|=only|=there",
    "_+=he|=she|be|future|arrive|leave|home|=staying|=stays|=stay",
    "_+=i =meant|=mean",
)


def redated(last: Change, said: Change, thread: Thread) -> Change | None:
    """None if it is no such correction. Raises `Unsure` if the dates are in doubt."""
    memory, tags = thread.memory, thread.tags
    if memory.redated is None or memory.reading is None or memory.reading.requests != (last,):
        return None
    on_file, proposed = memory.redated
    is_elsewhere = on_file.place != proposed.place and bool(said.end or said.end_by)
    if (on_file.dates == proposed.dates and not is_elsewhere) or last.stays_on:
        return None
    if not (_stays_on_after_it(said, last, tags) or _is_of_its_dates(said, thread)):
        return None
    may_be_the_way_home = _is_lone(said) and not (thread.says_more or tags.has(_STARTS))
    if may_be_the_way_home and proposed.arrive == on_file.arrive:
        return None  # After a new end, "he lands on Friday" may be said of the way home.
    said = _with_its_end(said, last, thread, on_file, proposed)
    tense = looking_ahead(said.tense or (None if tags.has("lately") else last.tense))
    calendar = Calendar(thread.context.today, thread.context.day_first)
    try:
        arrive, depart = _dates(proposed, said, partial(_in_place_of, last, tense, calendar))
    except UnclearDate:
        return None  # The resolver words the question.
    if depart is None:
        return None
    new_day = depart if said.end else arrive if said.start and said.tense else calendar.today
    if depart <= arrive or goes_against(tense, new_day, calendar.today):
        raise Unsure
    kept = Change(last.who, new_where=last.new_where, new_who=last.new_who, personal=last.personal)
    kept = replace(aimed_at(on_file, kept), only_trying=last.only_trying)
    kept = kept if on_file.depart else replace(kept, only="open")
    if arrive == on_file.arrive:
        return replace(kept, end=str(depart))
    return replace(kept, start=f"{arrive} to {depart}", way="moved")


def _is_of_its_dates(said: Change, thread: Thread) -> bool:
    """A length that comes with an apology replaces the last one, which the ledger's dates do."""
    tags = thread.tags
    if said.delete or said.stays_on or not all(fits(tag, *_SAYS_ONLY_WHEN) for tag in tags):
        return False
    if fits(tags.opening, "_+be|modal pronoun|that_one") or tags.says("range home|=also"):
        return False
    if not thread.says_more:
        return bool(said.new_date)
    if tags.has("extra"):
        raise Unsure  # "And two more days" may count from the card or from the ledger.
    is_resized = said.end_by or said.start_by or any_fits(tags.all("length"), "amending _", "to _")
    return not tags.has("range") and bool(said.new_date or is_resized)


def _stays_on_after_it(said: Change, last: Change, tags: Passage) -> bool:
    """ "She is staying an extra night" adds to a move. After an extension, it may replace it."""
    is_moved = last.way in MOVES or bool(last.start or last.new_where)
    is_plain = tags.says("=he|=she !oops") and all(fits(tag, *_SAYS_ONLY_WHEN) for tag in tags)
    return is_moved and is_plain and bool(said.end_by) and not said.start_by


def _with_its_end(said: Change, last: Change, thread: Thread, on_file: Stay, now: Stay) -> Change:
    """A date that names neither end takes the place of the one that the card changes."""
    moves_start, moves_end = now.arrive != on_file.arrive, now.depart != on_file.depart
    is_shifted = bool(last.moved_to) or (
        moves_start and now.dates.days == on_file.dates.days and not (last.start or last.end)
    )
    day, bare = said.either or said.moved_to, replace(said, either="", moved_to="")
    if not day:
        return (
            replace(bare, start="", moved_to=said.start) if is_shifted and _is_lone(said) else said
        )
    if said.either and thread.tags.has("leave"):
        if not (thread.says_more and moves_start and not moves_end):
            raise Unsure  # They leave home, or leave the place.
        return replace(bare, end=day)
    if said.start or said.end or (moves_start and moves_end and not is_shifted):
        raise Unsure
    if is_shifted:
        return replace(bare, moved_to=day)
    return replace(bare, start=day) if moves_start else replace(bare, end=day)


def _is_lone(said: Change) -> bool:
    return bool(said.start) and not (said.end or split_range(said.start)[1])


def _dates(stay: Stay, said: Change, in_place_of: Replacing) -> tuple[date, date | None]:
    arrive, depart = stay.arrive, stay.depart
    if start := said.start or said.moved_to:
        dates = in_place_of(arrive, start)
        if split_range(start)[1]:
            depart = dates.end
        elif depart and said.moved_to:
            depart += dates.start - arrive
        arrive = dates.start
    if isinstance(by := parse_date(said.start_by), Length):
        arrive = moved(arrive, by)
    if said.end:
        return arrive, in_place_of(depart, said.end).start
    if depart and isinstance(by := parse_date(said.end_by), Length):
        return arrive, moved(depart, by)
    length = parse_date(said.length)
    return arrive, last_day(arrive, length) if isinstance(length, Length) else depart


def _in_place_of(
    last: Change, tense: Tense | None, calendar: Calendar, old: date | None, words: str
) -> DateRange:
    """The nearest such date to the old one, unless the tense or a plain weekday says otherwise."""
    when, today = parse_date(words), calendar.today
    if not isinstance(when, When) or when.is_period or len(when.spans) > 1:
        raise UnclearDate(words)
    by_tense = calendar.span(when.spans[0], tense)
    if old is None:
        return by_tense
    nearest = calendar.span(when.spans[0], None, old)
    if when.weekdays:
        is_of_this_week = when.first.shift == 0 or (
            _counts_from_today(last, old, calendar) and by_tense.start != today
        )
        return by_tense if is_of_this_week or goes_against(tense, nearest.start, today) else nearest
    if when.is_bare_day and abs(nearest.start - old) > FURTHEST_BARE_DAY:
        raise Unsure
    is_overtaken = nearest.end < today <= old and when.names_month and tense != "past"
    return calendar.span(when.spans[0], "future") if is_overtaken else nearest


def _counts_from_today(last: Change, day: date, calendar: Calendar) -> bool:
    """Whether the card's day was given as a weekday of this week, and not of the stay's."""
    when = parse_date(last.end)
    is_a_weekday = isinstance(when, When) and bool(when.weekdays) and not when.first.is_relative
    return is_a_weekday and last.way != "longer" and abs(day - calendar.today) < ONE_WEEK
