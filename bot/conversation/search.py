"""Finding stays: by person, place and period, or the latest visit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from bot.conversation.turn import Findings, Result, Step, Turn, act
from bot.extract.intents import LastVisit, Search
from domain.compliance.diary import Day, diary
from domain.places.codes import country_of, is_within
from domain.places.regions import regions
from domain.travel.dates import DateRange
from domain.travel.stay import EARLIEST, Stay


@dataclass(frozen=True)
class Found(Result):
    asked: Search | LastVisit
    stays: tuple[Stay, ...]
    names: dict[str, str]
    usual: dict[str, Day]
    """For a question about one day: that day of each person named who has no stay on it."""
    today: date
    homes: dict[str, str]
    """If nothing was found: the home of each person named who lives in the place asked about."""

    def findings(self) -> Findings:
        return Findings(self.names, people=self.asked.people, stays=self.stays)


@act.register
def _search(intent: Search, turn: Turn) -> Step:
    stays = _matching(turn, intent.people, intent.areas, intent.period)
    if intent.or_else and not any(stay.depart for stay in stays):
        found = _matching(turn, intent.people, intent.areas, intent.or_else)
        if any(stay.depart for stay in found):
            intent, stays = replace(intent, period=intent.or_else, or_else=None), found
    today = turn.today
    match intent.only:
        case "booked":
            stays = [stay for stay in stays if stay.arrive > today]
        case "next":
            stays = _first_of_each([stay for stay in stays if stay.arrive > today])
        case "first":
            stays = _first_trips(stays) if intent.to_the_end else _first_of_each(stays)
        case "past":
            stays = [stay for stay in stays if stay.arrive <= today]
        case "open":
            stays = [stay for stay in stays if stay.depart is None]
    if intent.by and intent.period:
        stays = [s for s in stays if (day := getattr(s, intent.by)) and day in intent.period]
    return _found(intent, _abroad(stays, turn) if intent.abroad else stays, turn)


def _first_of_each(stays: list[Stay]) -> list[Stay]:
    return list({stay.person_id: stay for stay in reversed(stays)}.values())[::-1]


def _first_trips(stays: list[Stay]) -> list[Stay]:
    """Each person's first stay, and those that follow on from it."""
    reached = {stay.person_id: stay.arrive for stay in _first_of_each(stays)}
    found = []
    for stay in stays:
        if stay.arrive <= reached[stay.person_id]:
            reached[stay.person_id] = max(reached[stay.person_id], stay.depart or stay.arrive)
            found.append(stay)
    return found


def _abroad(stays: list[Stay], turn: Turn) -> Iterator[Stay]:
    people = turn.services.roster(turn.ledger).people
    for stay in stays:
        home = people[stay.person_id].home_on(stay.arrive)
        if home is None or country_of(home) != country_of(stay.place):
            yield stay


@act.register
def _last_visit(intent: LastVisit, turn: Turn) -> Step:
    begun = _matching(turn, intent.people, intent.areas, DateRange(EARLIEST, turn.today))
    visits = [s for s in begun if not (s.transit or (intent.is_over and s.end > turn.today))]
    by_person = defaultdict(list)
    for stay in _abroad(visits, turn) if intent.abroad else visits:
        by_person[stay.person_id].append(stay)
    meant = (each[-1 - intent.skipped] for each in by_person.values() if len(each) > intent.skipped)
    return _found(intent, meant, turn)


def _matching(
    turn: Turn, people: tuple[str, ...], areas: tuple[str, ...], period: DateRange | None
) -> list[Stay]:
    on = min(period.end, turn.today) if period else turn.today
    return turn.ledger.search(person_ids=people, places=_places(turn, areas, on), period=period)


def _places(turn: Turn, areas: tuple[str, ...], on: date) -> set[str]:
    members = (regions().get(area) or turn.rulebook.places_of(area, on) for area in areas)
    return {place for each in members for place in each}


def _found(asked: Search | LastVisit, stays: Iterable[Stay], turn: Turn) -> Found:
    stays = tuple(stays)
    return Found(
        asked,
        stays,
        turn.names([*asked.people, *(stay.person_id for stay in stays)]),
        _usual_days(asked, turn) if isinstance(asked, Search) else {},
        turn.today,
        {} if stays else _homes_there(asked, turn),
    )


def _homes_there(asked: Search | LastVisit, turn: Turn) -> dict[str, str]:
    if not (asked.people and asked.areas):
        return {}
    people = turn.services.roster(turn.ledger).people
    places = _places(turn, asked.areas, turn.today)
    homes = {id_: people[id_].home_on(turn.today) for id_ in asked.people if id_ in people}
    if isinstance(asked, Search) and asked.period and asked.period.days == 1:
        for elsewhere in _matching(turn, asked.people, (), asked.period):
            homes.pop(elsewhere.person_id, None)  # The note would suggest that they are at home.
    return {
        id_: home
        for id_, home in homes.items()
        if home and any(is_within(home, place) for place in places)
    }


def _usual_days(asked: Search, turn: Turn) -> dict[str, Day]:
    if asked.areas or not (period := asked.period) or period.days > 1:
        return {}
    histories = turn.ledger.histories(asked.people)
    return {
        person_id: day
        for person_id in asked.people
        if person_id in histories
        for day in diary(histories[person_id], period)
        if not day.visited
    }
