"""Leave out the words that are about something else, so that they lend nothing to the request.

"Payroll closes on the 25th" gives a trip no end, and "for a tax seminar" asks nothing about tax.
The tests that are named here are in data/contexts/1-names.yaml.
"""

from functools import partial

from bot.extract.dates.phrase import When
from bot.extract.local.words.patterns import any_fits, fits, passes
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import Passage, Tag, link, sentences_of

_MATTER = "person place team where trips counting export"
_NEEDS_NO_DATE = (
    "range length day_trip until home leave amend old =off wh show counting trips question_mark"
)
_ALWAYS_BEARS = (
    "person place pronoun name day_trip unconfirmed hearsay what_if wh question_mark handle"
    " channel log =once =provided =subject =including =included"
)
_MAY_BEAR = (
    "period trip trips amend booked ditto personal still_there unreal remote layover all_right"
    " never_mind undo waiting permit citizen lives newcomer oops again then except or overnight"
    " unchanged on_file =option =proposal in_hindsight in_advance =remote =remotely"
)
# These ask for something, unless the clause is about something else: "compliance is asking".
_MAY_ASK = "counting limit check export digest picture help"
_LOADED = "amend of_limits status what_if check home arrive leave log show number latest"
_ENDS_A_PURPOSE = (
    "mark when length vague place person pronoun and or but then from until be modal not =if =when"
    " =before =without =back =returning =arriving =leaving =departing"
)
# "Tom's Rome trip, 3-7 May, fell apart"
_VERB_OF_A_TRIP = "possessive place* trip details* range pause* _+past_form|be"
# "One more before I head out: Tom is in Rome"
_LEADS_UP_TO_NEWS = "_ comma|but* colon|dash|=so ..person|place & !..person|place _"
_ONLY_OF_THE_SENDER = "=before =i go|leave|=on_leave !person|place|when|booked|what_if"
_RECALLS_A_TALK = "_+=as =discussed|=agreed|=mentioned|=requested period mark"
_HEADS_OTHER_THAN_TRIPS = "..=requests|=remote _ colon line_end"
_MAY_BE_A_LENGTH = "for _+number strange|=hrs"
_LONGEST_SIGNATURE = 6
_PLAIN = frozenset({"plain", "base_form"})


def without_asides(tags: list[Tag]) -> list[Tag]:
    # Each begins with the mark or the word that joins it to the one before.
    parts = sentences_of(_unsigned(tags), cut_before=partial(passes, "joins_clauses"))
    clauses = [(clause, _is_aside(clause)) for clause in parts]
    matter = Passage.joining(clause for clause, is_aside in clauses if not is_aside)
    if not matter.has(_MATTER):
        return tags
    # "…from 3 May. The workshop ends on the 9th" may give the end, so that date must be weighed.
    is_whole = matter.has(_NEEDS_NO_DATE) or len(matter.all("day")) > 1
    is_whole = is_whole and not _lacks_a_month(matter)
    is_unframed = any(map(is_bare, matter.texts("day")))
    kept: list[Tag] = []
    for clause, is_aside in clauses:
        is_opening = not kept or kept[-1].has("sentence_end")
        if not is_aside:
            kept += clause.tags[is_opening and _only_leads_in(clause.head) :]
        elif (_is_dated(clause) and not is_whole) or (is_unframed and _is_put_off(clause)):
            kept += _only_dates(clause)
        elif not is_opening:
            kept += clause.all("sentence_end")
    link(kept)
    for tag in Passage(kept).all("for to"):
        if tag.previous.has("day place length"):
            _quieten_purpose(tag.rightwards(_ENDS_A_PURPOSE))
    return kept


def _is_put_off(clause: Passage) -> bool:
    """As in "the launch has moved to June", which may give the trip its month."""
    return any_fits(clause.all("period"), "..move to _")


def _lacks_a_month(matter: Passage) -> bool:
    dates = [tag.phrase for tag in matter.all("when") if isinstance(tag.phrase, When)]
    return any(when.first.day for when in dates) and not any(w.names_month for w in dates)


def _only_leads_in(tag: Tag) -> bool:
    return fits(tag, "!edge _+?joins_clauses", "_+=ok =so|comma")


def _unsigned(tags: list[Tag]) -> list[Tag]:
    """In "Cheers, Dana" the name is no place. A colleague's name may say who "I" is, and stays."""
    for index in range(max(1, len(tags) - _LONGEST_SIGNATURE), len(tags)):
        is_closing = fits(tags[index], "edge _+closing")
        if not is_closing:
            continue
        body, signature = Passage(tags[:index]), Passage(tags[index:])
        is_of_others = body.says("person !me") and not fits(tags[index], "_ =to|for")
        if not signature.has("when verb" if is_of_others else "when verb person"):
            return body.tags
    return tags


def _is_aside(clause: Passage) -> bool:
    first, last = clause.opening, clause.tags[-1]
    is_of_another = passes("another_subject", first)
    is_reason = is_of_another and fits(last, "_ comma* =so")
    is_a_lead_in = fits(last, _LEADS_UP_TO_NEWS) and clause.says(_ONLY_OF_THE_SENDER)
    if is_a_lead_in or fits(first, _RECALLS_A_TALK):
        return True
    is_label = fits(last, _HEADS_OTHER_THAN_TRIPS) or fits(
        first, "_ plain* colon", "_+me mark", "_+plain+base_form that_one"
    )
    if is_label or clause.has(_ALWAYS_BEARS) or (clause.has(_MAY_BEAR) and not is_reason):
        return False
    is_denial = any_fits(clause.all("not"), "_ !plain", "..but _")
    if is_denial or passes("undoes_a_plan", clause.head) or fits(first, _VERB_OF_A_TRIP):
        return False
    if clause.has(_MAY_ASK):
        return is_of_another and not clause.has("=wants =needs")
    if is_of_another:
        return True
    is_news = (
        _is_dated(clause, "when length vague")
        or clause.says("home|show|status !plain !say")
        or clause.says("thing !verb")
    )
    is_remark = clause.has("plain thing me say =one") and len(clause.tags) > 1
    return is_remark and not (is_news or (clause.has("travel") and bool(first.previous)))


def _is_dated(words: Passage, kinds: str = "day") -> bool:
    return not all(fits(tag, "for _+=today") for tag in words.all(kinds))


def _only_dates(clause: Passage) -> list[Tag]:
    for tag in clause:
        tag.cues = tag.cues | {"aside"} if tag.has("when mark function") else _PLAIN
    return clause.tags


def _quieten_purpose(purpose: Passage) -> None:
    if purpose.has("noun") and not purpose.has("stretch days work_days unconfirmed"):
        for tag in purpose.all(_LOADED):
            tag.cues = tag.cues if fits(tag, _MAY_BE_A_LENGTH) else _PLAIN
