"""Decide which words name people and which name places, when many could be either or neither."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.extract.local.words.cues import cue_set
from bot.extract.local.words.patterns import NO, fits, passes, verdict
from bot.extract.local.words.places import (
    RIVALS_A_FIRM,
    is_a_town,
    is_venue,
    is_well_known,
    misspelt_place_length,
    place_length,
    unknown_place_length,
)
from bot.extract.local.words.tags import EDGE, Passage, Tag
from bot.extract.roster import Fit, Roster, is_given_name, name_words
from domain.places.demonyms import country_of_demonym
from domain.places.gazetteer import AIRPORT_CODE_LENGTH

Expected = Literal["place", "date"] | None
LONGEST_NAME = 7
LONGEST_SHORT_FORM = 4
# "Schengen" stays the name of a rule, and a mention stays a Slack account.
_KEPT = ("rule_name", "handle", "capital", "caps")
_NO_NAME = "", 1
_NO_STATE_FOLLOWS = "_+!?located =ok|=down|=in|=or|=me|=hi|=oh"  # "Is Carlos OK?"
_COUNTY = "in|to _+=co+!caps full_stop|capital+!when"  # "Co. Mayo" is not in Colorado.
_IS_REACHED = "_+capital+?located", "!plain !edge _+?located"
_AN_AIRLINE = "go _ from"  # "Flying United out of Newark"
_INITIALS = "person and _+strange =are|=were|motion", "edge _+strange and =i"
_A_VERB_AS_A_NAME = (
    "edge _+=will|=mark|=grant be|have|go+present_form|past_form in|to|go",
    "edge _+=will|=mark|=grant and !edge =are|=were",
    "person and _+=will|=mark|=grant =are|=were",
)
_PARTICLES = "=van|=von|=de|=da|=del|=di|=der|=den|=bin|=al|=dos"
_HEADS_A_CREW = "..place colon _ comma|and & !..person _"  # "Rome show, 3-7 May: Jordan and Tom"
_STANDS_FOR_A_COUNTRY = "possessive|owner|=the _ =trip|=visit|=stay", "in|to|stay det _ premises"


def tag_names(text: str, tags: Sequence[Tag], roster: Roster, expected: Expected) -> list[Tag]:
    namer = _Namer(text, tags, roster, expected)
    named: list[Tag] = []
    index = 0
    while index < len(tags):
        cues, length = _NO_NAME if tags[index].has("mark") else namer.name_at(index)
        named.append(_merged(cues, tags[index : index + length], text) if cues else tags[index])
        if named[-1].has("person"):
            namer.people.add(named[-1].word)
        index += length
    _key_names(Passage(named), roster)
    return named


def _key_names(names: Passage, roster: Roster) -> None:
    """Give names one `word` if they mean one person or place, and only then."""
    for tag in names.all("place"):
        tag.word = tag.text.partition(",")[0].casefold()
    bearers = {text: {p.id for p in roster.find(text)} for text in names.texts("person")}
    certain = {id_ for ids in bearers.values() if len(ids) == 1 for id_ in ids}
    for tag in names.all("person"):
        meant = bearers[tag.text] & certain
        tag.word = meant.pop() if len(meant) == 1 else tag.word


def _merged(cues: str, run: Sequence[Tag], text: str) -> Tag:
    """Linked in at once, so that the words after it are judged beside a name."""
    first, last = run[0], run[-1]
    kept = {cue for cue in first.cues if cue.startswith(_KEPT)}
    tag = Tag(cue_set(cues) | kept, text[first.start : last.end], first.word, first.start, last.end)
    tag.previous, tag.following = first.previous, last.following
    if last.following is not EDGE:
        last.following.previous = tag
    return tag


@dataclass
class _Namer:
    text: str
    tags: Sequence[Tag]
    roster: Roster
    expected: Expected
    people: set[str] = field(default_factory=set)
    """The words that have named someone so far."""

    def name_at(self, index: int) -> tuple[str, int]:
        """The cues of the name that starts here, and how many tags it takes."""
        tag = self.tags[index]
        if tag.has("handle code number"):
            return self._by_handle(tag), 1
        if fits(tag, _COUNTY):
            return _NO_NAME
        if self.expected == "date" and fits(tag, "_+when+!?subject !possessive"):
            return _NO_NAME
        person, place = self._person_length(index), place_length(self.tags, index)
        if place > person > 0 and fits(self.tags[index + person - 1], _NO_STATE_FOLLOWS):
            place = 0
        if person and (person > place or (person == place and self._is_person_not_place(index))):
            length = person + self._unknown_surname_length(index + person - 1)
            return "person month_too" if length == 1 and tag.has("period") else "person", length
        if place == 1 and not is_well_known(tag.text) and country_of_demonym(tag.text):
            return self._unknown_at(index)  # Canadian is a town in Texas, too.
        if place <= 1 and passes("asked_after", tag) and is_a_town(tag.text):
            return "person stranger", 1
        if not place and (length := misspelt_place_length(self.tags, index)):
            return "place", length
        if place and is_venue(self.tags, index, place):
            return "place unknown venue", place
        if place:
            is_namesake = person == place and not self.roster.is_only_a_surname(tag.word)
            return "place namesake" if is_namesake else "place", place
        if fits(tag, *_A_VERB_AS_A_NAME):
            return "person stranger", 1
        return self._unknown_at(index) if tag.has("plain") else _NO_NAME

    def _by_handle(self, tag: Tag) -> str:
        # A bare number is far likelier to be a project's than an employee's.
        if self.roster.with_handle(tag.text) and fits(tag, "_+!number", "_+?subject"):
            return "person"
        if not tag.text.startswith("<@"):
            return ""
        return "person" if self.roster.find(tag.text) else "person stranger"

    def _is_known(self, tag: Tag) -> bool:
        return self.roster.knows(tag.word.replace("'", ""))

    def _person_length(self, index: int) -> int:
        """How many tags from here spell the name of someone on the roster."""
        first = self.tags[index]
        if not self._is_known(first):
            return 2 * self._abbreviates_given_name(first)
        length = 1
        for more, last in enumerate(self.tags[index + 1 : index + LONGEST_NAME], start=2):
            if last.has("dash comma"):
                continue
            if not self._extends_name(first, last):
                break
            length = more
        if length > 1:
            return length
        is_surname = self.roster.is_only_a_surname(first.word)
        if self.roster.is_particle(first.word) or (is_surname and not passes("surname", first)):
            return 0
        # In "Will Tom go" and "mark Tom's trip", the name is the word after.
        is_verb = fits(first, "_+!plain plain") and self._is_known(first.following)
        if is_verb and not place_length(self.tags, index + 1):
            return 0
        return passes("month_as_name" if first.has("when") else "word_as_name", first)

    def _abbreviates_given_name(self, tag: Tag) -> bool:
        """As in "J Walsh", or "Syd Walsh" where Syd is on no list of short forms."""
        if not (tag.has("plain") and len(tag.word) <= LONGEST_SHORT_FORM):
            return False
        bearers = self.roster.find(tag.following.text) if self._is_known(tag.following) else []
        is_initial = len(tag.word) == 1 and tag.has("capital")
        return any(is_initial or person.name.lower().startswith(tag.word) for person in bearers)

    def _extends_name(self, first: Tag, last: Tag) -> bool:
        is_initial = len(last.word) == 1 and last.has("plain")
        is_verb = first.has("capital") and fits(last, "_+modal+!capital")  # "Thornton will"
        if is_verb or not (is_initial or self._is_known(last)) or last.word == first.word:
            return False
        fit = self.roster.match(self.text[first.start : last.end], typos=False).fit
        return fit is Fit.EXACT or (fit is not Fit.NONE and not last.previous.has("comma"))

    def _unknown_surname_length(self, index: int) -> int:
        """It is kept with the name, so that Daniel Smith is never taken for Daniel Kim."""
        if fits(self.tags[index], f"_ {_PARTICLES}+!capital plain+capital"):
            return 2
        follows = (
            "_ strange+capital+!caps",
            "_ plain+capital+!caps+?subject",
            "_+!capital strange+!caps+?subject",
        )
        return fits(self.tags[index], *follows) and not place_length(self.tags, index + 1)

    def _is_person_not_place(self, index: int) -> bool:
        tag = self.tags[index]
        if {tag.word} < self.people and fits(tag, "mark|and _"):
            return True
        is_obscure = not is_well_known(tag.text, RIVALS_A_FIRM)
        # In a large company, many a country and city is somebody's surname.
        is_surname = self.roster.is_only_a_surname(tag.word)
        is_expected = not (self._names_someone_else or is_surname)
        if fits(tag, "for|leave _") and (is_obscure or is_expected):
            return True
        if fits(tag, "..amend/mark =to _+!?subject"):  # "Move the trip to Paris", or "to Elena"
            return not is_well_known(tag.text)
        if fits(tag, "_ =trips") and is_a_town(tag.text) and is_well_known(tag.text):
            return False
        if fits(tag, "and|=of _") and is_obscure:
            return True  # "…in Germany, and Elena?"
        other = tag.after("comma old") if fits(tag, "opener _ comma* old") else EDGE
        if self._is_known(other) and not is_well_known(other.text, RIVALS_A_FIRM):
            return True  # "Jordan, not Tom"
        if fits(tag, _HEADS_A_CREW) and self._is_known(tag.after("comma and")):
            return True
        if (found := verdict("namesake", tag)) != NO:
            return found == "person"
        if is_obscure or not (is_surname or is_well_known(tag.text)):
            return True
        if fits(tag, "..person _"):
            return False
        later = range(index + 1, index + 1 + len(tag.rightwards().tags))
        is_only_name = is_expected and self.expected != "place"
        return is_only_name or any(place_length(self.tags, other) for other in later)

    @cached_property
    def _names_someone_else(self) -> bool:
        """Whether the message has a name that cannot be a place."""
        return any(
            tag.has("pronoun =i who")
            or (tag.has("plain") and self._person_length(index) > place_length(self.tags, index))
            for index, tag in enumerate(self.tags)
        )

    def _unknown_at(self, index: int) -> tuple[str, int]:
        tag = self.tags[index]
        is_full_name = is_given_name(tag.word) and self._is_known(tag.following)
        if not (tag.has("strange capital") or is_full_name):
            return _NO_NAME
        if country_of_demonym(tag.text):
            return "place" if fits(tag, *_STANDS_FOR_A_COUNTRY) else "nationality", 1
        is_set_out = len(tag.word) > AIRPORT_CODE_LENGTH or fits(tag, "person|comma _ range|trip")
        if is_set_out and fits(tag, "_+strange+!?personal_name") and is_well_known(tag.text):
            return "place", 1
        if fits(tag, "edge _+!strange") and not self._opens_a_name(tag):
            return _NO_NAME
        is_reached = fits(tag, *_IS_REACHED) and not fits(tag, _AN_AIRLINE)
        if is_reached and (length := unknown_place_length(self.tags, index)):
            return "place unknown", length
        if tag.has("caps") or len(tag.word) < 2:
            is_a_monogram = len(tag.word) == 2 and fits(tag, *_INITIALS)
            return ("person stranger", 1) if is_a_monogram else _NO_NAME
        length = 1 + self._rest_of_name(index)
        last = self.tags[index + length - 1]
        if tag.has("strange") and self.roster.find(self.text[tag.start : last.end]):
            return "person", length
        is_listed = passes("listed", tag, last) or self._is_listed_before_person(last)
        if is_listed or passes("travels", tag, last):
            return "person stranger", length
        return "name plain strange" if tag.has("strange") else "name plain", length

    def _opens_a_name(self, tag: Tag) -> bool:
        """The capital of a sentence's first word says nothing, but that of the next may."""
        has_surname = fits(tag, "_+!adverb plain+capital+!caps+?subject")
        is_only_subject = passes("travels", tag) and not self._names_someone_else
        is_full_name = has_surname and not self._is_known(tag.following)
        return is_given_name(tag.word) or is_only_subject or is_full_name

    def _rest_of_name(self, index: int) -> int:
        rest = self.tags[index + 1 : index + LONGEST_NAME]
        for count, tag in enumerate(rest):
            goes_on = fits(tag, "_+plain+capital|strange", "_+tight plain")
            if (
                not goes_on
                or self._is_given_name(tag)
                or (place_length(self.tags, index + 1 + count) and not passes("subject", tag))
            ):
                return count
        return len(rest)

    def _is_given_name(self, tag: Tag) -> bool:
        """ "John Kim" is a stranger, but in "lol Omar" the name starts at Omar."""
        bearers = self.roster.find(tag.text) if self._is_known(tag) else []
        return any(tag.word not in name_words(person.name)[1:] for person in bearers)

    def _is_listed_before_person(self, tag: Tag) -> bool:
        other = tag.following.following
        is_list = fits(tag, "_ and", "_ comma !edge and|comma")
        return is_list and (other.has("=i") or self._is_known(other))
