import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from domain.places.demonyms import country_of_demonym
from domain.places.gazetteer import Kind, sight
from domain.places.names import DATA, is_known, jurisdictions, name_of
from domain.places.resolver import Place, Unresolved, Why, lies_in, resolve

PLACES = {
    "Chicago": "US-IL",
    "PBI": "US-FL",
    "chicago office": "US-IL",
    "Paris, TX": "US-TX",
    "paris tx": "US-TX",
    "London (Ontario) Canada": "CA-ON",
    "Guelph, Ont.": "CA-ON",
    "Vancouver, C.-B.": "CA-BC",
    "St-John's, NL": "CA-NL",
    "Washington, D.C.": "US-DC",
    "Washington state": "US-WA",
    "Seattle, Washington": "US-WA",
    "Tbilisi, Georgia": "GE",
    "Savannah, Georgia": "US-GA",
    "Manhattan": "US-NY-NYC",
    "Astoria, NY": "US-NY-NYC",
    "Yonkers": "US-NY",
    "Great Neck, NY": "US-NY",
    "Albany, New York": "US-NY",
    "the Bay Area": "US-CA",
    "LA": "US-CA",
    "New Orleans, LA": "US-LA",
    "Toronto, CA": "CA-ON",
    "Long Beach, CA": "US-CA",
    "Wilmington, DE": "US-DE",
    "Berlin, DE": "DE",
    "Perth, WA": "AU",
    "Perth, Scotland": "GB",
    "Portland (PWM)": "US-ME",
    "Mumbai, IND": "IN",
    "Shanghai & Hangzhou, China": "CN",
    "Trinidad and Tobago": "TT",
    "1 Main St, Chicago, IL 60601, USA": "US-IL",
    "München": "DE",
    "Valencia": "ES",
    "Bali": "ID",
    "Belfast": "GB",
    "Kosovo": "XK",
    "Niger": "NE",
    "Korea": "KR",
    "U.S.": "US",
    "DE-BY": "DE",
    "EWR": "US-NJ",
    "JFK": "US-NY-NYC",
    "DCA": "US-VA",
    "SJU": "PR",
    "LYR": "SJ",
    "RUN": "RE",
    "LPA": "ES",
    "FRA": "DE",
    "Davos": "CH",
    "Wien": "AT",
    "Roma": "IT",
    "Sion": "CH",
    "Garden City, NY": "US-NY",
}
QUESTIONS = {
    "Georgia": {"GE", "US-GA"},
    "Washington": {"US-DC", "US-WA"},
    "Portland": {"US-OR", "US-ME"},
    "Cambridge": {"GB", "US-MA"},
    "CA": {"CA", "US-CA"},
    "Paris, Germany": {"FR", "DE"},
    "Glasow": {"GB", "RU"},
    "French Lick": {"US-TN", "US-IN"},
    "Bogata": {"CO", "US-TX"},
    "Nowhere Brook, NL": {"NL", "CA-NL"},
}


@pytest.mark.parametrize(("text", "code"), PLACES.items())
def test_a_place_resolves_to_its_finest_jurisdiction(text, code):
    assert resolve(text).code == code


@pytest.mark.parametrize(("text", "codes"), QUESTIONS.items())
def test_a_name_with_two_fair_meanings_is_a_question_whose_choices_resolve(text, codes):
    found = resolve(text)
    assert found.why is Why.AMBIGUOUS
    assert {resolve(choice.full_name).code for choice in found.choices} == codes


def test_a_default_is_said_aloud_and_an_obvious_place_is_not():
    assert resolve("Paris") == Place("FR", "Paris", "“Paris” is read as Paris, France.")
    assert resolve("Tokyo") == Place("JP", "Tokyo")


@pytest.mark.parametrize(
    ("typo", "code"), [("Chicgo", "US-IL"), ("Austrlia", "AU"), ("Manhatten, NY", "US-NY-NYC")]
)
def test_a_lookalike_is_only_ever_a_suggestion(typo, code):
    found = resolve(typo)
    assert found.why is Why.UNKNOWN
    assert code in [choice.code for choice in found.choices]


def test_an_unknown_town_counts_for_the_area_after_it_and_says_so():
    found = resolve("Little Nowhere, TN")
    assert (found.code, "Little Nowhere" in found.assumption) == ("US-TN", True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Europe", Why.BROAD),
        ("New England", Why.BROAD),
        ("Madrid, Spain; Rome, Italy", Why.SEVERAL),
        ("France, Germany", Why.SEVERAL),
        ("Little Italy", Why.UNKNOWN),
        ("Holiday", Why.UNKNOWN),
        ("US-ZZ", Why.UNKNOWN),
        ("", Why.UNKNOWN),
    ],
)
def test_what_is_not_one_jurisdiction_is_never_taken_for_one(text, why):
    assert resolve(text).why is why


def test_every_jurisdiction_is_found_by_its_name_and_by_its_code():
    for code, name in jurisdictions().items():
        assert resolve(name).code == resolve(code, Kind.COUNTRY).code == code
    assert name_of("US-IL") == "Illinois"


def test_the_table_has_been_rebuilt_since_the_defaults_were_edited():
    judgement = yaml.load((DATA / "judgement.yaml").read_text("utf-8"), yaml.BaseLoader)
    for code, names in judgement["defaults"].items():
        assert {resolve(name).code for name in names.split(", ")} == {code}
    for name, codes in judgement["ask"].items():
        assert [choice.code for choice in resolve(name).choices] == codes.split(", ")
    for code in judgement["airports_before_countries"].split(", "):
        assert resolve(code).code == resolve(code, Kind.AIRPORT).code


@pytest.mark.parametrize(
    ("code", "country"), [("ITA", "IT"), ("CAN", "CA"), ("NLD", "NL"), ("CHE", "CH"), ("DNK", "DK")]
)
def test_a_countrys_code_is_not_taken_for_an_airport_elsewhere(code, country):
    found = resolve(code)
    assert (found.why, found.choices[0].code) == (Why.AMBIGUOUS, country)


def test_no_sea_or_continent_is_taken_for_a_town_of_that_name():
    names = yaml.load((DATA / "names.yaml").read_text("utf-8"), yaml.BaseLoader)
    assert [name for name in names["broad"].split(", ") if isinstance(resolve(name), Place)] == []


@given(st.text() | st.lists(st.sampled_from([*PLACES, "and", ",", "(", "city", "-"])).map(" ".join))
def test_any_text_gives_a_known_jurisdiction_or_a_question(text):
    found = resolve(text)
    assert found.question if isinstance(found, Unresolved) else is_known(found.code)


@pytest.mark.parametrize(
    ("words", "alone", "after_to"),
    [
        ("chicago", True, True),
        ("SFO", True, True),
        ("UK", True, True),
        ("US", True, True),
        ("us", False, False),
        ("Charlotte", False, True),
        ("Nice", False, True),
        ("split", False, False),
        ("March", False, False),
        ("PTO", False, False),
    ],
)
def test_a_name_that_is_also_a_word_needs_context(words, alone, after_to):
    sighting = sight(words.split())
    assert (sighting.believed(cued=False), sighting.believed(cued=True)) == (alone, after_to)


def test_the_longest_name_wins():
    assert sight(["to", "New", "York", "City", "today"], 1).length == 3
    assert sight(["flew"]) is None


def test_an_area_qualifies_only_what_it_holds():
    assert lies_in("Paris", "TX")
    assert not lies_in("Paris", "Germany")
    assert not lies_in("Dallas", "Houston")


def test_a_nationality_names_its_country():
    assert country_of_demonym("south african") == "ZA"
    assert country_of_demonym("France") is None
