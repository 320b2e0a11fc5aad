"""The things and kinds of ground on the field that the player knows of, and how far apart they are."""

from typing import NamedTuple

from solo.board import Tile, squares_in
from solo.combat import scenery
from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature
from solo.views.structs import Feature, FightView


class Spot(NamedTuple):
    """A kind of ground, a feature, a creature or a square. It has no `squares` where there is no map."""

    name: str  # Empty for ground that has none of its own.
    squares: int = 0
    tile: Tile | None = None
    feature: Feature | None = None
    creature: Creature | None = None


def spots(fight: Fight, view: FightView) -> list[Spot]:
    """The features, and then every kind of ground but bare floor."""
    board = fight.board
    found = [Spot(one.name, fight.squares_named([one.at or ""]), feature=one) for one in view.features]
    drawn = scenery.drawn(board)
    for symbol in [*fight.state.legend] if list(drawn) == ["."] else drawn:
        tile = board.legend[symbol]
        if tile.name or tile.terrain != "floor":
            found.append(Spot(tile.name, drawn.get(symbol, 0) if view.map else 0, tile))
    return found


def spot_of(fight: Fight, creature: Creature) -> Spot:
    is_here = creature.at != NOWHERE
    squares = fight.board.footprint(creature.at, creature.stats.span) if is_here else 0
    return Spot(creature.called, squares, creature=creature)


def spot_at(fight: Fight, known: list[Spot], square: int, name: str) -> Spot:
    """What a name stands for: the square itself, the kind of ground there, or a place such as "hut"."""
    if fight.board.square(name) == square:
        return Spot(name, 1 << square)
    is_a_goal = fight.board.name(square) in scenery.words_in(fight.state.goal)
    under = (one for one in known if one.squares >> square & 1 and not is_a_goal)
    return next(under, Spot(name, 1 << square, fight.board.tile(square)))


def nearest_pair(fight: Fight, one: Spot, other: Spot) -> tuple[int, int]:
    """A square of each."""
    pairs = ((here, there) for here in squares_in(one.squares) for there in squares_in(other.squares))
    return min(pairs, key=lambda pair: fight.board.distance(*pair))


def apart(fight: Fight, one: Spot, other: Spot) -> int:
    if one.creature and other.creature:
        return fight.distance(one.creature, other.creature)
    return fight.board.distance(*nearest_pair(fight, one, other))


def tags_of(fight: Fight, spot: Spot) -> list[str]:
    """What stunts can make of it."""
    catalog = fight.catalog
    return [tag for tag in catalog.materials if spot.tile and scenery.name_as(catalog, spot.tile, tag)]


def can_stand_on(fight: Fight, creature: Creature, squares: int) -> bool:
    ground = fight.ground(creature)
    return bool(ground.touching(squares) & ground.open)


def ways_out(fight: Fight, hero: Creature) -> list[int]:
    """The nearest square of each. Exits that touch are one way out."""
    board, found, seen = fight.board, [], 0
    for square in sorted(squares_in(board.exits), key=lambda at: board.distance(hero.at, at)):
        found += [square] * (not board.around(square, 1, 1) & seen)
        seen |= 1 << square
    return found
