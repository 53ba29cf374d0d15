"""Results that any feature may give."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.conversation.turn import Findings, Result
from bot.extract.intents import Choice, OpenForm, Say
from bot.extract.memory import Clash
from domain.travel.stay import Stay


@dataclass(frozen=True)
class Question(Result):
    text: str
    choices: tuple[Choice, ...] = ()
    about: tuple[str, ...] = ()
    """Ids of the people whose stays it mentions."""
    clash: Clash | None = None
    in_the_way: Sequence[Stay] = ()

    def findings(self) -> Findings:
        offered = [
            choice.intent.text if isinstance(choice.intent, Say) else choice.label
            for choice in self.choices
        ]
        return Findings(clash=self.clash, in_the_way=self.in_the_way, offered=offered)


@dataclass(frozen=True)
class Declined(Result):
    reason: str


@dataclass(frozen=True)
class Done(Result):
    """A setting was changed. Says nothing of anyone's whereabouts."""

    text: str


@dataclass(frozen=True)
class FormNeeded(Result):
    form: OpenForm
