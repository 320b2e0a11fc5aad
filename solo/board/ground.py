"""A board as one size of creature finds it underfoot."""

from functools import lru_cache

from solo.board.board import Board
from solo.board.terrain import SLOW


class Ground:
    """Masks here hold the squares that a creature of this span can be *at*: its top left."""

    def __init__(self, board: Board, span: int, flying: bool) -> None:
        self.board = board
        self.span = span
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
        self._corners = (south & east, south & west, north & west, north & east)
        # Gaps one square wide.
        shut = ~self.open
        self.chokes = self.open & (shut >> 1 & shut << 1 | shut >> stride & shut << stride)
        self._strides: dict[tuple[int, int], int] = {}
        self._neighbours: dict[int, tuple[int, int]] = {}

    def _fitting(self, mask: int) -> int:
        for _ in range(self.span - 1):
            mask &= mask >> 1
            mask &= mask >> self.stride
        return mask

    def touching(self, mask: int) -> int:
        """Where the creature would overlap any of these squares."""
        for _ in range(self.span - 1):
            mask |= mask >> 1
            mask |= mask >> self.stride
        return mask

    def spread(self, mask: int) -> int:
        """One step on from any of these squares, open or not."""
        stride = self.stride
        south_east, south_west, north_west, north_east = self._corners
        return (
            mask << 1 | mask >> 1
            | (mask | (mask & south_east) << 1 | (mask & south_west) >> 1) << stride
            | (mask | (mask & north_east) << 1 | (mask & north_west) >> 1) >> stride
        )  # fmt: skip

    def neighbours(self, square: int) -> tuple[int, int]:
        """The squares a straight step away, and those any step away."""
        masks = self._neighbours.get(square)
        if masks is None:
            bit = 1 << square
            straight = bit << 1 | bit >> 1 | bit << self.stride | bit >> self.stride
            masks = self._neighbours[square] = (straight, self.spread(bit))
        return masks

    def strides(self, square: int, steps: int) -> int:
        """Where this many steps could lead on an empty board, at no extra cost for slow ground."""
        mask = self._strides.get((square, steps))
        if mask is None:
            if len(self._strides) * self.board.width * self.board.height > 100_000_000:
                self._strides.clear()
            mask = 1 << square
            for _ in range(steps):
                mask |= self.spread(mask) & self.open
            self._strides[square, steps] = mask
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
