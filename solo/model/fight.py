"""The state of one fight."""

from copy import copy
from typing import Literal

from solo.board import Tile
from solo.model.base import Record, State
from solo.model.commands import Command
from solo.model.encounter import Stunt, Trap
from solo.model.terms import Outcome
from solo.model.traits import Triggers


class Turn(Record, frozen=True):
    """A whole side's turn, or one creature's if `actor` is set."""

    side: str
    actor: str = ""
    kind: Literal["usual", "extra", "resumed"] = "usual"


class FightState(State):
    """Its dicts and tuples are replaced, never changed in place, so that a copy can be shallow."""

    rows: tuple[str, ...]
    legend: dict[str, Tile] = {}
    round_state: Literal["ready", "running", "between", "over"] = "ready"  # Only the machines
    turn_state: Literal["waiting", "acting"] = "waiting"  # set these two.
    round: int = 0
    first: str = ""
    order: tuple[Turn, ...] = ()  # Of a usual round.
    queue: tuple[Turn, ...] = ()  # Still to come in this one.
    turn: Turn = Turn("")
    cutting_in: tuple[Turn, ...] = ()
    auto: bool = False  # The AI has the player's heroes for this turn.
    agenda: tuple[Command, ...] = ()  # The rest of the AI's plan.
    plans: int = 0  # Made this turn; a bound on it keeps any AI from dithering.
    last_actor: str = ""  # The hero who last acted.
    eventful_round: int = 0  # The latest with damage dealt or a clock ticked.
    noisy_round: int = -1  # The latest with thunder in it.
    verdict: Outcome | None = None  # An ending that was declared rather than fought to.
    clocks: tuple[str, ...] = ()  # Those that stop when it ends.
    traps: dict[str, Trap] = {}
    stunts: dict[str, Stunt] = {}
    objects: dict[str, str] = {}
    creature_turns: int = 0
    on_grid: bool = False  # Its goal needs squares, whatever the house rules.
    goal: str = ""
    win: str = ""
    lose: str = ""
    when: Triggers = {}

    def copy(self) -> "FightState":
        return copy(self)
