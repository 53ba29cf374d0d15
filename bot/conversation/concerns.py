"""What in a person's standing deserves a manager's attention, and how much."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from bot.state.handled import Handled
from domain.compliance.counts import NEAR, Count, State
from domain.compliance.impact import RuleImpact, impact
from domain.compliance.notices import PermitEnding
from domain.compliance.standing import Troubles, troubles
from domain.compliance.terms import Unknown
from domain.places.codes import country_of
from domain.rules.rule import Category
from domain.rules.rulebook import Rulebook
from domain.rules.windows import Rolling
from domain.travel.facts import Right
from domain.travel.person import History, Person
from domain.travel.stay import Stay

# An open stay crosses every limit in the end, so a crossing that nobody booked must be this close.
UNBOOKED_HORIZON = timedelta(days=30)
LAST_CALL = timedelta(days=14)


class Level(IntEnum):
    """Stored by number."""

    NEAR = 1
    CROSSING = 2
    """Not over yet, but the ledger as it stands goes over."""
    OVER = 3


@dataclass(frozen=True, slots=True)
class Concern:
    person: Person
    about: Count | PermitEnding
    level: Level
    stay: Stay | None = None
    """The stay in which a coming crossing falls."""
    can_wait: bool = False
    """It is an open stay whose crossing is still far off."""
    is_last_call: bool = False
    """It is a permit in its last two weeks."""
    fix: RuleImpact | None = None

    @property
    def topic(self) -> str:
        """A rule's id, or a name for the permit."""
        if isinstance(self.about, Count):
            return self.about.rule.id
        return f"permit:{self.about.permit.place}:{self.about.permit.right}"

    @property
    def is_immigration(self) -> bool:
        return not isinstance(self.about, Count) or self.about.rule.category is Category.IMMIGRATION

    @property
    def is_day_one(self) -> bool:
        return isinstance(self.about, Count) and self.about.is_day_one

    @property
    def questions(self) -> tuple[Unknown, ...]:
        """The facts that it rests on. Until they are known it may be no trouble at all."""
        count = self.about
        if not isinstance(count, Count):
            return ()
        is_certain = (count.state is State.OVER or count.breach) and not count.needs_answer
        return () if is_certain else count.depends_on

    @property
    def spell(self) -> str:
        """Names the spell of trouble: its year or its visit. A rolling window has just the one."""
        if isinstance(self.about, PermitEnding):
            return f"{self.topic}:{self.about.until}"
        is_rolling = any(isinstance(limit.window, Rolling) for limit in self.about.rule.limits)
        return self.topic if is_rolling else f"{self.topic}:{self.about.period}"

    @property
    def crossing(self) -> str:
        """As `spell`, except that each trip which breaks an immigration limit is its own matter."""
        if isinstance(self.about, Count) and self.is_immigration and self.level > Level.NEAR:
            return f"{self.topic}:{self.about.period}"
        return self.spell

    @property
    def rank(self) -> tuple[bool, bool, int, float, str]:
        """Sorts immigration first, and then worst first."""
        share = self.about.share if isinstance(self.about, Count) else 1.0
        return not self.is_immigration, self.is_day_one, -self.level, -share, self.person.name

    def mark_among(self, marks: Iterable[Handled]) -> Handled | None:
        return next(
            (m for m in marks if m.crossing == self.crossing and self.level <= m.up_to), None
        )


class Assessment(NamedTuple):
    troubles: Troubles
    concerns: list[Concern]
    """Most pressing first."""


def assess(history: History, rulebook: Rulebook, today: date) -> Assessment:
    theirs = troubles(history, rulebook, today)
    concerns = [found for count in theirs.counts if (found := _of_count(history, count))]
    counted_deadlines = {
        concern.about.deadline
        for concern in concerns
        if isinstance(concern.about, Count) and concern.level > Level.NEAR and not concern.questions
    }
    for ending in theirs.endings:
        found = _of_permit(history, ending, rulebook, today)
        if found and ending.until not in counted_deadlines:
            concerns.append(found)
    return Assessment(theirs, sorted(concerns, key=lambda concern: concern.rank))


def with_fix(concern: Concern, history: History, rulebook: Rulebook) -> Concern:
    """Work out how the stay that crosses could be shortened or put off."""
    count = concern.about
    if concern.stay is None or not isinstance(count, Count) or not count.allowed:
        return concern
    without = History(history.person, tuple(s for s in history.stays if s != concern.stay))
    effects = impact(without, history, rulebook, count.on).rules
    return replace(concern, fix=next((e for e in effects if e.rule.id == count.rule.id), None))


def _of_count(history: History, count: Count) -> Concern | None:
    if count.state is State.OVER:
        return Concern(history.person, count, Level.OVER)
    if count.breach is None:
        return Concern(history.person, count, Level.NEAR)
    holding = (s for s in history.stays if count.breach in s.dates and count.rule.covers(s.place))
    stay = max(holding, key=lambda stay: stay.arrive, default=None)
    if (stay and stay.depart) or count.breach <= count.on + UNBOOKED_HORIZON:
        return Concern(history.person, count, Level.CROSSING, stay)
    if count.used and count.used >= NEAR * count.allowed:
        is_under_way = stay is not None and stay.arrive <= count.on
        return Concern(history.person, count, Level.NEAR, can_wait=is_under_way)
    return None


def _of_permit(
    history: History, ending: PermitEnding, rulebook: Rulebook, today: date
) -> Concern | None:
    countries = {country_of(place) for place in rulebook.places_of(ending.permit.place, today)}
    there = [s for s in history.stays if s.end >= today and country_of(s.place) in countries]
    level = Level.NEAR
    if overstay := ending.overstay:
        is_booked = any(stay.depart and overstay in stay.dates for stay in there)
        if is_booked or overstay <= today + UNBOOKED_HORIZON:
            level = Level.OVER if overstay <= today else Level.CROSSING
    elif ending.permit.right is Right.ADMISSION and not there:
        # An admit-until date means nothing to someone who has already left.
        return None
    return Concern(history.person, ending, level, is_last_call=ending.until <= today + LAST_CALL)
