"""Alerts. However much has happened since the last tick, each reader gets one message."""

from collections.abc import Iterator, Sequence

from bot.conversation.concerns import Concern
from bot.extract.intents import Status
from bot.render.concerns import concern_parts, day_one_parts, question_parts, team_button
from bot.render.counts import footnotes
from bot.render.reply import Button, Buttons, Outcome, Paragraph, Part, Reply
from bot.render.verdicts import verdicts
from domain.compliance.counts import Count
from domain.wording import series

MOST_IN_AN_ALERT = 8


def alert_for_managers(news: Sequence[Concern]) -> Reply:
    news = sorted(news, key=lambda concern: concern.rank)
    people = tuple(dict.fromkeys(concern.person.id for concern in news))
    parts: list[Part] = []
    if said := verdicts(news):
        parts.append(Paragraph(f"Alert: {series(v.clause for v in said)}.", strong=True))
    parts += _details(news, named=True)
    if len(people) > 1:
        return Reply(Outcome.ANSWER, (*parts, Buttons((team_button(),))), about=())
    more = Buttons((Button("Show all their counts", Status(people)),))
    return Reply(Outcome.ANSWER, (*parts, more), about=people)


def alert_for_traveller(news: Sequence[Concern]) -> Reply:
    person = (news[0].person.id,)
    parts = (
        Paragraph("Your travel needs a look. Your managers have been told too.", strong=True),
        *_details(news, named=False),
        Buttons((Button("Show all my counts", Status(person)),)),
    )
    return Reply(Outcome.ANSWER, parts, about=person)


def _details(news: Sequence[Concern], *, named: bool) -> Iterator[Part]:
    limits = [concern for concern in news if not (concern.questions or concern.is_day_one)]
    yield from concern_parts(limits, MOST_IN_AN_ALERT, named=named)
    yield from day_one_parts([c for c in news if c.is_day_one and not c.questions])
    yield from question_parts([concern for concern in news if concern.questions])
    yield from footnotes([c.about for c in limits[:MOST_IN_AN_ALERT] if isinstance(c.about, Count)])
