"""A request that says all it needs to is read without the reason that is given for it.

In "the project was extended by a month, so Tom is in Rome until 28 May" the month is no stay's.
"""

from dataclasses import replace

from bot.extract.dates.phrase import When
from bot.extract.local.syntax.sentences import STATEMENT, kind_of
from bot.extract.local.syntax.verbs import tense_in
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Change, Reading, Request, Trips

_LEADS_TO_A_REQUEST = (
    "!edge _+=so please* people|order",
    "_+full_stop",
    "_+comma wh+!=who+!=which+!=where+!=when",
    "_+comma please|show|order+!ing_form",
    "..other_subject _+=but people",
    "..=after|=given/mark _+comma modal me",
)
_LEADS_TO_A_REASON = "_+=because|comma article noun"
_MAY_BE_NEWS = (
    "people helper* _+travel_verb+travel on* !=on_leave|=maternity_leave|=parental_leave",
    "people helper* _+amending",
    "possessive|owner place|period|upcoming|latest* _+trip|home|leave+!noun_too",
    "_+doubting|what_if|oops|personal|=flight",
    "!noun _+log",
)
_HAS_AN_ENGAGEMENT = "_ have article* noun"
_LOOKS_BACK = (
    "_+=there|=then|same_dates|ditto|=else+!=also",
    "_+that_one !noun|trip|place",
    "_+vague|later+!compared",
)
_GIVES_ITS_END = (
    "day|length|calling_off range|until|back|extra|shifting|amending|calling_off|origin"
)
_LOOKS_UP = {"status", "projection", "search", "last_visit"}
_OF_ANYONE = "_+who|team+!=we", "=all upcoming* _+trips"


def without_its_reason(text: str, tags: Passage) -> str | None:
    """The words of the request alone. None if it has no reason, or if it needs the reason's."""
    if tags.has("line_end"):
        return None
    if joint := _last(tags, *_LEADS_TO_A_REQUEST):
        reason, request = _either_side(joint, tags)
        if _needs_nothing_of(reason, request, is_one_sentence=not joint.has("full_stop")):
            return _with_name(text[joint.end :], request, reason, joint.end)
    if joint := _last(tags, _LEADS_TO_A_REASON):
        request, reason = _either_side(joint, tags)
        is_apart = not reason.has("people that_one trip place range")
        if is_apart and request.says("calling_off person place") and reason.has("when length"):
            return text[: joint.start].rstrip(", ")
    return None


def _last(tags: Passage, *patterns: str) -> Tag:
    return next((tag for tag in reversed(tags.tags[:-1]) if fits(tag, *patterns)), EDGE)


def _either_side(joint: Tag, tags: Passage) -> tuple[Passage, Passage]:
    at = tags.tags.index(joint)
    return Passage(tags.tags[:at]), Passage(tags.tags[at + 1 :])


def _needs_nothing_of(reason: Passage, request: Passage, *, is_one_sentence: bool) -> bool:
    is_a_clause = reason.has("verb amend past_form aside") and not reason.has("question_mark")
    is_a_clause = is_a_clause or reason.says("=after|=given person !trip|place|travel|day")
    if not is_a_clause or any_fits(reason, *_MAY_BE_NEWS):
        return False
    if (kind := kind_of(request)) in _LOOKS_UP:
        return not any_fits(reason.all("show"), "_+!past_form") and _asks_in_full(
            kind, reason, request
        )
    if kind not in {STATEMENT, "impact"} or not reason.says("when|length !wished"):
        return False
    if reason.has("person") and request.words("person") - reason.words("person"):
        return False  # Each has news of their own.
    # What keeps someone from staying on is no trip: "Tom has a talk in Oslo, so he is flying home".
    is_due_elsewhere = is_one_sentence and any_fits(reason.all("person"), _HAS_AN_ENGAGEMENT)
    comes_away = is_due_elsewhere and request.says("back|origin day !go|arrive|destination")
    comes_away = comes_away and len(request.all("day")) == 1
    if reason.says("people place") or (reason.has("place") and not request.has("place")):
        return comes_away and _is_dated_in_full(reason, request)
    return not any_fits(request, *_LOOKS_BACK) and _is_dated_in_full(reason, request)


def _is_dated_in_full(reason: Passage, request: Passage) -> bool:
    has_bare_days = any(map(is_bare, request.texts("day")))
    if reason.has("period") and (
        not request.has("place") or (has_bare_days and not reason.has("past_form"))
    ):
        return False  # It may say which stay is meant, or which week.
    if reason.has("arrive") and not request.has("range amending shifting"):
        return False
    if not request.says(_GIVES_ITS_END):
        return False
    names_a_month = not all(map(is_bare, reason.texts("day"))) and not reason.has("lately")
    if has_bare_days and names_a_month and not request.has("range"):
        raise Unsure  # "It now ends on 28 May, so Tom stays until the 28th"
    return True


def _asks_in_full(kind: str, reason: Passage, question: Passage) -> bool:
    is_of_anyone = any_fits(question, *_OF_ANYONE) and not question.has("pronoun")
    is_of_anyone = is_of_anyone or (question.says("trips !pronoun") and not reason.has("person"))
    if question.has("=there =then that_one same_dates") and not question.has("when"):
        return False
    is_as_of = kind == "status" and question.has("current when")
    if reason.has("place") and not (question.has("place") or is_of_anyone or is_as_of):
        return False
    if (
        reason.says("proven day")
        or reason.says("person until")
        or not (is_of_anyone or question.has("person pronoun"))
    ):
        return False
    if is_of_anyone and reason.has("person") and tense_in(question) != "past":
        return True
    if not reason.has("when"):
        return is_of_anyone and reason.has("person")
    if kind == "projection":
        return not reason.has("arrive go length from")
    is_over = tense_in(reason) == "past" or any_fits(reason.all("past_form"), "people _")
    is_of_now = is_over or question.has("when current upcoming =all")
    return is_of_now and (question.has("when") or tense_in(question) != "past")


def _with_name(words: str, request: Passage, reason: Passage, offset: int) -> str | None:
    pronoun = request.first("=he =she =him =his =her")
    if request.has("=they =them =their") and not request.has("person"):
        return None
    if request.has("person") or not pronoun:
        return words if request.has("people who team trips") else None
    if len(reason.words("person")) != 1:
        return None
    owns = fits(pronoun, "_+=his", "_+=her place|upcoming* trip")
    name = reason.first("person").text + "'s" * owns
    rest = words[pronoun.end - offset :]
    return words[: pronoun.start - offset] + name + rest


def beside_other_dates(reading: Reading, tags: Passage) -> Reading:
    """A bare day may lie in the month of a date that is said before it, of whatever else."""
    return replace(reading, requests=tuple(_beside(one, tags) for one in reading.requests))


def _beside(request: Request, tags: Passage) -> Request:
    if isinstance(request, Change):
        other = _date_before(request.new_date, tags)
        if other.has("period") and other.text not in request.when:
            raise Unsure
    if not isinstance(request, Trips):
        return request
    legs = list(request.legs)
    index = next((index for index, leg in enumerate(legs) if leg.start), None)
    if index is not None and not (legs[index].within or legs[index].event):
        beside = _date_before(legs[index].start, tags) or _year_in(tags)
        legs[index] = replace(legs[index], beside=beside.text)
    return replace(request, legs=tuple(legs))


def _date_before(words: str, tags: Passage) -> Tag:
    own = next((tag for tag in tags.all("day") if tag.text == words), EDGE)
    earlier = (tag for tag in reversed(tags.all("when")) if tag.start < own.start)
    framing = (tag for tag in earlier if isinstance(tag.phrase, When) and _is_a_frame(tag.phrase))
    return next(framing, EDGE) if is_bare(words) else EDGE


def _year_in(tags: Passage) -> Tag:
    """As in "2026 trips that we missed"."""
    heading = (t for t in tags.up_to("person place") if fits(t, "_+period ..colon|line_end"))
    years = (t for t in heading if isinstance(t.phrase, When) and t.phrase.is_a_year)
    return next(years, EDGE)


def _is_a_frame(when: When) -> bool:
    return when.names_month or when.first.weeks_on is not None or bool(when.first.week_of)
