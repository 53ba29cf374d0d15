"""Put back the comma that dictation and hasty typing leave out between two clauses."""

from bot.extract.local.words.patterns import passes
from bot.extract.local.words.tags import Tag, link


def with_commas(tags: list[Tag]) -> list[Tag]:
    parted: list[Tag] = []
    for tag in tags:
        if tag.has("people") and passes("opens_a_clause", tag):
            parted.append(Tag.implied(",", "mark comma =,", tag.start, tag.start))
        parted.append(tag)
    if len(parted) > len(tags):
        link(parted)
    return parted
