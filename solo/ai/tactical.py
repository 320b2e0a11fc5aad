"""The tactical level: each creature takes the best thing open to it, by the exact odds."""

from solo.ai import worth, zones
from solo.ai.choices import Choice, choices
from solo.ai.instincts import Plan, hold, hunt, instinct
from solo.ai.view import View, charge_zone, one_of
from solo.combat.costs import ACTION
from solo.combat.fight import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# In a group turn: those with the least choice of target first, so that the shooters can finish the job.
_ORDER = {"frontline": 0, "midline": 1, "backline": 2}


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
    if leaving:
        return leaving
    choice = best_choice(view, choices(view)) if me.actions or me.kit.powers or me.kit.items else None
    if choice:
        return _together(view, choice, ready) or carry_out(view, choice)
    return without_a_blow(view)


def get_out(view: View) -> Plan:
    """A shooter caught in melee gets away before it shoots, and a skirmisher after it strikes."""
    fight, me = view.fight, view.me
    if me.zone == "frontline" or not me.movement or not fight.adjacent_enemies(me):
        return ()
    struck = me.actions < fight.rules.actions_a_turn
    if (me.zone == "midline" and not struck) or not zones.can_get_clear(view):
        return ()
    if me.zone == "midline":
        square, why = zones.darting_out(view, careful=True), "it strikes and gets out"
    else:
        square, why = zones.backing_off(view, careful=True), "it does not care for melee"
    safely = zones.withdrawal(view, keep_an_action=me.zone == "backline")
    # It will take a parting blow, but not one that is likely to be the end of it.
    if not safely and view.strikes_drawn(square) > 0.25 * worth.fall_worth(me):
        return ()
    return (*safely, *zones.move(me, square, why))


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
    finished = me.zone == "frontline" and me.actions == 1 and not me.kit.powers
    return (command, hold(me)) if finished else (command,)


def _together(view: View, choice: Choice, ready: list[Creature]) -> Plan:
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
    if (
        fight.adjacent_enemies(me)
        or not me.kit.menace
        or (has_struck and me.zone == "midline" and not me.actions)
    ):
        return (*_brace(view, me.at), hold(me))
    return _advance(view)


def _advance(view: View) -> Plan:
    fight, me = view.fight, view.me
    temperament, target = me.kit.temperament, view.enemies[0]
    friends = fight.standing[me.side]
    leader = next((c for c in friends if c.sheet.leader and c is not me), None) if temperament.guard else None
    if leader and view.patient:
        square = zones.closing(view, leader) if fight.distance(me, leader) > 1 else me.at
        why = f"it stays by {leader.called}"
        return (*zones.move(me, square, why), *_brace(view, square), hold(me, why))
    if me.zone == "frontline" and view.patient and _worth_waiting(view):
        square = zones.doorway(view)
        if square != NOWHERE:
            why = "it is holding the gap while its friends shoot"
            return (*zones.move(me, square, why), *_brace(view, square), hold(me, why))
    why = f"it is closing on {target.called}"
    square = zones.closing(view, target, me.kit.shot.reach if me.kit.shot and me.zone == "backline" else 1)
    if me.zone != "frontline" and view.patient and any(friend.zone == "frontline" for friend in friends):
        # It comes up behind the front line, and no nearer than it could be charged.
        safe = view.least_exposed(view.stops)
        nearest = fight.ground(me).nearest(1 << square, safe)
        return (*zones.move(me, one_of(nearest or 1 << square), why, target.id), hold(me, why))
    bracing = _brace(view, square)
    if bracing or me.zone == "backline":
        return (*zones.move(me, square, why, target.id), *bracing, hold(me, why))
    return zones.close_in(view, target, why, dash=True)


def _worth_waiting(view: View) -> bool:
    """Whether its side would win a shooting match, while more enemies than it could face come on."""
    fight, me = view.fight, view.me
    ours = sum(friend.zone == "backline" for friend in fight.standing[me.side])
    theirs = sum(enemy.zone == "backline" for enemy in view.enemies)
    return ours > theirs and len(view.enemies) - theirs > 1


def _brace(view: View, square: int) -> Plan:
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
