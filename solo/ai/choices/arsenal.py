"""A creature's attacks, spells and items, sorted by how they are aimed."""

from functools import lru_cache
from typing import Literal, NamedTuple

from solo.ai.situation import Situation
from solo.combat import powers
from solo.combat.core import Fight
from solo.combat.stats import usual_chance
from solo.model.creature import Creature
from solo.model.stats import PowerStats, Stats

# What using these up costs, in hit points.
_MANA, _ITEM, _LIMITED_USE = 0.7, 2.0, 1.0
# What a reaction is worth to one who may be attacked in melee.
_A_COUNTER = 1.5


class Arm(NamedTuple):
    verb: str
    id: str
    weapon: PowerStats
    kind: Literal["single", "area", "support"]
    price: float
    chance: float  # Of hitting an ordinary target.


class Arsenal(NamedTuple):
    every: tuple[Arm, ...]
    melee: tuple[Arm, ...]  # Attacks on one enemy,
    shots: tuple[Arm, ...]  # of each kind.
    quick: tuple[Arm, ...]
    others: tuple[Arm, ...]


@lru_cache(maxsize=512)
def arsenal_of(stats: Stats) -> Arsenal:
    by_verb = (("attack", stats.weapons), ("cast", stats.powers), ("use", stats.items))
    every = [_arm(verb, id, weapon) for verb, usable in by_verb for id, weapon in usable.items()]
    groups: dict[str, tuple[Arm, ...]] = dict.fromkeys(Arsenal._fields[1:], ())
    for arm in every:
        group = "others"
        if arm.weapon.power.quick:
            group = "quick"
        elif arm.verb == "attack" and arm.kind == "single":
            group = "shots" if arm.weapon.ranged else "melee"
        groups[group] += (arm,)
    return Arsenal(tuple(every), **groups)


def _arm(verb: str, id: str, weapon: PowerStats) -> Arm:
    power = weapon.power
    price = power.mana * _MANA + _ITEM * (verb == "use") + _LIMITED_USE * bool(power.uses or power.recharge)
    chance = 1.0 if power.sure else usual_chance(weapon)
    if power.area and not power.teleport:
        return Arm(verb, id, weapon, "area", price, chance)
    return Arm(verb, id, weapon, "single" if power.target == "enemy" else "support", price, chance)


def payable(fight: Fight, me: Creature, weapon: PowerStats) -> bool:
    """Whether it could use this now, and lose no spell that it is keeping up."""
    if weapon.power.mana > me.mana or (weapon.power.sustain and me.sustaining):
        return False
    rules = fight.rules
    return rules.payable(me, rules.power_cost(me, weapon)) is not None and not powers.why_unusable(
        fight, me, weapon
    )


def price_of(situation: Situation, arm: Arm) -> float:
    """What it gives up, apart from its action."""
    fight, me, price = situation.fight, situation.me, arm.price * situation.thrift
    if arm.weapon.power.quick and fight.rules.power_cost(me, arm.weapon).reactions:
        counter = _A_COUNTER if me.zone == "frontline" and situation.beside else 0.0
        price += max(counter, fight.rules.advice.reaction_price(fight, me) if me.zone == "midline" else 0.0)
    return price
