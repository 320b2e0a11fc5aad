"""What a file can make happen, and the clocks that make it happen later."""

from typing import Literal

from solo.board import Terrain
from solo.dice import Dice
from solo.model.base import Record, Roster, State
from solo.model.terms import DamageType, Outcome, Test, Zone

Flag = bool | int | str
TickCause = Literal["failed-test", "short-rest", "round", "foe-fled", "long-rest", "travel"]


class Targets(Record, frozen=True):
    """Whom an effect falls on. `who` is one of GROUPS, or an id. `within` is in squares of `self`."""

    who: str = "all"
    within: int | None = None
    pick: Literal["", "nearest", "weakest", "strongest", "random"] = ""
    count: int | str | None = None  # With none: one if there is a `pick`, and otherwise all.


GROUPS = ("self", "other", "allies", "enemies", "heroes", "foes", "all")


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
    to: Targets | None = None
    type: DamageType = "bludgeoning"
    push: int = 0
    temp_hp: str | None = None
    power: str = ""  # That `self` uses, at no cost.
    give: tuple[str, ...] = ()  # Item ids, repeated for more than one.
    # These five need a fight.
    spawn: Roster = Roster()
    zones: dict[str, Zone] = {}
    shake: tuple[str, ...] = ()  # Foes who must check their morale.
    terrain: dict[str, Terrain] = {}  # By square name.
    outcome: Outcome | None = None
    # Either of these breaks off a fight.
    goto: str = ""
    ending: str = ""
    # The rest are the story's. Unless `when` holds and `chance` comes up, only `otherwise` happens.
    when: str = ""
    chance: int = 100
    otherwise: "Effect | None" = None
    add: dict[str, int] = {}  # To flags.
    take: tuple[str, ...] = ()
    coins: Dice | None = None
    level: int = 0  # The party rises to it.
    start: tuple[str, ...] = ()  # Clocks, from empty.
    stop: tuple[str, ...] = ()
    journal: str = ""
    join: Roster = Roster()
    leave: tuple[str, ...] = ()
    rest: bool = False  # All that a long rest restores.
    surprise: str = ""  # The side that the next fight catches unready.
    roll: tuple[str, ...] = ()  # Random tables.
    # These follow, in this order.
    test: Test | None = None
    success: "Effect | None" = None
    failure: "Effect | None" = None
    one_of: "tuple[Effect, ...]" = ()
    do: tuple[str, ...] = ()  # The adventure's named effects.
    then: "tuple[Effect, ...]" = ()


class Due(Record, frozen=True):
    """An effect waiting its turn. Effects queue rather than nest, so none can recurse."""

    effect: Effect
    actor: str = ""  # `self`.
    other: str = ""
    amount: int = 0
    damage_type: str = ""
    moment: str = ""  # Of the trigger that queued it, if one did.
    source: str = ""  # The feat, condition, item or power that it came from.


class ClockSpec(Record, frozen=True):
    id: str
    size: int
    name: str = ""
    ticks_on: tuple[TickCause, ...] = ("failed-test", "short-rest")
    full: Effect | None = None
    hidden: bool = False
    waits: bool = False  # Until an effect starts or ticks it.

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ").replace("_", " ").capitalize()


class Clock(State):
    spec: ClockSpec
    filled: int = 0
    state: Literal["running", "full", "stopped"] = "running"  # Only the clock machine sets this.
