"""Put legs together: what is said once is shared, and what has no role makes the reader abstain."""

from dataclasses import dataclass, field, replace

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import leads_home
from bot.extract.local.trips.evidence import Evidence, evidence_for, goes_there
from bot.extract.local.trips.filling import fill_slots
from bot.extract.local.trips.later_legs import add_later_leg
from bot.extract.local.trips.leaving import leaves_from_elsewhere, may_be_the_way_out
from bot.extract.local.trips.legs import leg_from
from bot.extract.local.trips.sharing import has_end, is_not_fully_shared, last_leg_of_each
from bot.extract.local.trips.slots import Slots
from bot.extract.local.trips.stops import likeliest_stops
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Leg

_TAKES_PART = "travel_verb|=ran|=runs|=running|=cover|=covering"
_ONE_PLACE_FOR_ALL = "=) and person =( day =) be|go|future* in|to _ & !..place _"
_ALL_COME_BACK = (
    "mark|and|edge =they* =both|=all|=they|team helper+!each_one* back|leave on* _",
    "mark|and|edge =they* =both|=all|=they helper|stay|=there+!each_one* until article* _",
)
_IN_APPOSITION = (
    "bracket|comma|from owner* noun|log|caps+!still_there noun* bracket|comma* and person"
)
_IN_BRACKETS = "..day ..day =( _+period =)"
_OF_THEM_ALL = "each_one in|on|comma|be* _", "edge that_one be for|in* _+period"
_APART = "..day ..plain|since|for|do/day _"


@dataclass
class Assembly:
    legs: list[Leg] = field(default_factory=list)
    evidence: set[Evidence] = field(default_factory=set)


def assemble(passage: Passage) -> Assembly:
    if passage.has("loose about_a_trip"):
        raise Unsure
    filled = fill_slots(passage)
    if len(filled) > 1 and not (filled[0].says_anything or filled[0].words.has("travel")):
        # A heading such as "Tom's itinerary for May:" only lends its words to what follows.
        if not filled[1].who or _are_listed_together(filled[0].who, filled[1].who):
            filled[1].who = filled[0].who + filled[1].who
        filled[0].who = []
    assembly, heading = Assembly(), EDGE
    previous: Slots | None = None
    for slots in filled:
        heading = slots.period if _is_heading(slots.period) else heading
        leg = _under(heading, leg_from(slots, passage), slots)
        if leaves_from_elsewhere(slots):
            raise Unsure
        if previous:
            add_later_leg(assembly.legs, leg, slots, previous)
        elif slots.says_anything or slots.who or len(filled) == 1:
            # With no date, it earns the question of when it starts.
            assembly.legs.append(replace(leg, end="") if may_be_the_way_out(slots) else leg)
        else:
            continue
        if len(assembly.legs[-1].who) > 1 and any(map(_is_one_of_them, slots.tags)):
            raise Unsure
        if slots.stops and (slots.is_dated or slots.period or not previous):
            assembly.evidence.add(_evidence(slots))
        elif leg.where and not slots.stops:
            assembly.evidence.add(Evidence.TRAVEL if _attends(slots) else Evidence.UNCLEAR)
        previous = slots if slots.says_anything else previous or slots
    legs = _shared_backwards(_without_summary(assembly.legs, passage), passage)
    # Whoever flies home "from there" came from elsewhere, and that stay does not go on afterwards.
    ends_another = len(legs) == 1 and any(
        leads_home(tag) and fits(tag, "_ =from_there") for tag in passage.all("back")
    )
    if ends_another or is_not_fully_shared(legs, passage):
        raise Unsure
    return replace(assembly, legs=legs)


def _are_listed_together(some: list[Tag], others: list[Tag]) -> bool:
    """As in "Tom (sales) and Ann"."""
    return (
        bool(some and others)
        and fits(some[-1], f"_ {_IN_APPOSITION}")
        and fits(others[0], "and _ ..be|motion/place")
    )


def _without_summary(legs: list[Leg], passage: Passage) -> list[Leg]:
    """In "Tom and Ann go to Rome: Tom 3-7 May, Ann 5-9 May" the opening is no leg of its own."""
    if len(legs) < 3 or legs[0].start or legs[0].end or legs[0].length:
        return legs
    summary, *rest = legs
    is_spelt_out = set(summary.who) == {name for leg in rest for name in leg.who}
    lead_in = passage.up_to("day")
    is_one_place = all(leg.where == summary.where for leg in rest)
    joints = "colon dash full_stop" if is_one_place else "colon dash"
    is_set_apart = any_fits(lead_in.all(joints), "..place _")
    return rest if is_spelt_out and is_set_apart and all(leg.start for leg in rest) else legs


def _evidence(slots: Slots) -> Evidence:
    """In "There is a fault in Rome. Tom flies out on Monday" the second sentence gives it."""
    stop, verbs = likeliest_stops(slots)[0], slots.words.all("travel_verb")
    is_gone_to = any(verb.start > stop.start and goes_there(verb) for verb in verbs)
    if is_gone_to and not slots.words.has("virtually"):
        return Evidence.TRAVEL
    has_range = slots.has_end or bool(slots.length) or slots.words.has("=day_trip")
    return evidence_for(stop, has_range=has_range)


def _attends(slots: Slots) -> bool:
    """Where only an event names the place. People plan those, and miss them, from afar."""
    is_only_listed = not any_fits(slots.who, "_ verb|plain|amend|modal|log|other_verb|abode")
    is_at_it = any_fits(slots.words.all("mention"), f"..{_TAKES_PART}/but|and|comma|then _")
    return is_only_listed or is_at_it or any(map(goes_there, slots.words.all("travel_verb")))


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
    if months and fits(own, "_ ditto"):
        raise Unsure  # "He was there last June too"
    if isinstance(own.phrase, When) and own.phrase.first.has_year and fits(own, _APART):
        if own.phrase.first.years_on != 0:
            raise Unsure  # "…, for the first time since 2019"
        own = EDGE
    has_year = isinstance(heading.phrase, When) and heading.phrase.first.has_year
    return replace(leg, within=own.text or heading.text * has_year)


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
    if any_fits(passage.all("destination"), _ONE_PLACE_FOR_ALL):
        return [replace(leg, where=leg.where or legs[-1].where) for leg in legs]
    length = next(reversed(passage.all("length")), EDGE)
    if fits(length, "each_one|=each stay|for* _", "_ =each"):
        return [leg if leg.end or leg.length else replace(leg, length=length.text) for leg in legs]
    closing = next(reversed(passage.all("when")), EDGE)
    if len(legs) > 1 and _frames(closing, legs[-2], legs[-1]):
        return [replace(leg, within=leg.within or closing.text) for leg in legs[:-1]] + legs[-1:]
    is_of_several = len({leg.who for leg in legs}) > 1
    if is_of_several and legs[-1].end == closing.text and fits(closing, *_ALL_COME_BACK):
        last_legs = last_leg_of_each(legs)
        if any(len(set(leg.who)) > 1 and leg is not legs[-1] for leg in last_legs):
            raise Unsure  # Some of them have gone on.
        if len(legs[-1].who) > 1 and closing.before("article").has("until"):
            return legs  # "They" are the last to be named.
        open_legs = [leg for leg in last_legs if not has_end(leg)]
        return [replace(leg, end=closing.text) if leg in open_legs else leg for leg in legs]
    if fits(closing, _IN_BRACKETS) and any(is_bare(leg.start) and not leg.within for leg in legs):
        raise Unsure  # It may be said of the last leg, or of them all.
    if not legs or not fits(closing, *_OF_THEM_ALL):
        return legs
    if closing.has("period"):
        return [replace(leg, within=leg.within or closing.text) for leg in legs]
    return [leg if leg.start or leg.end else replace(leg, start=legs[-1].start) for leg in legs]
