"""Where a message goes on to correct the trip that it has just reported.

Most words after a report only remark on it, though they hold a "sorry", a date or a name. So
little more than a bare correction is taken for one.
"""

from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Tag, sentences_of
from bot.extract.reading import Change, Reading, Trips

_IS_A_REPORT = "people place day !on_file|amending|revising|calling_off|question_mark|what_if"
_SECOND_TRY = "comma|dash _+retraction|=actually"
_TAKES_IT_BACK = (
    "_+retraction|=whoops|=my_bad|=my_mistake|=new_plan comma|dash|colon",
    "_+=actually comma|that_one|pronoun|when",
    "_+=make_it|=make_that",
    "_+=i =mean|=meant",
    "_+=wrong worker|=month|=date|=dates|=place|=city",
    "_+=i got article =month|=date|=dates =wrong",
    "_+=not article* day|place|person comma",
)
_CHANGES_IT = "_+amend+base_form that_one", "_+article noun move that_one to article* day"
_IN_A_CORRECTION = (
    "_+person|place|when|length|mark|article|that_one|be|to|from|on|in|for|until|=by|=back",
    "_+oops|old|amend|pronoun|please|worker|=only|=month|=date|=dates|=city|=got",
    "_+=i =mean|=meant|got",
    "pronoun helper* _+motion",
    "article _+noun move",
)
_IS_A_REMARK = "_+=should_be|=instead", "_+=no !mark", "_+=meant to", "comma _+person acting"


def start_of_afterthought(tags: Passage, as_one: Reading) -> Tag | None:
    places = tags.texts("place")
    if any(isinstance(one, Change) and one.new_where in places for one in as_one.requests):
        return None  # That finds the stay on file, and otherwise reports it.
    report = Passage()
    for clause in sentences_of(tags.tags, cut_before=lambda tag: fits(tag, _SECOND_TRY)):
        first = next((tag for tag in clause if not fits(tag, "_+please+!oops")), clause.head)
        is_taken_back = fits(first, *_TAKES_IT_BACK)
        if (is_taken_back or fits(first, *_CHANGES_IT)) and report.says(_IS_A_REPORT):
            is_meant = is_taken_back or _is_news(report, as_one)
            rest = Passage(tags.tags[len(report.tags) :])
            return clause.head if is_meant and _is_bare(rest) else None
        report += clause
    return None


def _is_bare(words: Passage) -> bool:
    if words.says("pronoun place when"):
        return False  # "Actually, she is in Oslo 7-9 May" may be the next leg.
    if words.says("person ditto !place|when"):
        return words.has_only("person ditto oops mark be go")
    is_late = any(tag.text.endswith(" late") for tag in words)  # The report is, and not the trip.
    is_bare = not is_late and all(fits(tag, *_IN_A_CORRECTION) for tag in words)
    return is_bare and words.has("person place when length") and not any_fits(words, *_IS_A_REMARK)


def _is_news(report: Passage, as_one: Reading) -> bool:
    """Otherwise the change has been read already, as one to a stay on file."""
    return any(
        isinstance(request, Trips)
        or (isinstance(request, Change) and request.start in report.texts("range"))
        for request in as_one.requests
    )
