"""The plan of a delve, read from a drawing. Rooms are on the even rows and columns, and ways between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solo.dice.choices import SeededChoices

Cell = tuple[int, int]

GATE, BACK_DOOR, LAIR, HAVEN, CAMP, DEN, FIGHT, OUTPOST, TREASURY, QUIET, MAYBE = "GELHCDFOT.?"
KEYS, LOCKS = "123", "abc"
STAIRS, JAMMED = "v", "!"
_ROOMS = (GATE, BACK_DOOR, LAIR, HAVEN, CAMP, DEN, FIGHT, OUTPOST, TREASURY, QUIET, MAYBE, *KEYS)
_WAYS = ("-", "|", STAIRS, JAMMED, *LOCKS)
_ONE_AT_MOST = (GATE, BACK_DOOR, LAIR, HAVEN, CAMP, DEN, *KEYS)
_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Way(NamedTuple):
    direction: str
    to: Cell
    kind: str
    inward: bool  # It leads away from the gate.


class Plan:
    def __init__(self, rows: Sequence[str]) -> None:
        drawn = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}
        self.rooms = {cell: mark for cell, mark in drawn.items() if cell[0] % 2 == cell[1] % 2 == 0}
        self.links = {cell: mark for cell, mark in drawn.items() if cell not in self.rooms}

    def find(self, *marks: str) -> list[Cell]:
        return [cell for cell, mark in self.rooms.items() if mark in marks]

    def ways_from(self, cell: Cell) -> list[Way]:
        order = self.walk()
        ways = []
        for direction, to, kind in self._links_from(cell):
            inward = order.index(to) > order.index(cell)
            ways.append(Way(direction if kind != STAIRS else "down" if inward else "up", to, kind, inward))
        return ways

    def walk(self, forcing: bool = True) -> list[Cell]:
        """The rooms that can be reached by picking up keys, in that order; then those behind jammed doors."""
        seen, size = self.walk(forcing=False) if forcing else self.find(GATE), 0
        while size < len(seen):
            size = len(seen)
            held = {self.rooms[cell] for cell in seen}
            shut = {lock for key, lock in zip(KEYS, LOCKS, strict=True) if key not in held}
            shut |= set() if forcing else {JAMMED}
            for cell in seen:
                seen += [to for _, to, kind in self._links_from(cell) if kind not in shut and to not in seen]
        return seen

    def _links_from(self, cell: Cell) -> Iterator[tuple[str, Cell, str]]:
        x, y = cell
        for direction, (across, down) in _COMPASS.items():
            to, kind = (x + 2 * across, y + 2 * down), self.links.get((x + across, y + down))
            if kind and to in self.rooms:
                yield direction, to, kind


def vary(rows: Sequence[str], lots: SeededChoices) -> Plan:
    """The drawing, turned or mirrored, with each room that may be left out kept or not."""
    width = max(map(len, rows)) | 1
    grid = [row.ljust(width) for row in (*rows, *[""] * (len(rows) % 2 == 0))]
    if lots.chance(50):
        grid = ["".join(column) for column in zip(*grid, strict=True)]
    across, down = lots.pick((1, -1)), lots.pick((1, -1))
    plan = Plan([row[::across] for row in grid[::down]])
    for cell in plan.find(MAYBE):
        plan.rooms[cell] = QUIET
        if lots.chance(50):
            del plan.rooms[cell]
    reached = plan.walk()
    plan.rooms = {cell: plan.rooms[cell] for cell in reached}
    return plan


def plan_fault(rows: Sequence[str]) -> str:
    """Why a drawing is no good, if it is not."""
    plan = Plan(rows)
    for marks, known, what in ((plan.rooms, _ROOMS, "room"), (plan.links, _WAYS, "way")):
        for cell, mark in marks.items():
            if mark not in known:
                return f"'{mark}' {_place(cell)} is where a {what} goes. Use one of {' '.join(known)}"
    for mark in _ONE_AT_MOST:
        if len(plan.find(mark)) > 1 or (mark in (GATE, LAIR) and not plan.find(mark)):
            return f"This plan has {len(plan.find(mark))} of {mark}. Draw one."
    if plan.find(CAMP) and not plan.find(DEN):
        return f"The camp {CAMP} wants something fetched from a den. Draw a {DEN}."
    for key, lock in zip(KEYS, LOCKS, strict=True):
        if (lock in plan.links.values()) != bool(plan.find(key)):
            return f"The lock {lock} and its key {key} go together. Draw both, or neither."
    for cell in plan.find(MAYBE):
        del plan.rooms[cell]
    for cell in sorted({*plan.rooms} - {*plan.walk()} | {*plan.find(LAIR)} - {*plan.walk(forcing=False)}):
        return f"The room {_place(cell)} cannot always be reached. Draw a way to it, or to its key."
    for cell in plan.rooms:
        directions = [way.direction for way in plan.ways_from(cell)]
        if len(set(directions)) < len(directions):
            return f"The room {_place(cell)} has two stairs the same way. Keep one."
    return ""


def _place(cell: Cell) -> str:
    return f"in row {cell[1] + 1}, column {cell[0] + 1}"
