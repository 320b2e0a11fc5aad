"""A country as its author wrote it: the parts from which a seed makes a season. See docs/countries.md."""

from typing import Literal

from solo.model.base import Record
from solo.model.classes import Perk
from solo.model.effects import Choice, Effect
from solo.model.sheet import Recruit
from solo.model.traits import Triggers

Layout = Literal["clash", "escort", "hold", "ambushed", "ambush", "reach"]
Danger = Literal["easy", "fair", "hard", "deadly"]
# What the key `season` can ask for.
Turn = Literal["begin", "onward", "burn", "close-road", "swallow", "reveal", "enlist", "find", "mend"]
# When the engine deals an event. A job's `before` names decks of the author's own.
DECKS = ("town", "road", "debt", "grudge", "talk", "killing", "sparing", "hero", "eve", "after")
# And the rooms of a delve, by their marks in its plan. The job itself is in `L`.
ROOM_DECKS = {"G": "threshold", ".": "passage", "F": "guardroom", "T": "hoard", "H": "haven"}
AVOIDING = ("peace", "slip")  # The results of a standoff's choice that do without the fight.
ENDINGS = ("held", "fallen", "dead")

CHIEF, WARD = "chief", "ward"  # The ids of a fight's named foe, and of the ally named for the job's person.
SQUARES = ("spot", "entrance", "far-exit")
TEXT_FLAGS = (
    "home", "place", "faction", "against", "leader", "target", "person", "rival", "met", "hero", "job",
    "calling", "fallen", "ruin", *SQUARES,
)  # fmt: skip
NUMBER_FLAGS = (
    "day", "level", "mercy", "plans", "graves", "jobs-done", "thinned", "roused", "strength", "score",
    "ruins",
)  # fmt: skip


class Battle(Record, frozen=True):
    """A fight to be generated. With no `foes` it is against the faction in hand."""

    layout: Layout = "clash"
    danger: Danger | None = None
    strength: int = 100
    foes: tuple[str, ...] = ()
    ground: str = ""
    goal: str = ""
    win: str = ""
    lose: str = ""
    spot: str = ""
    prize: str = ""
    allies: tuple[Recruit, ...] = ()
    chief: bool = False
    champion: bool = False
    waves: tuple[int, ...] = ()
    when: Triggers = {}
    won: Effect | None = None
    lost: Effect | None = None


class Happening(Record, frozen=True):
    """One screen from a deck. With a `fight`, its choices are those of a standoff."""

    id: str
    at: str = "road"
    title: str = ""
    when: str = ""
    first: bool = False
    text: str = ""
    effect: Effect | None = None
    choices: dict[str, Choice] = {}
    fight: Battle | None = None
    sign: str = ""  # Of a delve's room: what can be told of it from the next.


class JobVariant(Record, frozen=True):
    """One telling of a kind of job."""

    id: str
    title: str
    text: str
    threat: str = ""
    ignored: str = ""
    when: str = ""
    at: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    ground: str = ""
    choices: dict[str, Choice] = {}
    done: Effect | None = None
    failed: Effect | None = None


class JobDelve(Record, frozen=True):
    """The rooms between a job's place and its fight."""

    plans: tuple[tuple[str, ...], ...]
    clock: str = ""


class JobKind(Record, frozen=True):
    id: str
    fight: Battle
    tales: dict[str, JobVariant]
    pay: int = 40
    days: int = 1
    stake: int = 5
    dangers: tuple[Danger, ...] = ("easy", "fair", "fair", "hard")
    before: tuple[str, ...] = ()
    choices: dict[str, Choice] = {}
    finds: int = 25
    lair: bool = False
    delve: JobDelve | None = None


class PlanStep(Record, frozen=True):
    threat: str
    text: str
    days: int = 24
    full: Effect | None = None
    last: str = ""  # What it means for the last fight: these words, these foes and this effect.
    brings: tuple[str, ...] = ()
    costs: Effect | None = None


class Faction(Record, frozen=True):
    id: str
    name: str
    leader: str
    troops: tuple[str, ...]
    plan: tuple[PlanStep, ...]
    veterans: tuple[str, ...] = ()
    sergeants: tuple[str, ...] = ()
    text: str = ""
    feats: tuple[str, ...] = ()
    lair: str = ""
    broken: str = ""
    arrives: str = ""


class PlaceKind(Record, frozen=True):
    id: str
    ground: str
    name: str = ""
    text: str = ""
    tags: tuple[str, ...] = ()

    @property
    def called(self) -> str:
        return self.name or self.id.replace("-", " ").title()


class Country(Record, frozen=True):
    last_fight: Battle
    days: int = 84
    levels: tuple[int, ...] = (1, 2, 4, 6, 8, 10, 12, 14, 16)
    foe_level: int = 9
    bite: tuple[int, ...] = ()
    bite_under: dict[str, int] = {}  # By ruleset, in percent.
    lair_level: int = 6
    measure: tuple[str, ...] = ("fighter", "rogue")
    wage: int = 3
    wound: str = ""
    names: tuple[str, ...] = ("Abney", "Bettris", "Cade", "Dorrit", "Elkin", "Fenn", "Garrow", "Hesper")
    pasts: tuple[str, ...] = ()
    staples: tuple[str, ...] = ()
    works: dict[str, Choice] = {}
    factions: dict[str, Faction] = {}
    jobs: dict[str, JobKind] = {}
    events: dict[str, Happening] = {}
    places: dict[str, PlaceKind] = {}
    lessons: dict[str, Perk] = {}
