"""Put a bare answer into the reading that raised the question."""

from calendar import month_name
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from bot.extract.dates.grammar import parse_date, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.patterns import any_fits
from bot.extract.local.sentences import is_asking
from bot.extract.local.tags import Passage
from bot.extract.local.trips import assemble
from bot.extract.reading import Change, Claim, Leg, Profile, Query, Reading, Request, Trips
from bot.extract.resolve.date_checks import names_year
from bot.extract.resolve.doubt import (
    ADD_THEM,
    CHECK,
    DAY_FIRST,
    DAY_TRIP,
    MONTH_FIRST,
    RECORD,
    Doubt,
    Option,
)
from bot.extract.roster import Roster, name_words
from domain.places.gazetteer import Kind
from domain.places.resolver import Place, lies_in, resolve

Part = TypeVar("Part", Reading, Trips, Leg, Change, Query, Profile, Claim)
_ORDINALS = {"first": 0, "1": 0, "1st": 0, "former": 0, "second": 1, "2": 1, "2nd": 1, "third": 2}
_KINDS = {"state": Kind.STATE, "province": Kind.STATE, "country": Kind.COUNTRY, "city": Kind.CITY}
_LONGEST_BARE_ANSWER = 4
_IN_A_YES = "agree day_trip length =trip mark please article that_one be filler"


@dataclass(frozen=True)
class Answer:
    reading: Reading
    day_first: bool | None = None


def answer(text: str, tags: Passage, doubt: Doubt, asked: Reading, roster: Roster) -> Answer | None:
    """None if the message does not answer the question."""
    option = _chosen(text, tags, doubt)
    if doubt.slot == "purpose":
        purpose = option.value if option else _purpose_in(tags)
        return Answer(_for(purpose == CHECK, asked)) if purpose else None
    if any(one.value == DAY_TRIP for one in doubt.options) and not _gives_an_end(tags):
        return _day_trip_or_open(tags, doubt, asked)
    if doubt.slot == "order":
        order = _order_in(tags, doubt) or (option.value if option else "")
        if order:
            return Answer(asked, day_first=order == DAY_FIRST)
    elif option and option.value == ADD_THEM:
        newcomer = Profile((doubt.words,), new=True)
        return Answer(replace(asked, requests=(newcomer, *asked.requests)))
    says_more = tags.says("then place") or (is_asking(tags) and tags.has("verb"))
    if says_more and not option:
        return None
    reading = asked
    if doubt.slot == "who":
        names = (option.value,) if option else _people(tags, doubt, roster)
        reading = _filled(asked, doubt, names)
    elif doubt.slot == "where":
        place = option.value if option else _place(tags, doubt)
        reading = _filled(asked, doubt, (place,) if place else ())
    if not option or doubt.slot in {"start", "end"}:
        reading = _with_dates(reading, tags, doubt)
    return Answer(reading) if reading != asked else None


def _chosen(text: str, tags: Passage, doubt: Doubt) -> Option | None:
    said, options = name_words(text), doubt.options
    if exact := [option for option in options if name_words(option.label) == said]:
        return exact[0]
    is_about_dates = doubt.slot not in {"who", "where"} and tags.has("day")
    if not options or is_about_dates or tags.has("not person place"):
        return None
    if options[-1].value == ADD_THEM and tags.has("newcomer"):
        return options[-1]
    if len(options) == 1 and tags.tags and tags.tags[0].has("agree"):
        return options[0]
    ranks = [_ORDINALS[word] for word in said if word in _ORDINALS] or [-1] * ("latter" in said)
    is_bare = len(said) <= _LONGEST_BARE_ANSWER
    return options[ranks[0]] if ranks and is_bare and ranks[0] < len(options) else None


def _gives_an_end(tags: Passage) -> bool:
    """ "Not a day trip" and "the same day" give none, though they hold a length."""
    lengths = (tag for tag in tags.all("length") if not tag.text.lower().endswith("same day"))
    return tags.has("when") or any_fits(lengths, "_ !=trip")


def _day_trip_or_open(tags: Passage, doubt: Doubt, asked: Reading) -> Answer | None:
    """The answer to "Is that a day trip?", if it gives no date."""
    is_open = tags.says("still_there|reopen !place|person|day_trip")
    if not (is_open or (tags.has_only(_IN_A_YES) and tags.has("agree day_trip length"))):
        return None

    def settled(request: Request) -> Request:
        if not isinstance(request, Trips) or doubt.leg >= len(request.legs):
            return request
        legs = list(request.legs)
        legs[doubt.leg] = replace(legs[doubt.leg], brief=False, one_day=not is_open)
        return replace(request, legs=tuple(legs))

    return Answer(replace(asked, requests=tuple(map(settled, asked.requests))))


def _purpose_in(tags: Passage) -> str:
    if tags.has("person place when"):
        return ""
    return CHECK if tags.has("check what_if") else RECORD if tags.says("log|booked !not") else ""


def _for(is_check: bool, asked: Reading) -> Reading:
    def meant(request: Request) -> Request:
        if isinstance(request, Trips):
            return replace(request, kind="impact" if is_check else "log")
        return replace(request, only_trying=is_check) if isinstance(request, Change) else request

    return replace(asked, requests=tuple(map(meant, asked.requests)), is_tentative=False)


def _order_in(tags: Passage, doubt: Doubt) -> str:
    words = {tag.word for tag in tags}
    is_day_first = tags.has("day_first") or "british" in words
    if is_day_first != (tags.has("month_first") or "american" in words):
        return DAY_FIRST if is_day_first else MONTH_FIRST
    phrase = tags.first("when").phrase
    if not isinstance(phrase, When) or phrase.spans[0].last or len(tags.all("when")) > 1:
        return ""
    months = [month_name[month] for month in phrase.months if 1 <= month <= 12]
    return next((o.value for o in doubt.options if any(m in o.label for m in months)), "")


def _people(tags: Passage, doubt: Doubt, roster: Roster) -> tuple[str, ...]:
    named = [t.text for t in tags.all("person") if not t.previous.has("not")]
    named = named or [tag.text for tag in tags.all("name place") if tag.previous.has("edge be")]
    offered = {option.value for option in doubt.options}
    for name in named:
        # "Reyes" or "R." picks among the Daniels, even where there are other Reyeses.
        fitting = {p.id for p in roster.find(f"{doubt.words} {name}") or roster.find(name)}
        if doubt.words and len(fitting & offered) == 1:
            return tuple(fitting & offered)
    if not named and len(tags.tags) <= 2 and doubt.words:
        fitting = {p.id for tag in tags.tags[:1] for p in roster.find(f"{doubt.words} {tag.text}")}
        return tuple(fitting) if len(fitting) == 1 else tags.texts("me")
    return tuple(named) or tags.texts("me")[:1] * (not tags.has("plain"))


def _place(tags: Passage, doubt: Doubt) -> str:
    places = [tag.text for tag in tags.all("place") if not tag.before("article in").has("not")]
    kind = next(
        (_KINDS[t.word] for t in tags.all("kind_of_place") if not t.before("article").has("not")),
        None,
    )
    if doubt.words and kind and isinstance(found := resolve(doubt.words, kind), Place):
        return found.full_name
    bare = [
        tag.text for tag in tags if not tag.has("mark please article oops in") and tag.word != "one"
    ]
    if not places and 0 < len(bare) <= _LONGEST_BARE_ANSWER and not tags.has("when verb"):
        words = " ".join(bare)
        is_place = isinstance(resolve(words), Place) or lies_in(doubt.words, words)
        places = [words] if is_place or tags.has("name") else []
    for place in places:
        if doubt.words and place.casefold() != doubt.words.casefold():
            narrowed = f"{doubt.words}, {place}"
            if lies_in(doubt.words, place) and isinstance(resolve(narrowed), Place):
                return narrowed
    others = [place for place in places if place.casefold() != doubt.words.casefold()]
    return next(iter(others), "")


def _filled(reading: Reading, doubt: Doubt, values: tuple[str, ...]) -> Reading:
    if not values:
        return reading
    names = {"who": ("who", "new_who"), "where": ("where", "new_where")}[doubt.slot]
    return _substituted(reading, names, doubt.words, values)


def _substituted(part: Part, names: tuple[str, ...], words: str, values: tuple[str, ...]) -> Part:
    """Wherever these fields hold the doubted words, or hold none where none were given."""
    changed: dict[str, Any] = {}
    for field in fields(part):
        held = getattr(part, field.name)
        if field.name in {"requests", "legs", "claims"}:
            changed[field.name] = tuple(_substituted(p, names, words, values) for p in held)
        elif field.name not in names or (not words and field.name != names[0]):
            continue
        elif isinstance(held, str):
            changed[field.name] = values[0] if held == words else held
        elif held or not words:
            swapped = (new for old in held or ("",) for new in (values if old == words else (old,)))
            changed[field.name] = tuple(swapped)
    return replace(part, **changed)


def _with_dates(reading: Reading, tags: Passage, doubt: Doubt) -> Reading:
    legs = assemble(tags).legs if tags.has("when length") else []
    if len(legs) != 1:
        return reading
    said = legs[0]
    requests = list(reading.requests)
    for index, request in enumerate(requests):
        dated = _dated(request, said, doubt, tags)
        if dated != request:
            requests[index] = dated
            break
    return replace(reading, requests=tuple(requests))


def _dated(request: Request, said: Leg, doubt: Doubt, tags: Passage) -> Request:
    is_about_dates = doubt.slot in {"start", "end", "order"}
    if isinstance(request, Trips) and doubt.leg < len(request.legs):
        legs = list(request.legs)
        leg = legs[doubt.leg]
        if is_about_dates or said.end or tags.has("range") or not (leg.start or leg.end):
            legs[doubt.leg] = _redated(leg, said, doubt, tags)
        return replace(request, legs=tuple(legs))
    if isinstance(request, Query) and is_about_dates:
        return replace(request, start=said.start or said.within, end=said.end)
    if isinstance(request, Change) and is_about_dates:
        is_end = request.end and not tags.has("range arrive")
        start, end = ("", said.start or said.end) if is_end else (said.start, said.end)
        return replace(request, start=start, end=end, either="", moved_to="", either_by="")
    return request


def _mends_weekday(given: When, known: When) -> bool:
    return bool(given.weekdays and known.first.day) and known.first.weekday is not None


def _month_of(words: str) -> str:
    """Days that answer a question about "March 9-3" are in March too."""
    when = parse_date(words)
    if not (isinstance(when, When) and when.months and 1 <= when.months[0] <= 12):
        return ""
    year = next((point.year for point in when.points if point.year), "")
    return f"{month_name[when.months[0]]} {year}".strip()


def _redated(leg: Leg, said: Leg, doubt: Doubt, tags: Passage) -> Leg:
    leg = replace(
        leg,
        where=said.where if doubt.slot != "where" and said.where else leg.where,
        tense=None if names_year(said) else leg.tense or said.tense,  # The year overrules it.
        within=said.within or leg.within or _month_of(leg.start) * (not _month_of(said.start)),
        event="",
    )
    if tags.has("range") or (said.start and (said.end or said.length or not tags.has("day"))):
        return replace(leg, start=said.start, end=said.end, length=said.length, set_out="")
    start, end = split_range(leg.start) if doubt.slot != "order" else (leg.start, "")
    end = leg.end or end
    if said.length:
        return replace(leg, start=start, end="", length=said.length)
    is_end = doubt.slot == "end" and not tags.has("arrive since from")
    if said.end or (said.start and is_end):
        return replace(leg, start=start, end=said.end or said.start, length="")
    if not tags.has("day"):
        return leg
    one_day = leg.one_day or tags.has("day_trip")
    known, given = parse_date(start), parse_date(said.start)
    if isinstance(known, When) and isinstance(given, When) and _mends_weekday(given, known):
        return replace(leg, start=f"{said.start} {start.partition(' ')[2]}", end=end)
    return replace(leg, start=said.start, end=end, set_out="", one_day=one_day and not end)
