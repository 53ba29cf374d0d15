"""Leave out whole sentences on other doings, so that "I need it by Friday" dates no trip."""

from bot.extract.dates.phrase import When
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.periods import is_bare
from bot.extract.local.words.tags import Passage, Tag, sentences_of

_MAY_MATTER = (
    "person place nationality =there handle channel line_end range length until still_there"
    " day_trip amend log ditto unconfirmed hearsay permit citizen lives abode"
    " what_if wh question_mark of_limits undo never_mind"
)
_ASKS_FOR_MORE = "show|trips|export|digest|picture wanted|would|please|future"
_CORRECTS_IT = "oops !away|remote"
_BEARS_ON_NOTHING = "_+harmless_if", "_+=early & ..=i _", "=should have _+log"
_GOES_TOO = "person and _+=i|=me", "_+=i|=me and person", "with _+=me", "_+=i ..place"
# "I'm planning next week" gives its week to "Mon-Wed". "I told you last week" does not.
_MAY_BE_A_FRAME = "!name|noun|pronoun|log|booked|me|=you|=of _"
_THIRD_PERSON = "=he =she =they =him =her =them =his =their"
# Any other verb of theirs could be an unknown word for coming home, or for not going.
_THEIR_DOINGS = "_+=he|=she future* have article|number noun", "_+=he|=she future|modal* remote"
_OWN_DOINGS = "_+me", "_+ing_form !when|in|on", "_+=more|=no plain|to", "_+=will !people"
_NO_JOURNEY = (
    "_ from|=of|=up|=out|article* noun|remote+!site",
    "plain|what_about|=more to _",
    "=after|from|=before =my _",
    "=the _+booked",
    "_ =the =books",
)
_SENT_BY = "edge _+from colon person|name|handle"
_SENT_ON = "edge _+=date|=sent colon day+!range"
_ADDRESSED = "edge _+=to|=cc colon person|name|handle"
_FIELD_OF_A_BOOKING = "_+status colon agree|booked|number plain|code* sentence_end|edge"
_GOOD_WISHES = "_+=hope =you|=everyone each_one* =had ..edge/mark+!sentence_end"
_DEADLINE = "small_print|cancel =by|=before|until time|on|article* _+!range"
_IN_THE_TERMS = "small_print =cancel day time function mark adverb"
_IS_ASKED_FOR = "=i =only|=just* =need|=want =only|=just* _"
_ROUNDS_OFF = "=all|=it|=thing|=one for* _+=today"


def without_chatter(tags: list[Tag]) -> list[Tag]:
    message = Passage(tags)
    is_undated_question = message.has("wh show how_many") and len(message.all("when")) == 1
    needs_a_frame = is_undated_question or any(map(is_bare, message.texts("day")))
    is_of_others = message.has("person") and not any_fits(message.all("me"), *_GOES_TOO)
    if any_fits(tags, _SENT_BY) and any_fits(tags, _ADDRESSED, "_+=i|=my"):
        tags = _without_mail_headers(tags)
    said = Passage.joining(
        sentence
        for sentence in sentences_of(tags)
        if (needs_a_frame and any_fits(sentence.all("period"), _MAY_BE_A_FRAME))
        or not _is_chatter(sentence, is_of_others=is_of_others)
    )
    stands_alone = said.has("person place counting") or said.says("show upcoming trips")
    return said.tags if stands_alone else tags


def _without_mail_headers(tags: list[Tag]) -> list[Tag]:
    """Whoever it is addressed to is kept if they may be the one who travels."""
    is_theirs = any_fits(tags, "_+=you helper* travel|in", "_+=your place* trip")
    headers = (_SENT_ON,) if is_theirs else (_SENT_ON, _ADDRESSED)
    body = Passage.joining(line for line in sentences_of(tags) if not fits(line.head, *headers))
    if any_fits(tags, _SENT_ON):
        for day in body.all("when"):
            if isinstance(day.phrase, When) and (day.phrase.first.is_relative or is_bare(day.text)):
                day.cues |= {"loose"}  # It counts from the day that the mail was sent.
    return body.tags


def _is_chatter(sentence: Passage, *, is_of_others: bool) -> bool:
    """In a message that `is_of_others`, the sender's own comings and goings are no news."""
    if sentence.has("small_print") and _only_gives_terms(sentence):
        return True
    if fits(sentence.head, _FIELD_OF_A_BOOKING, _GOOD_WISHES):
        return not sentence.has("person place when")
    if fits(sentence.opening, "_+never_mind =if =already"):
        return not sentence.has("place when")
    if sentence.says("place trip unchanged !when|length|amend|travel_verb"):
        return True  # "Her Rome trip is unchanged"
    words = Passage(tag for tag in sentence if not fits(tag, *_BEARS_ON_NOTHING))
    says_more = map(words.says, (_ASKS_FOR_MORE, _CORRECTS_IT, "on_file day !noun|away"))
    if words.has(_MAY_MATTER) or any(says_more) or any_fits(words.all("when"), _IS_ASKED_FOR):
        return False
    if sentence.has(_THIRD_PERSON):
        return fits(sentence.opening, *_THEIR_DOINGS) and not sentence.has("travel trip personal")
    is_dated = sentence.says("motion|stay day") and not sentence.says("=early lately")
    if is_of_others and sentence.says("=i !that_one|trip|booked|send|=we") and not is_dated:
        return True
    is_journey = any(not fits(verb, *_NO_JOURNEY) for verb in sentence.all("travel"))
    if is_journey or sentence.says("trip !travel"):
        return False
    return fits(sentence.opening, *_OWN_DOINGS) or any_fits(sentence, _ROUNDS_OFF)


def _only_gives_terms(sentence: Passage) -> bool:
    """As "cancel by 1 May for a full refund" does, which calls nothing off."""
    is_dated_so = all(fits(day, _DEADLINE) for day in sentence.all("when"))
    opens_so = fits(
        sentence.opening,
        "_+small_print",
        "_+adverb small_print",
        "_+cancel+base_form =by|=before|until day",
    )
    return opens_so and is_dated_so and sentence.has_only(_IN_THE_TERMS)
