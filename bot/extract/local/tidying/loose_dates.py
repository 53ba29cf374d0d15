"""Dates that mean one thing alone, and another beside a second date."""

from bot.extract.dates.grammar import parse_date
from bot.extract.dates.phrase import Length, When
from bot.extract.local.words.cues import cue_set
from bot.extract.local.words.patterns import fits
from bot.extract.local.words.periods import period_ending
from bot.extract.local.words.tags import Tag, link

_MAY_BE_LOOSE = "number spelt rolling vague length"
_OLD_DAY = "day comma|bracket* old _+number !plain|thing"  # "3 May, not 2"
_COUNTS_ON = "for _+rolling & ..day _", "_+rolling in|place|comma* since|from day"
# "4 nights in Oslo, 3 in Rome"
_MORE_OF_THE_SAME = "..length and|then|comma _+number|spelt in place"
_PUT_OFF = "..move/when to _+vague", "edge oops|mark* _+vague oops|mark* edge"
_DATES_A_THING = (
    "!for|in|until _+day possessive noun|remote|say+!trip+!site",  # "Monday's call"
    "=because _+day possessive =flight",
)
_BACK_AFTER = "..day ..back =after _+length+!later sentence_end|edge"
_WEEK_AFTER = ["following", "week"], ["week", "after"]
_MADE_EXACT = "_+vague in|place* comma|bracket|colon|dash =so* day"


def with_dates_settled(tags: list[Tag]) -> list[Tag]:
    loose = [t for t in tags if t.has(_MAY_BE_LOOSE) or fits(t, "_ possessive", "day_trip _")]
    spent = [tag for tag in loose if not _settle(tag)]
    if spent:
        link(tags := [tag for tag in tags if tag not in spent])
    return tags


def _settle(tag: Tag) -> bool:
    """False if it has nothing left to say."""
    is_its_length = fits(tag, "day_trip _+day") and tag.text.lower().endswith(
        (" a day", " one day")
    )
    if is_its_length or fits(tag, *_DATES_A_THING):
        return False
    if fits(tag, _OLD_DAY) and isinstance(day := parse_date(f"the {tag.text}"), When):
        _reread(tag, day, "when day")
    elif isinstance(length := parse_date(_as_a_length(tag)), Length):
        _reread(tag, length, "length later compared" if length.direction else "length")
    elif (
        fits(tag, _MADE_EXACT)
        and _has_digits(tag.rightwards().first("day"))
        and not _has_digits(tag)
    ):
        # Of "the second week of May, 10th to 14th", the month is all that is needed.
        if (period := period_ending(tag.text)) is None:
            return False
        _reread(tag, period, "when period")
    return True


def _as_a_length(tag: Tag) -> str:
    words = tag.text.lower().split()
    if fits(tag, *_COUNTS_ON) and "next" in words:  # "…for the next 3 nights"
        return " ".join(words[-2:])
    if fits(tag, "place for _+later") and "after" in tag.text.lower():
        return tag.text.lower().partition(" after")[0]  # "Oslo for 2 nights after that"
    if fits(tag, _MORE_OF_THE_SAME):
        return f"{tag.text} {tag.leftwards().first('length').text.split()[-1]}"
    if fits(tag, _BACK_AFTER) and words[-1] in {"day", "days"}:
        return f"{tag.text} later"
    is_put_off = fits(tag, *_PUT_OFF) and words[-2:] in _WEEK_AFTER
    return "a week later" if is_put_off else ""


def _has_digits(tag: Tag) -> bool:
    return any(map(str.isdigit, tag.text))


def _reread(tag: Tag, phrase: When | Length, cues: str) -> None:
    tag.cues, tag.text, tag.phrase = cue_set(cues), phrase.text, phrase
