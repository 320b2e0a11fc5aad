"""The exact odds of two d20s rolled against each other."""

from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct

from solo.dice.odds import d20_faces

Rung = Literal["fails", "both", "half", "redirect", "natural"]
_PAIRS = 400 * 400


def rung(natural: int, margin: int) -> Rung:
    """How a counterattack goes, from its d20 and its total less the attack's."""
    if natural == 20:
        return "natural"
    if margin < 0:
        return "fails"
    return "both" if margin <= 5 else "half" if margin <= 10 else "redirect"


@lru_cache(maxsize=1024)
def meets(net: int, attack_edge: int, defense_edge: int = 0) -> float:
    """The chance that an attack equals or beats a defence, with `net` more added to it."""
    return (
        sum(
            ways * other_ways
            for attack, ways in enumerate(d20_faces(attack_edge), 1)
            for defense, other_ways in enumerate(d20_faces(defense_edge), 1)
            if attack + net >= defense
        )
        / _PAIRS
    )


def lands(net: int, attack_edge: int) -> float:
    """The chance that it hits, which it never does against a natural 20."""
    over_a_twenty = sum(ways for attack, ways in enumerate(d20_faces(attack_edge), 1) if attack + net >= 20)
    return meets(net, attack_edge) - over_a_twenty / 400 / 20


def counter_chances(net: int, attack_edge: int, counter_edge: int) -> dict[Rung, float]:
    """The chance of each rung, with `net` more added to the counterattack than to the attack."""
    ways: dict[Rung, int] = dict.fromkeys(get_args(Rung), 0)
    for attack, attack_ways in enumerate(d20_faces(attack_edge), 1):
        for counter, counter_ways in enumerate(d20_faces(counter_edge), 1):
            ways[rung(counter, counter + net - attack)] += attack_ways * counter_ways
    return {step: count / _PAIRS for step, count in ways.items()}


class CounterOdds(Struct, frozen=True):
    rungs: tuple[tuple[Rung, float], ...]
    hits: float  # That the counterattack lands.
    lands: float  # The share of the attack's own damage to expect.
    turned: float  # That the attack can be sent at someone else.
    natural: float


@lru_cache(maxsize=1024)
def counter_odds(net: int, attack_edge: int, counter_edge: int) -> CounterOdds:
    chances = counter_chances(net, attack_edge, counter_edge)
    return CounterOdds(
        tuple(chances.items()),
        hits=1 - chances["fails"],
        lands=chances["fails"] + chances["both"] + chances["half"] / 2,
        turned=chances["redirect"] + chances["natural"],
        natural=chances["natural"],
    )
