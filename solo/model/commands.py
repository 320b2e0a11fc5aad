"""What a player or the AI asks of the game, and what the game asks back."""

from typing import Literal

from solo.model.base import Record

PASS = "pass"
HOLD = "hold"  # The AI's verb for "this creature has finished its turn".


class Command(Record, frozen=True):
    """`actor verb target with using`, by id. `to` is a square; `why` is the AI's reason."""

    verb: str
    actor: str = ""
    target: str = ""
    using: str = ""
    to: int = -1
    lucky: bool = False  # Spend a point of Luck to be Favored.
    why: str = ""


class Option(Record, frozen=True):
    """One answer. `worth` is what it is expected to gain, in hit points, net of what it spends."""

    id: str
    worth: float = 0.0
    chance: float | None = None  # That it does what it is for.
    detail: tuple[tuple[str, float], ...] = ()  # Further named figures: chances, or damage.


QuestionKind = Literal[
    "reroll",  # reroll: a failed d20; `about` is the roll's purpose.
    "max",  # max: damage to `other` with `about`; detail has "mean" and "max".
    "counter",  # counter: `other` has just missed in melee.
    "opportunity",  # strike: `other` is leaving reach.
    "free-attack",  # strike: after a critical defence.
    "sustain",  # sustain: the spell `about` is about to lapse.
    "reaction",  # block, dodge, counter: `other` attacks with `about`.
    "critical-block",  # grapple, disarm.
    "critical-dodge",  # "move c3", for a few good squares, and unlisted for all the others.
    "redirect",  # "redirect orc", for each who could take the blow.
    "interrupt",  # interrupt: `other` is starting on `about`.
    "readied",  # strike, or the readied verb: its trigger `about` was met by `other`.
    "recover",  # recover: `about` is "wake" or "heal".
    "hit-die",  # spend: during a short rest.
    "die",  # "1" to the number of sides: the player's own die; `about` is its purpose.
    "story",  # Anything else; `about` is the prompt.
]  # fmt: skip


class Question(Record, frozen=True):
    """A choice in the middle of an action. It is optional if one of its options is PASS."""

    kind: QuestionKind
    actor: str
    options: tuple[Option, ...]
    other: str = ""
    about: str = ""
    matters: bool = True  # Worth a prompt under `--reactions smart`.
    free: str = PASS  # The answer that spends nothing, for `--reactions never`.
    unlisted: tuple[str, ...] = ()  # Further answers, too many to show.

    def accepts(self, answer: str) -> bool:
        return answer in self.unlisted or any(option.id == answer for option in self.options)

    @property
    def best(self) -> str:
        best = self.options[0]
        for option in self.options:
            if option.worth > best.worth:
                best = option
        return best.id


DECLINE = Option(PASS)
