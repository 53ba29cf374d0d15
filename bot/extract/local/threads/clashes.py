"""Answers to the questions that are put when a report meets a stay on file in its way.

Little more than a bare answer is taken. With other words in it, it may mean the opposite.
"""

from dataclasses import replace

from bot.extract.local.threads.card import lies_within
from bot.extract.local.threads.thread import Thread
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.reading import Change, Leg, OnOverlap, Profile, Reading, Trips
from domain.places.resolver import Place

SAY_IT_AGAIN = "The later arrival is not on this card. Report it again once this is approved."
_REPLACES = "agree =change =replace =replaces =overwrite"
_ADDS = "ditto again =both =separate =no =nope"
_IN_AN_ANSWER = f"{_REPLACES} {_ADDS} mark please article that_one =them =its =dates do not =they"
_YES = "=yes =yeah =yep =yup"
_AFTER_A_YES = (
    f"{_YES} {_REPLACES} change move finish =new =dates =early =then =trip go"
    " mark please article pronoun that_one =its be have do filler"
)
_ONLY_A_NEW_PLACE = f"{_YES} oops =i place mark"
_OFF = "calling_off denying old"
_IT_GOES_ON = (
    "edge =no|comma* pronoun helper* _+going_back edge|mark|to",
    "..=no/when be _+=still on|=going",
    "_+side_trip",
    "_+=different|=separate =trip",
)
_A_STAY, _A_HOME = "=stay =trip =work_trip =next", "lives =permanent"
_AROUND_EITHER = "business =new =there article pronoun that_one be filler please mark"
_AROUND_A_YES = "agree period in that_one be mark please"
_AROUND_A_DATE = "mark please article on pronoun that_one oops leave home"


def replace_or_add(thread: Thread) -> Reading | None:
    """The answer to "Do your dates replace those?", or to "Does that now end on that day?"."""
    clash = thread.memory.clash
    meant = meant_of_the_old_stay(thread) if clash in {"overlap", "weekend"} else None
    if meant is None:
        return None
    if clash == "weekend" and meant != "ask":
        # The trip ends an open stay by itself, unless it is a side trip.
        return Reading((Trips("log", (), on_overlap="add", is_side_trip=meant == "add"),))
    return Reading((Trips("log", (), on_overlap=meant),))


def meant_of_the_old_stay(thread: Thread) -> OnOverlap | None:
    """None if it is no answer. An unclear one is asked for again."""
    tags = thread.tags
    if tags.has("when length person"):
        return None
    if any_fits(tags, *_IT_GOES_ON) and not tags.has(f"=yes not question_mark {_OFF} =replace"):
        return "add" if thread.names_only_what_is_in_the_way else "ask"
    if tags.head.has(_YES):
        return _meant_by_a_yes(thread)
    is_bare = all(tag.has(_IN_AN_ANSWER) or fits(tag, "_+=keep =both") for tag in tags)
    replaces, adds = tags.has(_REPLACES), tags.has(_ADDS)
    if is_bare and replaces != adds and not tags.has("not"):
        return "replace" if replaces else "add"
    is_a_no = fits(tags.head, "_+=no|=nope|=keep") and not tags.has("place")
    is_an_attempt = is_a_no or thread.says_nothing_new or (is_bare and (replaces or adds))
    return "ask" if is_an_attempt else None


def _meant_by_a_yes(thread: Thread) -> OnOverlap | None:
    tags = thread.tags
    is_of_the_old = thread.names_only_what_is_in_the_way
    if tags.has("question_mark") or any_fits(tags.all("amend"), "not _"):
        return "ask"
    if tags.has("place") and tags.has(f"{_OFF} =replace") and not tags.has("but =and"):
        return "replace" if is_of_the_old else "ask"
    is_another_place = tags.says("oops place") and tags.has_only(_ONLY_A_NEW_PLACE)
    if tags.has("never_mind") or (is_another_place and not is_of_the_old):
        return None  # "Yeah, sorry, Rome" corrects the report, and answers nothing.
    # A stay in another place can be replaced, but "move that" would ask for something else.
    moves_another = tags.has("change move") and not thread.is_of_the_place_in_the_way
    is_plain = tags.has_only(_AFTER_A_YES) and not (tags.has(_ADDS) or moves_another)
    return "replace" if is_plain else "ask"


def as_it_was_read(thread: Thread) -> Reading | None:
    """The answer to "Do you mean that day?", unless it gives another."""
    tags, memory = thread.tags, thread.memory
    if memory.clash != "too_soon":
        return None
    is_same_month = all(lies_within(tag.phrase, thread) for tag in tags.all("period"))
    is_yes = tags.has("agree period") and is_same_month and tags.has_only(_AROUND_A_YES)
    if is_yes or thread.text.strip() in memory.offered[:1]:
        return Reading((Trips("log", (), on_overlap="add"),))
    return None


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
    is_a_stay, is_a_home = tags.has(_A_STAY), tags.has(_A_HOME)
    if is_a_stay == is_a_home or not tags.has_only(f"{_A_STAY} {_A_HOME} {_AROUND_EITHER}"):
        return None
    [move] = last.claims
    if is_a_home:
        return Reading((replace(last, claims=(replace(move, may_be_a_stay=False),)),))
    leg = Leg(last.who, move.where, move.since, move.until, tense=move.tense)
    return Reading((Trips("log", (leg,)),))
