"""Squares picked for a purpose: behind something, apart from friends, or across a foe's way.

Most are sets of squares. Nothing here changes the fight.
"""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise, takewhile
from typing import Any

from solo.board import Board, squares_in
from solo.board.ground import ground_for
from solo.combat import routes
from solo.combat.core import Fight
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.model.english import capital

_FAR_ENOUGH = 4  # Squares between friends, which few blasts span.
_MOST_FEARED = 4  # How many of the nearest enemies count, in choosing a far side.
_SMALLEST_ROOM = 4


def least(squares: int, rank: Callable[[int], Any]) -> int:
    """Those of the squares that rank lowest."""
    ranks = {square: rank(square) for square in squares_in(squares)}
    lowest = min(ranks.values(), default=None)
    return sum(1 << square for square, its in ranks.items() if its == lowest)


def farthest_toward(board: Board, squares: int, across: int, down: int) -> int:
    return least(squares, lambda at: -across * board.position(at)[0] - down * board.position(at)[1])


def beside(fight: Fight, walker: Creature, square: int, span: int = 1) -> int:
    """Where it could stand next to something."""
    around = fight.board.around(square, span, 1, walker.stats.span) & ~fight.board.footprint(square, span)
    return around & fight.free_squares(walker)


def behind(fight: Fight, walker: Creature, square: int, span: int, viewers: list[Creature]) -> int:
    """Next to something, as nearly opposite as can be to those who face it."""
    board = fight.board

    def bearing(at: int) -> complex:
        offset = complex(*board.offset(square, span, at, 1))
        return offset / (abs(offset) or 1)

    nearest = sorted(viewers, key=lambda one: board.distance(square, one.at))[:_MOST_FEARED]
    front = sum(bearing(one.at) for one in nearest)
    sides = board.seeing(square, span, beside(fight, walker, square, span), walker.stats.span)
    return least(sides, lambda at: round(abs(bearing(at) + front), 2))


def apart(fight: Fight, walker: Creature, squares: int) -> int:
    """Those of the squares that are well clear of its friends, with the fewest enemies alongside."""
    friends = [one for one in fight.standing[walker.side] if one is not walker]

    def crowding(at: int) -> tuple[int, int]:
        room = min([_FAR_ENOUGH, *(fight.distance(walker, friend, at) for friend in friends)])
        return -room, len(fight.adjacent_enemies(walker, at))

    return least(squares, crowding)


def across_the_way(fight: Fight, walker: Creature, foe: Creature, squares: int) -> int:
    """On the foe's way to a friend of the walker's, or to the exit if it is not one to close in.

    It is the first such place among the squares, or else the last before its goal. With no way, it is 0.
    """
    ground, friends = fight.walking, fight.held_by[walker.side] & ~(1 << walker.at)
    is_leaving = foe.morale != "steady" or foe.zone == "backline" or not friends
    goal = ground.nearest(1 << foe.at, ground.exits if is_leaving else friends)
    here = fight.board.footprint(foe.at, foe.stats.span)
    while goal and not here & (squares | goal):
        ahead = ground.nearest(goal, ground.spread(here) & ground.open & ~here)
        if ahead & goal and not is_leaving:
            break
        here = least(ahead, lambda at: gap(fight.board, at, goal.bit_length() - 1))
    return here if goal else 0


def far_bank(fight: Fight, walker: Creature) -> int:
    """The firm ground that lies just past water or a drop, along its row or its column."""
    board, (column, row), found = fight.board, fight.board.position(walker.at), []
    gaps = board.water | board.drops
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        line = (
            board.square_at(column + n * across, row + n * down) for n in range(board.width + board.height)
        )
        squares = takewhile(lambda at: not board.walls >> at & 1, (at for at in line if at is not None))
        found += [at for before, at in pairwise(squares) if gaps >> before & 1 and not gaps >> at & 1][:1]
    return sum(1 << at for at in found)


@lru_cache(maxsize=16)
def layout(board: Board) -> dict[str, int]:
    """What the walls make, though no tile is named so. A room is walled off from the largest open space."""
    ground, stride, walls = ground_for(board), board.stride, board.walls
    gaps = ground.chokes & ~ground.exits
    corners = ground.open & ~ground.chokes & (walls >> 1 | walls << 1) & (walls >> stride | walls << stride)
    spaces, left = [], ground.open & ~ground.chokes & ~board.doors
    while left:
        space = left & -left
        while grown := ground.spread(space) & left & ~space:
            space |= grown
        spaces.append(space)
        left &= ~space
    rooms = sum(one for one in sorted(spaces, key=int.bit_count)[:-1] if one.bit_count() >= _SMALLEST_ROOM)
    return {"gap": gaps, "corner": corners, "room": rooms}


def stop_toward(fight: Fight, walker: Creature, goal: int) -> int:
    """Where this move could end, in the goal or as near to it as can be."""
    near = routes.reach(fight, walker)
    return routes.stops(fight, walker, near) & goal or routes.toward(fight, walker, goal, near)


def stop_at(fight: Fight, walker: Creature, square: int, as_cover: bool = False) -> int:
    """The one square to walk to, for a place: beside it, if it is furniture or cannot be stood on."""
    board, name = fight.board, fight.board.name(square)
    is_open = fight.free_squares(walker) >> square & 1 and not board.cover >> square & 1
    goal = 1 << square if is_open else beside(fight, walker, square)
    goal = behind(fight, walker, square, 1, fight.known_enemies(walker)) if as_cover else goal
    if goal >> walker.at & 1:
        where = "behind" if as_cover else "there, at" if is_open else "next to"
        place = f"the {board.tile(square).name}" if board.tile(square).name else name
        raise Refusal(f"{capital(walker.called)} is already {where} {place}. `defend` waits there on guard.")
    best = stop_toward(fight, walker, goal or board.around(square, 1, 1, walker.stats.span))
    if not best or best >> walker.at & 1:
        raise Refusal(f"{capital(walker.called)} can get no closer to {name} this turn.")
    return min(squares_in(best), key=partial(board.distance, walker.at))


def gap(board: Board, one: int, other: int) -> float:
    """As the crow flies, which tells apart squares that are equally many steps off."""
    return math.dist(board.position(one), board.position(other))
