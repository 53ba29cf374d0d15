"""The monthly request to each traveller to confirm their days."""

from bot.conversation.confirmations import days_to_confirm, month_before
from bot.conversation.services import Services
from bot.delivery.jobs.daily import is_done, is_past_morning
from bot.delivery.jobs.telling import is_reachable, tell_traveller
from bot.render.confirmations import confirmation_request
from bot.state.marks import mark, marked
from bot.state.preferences import Preference, preference
from domain.store.ledger import Ledger

# About one a second, which Slack allows, so that answers never queue behind a large team's.
ASKED_PER_TICK = 25


def ask_for_confirmations(services: Services) -> None:
    month = month_before(services.today())
    everyone = f"confirm:{month.start:%Y-%m}"
    if not is_past_morning(services) or not _is_switched_on(services):
        return
    if is_done(services, everyone):
        return
    with services.database.read() as connection:
        ledger = Ledger(connection)
        travellers = {
            f"{everyone}:{person.id}": person for person in ledger.staff() if is_reachable(person)
        }
        left = sorted(travellers.keys() - marked(connection, travellers))
        requests = {
            key: confirmation_request(days_to_confirm(ledger, travellers[key].id, month))
            for key in left[:ASKED_PER_TICK]
        }
    now = services.clock()
    with services.database.write() as connection:
        for key, request in requests.items():
            if mark(connection, key, now):
                tell_traveller(connection, travellers[key], request)
        if len(left) == len(requests):
            mark(connection, everyone, now)


def _is_switched_on(services: Services) -> bool:
    with services.database.read() as connection:
        return bool(preference(connection, Preference.MONTHLY_CONFIRMATION))
