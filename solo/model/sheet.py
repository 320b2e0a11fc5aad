"""A stat block, as an author writes it."""

from typing import Literal

from solo.dice import Dice
from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.english import looks_plural
from solo.model.powers import Power
from solo.model.terms import DamageType, Pronoun, Rank, Size, Zone
from solo.model.traits import Triggers


class Temperament(Record, frozen=True):
    """How a creature weighs its choices. Each weight is a percentage of the usual."""

    id: str
    text: str = ""
    caution: int = 100  # Dislike of being hurt.
    pack: int = 100  # Liking for a target that a friend is already on.
    guard: int = 0  # Liking for staying by its leader, and for whoever threatens them.
    prey: Literal["any", "weakest", "strongest", "backline"] = "any"
    nerve: int = 0  # Added to its morale score.
    rallies: bool = False  # Rallies its side although it is not the leader.


class Phase(Record, frozen=True):
    """A change that comes once, when HP first falls to `below` percent or less."""

    below: int
    say: str = ""
    zone: Zone | None = None
    temperament: str = ""
    conditions: tuple[str, ...] = ()
    attacks: dict[str, Power] = {}
    tick: str = ""
    effect: Effect | None = None


class Sheet(Record, frozen=True):
    """A name with a capital is a proper one ("Brea"); any other takes an article ("the thug")."""

    name: str
    hp: int
    text: str = ""
    pronoun: Pronoun = "it"
    stock: str = ""  # The creature that this one was made from.
    speed: int | None = None
    fly: int = 0
    jump: int | None = None  # Feet.
    size: Size = "medium"
    armor: int = 0
    shield: int = 0
    might: int = 0
    dexterity: int = 0
    presence: int = 0
    wits: int = 0
    constitution: int | None = None
    recovery: int = 0
    recovers: bool = False  # A boss that falls as heroes do, where the rules allow it.
    aptitudes: dict[str, Rank] = {}
    attacks: dict[str, Power] = {}
    hit_dice: int = 0
    hit_die: int = 8
    luck: Dice | None = None  # A number is dice with no terms.
    mana: int = 0
    spells: tuple[str, ...] = ()  # Abilities too.
    items: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    ac: int | None = None
    skill: int = 12
    morale: int | None = 7
    zone: Zone = "frontline"
    leader: bool = False
    surrenders: bool = True
    ruthless: bool = False
    resist: tuple[DamageType, ...] = ()
    immune: tuple[str, ...] = ()  # Damage types, and conditions.
    vulnerable: tuple[DamageType, ...] = ()
    temperament: str = ""
    phases: tuple[Phase, ...] = ()
    hero_class: str = ""
    level: int = 1
    when: Triggers = {}
    conditions: tuple[str, ...] = ()  # It starts with these.

    @property
    def is_plural(self) -> bool:
        """One creature that is spoken of as many. The name alone could be "rhinoceros"."""
        return self.pronoun == "they" and looks_plural(self.name)

    @property
    def long_jump(self) -> int:
        return 10 + 5 * (max(0, self.might) // 2) if self.jump is None else self.jump

    @property
    def speed_on_foot(self) -> int:
        return max(3, 5 + self.dexterity) if self.speed is None else self.speed


def goes_by(name: str, id: str, side: str) -> bool:
    """Whether a name means this creature: its side, its id, or the id that it and its namesakes share."""
    return name in (id, side) or id.rstrip("0123456789") == f"{name}-"


class Recruit(Record, frozen=True):
    """One creature as a file lists it. `at` is a square's name; with none it is placed by zone."""

    id: str
    sheet: Sheet
    side: str = "foes"
    at: str = ""
    conditions: tuple[str, ...] = ()
    count: str = ""  # An expression for how many there are, where that is not known until play.
    hostile: bool = False  # It was written `side: foes`, and so never takes the side of whoever calls it.
