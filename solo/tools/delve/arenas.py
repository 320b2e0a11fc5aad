"""A delve's fights: a map to suit the room, and foes to suit the party."""

from collections import Counter
from typing import Any

from solo.tools.delve.tables import Faction, Ground
from solo.tools.seeded import SeededChoices

Grid = list[list[str]]

# Budgets are for two heroes of the first level. Each of these that holds brings one more foe.
_STRONGER = ("party.size >= 3", "party.size >= 4", "party.level >= 3", "party.level >= 5")
_MOST_FOES = 5


def fight_keys(
    lots: SeededChoices, faction: Faction, ground: Ground, budget: int, led: bool, also: tuple[str, ...] = ()
) -> dict[str, Any]:
    """The `fight` and `foes_if` of a scene. Each `if` of `also` brings one more of the rank and file."""
    chief, cost, _ = faction.chief
    foes: dict[str, Any] = {chief: {"is": chief, "leader": True}} if led else {}
    band = _muster(lots, faction.troops, budget - cost * led)
    by_cost = sorted(faction.troops, key=faction.troops.__getitem__)
    # A lone hero is spared the last of them.
    *rank, last = band.elements()
    usual = [(kind, "") for kind in rank] + [(last, "party.size >= 2" if rank or led else "")]
    perhaps = [(by_cost[0], when) for when in also] + [(lots.pick(by_cost[1:]), when) for when in _STRONGER]
    numbers: Counter[str] = Counter()
    whens = {}
    for kind, when in usual + perhaps:
        numbers[kind] += 1
        # An `if` on a bare id would fall on its numbered namesakes too.
        id = kind if numbers[kind] == 1 and not when else f"{kind}-{numbers[kind]}"
        foes[id] = kind
        if when:
            whens[id] = when
    return {"fight": {"map": draw_map(lots, ground), "foes": foes}, "foes_if": whens}


def _muster(lots: SeededChoices, troops: dict[str, int], budget: int) -> Counter[str]:
    band: Counter[str] = Counter()
    while band.total() < _MOST_FOES and (affordable := [id for id, cost in troops.items() if cost <= budget]):
        kind = lots.pick(affordable)
        band[kind] += 1
        budget -= troops[kind]
    return band


def draw_map(lots: SeededChoices, ground: Ground) -> str:
    """Heroes come in at the left. Only the middle columns are furnished, so both ends stay open."""
    width, height = lots.between(12, 15), lots.between(7, 9)
    grid = [
        ["." if 0 < x < width - 1 and 0 < y < height - 1 else "#" for x in range(width)]
        for y in range(height)
    ]
    for x in (1, width - 2):
        for y in (1, height - 2):
            grid[y][x] = lots.pick("#.")
    _FURNISHERS[ground](lots, grid)
    _scatter(lots, grid, "o", 2)
    door = lots.between(2, height - 4)
    grid[door][0] = grid[lots.between(2, height - 3)][-1] = ">"
    grid[door][2] = grid[door + 1][2] = "@"
    return "".join(f"{''.join(row)}\n" for row in grid)


def _scatter(lots: SeededChoices, grid: Grid, symbol: str, count: int) -> None:
    for _ in range(count):
        x, y = lots.between(3, len(grid[0]) - 4), lots.between(1, len(grid) - 2)
        if grid[y][x] == ".":
            grid[y][x] = symbol


def _pillars(lots: SeededChoices, grid: Grid) -> None:
    for x in range(lots.between(3, 4), len(grid[0]) - 4, 3):
        grid[2][x] = grid[-3][x] = "#"


def _rubble(lots: SeededChoices, grid: Grid) -> None:
    x, y = lots.between(4, len(grid[0]) - 6), lots.pick((1, len(grid) - 2))
    grid[y][x] = grid[y][x + 1] = "#"
    _scatter(lots, grid, ",", 12)


def _clutter(lots: SeededChoices, grid: Grid) -> None:
    for _ in range(3):
        x, y = lots.between(4, len(grid[0]) - 6), lots.between(1, len(grid) - 2)
        grid[y][x] = grid[y][x + 1] = "o"


def _stream(lots: SeededChoices, grid: Grid) -> None:
    x, bridge = lots.between(4, 6), lots.between(2, len(grid) - 3)
    for y in range(1, len(grid) - 1):
        grid[y][x] = grid[y][x + 1] = "=" if y == bridge else "~"
        x = min(7, max(4, x + lots.between(-1, 1)))


def _chasm(lots: SeededChoices, grid: Grid) -> None:
    x, bridge = lots.between(5, 6), lots.between(1, len(grid) - 5)
    for y in range(1, len(grid) - 1):
        grid[y][x] = "=" if y in (bridge, bridge + 1, len(grid) - 2) else "_"


_FURNISHERS = {
    "pillars": _pillars,
    "rubble": _rubble,
    "clutter": _clutter,
    "stream": _stream,
    "chasm": _chasm,
}
