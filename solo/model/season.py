"""The state of a season in a country."""

from copy import copy
from typing import Literal

from solo.model.base import Record, State
from solo.model.country import Danger
from solo.model.creature import Creature
from solo.model.sheet import Recruit
from solo.model.terms import Pronoun

Parting = Literal["fled", "spared", "ransomed"]


def plan_clock(faction: str) -> str:
    return f"plan-{faction}"


class MapSpot(Record, frozen=True):
    """A place on the map. `lair` is the faction that lives there."""

    x: int
    y: int
    lair: str = ""
    hidden: bool = False
    ruined: bool = False
    seen: bool = False


class Road(Record, frozen=True):
    ends: tuple[str, str]
    days: int = 1


class Plan(Record, frozen=True):
    """How far a faction has got. Its clock is among the world's."""

    targets: tuple[str, ...]  # A place for each step.
    done: int = 0
    fate: Literal["", "broken", "swallowed"] = ""
    swallowed: tuple[str, ...] = ()


class Job(Record, frozen=True):
    number: int
    kind: str
    tale: str
    faction: str
    place: str
    person: str
    danger: Danger
    pay: int
    until: int  # The last day to set out.
    stake: int = 0  # The days that it costs the faction.


class DelveRoom(Record, frozen=True):
    """A room of the delve in hand. `ways` has the number of the room in each direction."""

    x: int
    y: int
    mark: str
    ways: dict[str, int]
    event: str = ""
    entered: bool = False


class Rival(Record, frozen=True):
    """A foe who got away, and will be back from the day `due`."""

    name: str
    creature: str
    pronoun: Pronoun
    faction: str
    place: str
    parting: Parting
    grudge: bool
    due: int
    lessons: tuple[str, ...] = ()
    returns: int = 0
    fate: Literal["", "dead", "joined", "quits"] = ""


class Grave(Record, frozen=True):
    name: str
    words: str


class Season(State):
    """Its dicts and tuples are replaced, never changed in place, so that a copy can be shallow."""

    # Each order is a verb of `campaign.flow` and its words. `orders` are carried out at once, and the
    # `agenda` one by one while no screen is `waiting` for the player.
    orders: tuple[str, ...] = ()
    agenda: tuple[str, ...] = ()
    waiting: bool = True
    draws: int = 0
    dealt: dict[str, int] = {}  # How often each event, tale and name has been used.

    day: int = 0
    home: str = ""
    at: str = ""
    sites: dict[str, MapSpot] = {}
    roads: tuple[Road, ...] = ()
    plans: dict[str, Plan] = {}
    faction: str = ""  # The one in hand, which `setback` and a fight fall on.
    news: tuple[str, ...] = ()

    board: tuple[Job, ...] = ()
    job: Job | None = None
    posted: int = 0
    done: int = 0
    event: str = ""  # The one on the screen; empty for the job itself.
    rooms: tuple[DelveRoom, ...] = ()  # While the company is in a delve.
    room: int = 0  # The one that it is in.

    level: int = 1
    bench: tuple[Creature, ...] = ()  # Never changed: one who takes the road is a copy.
    aside: tuple[Creature, ...] = ()  # Watching a champion fight.
    wounds: dict[str, int] = {}  # The days of rest that each hero needs.
    graves: tuple[Grave, ...] = ()
    mourned: int = 0  # How many of those the journal has.
    hopefuls: tuple[Recruit, ...] = ()
    stock: tuple[str, ...] = ()

    rivals: dict[str, Rival] = {}  # By the id that each has in a fight.
    renown: int = 0  # The name that the player has been told of.
    rival: str = ""  # The one in hand.
    captives: tuple[Recruit, ...] = ()
    ending: str = ""

    def copy(self) -> "Season":
        return copy(self)
