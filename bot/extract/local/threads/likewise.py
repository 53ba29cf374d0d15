"""Messages that ask for the change on a card to be made to another stay, as well or instead."""

from dataclasses import replace

from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Passage
from bot.extract.reading import Change

_ONLY_SAYS_WHICH_MONTH = "period =the =one =trip and ditto =same_for for please mark"
_ONLY_SAYS_WHICH = (
    "people place function comma dash full_stop ditto oops trip same_place what_about day"
)


def likewise(last: Change, thread: Thread) -> tuple[Change, ...]:
    """As in "Ann too", "the Rome one as well" and "sorry, I meant Ann"."""
    tags = thread.tags
    if tags.has("wh unchanged =stays"):
        return ()
    if last.when and tags.says("period ditto|and") and tags.has_only(_ONLY_SAYS_WHICH_MONTH):
        return last, replace(last, when=tags.texts("period"), count=0)
    if not (tags.has("person place") and tags.has_only(_ONLY_SAYS_WHICH)):
        return ()
    if last.joiners:
        is_one_more = tags.says("ditto|and !place|oops|possessive|not|day")
        return (replace(last, joiners=last.joiners + tags.texts("person")),) * is_one_more
    if tags.has("not"):
        return _in_their_place(last, thread)
    other = replace(last, who=tags.texts("person") or last.who, when=(), only=None, count=0)
    goes_there_too = last.reports_travel and last.start and not tags.has("place")
    other = other if goes_there_too else replace(other, where=tags.first("place").text)
    if tags.has("day"):
        return _with_own_end(last, other, tags)
    if tags.says("ditto|and !amend"):
        return last, other
    if tags.says("oops person possessive place trip"):
        return (other,)
    return (replace(last, who=other.who, count=0),) if tags.says("oops !place") else ()


def _in_their_place(last: Change, thread: Thread) -> tuple[Change, ...]:
    """As in "Ann, not Tom"."""
    match thread.tags.all("person"), last.who:
        case [new, old], [name] if fits(new, "_ comma* not person edge|mark"):
            is_theirs = thread.ids_of(old.text) & thread.ids_of(name) and not last.new_who
            return (replace(last, who=(new.text,)),) if is_theirs else ()
        case _:
            return ()


def _with_own_end(last: Change, other: Change, tags: Passage) -> tuple[Change, ...]:
    """As in "and Ann on Monday", after "Tom got back today"."""
    day, *more = tags.all("day")
    is_added = fits(day, "edge and person on|until|to* article* _+!range edge|mark")
    return (
        (last, replace(other, end=day.text, stays_on=""))
        if last.only_ends and is_added and not more
        else ()
    )
