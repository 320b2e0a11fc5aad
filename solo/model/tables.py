"""Random tables."""

from solo.dice import Dice
from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.english import spaced


class Row(Record, frozen=True):
    low: int
    high: int
    text: str = ""
    roll: tuple[str, ...] = ()  # Tables to roll on next, this one included.
    effect: Effect | None = None


class RandomTable(Record, frozen=True):
    id: str
    dice: Dice
    rows: tuple[Row, ...]
    name: str = ""
    text: str = ""
    digits: bool = False  # Its d66 is two d6, read as tens and units.
    deck: bool = False  # No row comes up again until all have.

    def row_for(self, total: int) -> Row:
        return next(row for row in self.rows if row.low <= total <= row.high)

    @property
    def called(self) -> str:
        return self.name or spaced(self.id).capitalize()
