"""Whether words that call something off, or deny it, are about a whole stay and nothing else.

A wrong deletion loses days, so this does not list what to distrust. Any unknown word that could
narrow the verb is enough: "cancel the insurance for the trip", "is not going to Rome alone".
"""

from bot.extract.local.patterns import fits
from bot.extract.local.tags import Passage, Tag

_CLAUSE_END = "mark but and =as =due =since =after =on_account_of"
_WHO_CANCELS = "opener article|owner* noun* have|filler|adverb* _+past_form person|article"
_HOLDS_BACK = "help counting rehired"
_GOES_OTHERWISE = "..denied ..place mark|but people helper* _+go+!denied !..place|when|plain|back"


def is_of_the_stay(passage: Passage) -> bool:
    if verbs := passage.all("calling_off"):
        return any(map(_calls_off_a_stay, verbs)) and not passage.has("rehired")
    goes_otherwise = any(fits(verb, _GOES_OTHERWISE) for verb in passage.all("go"))
    return any(map(_denies_a_stay, passage.all("denying"))) and not goes_otherwise


def _calls_off_a_stay(verb: Tag) -> bool:
    before, after = verb.leftwards(f"{_CLAUSE_END} say"), verb.rightwards(_CLAUSE_END)
    last = next(reversed(after.all("trip place person")), verb)
    between = Passage(tag for tag in after if tag.start < last.start)
    has_subject = fits(verb, _WHO_CANCELS)
    if _has_unknown(between) or fits(verb, "tight _", "_ that_one|me on|from ..trip"):
        return False
    return has_subject or not (_has_unknown(before) or before.has(_HOLDS_BACK))


def _denies_a_stay(verb: Tag) -> bool:
    after = verb.rightwards(_CLAUSE_END)
    return not (_has_unknown(after) or after.has("with site wanted"))


def _has_unknown(words: Passage) -> bool:
    return any(fits(tag, "_+plain|thing+!adverb|code") for tag in words)
