"""Powers that are not aimed at an enemy: healing, charms, summons, bad ground and getting away."""

from solo.ai.choices import side_effects
from solo.ai.choices.arsenal import Arm, price_of
from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.situation import Situation, one_of
from solo.combat import harm, morale, powers, routes
from solo.dice.odds import average
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

# A charm is wasted on one who is farther than this from the enemy.
_IN_THE_FIGHT = 8


def rate(shortlist: Shortlist, arm: Arm) -> None:
    power = arm.weapon.power
    if power.teleport:
        _teleport(shortlist, arm)
    elif power.terrain:
        _bad_ground(shortlist, arm)
    elif power.target != "square":
        _aid(shortlist, arm)


def _aid(shortlist: Shortlist, arm: Arm) -> None:
    situation, weapon, power = shortlist.situation, arm.weapon, arm.weapon.power
    fight, me = situation.fight, situation.me
    for ally in [me] if power.target == "self" else fight.side(me.side):
        if ally.at == NOWHERE or not harm.can_heal(ally):
            continue
        gain, why = 0.0, ""
        for friend in powers.caught(fight, me, weapon, ally, NOWHERE) if power.area else (ally,):
            gain += _benefit(situation, friend, weapon)
            if power.effect:
                worth, why, _ = side_effects.weigh(situation, friend, weapon, me.at)
                gain += worth
        if gain <= 0 or not shortlist.beaten_by(gain := gain - price_of(shortlist.situation, arm)):
            continue
        if squares := fight.vantage(me, ally, weapon, 1 << me.at) or _walk_to(situation, ally, weapon):
            shortlist.offer(Choice(gain, arm.verb, ally, arm.id, one_of(squares), why or _why(ally, weapon)))


def _walk_to(situation: Situation, ally: Creature, weapon: PowerStats) -> int:
    """The nearest squares with the ally in range: out of melee, unless it belongs there."""
    squares = situation.fight.vantage(situation.me, ally, weapon, situation.stops)
    if situation.me.zone != "frontline":
        squares = situation.clear_of_enemies(squares) or squares
    return situation.near.cheapest(squares)


def _why(ally: Creature, weapon: PowerStats) -> str:
    if ally.life != "up":
        return f"{ally.called} is down"
    if weapon.power.heal and ally.hp < ally.sheet.hp:
        return f"{ally.called} is {'badly ' * morale.is_badly_hurt(ally)}hurt"
    cured = next((id for id in weapon.power.cures if id in ally.conditions), None)
    return f"{ally.called} is {cured}" if cured else "the edge is worth the time"


def _benefit(situation: Situation, ally: Creature, weapon: PowerStats) -> float:
    power, worth, gain = weapon.power, situation.worth, 0.0
    if power.heal and ally.hp < ally.sheet.hp and harm.can_heal(ally):
        amount = average(power.heal) + weapon.added
        if worth.needs_healing(ally, amount):
            gain += worth.healing(ally, min(ally.sheet.hp - ally.hp, amount))
    if power.restores and ally.mana < 2 <= ally.sheet.mana:
        gain += power.restores
    if (power.inflicts or (power.cures and ally.conditions)) and ally.fighting and situation.enemies:
        if situation.fight.distance(ally, situation.enemies[0]) <= _IN_THE_FIGHT:
            gain += worth.conditions(ally, power.inflicts, power.cures)
        # What is meant for a friend goes to one, if there is one to have it.
        gain *= 0.5 if ally is situation.me and power.target == "ally" and not power.heal else 1
    return gain


def _bad_ground(shortlist: Shortlist, arm: Arm) -> None:
    """Under whoever is still on the way."""
    fight, me = shortlist.situation.fight, shortlist.situation.me
    for enemy in shortlist.situation.enemies[:1]:
        coming = enemy.zone != "backline" and fight.distance(me, enemy) > 2
        fresh = fight.board.tile(enemy.at).terrain != arm.weapon.power.terrain
        if coming and fresh and fight.can_reach(me, enemy, arm.weapon):
            gain = enemy.stats.menace - price_of(shortlist.situation, arm)
            shortlist.offer(Choice(gain, arm.verb, enemy, arm.id, me.at, f"it wants to slow {enemy.called}"))


def _teleport(shortlist: Shortlist, arm: Arm) -> None:
    situation = shortlist.situation
    fight, me = situation.fight, situation.me
    leaving = me.zone == "backline" or (me.zone == "midline" and not me.actions)
    if leaving and situation.beside and fight.rules.space.has_squares and "sight" not in me.stats.forbids:
        squares = fight.board.around(me.at, me.stats.span, arm.weapon.reach) & fight.free_squares(me)
        squares = fight.board.seeing(me.at, me.stats.span, squares & ~routes.known_traps(fight, me))
        if away := situation.clear_of_enemies(squares, 4) or situation.clear_of_enemies(squares, 2):
            gain = (
                4 + sum(enemy.stats.menace for enemy in situation.beside) - price_of(shortlist.situation, arm)
            )
            shortlist.offer(Choice(gain, arm.verb, None, arm.id, one_of(away), "it wants to be out of reach"))
