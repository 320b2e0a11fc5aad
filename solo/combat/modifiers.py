"""Named modifiers: the abilities that content gives with `grants`.

A rule that can be bent passes a value through a `Hook`. A modifier is one function on a hook, which takes
that value and returns another. A ruleset keeps hooks and modifiers of its own in its own folder.
"""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar, TypeVarTuple

from solo.combat.core import Fight
from solo.dice import Dice, Term
from solo.model.creature import Creature
from solo.model.stats import PowerStats
from solo.model.terms import Rank
from solo.model.traits import UNSEEN

Value = TypeVar("Value")
Given = TypeVarTuple("Given")

MODIFIERS: dict[str, str] = {}  # What each does, in a player's words.


class Hook(Generic[Value, *Given]):
    def __init__(self) -> None:
        self._modifiers: dict[str, Callable[[Value, *Given], Value]] = {}

    def modifier(self, name: str, text: str) -> Callable[[Callable[[Value, *Given], Value]], None]:
        def register(function: Callable[[Value, *Given], Value]) -> None:
            self._modifiers[name], MODIFIERS[name] = function, text

        return register

    def __call__(self, grants: Iterable[str], value: Value, *given: *Given) -> Value:
        for name in grants:
            if name in self._modifiers:
                value = self._modifiers[name](value, *given)
        return value


APTITUDES = Hook[dict[str, Rank]]()
CAN_BE_SEEN = Hook[bool]()
DRAWS_STRIKES = Hook[bool]()
DAMAGE_DICE = Hook[Dice, bool]()  # Given whether the attacker is unseen.
ATTACK_FAVORED = Hook[tuple[str, ...], Fight, Creature, Creature, PowerStats]()  # Attacker, then target.
ATTACK_TARGET = Hook[Creature, Fight, Creature]()  # Asked of each friend of the target.


@CAN_BE_SEEN.modifier(UNSEEN, "cannot be picked out from more than a square away")
def _unseen(seen: bool) -> bool:
    return False


@DRAWS_STRIKES.modifier("slippery", "draws no strikes by moving")
def _slippery(draws: bool) -> bool:
    return False


@APTITUDES.modifier("weapon-mastery", "is a master of each kind of weapon in which it is expert")
def _weapon_mastery(aptitudes: dict[str, Rank]) -> dict[str, Rank]:
    tags = ("blade", "blunt", "polearm", "special", "ranged", "unarmed")
    return aptitudes | {tag: "master" for tag in tags if aptitudes.get(tag) == "expert"}


@DAMAGE_DICE.modifier("assassin", "deals 1d6 more from hiding")
def _assassin(dice: Dice, unseen: bool) -> Dice:
    return Dice((*dice.terms, Term(1, 6)), dice.bonus) if unseen else dice


@ATTACK_FAVORED.modifier("pack-tactics", "is Favored in melee against one whom a friend is next to")
def _pack_tactics(
    causes: tuple[str, ...], fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats
) -> tuple[str, ...]:
    helped = not weapon.ranged and any(
        ally is not attacker and ally.can_act for ally in fight.adjacent_enemies(target)
    )
    return (*causes, "pack") if helped else causes


@ATTACK_TARGET.modifier("bodyguard", "spends its reaction to take an attack meant for a friend next to it")
def _bodyguard(target: Creature, fight: Fight, guard: Creature) -> Creature:
    able = guard.reactions and "react" not in guard.stats.forbids and guard.morale != "fleeing"
    needed = "bodyguard" not in target.stats.grants and fight.distance(guard, target) <= 1
    # It is not asked, so a hero does not throw its life away.
    spent = guard.in_party and 2 * guard.hp <= guard.sheet.hp and guard.hp <= target.hp
    return guard if able and needed and not spent else target
