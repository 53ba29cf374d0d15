"""New dates for a change that is on a card build on the card's dates, and not on the ledger's."""

from dataclasses import replace
from datetime import date, timedelta

from bot.extract.dates.calendar import Calendar, UnclearDate, goes_against, last_day, moved
from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import Length, When
from bot.extract.local.threads.card import aimed_at
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change
from domain.travel.dates import DateRange
from domain.travel.stay import Stay

# Further from the date that it replaces, a bare day could as well be in the month beside.
FURTHEST_BARE_DAY = timedelta(days=12)
_BUILDS_ON_IT = "=and =also =add =plus"


def redated(last: Change, said: Change, thread: Thread) -> Change | None:
    """None if it is no such correction. Raises `Unsure` if the dates are in doubt."""
    if thread.memory.redated is None or not _is_of_dates_alone(said, thread.tags):
        return None
    on_file, proposed = thread.memory.redated
    if on_file.dates == proposed.dates or last.stays_on:
        return None
    if said.either and split_range(last.start)[1]:
        raise Unsure  # It may be either end of the range that was given.
    if said.either and thread.tags.tags[0].has("and =also"):
        said = _at_the_other_end(said, thread.tags, on_file, proposed)
    calendar = Calendar(thread.context.today, thread.context.day_first)
    try:
        arrive, depart = _dates(proposed, _with_its_end(said, on_file, proposed), calendar)
    except UnclearDate:
        return None  # The resolver words the question.
    if depart is None or depart < arrive:
        return None
    if arrive == depart or goes_against(said.tense or last.tense, depart, calendar.today):
        raise Unsure
    kept = Change(last.who, new_where=last.new_where, new_who=last.new_who, personal=last.personal)
    kept = replace(aimed_at(on_file, kept), only_trying=last.only_trying, way=None)
    kept = kept if on_file.depart else replace(kept, only="open")
    if arrive == on_file.arrive:
        return replace(kept, end=str(depart))
    return replace(kept, start=f"{arrive} to {depart}", way="moved")


def _is_of_dates_alone(said: Change, tags: Passage) -> bool:
    is_resized = bool(said.end_by or said.length) and tags.has(_BUILDS_ON_IT)
    if is_resized and tags.has("extra"):
        raise Unsure  # "And two more days" may count from the card or from the ledger.
    says_more = said.new_where or said.new_who or said.personal is not None
    is_of_another = tags.has("person place trip =my") or said.delete
    is_plain = not (says_more or is_of_another or said.start_by or said.stays_on)
    return is_plain and bool(said.new_date or is_resized)


def _at_the_other_end(said: Change, tags: Passage, on_file: Stay, proposed: Stay) -> Change:
    """After a new arrival, "and leaves on the 15th" is the departure."""
    if not (tags.has("leave") and proposed.depart == on_file.depart):
        raise Unsure
    return replace(said, either="", end=said.either)


def _with_its_end(said: Change, on_file: Stay, proposed: Stay) -> Change:
    """A lone date takes the place of the one that the card changes."""
    if not said.either or said.start or said.end:
        return said
    moves_start, moves_end = proposed.arrive != on_file.arrive, proposed.depart != on_file.depart
    if moves_start and moves_end and proposed.dates.days != on_file.dates.days:
        raise Unsure
    if moves_start and moves_end:
        return replace(said, either="", moved_to=said.either)
    return replace(said, start=said.either) if moves_start else replace(said, end=said.either)


def _dates(stay: Stay, said: Change, calendar: Calendar) -> tuple[date, date | None]:
    arrive, depart = stay.arrive, stay.depart
    if start := said.start or said.moved_to:
        dates = _beside(start, arrive, calendar)
        if split_range(start)[1]:
            depart = dates.end
        elif depart and said.moved_to:
            depart += dates.start - arrive
        arrive = dates.start
    if said.end:
        return arrive, _beside(said.end, depart or arrive, calendar).start
    if depart and isinstance(by := parse_date(said.end_by), Length):
        return arrive, moved(depart, by)
    length = parse_date(said.length)
    return arrive, last_day(arrive, length) if isinstance(length, Length) else depart


def _beside(words: str, replaced: date, calendar: Calendar) -> DateRange:
    when = parse_date(words)
    if not isinstance(when, When) or when.is_period or len(when.spans) > 1:
        raise UnclearDate(words)
    dates = calendar.span(when.spans[0], None, replaced)
    if when.is_bare_day and abs(dates.start - replaced) > FURTHEST_BARE_DAY:
        raise Unsure
    return dates
