"""The cue words of data/cues/, ready to be looked up in any inflection."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.extract.vocabulary import PhraseBook, data_file, everyday_words, phrases

Cues = frozenset[str]

_NAMED_GROUPS = ("rule_name", "option", "permit")
_ENDINGS = (
    ("ies", "y", "present"),
    ("s", "", "present"),
    ("es", "", "present"),
    ("ied", "y", "past"),
    ("ed", "e", "past"),
    ("ed", "", "past"),
    ("ing", "e", "ing"),
    ("ing", "", "ing"),
)


@dataclass(frozen=True)
class Lexicon:
    phrases: PhraseBook[Cues]
    overlays: PhraseBook[Cues]
    words: frozenset[str]
    cues: Cues
    """Every cue that a tag can have, but for its own word."""


@cache
def lexicon() -> Lexicon:
    source = data_file("cues")
    listed = [({cue}, words) for cue, words in source["cues"].items()]
    for group in _NAMED_GROUPS:
        listed += [({group, f"{group}={name}"}, words) for name, words in source[group].items()]
    tables = data_file("contexts")["marks"].values()
    known = {line.split()[0] for table in tables for line in table.splitlines()}
    known |= {*source["marks"].values(), *source["given_by_the_tagger"].split()}
    books: tuple[PhraseBook[Cues], PhraseBook[Cues]] = PhraseBook(), PhraseBook()
    words: set[str] = set()
    for cues, entries in listed:
        for group, members in source["groups"].items():
            cues |= {group} if cues & set(members.split()) else set()
        known |= cues
        for phrase in phrases(entries):
            books[cues <= set(source["overlays"].split())].add(phrase, frozenset(cues))
            words.update(phrase)
    return Lexicon(*books, frozenset(words), frozenset(known))


@cache
def cue_set(names: str) -> Cues:
    """Some cues by name or alias. A misspelt one would silently never match, so it is refused."""
    aliases = data_file("contexts")["aliases"]
    spelt_out = (aliases.get(name, name) for name in names.replace("|", " ").split())
    cues = frozenset(cue for names in spelt_out for cue in names.split("|"))
    if unknown := {cue.removeprefix("^") for cue in cues if "=" not in cue[:2]} - lexicon().cues:
        raise KeyError(f"There is no such cue: {unknown}")
    return cues


@lru_cache(maxsize=8192)
def inflection(word: str) -> tuple[tuple[str, ...], str]:
    """The word, followed by its plain form if that differs; and which form it is in."""
    for form, verbs in data_file("cues")["irregular"].items():
        if word in verbs:
            return (word, verbs[word]), form
    for stem, form in _stems(word):
        # Reed is no past tense of "re".
        if stem in lexicon().words and (len(stem) > 2 or stem in {"be", "do", "go"}):
            return (word, stem), form
    if word in lexicon().words:
        return (word,), "base"
    is_ing = word.endswith("ing") and any(stem in everyday_words() for stem, _ in _stems(word))
    return (word,), "past" if word.endswith("ed") else "ing" if is_ing else "base"


def _stems(word: str) -> Iterator[tuple[str, str]]:
    # Inès is no plural of "in".
    is_name = word.endswith("s") and word not in everyday_words()
    if is_name or word in data_file("cues")["uninflected"]:
        return
    for ending, instead, form in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            yield stem + instead, form
            if stem[-1] == stem[-2]:
                yield stem[:-1], form
