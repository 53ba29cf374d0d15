"""The part that a place or a date plays in a trip."""

from enum import Enum, auto

from bot.extract.local.syntax.verbs import tense_of
from bot.extract.local.words.patterns import any_fits, fits, passes
from bot.extract.local.words.tags import EDGE, Tag
from bot.extract.reading import Tense

_CLAUSE_END = "comma colon bracket but when vague"
_IS_BEHIND_US = (
    "edge _+day =was",
    "=since article* _",
    "..=currently|=already in place from|=as_of article* _+!range",
    "in place current pause* from article* _+!range !until|to",
)
_HAS_RIDDEN = (
    "_+go+past_form",
    "_+=took|=caught|=boarded|=jumped|=had",
    "_+=got|=made =the",
    "_+did on",
)
_HAS_ITS_OWN_DATE = "day comma|and* _+home on|article* day"  # "3 May, back 7 May"
_TAKES_NO_DATE = (
    "=no _+reopen",
    "_+as_noun+noun_too",
    "_+finish+!travel_verb owner|article",
    "_+arrive with me",
)


class Moment(Enum):
    START = auto()
    END = auto()
    ARRIVE = auto()
    GO = auto()
    LEAVE = auto()
    """Leaving home starts a trip, and leaving the place ends it."""
    BACK = auto()
    PRESENT = auto()
    BARE = auto()
    ASIDE = auto()
    """The date of something else, such as a meeting or an invoice."""


_BY_VERB = {
    "back": Moment.BACK,
    "finish": Moment.END,
    "arrive": Moment.ARRIVE,
    "leave from": Moment.LEAVE,
}


def is_homeward(place: Tag) -> bool:
    return fits(place, "back filler|when|on* to|in article|filler* _")


def leads_home(verb: Tag) -> bool:
    """ "Back" may be to anywhere."""
    return verb.word.endswith("home") or verb.following.has("=home")


def is_back_at_work(date: Tag) -> bool:
    """They may have come home any time before."""
    verb = verb_of(date)
    is_at_work = fits(verb, "_ in article|owner* =office|=desk|=work")
    is_at_work = is_at_work or verb.word.endswith(("office", "desk", "work"))
    return (verb.has("back") and is_at_work) or fits(verb, "back in _+=work")


def repeats(date: Tag) -> bool:
    """As in "every Tuesday" and "on Mondays"."""
    is_plural = date.text.lower().endswith("days") and not date.text.lower().endswith(" days")
    return date.has("day") and (date.previous.has("every") or is_plural)


def moment_of(date: Tag) -> Moment:
    before, verb = date.before("on article filler colon"), verb_of(date)
    if _belongs_elsewhere(date, verb):
        return Moment.ASIDE
    if before.has("until") or fits(
        before,
        "plain|period|place|feast|stretch _+=to",
        "for length _+=to",
        "people helper* =stay|=stays|=stayed|=staying _+=to",
        "=stay _+=to & ..extend _",
        "_+=to colon",
        "=to _+=date colon",
        "until article _+noun",
    ):
        return Moment.END
    if fits(date, "destination for whole* _+period"):
        return Moment.PRESENT
    is_back = verb.has("back") and (verb.start < date.start or before.has("since"))
    is_done_by = is_back or (before.has("=as_of =as_from") and verb.has("finish leave"))
    if before.has("since from") and not is_done_by:
        return Moment.START
    way = date.following if fits(date, "mark _ =in|=out mark|edge") else before
    if way.has("=in =out") and date.has("day"):
        return Moment.ARRIVE if way.has("=in") else Moment.LEAVE
    is_route = fits(date, "origin to|arrow|dash destination on* _")
    if not (verb or (is_route and fits(date, "_ time* comma|bracket arrive"))) or (
        date.has("period") and fits(verb, "edge|colon|place _+=back")
    ):  # "Back in May, …"
        return Moment.BARE
    if moment := next((moment for cue, moment in _BY_VERB.items() if verb.has(cue)), None):
        return moment
    if fits(verb, "_+go ..origin/but|when & _ !..destination|waypoint|mention/but|when"):
        return Moment.LEAVE
    is_journey = verb.has("go send booked") or is_route
    return Moment.GO if is_journey or before.has("=by") else Moment.PRESENT


def tense_at(date: Tag) -> Tense | None:
    """In "his last day was Monday" the noun gives the date its part, and "was" its tense."""
    if fits(date, *_IS_BEHIND_US):
        return "past"
    nearest = date.before("on article filler")
    if verb := nearest if nearest.has("be") else verb_of(date):
        return tense_of(verb) or _tense_over(verb)
    clause = date.leftwards(_CLAUSE_END)
    subject = clause.first("person pronoun")
    if fits(subject, "_ filler* =will|='ll|=shall"):
        return "future"
    is_arranged = fits(subject, "_ be+present_form ing_form|wanted|=expected", "_ =has !past_form")
    if is_arranged or clause.has("=joins"):
        return "present"
    has_done = fits(subject, "_ past_form+!arranging|say|=assigned|=cleared")
    return "past" if has_done and not date.previous.has("for") else None


def _tense_over(noun: Tag) -> Tense | None:
    """In "took the train home" and "has a flight home", the word of travel has no tense."""
    if not fits(noun, "!helper _+base_form+!leave"):
        return None
    lead_in = noun.leftwards(f"{_CLAUSE_END} and")
    if any_fits(lead_in, "_+have+present_form !past_form", "have _+got"):
        return "present"
    return "past" if any_fits(lead_in, *_HAS_RIDDEN) and not fits(noun, "_ for") else None


def verb_of(date: Tag) -> Tag:
    """The verb of travel that a date goes with. It is before the date, or else just after."""
    if fits(date, "and on _ pronoun future* motion"):  # "…and on Friday she comes back"
        return date.rightwards().first("motion")
    left = date.leftwards(_CLAUSE_END)
    if left.has_only("be have function person pronoun"):  # "Has on 3 May left"
        participle = date.rightwards(f"{_CLAUSE_END} and").first("motion")
        if participle.has("past_form"):
            return participle
    if verb := next(filter(_takes_a_date, left), EDGE):
        return _noun_before(verb) or verb
    if left.has_only("function then"):
        opens = not (left.tags or [date])[-1].previous or left.has("on then")
        opens = opens or fits(date, "_ be owner arrive|finish")
        ahead = date.rightwards("but when length" if opens else f"{_CLAUSE_END} and")
        verb = next(filter(_takes_a_date, ahead), EDGE)
        if verb and not fits(verb, _HAS_ITS_OWN_DATE):
            return verb if opens or left.tags or verb is date.following else EDGE
    # In "Tom flew to Paris, 3 March" the comma parts nothing.
    is_parted = left.tags and not fits(date, "=early|=earlier comma on _")
    return (
        EDGE if is_parted else next(filter(_takes_a_date, date.leftwards("but when vague")), EDGE)
    )


def _takes_a_date(tag: Tag) -> bool:
    if tag.has("home arrive leave"):
        return not fits(tag, *_TAKES_NO_DATE)
    if tag.has("travel_verb"):
        return not fits(tag, "place =to _")  # "To attend the show" gives a purpose.
    return tag.has("=out_of") and tag.previous.has("and")


def _noun_before(verb: Tag) -> Tag:
    """In "the return is on Friday" the noun says more than the verb."""
    noun = (
        verb.before("helper place in from for =the =on_site =onsite")
        if verb.has("be booked")
        else verb
    )
    if fits(noun, "back _+trip"):
        return noun.previous
    return noun if noun.has("motion") else EDGE


def _belongs_elsewhere(date: Tag, verb: Tag) -> bool:
    if passes("of_something_else", date):
        return True
    if verb:
        return verb.has("other_subject") and not date.leftwards("verb").has("people")
    clause = date.leftwards(f"{_CLAUSE_END} dash") + date.rightwards(f"{_CLAUSE_END} dash for")
    is_led_up_to = fits(date, "until|since|from|again|and|then on|article* _")
    return clause.says("plain|thing|say|remote !destination") and not is_led_up_to
