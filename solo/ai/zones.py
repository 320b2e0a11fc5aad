"""Where each zone wants to be. Every level of the AI moves by these, so a zone always shows."""

from solo.ai.plans import Plan, move, withdraw
from solo.ai.situation import Situation, one_of, prefer
from solo.board import squares_in
from solo.combat import routes
from solo.combat.costs import Cost

# After this round a shooter stands its ground until someone is actually on it.
KITING_ROUNDS = 6
_DART_BACK = 3
# The share of its hit points that it would expect to lose, at most, to get out of melee.
_DEAREST_EXIT = 0.6
# The room that each would like between itself and the nearest enemy.
SHOOTING_GAP, DARTING_GAP = 6, 4


def withdrawal_cost(situation: Situation) -> Cost | None:
    """None if it cannot pay, or has withdrawn already."""
    rules = situation.fight.rules
    return None if situation.me.withdrawn else rules.payable(situation.me, rules.prices.of("withdraw"))


def withdrawal(situation: Situation, keep_an_action: bool) -> Plan:
    """The command to leave without drawing strikes, if it is needed and can be afforded."""
    me = situation.me
    cost = withdrawal_cost(situation) if routes.watchers(situation.fight, me, 1 << me.at) else None
    return () if cost is None or (keep_an_action and cost.actions >= me.actions) else (withdraw(me),)


def leaving_melee(situation: Situation, careful: bool) -> Plan:
    """The move out of melee, if its zone wants one and there is room."""
    me = situation.me
    if me.zone == "frontline" or not (me.movement and situation.beside) or "move" in me.stats.forbids:
        return ()
    # One who is charmed may have somebody beside it, and yet no enemy.
    if not (situation.enemies and situation.clear_of_enemies(situation.stops)):
        return ()
    if me.zone == "midline":
        return move(me, darting_out(situation, careful), "it strikes and gets out")
    return move(me, backing_off(situation, careful), "it does not care for melee")


def can_brave_it(situation: Situation) -> bool:
    """Whether it would sooner take the strikes for walking out of melee than stay."""
    return situation.parting_damage() <= _DEAREST_EXIT * situation.me.hp


def backing_off(situation: Situation, careful: bool) -> int:
    """Where a shooter goes to be out of reach, with a shot if it has one still to take."""
    fight, me = situation.fight, situation.me
    if _is_well_placed(situation):
        return me.at
    squares = situation.clear_of_enemies(situation.stops) or 1 << me.at
    weapon = me.stats.shot or next((power for power in me.stats.powers.values() if power.ranged), None)
    if weapon:
        # It stays near enough to shoot this turn if it can, and next turn in any case.
        in_range = 0
        for enemy in situation.enemies:
            in_range |= (
                fight.vantage(me, enemy, weapon, squares)
                if me.actions
                else fight.within(enemy, weapon.reach, me)
            )
        squares = prefer(squares, in_range)
    if fight.round > KITING_ROUNDS:
        return one_of(situation.near.cheapest(squares))
    if careful:
        squares = _sheltered(situation, situation.least_exposed(squares))
    return one_of(situation.near.cheapest(situation.well_clear(squares, SHOOTING_GAP)))


def _is_well_placed(situation: Situation) -> bool:
    """It has an enemy in range, and none could charge it or shoot back."""
    fight, me = situation.fight, situation.me
    for enemy in situation.enemies:
        room = max(SHOOTING_GAP, enemy.stats.speed + enemy.stats.threat)
        if enemy.stats.shot or enemy.stats.when or fight.distance(me, enemy) <= room:
            return False
    return me.stats.shot is not None and fight.distance(me, situation.enemies[0]) <= me.stats.shot.reach


def _sheltered(situation: Situation, squares: int) -> int:
    """Of these, those behind cover from the enemy's shooters; or out of their sight once it has shot."""
    board, me = situation.fight.board, situation.me
    for enemy in situation.enemies:
        if enemy.stats.shot and enemy.zone == "backline":
            shelter = 0
            for square in squares_in(squares & situation.fight.walking.spread(board.cover)):
                shelter |= board.covered(enemy.at, square, me.stats.span) << square
            if not me.actions and situation.patient:
                nearby = squares & board.around(me.at, 1, 2)
                shelter |= nearby & ~board.seeing(enemy.at, enemy.stats.span, nearby, me.stats.span)
            squares = prefer(squares, shelter)
    return squares


def darting_out(situation: Situation, careful: bool) -> int:
    """Where a skirmisher goes after its blow: clear of the melee, and near enough to come again."""
    fight, me = situation.fight, situation.me
    squares = situation.clear_of_enemies(situation.stops)
    if not squares:
        return me.at
    squares = prefer(squares, fight.within(situation.enemies[0], max(_DART_BACK, me.stats.speed - 1), me))
    if careful:
        squares = situation.least_exposed(squares)
    return one_of(situation.near.cheapest(situation.well_clear(squares, DARTING_GAP if careful else 2)))
