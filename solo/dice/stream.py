"""Randomness as a seed and a counter, so that saving it takes two numbers."""

import struct
from functools import lru_cache
from hashlib import shake_128

from msgspec import Struct

from solo.dice.notation import Dice

_BLOCK = struct.Struct("<64Q")


@lru_cache(maxsize=16)
def _block(seed: str, index: int) -> tuple[int, ...]:
    return _BLOCK.unpack(shake_128(f"{seed}:{index}".encode()).digest(_BLOCK.size))


class DieWanted(Exception):
    """The player rolls their own dice, and has not given this one yet."""

    def __init__(self, sides: int, actor: str, purpose: str) -> None:
        super().__init__(sides, actor, purpose)
        self.sides = sides
        self.actor = actor
        self.purpose = purpose


class Stream(Struct, omit_defaults=True):
    """One sequence of rolls. Streams with different seeds, such as "7/rules" and "7/ai", never meet.

    `forced` holds the next faces by die size. When `manual`, a die with none queued raises DieWanted.
    """

    seed: str
    counter: int = 0
    forced: dict[int, list[int]] = {}
    manual: bool = False

    def copy(self) -> "Stream":
        forced = {sides: faces[:] for sides, faces in self.forced.items()}
        return Stream(self.seed, self.counter, forced, self.manual)

    def die(self, sides: int, actor: str = "", purpose: str = "") -> int:
        if self.forced and self.forced.get(sides):
            return self.forced[sides].pop(0)
        if self.manual:
            raise DieWanted(sides, actor, purpose)
        drawn = self.counter
        self.counter = drawn + 1
        return _block(self.seed, drawn >> 6)[drawn & 63] % sides + 1

    def roll(self, dice: Dice, actor: str = "", purpose: str = "") -> tuple[int, tuple[int, ...]]:
        """The total, and what each die came to, dropped ones included."""
        if dice.lone_die:
            face = self.die(dice.lone_die, actor, purpose)
            return dice.bonus + face, (face,)
        total = dice.bonus
        shown: list[int] = []
        for term in dice.terms:
            number, sides, keep, explosions, sign = term[:5]
            results = []
            for _ in range(number):
                result = face = self.die(sides, actor, purpose)
                spare = explosions
                while spare and face == sides:
                    face = self.die(sides, actor, purpose)
                    result += face
                    spare -= 1
                results.append(result)
            shown += map(term.score, results) if term.fate else results
            if keep:
                results = sorted(results, reverse=keep > 0)[: abs(keep)]
            total += sign * sum(map(term.score, results))
        return total, tuple(shown)
