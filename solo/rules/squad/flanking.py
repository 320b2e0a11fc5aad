"""Flanking: two in melee, on opposite sides or corners."""

from solo.combat.core import Fight
from solo.model.creature import Creature

BONUS = 2


def squares(fight: Fight, attacker: Creature, target: Creature) -> int:
    """Where the attacker would be opposite a friend of its own."""
    board, span = fight.board, target.stats.span
    friends = fight.held_by[attacker.side] & board.around(target.at, span, 1)
    if not friends or friends == 1 << attacker.at:
        return 0
    found = 0
    for friend in fight.standing[attacker.side]:
        if friend is attacker or not board.footprint(friend.at, friend.stats.span) & friends:
            continue
        if (
            "act" not in friend.stats.forbids
            and friend.morale != "fleeing"
            and (not fight.unwieldy or fight.distance(friend, target) <= 1)
        ):
            across, down = board.offset(target.at, span, friend.at, friend.stats.span)
            found |= board.side_of(target.at, span, -across, -down, attacker.stats.span)
    return found
