"""Bursts, cones and lines: where to stand, and where to aim."""

from collections.abc import Iterator
from itertools import combinations
from math import hypot

from solo.ai import consequences
from solo.ai.choices import side_effects, support
from solo.ai.choices.kit import Arm, price_of
from solo.ai.choices.positions import attack_square
from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.goals import VICTORY
from solo.ai.situation import Situation, one_of, prefer
from solo.board import squares_in
from solo.combat import attacks, powers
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
        shortlist.offer(Choice(worth, arm.verb, centre, arm.id, square if centre else aimed, why))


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
        if not power.shape and fight.rules.space.has_squares and (aimed := _beside(situation, enemy, weapon)):
            yield me.at, None, one_of(aimed)
    for pair in combinations(near[:_LINED_UP] if power.shape else (), 2):
        yield from _lining_up(situation, *pair, weapon)


def _beside(situation: Situation, enemy: Creature, weapon: PowerStats) -> int:
    """Squares to aim a burst at that take in this enemy, spare its friends, and catch whom else they can."""
    fight, me, board, area = situation.fight, situation.me, situation.fight.board, weapon.power.area
    squares = board.around(enemy.at, enemy.stats.span, area) & board.around(
        me.at, me.stats.span, weapon.reach
    )
    for friend in fight.standing[me.side] if squares else ():
        squares &= ~board.around(friend.at, friend.stats.span, area) if friend is not me else -1
    squares = board.seeing(me.at, me.stats.span, squares & ~board.walls)
    for other in situation.enemies if squares else ():
        squares = prefer(squares, board.around(other.at, other.stats.span, area))
    return 0 if squares >> enemy.at & 1 or "sight" in me.stats.forbids else squares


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
