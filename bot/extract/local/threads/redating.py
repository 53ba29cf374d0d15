"""New dates for a change that is on a card build on the card's dates, and not on the ledger's."""

from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import (
    ONE_WEEK,
    Calendar,
    UnclearDate,
    goes_against,
    last_day,
    moved,
)
from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import Length, When
from bot.extract.local.threads.card import aimed_at
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Tense
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

# Further from the date that it replaces, a bare day could as well be in the month beside.
FURTHEST_BARE_DAY = timedelta(days=14)
_SAYS_ONLY_WHEN = (
    "_+day|length|mark|oops|revised|please|what_about|and|=also|amend|=add",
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
    if on_file.dates == proposed.dates or last.stays_on or not _is_of_its_dates(said, tags):
        return None
    said = _with_its_end(said, last, tags, on_file, proposed)
    tense = said.tense or last.tense
    tense = "future" if tense == "present" else tense
    calendar = Calendar(thread.context.today, thread.context.day_first)
    try:
        arrive, depart = _dates(proposed, said, tense, calendar)
    except UnclearDate:
        return None  # The resolver words the question.
    if depart is None:
        return None
    if depart <= arrive or (said.end and goes_against(tense, depart, calendar.today)):
        raise Unsure
    kept = Change(last.who, new_where=last.new_where, new_who=last.new_who, personal=last.personal)
    kept = replace(aimed_at(on_file, kept), only_trying=last.only_trying)
    kept = kept if on_file.depart else replace(kept, only="open")
    if arrive == on_file.arrive:
        return replace(kept, end=str(depart))
    return replace(kept, start=f"{arrive} to {depart}", way="moved")


def _adds_to_it(tags: Passage) -> bool:
    return tags.tags[0].has("and =also") and not tags.has("oops")


def _is_of_its_dates(said: Change, tags: Passage) -> bool:
    """A length that comes with an apology replaces the last one, which the ledger's dates do."""
    if said.delete or said.stays_on or not all(fits(tag, *_SAYS_ONLY_WHEN) for tag in tags):
        return False
    if not _adds_to_it(tags):
        return bool(said.new_date) and not (tags.has("range") and tags.has("home"))
    if tags.has("extra"):
        raise Unsure  # "And two more days" may count from the card or from the ledger.
    is_resized = said.end_by or said.start_by or any_fits(tags.all("length"), "amending _", "to _")
    return not tags.has("range") and bool(said.new_date or is_resized)


def _with_its_end(said: Change, last: Change, tags: Passage, on_file: Stay, now: Stay) -> Change:
    """A date that names neither end takes the place of the one that the card changes."""
    moves_start, moves_end = now.arrive != on_file.arrive, now.depart != on_file.depart
    is_shifted = moves_start and moves_end and not split_range(last.start)[1]
    day, bare = said.either or said.moved_to, replace(said, either="", moved_to="")
    if not day:
        return (
            replace(bare, start="", moved_to=said.start) if is_shifted and _is_lone(said) else said
        )
    if said.either and tags.has("leave"):
        if not (_adds_to_it(tags) and moves_start and not moves_end):
            raise Unsure  # They leave home, or leave the place.
        return replace(bare, end=day)
    if said.start or said.end or (moves_start and moves_end and not is_shifted):
        raise Unsure
    if is_shifted:
        return replace(bare, moved_to=day)
    return replace(bare, start=day) if moves_start else replace(bare, end=day)


def _is_lone(said: Change) -> bool:
    return bool(said.start) and not (said.end or split_range(said.start)[1])


def _dates(
    stay: Stay, said: Change, tense: Tense | None, calendar: Calendar
) -> tuple[date, date | None]:
    arrive, depart = stay.arrive, stay.depart
    if start := said.start or said.moved_to:
        dates = _in_place_of(arrive, start, tense, calendar)
        if split_range(start)[1]:
            depart = dates.end
        elif depart and said.moved_to:
            depart += dates.start - arrive
        arrive = dates.start
    if isinstance(by := parse_date(said.start_by), Length):
        arrive = moved(arrive, by)
    if said.end:
        return arrive, _in_place_of(depart, said.end, tense, calendar).start
    if depart and isinstance(by := parse_date(said.end_by), Length):
        return arrive, moved(depart, by)
    length = parse_date(said.length)
    return arrive, last_day(arrive, length) if isinstance(length, Length) else depart


def _in_place_of(
    old: date | None, words: str, tense: Tense | None, calendar: Calendar
) -> DateRange:
    """The nearest such date to the old one. Around today, a weekday goes by its tense instead."""
    when = parse_date(words)
    if not isinstance(when, When) or when.is_period or len(when.spans) > 1:
        raise UnclearDate(words)
    is_at_hand = old is not None and abs(old - calendar.today) < ONE_WEEK
    if old is None or (when.weekdays and (is_at_hand or when.first.shift == 0)):
        return calendar.span(when.spans[0], tense)
    dates = calendar.span(when.spans[0], None, old)
    if when.is_bare_day and abs(dates.start - old) > FURTHEST_BARE_DAY:
        raise Unsure
    is_overtaken = dates.end < calendar.today <= old and when.names_month and tense != "past"
    return calendar.span(when.spans[0], "future") if is_overtaken else dates
