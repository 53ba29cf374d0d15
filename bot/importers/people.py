"""Whose row is it? Names are matched as in messages, but a near miss is never taken."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from bot.extract.roster import Fit, Roster, name_words
from bot.importers.fields import Field, is_listed
from bot.importers.harvest import Harvest
from bot.importers.mapping import PEOPLE
from bot.importers.options import FileQuestionError, Options
from bot.importers.table import Table, check_intact
from domain.errors import UserError
from domain.travel.person import MAX_NAME_LENGTH, Person, name_key

MOST_OFFERED = 4
_AND = re.compile(r"[&;+]| and | / ")
# What the accents of Mac Roman and of UTF-8 turn into when they are read as Windows-1252.
_GARBLED = re.compile(
    r"[\ufffd‚ƒ„†‡ˆ‰‹›•˜¿§¾¯]|[ÃÅ][¡-¿]"
    r"|[a-z][ŽŸŠŒ]|[A-Z][ŽŸŠŒ][a-z]|[a-z]‘(?!\w)|\w[–—™]\w"
)
# As Workday writes a worker: Ann Lee (21004).
_NAME_AND_ID = re.compile(r"(.+) \(([A-Z]*\d{3,})\)")
_SURNAME_FIRST = re.compile(r"([^,]+),(?! ?(?:jr|sr|i+|iv|phd|md|esq)\b)([^,]+)", re.IGNORECASE)


class Named(NamedTuple):
    """How a row identifies someone."""

    name: str
    employee_id: str = ""
    email: str = ""

    def __str__(self) -> str:
        return self.name or self.employee_id or self.email

    def as_person(self) -> Person:
        return Person(str(self), employee_id=self.employee_id, email=self.email)

    def check_intact(self) -> None:
        """A rounded id would make one person of several, and an error would pass for a name."""
        for text in self:
            check_intact(text)

    def has_id_of(self, person: Person) -> bool:
        """A spreadsheet saves 00417 as 417."""
        mine, theirs = self.employee_id.casefold(), person.employee_id.casefold()
        return mine in {theirs, theirs.lstrip("0")}

    def rules_out(self, person: Person) -> bool:
        """An employee id tells namesakes apart, or failing that an email address."""
        if self.employee_id and person.employee_id:
            return not self.has_id_of(person)
        return (
            bool(self.email and person.email) and self.email.casefold() != person.email.casefold()
        )


def named_in(table: Table, cells: list[str]) -> Named:
    name = table.cell(cells, Field.PERSON)
    if Field.SURNAME in table.columns and (Field.GIVEN_NAME in table.columns or not name):
        name = f"{table.cell(cells, Field.GIVEN_NAME)} {table.cell(cells, Field.SURNAME)}".strip()
    if not table.is_export and _is_ditto(name):
        name = ""
    employee_id = table.cell(cells, Field.EMPLOYEE_ID)
    if not table.is_export and (both := _NAME_AND_ID.fullmatch(name)):
        name, employee_id = both[1], employee_id or both[2]
    return Named(name, employee_id, table.cell(cells, Field.EMAIL))


@lru_cache(maxsize=50_000)
def _is_ditto(name: str) -> bool:
    return not any(map(str.isalnum, name)) or is_listed("ditto", name)


def check_spelling(name: str) -> None:
    """A name in the wrong encoding would make a second person of someone, and split their days."""
    if _GARBLED.search(name):
        raise UserError(f"“{name}” has garbled letters. Retype it, or save the file as UTF-8.")


def natural_order(name: str) -> str:
    """ "Nair, Priya" and an airline's "NAIR/PRIYA" both put the surname first."""
    parts = _SURNAME_FIRST.fullmatch(name.replace("/", ",") if name.isupper() else name)
    return f"{parts[2].strip()} {parts[1].strip()}" if parts else name


def candidates(named: Named, roster: Roster) -> tuple[list[Person], Fit]:
    match = roster.match(named.name)
    for handle in filter(None, (named.employee_id, named.email)):
        holders = [person for person in roster.with_handle(handle) if not named.rules_out(person)]
        if namesakes := [person for person in holders if person in match.people]:
            return namesakes, Fit.EXACT
        if holders and match.fit is Fit.EXACT:
            raise UserError(f"It names {named.name}, but {handle} is {holders[0].name}.")
        if holders:
            return holders, Fit.EXACT
    people = [person for person in match.people if not named.rules_out(person)]
    people = [p for p in people if name_key(p.name) == name_key(named.name)] or people
    return people, match.fit if people else Fit.NONE


class Travellers:
    """The person of each row of one table."""

    def __init__(self, table: Table, roster: Roster, options: Options, harvest: Harvest) -> None:
        self._table, self._roster, self._options, self._harvest = table, roster, options, harvest
        self._above = Named("")
        self._found: dict[Named, Person] = {}
        self._reasons: dict[Named, str] = {}
        self._strangers: Counter[Named] = Counter()
        self._sole = None if PEOPLE & table.columns.keys() else self._sole_traveller()
        for named, rows in Counter(named_in(table, cells) for _, cells in table.rows).items():
            if any(named):
                self._look_up(named, rows)
        self._newcomers = _newcomers(self._strangers, merging=not table.is_export)
        # With nobody on the roster, no name can be a slip for someone who is.
        if options.add_people or table.is_export or not roster.people:
            self._found |= self._newcomers

    def of(self, cells: list[str]) -> Person:
        person = self._sole or self._named(cells)
        if person.id not in self._roster.people:
            self._harvest.newcomers[person.id] = person
        return person

    def _named(self, cells: list[str]) -> Person:
        named = named_in(self._table, cells)
        if not any(named):
            if not (self._options.fill_down and any(self._above)):
                self._harvest.can_fill_down |= any(self._above)
                raise UserError("It names nobody.")
            named = self._above
        self._above = named
        if named in self._found:
            return self._found[named]
        if named in self._newcomers:
            self._harvest.strangers.add(self._newcomers[named].identity)
        raise UserError(self._reasons[named])

    def _look_up(self, named: Named, rows: int) -> None:
        try:
            self._found[named] = self._only(named)
        except UserError as error:
            self._reasons[named] = str(error)
            if isinstance(error, _StrangerError) and len(str(named)) <= MAX_NAME_LENGTH:
                self._strangers[named] = rows

    def _only(self, named: Named) -> Person:
        named.check_intact()
        people, fit = candidates(named, self._roster)
        if self._table.is_export and fit is not Fit.EXACT:
            people = []
        if Field.EMPLOYEE_ID in self._table.columns and fit is Fit.EXACT:
            people = [p for p in people if (p.employee_id, p.email) == named[1:]] or people
        names = " or ".join(f"{p.name} {p.employee_id}".strip() for p in people[:MOST_OFFERED])
        if fit is not Fit.EXACT and not self._table.is_export and _AND.search(named.name):
            raise UserError(f"“{named}” names more than one person. Give each a row.")
        if fit is not Fit.EXACT and not self._table.is_export:
            check_spelling(named.name)
        if fit is Fit.TYPO or not people:
            hint = f" Is it {names}?" if people else ""
            raise _StrangerError(f"{str(named)[:MAX_NAME_LENGTH]} is not on the roster.{hint}")
        if len(people) > 1:
            raise UserError(f"“{named}” could be {names}. Give the full name, or the employee id.")
        if fit is not Fit.EXACT:
            self._harvest.assume(f"“{named}” is read as {people[0].name}.")
        return people[0]

    def _sole_traveller(self) -> Person:
        """A flight log names nobody. Nor does a workbook with a sheet for each person."""
        match = self._roster.match(self._table.sheet)
        if match.fit is Fit.EXACT and len(match.people) == 1:
            return match.people[0]
        if name := self._options.person:
            try:
                return self._only(Named(name))
            except _StrangerError:
                if self._options.add_people or not self._roster.people:
                    return Person(name)
                raise
        everyone = self._roster.people.values()
        offered = everyone if len(everyone) <= MOST_OFFERED else []
        raise FileQuestionError(
            "This file doesn't say whose travel it is. Who is it for?",
            "--person NAME",
            {person.name: Options(person=person.id) for person in offered},
        )


class _StrangerError(UserError):
    pass


def _spelling_key(named: Named) -> str:
    return " ".join(sorted(name_words(named.name))) or str(named).casefold()


def _newcomers(strangers: Counter[Named], *, merging: bool) -> dict[Named, Person]:
    """One person for all the spellings of a name: "NAIR, Priya", "Priya Nair", "Priya K. Nair"."""
    groups: defaultdict[tuple[str, str], list[Named]] = defaultdict(list)
    for named in strangers:
        key = _spelling_key(named) if merging else name_key(named.name)
        groups[key, (named.employee_id or named.email).casefold()].append(named)
    if merging:
        _merge_initials(groups)
    found: dict[Named, Person] = {}
    for spellings in groups.values():
        best = max(spellings, key=lambda n: (natural_order(n.name) == n.name, strangers[n]))
        name = natural_order(str(best)) if merging else str(best)
        found |= dict.fromkeys(spellings, best._replace(name=name).as_person())
    return found


def _merge_initials(groups: dict[tuple[str, str], list[Named]]) -> None:
    fuller = defaultdict(list)
    for key, handle in groups:
        bare = " ".join(word for word in key.split() if len(word) > 1 or word.isdigit())
        if bare != key and " " in bare:
            fuller[bare, handle].append((key, handle))
    for bare_key, keys in fuller.items():
        if bare_key in groups and len(keys) == 1:
            groups[bare_key] += groups.pop(keys[0])
