"""The facts that one clause states of a person.

A permit or a citizenship lifts limits, so this does not list what to distrust. A clause is read
only if every word in it is one that such facts are stated in.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from bot.extract.dates.grammar import number_in, split_range
from bot.extract.dates.phrase import When
from bot.extract.local.syntax.roles import tense_at, verb_of
from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Claim, FactKind, Tense
from bot.extract.vocabulary import data_file, phrases

# The first that fits some word of a clause says what the clause is about.
_SUBJECTS: tuple[tuple[FactKind, str], ...] = (
    ("permit", "_+permit"),
    ("citizenship", "_+citizen"),
    ("workplace", "_+workplace"),
    ("uk_resident", "_+was_resident"),
    ("uk_ties", "_+ties"),
    ("joined", "_+joined|rehired"),
    ("left", "_+leaver"),
    ("complete", "_+complete"),
    ("employee_id", "_+employee_id"),
    ("name", "_+rename"),
    ("workplace", "_+=works in|from !..period & _ !..day+!range"),
    ("goal", "..goal _+rule_name"),
    ("abode", "..abode|gave_up _+dwelling ..place"),
    ("abode", "..abode|gave_up place _+dwelling"),
    ("email", "_+handle+!person"),
    ("slack", "be _+handle"),
    ("slack", "..slack _+handle+stranger"),
    ("home", "people helper* _+=move|=moves|=moved|=moving+!denied to|from|lives"),
    ("home", "possessive|owner|comma|bracket _+=home|=address colon|in|to|be* place"),
    ("home", "_+lives+!=home"),
    ("citizenship", "be|comma|bracket filler|article* _+nationality mark|edge|and"),
)
_MOVES = "move =relocated_to =relocates_to =relocating_to"
_FOR_GOOD = "=permanently =for_good =home =address"
_HAS_A_PLACE = {"home", "citizenship", "abode", "workplace"}
_NOT_THEIRS = (
    "possessive|owner ..thing+!=passport+!site/mark|and|people _",
    "..=need|=needs|=require|=requires/mark|and|verb _",
)
_NOT_ASSERTED = "_+unreal|sought|maybe|unconfirmed", "!permit _+say+!=approved|=confirmed"
_BEARS_ON_COUNTS = {*_HAS_A_PLACE, "permit", "left"}
_IN_A_FACT = (
    "people name possessive owner article be have got do future filler please mark in from to for"
    " on until since and but not place nationality when length every permit citizen lives abode"
    " dwelling workplace leaver expires gave_up cancel change extend move arrive finish back ditto"
    " oops grant =valid =dual =hold =holds =holder =new =issued =received =obtained =renewed"
    " =became =acquired =office =state =status =address =of =as =it =that =here =works =says"
    " =confirmed =holiday =day =every_day =good =came_through =small =studio =rented"
)
_A_REASON = "when|place|citizen _+for|with|=through article|owner|noun|business|role* edge|mark"
_MEANS_SOMETHING_ELSE = (
    "_+=passport in|from|to|expires",
    "..not|gave_up _+=passport",
    "_+leaver article",
)
_NOT_HELD = (
    "_+got|gave_up+ing_form",
    "_+future|waiting|must|=get",
    "for owner|article nationality* _+permit",
    "_+=had !..when",
)
_COUNTRY_OF_CITIZEN = (
    "_+nationality",
    "_ ..citizen/verb|mark",
    "citizen =of|be|colon|from|in|and|comma|place|article|=both* _ !noun|department",
)


def claims_in(clause: Passage, *, is_new: bool) -> Iterator[Claim]:
    """A newcomer is introduced with a job title and the like, which need not be read."""
    found = ((about, tag) for about, pattern in _SUBJECTS for tag in clause if fits(tag, pattern))
    about, cue = next(found, (None, EDGE))
    if about is None or any_fits(clause, *_NOT_ASSERTED) or fits(cue, *_NOT_THEIRS):
        return
    is_lenient = is_new and about != "permit"
    if about in _BEARS_ON_COUNTS and not (is_lenient or _is_plainly_put(about, cue, clause)):
        return
    claim = _with_length(_dated(Claim(about, tense=_tense(cue, clause)), clause), clause)
    is_denial = any_fits(clause.all("not"), "_ !place|nationality", "be _") or (
        clause.has("gave_up cancel") and not claim.until
    )
    claim = replace(claim, denied=is_denial and about not in {"left", "uk_ties"})
    places = [tag for tag in clause.all("place nationality") if not tag.previous.has("old")]
    if about == "home":
        places = [tag for tag in places if fits(tag, "!from _ !plain|department")][:1]
        claim = replace(claim, may_be_a_stay=cue.has(_MOVES) and not clause.has(_FOR_GOOD))
    elif about == "citizenship":
        places = [tag for tag in places if fits(tag, *_COUNTRY_OF_CITIZEN)]
    if about == "permit":
        where = places[0].text if places else _issuer(cue.word)
        yield replace(claim, where=where, value=cue.text, right=cue.values("permit")[0])
    elif about in _HAS_A_PLACE:
        yield from (replace(claim, where=place.text) for place in places)
    else:
        yield replace(claim, value=_value(about, cue, clause))


def _is_plainly_put(about: FactKind, cue: Tag, clause: Passage) -> bool:
    if about == "left":
        is_unsettled = clause.has("not") and not cue.has("not") and "no longer" not in cue.word
    elif about in {"permit", "citizenship", "abode"}:
        is_unsettled = any_fits(clause, *_NOT_HELD)
    else:
        is_unsettled = False
    is_mixed = len(set(clause.values("permit"))) > 1 or any_fits(
        clause, "..not|mark _+person not|do"
    )
    stated = clause if about == "permit" else Passage(takewhile(_is_no_reason, clause))
    is_known = stated.has_only(_IN_A_FACT) and not fits(cue, *_MEANS_SOMETHING_ELSE)
    return is_known and not (is_unsettled or is_mixed)


def _is_no_reason(tag: Tag) -> bool:
    return not fits(tag, _A_REASON)


def _tense(cue: Tag, clause: Passage) -> Tense | None:
    """Whoever "has resigned, effective 14 May" or "was hired and starts on 3 May" is yet to."""
    date = clause.first("when")
    if any_fits(clause.all("expires finish"), "_+past_form") or date.previous.has("=since"):
        return "past"
    if any_fits(clause.all("move"), "be+present_form _+ing_form"):
        return "future"
    if verb_of(date).start > cue.start:
        return tense_at(date)
    return None if date.before("article").has("since") else tense_of(cue)


def _with_length(claim: Claim, clause: Passage) -> Claim:
    if not clause.has("length") or (claim.about == "permit" and claim.until):
        return claim
    if claim.about != "permit" or not claim.since:
        raise Unsure  # "Three days a week" does not say which, nor "for two years" from when.
    return replace(claim, length=clause.first("length").text)


def _dated(claim: Claim, clause: Passage) -> Claim:
    for tag in clause.all("when vague"):
        since, until = split_range(tag.text)
        ends = fits(tag, "until|expires|finish|to on|in* _") and claim.about != "complete"
        if claim.about == "workplace" and isinstance(tag.phrase, When) and tag.phrase.weekdays:
            claim = replace(claim, weekdays=claim.weekdays + tag.phrase.weekdays)
        elif until:
            claim = replace(claim, since=since, until=until)
        elif ends or claim.about == "left":
            claim = replace(claim, until=tag.text)
        else:
            claim = replace(claim, since=tag.text)
    return claim


def name_from(first: Tag) -> str:
    """A name that is new, so that any of its words could be taken for something else."""
    ends = "comma bracket colon sentence_end when and" + " place" * (" " in first.text)
    rest = first.rightwards(ends)
    goes_on = "_+capital+!caps+!nationality" if first.has("capital") else "_+plain|tight"
    words = [first, *takewhile(lambda tag: fits(tag, goes_on, "_+tight", "_+plain capital"), rest)]
    return "".join(" " * (tag.start > tag.previous.end) + tag.text for tag in words).strip()


def _issuer(permit: str) -> str:
    for country, names in data_file("cues")["permit_places"].items():
        if any(permit.startswith(" ".join(name)) for name in phrases(names)):
            return str(country)
    return ""


def _value(about: FactKind, cue: Tag, clause: Passage) -> str:
    match about:
        case "uk_ties":
            word = cue.before("place nationality").word
            if (count := 0 if word == "no" else number_in(word)) is None:
                raise Unsure
            return str(count)
        case "employee_id":
            return cue.after("be colon to").text
        case "name":
            lead_in = cue.rightwards("mark").first("to") or cue
            return name_from(lead_in.following)
        case "goal":
            return cue.values("rule_name")[0]
        case _:
            return cue.text if cue.has("handle") else ""
