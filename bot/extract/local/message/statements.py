"""What one run of statements reports: trips, a change, facts about a person, or nothing.

The checks that raise `Unsure` each cost a few messages that were read rightly. That is the cheaper
mistake, since the model or a form takes what is turned down, and a wrong card may be approved.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.extract.local.changes.changes import read_changes
from bot.extract.local.changes.joining import joining
from bot.extract.local.changes.known_trips import (
    has_only_bare_days,
    is_about_known_trip,
    turns_to_another_trip,
)
from bot.extract.local.changes.leftovers import leaves_words_over
from bot.extract.local.changes.marked_days import marked_on_file
from bot.extract.local.facts.profiles import read_profile
from bot.extract.local.message.unheeded import leaves_someone_out
from bot.extract.local.syntax.roles import leads_home
from bot.extract.local.syntax.sentences import is_asking, is_polite, pieces
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.trips.assembly import assemble
from bot.extract.local.trips.evidence import Evidence
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Request, Trips

_ORDER = "opener _+base_form that_one|please* mark|edge"
_IN_A_NOTE = "traveller destination period mark"


def read_statement(topic: Passage) -> Sequence[Request]:
    is_about_one = topic.has("people place trip name") or topic.says("that_one !plain|thing")
    if not is_about_one or (topic.has("doubting") and not topic.says("calling_off unconfirmed")):
        return ()
    if any_fits(topic.all("governed of_the_day"), "_ ..place|trip|when|length"):
        raise Unsure
    if turns_to_another_trip(topic):
        raise Unsure
    if change := marked_on_file(topic) or joining(topic):
        return (change,)
    is_off = topic.has("calling_off denying")
    is_of_a_stay = topic.has("relocating") or topic.says("old day") or topic.says("amending arrive")
    may_be_profile = not (topic.says("trip !abode") if is_off else is_of_a_stay)
    if may_be_profile and (profile := read_profile(topic)):
        return (profile,)
    if is_off:
        return _changes(topic) if topic.has("place trip that_one when") else ()
    if topic.has("revising relocating") or is_about_known_trip(topic):
        if topic.says("unread !revising"):
            raise Unsure
        if not _is_several_trips(topic):
            return _changes(topic) or _trips(topic)
        if topic.has("amending"):
            raise Unsure
    return _trips(topic)


def is_plan(passage: Passage) -> bool:
    """Whether it describes a trip that is neither over nor booked."""
    return passage.says("place when|length") and not is_settled(passage)


def is_settled(passage: Passage) -> bool:
    if passage.has("doubting what_if") or fits(passage.opening, "_+floated+!person"):
        return False
    verbs = (verb for verb in passage.all("travel_verb") if not verb.has("denied"))
    has_happened = any(
        fits(verb, "_+booked+past_form") or tense_of(verb) == "past" for verb in verbs
    )
    return has_happened or passage.opening.has("log") or passage.has("revising")


def _is_several_trips(topic: Passage) -> bool:
    goes_on = any_fits(topic.all("go"), "..day and helper* _ to place")
    is_list = topic.has("then") or (
        (len(topic.all("range")) > 1 or goes_on) and not topic.has("old")
    )
    return is_list and len(topic.words("place")) > 1 and len(topic.all("day")) > 1


def _changes(topic: Passage) -> Sequence[Change]:
    if topic.says("plain|thing !trip|travel|day") and not topic.says("place people"):
        return ()
    if topic.says("thing|remote !trip|travel|possessive|travel_verb"):
        return ()
    changes = read_changes(topic)
    if any(change.has_news for change in changes) and leaves_words_over(changes, topic):
        raise Unsure
    if changes[0].denied:
        return [c for c in changes if c.where or not c.who or topic.has("trip same_place")]
    return [change for change in changes if change.has_news or topic.has("amending")]


def _trips(topic: Passage) -> Sequence[Trips]:
    if topic.says("!log|day") and is_asking(topic):
        return ()
    assembly = assemble(topic)
    legs = assembly.legs
    evidence = {Evidence.TRAVEL} if _is_ordered(topic) else assembly.evidence
    if not legs or (evidence == {Evidence.OTHER} and not _someone_travels(topic)):
        return ()
    if evidence - {Evidence.TRAVEL} or _leaves_a_question(topic):
        raise Unsure
    if not _is_about_travel(legs, topic):
        if topic.says("traveller place range !verb"):
            raise Unsure
        return ()
    is_over = all(leg.tense == "past" for leg in legs)
    is_booked = topic.has("log") or any(tag.has("past_form") for tag in topic.all("booked"))
    if topic.has("unread") or (topic.has("wavering shorthand") and not (is_over or is_booked)):
        raise Unsure
    if leaves_someone_out(legs, topic) or _shares_a_colleagues_month(topic):
        raise Unsure
    if not any(leg.who for leg in legs) and not topic.has("someone"):
        legs = [replace(leg, who=topic.texts("name")[:1]) for leg in legs]
    then_home = any(leads_home(tag) and not fits(tag, "_ site") for tag in topic.all("back"))
    return (Trips("log", tuple(legs), layovers(topic, legs), then_home=then_home),)


def _shares_a_colleagues_month(topic: Passage) -> bool:
    """Only the ledger knows when "Ann is joining Tom in Rome from the 12th to the 14th"."""
    return any_fits(topic.all("person"), "joins+!past_form _") and has_only_bare_days(topic)


def _is_ordered(topic: Passage) -> bool:
    """Whoever says "please log that" of one place and its dates takes it for a stay."""
    is_one_trip = [len(topic.all(part)) for part in ("person", "place", "range")] == [1, 1, 1]
    orders = (fits(tag, _ORDER) for tag in topic.all("log"))
    return is_one_trip and any(orders) and not topic.has("not remote virtually permit")


def _someone_travels(topic: Passage) -> bool:
    """A report that is taken for chat is lost, so any traveller with a date earns a form."""
    subjects = "people|team helper* _", "..traveller comma|and _+motion"
    moves = (fits(verb, *subjects) for verb in topic.all("travel_verb"))
    return topic.says("day !virtually") and any(moves)


def layovers(passage: Passage, legs: Sequence[Leg]) -> tuple[str, ...]:
    return tuple(
        name for name in passage.texts("waypoint") if all(leg.where != name for leg in legs)
    )


def _leaves_a_question(topic: Passage) -> bool:
    """Whether it asks something unread about a trip that is still only a plan."""
    unheeded = (piece for piece in pieces(topic) if not piece.has("log change"))
    is_asked = any(is_asking(piece) and not is_polite(piece) for piece in unheeded)
    return is_asked and topic.has("person") and is_plan(topic)


def _is_about_travel(legs: Sequence[Leg], topic: Passage) -> bool:
    """With a place or the dates missing, only plain words of travel earn a question."""
    is_dated = any(leg.start or leg.end for leg in legs)
    if any(leg.where for leg in legs):
        is_a_note = topic.says("traveller period") and topic.has_only(_IN_A_NOTE)
        is_stated = topic.has("travel_verb trip log") or topic.says("period length")
        return is_dated or is_a_note or is_stated
    is_told = topic.has("trip log") or any(verb.has("travel") for verb in topic.all("travel_verb"))
    is_told = is_told or any_fits(topic.all("until"), "people helper|=out* =there _ article* day")
    is_sent_home = any_fits(topic.all("back"), "_+past_form|ing_form+!=was_back+!=was_home")
    remote = [tag for tag in topic.all("remote") if not (is_sent_home and tag.has("=sick"))]
    is_remote = any_fits(remote, "!other_subject _+!past_form")
    is_on_site = any_fits(topic.all("site =client =customer"), "people be =at article* _ range")
    if is_remote or not (is_told or is_on_site or topic.says("away range")):
        return False
    if not any(leg.start for leg in legs) and topic.says("plain|thing !trip"):
        return any_fits(topic.all("back"), "_ from|to|in|article* !plain|thing")
    return topic.has("trip home log") or (is_dated and any(leg.who for leg in legs))
