"""A list of people. It adds newcomers and fills in facts; an empty cell removes nothing."""

import re
from dataclasses import replace

from bot.extract.roster import Fit
from bot.importers.exchange import facts_from, lasting_places
from bot.importers.fields import Field, starts_with_listed
from bot.importers.harvest import Remark, Source
from bot.importers.job import Job
from bot.importers.mapping import spare_columns
from bot.importers.people import Named, candidates, check_spelling, named_in, natural_order
from bot.importers.permits import permit_beside_country
from bot.importers.places import Destinations, PlaceColumn, place_from
from domain.errors import UserError
from domain.places.codes import country_of, is_within
from domain.places.demonyms import country_of_demonym
from domain.places.gazetteer import Kind, lookup
from domain.places.names import name_of
from domain.travel.changes import PersonChange
from domain.travel.facts import Citizenship, Home, Workplace
from domain.travel.person import Person

_HOME = (Field.HOME, Field.HOME_STATE, Field.HOME_COUNTRY)
_PASSPORTS = (Field.CITIZENSHIP, Field.SECOND_CITIZENSHIP)
_SEPARATOR = re.compile(r"[,;/|&+()]|\b(?:and|dual|citizen|national)\b", re.IGNORECASE)
_SLACK_ID = re.compile(r"[A-Z][A-Z0-9_]+")


def read_roster(job: Job) -> None:
    if not {Field.HOME, Field.CITIZENSHIP} <= job.table.columns.keys():
        for title in (c.title for c in spare_columns(job.table, job.today) if c.holds_places):
            job.harvest.assume(
                f"“{title}” is not read. If it holds homes or citizenships, change the columns."
            )
    job.harvest.read_rows(job.table, _RosterRows(job).read)


class _RosterRows:
    def __init__(self, job: Job) -> None:
        self._job, self._table = job, job.table
        self._homes = Destinations(job.table, job.options, _HOME)
        self._workplaces = PlaceColumn(job.table, Field.WORKPLACE, job.options)
        self._locations = Destinations(job.table, job.options)
        self._permit_heading = permit_beside_country(job.table)
        self._rows_by_identity: dict[str, tuple[Source, Person]] = {}
        self._accounts = {p.slack_id: p.id for p in job.roster.people.values() if p.slack_id}
        self._by_identity = {person.identity: person for person in job.roster.people.values()}

    def read(self, source: Source) -> None:
        named = named_in(self._table, source.cells)
        named.check_intact()
        if not self._table.is_export:
            named = named._replace(name=natural_order(named.name))
        before = self._on_file(named)
        if before is None and not named.name:
            raise UserError("It has no name.")
        if before is None and not self._table.is_export:
            self._check_is_person(named, source)
        after = self._with_facts(
            self._with_details(before or Person(named.name), named, source), source
        )
        harvest = self._job.harvest
        if earlier := self._rows_by_identity.get(after.identity):
            if replace(after, id=earlier[1].id, name=earlier[1].name) != earlier[1]:
                raise UserError(
                    f"Row {earlier[0].number} says something else about {after.name}. "
                    "If they are two people, give each an employee id."
                )
            harvest.skipped["repeated"] += 1
            return
        if after.slack_id and self._accounts.setdefault(after.slack_id, after.id) != after.id:
            raise UserError(f"The Slack account {after.slack_id} belongs to someone else.")
        self._rows_by_identity[after.identity] = source, after
        if after == before:
            harvest.unchanged_people += 1
        else:
            harvest.people[after.id] = PersonChange(before, after)

    def _check_is_person(self, named: Named, source: Source) -> None:
        """A footer is not: "Total", or "4 employees" on a row of its own."""
        check_spelling(named.name)
        is_alone = len(self._table.columns) > 1 and sum(map(bool, source.cells)) == 1
        has_figures = is_alone and any(map(str.isdigit, named.name))
        if has_figures or starts_with_listed("totals", named.name):
            raise UserError(f"“{named}” doesn't look like a person's name.")

    def _on_file(self, named: Named) -> Person | None:
        if named.name and (same := self._by_identity.get(named.as_person().identity)):
            return same
        people, fit = candidates(named, self._job.roster)
        if fit is not Fit.EXACT:
            return None
        if len(people) > 1:
            raise UserError(f"Several people are called {named}. Give the employee id.")
        # Once a row has given someone an employee id, a row with another id is a namesake.
        edited = self._job.harvest.people.get(people[0].id)
        return None if edited and named.rules_out(edited.person) else people[0]

    def _with_details(self, person: Person, named: Named, source: Source) -> Person:
        table, cells = self._table, source.cells
        slack_id = table.cell(cells, Field.SLACK_ID)
        if slack_id and not _SLACK_ID.fullmatch(slack_id):
            raise UserError(f"“{slack_id}” is not a Slack member id, such as U012AB3CD.")
        complete = self._job.dates(cells, Field.COMPLETE_FROM)
        archived = table.cell(cells, Field.ARCHIVED) or table.is_export
        facts = table.verbatim(cells, Field.FACTS)
        has_lost_zeros = person.employee_id.startswith("0") and named.has_id_of(person)
        return replace(
            person,
            employee_id=("" if has_lost_zeros else named.employee_id) or person.employee_id,
            email=named.email or person.email,
            slack_id=slack_id or person.slack_id,
            complete_from=complete.start if complete else person.complete_from,
            archived=table.flag(cells, Field.ARCHIVED) if archived else person.archived,
            facts=facts_from(facts) if facts else person.facts,
        )

    def _with_facts(self, person: Person, source: Source) -> Person:
        cells = source.cells
        home = self._home(cells)
        citizenships = dict.fromkeys(
            code for field in _PASSPORTS for code in _citizenships(self._table.cell(cells, field))
        )
        office = self._table.cell(cells, Field.WORKPLACE)
        stated: list[Home | Workplace] = [Home(home)] if home else []
        if office:
            stated.append(Workplace(self._workplaces.read(office).code))
        for fact in stated:
            if not any(is_within(old, fact.place) for old in lasting_places(person, type(fact))):
                person = person.with_facts(self._moved(person, fact, source))
        held = lasting_places(person, Citizenship)
        return person.with_facts(*(Citizenship(code) for code in citizenships if code not in held))

    def _moved(self, person: Person, fact: Home | Workplace, source: Source) -> Home | Workplace:
        """The file doesn't say when someone moved, and a move must not rewrite their past."""
        if not person.facts_of(type(fact)):
            return fact
        if isinstance(fact, Home) and not self._table.columns.keys() & {*_HOME, Field.CITIZENSHIP}:
            raise UserError(
                f"{name_of(fact.place)} is not {person.name}'s home on file. If they have moved, "
                "head that column Home. If it is a trip, give its first and last day."
            )
        said = f"{person.name}'s {fact.kind} becomes {name_of(fact.place)} from today."
        self._job.harvest.to_check.append(Remark(source, f"{said} Tell me if it changed earlier."))
        return replace(fact, since=self._job.today)

    def _home(self, cells: list[str]) -> str | None:
        for columns in (self._homes, self._locations):
            if columns.is_given(cells):
                if columns is self._locations and self._permit_heading:
                    raise UserError(
                        f"Beside “{self._permit_heading}”, the country could be where a visa or "
                        "permit is valid. If it is where they live, head that column Home."
                    )
                place = columns.of(cells)
                self._job.harvest.assume(place.assumption)
                return place.code
        return None


def _citizenships(text: str) -> list[str]:
    if not text.strip():
        return []
    if code := country_of_demonym(text):
        return [code]
    name = lookup(text)
    if name and any(entry.kind in {Kind.COUNTRY, Kind.REGION} for entry in name.entries):
        return [country_of(place_from(text.strip(), Kind.COUNTRY).code)]
    parts = _SEPARATOR.split(text)
    if len(parts) == 1:
        parts = text.replace("-", " ").split()
    if len(parts) == 1:
        raise UserError(f"“{text.strip()}” is not a country or a nationality that I know.")
    return list(dict.fromkeys(code for part in parts for code in _citizenships(part)))
