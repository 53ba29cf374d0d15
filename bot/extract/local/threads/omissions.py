"""Messages that take people or legs off a card with no verb of change."""

from bot.extract.local.threads.card import aimed_at, stay_by_position, stays_in
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import fits
from bot.extract.reading import Change

_ONLY_WHO = "person and filler mark please oops not be that_one =going =went"
_ONLY_WHERE = "place and filler mark please oops article trip nth =one =skip"


def omissions(thread: Thread) -> list[Change]:
    if thread.tags.has_only(_ONLY_WHO):
        return _of_people(thread)
    return _of_legs(thread) if thread.tags.has_only(_ONLY_WHERE) else []


def _of_people(thread: Thread) -> list[Change]:
    """As in "just Tom" and "not Ann"."""
    tags, on_card = thread.tags, {stay.person_id for stay in thread.memory.stays}
    named = {id_ for name in tags.texts("person") for id_ in thread.ids_of(name)}
    if not named < on_card:
        return []
    if fits(tags.first("person"), "=just|=only _") and not tags.has("not"):
        return [Change(tuple(sorted(on_card - named)), delete=True)]
    is_struck = fits(tags.first("person"), "not _ mark|edge") and len(named) == 1
    return [Change(tuple(named), delete=True)] if is_struck else []


def _of_legs(thread: Thread) -> list[Change]:
    """As in "just Rome", "skip Oslo" and "skip the second one"."""
    tags, stays = thread.tags, thread.memory.stays
    if tags.has("=skip") and (leg := stay_by_position(thread)):
        return [aimed_at(leg, Change(delete=True))]
    by_place = [stays_in(place, thread) for place in tags.texts("place")]
    named = {stay for there in by_place for stay in there}
    # Of several people, it may be said of the one who was just added.
    is_of_one = len({stay.person_id for stay in stays}) == 1
    if not (is_of_one and all(by_place) and named < set(stays)):
        return []
    is_kept = fits(tags.first("place"), "=just|=only article* _") and not tags.has("=skip")
    if not (is_kept or fits(tags.first("place"), "=skip article* _")):
        return []
    return [aimed_at(stay, Change(delete=True)) for stay in stays if (stay in named) != is_kept]
