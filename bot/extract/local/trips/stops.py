"""Which of the places in a leg is the one where they stay."""

from bot.extract.local.syntax.roles import Moment
from bot.extract.local.trips.slots import Slots
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_part_of
from bot.extract.local.words.tags import Passage, Tag, Unsure
from domain.places.codes import is_within
from domain.places.resolver import Place, Why, lies_in, resolve

_IS_A_STOP = "place and _", "_ and place", "for length in _"


def where_of(slots: Slots, words: Passage) -> str:
    places = likeliest_stops(slots)
    lasts = slots.has_end or slots.length or slots.event or slots.began is Moment.START
    places = places or (venues(words) if lasts else [])
    names = list(dict.fromkeys(tag.text for tag in places if not tag.has("venue")))
    if len(names) == 1 and any(_casts_doubt_on(names[0], tag) for tag in words.all("mention")):
        raise Unsure
    for inner in names if len(names) > 1 else ():
        areas = [area for area in names if area != inner]
        if all(is_part_of(inner, area) for area in areas):
            return f"{inner}, {areas[0]}"
    return " and ".join(names)


def _casts_doubt_on(name: str, mention: Tag) -> bool:
    """Whoever is "in Naples for the Florida conference" may not be in Italy."""
    town, state = resolve(name), resolve(mention.text)
    if not (isinstance(town, Place) and isinstance(state, Place)) or state.label:
        return False
    is_elsewhere = "-" in state.code and not is_within(town.code, state.code)
    return is_elsewhere and lies_in(name, mention.text) and fits(mention, "_ site")


def venues(words: Passage) -> list[Tag]:
    """Places that only describe something, as in "for the Rome launch", but may be the stay's."""
    is_there = any_fits(words.all("=there"), "travel_verb _")
    held_at = "_ site|trip", "_ plain site", "..stay with article _"
    found = (tag for tag in words.all("mention") if is_there or fits(tag, *held_at))
    is_not_visited = words.has("virtually consulate") or any_fits(words, "site be _+=closed|=shut")
    return [] if is_not_visited else list(found)


def likeliest_stops(slots: Slots) -> list[Tag]:
    """Beside a plain place name, an unknown word or an acronym is a venue or an event."""
    waypoints = slots.words.all("waypoint")
    passed = {tag.text for tag in (*slots.origins, *waypoints)}
    # "JFK-LHR-JFK" goes to the one in the middle.
    is_round_trip = len(slots.origins) == 1 and slots.stops[:1] not in ([], slots.origins)
    turned_at = waypoints[:1] if is_round_trip else []
    stops = [tag for tag in slots.stops if tag.text not in passed] or turned_at or slots.stops
    plain = [tag for tag in stops if _is_plain_place(tag) or fits(tag, *_IS_A_STOP)]
    return plain or [tag for tag in stops if not tag.has("unknown")] or stops[-1:]


def _is_plain_place(tag: Tag) -> bool:
    if tag.has("unknown"):
        return False
    found = resolve(tag.text)
    if isinstance(found, Place):
        return not found.label.isupper() or fits(tag, "to|arrow _")
    return found.why is not Why.BROAD
