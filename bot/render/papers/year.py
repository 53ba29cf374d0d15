"""A year's calendar, coloured by place. Every colour is doubled by letters, and by a shape."""

from calendar import Calendar as Weeks
from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import cycle

from bot.conversation.calendars import Calendar
from bot.render.captions import days_with_booked, period_name
from bot.render.papers.canvas import INK, MARGIN, MUTED, PAPER, RULE, WASH, WIDTH, Box, Canvas, tint
from bot.render.words import MONTHS, WEEKDAYS, short_day
from domain.compliance.diary import Day, Footing
from domain.places.names import name_of
from domain.places.spelling import fold

# Okabe and Ito's colours for colour-blind readers, each with the ink that reads best on it.
_PALETTE = (
    *(("#0072b2", PAPER), ("#e69f00", INK), ("#00795a", PAPER), ("#cc79a7", INK)),
    *(("#56b4e9", INK), ("#b84f00", PAPER), ("#e3d52e", INK), ("#4b3f8f", PAPER)),
)
_COLUMNS = 3
_CELL_WIDTH, _CELL_HEIGHT, _GUTTER = 46, 50, 27
_TOP, _MONTH_HEAD, _MONTH_FOOT, _LEGEND_ROW = 146, 72, 16, 56


@dataclass(frozen=True)
class _Look:
    tag: str
    colour: str
    ink: str


def draw_calendar(calendar: Calendar) -> bytes:
    looks = _looks(calendar)
    months = list(dict.fromkeys((day.year, day.month) for day in calendar.days))
    rows = [months[first : first + _COLUMNS] for first in range(0, len(months), _COLUMNS)]
    heights = [max(map(_month_height, row)) for row in rows]
    places, marks = _place_key(calendar, looks), _mark_key(calendar)
    key_top = _TOP + sum(heights)
    marks_top = key_top + _key_height(places, 2)
    canvas = Canvas(marks_top + _key_height(marks, 3) + MARGIN / 2)
    subtitle = f"Days by place, {period_name(calendar.period)} · as of {short_day(calendar.today)}"
    canvas.title(calendar.history.person.name, subtitle)
    for index, row in enumerate(rows):
        for column, month in enumerate(row):
            left = MARGIN + column * (7 * _CELL_WIDTH + _GUTTER)
            _draw_month(canvas, left, _TOP + sum(heights[:index]), month, calendar, looks)
    _draw_key(canvas, key_top, places, 2)
    _draw_key(canvas, marks_top, marks, 3)
    return canvas.png()


@dataclass(frozen=True)
class _Cell:
    """All that one square shows, in the calendar or in its key."""

    number: str = ""
    visited: tuple[_Look, ...] = ()
    usual_tag: str = ""
    is_booked: bool = False
    is_confirmed: bool = False
    has_transit: bool = False
    is_today: bool = False

    def draw(self, canvas: Canvas, left: float, top: float) -> None:
        box = Box(left + 1, top + 1, left + _CELL_WIDTH - 2, top + _CELL_HEIGHT - 2)
        x, y = box.middle
        if len(self.visited) > 1:
            # A travel day gives up its number to show where it began and where it ended.
            self._fill(canvas, box._replace(bottom=y), self.visited[0], y - 12)
            self._fill(canvas, box._replace(top=y), self.visited[-1], y + 12)
        elif self.visited:
            ink = self._fill(canvas, box, self.visited[0], y + 9 * bool(self.number))
            canvas.text((x, y - 11), self.number, 17, ink, anchor="mm")
        else:
            canvas.box(box, WASH)
            up = 11 * bool(self.usual_tag)
            canvas.text((x, y - up), self.number, 17 if up else 21, MUTED, anchor="mm")
            canvas.text((x, y + 9 * bool(self.number)), self.usual_tag, 20, MUTED, anchor="mm")
        if self.is_confirmed:
            corner = [(box.left, box.top), (box.left + 13, box.top), (box.left, box.top + 13)]
            canvas.polygon(corner, INK)
        if self.has_transit:
            canvas.dot((box.right - 5, box.top + 5), 7, INK)
        if self.is_today:
            canvas.box(Box(left - 3, top - 3, box.right + 4, box.bottom + 4), None, INK, 4)

    def _fill(self, canvas: Canvas, box: Box, look: _Look, tag_at: float) -> str:
        canvas.box(box, tint(look.colour) if self.is_booked else look.colour, look.colour)
        ink = INK if self.is_booked else look.ink
        size = 21 if len(look.tag) < 3 and len(self.visited) == 1 else 17
        canvas.text((box.middle[0], tag_at), look.tag, size, ink, anchor="mm", bold=True)
        return ink


def _looks(calendar: Calendar) -> dict[str, _Look]:
    usual = [place for place, _ in calendar.usual if place]
    places = list(dict.fromkeys([*dict(calendar.visited), *usual]))
    return {
        place: _Look(tag, *colours)
        for place, tag, colours in zip(places, tags_for(places), cycle(_PALETTE))
    }


def tags_for(places: list[str]) -> list[str]:
    """Two or three letters for each place, no two alike: CA alone, but CAL beside CAN."""
    codes = [place.rpartition("-")[2] for place in places]
    uses = Counter(codes)
    tags: list[str] = []
    for place, code in zip(places, codes, strict=True):
        tag = code if uses[code] == 1 else fold(name_of(place)).replace(" ", "")[:3].upper()
        tags.append(f"{code[0]}{len(tags) + 1}" if tag in tags else tag)
    return tags


def _weeks(month: tuple[int, int]) -> list[list[date]]:
    return Weeks().monthdatescalendar(*month)


def _month_height(month: tuple[int, int]) -> int:
    return _MONTH_HEAD + len(_weeks(month)) * _CELL_HEIGHT + _MONTH_FOOT


def _draw_month(
    canvas: Canvas,
    left: float,
    top: float,
    month: tuple[int, int],
    calendar: Calendar,
    looks: dict[str, _Look],
) -> None:
    spans_years = calendar.period.start.year != calendar.period.end.year
    name = f"{MONTHS[month[1] - 1]} {month[0] if spans_years else ''}"
    canvas.text((left + 2, top + 22), name, 30, bold=True)
    for column, weekday in enumerate(WEEKDAYS):
        at = (left + (column + 0.5) * _CELL_WIDTH, top + 57)
        canvas.text(at, weekday[0], 19, MUTED, anchor="mm")
    base = calendar.usual[0][0] if calendar.usual else None
    squares = [
        (_cell(calendar.days[day], calendar, looks, base), column, row)
        for row, week in enumerate(_weeks(month))
        for column, day in enumerate(week)
        if day.month == month[1] and day in calendar.days
    ]
    # Today's frame overlaps its neighbours, so it goes on last.
    for cell, column, row in sorted(squares, key=lambda square: square[0].is_today):
        cell.draw(canvas, left + column * _CELL_WIDTH, top + _MONTH_HEAD + row * _CELL_HEIGHT)


def _cell(day: Day, calendar: Calendar, looks: dict[str, _Look], base: str | None) -> _Cell:
    footing = calendar.footings[day.on]
    return _Cell(
        number=str(day.on.day),
        visited=tuple(looks[place] for place in day.visited),
        usual_tag="" if day.visited else _usual_tag(day.usual_place, base, looks),
        is_booked=footing is Footing.BOOKED,
        is_confirmed=footing is Footing.CONFIRMED,
        has_transit=any(stay.transit for stay in day.stays),
        is_today=day.on == calendar.today,
    )


def _usual_tag(place: str | None, base: str | None, looks: dict[str, _Look]) -> str:
    """The commonest place goes unlettered, so that the trips stand out."""
    if place == base:
        return ""
    return looks[place].tag if place else "?"


_Key = list[tuple[_Cell, str, str]]


def _place_key(calendar: Calendar, looks: dict[str, _Look]) -> _Key:
    key = [
        (
            _Cell(visited=(looks[place],)),
            name_of(place),
            days_with_booked(days, calendar.booked_in(place)),
        )
        for place, days in calendar.visited
    ]
    for place, days in calendar.usual:
        cell = _Cell(usual_tag=_usual_tag(place, calendar.usual[0][0], looks))
        key.append((cell, name_of(place) if place else "No home on file", f"{days} assumed"))
    return key


def _mark_key(calendar: Calendar) -> _Key:
    grey = (_Look("", MUTED, PAPER),)
    footings = set(calendar.footings.values())
    has_transit = any(stay.transit for day in calendar.days.values() for stay in day.stays)
    marks = [
        (True, _Cell(visited=grey), "Recorded"),
        (Footing.BOOKED in footings, _Cell(visited=grey, is_booked=True), "Only booked"),
        (True, _Cell(), "Assumed"),
        (Footing.CONFIRMED in footings, _Cell(is_confirmed=True), "Confirmed"),
        (has_transit, _Cell(has_transit=True), "Transit"),
        (calendar.today in calendar.period, _Cell(is_today=True), "Today"),
    ]
    return [(cell, meaning, "") for is_used, cell, meaning in marks if is_used]


def _key_height(key: _Key, columns: int) -> int:
    return -(-len(key) // columns) * _LEGEND_ROW + 28


def _draw_key(canvas: Canvas, top: float, key: _Key, columns: int) -> None:
    canvas.line([(MARGIN, top), (WIDTH - MARGIN, top)], RULE, 2)
    width = (WIDTH - 2 * MARGIN + _GUTTER) / columns
    for index, (cell, meaning, figure) in enumerate(key):
        left, y = MARGIN + index % columns * width, top + 17 + index // columns * _LEGEND_ROW
        cell.draw(canvas, left, y)
        y += _CELL_HEIGHT / 2
        room = width - _CELL_WIDTH - _GUTTER - 16 - 13 * len(figure)
        canvas.text((left + _CELL_WIDTH + 12, y), meaning, 27, room=room)
        canvas.text((left + width - _GUTTER, y), figure, 24, MUTED, anchor="rm")
