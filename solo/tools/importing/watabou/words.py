"""The tables of content/importing/watabou.yaml."""

from functools import cache

import msgspec

from solo.model.base import Record
from solo.paths import content_root


class Obstacle(Record, frozen=True):
    """A door that takes a test. It can be tried again, so that no roll shuts the dungeon for good."""

    name: str
    attempt: str
    attribute: str
    aptitude: str
    success: str
    failure: str


class Denizens(Record, frozen=True):
    common: str
    chief: str


class Words(Record, frozen=True):
    doors: dict[int, str]
    obstacles: dict[int, Obstacle]
    details: list[str]
    denizens: dict[str, Denizens]
    items: dict[str, str]
    treasure: dict[str, str]


@cache
def words() -> Words:
    return msgspec.yaml.decode((content_root() / "importing" / "watabou.yaml").read_bytes(), type=Words)
