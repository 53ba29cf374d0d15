"""Whether a reply in a thread only remarks on the trip, though it has a date, place or name."""

from bot.extract.local.syntax.roles import is_back_at_work
from bot.extract.local.words.patterns import any_fits, any_passes
from bot.extract.local.words.tags import Passage, sentences_of

# A reply with no "sorry" or "actually" is a correction only if it has none of these.
_OTHER_MATTERS = (
    "_+plain|thing|permit|citizen|remote|show+!adverb+!name|strange+!trip+!travel+!=expected|=least|nth",
    "be _+waiting",
    "_+=take|=took|=takes|=visa|=passport",
    "be =out|away _+=today|=tomorrow",
    "edge =same in|for _+period",
    "length in _+place =before edge|mark",
)
_AT_WORK = (
    "business|hands_on|=onsite|=on_site|=work|=presenting|=speaking|=teaching|=training|=attending"
)


def is_a_remark(words: Passage, *, is_marked: bool) -> bool:
    is_a_change = is_marked or words.has("amend revising calling_off")
    if any_passes("no_correction", words) or any(map(is_back_at_work, words.all("day"))):
        return True
    if is_a_change:
        return words.says("oops !amending") and any_passes("beside_the_point", matter_of(words))
    return _is_of_other_matters(words)


def points_past_it(words: Passage) -> bool:
    """Whether the stay that an answer names is not the one meant, as in "keep the May one"."""
    return words.has("not =keep =but except =after =before or") or any_fits(words, "me _+log")


def _is_of_other_matters(words: Passage) -> bool:
    # The days of work may be only some of the days there.
    is_of_work = words.says(f"{_AT_WORK} range|length")
    is_of_work = is_of_work or any_fits(words.all("arrive"), "=he|=she _+=starts|=begins")
    is_their_travel = any_fits(words.all("travel_verb"), "pronoun helper* _+travel")
    return is_of_work or (not is_their_travel and any_fits(matter_of(words), *_OTHER_MATTERS))


def matter_of(tags: Passage) -> Passage:
    """Without clauses such as "good question"."""
    clauses = sentences_of(
        tags.tags, cut_before=lambda tag: tag.has("comma dash colon bracket but")
    )
    matter = Passage.joining(one for one in clauses if one.has("person place when length"))
    return matter if matter.tags else tags
