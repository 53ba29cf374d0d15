"""Cut a message where it turns to someone else, or to another of the same person's stays."""

from collections.abc import Iterator, Sequence

from bot.extract.local.trips.later_legs import OF_THAT_WEEK
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, sentences_of

_JOINT = (
    "comma _+and",
    "day|length _+and person verb|amend|possessive",
    "..amending|back/person|mark day|length _+comma person ..day|length|calling_off/mark",
)
_LEAD_IN = "and comma =also =meanwhile =separately"
_REACHES_BACK = (
    "_+same_dates|=too|=as_well|=ditto|=likewise|=together|joins",
    "_+=same !same_length|unchanged",
    "_+=him|=her !noun|trip|place",
    "!..trip|place _+=instead !=of",
    "..motion _+later|compared !=than",
    *OF_THAT_WEEK,
)
_OF_THEM_ALL = "_+=they|=them|=their|=both|=all|=these|=those|=each !stretch"
_IS_A_HEADING = "_+when|personal|doubting|what_if", "_+amend|revised ..colon|line_end/person"
_NO_PLAIN_REPORT = "revising calling_off question_mark"
# A sentence is judged against this many before it, however long the list.
_RECENT = 6


def runs_of(tags: Passage) -> Iterator[Passage]:
    """Each is about one person or stay, though it may need the others to make sense."""
    run: list[Passage] = []
    named: set[str] = set()
    for clause in sentences_of(tags.tags, cut_before=lambda tag: fits(tag, *_JOINT)):
        if named and clause.words("person") - named:
            cut = len(run) - _sets_the_scene(run[-1], clause)
            yield Passage.joining(run[:cut])
            run, named = run[cut:], set()
        elif named and _turns_to_another_stay(Passage.joining(run[-_RECENT:]), clause):
            yield Passage.joining(run)
            run = []
        run.append(clause)
        named |= clause.words("person")
    yield Passage.joining(run)


def independent_parts(runs: Sequence[Passage]) -> list[Passage]:
    """A run that leans on the one before is joined to it."""
    parts, named = [runs[0]], runs[0].words("person")
    for run in runs[1:]:
        if not run.words("person").isdisjoint(named - parts[-1].words("person")):
            return [Passage.joining(runs)]  # It turns back to someone.
        if run.has("person") and named.isdisjoint(run.words("person")):
            is_apart = _stands_alone(run, parts[-1])
        else:  # Plain reports of one person stay together, as one leg may follow from another.
            is_a_change = _is_a_change(parts[-1]) or _is_a_change(run)
            is_apart = is_a_change and _turns_to_another_stay(parts[-1], run)
        parts.append(run if is_apart else parts.pop() + run)
        named |= run.words("person")
    return [Passage.joining(parts)] if _have_words_in_common(parts) else parts


def texts_of(parts: Sequence[Passage], text: str) -> list[str]:
    starts = [next(tag for tag in part if not tag.has(_LEAD_IN)).start for part in parts[1:]]
    ends = [part.head.start for part in parts[1:]]
    spans = zip([0, *starts], [*ends, len(text)], strict=True)
    return [text[start:end].rstrip(", ") for start, end in spans]


def _sets_the_scene(clause: Passage, following: Passage) -> bool:
    """As in "Going to Rome:", and "The Rome show is 3-7 May. Tom is going"."""
    is_impersonal = clause.says("place|period !person|pronoun|oops|amend") and not clause.says(
        "me travel"
    )
    return is_impersonal and not (clause.has("day length") and following.has("place"))


def _turns_to_another_stay(before: Passage, words: Passage) -> bool:
    if not words.says("person|pronoun place !=instead|then|=there|plural"):
        return False
    if any_fits(words.all("until"), "be in place _"):
        return False  # It starts when the other ends.
    is_dated = any_fits(words, "_+when|compared|possessive", "_+length+!later")
    is_elsewhere = before.words("place").isdisjoint(words.words("place"))
    is_same_person = words.words("person") <= before.words("person")
    return is_dated and is_elsewhere and is_same_person and before.has("when length calling_off")


def _is_a_change(words: Passage) -> bool:
    return words.has("revising calling_off") or any_fits(words.all("possessive"), "_ place trip")


def _stands_alone(run: Passage, before: Passage) -> bool:
    """With no verb, it shares the one before: "extend Tom's trip by a day and Ann's by two"."""
    has_nothing_to_lend = before.has(_NO_PLAIN_REPORT) or before.says("back !place")
    is_new_trip = run.says("place range !possessive") and has_nothing_to_lend
    has_own_verb = run.has("verb amend log wh wanted") or run.says("possessive trip colon|arrow")
    # After a trip, "Tom stays an extra day" may be about that one.
    stays_on = any_fits(run, "person helper* _+stay") and not before.has(_NO_PLAIN_REPORT)
    is_there = (stays_on or any_fits(run, "!edge !edge _+=there")) and not run.has("place")
    is_then = run.says("=then|=that|=this question_mark")
    lead_in = run.up_to("person")
    reaches_back = lead_in.has("pronoun =then =that oops") or any_fits(run, *_REACHES_BACK)
    return (has_own_verb or is_new_trip) and not (reaches_back or is_there or is_then)


def _have_words_in_common(parts: Sequence[Passage]) -> bool:
    """As a heading is, or "both are personal" at the end."""
    headings = Passage.joining(part.up_to("person") for part in parts[:-1] if part.has("person"))
    is_quoted = parts[0].has("speaker greeted") and any(part.has("me") for part in parts[1:])
    of_one = (part for part in parts[1:] if len(part.words("person")) < 2)
    is_of_all = any(any_fits(part, _OF_THEM_ALL) for part in of_one)
    return is_quoted or is_of_all or any_fits(headings, *_IS_A_HEADING)
