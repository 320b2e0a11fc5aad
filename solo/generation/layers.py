"""Drawing a ground's layers."""

from collections.abc import Callable

from solo.dice.choices import SeededChoices
from solo.generation.canvas import FLOOR, Canvas, Cell, beside
from solo.model.generation import Layer, Shape

_TRIES = 12  # To find a picture some free ground.


def draw(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    if lots.chance(layer.chance):
        for _ in range(lots.roll(layer.count)):
            (_picture if layer.pictures else _SHAPES[layer.shape])(canvas, layer, lots)


def _columns(canvas: Canvas, layer: Layer, width: int = 1) -> range:
    """Where the left edge of something this wide may be."""
    last = max(0, canvas.width - width)
    if "middle" in layer.where:
        return range(max(0, last // 2 - 2), min(last, last // 2 + 1) + 1)
    if "west" in layer.where:
        return range(min(1, last), last // 4 + 2)
    if "east" in layer.where:
        return range(max(0, last - last // 4 - 1), max(1, last))
    return range(min(1, last), max(2, last))


def _rows(canvas: Canvas, layer: Layer, lots: SeededChoices, height: int = 1) -> range:
    """Where the top of something this tall may be. A picture or a line goes right against its side."""
    last, depth = max(0, canvas.height - height), 1 if layer.pictures or layer.shape == "along" else 3
    where = (lots.pick(("north", "south")),) if "side" in layer.where else layer.where
    if "north" in where:
        return range(depth)
    if "south" in where:
        return range(max(0, last + 1 - depth), last + 1)
    if "centre" in where:
        return range(max(0, last // 2 - 1), (last + 1) // 2 + 2)
    return range(min(1, last), max(2, last))


def _is_free(canvas: Canvas, cell: Cell) -> bool:
    return canvas.cells.get(cell) == FLOOR and cell not in canvas.kept


def _free_cell(canvas: Canvas, layer: Layer, lots: SeededChoices) -> list[Cell]:
    """One, or none if there is no room."""
    columns = _columns(canvas, layer)
    free = [(x, y) for y in _rows(canvas, layer, lots) for x in columns if canvas.cells.get((x, y)) == FLOOR]
    if layer.beside:
        free = [cell for cell in free if layer.beside in map(canvas.cells.get, beside(cell))]
    else:
        free = [cell for cell in free if cell not in canvas.kept]
    return [lots.pick(free)] if free else []


def _scatter(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    canvas.paint(_free_cell(canvas, layer, lots), layer.of)


def _patch(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    patch = _free_cell(canvas, layer, lots)
    for _ in range(lots.roll(layer.size) - 1):
        # A square that touches the patch twice is listed twice, which keeps the patch round.
        if edge := [n for cell in patch for n in beside(cell) if n not in patch and _is_free(canvas, n)]:
            patch.append(lots.pick(edge))
    canvas.paint(patch, layer.of)


def _border(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    """A ring round the map, or with `side` its north and south alone. Deeper than 1, it is ragged."""
    right, bottom, deepest = canvas.width - 1, canvas.height - 1, lots.roll(layer.size)
    sides = [[((x, y), (0, down)) for x in range(right + 1)] for y, down in ((0, 1), (bottom, -1))]
    if "side" not in layer.where:
        sides += [[((x, y), (across, 0)) for y in range(bottom + 1)] for x, across in ((0, 1), (right, -1))]
    for side in sides:
        depth = deepest
        for (x, y), (across, down) in side:
            depth = min(deepest - bool(across and deepest > 2), max(1, depth + lots.pick((-1, -1, 0, 0, 1))))
            canvas.paint([(x + across * step, y + down * step) for step in range(depth)], layer.of)
    _open_gaps(canvas, layer, lots, [[cell] for side in sides for cell, _ in side])


def _line(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    width, across = max(1, lots.roll(layer.size)), layer.shape == "across"
    span = _columns(canvas, layer, width) if across else _rows(canvas, layer, lots, width)
    offset, slices = lots.pick(span), []
    for step in range(canvas.height if across else canvas.width):
        before = offset
        if layer.wanders and lots.chance(50 if across else 30):
            offset = min(span[-1], max(span[0], offset + lots.pick((-1, 1))))
        # A narrow line doubles at a bend, or it could be crossed on the diagonal.
        places = (
            range(min(offset, before), max(offset, before) + 1)
            if width == 1
            else range(offset, offset + width)
        )
        cells = [(place, step) if across else (step, place) for place in places]
        cells = [
            c for c in cells if c in canvas.cells and not (canvas.on_rim(c) and canvas.terrain(c) == "wall")
        ]
        canvas.paint(cells, layer.of, keep=True)
        slices.append(cells)
    if not across and canvas.tiles[layer.of].terrain == "floor":
        canvas.road = [cell for cells in slices for cell in cells]
    _open_gaps(canvas, layer, lots, slices[1:-1])


def _open_gaps(canvas: Canvas, layer: Layer, lots: SeededChoices, slices: list[list[Cell]]) -> None:
    """Each in a stretch of its own, so that they are apart; and the first on the road, if there is one."""
    gaps = min(lots.roll(layer.gaps), len(slices))
    for number in range(gaps):
        stretch = range(len(slices) * number // gaps, len(slices) * (number + 1) // gaps)
        on_road = [at for at in stretch if set(slices[at]) & set(canvas.road)]
        size = lots.roll(layer.gap_size)
        first = on_road[0] if on_road else lots.pick(stretch[: max(1, len(stretch) - size)])
        canvas.paint([cell for cells in slices[first : first + size] for cell in cells], layer.gap, keep=True)


def _in_rows(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    gap = max(1, lots.roll(layer.size))
    columns = range(lots.between(3, 4), canvas.width - 2, gap + 1)
    canvas.paint(
        [(x, y) for x in columns for y in (2, canvas.height - 3) if _is_free(canvas, (x, y))], layer.of
    )


def _picture(canvas: Canvas, layer: Layer, lots: SeededChoices) -> None:
    """It is drawn as for the north side, and turned over in the south. It keeps clear of others."""
    drawn = lots.pick(layer.pictures)
    if not {"west", "east"} & set(layer.where) and lots.chance(50):
        drawn = tuple(row[::-1] for row in drawn)
    for _ in range(_TRIES):
        left = lots.pick(_columns(canvas, layer, len(drawn[0])))
        top = lots.pick(_rows(canvas, layer, lots, len(drawn)))
        rows = drawn[::-1] if 2 * top + len(drawn) > canvas.height else drawn
        symbols = {
            (left + x, top + y): s for y, row in enumerate(rows) for x, s in enumerate(row) if s != " "
        }
        inside = [cell for cell in symbols if cell in canvas.cells and not canvas.on_rim(cell)]
        if canvas.kept.isdisjoint(symbols) and all(canvas.terrain(cell) != "wall" for cell in inside):
            for cell, symbol in symbols.items():
                canvas.paint([cell], symbol, keep=True)
            canvas.kept.update(near for cell in symbols for near in beside(cell))
            return


_SHAPES: dict[Shape, Callable[[Canvas, Layer, SeededChoices], None]] = {
    "scatter": _scatter,
    "patch": _patch,
    "border": _border,
    "across": _line,
    "along": _line,
    "rows": _in_rows,
}
