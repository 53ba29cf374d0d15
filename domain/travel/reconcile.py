"""Fit requested stays into a person's history, so that nobody is in two places at once.

Stays may share a travel day. Past that, a stay inside another splits it, a partial overlap trims
the older entry, and a stay that is already on file is reported instead of doubled.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from domain.places.codes import is_within
from domain.travel.changes import Adjustment, StayChange
from domain.travel.stay import Stay


@dataclass(frozen=True, slots=True)
class Reconciled:
    changes: tuple[StayChange, ...]
    duplicates: tuple[Stay, ...]
    """Stays on file that already cover something requested."""
    side_trips: tuple[Stay, ...]
    """Stays on file that something requested was fitted around, and so lost days to."""


def reconcile(on_file: Iterable[Stay], requested: Iterable[StayChange], today: date) -> Reconciled:
    """One person's requested changes, plus whatever else must give way to them."""
    requested = tuple(requested)
    gone = {change.before.id for change in requested if change.before}
    kept = [stay for stay in on_file if stay.id not in gone]
    itinerary = Itinerary(kept, today)
    duplicates = []
    for change in requested:
        if change.after and not change.before and (twin := itinerary.covering(change.after)):
            duplicates.append(twin)
        else:
            itinerary.apply(change)
    side_trips = tuple(stay for stay in kept if stay.id in itinerary.fitted_around)
    return Reconciled(itinerary.changes, tuple(duplicates), side_trips)


class Itinerary:
    """One person's stays while changes are being fitted in."""

    def __init__(self, stays: Iterable[Stay], today: date) -> None:
        self._today = today
        # Closed stays never overlap, so in arrival order their ends are in order too.
        self._closed: list[Stay] = []
        self._open: list[Stay] = []
        self._transits: dict[tuple[str, date, date], Stay] = {}
        self._changes: dict[str, StayChange] = {}
        self.fitted_around: set[str] = set()
        """The ids of the stays that were kept inside a later entry."""
        for stay in stays:
            self._insert(stay)

    @property
    def changes(self) -> tuple[StayChange, ...]:
        return tuple(self._changes.values())

    def covering(self, new: Stay) -> Stay | None:
        """The stay that already says all that `new` says, if there is one."""
        if new.transit:
            return self._transits.get((new.place, new.arrive, new.end))
        return next((old for old in self._touching(new) if _covers(old, new)), None)

    def clashing(self, new: Stay) -> list[Stay]:
        """The stays that share more than a travel day with `new`, in order of arrival."""
        if new.transit:
            return []
        return sorted((old for old in self._touching(new) if self._clash(old, new)), key=_order)

    def apply(self, change: StayChange) -> None:
        new = change.after
        if new is None:
            self._changes[change.stay.id] = change
            return
        clashes = self.clashing(new)
        side_trips = [old for old in clashes if is_side_trip(old, of=new)]
        pieces = _around(new, side_trips) if side_trips else [new]
        for old in clashes:
            if pieces and old in side_trips:
                self.fitted_around.add(old.id)
            else:
                self._give_way(old, new)
        self._record(change.before, pieces or [new], None)

    def _touching(self, new: Stay) -> list[Stay]:
        touching = [old for old in self._open if old.arrive <= new.end]
        first = bisect_left(self._closed, new.arrive, key=lambda stay: stay.end)
        for index in range(first, len(self._closed)):
            if self._closed[index].arrive > new.end:
                break
            touching.append(self._closed[index])
        return touching

    def _clash(self, old: Stay, new: Stay) -> bool:
        if (old.place, old.arrive, old.depart) == (new.place, new.arrive, new.depart):
            return True
        first, second = sorted((old, new), key=_order)
        # Nobody knows yet when an open stay will end, so a later booking leaves it alone.
        if first.depart is None and second.arrive > self._today:
            return False
        return old.arrive < new.end and new.arrive < old.end

    def _give_way(self, old: Stay, new: Stay) -> None:
        pieces = _around(old, [new])
        if old.depart is None and old.arrive < new.arrive < new.end:
            # A day trip returns to base. Anything longer means that the stay was left open.
            pieces, adjustment = pieces[:1], Adjustment.CLOSED
        elif old.depart is None and old.arrive == new.arrive and old.place == new.place:
            pieces, adjustment = [], Adjustment.REPLACED
        else:
            adjustment = (Adjustment.REPLACED, Adjustment.TRIMMED, Adjustment.SPLIT)[len(pieces)]
        (self._open if old.depart is None else self._closed).remove(old)
        if earlier := self._changes.pop(old.id, None):
            self._record(earlier.before, pieces, earlier.adjustment)
        else:
            self._record(old, pieces, adjustment)

    def _record(self, before: Stay | None, pieces: list[Stay], why: Adjustment | None) -> None:
        if before and not pieces:
            self._changes[before.id] = StayChange(before, None, why)
        for index, piece in enumerate(pieces):
            self._insert(piece)
            self._changes[piece.id] = StayChange(None if index else before, piece, why)

    def _insert(self, stay: Stay) -> None:
        if stay.transit:
            self._transits[stay.place, stay.arrive, stay.end] = stay
        elif stay.depart is None:
            self._open.append(stay)
        else:
            insort(self._closed, stay, key=_order)


def _order(stay: Stay) -> tuple[date, date]:
    return stay.arrive, stay.end


def _covers(old: Stay, new: Stay) -> bool:
    if not is_within(old.place, new.place) or old.personal != new.personal:
        return False
    if not (new.worked <= old.worked and new.off <= old.off):
        return False
    if not set(new.excluded) <= set(old.excluded):
        return False
    if old.depart is None:
        return new.depart is None and old.arrive == new.arrive
    if new.depart is None:
        return old.arrive == new.arrive < old.depart
    return old.arrive <= new.arrive and new.depart <= old.depart


def is_side_trip(stay: Stay, of: Stay) -> bool:
    inside = of.arrive <= stay.arrive and stay.end <= of.end and _order(stay) != _order(of)
    return inside and (stay.place, stay.personal) != (of.place, of.personal)


def _around(stay: Stay, holes: list[Stay]) -> list[Stay]:
    """What is left of a stay outside the holes. The pieces keep the travel days."""
    pieces = []
    start = stay.arrive
    for hole in holes:
        if start < hole.arrive:
            pieces.append(stay.edited(arrive=start, depart=hole.arrive))
        start = max(start, hole.end)
    if start < stay.end:
        pieces.append(stay.edited(arrive=start))
    return pieces
