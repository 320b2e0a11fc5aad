"""A Universal VTT map (.dd2vtt, .uvtt, .df2vtt) to an encounter.

Its walls are lines and solo's are squares, so each takes the squares on whichever side has more to spare.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, product
from math import ceil, floor
from pathlib import PurePath

from solo.board import MAX_SIDE
from solo.tools.importing.output import Imported
from solo.tools.importing.source import Json, SourceError, mapping, number, prose, records, sequence

STAND_IN = "bandit"
LEAST_ROOM = 9  # Squares. Anything smaller that is walled off is a pillar or a rock.
DEEP = 4  # A room this deep can spare a square as well as any.

Point = tuple[float, float]
Cell = tuple[int, int]
Edge = tuple[Cell, Cell]  # Two neighbours, the upper or left one first.


def recognises(data: object) -> bool:
    return "resolution" in mapping(data) or "line_of_sight" in mapping(data)


def convert(data: object, name: str) -> Imported:
    top = mapping(data)
    resolution = mapping(top.get("resolution"))
    width, height = (number(mapping(resolution.get("map_size")).get(axis)) or 0 for axis in "xy")
    if min(width, height) < 1:
        raise SourceError("this map has no `resolution.map_size`. Export it again, as Universal VTT.")
    if max(width, height) > MAX_SIDE:
        raise SourceError(f"this map is {width}x{height}, over the limit of {MAX_SIDE}x{MAX_SIDE}. Crop it.")
    origin = next(iter(_points([resolution.get("map_origin")], (0, 0))), (0, 0))
    plan = Plan(width, height)
    for line in sequence(top.get("line_of_sight")):
        plan.walls.update(plan.crossed(_points(line, origin)))
    losses = [f"its {what}" for key, what in (("image", "picture"), ("lights", "lights")) if top.get(key)]
    for portal in records(top.get("portals")):
        ends = _points(portal.get("bounds"), origin)
        if edges := list(plan.crossed(ends)) or plan.nearest_edge(ends):
            plan.doors |= dict.fromkeys(edges, "/" if portal.get("closed") is False else "+")
        else:
            losses.append("a door that lies on the map's edge, or off it")
    plan.walls -= plan.doors.keys()
    tiles, room = plan.tiles(losses)
    shapes = [_points(shape, origin) for shape in sequence(top.get("objects_line_of_sight"))]
    if covered := {cell for shape in shapes for cell in _under(shape, plan.cells) if tiles.get(cell) == "."}:
        tiles |= dict.fromkeys(covered, "o")
        losses.append("objects that block sight are low cover, `o`")
    if plan.doors:
        losses.append("the format does not tell a window from a door, so all are doors")
    losses.append(f"the map has no creatures. The starts, `@` and `1`, and the {STAND_IN} are stand-ins")
    tiles |= _starts(tiles, room)
    head = {
        "title": prose(PurePath(name).stem.replace("_", " ")) or "A Map",
        "credit": "The file names no source. Converted from Universal VTT.",
        "map": "".join("".join(tiles.get((x, y), "#") for x in range(width)) + "\n" for y in range(height)),
    }
    foes: dict[str, Json] = {STAND_IN: {"is": STAND_IN, "at": 1}}
    return Imported(head, "foes", foes, {"": list(dict.fromkeys(losses))})


def _points(line: object, origin: Point) -> list[Point]:
    points = [(point.get("x"), point.get("y")) for point in records(line)]
    if any(isinstance(value, str) or number(value) is None for point in points for value in point):
        raise SourceError("a point of this map has no `x` or no `y`. Export it again, as Universal VTT.")
    return [(float(x or 0) - origin[0], float(y or 0) - origin[1]) for x, y in points]


def _under(shape: list[Point], cells: set[Cell]) -> set[Cell]:
    """The square at an outline's middle, and all whose centres it encloses."""
    if not shape:
        return set()
    xs, ys = zip(*shape, strict=True)
    found = {(floor((min(xs) + max(xs)) / 2), floor((min(ys) + max(ys)) / 2))}
    crossings = defaultdict(list)
    for start, end in pairwise([*shape, shape[0]]):
        for x, y in _crossings(start, end):
            crossings[y].append(max(0, min(x, MAX_SIDE)))
    for y, row in crossings.items():
        row.sort()
        found.update(
            (x, y) for left, right in zip(row[::2], row[1::2], strict=False) for x in range(left, right)
        )
    return found & cells


def _crossings(start: Point, end: Point) -> Iterator[Cell]:
    """On each row of centres that a line crosses, the first square to its right."""
    (x1, y1), (x2, y2) = start, end
    for y in range(max(0, ceil(min(y1, y2) - 0.5)), min(MAX_SIDE, ceil(max(y1, y2) - 0.5))):
        yield ceil(x1 + (x2 - x1) * (y + 0.5 - y1) / (y2 - y1) - 0.5), y


def _edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def _flood(start: Cell, passes: Callable[[Cell, Cell], bool]) -> list[Cell]:
    """All that can be reached, the nearest first."""
    found, seen = [start], {start}
    for cell in found:
        for other in _around(cell):
            if other not in seen and passes(cell, other):
                seen.add(other)
                found.append(other)
    return found


def _around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def _starts(tiles: dict[Cell, str], room: set[Cell]) -> dict[Cell, str]:
    """The heroes at one end of the main room, and the foe across it."""
    free = {cell for cell in room if tiles.get(cell) == "."}
    free = free if len(free) >= 3 else {cell for cell, tile in tiles.items() if tile == "."}
    if len(free) < 3:
        raise SourceError("its walls leave no room to fight in. Check the grid's size, and export it again.")
    order = [cell for cell in _flood(min(free), lambda _, cell: cell in tiles) if cell in free]
    near = [cell for cell in order if max(abs(cell[0] - order[0][0]), abs(cell[1] - order[0][1])) <= 10]
    return {order[0]: "@", order[1]: "@", (near if len(near) > 2 else order)[-1]: "1"}


class Plan:
    """Squares, with walls and doors on the edges between them."""

    def __init__(self, width: int, height: int) -> None:
        self.cells = set(product(range(width), range(height)))
        self.rim = {(x, y) for x, y in self.cells if x in (0, width - 1) or y in (0, height - 1)}
        self.walls: set[Edge] = set()
        self.doors: dict[Edge, str] = {}

    def crossed(self, line: list[Point]) -> Iterator[Edge]:
        for start, end in pairwise(line):
            edges = [((x - 1, y), (x, y)) for x, y in _crossings(start, end)]
            edges += [((x, y - 1), (x, y)) for y, x in _crossings(start[::-1], end[::-1])]
            yield from (edge for edge in edges if self.cells.issuperset(edge))

    def nearest_edge(self, ends: list[Point]) -> list[Edge]:
        """For a door too narrow to lie between two centres."""
        if len(ends) < 2:
            return []
        (x1, y1), (x2, y2) = ends[:2]
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        wider = [(x - 0.5, y), (x + 0.5, y)] if abs(x2 - x1) > abs(y2 - y1) else [(x, y - 0.5), (x, y + 0.5)]
        return list(self.crossed(wider))

    def tiles(self, losses: list[str]) -> tuple[dict[Cell, str], set[Cell]]:
        """All that is not wall, and the room to start in."""
        rooms = self._rooms()
        inner = [room for room in rooms if len(room) >= LEAST_ROOM and not room & self.rim]
        indoors = inner and (self.doors or 10 * sum(map(len, inner)) >= len(self.cells))
        main = max(inner if indoors else rooms, key=len)
        ground = set(_flood(min(main), self._passes))
        if shut := sum(len(room) >= LEAST_ROOM and not room & (ground | self.rim) for room in rooms):
            losses.append(f"rooms with no way in from the rest are filled with wall: {shut}")
        tiles = dict.fromkeys(ground, ".")
        for run in self._runs(ground):
            side = max((1, 0), key=lambda side: sum(self._depth(edge, side) for edge in run))
            for edge in run:
                if edge in self.doors and edge[side] in tiles:
                    tiles[edge[side]] = self.doors[edge]
                elif edge not in self.doors and tiles.keys() >= set(edge):
                    del tiles[edge[side if tiles[edge[side]] == "." else 1 - side]]
        if taken := len(ground) - len(tiles):
            losses.append(f"solo's walls fill whole squares, so thin ones take {taken} squares of floor")
        if opened := self._reconnect(tiles, ground):
            losses.append(f"{opened} squares of wall are left open, so that no room is cut off")
        return tiles, main

    def _passes(self, cell: Cell, other: Cell) -> bool:
        return other in self.cells and _edge(cell, other) not in self.walls

    def _is_open(self, cell: Cell, other: Cell) -> bool:
        return self._passes(cell, other) and _edge(cell, other) not in self.doors

    def _rooms(self) -> list[set[Cell]]:
        rooms: list[set[Cell]] = []
        seen: set[Cell] = set()
        for cell in sorted(self.cells):
            if cell not in seen:
                rooms.append(set(_flood(cell, self._is_open)))
                seen |= rooms[-1]
        return rooms

    def _runs(self, ground: set[Cell]) -> Iterable[list[Edge]]:
        """The straight stretches of wall and door that have ground on both sides."""
        runs: dict[Edge, list[Edge]] = {}  # By the edge that would come next.
        for edge in sorted(edge for edge in (*self.walls, *self.doors) if ground.issuperset(edge)):
            (x1, y1), (x2, y2) = edge
            across, down = y2 - y1, x2 - x1
            run = runs.pop(edge, [])
            run.append(edge)
            runs[(x1 + across, y1 + down), (x2 + across, y2 + down)] = run
        return runs.values()

    def _depth(self, edge: Edge, side: int) -> int:
        """How far the floor runs back from a wall."""
        cell, behind = edge[side], edge[1 - side]
        for depth in range(1, DEEP):
            cell, behind = (2 * cell[0] - behind[0], 2 * cell[1] - behind[1]), cell
            if not self._is_open(behind, cell):
                return depth
        return DEEP

    def _reconnect(self, tiles: dict[Cell, str], ground: set[Cell]) -> int:
        """Give back the fewest squares that join the floor up as it was drawn. Returns how many."""
        start = min(tiles)
        came_from = {start: start}
        waiting = deque([start])
        while waiting:
            cell = waiting.popleft()
            for other in _around(cell):
                if other not in came_from and other in ground and self._passes(cell, other):
                    came_from[other] = cell
                    (waiting.appendleft if other in tiles else waiting.append)(other)
        before = len(tiles)
        for cell in list(tiles):
            while (cell := came_from[cell]) not in tiles:
                tiles[cell] = "."
        return len(tiles) - before
