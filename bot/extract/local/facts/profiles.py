"""Read what is said about a person: that they are new, where they live, what they hold."""

from collections.abc import Iterator

from bot.extract.dates.grammar import split_range
from bot.extract.local.facts.claims import claims_in, name_from
from bot.extract.local.syntax.roles import repeats
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage, Tag, Unsure
from bot.extract.reading import Claim, Profile

_BEFORE_A_NEWCOMER = "mark article newcomer owner worker profile for =new"
_STARTS_A_FACT = (
    "permit citizen workplace was_resident ties joined leaver rehired complete employee_id rename"
    " lives abode handle nationality goal move =works"
)


def read_profile(passage: Passage) -> Profile | None:
    """None if it says nothing of the kind."""
    if not passage.has(f"{_STARTS_A_FACT} newcomer dwelling =home =address"):
        return None
    if any_fits(passage.all("=live"), "be|go _ in"):
        raise Unsure  # It is a launch, and no home.
    has_both_ends = passage.says("arrive finish") or not all(map(repeats, passage.all("range")))
    is_trip = passage.has("place") and has_both_ends
    if is_trip and not passage.has("permit dwelling"):
        return None
    newcomer = _newcomer(passage)
    claims = tuple(c for part in _clauses(passage) for c in claims_in(part, is_new=bool(newcomer)))
    if not newcomer and (not claims or _reports_travel(passage)):
        return None
    home = _bare_home(passage, claims) if newcomer else ()
    if claims and (_is_partly_read(passage, claims + home) or _is_of_each(passage)):
        raise Unsure
    if newcomer:
        name = newcomer.text if newcomer.has("handle") else name_from(newcomer)
        return Profile((name,), home + claims, new=True)
    named = tuple(name for name in passage.texts("person") if name not in {c.value for c in claims})
    named = named[:1] if passage.has("rename") else named
    who = named or passage.texts("name")[:1] or passage.texts("pronoun me")[:1]
    return Profile(who, claims) if who else None


def _bare_home(passage: Passage, claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """As in "add Ann Roe (Munich, German)"."""
    alone = Passage(tag for tag in passage if not claims or fits(tag, "mark _ mark|edge"))
    places = [name for name in alone.texts("place") if all(name != c.where for c in claims)]
    is_home = len(places) == 1 and all(claim.about == "citizenship" for claim in claims)
    return (Claim("home", places[0]),) if is_home else ()


def _is_of_each(passage: Passage) -> bool:
    """As in "Tom is Irish and Ann is French", where they must not both be both."""
    later = "..place|nationality|permit mark|and|but _ verb|lives"
    return len(passage.words("person")) > 1 and any_fits(passage.all("person"), later)


def _is_partly_read(passage: Passage, claims: tuple[Claim, ...]) -> bool:
    """Whether a place or a date went into no fact, and so would be dropped."""
    taken = " ".join(f"{c.where} {c.since} {c.until}" for c in claims)
    kinds = {claim.about for claim in claims}
    if "permit" not in kinds and any_fits(passage.all("permit"), "got|have article|owner* _"):
        return True
    if any_fits(passage.all("nationality"), "nationality comma* old _"):
        return True  # The one that is on file would stay there.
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
    if passage.has("move") and any_fits(passage, "for _+length", "move to place _+until"):
        raise Unsure  # To move for six months may be to make a long trip.
    if any_fits(verbs, *was_there):
        return True
    is_journey = any_fits(verbs, journey)
    return is_journey and len(passage.all("day")) > passage.has("lives")


def _newcomer(passage: Passage) -> Tag:
    if passage.says("day !lives|citizen|joined|permit|roster"):
        return EDGE
    for cue in passage.all("newcomer"):
        name, subject = cue.after(_BEFORE_A_NEWCOMER), cue.before("be article owner")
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
            tag,
            "nationality _ nationality",
            "!in|to nationality|place _+and nationality|place citizen",
        )
        sides = (Passage(clause), tag.rightwards("mark and but")) if is_break else ()
        if fits(tag, "citizen _+lives") or (sides and all(s.has(_STARTS_A_FACT) for s in sides)):
            yield Passage(clause)
            clause = []
        clause.append(tag)
    yield Passage(clause)
