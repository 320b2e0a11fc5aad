"""The square to attack from."""

from solo.ai.situation import Situation, one_of, prefer
from solo.board import squares_in
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats


def attack_square(situation: Situation, enemy: Creature, weapon: PowerStats) -> int:
    """NOWHERE if it can get to none."""
    fight, me = situation.fight, situation.me
    here = fight.vantage(me, enemy, weapon, 1 << me.at)
    if not me.movement or weapon.power.quick:
        return me.at if here else NOWHERE
    if weapon.ranged:
        return _firing_square(situation, enemy, weapon, here)
    better = fight.rules.advantage_squares(fight, me, enemy)
    better &= fight.free_squares(me) if better else 0
    if here and (here & better or not better):
        return me.at
    squares = fight.vantage(me, enemy, weapon, situation.stops)
    if not squares:
        return NOWHERE
    if here:
        # Edge round to the better square only if that draws no strike.
        flanks = situation.near.cheapest(squares & better)
        return one_of(flanks) if flanks and not situation.strikes_drawn(one_of(flanks)) else me.at
    if me.zone == "midline" and len(situation.near.rings) > me.movement:
        # It keeps a step in hand, to get out again.
        squares = prefer(squares, ~situation.near.rings[-1])
    squares = situation.best_placed(situation.out_of_auras(prefer(squares, better)))
    for other in situation.enemies:
        if other is not enemy:
            squares = prefer(squares, ~fight.within(other, 1, me))
    if enemy.stats.when:
        squares = prefer(squares, ~fight.within(enemy, 1, me))
    return one_of(situation.near.cheapest(squares))


def _firing_square(situation: Situation, enemy: Creature, weapon: PowerStats, here: int) -> int:
    fight, me, board = situation.fight, situation.me, situation.fight.board
    if here and not (board.cover and board.covered(me.at, enemy.at, enemy.stats.span)):
        return me.at
    clear = situation.clear_of_enemies(situation.stops & fight.within(enemy, weapon.reach, me))
    clear = situation.out_of_auras(clear)
    fallback = me.at if here else NOWHERE
    # Ring by ring, so that sight is worked out for no more squares than it must be.
    for ring in situation.near.rings:
        for square in squares_in(fight.vantage(me, enemy, weapon, ring & clear)) if ring & clear else ():
            if not board.covered(square, enemy.at, enemy.stats.span):
                return square
            fallback = square if fallback == NOWHERE else fallback
    return fallback
