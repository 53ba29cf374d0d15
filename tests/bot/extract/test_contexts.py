"""Every example beside a pattern is tagged as its line says."""

import re
from collections import Counter

import pytest
import yaml

from bot.extract.local.words.cues import cue_set
from bot.extract.local.words.patterns import NO, fits
from bot.extract.local.words.tags import meets
from bot.extract.roster import Roster
from bot.extract.tagger import tag
from bot.extract.vocabulary import DATA, data_file
from domain.travel.person import Person

ROSTER = Roster(map(Person, ["Tom Whitaker", "Ann Lee", "Paris Coleman"]))


def word_in_brackets(example):
    position, tags = example.index("["), tag(re.sub(r"[\[\]]", "", example), ROSTER)
    return next(found for found in tags if found.start <= position < found.end)


def examples():
    for table in data_file("contexts")["marks"].values():
        lines = table.splitlines()
        verdicts = {line.split()[0] for line in lines} - {NO}
        for line in lines:
            if example := line.partition("# ")[2]:
                yield pytest.param(example, {line.split()[0]} - {NO}, verdicts, id=example)


@pytest.mark.parametrize(("example", "expected", "verdicts"), list(examples()))
def test_an_example_gets_the_verdict_of_its_line(example, expected, verdicts):
    assert word_in_brackets(example).cues & verdicts == expected


def checks():
    tables = yaml.safe_load((DATA / "contexts" / "4-checks.yaml").read_text("utf-8"))["tests"]
    for line in "".join(tables.values()).splitlines():
        rule, _, example = line.partition("# ")
        yield pytest.param(example, rule.removeprefix("yes").strip(), id=example)


@pytest.mark.parametrize(("example", "pattern"), list(checks()))
def test_the_example_of_a_check_fits_its_own_line(example, pattern):
    assert fits(word_in_brackets(example), pattern)


def test_every_rule_for_a_request_names_real_cues():
    source = data_file("requests")
    lines = [needs for rule in source["kinds"] for needs in rule.values()]
    lines += [words for listed in source["cannot_hold"].values() for words in listed]
    assert not any(meets(frozenset(), needs) for needs in lines)


@pytest.mark.parametrize("folder", ["contexts", "cues"])
def test_no_table_or_list_hides_another_of_the_same_name(folder):
    files = (yaml.compose(path.read_text("utf-8")) for path in (DATA / folder).glob("*.yaml"))
    sections = [(name.value, body) for file in files for name, body in file.value]
    keys = Counter(
        (name, key.value)
        for name, body in sections
        if body.id == "mapping"
        for key, _ in body.value
    )

    assert [key for key, count in keys.items() if count > 1] == []


def test_a_misspelt_cue_is_refused_instead_of_never_matching():
    with pytest.raises(KeyError, match="persn"):
        cue_set("persn place")


def test_a_pattern_that_needs_the_whole_message_is_refused_where_it_has_only_neighbours():
    with pytest.raises(ValueError, match="whole message"):
        fits(tag("Tom left", ROSTER).opening, "_+person & @leave")
