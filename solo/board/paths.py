"""Cheapest paths. A pace prices each step; a reach is all that a flood at that pace found."""

from collections import defaultdict
from functools import cache, lru_cache, partial

from solo.board.board import Memo
from solo.board.ground import Ground

# Column and row of each direction, in the order of Ground.steps.
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))

# Floods are forgotten once their boards add up to this many squares.
_SQUARES_REMEMBERED = 50_000
_floods: dict[tuple[object, ...], "Reach"] = {}


class Reach:
    """`rings[n]` holds the squares whose cheapest path costs n."""

    __slots__ = ("_paths", "ground", "rings", "slow", "squares", "sticky")

    def __init__(self, ground: Ground, rings: list[int], squares: int, slow: int, sticky: int) -> None:
        self.ground = ground
        self.rings = rings
        self.squares = squares
        self.slow = slow
        self.sticky = sticky
        self._paths: dict[int, list[int]] = {}

    def cost(self, square: int) -> int:
        for cost, ring in enumerate(self.rings):
            if ring >> square & 1:
                return cost
        raise KeyError(square)

    def cheapest(self, wanted: int) -> int:
        """Those of the wanted squares that cost least to reach, or 0."""
        if wanted & self.squares:
            for ring in self.rings:
                if ring & wanted:
                    return ring & wanted
        return 0

    def path(self, square: int) -> list[int]:
        """The squares entered on the way there. The list is shared, so it must not be changed."""
        if square not in self._paths:
            self._paths[square] = self._trace(square)
        return self._paths[square]

    def _trace(self, square: int) -> list[int]:
        path = []
        cost = self.cost(square)
        while cost:
            path.append(square)
            cost -= 1 + (self.slow >> square & 1)
            straight, any_way = self.ground.neighbours[square]
            before = self.rings[cost] & ~self.sticky if cost else self.rings[0]
            square = (before & straight or before & any_way).bit_length() - 1
        path.reverse()
        return path


class Pace:
    """Every step costs one square, diagonal or not. Slow ground doubles any pace's cost."""

    def step(self, ground: Ground, state: int, offset: int) -> tuple[int, int]:
        """What a step costs, and the state that the next one is priced from."""
        return 1, 0

    def reach(
        self, ground: Ground, start: int, state: int, budget: int, passable: int, slow: int, sticky: int
    ) -> Reach:
        """A flood, remembered: a simulation meets the same positions again and again."""
        near = ground.strides[budget][start]
        key = (self, ground, start, state, budget, passable & near, slow, sticky & near)
        found = _floods.get(key)
        if found is None:
            if len(_floods) * ground.area > _SQUARES_REMEMBERED:
                _floods.clear()
            found = _floods[key] = self.flood(ground, start, state, budget, passable, slow, 0, sticky & near)
        return found

    def flood(
        self, ground: Ground, start: int, state: int, budget: int, passable: int, slow: int,
        goal: int = 0, sticky: int = 0,
    ) -> Reach:  # fmt: skip
        """Spread until the budget is spent or the goal is met. A path never leaves a sticky square."""
        if ground.climbs:
            return _EVEN.flood(ground, start, 0, budget, passable, slow, goal, sticky)
        front = 1 << start
        rings = [front]
        unseen = unseen_at_start = passable & ~front
        late, onward, spread = 0, ~sticky | front, ground.spread
        for _ in range(budget):
            if front & goal or not (front or late):
                break
            near = spread(front & onward) & unseen
            unseen ^= near
            front, late = near & ~slow | late, near & slow
            rings.append(front)
        return Reach(ground, rings, (unseen_at_start ^ unseen ^ late) | 1 << start, slow, sticky)


@lru_cache(maxsize=64)
def ranges(pace: Pace, ground: Ground) -> Memo[int, Memo[int, int]]:
    """`[budget][square]`: where a fresh move could end, with nobody in the way."""

    def from_square(budget: int, square: int) -> int:
        return pace.flood(ground, square, 0, budget, ground.open, ground.slow).squares

    return Memo(lambda budget: Memo(partial(from_square, budget), ground.memo_size))


class CountedPace(Pace):
    """A pace at which a step's cost depends on the steps before it. Subclasses give `price`."""

    def price(self, state: int, across: int, down: int) -> tuple[int, int]:
        """A step's cost in squares, and the state after it. A turn starts in state 0."""
        raise NotImplementedError

    def step(self, ground: Ground, state: int, offset: int) -> tuple[int, int]:
        return _prices(self, ground.stride, state)[offset]

    def flood(
        self, ground: Ground, start: int, state: int, budget: int, passable: int, slow: int,
        goal: int = 0, sticky: int = 0,
    ) -> Reach:  # fmt: skip
        # layers[cost][state] holds the squares that can be reached in that state at that cost.
        layers: defaultdict[int, dict[int, int]] = defaultdict(dict)
        layers[0] = {state: 1 << start}
        moves, rings, found = _moves(self, ground), [], 0
        seen: dict[int, int] = {}
        for cost in range(budget + 1):
            ring, left = 0, budget - cost
            for history, mask in layers[cost].items():
                ring |= mask
                before = seen.get(history, 0)
                seen[history] = before | mask
                mask &= ~(before | sticky) if cost else -1
                if not mask or ring & goal:
                    continue
                for offset, allowed, price, after in moves[history]:
                    if price > left:
                        break
                    arrived = (
                        (mask & allowed) << offset if offset > 0 else (mask & allowed) >> -offset
                    ) & passable
                    if arrived & slow:
                        _note(layers[cost + 2 * price], after, arrived & slow)
                        arrived &= ~slow
                    if arrived:
                        _note(layers[cost + price], after, arrived)
            rings.append(ring & ~found)
            found |= ring
            if ring & goal or cost == max(layers):
                break
        return _CountedReach(ground, rings, found, slow, sticky, self, layers)


class _Even(CountedPace):
    """The plain pace, for ground where climbs give steps prices of their own."""

    def price(self, state: int, across: int, down: int) -> tuple[int, int]:
        return 1, 0


_EVEN = _Even()


def _note(layer: dict[int, int], state: int, squares: int) -> None:
    layer[state] = layer.get(state, 0) | squares


@cache
def _prices(pace: CountedPace, stride: int, state: int) -> dict[int, tuple[int, int]]:
    return {down * stride + across: pace.price(state, across, down) for across, down in DIRECTIONS}


# A step's offset, the squares it may be taken from, its price, and the state it leads to.
_Step = tuple[int, int, int, int]


@lru_cache(maxsize=64)
def _moves(pace: CountedPace, ground: Ground) -> Memo[int, list[_Step]]:
    """The steps from each state, cheapest first."""

    def steps_from(state: int) -> list[_Step]:
        prices = _prices(pace, ground.stride, state)
        steps = []
        for offset, (price, after) in prices.items():
            level = ground.steps[offset]
            for climb, origins in ground.climbs.get(offset, ()):
                steps.append((offset, level & origins, max(price, climb), after))
                level &= ~origins
            steps.append((offset, level, price, after))
        return sorted(steps, key=lambda step: step[2])

    return Memo(steps_from)


class _CountedReach(Reach):
    __slots__ = ("layers", "pace")

    def __init__(
        self, ground: Ground, rings: list[int], squares: int, slow: int, sticky: int,
        pace: CountedPace, layers: dict[int, dict[int, int]],
    ) -> None:  # fmt: skip
        super().__init__(ground, rings, squares, slow, sticky)
        self.pace = pace
        self.layers = layers

    def _trace(self, square: int) -> list[int]:
        cost = self.cost(square)
        # The lowest state has used up the least.
        state = min(history for history, mask in self.layers[cost].items() if mask >> square & 1)
        path = []
        while cost:
            path.append(square)
            square, state, cost = self._step_back(square, state, cost)
        path.reverse()
        return path

    def _step_back(self, square: int, state: int, cost: int) -> tuple[int, int, int]:
        factor = 1 + (self.slow >> square & 1)
        moves, neighbours = _moves(self.pace, self.ground), self.ground.neighbours[square][1]
        for earlier in range(cost - factor, -1, -factor):
            origins = neighbours & ~self.sticky if earlier else neighbours
            for history, mask in self.layers[earlier].items():
                for offset, allowed, price, after in moves[history] if mask & origins else ():
                    fits = state == after and price * factor == cost - earlier and square >= offset
                    if fits and (mask & origins & allowed) >> square - offset & 1:
                        return square - offset, history, earlier
        raise AssertionError("every square of a layer was stepped into from an earlier one")
