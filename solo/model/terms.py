"""The game's closed vocabularies, and the skill test that is made of them."""

from typing import Literal

from solo.model.base import Record

HEROES = "heroes"
FOES = "foes"
MAX_CREATURES = 200

Attribute = Literal["might", "dexterity", "presence", "wits"]
Defense = Literal["dodge", "endure", "resolve"]
Rank = Literal["untrained", "trained", "expert", "master"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Zone = Literal["frontline", "midline", "backline"]
Life = Literal["up", "staggered", "deadish", "dead"]
Morale = Literal["steady", "shaken", "fleeing", "fled", "surrendered"]
# Its own life; its side's lives; its side's going free; or the heroes' giving up.
Terms = Literal["", "mercy", "surrender", "leave", "yield"]
Stance = Literal["", "protecting", "holding", "held", "covering"]  # One who has "held" has had its strike.
Outcome = Literal["won", "lost", "fled", "surrendered", "stalemate"]
Level = Literal["naive", "tactical", "cunning"]
Reactions = Literal["smart", "ask", "auto", "never"]
Difficulty = Literal["trivial", "easy", "fair", "hard", "deadly"]
Pronoun = Literal["he", "she", "they", "it"]
DamageType = Literal[
    "acid", "bleeding", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing",
    "poison", "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip

ATTRIBUTES: tuple[Attribute, ...] = ("might", "dexterity", "presence", "wits")
RANKS: tuple[Rank, ...] = ("untrained", "trained", "expert", "master")
SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "huge", "gargantuan")
SPANS: dict[Size, int] = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
DEFENSE_ATTRIBUTES: dict[Defense, Attribute] = {
    "dodge": "dexterity",
    "endure": "might",
    "resolve": "presence",
}
SCHOOL_ATTRIBUTES: dict[str, Attribute] = {
    "arcane": "wits", "divine": "presence", "primal": "wits", "shadow": "presence",
}  # fmt: skip


class Test(Record, frozen=True):
    """A skill test: d20 + attribute + aptitude, to equal or beat `against`."""

    __test__ = False  # Not for pytest to collect.

    attribute: Attribute = "wits"
    aptitude: str = ""
    against: int = 12
    formula: str = ""  # An expression that stands in for `against`.
