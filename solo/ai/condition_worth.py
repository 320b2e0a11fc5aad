"""What a condition is worth to its bearer, read off its data so that an author's own are weighed too."""

from functools import lru_cache

from solo.dice.odds import average
from solo.model.stats import Stats
from solo.model.traits import Condition

# Each pair is a share of the damage that the bearer deals in a turn, and a share of the damage that it takes.
_FAVORED = {
    "attack": (0.33, 0), "attack-others": (0.1, 0), "defense": (0, 0.33), "melee-defense": (0, 0.2),
    "ranged-defense": (0, 0.12), "dodge": (0, 0.25),
}  # fmt: skip
_BONUS = {
    "attack": (0.09, 0), "damage": (0.15, 0), "speed": (0.03, 0), "defense": (0, 0.09), "ac": (0, 0.09),
    "armor": (0, 0.15), "damage-taken": (0, -0.17),
}  # fmt: skip
_FORBIDDEN = {
    "act": (1, 0), "weapons": (0.3, 0), "full-damage": (0.55, 0), "react": (0.15, 0), "sight": (0.2, 0),
    "harm-source": (0.2, 0), "move": (0.1, 0), "approach": (0.15, 0),
}  # fmt: skip
_MINOR = (0, 0.03)  # Anything else.
_A_MODIFIER = 1.0
_USUAL_DAMAGE_TAKEN = 4.0
_LONGEST = 2.5  # Turns. Little is settled by what comes later.


def turns(condition: Condition) -> float:
    """How long it is likely to count for."""
    if "walk" in condition.forbids:
        return 0.4  # Its bearer gets up before doing anything else.
    if any(moment in condition.ends for moment in ("attacked", "hit", "turn-start")):
        return 1
    return min(1.3 if "damaged" in condition.ends else _LONGEST, condition.turns or _LONGEST)


def each_turn(condition: Condition, stats: Stats, in_melee: bool) -> float:
    """Its damage is left out."""
    dealt, taken = shares(condition, stats, in_melee)
    healed = average(condition.heal) if condition.heal else 0.0
    return dealt * stats.menace + taken * _USUAL_DAMAGE_TAKEN + modifiers(condition) + healed


def modifiers(condition: Condition) -> float:
    """A token worth for its named modifiers and resistances."""
    return _A_MODIFIER * (len(condition.grants) + len(condition.resist)) * (1 if condition.good else -1)


def shares(condition: Condition, stats: Stats, in_melee: bool) -> tuple[float, float]:
    """What it adds to the damage that its bearer deals, and takes off the damage that it suffers."""
    known, key = _weighed(stats), (condition.id, in_melee)
    if key not in known:
        parts = _parts(condition, stats, in_melee)
        known[key] = sum(n * dealt for n, (dealt, _) in parts), sum(n * taken for n, (_, taken) in parts)
    return known[key]


@lru_cache(maxsize=512)
def _weighed(stats: Stats) -> dict[tuple[str, bool], tuple[float, float]]:
    """Stats belong to one catalog, so with them an id is enough."""
    return {}


def _parts(condition: Condition, stats: Stats, in_melee: bool) -> list[tuple[int, tuple[float, float]]]:
    parts = [(1, _FAVORED.get(kind, _MINOR)) for kind in condition.favored]
    parts += [(-1, _FAVORED.get(kind, _MINOR)) for kind in condition.hindered]
    parts += [(-1, _FORBIDDEN.get(ban, _MINOR)) for ban in condition.forbids]
    for kind, amount in condition.bonus.items():
        parts.append((max(amount, -stats.armor) if kind == "armor" else amount, _BONUS.get(kind, _MINOR)))
    parts += [(1, _FAVORED["attack-others"])] * bool(condition.aptitudes)
    if "speak" in condition.forbids and any(one.power.kind == "spell" for one in stats.powers.values()):
        parts.append((-1, (0.5, 0)))
    if "move" in condition.forbids and "act" not in condition.forbids and not (in_melee or stats.shot):
        parts.append((-1, (0.4, 0)))
    return parts
