"""The keys of what delves are made from."""

from typing import TypeVar

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import Entries, ListOf, MapOf
from solo.authoring.effects import AKA
from solo.authoring.kinds import TEXT, WORD, Kind, Ref, scalar
from solo.authoring.nodes import Node
from solo.authoring.reader import Reader
from solo.authoring.traits import TEST
from solo.generation.delves.plans import plan_fault
from solo.model.delves import DelveKit, DelveShape, Dwellers, Envoy, Lock, Risk, Room, Site

T = TypeVar("T")


class Some(ListOf[T]):
    """A list with something in it."""

    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        if not (found := super().read(node, reader)):
            raise node.invalid("One of these is picked at random, so list at least one that is sound.")
        return found


class Prizes(MapOf[str, str]):
    def read(self, node: Node, reader: Reader) -> dict[str, str]:
        if not (found := super().read(node, reader)):
            raise node.invalid("A site needs a prize. Write one, as in 'amber cup: It has a wasp in it.'")
        return found


class Plan(Kind[tuple[str, ...]]):
    label = "rows, after `|`"

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        rows = tuple(scalar(node, "a plan").text.strip("\n").split("\n"))
        if fault := plan_fault(rows):
            raise node.invalid(fault)
        return rows


def _texts(**docs: str) -> list[Key]:
    return [Key(name, TEXT, doc, required=True) for name, doc in docs.items()]


def _lists(**docs: str) -> list[Key]:
    return [Key(name, Some(TEXT), doc, required=True) for name, doc in docs.items()]


ROOM = Block("room", "A room of a delve.", Room, keys=(
    *_texts(title="Give its name.", text="Say what is seen.", thing="Name a thing to examine.",
            detail="Say what that looks like."),
    Key("ground", Ref("ground"), "Name the ground for a fight there.", required=True),
))  # fmt: skip

SITE = Block("site", "A kind of place to delve in.", Site, keys=(
    AKA,
    *_lists(names="List what it may be called: `Abbey`.", epithets="List whose it may be: `Silent Sisters`.",
            hooks="List reasons to go. They may use `{prize}`."),
    Key("prizes", Prizes(TEXT, TEXT), "Give each prize's name, and what it looks like.", required=True),
    *_texts(clock="Name its alarm clock.", alarm="Say what happens when that fills."),
    Key("gate", ROOM, "Give the way in.", required=True),
    Key("haven", ROOM, "Give the safe room.", required=True),
    Key("lair", ROOM, "Give the room with the prize.", required=True),
    Key("rooms", ListOf(ROOM), "Its other rooms."),
))  # fmt: skip

SHAPE = Block("delve shape", "How a delve's rooms are joined.", DelveShape, keys=(
    AKA,
    Key("text", TEXT, "What the party has heard of it."),
    Key("plans", Some(Plan()), "Draw at least one [plan](generators.md#delves).", required=True),
))  # fmt: skip

ENVOY = Block("envoy", "Who speaks for dwellers that have lost their ground.", Envoy, keys=_texts(
    name="Give a name.", text="Say how they look.", greeting="Give their first words.",
    token="Name what was taken from them.", token_text="Say what that looks like.",
))  # fmt: skip

DWELLERS = Block("dwellers", "How a band lives in a delve.", Dwellers, keys=(
    Key("name", TEXT, "What they are called here.", default="the band's name"),
    *_texts(chief="Say how their leader is found, with the `{prize}`.", offer="Give a way to talk to them.",
            peace="Say how it goes if it works."),
    *_lists(signs="List traces of them.", doings="List what they may be found doing."),
    Key("talk", TEXT, "What a prisoner says."),
    Key("envoy", ENVOY, "With one, they may be the rivals who ask for help."),
))  # fmt: skip

LOCK = Block("lock", "A door of a delve, and its key.", Lock, keys=_texts(
    key="Name the key.", text="Say what it looks like.", door="Say what the door is.",
    locked="Say what the player is told at it.",
))  # fmt: skip

RISK = Block("risk", "A test in a delve, for treasure or a wound.", Risk, keys=(
    *_texts(text="Say what is offered.", success="Say how it goes well.", failure="Say how it goes badly."),
    Key("test", TEST, "Give the test.", required=True),
))  # fmt: skip

KIT = Block("delve kit", "Parts for delves. Yours are added to the stock ones.", DelveKit, keys=(
    Key("sites", Entries(SITE), "Kinds of place."),
    Key("shapes", Entries(SHAPE), "Ways to join rooms."),
    Key("dwellers", MapOf(Ref("band"), DWELLERS), "Who may live there."),
    Key("rooms", ListOf(ROOM), "Rooms that any site may have."),
    Key("locks", ListOf(LOCK), "Doors and their keys."),
    Key("risks", ListOf(RISK), "Tests for treasure."),
    Key("lines", MapOf(WORD, Some(TEXT)), "Other wordings for the lines of the stock kit."),
))  # fmt: skip
