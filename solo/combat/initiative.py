"""Pieces of the order of play that the one-at-a-time rulesets share."""

from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.fight import Turn


def combatants(fight: Fight) -> list[Creature]:
    return [creature for creature in fight.creatures.values() if creature.fighting]


def as_listed(fight: Fight, first_side: str) -> list[Creature]:
    """One side, then the others, with no roll."""
    sides = [first_side, *fight.standing]
    return sorted(combatants(fight), key=lambda creature: sides.index(creature.side))


def turns(creatures: list[Creature]) -> tuple[Turn, ...]:
    return tuple([Turn(creature.side, creature.id) for creature in creatures])


def hand_out_reactions(fight: Fight) -> None:
    for creature in fight.creatures.values():
        creature.reactions = 0 if creature.surprised and fight.round == 1 else 1
