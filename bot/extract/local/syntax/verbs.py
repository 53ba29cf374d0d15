"""Tense, which decides the year or the week of a date that names none."""

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage, Tag
from bot.extract.reading import Tense

# "Have we logged…" and "did he book…" say nothing of when the trip is.
_OF_THE_PAPERWORK = (
    "=we|=i|=you|=anyone|be _+log",
    "..trip _+past_form+log|amend|=approved|=confirmed|=booked|=rejected",
    "did people filler* _+booked",
    "did =i filler* _+say|log",
    "_+=did =i|=we filler* =enter|=put for",
    "_+=did =you got person possessive",
    "=was|=were people* _+=headed",
)
_IS_DUE_HOME = (
    "_ on article* day",
    "_ in place on* day+!lately",
    "!=already _ from article* place on day+!lately !..arrive|back+past_form !..old|revised",
    "!=already _ weekday !..arrive|back+past_form !..=earlier",
    "!=already _ from article* place on* weekday !..arrive|back+past_form !..old|=earlier",
)
_IS_YET_TO_COME = (
    "_+=due_back|=due_home",
    "=expected|=should_be|=should be* _+back",
    "edge person to _+go",
    "edge please* =bring|=send person _+back",
    "have+present_form =been say to _+go",
)
_IS_PAST_ONLY_BY_THEN = (
    "be+present_form _+home+past_form",  # "Is finished as of Friday"
    "..day =having _",  # "Will leave on 9 May, having come on the 3rd"
)
# "Tom home Friday, the job finished early"
_GIVES_A_REASON = (
    "..weekday comma|dash|but article* noun|calls_on|=we|=they helper* _+finish+past_form"
)
_IS_LEFT_OVER = "..how_long|how_many/mark _+=left in|on|question_mark|edge"
_GIVES_A_TENSE = "_+!show|trips", "_+past_form+!show", "who _+ing_form"


def tense_of(verb: Tag) -> Tense | None:
    """By the verb and its helpers, as in "is not going to fly"."""
    subject = verb.before("helper")
    group = [verb, *(tag for tag in verb.leftwards() if tag.start > subject.start or not subject)]
    if fits(subject, "be|do|modal|have _+people"):
        group.append(subject.previous)
    finite = next((tag for tag in reversed(group) if tag.has("verb")), verb)
    helpers = Passage(group[1:])
    if verb.has("booked") or helpers.has("booked"):
        # Whoever "got a flight over" may have taken it already.
        may_be_over = "_+be+past_form", "!have _+go+booked+past_form =over"
        return None if fits(finite, *may_be_over) else "future"
    if fits(verb, *_IS_PAST_ONLY_BY_THEN):
        return None
    if verb.has("send =relocated_to") and finite.has("have"):
        return None  # Whoever "has been posted" may be yet to go.
    if fits(verb, *_IS_YET_TO_COME):
        return "future"
    is_home = verb.word.endswith(("back", "home", "safe")) and not verb.has("ing_form")
    if is_home and finite.word.split()[0] in {"is", "are", "am", "'s"}:
        return _tense_of_being_home(verb)
    is_past = fits(finite, "_+past_form+!=headed|=planned_to", "!and person _+=set_off|=set_out")
    if fits(verb, "=ended_up _", "be =after _", "have =been _+ing_form ..=since"):
        return "past"
    if helpers.has("future =going"):
        return "past" if is_past and fits(finite, "_+!future", "_+=had_to") else "future"
    if is_past and fits(verb, "say|=told_me =that|people|be* _+motion+ing_form"):
        return None  # Whoever "said he was flying" may be yet to.
    is_participle = verb.has("past_form") or fits(verb, "have _+base_form+go|back")  # "Has come"
    if is_past or (finite.has("have") and is_participle):
        return "past"
    # "I leave on Monday" has a tense, but "Tom home Monday" is only a note.
    is_plural = fits(subject, "_+me|plural", "and _+person")
    if finite.has("present_form =must =should") or (finite.has("base_form") and is_plural):
        return "future" if verb.has("motion") else "present"
    return "future" if fits(verb, "_+=going", "be+present_form ing_form to _") else None


def _tense_of_being_home(verb: Tag) -> Tense | None:
    """ "Is back" is said of a return that is over, and of one that is due."""
    if fits(verb, *_IS_DUE_HOME):
        return "present"
    return "past" if fits(verb, "_ filler* from|since") else None


def first_tense(passage: Passage) -> Tense | None:
    verbs = (verb for verb in passage.all("travel_verb") if not fits(verb, _GIVES_A_REASON))
    return next(filter(None, map(tense_of, verbs)), None)


def tense_in(question: Passage) -> Tense | None:
    """The tense of a question, which its first verb gives."""
    if any_fits(question.all("future upcoming =going"), "_+!=have_to", "_ !place"):
        return "future"
    if any_fits(question.all("log booked say past_form"), *_OF_THE_PAPERWORK):
        return None
    verbs = (tag for tag in question.all("verb") if fits(tag, *_GIVES_A_TENSE))
    verb = next(verbs, EDGE)
    is_perfect = verb.has("have") and any(
        not fits(tag, "_+got|booked|=got_left", "people|=you _+=got_in", _IS_LEFT_OVER)
        for tag in question.all("past_form")
    )
    # This participle looks like the plain form.
    has_come = fits(verb, "_+have+!=have_to back+base_form")
    if verb.has("past_form") or is_perfect or has_come:
        return "past"
    return "present" if verb.has("present_form ing_form") else None
