"""A trip or a change that is put forward to be checked, and not to be recorded."""

from collections.abc import Iterator
from dataclasses import replace

from bot.extract.local.changes.changes import read_changes
from bot.extract.local.message.reports import ONE_OTHER, stands_alone, with_name
from bot.extract.local.message.statements import is_settled, layovers, read_statement
from bot.extract.local.questions.narrowing import is_a_frame
from bot.extract.local.syntax.roles import verb_of
from bot.extract.local.syntax.sentences import STATEMENT, Piece, is_asking, is_polite, told
from bot.extract.local.syntax.verbs import first_tense
from bot.extract.local.trips.assembly import assemble
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Leg, Request, Trips

# "Will Tom's Rome trip put him over?"
_AS_IT_IS = (
    "possessive trip limit|over|all_right !what_if|plain|personal|amending|revised|day|length"
)
_UNNAMED = {*ONE_OTHER, "we", "i", ""}


def read_what_if(found: list[Piece]) -> Iterator[Request]:
    trip, rest = Passage.joining(words for kind, words in found if kind == "impact"), told(found)
    made = 0
    rest_may_date_it = (rest.has("day") or is_a_frame(rest)) and not is_settled(rest)
    if not trip.says("place day") or rest_may_date_it:
        if trip.has("range") and rest.says("place range") and first_tense(rest) == "past":
            yield from read_statement(rest)  # "Tom was in Rome 3-5 March. Can he go again on…?"
            made = len(assemble(rest).legs)
        trip = Passage.joining(words for kind, words in found if kind in {STATEMENT, "impact"})
    elif rest.says("place day !status|limit"):
        yield from filter(stands_alone, read_statement(rest))
    is_undated_change = trip.says("amending|shifting !day") or trip.says("revising old !day")
    is_in_its_place = trip.says("=instead person place day !old")
    if trip.says("cancel|ruled_out|=skips|=skip day") or rest.says("calling_off doubting"):
        raise Unsure  # One trip in the place of another.
    if is_undated_change or is_in_its_place or trip.says("amending trip|extend !cancel"):
        is_order = trip.says("=please !what_if|limit|status|all_right|check|would")
        yield from (replace(change, only_trying=not is_order) for change in read_changes(trip))
        return
    if trip.says(_AS_IT_IS) and len(trip.words("person")) == 1:
        yield replace(read_changes(trip)[0], only_trying=True, as_it_is=True)
        return
    legs = tuple(_as_tried(leg, rest) for leg in assemble(trip).legs[made:])
    if not legs or not all(leg.start or leg.end or leg.length for leg in legs[1:]):
        raise Unsure
    going = {name for leg in legs for name in leg.who}
    if any(tag.text not in going for tag in trip.all("person") if fits(tag, "modal _ go")):
        raise Unsure  # "Tom can't go to Rome 3-7 May. Could Ann go instead?"
    yield with_name(Trips("impact", legs, layovers(trip, legs)), found, _UNNAMED)


def _as_tried(leg: Leg, told: Passage) -> Leg:
    """In "Tom flew to Rome on Monday. What if he stays until the 9th?" the start is behind us."""
    verbs = (verb_of(day) for day in told.all("day") if day.text == leg.start)
    if leg.tense == "past" and any_fits(verbs, "_+past_form+!unreal") and not told.has("floated"):
        return replace(leg, end_tense="future", hinted=None)
    return replace(leg, tense="future", hinted=None)


def is_floated(passage: Passage, questions: list[Piece]) -> bool:
    """Whether a trip is put forward to be checked, though no one sentence asks it."""
    if any(kind not in {"status", "projection"} for kind, _ in questions):
        return False
    if questions and not passage.has("day length whole what_if"):
        return False
    if passage.has("floated"):
        return True
    if len(passage.all("wavering")) > 1 and passage.has("all_right limit"):
        return True
    is_vague = passage.has("doubting =would") or (
        bool(questions) and passage.says("!verb|log|booked|amending")
    )
    is_asked = bool(questions) or passage.has("question_mark all_right check limit counting")
    return is_asked and (passage.says("wished !log") or is_vague)


def is_tentative(request: Request, found: list[Piece]) -> bool:
    """Whether what reads as a report could as well be a question, or the other way round."""
    if isinstance(request, Change) and request.only_trying:  # "Could we move it to May?"
        message = Passage.joining(words for _, words in found)
        is_weighed = bool(message.words("what_if limit status all_right") - {"possible"})
        return message.says("amending move|change|shorten") and not is_weighed
    if request.kind == "impact":
        return any_fits(told(found).all("booked"), "edge _+past_form sentence_end|edge")
    if request.kind not in {"log", "modify"}:
        return False
    passage = told(found)
    is_inverted = fits(passage.opening, "_+be|do|have|modal person") and is_asking(passage)
    is_inverted = is_inverted or passage.says("=can_we_add shifting")
    if is_inverted or any_fits(passage.all("tentative"), "_+not|=unless"):
        return True
    if passage.has("log") or is_settled(passage):
        return False
    if request.kind == "log" and passage.has("objected"):
        return True
    is_wish = any_fits(passage, "_+wished+!must")
    is_queried = passage.says("person question_mark !calling_off") and not is_polite(passage)
    return is_wish or is_queried or passage.has("tentative")
