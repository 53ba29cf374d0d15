"""Where airports are on the globe and on the clock, for working out the day a flight lands."""

import gzip
from dataclasses import dataclass
from functools import cache
from math import acos, cos, radians, sin
from zoneinfo import ZoneInfo

from domain.places.names import DATA

AIRPORTS = DATA / "airports.tsv.gz"
_EARTH_RADIUS_KM = 6371


@dataclass(frozen=True, slots=True)
class Airport:
    zone: ZoneInfo
    latitude: float
    longitude: float

    def kilometres_to(self, other: Airport) -> float:
        here, there = radians(self.latitude), radians(other.latitude)
        across = cos(radians(self.longitude - other.longitude))
        return _EARTH_RADIUS_KM * acos(
            min(1, sin(here) * sin(there) + cos(here) * cos(there) * across)
        )


def airport(code: str) -> Airport | None:
    if code not in _rows():
        return None
    zone, latitude, longitude = _rows()[code].split("\t")
    return Airport(ZoneInfo(zone), float(latitude), float(longitude))


@cache
def _rows() -> dict[str, str]:
    lines = gzip.decompress(AIRPORTS.read_bytes()).decode().splitlines()
    return {code: rest for code, _, rest in (line.partition("\t") for line in lines)}
