"""What a file would do to the ledger."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot.conversation.turn import Findings, Result, Turn
from bot.importers.harvest import Harvest
from bot.importers.options import Options
from bot.importers.overlaps import settled_stays
from bot.importers.progress import Progress, Stage
from bot.importers.unread import as_files
from domain.actions.action import Action, Kind
from domain.actions.fit import Fitted, fit
from domain.actions.propose import propose_in_pieces
from domain.compliance.counts import Count, State
from domain.compliance.standing import reported
from domain.compliance.timeline import Timeline
from domain.travel.changes import Changes, PersonChange, StayChange
from domain.travel.stay import EARLIEST
lazy from bot.importers.read import read_file  # It loads the spreadsheet libraries.

MOST_LISTED = 10
MOST_ASSUMPTIONS = 200


@dataclass(frozen=True)
class Sample:
    """The first few of what may be very many lines."""

    first: tuple[str, ...]
    total: int


@dataclass(frozen=True)
class Preview(Result):
    file_name: str
    action: Action | None
    """None if the file changes nothing."""
    mappings: tuple[tuple[str, dict[str, str]], ...]
    """For each sheet, what was read from which heading."""
    rows: int
    new_stays: int
    known_stays: int
    new_people: int
    changed_people: int
    known_people: int
    skipped: dict[str, int]
    shown: Changes
    """All of the changes if they are few, or else none."""
    displaced: Changes
    """The first few stays on file that have to give way."""
    displaced_total: int
    names: dict[str, str]
    crossings: tuple[tuple[State, Count], ...]
    """For the few people worst off, the worst count that changes state, and its state before."""
    crossings_total: int
    to_check: Sample
    unread: Sample
    assumptions: Sample
    strangers: int
    can_fill_down: bool
    files: dict[str, bytes]
    """The unread rows, and whatever else there is too much of to list, by file name."""
    upload_id: str | None = None

    def findings(self) -> Findings:
        shown = self.shown
        return Findings(self.names, shown.person_ids, add=shown.added, remove=shown.removed)


def examine(
    name: str, content: bytes, options: Options, turn: Turn, harvest: Harvest
) -> tuple[Preview, Fitted]:
    """Read a file and fit it to the ledger, storing nothing."""
    read_file(content, options, turn.services.roster(turn.ledger), turn.today, harvest)
    fitted = _fitted(harvest, turn)
    return _preview(name, harvest, fitted, turn), fitted


def stage(action: Action, fitted: Fitted, turn: Turn, progress: Progress) -> None:
    progress.begin(Stage.STORING, len(fitted.changes.stays))
    database = turn.services.database
    propose_in_pieces(database, action, fitted.changes, fitted.versions, progress.advance)


def _fitted(harvest: Harvest, turn: Turn) -> Fitted:
    # Seen from before them all, no later stay closes an open one: an export must come back as is.
    today = EARLIEST if harvest.is_export else turn.today
    stays = settled_stays(harvest, today)
    travelled = {stay.person_id for stay in stays}
    newcomers = (PersonChange(None, p) for p in harvest.newcomers.values() if p.id in travelled)
    people = (*harvest.people.values(), *newcomers)
    fitted = fit(turn.ledger, Changes(tuple(StayChange(None, s) for s in stays), people), today)
    return _without_echoes(fitted)


def _without_echoes(fitted: Fitted) -> Fitted:
    """A stay that was split on file comes in whole, and is split again into the same pieces."""
    changes = fitted.changes
    if not (removed := changes.removed):
        return fitted
    echoes = set(removed).intersection(changes.added)
    rest = (
        replace(
            c,
            before=None if c.before in echoes else c.before,
            after=None if c.after in echoes else c.after,
        )
        for c in changes.stays
    )
    stays = tuple(change for change in rest if change.before or change.after)
    return replace(
        fitted, changes=replace(changes, stays=stays), duplicates=(*fitted.duplicates, *echoes)
    )


def _crossings(fitted: Fitted, turn: Turn, progress: Progress) -> Iterator[tuple[State, Count]]:
    by_person = fitted.changes.by_person()
    progress.begin(Stage.COUNTING, len(by_person))
    for person_id, theirs in by_person.items():
        history = fitted.histories[person_id]
        before, after = (
            {count.rule.id: count for count in reported(Timeline(h), turn.rulebook, turn.today)}
            for h in (history, theirs.applied_to(history))
        )
        for count in sorted(after.values(), key=lambda count: count.severity):
            was = before[count.rule.id].state if count.rule.id in before else State.OK
            if count.state is not was:
                yield was, count
                break
        progress.advance(1)


def _preview(name: str, harvest: Harvest, fitted: Fitted, turn: Turn) -> Preview:
    changes = fitted.changes
    crossings = sorted(_crossings(fitted, turn, harvest.progress), key=lambda c: c[1].severity)
    displaced = [change for change in changes.stays if change.before]
    shown = changes if len(changes.stays) + len(changes.people) <= 2 * MOST_LISTED else Changes()
    named = {*shown.person_ids, *(change.stay.person_id for change in displaced[:MOST_LISTED])}
    people = Counter(change.before is None for change in changes.people)
    assumptions = list(harvest.assumptions)
    action = Action(Kind.IMPORT, turn.signature(), name, tuple(assumptions[:MOST_ASSUMPTIONS]))
    return Preview(
        file_name=name,
        action=action if changes else None,
        mappings=tuple((table.sheet, table.mapping) for table in harvest.tables if table.columns),
        rows=sum(len(table.rows) for table in harvest.tables),
        new_stays=sum(not (change.before or change.adjustment) for change in changes.stays),
        known_stays=len(fitted.duplicates),
        new_people=people[True],
        changed_people=people[False],
        known_people=harvest.unchanged_people,
        skipped=dict(harvest.skipped),
        shown=shown,
        displaced=Changes(tuple(displaced[:MOST_LISTED])),
        displaced_total=len(displaced),
        names={person_id: fitted.histories[person_id].person.name for person_id in named},
        crossings=tuple(crossings[:MOST_LISTED]),
        crossings_total=len(crossings),
        to_check=_sample(harvest.to_check),
        unread=_sample(harvest.unread),
        assumptions=_sample(assumptions),
        strangers=len(harvest.strangers),
        can_fill_down=harvest.can_fill_down,
        files=dict(_files(PurePath(name).stem, harvest)),
    )


def _sample(lines: Sequence[object]) -> Sample:
    return Sample(tuple(str(line)[:300] for line in lines[:MOST_LISTED]), len(lines))


def _files(stem: str, harvest: Harvest) -> Iterator[tuple[str, bytes]]:
    for sheet, content in as_files(harvest.unread):
        yield "-".join(filter(None, (stem, sheet, "unread.csv"))), content
    if max(len(harvest.to_check), len(harvest.assumptions)) > MOST_LISTED:
        lines = [*map(str, harvest.to_check), *harvest.assumptions]
        yield f"{stem}-to-check.txt", "".join(f"{line}\n" for line in lines).encode()
