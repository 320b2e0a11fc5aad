"""What a file can make happen, and the clocks that make it happen later."""

from typing import Literal

from solo.board import Terrain
from solo.dice import Dice
from solo.model.base import Record, State
from solo.model.sheet import Recruit
from solo.model.terms import Outcome, Zone

Flag = bool | int | str
TickCause = Literal["failed-test", "short-rest", "round", "foe-fled"]


class Effect(Record, frozen=True):
    """Where a key names foes, it takes an id (with its numbered namesakes), a side, or "all"."""

    say: str = ""
    set: dict[str, Flag] = {}
    tick: dict[str, int] = {}
    # These four fall on whoever caused the effect, or else on the whole party.
    damage: Dice | None = None
    heal: Dice | None = None
    inflict: tuple[str, ...] = ()
    cure: tuple[str, ...] = ()
    give: tuple[str, ...] = ()  # Item ids, repeated for more than one.
    # These five need a fight.
    spawn: tuple[Recruit, ...] = ()
    zones: dict[str, Zone] = {}
    shake: tuple[str, ...] = ()  # Foes who must check their morale.
    terrain: dict[str, Terrain] = {}  # By square name.
    outcome: Outcome | None = None
    # Either of these breaks off a fight.
    goto: str = ""
    ending: str = ""


class Due(Record, frozen=True):
    """An effect waiting its turn. Effects queue rather than nest, so none can recurse."""

    effect: Effect
    actor: str = ""


class ClockSpec(Record, frozen=True):
    id: str
    size: int
    name: str = ""
    ticks_on: tuple[TickCause, ...] = ("failed-test", "short-rest")
    full: Effect | None = None
    hidden: bool = False

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ").replace("_", " ").capitalize()


class Clock(State):
    spec: ClockSpec
    filled: int = 0
    state: Literal["running", "full", "stopped"] = "running"  # Only the clock machine sets this.
