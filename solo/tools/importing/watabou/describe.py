"""Names and descriptions for rooms and exits."""

from collections.abc import Iterator

from solo.board.squares import FEET_PER_SQUARE
from solo.model.english import unused
from solo.tools.importing.source import Json
from solo.tools.importing.watabou import layout
from solo.tools.importing.watabou.layout import COMPASS, Room, Way
from solo.tools.importing.watabou.words import words


def details(title: str) -> Iterator[str]:
    """Each once, from a place in the list that differs from one dungeon to the next."""
    lines = words().details
    start = len(title) % len(lines)
    return iter(lines[start:] + lines[:start])


def room_kind(room: Room) -> str:
    short, long = sorted((room.width, room.height))
    if room.narrow:
        return "junction" if len(room.ways) > 2 else "passage" if long > 1 else "alcove"
    if room.round:
        return "rotunda"
    if long >= 2 * short + 1:
        return "gallery"
    return "hall" if short * long >= 30 else "chamber" if short * long >= 12 else "room"


def room_text(room: Room) -> str:
    short, long = (side * FEET_PER_SQUARE for side in sorted((room.width, room.height)))
    kind = room_kind(room)
    if room.narrow:
        shape = {"junction": "Passages meet here.", "alcove": "There is just room to turn round."}
        sentences = [shape.get(kind, f"A passage, {long} feet long and one person wide.")]
    elif room.round:
        sentences = [f"A round room, {long} feet across."]
    else:
        sentences = [f"A {kind}, {long} feet " + ("square." if short == long else f"by {short}.")]
    if room.columns:
        sentences.append("Columns hold up the roof.")
    if room.water:
        flooded = len(set(room.water)) * 4 >= room.width * room.height * 3
        sentences.append("The floor is under water." if flooded else "Water stands on part of the floor.")
    return " ".join(sentences)


def way_text(way: Way) -> str:
    first = words().doors[way.doors[0].kind]
    if len(way.doors) == 1:
        return first
    notable = [door.kind for door in way.doors[1:] if door.kind not in (layout.OPEN, layout.ARCH)]
    passage = "a passage" if way.doors[0].kind == layout.OPEN else f"{first}, then a passage"
    return f"{passage} to {words().doors[notable[-1]]}" if notable else passage


def directions(room: Room) -> dict[str, Way]:
    """Two doors in the north wall are northwest and northeast, and a third between them is north."""
    named: Json = {}
    for heading, wall in COMPASS.items():
        ways = sorted((way for way in room.ways if way.heading == heading), key=lambda way: way.doors[0].at)
        ends = (f"{wall}west", f"{wall}east") if heading[1] else (f"north{wall}", f"south{wall}")
        for position, way in enumerate(ways):
            name = wall if len(ways) == 1 else {0: ends[0], len(ways) - 1: ends[1]}.get(position, wall)
            named[unused(wall if name in named else name, named)] = way
    return named
