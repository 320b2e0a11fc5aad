"""Standing between a friend and harm: protecting one, holding a gap, and covering a retreat.

A stance lasts until its taker's next turn, and counts only while it can react.
"""

from solo.combat import modifiers
from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.terms import Stance


def is_alert(creature: Creature) -> bool:
    """Whether it is in a state to react, if it has a reaction left."""
    return creature.fighting and creature.morale != "fleeing" and "react" not in creature.stats.forbids


def keeps(creature: Creature, stance: Stance) -> bool:
    return creature.stance == stance and is_alert(creature)


def protector(fight: Fight, target: Creature) -> Creature | None:
    for friend in fight.standing[target.side]:
        if friend.ward == target.id and keeps(friend, "protecting") and fight.distance(friend, target) <= 1:
            return friend
    return None


def taker(fight: Fight, target: Creature) -> Creature:
    """Who would take an attack that was aimed at the target alone."""
    for friend in fight.standing[target.side]:
        if friend.ward and (guard := protector(fight, target)):
            return guard
        if friend.stats.grants and friend is not target:
            guard = modifiers.ATTACK_TARGET(friend.stats.grants, target, fight, friend)
            if guard is not target:
                return protector(fight, target) or guard
    return target


def gaps(fight: Fight, creature: Creature) -> int:
    """The squares with a wall or a drop on one side, and another or a friend opposite."""
    ground = fight.ground(creature)
    if not fight.rules.space.has_squares:
        return ground.open
    own = fight.board.footprint(creature.at, ground.span)
    walled, stride = ~ground.open, ground.stride
    shut = walled | ground.touching(fight.held_by[creature.side] & ~own)
    found = 0
    for step in (1, stride):
        edge = (1 << step) - 1  # Off the board, above it or to its left.
        found |= (walled << step | edge) & shut >> step | shut << step & walled >> step
    return found & ground.open


def is_braced(creature: Creature) -> bool:
    return keeps(creature, "holding") or keeps(creature, "held")


def is_pinned(fight: Fight, enemy: Creature, runner: Creature) -> bool:
    """Whether a friend who is covering the runner has this enemy in its reach, or in range of its shot."""
    return runner.morale == "fleeing" and any(
        weapon and fight.can_reach(friend, enemy, weapon)
        for friend in fight.standing[runner.side]
        if keeps(friend, "covering")
        for weapon in (friend.stats.melee, friend.stats.shot)
    )
