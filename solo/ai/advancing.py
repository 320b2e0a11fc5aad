"""What a tactical creature does when it has nothing, or nothing more, to attack."""

from solo.ai import travel, zones
from solo.ai.plans import Plan, first_legal, hold, move
from solo.ai.situation import Situation, charge_zone, one_of, range_of
from solo.ai.waiting import spare_action
from solo.board import squares_in
from solo.combat import attacks, routes
from solo.combat.costs import ACTION
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature

_ROUNDS_OF_PLAIN_CHASE = 2


def without_a_blow(situation: Situation) -> Plan:
    fight, me = situation.fight, situation.me
    if not (me.movement or me.actions) or not me.stats.speed:
        return (*spare_action(situation, me.at), hold(me))
    unarmed = not (me.stats.shot or me.stats.melee or me.mana)
    has_shot = me.actions < fight.rules.actions_a_turn
    if me.zone == "backline" and (unarmed or has_shot or _is_holding_fire(situation)):
        square = me.at if situation.beside or not me.movement else zones.backing_off(situation, careful=True)
        return (*move(me, square, "it keeps its distance"), *spare_action(situation, square), hold(me))
    poised = me.zone == "midline" and not me.actions and situation.gap(me.at) <= me.stats.speed
    if poised or situation.beside or not me.stats.menace:
        return (*(_help(situation) or spare_action(situation, me.at)), hold(me))
    return _keep_post(situation) or _charge(situation) or _cut_off(situation) or _advance(situation)


def _is_holding_fire(situation: Situation) -> bool:
    """It has an enemy in range, so it must have thought better of the shot."""
    me, shot = situation.me, situation.me.stats.shot
    return bool(shot and situation.patient and situation.fight.can_reach(me, situation.quarry, shot))


def _help(situation: Situation) -> Plan:
    """One who is in melee and can do no harm there makes an opening for a friend who can."""
    fight, me = situation.fight, situation.me
    friends = [one for one in fight.standing[me.side] if one is not me and fight.adjacent_enemies(one)]
    friends.sort(key=lambda friend: -friend.stats.menace)
    why = "its own blows would do nothing"
    helps = (Command("help", me.id, friend.id, why=why) for friend in friends[:2])
    return first_legal(fight, *helps) if me.actions and me.stats.menace and situation.beside else ()


def _wait_at(situation: Situation, square: int, why: str) -> Plan:
    me = situation.me
    return (*move(me, square, why), *spare_action(situation, square), hold(me, why))


def _keep_post(situation: Situation) -> Plan:
    """By the friend whom it guards, at a doorway, or wherever it is if time is on its side."""
    fight, me, goal = situation.fight, situation.me, situation.worth.goal
    shot_at = all(enemy.zone == "backline" for enemy in situation.enemies)
    can_wait = goal is not None and goal.can_wait(me.side) and not shot_at
    if goal and goal.post(me) >> me.at & 1:
        return _wait_at(situation, me.at, "it is where the goal is")
    ward = situation.ward
    if (
        ward
        and me.zone != "backline"
        and (can_wait or situation.patient)
        and (me.stats.temperament.guard or not shot_at)
    ):
        return stay_by(situation, ward)
    if (
        (can_wait or holds_a_gap(situation))
        and me.zone == "frontline"
        and (door := doorway(situation)) != NOWHERE
    ):
        return _wait_at(
            situation, door, "it is holding the gap" + " while its friends shoot" * (not can_wait)
        )
    if can_wait and not any(map(fight.adjacent_enemies, fight.standing[me.side])):
        return _wait_at(situation, me.at, "it has only to hold out")
    return ()


def stay_by(situation: Situation, ward: Creature) -> Plan:
    """Next to the ward, on the side that the enemy will come from."""
    fight, me = situation.fight, situation.me
    squares = situation.stops & fight.within(ward, 1, me)
    square = me.at if squares >> me.at & 1 else travel.nearest_stop(situation, travel.beside(situation, ward))
    if squares and situation.enemies:
        square = min(squares_in(squares), key=lambda at: (situation.gap(at), situation.near.cost(at)))
    return _wait_at(situation, square, f"it stays by {ward.called}")


def _charge(situation: Situation) -> Plan:
    """With two actions: dash, for a blow at someone who is nearly down or is fighting a friend."""
    fight, me = situation.fight, situation.me
    weapon = me.stats.melee
    if me.actions < 2 or not me.can_act or weapon is None or me.zone != "frontline":
        return ()
    if fight.rules.power_cost(me, weapon).actions >= me.actions:
        return ()
    for enemy in situation.enemies:
        if enemy.hp <= attacks.damage_on_hit(fight, enemy, weapon) or fight.adjacent_enemies(enemy):
            far = routes.reach(fight, me, me.movement + me.stats.speed)
            if fight.vantage(me, enemy, weapon, routes.stops(fight, me, far)):
                return (Command("dash", me.id, why=f"it can just get a blow in at {enemy.called}"),)
    return ()


def _cut_off(situation: Situation) -> Plan:
    """Those who cannot catch a shooter spread out, so that there is nowhere left for it to run."""
    fight, me, quarry = situation.fight, situation.me, situation.quarry
    outrun = (
        quarry.stats.shot and quarry.stats.speed > me.stats.speed and me.stats.melee and me.zone != "backline"
    )
    if not outrun or fight.round <= _ROUNDS_OF_PLAIN_CHASE:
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
    if square == me.at:
        return ()
    if situation.stops >> square & 1:
        return (*move(me, square, why), hold(me, why))
    return (Command("dash", me.id, "", "", square, False, why), hold(me, why))


def _advance(situation: Situation) -> Plan:
    fight, me, target = situation.fight, situation.me, situation.quarry
    why, shoots = f"it is closing on {target.called}", me.zone == "backline"
    goal = travel.beside(situation, target, me.stats.shot.reach if me.stats.shot and shoots else 1)
    if me.zone != "frontline":
        # It is not to end its turn in melee.
        goal = situation.clear_of_enemies(fight.walking.spread(goal) & fight.free_squares(me)) or goal
    if plan := travel.past_obstacles(situation, goal):
        return plan
    square = travel.nearest_stop(situation, goal)
    # One who has spent its action does not walk on alone into the enemy.
    spent = (
        me.zone == "frontline" and not me.actions and situation.patient and len(fight.standing[me.side]) > 1
    )
    if spent or _hangs_back(situation):
        edge = fight.ground(me).nearest(1 << square, situation.least_exposed(situation.stops))
        # It may hold its ground for the first round, but never gives any.
        gained = fight.distance(me, target) - fight.distance(me, target, one_of(edge)) if edge else -1
        if gained > 0:
            why = f"{why}, but stays out of charging range"
            return (
                *move(me, one_of(edge), why, target.id),
                *spare_action(situation, one_of(edge)),
                hold(me, why),
            )
        if gained == 0 and fight.round == 1:
            return _wait_at(situation, me.at, "it is letting the enemy come")
        if spent:
            return (hold(me),)
    waiting = spare_action(situation, square)
    if (waiting and square != me.at) or shoots:
        return (*move(me, square, why, target.id), *waiting, hold(me, why))
    plan = travel.go(situation, goal, why, True, target.id)
    return (*waiting, *plan) if plan[0].verb == HOLD else plan


def _hangs_back(situation: Situation) -> bool:
    """The front line screens its shooters for a while, and the rest come up behind the front line."""
    if situation.me.zone == "frontline":
        return situation.screening
    line = [one for one in situation.fight.standing[situation.me.side] if one.zone == "frontline"]
    engaged = situation.me.zone == "midline" and any(map(situation.fight.adjacent_enemies, line))
    return situation.patient and bool(line) and not engaged


def holds_a_gap(situation: Situation) -> bool:
    """Worth it if its side would win a shooting match, and more are coming on than it could face."""
    if situation.me.zone != "frontline" or not situation.patient:
        return False
    ours = sum(friend.zone == "backline" for friend in situation.fight.standing[situation.me.side])
    theirs = sum(enemy.zone == "backline" for enemy in situation.enemies)
    return ours > theirs and len(situation.enemies) - theirs > 1 and doorway(situation) != NOWHERE


def doorway(situation: Situation) -> int:
    """The square behind a gap that the nearest enemy must come through, if it is in reach; or NOWHERE."""
    fight, me = situation.fight, situation.me
    ground = fight.ground(me)
    if not ground.chokes & ground.spread(situation.near.squares):
        return NOWHERE
    beside = fight.within(situation.enemies[0], 1, me)
    far = routes.reach(fight, me, routes.ANY_DISTANCE, beside)
    if not far.cheapest(beside):
        return NOWHERE
    behind = me.at
    for square in far.path(one_of(far.cheapest(beside))):
        if ground.chokes >> square & 1:
            return behind if situation.stops >> behind & 1 else NOWHERE
        behind = square
    return NOWHERE
