"""The tactical level: each creature takes the best thing open to it, by the exact odds."""

from solo.ai import zones
from solo.ai.choices import Choice, choices
from solo.ai.instincts import Plan, hold, hunt, instinct
from solo.ai.view import View, charge_zone, one_of
from solo.combat.costs import ACTION
from solo.combat.fight import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# In a group turn: those with the least choice of target first, so that the shooters can finish the job.
_ORDER = {"frontline": 0, "midline": 1, "backline": 2}
# A blow might finish a target that has up to this many times its mean damage left.
_MIGHT_FINISH = 2.0
# The share of its hit points that it would expect to lose, at most, to get out of melee.
_DEAREST_EXIT = 0.6
# For so many rounds a front line with shooters behind it lets the enemy come to it.
_SCREENING_ROUNDS = 2


def next_to_act(ready: list[Creature]) -> Creature:
    if len(ready) == 1:
        return ready[0]
    return min(ready, key=lambda c: -1 if c.morale == "fleeing" else _ORDER[c.zone])


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = next_to_act(ready)
    urgent = instinct(fight, me)
    if urgent:
        return urgent
    view = View(fight, me)
    if not view.enemies:
        return hunt(fight, me)
    leaving = get_out(view)
    if leaving and not (me.zone == "midline" and me.actions):
        return leaving
    choice = (
        best_choice(view, choices(view, best_only=True))
        if me.actions or me.kit.powers or me.kit.items
        else None
    )
    # With an action to spare, a skirmisher stays only for a blow that could be the last one needed.
    if leaving and not (choice and choice.target and _MIGHT_FINISH * choice.damage >= choice.target.hp):
        return leaving
    if choice:
        return together(view, choice, ready) or carry_out(view, choice)
    return without_a_blow(view)


def get_out(view: View) -> Plan:
    """Leave the melee as its zone wants, unless that would cost too much."""
    me, away = view.me, zones.leaving_melee(view, careful=True)
    if not away:
        return ()
    safely = zones.withdrawal(view, keep_an_action=me.zone == "backline")
    parting = [] if safely else view.parting_blows()
    if len(parting) > 1 or sum(parting) > _DEAREST_EXIT * me.hp:
        # Too dear to walk away from: a skirmisher stays, and a shooter gives up its shot to get clear.
        safely = zones.withdrawal(view, keep_an_action=False) if me.zone == "backline" else ()
        if not safely:
            return ()
    return (*safely, *away)


def best_choice(view: View, options: list[Choice]) -> Choice | None:
    """The best after the strikes it would draw, which are worked out only for those in the running."""
    best, most = None, 0.0
    options.sort(key=lambda choice: -choice.worth)
    for choice in options:
        if choice.worth <= most:
            break
        net = choice.worth - (view.strikes_drawn(choice.square) if choice.target else 0)
        if net > most or best is None:
            best, most = choice, net
    return best


def reason(view: View, choice: Choice) -> str:
    target = choice.target
    if choice.why or target is None:
        return choice.why
    if choice.damage >= target.hp:
        return f"one blow might finish {target.called} ({choice.chance:.0%} to hit)"
    if target.hp < target.sheet.hp:
        return f"{target.called} is hurt already ({choice.chance:.0%} to hit)"
    return f"{target.called} is the best mark it can reach ({choice.chance:.0%} to hit)"


def carry_out(view: View, choice: Choice) -> Plan:
    me = view.me
    command = choice.command(me, reason(view, choice))
    in_melee = me.kit.melee is not None and choice.using == me.kit.melee.id
    finished = me.zone == "frontline" and in_melee and me.actions == 1 and not me.kit.powers
    return (command, hold(me)) if finished else (command,)


def together(view: View, choice: Choice, ready: list[Creature]) -> Plan:
    """In a group turn, two move to opposite sides of an enemy before either strikes."""
    fight, me, target = view.fight, view.me, choice.target
    weapon = me.kit.weapons.get(choice.using)
    if len(ready) < 2 or target is None or weapon is None or weapon.ranged or not target.fighting:
        return ()
    if fight.rules.advantage_squares(fight, me, target) >> choice.square & 1:
        return ()
    across, down = fight.board.offset(target.at, target.kit.span, choice.square, me.kit.span)
    for friend in ready:
        if friend is me or friend.zone == "backline" or not (friend.actions and friend.kit.melee):
            continue
        if friend.morale == "fleeing" or fight.distance(friend, target) > friend.movement + 1:
            continue
        if any(enemy is not target for enemy in fight.adjacent_enemies(friend)):
            continue
        theirs = View(fight, friend)
        squares = (
            fight.board.side_of(target.at, target.kit.span, -across, -down, friend.kit.span) & theirs.stops
        )
        if squares and not theirs.strikes_drawn(one_of(squares)):
            why = f"it is flanking {target.called}"
            return (
                *zones.move(me, choice.square, f"{why} with {friend.called}", target.id),
                *zones.move(friend, one_of(squares), f"{why} with {me.called}", target.id),
                Command(
                    "attack", me.id, target.id, choice.using, NOWHERE, False, f"{why} with {friend.called}"
                ),
            )
    return ()


def without_a_blow(view: View) -> Plan:
    """What to do with the rest of a turn when there is nothing, or nothing more, to attack."""
    fight, me = view.fight, view.me
    has_struck = me.actions < fight.rules.actions_a_turn
    if me.zone == "backline" and (has_struck or not (me.kit.shot or me.kit.melee or me.mana)):
        if not me.movement or fight.adjacent_enemies(me):
            return (hold(me),)
        return (*zones.move(me, zones.backing_off(view, careful=True), "it keeps its distance"), hold(me))
    poised = me.zone == "midline" and not me.actions and fight.distance(me, view.enemies[0]) <= me.kit.speed
    if poised or fight.adjacent_enemies(me) or not me.kit.menace:
        return (*brace(view, me.at), hold(me))
    return _advance(view)


def _advance(view: View) -> Plan:
    fight, me = view.fight, view.me
    temperament, target = me.kit.temperament, view.enemies[0]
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
    square = zones.closing(view, target, me.kit.shot.reach if me.kit.shot and me.zone == "backline" else 1)
    if _hangs_back(view):
        edge = fight.ground(me).nearest(1 << square, view.least_exposed(view.stops))
        # The front line may hold its ground for the first round, but never gives any.
        gained = fight.distance(me, target) - fight.distance(me, target, one_of(edge))
        if edge and (me.zone != "frontline" or gained >= min(1, fight.round - 1)):
            why = f"{why}, but no nearer than it could be charged"
            return (*zones.move(me, one_of(edge), why, target.id), *brace(view, one_of(edge)), hold(me, why))
    bracing = brace(view, square)
    if bracing or me.zone == "backline":
        return (*zones.move(me, square, why, target.id), *bracing, hold(me, why))
    return zones.close_in(view, target, why, dash=True)


def _hangs_back(view: View) -> bool:
    """The front line screens its shooters for a while, and the rest come up behind the front line."""
    friends = view.fight.standing[view.me.side]
    if view.me.zone == "frontline":
        return view.fight.round <= _SCREENING_ROUNDS and any(friend.zone == "backline" for friend in friends)
    return view.patient and any(friend.zone == "frontline" for friend in friends)


def holding_a_gap(view: View) -> bool:
    """Worth it if its side would win a shooting match, and more are coming on than it could face."""
    if view.me.zone != "frontline" or not view.patient:
        return False
    ours = sum(friend.zone == "backline" for friend in view.fight.standing[view.me.side])
    theirs = sum(enemy.zone == "backline" for enemy in view.enemies)
    return ours > theirs and len(view.enemies) - theirs > 1 and zones.doorway(view) != NOWHERE


def brace(view: View, square: int) -> Plan:
    """Defend, if it has an action to spare and expects to be charged there."""
    fight, me = view.fight, view.me
    if not me.kit.menace or not me.kit.temperament.caution or "defending" in me.conditions:
        return ()
    if fight.rules.payable(me, ACTION) is None or (square != me.at and not view.patient):
        return ()
    if any(
        enemy.zone != "backline" and charge_zone(fight, enemy, me) >> square & 1 for enemy in view.enemies
    ):
        return (Command("defend", me.id, why="it expects to be charged"),)
    return ()
