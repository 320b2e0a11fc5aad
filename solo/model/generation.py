"""What fights are generated from: kinds of ground, and bands of creatures that belong together."""

from typing import Literal

from solo.board import Tile
from solo.dice import Dice
from solo.model.base import Record
from solo.model.encounter import Stunt, Trap

Shape = Literal["scatter", "patch", "border", "across", "along", "rows"]
Region = Literal["west", "middle", "east", "north", "centre", "south", "side"]

_ONE = Dice((), 1)


class Layer(Record, frozen=True):
    """One thing to draw on a map: one of `pictures`, or else a `shape` made `of` a symbol."""

    shape: Shape = "scatter"
    of: str = "o"
    pictures: tuple[tuple[str, ...], ...] = ()
    count: Dice = _ONE
    size: Dice = _ONE
    where: tuple[Region, ...] = ()
    beside: str = ""
    wanders: bool = False
    gaps: Dice = Dice()
    gap: str = "."
    gap_size: Dice = _ONE
    chance: int = 100


class GroundKind(Record, frozen=True):
    """A kind of place to fight in. The `at` of each of its stunts is a symbol of its map."""

    id: str
    layers: tuple[Layer, ...]
    name: str = ""
    aka: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    intros: tuple[str, ...] = ()
    legend: dict[str, Tile] = {}
    stunts: dict[str, Stunt] = {}
    traps: dict[str, Trap] = {}
    objects: tuple[str, ...] = ()

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ")


class Band(Record, frozen=True):
    """Creatures that fight together. The first of `troops` is the commonest."""

    id: str
    troops: tuple[str, ...]
    name: str = ""
    aka: tuple[str, ...] = ()
    leaders: tuple[str, ...] = ()
    grounds: tuple[str, ...] = ()  # Their ids, or their tags.

    @property
    def called(self) -> str:
        return self.name or f"the {self.id.replace('-', ' ')}"
