"""Read what is said about a person: that they are new, where they live, what they hold."""

from collections.abc import Iterator
from dataclasses import replace

from bot.extract.dates.grammar import split_range
from bot.extract.dates.phrase import When
from bot.extract.local.patterns import any_fits, fits
from bot.extract.local.roles import repeats
from bot.extract.local.tags import EDGE, Passage, Tag, Unsure
from bot.extract.local.verbs import tense_of
from bot.extract.reading import Claim, FactKind, Profile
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
    ("home", "possessive|owner|comma|bracket _+=home colon|in* place"),
    ("home", "_+lives+!=home"),
    ("citizenship", "be|comma|bracket filler|article* _+nationality mark|edge|and"),
)
_STARTS_A_FACT = (
    "permit citizen workplace was_resident ties joined leaver rehired complete employee_id rename"
    " lives abode handle nationality goal move"
)
_HAS_A_PLACE = {"home", "citizenship", "abode", "workplace"}
_NOT_THEIRS = (
    "possessive|owner ..thing+!=passport+!site/mark|and|people _",
    "..=need|=needs|=require|=requires/mark|and|verb _",
)
_COUNTRY_OF_CITIZEN = (
    "_+nationality",
    "_ ..citizen/verb|mark",
    "citizen =of|be|colon|from|in|and|comma|place|article|=both* _",
)
_COUNTS = ("no", "one", "two", "three", "four", "five")


def read_profile(passage: Passage) -> Profile | None:
    """None if it says nothing of the kind."""
    if not passage.has(f"{_STARTS_A_FACT} newcomer dwelling =works =home"):
        return None
    has_both_ends = passage.says("arrive finish") or not all(map(repeats, passage.all("range")))
    is_trip = passage.has("place") and has_both_ends
    if is_trip and not passage.has("permit dwelling"):
        return None
    claims = tuple(claim for clause in _clauses(passage) for claim in _claims(clause))
    newcomer = _newcomer(passage)
    if not newcomer and (not claims or _reports_travel(passage)):
        return None
    if claims and _is_partly_read(passage, claims):
        raise Unsure
    if newcomer:
        places = passage.texts("place")
        bare_home = (Claim("home", places[0]),) if len(places) == 1 else ()
        return Profile((newcomer.text,), claims or bare_home, new=True)
    named = tuple(name for name in passage.texts("person") if name not in {c.value for c in claims})
    who = named or passage.texts("name")[:1] or passage.texts("pronoun me")[:1]
    return Profile(who, claims) if who else None


def _is_partly_read(passage: Passage, claims: tuple[Claim, ...]) -> bool:
    """Whether a place or a date went into no fact, and so would be dropped."""
    taken = " ".join(f"{c.where} {c.since} {c.until}" for c in claims)
    kinds = {claim.about for claim in claims}
    places = [tag for tag in passage if fits(tag, "!old _+place+!unknown !ties|was_resident")]
    left = [tag for tag in places if tag.text not in taken and not tag.has("was_resident")]
    if any(not (tag.has("origin") and "home" in kinds) for tag in left):
        return True
    dates = (tag for tag in passage.all("day") if "workplace" not in kinds)
    return any(split_range(tag.text)[0] not in taken for tag in dates)


def _reports_travel(passage: Passage) -> bool:
    journey = "_+go|arrive|leave|back+!lives|workplace|leaver|joined"
    verbs = passage.all("travel_verb")
    was_there = "_+be+past_form in place on* day", "_+leave place !to"
    if not passage.has("lives") and any_fits(passage.all("from"), "move _ place to"):
        raise Unsure  # It may be the stay that moved, and not the home.
    if passage.has("move") and any_fits(passage.all("length"), "for _"):
        raise Unsure  # To move for six months may be to make a long trip.
    if any_fits(verbs, *was_there):
        return True
    is_journey = any_fits(verbs, journey)
    return is_journey and len(passage.all("day")) > passage.has("lives")


def _newcomer(passage: Passage) -> Tag:
    if passage.says("day !lives|citizen|joined|permit|roster"):
        return EDGE
    for cue in passage.all("newcomer"):
        name, subject = cue.after("mark article newcomer"), cue.before("be article owner")
        if name.has("stranger name") or (
            name.has("person") and passage.has("roster lives citizen")
        ):
            return name
        if subject.has("stranger name"):
            return subject
    return EDGE


def _clauses(passage: Passage) -> Iterator[Passage]:
    """One fact's words. A break counts only where another fact starts after it."""
    clause: list[Tag] = []
    for tag in passage:
        is_break = fits(tag, "_+mark|and|but|with", "_+on article permit") and not fits(
            tag, "nationality _ nationality"
        )
        sides = (Passage(clause), tag.rightwards("mark and but")) if is_break else ()
        if sides and all(side.has(_STARTS_A_FACT) for side in sides):
            yield Passage(clause)
            clause = []
        clause.append(tag)
    yield Passage(clause)


def _claims(clause: Passage) -> Iterator[Claim]:
    found = ((about, tag) for about, pattern in _SUBJECTS for tag in clause if fits(tag, pattern))
    about, cue = next(found, (None, EDGE))
    if (
        about is None
        or clause.has("unreal say sought maybe unconfirmed")
        or fits(cue, *_NOT_THEIRS)
    ):
        return
    claim = _dated(Claim(about, tense=tense_of(cue)), clause)
    is_denial = clause.has("not") or (clause.has("gave_up") and not claim.until)
    claim = replace(claim, denied=is_denial and about not in {"left", "uk_ties"})
    places = [tag for tag in clause.all("place nationality") if not tag.previous.has("old")]
    if about == "home":
        places = [tag for tag in places if fits(tag, "!from _ !plain|department")][:1]
    elif about == "citizenship":
        places = [tag for tag in places if fits(tag, *_COUNTRY_OF_CITIZEN)]
    if about == "permit":
        where = places[0].text if places else _issuer(cue.word)
        yield replace(claim, where=where, value=cue.text, right=cue.values("permit")[0])
    elif about in _HAS_A_PLACE:
        yield from (replace(claim, where=place.text) for place in places)
    else:
        yield replace(claim, value=_value(about, cue, clause))


def _dated(claim: Claim, clause: Passage) -> Claim:
    for tag in clause.all("when vague"):
        since, until = split_range(tag.text)
        ends = fits(tag, "until|expires|to on|in* _") and claim.about != "complete"
        if claim.about == "workplace" and isinstance(tag.phrase, When) and tag.phrase.weekdays:
            claim = replace(claim, weekdays=claim.weekdays + tag.phrase.weekdays)
        elif until:
            claim = replace(claim, since=since, until=until)
        elif ends or claim.about == "left":
            claim = replace(claim, until=tag.text)
        else:
            claim = replace(claim, since=tag.text)
    return claim


def _issuer(permit: str) -> str:
    for country, names in data_file("cues")["permit_places"].items():
        if any(permit.startswith(" ".join(name)) for name in phrases(names)):
            return str(country)
    return ""


def _value(about: FactKind, cue: Tag, clause: Passage) -> str:
    match about:
        case "uk_ties":
            count = cue.before("place nationality").word
            if not (count.isdecimal() or count in _COUNTS):
                raise Unsure
            return count if count.isdecimal() else str(_COUNTS.index(count))
        case "employee_id":
            return cue.after("be colon to").text
        case "name":
            return "".join(clause.texts("person name")[-1:])
        case "goal":
            return cue.values("rule_name")[0]
        case _:
            return cue.text if cue.has("handle") else ""
