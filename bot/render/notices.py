"""What a person should be told besides their counts."""

from collections.abc import Iterable

from bot.render.people import permit_name
from bot.render.reply import Note, Paragraph, Part, Tone
from bot.render.words import area_name, long_day
from domain.compliance.notices import (
    NoRightToWork,
    NoRule,
    Notice,
    NoVisitorRule,
    NoWageTax,
    PermitEnding,
    Reciprocity,
    StateUnknown,
)
from domain.places.names import name_of
from domain.wording import series


def notice_text(notice: Notice) -> str:
    match notice:
        case PermitEnding():
            after = ", and the ledger has them there after that" if notice.overstay else ""
            return f"{permit_name(notice.permit)} runs to {long_day(notice.until)}{after}."
        case NoRightToWork():
            return _no_right_to_work([notice])
        case NoRule():
            return _no_rule([notice])
        case NoVisitorRule():
            return f"{name_of(notice.place)}: no rule on file for how long they may visit."
        case StateUnknown():
            return f"No state was named for {area_name(notice.place)}, so none is counted."
        case NoWageTax():
            return f"{name_of(notice.place)}: no wage tax on visitors."
        case Reciprocity():
            return (
                f"{name_of(notice.place)} has a pact with {name_of(notice.home)}: "
                "with the form on file, it withholds nothing."
            )


def notice_parts(notices: Iterable[Notice]) -> list[Part]:
    """A permit's end gets a line of its own. The rest share the small print."""
    notices = list(notices)
    parts: list[Part] = [
        Paragraph(notice_text(notice), tone=Tone.NEAR)
        for notice in notices
        if isinstance(notice, PermitEnding)
    ]
    unlicensed = [notice for notice in notices if isinstance(notice, NoRightToWork)]
    small = [_no_right_to_work(unlicensed)] if unlicensed else []
    small += [
        notice_text(n)
        for n in notices
        if isinstance(n, NoVisitorRule | StateUnknown | NoWageTax | Reciprocity)
    ]
    unruled = [notice for notice in notices if isinstance(notice, NoRule)]
    groups = ([n for n in unruled if n.tax_only is tax_only] for tax_only in (False, True))
    small += [_no_rule(group) for group in groups if group]
    return [*parts, Note(" ".join(small))] if small else parts


def _no_rule(notices: list[NoRule]) -> str:
    places = series(name_of(notice.place) for notice in notices)
    return f"{places}: no rule on file{' for tax' if notices[0].tax_only else ''}."


def _no_right_to_work(notices: list[NoRightToWork]) -> str:
    places = series((area_name(notice.place) for notice in notices), "or")
    return f"No right to work in {places} is on file: room in a count is not permission to work."
