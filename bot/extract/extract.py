"""A message becomes intents: read it, locally or by the model, then resolve what was read."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from bot.extract.extraction import Context, Extraction
from bot.extract.intents import AmendStays, Ask, Decline, LogTrips, PastedRows
from bot.extract.local.message.afterthoughts import start_of_afterthought
from bot.extract.local.message.part_by_part import read_part_by_part
from bot.extract.local.message.reader import NOTHING, unclear
from bot.extract.local.threads.followups import FollowUp, follow_up
from bot.extract.local.threads.positions import words_of_button
from bot.extract.local.threads.thread import Thread
from bot.extract.local.threads.unread_corrections import is_meant_for_the_card
from bot.extract.local.words.names import Expected
from bot.extract.local.words.tags import Passage
from bot.extract.memory import Memory, dump
from bot.extract.reading import Query, Reading, Trips
from bot.extract.resolve.reading import resolve
from bot.extract.tagger import tag
from bot.extract.vocabulary import data_file

ModelReader = Callable[[str, Context], Reading | None]
Mode = Literal["auto", "local", "model"]

LONGEST_MESSAGE = 12_000
LONGEST_HEADING = 3
# Slack turns a spreadsheet's tabs into runs of spaces.
_DATE_COLUMNS = re.compile(r"(?:(?:\t| {2})\d{1,4}[-/.]\d\d?[-/.]\d{1,4} *?){2}")
TOO_LONG = (
    f"That is over {LONGEST_MESSAGE:,} characters, which is more than I read in a message. "
    "Send it as a file instead, and I will import it."
)
WHAT_CHANGES = "What should change on the card? Say it again in full, or press Edit."
PRESS_APPROVE = "Press Approve on the card to record it. A typed yes changes nothing."


def extract(
    text: str,
    context: Context,
    *,
    mode: Mode = "auto",
    model_reader: ModelReader | None = None,
    may_correct_itself: bool = True,
) -> Extraction:
    """Answers and corrections are always read locally, since only code holds the thread."""
    if len(text) > LONGEST_MESSAGE:
        return Extraction((Decline(TOO_LONG),), None, context.memory)
    if _is_table(text):
        return Extraction((PastedRows(text),), "local")
    memory = Memory.load(context.memory)
    tags = tag(text, context.roster, _expected(memory))
    if words := words_of_button(text, tags, memory):
        text, tags = words, tag(words, context.roster, _expected(memory))
    reading = read_part_by_part(text, tags, context.roster)
    if memory.reading and (step := follow_up(Thread(text, tags, reading, memory, context))):
        return _resolved(step, "local", memory, context)
    later = start_of_afterthought(tags, reading) if may_correct_itself else None
    if later and (corrected := _corrected_at_once(text[: tags.tags[-1].end], later.start, context)):
        return corrected
    if reading == NOTHING and context.card_pending and tags.says("agree !plain|not|unconfirmed"):
        return Extraction((Decline(PRESS_APPROVE),), "local", context.memory)
    if context.card_pending and is_meant_for_the_card(reading, tags, memory):
        return Extraction((Ask(WHAT_CHANGES),), "local", context.memory)
    if model_reader and (mode == "model" or (mode == "auto" and _is_left_unread(reading, tags))):
        if by_model := model_reader(text, context):
            return _resolved(FollowUp(by_model), "model", memory, context)
        reading = Reading((unclear(tags),)) if mode == "model" else reading
    return _resolved(FollowUp(reading), "local", memory, context)


def _corrected_at_once(text: str, cut: int, context: Context) -> Extraction | None:
    """As if the later words had been sent under the report's card."""
    first = extract(text[:cut].rstrip(", -"), context, may_correct_itself=False)
    if [type(intent) for intent in first.intents] not in ([LogTrips], [AmendStays]):
        return None
    under_its_card = replace(context, memory=first.memory, card_pending=True)
    second = extract(text[cut:], under_its_card, may_correct_itself=False)
    return replace(second, corrects_card=first.corrects_card) if second.corrects_card else None


def _resolved(
    step: FollowUp, reader: Literal["local", "model"], memory: Memory, context: Context
) -> Extraction:
    if step.day_first is not None:
        context = replace(context, day_first=step.day_first)
    if step.said_on:
        context = replace(context, today=step.said_on)
    if step.is_answer:
        memory = replace(memory, people=memory.people_before)
    intents, memory = resolve(step.reading, context, memory, continues=step.continues)
    # A question about a correction leaves the card as it is until there is an answer.
    corrects = step.corrects_card and type(intents[0]) in {LogTrips, AmendStays}
    return Extraction(intents, reader, dump(memory), dump(step.reading), corrects, step.day_first)


def _expected(memory: Memory) -> Expected:
    if memory.doubt:
        slot = memory.doubt.slot
        return None if slot in {"who", "purpose"} else "place" if slot == "where" else "date"
    if memory.proposal and memory.proposal == memory.reading and memory.card is None:
        return "date"  # Which stay is meant, or what should change about it.
    last = memory.last_request
    if isinstance(last, Query) and last.start and last.start != "today":
        return "date"
    return "place" if memory.stays and last and last.kind in {"log", "impact", "modify"} else None


def _is_table(text: str) -> bool:
    """Whether it opens with a row of column headings, or has rows with two columns of dates."""
    if len(_DATE_COLUMNS.findall(text)) > 1:
        return True
    header, _, rows = text.strip().strip("`").strip().partition("\n")
    if not rows or any(map(str.isdigit, header)):
        return False
    cells = [re.findall("[a-z]+", cell) for cell in re.split("[\t,;|]", header.strip("| ").lower())]
    known = set(data_file("spelling")["column_headings"])
    headed = sum(len(words) <= LONGEST_HEADING and not known.isdisjoint(words) for words in cells)
    return headed >= max(2, len(cells) / 2)


def _is_left_unread(local: Reading, tags: Passage) -> bool:
    """Whether a model might do better: there is a gap, and there are words with no cue."""
    if local == NOTHING:
        return tags.says("plain person|place|question_mark")
    legs = [leg for request in local.requests if isinstance(request, Trips) for leg in request.legs]
    is_whole = all(leg.who and leg.where and (leg.start or leg.end or leg.length) for leg in legs)
    return local.requests[0].kind == "unclear" or (tags.has("plain") and not is_whole)
