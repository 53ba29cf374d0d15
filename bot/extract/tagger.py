"""Tag a message: its dates, its cue words, its people and places, and then what each is doing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from bot.extract.dates.grammar import find_dates, number_in
from bot.extract.dates.phrase import Length, Phrase, Vague, When
from bot.extract.local.tidying.asides import without_asides
from bot.extract.local.tidying.chatter import without_chatter
from bot.extract.local.tidying.descriptions import without_descriptions
from bot.extract.local.tidying.frames import without_frames
from bot.extract.local.tidying.loose_dates import with_dates_settled
from bot.extract.local.tidying.objections import with_objections_marked
from bot.extract.local.tidying.run_ons import with_commas
from bot.extract.local.tidying.slips import without_slips
from bot.extract.local.tidying.spared import without_what_stands
from bot.extract.local.words.cues import Cues, cue_set, inflection, lexicon
from bot.extract.local.words.names import Expected, tag_names
from bot.extract.local.words.patterns import fits, passes, with_marks
from bot.extract.local.words.places import is_a_town, is_well_known
from bot.extract.local.words.tags import Passage, Tag, link
from bot.extract.roster import Roster, is_given_name
from bot.extract.shouting import without_shouting
from bot.extract.tokens import Token, tokenize, without_markup
from bot.extract.vocabulary import data_file, everyday_words

_AFTER_THE_VERB_MAY = "verb amend =add not me wanted bystander =kindly =please"
_BEFORE_THE_VERB_MAY = {"when", "long", "longer", "days"}
_BEFORE_THE_MONTH_MAY = {"in", "for", "of", "during", "last", "next"}
_PARTS_OF_A_DAY = {"morning", "afternoon", "evening"}
_UNITS = (" days", " nights", " week", " weeks", " month", " months", " year", " years")


def tag(text: str, roster: Roster, expected: Expected = None) -> Passage:
    """`expected` is what the thread makes likeliest of a lone "Paris" or "April"."""
    text = without_shouting(text)
    tokens = [_as_typed(token, text, roster) for token in tokenize(without_markup(text))]
    tokens = list(_with_possessives(tokens, roster))
    tags = list(_dates_and_words(text, tokens, roster))
    link(tags)
    for mark in Passage(tags).all("possessive"):
        if verb := "have" if passes("has_done", mark) else passes("is_doing", mark) and "be":
            mark.cues = cue_set(f"{verb} verb present_form ='s")
    tags = without_descriptions(tag_names(text, tags, roster, expected))
    named = Passage(tags)
    for owner in named.all("=his =her" if named.has("person") else "=his =her =my"):
        if fits(owner, "!booked _ place trip"):
            owner.cues |= {"possessive"}
    for tidy in (
        without_frames,
        with_commas,
        with_dates_settled,
        without_slips,
        with_objections_marked,
        without_what_stands,
        without_chatter,
        without_asides,
    ):
        tags = tidy(tags)
    return with_marks(tags)


def _as_typed(token: Token, text: str, roster: Roster) -> Token:
    """A colleague's name is no slip for a word. With a capital, it is no shorthand either."""
    typed = text[token.start : token.end]
    word = typed.lower()
    if word == token.word or not (typed.istitle() or typed == token.text) or not roster.knows(word):
        return token
    return token._replace(word=word, text=typed)


def _with_possessives(tokens: Sequence[Token], roster: Roster) -> Iterator[Token]:
    """People leave out the apostrophe, as in "toms trip"."""
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if following and following.shape == "word" and _is_a_name_with_s(token, following, roster):
            cut = token.end - 1
            yield Token("word", token.word[:-1], token.text[:-1], token.start, cut)
            yield Token("word", "'s", "s", cut, token.end)
        else:
            yield token


def _is_a_name_with_s(token: Token, following: Token, roster: Roster) -> bool:
    name = token.word.removesuffix("s")
    if name == token.word or not roster.knows(name):
        return False
    if roster.knows(token.word) or roster.is_particle(name):
        return False
    # Las Vegas is no possession of a colleague called La.
    is_a_place = is_well_known(token.text) or is_a_town(f"{token.text} {following.text}")
    return is_given_name(name) or not (is_a_place or token.word in everyday_words())


def _dates_and_words(text: str, tokens: Sequence[Token], roster: Roster) -> Iterator[Tag]:
    position, dates = 0, list(find_dates(text, tokens))
    starts = {start for start, _, _ in dates}
    for start, end, phrase in dates:
        is_name = tokens[start].text == "May" and roster.knows("may") and start > 0
        is_name = is_name and tokens[start - 1].shape == "word"
        is_contrasted = end + 1 in starts and tokens[end].word == "not"  # "May, not June"
        before = tokens[start - 1].word if start else ""
        is_no_verb = is_name or is_contrasted or before in _BEFORE_THE_MONTH_MAY
        is_asked = before in _BEFORE_THE_VERB_MAY and phrase.text == "may" and end + 1 < len(tokens)
        if is_asked or (_is_verb_may(tokens[start : end + 1]) and not is_no_verb):
            continue
        yield from _words_around_names(text, tokens[position:start], roster)
        first, last = tokens[start], tokens[end - 1]
        word = first.word if end - start == 1 else ""
        cues = _cues_of(phrase) | {f"={word}"}
        if isinstance(phrase, When) and phrase.is_bare_day:
            cues |= {"bare_day"}
        if any(token.word in _PARTS_OF_A_DAY for token in tokens[start:end]):
            cues |= {"part_day"}
        yield Tag(cues, phrase.text, word, first.start, last.end, phrase)
        position = end
    yield from _words_around_names(text, tokens[position:], roster)


def _words_around_names(text: str, tokens: Sequence[Token], roster: Roster) -> Iterator[Tag]:
    """No phrase starts inside a full name, so "Mark Day left" does not ask for the days left."""
    pairs = enumerate(pairwise(tokens), start=2)
    cuts = [end for end, (one, other) in pairs if roster.runs_on(one.word, other.word)]
    for start, end in pairwise([0, *cuts, len(tokens)]):
        yield from _words(text, tokens[start:end])


def _is_verb_may(tokens: Sequence[Token]) -> bool:
    if [token.text for token in tokens[1:-1]] == ["may"] and tokens[0].word == "this":
        tokens = tokens[1:]
    if len(tokens) != 2 or tokens[0].word != "may":
        return False
    after = next(_words("", tokens[1:]))
    return after.has(_AFTER_THE_VERB_MAY) and after.has("base_form") and not after.has("trip")


def _cues_of(phrase: Phrase) -> Cues:
    if isinstance(phrase, Vague):
        return cue_set("vague")
    if isinstance(phrase, Length):
        said = {"later": phrase.direction > 0, "compared": phrase.compared, "extra": phrase.extra}
        return frozenset({"length", *filter(said.get, said)})
    if phrase.is_period:
        return cue_set("when period")
    if phrase.is_one_day:
        return cue_set("when day lately" if phrase.first.days_on in {0, -1} else "when day")
    if len(phrase.spans) > 1:
        return cue_set("when day range list")
    counts_from_today = all(point.days_on is not None for point in phrase.points)
    is_rolling = counts_from_today and phrase.text.lower().endswith(_UNITS)
    return cue_set("when day range rolling" if is_rolling else "when day range")


def _words(text: str, tokens: Sequence[Token]) -> Iterator[Tag]:
    forms = [inflection(token.word)[0] for token in tokens]
    overlaid = _overlaid(forms)
    index = 0
    while index < len(tokens):
        first = tokens[index]
        end, meanings = lexicon().phrases.longest(forms, index)
        run = tokens[index:end] or [first]
        is_greeting = len(run) > 1 and any("please" in cues for cues in meanings)  # "Hi team"
        spanned = () if is_greeting else range(index, index + len(run))
        meanings += [cues for at in spanned for cues in overlaid.get(at, ())]
        word = " ".join([token.word for token in run])
        typed = text[first.start : run[-1].end] if len(run) > 1 else first.text
        cues = _cues(tuple(meanings), first.shape, word, typed)
        if first.shape == "dash" and text[first.start - 1 : first.start].isalpha():
            cues |= {"tight"}
        yield Tag(cues, typed, word, first.start, run[-1].end)
        index += len(run)


def _overlaid(forms: Sequence[Sequence[str]]) -> dict[int, list[Cues]]:
    overlays = lexicon().overlays
    found: dict[int, list[Cues]] = defaultdict(list)
    for start in range(len(forms)):
        end, meanings = overlays.longest(forms, start)
        for position in range(start, end):
            found[position] += meanings
    return found


@lru_cache(maxsize=8192)
def _cues(meanings: tuple[Cues, ...], shape: str, word: str, typed: str) -> Cues:
    """What the lists say of some words, and what their look does."""
    own = f"={word.replace(' ', '_')}"
    if mark := data_file("cues")["marks"].get(word):
        return frozenset({"mark", mark, own})
    looks = {
        "plain": not meanings and shape == "word",
        "strange": not meanings and shape in {"word", "code"} and word not in everyday_words(),
        "number": shape == "numeric",
        "spelt": shape == "word" and not meanings and number_in(word) is not None,
        "long": shape in {"number", "numeric"} and len(word) > 2,
        shape: not meanings and shape != "word",
        "adverb": _is_adverb(word),
        "capital": typed[:1].isupper(),
        "caps": typed.isupper(),
    }
    form = inflection(word.partition(" ")[0])[1]
    return frozenset({own, f"{form}_form", *filter(looks.get, looks)}).union(*meanings)


def _is_adverb(word: str) -> bool:
    """ "Family" and "supply" have plurals."""
    known = everyday_words()
    return word.endswith("ly") and word in known and f"{word[:-1]}ies" not in known
