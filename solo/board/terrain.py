"""The kinds of ground, and the map symbol of each."""

from typing import Literal

from msgspec import Struct

Terrain = Literal[
    "floor", "wall", "rough", "water", "bridge", "climb", "drop", "cover", "door", "open-door", "exit"
]

SYMBOLS: dict[Terrain, str] = {
    "floor": ".", "wall": "#", "rough": ",", "water": "~", "bridge": "=", "climb": "^",
    "drop": "_", "cover": "o", "door": "+", "open-door": "/", "exit": ">",
}  # fmt: skip

SLOW: tuple[Terrain, ...] = ("rough", "water", "climb", "cover")
OPAQUE: tuple[Terrain, ...] = ("wall", "door")


class Tile(Struct, frozen=True, omit_defaults=True):
    """What a map symbol stands for. `feet` is the depth of a drop or the height of a climb."""

    terrain: Terrain
    name: str = ""
    feet: int = 10
    tags: tuple[str, ...] | None = None  # What stunts can make of it. With none given, they go by its name.


STANDARD_TILES = {symbol: Tile(terrain) for terrain, symbol in SYMBOLS.items()}
