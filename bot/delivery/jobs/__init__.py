"""What the tick runs. When nothing is due, each job costs a query or two."""

from functools import partial

from bot.delivery.housekeeping import purge_queues
from bot.delivery.jobs.alerts import send_alerts
from bot.delivery.jobs.cards import expire_cards, remind_of_cards
from bot.delivery.jobs.confirmations import ask_for_confirmations
from bot.delivery.jobs.digests import send_digests
from bot.delivery.jobs.model_notices import send_model_notices
from bot.delivery.jobs.pruning import prune
from bot.delivery.tick import Job
lazy from bot.llm.client import Model


def jobs(model: Model | None) -> list[Job]:
    return [
        send_alerts,
        send_digests,
        expire_cards,
        remind_of_cards,
        ask_for_confirmations,
        prune,
        purge_queues,
        *([partial(send_model_notices, model)] if model else []),
    ]
