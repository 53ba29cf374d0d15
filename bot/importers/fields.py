"""What a column can hold, and the words that people use for it."""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path

lazy import yaml

from domain.places.spelling import fold


class Field(StrEnum):
    PERSON = "person"
    GIVEN_NAME = "given_name"
    SURNAME = "surname"
    EMPLOYEE_ID = "employee_id"
    EMAIL = "email"

    PLACE = "place"
    STATE = "state"
    COUNTRY = "country"
    ARRIVE = "arrive"
    DEPART = "depart"
    YEAR = "year"
    NIGHTS = "nights"
    DAYS = "days"
    PURPOSE = "purpose"
    STATUS = "status"
    CANCELLED = "cancelled"
    APPROVED = "approved"
    BOOKING = "booking_id"
    LABEL = "label"
    PERSONAL = "personal"
    TRANSIT = "transit"
    WORKED = "worked"
    OFF = "off"
    EXCLUDED = "excluded"
    NOTE = "note"

    ORIGIN = "origin"
    ORIGIN_STATE = "origin_state"
    ORIGIN_COUNTRY = "origin_country"
    DIVERTED = "diverted"
    TAKE_OFF = "take_off"
    LANDING = "landing"
    ACTUAL_TAKE_OFF = "actual_take_off"
    ACTUAL_LANDING = "actual_landing"
    DURATION = "duration"
    DIRECTION = "direction"

    HOME = "home"
    HOME_STATE = "home_state"
    HOME_COUNTRY = "home_country"
    CITIZENSHIP = "citizenship"
    SECOND_CITIZENSHIP = "second_citizenship"
    WORKPLACE = "workplace"
    SLACK_ID = "slack_id"
    COMPLETE_FROM = "complete_from"
    ARCHIVED = "archived"
    FACTS = "facts"


# The fields that decide a count, which the preview shows and lets people correct.
LABELS = {
    Field.PERSON: "Person",
    Field.PLACE: "Place",
    Field.STATE: "State",
    Field.COUNTRY: "Country",
    Field.ARRIVE: "First day",
    Field.DEPART: "Last day",
    Field.ORIGIN: "Origin",
    Field.HOME: "Home",
    Field.CITIZENSHIP: "Citizenship",
}


def is_direction(text: str) -> bool:
    return is_listed("arrivals", text) or is_listed("departures", text)


def is_listed(topic: str, text: str) -> bool:
    """Whether the text is one of a list of words in the vocabulary, such as "yes" or "personal"."""
    return bool(text) and fold(text) in _words(topic)


def starts_with_listed(topic: str, text: str) -> bool:
    return bool(text and _phrases(topic).match(fold(text)))


def holds_listed(topic: str, text: str) -> bool:
    return bool(text and _phrases(topic).search(fold(text)))


@cache
def vocabulary() -> dict[str, dict[str, str]]:
    text = (Path(__file__).parent / "vocabulary.yaml").read_text(encoding="utf-8")
    loaded: dict[str, dict[str, str]] = yaml.load(text, yaml.BaseLoader)
    return loaded


@cache
def _words(topic: str) -> frozenset[str]:
    return frozenset(map(fold, vocabulary()["words"][topic].split(",")))


@cache
def _phrases(topic: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_words(topic))})\b")
