"""A board as one size of creature finds it underfoot."""

from functools import lru_cache
from itertools import permutations

from solo.board.board import Board, Memo
from solo.board.terrain import LEDGE, SLOW

# For each number of steps, the masks that are kept add up to at most this many squares.
_SQUARES_IN_STRIDES = 4_000_000


def is_a_climb(rise: int) -> bool:
    """Whether a step up by so many squares, or down, has to be climbed."""
    return rise > 0 or rise < -LEDGE


class Ground:
    """Masks here hold the squares that a creature of this span can be *at*: its top left."""

    def __init__(self, board: Board, span: int, flying: bool) -> None:
        self.board = board
        self.span = span
        self.area = max(100, board.width * board.height)  # What one of its masks weighs in a cache.
        self.stride = stride = board.stride
        self.open = self._fitting(board.everywhere & ~board.walls & ~(0 if flying else board.drops))
        self.slow = 0 if flying else self.touching(board.mask_of(*SLOW))
        self.exits = self.touching(board.exits) & self.open
        clear = self._fitting(board.everywhere & ~board.opaque)
        east, west, south, north = clear >> 1, clear << 1, clear >> stride, clear << stride
        # By its offset, the squares from which each step cuts no corner. Straight steps come first.
        self.steps = {
            1: -1, stride: -1, -1: -1, -stride: -1,
            stride + 1: south & east, stride - 1: south & west,
            -stride - 1: north & west, -stride + 1: north & east,
        }  # fmt: skip
        self.corners = (south & east, south & west, north & west, north & east)
        # By its offset: what each step that is a climb costs before slow ground doubles it, and from where.
        self.climbs = (
            {} if flying or max(board.levels) <= 0 else {step: self._climbs(step) for step in self.steps}
        )
        # Gaps one square wide.
        shut = ~self.open
        self.chokes = self.open & (shut >> 1 & shut << 1 | shut >> stride & shut << stride)
        # strides[steps][square]: where that many steps could lead on an empty board, slow ground or not.
        self.memo_size = _SQUARES_IN_STRIDES // self.area
        self.strides = Memo[int, Memo[int, int]](
            lambda steps: Memo(lambda square: self._stride_out(square, steps), self.memo_size)
        )
        # neighbours[square]: the squares a straight step away, and those any step away.
        self.neighbours = Memo(self._neighbours_of)

    def _climbs(self, offset: int) -> list[tuple[int, int]]:
        found = []
        for (low, origins), (high, ends) in permutations(self.board.levels.items(), 2):
            if is_a_climb(high - low):
                for price, squares in (
                    (abs(high - low), ends & self.slow),
                    (2 * abs(high - low), ends & ~self.slow),
                ):
                    squares &= self.open
                    if (
                        starts := origins
                        & self.open
                        & (squares >> offset if offset > 0 else squares << -offset)
                    ):
                        found.append((price, starts))
        return found

    def _fitting(self, mask: int) -> int:
        for _ in range(self.span - 1):
            mask &= mask >> 1
            mask &= mask >> self.stride
        return mask

    def touching(self, mask: int) -> int:
        """Where the creature would overlap any of these squares."""
        if self.span == 1:
            return mask
        for _ in range(self.span - 1):
            mask |= mask >> 1
            mask |= mask >> self.stride
        return mask

    def clear_of(self, mask: int) -> int:
        """The open squares on which it would overlap none of these."""
        return self.open & ~(mask if self.span == 1 else self.touching(mask))

    def spread(self, mask: int) -> int:
        """One step on from any of these squares, open or not."""
        stride = self.stride
        south_east, south_west, north_west, north_east = self.corners
        return (
            mask << 1 | mask >> 1
            | (mask | (mask & south_east) << 1 | (mask & south_west) >> 1) << stride
            | (mask | (mask & north_east) << 1 | (mask & north_west) >> 1) >> stride
        )  # fmt: skip

    def _neighbours_of(self, square: int) -> tuple[int, int]:
        bit = 1 << square
        return bit << 1 | bit >> 1 | bit << self.stride | bit >> self.stride, self.spread(bit)

    def _stride_out(self, square: int, steps: int) -> int:
        mask = 1 << square
        for _ in range(min(steps, self.board.width * self.board.height)):
            mask |= self.spread(mask) & self.open
        return mask

    def nearest(self, start: int, wanted: int, passable: int = -1) -> int:
        """Those of `wanted` that are fewest steps from any of `start`, or 0 if there is no way."""
        unseen = self.open & passable & ~start
        while start and not start & wanted:
            start = self.spread(start) & unseen
            unseen ^= start
        return start & wanted


@lru_cache(maxsize=64)
def ground_for(board: Board, span: int = 1, flying: bool = False) -> Ground:
    return Ground(board, span, flying)
