"""Tense decides the year of a date, and no quote can vouch for it."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.extract.dates.calendar import Calendar, UnclearDate
from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import verb_of
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.words.tags import EDGE
from bot.extract.model.grounding import Account
from bot.extract.model.message import Message
from bot.extract.model.tools import Tense

# Further than this from today, and the same date in another year is much the nearer.
_FAR_DAYS = 270


def with_sound_tense(account: Account, message: Message) -> Account | None:
    """The English verb's tense, else the model's. None if its word alone would move a year."""
    date = account.one("start") or account.one("end")
    if date is None or account.kind == "impact":
        return account
    if message.is_english:
        verb = next(map(verb_of, message.tags_in(date.spans, "when")), EDGE)
        if verb is not EDGE and (tense := tense_of(verb)):
            return replace(account, tense=Tense(tense))
        if not message.tags.has("verb plain"):
            return replace(account, tense=Tense.UNSAID)
    phrases = (parse_date(cited.plain) for cited in account.all("start", "end"))
    whens = [phrase for phrase in phrases if isinstance(phrase, When)]
    return None if any(_moves_far(when, account.tense, message) for when in whens) else account


def _moves_far(when: When, tense: Tense, message: Message) -> bool:
    if tense not in {Tense.PAST, Tense.FUTURE}:
        return False
    said: Literal["past", "future"] = "past" if tense is Tense.PAST else "future"
    calendar = Calendar(message.context.today, message.context.day_first)
    with suppress(UnclearDate):
        nearest, meant = (
            calendar.in_fitting_order(lambda ordered: ordered.span(when.spans[0], None)).start,
            calendar.in_fitting_order(lambda ordered: ordered.span(when.spans[0], said)).start,
        )
        return meant != nearest and abs((meant - message.context.today).days) > _FAR_DAYS
    return False
