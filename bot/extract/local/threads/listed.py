"""A change to one of the stays that the thread has just listed: "cancel the second one"."""

from dataclasses import replace

from bot.extract.local.changes.changes import read_changes
from bot.extract.local.threads.card import position_word
from bot.extract.local.threads.positions import RANKS
from bot.extract.local.threads.thread import Thread
from bot.extract.reading import Reading

_IN_A_CHANGE = (
    "amending calling_off nth trip =one =by =back when length be mark please article to until"
)


def change_to_listed(thread: Thread) -> Reading | None:
    memory, tags = thread.memory, thread.tags
    is_one_list = memory.last_request and memory.last_request.kind == "search"
    if not (is_one_list and len(memory.people) == 1) or memory.doubt:
        return None
    position = RANKS.get(position_word(tags))
    is_an_order = tags.says("amending|calling_off !question_mark") and tags.has_only(_IN_A_CHANGE)
    if position is None or not is_an_order:
        return None
    [change, *_] = read_changes(tags)
    is_clear = change.has_news and not change.when
    return Reading((replace(change, position=position),)) if is_clear else None
