"""Resolve single names, places and date phrases, and collect the assumptions made on the way."""

from dataclasses import dataclass, field

from bot.extract.dates.calendar import Calendar
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import Length, When
from bot.extract.extraction import Context
from bot.extract.resolve.doubt import ADD_THEM, Doubt, InDoubt, Option, Slot
from bot.extract.roster import Fit, name_words
from domain.errors import UserError
from domain.places.codes import country_of, lineage
from domain.places.demonyms import country_of_demonym
from domain.places.gazetteer import AIRPORT_CODE_LENGTH, Trust, lookup
from domain.places.resolver import Place, Unresolved, Why, resolve
from domain.rules.rulebook import SCHENGEN
from domain.travel.dates import DateRange
from domain.travel.person import Person

HINT = "Say it like “March 3 to March 14”."
OWN_ONLY = "You can ask about your own days and report your own trips only."
CARD_STANDS = "Your card stands as it was."
NEWCOMER = "new:"
MOST_OPTIONS = 5
SENDER = {"i", "me", "my", "myself", "mine", "we", "us", "our"}
_ONE_OTHER = {"he", "him", "his", "she", "her", "hers"}
ALL_OF_THEM = {"they", "them", "their"}
PRONOUNS = _ONE_OTHER | ALL_OF_THEM
_SCHENGEN_LOOSELY = {SCHENGEN, "europe", "eu"}


@dataclass
class Scope:
    context: Context
    calendar: Calendar
    recent: tuple[str, ...]
    """Who "she" and "they" are: the people last spoken of."""
    last_told: DateRange | None = None
    """The trip that the thread has just spoken of, whose month a bare day may share."""
    newcomers: dict[str, str] = field(default_factory=dict)
    """A stand-in id for each person whom this message adds, by name."""
    notes: list[str] = field(default_factory=list)

    def take_notes(self) -> tuple[str, ...]:
        notes, self.notes = tuple(dict.fromkeys(self.notes)), []
        return notes

    def name_of(self, person_id: str) -> str:
        person = self.context.roster.people.get(person_id)
        return person.name if person else person_id.removeprefix(NEWCOMER)

    def home_of(self, person_id: str) -> str | None:
        person = self.context.roster.people.get(person_id)
        return person.home_on(self.calendar.today) if person else None

    def people(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Nobody is whoever speaks only for themselves, or else nobody."""
        if not names and self.context.speaks_for_self:
            names = ("I",)
        ids = tuple(dict.fromkeys(id_ for name in names for id_ in self._meant_by(name)))
        self.recent = ids or self.recent
        return ids

    def someone(self, names: tuple[str, ...], question: str) -> tuple[str, ...]:
        if ids := self.people(names):
            return ids
        raise InDoubt(Doubt(question, "who", options=self._options(self.recent)))

    def _meant_by(self, name: str) -> tuple[str, ...]:
        word = name.casefold()
        if word in SENDER:
            if self.context.sender_id is None:
                question = "I can't tell who you are on the roster. Whose name should I use?"
                raise InDoubt(Doubt(question, "who", name))
            if word in {"we", "us", "our"}:
                self.notes.append(f"“{name}” is read as you alone.")
            return (self.context.sender_id,)
        if word in PRONOUNS:
            if not self.recent or (word in _ONE_OTHER and len(self.recent) > 1):
                raise InDoubt(Doubt(f"Who is “{name}”?", "who", name, self._options(self.recent)))
            return self.recent
        return (self._newcomer(name) or self._on_roster(name),)

    def _newcomer(self, name: str) -> str | None:
        words = set(name_words(name))
        return next((i for n, i in self.newcomers.items() if words <= set(name_words(n))), None)

    def _on_roster(self, name: str) -> str:
        context = self.context
        match = context.roster.match(name)
        ids = [person.id for person in match.people]
        if context.speaks_for_self:
            # A traveller is never shown who else is on the roster.
            if context.sender_id not in ids:
                raise UserError(OWN_ONLY + f" {CARD_STANDS}" * context.card_pending)
            ids = [context.sender_id]
        if len(ids) > 1:
            raise InDoubt(Doubt(f"Which {name} do you mean?", "who", name, self._options(ids)))
        if not ids:
            raise InDoubt(self._unknown(name))
        if match.fit in {Fit.SHORT_FORM, Fit.TYPO}:
            self.notes.append(f"“{name}” is read as {self.name_of(ids[0])}.")
        return ids[0]

    def _unknown(self, name: str) -> Doubt:
        shown = display_name(name)
        if not shown:
            question = "That Slack account is linked to nobody on the roster. Who is it?"
            return Doubt(question, "who", name)
        alike = [p.id for word in name_words(shown)[:3] for p in self.context.roster.find(word)]
        options = (*self._options(alike)[: MOST_OPTIONS - 1], Option(f"Add {shown}", ADD_THEM))
        question = f"Nobody on the roster is called “{shown}”. Shall I add them, or who is it?"
        return Doubt(question, "who", name, options)

    def _options(self, ids: tuple[str, ...] | list[str]) -> tuple[Option, ...]:
        roster = self.context.roster.people
        people = [roster[id_] for id_ in dict.fromkeys(ids) if id_ in roster][:MOST_OPTIONS]
        return tuple(Option(_told_apart(person, people), person.id) for person in people)

    def place(self, words: str, question: str = "Where?") -> Place:
        if not words:
            raise InDoubt(Doubt(question, "where"))
        found = resolve(words)
        if isinstance(found, Place) and _is_a_code_by_chance(words):
            found = Unresolved(words, Why.UNKNOWN, (found,))
        if isinstance(found, Unresolved) and (country := country_of_demonym(words)):
            return Place(country)
        if isinstance(found, Unresolved):
            options = tuple(Option(p.full_name, p.full_name) for p in found.choices)
            is_list = " and " in words and len(options) > 1
            raise InDoubt(Doubt(found.question, "where", words, () if is_list else options))
        if found.assumption:
            self.notes.append(found.assumption)
        return found

    def country(self, words: str, question: str) -> str:
        return country_of_demonym(words) or self.place(words, question).code

    def area(self, words: str, *, widen: bool = False) -> str:
        """A jurisdiction, or the Schengen area.

        `widen` takes a city for its US state or its country, under which stays may be filed.
        """
        if _SCHENGEN_LOOSELY & set(name_words(words)):
            return SCHENGEN
        if country := country_of_demonym(words):
            return country
        place = self.place(words)
        if widen and country_of(place.code) == "US":
            return lineage(place.code)[-2:][0]
        return country_of(place.code) if widen and place.label else place.code

    def phrase(self, words: str, slot: Slot) -> When | Length | None:
        if not words:
            return None
        phrase = parse_date(words)
        if not isinstance(phrase, When | Length):
            raise InDoubt(Doubt(f"I need exact dates, and “{words}” gives none. {HINT}", slot))
        return phrase

    def when(self, words: str, slot: Slot = "start") -> When | None:
        phrase = self.phrase(words, slot)
        if isinstance(phrase, Length):
            raise InDoubt(Doubt(f"Which date is “{words}”? {HINT}", slot))
        return phrase

    def length(self, words: str) -> Length | None:
        phrase = self.phrase(words, "end")
        if isinstance(phrase, When):
            raise InDoubt(Doubt(f"How long is “{words}”? Say it like “5 nights”.", "end"))
        return phrase


def _is_a_code_by_chance(words: str) -> bool:
    """Nearly any three letters name some airfield, so a slip such as "hme" does."""
    name = lookup(words)
    is_obscure = name is not None and name.is_code and name.trust is Trust.CUE_AND_CAPITAL
    return is_obscure and len(words) == AIRPORT_CODE_LENGTH and not words.isupper()


def display_name(name: str) -> str:
    """A name as typed, or the one that a Slack mention carries."""
    return name.removesuffix(">").partition("|")[2] if name.startswith("<@") else name


def _told_apart(person: Person, among: list[Person]) -> str:
    has_namesake = sum(other.name == person.name for other in among) > 1
    handle = person.employee_id or person.email
    return f"{person.name} ({handle})" if has_namesake and handle else person.name
