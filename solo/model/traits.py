"""Conditions and feats: data built from bonuses, bans, triggers and named modifiers."""

from typing import Literal

from solo.dice import Dice
from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.terms import DamageType, Rank, Test

# "defense" covers every attack on the bearer, whichever side the ruleset has roll for it.
# "defense-roll" counts only where the bearer alone rolls.
RollKind = Literal[
    "attack", "attack-others", "defense", "melee-defense", "ranged-defense", "dodge", "endure", "resolve",
    "defense-roll", "test",
]  # fmt: skip
BonusKind = Literal[
    "attack", "defense", "test", "damage", "damage-taken", "armor", "ac", "speed", "initiative",
]  # fmt: skip
Ban = Literal[
    "act", "move", "react", "walk", "approach", "sight", "speak", "weapons", "sustain", "luck", "hide",
    "hit-dice", "harm-source", "full-damage",
]  # fmt: skip
HOUSE_RULE = "house rule"  # The source of a trigger that is on an encounter or an adventure.
UNSEEN = "unseen"  # The modifier that makes a condition a way of hiding.
Moment = Literal[
    "fight-start", "round-start", "round-end", "fight-end", "turn-start", "turn-end", "enemy-turn-end",
    "short-rest", "long-rest", "hit", "miss", "critical", "kill", "struck", "damaged", "healed", "fall",
    "death", "shaken", "flee", "surrender", "attacked", "defended", "tested", "water",
]  # fmt: skip
Ending = Literal[Moment, "parted"]  # A hold ends once its holder is gone.
Triggers = dict[Moment, Effect]


class Traits(Record, frozen=True):
    """What a condition, a feat or a carried item does to its bearer."""

    id: str
    name: str = ""
    text: str = ""
    favored: tuple[RollKind, ...] = ()
    hindered: tuple[RollKind, ...] = ()
    bonus: dict[BonusKind, int] = {}
    forbids: tuple[Ban, ...] = ()
    grants: tuple[str, ...] = ()  # Named modifiers.
    aptitudes: dict[str, Rank] = {}
    resist: tuple[DamageType, ...] = ()
    when: Triggers = {}

    @property
    def hides(self) -> bool:
        return UNSEEN in self.grants


class Condition(Traits, frozen=True):
    """Lasts `turns` of the bearer's turns, if not 0, or until a moment in `ends` is met.

    `damage` and `heal` come at the start of each turn. The bearer may try `escape`; the bearer
    or a neighbour may try `treat`.
    """

    kind: Literal["condition", "status"] = "status"
    good: bool = False
    turns: int = 0
    ends: tuple[Ending, ...] = ()
    damage: Dice | None = None
    type: DamageType = "bleeding"
    heal: Dice | None = None
    fear: bool = False
    escape: Test | None = None
    treat: Test | None = None
