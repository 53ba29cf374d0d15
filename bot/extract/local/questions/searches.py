"""Which stays a search is for, beyond its people and places."""

from dataclasses import replace
from typing import Literal

from bot.extract.local.syntax.roles import is_homeward
from bot.extract.local.syntax.sentences import core_of
from bot.extract.local.words.patterns import any_fits, fits
from bot.extract.local.words.tags import EDGE, Passage
from bot.extract.reading import Query

_IS_BACK = (
    "_+be people back+!going_back filler* from|question_mark|edge",
    "_+be people =back in article* place =yet* question_mark|edge",
)
_GOES_AGAIN = "_+leave =again", "_+going_back =out"
_ARE_TO_COME = "_+=remaining trips", "_+=upcoming trips ..period", "=still to _+=come"
_ARE_OVER = "=already _+=taken|=happened|=made", "people|=been _+=completed"
_LOOSELY_NOW = {"now", "still", "current"}


def as_search(query: Query, piece: Passage) -> Query:
    if not query.where and piece.has("=which_states =what_states"):
        query = replace(query, where=("US",))
    if piece.says("open trip") or any_fits(piece.all("=no"), "..who _+open"):
        return replace(query, only="open")
    if piece.has("=ytd =year_to_date") and not query.start:
        return replace(query, start="this year", only="past")
    is_of_some = piece.says("trips !and|=including")
    if is_of_some and any_fits(piece, *_ARE_TO_COME):
        return replace(query, only="booked")
    if is_of_some and any_fits(piece, *_ARE_OVER):
        return replace(query, only="past")
    is_so_far = piece.says("so_far !booked|log") and (query.tense == "past" or _is_running(query))
    if is_so_far or any_fits(piece.all("past"), "_ place* trip"):
        return replace(query, only="past")
    if piece.has("amending"):  # Its date is the one that the stay may not have.
        return replace(query, start="", end="")
    if query.start.lower().startswith("this ") and any_fits(piece.all("period"), "=later _"):
        query = replace(query, start="today", end=query.start)
    if query.start or query.end:
        return _dated(query, piece)
    query = _undated(query, piece)
    is_homeward_bound = any(map(is_homeward, piece.all("place"))) and not piece.has("trip")
    said = {
        "homeward": is_homeward_bound,
        "again": piece.has("going_back"),
        "end": piece.says("when_word home") or piece.says("when_word leave origin !destination"),
    }
    return replace(query, options=(*query.options, *filter(said.get, said)))


def _is_running(query: Query) -> bool:
    return query.tense is None and query.start.lower().startswith("this ")


def _dated(query: Query, piece: Passage) -> Query:
    names_a_trip = any_fits(piece.all("=trip =visit"), "possessive|owner place|period* _")
    if names_a_trip and piece.says("did|show !booked|=yet"):
        query = replace(query, options=(*query.options, "one_trip"))
    by = _end_asked_about(piece)
    is_planned = any_fits(piece.all("motion"), "_+ing_form|=due_back|=due_home", "booked|future _")
    if by and query.tense == "past" and not is_planned:
        query = replace(query, only="past")
    return replace(with_bounds(query, piece), by=by)


def with_bounds(query: Query, piece: Passage) -> Query:
    """Whether its date is a limit on one side, as in "before May"."""
    dates = piece.all("when")
    runs_on = "trip|trips from|since article* _+day+!range", "_ still_there", "from _ =on mark|edge"
    said = {
        "before": any_fits(dates, "earlier_than article* _"),
        "after": any_fits(dates, "=after article* _"),
        "from": not query.end and any_fits(dates, *runs_on),
    }
    bounds = ["from"] if said["from"] else filter(said.get, said)
    return replace(query, options=(*(one for one in query.options if one not in said), *bounds))


def _undated(query: Query, piece: Passage) -> Query:
    """The tense and the verb say which stays are meant."""
    if piece.says("how_long !did") or piece.says("when_word =until_when|since|until !did"):
        return replace(query, start="today", only="first", options=("from",))
    if piece.has("=next") or (
        query.tense != "past" and any_fits(piece.all("motion"), *_GOES_AGAIN)
    ):
        return replace(query, only="next")
    if query.tense == "past" and not piece.words("current") - _LOOSELY_NOW:
        # "When was Tom's Rome trip again?" is asked of a booking too.
        is_named = any_fits(piece.all("trip"), "possessive|owner place _")
        return query if is_named or piece.has("trips log") else replace(query, only="past")
    if fits(piece.opening, *_IS_BACK):
        return replace(query, start="today")
    if piece.has("home leave"):
        return replace(query, start="today", only="first", options=("from",))
    if any_fits(piece.all("travel_verb"), "_+go+ing_form to"):
        return replace(query, only="booked")
    if piece.has("current") and not any_fits(piece.all("trip"), "possessive place* _"):
        return replace(query, start="today")
    if query.tense == "future" or (query.tense == "present" and piece.has("when_word")):
        return replace(query, only="booked")
    is_held = piece.says("who =we have")  # "Who do we have in Rome?"
    is_now = is_held or query.tense == "present" or core_of(piece).says("where|who !verb")
    names_a_trip = any_fits(piece.all("trip"), "_+!ing_form", "_+as_noun")
    return replace(query, start="today") if is_now and not names_a_trip else query


def _end_asked_about(piece: Passage) -> Literal["arrive", "depart"] | None:
    verbs = (tag for tag in piece.all("motion") if fits(tag, "who|trips helper|=else|=that* _"))
    verb = next(verbs, EDGE)
    if verb.has("home") or (verb.has("leave") and piece.has("origin")):
        return "depart"
    return "arrive" if verb.has("arrive leave") else None
