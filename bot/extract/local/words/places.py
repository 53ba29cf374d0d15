"""How far a place's name runs, with the state or country that is written after it."""

from collections.abc import Sequence
from itertools import takewhile

from bot.extract.local.words.patterns import fits, passes
from bot.extract.local.words.tags import Tag
from domain.places.codes import is_within
from domain.places.gazetteer import AIRPORT_CODE_LENGTH, Kind, Sighting, Trust, lookup, sight
from domain.places.resolver import Place, lies_in, resolve

LONGEST_PLACE = 7
MOST_QUALIFIERS = 3
# Florence is big enough to be meant beside a colleague of that name. Ann, in Myanmar, is not.
RIVALS_A_NAME = 500_000
RIVALS_A_FIRM = 100_000
_NOT_BY_AIR = "be|stay|=going in|to|=at* _ !dash|arrow|slash|site"
# Nobody spends days at an airport, though many a firm and trade fair shares its code with one.
_AT_AN_ACRONYM = "be|stay =at _+caps ..range|length|until/place|time|site"
_AT_A_VENUE = (
    "=at|=attend|=attending|=attended =the* _ !site",
    "in|to|arrive =the _ in|mark|edge",
    "=at =the place _",
)
# Here even "nice" and "reading", in lower case, are the towns.
_ONLY_A_PLACE = (
    "=flew|=went|=flies|=goes|=flying|=trip|=was|=were|=is in|to+!=at _+plain from|on* day",
    "then _+plain until day",
    "possessive _+plain =trip",
)
_IS_A_COUNTRY = (
    "_+caps+=us",
    "possessive|=the _+=us",
    "latest|=next|=all|owner _+=us trip|status",
    "possessive|owner|=the _+day_first =dates",  # "Tom's UK dates" are in no particular order.
)
_IS_A_LABEL = "_ be|code|full_stop|edge"  # "…3-7 May. PNR is K7QX2M"
_RUNS_ON = (
    "_ strange+capital+!caps|hotel_chain when|edge|mark|from|on|for|until",
    "_+!strange plain+capital+!caps",  # "Mobile World Congress"
    "_ capital+=lake|=water when|edge|mark|from|on|for|until",
)
_IN_PLACE_OF_A_STATE = "in|to capital* comma _+strange+capital when|from|on|for|until"
_INDIANA = "!caps _+caps+=in when|from|on|until|edge|mark"
_NEVER_IN_A_NAME = "comma colon bracket full_stop line_end question_mark arrow slash day length"
# After a comma these are second stops, and not the state of the town before them.
_CITY_CODES = {"LA", "DC", "UK", "NYC", "USA", "UAE"}


def place_length(tags: Sequence[Tag], index: int) -> int:
    """How many tags from here name a known place. 0 if none do."""
    found = _sight(tags, index)
    if found is None or _only_leads_in(tags, index):
        return 0
    tag, after = tags[index], index + found.length
    qualifiers = _qualifiers(tags, after, found.text)
    if found.length == 1 and not tag.has("plain rule_name"):
        # A word with a cue of its own, such as OK or Best, needs every sign of being a place.
        is_reached = fits(tag, "_+caps+?located") and found.believed(cued=True)
        is_place = is_reached or fits(tag, *_IS_A_COUNTRY)
        return (1 + qualifiers) * (is_place or bool(qualifiers and fits(tag, "in|to _+capital")))
    if qualifiers and (tag.has("capital") or found.name.trust is not Trust.QUALIFIER):
        return found.length + qualifiers
    return (found.length + qualifiers) * _is_believed(found, tags, index)


def _only_leads_in(tags: Sequence[Tag], index: int) -> bool:
    """ "So UK" is the UK, though Hong Kong has a So Uk."""
    rest = _sight(tags, index + 1) if fits(tags[index], "_+function+!article+!=us") else None
    return rest is not None and (rest.is_area or is_well_known(rest.text))


def _is_believed(found: Sighting, tags: Sequence[Tag], index: int) -> bool:
    tag, last = tags[index], tags[index + found.length - 1]
    if fits(tag, *_ONLY_A_PLACE) and is_well_known(found.text, RIVALS_A_FIRM):
        return True
    if passes("located", tag):
        # "Boston Spa" is not Boston.
        runs_on = fits(last, *_RUNS_ON)
        return found.believed(cued=True) and not (
            runs_on and not _sight(tags, index + found.length)
        )
    # Any three letters are some airport's code, but "nyc" and "uk" mean one thing.
    is_airport = found.name.entries[0].kind is Kind.AIRPORT
    if is_airport and index and tags[index - 1].has("full_stop") and fits(tag, _IS_A_LABEL):
        return False
    is_own_word = found.name.trust is Trust.CUE_OR_CAPITAL and tag.has("strange") and not is_airport
    return found.believed(cued=is_own_word or passes("set_apart", tag, last))


def unknown_place_length(tags: Sequence[Tag], index: int) -> int:
    """An unknown name where a place should be. It may still be in a known state or country."""
    end = index + 1
    while end < len(tags) and fits(tags[end], "_+plain+capital"):
        if (found := _sight(tags, end)) and found.name.trust is Trust.ALWAYS:
            return 0
        end += 1
    area = _sight(tags, end + 1) if fits(tags[end - 1], "_ comma capital") else None
    return end - index + (1 + area.length if area and area.is_area else 0)


def misspelt_place_length(tags: Sequence[Tag], index: int) -> int:
    """A slip for a well-known place is asked about, where another odd word would be passed over."""
    first = tags[index]
    if not first.has("capital") or first.has("caps"):
        return 0
    last = first.following if fits(first, "_+!strange strange+capital") else first
    if not (last.has("strange") and passes("describes_a_trip", first, last)):
        return 0
    ahead = range(index + 1, index + 1 + len(first.rightwards("old when").tags))
    if first.leftwards().has("place") or any(place_length(tags, at) for at in ahead):
        return 0  # "Going to Bayer in Leverkusen"
    words = [first.text, last.text] if last is not first else [first.text]
    found = resolve(" ".join(words))
    alike = () if isinstance(found, Place) else found.choices
    is_slip = any(not one.label or is_well_known(one.label, RIVALS_A_FIRM) for one in alike)
    return len(words) if is_slip else 0


def _sight(tags: Sequence[Tag], index: int) -> Sighting | None:
    if index >= len(tags) or tags[index].has("mark when length vague"):
        return None
    run = takewhile(lambda tag: not tag.has(_NEVER_IN_A_NAME), tags[index : index + LONGEST_PLACE])
    return sight([tag.text for tag in run])


def _qualifiers(tags: Sequence[Tag], index: int, name: str, most: int = MOST_QUALIFIERS) -> int:
    """How many tags from here say which place of that name is meant."""
    if index >= len(tags) or not most:
        return 0
    joint = tags[index]
    if fits(joint, "_+kind_of_place", "_+comma|bracket|=the =the* kind_of_place"):
        return _closed(tags, index, 1 + len(joint.previous.rightwards("kind_of_place").tags))
    skipped = int(joint.has("comma =( =in") and not fits(joint, _INDIANA))
    area = _sight(tags, index + skipped)
    if area is None or not _qualifies(area, name, joint):
        is_first = most == MOST_QUALIFIERS
        return 2 if is_first and _may_be_a_province(joint.following, name) else 0
    first, last = tags[index + skipped], tags[index + skipped + area.length - 1]
    is_name = fits(first, "_+plain|caps", "_+please when|from|on")  # "dublin oh from Monday"
    if (area.length == 1 and not is_name) or fits(last, "_ possessive|citizen|permit"):
        return 0
    length = _closed(tags, index, skipped + area.length)
    return length + _qualifiers(tags, index + length, area.text, most - 1)


def _may_be_a_province(word: Tag, town: str) -> bool:
    """It is kept with a name that several towns share, so that it is asked about."""
    if not fits(word, _IN_PLACE_OF_A_STATE) or (lookup(word.text) and not word.has("caps")):
        return False
    found = resolve(town)
    return isinstance(found, Place) and bool(found.assumption) and is_a_town(town)


def _closed(tags: Sequence[Tag], index: int, length: int) -> int:
    return length + (tags[index].has("=(") and fits(tags[index + length - 1], "_ =)"))


def _qualifies(area: Sighting, name: str, joint: Tag) -> bool:
    if lies_in(name, area.text):
        return area.text.casefold() != name.casefold() or joint.has("comma")
    # The table lacks some towns, so a state's code is believed on its own.
    is_code = len(area.text) in {2, 3} and area.text.isupper() and area.text not in _CITY_CODES
    return joint.has("comma") and is_code and area.is_area


def is_well_known(name: str, least: int = RIVALS_A_NAME) -> bool:
    found = lookup(name)
    return found is not None and found.entries[0].weight >= least


def is_a_town(name: str) -> bool:
    found = lookup(name)
    return found is not None and found.entries[0].kind is Kind.CITY


def is_venue(tags: Sequence[Tag], index: int, length: int) -> bool:
    """Whoever is "at Cisco" or "attending MWC" is in no such small town or airfield."""
    tag = tags[index]
    if length > 1:
        *_, last = words = tags[index : index + length]
        name = " ".join(word.text for word in words)
        is_small = is_a_town(name) and not is_well_known(name, RIVALS_A_FIRM)
        return is_small and fits(tag, "stay =at =the _") and not last.following.has("site")
    if not (found := lookup(tag.text)):
        return False
    is_small = not is_well_known(tag.text, RIVALS_A_FIRM)
    is_code = len(tag.text) == AIRPORT_CODE_LENGTH
    if is_code and fits(tag, _AT_AN_ACRONYM) and tag.text not in _CITY_CODES:
        return True
    if is_code and found.entries[0].kind is Kind.AIRPORT and fits(tag, _NOT_BY_AIR):
        return is_small or tag.text.istitle() or tag.previous.has("calls_on")  # "Aus", "LDN"
    return is_small and fits(tag, *_AT_A_VENUE)


def is_same_place(one: str, other: str) -> bool:
    """Whether they are one place, or one lies in the other."""
    same_name = one.partition(",")[0].casefold() == other.partition(",")[0].casefold()
    return same_name or is_part_of(one, other) or is_part_of(other, one)


def is_part_of(inner: str, outer: str) -> bool:
    """Munich is part of Germany. Boston is no part of New York, though a hamlet of that name is."""
    town, area = resolve(inner), resolve(outer)
    if isinstance(town, Place) and isinstance(area, Place):
        return is_within(town.code, area.code) and not area.label
    return lies_in(inner, outer)
