"""The naive level: go for the nearest enemy with the best weapon to hand, in the manner of one's zone."""

from solo.ai.instincts import Plan, hold, hunt, instinct
from solo.combat import blows, routes
from solo.combat.fight import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

_WHY = "it goes for whoever is nearest"


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = ready[0]
    urgent = instinct(fight, me)
    if urgent:
        return urgent
    enemies = [enemy for enemy in fight.known_enemies(me) if blows.may_harm(fight, me, enemy)]
    if not enemies:
        return hunt(fight, me)
    target = min(enemies, key=lambda enemy: fight.distance(me, enemy))
    weapon = (me.kit.shot if me.zone == "backline" else None) or me.kit.melee or me.kit.shot
    if weapon is None or not me.actions:
        return (hold(me),)
    if fight.can_reach(me, target, weapon):
        return (Command("attack", me.id, target.id, weapon.id, NOWHERE, False, _WHY),)
    near = routes.reach(fight, me)
    squares = near.cheapest(fight.vantage(me, target, weapon, routes.stops(fight, me, near)))
    if squares:
        return (Command("attack", me.id, target.id, weapon.id, squares.bit_length() - 1, False, _WHY),)
    squares = routes.toward(fight, me, fight.within(target, 1, me), near)
    if not squares or squares >> me.at & 1:
        return (hold(me, _WHY),)
    return Command("move", me.id, target.id, "", squares.bit_length() - 1, False, _WHY), hold(me)
