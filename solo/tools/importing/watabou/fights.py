"""Foes for a dungeon that was drawn without any, on maps of its own rooms."""

import re

from solo.authoring import stock_catalog
from solo.model.terms import SPANS
from solo.tools.importing.source import Json
from solo.tools.importing.watabou.layout import BARRED, PORTCULLIS, SECRET, Cell, Room, Way, walk
from solo.tools.importing.watabou.words import Denizens, words

FIGHT_EVERY = 3  # Of the empty rooms that are big enough.
MAX_SIDE = 40
SHUT = (BARRED, PORTCULLIS, SECRET)


def denizens_of(story: str) -> Denizens:
    return next(them for pattern, them in words().denizens.items() if re.search(pattern, story.lower()))


def fights_for(rooms: list[Room], goal: Room, denizens: Denizens) -> dict[Room, Json]:
    """The chief waits in the last big room on the way to the goal, and the rest in some empty ones."""
    back = walk(rooms[0])
    lair: Room | None = goal
    while lair and not _roomy(lair):
        way = back[lair]
        lair = way.to if way else None
    empty = [room for room in rooms[1:] if _roomy(room) and not room.notes and room is not lair]
    fights = {room: _fight(room, back[room], [denizens.common] * 2) for room in empty[1::FIGHT_EVERY]}
    if lair:
        fights[lair] = _fight(lair, back[lair], [denizens.chief, denizens.common, denizens.common])
    return fights


def _roomy(room: Room) -> bool:
    sides = sorted((room.width, room.height))
    return sides[0] >= 3 and 4 <= sides[1] <= MAX_SIDE


def _fight(room: Room, entry: Way | None, foes: list[str]) -> Json:
    tiles = dict.fromkeys(room.cells, ".") | dict.fromkeys(room.water, "~") | dict.fromkeys(room.columns, "o")
    door = entry.doors[0].at if entry else (room.x, room.y)
    nearest = sorted(room.cells, key=lambda cell: (cell[0] - door[0]) ** 2 + (cell[1] - door[1]) ** 2)
    tiles |= dict.fromkeys(nearest[:2], "@")
    marks: dict[str, str] = {}
    free = nearest[:1:-1]
    for foe in foes:
        if filled := _footprint(free, SPANS[stock_catalog().creatures[foe].size]):
            tiles[filled[0]] = marks.setdefault(foe, str(len(marks) + 1))
            free = [cell for cell in free if cell not in filled]
    tiles |= {way.doors[0].at: ">" for way in room.ways if way is entry or way.doors[0].kind not in SHUT}
    return {
        "map": _drawn(room, tiles),
        "foes": {foe: {"is": foe, "at": int(mark)} for foe, mark in marks.items()},
    }


def _footprint(free: list[Cell], span: int) -> list[Cell]:
    """The first block of free cells that a creature fits in, from its top left one."""
    for x, y in free:
        cells = [(x + across, y + down) for across in range(span) for down in range(span)]
        if all(cell in free for cell in cells):
            return cells
    return []


def _drawn(room: Room, tiles: dict[Cell, str]) -> str:
    columns = range(room.x - 1, room.x + room.width + 1)
    rows = range(room.y - 1, room.y + room.height + 1)
    return "".join("".join(tiles.get((x, y), "#") for x in columns) + "\n" for y in rows)
