"""Days within a stay that are taken off, or worked though they would not count as work."""

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.reading import Change, Tense
from domain.travel.dates import SATURDAY

_IS_WORKED = "people helper* =work|=works|=worked|=working+!denied on|article* _"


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
    days, who = words.all("day"), words.texts("traveller")
    if not days or words.has("amend old"):
        return None
    if all(day.has("day_off") for day in days):
        return Change(who, off=words.texts("day"), tense=_tense(days[0]))
    if len(days) == 1 and _is_worked(days[0], words):
        return Change(who, worked=words.texts("day"), tense=_tense(days[0]))
    return None


def _is_worked(day: Tag, words: Passage) -> bool:
    return fits(day, _IS_WORKED) and not words.has("place")


def _is_at_the_weekend(day: Tag) -> bool:
    return isinstance(day.phrase, When) and (day.phrase.first.weekday or 0) >= SATURDAY


def _tense(day: Tag) -> Tense | None:
    """A day that someone "has off" or "is taking off" is still to come."""
    clause = day.leftwards("mark but when") + day.rightwards("mark but when")
    if any_fits(clause, "_+future"):
        return "future"
    if any_fits(clause, "_+past_form+!booked|=got"):
        return "past"
    return "future" if any(map(tense_of, clause)) or clause.has("ing_form") else None
