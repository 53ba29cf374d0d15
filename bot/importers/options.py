"""What the sender can tell us about a file, and the question that asks them to."""

from dataclasses import dataclass, field, fields, replace
from typing import Literal

from domain.errors import UserError

Codes = Literal["country", "state", "airport"]


@dataclass(frozen=True)
class Options:
    person: str | None = None
    """The name or roster id of the traveller, for a file that names nobody."""
    day_first: bool | None = None
    codes: Codes | None = None
    """What CA, or FRA, means in a column that gives no hint."""
    columns: dict[str, int | str | None] = field(default_factory=dict)
    """For a field, its column's position or heading. None says that no column holds it."""
    add_people: bool = False
    fill_down: bool = False
    """A row with no name belongs to the person above."""

    def updated(self, answers: Options) -> Options:
        given = {f.name: getattr(answers, f.name) for f in fields(self)}
        return replace(self, **{k: v for k, v in given.items() if v != getattr(Options(), k)})


class FileQuestionError(UserError):
    """The file can't be read without an answer."""

    def __init__(
        self, question: str, option: str, answers: dict[str, Options] | None = None
    ) -> None:
        """`option` answers it on the command line. With no `answers`, it takes the form."""
        super().__init__(question)
        self.option = option
        self.answers = answers or {}
