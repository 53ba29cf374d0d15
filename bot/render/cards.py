"""Approval cards and receipts. No model has any part in them."""

from bot.conversation.cards import CardView, Remark
from bot.conversation.decisions import Approve, Reject
from bot.conversation.proposals import NothingToChange
from bot.extract.intents import OpenForm, Undo
from bot.render.changes import change_parts
from bot.render.impact import impact_parts
from bot.render.reply import (
    Bullets,
    Button,
    Buttons,
    Card,
    Heading,
    Note,
    Outcome,
    Paragraph,
    Part,
    Reply,
    render,
)
from bot.render.words import at_most, plural, short_day, stay_line
from domain.actions.action import Action, Kind, State
from domain.travel.stay import Stay
from domain.wording import series

MOST_REMARKED = 10
KIND_TITLES = {
    Kind.TRAVEL: "Travel",
    Kind.PERSON: "Roster change",
    Kind.IMPORT: "Import",
    Kind.UNDO: "Undo",
    Kind.ERASURE: "Erasure",
}
_STATES = {
    State.STAGING: ("being prepared", Outcome.DECLINED),
    State.PENDING: ("to approve", Outcome.PROPOSAL),
    State.EXPIRED: ("unreviewed", Outcome.PROPOSAL),
    State.APPLIED: ("recorded", Outcome.APPLIED),
    State.REJECTED: ("rejected", Outcome.DECLINED),
    State.WITHDRAWN: ("withdrawn", Outcome.DECLINED),
}
_REMARKS = {
    Remark.LEDGER_CHANGED: "The ledger changed after this card was drawn, so nothing was applied.",
    Remark.OLD_CARD: "That card was out of date, so nothing was applied. This is the current one.",
    Remark.ALREADY_SETTLED: "This was already settled, so nothing more has changed.",
}


@render.register
def _card(card: CardView) -> Reply:
    action = card.action
    state, outcome = _STATES[action.state]
    parts: list[Part] = [Heading(f"{KIND_TITLES[action.kind]} {state}")]
    if card.remark:
        parts.append(Paragraph(_REMARKS[card.remark]))
    parts += _changes(card) if card.changes else _totals(card)
    parts += _left_out(card.duplicates, card.conflicts, card.names)
    if action.is_undecided:
        parts += impact_parts(card.impacts)
        parts += _small_print(card)
    parts.append(Note(_signatures(action)))
    if buttons := _buttons(card):
        parts.append(Buttons(buttons))
    return Reply(
        Outcome.DECLINED if card.remark is Remark.ALREADY_SETTLED else outcome,
        tuple(parts),
        about=tuple(dict.fromkeys([*card.people, *card.names])),
        card=Card(action.id, action.revision, action.proposed.id, action.is_undecided),
    )


@render.register
def _nothing_to_change(result: NothingToChange) -> Reply:
    parts = _left_out(result.duplicates, result.conflicts, result.names)
    if result.now_on_file:
        parts += [Paragraph("On file now:"), _listed(result.now_on_file, result.names)]
    parts.append(Paragraph("There is nothing to change."))
    outcome = Outcome.DECLINED if result.conflicts else Outcome.ANSWER
    return Reply(outcome, tuple(parts), about=tuple(result.names))


def _changes(card: CardView) -> list[Part]:
    # The receipt for a file would only repeat the preview, at length.
    if card.action.kind is Kind.IMPORT and len(card.people) > MOST_REMARKED:
        return _totals(card)
    return change_parts(card.changes, card.names)


def _totals(card: CardView) -> list[Part]:
    if card.action.kind is Kind.ERASURE:
        return [
            Paragraph("Daytally no longer holds this person. Backups and Slack's copies remain.")
        ]
    tally = card.tally
    totals = [
        f"{plural(amount, *nouns)} {verb}"
        for amount, nouns, verb in (
            (tally.added, ("stay",), "added"),
            (tally.removed, ("stay",), "removed"),
            (tally.people, ("roster entry", "roster entries"), "changed"),
        )
        if amount
    ]
    return [Paragraph(f"{series(totals)}.")] if totals else []


def _left_out(
    duplicates: tuple[Stay, ...], conflicts: tuple[Stay, ...], names: dict[str, str]
) -> list[Part]:
    parts: list[Part] = []
    if duplicates:
        parts += [Paragraph("Already on file, so not added again:"), _listed(duplicates, names)]
    if conflicts:
        parts += [
            Paragraph("Conflict: these have been changed or deleted since, so they are left out:"),
            _listed(conflicts, names),
        ]
    return parts


def _listed(stays: tuple[Stay, ...], names: dict[str, str]) -> Bullets:
    lines = [f"{names[stay.person_id]} · {stay_line(stay)}" for stay in stays[:MOST_REMARKED]]
    return Bullets(at_most(lines, MOST_REMARKED, len(stays)))


def _small_print(card: CardView) -> list[Part]:
    notes = list(card.action.assumptions)
    if any(c.after and not c.after.depart and not c.before for c in card.changes.stays):
        notes.append(
            "With no end date, I count up to today and assume that the stay goes on. "
            "If you know when they expect to be back, tell me."
        )
    return [Note(" ".join(notes))] if notes else []


def _signatures(action: Action) -> str:
    proposed = f"Proposed by {action.proposed.name}."
    if action.decided is None:
        return f"{proposed} Nothing is recorded until it is approved."
    verb = "Approved" if action.state is State.APPLIED else action.state.capitalize()
    at = action.decided.at
    decided = f"{verb} by {action.decided.name} on {short_day(at.date())} at {at:%H:%M} UTC."
    return f"{decided} {proposed}{f' Reason: {action.reason}' if action.reason else ''}"


def _buttons(card: CardView) -> tuple[Button, ...]:
    action = card.action
    if action.state is State.APPLIED and action.kind is not Kind.ERASURE:
        return (Button("Undo", Undo(action_id=action.id)),)
    if not action.is_undecided:
        return ()
    decide = (
        Button("Approve", Approve(action.id, action.revision), "primary"),
        Button("Reject", Reject(action.id, action.revision), "danger"),
    )
    if action.kind not in {Kind.TRAVEL, Kind.PERSON}:
        return decide
    return (
        *decide,
        Button("Edit", OpenForm("trip", action_id=action.id, revision=action.revision)),
    )
