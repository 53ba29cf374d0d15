"""Group statements into runs that are about one thing. All plain reports of travel are one."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.extract.local.words.patterns import any_fits
from bot.extract.local.words.tags import Passage, Unsure

_OFF = "calling_off denying"
_HEADING = "calling_off|denying line_end !place|day"
_NOT_PLAIN = f"{_OFF} revising doubting"
_ABOUT_A_PERSON = "permit citizen newcomer"
# A new topic is judged against this many statements, however long the list before it.
_RECENT = 6


def topics(statements: Sequence[Passage]) -> Iterator[Passage]:
    if listed := _cancelled_list(statements):
        yield from listed
        return
    topic: list[Passage] = []
    for piece in statements:
        if topic and _changes_topic(Passage.joining(topic[-_RECENT:]), piece):
            yield Passage.joining(topic)
            topic = []
        topic.append(piece)
    if topic:
        yield Passage.joining(topic)


def _cancelled_list(statements: Sequence[Passage]) -> list[Passage]:
    """A heading such as "Please remove:" holds for each line under it."""
    lead_in = list(takewhile(lambda one: not one.has("person place"), statements))
    if len(statements) - len(lead_in) > 1 and any(one.says(_HEADING) for one in lead_in[1:]):
        raise Unsure  # The words above the heading may set a condition.
    if len(statements) < 3 or not statements[0].says(_HEADING):
        return []
    lines: list[Passage] = []
    for piece in statements[1:]:
        if lines and not lines[-1].has("line_end"):
            lines[-1] += piece
        elif piece.has("person place when"):
            lines.append(piece)
    if any_fits(
        Passage.joining(lines).all("be"),
        "_ filler* on|=going|=happening|unchanged mark|edge|=ahead",
    ):
        raise Unsure  # "Ann's trip is still on"
    return [statements[0] + line for line in lines] if all(li.has("person") for li in lines) else []


def _changes_topic(topic: Passage, piece: Passage) -> bool:
    if topic.says("denying !person|place") and piece.has("person"):
        return True
    if not (topic.has(_NOT_PLAIN) or piece.has(_NOT_PLAIN)):
        turns_to_person = piece.has(_ABOUT_A_PERSON) != topic.has(_ABOUT_A_PERSON)
        is_dated = topic.has("day") or (piece.has("range") and topic.has("lives citizen"))
        return turns_to_person and is_dated and piece.has("place nationality")
    is_someone_else = topic.has("person") and piece.words("person") - topic.words("person")
    if is_someone_else and topic.has(f"{_OFF} place when length trip"):
        is_reassignment = topic.has("old") and not piece.has("place when")
        has_own_news = piece.has(f"place when trip {_OFF}") or (
            piece.has(_NOT_PLAIN) and not topic.has(_OFF)
        )
        return has_own_news and not is_reassignment
    is_elsewhere = topic.has("place") and bool(piece.words("place") - topic.words("place"))
    if topic.says("calling_off trip") and piece.says("maybe pronoun !calling_off|denying"):
        return True
    if topic.has(_OFF) or piece.has(_OFF):
        return is_elsewhere and piece.has(f"day {_OFF}")
    if is_elsewhere and topic.has("amending") and piece.says("amending trip|=one"):
        return True
    is_afterthought = not topic.has(_NOT_PLAIN) and piece.says("maybe !unconfirmed")
    return topic.has("day") and (
        (is_afterthought and topic.has("place")) or (is_elsewhere and piece.has("day"))
    )
