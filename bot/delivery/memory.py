"""Keeping a server with many threads small."""

import ctypes
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts.

    glibc gives each thread a heap of its own, and one cannot use what another has freed. That is
    to spare them waiting for each other, which here they do anyway, for the interpreter.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
