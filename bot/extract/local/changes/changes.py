"""Read a change to a stay: which words describe it as it is, and which say what it should be."""

from dataclasses import replace

from bot.extract.dates.grammar import number_in
from bot.extract.local.changes.dates import with_dates
from bot.extract.local.changes.deletions import is_of_the_stay
from bot.extract.local.changes.lengths import with_lengths
from bot.extract.local.changes.people import old_and_new_people
from bot.extract.local.changes.places import old_and_new_places, stay_places
from bot.extract.local.syntax.roles import tense_at
from bot.extract.local.syntax.verbs import first_tense
from bot.extract.local.words.patterns import any_fits, any_passes, fits
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import EDGE, Passage, Unsure
from bot.extract.reading import Change, Tense, Way, Which

_WHICH: dict[str, Which] = {
    "latest": "latest",
    "=next": "next",
    "upcoming": "booked",
    "past": "past",
    "open": "open",
    "current": "current",
}
_BEYOND_A_MOVE = (
    "be not|filler* plain+!adverb until _+day",  # "Push it back, he is busy until Friday"
    "..move =to _+period mark",  # The days that follow take this month.
)
_ONE_WEEK_OF_IT = "possessive|owner|=the =first|=second|=third|=final _"
_NO_LONGER_THERE = (
    "..be+denied in article* place =as_of|=after|=since article* _+!range",
    "=as_of _+!range comma* people be+denied =no_longer in",
)
_LISTED = "place when|trip|comma* and|comma article|owner|to* _ trip|=one|when* !verb|wanted|=still"
_COUNTS_TRIPS = (
    "_+!long =of|article|person|possessive|owner|place|upcoming* trips",
    "edge _+=both please|mark* edge",
)
_IS_NOT_VISITED = "_ =trip|=visit* helper* calling_off", "go+denying to _"
_IS_PUT_OFF = "put_off !sooner", "=push !sooner|=up_to|home"
_WAS_ARRANGED = "people got|be _+=extended", "people =had_to _+=extend"
_GOES_BACK_TO = "people helper* back to article* _+!unknown"
_WAS_THEN = "..day mark move+past_form from _"  # "On Friday, postponed from last week"
_IS_BACKED_OUT_OF = "=pulled_out|=backed_out|=dropped_out =of _ !trip"
_LISTED_FIRST = "place and _ trips"
_IS_DENIED_LATER = "..place ..denying in|to article* _"  # "Stayed in Rome, never went to Oslo"


def read_changes(passage: Passage) -> list[Change]:
    (who, new_who), (old_places, new_places) = (
        old_and_new_people(passage),
        old_and_new_places(passage),
    )
    # Nothing says where "his second Rome trip" counts from, so no stay is likelier than another.
    is_foreseen = passage.says("foreseen|move|extend|shorten !nth")
    is_ongoing = passage.says("=still|=yet reopen|in !open|=reopen|when|length|amending")
    is_of_both = len(who) > 1 and passage.says("=both !=all")
    only = _which(passage) or (
        "booked" if is_of_both and passage.says("calling_off foreseen") else None
    )
    change = Change(
        who=who,
        new_who=new_who,
        where=next(iter(old_places), ""),
        new_where=next(iter(new_places), ""),
        only="latest" if is_ongoing else only,
        every=_is_every(passage) and not is_of_both,
        count=_count(passage) if len(who) < 2 and len(passage.words("place")) < 2 else 0,
        personal=_personal(passage),
        reopen=passage.says("reopen !day") and not is_ongoing,
        ongoing=is_ongoing,
        way=_way(passage),
        back_to=next((tag.text for tag in passage.all("place") if fits(tag, _GOES_BACK_TO)), ""),
        names_trip=passage.has("trip go =one that_one"),
        dates_the_trip=passage.says("=trip|=visit|that_one !motion|=flight"),
        tense=_tense(passage) or ("future" if is_foreseen else None),
        reports_travel=any_fits(
            passage, "people|mark helper* _+travel_verb", "_+arrive+!amend", "_+dated", "=a _+=trip"
        ),
    )
    is_move_unclear = passage.says("move day") and any_fits(passage, *_BEYOND_A_MOVE)
    if is_move_unclear or any_passes("beyond_a_change", passage):
        raise Unsure
    if passage.says("other_object amending !range") and not change.reports_travel:
        return [Change(who, change.where)]
    change = with_dates(change, passage)
    if is_bare(change.new_date) and any_fits(passage.all("period"), _WAS_THEN):
        raise Unsure
    is_asked_anyway = change.new_date or passage.says("partial calling_off")
    if not is_asked_anyway and any_fits(passage.all("stretch"), _ONE_WEEK_OF_IT):
        raise Unsure
    starts = (tense_at(day) for day in passage.all("day") if day.text == change.first_day)
    change = replace(change, tense=next(starts, None) or change.tense)
    if passage.has("calling_off denying"):
        return _called_off(change, passage)
    if boundary := _boundary(change, passage):
        return boundary
    if len(old_places) > 1 or len(new_places) > 1:
        raise Unsure
    return [replace(with_lengths(change, passage), every=change.every and passage.has("each_one"))]


def _way(passage: Passage) -> Way | None:
    verbs = Passage(tag for tag in passage if fits(tag, "_+amending", "_+amend travel"))
    ways: dict[str, Way] = {"extend": "longer", "shorten": "shorter", "move": "moved"}
    said = {way for cue, way in ways.items() if verbs.has(cue)}
    if said == {"moved"} and any(map(passage.says, _IS_PUT_OFF)):
        return "later"
    if said == {"moved"} and passage.says("back sooner|=up_to !length|unchanged|arrive"):
        return "shorter"
    if passage.says("back !length") and any_fits(passage.all("=early"), "_ !day|on"):
        return "shorter"
    if not said and any_fits(passage.all("extra"), "stay _ ..back"):
        return "longer"
    if not said and any_fits(passage.all("=weekend"), "_+revising"):
        return "moved"  # The way home is, to after one weekend or another.
    return said.pop() if len(said) == 1 and not verbs.has("=early") else None


def _tense(passage: Passage) -> Tense | None:
    """The one that its date is said in, as in "isn't there any more, he left on the 9th"."""
    if any_fits(passage.all("denying"), "=can not _", "=can _"):
        return "future"
    if any_fits(passage.all("trip"), "latest place* _ =was"):
        return "past"
    if not passage.has("home leave"):
        if any_fits(passage.all("extend"), *_WAS_ARRANGED):
            return None
        if any_fits(passage.all("move"), "people got _+past_form sooner* to"):
            return "future"
    days = sorted(passage.all("day"), key=lambda day: day.has("was_on_file"))
    return next(filter(None, map(tense_at, days)), None) or first_tense(passage)


def _called_off(change: Change, passage: Passage) -> list[Change]:
    """A deletion, unless some of the trip goes on. A change with no news asks what is new."""
    if change.new_who:
        return [change]
    is_off = any_fits(passage.all("place"), *_IS_NOT_VISITED) and not passage.has("partial")
    if is_off and change.end and not change.start:
        raise Unsure  # It is the end of the stay before.
    if change.new_date or passage.has("shifting"):
        return [with_lengths(change, passage)]
    went = "people helper* _+travel_verb+!denied ..place/mark|but ..range/mark|but"
    if not passage.has("calling_off") and any_fits(passage, went):
        raise Unsure
    if left := next((tag for tag in passage.all("day") if fits(tag, *_NO_LONGER_THERE)), None):
        return [replace(change, when=(), end=left.text, tense=None)]
    if any_fits(passage.all("=no_longer"), "be _ in") and not passage.has("day"):
        raise Unsure  # They have left, on a day that is not said.
    places = stay_places(passage)
    spared = "old|=keep article|person|possessive* _"
    places = [tag for tag in places if not (passage.has("calling_off") and fits(tag, spared))]
    still_going = "people helper* motion|be+!denied filler* to|in article* _ !..=still"
    instead = Passage(tag for tag in places[1:] if fits(tag, still_going, "_ =instead !=of"))
    change = replace(change, where=places[0].text if places else "", new_where="", personal=None)
    instead += Passage(tag for tag in places[1:] if fits(tag, "that_one be filler|in|to* _"))
    if instead.tags and (not passage.has("calling_off") or passage.has("=instead")):
        return [replace(change, new_where=instead.head.text)]
    if any_fits(places[1:], _IS_DENIED_LATER) and not passage.has("calling_off"):
        raise Unsure
    listed = places[:1] + [tag for tag in places[1:] if fits(tag, _LISTED, _LISTED_FIRST)]
    has_another_date = len(passage.all("day")) > max(1, len(listed))
    if has_another_date or not is_of_the_stay(passage):
        return [change]
    gone = replace(change, delete=True, denied=not passage.has("calling_off"))
    return [replace(gone, where=place) for place in Passage(listed).texts("place") or [""]]


def _which(passage: Passage) -> Which | None:
    if any_fits(passage.all("trip"), "_+engagement"):
        return "event"
    if any_fits(passage.all("place"), _IS_BACKED_OUT_OF):
        return "booked"
    picking = Passage(tag for tag in passage if fits(tag, "_+!filler place* trip|=one|=ones"))
    if said := next((which for cue, which in _WHICH.items() if picking.has(cue)), None):
        return "past" if picking.has("=previous") else said
    is_news = "be+present_form filler* _+foreseen|=off", "be+present_form filler* _+stay+ing_form"
    is_ahead = any_fits(passage, *is_news) and not passage.has("when")
    return "unfinished" if is_ahead else None


def _is_every(passage: Passage) -> bool:
    all_of = (
        "!person|amend _+=both !person",
        "_+=everything",
        "_ article|person|possessive|owner|place|upcoming|=of* trip",
    )
    is_plural = not passage.has("=one") and any_fits(
        passage, "_+=trips|=stays|=bookings+!travel_verb"
    )
    return is_plural or any_fits(passage.all("each_one"), *all_of)


def _count(passage: Passage) -> int:
    counts = (tag for tag in passage.all("number spelt =both") if fits(tag, *_COUNTS_TRIPS))
    word = next(counts, EDGE).word
    return 2 if word == "both" else number_in(word) or 0


def _personal(passage: Passage) -> bool | None:
    """Only what is said of the trip counts: "was a vacation", and not "cancel her vacation"."""
    if passage.says("personal =mostly|=then|=after_that|=afterwards"):
        raise Unsure
    for tag in passage.all("personal business"):
        before = tag.before("article filler for on")
        is_said_of_trip = before.has("be to that_one trip not =as edge")
        if is_said_of_trip and (
            fits(tag, "_ !when|in|until") or (before.has("be") and tag.has("personal"))
        ):
            return tag.has("personal") != before.has("not")
    return None


def _boundary(change: Change, passage: Passage) -> list[Change]:
    """ "Went from Paris to Rome on the 5th, not the 6th" moves the day that two stays share."""
    places, day = passage.all("place"), change.start or change.either or change.moved_to
    if not (len(places) == 2 and day and change.when and places[1].has("destination")):
        return []
    if not fits(places[0], "!..trip _+origin"):
        return []
    blank = Change(who=change.who, when=change.when, tense=change.tense)
    return [
        replace(blank, where=places[0].text, end=day),
        replace(blank, where=places[1].text, start=day),
    ]
