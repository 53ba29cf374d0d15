"""Answers to the questions that are put when a report meets a stay on file in its way.

Little more than a bare answer is taken. With other words in it, it may mean the opposite.
"""

from dataclasses import replace

from bot.extract.local.threads.card import stays_in
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.reading import Change, Leg, OnOverlap, Profile, Reading, Trips
from domain.places.resolver import Place

SAY_IT_AGAIN = "The later arrival is not on this card. Report it again once this is approved."
_REPLACES = "agree =change =replace =replaces =overwrite"
_ADDS = "ditto again =both =separate =no =nope"
_IN_AN_ANSWER = f"{_REPLACES} {_ADDS} mark please article that_one =them =its =dates do not =they"
_THEY_GO_BACK = "_+=no comma* pronoun helper* going_back"
_STAY_OR_HOME = "=stay =trip lives =next =new =there article pronoun that_one be filler please mark"
_AROUND_A_DATE = "mark please article on pronoun that_one oops leave home"


def replace_or_add(thread: Thread) -> Reading | None:
    """The answer to "Do your dates replace those?", or to "Does that now end on that day?"."""
    clash = thread.memory.clash
    meant = _meant_of_the_old_stay(thread) if clash in {"overlap", "weekend"} else None
    if meant is None:
        return None
    if clash == "weekend" and meant != "ask":
        # The trip ends an open stay by itself, unless it is a side trip.
        return Reading((Trips("log", (), on_overlap="add", is_side_trip=meant == "add"),))
    return Reading((Trips("log", (), on_overlap=meant),))


def _meant_of_the_old_stay(thread: Thread) -> OnOverlap | None:
    """None if it is no answer. An unclear one is asked for again."""
    tags = thread.tags
    is_a_yes = fits(tags.first("agree"), "edge _+=yes")
    if is_a_yes and tags.says("calling_off|denying|old place !when|but|and|person"):
        is_of_the_new = any(stays_in(place, thread) for place in tags.texts("place"))
        return "ask" if is_of_the_new else "replace"
    they_go_back = any_fits(tags.all("=no"), _THEY_GO_BACK) and not tags.has("when")
    if they_go_back or tags.says("side_trip !when|place"):
        return "add"
    is_bare = all(tag.has(_IN_AN_ANSWER) or fits(tag, "_+=keep =both") for tag in tags)
    replaces, adds = tags.has(_REPLACES), tags.has(_ADDS)
    if not is_bare or not (replaces or adds):
        return None
    is_clear = replaces != adds and not tags.has("not")
    return ("replace" if replaces else "add") if is_clear else "ask"


def as_it_was_read(thread: Thread) -> Reading | None:
    """A yes to "Do they leave it on that day?"."""
    tags = thread.tags
    is_yes = tags.has("agree") and tags.has_only("agree mark please")
    is_asked = thread.memory.clash == "too_soon"
    return Reading((Trips("log", (), on_overlap="add"),)) if is_asked and is_yes else None


def missing_end(thread: Thread) -> Reading | None:
    """The answer to "When did that stay end?"."""
    tags, memory = thread.tags, thread.memory
    if memory.clash != "no_end":
        return None
    is_bare = tags.has_only(f"day {_AROUND_A_DATE}") and len(tags.all("day")) == 1
    is_correction = tags.says("oops !leave|home")
    if not is_bare or is_correction or tags.has("range present_form"):
        return None
    [stay] = memory.stays
    end = tags.first("day").text
    ended = Change((stay.person_id,), Place(stay.place).full_name, end=end, tense="past")
    return Reading((ended,), notes=(SAY_IT_AGAIN,))


def stay_or_home(thread: Thread) -> Reading | None:
    """The answer to "Is this move to the next stay, or to a new home?"."""
    tags, last = thread.tags, thread.memory.last_request
    if thread.memory.clash != "move" or not isinstance(last, Profile) or last.claims[1:]:
        return None
    is_a_stay, is_a_home = tags.has("=stay =trip =next"), tags.has("lives")
    if is_a_stay == is_a_home or not tags.has_only(_STAY_OR_HOME):
        return None
    [move] = last.claims
    if is_a_home:
        return Reading((replace(last, claims=(replace(move, may_be_a_stay=False),)),))
    leg = Leg(last.who, move.where, move.since, move.until, tense=move.tense)
    return Reading((Trips("log", (leg,)),))
