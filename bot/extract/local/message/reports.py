"""All that the statements of a message report, with their pronouns tied to names."""

from dataclasses import replace

from bot.extract.local.message.statements import read_statement
from bot.extract.local.message.topics import topics
from bot.extract.local.syntax.sentences import STATEMENT, Piece
from bot.extract.local.trips.sharing import has_end
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import Passage, Unsure
from bot.extract.reading import Change, Profile, Request, Trips

ONE_OTHER = {"he", "she", "him", "her", "his"}
_THE_WRITER = {"i", "my", "me"}
_NAMED = "_+person !say+!wanted", "_+speaker"
_MAY_END_IT = "day|length home|leave|stay|until|same_place !person|place"
_SAYS_WHICH_OR_WHEN = (
    "person possessive owner article place trip =one when length and mark in to until =by ditto"
    " please"
)


def reports(found: list[Piece]) -> list[Request]:
    statements = [words for kind, words in found if kind == STATEMENT]
    for index, words in enumerate(statements):
        if index and _shares_the_verb(words):
            statements[index] = Passage(statements[index - 1].all("amending")) + words
    news = [topic for topic in topics(statements) if not _changes_nothing(topic)]
    readings = [read_statement(topic) for topic in news]
    unread = [topic for topic, requests in zip(news, readings, strict=True) if not requests]
    if any(readings) and any(t.says("proven day !doubting|denying|no_travel") for t in unread):
        raise Unsure  # To answer the rest would be to drop this without a word.
    requests = [request for read in readings for request in read]
    if any(map(_is_left_open, requests)) and any(t.says(_MAY_END_IT) for t in unread):
        raise Unsure
    if len(requests) > 1 and any(isinstance(one, Change) and one.joiners for one in requests):
        raise Unsure  # The trip that is joined may be one that the message itself changes.
    added = (request.who for request in requests if isinstance(request, Profile) and request.new)
    newcomer = next(added, ())
    return [with_name(request, found, ONE_OTHER, newcomer) for request in requests]


def _is_left_open(request: Request) -> bool:
    return isinstance(request, Trips) and not all(map(has_end, request.legs))


def _shares_the_verb(words: Passage) -> bool:
    """As in "cancel Tom's trip and Ann's trip", and "extend Tom to the 9th, Ann to the 7th"."""
    is_listed = fits(words.opening, "and|comma _+person|owner|article")
    is_bare = words.has_only(_SAYS_WHICH_OR_WHEN) or any_fits(
        words.all("trip"), "_ to finish|arrive"
    )
    has_own_verb = any_fits(words.all("travel_verb"), "people helper* _+!as_noun")
    return (
        is_listed and is_bare and not has_own_verb and words.says("trip|=one|to|until|=by !amend")
    )


def with_name(
    request: Request, found: list[Piece], unnamed: set[str], newcomer: tuple[str, ...] = ()
) -> Request:
    """A pronoun is the one person whom the message names, and "I" is whoever it quotes."""
    names = Passage(t for _, words in found for t in words if fits(t, *_NAMED))
    speakers = names.texts("speaker")[:1]
    is_to_a_colleague = any(words.has("greeted") for _, words in found)

    def named(who: tuple[str, ...]) -> tuple[str, ...]:
        has_the_writer = any(name.lower() in _THE_WRITER for name in who)
        if speakers and has_the_writer:
            return tuple(speakers[0] if name.lower() in _THE_WRITER else name for name in who)
        if is_to_a_colleague and has_the_writer:
            raise Unsure  # That colleague may be the one who passes it on.
        if newcomer and not names.has("person") and "".join(who).lower() in unnamed:
            return newcomer
        is_them = len(names.words("person")) == 1 and "".join(who).lower() in unnamed
        return names.texts("person")[:1] if is_them else who

    if isinstance(request, Trips):
        return replace(
            request, legs=tuple(replace(leg, who=named(leg.who)) for leg in request.legs)
        )
    if not isinstance(request, Change):
        return request
    is_the_writer = speakers and request.new_who.lower() in _THE_WRITER
    return replace(
        request, who=named(request.who), new_who=speakers[0] if is_the_writer else request.new_who
    )


def _changes_nothing(topic: Passage) -> bool:
    """As in "don't move it to the 10th"."""
    dates = set(topic.all("day")) - set(topic.first("upheld").rightwards("mark but"))
    return topic.says("upheld !amending") and not dates


def stands_alone(request: Request) -> bool:
    """Beside a question, half a trip is only its background."""
    if isinstance(request, Trips):
        return any(leg.end or (leg.where and leg.start) for leg in request.legs)
    return not isinstance(request, Change) or request.has_news
