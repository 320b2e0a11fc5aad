"""What diagonals cost. The count starts afresh each turn."""

from solo.board.paths import CountedPace, Pace

_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
# A state packs the run of straight steps (two bits), its heading (two bits), and these.
_USED_DIAGONAL, _USED_SHIFT = 16, 32
_RUN_FOR_A_SHIFT = 3


class Literal(CountedPace):
    """The first diagonal is 5 feet and the rest 15, but for one shift of a row after three in a line."""

    def price(self, state: int, across: int, down: int) -> tuple[int, int]:
        run, heading, used = state & 3, state >> 2 & 3, state & (_USED_DIAGONAL | _USED_SHIFT)
        if not (across and down):
            if used & _USED_SHIFT:
                return 1, used
            turned = _STRAIGHT.index((across, down))
            return 1, used | turned << 2 | (min(_RUN_FOR_A_SHIFT, run + 1) if turned == heading else 1)
        ahead = _STRAIGHT[heading]
        if run == _RUN_FOR_A_SHIFT and ahead[0] * across + ahead[1] * down > 0:
            return 1, used | _USED_SHIFT
        return 3 if used & _USED_DIAGONAL else 1, used | _USED_DIAGONAL

    def plainer(self, state: int) -> tuple[int, int]:
        """The same with no run. A run matters only if there is movement left to finish it and shift."""
        run = state & 3
        return state & (_USED_DIAGONAL | _USED_SHIFT), _RUN_FOR_A_SHIFT + 1 - run if run else 0


class Alternating(CountedPace):
    """Diagonals are 5 feet and 10 feet by turns."""

    def price(self, state: int, across: int, down: int) -> tuple[int, int]:
        return (1 + state, 1 - state) if across and down else (1, state)


PACES = {"literal": Literal(), "alternating": Alternating(), "flat": Pace()}
