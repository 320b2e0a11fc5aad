"""What delves are made from."""

from solo.model.base import Record
from solo.model.terms import Test


class Room(Record, frozen=True):
    title: str
    text: str
    thing: str
    detail: str  # What the thing looks like.
    ground: str


class Site(Record, frozen=True):
    id: str
    names: tuple[str, ...]
    epithets: tuple[str, ...]
    hooks: tuple[str, ...]
    prizes: dict[str, str]
    clock: str
    alarm: str  # Said when the clock fills.
    gate: Room
    haven: Room
    lair: Room
    rooms: tuple[Room, ...] = ()
    aka: tuple[str, ...] = ()


class DelveShape(Record, frozen=True):
    id: str
    plans: tuple[tuple[str, ...], ...]
    text: str = ""
    aka: tuple[str, ...] = ()


class Envoy(Record, frozen=True):
    name: str
    text: str
    greeting: str
    token: str  # What was taken from them.
    token_text: str


class Dwellers(Record, frozen=True):
    """How a band lives in a delve. The id is the band's."""

    id: str
    chief: str
    signs: tuple[str, ...]
    doings: tuple[str, ...]
    offer: str
    peace: str
    name: str = ""
    talk: str = ""
    envoy: Envoy | None = None


class Lock(Record, frozen=True):
    key: str
    text: str
    door: str
    locked: str


class Risk(Record, frozen=True):
    text: str
    test: Test
    success: str
    failure: str


class DelveKit(Record, frozen=True):
    """All the kits of a catalog are pooled."""

    sites: dict[str, Site] = {}
    shapes: dict[str, DelveShape] = {}
    dwellers: dict[str, Dwellers] = {}
    rooms: tuple[Room, ...] = ()
    locks: tuple[Lock, ...] = ()
    risks: tuple[Risk, ...] = ()
    lines: dict[str, tuple[str, ...]] = {}
