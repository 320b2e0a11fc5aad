"""Exact odds: of a dice expression, and of a d20 rolled plain, Favored or Hindered."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb, exp, lgamma, log, log1p

from solo.dice.notation import Dice, Term

# Beyond this many steps exact arithmetic would keep the player waiting.
_EXACT_STEPS = 400_000

Weights = dict[int, int]


def d20_faces(edge: int) -> tuple[int, ...]:
    """How many of 400 rolls keep each face, 1 to 20. `edge` is 1 Favored, -1 Hindered or 0."""
    return tuple(20 + edge * (2 * face - 21) for face in range(1, 21))


@lru_cache(maxsize=1024)
def mean(dice: Dice) -> Fraction:
    """Exact, except that keeping some of a huge pool is worked in floating point."""
    return sum((term.sign * _term_mean(term) for term in dice.terms), Fraction(dice.bonus))


@lru_cache(maxsize=1024)
def average(dice: Dice) -> float:
    return float(mean(dice))


@lru_cache(maxsize=256)
def distribution(dice: Dice) -> dict[int, Fraction] | None:
    """The chance of each total, or None where there are too many to work out at once."""
    spread = dice.highest - dice.lowest + 1
    if sum(_steps(term) for term in dice.terms) * spread > _EXACT_STEPS:
        return None
    weights = {dice.bonus: 1}
    for term in dice.terms:
        weights = _add(weights, {term.sign * total: n for total, n in _term_weights(term).items()})
    outcomes = sum(weights.values())
    return {total: Fraction(weights[total], outcomes) for total in sorted(weights)}


def _steps(term: Term) -> int:
    return term.number ** (2 if term.keep else 1) * term.sides * (term.explosions + 1)


def _die_weights(term: Term) -> Weights:
    sides, cap = term.sides, term.explosions
    if term.fate or term.hits:
        return Counter(map(term.score, range(1, sides + 1)))
    weights = {cap * sides + sides: 1}
    for burst in range(cap + 1):
        weights |= dict.fromkeys(range(burst * sides + 1, (burst + 1) * sides), sides ** (cap - burst))
    return weights


def _add(first: Weights, second: Weights) -> Weights:
    sums: Counter[int] = Counter()
    for left, left_ways in first.items():
        for right, right_ways in second.items():
            sums[left + right] += left_ways * right_ways
    return sums


def _term_weights(term: Term) -> Weights:
    die = _die_weights(term)
    if not term.keep:
        weights = {0: 1}
        for _ in range(term.number):
            weights = _add(weights, die)
        return weights
    # Deal out the faces best first, tracking (dice dealt, sum kept).
    dealt: dict[tuple[int, int], int] = {(0, 0): 1}
    for face in sorted(die, reverse=term.keep > 0):
        following: Counter[tuple[int, int]] = Counter()
        for (used, total), ways in dealt.items():
            for showing in range(term.number - used + 1):
                kept = max(0, min(showing, term.kept - used))
                arrangements = comb(term.number - used, showing) * die[face] ** showing
                following[used + showing, total + kept * face] += ways * arrangements
        dealt = following
    return {total: ways for (used, total), ways in dealt.items() if used == term.number}


def _term_mean(term: Term) -> Fraction:
    sides = term.sides
    if term.fate or term.hits:
        return term.number * Fraction(sum(map(term.score, range(1, sides + 1))), sides)
    one_die = Fraction(sides + 1, 2) * sum(Fraction(1, sides**n) for n in range(term.explosions + 1))
    if term.kept == term.number:
        return term.number * one_die
    if term.keep < 0:
        return term.number * one_die - _term_mean(term._replace(keep=term.number - term.kept))
    # The kept sum is, over each value, how many kept dice reach it.
    exact = _steps(term) * (term.explosions + 1) <= _EXACT_STEPS // 20
    total = Fraction(0)
    for value in range(sides * (term.explosions + 1)):
        bursts, face = divmod(value, sides)
        chance = Fraction(sides - face, sides ** (bursts + 1))
        if exact:
            total += _kept_reaching(term, chance)
        elif chance * term.number > 1e-13:
            total += Fraction(_kept_reaching_roughly(term, float(chance)))
        else:
            break
    return total


def _kept_reaching(term: Term, chance: Fraction) -> Fraction:
    number = term.number
    return term.kept - sum(
        (
            (term.kept - n) * comb(number, n) * chance**n * (1 - chance) ** (number - n)
            for n in range(term.kept)
        ),
        Fraction(0),
    )


def _kept_reaching_roughly(term: Term, chance: float) -> float:
    if chance == 1:
        return term.kept
    number, expected = term.number, term.number * chance
    margin = 8 * (expected * (1 - chance)) ** 0.5 + 8
    return sum(
        min(n, term.kept)
        * exp(
            lgamma(number + 1)
            - lgamma(n + 1)
            - lgamma(number - n + 1)
            + n * log(chance)
            + (number - n) * log1p(-chance)
        )
        for n in range(max(1, int(expected - margin)), min(number, int(expected + margin)) + 1)
    )
