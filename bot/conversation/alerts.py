"""Which concerns are news: those that have got worse since the managers were last told."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache

from bot.conversation.concerns import Concern, Level, with_fix
from bot.conversation.services import Services
from bot.conversation.summaries import Summary, summarise, team_summaries
from bot.extract.intents import LARGE_TEAM
from bot.state.alerts import Told
from bot.state.handled import handled_on
from domain.store.ledger import Ledger

# A rolling count can hover about 80% for months. It must stay under for this long to be news again.
QUIET_AFTER_ALERT = timedelta(days=30)
QUIET_AFTER_QUESTION = timedelta(days=366)
_QUESTION = "question:"


@dataclass(frozen=True)
class Recount:
    versions: dict[str, int]
    concerns: dict[str, list[Concern]]
    """Those worth an alert, by person. Leavers and handled crossings have none."""


def recount(services: Services, person_ids: Sequence[str], today: date) -> Recount:
    rulebook, concerns = services.rulebook, {}
    with services.database.read() as connection:
        ledger, handled = Ledger(connection), handled_on(connection, today)
        history_of = lru_cache(maxsize=1)(ledger.history)
        for summary in _summaries(services, ledger, set(person_ids), today):
            person_id = summary.person.id
            concerns[person_id] = [
                with_fix(concern, history_of(person_id), rulebook) if concern.stay else concern
                for concern in summary.concerns
                if not (concern.can_wait or concern.mark_among(handled[person_id]))
            ]
        return Recount(ledger.versions(person_ids), concerns)


def _summaries(services: Services, ledger: Ledger, ids: set[str], today: date) -> list[Summary]:
    """The day's first count of a large team is kept, so that Home need not wait for another."""
    if len(ids) > LARGE_TEAM:
        return [each for each in team_summaries(services, ledger, today) if each.person.id in ids]
    histories = (each for each in ledger.histories(ids).values() if not each.person.archived)
    return [summarise(history, services.rulebook, today) for history in histories]


def news_among(concerns: Iterable[Concern], told: Iterable[Told]) -> list[Concern]:
    known = {one.subject: one.level for one in told}
    return [
        concern
        for concern in concerns
        if any(level > known.get(subject, 0) for subject, level in _subjects(concern).items())
    ]


def told_after(
    person_id: str, concerns: Iterable[Concern], told: Collection[Told], today: date
) -> set[Told]:
    """A level that falls is lowered, so that a crossing which comes back is told again at once."""
    after = {one.subject: _passed(one, today) for one in told if today <= (one.until or today)}
    for concern in concerns:
        after |= {s: Told(person_id, s, level) for s, level in _subjects(concern).items()}
    return set(after.values())


def _subjects(concern: Concern) -> dict[str, Level]:
    if concern.questions:
        return {f"{_QUESTION}{fact}": Level.NEAR for fact in concern.questions}
    level = Level.NEAR if concern.is_day_one else concern.level
    last_call = {f"{concern.spell}:last call": Level.NEAR} if concern.is_last_call else {}
    return {concern.spell: level, concern.crossing: level} | last_call


def _passed(told: Told, today: date) -> Told:
    quiet = QUIET_AFTER_QUESTION if told.subject.startswith(_QUESTION) else QUIET_AFTER_ALERT
    return replace(told, level=Level.NEAR, until=told.until or today + quiet)
