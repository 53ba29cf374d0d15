"""Telling the managers when the language model's budget or account needs them."""

from bot.conversation.results import Done
from bot.conversation.services import Services
from bot.delivery.jobs.telling import tell_managers
from bot.render.reply import render
lazy from bot.llm.client import Model


def send_model_notices(model: Model, services: Services) -> None:
    with services.database.write() as connection:
        for notice in model.notices_due(connection):
            tell_managers(connection, services, render(Done(notice)))
