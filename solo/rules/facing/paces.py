"""What diagonals cost. The count starts afresh each turn."""

from solo.board.paths import CountedPace, Pace
from solo.rules.facing.diagonals import Literal


class Alternating(CountedPace):
    """Diagonals are 5 feet and 10 feet by turns."""

    def price(self, state: int, across: int, down: int) -> tuple[int, int]:
        return (1 + state, 1 - state) if across and down else (1, state)


PACES = {"literal": Literal(), "alternating": Alternating(), "flat": Pace()}
