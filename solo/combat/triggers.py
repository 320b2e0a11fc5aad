"""Moments, and what they set off.

A trigger's effect joins the world's queue, and is carried out after the action that set it off. For one
moment the order is: the adventure's house rule, the encounter's, the creature's own stat block, and then
its feats, items and conditions.
"""

from collections.abc import Iterator

from solo.combat import conditions
from solo.combat.core import Context, Fight
from solo.model.creature import Creature
from solo.model.effects import Due
from solo.model.traits import HOUSE_RULE, Moment


def is_awaited(context: Context, creature: Creature, moment: Moment) -> bool:
    """Whether a trigger of its own, or a house rule, hangs on that moment."""
    return moment in creature.stats.when or moment in context.house_moments


def fire(
    context: Context,
    creature: Creature,
    moment: Moment,
    other: str = "",
    amount: int = 0,
    damage_type: str = "",
) -> None:
    """A moment of one creature's. Conditions that end at it do so once their own triggers are queued."""
    if is_awaited(context, creature, moment):
        context.world.due += due_at(context, creature, moment, other, amount, damage_type)
    if creature.conditions:
        conditions.end_at(context, creature, moment)


def due_at(
    context: Context,
    creature: Creature,
    moment: Moment,
    other: str = "",
    amount: int = 0,
    damage_type: str = "",
) -> tuple[Due, ...]:
    """What such a moment would set off."""
    details = (other, amount, damage_type)
    return (*_house_rules(context, moment, creature.id, *details), *_own(creature, moment, *details))


def fire_for_fight(fight: Fight, moment: Moment) -> None:
    """A moment of the whole fight's: house rules fire once, and then each creature's own, as listed."""
    if moment in fight.house_moments:
        fight.world.due += tuple(_house_rules(fight, moment))
    for creature in fight.creatures.values():
        if not (creature.conditions or moment in creature.stats.when):
            continue
        if creature.fighting or (moment == "fight-end" and creature.is_hero and creature.life != "dead"):
            fight.world.due += tuple(_own(creature, moment))
            if moment != "fight-end":  # Then the fallen must first be woken.
                conditions.end_at(fight, creature, moment)


def _house_rules(
    context: Context, moment: Moment, actor: str = "", other: str = "", amount: int = 0, damage_type: str = ""
) -> Iterator[Due]:
    for rules in (context.catalog.when, context.house_rules):
        if moment in rules:
            yield Due(rules[moment], actor, other, amount, damage_type, moment, HOUSE_RULE)


def _own(
    creature: Creature, moment: Moment, other: str = "", amount: int = 0, damage_type: str = ""
) -> Iterator[Due]:
    for source, effect in creature.stats.when.get(moment, ()):
        # Where the moment has no other party, a condition's is whoever gave it.
        giver = creature.conditions[source].source if source in creature.conditions else ""
        yield Due(effect, creature.id, other or giver, amount, damage_type, moment, source)
