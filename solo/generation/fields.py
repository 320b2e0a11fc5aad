"""A field for a fight: its map, where everyone starts, and the things on it."""

from collections.abc import Sequence
from itertools import count
from math import isqrt
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from solo.board import SYMBOLS, Tile, square_name
from solo.dice.choices import SeededChoices
from solo.generation.canvas import FLOOR, Canvas, Cell, beside, footprint
from solo.generation.layers import draw
from solo.model.encounter import Encounter, Stunt
from solo.model.generation import GroundKind
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.terms import FOES, HEROES, SPANS

Layout = Literal["clash", "escort", "hold", "ambushed", "ambush", "reach"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)

_WIDTHS, _HEIGHT = (16, 18), 9  # With the roster beside it and the key below, this fits 80x24.
_SQUARES_EACH = 7  # Of map, for each square that a creature fills.
_SPOT = "$"
_MOST_STUNTS = 2
_APART = 3  # The least distance between a foe and the heroes.
_DEPTHS = {"frontline": 0, "midline": 1, "backline": 3}
_GOOD_FOOTING = ("floor", "bridge")


class _Plan(NamedTuple):
    """How far from west to east each thing is, in percent."""

    heroes: int
    foes: tuple[int, ...]  # Their front, or each of their fronts.
    spot: int
    surprised: tuple[str, ...] = ()


_PLANS: dict[Layout, _Plan] = {
    "clash": _Plan(15, (65,), 50),
    "escort": _Plan(10, (60,), 100),
    "hold": _Plan(35, (80,), 30),
    "ambushed": _Plan(48, (75, 20), 100, (HEROES,)),
    "ambush": _Plan(25, (55,), 65, (FOES,)),
    "reach": _Plan(10, (58,), 88),
}


class Field(NamedTuple):
    encounter: Encounter
    spot: str  # The square that the layout is about: to get to, to hold, or where the prize is.
    entrance: str  # The way out in the west, behind the heroes,
    far_exit: str  # and the one in the east.


class _NoRoom(Exception):
    pass


def make_field(
    ground: GroundKind,
    foes: Sequence[Recruit],
    seed: str,
    layout: Layout = "clash",
    allies: Sequence[Recruit] = (),
    spot_name: str = "",
) -> Field:
    """The same arguments give the same field. With a `spot_name`, the spot is drawn and named on the map.

    Allies start with the heroes, but under `reach` the first of them is on the spot: a captive.
    """
    spans = [SPANS[one.sheet.size] for one in (*foes, *allies)]
    crowd = isqrt(_SQUARES_EACH * (MAX_PARTY + sum(span * span for span in spans)) // 2)
    for height in count(max(_HEIGHT, crowd, max(spans, default=1) + 7)):
        lots = SeededChoices(f"{seed}/field/{ground.id}/{height}")
        canvas = Canvas(max(lots.between(*_WIDTHS), 2 * height - 6), height, ground.legend)
        for layer in ground.layers:
            draw(canvas, layer, lots)
        try:
            return _Site(ground, canvas, lots, layout).fill(foes, allies, spot_name)
        except _NoRoom:
            # Each try is larger and has a layer fewer, so the densest ground gives room in the end.
            ground = replace(ground, layers=ground.layers[:-1])
    raise AssertionError


class _Site:
    """A drawn map, while things are being put on it."""

    def __init__(self, ground: GroundKind, canvas: Canvas, lots: SeededChoices, layout: Layout) -> None:
        self.ground, self.canvas, self.lots, self.layout = ground, canvas, lots, layout
        self.plan = _PLANS[layout]
        self.entrance, self.far_exit = self._way_out(0), self._way_out(canvas.width - 1)
        canvas.join_up(self.entrance)
        self.taken = {cell for cell in canvas.cells if canvas.terrain(cell) == "exit"}
        self.starts: list[Cell] = []
        self.rooms: dict[int, set[Cell]] = {}  # By span, where one can stand and get at the heroes.

    def fill(self, foes: Sequence[Recruit], allies: Sequence[Recruit], spot_name: str) -> Field:
        plan, canvas, lots = self.plan, self.canvas, self.lots
        spot = self.far_exit if plan.spot == 100 else self._stand(self._point(plan.spot))
        self.starts = [self._stand(self._point(plan.heroes))]
        self.starts += [self._stand(self.starts[0]) for _ in range(MAX_PARTY - 1)]
        captive = 1 if self.layout == "reach" else 0
        placed_allies = [
            self._place(
                ally, spot if number < captive else self.starts[0], leaves=spot if number < captive else None
            )
            for number, ally in enumerate(allies)
        ]
        biggest_first = sorted(range(len(foes)), key=lambda number: -SPANS[foes[number].sheet.size])
        placed = {number: self._place_foe(foes[number], number) for number in biggest_first}
        legend = dict(self.ground.legend)
        if spot_name:
            legend[_SPOT] = Tile("exit" if spot == self.far_exit else "floor", spot_name)
            canvas.paint([spot], _SPOT)
        rows = canvas.rows()
        encounter = Encounter(
            foes=tuple(placed[number] for number in range(len(foes))),
            allies=tuple(placed_allies),
            title=f"The {self.ground.called}",
            intro=lots.pick(self.ground.intros or ("",)),
            map=rows,
            legend={symbol: tile for symbol, tile in legend.items() if symbol in "".join(rows)},
            starts=tuple(square_name(*cell) for cell in self.starts),
            surprised=plan.surprised,
        )
        squares = (square_name(*cell) for cell in (spot, self.entrance, self.far_exit))
        return Field(self._furnish(encounter), *squares)

    def _way_out(self, column: int) -> Cell:
        canvas = self.canvas
        walkable, inner = canvas.walkable(), max(1, column - 1)
        middle = range(2, canvas.height - 2)
        on_road = [y for y in middle if (inner, y) in canvas.road]
        row = self.lots.pick(on_road or [y for y in middle if (inner, y) in walkable] or middle)
        # Out of doors it is wider.
        wider = [(column, y) for y in on_road or (row - 1, row + 1) if (column, y) in walkable]
        canvas.paint([(column, row), *wider], SYMBOLS["exit"])
        return column, row

    def _point(self, percent: int) -> Cell:
        """On the line between the two ways out."""
        (_, west), (last, east) = self.entrance, self.far_exit
        return round(last * percent / 100), round(west + (east - west) * percent / 100)

    def _place_foe(self, foe: Recruit, number: int) -> Recruit:
        front = self.plan.foes[number % len(self.plan.foes)]
        column, row = self._point(front)
        column += _DEPTHS[foe.sheet.zone] * (1 if front > self.plan.heroes else -1)
        return self._place(foe, (column, row + self.lots.between(-2, 2)), _APART)

    def _place(self, one: Recruit, near: Cell, apart: int = 0, leaves: Cell | None = None) -> Recruit:
        """`leaves` is a square that was kept for it."""
        self.taken -= {leaves}
        cell = self._stand(
            near, SPANS[one.sheet.size], apart, likes_cover=one.sheet.zone == "backline" and apart > 0
        )
        return replace(one, at=square_name(*cell))

    def _stand(self, near: Cell, span: int = 1, apart: int = 0, likes_cover: bool = False) -> Cell:
        """Take the best free square near this one."""
        canvas = self.canvas
        barred = self.taken.union(*(footprint((x - apart, y - apart), 2 * apart + 1) for x, y in self.starts))

        def price(cell: Cell) -> tuple[int, Cell]:
            across, down = cell[0] + span // 2 - near[0], cell[1] + span // 2 - near[1]
            cover = likes_cover and any(
                n in canvas.cells and canvas.terrain(n) == "cover" for n in beside(cell)
            )
            footing = canvas.terrain(cell) not in _GOOD_FOOTING or canvas.on_rim(cell)
            return across * across + down * down + 8 * footing - 4 * cover, cell

        free = self._room_for(span, near) - barred
        free = {cell for cell in free if barred.isdisjoint(footprint(cell, span))} if span > 1 else free
        close = [cell for cell in free if abs(cell[0] - near[0]) <= 3] or free
        if not close:
            raise _NoRoom
        best = min(close, key=price)
        self.taken.update(footprint(best, span))
        return best

    def _room_for(self, span: int, near: Cell) -> set[Cell]:
        canvas = self.canvas
        if span not in self.rooms:
            home = self.entrance
            if span > 1:
                home, away = (self._inside(cell, span) for cell in (self.starts[0], near))
                canvas.dig(away, {home}, span)
            self.rooms[span] = {c for c in canvas.reachable(home, span) if canvas.terrain(c) != "door"}
        return self.rooms[span]

    def _inside(self, cell: Cell, span: int) -> Cell:
        right, bottom = self.canvas.width - span - 1, self.canvas.height - span - 1
        return max(1, min(cell[0], right)), max(1, min(cell[1], bottom))

    def _furnish(self, encounter: Encounter) -> Encounter:
        ground, canvas, lots = self.ground, self.canvas, self.lots
        walkable, home = canvas.walkable(), self.starts[0]

        def distance(cell: Cell) -> int:
            return max(abs(cell[0] - home[0]), abs(cell[1] - home[1]))

        def claim(cells: list[Cell]) -> str:
            self.taken.add(cell := lots.pick(cells))
            return square_name(*cell)

        def free(symbol: str) -> list[Cell]:
            cells = [
                cell for cell, drawn in canvas.cells.items() if drawn == symbol and cell not in self.taken
            ]
            return sorted((cell for cell in cells if not walkable.isdisjoint(beside(cell))), key=distance)

        stunts: dict[str, Stunt] = {}
        for stunt in lots.shuffled(ground.stunts.values()):
            if len(stunts) < _MOST_STUNTS and (cells := free(stunt.at)):
                stunts[stunt.id] = replace(stunt, at=claim(cells[:3]))
        between = [cell for cell in free(FLOOR) if 2 <= distance(cell) <= 6]
        traps, objects = {}, {}
        if ground.traps and between and lots.chance(50):
            trap = lots.pick(list(ground.traps.values()))
            traps[trap.id] = replace(trap, at=claim(between))
        if (
            ground.objects
            and (left := [cell for cell in between if cell not in self.taken])
            and lots.chance(50)
        ):
            objects[claim(left)] = lots.pick(ground.objects)
        return replace(encounter, stunts=stunts, traps=traps, objects=objects)
