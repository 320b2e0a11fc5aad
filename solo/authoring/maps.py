"""Maps, their legends, and the squares on them."""

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import ListOf, items_of, pairs_of
from solo.authoring.faults import Invalid, quoted
from solo.authoring.kinds import TEXT, WORD, Kind, Name, Schema, Whole, scalar
from solo.authoring.nodes import Node, Scalar, Sequence
from solo.authoring.powers import TERRAIN
from solo.authoring.reader import Ground, Reader
from solo.authoring.syntax import MAP_NEEDS_BAR
from solo.board import MAX_SIDE, SYMBOLS, Tile, parse_square, square_name

MARKS = "@0123456789"
_TO_FLOOR = {**dict.fromkeys(map(ord, MARKS), "."), ord(" "): "#"}
_STANDARD = frozenset((*SYMBOLS.values(), *MARKS, " "))


TILE = Block(
    "tile", "What a symbol of a map stands for. A terrain alone will do: `T: wall`.",
    Tile, short="terrain", keys=(
    Key("terrain", TERRAIN, "The rules that it follows.", required=True),
    Key("name", TEXT, "What play calls it, such as `oak`.", default="its terrain"),
    Key("feet", Whole(0, 10_000), "The depth of a drop, or the height of a climb."),
    Key("tags", ListOf(WORD), "What stunts can make of it, such as `burns`.", default="by its name"),
))  # fmt: skip


class Legend(Kind[dict[str, Tile]]):
    label = f"symbol to {TILE.label}"
    parts = (TILE,)

    def read(self, node: Node, reader: Reader) -> dict[str, Tile]:
        legend = {}
        for key, value in pairs_of(node, reader, same=str):
            if len(key.text) != 1 or key.text in MARKS or key.text.isspace():
                reader.error(
                    key, f"{quoted(key.text)} cannot be a symbol. Use one character, but no digit or @."
                )
            else:
                legend[key.text] = reader.attempt(TILE.read, value, reader) or Tile("floor")
        return legend

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": TILE.schema()}


class Rows(Kind[tuple[str, ...]]):
    """The `map` key. Its rows are read ahead of the other keys, which name squares on it."""

    label = "rows, after `|`"

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        return reader.ground.rows if reader.ground else ()

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "items": {"type": "string"}}


LEGEND = Legend()


def read_legend(block: Node, reader: Reader) -> dict[str, Tile] | None:
    """Ahead of the block's other keys, which use its symbols. None if it is at fault."""
    key = block.get("legend")
    return reader.attempt(LEGEND.read, key, reader) if key and not key.is_null else {}


def read_ground(encounter: Node, reader: Reader) -> Ground:
    drawn, legend = encounter.get("map"), read_legend(encounter, reader) or {}
    if drawn is None or (isinstance(drawn, Scalar) and drawn.is_null and drawn.text):
        return Ground()
    return reader.attempt(_read_map, drawn, legend, reader) or Ground(broken=True)


def _read_map(node: Node, legend: dict[str, Tile], reader: Reader) -> Ground:
    rows = _rows(node)
    texts = [row.text for row in rows]
    # Some draw with a space between squares, to make them look square.
    step = 2 if all(not text[1::2].strip() for text in texts) else 1
    width = max(len(text[::step]) for text in texts)
    if width > MAX_SIDE or len(rows) > MAX_SIDE:
        raise node.invalid(
            f"This map is {width}x{len(rows)}, over the limit of {MAX_SIDE}x{MAX_SIDE} squares."
        )
    marks: dict[str, list[str]] = {}
    unknown: set[str] = set()
    for number, row in enumerate(rows):
        for column, symbol in enumerate(row.text[::step]):
            if symbol in MARKS:
                marks.setdefault(symbol, []).append(square_name(column, number))
            elif symbol not in _STANDARD and symbol not in legend and symbol not in unknown:
                unknown.add(symbol)
                place = Scalar(row.source, row.line, row.column + column * step, symbol)
                reader.error(place, _unknown_symbol(symbol, square_name(column, number)))
    if unknown:
        raise Invalid
    return Ground(tuple(text[::step].translate(_TO_FLOOR).ljust(width, "#") for text in texts), legend, marks)


def _rows(node: Node) -> list[Scalar]:
    """Each row, at its own place in the file."""
    if isinstance(node, Sequence):
        rows = [scalar(item, "a row of the map, in quotes") for item in items_of(node)]
        if any(row.is_null and not row.text for row in rows):
            raise node.invalid(f"YAML takes a row that starts with # for a comment. {MAP_NEEDS_BAR}")
    else:
        drawn = scalar(node, "a map")
        lines = drawn.text.split("\n")
        if drawn.style == "|":
            source = drawn.source.lines[drawn.line + 1 : drawn.line + 1 + len(lines)]
            rows = [
                Scalar(drawn.source, drawn.line + 1 + number, max(0, len(written) - len(line)), line)
                for number, (line, written) in enumerate(zip(lines, source, strict=False))
            ]
        elif drawn.style == ">" or (not drawn.style and _is_run_together(drawn)):
            raise node.invalid(MAP_NEEDS_BAR)
        else:
            rows = [drawn.saying(line) for line in lines]
    rows = [row.saying(row.text.rstrip()) for row in rows if row.text.strip()]
    if not rows:
        raise node.invalid("This map has no rows. Draw them, indented, under 'map: |'; or leave the map out.")
    return rows


def _is_run_together(drawn: Scalar) -> bool:
    """Without a `|`, YAML joins rows with spaces, and drops those that start with # as comments."""
    return not drawn.text or " " in drawn.text or not drawn.source.lines[drawn.line][: drawn.column].strip()


def _unknown_symbol(symbol: str, square: str) -> str:
    if symbol == "\t":
        return f"The map has a tab at {square}. Draw each square as one character."
    symbols = " ".join(SYMBOLS.values())
    return (
        f"The map has an unknown symbol '{symbol}' at {square}. Add it to 'legend', or use one of {symbols}"
    )


class Square(Name):
    label = "square"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, "a square").text
        position = parse_square(text)
        if position is None:
            raise node.invalid(f"{quoted(text)} is not a square. Give its column and its row, such as c3.")
        name = square_name(*position)
        rows = reader.ground.rows if reader.ground else ()
        width, height = (len(rows[0]), len(rows)) if rows else (MAX_SIDE, MAX_SIDE)
        if position[0] >= width or position[1] >= height:
            raise node.invalid(
                f"{name} is off the map, which runs from a1 to {square_name(width - 1, height - 1)}."
            )
        return name


class Spot(Square):
    """A square, or a mark of the map that stands for some."""

    label = "square or digit"

    def read(self, node: Node, reader: Reader) -> str:
        mark = scalar(node, "a square or a digit").text.strip().removesuffix(".0")
        if len(mark) != 1 or mark not in MARKS:
            return super().read(node, reader)
        ground = reader.ground or Ground()
        if ground.broken:
            raise Invalid
        if mark not in ground.marks:
            lack = f"The map has no {mark}" if ground.rows else f"There is no map here to find {mark} on"
            raise node.invalid(f"{lack}. Draw it there, or give a square such as c3.")
        return mark


def squares_of(spot: str, reader: Reader) -> list[str]:
    return reader.ground.marks.get(spot, [spot]) if reader.ground else [spot]


SQUARE = Square()
SPOT = Spot()
