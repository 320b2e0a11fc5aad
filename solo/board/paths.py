"""Cheapest paths. A pace prices each step; a reach is all that a flood at that pace found."""

from functools import cache

from solo.board.ground import Ground

# Column and row of each direction, in the order of Ground.steps.
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


class Reach:
    """`rings[n]` holds the squares whose cheapest path costs n."""

    __slots__ = ("ground", "rings", "slow", "squares", "sticky")

    def __init__(self, ground: Ground, rings: list[int], squares: int, slow: int, sticky: int) -> None:
        self.ground = ground
        self.rings = rings
        self.squares = squares
        self.slow = slow
        self.sticky = sticky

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
        """The squares entered on the way there."""
        path = []
        cost = self.cost(square)
        while cost:
            path.append(square)
            cost -= 1 + (self.slow >> square & 1)
            straight, any_way = self.ground.neighbours(square)
            before = self.rings[cost] & ~self.sticky if cost else self.rings[0]
            square = (before & straight or before & any_way).bit_length() - 1
        path.reverse()
        return path


class Pace:
    """Every step costs one square, diagonal or not. Slow ground doubles any pace's cost."""

    def step(self, ground: Ground, state: int, offset: int) -> tuple[int, int]:
        """What a step costs, and the state that the next one is priced from."""
        return 1, 0

    def flood(
        self, ground: Ground, start: int, state: int, budget: int, passable: int, slow: int,
        goal: int = 0, sticky: int = 0,
    ) -> Reach:  # fmt: skip
        """Spread until the budget is spent or the goal is met. A path never leaves a sticky square."""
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
        layers: dict[int, dict[int, int]] = {0: {state: 1 << start}}
        rings: list[int] = []
        # No history saves more than SLACK, so a square first reached longer ago is done with.
        found = stale = 0
        seen: dict[int, int] = {}
        for cost in range(budget + 1):
            if cost > max(layers):
                break
            if cost > _SLACK:
                stale |= rings[cost - _SLACK - 1]
            ring = 0
            for history, mask in layers.get(cost, {}).items():
                mask &= ~(seen.get(history, 0) | stale)
                ring |= mask
                seen[history] = seen.get(history, 0) | mask
                mask = mask & ~sticky if cost else mask
                if mask and cost < budget:
                    self._step_on(ground, mask, history, cost, budget, passable, slow, layers)
            rings.append(ring & ~found)
            found |= ring
            if ring & goal:
                break
        return _CountedReach(ground, rings, found, slow, sticky, self, layers)

    def _step_on(
        self, ground: Ground, mask: int, history: int, cost: int, budget: int, passable: int, slow: int,
        layers: dict[int, dict[int, int]],
    ) -> None:  # fmt: skip
        allowed = ground.steps
        for offset, (price, after) in _prices(self, ground.stride, history).items():
            if cost + price > budget:
                continue
            leaving = mask & allowed[offset]
            arrived = (leaving << offset if offset > 0 else leaving >> -offset) & passable
            slowed = arrived & slow
            if slowed:
                layer = layers.setdefault(cost + 2 * price, {})
                layer[after] = layer.get(after, 0) | slowed
                arrived ^= slowed
            if arrived:
                layer = layers.setdefault(cost + price, {})
                layer[after] = layer.get(after, 0) | arrived


_SLACK = 8


@cache
def _prices(pace: CountedPace, stride: int, state: int) -> dict[int, tuple[int, int]]:
    return {down * stride + across: pace.price(state, across, down) for across, down in DIRECTIONS}


class _CountedReach(Reach):
    __slots__ = ("layers", "pace")

    def __init__(
        self, ground: Ground, rings: list[int], squares: int, slow: int, sticky: int,
        pace: CountedPace, layers: dict[int, dict[int, int]],
    ) -> None:  # fmt: skip
        super().__init__(ground, rings, squares, slow, sticky)
        self.pace = pace
        self.layers = layers

    def path(self, square: int) -> list[int]:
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
        for earlier in range(cost - factor, -1, -factor):
            for offset, allowed in self.ground.steps.items():
                before = square - offset
                if before < 0 or not allowed >> before & 1 or (earlier and self.sticky >> before & 1):
                    continue
                for history, mask in self.layers.get(earlier, {}).items():
                    step = ((cost - earlier) // factor, state)
                    if mask >> before & 1 and self.pace.step(self.ground, history, offset) == step:
                        return before, history, earlier
        raise AssertionError("every square of a layer was stepped into from an earlier one")
