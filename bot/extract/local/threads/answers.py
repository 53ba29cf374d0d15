"""Put a bare answer into the reading that raised the question."""

from calendar import month_name
from dataclasses import dataclass, fields, replace
from typing import Any

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.sentences import is_asking
from bot.extract.local.threads.answer_details import with_details
from bot.extract.local.threads.plain_answers import is_plainly_put, is_settled
from bot.extract.local.threads.positions import by_position
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change, Claim, Leg, Profile, Query, Reading, Request, Trips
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
from bot.extract.resolve.scope import SENDER
from bot.extract.roster import Roster, name_words
from domain.places.codes import are_nested
from domain.places.gazetteer import AIRPORT_CODE_LENGTH, Kind
from domain.places.resolver import Place, lies_in, resolve

_SLOT_FIELDS = {"who": ("who", "new_who"), "where": ("where", "new_where")}
_ON_THE_WAY = "_+origin|waypoint", "..place _+mention", "_+mention ..place", "place comma go in _"
_KINDS = {"state": Kind.STATE, "province": Kind.STATE, "country": Kind.COUNTRY, "city": Kind.CITY}
_COMES_FIRST = "edge article* _ edge|mark", "edge article* _ go|be =first"
_AROUND_BOTH = "=both =of =them please mark agree"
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
        in_full = (name for name in tags.texts("name") if name.startswith(f"{doubt.words} "))
        newcomer = Profile((next(in_full, doubt.words),), new=True)
        return Answer(replace(asked, requests=(newcomer, *asked.requests)))
    if option:
        reading = _filled(asked, doubt, (option.value,)) if doubt.slot in _SLOT_FIELDS else asked
        reading = with_details(reading, tags, doubt) if doubt.slot in {"start", "end"} else reading
    else:
        reading = _in_own_words(tags, doubt, asked, roster)
    return Answer(reading) if reading != asked else None


def _in_own_words(tags: Passage, doubt: Doubt, asked: Reading, roster: Roster) -> Reading:
    goes_further = tags.says("then place") and doubt.slot != "start"
    says_more = goes_further or (is_asking(tags) and tags.has("verb"))
    if says_more or not is_settled(tags, doubt, is_own_trip=_is_own_trip(asked)):
        return asked
    values: tuple[str, ...] = ()
    if doubt.slot == "who":
        values = _people(tags, doubt, roster)
    elif doubt.slot == "where":
        values = tuple(filter(None, [_place(tags, doubt)]))
    # Other words do no harm beside one of the choices that were offered.
    is_offered = bool(doubt.words) and len(values) == 1 and _is_offered(values[0], doubt)
    if not (is_offered or is_plainly_put(tags, doubt)):
        return asked
    return with_details(_filled(asked, doubt, values), tags, doubt)


def _is_own_trip(asked: Reading) -> bool:
    return all(name.casefold() in SENDER for request in asked.requests for name in request.who)


def _is_offered(value: str, doubt: Doubt) -> bool:
    return value.startswith(f"{doubt.words}, ") or any(o.value == value for o in doubt.options)


def _chosen(text: str, tags: Passage, doubt: Doubt) -> Option | None:
    said, options = name_words(text), doubt.options
    if exact := [option for option in options if name_words(option.label) == said]:
        return exact[0]
    is_about_dates = doubt.slot in {"start", "end"} and tags.has("day")
    if not options or is_about_dates or tags.has("not person place"):
        return None
    if options[-1].value == ADD_THEM and tags.has("newcomer"):
        return options[-1]
    if len(options) == 1 and tags.head.has("agree"):
        return options[0]
    return by_position(text, tags, options)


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
    words = {tag.word for tag in tags if not tag.has("=day =month") or fits(tag, *_COMES_FIRST)}
    is_day_first = tags.has("day_first") or not words.isdisjoint({"british", "day"})
    is_month_first = tags.has("month_first") or not words.isdisjoint({"american", "month"})
    if is_day_first != is_month_first:
        return DAY_FIRST if is_day_first else MONTH_FIRST
    phrase = tags.first("when").phrase
    if not isinstance(phrase, When) or phrase.spans[0].last or len(tags.all("when")) > 1:
        return ""
    months = [month_name[month] for month in phrase.months if 1 <= month <= 12]
    return next((o.value for o in doubt.options if any(m in o.label for m in months)), "")


def _people(tags: Passage, doubt: Doubt, roster: Roster) -> tuple[str, ...]:
    named = [tag.text for tag in tags.all("person") if not fits(tag, "old|closing|=cc _")]
    named = named or [tag.text for tag in tags.all("name place") if tag.previous.has("edge be")]
    offered = {option.value for option in doubt.options}
    if not named and doubt.words and ADD_THEM not in offered and tags.says("not person"):
        others = offered - {p.id for name in tags.texts("person") for p in roster.find(name)}
        return tuple(others) * (len(others) == 1)
    is_both = tags.has("=both") and tags.has_only(_AROUND_BOTH)
    if is_both and doubt.words and ADD_THEM not in offered:
        return tuple(option.value for option in doubt.options) * (len(offered) == 2)
    if tags.has("=both") and len(named) < 2 and doubt.words:
        return ()  # "Both of them and Tom" is more than the question can take.
    named = [_narrowed(name, doubt, roster) for name in named]
    sender = tags.all("=i =me =myself")
    is_sender_too = any_fits(sender, "_ and|comma person", "person and _")
    if named and is_sender_too and not any_fits(sender, "not _"):
        named.append("I")
    if not named and len(tags.tags) <= 2 and doubt.words:
        fitting = {p.id for tag in tags.tags[:1] for p in roster.find(f"{doubt.words} {tag.text}")}
        return tuple(fitting) if len(fitting) == 1 else tags.texts("me")
    return tuple(named) or tags.texts("me")[:1] * (not tags.has("plain"))


def _narrowed(name: str, doubt: Doubt, roster: Roster) -> str:
    """ "Reyes" or "R." picks among the Daniels, even where there are other Reyeses."""
    fitting = {person.id for person in roster.find(f"{doubt.words} {name}") or roster.find(name)}
    fitting &= {option.value for option in doubt.options}
    return fitting.pop() if doubt.words and len(fitting) == 1 else name


def _place(tags: Passage, doubt: Doubt) -> str:
    named = (tag for tag in tags.all("place") if not tag.before("article in").has("old"))
    places = list(Passage(tag for tag in named if not fits(tag, *_ON_THE_WAY)).texts("place"))
    kind = next(
        (_KINDS[t.word] for t in tags.all("kind_of_place") if not t.before("article").has("not")),
        None,
    )
    if doubt.words and kind and isinstance(found := resolve(doubt.words, kind), Place):
        return found.full_name
    bare = [
        tag.text for tag in tags if not tag.has("mark please article oops in") and tag.word != "one"
    ]
    if not places and 0 < len(bare) <= _LONGEST_BARE_ANSWER and not tags.has("when verb not place"):
        words = " ".join(bare)
        is_place = isinstance(resolve(words), Place) or lies_in(doubt.words, words)
        places = [words] if is_place or tags.has("name") else []
    others = [place for place in places if place.casefold() != doubt.words.casefold()]
    if len(others) != 1:
        return ""
    narrowed = f"{doubt.words}, {others[0]}"
    if doubt.words and lies_in(doubt.words, others[0]) and isinstance(resolve(narrowed), Place):
        return narrowed
    is_landmark = doubt.words and any_fits(tags.all("place"), "..=one/mark _")
    # MIT is no answer to "Which Cambridge?", though it is the code of an airfield.
    is_code = others[0].isupper() and len(others[0]) == AIRPORT_CODE_LENGTH
    is_code = is_code and bool(doubt.options) and not tags.has("oops")
    return _option_near(others[0], doubt) if is_landmark or is_code else others[0]


def _option_near(landmark: str, doubt: Doubt) -> str:
    """As in "the one near Boston"."""
    near, places = resolve(landmark), {o.value: resolve(o.value) for o in doubt.options}
    if not isinstance(near, Place):
        return ""
    found = [v for v, p in places.items() if isinstance(p, Place) and are_nested(p.code, near.code)]
    return found[0] if len(found) == 1 else ""


def _filled(reading: Reading, doubt: Doubt, values: tuple[str, ...]) -> Reading:
    if not values:
        return reading
    return _substituted(reading, _SLOT_FIELDS[doubt.slot], doubt.words, values)


def _substituted[Part: (Reading, Trips, Leg, Change, Query, Profile, Claim)](
    part: Part, names: tuple[str, ...], words: str, values: tuple[str, ...]
) -> Part:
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
