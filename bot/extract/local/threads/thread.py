"""A message beside what its thread remembers."""

from dataclasses import dataclass

from bot.extract.extraction import Context
from bot.extract.local.syntax.sentences import is_asking
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.places import is_well_known
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.memory import Memory
from bot.extract.reading import Change, Query, Reading, Request, Trips
from domain.places.codes import are_nested
from domain.places.resolver import Place, resolve

# With more unknown words than this it is a new remark, unless it opens with an apology.
MOST_STRAY_WORDS, MOST_WITH_APOLOGY = 1, 4
_ARRANGES = "_+=i|=we have|do|modal|future|filler* log|=forgot|booked !..travel_verb+!booked/place"
_AFTER_IT = (
    "do|modal _+that_one =leave|=put|=bring|=make|=take people",
    "..how_many _+=would|=after_that",
    "..how_many|status|may_they =after|with|for|=including _+that_one trip|=one* mark|edge",
)


@dataclass(frozen=True)
class Thread:
    text: str
    tags: Passage
    fresh: Reading
    """How the message reads on its own."""
    memory: Memory
    context: Context

    @property
    def request(self) -> Request:
        return self.fresh.requests[0]

    @property
    def is_whole_trip(self) -> bool:
        legs = self.request.legs if isinstance(self.request, Trips) else ()
        return self.tags.has("person me") and any(leg.where and leg.start for leg in legs)

    @property
    def joined(self) -> set[str]:
        """Whose trip it adds someone to, if it does."""
        said = self.request
        return self.ids_of(said.who[0]) if isinstance(said, Change) and said.joiners else set()

    @property
    def is_question(self) -> bool:
        return isinstance(self.request, Query) and self.request.kind not in {"none", "unclear"}

    @property
    def says_more(self) -> bool:
        """It opens with "and" or "also", and takes nothing back."""
        return self.tags.head.has("and =also") and not self.tags.has("oops")

    @property
    def names_only_what_is_in_the_way(self) -> bool:
        """Any place in it is that of a stay that the last question was about."""
        places = map(resolve, self.tags.texts("place"))
        return all(isinstance(one, Place) and self._is_in_the_way(one.code) for one in places)

    @property
    def is_of_the_place_in_the_way(self) -> bool:
        """Whether the trip that was asked about is to the same place as the stay on file."""
        return any(self._is_in_the_way(stay.place) for stay in self.memory.stays)

    def _is_in_the_way(self, place: str) -> bool:
        return any(are_nested(place, code) for code in self.memory.in_the_way)

    @property
    def says_nothing_new(self) -> bool:
        """As "that trip" and "the dates" do, which would be read as a trip with nothing known."""
        legs = self.request.legs if isinstance(self.request, Trips) else ()
        is_blank = not any(leg.where or leg.start or leg.end or leg.length for leg in legs)
        return bool(legs) and is_blank and not self.tags.has("person log")

    @property
    def is_chatter(self) -> bool:
        if not isinstance(self.request, Query) or self.is_question:
            return False
        most = MOST_WITH_APOLOGY if self.tags.has("oops") else MOST_STRAY_WORDS
        return self.tags.has("unconfirmed remote") or len(self.tags.all("plain thing")) > most

    @property
    def doubts_it(self) -> bool:
        """As in "is that safe?" and "will that put him over?"."""
        tags = self.tags
        if tags.has("when length =without") or any_fits(tags.all("place"), "_+!rule_name"):
            return False
        is_bare = not tags.has("person place")
        if tags.has("check") and is_bare:
            return True
        if not is_asking(tags) or not self._is_of_the_same_people:
            return False
        asks_of_it = tags.says("that_one all_right|limit|over !person")
        return asks_of_it or any_fits(tags, *_AFTER_IT)

    @property
    def _is_of_the_same_people(self) -> bool:
        people = set(self.memory.people)
        named = [self.ids_of(name) for name in self.tags.texts("person")]
        is_own = not self.tags.has("mine") or self.context.sender_id in people
        return is_own and all(ids & people for ids in named)

    @property
    def goes_ahead(self) -> bool:
        """Whether it says to record what was only tried out."""
        is_iffy = self.tags.has("what_if not future =once =when doubting =might =maybe =probably")
        is_iffy = is_iffy or self.tags.has("waiting =need") or self.tags.opening.has("be")
        is_iffy = is_iffy or self.tags.has("shifting")
        is_iffy = is_iffy or any_fits(self.tags, "article _+log", "_+booked article|owner* noun")
        return self.tags.has("log booked =go_ahead =do_it =confirmed =approved") and not is_iffy

    @property
    def only_arranges(self) -> bool:
        """As "I forgot Oslo" and "can I book Oslo?" do, in a thread about someone else."""
        people, mine = self.memory.people, self.tags.all("me")
        is_of_others = bool(people and mine) and self.context.sender_id not in people
        return is_of_others and all(fits(tag, _ARRANGES) for tag in mine)

    def ids_of(self, name: str) -> set[str]:
        return {person.id for person in self.context.roster.find(name)}

    def names_only_those_in(self, reading: Reading) -> bool:
        names = (name for request in reading.requests for name in request.who)
        known = {id_ for name in names for id_ in self.ids_of(name)}
        named = (tag for tag in self.tags.all("person") if not _is_a_place_denied(tag))
        turns_to_sender = any_fits(self.tags.all("=me"), "and _")
        return not turns_to_sender and all(known & self.ids_of(tag.text) for tag in named)


def _is_a_place_denied(name: Tag) -> bool:
    """As in "not Paris, Rome", where a colleague is called Paris."""
    return name.previous.has("old") and is_well_known(name.text)
