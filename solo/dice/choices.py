"""Seeded choices."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from solo.dice.notation import Dice
from solo.dice.stream import Stream

T = TypeVar("T")


class SeededChoices:
    """Draws on a Stream, whose rolls are the same in every version of Python."""

    def __init__(self, seed: str) -> None:
        self._stream = Stream(seed)

    def between(self, low: int, high: int) -> int:
        return low + self._stream.die(high - low + 1) - 1

    def roll(self, dice: Dice) -> int:
        return self._stream.roll(dice)[0]

    def chance(self, percent: int) -> bool:
        return self._stream.die(100) <= percent

    def pick(self, among: Sequence[T]) -> T:
        return among[self.between(0, len(among) - 1)]

    def shuffled(self, among: Iterable[T]) -> list[T]:
        left = list(among)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
