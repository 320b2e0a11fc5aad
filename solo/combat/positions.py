"""What follows from who stands where: making room, and holds that come apart."""

from solo.combat import conditions, routes
from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Move


def step_aside(fight: Fight, creature: Creature) -> None:
    """Put a creature that cannot stay where it is on the nearest free square."""
    square = routes.nearest_free(fight, creature, creature.at)
    if square is not None:
        name = fight.board.name
        fight.emit(Move(creature.id, (name(square),), 0, "slip", name(creature.at)))
        creature.at = square
    fight.recount()
    moved(fight, creature)


def moved(fight: Fight, creature: Creature) -> None:
    """Call when a creature has moved, fallen, risen or left."""
    if fight.holds:
        _loosen_holds(fight)
    fight.rules.positions_changed(fight, creature)


def _loosen_holds(fight: Fight) -> None:
    for creature in fight.creatures.values():
        for condition_id, held in creature.conditions.items():
            if held.source and "parted" in fight.catalog.conditions[condition_id].ends:
                holder = conditions.source_of(fight, creature, condition_id)
                if not (holder and can_hold(fight, holder, creature)):
                    conditions.cure(fight, creature, condition_id)


def can_hold(fight: Fight, holder: Creature, creature: Creature) -> bool:
    reach = holder.stats.melee.reach if holder.stats.melee else 1
    return creature.at != NOWHERE and fight.distance(creature, holder) <= reach
