"""Which side of today a leg lies on, which decides the year, month or week of its dates."""

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import tense_at, verb_of
from bot.extract.local.syntax.verbs import first_tense, tense_of
from bot.extract.local.trips.slots import Slots
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Tense

_IS_GONE_TO = "to _ & !..current|=on/time _"  # Unlike "is on a trip to Rome"
_STARTS_THEN = "=starting|=starting_on|=beginning|=commencing _"
_IS_PAID_FOR = "..=bought|=purchased/mark _+=flight|=flights|=ticket|=tickets to|for place"
# In "Rome 3-7 May to clear the backlog" the word says nothing of when.
_OF_ALL = "!..place _", "mark in_hindsight* _ in_hindsight* mark|edge"
_IS_OVER = "past _", "!=a|=one|=the latest _", "_ to|in|place* =was article|length|on|from|day"
_HAS_HAPPENED = "!have _+!arranging|upcoming|=expected|capital !noun|trip"
_IS_DONE = "day mark _+=completed mark|edge", "=already _+=been =there* mark|edge"
_IS_LATE = "_+=forgot =to log", "_+=missed|=missing|=old =a* =trip|=trips|=one"
_IS_THERE_NOW = "people be+present_form filler* in article* _ =now* mark !since"


def end_tense(slots: Slots, words: Passage) -> Tense | None:
    """The past tense of "flew to Rome until Friday" says nothing of the end."""
    tense = tense_at(slots.end)
    if tense == "past":
        return tense if verb_of(slots.end).has("home leave") else None
    return tense or ("future" if slots.end and words.has("still_there =since =here") else None)


def start_tense(slots: Slots, words: Passage, passage: Passage) -> Tense | None:
    start, own = slots.start.phrase, tense_at(slots.start or slots.end)
    if own != "past" and fits(slots.start, "be filler* in place =as_of article* _"):
        return None
    is_a_journey = words.has("=flight =train") or any_fits(slots.stops, _IS_GONE_TO)
    is_of_now = words.has("current") or "this " in f"{slots.start.text} {slots.end.text}".lower()
    is_ahead = is_a_journey or (fits(slots.start, _STARTS_THEN) and not is_of_now)
    is_a_bare_weekday = slots.start.weekdays and is_bare(slots.start.text)
    if is_ahead and is_a_bare_weekday and (own or first_tense(words)) == "present":
        return "future"
    if tense_at(slots.set_out) == "present":
        return "future"
    # "Heading to Rome on Monday" is still to come, though "flying 3-5 March" may be over.
    sets_off = fits(verb_of(slots.start), "_+motion+ing_form", "_+=off_to")
    if said := own or first_tense(words):
        return said
    if sets_off:
        return "present" if isinstance(start, When) and start.names_month else "future"
    trip = passage.first("trip")
    hints = Passage(tag for tag in passage.all("in_hindsight in_advance") if fits(tag, *_OF_ALL))
    if hints.has("in_hindsight") or fits(trip, *_IS_OVER):
        return "past"
    is_booked = passage.has("booked") and not words.has("verb")
    is_booked = is_booked or (fits(trip, _IS_PAID_FOR) and bool(slots.start.weekdays))
    return "future" if is_booked or hints.has("in_advance") or fits(trip, "upcoming _") else None


def hinted_tense(slots: Slots, passage: Passage) -> Tense | None:
    """What other words suggest of a start that has no verb of its own. It is only a check."""
    if not slots.start or tense_at(slots.start):
        return None
    words, start = slots.words, slots.start.phrase
    if passage.has("in_advance") or any_fits(words.all("=yet"), "not booked|=bought _"):
        return "future"
    if passage.has("in_hindsight") or any_fits(words, *_IS_DONE) or any_fits(passage, *_IS_LATE):
        return "past"
    if not isinstance(start, When) or start.names_month or words.has("say future =told_me =bought"):
        return None
    verbs = (verb for verb in words.all("past_form") if fits(verb, _HAS_HAPPENED))
    is_there = not slots.has_end and any_fits(slots.stops, _IS_THERE_NOW)
    return "past" if is_there or "past" in map(tense_of, verbs) else None
