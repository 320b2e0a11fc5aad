"""Dice as people write them: `2d6+1`, `d%`, `4d6kh3`, `1d6!2`, `4dF`, `5d6>=5`."""

import re
import unicodedata
from functools import cached_property, lru_cache
from typing import NamedTuple

from solo.errors import UsageError

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_EXPLOSIONS = 100

_MINUS_SIGNS = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-") | {
    0x2264: "<=",
    0x2265: ">=",
}
_PART = re.compile(
    r"(?P<sign>[+-]?)(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)"
    r"(?P<options>(?:k[hl]?[0-9]*|![0-9]*)*)(?:(?P<test>[<>]=?|=)(?P<target>[0-9]+))?|(?P<number>[0-9]+))"
)
_EXAMPLES = "Write dice like 2d6+1, d%, 4d6kh3, 1d6!2, 4dF or 5d6>=5."


class DiceError(UsageError):
    """Text that is not dice, or dice beyond the limits."""


class Term(NamedTuple):
    """Like dice, rolled together. `keep` is positive for the highest, negative for the lowest.

    A Fate die is a d3 less 2. With `hits`, each die counts 1 if its face is in that range, and otherwise 0.
    """

    number: int
    sides: int
    keep: int = 0
    explosions: int = 0
    sign: int = 1
    fate: bool = False
    hits: tuple[int, int] | None = None

    def score(self, face: int) -> int:
        if self.hits:
            return int(self.hits[0] <= face <= self.hits[1])
        return face - 2 if self.fate else face

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and the most that it comes to, before its sign."""
        if self.hits or self.fate:
            scores = [self.score(face) for face in range(1, self.sides + 1)]
            return self.number * min(scores), self.number * max(scores)
        most = self.kept * self.sides * (self.explosions + 1)
        return most if self.sides == 1 else self.kept, most

    @property
    def kept(self) -> int:
        return abs(self.keep) or self.number

    def __str__(self) -> str:
        explode = f"!{self.explosions}" if self.explosions else ""
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        low, high = self.hits or (0, 0)
        test = f">={low}" if high == self.sides else f"<={high}" if low == 1 else f"={low}"
        return f"{self.number}d{'F' if self.fate else self.sides}{explode}{keep}{test * bool(self.hits)}"


class Dice:
    """A sum of terms and a constant. Immutable."""

    def __init__(self, terms: tuple[Term, ...] = (), bonus: int = 0) -> None:
        self.terms = terms
        self.bonus = bonus
        # The sides of its only die, if it is one plain die and a constant, as most damage is. Otherwise 0.
        self.lone_die = terms[0].sides if terms and terms == (Term(1, terms[0].sides),) else 0
        text = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in terms)
        self.text = (f"{text}{bonus:+d}" if bonus or not text else text).removeprefix("+")

    @property
    def lowest(self) -> int:
        return self.bonus + sum(term.sign * term.bounds[term.sign < 0] for term in self.terms)

    @cached_property
    def highest(self) -> int:
        return self.bonus + sum(term.sign * term.bounds[term.sign > 0] for term in self.terms)

    @cached_property
    def top_faces(self) -> int:
        """Every die at its best face, with no explosion: what "maximum damage" deals."""
        return Dice(tuple(term._replace(explosions=0) for term in self.terms), self.bonus).highest

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    """Read dice in any case and with any spaces, or raise DiceError."""
    plain = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).lower()
    shown = repr(text if len(text) <= 40 else text[:40] + "...")
    if re.search(r"[0-9]\s+[0-9]", plain):
        raise DiceError(f"{shown} has two numbers with nothing between them. {_EXAMPLES}")
    plain = "".join(plain.split())
    if not plain:
        raise DiceError(f"There are no dice here. {_EXAMPLES}")
    terms: list[Term] = []
    bonus = position = rolled = 0
    while position < len(plain):
        part = _PART.match(plain, position)
        if part is None or (position and not part["sign"]):
            raise DiceError(f"{shown} is not dice: I stopped at {plain[position:][:10]!r}. {_EXAMPLES}")
        position = part.end()
        sign = -1 if part["sign"] == "-" else 1
        if part["number"]:
            bonus += sign * _number(part["number"])
            continue
        terms.append(_term(part, sign))
        rolled += terms[-1].number
        if rolled > MAX_DICE:
            raise DiceError(f"{shown} is over the limit of {MAX_DICE:,} dice.")
    return Dice(tuple(terms), bonus)


def _number(digits: str) -> int:
    if len(digits.lstrip("0")) > 9:
        raise DiceError(
            f"{digits[:12]}... is too large: the limit is {MAX_DICE:,} dice of {MAX_SIDES:,} sides, "
            "plus a number of nine digits."
        )
    return int(digits.lstrip("0") or 0)


def _term(part: re.Match[str], sign: int) -> Term:
    number = _number(part["count"] or "1")
    sides = {"%": 100, "f": 3}.get(part["sides"]) or _number(part["sides"])
    if sides > MAX_SIDES:
        raise DiceError(f"A d{sides} is over the limit of {MAX_SIDES:,} sides.")
    if not number or not sides:
        raise DiceError(f"{number}d{sides} rolls nothing: it takes at least one die with one side.")
    fate = part["sides"] == "f"
    if (fate or part["test"]) and (part["options"] or (fate and part["test"])):
        raise DiceError("Fate dice, and dice that count successes, take nothing more. Write 4dF, or 5d6>=5.")
    if fate or part["test"]:
        return Term(number, sides, sign=sign, fate=fate, hits=None if fate else _hits(part, sides))
    keep = explosions = 0
    for option, digits in re.findall(r"(k[hl]?|!)([0-9]*)", part["options"]):
        if explosions if option == "!" else keep:
            raise DiceError(f"{number}d{sides} has {option} twice. Give it once.")
        if option == "!":
            explosions = _cap(digits, f"{number}d{sides}")
        else:
            keep = _number(digits or "1")
            if not 1 <= keep <= number:
                raise DiceError(f"{number}d{sides} cannot keep {keep}: keep 1 to {number} of them.")
            keep = -keep if option == "kl" else keep
    return Term(number, sides, keep, explosions, sign)


def _hits(part: re.Match[str], sides: int) -> tuple[int, int]:
    test, target = part["test"], _number(part["target"])
    low = 1 if "<" in test else max(1, target + (test == ">"))
    high = sides if ">" in test else min(sides, target - (test == "<"))
    if low > high:
        raise DiceError(f"No face of a d{sides} is {test}{target}. Count faces from 1 to {sides}.")
    return low, high


def _cap(digits: str, dice: str) -> int:
    if not digits:
        raise DiceError(f"An exploding die needs a cap on its extra rolls, as in {dice}!2.")
    cap = _number(digits)
    if cap > MAX_EXPLOSIONS:
        raise DiceError(f"{dice}!{cap} is over the limit of {MAX_EXPLOSIONS} extra rolls a die.")
    return cap
