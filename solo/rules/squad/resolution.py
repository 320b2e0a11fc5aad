"""An attack under squad: a hero's accuracy roll or a hero's defence roll, and the answers to a miss."""

from solo.combat import attacks, checks, triggers
from solo.combat.core import Fight
from solo.combat.odds import Check, Odds
from solo.model.creature import Creature
from solo.model.events import Notice, Occasion
from solo.model.stats import PowerStats
from solo.model.terms import HEROES
from solo.rules.squad import flanking, wording

_FLANKING, _FLANKED = (("flanking", flanking.BONUS),), (("flanked", -flanking.BONUS),)


def _check(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int) -> Check:
    """Against a hero it is the hero who rolls, and what would favor the foe hinders them."""
    favored, hindered = attacks.edges(fight, attacker, target, weapon, at)
    flanks = not weapon.ranged and flanking.squares(fight, attacker, target) >> at & 1
    if target.side == HEROES != attacker.side:
        defense, skill = weapon.power.defense, 10 + weapon.to_hit
        parts = target.stats.guards[defense] + _FLANKED if flanks else target.stats.guards[defense]
        if target.conditions:
            hindered += tuple(filter(None, [target.stats.favored.get("defense-roll")]))
            favored += tuple(filter(None, [target.stats.hindered.get("defense-roll")]))
        return Check(
            "defense", target, defense, parts, skill, skill, hindered, favored, 0, weapon.accuracy[1:]
        )
    parts, ac = weapon.accuracy + _FLANKING if flanks else weapon.accuracy, target.stats.ac
    margin = 0 if fight.rules.house["ties_hit"] == "true" else 1
    return Check("attack", attacker, weapon.id, parts, ac, ac + margin, favored, hindered)


def odds(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int) -> Odds:
    check = _check(fight, attacker, target, weapon, at)
    chances = checks.odds_of(fight, check)
    return (
        chances
        if check.actor is attacker
        else Odds(1 - chances.success, 0.0, chances.needs, 0.0, chances.critical)
    )


def resolve(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion
) -> None:
    check = _check(fight, attacker, target, weapon, attacker.at)
    defended = check.actor is target
    roll = checks.roll_check(fight, check, attacks.stake(fight, target, weapon))
    if defended:
        triggers.fire(fight, target, "defended", attacker.id)
    if roll.succeeded != defended:
        attacks.hit(fight, attacker, target, weapon, roll.result == "critical")
        return
    attacks.miss(fight, attacker, target, weapon, check.name if defended else "", roll.result == "critical")
    if roll.result == "critical" and _free_attack(fight, target, attacker):
        return
    if (
        not weapon.ranged
        and occasion != "counter"
        and target.reactions
        and "react" not in target.stats.forbids
    ):
        _counter(fight, target, attacker)


def _free_attack(fight: Fight, hero: Creature, foe: Creature) -> bool:
    """After a critical defence. Returns whether there was one to offer."""
    weapon = attacks.return_weapon(fight, hero, foe) or attacks.return_weapon(fight, hero, foe, ranged=True)
    if weapon and attacks.offer_strike(
        fight, "free-attack", "strike", wording.FREE_ATTACK, hero, foe, weapon
    ):
        attacks.strike(fight, hero, foe, weapon, "free")
    elif weapon is None and foe.fighting:
        fight.emit(Notice("no-free-attack", hero.id, foe.id))
    return weapon is not None


def _counter(fight: Fight, creature: Creature, attacker: Creature) -> None:
    weapon = attacks.return_weapon(fight, creature, attacker)
    if weapon and attacks.offer_strike(
        fight,
        "counter",
        "counter",
        wording.COUNTER,
        creature,
        attacker,
        weapon,
        fight.rules.advice.reaction_price(fight, creature),
    ):
        creature.reactions -= 1
        attacks.strike(fight, creature, attacker, weapon, "counter")
