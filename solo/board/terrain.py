"""The kinds of ground, and the map symbol of each."""

from typing import Literal

from msgspec import Struct

from solo.board.squares import FEET_PER_SQUARE

Terrain = Literal[
    "floor", "wall", "rough", "water", "bridge", "climb", "drop", "cover", "door", "open-door", "exit"
]

SYMBOLS: dict[Terrain, str] = {
    "floor": ".", "wall": "#", "rough": ",", "water": "~", "bridge": "=", "climb": "^",
    "drop": "_", "cover": "o", "door": "+", "open-door": "/", "exit": ">",
}  # fmt: skip

SLOW: tuple[Terrain, ...] = ("rough", "water", "climb", "cover")
LEDGE = 2  # Squares. From a climb this low one can hop down, and reach or be reached.
OPAQUE: tuple[Terrain, ...] = ("wall", "door")


class Tile(Struct, frozen=True, omit_defaults=True):
    """What a map symbol stands for. `feet` is the depth of a drop or the height of a climb."""

    terrain: Terrain
    name: str = ""
    feet: int = 10
    tags: tuple[str, ...] | None = None  # What stunts can make of it. With none given, they go by its name.

    @property
    def level(self) -> int:
        """How far its top or its foot is above the floor, in squares."""
        return -(-self.feet // FEET_PER_SQUARE) * {"climb": 1, "drop": -1}.get(self.terrain, 0)


STANDARD_TILES = {symbol: Tile(terrain) for terrain, symbol in SYMBOLS.items()}
