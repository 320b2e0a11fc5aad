"""A One Page Dungeon's rectangles and doors, as rooms and the ways between them."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from solo.tools.importing.source import Json, SourceError, mapping, number, records, text

Cell = tuple[int, int]

OPEN, DOOR, ARCH, ENTRANCE, PORTCULLIS, DOUBLE, SECRET, BARRED, STAIRS, STEPS = range(10)
COMPASS: dict[Cell, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
MAX_RECTS = 2000
MAX_FLOOR = 200_000


class Door(NamedTuple):
    at: Cell
    kind: int


class Way(NamedTuple):
    """Out of one room, by one door or by several with bare passages between. `to` is None off the map."""

    doors: tuple[Door, ...]
    heading: Cell
    to: "Room | None"


class Room:
    def __init__(self, x: int, y: int, width: int, height: int, source: Json) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self.round = source.get("rotunda") is True
        self.goal = source.get("ending") is True
        self.notes: list[str] = []
        self.ref = ""  # The number of its note on the drawing.
        self.water: list[Cell] = []
        self.columns: list[Cell] = []
        self.ways: list[Way] = []

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]

    @property
    def narrow(self) -> bool:
        return min(self.width, self.height) == 1

    @property
    def bare_passage(self) -> bool:
        return self.narrow and len(self.ways) == 2 and not (self.notes or self.goal)


class Layout(NamedTuple):
    """`rooms` are in the order that a walk from the entrance meets them."""

    rooms: list[Room]
    losses: list[str]


def read_layout(data: Json) -> Layout:
    losses: list[str] = []
    doors = _doors(data, losses)
    rooms = _rooms(data, {door.at for door, _ in doors}, losses)
    floor = {cell: room for room in rooms for cell in room.cells}
    _furnish(data, floor, losses)
    for door, (dx, dy) in doors:
        x, y = door.at
        behind, ahead = floor.get((x - dx, y - dy)), floor.get((x + dx, y + dy))
        if behind is not ahead:
            for room, heading, other in ((behind, (dx, dy), ahead), (ahead, (-dx, -dy), behind)):
                if room:
                    room.ways.append(Way((door,), heading, other))

    # The generator puts the main entrance at the origin.
    entrances = [(way.doors[0].at != (0, 0), room) for room in rooms for way in room.ways if is_entrance(way)]
    first = min(entrances, key=lambda entrance: entrance[0])[1] if entrances else rooms[0]
    connected = walk(first)
    for room in rooms:
        if room not in connected:
            notes = "".join(f" {note}" for note in room.notes)
            losses.append(f"the room at {room.x}, {room.y} has no way in, and is left out.{notes}")
    passages = {room for room in connected if room.bare_passage and room is not first}
    for room in connected:
        if room not in passages:
            room.ways = [_through(way, passages) for way in room.ways]
    return Layout(list(walk(first)), losses)


def is_entrance(way: Way) -> bool:
    return way.to is None and way.doors[-1].kind == ENTRANCE


def walk(first: Room, allowed: Callable[[Way], bool] = lambda way: True) -> dict[Room, Way | None]:
    """Each room that can be reached, nearest first, with its own way back towards `first`."""
    back: dict[Room, Way | None] = {first: None}
    queue = deque([first])
    while queue:
        room = queue.popleft()
        for way in room.ways:
            if way.to and way.to not in back and allowed(way):
                back[way.to] = next(each for each in way.to.ways if each.doors[0] == way.doors[-1])
                queue.append(way.to)
    return back


def _through(way: Way, passages: set[Room]) -> Way:
    while way.to is not None and way.to in passages:
        onward = next(each for each in way.to.ways if each.doors[0] != way.doors[-1])
        way = Way(way.doors + onward.doors, way.heading, onward.to)
    return way


def _cell(value: object) -> Cell | None:
    x, y = number(mapping(value).get("x")), number(mapping(value).get("y"))
    return None if x is None or y is None else (x, y)


def _doors(data: Json, losses: list[str]) -> list[tuple[Door, Cell]]:
    doors: dict[Cell, tuple[Door, Cell]] = {}
    for position, record in enumerate(records(data.get("doors"))[:MAX_RECTS], 1):
        at, heading, kind = _cell(record), _cell(record.get("dir")), number(record.get("type"))
        if at is None or heading is None or heading not in COMPASS:
            losses.append(f"door {position} has no place or no direction, and is left out")
            continue
        if kind is None or not OPEN <= kind <= STEPS:
            losses.append(
                f"door {position} is of a type that solo does not know, and is taken as a plain one"
            )
            kind = DOOR
        doors[at] = Door(at, kind), heading
    return list(doors.values())


def _rooms(data: Json, doorways: set[Cell], losses: list[str]) -> list[Room]:
    rooms = []
    for position, record in enumerate(records(data.get("rects")), 1):
        at, width, height = _cell(record), number(record.get("w")) or 0, number(record.get("h")) or 0
        if at is None or width < 1 or height < 1:
            losses.append(f"rect {position} has no place or no size, and is left out")
        elif (width, height) != (1, 1) or at not in doorways:
            rooms.append(Room(*at, width, height, record))
    if not rooms:
        raise SourceError("the dungeon has no rooms in `rects`. Export it again, as JSON.")
    if len(rooms) > MAX_RECTS or sum(room.width * room.height for room in rooms) > MAX_FLOOR:
        raise SourceError(f"the dungeon is over the limit of {MAX_RECTS:,} rooms or {MAX_FLOOR:,} squares.")
    return rooms


def _furnish(data: Json, floor: dict[Cell, Room], losses: list[str]) -> None:
    for key in ("water", "columns"):
        for cell in map(_cell, records(data.get(key))):
            if cell in floor:
                getattr(floor[cell], key).append(cell)
    for note in records(data.get("notes"))[:MAX_RECTS]:
        words, at = text(note.get("text")), _cell(note.get("pos"))
        if words and at in floor:
            floor[at].notes.append(words)
            floor[at].ref = floor[at].ref or str(number(note.get("ref")) or "")
        elif words:
            losses.append(f"this note is in no room: {words}")
