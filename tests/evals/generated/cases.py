"""Messages about a made-up ledger, each with the answer that plain arithmetic gives."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import yaml

from bot.cli.evaluation import Case
from domain.travel.dates import DateRange
from domain.travel.person import Person
from tests.evals.generated.styles import as_a_length, as_a_range, bare, in_full, near_today
from tests.evals.generated.world import VISITED, World, days

NEVER_VISITED = {"NO": "Oslo", "US-CO": "Denver", "KE": "Nairobi"}
OTHER, OTHER_NAME = "PT", "Lisbon"
# Further from today than this, a date needs its year.
BACK, AHEAD = 300, 150


@cache
def wordings():
    return yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text("utf-8"))


def cases_in(world, rng):
    """Each case, after the wording that it was made from."""
    numbers = count()
    for person in world.stays:
        for kind, blanks, expect in _Teller(world, person, rng).situations():
            for wording in wordings()[kind]:
                text = wording.format(name=person.name.split()[0], other_place=OTHER_NAME, **blanks)
                turns, id_ = text.split(" >> "), f"{kind}-{next(numbers)}"
                yield wording, Case(id=id_, today=world.today, turns=turns, expect=expect)


@dataclass
class _Teller:
    """Yields a kind of wording, what fills its blanks, and what it must give."""

    world: World
    person: Person
    rng: Random

    def situations(self):
        today = self.world.today
        for stay in self._own:
            if stay.arrive > today:
                yield from self._booked(stay)
            elif stay.arrive < today < stay.end:
                yield from self._current(stay)
            elif today - days(BACK) < stay.arrive and stay.end < today - days(4):
                yield from self._past(stay)
        for _ in range(3):
            yield from self._new_trips(today + days(self.rng.randrange(-BACK, AHEAD)))
        yield from self._questions()

    @property
    def _own(self):
        return self.world.stays[self.person]

    def _booked(self, stay):
        today, by, later = self.world.today, self._some_days(), days(self.rng.choice([7, 14]))
        others = [one for one in self._own if one != stay and one.end >= today]
        if any(one.place == stay.place for one in others) or stay.arrive - by <= today:
            return
        yield self._change("booked_is_off", stay, stay.arrive, None)
        yield self._change("booked_is_elsewhere", stay, stay.arrive, stay.edited(place=OTHER))
        yield self._new_end("booked_ends_later", stay, stay.end + by)
        if stay.arrive < stay.end - by:
            yield self._new_end("booked_ends_sooner", stay, stay.end - by)
        yield self._new_start("booked_starts_otherwise", stay, stay.arrive - by)
        moved = stay.edited(arrive=stay.arrive + later, depart=stay.end + later)
        if not any(one.depart and one.dates.overlaps(moved.dates) for one in others):
            yield self._change("booked_moves", stay, stay.arrive, moved, length=as_a_length(later))

    def _past(self, stay):
        there = (one for one in self._own if one.place == stay.place and one != stay)
        if any(stay.arrive.month in {one.arrive.month, one.end.month} for one in there):
            return
        arrive, depart = stay.arrive - days(1), stay.end + days(self.rng.choice([-1, 1, 2]))
        yield self._change("past_never_was", stay, stay.arrive, None)
        yield self._change("past_was_elsewhere", stay, stay.arrive, stay.edited(place=OTHER))
        redated = stay.edited(arrive=arrive, depart=depart)
        yield self._change("past_had_other_dates", stay, stay.arrive, redated)
        if arrive.month == depart.month:
            yield self._new_end("past_ended_otherwise", stay, depart)
            yield self._new_start("past_began_otherwise", stay, arrive)

    def _current(self, stay):
        today = self.world.today
        if (left := today - days(self.rng.randrange(1, 6))) > stay.arrive:
            soon = f"on {near_today(left, today, self.rng)}"
            yield self._new_end("current_has_ended", stay, left, soon=soon)
        leaves = (stay.depart or today) + self._some_days()
        soon = near_today(leaves, today, self.rng)
        yield self._new_end("current_ends_later", stay, leaves, soon=soon, on_soon=f"on {soon}")

    def _new_trips(self, first):
        last = first + days(self.rng.randrange(3, 20))
        final, today = last + self._some_days(), self.world.today
        whole = DateRange(first, final)
        if today in whole or any(stay.dates.overlaps(whole) for stay in self._own):
            return
        place, name = self.rng.choice(list(NEVER_VISITED.items()))
        blanks = {
            "place": name,
            "month": f"{first:%B}",
            "dates": as_a_range(first, last, self.rng),
            "short_dates": as_a_range(first, last - days(2), self.rng),
            "nights": (last - first).days,
            "days": (last - first).days + 1,
        }
        for prefix, day in (("", first), ("last_", last), ("final_", final)):
            blanks |= {f"{prefix}date": in_full(day, self.rng), f"{prefix}day": bare(day)}
        one, two = self._row(place, first, last), self._row(OTHER, last, final)
        when = "past" if final < today else "future"
        yield f"new_{when}_trip", blanks, {"intent": "log", "add": [one]}
        yield f"two_{when}_legs", blanks, {"intent": "log", "add": [one, two]}
        if when == "future":
            yield "possible_trip", blanks, {"intent": "impact", "stays": [one]}

    def _questions(self):
        today, (place, names) = self.world.today, self.rng.choice(list(VISITED.items()))
        visits = [stay for stay in self._own if stay.place == place and stay.arrive <= today]
        blanks = {"place": self.rng.choice(names)}
        yield "last_visit", blanks, {"intent": "last_visit", "stays": self._rows(visits[-1:])}
        for when, reach in (("past", -BACK), ("coming", AHEAD)):
            day = today + days(self.rng.randrange(*sorted((0, reach))))
            found = self._rows(stay for stay in self._own if day in stay.dates)
            blanks |= {"date": in_full(day, self.rng), "month": f"{day:%B}", "year": day.year}
            yield f"{when}_day", blanks, {"intent": "search", "stays": found}
            last = date(day.year, day.month, monthrange(day.year, day.month)[1])
            month = DateRange(day.replace(day=1), last)
            everyones = (stay for stays in self.world.stays.values() for stay in stays)
            found = self._rows(s for s in everyones if s.place == place and s.dates.overlaps(month))
            yield f"{when}_month", blanks, {"intent": "search", "stays": found}

    def _new_end(self, kind, stay, day, **blanks):
        old = stay.depart or self.world.today
        blanks |= self._replacing(old, day)
        return self._change(kind, stay, old, stay.edited(depart=day), **blanks)

    def _new_start(self, kind, stay, day):
        blanks = self._replacing(stay.arrive, day)
        return self._change(kind, stay, stay.arrive, stay.edited(arrive=day), **blanks)

    def _replacing(self, old, new):
        length = as_a_length(abs(new - old))
        return {"date": in_full(new, self.rng), "day": bare(new), "length": length}

    def _change(self, kind, stay, old, new, **blanks):
        place = self.rng.choice(VISITED[stay.place])
        blanks |= {
            "place": place,
            "bare_place": place.removeprefix("the "),
            "month": f"{stay.arrive:%B}",
            "old_day": bare(old),
            "old_date": in_full(old, self.rng),
            "old_dates": stay.depart and as_a_range(stay.arrive, stay.depart, self.rng),
            "dates": new and new.depart and as_a_range(new.arrive, new.depart, self.rng),
        }
        added = self._rows([new] if new else [])
        return kind, blanks, {"intent": "modify", "remove": self._rows([stay]), "add": added}

    def _some_days(self):
        return days(self.rng.randint(1, 3))

    def _row(self, place, arrive, depart):
        return self.person.name, place, str(arrive), depart and str(depart)

    def _rows(self, stays):
        names = {person.id: person.name for person in self.world.stays}
        return [
            (names[stay.person_id], stay.place, str(stay.arrive), stay.depart and str(stay.depart))
            for stay in stays
        ]
