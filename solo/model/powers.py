"""Attacks, spells, abilities and items."""

from typing import Literal

from solo.board import Terrain
from solo.dice import Dice
from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.terms import Attribute, DamageType, Defense, Rank
from solo.model.traits import Traits


class Extra(Record, frozen=True):
    """Further damage that comes with a hit. Nothing is added to it, and armor does not count again."""

    damage: Dice
    type: DamageType = "bludgeoning"


class Power(Record, frozen=True):
    """Anything aimed at someone: one shape for a sword, a spell, an ability and a potion.

    One aimed at an enemy is rolled as an attack unless it is `sure`. Distances are in squares.
    An attack tagged `natural` or `unarmed` needs no weapon in hand.
    """

    id: str
    name: str = ""
    kind: Literal["attack", "spell", "ability", "item"] = "attack"
    text: str = ""
    target: Literal["enemy", "ally", "self", "square"] = "enemy"
    reach: int = 1
    range: int = 0  # 0 is melee or touch.
    area: int = 0  # Also affects all within this radius of the target: friends too, if it harms.
    tags: tuple[str, ...] = ()
    attribute: Attribute | None = None
    defense: Defense = "dodge"
    sure: bool = False
    damage: Dice | None = None
    type: DamageType = "bludgeoning"
    then: tuple[str, ...] = ()  # The bearer's further attacks, made with the same action.
    inflicts: tuple[str, ...] = ()
    cures: tuple[str, ...] = ()
    heal: Dice | None = None
    restores: int = 0  # Mana.
    drain: bool = False  # The user heals half the damage dealt.
    push: int = 0
    teleport: bool = False  # The user goes to the target square.
    terrain: Terrain | None = None  # What free ground in the area becomes.
    mana: int = 0
    school: str = ""
    rank: Rank = "trained"
    uses: int = 0  # Between long rests; 0 is no limit.
    quick: bool = False
    sustain: bool = False  # What it inflicts lasts while it is kept up.
    cost: str = ""  # A price in Turn actions and Movements, such as "##" or ">>".
    loading: bool = False
    ammo: int = 0  # Shots for one fight, where the rules count them; 0 is no limit.
    shape: Literal["", "cone", "line"] = ""  # From its user, with `area` as its length.
    half: bool = False  # One who avoids it still takes half its damage.
    extra: tuple[Extra, ...] = ()
    recharge: int = 0  # Once used, it comes back on a d6 of this or more at its bearer's turn.
    effect: Effect | None = None  # For each one it lands on.
    phrases: tuple[str, ...] = ()

    @property
    def plain(self) -> bool:
        """It can be used at will, on one enemy."""
        return self.target == "enemy" and not (self.uses or self.mana or self.recharge or self.area)

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ")


class Item(Record, frozen=True):
    """Something carried. A `weapon` adds an attack, and `worn` applies while it is carried."""

    id: str
    name: str = ""
    text: str = ""
    price: int = 0
    use: Power | None = None
    consumed: bool = True
    scroll: bool = False
    weapon: Power | None = None
    worn: Traits | None = None
    bound: bool = False  # Only an effect takes it from its bearer.
    slot: str = ""  # Of the items that share a slot, only one is worn.

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ")
