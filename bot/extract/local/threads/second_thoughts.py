"""Messages that say more about a change to the ledger: which stay, what is new, or a correction."""

from dataclasses import fields, replace
from functools import partial

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.changes.changes import read_changes
from bot.extract.local.changes.dates import changed, has_lost_month
from bot.extract.local.changes.marked_days import marked_instead
from bot.extract.local.threads.likewise import likewise
from bot.extract.local.threads.redating import redated
from bot.extract.local.threads.remarks import is_a_remark, points_past_it
from bot.extract.local.threads.settling import for_someone_else, settled_by
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits
from bot.extract.local.words.periods import beside_day, is_bare, within_period
from bot.extract.local.words.places import is_same_place
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import MOVES, Change, Leg, Reading, Request, Tense, Trips

_DATES = ("start", "end", "either", "moved_to")
_SHIFTS = ("start_by", "end_by", "either_by")
_IS_NO_CORRECTION = "verb !oops|old|revised", "place !oops|old|revised|=just|=only"
_ONLY_ANOTHER_PLACE = "place oops =i comma dash full_stop"
_SAYS_WHICH_OR_WHAT = "when length place trip each_one latest current upcoming open"


def on_change(thread: Thread) -> Reading | None:
    memory, tags, is_pending = thread.memory, thread.tags, thread.context.card_pending
    proposal = memory.proposal
    if proposal is None or thread.is_chatter or thread.is_whole_trip or thread.joined:
        return None
    *earlier, last = sorted(proposal.requests, key=partial(_likelihood, thread=thread))
    is_open = is_pending or (memory.card is None and memory.reading == proposal)
    if not (is_open and isinstance(last, Change)) or last.as_it_is:
        return None
    if thread.doubts_it and last.has_news:
        return replace(proposal, requests=(replace(last, only_trying=True),))
    is_new_request = not is_pending and tags.says("amending person possessive trip")
    if thread.is_question or is_new_request or (tags.has("what_if") and not last.only_trying):
        return None
    if last.only_trying and thread.goes_ahead and not tags.has("person place when length"):
        return replace(proposal, requests=(*earlier, replace(last, only_trying=False)))
    if is_pending and (another := likewise(last, thread)):
        return replace(proposal, requests=(*earlier, *another))
    if not is_pending and (theirs := for_someone_else(last, thread)):
        return replace(proposal, requests=(*earlier, theirs))
    is_of_another = tags.has("people") if last.joiners else not thread.names_only_those_in(proposal)
    meant = None if is_of_another else _as_now_meant(last, thread)
    is_of_any = not tags.has("person place") or tags.has("=just =only")
    if meant and is_pending and is_of_any and any(other.kind == "modify" for other in earlier):
        raise Unsure
    return replace(proposal, requests=(*earlier, meant)) if meant else None


def _as_now_meant(last: Change, thread: Thread) -> Request | None:
    tags, is_pending = thread.tags, thread.context.card_pending
    is_of_its_dates = thread.memory.clash in {"dates", "end", "in_the_way"}
    if settled := settled_by(thread, last):
        return settled
    is_inexact = isinstance(when := parse_date(last.new_date), When) and when.is_period
    is_answer = is_inexact or not (is_pending or last.only_trying or tags.has("oops"))
    is_remark = is_a_remark(tags, is_marked=not is_pending or tags.has("oops old revised"))
    if is_remark or (is_answer and points_past_it(tags)) or not tags.has(_SAYS_WHICH_OR_WHAT):
        return None
    if is_pending and (last.off or last.worked):
        if last.new_date:
            raise Unsure
        return marked_instead(last, tags)
    said = read_changes(tags)[0]
    if last.delete and last.where and tags.has_only(_ONLY_ANOTHER_PLACE) and tags.has("oops"):
        said = replace(said, where=said.new_where or said.where, new_where="")
    if not is_answer and (change := redated(last, said, thread)):
        return change
    if is_pending and thread.says_more and _adds_to_it(said, last, tags):
        return replace(_with(last, replace(said, when=(), tense=last.tense)), way=None)
    is_of_another_stay = tags.says("person !retraction") and _is_news_of_elsewhere(said, last)
    names_another = thread.says_more and any_fits(tags.all("when"), "=the _ trip|=one")
    is_of_another_stay = is_of_another_stay or (names_another and bool(last.when))
    is_other_news = is_of_another_stay or any(map(tags.says, _IS_NO_CORRECTION))
    if said.delete or (is_pending and is_other_news):
        return None
    drops_a_place = tags.has("place") and not (said.where or said.new_where)
    # The last of the stays that were offered need not be the latest on file.
    counts_choices = is_answer and bool(thread.memory.offered) and tags.has("nth")
    # "And the 18th" may be a second stay to cancel, and "another day" may add to the first.
    may_add = (last.delete and thread.says_more) or (last.end_by and tags.says("extra !oops"))
    if counts_choices or (is_pending and (drops_a_place or may_add)):
        raise Unsure
    if not last.has_news:
        return _completed(last, said, tags)
    if is_answer and last.joiners and said.new_date and not thread.memory.offered:
        return _on_their_own_dates(last, said, tags)
    is_new_date = is_of_its_dates and not is_inexact and tags.says("day !trip|=one|place")
    return (
        _narrowed(last, said, tags)
        if is_answer and not is_new_date
        else _corrected(last, said, tags)
    )


def _on_their_own_dates(last: Change, said: Change, tags: Passage) -> Trips:
    """The answer to "Which dates?", for those who join a stay that has begun."""
    is_over = "past" in {last.tense, said.tense} or tags.has("=since")
    tense: Tense | None = "past" if is_over else "present" if tags.first("day").weekdays else None
    start = said.start or said.either
    own = Leg(last.joiners, last.where, start, said.end, length=said.length, tense=tense)
    return Trips("log", (own,))


def _adds_to_it(said: Change, last: Change, tags: Passage) -> bool:
    """As "and it ended on the 9th" does, where the card says nothing yet of that end."""
    if tags.has("people place") or not said.has_news:
        return False
    is_of_this_stay = tags.says("that_one|amending !trip|=one|period")
    is_plain = not (last.delete or said.delete) and last.personal is None
    if is_of_this_stay and is_plain and not _ends_of(said) & _ends_of(last):
        return True
    if tags.has("extra"):
        raise Unsure  # "And two more days" may count from the card or from the ledger.
    return False


def _ends_of(change: Change) -> set[str]:
    """Which ends of the stay it may move."""
    is_of_either = (
        change.either or change.either_by or change.moved_to or split_range(change.start)[1]
    )
    moves = {
        "start": is_of_either or change.start or change.start_by,
        "end": is_of_either or change.end or change.end_by or change.length or change.reopen,
    }
    return set(filter(moves.get, moves))


def _is_news_of_elsewhere(said: Change, last: Change) -> bool:
    places = [where for where in (last.where, last.new_where) if where and said.where]
    is_there = any(is_same_place(said.where, where) for where in places)
    return said.new_date != "" and bool(places) and not is_there


def _likelihood(request: Request, thread: Thread) -> int:
    """That a message is about this request. With no card, it answers a question on a change."""
    if not isinstance(request, Change):
        return 0
    named = {id_ for name in thread.tags.texts("person") for id_ in thread.ids_of(name)}
    is_named = any(named & thread.ids_of(name) for name in request.who)
    return is_named + (not thread.context.card_pending)


def _completed(last: Change, said: Change, tags: Passage) -> Change:
    """The answer to "What should change?", in the sense of the verb that it was asked about."""
    if said.length and not tags.has("to for be"):
        if not last.way:
            raise Unsure
        by = said.length + " earlier" * (last.way == "shorter")
        said = replace(said, length="", end_by=by, start_by=by * (last.way in MOVES))
    if last.way and (day := said.either or (said.end if tags.opening.has("to") else "")):
        slot = "moved_to" if last.way in MOVES else "end"
        said = changed(replace(said, either="", end=""), **{slot: day})
    return _with(last, said)


def _narrowed(last: Change, said: Change, tags: Passage) -> Request:
    """The answer to a question about a change whose news is known: mostly, which stay it is."""
    day, known = said.start or said.either, parse_date(last.new_date)
    if day and isinstance(known, When) and known.is_period:
        exact = within_period(day, known.text)
        if tags.has("range"):
            return _corrected(last, Change(start=exact), tags)
        return changed(
            last, **{slot: exact for slot in _DATES if getattr(last, slot) == known.text}
        )
    if day and last.differs_by:  # The answer to which of the two is right.
        return _corrected(last, said, tags)
    if day and last.where and last.only_ends:
        # No stay was there to end, and this answers when it began.
        leg = Leg(last.who, last.where, day, last.end, tense=said.tense or last.tense)
        leg = replace(leg, end_tense=last.tense, end_first=True, stays_on=last.stays_on)
        may_be_there = last.tense == "present" and not said.tense and is_bare(day)
        return Trips("log", (replace(leg, hinted="past" if may_be_there else None),))
    if day and (any_fits(tags.all("=one"), "=the _") or not tags.has("verb")):
        return _with(last, replace(said, when=(day,), start="", either=""))
    return _corrected(last, said, tags) if said.has_news else _with(last, said)


def _corrected(last: Change, said: Change, tags: Passage) -> Change:
    """What is said takes the place of its like. An old date in it is the card's, not the stay's."""
    if not said.has_news:
        return _redescribed(last, said, tags)
    if last.personal is not None and said.new_date and not _ends_of(last):
        raise Unsure  # These may be the days that were personal.
    # "I meant Oslo" may name another stay, or a new place for this one.
    is_either_place = said.new_where and not (last.new_where or last.reports_travel)
    is_either_place = is_either_place and tags.says("=meant|=mean !verb")
    if is_either_place or has_lost_month(said) or _is_unclear_shift(said, last):
        raise Unsure
    if last.stays_on and _ends_of(said):
        raise Unsure  # It may be the day that they finish, or the day that they leave.
    last = replace(last, differs_by="", way=said.way if said.end_by else last.way)
    said = replace(said, differs_by="", when=(), tense=said.tense or last.tense)
    dates, shifts = ([slot for slot in of if getattr(last, slot)] for of in (_DATES, _SHIFTS))
    if last.delete or tags.has("range"):
        if isinstance(known := parse_date(last.new_date), When):
            said = replace(said, start=beside_day(said.start, known))
        last = changed(last, delete=False, way=None, **dict.fromkeys((*dates, *shifts), ""))
    elif said.length and shifts and not tags.has("to for"):
        is_earlier = getattr(last, shifts[0]).endswith(("earlier", "early", "shorter"))
        last = replace(last, where=said.where or last.where)
        return changed(last, **dict.fromkeys(shifts, said.length + " earlier" * is_earlier))
    elif said.length and last.start_by and not said.new_date:
        last = _keeping_the_move(last, tags)
    elif said.either and dates:
        known = parse_date(last.new_date)
        if len(dates) > 1 or not (isinstance(known, When) and known.is_one_day):
            raise Unsure
        said = changed(said, **{"either": "", dates[0]: beside_day(said.either, known)})
    elif said.new_date or said.length:
        last = changed(last, either="", length="", **dict.fromkeys(shifts, ""))
    return _with(last, said)


def _is_unclear_shift(said: Change, last: Change) -> bool:
    """It could count from the card or from the ledger, or go either way."""
    if not said.end_by:
        return False
    resizes_a_move = last.start_by and last.end_by and not said.start_by
    names_no_way = said.way == "moved" and not said.end_by.endswith(("earlier", "later"))
    may_turn_round = names_no_way and last.start_by.endswith("earlier")
    return bool(last.end or resizes_a_move or may_turn_round)


def _keeping_the_move(last: Change, tags: Passage) -> Change:
    """After "push it back a week", "it's only for three days" gives the new end."""
    is_how_long = any_fits(tags, "be =only|=just for* _+length", "shorten that_one* to _+length")
    if not is_how_long or tags.has("not"):
        raise Unsure  # The length may be how far the stay moves.
    return replace(last, end_by="")


def _redescribed(last: Change, said: Change, tags: Passage) -> Change:
    """Unless it speaks of a trip, a place or a month may be a second try at what is new."""
    if last.delete and tags.has("partial"):
        raise Unsure
    if said.names_trip:
        return _with(last, said)
    if said.when and (last.new_date or last.personal is not None):
        raise Unsure
    if last.new_where and said.where and not is_same_place(said.where, last.where or said.where):
        return replace(last, new_where=said.where)
    return _with(last, said)


def _with(last: Change, said: Change) -> Change:
    values = ((field.name, getattr(said, field.name)) for field in fields(said))
    given = {name: value for name, value in values if value != getattr(Change(), name)}
    return changed(last, **given | {"who": last.who, "count": said.count})
