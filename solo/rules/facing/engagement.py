"""Squared off, exposed and outnumbered."""

from typing import Literal

from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature, Own
from solo.model.terms import SIZES, Size
from solo.rules.facing.modifiers import HAS_A_REAR

Arc = Literal["front", "side", "rear"]

EXPOSURE: dict[Arc, int] = {"front": 0, "side": 2, "rear": 3}
OUTNUMBERED_BONUS = 2
ENGAGED = Own[tuple[str, ...]]("engaged", ())  # Enemies who have it in their reach, earliest first.
_ATTACKERS_EACH = 3
_CLOSE_ALLY = 2  # Squares.
_BULK: dict[Size, int] = {size: rank for rank, size in enumerate(SIZES)}


def squares_off(enemy: Creature, creature: Creature) -> bool:
    """Whether this enemy is big enough to hold the creature's attention."""
    return _BULK[creature.sheet.size] - _BULK[enemy.sheet.size] < 2


def _reach(creature: Creature) -> int:
    return creature.stats.melee.reach if creature.stats.melee else 1


def engages(fight: Fight, enemy: Creature, creature: Creature, at: int) -> bool:
    """Whether the enemy, standing on `at`, has the creature within its reach and is fit to use it."""
    within = fight.distance(enemy, creature, at) <= _reach(enemy)
    return within and enemy.can_act and fight.sees(enemy, creature, at)


def reengage(fight: Fight, mover: Creature) -> None:
    """Keep each creature's list of those who engage it, in the order they came."""
    present = mover.fighting and mover.at != NOWHERE
    on_mover = []
    for enemy in fight.enemies[mover.side]:
        near = (
            present
            and enemy.at != NOWHERE
            and fight.distance(mover, enemy) <= max(_reach(mover), _reach(enemy))
        )
        if near and engages(fight, enemy, mover, enemy.at):
            on_mover.append(enemy.id)
        if near and engages(fight, mover, enemy, mover.at):
            ENGAGED.set(enemy, tuple(dict.fromkeys((*ENGAGED(enemy), mover.id))))
        elif mover.id in ENGAGED(enemy):
            ENGAGED.set(enemy, tuple(id for id in ENGAGED(enemy) if id != mover.id))
    kept = [id for id in ENGAGED(mover) if id in on_mover]
    ENGAGED.set(mover, tuple(dict.fromkeys(kept + on_mover)))


def front(fight: Fight, creature: Creature) -> Creature | None:
    for id in ENGAGED(creature):
        enemy = fight.creatures[id]
        if squares_off(enemy, creature):
            return enemy
    return None


def arc(fight: Fight, creature: Creature, other: Creature, at: int) -> Arc:
    """Where the other, standing on `at`, is to this creature."""
    faced = front(fight, creature) if ENGAGED(creature) else None
    if faced is None or faced is other or not HAS_A_REAR(creature.stats.grants, True):
        return "front"
    if not fight.rules.space.has_squares:
        return _arc_by_arrival(fight, creature, other, at)
    ahead, theirs = _bearing(fight, creature, faced, faced.at), _bearing(fight, creature, other, at)
    if theirs == ahead:
        return "front"
    return "rear" if theirs == (-ahead[0], -ahead[1]) else "side"


def _bearing(fight: Fight, creature: Creature, other: Creature, at: int) -> tuple[int, int]:
    """The nearest of the eight directions."""
    across, down = fight.board.offset(creature.at, creature.stats.span, at, other.stats.span)
    return (
        0 if 2 * abs(across) < abs(down) else (across > 0) - (across < 0),
        0 if 2 * abs(down) < abs(across) else (down > 0) - (down < 0),
    )


def _arc_by_arrival(fight: Fight, creature: Creature, other: Creature, at: int) -> Arc:
    """With no grid, attackers fill the front, then the rear, then the sides."""
    if not engages(fight, other, creature, at):
        return "front"
    faced = front(fight, creature)
    behind = next((id for id in ENGAGED(creature) if fight.creatures[id] is not faced), other.id)
    return "rear" if behind == other.id else "side"


def rear_squares(fight: Fight, attacker: Creature, target: Creature) -> int:
    faced = front(fight, target)
    if faced is None or faced is attacker or not HAS_A_REAR(target.stats.grants, True):
        return 0
    if not fight.rules.space.has_squares:
        return fight.within(target, 1, attacker)
    across, down = _bearing(fight, target, faced, faced.at)
    return fight.board.side_of(target.at, target.stats.span, -across, -down, attacker.stats.span)


def outnumbered(fight: Fight, target: Creature, attacker: Creature, at: int) -> bool:
    """Three of its size or larger on it, and three more for each ally who is near or takes one on."""
    if len(ENGAGED(target)) < _ATTACKERS_EACH - 1:
        return False
    on_target = {id for id in ENGAGED(target) if id != attacker.id}
    if engages(fight, attacker, target, at):
        on_target.add(attacker.id)

    if len(on_target) < _ATTACKERS_EACH:
        return False

    def big_enough(ids: set[str]) -> int:
        return sum(_BULK[fight.creatures[id].sheet.size] >= _BULK[target.sheet.size] for id in ids)

    if big_enough(on_target) < _ATTACKERS_EACH:
        return False
    allies = [
        ally
        for ally in fight.standing[target.side]
        if ally is not target
        and ally.can_act
        and (
            fight.distance(ally, target) <= _CLOSE_ALLY
            or any(ally.id in ENGAGED(fight.creatures[id]) for id in on_target)
        )
    ]
    on_group = on_target.union(*(ENGAGED(ally) for ally in allies))
    return big_enough(on_group) >= _ATTACKERS_EACH * (1 + len(allies))
