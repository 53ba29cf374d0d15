"""A person's facts as sets of days, whatever their stays and whichever the rule."""

from collections.abc import Iterable
from functools import lru_cache

from domain.compliance.days import ALWAYS, Days, during, union
from domain.places.codes import is_within
from domain.rules.rule import Member
from domain.travel.facts import Citizenship, Employment, Fact, HasFacts, Home, Permit, Workplace


class Circumstances(HasFacts):
    """It names nobody and never changes, so all who have the same facts can share one."""

    def __init__(self, facts: tuple[Fact, ...]) -> None:
        self.facts = facts
        self.permits = self.facts_of(Permit)
        self.workplaces = self.facts_of(Workplace)
        self.homes = [(home.place, during(home)) for home in self.facts_of(Home)]
        self.home_unknown = ~union(days for _, days in self.homes)
        self._citizenships = [(held.place, during(held)) for held in self.facts_of(Citizenship)]
        self.citizenship_unknown = ~union(days for _, days in self._citizenships)
        spells = self.facts_of(Employment)
        self.employed = union(map(during, spells)) if spells else ALWAYS

    def living_in(self, whole: str) -> Days:
        return union(days for place, days in self.homes if is_within(place, whole))

    def citizen_of(self, countries: Iterable[Member]) -> Days:
        """The days as a citizen of a country while it is on the list."""
        return union(
            days & during(country)
            for country in countries
            for place, days in self._citizenships
            if country.place == place
        )


@lru_cache(maxsize=256)
def circumstances_of(facts: tuple[Fact, ...]) -> Circumstances:
    return Circumstances(facts)
