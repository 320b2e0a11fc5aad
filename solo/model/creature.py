"""A creature in play."""

from typing import Generic, TypeVar, cast

from solo.model.base import Record, State
from solo.model.english import is_proper, the
from solo.model.sheet import Sheet
from solo.model.stats import Stats
from solo.model.terms import HEROES, Life, Morale, Stance, Terms, Zone

NOWHERE = -1
OwnValue = bool | int | str | tuple[str, ...]
T = TypeVar("T", bound=OwnValue)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class ActiveCondition(Record, frozen=True):
    """A condition on a creature. `turns` is 0 when it is not timed."""

    turns: int = 0
    source: str = ""
    spell: str = ""  # The source's sustained spell that holds it.


class _Equipped:
    """The context gives each creature its stats. That is no field of the struct, so it is never saved."""

    __slots__ = ("stats",)
    stats: Stats


class Creature(State, _Equipped, eq=False):
    """Its dicts and tuples are replaced, never changed in place, so that a copy can be shallow."""

    id: str
    sheet: Sheet
    side: str
    hp: int
    life: Life = "up"  # Only the life machine sets this,
    morale: Morale = "steady"  # and only the morale machine this.
    number: int = 0  # Its place among namesakes, from 1; 0 if it has none.
    in_party: bool = False
    automatic: bool = False  # A hero whom the AI plays.
    ally: bool = False  # On the heroes' side for one fight. It falls as a foe does.

    # Carried from fight to fight.
    mana: int = 0
    hit_dice: int = 0
    temp_hp: int = 0
    conditions: dict[str, ActiveCondition] = {}
    items: dict[str, int] = {}
    used: dict[str, int] = {}  # Uses of limited powers since the last long rest.
    # Has paid to be Favored on its next d20. Only `rules.luck` reads it, but saves hold it here.
    lucky: bool = False
    own: dict[str, OwnValue] = {}  # The ruleset's; see `Own`.

    # For one fight.
    at: int = NOWHERE
    altitude: int = 0  # Squares above the ground: in flight, or part of the way through a climb.
    falling: int = 0  # The feet of a fall that is under way,
    fallen_for: int = 0  # and the rounds it has taken so far.
    zone: Zone = "frontline"
    held: str | None = None  # The weapon in hand; "" for none; None until it first shows one.
    lost: tuple[str, ...] = ()  # Weapons it has let go of,
    dropped: int = NOWHERE  # and where they lie.
    spent: tuple[str, ...] = ()  # Powers that have yet to recharge.
    sustaining: str = ""
    sustained_in: int = 0  # The round.
    triggers: tuple[str, ...] = ()  # Morale triggers already met.
    rallied: bool = False
    desperate: bool = False  # It has been refused quarter.
    offer: Terms = ""  # What it has proposed, until its next turn.
    offered: tuple[str, ...] = ()  # All that it has proposed.
    stance: Stance = ""  # Until its next turn.
    ward: str = ""  # The friend whom it is protecting.
    searched: bool = False
    phase: int = 0
    hurt_by: str = ""  # Who wounded it last.
    surprised: bool = False
    came_unseen: bool = False  # A foe who was hidden from the first.
    vanished: tuple[int, ...] = ()  # The square and the round in which it was last seen to hide.
    own_in_fight: dict[str, OwnValue] = {}
    reason: str = ""  # Why the AI made its last move.

    # For one turn.
    actions: int = 0
    minor: int = 0  # Free or bonus actions.
    reactions: int = 0  # Quick actions or reactions.
    movement: int = 0  # Squares.
    stride: int = 0  # The state of the ruleset's pace.
    run_up: int = 0  # Squares moved.
    withdrawn: bool = False
    subduing: bool = False  # While it strikes to take a prisoner.
    done: bool = False

    @property
    def is_hero(self) -> bool:
        return self.side == HEROES

    @property
    def falls_as_hero(self) -> bool:
        return self.side == HEROES and not self.ally

    @property
    def fighting(self) -> bool:
        """Up, and neither gone nor given up."""
        return self.life == "up" and self.morale not in {"fled", "surrendered"}

    @property
    def on_the_wing(self) -> bool:
        """One who is quicker on foot flies only once it has taken off."""
        fly = self.sheet.fly
        return fly > 0 and (self.altitude > 0 or fly >= self.sheet.speed_on_foot)

    @property
    def flying(self) -> bool:
        return self.on_the_wing and "walk" not in self.stats.forbids

    @property
    def can_act(self) -> bool:
        return "act" not in self.stats.forbids

    @property
    def called(self) -> str:
        """ "Brea", "the orc" or "the second thug"."""
        name = self.sheet.name
        if self.number and (is_proper(name) or self.number > len(_ORDINALS)):
            return f"{name} {self.number}"
        if self.number:
            return f"the {_ORDINALS[self.number - 1]} {name}"
        return the(name)

    @property
    def all_conditions(self) -> list[str]:
        """Its conditions, with those that follow from being down."""
        implied = {"staggered": ["staggered", "incapacitated"], "deadish": ["incapacitated"]}
        return list(dict.fromkeys([*implied.get(self.life, []), *self.conditions]))


class Own(Generic[T]):
    """A value that a ruleset keeps on each creature. It is saved, and ends with a fight unless `lasting`."""

    def __init__(self, name: str, default: T, lasting: bool = False) -> None:
        self.name = name
        self.default = default
        self.lasting = lasting

    def __call__(self, creature: Creature) -> T:
        return cast(T, (creature.own if self.lasting else creature.own_in_fight).get(self.name, self.default))

    def set(self, creature: Creature, value: T) -> None:
        if self.lasting:
            creature.own = {**creature.own, self.name: value}
        elif value != self(creature):
            creature.own_in_fight = {**creature.own_in_fight, self.name: value}
