"""The tables of content/delve.yaml, and drawing from them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeVar

import msgspec

from solo.authoring import content_root
from solo.dice import Stream
from solo.model.base import Record

T = TypeVar("T")
Ground = Literal["pillars", "rubble", "clutter", "stream", "chasm"]


class Room(NamedTuple):
    title: str
    text: str
    thing: str
    detail: str
    ground: Ground


class Lock(NamedTuple):
    key: str
    text: str
    door: str
    locked: str


class Risk(NamedTuple):
    text: str
    attribute: str
    aptitude: str
    success: str
    failure: str


class Site(Record, frozen=True):
    names: list[str]
    epithets: list[str]
    hooks: list[str]
    prizes: dict[str, str]
    clock: tuple[str, str]  # Its name, and what is said when it fills.
    gate: Room
    haven: Room
    lair: Room
    rooms: list[Room]


class Faction(Record, frozen=True):
    name: str
    troops: dict[str, int]
    chief: tuple[str, int, str]  # The creature, its cost, and how it is found.
    signs: list[str]
    doings: list[str]
    parley: tuple[str, str]  # What is offered, and what success brings.
    talk: str = ""
    envoy: tuple[str, ...] = ()  # Name, looks and greeting.
    token: tuple[str, ...] = ()  # Name and looks.


class Tables(Record, frozen=True):
    sites: list[Site]
    rooms: list[Room]
    factions: list[Faction]
    locks: list[Lock]
    risks: list[Risk]
    finds: list[str]
    treasures: list[str]
    caches: list[str]


@cache
def tables() -> Tables:
    return msgspec.yaml.decode((content_root() / "delve.yaml").read_bytes(), type=Tables)


class Lots:
    """Draws on a Stream, whose rolls are the same in every version of Python."""

    def __init__(self, seed: str) -> None:
        self._stream = Stream(seed)

    def between(self, low: int, high: int) -> int:
        return low + self._stream.die(high - low + 1) - 1

    def pick(self, among: Sequence[T]) -> T:
        return among[self.between(0, len(among) - 1)]

    def shuffled(self, among: Iterable[T]) -> list[T]:
        left = list(among)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
