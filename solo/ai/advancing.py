"""What a tactical creature does when it has nothing, or nothing more, to attack."""

from solo.ai import zones
from solo.ai.guarding import brace
from solo.ai.instincts import Plan, hold
from solo.ai.view import View, charge_zone, one_of, range_of
from solo.board import squares_in
from solo.combat import attacks, routes
from solo.combat.costs import ACTION
from solo.model.commands import Command
from solo.model.creature import NOWHERE

_ROUNDS_OF_PLAIN_CHASE = 2


def without_a_blow(view: View) -> Plan:
    fight, me = view.fight, view.me
    has_struck = me.actions < fight.rules.actions_a_turn
    if me.zone == "backline" and (has_struck or not (me.stats.shot or me.stats.melee or me.mana)):
        if not me.movement or fight.adjacent_enemies(me):
            return (hold(me),)
        return (*zones.move(me, zones.backing_off(view, careful=True), "it keeps its distance"), hold(me))
    poised = me.zone == "midline" and not me.actions and fight.distance(me, view.enemies[0]) <= me.stats.speed
    if poised or fight.adjacent_enemies(me) or not me.stats.menace:
        return (*brace(view, me.at), hold(me))
    return _charge(view) or _cut_off(view) or _advance(view)


def _charge(view: View) -> Plan:
    """With two actions: dash, for a blow at someone who is nearly down or is fighting a friend."""
    fight, me = view.fight, view.me
    weapon = me.stats.melee
    if me.actions < 2 or weapon is None or me.zone == "backline" or me.stats.temperament.guard:
        return ()
    if fight.rules.power_cost(me, weapon).actions >= me.actions:
        return ()
    for enemy in view.enemies:
        if enemy.hp <= attacks.damage_on_hit(fight, enemy, weapon) or fight.adjacent_enemies(enemy):
            far = routes.reach(fight, me, me.movement + me.stats.speed)
            if fight.vantage(me, enemy, weapon, routes.stops(fight, me, far)):
                return (Command("dash", me.id, why=f"it can just get a blow in at {enemy.called}"),)
    return ()


def _cut_off(view: View) -> Plan:
    """Those who cannot catch a shooter spread out, so that there is nowhere left for it to run."""
    fight, me, quarry = view.fight, view.me, view.enemies[0]
    outrun = (
        quarry.stats.shot and quarry.stats.speed > me.stats.speed and me.stats.melee and me.zone != "backline"
    )
    if not outrun or fight.round <= _ROUNDS_OF_PLAIN_CHASE or me.stats.temperament.guard:
        return ()
    ways_out = all_ways = range_of(fight, quarry, quarry.at, quarry.stats.speed)
    for friend in fight.standing[me.side]:
        if friend is not me and (friend.done or friend not in fight.active):
            ways_out &= ~charge_zone(fight, friend, quarry)
    if ways_out in (0, all_ways):
        return ()
    dash = me.stats.speed if fight.rules.payable(me, ACTION) else 0
    squares = routes.stops(fight, me, routes.reach(fight, me, me.movement + dash))

    def merit(square: int) -> tuple[int, int]:
        closed = ways_out & fight.board.around(square, me.stats.span, me.stats.speed + 1)
        return closed.bit_count(), -fight.distance(me, quarry, square)

    square, why = max(squares_in(squares), key=merit), f"it is cutting {quarry.called} off"
    if view.stops >> square & 1:
        return (*zones.move(me, square, why), hold(me, why))
    return (Command("dash", me.id, "", "", square, False, why), hold(me, why))


def _advance(view: View) -> Plan:
    fight, me = view.fight, view.me
    temperament, target = me.stats.temperament, view.enemies[0]
    friends = fight.standing[me.side]
    leader = next((c for c in friends if c.sheet.leader and c is not me), None) if temperament.guard else None
    if leader and view.patient:
        square = zones.closing(view, leader) if fight.distance(me, leader) > 1 else me.at
        why = f"it stays by {leader.called}"
        return (*zones.move(me, square, why), *brace(view, square), hold(me, why))
    if holding_a_gap(view):
        square, why = zones.doorway(view), "it is holding the gap while its friends shoot"
        return (*zones.move(me, square, why), *brace(view, square), hold(me, why))
    why = f"it is closing on {target.called}"
    square = zones.closing(
        view, target, me.stats.shot.reach if me.stats.shot and me.zone == "backline" else 1
    )
    # One who has spent its action does not walk on alone into the enemy.
    spent = me.zone == "frontline" and not me.actions and view.patient and len(friends) > 1
    if spent or _hangs_back(view):
        edge = fight.ground(me).nearest(1 << square, view.least_exposed(view.stops))
        # The front line may hold its ground for the first round, but never gives any.
        gained = fight.distance(me, target) - fight.distance(me, target, one_of(edge))
        if edge and (me.zone != "frontline" or gained >= min(1, fight.round - 1)):
            why = f"{why}, but stays out of charging range"
            return (*zones.move(me, one_of(edge), why, target.id), *brace(view, one_of(edge)), hold(me, why))
        if spent:
            return (hold(me),)
    bracing = brace(view, square)
    if bracing or me.zone == "backline":
        return (*zones.move(me, square, why, target.id), *bracing, hold(me, why))
    return zones.close_in(view, target, why, dash=True)


def _hangs_back(view: View) -> bool:
    """The front line screens its shooters for a while, and the rest come up behind the front line."""
    if view.me.zone == "frontline":
        return view.screening
    return view.patient and any(friend.zone == "frontline" for friend in view.fight.standing[view.me.side])


def holding_a_gap(view: View) -> bool:
    """Worth it if its side would win a shooting match, and more are coming on than it could face."""
    if view.me.zone != "frontline" or not view.patient:
        return False
    ours = sum(friend.zone == "backline" for friend in view.fight.standing[view.me.side])
    theirs = sum(enemy.zone == "backline" for enemy in view.enemies)
    return ours > theirs and len(view.enemies) - theirs > 1 and zones.doorway(view) != NOWHERE
