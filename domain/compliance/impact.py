"""What a change to the ledger does to a person's limits, and the nearest way out of trouble."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date, timedelta

from domain.compliance.counts import Count, Counter, count
from domain.compliance.days import THREE_YEARS, Day, date_of, date_or_none, number, span, union
from domain.compliance.notices import (
    Notice,
    permit_notices,
    trip_notices,
    visitor_notices,
    work_notices,
)
from domain.compliance.scope import Presence, Scope
from domain.compliance.standing import reported
from domain.compliance.terms import terms_of
from domain.compliance.timeline import Timeline, piece_of
from domain.compliance.trials import Trials
from domain.places.codes import country_of
from domain.rules.limit import DayKind
from domain.rules.rule import Rule
from domain.rules.rulebook import Rulebook
from domain.rules.windows import Rolling
from domain.travel.dates import ONE_DAY
from domain.travel.person import History, Person
from domain.travel.stay import LATEST, Stay


@dataclass(frozen=True, slots=True)
class RuleImpact:
    before: Count
    after: Count
    """On the trip's last day, which for an open stay is today. Where that would hide a crossing,
    or fall in another period, on the last day under this rule."""
    crossing: date | None = None
    """The first day of the trip itself on which the rule is triggered."""
    breaks: Stay | None = None
    """The first later stay that was within the limit, and no longer is."""
    breaks_on: date | None = None
    leave_by: date | None = None
    """The latest end, today or after, with which the trip would trigger nothing."""
    start_on: date | None = None
    """The earliest later start with which the whole trip would trigger nothing."""

    @property
    def rule(self) -> Rule:
        return self.after.rule


@dataclass(frozen=True, slots=True)
class Impact:
    person: Person
    rules: tuple[RuleImpact, ...]
    """Worst first."""
    notices: tuple[Notice, ...]


def impact(before: History, after: History, rulebook: Rulebook, today: date) -> Impact:
    change = _Change(before, after, today)
    places = {stay.place for stay in (*change.added, *change.removed)}
    touched = {rule.id: rule for place in places for rule in rulebook.covering(place)}
    found = {rule.id: effect for rule in touched.values() if (effect := change.under(rule))}
    facts_changed = before.person.facts != after.person.facts
    if facts_changed:
        found = {effect.rule.id: effect for effect in change.of_facts(rulebook)} | found
    pieces = [piece_of(stay) for stay in change.trip]
    countries = {country_of(stay.place) for stay in change.trip}
    notices = (
        *(
            notice
            for notice in permit_notices(change.new, rulebook, today)
            if facts_changed or countries & set(rulebook.places_of(notice.permit.place, today))
        ),
        *work_notices(change.new, rulebook, pieces),
        *visitor_notices(change.new, rulebook, pieces),
        *trip_notices(after.person, rulebook, change.trip),
    )
    worst_first = sorted(found.values(), key=lambda effect: effect.after.severity)
    return Impact(after.person, tuple(worst_first), notices)


class _Change:
    def __init__(self, before: History, after: History, today: date) -> None:
        self.old, self.new, self.today = Timeline(before), Timeline(after), today
        was, now = set(before.stays), set(after.stays)
        self.added = [stay for stay in after.stays if stay not in was]
        self.removed = [stay for stay in before.stays if stay not in now]
        self.trip = [stay for stay in self.added if not self._is_remnant(stay)]
        """The added stays, less what is merely left of a stay that was cut short or split."""

    def under(self, rule: Rule) -> RuleImpact | None:
        if not any(terms_of(each.circumstances, rule).possible for each in (self.old, self.new)):
            return None
        trip, added, removed = (
            [stay for stay in stays if rule.covers(stay.place)]
            for stays in (self.trip, self.added, self.removed)
        )
        after = self._at_the_end(rule, max(map(self._last_day, trip or added or removed)))
        # A stay that was moved or shortened is compared with what it came to on its old last day.
        was_edited = len(removed) >= max(len(added), 1)
        old_last = max(map(self._last_day, removed)) if was_edited else after.on
        before = Counter(self.old, rule, old_last)
        crossing = self._crossing(after, trip)
        if not (after.matters or before.matters or (crossing and self._matters(rule, crossing))):
            return None
        effect = RuleImpact(before.count(), after.count(), date_or_none(crossing))
        if trip:
            breaks, breaks_on = self._broken(before, after, trip)
            effect = replace(effect, breaks=breaks, breaks_on=breaks_on)
        if (effect.crossing or effect.breaks) and effect.after.allowed:
            return self._with_fixes(effect, trip)
        return effect

    def of_facts(self, rulebook: Rulebook) -> list[RuleImpact]:
        counts = (
            *reported(self.old, rulebook, self.today),
            *reported(self.new, rulebook, self.today),
        )
        effects = (
            RuleImpact(
                count(self.old.history, rule, self.today), count(self.new.history, rule, self.today)
            )
            for rule in dict.fromkeys(count.rule for count in counts)
        )
        return [e for e in effects if e.before._replace(person=e.after.person) != e.after]

    def _at_the_end(self, rule: Rule, leg_ends: date) -> Counter:
        """On the last day of the whole journey, unless by then this leg's effect has passed."""
        journey_ends = leg_ends
        for stay in self.trip:
            if stay.arrive <= journey_ends + ONE_DAY:
                journey_ends = max(journey_ends, self._last_day(stay))
        leg = Counter(self.new, rule, leg_ends)
        if journey_ends == leg_ends:
            return leg
        journey = Counter(self.new, rule, journey_ends)
        rolls = isinstance(leg.reading.limit.window, Rolling)
        same_period = leg.reading.frame.period_start == journey.reading.frame.period_start
        in_view = journey.reading.frame.start <= leg.day if rolls else same_period
        return journey if in_view and (journey.is_over or not leg.is_over) else leg

    def _is_remnant(self, stay: Stay) -> bool:
        return any(
            old.arrive <= stay.arrive
            and stay.end <= old.end
            and old.edited(arrive=stay.arrive, depart=stay.depart) == stay
            for old in self.removed
            if old.place == stay.place
        )

    def _last_day(self, stay: Stay) -> date:
        return stay.depart or max(stay.arrive, self.today)

    def _matters(self, rule: Rule, day: Day) -> bool:
        return Counter(self.new, rule, min(date_of(day), LATEST)).matters

    def _crossing(self, counter: Counter, stays: list[Stay]) -> Day | None:
        if not stays:
            return None
        days = union(piece_of(stay).days for stay in stays) & counter.scope.presence.days
        return counter.tally.first_trigger(days, number(stays[0].arrive), counter.day + THREE_YEARS)

    def _broken(
        self, before: Counter, after: Counter, trip: list[Stay]
    ) -> tuple[Stay | None, date | None]:
        own = set(trip)
        for stay in self.new.history.stays:
            if stay.end > trip[0].arrive and stay not in own and after.rule.covers(stay.place):
                first, last = number(stay.arrive), number(self._last_day(stay))
                day = after.tally.first_trigger(after.scope.recorded, first, last)
                if day and not before.tally.first_trigger(before.scope.recorded, first, last):
                    return stay, date_of(day)
        return None, None

    def _with_fixes(self, effect: RuleImpact, trip: list[Stay]) -> RuleImpact:
        history, own, start = self.new.history, set(trip), trip[0].arrive
        rest = History(history.person, tuple(stay for stay in history.stays if stay not in own))
        places = {stay.place for stay in trip}
        place = places.pop() if len(places) == 1 else None
        trials = Trials(Scope(Timeline(rest), effect.rule), number(start), place)
        horizon = number(effect.after.on) + THREE_YEARS
        whole = _presence(trip, horizon)
        ends = range(number(max(start, self.today)), whole.days.bit_length())
        fitting = bisect_left(ends, True, key=lambda end: not trials.fits(_presence(trip, end)))
        if fitting:
            last = _presence(trip, ends[fitting - 1]).days.bit_length() - 1
            effect = replace(effect, leave_by=date_of(last))
        if start >= self.today and all(stay.depart for stay in trip):
            # Sliding a trip onto a weekend would only hide its work days.
            delay = trials.earliest(whole, 7 if DayKind.WORK in effect.rule.day_kinds else 1)
            effect = replace(effect, start_on=start + timedelta(delay) if delay else None)
        return effect


def _presence(stays: list[Stay], last: Day) -> Presence:
    """The stays, cut short so as to end by `last`."""
    pieces = [piece_of(stay) for stay in stays]
    return Presence(
        union(piece.days for piece in pieces) & span(0, last),
        union(piece.nights for piece in pieces) & span(0, last - 1),
        union(piece.work for piece in pieces) & span(0, last),
    )
