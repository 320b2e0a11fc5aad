"""A map's fixed geometry. Boards are immutable and shared, so what they work out is kept."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from solo.board.squares import parse_square, square_name
from solo.board.terrain import OPAQUE, STANDARD_TILES, Terrain, Tile

_REMEMBERED = 50_000
_KEPT_BY_A_MEMO = 2000

Key = TypeVar("Key")
Value = TypeVar("Value")


def squares_in(mask: int) -> Iterator[int]:
    """The squares of a mask, in reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Memo(dict[Key, Value]):
    """Works a value out the first time it is looked up. A hit costs no function call."""

    def __init__(self, work_out: Callable[[Key], Value], kept: int = _KEPT_BY_A_MEMO) -> None:
        self.work_out = work_out
        self.kept = kept

    def __missing__(self, key: Key) -> Value:
        if len(self) > self.kept:
            self.clear()
        value = self[key] = self.work_out(key)
        return value


class Board:
    """A creature bigger than one square is `span` squares a side, and is at its top left one."""

    def __init__(self, rows: tuple[str, ...], legend: Mapping[str, Tile]) -> None:
        self.width = max(map(len, rows))
        self.height = len(rows)
        # One spare column keeps a shifted mask from wrapping round to the next row.
        self.stride = self.width + 1
        self.rows = tuple(row.ljust(self.width, "#") for row in rows)
        self.legend = {**STANDARD_TILES, **legend}
        self._symbols = "\n".join(self.rows)
        self.everywhere = self.box(0, 0, self.width - 1, self.height - 1)
        self.walls = self.mask_of("wall")
        self.opaque = self.mask_of(*OPAQUE)
        self._opaque_symbols = {symbol for symbol, tile in self.legend.items() if tile.terrain in OPAQUE}
        self.cover = self.mask_of("cover")
        self.doors = self.mask_of("door")
        self.drops = self.mask_of("drop")
        self.water = self.mask_of("water")
        self.levels = {  # The squares at each.
            level: mask
            for level in {tile.level for tile in self.legend.values()}
            if (mask := self._mask({s for s, tile in self.legend.items() if tile.level == level}))
        }
        edge = self.everywhere & ~self.box(1, 1, self.width - 2, self.height - 2)
        self.exits = self.mask_of("exit") or edge & ~self.walls & ~self.drops
        self.level = Memo[int, int](lambda square: self.tile(square).level)
        # halos[reach][square] is around(square, 1, reach).
        self.halos = Memo[int, Memo[int, int]](
            lambda reach: Memo(lambda square: self._around(square, 1, reach, 1))
        )
        self._big_halos = Memo[tuple[int, ...], int](lambda key: self._around(*key))
        self._sides = Memo[tuple[int, ...], int](lambda key: self._side_of(*key))
        self._big_sight = Memo[tuple[int, ...], bool](lambda key: self._sees_any(*key))
        self._sight: dict[tuple[int, int], bool] = {}
        self._covered: dict[tuple[int, int, int], bool] = {}
        self._seeing: dict[tuple[int, int, int], tuple[int, int]] = {}
        self.name = Memo[int, str](lambda square: square_name(*self.position(square))).__getitem__

    def mask_of(self, *terrains: Terrain) -> int:
        return self._mask({symbol for symbol, tile in self.legend.items() if tile.terrain in terrains})

    def _mask(self, symbols: set[str]) -> int:
        bits = {ord(symbol): "1" if symbol in symbols else "0" for symbol in self.legend}
        return int(self._symbols.translate({**bits, ord("\n"): "0"})[::-1], 2)

    def tile(self, square: int) -> Tile:
        return self.legend[self._symbols[square]]

    def position(self, square: int) -> tuple[int, int]:
        """Column and row."""
        return square % self.stride, square // self.stride

    def square_at(self, column: int, row: int) -> int | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return row * self.stride + column if inside else None

    def square(self, name: str) -> int | None:
        """The square of that name, if it is on this board."""
        position = parse_square(name)
        return None if position is None else self.square_at(*position)

    def box(self, left: int, top: int, right: int, bottom: int) -> int:
        """The mask of a rectangle, clipped to the board."""
        left, top = max(0, left), max(0, top)
        right, bottom = min(self.width - 1, right), min(self.height - 1, bottom)
        if left > right or top > bottom:
            return 0
        mask = ((1 << right - left + 1) - 1) << left
        rows, wanted = 1, bottom - top + 1
        while rows < wanted:
            more = min(rows, wanted - rows)
            mask |= mask << more * self.stride
            rows += more
        return mask << top * self.stride

    def footprint(self, square: int, span: int = 1) -> int:
        return 1 << square if span == 1 else self.around(square, span, 0)

    def around(self, square: int, span: int, reach: int, other_span: int = 1) -> int:
        """Where a creature of `other_span` is within `reach` of one of `span` at `square`."""
        if span == other_span == 1:
            return self.halos[reach][square]
        return self._big_halos[square, span, reach, other_span]

    def _around(self, square: int, span: int, reach: int, other_span: int) -> int:
        row, column = divmod(square, self.stride)
        before, after = reach + other_span - 1, reach + span - 1
        return self.box(column - before, row - before, column + after, row + after)

    def side_of(self, square: int, span: int, across: int, down: int, other_span: int = 1) -> int:
        """Where a creature of `other_span` touches a footprint on one of its eight sides and corners."""
        return self._sides[square, span, across, down, other_span]

    def _side_of(self, square: int, span: int, across: int, down: int, other_span: int) -> int:
        column, row = self.position(square)

        def extent(start: int, direction: int) -> tuple[int, int]:
            if direction:
                edge = start + span if direction > 0 else start - other_span
                return edge, edge
            return start - other_span + 1, start + span - 1

        (left, right), (top, bottom) = extent(column, across), extent(row, down)
        return self.box(left, top, right, bottom) if across or down else 0

    def offset(self, origin: int, span: int, other: int, other_span: int) -> tuple[int, int]:
        """Columns and rows from one footprint's edge to another's; 0 where they overlap."""
        stride = self.stride
        across, down = other % stride - origin % stride, other // stride - origin // stride
        if span == other_span == 1:
            return across, down
        return (
            max(0, across - span + 1) + min(0, across + other_span - 1),
            max(0, down - span + 1) + min(0, down + other_span - 1),
        )

    def distance(self, origin: int, other: int, span: int = 1, other_span: int = 1) -> int:
        """Squares between two footprints as the crow flies; 1 when they touch."""
        across, down = self.offset(origin, span, other, other_span)
        return max(abs(across), abs(down))

    def sees(self, origin: int, other: int, span: int = 1, other_span: int = 1) -> bool:
        """Whether any square of one footprint sees any of the other. Symmetric."""
        if not self.opaque:
            return True
        if span != 1 or other_span != 1:
            return self._big_sight[origin, span, other, other_span]
        key = (origin, other) if origin < other else (other, origin)
        clear = self._sight.get(key)
        if clear is None:
            if len(self._sight) > _REMEMBERED:
                self._sight.clear()
            clear = self._sight[key] = self._line_is_clear(*key)
        return clear

    def _sees_any(self, origin: int, span: int, other: int, other_span: int) -> bool:
        return any(
            self.sees(eye, seen)
            for eye in squares_in(self.footprint(origin, span))
            for seen in squares_in(self.footprint(other, other_span))
        )

    def seeing(self, square: int, span: int, candidates: int, other_span: int = 1) -> int:
        """Those of the candidates from which a creature of `other_span` sees this footprint."""
        if not self.opaque:
            return candidates
        key = (square, span, other_span)
        tried, clear = self._seeing.get(key, (0, 0))
        if candidates & ~tried:
            for other in squares_in(candidates & ~tried):
                clear |= self.sees(square, other, span, other_span) << other
            if len(self._seeing) * self.width * self.height > _REMEMBERED * 1000:
                self._seeing.clear()
            self._seeing[key] = (tried | candidates, clear)
        return candidates & clear

    def _line_is_clear(self, start: int, end: int) -> bool:
        """Walk the line between two centres. Through a corner it needs only one side open."""
        across, down = self.offset(start, 1, end, 1)
        sideways, across = (1 if across > 0 else -1), abs(across)
        square, columns, rows = start, 0, 0
        while square != end:
            lean = (1 + 2 * columns) * down - (1 + 2 * rows) * across
            if lean == 0 and self._blocks(square + sideways) and self._blocks(square + self.stride):
                return False
            if lean <= 0:
                square, columns = square + sideways, columns + 1
            if lean >= 0:
                square, rows = square + self.stride, rows + 1
            if square != end and self._blocks(square):
                return False
        return True

    def _blocks(self, square: int) -> bool:
        return self._symbols[square] in self._opaque_symbols

    def covered(self, shooter: int, target: int, span: int = 1) -> bool:
        """Whether low cover lies next to the target, on the side that the shot comes from."""
        beside = self.cover & self.around(target, span, 1)
        if not beside:
            return False
        key = (shooter, target, span)
        if key not in self._covered:
            if len(self._covered) > _REMEMBERED:
                self._covered.clear()
            self._covered[key] = self._in_the_way(beside, shooter, target, span)
        return self._covered[key]

    def _in_the_way(self, beside: int, shooter: int, target: int, span: int) -> bool:
        across, down = self.offset(target, span, shooter, 1)
        length = across * across + down * down
        for square in squares_in(beside & ~(1 << shooter)):
            cover_across, cover_down = self.offset(target, span, square, 1)
            along = cover_across * across + cover_down * down
            # Under 45 degrees off the line of the shot.
            if along > 0 and 2 * along * along > length * (cover_across**2 + cover_down**2):
                return True
        return False


def board_for(rows: tuple[str, ...], legend: Mapping[str, Tile]) -> Board:
    """The shared board of a map. Every symbol must be a standard one or in the legend."""
    return _shared_board(rows, tuple(legend.items()))


@lru_cache(maxsize=32)
def _shared_board(rows: tuple[str, ...], legend: tuple[tuple[str, Tile], ...]) -> Board:
    return Board(rows, dict(legend))
