"""Whether words that call something off, or deny it, are about a whole stay and nothing else.

A wrong deletion loses days, so this does not list what to distrust. Any unknown word that could
narrow the verb is enough: "cancel the insurance for the trip", "is not going to Rome alone".
"""

from itertools import takewhile

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag

_CLAUSE_END = "mark but and =as =due =since =after"
_UNKNOWN = "_+plain|thing+!adverb|code|affirming|nth|spelt !trip"
_WHO_CANCELS = "opener article|owner* noun* have|filler|adverb* _+past_form person|article"
_OWNS_THE_SUBJECT = "!on|for|from|in|to|with|=of|=about _+person"
_NOT_FOR_GOOD = (
    "_+move that_one|pronoun",
    "and|but|trip|that_one helper* _+move",
    "..denied/mark|but _+until",
    "calling_off _+until+!still_there",
    "calling_off _+=as =planned",
    "_+cancel+past_form ..=by_mistake/mark",
    "_+rehired",
    "..maybe/mark _+cancel colon",
    "..=whether|=if/mark _+cancel+past_form",
    "in place day and helper* _+denying",  # "was ill in Rome 3-7 May and could not fly"
)
_CANCELS_SOMETHING_ELSE = (
    "tight _",  # "un-cancelled"
    "_ that_one|me on|from ..trip",
    "_ article|owner* =hotel|=room|=car|=flight !..trip|place",
    "_ article|owner* =hotel|=room|=car for|on|in",
    "_ ..trip/mark plain|thing+!adverb|strange+base_form mark|edge",
)
# "Isn't in Rome" and "hasn't gone there yet" leave a booking as it is.
_ONLY_AS_YET = (
    "trip _+be not in !place",  # "Isn't in my calendar"
    "_+be+present_form filler* not filler* in place filler|current* mark|edge",
    "have+present_form not _ !..when/mark",
    "have+present_form not _ ..period/mark",
)
_IS_NO_DENIAL = (
    "..=almost|=nearly/people _+not",
    "..=when|=whenever/mark _+not",
    "_+not =just|=only|whole|not",
    "_+=as =long|=early|=soon|=late",
    "not show|say people _+unreal",  # "I did not know he was going"
    "_+=never =goes|=flies|=travels",
    "_+=missed ..and !..not",  # "…missed his flight and took the ferry"
)
_CAME_TO_NOTHING = (
    "..unreal ..=but _+cancel|remote|=ill|=bailed",
    "..unreal ..=but =plans|=plan _+change",
    "..unreal ..=but _+change owner =mind",
)
_GOES_OTHERWISE = "..denied ..place mark|but people helper* _+go+!denied !..place|when|plain|back"


def is_of_the_stay(passage: Passage) -> bool:
    if passage.has("partial") or any_fits(passage, *_NOT_FOR_GOOD):
        return False
    if verbs := passage.all("calling_off"):
        return any(map(_calls_off_a_stay, verbs))
    if any_fits(passage, *_IS_NO_DENIAL) or _is_only_a_plan(passage):
        return False
    goes_otherwise = any_fits(passage.all("go"), _GOES_OTHERWISE)
    return any(map(_denies_a_stay, passage.all("denying"))) and not goes_otherwise


def _is_only_a_plan(passage: Passage) -> bool:
    """ "Tom was going to Rome in May" does not say that he no longer is."""
    is_planned = any_fits(passage.all("unreal"), "_+=was|=were|=planned|=used")
    return is_planned and not any_fits(passage, "_+not", *_CAME_TO_NOTHING)


def _calls_off_a_stay(verb: Tag) -> bool:
    after = verb.rightwards(_CLAUSE_END)
    last = next(reversed(after.all("trip place person")), verb)
    between = Passage(tag for tag in after if tag.start < last.start)
    if _has_unknown(between) or fits(verb, *_CANCELS_SOMETHING_ELSE):
        return False
    lead_in = verb.leftwards(f"{_CLAUSE_END} say")
    before = Passage(takewhile(lambda tag: not fits(tag, _OWNS_THE_SUBJECT), lead_in))
    return fits(verb, _WHO_CANCELS) or not (_has_unknown(before) or before.has("help counting"))


def _denies_a_stay(verb: Tag) -> bool:
    after = verb.rightwards(_CLAUSE_END)
    is_change_of_plan = fits(verb, "=no_longer _") or after.has("=anymore =after_all")
    is_narrowed = _has_unknown(after) or after.has("site wanted") or fits(verb, *_ONLY_AS_YET)
    is_narrowed = is_narrowed or any_fits(
        after, "place _+for+business", "place on _+business|personal"
    )
    return not (after.has("with =alone") or (is_narrowed and not is_change_of_plan))


def _has_unknown(words: Passage) -> bool:
    """Not one that only says what kind of trip it is."""
    return any_fits(words, _UNKNOWN)
