"""A d20 about to be rolled, and the figures that describe a roll's chances."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from solo.model.creature import Creature
from solo.model.events import Purpose, Result
from solo.model.stats import Parts

# A roll's result, from its d20, its second die, and its total less what it needs.
Judge = Callable[[int, int, int], Result]


class Check(Struct, gc=False):
    """A d20 about to be rolled. The odds that are shown and the roll itself both come from it."""

    purpose: Purpose
    actor: Creature
    name: str
    parts: Parts
    against: int
    needs: int
    favored: tuple[str, ...] = ()
    hindered: tuple[str, ...] = ()
    die: int = 0
    against_parts: Parts = ()
    reflex: bool = False  # Made in answer to another's deed, so that no clock counts its failure.
    idle: bool = False  # Nothing rides on it, so that a critical earns no Luck.

    @property
    def edge(self) -> int:
        """By its own causes. `Ruleset.edge` adds any of the ruleset's."""
        return (1 if self.favored else 0) - (1 if self.hindered else 0)


class Odds(NamedTuple):
    """An attack's or a test's exact chances, before any Luck."""

    success: float
    critical: float = 0.0
    needs: int | None = None  # The least total that succeeds, where one number settles it.
    damage: float = 0.0  # Expected, misses counted.
    foiled: float = 0.0  # That it is stopped so well that it does not even graze.


class Comeback(Struct, gc=False):
    """An attack on someone who may hit back. Hits are expected ones, with a critical counted double."""

    hits: float  # By the attacker.
    chance: float  # That the reaction is spent.
    returned: float  # Hits on the attacker,
    damage: float  # and what each would do.
