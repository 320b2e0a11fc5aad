"""The plan of a delve: rooms on a grid, the ways between them, and two locks on the way to the lair."""

from itertools import combinations, pairwise
from typing import NamedTuple

from solo.tools.seeded import SeededChoices

Cell = tuple[int, int]
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_SIDE = 4


class Layout(NamedTuple):
    """The rooms of `wards[n]` lie behind n locks, and `doors[n]` leads from that ward to the next."""

    wards: tuple[list[Cell], list[Cell], list[Cell]]
    doors: tuple[tuple[Cell, Cell], tuple[Cell, Cell]]
    links: list[tuple[Cell, Cell]]

    @property
    def gate(self) -> Cell:
        return self.wards[0][0]

    @property
    def lair(self) -> Cell:
        return self.wards[2][0]

    def ways_from(self, cell: Cell) -> dict[str, Cell]:
        beside = {way: (cell[0] + dx, cell[1] + dy) for way, (dx, dy) in COMPASS.items()}
        return {way: to for way, to in beside.items() if (cell, to) in self.links or (to, cell) in self.links}


def lay_out(lots: SeededChoices) -> Layout:
    while True:
        if layout := _divide(_grow(lots, lots.between(11, 13)), lots):
            return layout


def _touch(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def _grow(lots: SeededChoices, size: int) -> dict[Cell, list[Cell]]:
    """A tree of rooms, each with the path to it from the gate."""
    gate = (lots.between(0, _SIDE - 1), _SIDE - 1)
    paths = {gate: [gate]}
    grid = [(x, y) for x in range(_SIDE) for y in range(_SIDE)]
    while len(paths) < size:
        old, new = lots.pick([(a, b) for a in paths for b in grid if b not in paths and _touch(a, b)])
        paths[new] = [*paths[old], new]
    return paths


def _divide(paths: dict[Cell, list[Cell]], lots: SeededChoices) -> Layout | None:
    """None if no door on the way to the lair leaves two fair wards, each with a loop."""
    spine = max(paths.values(), key=len)
    lair = spine[-1]
    tree = [(path[-2], cell) for cell, path in paths.items() if len(path) > 1]
    for door in lots.shuffled(pairwise(spine[1:-1])):
        outer = [cell for cell, path in paths.items() if door[1] not in path]
        inner = [cell for cell, path in paths.items() if door[1] in path and cell != lair]
        spare = [
            [pair for pair in combinations(ward, 2) if _touch(*pair) and pair not in tree]
            for ward in (outer, inner)
        ]
        if all(spare) and min(len(outer), len(inner)) >= 5:
            loops = [lots.pick(pairs) for pairs in spare]
            return Layout((outer, inner, [lair]), (door, (spine[-2], lair)), tree + loops)
    return None
