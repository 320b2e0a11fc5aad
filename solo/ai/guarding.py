"""When to defend in place of doing something else."""

from solo.ai import worth, zones
from solo.ai.choices import Choice
from solo.ai.instincts import Plan, hold
from solo.ai.view import View, charge_zone, stand_in
from solo.board import squares_in
from solo.combat import blows, routes
from solo.combat.costs import ACTION
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.kit import Weapon

# How likely an enemy is to pick this creature: one beside it, and one that could get at it.
_FROM_BESIDE, _FROM_AFAR = 1.5, 0.25


def can_defend(view: View) -> bool:
    me = view.me
    willing = me.kit.menace and me.kit.temperament.caution and "defending" not in me.conditions
    return bool(willing) and view.fight.rules.payable(me, ACTION) is not None


def brace(view: View, square: int) -> Plan:
    """Defend, if it has an action to spare and expects to be charged there."""
    fight, me = view.fight, view.me
    if can_defend(view) and (square == me.at or view.patient):
        for enemy in view.enemies:
            if enemy.zone != "backline" and charge_zone(fight, enemy, me) >> square & 1:
                return (Command("defend", me.id, why="it expects to be charged"),)
    return ()


def may_wait(view: View) -> bool:
    """Whether it may pass up a blow to defend. Never when alone, nor once the fighting has gone quiet."""
    fight, me = view.fight, view.me
    friends = fight.standing[me.side]
    if me.zone == "backline" or len(friends) < 2 or not can_defend(view):
        return False
    if not fight.adjacent_enemies(me):
        return fight.round == 1 and view.screening
    last_blood = fight.state.eventful_round
    presses_on = me.hp == me.sheet.hp and len(friends) > len(view.enemies)
    return last_blood >= max(1, fight.round - 1) and not presses_on


def in_place_of(view: View, choice: Choice) -> Plan:
    """Defend, if that and the counters it would help are worth more than this blow."""
    if not (choice.damage and may_wait(view)) or _waiting_worth(view) <= max(0.0, choice.worth - choice.risk):
        return ()
    me, why = view.me, "it stands to gain more by a counter than by a blow"
    return (*_standing_in_the_way(view), Command("defend", me.id, why=why), hold(me, why))


def _waiting_worth(view: View) -> float:
    """What defending would save it, and add to its counters. An enemy who is defending is left out."""
    fight, me = view.fight, view.me
    guarded, beside, gain = stand_in(fight, me, me.at, guarded=True), fight.adjacent_enemies(me), 0.0
    for enemy in view.enemies:
        weapon = enemy.kit.shot if enemy.zone == "backline" else enemy.kit.melee
        if weapon is None or "defending" in enemy.conditions:
            continue
        if enemy in beside or (not beside and (weapon.ranged or charge_zone(fight, enemy, me) >> me.at & 1)):
            change = _cost(view, enemy, weapon, me) - _cost(view, enemy, weapon, guarded)
            gain += change * (_FROM_BESIDE if beside else _FROM_AFAR)
    return gain


def _standing_in_the_way(view: View) -> Plan:
    """Edge round to be beside as many enemies as it can, so that it is the one they must deal with."""
    fight, me = view.fight, view.me
    squares = view.stops & ~view.clear_of_enemies(view.stops)
    for _, zone in routes.watchers(fight, me, 1 << me.at):
        squares &= zone
    if not squares >> me.at & 1:
        return ()
    best = max(squares_in(squares), key=lambda at: (len(fight.adjacent_enemies(me, at)), at == me.at))
    return () if view.strikes_drawn(best) else zones.move(me, best, "it is getting in their way")


def _cost(view: View, enemy: Creature, weapon: Weapon, me: Creature) -> float:
    """Of being attacked, net of the counter."""
    fight = view.fight
    at = enemy.at if weapon.ranged else me.at
    odds = blows.attack_odds(fight, enemy, me, weapon, at)
    comeback = fight.rules.comeback(fight, enemy, me, weapon, at, odds) if me.reactions else None
    hit = worth.hit_worth(fight, me, weapon)
    if comeback is None:
        return odds.success * hit
    return comeback.hits * hit - comeback.returned * worth.wound_worth(enemy, comeback.damage)
