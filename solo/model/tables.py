"""Random tables."""

from solo.dice import Dice
from solo.model.base import Record


class Row(Record, frozen=True):
    low: int
    high: int
    text: str = ""
    roll: tuple[str, ...] = ()  # Tables to roll on next, this one included.


class RandomTable(Record, frozen=True):
    id: str
    dice: Dice
    rows: tuple[Row, ...]
    name: str = ""
    text: str = ""

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ").replace("_", " ").capitalize()
