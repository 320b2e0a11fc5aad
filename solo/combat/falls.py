"""Being pushed, and falling."""

from solo.board import Tile
from solo.board.squares import FEET_PER_SQUARE
from solo.combat import conditions, harm, positions, stances
from solo.combat.core import Fight
from solo.dice import Dice, Term
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Move, Notice

FEET_A_ROUND = 500


def push_path(fight: Fight, origin: int, span: int, target: Creature, squares: int) -> list[int]:
    """Straight away from a footprint, until a wall, a creature or a drop."""
    board, ground = fight.board, fight.ground(target)
    across, down = board.offset(origin, span, target.at, ground.span)
    offset = (across > 0) - (across < 0) + ((down > 0) - (down < 0)) * board.stride
    room = fight.free_squares(target) & ~ground.touching(board.doors)
    if ground.span == 1:
        room |= board.drops & ~fight.occupied
    path, here = [], target.at
    for _ in range(squares if offset else 0):
        if here + offset < 0 or not (room >> here + offset & ground.steps[offset] >> here & 1):
            break
        if board.level[here + offset] > board.level[here] and not target.flying:
            break
        here += offset
        path.append(here)
        if not ground.open >> here & 1:
            break
    return path


def push(fight: Fight, origin: int, span: int, target: Creature, squares: int) -> None:
    """It draws no strikes. Off a height or into a drop, the target falls."""
    path = push_path(fight, origin, span, target, squares) if target.fighting else []
    if not path:
        return
    if stances.is_braced(target):
        fight.emit(Notice("unmoved", target.id))
        return
    board = fight.board
    start, end = board.tile(target.at), board.tile(path[-1])
    names = tuple(map(board.name, path))
    fight.emit(Move(target.id, names, FEET_PER_SQUARE * len(path), "pushed", board.name(target.at)))
    fight.put(target, path[-1])
    positions.moved(fight, target)
    feet = _feet_up(start) - _feet_up(end) + FEET_PER_SQUARE * target.altitude
    if target.sheet.fly and end.terrain == "drop" and not target.on_the_wing:
        target.altitude = 1
        fight.refit(target)
        fight.recount()
    elif feet > 0 and not target.sheet.fly:
        fall(fight, target, feet)


def _feet_up(tile: Tile) -> int:
    return tile.feet * ((tile.level > 0) - (tile.level < 0))


def fall(fight: Fight, creature: Creature, feet: int) -> None:
    """A fall of over 500 feet takes more than a round."""
    creature.altitude = 0
    fight.refit(creature)
    fight.recount()
    positions.moved(fight, creature)
    creature.falling = feet
    creature.fallen_for = 0
    fight.emit(Notice("falls", creature.id, amount=feet))
    keep_falling(fight, creature)


def keep_falling(fight: Fight, creature: Creature) -> None:
    creature.fallen_for += 1
    if creature.falling > FEET_A_ROUND * creature.fallen_for:
        creature.done = True
        fight.stir()
        fight.emit(Notice("still-falling", creature.id, amount=FEET_A_ROUND * creature.fallen_for))
        return
    feet, creature.falling = creature.falling, 0
    if feet >= 10:
        amount = harm.roll_amount(fight, Dice((Term(feet // 10, 6),)), creature.id, "damage")
        harm.hurt(fight, creature, amount, "bludgeoning", cause="fall")
    conditions.give(fight, creature, "prone")


def lose_lift(fight: Fight, flier: Creature) -> None:
    """Bring down a flier or a climber that has been knocked prone or held."""
    forbids = flier.stats.forbids
    if flier.at != NOWHERE and flier.fighting and ("walk" in forbids or "move" in forbids):
        over_a_drop = flier.sheet.fly and fight.board.drops >> flier.at & 1
        feet = flier.altitude * FEET_PER_SQUARE + (fight.board.tile(flier.at).feet if over_a_drop else 0)
        if feet > 0:
            fall(fight, flier, feet)
