"""An encounter, as loaded: names looked up, counts expanded and digits turned into squares."""

from solo.board import Tile
from solo.model.base import Record
from solo.model.effects import ClockSpec, Effect
from solo.model.powers import Power
from solo.model.sheet import Recruit
from solo.model.terms import Difficulty, Test
from solo.model.traits import Triggers


class Trap(Record, frozen=True):
    """Springs once on whoever enters its square. Foes know where it is."""

    id: str
    at: str
    power: Power
    against: int = 12  # To avoid it, to find it and to disarm it.
    hidden: bool = True


class Stunt(Record, frozen=True):
    """Something in the room to use once: a lever, a chandelier, a rug.

    The user must be next to `at`, if it is given. On a success `power` lands on everyone on the
    squares of `hits`, or else on an enemy of the user's choice within its range.
    """

    id: str
    text: str
    at: str = ""
    test: Test | None = None
    power: Power | None = None
    hits: tuple[str, ...] = ()
    success: Effect | None = None
    failure: Effect | None = None
    phrases: tuple[str, ...] = ()


class Encounter(Record, frozen=True):
    """`map` holds terrain alone: its @ marks are `starts`, and its digits each recruit's `at`."""

    foes: tuple[Recruit, ...]
    title: str = ""
    intro: str = ""
    rules: str = ""
    house: dict[str, str] = {}
    party: tuple[Recruit, ...] = ()  # In an adventure it only says where heroes stand.
    map: tuple[str, ...] = ()
    legend: dict[str, Tile] = {}
    starts: tuple[str, ...] = ()
    clocks: dict[str, ClockSpec] = {}
    first: str = ""  # A side.
    surprised: tuple[str, ...] = ()  # Sides, or creatures.
    traps: dict[str, Trap] = {}
    stunts: dict[str, Stunt] = {}
    objects: dict[str, str] = {}  # Square name to the item that lies there.
    difficulty: Difficulty | None = None  # For its own party, as the simulator judges it.
    level: int = 0  # The party's, for the simulator, if it is not the one they start at.
    teaches: bool = False  # Give a hint at each new thing.
    won: Effect | None = None
    lost: Effect | None = None
    fled: Effect | None = None
    surrendered: Effect | None = None
    stalemate: Effect | None = None
    allies: tuple[Recruit, ...] = ()
    goal: str = ""
    win: str = ""  # Expressions. With `win`, an empty field is no victory.
    lose: str = ""
    when: Triggers = {}
