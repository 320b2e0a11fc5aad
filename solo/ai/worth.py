"""What things are worth to a creature, all in hit points."""

from math import pow

from solo.combat import attacks
from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.stats import PowerStats
from solo.model.traits import Condition

# How many more turns of damage it saves to put an enemy down.
_TURNS_SAVED = 3.0
# What a hit point is worth apart from that.
_PLAIN_DAMAGE = 0.3
MANA = 0.7


def fall_worth(creature: Creature) -> float:
    """Of this creature being out of the fight."""
    if creature.morale == "fleeing" or creature.life != "up":
        return 0.5
    return _TURNS_SAVED * (creature.stats.menace + 0.5) * (1.2 if creature.sheet.leader else 1.0)


def wound_worth(creature: Creature, damage: float) -> float:
    """Of dealing it this much. The nearer it is to falling the more a hit counts, which focuses fire."""
    if damage >= creature.hp:
        return fall_worth(creature) + _PLAIN_DAMAGE * creature.hp
    # A first wound counts for more than its share, since it invites the rest.
    return fall_worth(creature) * pow(damage / creature.hp, 0.75) + damage * _PLAIN_DAMAGE


def hit_worth(fight: Fight, target: Creature, weapon: PowerStats) -> float:
    """Of one hit, with all that comes with it."""
    power = weapon.power
    damage = attacks.damage_on_hit(fight, target, weapon)
    worth = wound_worth(target, damage) * (1 + len(power.then) * (damage < target.hp))
    if (power.inflicts or power.cures) and damage < target.hp:
        worth -= conditions_worth(fight, target, weapon)
    return worth


def conditions_worth(fight: Fight, bearer: Creature, weapon: PowerStats) -> float:
    """To the bearer, of what a power would give it and take from it."""
    conditions, power = fight.catalog.conditions, weapon.power
    gained = [id for id in power.inflicts if id not in bearer.conditions and id not in bearer.sheet.immune]
    lost = [id for id in power.cures if id in bearer.conditions]
    return sum(_condition_worth(fight, bearer, conditions[id]) for id in gained) - sum(
        _condition_worth(fight, bearer, conditions[id]) for id in lost
    )


def _condition_worth(fight: Fight, bearer: Creature, condition: Condition) -> float:
    """Read off the condition's data, so that an author's own are weighed too."""
    menace, forbids = bearer.stats.menace, condition.forbids
    in_melee = bool(fight.adjacent_enemies(bearer))
    each_turn = 0.3 * menace * (("attack" in condition.favored) + ("attack" in condition.hindered))
    each_turn += 0.5 * (
        len(condition.favored) + len(condition.hindered) + len(forbids) + len(condition.grants)
    )
    each_turn += sum(
        abs(amount) * (0.15 if kind == "speed" else 0.5) for kind, amount in condition.bonus.items()
    )
    for dice in filter(None, (condition.damage, condition.heal)):
        each_turn += (dice.lowest + dice.highest) / 2
    if "act" in forbids or "weapons" in forbids or ("speak" in forbids and bearer.stats.powers):
        each_turn += menace
    elif "move" in forbids and not in_melee and not bearer.stats.shot:
        each_turn += 0.7 * menace
    elif "full-damage" in forbids or "sight" in forbids or "harm-source" in forbids:
        each_turn += 0.4 * menace
    brief = "damaged" in condition.ends or "attacked" in condition.ends
    worth = each_turn * (1 if brief else min(2, condition.turns or 2))
    return worth if condition.good else -worth


def appeal(fight: Fight, me: Creature, target: Creature) -> tuple[float, str]:
    """How much more than its plain worth this creature wants that target, and why."""
    temperament = me.stats.temperament
    factor, why = 1.0, ""
    prey = temperament.prey
    if prey != "any":
        enemies = fight.enemies[me.side]
        wanted = (
            target.zone == "backline"
            if prey == "backline"
            else target.hp == (min if prey == "weakest" else max)(enemy.hp for enemy in enemies)
        )
        if wanted:
            factor, why = 2.5, f"it likes to go for the {prey}"
    friends_near = (
        fight.held_by[me.side] & fight.board.around(target.at, target.stats.span, 1) & ~(1 << me.at)
    )
    if friends_near:
        factor *= 1 + 0.001 * temperament.pack * (1 if temperament.pack <= 100 else 3)
        if temperament.pack > 100:
            why = "it hunts with the pack"
    for ward in fight.standing[me.side] if friends_near or temperament.guard else ():
        if ward is me:
            continue
        if temperament.guard and ward.sheet.leader and fight.distance(ward, target) <= 2:
            return factor * (1 + temperament.guard / 50), f"it is guarding {ward.called}"
        if me.zone == "frontline" and ward.zone == "backline" and friends_near >> ward.at & 1:
            return factor * 1.2, f"it is keeping them off {ward.called}"
    return factor, why
