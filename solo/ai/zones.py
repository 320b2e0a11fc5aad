"""Where each zone wants to be. Every level of the AI moves by these, so a zone always shows."""

from solo.ai.instincts import Plan, hold
from solo.ai.view import View, one_of, prefer
from solo.board import squares_in
from solo.combat import routes
from solo.combat.core import Fight
from solo.combat.costs import ACTION, Cost
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# After this round a shooter stands its ground until someone is actually on it.
KITING_ROUNDS = 6
_DART_BACK = 3
# The room that each would like between itself and the nearest enemy.
SHOOTING_GAP, DARTING_GAP = 6, 4


def move(me: Creature, square: int, why: str, toward: str = "") -> Plan:
    return () if square == me.at else (Command("move", me.id, toward, "", square, False, why),)


def withdraw(me: Creature) -> Command:
    return Command("withdraw", me.id, "", "", NOWHERE, False, "it wants to get clear unscathed")


def withdrawal_cost(view: View) -> Cost | None:
    """None if it cannot pay, or has withdrawn already."""
    rules = view.fight.rules
    return None if view.me.withdrawn else rules.payable(view.me, rules.prices.of("withdraw"))


def withdrawal(view: View, keep_an_action: bool) -> Plan:
    """The command to leave without drawing strikes, if it is needed and can be afforded."""
    me = view.me
    cost = withdrawal_cost(view) if routes.watchers(view.fight, me, 1 << me.at) else None
    return () if cost is None or (keep_an_action and cost.actions >= me.actions) else (withdraw(me),)


def withdraws_freely(fight: Fight) -> bool:
    """Whether these rules let a creature withdraw without spending an action."""
    return not fight.rules.prices.of("withdraw").actions


def slips_away(fight: Fight) -> bool:
    """Whether these rules let a creature both attack and withdraw in one turn."""
    return fight.rules.prices.of("withdraw").actions < fight.rules.actions_a_turn


def leaving_melee(view: View, careful: bool) -> Plan:
    """The move out of melee, if one is due: a shooter's before it shoots, a skirmisher's after it strikes."""
    fight, me = view.fight, view.me
    if me.zone == "frontline" or not me.movement or not fight.adjacent_enemies(me):
        return ()
    yet_to_strike = me.zone == "midline" and me.actions >= fight.rules.actions_a_turn
    if yet_to_strike or "move" in me.stats.forbids or not view.clear_of_enemies(view.stops):
        return ()
    if me.zone == "midline":
        return move(me, darting_out(view, careful), "it strikes and gets out")
    return move(me, backing_off(view, careful), "it does not care for melee")


def backing_off(view: View, careful: bool) -> int:
    """Where a shooter goes to be out of reach, with a shot if it has one still to take."""
    fight, me = view.fight, view.me
    squares = view.clear_of_enemies(view.stops) or 1 << me.at
    weapon = me.stats.shot or next((power for power in me.stats.powers.values() if power.ranged), None)
    if weapon:
        # It stays near enough to shoot this turn if it can, and next turn in any case.
        in_range = 0
        for enemy in view.enemies:
            in_range |= (
                fight.vantage(me, enemy, weapon, squares)
                if me.actions
                else fight.within(enemy, weapon.reach, me)
            )
        squares = prefer(squares, in_range)
    if fight.round > KITING_ROUNDS:
        return one_of(view.near.cheapest(squares))
    if careful:
        squares = _sheltered(view, view.least_exposed(squares))
    return one_of(view.near.cheapest(view.well_clear(squares, SHOOTING_GAP)))


def _sheltered(view: View, squares: int) -> int:
    """Of these, those behind cover from the enemy's shooters; or out of their sight once it has shot."""
    board, me = view.fight.board, view.me
    for enemy in view.enemies:
        if enemy.stats.shot and enemy.zone == "backline":
            shelter = 0
            for square in squares_in(squares & view.fight.walking.spread(board.cover)):
                shelter |= board.covered(enemy.at, square, me.stats.span) << square
            if not me.actions and view.patient:
                nearby = squares & board.around(me.at, 1, 2)
                shelter |= nearby & ~board.seeing(enemy.at, enemy.stats.span, nearby, me.stats.span)
            squares = prefer(squares, shelter)
    return squares


def darting_out(view: View, careful: bool) -> int:
    """Where a skirmisher goes after its blow: clear of the melee, and near enough to come again."""
    fight, me = view.fight, view.me
    squares = view.clear_of_enemies(view.stops)
    if not squares:
        return me.at
    squares = prefer(squares, fight.within(view.enemies[0], max(_DART_BACK, me.stats.speed - 1), me))
    if careful:
        squares = view.least_exposed(squares)
    return one_of(view.near.cheapest(view.well_clear(squares, DARTING_GAP if careful else 2)))


def closing(view: View, target: Creature, reach: int = 1, budget: int | None = None) -> int:
    """The square that brings it nearest to having the target in reach."""
    fight, me = view.fight, view.me
    board = fight.board
    near = view.near if budget is None else routes.reach(fight, me, budget)
    goal = board.around(target.at, target.stats.span, min(reach, 3), me.stats.span) & fight.free_squares(me)
    goal = board.seeing(target.at, target.stats.span, goal, me.stats.span)
    squares = routes.toward(
        fight, me, goal or board.around(target.at, target.stats.span, 2, me.stats.span), near
    )
    if not squares or squares >> me.at & 1:
        return me.at
    if squares & squares - 1:
        # Of equally good squares, the most direct.
        row, column = divmod(target.at, board.stride)
        return min(
            squares_in(squares), key=lambda s: abs(s // board.stride - row) + abs(s % board.stride - column)
        )
    return one_of(squares)


def close_in(view: View, target: Creature, why: str, dash: bool) -> Plan:
    """Walk toward the target, or run if there is an action to spare."""
    fight, me = view.fight, view.me
    if "move" in me.stats.forbids or not me.stats.speed:
        return (hold(me),)
    reach = me.stats.shot.reach if me.stats.shot and me.zone == "backline" else 1
    if dash and fight.rules.payable(me, ACTION) is not None:
        square = closing(view, target, reach, me.movement + me.stats.speed)
        if not view.stops >> square & 1:
            return (Command("dash", me.id, target.id, "", square, False, why),)
    return (*move(me, closing(view, target, reach), why, target.id), hold(me, why))


def doorway(view: View) -> int:
    """The square behind a gap that the nearest enemy must come through, if it is in reach; or NOWHERE."""
    fight, me = view.fight, view.me
    ground = fight.ground(me)
    if not ground.chokes & ground.spread(view.near.squares):
        return NOWHERE
    beside = fight.within(view.enemies[0], 1, me)
    far = routes.reach(fight, me, routes.ANY_DISTANCE, beside)
    if not far.cheapest(beside):
        return NOWHERE
    behind = me.at
    for square in far.path(one_of(far.cheapest(beside))):
        if ground.chokes >> square & 1:
            return behind if view.stops >> behind & 1 else NOWHERE
        behind = square
    return NOWHERE
