"""Walk a passage, dropping each person, place and date into a slot of the current leg.

A word whose slot is already taken starts the next leg. That one rule reads "Paris 3-5 May, Rome
6-8 May" and "3-5 May Paris, 6-8 May Rome" alike.
"""

from dataclasses import dataclass, field

from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.places import is_same_place
from bot.extract.local.roles import (
    Moment,
    is_back_at_work,
    is_homeward,
    moment_of,
    repeats,
    tense_at,
    verb_of,
)
from bot.extract.local.tags import EDGE, Passage, Tag, Unsure
from bot.extract.local.verbs import tense_of

_SETS_OFF = ("fl", "head", "dr", "leav", "left", "depart")
_UNITS = ("days", "nights", "weeks")
_STARTS_WORK = ("start", "beg", "kick", "first day")
_ENDS_WORK = ("finish", "wrap", "done")
_ON_THE_WAY = {Moment.GO, Moment.LEAVE, Moment.ARRIVE}
_TRAVELS = "_ ..travel_verb/!helper"
_OF_THE_STAY = (
    "place on _ engagement",
    "_ site in",
    "possessive|owner _ in|place|trip",
    "possessive|owner _ !edge in",
)
_FLIES_ON = "=flight|=train|go to destination _"
_FURTHER_DATE = "day and _ comma|and|sentence_end", "day and on|from _ comma* and|sentence_end"
_WITHIN_THE_WHOLE = "destination until article* _ comma|and* then"
_IS_RULED_OUT = "old on|filler* _", "old+!not travel+ing_form on|until* _"
_HAS_A_TRAVELLER = "_ have|got got* someone"
_REPORTS_IT = "_+=i|=we helper|=forgot* log|=report"
_SPELLS_THEM_OUT = "place and place colon _ ..range/place"
_IS_ANOTHER_STAY = (
    "..then|and/when _ & ..mention|origin _",
    "..then|and/when _ from* range",
    "..then/when _ on|from|for|until* when|length",
    "..and/when _ =afterwards|=after_that",
)
_IS_DATED_AFRESH = "edge people helper|travel_verb* in|to _ from* range"
_ALONE = "edge _ sentence_end|edge"
_WAS_DUE = "=was|=were =due_back|=due_home on* _"
_GOES_AGAIN = "day comma|and|then|people|helper* go+!past_form to article* _"
_LANDS_AT_HOME = "..back/destination be|on* day comma|and* arrive on* _ !..place/mark"
# "A 3 day workshop", "exceed 90 days" and "has used 30 days" give no stay its length.
_DESCRIBES = (
    "!for _ noun|limit|rule|rule_name|layover|via",
    "unreal stay|be _",
    "waiting for* _",
    "with _ =left|=remaining",
    "person =under|=below _",
    "limit article* _",
    "status+!do article* _ !..from|since/mark|when",
    "possessive|owner _",
    "length slash|comma _ bracket|edge",
)


@dataclass
class Slots:
    tags: list[Tag] = field(default_factory=list)
    who: list[Tag] = field(default_factory=list)
    stops: list[Tag] = field(default_factory=list)
    origins: list[Tag] = field(default_factory=list)
    start: Tag = EDGE
    began: Moment = Moment.BARE
    set_out: Tag = EDGE
    event: Tag = EDGE
    end: Tag = EDGE
    home_on: Tag = EDGE
    length: Tag = EDGE
    period: Tag = EDGE
    asides: list[Tag] = field(default_factory=list)
    returning: bool = False
    is_sealed: bool = False
    """Its sentence has ended, so a later name is not its traveller."""
    is_further_date: bool = False
    """Of the stop before, as in "on 3 May and 9 May", so a later name or place is not its own."""

    @property
    def words(self) -> Passage:
        return Passage(self.tags)

    @property
    def is_dated(self) -> bool:
        return bool(self.start or self.end or self.length)

    @property
    def has_end(self) -> bool:
        return bool(self.end) or self.start.has("range")

    @property
    def says_anything(self) -> bool:
        return bool(self.stops or self.origins) or self.is_dated


def fill_slots(passage: Passage) -> list[Slots]:
    filler = _Filler(passage.has("traveller"), _is_of_another(passage))
    for tag in passage:
        filler.take(tag)
    return filler.legs


def _is_of_another(passage: Passage) -> bool:
    """Whether "I" only passes it on, as in "I spoke to Ann. She is in Rome"."""
    mine = _TRAVELS, "_+owner place* trip", "for|send _"
    is_mine = any_fits(passage.all("me"), *mine)
    is_theirs = any_fits(passage.all("=he =she"), _TRAVELS)
    is_yet_to_say = not is_mine and (passage.says("!place|when") or passage.has("=we"))
    is_unnamed = any_fits(passage.all("me"), _HAS_A_TRAVELLER, *[_REPORTS_IT] * is_yet_to_say)
    return is_theirs or is_unnamed or (passage.has("person") and not is_mine)


@dataclass
class _Filler:
    names_others: bool
    is_of_another: bool
    legs: list[Slots] = field(default_factory=lambda: [Slots()])

    @property
    def leg(self) -> Slots:
        return self.legs[-1]

    def take(self, tag: Tag) -> None:
        if tag.has("people") and self._travels(tag):
            self._person(tag)
        elif tag.has("destination"):
            self._stop(tag)
        elif tag.has("origin"):
            if self.leg.stops and self.leg.start and fits(tag, "leave _ for|to destination"):
                self._next_leg()
            self.leg.origins.append(tag)
        elif tag.has("when later vague") and not tag.has("day_off"):
            self._date(tag)
        elif tag.has("length"):
            self._length(tag)
        elif tag.has("line_end full_stop") and self.leg.is_dated:
            is_under_heading = self.leg.who and any(leg.stops for leg in self.legs)
            self.leg.is_sealed = bool(self.leg.stops or is_under_heading)
        self.leg.tags.append(tag)

    def _next_leg(self) -> None:
        """The words since the last break lead up to the new leg, so they go with it."""
        tags, cut = self.leg.tags, len(self.leg.tags)
        while cut and not tags[cut - 1].has("person place when length vague line_end full_stop"):
            cut -= 1
        breaks = [i for i in range(cut, len(tags)) if tags[i].has("comma and but then")]
        cut = ([i for i in breaks if tags[i].has("then")] or breaks[-1:] or [cut])[0]
        self.leg.tags = tags[:cut]
        self.legs.append(Slots(tags[cut:]))

    def _travels(self, tag: Tag) -> bool:
        if tag.has("person"):
            return tag.has("traveller")
        if tag.has("=he =she") and fits(tag, "_ and person"):
            return True
        if tag.has("goes_too") or self.names_others or (self.is_of_another and tag.has("me")):
            return tag.has("goes_too")
        is_first = not any(leg.who for leg in self.legs[-2:])
        return is_first and fits(tag, "_+!=us", "for|send _")

    def _person(self, tag: Tag) -> None:
        who = self.leg.who
        if len(who) == 1 and tag.word == who[0].word:
            if self._begins_anew(tag):
                self._next_leg()
                self.leg.who.append(tag)
            return
        goes_along = self._continues_list(tag) or fits(tag, "with _+!acting")
        is_a_note = len(self.legs) > 1 and self.leg.is_dated and fits(tag, "edge _")
        is_complete = self.leg.is_sealed or self.leg.is_further_date or is_a_note
        has_own_trip = is_complete and fits(tag, "_ ..destination ..day")
        if not goes_along and (who or has_own_trip or self._is_spoken_for(tag)):
            self._next_leg()
        self.leg.who.append(tag)

    def _begins_anew(self, name: Tag) -> bool:
        """A finished trip takes no words from a sentence that names its traveller elsewhere."""
        leg, ahead = self.leg, name.rightwards().all("destination origin")
        is_there = any(is_same_place(one.text, stop.text) for one in ahead for stop in leg.stops)
        is_finished = leg.is_sealed and (leg.has_end or bool(leg.length))
        return is_finished and name.has("acting") and bool(ahead) and not is_there

    def _continues_list(self, tag: Tag) -> bool:
        leg = self.leg
        if not leg.who:
            return False
        if all(fits(name, _ALONE) for name in (tag, leg.who[-1])):
            between = Passage(leg.tags[leg.tags.index(leg.who[-1]) :])
            if _may_be_a_signature(tag, between):
                raise Unsure
            return not between.has("place when")
        is_joined = tag.before("and comma slash possessive") in leg.who and not tag.previous.has(
            "possessive"
        )
        # In "Tom went with Ann, Bo went later" the list has ended.
        return is_joined and not (leg.who[-1].previous.has("with for") and tag.has("acting"))

    def _is_spoken_for(self, tag: Tag) -> bool:
        """Whether a leg with no name of its own belongs to the person of the leg before."""
        leg = self.leg
        earlier = next((other for other in reversed(self.legs[:-1]) if other.who), None)
        if earlier is None or not (leg.stops and leg.is_dated):
            return False
        names_come_last = bool(earlier.stops) and earlier.stops[0].start < earlier.who[0].start
        if names_come_last and fits(tag, _ALONE):
            return False  # A name under a heading.
        return leg.is_sealed or not (names_come_last or tag.previous.has("for bracket"))

    def _stop(self, tag: Tag) -> None:
        if self._is_next_stop(tag):
            self._next_leg()
        if not self.leg.stops:
            set_out_from = self.legs[0].origins[:1] if len(self.legs) > 1 else []
            self.leg.returning = is_homeward(tag) or tag.text in [o.text for o in set_out_from]
        self.leg.stops.append(tag)

    def _is_next_stop(self, tag: Tag) -> bool:
        leg = self.leg
        if leg.is_further_date and fits(tag, "_ ..day"):
            return True
        if not leg.stops:
            from_home = leg.start.start if leg.began is Moment.LEAVE else 0
            has_left = any(from_home <= origin.start < leg.end.start for origin in leg.origins)
            has_left = has_left or (tense_at(leg.end) == "past" and fits(tag, _GOES_AGAIN))
            is_ahead = tense_of(tag.leftwards("when").first("travel_verb")) in {"present", "future"}
            has_left = has_left or (is_ahead and not leg.start and tense_at(leg.end) == "past")
            is_heading = leg.is_sealed and fits(tag, "edge _", "_ colon line_end")
            if leg.start.has("range") and fits(tag, _IS_DATED_AFRESH):
                raise Unsure  # "Tom is on leave 3-6 May. He is in Rome 10-13 May"
            goes_on = leg.has_end and fits(tag, *_IS_ANOTHER_STAY)
            is_way_home = is_homeward(tag) or fits(tag, "..trip/when _")
            return is_heading or goes_on or (has_left and not is_way_home)
        if len(leg.stops) > 1 and fits(tag, _SPELLS_THEM_OUT):
            return True
        lead_in = tag.leftwards("place")
        if tag.has("unknown") and fits(tag, "=at article* _", "in _ & !..then|and/place _"):
            return False
        if not leg.is_dated and all(stop.has("unknown") for stop in leg.stops):
            return False
        are_alike = all if leg.start and fits(tag, "_ on|from* day") else any
        if are_alike(is_same_place(tag.text, stop.text) for stop in leg.stops):
            return fits(tag, "_ ..when|length/place") and (leg.has_end or lead_in.has("then again"))
        return leg.is_dated or lead_in.has("then") or is_homeward(tag)

    def _length(self, tag: Tag) -> None:
        is_a_things = tag.text.lower().startswith("the ") and fits(tag, "_ noun|future|check")
        if is_a_things or (fits(tag, *_DESCRIBES) and not fits(tag, *_OF_THE_STAY)):
            return
        if self.leg.length or (self.leg.has_end and self.leg.stops and _leads_to_stop(tag)):
            self._next_leg()
        self.leg.length = tag

    def _date(self, tag: Tag) -> None:
        is_made_exact = fits(tag, "for _+vague ..range/place") and tag.text.endswith(_UNITS)
        is_same_journey = (
            tag.is_same_day and self.leg.began is Moment.LEAVE and fits(tag, _FLIES_ON)
        )
        if is_made_exact or is_same_journey or fits(tag, *_IS_RULED_OUT):
            return
        leg, moment = self.leg, moment_of(tag)
        if repeats(leg.start) and tag.has("range period"):
            leg.period = tag
        elif moment is Moment.ASIDE:
            leg.asides.append(tag)
        elif tag.has("period") and moment not in {Moment.END, Moment.BACK, Moment.LEAVE}:
            heads_a_list = leg.is_sealed and fits(tag, "edge _ colon|line_end")
            if heads_a_list or (leg.period and (leg.stops or leg.is_dated)):
                self._next_leg()
            self.leg.period = tag
        elif tag.has("range"):
            if leg.stops and not leg.start and fits(tag, "edge _ colon line_end"):
                self._next_leg()
            self._start(tag, Moment.START)
        elif moment is Moment.ARRIVE and is_back_at_work(leg.end) and not _leads_to_stop(tag):
            leg.end = tag
        elif self._is_way_there(tag, moment):
            leg.event, leg.start, leg.began = leg.start, tag, Moment.GO
        elif self._is_end(tag, moment):
            self._end(tag, moment)
        else:
            self._start(tag, moment)

    def _is_way_there(self, tag: Tag, moment: Moment) -> bool:
        """As in "the hearing is 10-14 May. She travels on the 9th", where the stay is longer."""
        leg, verb = self.leg, verb_of(tag)
        is_of_event = leg.start.has("day") and not (leg.end or leg.event or leg.length)
        if not is_of_event or leg.began in _ON_THE_WAY or not tag.has("day") or not leg.stops:
            return False
        is_out = moment in _ON_THE_WAY and (moment is not Moment.LEAVE or fits(tag, "_ ..back"))
        is_further = tag.leftwards("when").has("again then place")
        return is_out and verb.start > leg.start.start and not (is_further or _leads_to_stop(tag))

    def _is_end(self, tag: Tag, moment: Moment) -> bool:
        leg = self.leg
        if moment in {Moment.END, Moment.BACK}:
            return moment is Moment.END or bool(leg.start) or not leg.returning
        if not leg.start or leg.has_end:
            return moment is Moment.LEAVE and bool(leg.start) and not _leads_to_stop(tag)
        if moment is leg.began is Moment.BARE and fits(tag, _ALONE) and fits(leg.start, _ALONE):
            return True
        if moment is leg.began is Moment.BARE and tag.previous.has("comma slash day"):
            return tag.before("comma slash") is leg.start  # Two cells of a row.
        is_joined = leg.start.has("day") and fits(tag, "to|dash|arrow =early|=late* on|article* _")
        return (
            moment is Moment.LEAVE
            or is_joined
            or (tag.has("later") and moment is not Moment.ARRIVE)
        )

    def _end(self, tag: Tag, moment: Moment) -> None:
        leg = self.leg
        is_journey_home = moment is not Moment.END and not _leads_to_stop(tag)
        if leg.start.has("range") and leg.stops and fits(tag, _WITHIN_THE_WHOLE):
            raise Unsure  # "Away 3-17 May: Rome until the 10th, then Oslo"
        if leg.has_end and (tag.has("vague") or not is_journey_home):
            self._next_leg()
        elif leg.has_end and not _sets_off_after(leg.end, tag):
            leg.home_on = EDGE if is_back_at_work(tag) or fits(tag, _WAS_DUE) else tag
            return
        self.leg.end = tag

    def _start(self, tag: Tag, moment: Moment) -> None:
        leg = self.leg
        is_there = moment is Moment.ARRIVE or tag.previous.has("=since")
        is_arrival = bool(leg.start) and is_there
        is_way_home = is_arrival or (is_there and not verb_of(tag).has("past_form"))
        if is_way_home and leg.has_end and fits(tag, "_+later", _LANDS_AT_HOME):
            leg.home_on = tag
            return
        is_at_work = verb_of(tag).word.startswith(_STARTS_WORK) and not _leads_to_stop(tag)
        if is_arrival and is_at_work and not leg.has_end and leg.began in _ON_THE_WAY:
            if fits(tag, "_ ..length"):
                raise Unsure  # It may count from either day.
            return
        if is_arrival and self._lands(tag):
            leg.set_out = leg.start
        elif self._only_dates_the_news(tag):
            leg.asides.append(leg.start)
        elif self._may_start_the_leg_before():
            raise Unsure  # In "Rome until Friday, then Oslo until the 20th, arrived Monday": where?
        elif leg.start or (leg.end and tag.has("range")):
            self._next_leg()
            follows_its_stop = any(stop.start < leg.start.start for stop in leg.stops)
            self.leg.is_further_date = follows_its_stop and fits(tag, *_FURTHER_DATE)
        self.leg.start, self.leg.began = tag, moment

    def _may_start_the_leg_before(self) -> bool:
        if len(self.legs) < 2:
            return False
        before, leg = self.legs[-2:]
        lacks_a_start = before.end and not (before.start or leg.start or leg.who)
        is_late = leg.end or (leg.length and leg.is_sealed)
        return bool((leg.end and leg.words.has("then")) or (lacks_a_start and is_late))

    def _only_dates_the_news(self, dates: Tag) -> bool:
        """As in "On Monday Tom said that he was in Rome 3-5 May"."""
        leg, is_of_stop = self.leg, fits(dates, "destination comma|from|on* _+range")
        if leg.start and fits(dates, "travel_verb =there from* _+range"):
            return all(leg.start.start < name.start for name in leg.who) and bool(leg.who)
        comes_first = leg.start and any(leg.start.start < stop.start for stop in leg.stops[:1])
        return bool(is_of_stop and comes_first) and not (leg.has_end or _leads_to_stop(dates))

    def _lands(self, tag: Tag) -> bool:
        """Whether this arrival ends the journey that the leg's first date began."""
        leg, ahead = self.leg, tag.rightwards("comma and when").all("place")
        is_under_way = leg.began in {Moment.GO, Moment.LEAVE} and not leg.has_end
        return is_under_way and all(
            is_same_place(p.text, stop.text) for p in ahead for stop in leg.stops[:1]
        )


def _may_be_a_signature(name: Tag, since_last_name: Passage) -> bool:
    """It ends the message after a blank line. A bullet counts as a line end, but indents it."""
    breaks = since_last_name.all("line_end")
    is_after_a_gap = len(breaks) > 1 and breaks[-1].end == name.start
    return is_after_a_gap and not (name.following or since_last_name.has("when"))


def _sets_off_after(end: Tag, tag: Tag) -> bool:
    """Whoever "finished on Friday and flew home on Saturday" was there until Saturday."""
    is_of_work = not end or verb_of(end).word.startswith(_ENDS_WORK)
    is_sooner = is_back_at_work(end) and not is_back_at_work(tag)
    return is_sooner or (is_of_work and verb_of(tag).word.startswith(_SETS_OFF))


def _leads_to_stop(tag: Tag) -> bool:
    return fits(tag, "_ ..destination+!unknown/comma|when|length|and|then")
