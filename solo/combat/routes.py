"""Where a creature can go, and by which path. Nothing here changes the fight."""

from solo.board.ground import Ground, ground_for, is_a_climb
from solo.board.paths import Pace, Reach
from solo.combat import stances
from solo.combat.conditions import source_of
from solo.combat.core import Fight
from solo.model.creature import Creature

ANY_DISTANCE = 100_000
_FLAT = Pace()
# A longer flood than this does better to stop at its goal.
_WORTH_REMEMBERING = 24


def passable(fight: Fight, mover: Creature, ground: Ground) -> int:
    """Squares it may pass through: not an enemy's, nor closer to what it fears."""
    squares = ground.clear_of(fight.enemy_squares(mover.side))
    if "approach" in mover.stats.forbids:
        feared = source_of(fight, mover, mover.stats.forbids["approach"])
        if feared:
            squares &= ~fight.within(feared, fight.distance(mover, feared) - 1, mover)
    return squares


def slow_squares(mover: Creature, ground: Ground) -> int:
    return -1 if "walk" in mover.stats.forbids else ground.slow


def reach(fight: Fight, mover: Creature, budget: int | None = None, goal: int = 0, sticky: int = 0) -> Reach:
    """All that it can get to on the movement it has, or on `budget`. Traps it knows of end a path."""
    if budget is None:
        budget = mover.movement
    if "move" in mover.stats.forbids:
        budget = 0
    elif fight.uneven and budget != ANY_DISTANCE and not mover.flying:
        # From a pit the first step is the climb out. Part of the way up a face, there is only the climb.
        depth = -fight.board.level[mover.at] - mover.altitude
        budget = max(0, budget - 2 * depth + 1) if depth > 0 else 0 if mover.altitude else budget
    ground = fight.ground(mover)
    squares, slow = passable(fight, mover, ground), slow_squares(mover, ground)
    if fight.traps:
        sticky |= ground.touching(known_traps(fight, mover))
    if budget > _WORTH_REMEMBERING:
        pace = _FLAT if budget == ANY_DISTANCE else fight.rules.space.pace
        return pace.flood(ground, mover.at, mover.stride, budget, squares, slow, goal, sticky)
    return fight.rules.space.pace.reach(ground, mover.at, mover.stride, budget, squares, slow, sticky)


def known_traps(fight: Fight, creature: Creature) -> int:
    return fight.known_traps if creature.is_hero else fight.traps


def watchers(fight: Fight, mover: Creature, squares: int = -1) -> list[tuple[Creature, int]]:
    """Enemies who could strike it for leaving their reach, each with the squares of that reach.

    Only those whose reach takes in one of `squares` are given.
    """
    if mover.withdrawn or not mover.stats.draws_strikes:
        return []
    found = []
    for enemy in fight.enemies[mover.side]:
        if enemy.reactions and enemy.stats.threat:
            zone = fight.within(enemy, enemy.stats.threat, mover)
            if zone & squares and enemy.morale != "fleeing" and fight.rules.threatens(enemy, mover):
                found.append((enemy, zone))
    if mover.morale == "fleeing":
        return [(enemy, zone) for enemy, zone in found if not stances.is_pinned(fight, enemy, mover)]
    return found


def provoked(fight: Fight, mover: Creature, path: list[int]) -> list[tuple[Creature, int]]:
    """The watchers whose reach this path leaves."""
    found: list[tuple[Creature, int]] = []
    passed = 1 << mover.at
    for square in path[:-1]:
        passed |= 1 << square
    for enemy, zone in watchers(fight, mover, passed):
        here = mover.at
        for square in path:
            if zone >> here & 1 and not zone >> square & 1 and fight.sees(mover, enemy, here):
                found.append((enemy, zone))
                break
            here = square
    return found


def safest_path(fight: Fight, mover: Creature, goal: int, budget: int | None = None) -> list[int] | None:
    """To the nearest square of `goal`, going round strikes where the budget allows. None if too far."""
    found = reach(fight, mover, budget, goal)
    nearest = found.cheapest(goal)
    if not nearest:
        return None
    best = found.path(nearest.bit_length() - 1)
    # One step has no way round.
    fewest = drawn = provoked(fight, mover, best) if len(best) > 1 else []
    avoided = 0
    while drawn:
        wider = avoided
        for _, zone in drawn:
            # It may edge round inside a reach that it starts in, but only by staying inside.
            wider |= ~zone if zone >> mover.at & 1 and zone & goal else 0 if zone >> mover.at & 1 else zone
        if wider == avoided:
            break
        avoided = wider
        found = reach(fight, mover, budget, goal, avoided)
        nearest = found.cheapest(goal)
        if not nearest:
            break
        path = found.path(nearest.bit_length() - 1)
        drawn = provoked(fight, mover, path)
        if len(drawn) < len(fewest):
            best, fewest = path, drawn
    return best


def stops(fight: Fight, mover: Creature, within: Reach) -> int:
    """The squares of a reach that it could end a move on, known traps aside."""
    return within.squares & fight.free_squares(mover) & ~within.sticky | 1 << mover.at


def farthest(fight: Fight, mover: Creature, squares: int = 0) -> int:
    """Of these squares, or of those it could move to, the farthest from the nearest enemy it knows of."""
    squares = squares or stops(fight, mover, reach(fight, mover))
    enemies = fight.known_enemies(mover)
    for distance in range(1, max(fight.board.width, fight.board.height) if enemies else 0):
        near = 0
        for enemy in enemies:
            near |= fight.board.around(enemy.at, enemy.stats.span, distance, mover.stats.span)
        if not squares & ~near:
            break
        squares &= ~near
    return squares


def toward(fight: Fight, mover: Creature, goal: int, within: Reach) -> int:
    """The free squares of `within` that leave it the shortest way to the goal; 0 if there is none."""
    ground = fight.ground(mover)
    squares = stops(fight, mover, within)
    goal &= ground.open
    way = passable(fight, mover, ground)
    best = ground.nearest(goal & way, squares, way) or ground.nearest(goal, squares)
    if (fight.uneven or ground.climbs) and (not best or best >> mover.at & 1) and not goal >> mover.at & 1:
        # The fewest steps are no guide where one of them is a climb.
        path = far_path(fight, mover, goal)
        ends = [climb_on(fight, mover, path), *(at for at in path[::-1] if squares >> at & 1)]
        ends += path[:1] if mover.altitude and not mover.flying else []
        return next((1 << end for end in ends if end is not None), best)
    return best


def far_path(fight: Fight, mover: Creature, goal: int) -> list[int]:
    """The cheapest path to a goal, however many turns it takes. Empty if there is none."""
    way = reach(fight, mover, ANY_DISTANCE, goal)
    nearest = way.cheapest(goal)
    return way.path(nearest.bit_length() - 1) if nearest else []


def rise(fight: Fight, mover: Creature, here: int, square: int) -> int:
    """The squares that a step has to climb: up, or down if negative. 0 if it is no climb."""
    level, hanging = fight.board.level, mover.altitude if here == mover.at else 0
    squares = level[square] - level[here] - hanging
    return squares if is_a_climb(squares) and not mover.flying else 0


def climb_on(fight: Fight, mover: Creature, path: list[int], budget: int | None = None) -> int | None:
    """The square that it would still be climbing to when its movement ran out on this path, if any."""
    left, here = mover.movement if budget is None else budget, mover.at
    for square, cost, _ in priced(fight, mover, path):
        if cost > left:
            is_free = fight.free_squares(mover) >> here & fight.free_squares(mover) >> square & 1
            return square if left > 1 and is_free and rise(fight, mover, here, square) else None
        left, here = left - cost, square
    return None


def beside_any(fight: Fight, squares: int, span: int) -> int:
    """Where a creature of this span touches any of these squares."""
    stride = fight.board.stride
    squares |= squares << 1 | squares >> 1
    squares = (squares | squares << stride | squares >> stride) & fight.board.everywhere
    return ground_for(fight.board, span).touching(squares)


def exits_for(fight: Fight, creature: Creature) -> int:
    return fight.ground(creature).exits & fight.free_squares(creature)


def has_way_out(fight: Fight, creature: Creature) -> bool:
    ground = fight.ground(creature)
    way = ground.clear_of(fight.enemy_squares(creature.side))
    stuck = "move" in creature.stats.forbids or not creature.stats.speed
    return not stuck and bool(ground.nearest(1 << creature.at, exits_for(fight, creature), way))


def nearest_free(fight: Fight, creature: Creature, square: int) -> int | None:
    """The closest square to this one that has room for a creature which is not on the board."""
    ground = fight.ground(creature)
    free = ground.clear_of(fight.occupied | fight.traps | fight.board.doors)
    found = ground.nearest(1 << square, free)
    radius = 1
    while free and not found:
        found = fight.board.around(square, 1, radius) & free
        radius += 1
    straight = found & ground.neighbours[square][0]
    return (straight or found).bit_length() - 1 if found else None


def priced(fight: Fight, mover: Creature, path: list[int]) -> list[tuple[int, int, int]]:
    """Each square of a path, with what the step to it costs and the stride that it leaves."""
    ground, step = fight.ground(mover), fight.rules.space.pace.step
    slow, here, stride, steps = slow_squares(mover, ground), mover.at, mover.stride, []
    for square in path:
        cost, stride = step(ground, stride, square - here)
        cost <<= slow >> square & 1
        if fight.uneven or ground.climbs:
            cost = max(cost, 2 * abs(rise(fight, mover, here, square)))
        steps.append((square, cost, stride))
        here = square
    return steps


def path_cost(fight: Fight, mover: Creature, path: list[int]) -> int:
    return sum(cost for _, cost, _ in priced(fight, mover, path))
