"""Put legs together: what is said once is shared, and what has no role makes the reader abstain."""

from dataclasses import dataclass, field, replace

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.evidence import Evidence, evidence_for
from bot.extract.local.legs import leg_from, likeliest_stops
from bot.extract.local.patterns import fits
from bot.extract.local.roles import Moment
from bot.extract.local.slots import Slots, fill_slots
from bot.extract.local.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Leg

_APART = "..day ..plain|since|for|do/day _"
_SOMEWHERE_ELSE = (
    "plain thing site personal away remote bystander bracket on_file revised =home =is_home =off"
    " =here"
)
_JOURNEYS = {Moment.ARRIVE, Moment.GO, Moment.LEAVE}


@dataclass
class Assembly:
    legs: list[Leg] = field(default_factory=list)
    evidence: set[Evidence] = field(default_factory=set)


def assemble(passage: Passage) -> Assembly:
    if passage.has("loose"):
        raise Unsure
    filled = fill_slots(passage)
    if len(filled) > 1 and not (filled[0].says_anything or filled[0].words.has("travel")):
        # A heading such as "Tom's itinerary for May:" only lends its words to what follows.
        filled[1].who = filled[1].who or filled[0].who
        filled[0].who = []
    assembly, heading = Assembly(), EDGE
    previous: Slots | None = None
    for slots in filled:
        heading = slots.period if _is_heading(slots.period) else heading
        leg = _under(heading, leg_from(slots, passage), slots)
        if previous:
            _add_later_leg(assembly.legs, leg, slots, previous)
        elif slots.says_anything or slots.who or len(filled) == 1:
            assembly.legs.append(leg)
        else:
            continue
        if len(assembly.legs[-1].who) > 1 and any(map(_is_one_of_them, slots.tags)):
            raise Unsure
        if slots.stops and (slots.is_dated or slots.period or not previous):
            has_range = slots.has_end or bool(slots.length)
            assembly.evidence.add(evidence_for(likeliest_stops(slots)[0], has_range=has_range))
        previous = slots if slots.says_anything else previous or slots
    return replace(assembly, legs=_shared_backwards(assembly.legs, passage))


def _is_one_of_them(tag: Tag) -> bool:
    return tag.has("=he =she") and fits(tag, "_ ..when|length|place")


def _is_heading(period: Tag) -> bool:
    """Whether a month or year stands apart from any trip, and so holds for those that follow."""
    return fits(period, "!..place|day _+period !..place|day/colon", "!..day _+period colon")


def _under(heading: Tag, leg: Leg, slots: Slots) -> Leg:
    """A heading's month gives way to a date's own, though its year does not."""
    start, own = slots.start.phrase, slots.period if slots.period is not heading else EDGE
    if not (isinstance(start, When) and start.names_month):
        return replace(leg, within=(own or heading).text)
    months = own.phrase.months if isinstance(own.phrase, When) else []
    if months and start.months and months[0] not in start.months:
        raise Unsure  # It is not when they went, so it may be a colleague called June.
    if isinstance(own.phrase, When) and own.phrase.first.has_year and fits(own, _APART):
        if own.phrase.first.years_on != 0:
            raise Unsure  # "…, for the first time since 2019"
        own = EDGE
    has_year = isinstance(heading.phrase, When) and heading.phrase.first.has_year
    return replace(leg, within=own.text or heading.text * has_year)


def _add_later_leg(legs: list[Leg], leg: Leg, slots: Slots, previous: Slots) -> None:
    """Add a leg, with whatever it leaves unsaid taken from the one before."""
    last = legs[-1]
    # "Ann left a day early" and "Tom stayed two more days" may amend any stay before them.
    is_relative = slots.length.has("compared extra") or (leg.who and slots.words.has("later"))
    is_which_of_them = slots.words.has("=they") and any(other.who != last.who for other in legs)
    if (is_relative and not (leg.where and (leg.follows or leg.start))) or (
        not leg.who and (is_which_of_them or _hangs_loose(leg, last, slots, previous))
    ):
        raise Unsure
    if not leg.who and (stranger := _stranger(slots, previous)):
        leg = replace(leg, who=(stranger.text,))
    if slots.end and slots.began is previous.began is Moment.BARE and not leg.who:
        # In "London 3 May, Paris 7 May, home 10 May" each date is an arrival.
        legs[:] = [
            replace(other, one_day=other.one_day and other.who != last.who) for other in legs
        ]
    if slots.stops and fits(next(iter(slots.who), EDGE), "..destination with _"):
        leg = replace(leg, who=tuple(dict.fromkeys(last.who[:1] + leg.who)))
    repeats_an_end = slots.began is Moment.BARE and previous.end and not previous.start
    if (
        leg.who
        and not leg.where
        and ((leg.end and not leg.start) or (repeats_an_end and _is_lone(slots)))
    ):
        if slots.words.says("ditto|plain|bystander !home|leave|stay"):
            raise Unsure
        return _end_for_some(legs, replace(leg, start="", end=leg.end or leg.start))
    if not slots.says_anything:
        return _add_companion(legs, leg, slots)
    is_proven = any(fits(stop, "_+proven+!unknown") for stop in likeliest_stops(slots))
    if not leg.where and _is_same_place(slots, previous):
        leg = _in_same_place(leg, last, slots, previous)
    elif not slots.is_dated and leg.who and _is_same_dates(slots, previous):
        leg = replace(last, who=leg.who, where=leg.where, follows=False)
    elif not (slots.is_dated or leg.who or leg.follows or leg.within or leg.returning or is_proven):
        return None
    is_said_first = (
        previous.who and previous.period and previous.period.start < previous.who[0].start
    )
    shares_frame = not (leg.within or previous.is_sealed) and (not leg.who or is_said_first)
    within = last.within if shares_frame else leg.within
    legs.append(replace(leg, who=leg.who or last.who, tense=leg.tense or last.tense, within=within))
    return None


def _hangs_loose(leg: Leg, last: Leg, slots: Slots, previous: Slots) -> bool:
    """A leg with no start follows on, unless it is of another time or within the one before."""
    if leg.start or leg.follows or not (leg.where and slots.is_dated):
        return False
    is_share = previous.start.has("range") and fits(slots.length, "!for _ in")
    return (
        is_share or bool(leg.within) or (last.tense == "past" and leg.tense not in {None, "past"})
    )


def _stranger(slots: Slots, previous: Slots) -> Tag:
    """Whatever heads a line where the line before had a name is a name."""
    is_list = any(fits(name, "edge|comma _ !verb") for name in previous.who[:1])
    head = next((tag for tag in slots.tags if not tag.has("mark and")), EDGE)
    return head if is_list and fits(head, "_+name|plain+capital mark|in|to place") else EDGE


def _is_lone(slots: Slots) -> bool:
    return bool(slots.start) and not (slots.has_end or slots.length)


def _in_same_place(leg: Leg, last: Leg, slots: Slots, previous: Slots) -> Leg:
    # Travel days beside a range may be meant to replace it or to add to it.
    is_travel_day = previous.start.has("range") and slots.began in _JOURNEYS and not leg.who
    if (is_travel_day and not slots.words.has("again then")) or fits(slots.start, "day to|dash _"):
        raise Unsure
    is_joined = leg.who or slots.words.has("and again then ditto same_place")
    if _is_lone(previous) and slots.start.has("range") and not is_joined:
        raise Unsure  # "Two weeks ago, Monday to Wednesday" is one stay.
    leg = replace(leg, where=last.where, personal=last.personal)
    if not _is_lone(slots):
        return leg
    if leg.who and slots.words.has("ditto"):
        raise Unsure  # Whoever "joined on the 4th" may leave with the others.
    if slots.began is Moment.BARE and not (leg.who or last.one_day):
        raise Unsure
    return replace(leg, one_day=last.one_day) if slots.began is Moment.BARE else leg


def _first_names(who: tuple[str, ...]) -> set[str]:
    return {name.split()[0].casefold() for name in who}


def _end_for_some(legs: list[Leg], leg: Leg) -> None:
    """As in "Tom and Ann flew out on the 3rd. Tom came back on the 7th"."""
    for index, shared in reversed(list(enumerate(legs))):
        some = tuple(name for name in shared.who if _first_names((name,)) <= _first_names(leg.who))
        if some and shared.start:
            rest = tuple(name for name in shared.who if name not in some)
            theirs = replace(shared, who=some, end=leg.end, length="", one_day=False)
            legs[index : index + 1] = [replace(shared, who=rest)] * bool(rest) + [theirs]
            return
    legs.append(leg)


def _add_companion(legs: list[Leg], leg: Leg, slots: Slots) -> None:
    """A name with no place or date of its own: the traveller, a companion, or a bystander."""
    words, last = slots.words, legs[-1]
    if not last.who:
        legs[:] = [replace(earlier, who=earlier.who or leg.who) for earlier in legs]
    elif _first_names(leg.who) <= _first_names(last.who) or words.has("not =no remote virtually"):
        return
    elif words.has("ditto same_place") or any(fits(tag, "_+with pronoun") for tag in words):
        if words.says("plain !travel") or sum(earlier.who == last.who for earlier in legs) > 1:
            raise Unsure
        legs.append(replace(last, who=leg.who))
    elif words.says("travel_verb|range !home") or (
        slots.who[0].previous and not words.has("plain verb please")
    ):
        raise Unsure


def _is_same_place(slots: Slots, previous: Slots) -> bool:
    words = slots.words
    if words.has("oops or") or not (previous.stops or previous.is_dated):
        return False
    if words.has("same_place again ditto =back"):
        return not words.has("name")
    lead_in = Passage(tag for tag in words if tag.start < max(slots.start.start, slots.end.start))
    is_plain = not lead_in.has(_SOMEWHERE_ELSE)
    return is_plain and (bool(slots.start) or not lead_in.has("then"))


def _is_same_dates(slots: Slots, previous: Slots) -> bool:
    dates_came_first = (
        previous.who and previous.start and previous.start.start < previous.who[0].start
    )
    return slots.words.has("same_dates") or (bool(dates_came_first) and not slots.words.has("then"))


def _frames(closing: Tag, before: Leg, last: Leg) -> bool:
    """In "Rome 3-5 and Oslo 8-9 May" the month is said once, as a week may be."""
    earlier, later = parse_date(before.start), closing.phrase
    if not (isinstance(earlier, When) and isinstance(later, When) and before.who == last.who):
        return False
    one, other = earlier.first, later.first
    in_order = (one.day or 0, one.weekday or 0) < (other.day or 0, other.weekday or 0)
    is_bare = not (earlier.names_month or before.within) and bool(one.day) == bool(other.day)
    return is_bare and in_order and fits(closing, "day comma|and|then|in* place comma|from|on* _")


def _shared_backwards(legs: list[Leg], passage: Passage) -> list[Leg]:
    """What comes last may hold for all: "…, both 3-5 May", or "all in 2026"."""
    closing = next(reversed(passage.all("when")), EDGE)
    if len(legs) > 1 and _frames(closing, legs[-2], legs[-1]):
        return [replace(leg, within=leg.within or closing.text) for leg in legs[:-1]] + legs[-1:]
    if not legs or not fits(closing, "each_one in|on|comma|be* _"):
        return legs
    if closing.has("period"):
        return [replace(leg, within=leg.within or closing.text) for leg in legs]
    return [leg if leg.start or leg.end else replace(leg, start=legs[-1].start) for leg in legs]
