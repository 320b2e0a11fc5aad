"""The two kinds of space that a fight can be played in: a grid of squares, or bands of distance.

Both are played on a board. Under `Bands` it is bare ground that the player never sees.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from math import isqrt
from typing import ClassVar

from solo.board import MAX_SIDE, Tile, parse_square
from solo.board.paths import Pace
from solo.board.terrain import STANDARD_TILES
from solo.model.creature import Creature
from solo.model.encounter import Encounter
from solo.model.fight import FightState
from solo.model.terms import SPANS


class Space(ABC):
    has_squares: ClassVar[bool]  # Whether the player sees squares, and can name them.

    def __init__(self, pace: Pace | None = None) -> None:
        self.pace = pace or Pace()

    @abstractmethod
    def lay_out(self, encounter: Encounter, creatures: list[Creature]) -> FightState:
        """The ground for this fight, and what is on it."""

    @abstractmethod
    def speed(self, squares: int) -> int:
        """How far a creature of this speed moves."""

    @abstractmethod
    def shot_range(self, squares: int) -> int:
        """How far a shot of this range carries."""

    @abstractmethod
    def shown(self, square_name: str) -> str:
        """The name, or "" if it would mean nothing to the player."""


class Grid(Space):
    has_squares = True

    def lay_out(self, encounter: Encounter, creatures: list[Creature]) -> FightState:
        if encounter.map:
            return FightState(
                encounter.map, encounter.legend, traps=encounter.traps, objects=encounter.objects
            )
        return FightState(_open_field(creatures, 14, _named_squares(encounter)), _scenery(encounter))

    def speed(self, squares: int) -> int:
        return squares

    def shot_range(self, squares: int) -> int:
        return squares

    def shown(self, square_name: str) -> str:
        return square_name


class Bands(Space):
    """Near is melee, Far is up to 60 feet, and Very Far is beyond. One move crosses one band."""

    has_squares = False
    NAMES = ("Near", "Far", "Very Far")
    FAR = 12  # Squares.

    def lay_out(self, encounter: Encounter, creatures: list[Creature]) -> FightState:
        # Wide enough to get out of bowshot.
        return FightState(_open_field(creatures, 30, ()), _scenery(encounter))

    def speed(self, squares: int) -> int:
        return self.FAR

    def shot_range(self, squares: int) -> int:
        return self.FAR if squares <= self.FAR else MAX_SIDE

    def shown(self, square_name: str) -> str:
        return ""

    @classmethod
    def band(cls, squares: int) -> str:
        return cls.NAMES[(squares > 1) + (squares > cls.FAR)]


def needs_squares(fight: Encounter) -> bool:
    """Whether it is won or lost by where someone stands, or perhaps by what lies on the map."""
    goals = f"{fight.win} {fight.lose}"
    return re.search(r"\.at\b", goals) is not None or any(item in goals for item in fight.objects.values())


def _open_field(creatures: list[Creature], least_width: int, named: Iterable[str]) -> tuple[str, ...]:
    """Bare ground that holds everyone and each named square."""
    side = isqrt(5 * sum(SPANS[creature.sheet.size] ** 2 for creature in creatures))
    width, height = max(least_width, side + 8), max(8, side)
    for column, row in filter(None, map(parse_square, named)):
        width, height = max(width, min(MAX_SIDE, column + 1)), max(height, min(MAX_SIDE, row + 1))
    return ("." * width,) * height


def _scenery(encounter: Encounter) -> dict[str, Tile]:
    """On a bare field, the legend says what there is to improvise with."""
    drawn = {symbol: STANDARD_TILES.get(symbol) for row in encounter.map for symbol in row}
    return {symbol: tile for symbol, tile in (drawn | encounter.legend).items() if tile and symbol != "."}


def _named_squares(encounter: Encounter) -> list[str]:
    later = [recruit for clock in encounter.clocks.values() if clock.full for recruit in clock.full.spawn]
    return [recruit.at for recruit in (*encounter.party, *encounter.foes, *encounter.allies, *later)]
