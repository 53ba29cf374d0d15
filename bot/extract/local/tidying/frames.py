"""Take off the words that only lead up to a request, whose tense and mood are not its own.

"I'd like to see Tom's trips" is not about the future, and "I need to know if he is over" sets no
condition.
"""

from functools import cache

from bot.extract.local.words.patterns import fits
from bot.extract.local.words.tags import Passage, Tag, link, sentences_of
from bot.extract.vocabulary import data_file, phrases

LONGEST_FRAME = 9
_ORDER = "_+order|check|=close|=update+base_form !edge|to|on & _ !..=but"
_IS_NO_TRIAL = "_+show|log|cancel|=close|=update|=correct|=fix"
_WHAT_IS_ON_FILE = "person pronoun that_one trips counting"
_QUESTION_WORD = "_+wh|=if|=whether+!=any|=anyone|=which|what_about"


def without_frames(tags: list[Tag]) -> list[Tag]:
    message = Passage(tags)
    days_and_orders = len(message.all("day log"))
    plain: list[Tag] = []
    for sentence in sentences_of(tags):
        # Beside a report or an order, such a question is only a remark.
        is_alone = len(sentence.all("day log")) == days_and_orders
        question = _as_a_question(sentence.tags) if is_alone else []
        plain += question or _as_an_order(sentence.tags, message) or sentence.tags
    link(plain)
    return plain


def _as_an_order(sentence: list[Tag], message: Passage) -> list[Tag]:
    rest = _after(sentence, "urging", _ORDER)
    rest = rest or _after(sentence, "asking_leave", f"{_ORDER} & {_IS_NO_TRIAL}")
    if not Passage(rest).has(_WHAT_IS_ON_FILE) or fits(rest[0], "_+=see person !possessive"):
        return []  # "I need to see a customer in Rome"
    is_queried = any(mark not in rest for mark in message.all("question_mark"))
    is_weighed = (is_queried or message.has("all_right limit")) and not rest[0].has("show check")
    polite = Tag.implied("could you", "please function", sentence[0].start, sentence[0].end)
    return [] if is_weighed else [polite, *rest]


def _as_a_question(sentence: list[Tag]) -> list[Tag]:
    """ "Do you know when Tom was in Rome" becomes "when was Tom in Rome?"."""
    rest = _after(_after(sentence, "urging", "_") or sentence, "finding_out", _QUESTION_WORD)
    if not rest:
        return []
    subject = next((tag for tag in rest if tag.has("people verb")), rest[0])
    verb, is_yes_or_no = subject.following, rest[0].has("=if =whether")
    if fits(subject, "_+person be|have|modal+!travel"):
        at = rest.index(subject)
        rest[at : at + 2] = verb, subject
        verb.start, subject.start = subject.start, verb.start
    elif not rest[0].has("who"):
        return []
    body = [tag for tag in rest[is_yes_or_no:] if not tag.has("sentence_end")]
    body[0].start = sentence[0].start  # Where the message is cut, the frame goes with it.
    return [*body, Tag.implied("?", "mark question_mark", sentence[-1].start, sentence[-1].end)]


def _after(sentence: list[Tag], kind: str, then: str) -> list[Tag]:
    """What follows the longest frame of this kind, if there is one and it fits."""
    rest: list[Tag] = []
    words: tuple[str, ...] = ()
    for at, tag in enumerate(sentence[:LONGEST_FRAME]):
        if words or not tag.has("please comma and =also"):
            words += tuple(tag.word.split())
        if words in _frames(kind) and tag.following and fits(tag.following, then):
            rest = sentence[at + 1 :]
    return rest


@cache
def _frames(kind: str) -> frozenset[tuple[str, ...]]:
    return frozenset(phrases(data_file("frames")[kind]))
