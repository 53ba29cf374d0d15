"""Claims about a person become dated facts."""

from dataclasses import replace
from datetime import date

from bot.extract.dates.calendar import moved
from bot.extract.intents import SetPerson
from bot.extract.reading import Claim, Profile
from bot.extract.resolve.date_checks import asking_about
from bot.extract.resolve.scope import Scope, display_name
from bot.extract.resolve.settings import slack_id_in
from domain.errors import UserError
from domain.places.codes import country_of
from domain.travel.dates import ONE_DAY
from domain.travel.facts import (
    Abode,
    Citizenship,
    Employment,
    Fact,
    Goal,
    Home,
    Permit,
    Right,
    UkTies,
    Workplace,
)
from domain.travel.person import Person


def person_changes(profile: Profile, scope: Scope) -> list[SetPerson]:
    if profile.new:
        said = profile.who[0]
        name = display_name(said)
        if not name:
            raise UserError("Give their name too, as in “add Sam Lee, who is @sam on Slack”.")
        name = name.title() if name.islower() else name
        slack_id = slack_id_in(said) if said.startswith("<@") else None
        return [
            _described(SetPerson(full_name=name, slack_id=slack_id), Person(name), profile, scope)
        ]
    people = scope.context.roster.people
    ids = scope.someone(profile.who, "Who is that about?")
    return [_described(SetPerson(id_), people[id_], profile, scope) for id_ in ids]


def _described(intent: SetPerson, person: Person, profile: Profile, scope: Scope) -> SetPerson:
    for claim in profile.claims:
        intent = _with_claim(intent, person.with_facts(*intent.facts), claim, scope)
    return replace(intent, assumptions=scope.take_notes())


def _with_claim(intent: SetPerson, person: Person, claim: Claim, scope: Scope) -> SetPerson:
    since, until = _dates(claim, scope)
    match claim.about:
        case "slack":
            return replace(intent, slack_id=slack_id_in(claim.value))
        case "email":
            return replace(intent, email=claim.value)
        case "employee_id":
            return replace(intent, employee_id=claim.value)
        case "name":
            if " " in person.name and " " not in claim.value:
                raise UserError(f"Give the whole new name, as in “rename {person.name} to …”.")
            return replace(intent, full_name=claim.value)
        case "complete":
            if since is None:
                raise UserError("Say from when, as in “records are complete from 1 January 2025”.")
            return replace(intent, complete_from=since)
        case "joined" | "left":
            return _with_employment(intent, person, claim, since, until, scope)
    fact = _fact(claim, person, since, until, scope)
    if claim.denied and isinstance(fact, Permit | Citizenship | Goal | Workplace | Home):
        return _ended(intent, person, fact, scope)
    moved_on = (since or scope.calendar.today) if claim.may_be_a_stay else None
    return replace(intent, facts=(*intent.facts, fact), moved_on=moved_on)


def _dates(claim: Claim, scope: Scope) -> tuple[date | None, date | None]:
    """A fact holds from the first day of a month or year that is named, to the last."""
    since, until, calendar = scope.when(claim.since), scope.when(claim.until, "end"), scope.calendar
    with asking_about("start"):
        tense = "past" if claim.about == "complete" else claim.tense
        first = calendar.span(since.spans[0], tense).start if since else None
        ends = claim.tense if claim.about == "left" or claim.tense == "past" else "future"
        last = calendar.span(until.spans[0], ends, first).end if until else None
        if first and (length := scope.length(claim.length)):
            last = moved(first, length) - ONE_DAY
    if since and since.is_period:
        scope.notes.append(f"“{since.text}” is read as its first day.")
    if until and until.is_period and last:
        scope.notes.append(f"“{until.text}” is read as its last day.")
    return first, last


def _with_employment(
    intent: SetPerson,
    person: Person,
    claim: Claim,
    since: date | None,
    until: date | None,
    scope: Scope,
) -> SetPerson:
    known = tuple(person.facts_of(Employment))
    if claim.about == "joined":
        facts = (Employment(since=since),) if since else ()
        return replace(intent, facts=(*intent.facts, *facts), archived=False)
    today = scope.calendar.today
    ended = Employment(since=known[-1].since if known else None, until=until or today)
    is_gone = (until or today) <= today
    return replace(intent, facts=(*intent.facts, ended), drop_facts=known[-1:], archived=is_gone)


def _fact(
    claim: Claim, person: Person, since: date | None, until: date | None, scope: Scope
) -> Fact:
    today = scope.calendar.today
    if claim.about in {"uk_ties", "uk_resident"}:
        known = next(iter(person.facts_of(UkTies, since or today)), UkTies())
        if claim.about == "uk_resident":
            return replace(known, recently_resident=not claim.denied)
        return replace(known, ties=int(claim.value), since=since, until=until)
    if claim.about == "goal":
        return Goal(claim.value, since=since, until=until)
    place = scope.country(claim.where, "For which country or state?")
    match claim.about:
        case "home":
            # With no date, a new home would rewrite every day of the past.
            if since is None and person.home_on(today) not in (None, place) and not claim.denied:
                if until and until < today:
                    raise UserError("Say from when, as in “Sam lived in Ohio from 2020 to 2024”.")
                since = today
                scope.notes.append("No date was given, so the move is dated today.")
            return Home(place, since=since, until=until)
        case "workplace":
            return Workplace(place, frozenset(claim.weekdays or range(5)), since=since, until=until)
        case "citizenship":
            return Citizenship(country_of(place), since=since, until=until)
        case "abode":
            if claim.denied and claim.where.casefold() in {"new york", "ny"}:
                place = "US-NY"  # No home in the city would leave the state's test unsettled.
            return Abode(place, not claim.denied, since=since, until=until)
        case _:
            return Permit(
                country_of(place), Right(claim.right), claim.value, since=since, until=until
            )


def _ended(
    intent: SetPerson,
    person: Person,
    fact: Permit | Citizenship | Goal | Workplace | Home,
    scope: Scope,
) -> SetPerson:
    """ "No longer holds" ends a fact without wiping the days on which it held."""
    last = (fact.since or scope.calendar.today) - ONE_DAY
    subject = fact.rule if isinstance(fact, Goal) else fact.place
    held = [
        old
        for old in person.facts_of(type(fact), last)
        if subject == (old.rule if isinstance(old, Goal) else old.place)
    ]
    if not held:
        raise UserError(f"That is not on file for {person.name}, so there is nothing to change.")
    ended = (replace(old, until=last) for old in held)
    return replace(intent, drop_facts=(*intent.drop_facts, *held), facts=(*intent.facts, *ended))
