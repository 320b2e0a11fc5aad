"""Watabou's One Page Dungeon to an adventure."""

from solo.tools.importing.output import Imported
from solo.tools.importing.source import mapping
from solo.tools.importing.watabou.adventure import Dungeon


def recognises(data: object) -> bool:
    return "rects" in mapping(data)


def convert(data: object, fights: bool) -> Imported:
    return Dungeon(mapping(data), fights).adventure()
