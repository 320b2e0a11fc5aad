"""Draws the map, or of a big one the part around the fighting."""

from typing import NamedTuple

from solo.board import SYMBOLS, Terrain, squares_in
from solo.board.squares import column_name
from solo.model.english import spaced
from solo.narration.display.creature_notes import heading
from solo.narration.grammar import side_style
from solo.narration.text import Block, Line, Span, Style, drawing, paragraph
from solo.views.structs import CreatureView, FightView

_DEAD, _TRAP, _OBJECT, _STUNT = "x", "!", "*", "&"
_MARKS = {_DEAD: "the dead", _TRAP: "trap", _OBJECT: "something to pick up", _STUNT: "stunt"}
_FEATURES: dict[str, Span] = {  # Each hides those before it.
    "dropped": ("feature", _OBJECT), "object": ("feature", _OBJECT), "stunt": ("feature", _STUNT),
    "trap": ("warning", _TRAP),
}  # fmt: skip
TERRAIN_NAMES: dict[Terrain, str] = {
    "floor": "open ground", "wall": "wall", "rough": "rough ground", "water": "water", "bridge": "bridge",
    "climb": "climb", "drop": "drop", "cover": "low cover", "door": "shut door", "open-door": "open door",
    "exit": "way out",
}  # fmt: skip
_TERRAIN_STYLES: dict[Terrain, Style] = {
    "floor": "ground",
    "rough": "ground",
    "wall": "wall",
    "water": "water",
}
# An arrow after a label shows the way that it faces. It takes the space before the next square.
_FRONTS = {
    (0, -1): "\u2191", (1, -1): "\u2197", (1, 0): "\u2192", (1, 1): "\u2198",
    (0, 1): "\u2193", (-1, 1): "\u2199", (-1, 0): "\u2190", (-1, -1): "\u2196",
}  # fmt: skip
_INDENT = 1
_MARGIN = 2


class Window(NamedTuple):
    columns: range
    rows: range

    def holds(self, position: tuple[int, int]) -> bool:
        return position[0] in self.columns and position[1] in self.rows


class MapDrawing:
    """Draws a fight's map. `marks` holds what is drawn over the terrain, by square."""

    def __init__(self, view: FightView) -> None:
        self.view = view
        self.board = view.board
        self.placed = [creature for creature in view.creatures.values() if creature.at]
        self.fronts = self._fronts()
        self.marks = self._marks()
        self.gutter = len(str(self.board.height))

    def columns_that_fit(self, width: int) -> int:
        return max(1, (width - _INDENT - self.gutter - 1) // 2)

    def window(self, focus: CreatureView | None, width: int, most_rows: int) -> Window:
        """All of a small map. Else the focus, and as many of those nearest to it as there is room for."""
        board, most_columns = self.board, self.columns_that_fit(width)
        alive = [c for c in self.placed if c.life != "dead"]
        centre = focus or next(iter(alive), None)
        if centre:
            alive.sort(key=lambda creature: self.view.distance(centre, creature))
        corners = [
            (column + extra, row + extra)
            for creature in alive
            for column, row in [board.position(self.view.square(creature))]
            for extra in (0, creature.size - 1)
        ] or [(0, 0)]
        kept = corners[:1]
        for corner in corners:
            columns, rows = zip(*kept, corner, strict=True)
            if max(columns) - min(columns) < most_columns and max(rows) - min(rows) < most_rows:
                kept = [(min(columns), min(rows)), (max(columns), max(rows))]
        (left, top), (right, bottom) = kept[0], kept[-1]
        bare = board.mask_of("floor") == board.everywhere  # Then the far corners have nothing to show.
        return Window(
            _stretch(left, right, most_columns, board.width, bare),
            _stretch(top, bottom, most_rows, board.height, bare),
        )

    def inside_walls(self, window: Window) -> Window:
        """Without a top or bottom row that is nothing but wall."""

        def is_solid(row: int) -> bool:
            squares = [row * self.board.stride + column for column in window.columns]
            return all(self.board.tile(s).terrain == "wall" and s not in self.marks for s in squares)

        rows = window.rows
        return window._replace(rows=rows[is_solid(rows[0]) : len(rows) - is_solid(rows[-1])] or rows)

    def draw(self, window: Window) -> Block:
        names = [column_name(column).rjust(2) for column in window.columns]
        heads = ["".join(f" {name[place]}" for name in names) for place in (0, 1)]
        rows: list[Line] = [[("dim", " " * (self.gutter + 1) + head)] for head in heads if head.strip()]
        for row in window.rows:
            line: Line = [("dim", f"{row + 1:>{self.gutter}}  ")]
            for column in window.columns:
                square = row * self.board.stride + column
                style, symbol = self.marks.get(square) or self._ground(square)
                line.append((style, symbol + self.fronts.get(square, " ")))
            rows.append(line)
        return drawing(rows, _INDENT)

    def meanings(self, window: Window) -> dict[str, str]:
        """Of each symbol in the window."""
        meanings: dict[Span, str] = {}
        for row in window.rows:
            for square in (row * self.board.stride + column for column in window.columns):
                tile, mark = self.board.tile(square), self.marks.get(square)
                name = TERRAIN_NAMES[tile.terrain]
                if mark and mark[1] in _MARKS:
                    meanings[mark] = _MARKS[mark[1]]
                elif tile.name or tile.terrain != "floor":
                    meanings[self._ground(square)] = f"{spaced(tile.name)} ({name})" if tile.name else name
        stunts = [one.name for one in self.view.features if one.kind == "stunt" and one.at]
        if len(stunts) == 1 and ("feature", _STUNT) in meanings:
            meanings["feature", _STUNT] = f"{stunts[0]} (stunt)"
        return {symbol: meaning for (_, symbol), meaning in meanings.items()}

    def key(self, window: Window) -> Block:
        entries = [f"{symbol} {meaning}" for symbol, meaning in self.meanings(window).items()]
        if any(creature.life in ("staggered", "deadish") for creature in self.placed):
            entries.append("small letter: down")
        if self.fronts:
            entries.append(f"{_FRONTS[1, 0]} the way it faces")
        return paragraph(*(s for e in entries for s in (("roll", e), "   ")), indent=_INDENT)

    def showing(self, symbol: str) -> list[int]:
        """The squares that are drawn with this symbol."""
        squares = squares_in(self.board.everywhere)
        return [square for square in squares if (self.marks.get(square) or self._ground(square))[1] == symbol]

    def _ground(self, square: int) -> Span:
        column, row = self.board.position(square)
        symbol, terrain = self.board.rows[row][column], self.board.tile(square).terrain
        if symbol in _MARKS or not ("!" <= symbol <= "~"):
            symbol = SYMBOLS[terrain]
        return _TERRAIN_STYLES.get(terrain, "feature"), symbol

    def _marks(self) -> dict[int, Span]:
        """The dead, the features and the living, each drawn over those before."""
        board, view = self.board, self.view
        marks: dict[int, Span] = {view.square(c): ("dim", _DEAD) for c in self.placed if c.life == "dead"}
        for kind, mark in _FEATURES.items():
            squares = (board.square(one.at) for one in view.features if one.kind == kind and one.at)
            marks |= {square: mark for square in squares if square is not None}
        for creature in sorted(view.present, key=lambda creature: creature.life == "up"):
            label = creature.label if creature.life == "up" else creature.label.lower()
            footprint = squares_in(board.footprint(view.square(creature), creature.size))
            marks |= dict.fromkeys(footprint, (side_style(creature.side), label))
        return marks

    def _fronts(self) -> dict[int, str]:
        fronts, board, view = {}, self.board, self.view
        for creature in self.placed:
            faced = view.creatures.get(creature.facing or "")
            if faced is None or not faced.at:
                continue
            at, there = view.square(creature), view.square(faced)
            step = heading(*board.offset(at, creature.size, there, faced.size))
            if step in _FRONTS:
                nearest = min(
                    squares_in(board.footprint(at, creature.size)),
                    key=lambda square: sum(map(abs, board.offset(square, 1, there, faced.size))),
                )
                fronts[nearest] = _FRONTS[step]
        return fronts


def _stretch(first: int, last: int, most: int, whole: int, tight: bool) -> range:
    """A run with these at its middle: the whole if it fits, and else with a margin."""
    wanted = last - first + 1 + 2 * (_MARGIN if tight else 2 * _MARGIN)
    length = min(most, whole, wanted) if tight or whole > most else whole
    start = min(max(0, (first + last + 1 - length) // 2), whole - length)
    return range(start, start + length)
