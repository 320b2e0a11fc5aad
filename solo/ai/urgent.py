"""What a creature does at any level of cunning, before it thinks about whom to hit."""

from solo.ai.plans import Plan, first_legal, hold
from solo.combat import powers, routes
from solo.combat.actions.objects import OWN_WEAPON
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

_TRAIL_ROUNDS = 2


def first_things(fight: Fight, me: Creature, fights_on: bool = False) -> Plan:
    """Get up, get free, get away; or nothing. One who `fights_on` puts up with being held."""
    if not (me.stats.speed or me.stats.menace):
        return (hold(me),)
    plan: Plan = ()
    if me.conditions or me.dropped != NOWHERE:
        plan = _recover_footing(fight, me, fights_on)
    if not plan and me.morale == "fleeing":
        plan = (*first_legal(fight, Command("flee", me.id, why="its nerve has gone")), hold(me))
    if not plan and me.automatic and _is_left_behind(fight):
        plan = first_legal(fight, Command("flee", me.id, why="the rest of the party has gone"))
    awkward_ground = fight.unwieldy or fight.board.drops
    if awkward_ground and not plan and _is_a_sitting_target(fight, me):
        plan = _shelter(fight, me)
    return plan


def _is_left_behind(fight: Fight) -> bool:
    """The player's own heroes have fled, or those of them who still could."""
    own = [hero for hero in fight.world.party if not hero.automatic]
    return any(hero.morale == "fled" for hero in own) and not any(hero.fighting for hero in own)


def _is_a_sitting_target(fight: Fight, me: Creature) -> bool:
    """A hurt foe has nothing to throw, and a drop, a narrow gap or a height keeps it from every enemy."""
    stats = me.stats
    if me.is_hero or me.hp >= me.sheet.hp or stats.shot or not (stats.melee and stats.speed):
        return False
    arsenal = (*stats.weapons.values(), *stats.powers.values(), *stats.items.values())
    if any(
        w.ranged and powers.is_hostile(fight, w) and not powers.why_unusable(fight, me, w) for w in arsenal
    ):
        return False
    ground, enemies, posts = fight.ground(me), fight.known_enemies(me), 0
    for enemy in enemies:
        posts |= fight.vantage(me, enemy, stats.melee, ground.open)
    return bool(enemies) and not me.flying and not ground.nearest(1 << me.at, posts, ground.open)


def _shelter(fight: Fight, me: Creature) -> Plan:
    """Get out of their sight and wait. With nowhere to do that, leave."""
    why = "it cannot get at them, and will not stand to be shot"
    ground = fight.ground(me)
    unseen = fight.free_squares(me) & routes.reach(fight, me, routes.ANY_DISTANCE).squares | 1 << me.at
    for enemy in fight.known_enemies(me):
        unseen &= ~fight.board.seeing(enemy.at, enemy.stats.span, unseen, ground.span)
    if not unseen:
        return (*first_legal(fight, Command("flee", me.id, why=why)), hold(me, why))
    squares = routes.toward(fight, me, unseen, routes.reach(fight, me))
    if not squares or squares >> me.at & 1:
        return (hold(me, why),)
    return (Command("move", me.id, to=squares.bit_length() - 1, why=why), hold(me, why))


def _recover_footing(fight: Fight, me: Creature, fights_on: bool) -> Plan:
    wanted = []
    if "prone" in me.conditions:
        wanted.append(Command("stand", me.id, why="it fights better on its feet"))
    stuck = "move" in me.stats.forbids and not (me.stats.shot or fight.adjacent_enemies(me))
    if ((stuck or "attack" in me.stats.hindered) and not fights_on) or me.morale == "fleeing":
        wanted.append(Command("escape", me.id, why="it can do little while it is held"))
    if me.dropped != NOWHERE and me.morale != "fleeing":
        wanted.append(Command("take", me.id, OWN_WEAPON, why="it wants its weapon back"))
    return first_legal(fight, *wanted)


def hunt(fight: Fight, me: Creature) -> Plan:
    """With no enemy in sight: look for one, or walk on to where more can be seen."""
    why = "it has lost sight of its enemies"
    plan = first_legal(fight, Command("search", me.id, why=why))
    if me.movement:
        squares = routes.toward(fight, me, _where_to_look(fight, me), routes.reach(fight, me)) & ~(1 << me.at)
        if squares:
            plan = (Command("move", me.id, to=squares.bit_length() - 1, why=why), *plan)
    return (*plan, hold(me, why))


def _where_to_look(fight: Fight, me: Creature) -> int:
    """Where it has just seen someone hide; or else each corner of the map in turn."""
    board = fight.board
    for enemy in fight.enemies[me.side]:
        if enemy.vanished and fight.round - enemy.vanished[1] <= _TRAIL_ROUNDS:
            return board.around(enemy.vanished[0], 1, 1, me.stats.span)
    corner = (fight.round // 2 + len(me.id)) % 4
    left, top = (corner & 1) * board.width // 2, (corner >> 1) * board.height // 2
    return board.box(left, top, left + board.width // 2, top + board.height // 2)
