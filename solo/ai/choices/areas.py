"""Bursts, cones and lines: where to stand, and where to aim."""

from collections.abc import Iterator
from itertools import combinations
from math import hypot

from solo.ai import consequences
from solo.ai.choices import side_effects, support
from solo.ai.choices.arsenal import Arm, price_of
from solo.ai.choices.positions import attack_square
from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.goals import VICTORY
from solo.ai.situation import Situation, one_of, prefer
from solo.board import squares_in
from solo.combat import attacks, powers
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

_FRIENDLY_FIRE = 1.5
# Bounds on its effort: the enemies that it tries to line up, and the squares that it tries that from.
_LINED_UP, _SQUARES_TRIED = 4, 24

# Where it stands, and the creature or else the square that it aims at.
_Aim = tuple[int, Creature | None, int]


def rate(shortlist: Shortlist, arm: Arm) -> None:
    situation, weapon = shortlist.situation, arm.weapon
    fight, me = situation.fight, situation.me
    if not powers.is_hostile(fight, weapon):
        support.rate(shortlist, arm)
        return
    price, gains = price_of(situation, arm), dict[Creature, float]()
    for square, centre, aimed in dict.fromkeys(_aims(situation, weapon)):
        caught = powers.caught(fight, me, weapon, centre, aimed, square)
        caught = [one for one in caught if one.life == "up" and (one.side == me.side or not one.stats.unseen)]
        for victim in caught:
            if victim not in gains:
                gains[victim] = _gain(situation, victim, weapon, square)
        hit = sum(victim.side != me.side for victim in caught)
        why = f"it can catch {hit} at once" if hit > 1 else "that is the best that it has"
        worth = sum(gains[victim] for victim in caught) - price
        # A burst at a square is thrown from where it stands, so it goes there first and then thinks again.
        step = Command("move", me.id, to=square) if centre is None and square != me.at else None
        shortlist.offer(Choice(worth, arm.verb, centre, arm.id, square if centre else aimed, why, order=step))


def _gain(situation: Situation, victim: Creature, weapon: PowerStats, square: int) -> float:
    fight, me, worth = situation.fight, situation.me, situation.worth
    if worth.wanted_alive(victim) and side_effects.could_kill(fight, victim, weapon):
        return -VICTORY
    chance = attacks.hit_odds(fight, me, victim, weapon, square).success
    gain = chance * worth.hit(victim, weapon)
    if weapon.power.half:
        gain += (1 - chance) * worth.wound(victim, attacks.damage_on_hit(fight, victim, weapon) / 2)
    gain *= -_FRIENDLY_FIRE if victim.side == me.side else 1
    if consequences.may_set_off(fight, me, victim, weapon):
        gain += side_effects.weigh(situation, victim, weapon, square).worth
    return gain


def _aims(situation: Situation, weapon: PowerStats) -> Iterator[_Aim]:
    fight, me, power = situation.fight, situation.me, weapon.power
    if power.target == "self":
        yield me.at, me, NOWHERE
        squares = situation.stops
        for enemy in situation.enemies:
            squares = prefer(squares, fight.within(enemy, power.area, me))
        yield one_of(situation.near.cheapest(squares)), me, NOWHERE
        return
    near = [one for one in situation.enemies if fight.distance(me, one) <= weapon.reach + me.movement]
    for enemy in near:
        if (square := attack_square(situation, enemy, weapon)) != NOWHERE:
            yield square, enemy, NOWHERE
        if not power.shape and fight.rules.space.has_squares and "sight" not in me.stats.forbids:
            yield from _beside(situation, enemy, weapon)
    for pair in combinations(near[:_LINED_UP] if power.shape else (), 2):
        yield from _lining_up(situation, *pair, weapon)


def _beside(situation: Situation, enemy: Creature, weapon: PowerStats) -> Iterator[_Aim]:
    """At a square that takes in this enemy, spares its friends, and catches whom else it can."""
    fight, me, board, span = situation.fight, situation.me, situation.fight.board, situation.me.stats.span
    squares = board.around(enemy.at, enemy.stats.span, weapon.power.area) & ~board.walls
    for friend in fight.standing[me.side]:
        squares &= ~board.around(friend.at, friend.stats.span, weapon.power.area) if friend is not me else -1
    in_range = board.seeing(me.at, span, squares & board.around(me.at, span, weapon.reach))
    here = _busiest(situation, in_range, weapon)
    if here and not here >> enemy.at & 1:
        yield me.at, None, one_of(here)
    if situation.thorough and me.movement and not (situation.beside or weapon.power.quick):
        best = _busiest(situation, squares, weapon)
        for aimed in squares_in(best) if not best & (here | 1 << enemy.at) else ():
            posts = situation.clear_of_enemies(situation.stops) & board.around(aimed, 1, weapon.reach, span)
            posts = situation.near.cheapest(board.seeing(aimed, 1, posts, span))
            if posts and not situation.strikers(one_of(posts)):
                yield one_of(posts), None, aimed
                return


def _busiest(situation: Situation, squares: int, weapon: PowerStats) -> int:
    for enemy in situation.enemies if squares else ():
        squares = prefer(squares, situation.fight.board.around(enemy.at, enemy.stats.span, weapon.power.area))
    return squares


def _lining_up(situation: Situation, first: Creature, second: Creature, weapon: PowerStats) -> Iterator[_Aim]:
    """From the square where the two are most nearly in a row."""
    fight, me = situation.fight, situation.me
    squares = fight.vantage(me, second, weapon, fight.vantage(me, first, weapon, situation.stops))

    def alignment(square: int) -> float:
        (x, y), (u, v) = (fight.board.offset(square, 1, one.at, 1) for one in (first, second))
        return (x * u + y * v) / (hypot(x, y) * hypot(u, v) or 1)

    if tried := sorted(squares_in(squares), key=situation.near.cost)[:_SQUARES_TRIED]:
        square = max(tried, key=alignment)
        yield square, max(first, second, key=lambda one: fight.distance(me, one, square)), NOWHERE
