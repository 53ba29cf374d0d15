"""The words that have been given a part in each leg of a trip. `filling` gives them."""

from dataclasses import dataclass, field

from bot.extract.local.syntax.roles import Moment
from bot.extract.local.words.tags import EDGE, Passage, Tag

ON_ITS_OWN_LINE = "edge _ sentence_end|edge"


@dataclass
class Slots:
    tags: list[Tag] = field(default_factory=list)
    who: list[Tag] = field(default_factory=list)
    stops: list[Tag] = field(default_factory=list)
    origins: list[Tag] = field(default_factory=list)
    start: Tag = EDGE
    began: Moment = Moment.BARE
    set_out: Tag = EDGE
    event: Tag = EDGE
    end: Tag = EDGE
    stays_on: Tag = EDGE
    home_on: Tag = EDGE
    length: Tag = EDGE
    period: Tag = EDGE
    asides: list[Tag] = field(default_factory=list)
    returning: bool = False
    is_sealed: bool = False
    """Its sentence has ended, so a later name is not its traveller."""
    is_further_date: bool = False
    """Of the stop before, as in "on 3 May and 9 May", so a later name or place is not its own."""

    @property
    def words(self) -> Passage:
        return Passage(self.tags)

    @property
    def is_dated(self) -> bool:
        return bool(self.start or self.end or self.length)

    @property
    def has_end(self) -> bool:
        return bool(self.end) or self.start.has("range")

    @property
    def says_anything(self) -> bool:
        return bool(self.stops or self.origins) or self.is_dated


@dataclass
class Route:
    legs: list[Slots] = field(default_factory=lambda: [Slots()])

    @property
    def leg(self) -> Slots:
        """The one that is being filled."""
        return self.legs[-1]

    def next_leg(self) -> None:
        """The words since the last break lead up to the new leg, so they go with it."""
        tags, cut = self.leg.tags, len(self.leg.tags)
        while cut and not tags[cut - 1].has("person place when length vague line_end full_stop"):
            cut -= 1
        breaks = [i for i in range(cut, len(tags)) if tags[i].has("comma and but then")]
        cut = ([i for i in breaks if tags[i].has("then")] or breaks[-1:] or [cut])[0]
        self.leg.tags = tags[:cut]
        self.legs.append(Slots(tags[cut:]))
