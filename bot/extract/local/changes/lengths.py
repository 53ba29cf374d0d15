"""The lengths in a change: how long the stay should be, or how far each end moves."""

from dataclasses import replace
from itertools import filterfalse

from bot.extract.dates.grammar import split_range
from bot.extract.dates.phrase import Length
from bot.extract.local.changes.dates import (
    FLIGHT_HOME,
    changed,
    is_outward,
    lead_in,
    moves_one_journey,
)
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Change

_WHOLE_LENGTH = (
    "for|be|to|change|stay =the|=same|filler* _+!shifting !=instead_of",
    "_+!shifting from|since day",
)
_NEW_LENGTH = (
    "day comma|for|filler* _+!shifting+!compared filler* sentence_end|edge",
    "day and =make_it _+!compared+!extra",
)
_IS_THE_TOTAL = "to|be|=should_be|=make_it|=make_that _", "=should_be =there for|=about* _"
_MOVES_IT_ALL = (
    "=trip|=visit helper* move+amending =by|=back|sooner* _+!extra",
    "=trip|=visit be filler* _+compared+!extra",
)
_OF_THE_WAY_OUT = "go|leave|arrive to|for|in destination _+compared+!extra ..and|but ..back"
_AT_THE_START = (
    "_ to|in|on|from|=off article* arrive|=front|=beginning",
    "_ ..=beforehand|=front|=upfront|=before",
)
_ALSO_STAYS_ON = "..day and pronoun|helper* stay|home|extend for|=by|on* _+compared|extra"
_FROM_THE_OLD_DATE = "_+shifting+compared|extra", "=by _", "move|extend _"
_RESIZES = "extend shorten =add =adding =plus =can_we_add"
_MOVES_IT_AGAIN = "..move+amending/length|home|stay|=extra _+!compared & ..trip|that_one _"


def with_lengths(change: Change, passage: Passage) -> Change:
    lengths = [tag for tag in passage.all("length") if fits(tag, "_+shifting", "_ !noun")]
    if change.new_date:
        return _beside_a_date(change, lengths, passage)
    for tag in filterfalse(_is_as_before, lengths):
        is_total = fits(tag, *_IS_THE_TOTAL) or not passage.has("amend")
        if is_total and not fits(tag, "_+shifting", "=add|=adding|=plus _"):
            said = {"length": tag.text}
        else:
            said = dict.fromkeys(_moved_ends(tag, passage), _with_its_way(tag, passage))
        adds_to_a_move = tag.has("extra") or lead_in(tag, "comma but length").has(_RESIZES)
        is_resized = change.length or (change.end_by and (adds_to_a_move or not change.start_by))
        if is_resized and said.keys() & {"length", "end_by"}:
            raise Unsure  # Two lengths give the one end.
        change = changed(change, **said)
    return change


def _beside_a_date(change: Change, lengths: list[Tag], passage: Passage) -> Change:
    if not change.end and any_fits(lengths, _ALSO_STAYS_ON):
        raise Unsure
    shift = next((tag for tag in lengths if fits(tag, *_MOVES_IT_ALL)), EDGE)
    gives_one_end = bool(change.start) != bool(change.end) and not split_range(change.start)[1]
    if shift and gives_one_end and not (change.start and passage.has("unchanged =same =still")):
        if change.start:
            return replace(change, start="", moved_to=change.start, differs_by=shift.text)
        return replace(change, start_by=_with_its_way(shift, passage), differs_by=shift.text)
    way_out = next((tag.text for tag in lengths if fits(tag, _OF_THE_WAY_OUT)), "")
    if way_out and gives_one_end and change.end:
        return replace(change, start_by=way_out)
    shifts = (tag.text for tag in lengths if fits(tag, *_FROM_THE_OLD_DATE))
    change = replace(change, differs_by=next(shifts, ""))
    if change.either and any_fits(lengths, "trip be filler* _+!shifting !..leave"):
        return replace(change, start=change.either, either="", length=lengths[0].text)
    if change.moved_to:
        return replace(change, length=next((t.text for t in lengths if fits(t, *_NEW_LENGTH)), ""))
    stated = (tag.text for tag in lengths if fits(tag, *_WHOLE_LENGTH))
    return replace(change, length=next(stated, "") if change.start else "")


def _with_its_way(length: Tag, passage: Passage) -> str:
    is_sooner = _words_of_change(length, passage).has("sooner") and not length.has("compared")
    return length.text + " earlier" * is_sooner


def _words_of_change(length: Tag, passage: Passage) -> Passage:
    """Its own sentence, if that has a verb. "Catching up" in another moves nothing."""
    sentence = length.leftwards() + length.rightwards()
    return sentence if sentence.has("verb amend wanted") else passage


def _is_as_before(length: Tag) -> bool:
    """As in "from 12 days to 8 days", and "starts a day later and ends the same day"."""
    is_same_end = length.is_same_day and fits(length, "..compared ..finish/length _")
    return is_same_end or fits(length, "from _ to length", "old _")


def _moved_ends(tag: Tag, passage: Passage) -> tuple[str, ...]:
    clause = lead_in(tag, "comma but length")
    homeward = clause.words("home") - ({"back"} if clause.has("move") else set())
    is_added = tag.has("extra") and passage.says("arrive !home")
    if is_added or fits(tag, *_AT_THE_START):
        raise Unsure  # Days added to the start move it the other way.
    comes_home = homeward or clause.says(FLIGHT_HOME)
    if clause.has("arrive"):
        is_both = any_fits(clause.all("arrive"), "_ and home|leave", "home|leave and _")
        is_both = is_both or passage.has("same_length")
        return ("start_by", "end_by") if is_both else ("start_by",)
    is_weeks = isinstance(tag.phrase, Length) and tag.phrase.unit not in {"days", "nights"}
    is_extra = tag.has("extra") and not (is_weeks and fits(tag, _MOVES_IT_AGAIN))
    resizes = is_extra or clause.has(_RESIZES) or clause.says("stay !move")
    if comes_home or resizes:
        return ("end_by",)
    if clause.has("leave"):
        places = (clause + tag.rightwards("mark but and")).all("place")
        left = Passage(place for place in places if not place.following.has("trip"))
        return ("end_by" if left.has("origin") else "start_by" if left.tags else "either_by",)
    if clause.says("go !move") and not is_weeks:  # To go a week later moves the whole trip.
        return ("start_by",)
    if passage.says("unchanged home"):
        return ("start_by",)
    if moves_one_journey(passage):
        return ("start_by" if is_outward(passage) else "either_by",)
    is_of_whole = clause.has("trip that_one go") or (is_weeks and not passage.has("verb"))
    if passage.has("move") or (is_of_whole and not passage.has("extend shorten")):
        return "start_by", "end_by"
    if passage.has("extend shorten") or not tag.has("compared"):
        return ("end_by",)
    raise Unsure
