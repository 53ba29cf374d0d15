"""Signs that the right words were given the wrong meaning.

The model is not invited to repair these, since it would only tell us what we want to hear. Each is
a reason to ask the person instead.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import Length, When
from bot.extract.local.syntax.sentences import STATEMENT, is_asking, kind_of, pieces
from bot.extract.model import english
from bot.extract.model.grounding import PEOPLE, PLACES, Account, Cited
from bot.extract.model.message import DATES, Message
from bot.extract.model.requests import is_trip, query_kind
from bot.extract.model.tools import LogKind, ModifyKind

_LENGTHS = ("length", "move_by", "end_by")
_ONE_EACH = ("start", "end", "new_place", "new_person", *_LENGTHS)


def objections(accounts: Sequence[Account], message: Message) -> Iterator[str]:
    yield from _to_the_pairing(accounts)
    yield from _to_the_kinds(accounts, message)
    in_this_language = english.objections if message.is_english else _in_another_language
    for account in accounts:
        yield from _to_the_shape(account)
        yield from in_this_language(account, message)


def objects_to_ignoring(message: Message) -> bool:
    """Whether it looks too much like a request to be passed over as chat."""
    tags = message.tags
    if message.has_question_mark and message.names.tags:
        return True
    if not message.is_english:
        return message.names.has("person") and not (message.says("denial") or message.says("doubt"))
    is_hedged = tags.has(f"unconfirmed {english.NO_REPORT}") and not tags.has("calling_off")
    return tags.has("person") and tags.has(f"place {DATES}") and not is_hedged


def _to_the_pairing(accounts: Sequence[Account]) -> Iterator[str]:
    for first, second in combinations(accounts, 2):
        pairs = ((first.one(role), second.one(role)) for role in ("person", "place", "start"))
        orders = {a.position < b.position for a, b in pairs if a and b and _are_apart(a, b)}
        if len(orders) > 1:
            yield "people, places and dates are crossed between two items"
        dates = [{c.position for c in item.cited if c.is_date} for item in (first, second)]
        if first.kind != second.kind and (dates[0] & dates[1]):
            yield "the same dates are read in two ways"
    stops = {cited.position for a in accounts if is_trip(a) for cited in a.all("place")}
    for account in accounts if len(stops) > 1 else ():
        people = [cited.position for cited in account.all("person") if len(cited.spans) == 1]
        if people and any(min(people) < stop < max(people) for stop in stops):
            yield "people from different trips are put together"


def _are_apart(first: Cited, second: Cited) -> bool:
    return len(first.spans) == len(second.spans) == 1 and first.position != second.position


def _to_the_kinds(accounts: Sequence[Account], message: Message) -> Iterator[str]:
    asked = {kind for account in accounts if (kind := query_kind(account))}
    tells = any(query_kind(account) is None for account in accounts)
    if message.is_english:
        found = [(kind_of(piece), is_asking(piece)) for piece in pieces(message.tags)]
        seen = {kind for kind, _ in found} - {STATEMENT, "verdict"}
        if seen and seen != asked:
            yield "the wording asks another kind of question"
        if asked and not (seen or message.has_question_mark or any(asks for _, asks in found)):
            yield "nothing is asked"
        if tells and (STATEMENT, False) not in found:
            yield "nothing is reported"
        orders = message.tags.has("log amend")
        if tells and message.has_question_mark and not (asked or orders):
            yield "its question would go unanswered"
    elif message.has_question_mark != bool(asked) or (tells and asked):
        yield "it is not clear whether this reports or asks"


def _to_the_shape(account: Account) -> Iterator[str]:
    once = (*_ONE_EACH, *(() if query_kind(account) in {"search", "last_visit"} else ("place",)))
    if any(len(account.plains(role)) > 1 for role in once):
        yield "one role is given to several things"
    for cited in account.cited:
        phrase = parse_date(cited.plain) if cited.is_date else None
        if isinstance(phrase, When if cited.role in _LENGTHS else Length):
            yield "a date is taken for a length, or a length for a date"
    for person in account.all(*PEOPLE):
        if any(place.spans == person.spans[:1] for place in account.all(*PLACES)):
            yield "one name is both a person and a place"
    start, end = account.one("start"), account.one("end")
    if start and end and end.spans[-1].start < start.position:
        yield "the end is written before the start"
    if account.kind is ModifyKind.DELETE and (account.all(*_ONE_EACH) or not account.cited):
        yield "it is not clear what is cancelled"
    if account.kind in {"last_visit", "rule"} and any(cited.is_date for cited in account.cited):
        yield "this kind of question has no use for its date"


def _in_another_language(account: Account, message: Message) -> Iterator[str]:
    if isinstance(account.kind, LogKind):
        yield from _to_a_foreign_report(account, message)
    elif isinstance(account.kind, ModifyKind):
        yield from _to_a_foreign_change(account, message)


def _to_a_foreign_report(account: Account, message: Message) -> Iterator[str]:
    if any(map(message.says, ("denial", "doubt", "cancel"))):
        yield "the trip is denied or doubted"
    if account.lone_day and not account.one("end") and not message.says("arrival"):
        yield "a lone date may not be an arrival"
    if message.says("personal") != (account.kind is LogKind.PERSONAL):
        yield "work and holiday are mixed up"


def _to_a_foreign_change(account: Account, message: Message) -> Iterator[str]:
    is_off = message.says("cancel") or (message.says("denial") and not account.all(*_ONE_EACH))
    if message.says("doubt"):
        yield "the change is doubted"
    if is_off != (account.kind is ModifyKind.DELETE):
        yield "a change and a cancellation are mixed up"
