"""What changes would do to the counts: for a card, or for a what-if that proposes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.conversation.naming import place_and_start
from bot.conversation.turn import Findings, Result, Step, Turn, act
from bot.extract.intents import LogTrips, WhatIf
from domain.actions.fit import Fitted, fit
from domain.compliance.counts import Count
from domain.compliance.impact import Impact, impact
from domain.rules.rulebook import Rulebook
from domain.travel.changes import Changes, StayChange
from domain.travel.person import History
from domain.travel.stay import Stay

MOST_SIDE_TRIPS_NOTED = 5


@dataclass(frozen=True)
class Supposed(Result):
    asked: Changes
    impacts: tuple[Impact, ...]
    names: dict[str, str]
    assumptions: tuple[str, ...]
    to_log: LogTrips | None

    def findings(self) -> Findings:
        return Findings(
            self.names,
            people=self.asked.person_ids,
            stays=self.asked.added,
            counts=counts_after(self.impacts),
            edits=self.asked.stays,
        )


def impacts_of(
    changes: Changes, histories: Mapping[str, History], rulebook: Rulebook, today: date
) -> tuple[Impact, ...]:
    return tuple(
        impact(history, theirs.applied_to(history), rulebook, today)
        for person_id, theirs in changes.by_person().items()
        if (history := histories.get(person_id)) and not theirs.erase
    )


def counts_after(impacts: tuple[Impact, ...]) -> list[Count]:
    return [effect.after for impact in impacts for effect in impact.rules]


def side_trip_notes(fitted: Fitted) -> tuple[str, ...]:
    """Why some dates are not the ones that were given."""
    return tuple(
        f"{fitted.histories[stay.person_id].person.name} is on file in "
        f"{place_and_start(stay)}. That stay is kept, "
        "and these dates are fitted around it."
        for stay in fitted.side_trips[:MOST_SIDE_TRIPS_NOTED]
    )


def suppose(
    asked: Changes, assumptions: tuple[str, ...], turn: Turn, to_log: LogTrips | None = None
) -> Supposed:
    fitted = fit(turn.ledger, asked, turn.today)
    if fitted.duplicates:
        assumptions += ("Days that are already on file are not counted again.",)
    if any(change.adjustment for change in fitted.changes.stays):
        assumptions += ("It overlaps a stay on file, which I take to give way.",)
    assumptions += side_trip_notes(fitted)
    impacts = impacts_of(fitted.changes, fitted.histories, turn.rulebook, turn.today)
    return Supposed(asked, impacts, turn.names(asked.person_ids), assumptions, to_log)


def weigh(booked: Stay, turn: Turn) -> Supposed:
    """What a stay on file does to the counts, against not going."""
    history = turn.ledger.history(booked.person_id)
    without = Changes((StayChange(booked, None),)).applied_to(history)
    effect = impact(without, history, turn.rulebook, turn.today)
    names, note = turn.names([booked.person_id]), "This stay is on file already."
    return Supposed(Changes.reporting([booked]), (effect,), names, (note,), None)


@act.register
def _what_if(intent: WhatIf, turn: Turn) -> Step:
    to_log = LogTrips(intent.stays, intent.assumptions)
    return suppose(Changes.reporting(intent.stays), intent.assumptions, turn, to_log)
