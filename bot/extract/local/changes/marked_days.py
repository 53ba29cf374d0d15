"""Days within a stay that are taken off, or worked though they would not count as work."""

from calendar import SATURDAY
from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, Unsure
from bot.extract.reading import Change, Tense

_WORKS = "=work|=works|=worked|=working"
_IS_WORKED = f"people future|be|do|filler* {_WORKS}+!denied on|article* _"
_SAYS_NO_MORE = (
    f"{_WORKS} person pronoun day length be have do future not filler mark please oops"
    " ditto and on article time_off =as =off =take =takes =taking =took"
)


def marked_on_file(topic: Passage) -> Change | None:
    """As in "Tom took 5 March off" and "Tom worked on Saturday"."""
    days, who = topic.all("day"), topic.texts("traveller") or topic.texts("pronoun me")[:1]
    if len(days) != 1 or not who:
        return None
    [day] = days
    # "Tom is working 3-7 May" is a trip that lacks its place.
    is_work = _is_worked(day, topic) and (_tense(day) == "past" or _is_at_the_weekend(day))
    if not (is_work or day.has("day_off")):
        return None
    when = (day.text,)
    off, worked = ((), when) if is_work else (when, ())
    where = topic.first("place").text
    return Change(who, where, when, denied=True, tense=_tense(day), off=off, worked=worked)


def marked_on_card(words: Passage) -> Change | None:
    """As in "he is taking the 7th off". "He is working 4-13 May" may give the stay new dates."""
    off = words.texts("day_off")
    worked = tuple(
        day.text for day in words.all("day") if _is_worked(day, words) and _is_listed(day)
    )
    if not (off or worked):
        return None
    if not words.has_only(_SAYS_NO_MORE) or len(off + worked) < len(words.all("day")):
        raise Unsure
    who = words.texts("traveller") or words.texts("=he =she")[:1]
    return Change(who, off=off, worked=worked, tense=_tense(words.first("day")))


def marked_instead(last: Change, words: Passage) -> Change:
    """As in "sorry, Thursday", under a card that marks Friday."""
    if not (words.says("oops day") and words.has_only("day oops mark please that_one be on =i")):
        raise Unsure
    when = words.texts("day")
    return replace(last, when=when, off=when * bool(last.off), worked=when * bool(last.worked))


def _is_listed(day: Tag) -> bool:
    return isinstance(day.phrase, When) and not any(span.last for span in day.phrase.spans)


def _is_worked(day: Tag, words: Passage) -> bool:
    return fits(day, _IS_WORKED) and not words.has("place")


def _is_at_the_weekend(day: Tag) -> bool:
    return isinstance(day.phrase, When) and (day.phrase.first.weekday or 0) >= SATURDAY


def _tense(day: Tag) -> Tense | None:
    """A day that someone "has off" or "is taking off" is still to come."""
    clause = day.leftwards("mark but when") + day.rightwards("mark but when")
    if any_fits(clause, "_+future+!=had_to"):
        return "future"
    if any_fits(clause, "_+past_form+!booked|=got"):
        return "past"
    return "future" if any(map(tense_of, clause)) or clause.has("ing_form") else None
