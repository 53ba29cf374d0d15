"""Nothing is dropped: each person, place and date in the message must have been given a role, or
be left out openly, where the card will say so."""

from collections.abc import Iterable, Iterator, Sequence

from bot.extract.local.syntax.roles import is_homeward
from bot.extract.local.trips.evidence import Evidence, evidence_for
from bot.extract.local.words.tags import Tag
from bot.extract.model.grounding import PEOPLE, PLACES, Account, Cited, UngroundedError
from bot.extract.model.message import DATES, Message, Span, foreign_cues, overlaps
from bot.extract.model.terms import senses
from bot.extract.model.words import Word, folded

_LAST_DAY = 31
_FOREIGN_DATES = {"month", "weekday", "near", "shift", "year"}


def left_out(accounts: Sequence[Account], declared: Sequence[str], message: Message) -> list[str]:
    """The mentions that have no role. Raises unless each was declared, and can be spared."""
    quotes = [cited for account in accounts for cited in account.cited]
    excused = [span for quote in declared for span in message.find(quote)]
    spared = (*_spared_names(quotes, excused, message), *_spared_dates(quotes, excused, message))
    return list(dict.fromkeys(spared))


def _spared_names(quotes: list[Cited], excused: list[Span], message: Message) -> Iterator[str]:
    for tag in message.names:
        roles = PEOPLE if tag.has("person") else PLACES
        # Among foreign words, a month can look like a town.
        covering = _spans(c for c in quotes if c.role in roles or not message.is_english)
        words = message.words_of(tag)
        if missing := _outside(words, covering):
            is_declared = missing == words and not _outside(words, excused)
            if not (is_declared and _can_be_spared(tag, quotes, message)):
                raise _dropped(tag.text)
            yield tag.text


def _spared_dates(quotes: list[Cited], excused: list[Span], message: Message) -> Iterator[str]:
    for word in _date_words(message):
        # Marta is a name, and also "of March" in Russian.
        may_be_a_name = word.folded.isalpha() and not message.is_english
        if not _outside([word], _spans(c for c in quotes if c.is_date or may_be_a_name)):
            continue
        excuse = next((span for span in excused if overlaps(span, word)), None)
        if excuse is None or _may_date_a_trip(excuse, quotes, message):
            around = message.tags_in([range(word.start, word.end)], DATES)
            raise _dropped(around[0].text if around else message.text[word.start : word.end])
        yield message.text[excuse.start : excuse.stop]


def _spans(quotes: Iterable[Cited]) -> list[Span]:
    return [span for cited in quotes for span in cited.spans]


def _dropped(words: str) -> UngroundedError:
    return UngroundedError(
        f"“{words}” is in the message, but you gave it no role, or only in part."
    )


def _outside(words: Sequence[Word], spans: Sequence[Span]) -> list[Word]:
    return [word for word in words if not any(overlaps(span, word) for span in spans)]


def _date_words(message: Message) -> Iterator[Word]:
    """Words that make a date what it is. "The" and "of" may be cut from a quote, but not "last"."""
    words, english = message.words, message.is_english
    for sense in senses([word.folded for word in words], english=english):
        run = [words[index] for index in sense.words if words[index].folded != "the"]
        span = range(run[0].start, run[-1].end)
        is_a_day = run[0].folded.isdecimal() and 1 <= min(sense.terms).value <= _LAST_DAY
        if is_a_day:
            counts = bool(message.tags_in([span], f"number ordinal {DATES}"))
        elif english:
            counts = bool(message.tags_in([span], DATES))
        else:
            counts = any(term.kind in _FOREIGN_DATES for term in sense.terms)
        if counts and sense.is_sure:
            yield from run
    for vague in message.tags.all("vague") if english else ():
        yield from message.words_of(vague)


def _may_date_a_trip(span: Span, quotes: list[Cited], message: Message) -> bool:
    """A leg could hide behind a day that is left out, and a month or a year could be the trip's."""
    kinds = _kinds(message.text[span.start : span.stop], message)
    if not message.is_english:
        return bool(kinds - {"number"})
    dates = " ".join(c.plain for c in quotes if c.is_date)
    is_needed = kinds & {"month", "year"} - _kinds(dates, message)
    return bool(is_needed or message.tags_in([span], "day length vague"))


def _kinds(text: str, message: Message) -> set[str]:
    found = senses(folded(text), english=message.is_english)
    return {min(sense.terms).kind for sense in found if sense.is_sure}


def _can_be_spared(tag: Tag, quotes: list[Cited], message: Message) -> bool:
    if tag.has("person"):
        travels = message.is_english and tag.after("filler modal future").has("travel_verb")
        return not (travels or _is_listed_with_a_traveller(tag, quotes, message))
    if not message.is_english or not tag.has("destination") or is_homeward(tag):
        return True
    return evidence_for(tag, has_range=True) is not Evidence.TRAVEL


def _is_listed_with_a_traveller(tag: Tag, quotes: list[Cited], message: Message) -> bool:
    joins = [[], *map(folded, foreign_cues("together"))]
    travellers = _spans(cited for cited in quotes if cited.role in PEOPLE)
    return any(
        folded(message.text[min(span.stop, tag.end) : max(span.start, tag.start)]) in joins
        for span in travellers
    )
