"""A task is one thing that we ask of a model: a versioned prompt, and the shape of its answer."""

from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal

from bot.llm.schema import Output, wire_schema

Tier = Literal["strong", "fast"]
"""Chosen by the cost of being wrong: a misread trip matters, and a clumsy sentence does not."""


@dataclass(frozen=True)
class Prompt:
    version: int
    text: str


@dataclass(frozen=True)
class Task[T: Output]:
    name: str
    tier: Tier
    output: type[T]

    @cached_property
    def prompt(self) -> Prompt:
        """From `prompts/<name>.txt`: a line such as "version: 3", a blank line, then the text."""
        source = (files("prompts") / f"{self.name}.txt").read_text(encoding="utf-8")
        header, _, text = source.partition("\n\n")
        return Prompt(int(header.removeprefix("version:")), text.strip())

    @cached_property
    def schema(self) -> dict[str, Any]:
        return wire_schema(self.output)
