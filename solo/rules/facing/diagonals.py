"""The diagonal rule as written, and a flood made for it.

What a step costs depends on the steps before it, so the flood keeps a copy of the board for each history.
The copies lie end to end in one integer, as planes, and one shift moves them all:

    planes 0 to 3    by the cheap diagonals used up: none, the first diagonal, the shift of a row, both
    a heading's run  6 and 7 after one straight step, 4 and 5 after two, and 2 and 3 after three,
                     which is just where a shift of a row will leave it
"""

from solo.board import squares_in
from solo.board.ground import Ground
from solo.board.paths import CountedPace, Reach

_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
# A state packs the run of straight steps (two bits), its heading (two bits), and these.
_USED_DIAGONAL, _USED_SHIFT = 16, 32
_RUN_FOR_A_SHIFT = 3
_DEAR = 3  # Squares, for any other diagonal.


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
        return _DEAR if used & _USED_DIAGONAL else 1, used | _USED_DIAGONAL

    def flood(
        self, ground: Ground, start: int, state: int, budget: int, passable: int, slow: int,
        goal: int = 0, sticky: int = 0,
    ) -> Reach:  # fmt: skip
        if ground.climbs:
            return super().flood(ground, start, state, budget, passable, slow, goal, sticky)
        stride = ground.stride
        # A plane holds the squares from `first` on that the budget could reach, and then a margin.
        first = max(0, start - budget * (stride + 1))
        last = min(start + budget * (stride + 1), ground.board.height * stride)
        plane, size = (2 << last - first) - 1, last - first + stride + 2

        def on_four_planes(mask: int) -> int:
            mask = mask >> first & plane
            mask |= mask << size
            return mask | mask << 2 * size

        unseen, heavy, onward = on_four_planes(passable), on_four_planes(slow), ~on_four_planes(sticky)
        # Where a run can carry on. It needs planes 2 to 7, and slow ground all eight.
        runway = unseen & onward
        runway, heavy = (runway | runway << 2 * size) << 2 * size, heavy | heavy << 4 * size
        light = ~heavy
        south_east, south_west, north_west, north_east = map(on_four_planes, ground.corners)
        diagonal_unused, shift_unused = plane | plane << 2 * size, plane | plane << size
        onto_next = 2 * size  # A step along a run takes it down two planes.

        def diagonally(east: int, south: int, west: int, north: int) -> int:
            """A diagonal step ahead, to either side, from the squares given for each heading."""
            down = ((south | east) & south_east) << 1 | ((south | west) & south_west) >> 1
            up = ((north | east) & north_east) << 1 | ((north | west) & north_west) >> 1
            return down << stride | up >> stride

        front = 1 << start - first + size * (state >> 4)
        runs = [0, 0, 0, 0]
        for length in range(1, (state & 3) + 1):
            runs[state >> 2 & 3] |= front << (8 - 2 * length) * size
        east, south, west, north = runs
        late = (0, 0, 0, 0)  # The runs that are still crossing slow ground.
        fronts, rings, found = [front], [1 << start], 1 << start - first
        unseen &= ~front
        arriving = [0] * (budget + 2 * _DEAR)  # By cost: steps of more than one square that end then.
        for cost in range(budget):
            if rings[-1] & goal:
                break
            cheap = (front & diagonal_unused) << size
            near = front << 1 | front >> 1 | front << stride | front >> stride
            near |= diagonally(east | cheap, south, west | cheap, north)
            arriving[cost + 2] |= near & heavy
            if cost + _DEAR <= budget and (spent := front & ~diagonal_unused):
                dear = diagonally(spent, 0, spent, 0)
                arriving[cost + _DEAR] |= dear & light
                arriving[cost + 2 * _DEAR] |= dear & heavy
            setting_off = (front & shift_unused) << 8 * size if cost + _RUN_FOR_A_SHIFT < budget else 0
            east = (east | setting_off) >> onto_next - 1 & runway
            south = (south | setting_off) >> onto_next - stride & runway
            west = (west | setting_off) >> onto_next + 1 & runway
            north = (north | setting_off) >> onto_next + stride & runway
            if heavy:
                ready, late = late, (east & heavy, south & heavy, west & heavy, north & heavy)
                east, south = east & light | ready[0], south & light | ready[1]
                west, north = west & light | ready[2], north & light | ready[3]
            front = (near & light | arriving[cost + 1]) & unseen
            unseen ^= front
            ring = front | front >> 2 * size
            ring = (ring | ring >> size) & plane & ~found
            found |= ring
            rings.append(ring << first)
            fronts.append(front)
            front &= onward
        return _LiteralReach(
            ground, rings, found << first, slow, sticky, state, passable, fronts, first, size
        )


class _LiteralReach(Reach):
    __slots__ = ("first", "fronts", "passable", "size", "state")

    def __init__(
        self, ground: Ground, rings: list[int], squares: int, slow: int, sticky: int,
        state: int, passable: int, fronts: list[int], first: int, size: int,
    ) -> None:  # fmt: skip
        super().__init__(ground, rings, squares, slow, sticky)
        self.state = state
        self.passable = passable
        self.fronts = fronts
        self.first = first
        self.size = size

    def _trace(self, square: int) -> list[int]:
        cost = self.cost(square)
        # Of equal paths, the one that keeps most in hand: the first diagonal is worth more than the shift.
        for used in (0, 2, 1, 3):
            if self.fronts[cost] >> square - self.first + used * self.size & 1:
                break
        path = []
        while cost:
            path.append(square)
            factor = 1 + (self.slow >> square & 1)
            straight, any_way = self.ground.neighbours[square]
            corners = any_way & ~straight
            if before := self._left(cost - factor, used) & straight:
                cost -= factor
            elif used & 1 and (before := self._left(cost - factor, used - 1) & corners):
                cost, used = cost - factor, used - 1
            elif used & 1 and (before := self._left(cost - _DEAR * factor, used) & corners):
                cost -= _DEAR * factor
            else:
                used -= 2
                run, before, cost = self._run_before(square, corners, cost - factor, used)
                path += run
            square = before.bit_length() - 1
        path.reverse()
        return path

    def _left(self, cost: int, used: int) -> int:
        """The squares that a path could set off from, having come there at this cost on this plane."""
        if cost < 0:
            return 0
        squares = (self.fronts[cost] >> used * self.size & (1 << self.size) - 1) << self.first
        return squares & ~self.sticky if cost else squares

    def _run_before(self, shifted: int, corners: int, spent: int, used: int) -> tuple[list[int], int, int]:
        """The run that led to a shift of a row, last square first; and where it began, and at what cost."""
        board, runway = self.ground.board, self.passable & ~self.sticky
        for corner in squares_in(corners & self.squares):
            across, down = board.offset(corner, 1, shifted, 1)
            for heading in ((across, 0), (0, down)):
                square, cost, run = corner, spent, list[int]()
                while len(run) < _RUN_FOR_A_SHIFT and cost > 0 and square >= 0 and runway >> square & 1:
                    run.append(square)
                    cost -= 1 + (self.slow >> square & 1)
                    square -= heading[0] + heading[1] * board.stride
                under_way = self.state & 3 if not cost and _STRAIGHT[self.state >> 2 & 3] == heading else 0
                long_enough = len(run) + under_way >= _RUN_FOR_A_SHIFT
                if long_enough and square >= 0 and self._left(cost, used) >> square & 1:
                    return run, 1 << square, cost
        raise AssertionError("every square of a front was stepped into from an earlier one")
