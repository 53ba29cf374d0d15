"""Jurisdiction codes: ISO 3166 extended downwards, as in FR, US-IL and US-NY-NYC."""

from functools import cache

# The countries whose states or provinces are jurisdictions of their own.
DIVIDED = frozenset({"US", "CA"})


@cache
def lineage(code: str) -> tuple[str, ...]:
    """The jurisdiction and each one that contains it, finest first."""
    parts = code.split("-")
    return tuple("-".join(parts[:length]) for length in range(len(parts), 0, -1))


def is_within(code: str, whole: str) -> bool:
    """Whether a day in `code` is a day in `whole`."""
    return whole in lineage(code)


def are_nested(one: str, other: str) -> bool:
    """Whether they are one place, or either lies in the other."""
    return is_within(one, other) or is_within(other, one)


def country_of(code: str) -> str:
    return lineage(code)[-1]
