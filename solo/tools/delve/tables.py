"""The tables of content/delve.yaml."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec

from solo.authoring import content_root
from solo.model.base import Record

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
