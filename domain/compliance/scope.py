"""A timeline as one rule sees it: the days in its places, less those that it lets pass."""

from dataclasses import dataclass
from functools import cached_property

from domain.compliance.days import ALWAYS, Days, union, within
from domain.compliance.terms import terms_of
from domain.compliance.timeline import Basis, Piece, Timeline
from domain.places.codes import country_of
from domain.rules.limit import DayKind
from domain.rules.rule import Rule


@dataclass(slots=True)
class Presence:
    days: Days
    nights: Days
    work: Days
    excused: Days = 0
    """Days marked with a reason that the rule accepts."""
    elsewhere: Days = 0
    """Days partly spent in other places. Known only to rules that ask."""

    def plus(self, trip: Presence) -> Presence:
        nights = self.nights | trip.nights
        # Where the trip carries on a stay, or runs into one, nobody goes home in between.
        unbroken = self.elsewhere and trip.days & nights & nights << 1
        return Presence(
            self.days | trip.days,
            nights,
            self.work | trip.work,
            self.excused and self.excused & ~trip.days,
            self.elsewhere & ~unbroken,
        )

    def only(self, counting: Days) -> Presence:
        if counting == ALWAYS:
            return self
        # The night before a day that counts is kept: it shows that the stay ran on unbroken.
        nights = self.nights & (counting | counting >> 1)
        return Presence(self.days & counting, nights, self.work & counting)

    def of_kind(self, kind: DayKind) -> Days:
        if kind is DayKind.ANY:
            return self.days
        if kind is DayKind.WORK:
            return self.work
        if kind is DayKind.MIDNIGHT:
            return self.days & self.nights
        woke_there = self.nights << 1
        if kind is DayKind.FULL:
            return self.days & self.nights & woke_there & ~self.elsewhere
        return self.days & (~woke_there | self.nights & ~self.elsewhere)


class Scope:
    def __init__(self, timeline: Timeline, rule: Rule) -> None:
        self.timeline, self.rule = timeline, rule
        self.terms = terms_of(timeline.circumstances, rule)
        self.pieces = timeline.under(rule)
        if rule.is_target:
            # A day that is not known to be in the right place does not help to reach a target.
            self.pieces = [*self.pieces, timeline.unplaced]
        self.recorded: Days = 0
        """The days present that come from a stay, and so are not assumed."""
        self.presence = self._gather()

    @cached_property
    def side_trip_nights(self) -> Days:
        nights = 0
        for piece in self.timeline.pieces:
            if (country := country_of(piece.place)) in self.rule.side_trips:
                # Going home is not a side trip, even for someone who lives next door.
                nights |= piece.nights & ~self.timeline.circumstances.living_in(country)
        return nights

    def _gather(self) -> Presence:
        days = nights = work = 0
        for piece in self._without_transits() if self.rule.ignores_transit else self.pieces:
            counting = self.terms.counting(piece.place)
            part = (
                piece
                if counting == ALWAYS
                else Presence(piece.days, piece.nights, piece.work).only(counting)
            )
            # Most rules have one piece, and a union with nothing would still copy it.
            days = days | part.days if days else part.days
            nights = nights | part.nights if nights else part.nights
            work = work | part.work if work else part.work
            # Stays come before assumptions.
            if piece.basis is Basis.STAY:
                self.recorded = days
        return Presence(days, nights, work, self._excused(), self._elsewhere())

    def _without_transits(self) -> list[Piece]:
        """A connection to or from a stay in the same place is an entry, not a transit."""
        staying = [piece for piece in self.pieces if not (piece.stay and _passes_through(piece))]
        if len(staying) == len(self.pieces):
            return staying
        there = union(piece.days for piece in staying)
        return [piece for piece in self.pieces if piece.days & there]

    def _excused(self) -> Days:
        if not self.rule.excuses:
            return 0
        return union(
            within(exclusion.dates) & piece.days
            for piece in self.pieces
            if piece.stay
            for exclusion in piece.stay.excluded
            if exclusion.reason in self.rule.excuses
        )

    def _elsewhere(self) -> Days:
        if self.rule.day_kinds.isdisjoint((DayKind.FULL, DayKind.ARRIVAL)):
            return 0
        return union(
            piece.days & ~self.terms.counting(piece.place)
            if self.rule.covers(piece.place)
            else piece.days
            for piece in self.timeline.pieces
        )


def _passes_through(piece: Piece) -> bool:
    """A transit of at most one night, with no work done."""
    stay = piece.stay
    return bool(stay and stay.transit and not piece.work and (stay.end - stay.arrive).days <= 1)
