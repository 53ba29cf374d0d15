"""What a benchmark reports, and how it times things."""

import statistics
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Measurement:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def target(self):
        if self.at_most is not None:
            return f"at most {self.at_most:g}"
        return "" if self.at_least is None else f"at least {self.at_least:g}"

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work, runs=5):
    return statistics.median(seconds(work) for _ in range(runs))


def medians_in_turn(*works, runs=3):
    """They take turns, so that a spell in which the machine is slow falls on them all."""
    rounds = [[seconds(work) for work in works] for _ in range(runs)]
    return [statistics.median(taken) for taken in zip(*rounds, strict=True)]
