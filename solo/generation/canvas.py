"""A map that is being drawn, and the digging that keeps it passable."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from solo.board import SYMBOLS, Terrain, Tile
from solo.board.terrain import STANDARD_TILES

Cell = tuple[int, int]  # Column and row.
FLOOR = SYMBOLS["floor"]

_DUG: dict[Terrain, str] = {"wall": FLOOR, "drop": SYMBOLS["bridge"]}
_DIGGING, _DIGGING_THE_RIM = 8, 40  # Each as dear as a detour of this many steps.
_SMALLEST_ROOM = 3


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def footprint(cell: Cell, span: int) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for down in range(span) for across in range(span)]


class Canvas:
    def __init__(self, width: int, height: int, legend: dict[str, Tile]) -> None:
        self.width, self.height = width, height
        self.tiles = STANDARD_TILES | legend
        self.cells = {(x, y): FLOOR for y in range(height) for x in range(width)}
        self.kept: set[Cell] = set()  # Later layers leave these alone.
        self.road: list[Cell] = []  # Where there is one, the ways out are on it.

    def terrain(self, cell: Cell) -> Terrain:
        return self.tiles[self.cells[cell]].terrain

    def on_rim(self, cell: Cell) -> bool:
        return cell[0] in (0, self.width - 1) or cell[1] in (0, self.height - 1)

    def walkable(self) -> set[Cell]:
        shut = {symbol for symbol, tile in self.tiles.items() if tile.terrain in _DUG}
        return {cell for cell, symbol in self.cells.items() if symbol not in shut}

    def paint(self, cells: Iterable[Cell], symbol: str, keep: bool = False) -> None:
        for cell in cells:
            if cell in self.cells:
                self.cells[cell] = symbol
                if keep:
                    self.kept.add(cell)

    def rows(self) -> tuple[str, ...]:
        return tuple("".join(self.cells[x, y] for x in range(self.width)) for y in range(self.height))

    def reachable(self, start: Cell, span: int = 1) -> set[Cell]:
        """Where a creature of this span can walk to from `start`."""
        fits = walkable = self.walkable()
        if span > 1:
            fits = {cell for cell in walkable if walkable.issuperset(footprint(cell, span))}
        found, waiting = {start}, [start]
        while waiting:
            for cell in beside(waiting.pop()):
                if cell in fits and cell not in found:
                    found.add(cell)
                    waiting.append(cell)
        return found

    def dig(self, start: Cell, goals: set[Cell], span: int = 1) -> None:
        """Open the cheapest way for a creature of this span: walls are cleared, and drops bridged."""
        for step in self._cheapest_way(start, goals, span):
            for cell in footprint(step, span):
                self.cells[cell] = _DUG.get(self.terrain(cell), self.cells[cell])

    def join_up(self, start: Cell) -> None:
        """Every room gets a way to `start`, and a pocket too small to be a room is filled in."""
        while cut_off := self.walkable() - (joined := self.reachable(start)):
            first = min(cut_off)
            pocket = self.reachable(first)
            if len(pocket) >= _SMALLEST_ROOM or any(self.terrain(cell) == "exit" for cell in pocket):
                self.dig(first, joined)
            else:
                round_it = sorted(
                    {near for cell in pocket for near in beside(cell) if near in self.cells} - pocket
                )
                self.paint(pocket, self.cells[round_it[0]])

    def _cheapest_way(self, start: Cell, goals: set[Cell], span: int) -> Iterator[Cell]:
        walkable = self.walkable()
        prices = {
            cell: 0 if cell in walkable else _DIGGING_THE_RIM if self.on_rim(cell) else _DIGGING
            for cell in self.cells
        }
        came_from: dict[Cell, Cell | None] = {start: None}
        waiting = [(0, start)]
        while (here := heappop(waiting))[1] not in goals:
            for cell in beside(here[1]):
                inside = 0 <= cell[0] <= self.width - span and 0 <= cell[1] <= self.height - span
                if inside and cell not in came_from:
                    came_from[cell] = here[1]
                    price = prices[cell] if span == 1 else sum(prices[c] for c in footprint(cell, span))
                    heappush(waiting, (here[0] + 1 + price, cell))
        step: Cell | None = here[1]
        while step is not None:
            yield step
            step = came_from[step]
