"""Objections that the local reader's English cue words can raise.

The model may read what those words leave open. It may not contradict what they say.
"""

from collections.abc import Iterator

from bot.extract.local.syntax.roles import Moment, moment_of
from bot.extract.local.syntax.verbs import tense_in
from bot.extract.local.trips.evidence import Evidence, evidence_for
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.model.grounding import PEOPLE, Account, Cited
from bot.extract.model.message import DATES, Message
from bot.extract.model.requests import is_trip, query_kind
from bot.extract.model.tools import HistoryKind, LogKind, ModifyKind

NO_REPORT = "maybe hearsay unreal what_if remote cancel except every or"
_RELATIVE = {"after", "before", "prior"}
_ENDINGS = {Moment.END, Moment.BACK}
_BEGINNINGS = {Moment.START, Moment.ARRIVE, Moment.GO}


def objections(account: Account, message: Message) -> Iterator[str]:
    for cited in account.cited:
        own = DATES if cited.is_date else "person" if cited.role in PEOPLE else "place"
        tags = Passage(message.tags_in(cited.spans, f"person place {DATES}"))
        if tags.tags and not tags.has(own):
            yield "a person, a place or a date is taken for something else"
        if cited.is_date and any(map(_is_relative, tags)):
            yield "a date is counted from something else"
    if query_kind(account) == "search":
        yield from _to_the_period(account, message)
    elif is_trip(account):
        yield from _to_the_stops(account, message)
    if query_kind(account) in {None, "impact"}:
        yield from _to_the_ends(account, message)
    if isinstance(account.kind, LogKind):
        yield from _to_a_report(account, message)
    elif isinstance(account.kind, ModifyKind):
        yield from _to_a_change(account, message)


def _is_relative(date: Tag) -> bool:
    """As in "the Monday after Easter" and "before the 9th"."""
    is_bare = not any(character.isdecimal() for character in date.text) or date.has("length")
    return date.before("article").word in _RELATIVE or (
        is_bare and date.following.word in _RELATIVE
    )


def _to_the_period(account: Account, message: Message) -> Iterator[str]:
    tense = "present" if message.tags.has("current") else tense_in(message.tags)
    is_now = account.kind is HistoryKind.NOW
    if (is_now and tense != "present") or (message.tags.has("current") and not is_now):
        yield "the present is mixed up with another time"
    if (account.kind is HistoryKind.UPCOMING) != (tense == "future") and not account.one("start"):
        yield "booked trips are mixed up with all trips"


def _to_the_stops(account: Account, message: Message) -> Iterator[str]:
    # A place that someone only leaves is the stay that ends.
    stays = "destination mention" if account.one("start") else "destination mention origin"
    for cited in account.all("place", "layover"):
        places = Passage(message.tags_in(cited.spans, "place"))
        if places.tags and not places.has("waypoint" if cited.role == "layover" else stays):
            yield "a stay, a layover and an origin are mixed up"
    for cited in account.all("person"):
        tags = [tag for tag in message.tags_in(cited.spans, "person") if tag.text == cited.plain]
        if tags and all(t.previous.has("bystander") or t.following.has("say") for t in tags):
            yield "a bystander is taken for a traveller"


def _to_the_ends(account: Account, message: Message) -> Iterator[str]:
    start, end = _tag(account.one("start"), message), _tag(account.one("end"), message)
    if start is end:
        return
    if start and not start.has("range") and moment_of(start) in _ENDINGS:
        yield "the start is worded as an end"
    if end and (moment_of(end) in _BEGINNINGS or end.before("on article").has("and again")):
        yield "the end is worded as a start"


def _to_a_report(account: Account, message: Message) -> Iterator[str]:
    clauses = _clauses(account, message)
    if message.tags.has("unconfirmed") or clauses.has(NO_REPORT) or clauses.has("denying"):
        yield "the trip is denied or doubted"
    if clauses.has("revising"):
        yield "it changes a trip rather than reports one"
    place, day = (_tag(cited, message) for cited in (account.one("place"), account.lone_day))
    if place and evidence_for(place, has_range=day is None) is Evidence.OTHER:
        yield "the place belongs to a call, a parcel or somebody else"
    is_holiday = clauses.has("personal") and not clauses.has("business")
    if is_holiday != (account.kind is LogKind.PERSONAL):
        yield "work and holiday are mixed up"
    if day:
        arrives = clauses.has("still_there") or moment_of(day) in _BEGINNINGS
        if (arrives and not clauses.has("day_trip")) == bool(account.one("end")):
            yield "a single day and an open stay are mixed up"


def _to_a_change(account: Account, message: Message) -> Iterator[str]:
    clauses = _clauses(account, message)
    is_off = clauses.has("calling_off denying")
    if message.tags.has("unconfirmed") or clauses.has("maybe hearsay what_if"):
        yield "the change is doubted"
    if account.kind is ModifyKind.DELETE:
        if not is_off and (clauses.has("revising") or clauses.has("motion until day")):
            yield "a change is taken for a cancellation"
    elif is_off and not account.all("new_person", "new_place"):
        yield "a cancellation is taken for a change"
    elif account.all("start", "new_place", "new_person") and not message.tags.has("revising"):
        yield "it reports a trip rather than changes one"


def _tag(cited: Cited | None, message: Message) -> Tag | None:
    return next(iter(message.tags_in(cited.spans, f"place {DATES}")), None) if cited else None


def _clauses(account: Account, message: Message) -> Passage:
    """The words around its places and dates, as far as a "but" or the sentence's end."""
    spans = [span for c in account.cited if c.role != "person" for span in c.spans]
    around = {
        neighbour
        for tag in message.tags_in(spans, f"plain place {DATES}")
        for neighbour in (tag, *tag.leftwards("but"), *tag.rightwards("but"))
    }
    return Passage(tag for tag in message.tags if tag in around or not spans)
