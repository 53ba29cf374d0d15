"""The dates in a change: which are the old ones, and which end each new one moves."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import Moment, moment_of, verb_of
from bot.extract.local.words.patterns import any_fits, fits, passes
from bot.extract.local.words.periods import within_period
from bot.extract.local.words.tags import Passage, Tag, Unsure
from bot.extract.reading import Change

_OLD = (
    "_+was_on_file",
    "old article|on|in|until|filler* _",  # "not the 9th"
    "_ place* trip|=one",  # "the May trip"
    "!to|until _+period",  # "in May"
    "from _ to|arrow when",  # "from 3-7 May to 10-14 May"
    "_ arrow when",
    "..amending to article* day from article* _+!range",  # "moved to the 9th from the 7th"
    "_ be|have|got* amend+past_form to on* when",  # "the flight on Friday has been moved to Monday"
    "..=was|=were/when _ ..=now/when ..day",  # "was the 9th, now it's the 12th"
    "..motion+denied/mark|but|when|until _ ..day",  # "isn't back on the 9th, it's the 12th"
    "..motion+upheld/mark|but|when|until _ sentence_end",
)
# "The trip on 3 May" describes it, unless that is all the news there is.
_DESCRIBING = (
    "trip|possessive on|in|from|for|place|to|article|comma|bracket|filler|dash* _"
    " & !to|until|filler _ & !..revised|change _"
)
# "In June instead of May: 7-18 June"
_SAID_MORE_EXACTLY = "wanted|for|=by _+vague", "_+period comma* old old|in* period ..range"
_NEW_MONTH = "_+period =instead comma|colon|dash|from* range & !..when _"
# "Move it to avoid 3-7 May" and "to after 10 May" give it no dates.
_IS_ONLY_A_BOUND = (
    "to plain+!leads_to_a_date|=reflect|=read|=match|=span article* _",
    "to =after|=before article* _",
)
# "The dinner has moved to the 6th"
_OF_AN_EVENT = "move+other_subject+!amending to article* _+!range"
# "It was moved today to 17 May"
_IS_LATELY_TO = re.compile(r"(today|yesterday|this \w+|last night) to ", re.IGNORECASE)
_OTHER_DOINGS = "_+noun+!adverb", "_+=back_at_work", "_+glue from & people be on* _"
FLIGHT_HOME = "=flight origin !destination"
_JOURNEY_MOVES = (
    "_ to|destination* helper* move",
    "opener move person possessive place* _",
    "move owner _",
    "_ to destination be filler* compared",
)
_FLIGHT_OUT_MOVES = "=flight to destination be|have|got* move+past_form to article* _+day"
_NOT_UNTIL = "..motion+denied/mark|but until article|on* _"
_NOT_THERE_UNTIL = "..be+denied/mark|but|when in article* place until article* _+day !..day"


def changed(change: Change, **fields: Any) -> Change:
    return replace(change, **fields)


def with_dates(change: Change, passage: Passage) -> Change:
    dates = [tag for tag in passage.all("when vague") if not _is_aside(tag, passage)]
    if Passage(dates).has("day"):
        dates = [tag for tag in dates if not fits(tag, *_SAID_MORE_EXACTLY)]
    is_off = passage.has("calling_off denying")
    if (month := next((tag for tag in dates if fits(tag, _NEW_MONTH)), None)) and not is_off:
        dates.remove(month)
        days = month.rightwards().first("range")
        days.text = within_period(days.text, month.text)
    old = [tag for tag in dates if fits(tag, *_OLD) or (is_off and not _is_new_plan(tag))]
    new = [tag for tag in dates if tag not in old]
    has_other_news = bool(change.new_where or change.new_who) or change.personal is not None
    if has_other_news and not passage.has("oops") and not Passage(old).has("day"):
        described = [tag for tag in new if not fits(tag, "to|until|and on* _")]
    else:
        described = [tag for tag in new if fits(tag, _DESCRIBING)]
    if len(described) < len(new) or has_other_news or passage.has("length"):
        restated = [tag for tag in described if tag.has("range") and change.new_where]
        old, new = old + described, [tag for tag in new if tag not in described] or restated
    old += [tag for tag in new if fits(tag, "..=only+revising _+range")]  # Some of its days.
    change = replace(change, when=Passage(old).texts("when"))
    for tag in new:
        change = _with_new_date(change, tag, passage, is_only=len(new) == 1)
    has_two_ends = split_range(change.start)[1] and (change.end or change.either)
    if has_two_ends or (change.start and change.moved_to and passage.has("stretch")):
        raise Unsure
    if change.start and change.either and not change.end:
        return replace(change, end=change.either, either="")
    return change


def has_lost_month(said: Change) -> bool:
    """As in "he is going in June instead, 7-18", where June would be taken for the old month."""
    new, olds = parse_date(said.new_date), map(parse_date, said.when)
    is_bare = isinstance(new, When) and new.is_bare_day
    return is_bare and any(isinstance(old, When) and old.is_period for old in olds)


def _is_aside(tag: Tag, passage: Passage) -> bool:
    if fits(tag, "destination comma* _+range", "_+range+!aside & ..but _"):
        return False
    if passes("of_paperwork", tag) or fits(tag, "..day =as|but article _ noun"):
        return True
    if fits(tag, _OF_AN_EVENT) and any_fits(passage.all("range"), "..trip|pronoun/when _"):
        return True
    if fits(tag, "until _+period") and not passage.has("extend stay"):  # "no budget until Q3"
        return True
    clause = tag.leftwards("mark but when") + tag.rightwards("mark but when")
    if tag.has("day") and passage.says("calling_off place !partial") and _gives_a_reason(clause):
        return True
    return moment_of(tag) is Moment.ASIDE and not clause.has("trip amend old on_file place")


def _gives_a_reason(clause: Passage) -> bool:
    """As in "cancel Rome, she starts a new job on 1 May"."""
    is_of_the_trip = clause.has("trip place that_one =one amend go stay leave =there")
    return not is_of_the_trip and any_fits(clause, *_OTHER_DOINGS)


def _is_new_plan(tag: Tag) -> bool:
    """As in "he isn't going on the 3rd, he's going on the 10th"."""
    is_going = fits(verb_of(tag), "people|comma|and helper* _+motion+!denied")
    moved = (
        "to|move article|on|in|until|filler* _",
        "move that_one|pronoun* for _",
        "=so|and people|helper* stay|in|place* until article* _",
        "edge pronoun stay until article* _",
        "..partial comma people|helper* stay|in|place* until article* _",
        "..but/when|denied _+range",
        "day but on|article* _",
        "..day comma|dash that_one be filler|from|on* _",
        "edge that_one be filler|from|on* _+range",
    )
    return is_going or fits(tag, _NOT_UNTIL, _NOT_THERE_UNTIL, *moved)


def _with_new_date(change: Change, tag: Tag, passage: Passage, *, is_only: bool) -> Change:
    if (tag.leftwards("mark and but when") + Passage([tag])).has("adrift loose"):
        raise Unsure
    is_dated_itself = fits(tag, "amend+past_form _+range") and _IS_LATELY_TO.match(tag.text)
    if is_dated_itself or fits(tag, _OF_AN_EVENT, *_IS_ONLY_A_BOUND):
        raise Unsure
    text, slot = _with_its_month(tag), _slot_for(tag, passage)
    is_from_to = fits(tag, "..amending !be|to|stay|colon filler* from _", "amending from _")
    if tag.has("range") and is_only and is_from_to and " to " in text.lower():
        was, text = split_range(text)  # "move it from the 3rd to the 10th"
        change = replace(change, when=(*change.when, was))
    elif tag.has("range"):
        if is_from_to and passage.has("move"):
            raise Unsure  # Beside another date, it is the old start and the new one.
        slot = "start"
    if getattr(change, slot):
        raise Unsure
    return changed(change, **{slot: text})


def _with_its_month(day: Tag) -> str:
    """As in "ended in June, on the 4th"."""
    period = day.before("comma on")
    is_bare = isinstance(day.phrase, When) and day.phrase.is_bare_day
    is_month = isinstance(period.phrase, When) and period.has("period") and period.phrase.months
    is_its_own = is_bare and is_month and fits(day, "home|leave|arrive in period comma on _")
    return f"{day.text} {period.text}" if is_its_own else day.text


def lead_in(tag: Tag, until: str) -> Passage:
    """The words since the last date, not counting one that only describes the trip."""
    words = tag.leftwards(f"{until} unchanged")
    return Passage(takewhile(lambda word: not fits(word, "_+day place* !trip"), words))


def _moment_in(clause: Passage, tag: Tag) -> Moment:
    """The part that a date plays in a change, where that differs from its part in a report."""
    moment, verb = moment_of(tag), verb_of(tag)
    lands_home = moment is Moment.ARRIVE and fits(tag, "..back/destination|when _")
    if fits(verb, "_+going_back =out|=over") and not verb.has("past_form"):
        return Moment.ARRIVE
    if lands_home or clause.says(FLIGHT_HOME):
        return Moment.BACK
    if fits(tag, _NOT_UNTIL) and verb.has("go arrive leave"):
        return Moment.LEAVE if verb.has("leave") else Moment.ARRIVE
    if fits(tag, _NOT_THERE_UNTIL, _FLIGHT_OUT_MOVES):
        return Moment.ARRIVE
    if clause.has("amending") and fits(tag, "place =to article* _"):  # "arrival in Rome to 3 May"
        return Moment.ARRIVE if clause.says("=flight destination !home") else Moment.BARE
    return moment


def moves_one_journey(passage: Passage) -> bool:
    """To move a flight leaves the other end of the stay where it is."""
    is_of_one = not passage.has("=trip home origin same_length unchanged")
    return is_of_one and any_fits(
        passage.all("=flight =outbound =train =departure"), *_JOURNEY_MOVES
    )


def is_outward(journey: Passage) -> bool:
    return journey.has("=outbound") or any_fits(
        journey.all("destination"), "trip|=departure to|for _"
    )


def _slot_for(tag: Tag, passage: Passage) -> str:
    verb, clause = verb_of(tag), lead_in(tag, "comma but and")
    moment = _moment_in(clause, tag)
    is_put_off = clause.words("home") == {"back"} or (
        fits(tag, "..move/travel_verb|mark until article* _") and not passage.has("home leave")
    )
    is_whole = fits(tag, "..trip move* to arrive on|article* _ & ..move _") and not passage.has(
        "home"
    )
    if moves_one_journey(passage) and moment not in {Moment.BACK, Moment.ARRIVE}:
        return "start" if is_outward(passage) else "either"
    if (clause.has("move") and is_put_off) or is_whole or passage.says("same_length !home"):
        return "moved_to"
    if not clause.has("travel amend") and passage.has("finish arrive"):
        clause = tag.rightwards("but when")
    if moment in {Moment.END, Moment.BACK} or (clause.has("home") and moment is not Moment.ARRIVE):
        return "end"
    if tag.previous.has("=as_of") and not clause.has("arrive"):
        return "either"
    if moment is Moment.ARRIVE or clause.has("arrive") or tag.previous.has("since"):
        return "start"
    if moment is Moment.LEAVE and (left := verb.rightwards("comma but")).has("origin destination"):
        return "start" if left.has("destination") else "end"
    if moment is Moment.GO and fits(verb, "people helper* _") and not clause.has("move"):
        cuts_it_short = any_fits(passage.all("was_on_file"), "until article* _")
        return "either" if cuts_it_short and not clause.has("destination") else "start"
    runs_to = fits(tag, "to article* _") and verb.has("go stay") and not clause.has("amend")
    if runs_to or passage.has("extend shorten"):
        return "end"
    if passage.has("move") and moment is not Moment.LEAVE:
        return "start" if passage.says("unchanged home") else "moved_to"
    return "start" if moment in {Moment.GO, Moment.START} and not tag.has("range") else "either"
