"""What a file can make happen, and the clocks that make it happen later."""

from typing import Literal

from solo.board import Terrain
from solo.model.base import Record, Roster, State
from solo.model.english import spaced
from solo.model.terms import DamageType, Outcome, Test, Zone

Flag = bool | int | str
# What success at a standoff does: end it for good, end it for this visit, start the fight, or nothing.
Result = Literal["peace", "slip", "fight", "wait"]
TickCause = Literal["failed-test", "short-rest", "round", "foe-fled", "long-rest", "travel", "noise"]


class Targets(Record, frozen=True):
    """Whom an effect falls on. `who` is one of GROUPS, or an id. `within` is in squares of `self`."""

    who: str = "all"
    within: int | None = None
    pick: Literal["", "nearest", "weakest", "strongest", "random"] = ""
    count: int | str | None = None  # With none: one if there is a `pick`, and otherwise all.


GROUPS = ("self", "other", "allies", "enemies", "heroes", "foes", "all")


class Effect(Record, frozen=True):
    """What each key does is in `story.effects`. An amount that is text is dice or an expression."""

    say: str = ""
    set: dict[str, Flag] = {}
    let: dict[str, str] = {}
    tick: dict[str, int | str] = {}
    # These fall on `to`; with none, on whoever caused the effect, or else on the whole party.
    damage: str | None = None
    heal: str | None = None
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
    add: dict[str, int | str] = {}  # To flags.
    take: tuple[str, ...] = ()
    coins: str | None = None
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
    ask: "Ask | None" = None
    choices: "dict[str, Choice]" = {}
    do: tuple[str, ...] = ()  # The adventure's named effects.
    then: "tuple[Effect, ...]" = ()
    more: dict[str, Flag | tuple[str, ...] | dict[str, int]] = {}  # The keys that have no field here.


class Choice(Record, frozen=True):
    """Anything the player can pick that an author wrote: a choice, a topic, the use of a thing."""

    id: str
    effect: Effect
    text: str = ""
    aka: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()  # Lines that a player might type for it.
    when: str = ""
    once: bool = False
    result: Result = "peace"


class Ask(Record, frozen=True):
    """A question that the player answers in their own words."""

    prompt: str
    into: str = ""  # A flag.
    answers: dict[str, Effect] = {}
    otherwise: Effect | None = None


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
    threat: str = ""  # What the player is told will happen when it fills.
    secret: bool = False  # It is shown, but not what it threatens.
    waits: bool = False  # Until an effect starts or ticks it.

    @property
    def called(self) -> str:
        return self.name or spaced(self.id).capitalize()


class Clock(State):
    spec: ClockSpec
    filled: int = 0
    state: Literal["running", "full", "stopped"] = "running"  # Only the clock machine sets this.
