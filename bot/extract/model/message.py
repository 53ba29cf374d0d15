"""A message as code sees it, to hold the model's account of it against."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.extract.extraction import Context
from bot.extract.local.words.tags import Passage, Tag
from bot.extract.model.words import Word, folded, split
from bot.extract.tagger import tag
from bot.extract.vocabulary import data_file, everyday_words, phrases

DATES = "when length vague"
# Typos and jargon stay below this share of strange words. Other languages seldom do.
_MOST_STRANGE = 0.2
_CAPITALISED = re.compile(r"(?:(?<![a-zß-ɏ])[A-ZÀ-Þ][A-Za-zÀ-ɏ]*[ '-]?)+")

Span = range
"""Positions of characters in the message."""


def overlaps(span: Span, thing: Tag | Word) -> bool:
    return span.start < thing.end and thing.start < span.stop


@dataclass(frozen=True)
class Message:
    text: str
    context: Context

    @cached_property
    def words(self) -> list[Word]:
        return split(self.text)

    @cached_property
    def tags(self) -> Passage:
        return tag(self.text, self.context.roster)

    @cached_property
    def is_english(self) -> bool:
        """The tagger's cues and dates count only then: "was" and "am" are German words too."""
        words = [t for t in self.tags if t.word.isalpha() and not t.has(f"person place {DATES}")]
        strange = [t for t in words if t.has("plain") and t.word not in everyday_words()]
        return len(strange) <= _MOST_STRANGE * len(words)

    @cached_property
    def names(self) -> Passage:
        """The people and the known places that it mentions."""
        if self.is_english:
            return Passage(
                t for t in self.tags.all("person place") if not t.has("unknown rule_name")
            )
        # The tagger runs foreign words together, and would lose a name among them.
        capitalised = [";"] * len(self.text)
        for found in _CAPITALISED.finditer(self.text):
            capitalised[found.start() : found.end()] = found[0]
        both = self.tags + tag("".join(capitalised), self.context.roster)
        return Passage(
            t for t in both.all("person place") if not t.has("unknown stranger rule_name")
        )

    @property
    def is_particular(self) -> bool:
        """Whether it is about some person, place or date."""
        return bool(self.names.tags) or self.tags.has(f"pronoun rule_name {DATES}")

    @property
    def has_question_mark(self) -> bool:
        return any(mark in self.text for mark in "?¿？؟")

    def find(self, quote: str) -> list[Span]:
        """Wherever these whole words occur, whatever their case, accents or punctuation."""
        wanted, words = folded(quote), self.words
        return [
            range(word.start, words[index + len(wanted) - 1].end)
            for index, word in enumerate(words)
            if wanted[:1] == [word.folded]
            and wanted == [w.folded for w in words[index : index + len(wanted)]]
        ]

    def words_of(self, tagged: Tag) -> list[Word]:
        return [word for word in self.words if overlaps(range(tagged.start, tagged.end), word)]

    def tags_in(self, spans: Iterable[Span], cues: str) -> list[Tag]:
        return [found for span in spans for found in self.tags.all(cues) if overlaps(span, found)]

    def says(self, cue: str) -> bool:
        """Whether it has one of the words under this cue in data/foreign_words.yaml."""
        return any(map(self.find, foreign_cues(cue)))


def foreign_cues(cue: str) -> list[str]:
    return [" ".join(phrase) for phrase in phrases(data_file("foreign_words")["cues"][cue])]
