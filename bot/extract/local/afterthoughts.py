"""Where a message goes on to correct the trip that it has just reported."""

from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.tags import Passage, Tag, sentences_of
from bot.extract.reading import Change, Reading, Trips

_SECOND_TRY = "comma|dash _+retraction|=actually"
# "He extended it by two days" only explains the dates that were given.
_CORRECTS = (
    "_+oops|=skip",
    "_+revising|amending+!past_form",
    "_+move that_one to article* day",
)
_MATTER = "person place when length vague nth personal business day_trip reopen"
_IS_A_REPORT = "people place day !on_file|amending|revising|calling_off|question_mark|what_if"


def start_of_afterthought(tags: Passage, as_one: Reading) -> Tag | None:
    report = Passage()
    for clause in sentences_of(tags.tags, cut_before=lambda tag: fits(tag, _SECOND_TRY)):
        first = clause.tags[0]
        if any_fits(clause, *_CORRECTS) and report.says(_IS_A_REPORT):
            has_matter = Passage(tags.tags[len(report.tags) :]).has(_MATTER)
            return first if has_matter and (first.has("oops") or _is_news(report, as_one)) else None
        report += clause
    return None


def _is_news(report: Passage, as_one: Reading) -> bool:
    """In "Tom is in Rome 3-7 May. Move it to the 10th" those dates only describe a stay on file."""
    return any(
        isinstance(request, Trips)
        or (isinstance(request, Change) and request.start in report.texts("range"))
        for request in as_one.requests
    )
