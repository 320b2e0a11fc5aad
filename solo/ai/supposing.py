"""Ways to ask the rules "what if", leaving the game as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from solo.combat.core import Fight
from solo.model.creature import NOWHERE, ActiveCondition, Creature


@contextmanager
def supposing(state: object, /, **fields: object) -> Iterator[None]:
    """Give a creature, a clock or the world these values while expressions are worked out against it."""
    before = {name: getattr(state, name) for name in fields}
    try:
        for name, value in fields.items():
            setattr(state, name, value)
        yield
    finally:
        for name, value in before.items():
            setattr(state, name, value)


def stand_in(fight: Fight, creature: Creature, at: int = NOWHERE, condition: str = "") -> Creature:
    """A copy to work out odds with: on that square, on a fresh turn, and with that condition as well."""
    other = copy(creature)
    other.stats, other.movement, other.stride = creature.stats, creature.stats.speed, 0
    fight.rules.refresh(other)
    if at != NOWHERE:
        other.at = at
    if condition or "defending" in creature.conditions:
        other.conditions = {id: held for id, held in creature.conditions.items() if id != "defending"}
        if condition:
            other.conditions[condition] = ActiveCondition()
        other.stats = fight.rules.stats_for(other)
    return other
