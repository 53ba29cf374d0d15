"""What a later leg leaves unsaid, it takes from the one before."""

from dataclasses import replace

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import Moment, verb_of
from bot.extract.local.trips.leaving import is_near
from bot.extract.local.trips.links import is_weakly_linked
from bot.extract.local.trips.sharing import has_end
from bot.extract.local.trips.slot_dates import later_day, sets_off_after
from bot.extract.local.trips.slots import Slots
from bot.extract.local.trips.stops import likeliest_stops
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Leg
from bot.extract.roster import is_same_name

_SOMEWHERE_ELSE = (
    "plain thing site personal away remote bystander bracket on_file revised =home =is_home =off"
    " =here available"
)
# "He can't do 10-14 May", "10-14 May, nobody assigned yet"
_IS_NOT_TAKEN_UP = "_ ..range/mark", "..range _+someone"
_AFTER_A_GAP = "and|comma =later in|to* _", "..day then|and|comma home comma|and* then in|to* _"
_RUNS_TO = "day to|dash !when|and|comma|place|to|dash|edge* _"
_IS_LABELLED = "_ mark* noun|personal|available"  # "3-5 May Rome, 10-12 May PTO"
_MAY_BE_ONE_DAY = "then|arrow place on|arrow* _ & !..go|arrive _"
_IS_AN_ARRIVAL = "person helper* arrive on* _+day+!range", "person filler* from _+day+!range"
OF_THAT_WEEK = "=the|=that|=previous|=following|=same _+day", "_+day ..=that|=same/mark|when"
_JOURNEYS = {Moment.ARRIVE, Moment.GO, Moment.LEAVE}


def add_later_leg(legs: list[Leg], leg: Leg, slots: Slots, previous: Slots) -> None:
    """Add a leg, with whatever it leaves unsaid taken from the one before."""
    last = legs[-1]
    if _is_in_doubt(leg, slots, previous):
        raise Unsure
    if not leg.who:
        leg = _going_on(legs, leg, slots, previous)
    if slots.stops and fits(next(iter(slots.who), EDGE), "..destination with _"):
        leg = replace(leg, who=tuple(dict.fromkeys(last.who[:1] + leg.who)))
    repeats_an_end = slots.began is Moment.BARE and previous.end and not previous.start
    is_only_an_end = (leg.end and not leg.start) or (repeats_an_end and _is_lone(slots))
    if leg.who and not leg.where and is_only_an_end:
        if slots.words.says("ditto|plain|bystander !home|leave|stay"):
            raise Unsure
        ended = replace(leg, start="", end=leg.end or leg.start)
        return _end_for_some(legs, ended, slots.words)
    if _only_arrives_apart(leg, last, slots):
        rest = tuple(name for name in last.who if not _is_among(name, leg.who))
        legs[-1:] = [replace(last, who=rest), replace(last, who=leg.who, own_start=leg.start)]
        return None
    if not slots.says_anything:
        return _add_companion(legs, leg, slots)
    is_proven = any_fits(likeliest_stops(slots), "_+proven+!unknown")
    if not leg.where and _is_same_place(slots, previous):
        leg = _in_same_place(leg, last, slots, previous)
    elif not slots.is_dated and leg.who and _is_same_dates(slots, previous):
        leg = replace(last, who=leg.who, where=leg.where, follows=False)
        slots.start = previous.start  # It holds for whoever is listed next, too.
    elif not (slots.is_dated or leg.who or leg.follows or leg.within or leg.returning or is_proven):
        return None
    is_new_sentence = previous.is_sealed and slots.words.has("acting possessive")
    is_over = last.tense == "past" and has_end(last) and not fits(slots.start, *OF_THAT_WEEK)
    is_afresh = is_new_sentence and bool(slots.who) and leg.who == last.who and not leg.follows
    is_afresh = is_afresh and (leg.tense != last.tense or bool(slots.start.weekdays))
    if is_afresh or (is_new_sentence and is_over and is_of_this_week(leg, last)):
        leg = replace(leg, timing="either")
    is_said_first = (
        previous.who and previous.period and previous.period.start < previous.who[0].start
    )
    shares_frame = not (leg.within or previous.is_sealed) and (not leg.who or is_said_first)
    within = last.within if shares_frame else leg.within
    legs.append(replace(leg, who=leg.who or last.who, tense=leg.tense or last.tense, within=within))
    return None


def is_of_this_week(leg: Leg, before: Leg) -> bool:
    """As in "Tom was in Rome 3-5 March. Ann flew to Oslo on Sunday"."""
    start, earlier = parse_date(leg.start), parse_date(before.start)
    if not (isinstance(start, When) and start.weekdays and isinstance(earlier, When)):
        return False
    is_told_by_week = before.within or earlier.is_period or earlier.first.weekday is not None
    goes_on = leg.follows or leg.start.lower().startswith(("that ", "the ", "following "))
    return not (is_told_by_week or goes_on or is_same_place(leg.where, before.where))


def _is_in_doubt(leg: Leg, slots: Slots, previous: Slots) -> bool:
    # "Ann left a day early" and "Tom stayed two more days" may amend any stay before them.
    is_relative = slots.length.has("compared extra") or (leg.who and slots.words.has("later"))
    # "From 3 May, Tom is in Rome until the 9th and Ann in Oslo until the 12th"
    may_share_start = leg.who and leg.where and leg.end and _is_dated_first(previous)
    is_there_already = previous.began is not Moment.START and slots.words.has("be stay")
    return (
        bool(is_relative and not (leg.where and (leg.follows or leg.start)))
        or bool(may_share_start and not (leg.start or is_there_already))
        or any_fits(slots.words.all("denied someone"), *_IS_NOT_TAKEN_UP)
        or _is_told_backwards(slots, previous)
        or _is_named_late(slots)
        or is_weakly_linked(slots)
        or _may_be_a_connection(previous, slots)
    )


def _may_be_a_connection(leg: Slots, onward: Slots) -> bool:
    """As Frankfurt is in "9 May WAW-FRA, 9 May FRA-ORD". To go there and back is a day trip."""
    is_same_day = leg.start.has("day") and leg.start.text == onward.start.text
    goes_on = bool(leg.origins and onward.origins) and not is_near(leg.origins[0], onward.stops)
    return is_same_day and goes_on and not onward.who


def _is_named_late(slots: Slots) -> bool:
    """In "3-7 May and 10-14 May, Ann for one of them" the second range is not just hers."""
    is_after_dates = any_fits(slots.who[:1], "day and day comma _")
    return is_after_dates and not slots.stops and slots.start.start < slots.who[0].start


def _is_told_backwards(slots: Slots, previous: Slots) -> bool:
    """As in "Tom came home from Rome on the 9th. He had arrived there on the 2nd"."""
    is_arrival = slots.began is Moment.ARRIVE or fits(slots.start, "=since article* _")
    arrives = is_arrival and not (slots.has_end or slots.length)
    left = [tag for tag in (*previous.origins, *slots.origins) if tag.start < slots.start.start]
    is_there = not slots.stops or any(is_same_place(tag.text, slots.stops[0].text) for tag in left)
    return arrives and bool(left) and is_there and not (slots.who or slots.words.has("back again"))


def _going_on(legs: list[Leg], leg: Leg, slots: Slots, previous: Slots) -> Leg:
    """A leg that names nobody goes on from the one before, if nothing speaks against that."""
    last = legs[-1]
    is_which_of_them = slots.words.has("=they") and any(other.who != last.who for other in legs)
    is_anothers = bool(slots.stops) and _may_be_someone_elses(slots, previous)
    is_loose = _hangs_loose(leg, last, slots, previous) or _says_more_of(legs, leg, slots)
    if is_which_of_them or is_anothers or is_loose:
        raise Unsure
    if stranger := _stranger(slots, previous):
        return replace(leg, who=(stranger.text,))
    has_finished = verb_of(previous.end).has("finish") and sets_off_after(previous.end, slots.start)
    if has_finished and leg.returning and _is_lone(slots):
        return _with_the_way_home(legs, leg, slots, previous)
    if _leaves_it_too(leg, slots, previous):
        return replace(leg, start="", end=leg.start, returning=False)
    if slots.stops and slots.began is Moment.BARE and previous.began in _JOURNEYS:
        slots.began = previous.began  # "Flew to Rome on Monday and Oslo on Tuesday"
        return replace(leg, one_day=False)
    if slots.began is Moment.BARE and _is_lone(slots) and fits(slots.start, _MAY_BE_ONE_DAY):
        return replace(leg, brief=True)
    if slots.end and slots.began is previous.began is Moment.BARE:
        # In "London 3 May, Paris 7 May, home 10 May" each date is an arrival.
        legs[:] = [replace(one, one_day=False) if one.who == last.who else one for one in legs]
    return leg


def _with_the_way_home(legs: list[Leg], leg: Leg, slots: Slots, previous: Slots) -> Leg:
    """Whoever "finished on Friday and flew back to Leeds on Sunday" was there until Sunday."""
    day = later_day(slots.start, previous.end).text
    legs[-1] = replace(legs[-1], end=day)
    return replace(leg, start=day)


def _leaves_it_too(leg: Leg, slots: Slots, previous: Slots) -> bool:
    """In "Rome 3-7 May, then Oslo, leaving on the 12th" it is Oslo that they leave."""
    is_said_last = any(stop.start < slots.start.start for stop in slots.stops)
    is_said_last = is_said_last and not (slots.origins or slots.words.has("go"))
    if not (leg.follows and slots.began is Moment.LEAVE and _is_lone(slots) and is_said_last):
        return False
    ended, day = (previous.end or previous.start).phrase, slots.start.phrase
    if not (previous.has_end and isinstance(ended, When) and isinstance(day, When)):
        return False
    if not (ended.points[-1].day and day.first.day) and not (ended.weekdays and day.weekdays):
        raise Unsure  # They may be the same day.
    return (day.first.day or day.first.weekday) != (
        ended.points[-1].day or ended.points[-1].weekday
    )


def _hangs_loose(leg: Leg, last: Leg, slots: Slots, previous: Slots) -> bool:
    """A leg with no start follows on, unless it is of another time or within the one before."""
    if leg.start or not (leg.where and slots.is_dated):
        return False
    if any_fits(slots.stops, *_AFTER_A_GAP):
        return True
    if leg.follows:
        return False
    is_share = previous.start.has("range") and fits(slots.length, "!for _ in")
    return (
        is_share or bool(leg.within) or (last.tense == "past" and leg.tense not in {None, "past"})
    )


def _says_more_of(legs: list[Leg], leg: Leg, slots: Slots) -> bool:
    """In "Rome 3-5 May, then Oslo until the 9th. Rome is until the 6th" nobody goes back."""
    is_again = leg.start or leg.follows or slots.words.has("back again =on_to motion")
    return bool(leg.where) and not is_again and any(leg.where == one.where for one in legs[:-1])


def _may_be_someone_elses(slots: Slots, previous: Slots) -> bool:
    """It may be the sender's, a stranger's, or that of the traveller without their companion."""
    is_mine = any_fits(slots.tags, "_+=i|=me|=myself|=we ..destination/mark")
    had_company = any(name.previous.has("with") for name in previous.who[1:] or previous.who)
    is_named = any_fits(previous.who, "=( _ =)") and slots.words.has("name")
    is_of_others = Passage(previous.who).has("person") and not Passage(previous.who).has("me")
    if any_fits(slots.words.all("person"), "=without _"):
        return len(previous.who) > 1
    return (is_mine and is_of_others) or is_named or (had_company and not slots.words.has("plural"))


def _stranger(slots: Slots, previous: Slots) -> Tag:
    """Whatever heads a line where the line before had a name is a name."""
    is_list = any_fits(previous.who[:1], "edge|comma _ !verb")
    head = next((tag for tag in slots.tags if not tag.has("mark and")), EDGE)
    return head if is_list and fits(head, "_+name|plain+capital mark|in|to* place") else EDGE


def _is_lone(slots: Slots) -> bool:
    return bool(slots.start) and not (slots.has_end or slots.length)


def _in_same_place(leg: Leg, last: Leg, slots: Slots, previous: Slots) -> Leg:
    # Travel days beside a range may be meant to replace it or to add to it.
    is_travel_day = previous.start.has("range") and slots.began in _JOURNEYS and not leg.who
    if (is_travel_day and not slots.words.has("again then")) or fits(slots.start, _RUNS_TO):
        raise Unsure
    is_joined = leg.who or slots.words.has("and again then ditto same_place")
    is_loosely_dated = _is_lone(previous) or previous.start.weekdays
    is_exact = slots.start.has("range") or (previous.start.weekdays and slots.began is Moment.START)
    if is_loosely_dated and is_exact and not is_joined:
        raise Unsure  # "Two weeks ago, Monday to Wednesday" is one stay.
    is_on_its_agenda = fits(slots.start, "=he|=she|=they stay on _") and not previous.start.weekdays
    if slots.start.weekdays and previous.has_end and (is_on_its_agenda or not is_joined):
        raise Unsure  # "3-14 May, working Mon-Wed" is one too.
    leg = replace(leg, where=last.where, personal=last.personal)
    if not _is_lone(slots):
        return leg
    may_join = slots.began in {Moment.BARE, Moment.START} and previous.has_end
    is_other_news = previous.has_end and slots.start.has("lately")
    if leg.who and (may_join or is_other_news or slots.words.has("ditto")):
        raise Unsure  # Whoever "joined on the 4th" may leave with the others.
    was_there = last.tense == "past" and not (previous.words.has("motion") or leg.open_ended)
    if slots.began is Moment.BARE and was_there and fits(slots.start, "and =again on _"):
        return replace(leg, one_day=True)
    if slots.began is Moment.BARE and not (leg.who or (last.one_day and not last.length)):
        raise Unsure
    return replace(leg, one_day=last.one_day) if slots.began is Moment.BARE else leg


def _is_among(name: str, who: tuple[str, ...]) -> bool:
    return any(is_same_name(name, other) for other in who)


def _only_arrives_apart(leg: Leg, party: Leg, slots: Slots) -> bool:
    """As in "Tom and Ann are in Rome 3-7 May. Ann arrives on the 4th"."""
    is_of_some = 0 < len(leg.who) < len(party.who) and all(_is_among(n, party.who) for n in leg.who)
    has_a_range = bool(split_range(party.start)[1]) and not (party.end or party.weekdays)
    if leg.where or not (is_of_some and has_a_range and fits(slots.start, *_IS_AN_ARRIVAL)):
        return False
    if not _is_lone(slots):
        raise Unsure  # These may be their own dates, or those of a second visit.
    return True


def _end_for_some(legs: list[Leg], leg: Leg, words: Passage) -> None:
    """As in "Tom and Ann flew out on the 3rd. Tom came back on the 7th"."""
    for index, shared in reversed(list(enumerate(legs))):
        some = tuple(name for name in shared.who if _is_among(name, leg.who))
        if some and shared.start:
            rest = tuple(name for name in shared.who if name not in some)
            theirs = replace(shared, who=some, end=leg.end, length="", one_day=False)
            theirs = replace(theirs, own_end=bool(rest) and words.has("stay extend until"))
            legs[index : index + 1] = [replace(shared, who=rest)] * bool(rest) + [theirs]
            return
    if legs[-1].start and not words.says("home|leave !ditto"):
        raise Unsure  # In "Tom is in Rome 3-7 May, Ann until the 5th" she may share his start.
    legs.append(replace(leg, tense=leg.tense or legs[-1].tense))


def _add_companion(legs: list[Leg], leg: Leg, slots: Slots) -> None:
    """A name with no place or date of its own: the traveller, a companion, or a bystander."""
    words, last = slots.words, legs[-1]
    is_going_already = all(_is_among(name, last.who) for name in leg.who)
    if not last.who:
        legs[:] = [replace(earlier, who=earlier.who or leg.who) for earlier in legs]
    elif not is_going_already and any_fits(slots.who, "that_one be filler* _"):
        raise Unsure  # "Wait, that's Ann"
    elif is_going_already or words.has("absent"):
        return
    elif words.has("ditto same_place") or any_fits(words, "_+with pronoun"):
        is_other_news = words.has("=already period away lives") or words.says("have =a trip")
        if (
            is_other_news
            or words.says("plain|show|status !travel")
            or sum(earlier.who == last.who for earlier in legs) > 1
        ):
            raise Unsure
        legs.append(replace(last, who=leg.who))
    elif words.says("travel_verb|range|same_dates !home") or (
        slots.who[0].previous and not words.has("plain verb please")
    ):
        raise Unsure


def _is_same_place(slots: Slots, previous: Slots) -> bool:
    words = slots.words
    if words.has("oops or") or not (previous.stops or previous.is_dated):
        return False
    if any_fits(previous.words.all("mention"), "edge _ noun* colon line_end"):
        return False  # It comes under a heading that names another place.
    lead_in = Passage(tag for tag in words if tag.start < max(slots.start.start, slots.end.start))
    if words.has("same_place again ditto =back"):
        return not (words.has("name") or lead_in.has("not"))
    is_labelled = any_fits(previous.stops, "day mark* _") and fits(slots.start, _IS_LABELLED)
    is_at_home = is_labelled or fits(slots.start, "_ mark|in* =home|=off|remote")
    is_plain = not (is_at_home or lead_in.has(_SOMEWHERE_ELSE))
    return is_plain and (bool(slots.start) or not lead_in.has("then"))


def _is_same_dates(slots: Slots, previous: Slots) -> bool:
    if slots.words.words("host") - Passage(previous.who).words("person"):
        raise Unsure  # They are someone else's, and not those of the leg before.
    return slots.words.has("same_dates") or (
        _is_dated_first(previous) and not slots.words.has("then")
    )


def _is_dated_first(slots: Slots) -> bool:
    return bool(slots.who and slots.start) and slots.start.start < slots.who[0].start
