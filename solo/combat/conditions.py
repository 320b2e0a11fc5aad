"""Gaining and losing conditions. What each one does is data; see `Condition`."""

from solo.combat.core import Context
from solo.model.creature import NOWHERE, ActiveCondition, Creature
from solo.model.events import ConditionChange, Notice
from solo.model.traits import Moment


def give(context: Context, creature: Creature, condition_id: str, source: str = "", spell: str = "") -> bool:
    """Give a condition, or renew it. False if the creature is proof against it."""
    condition = context.catalog.conditions.get(condition_id)
    # Staggered follows from a creature's life, and is never handed out.
    if condition is None or creature.life == "dead" or condition_id == "staggered":
        return False
    if condition_id in creature.sheet.immune:
        context.emit(Notice("immune", creature.id, source, condition_id))
        return False
    if condition_id not in creature.conditions:
        context.emit(ConditionChange(creature.id, condition_id, True, source))
    held = ActiveCondition(0 if spell else condition.turns, source, spell)
    creature.conditions = {**creature.conditions, condition_id: held}
    context.refit(creature)
    if "sustain" in condition.forbids or "act" in condition.forbids:
        drop_spell(context, creature)
    if condition.hides and creature.at != NOWHERE:
        creature.vanished = (creature.at, context.round)
    if "hide" in condition.forbids:
        reveal(context, creature)
    return True


def cure(context: Context, creature: Creature, condition_id: str) -> None:
    if condition_id in creature.conditions:
        creature.conditions = {id: held for id, held in creature.conditions.items() if id != condition_id}
        context.refit(creature)
        context.emit(ConditionChange(creature.id, condition_id, False))


def end_at(context: Context, creature: Creature, moment: Moment) -> None:
    """End whatever this moment ends. All that is timed ends with the fight, or with a rest."""
    time_passes = moment in ("fight-end", "short-rest", "long-rest")
    for condition_id, held in creature.conditions.items():
        condition = context.catalog.conditions.get(condition_id)
        if condition is None or moment in condition.ends or (time_passes and (condition.turns or held.spell)):
            cure(context, creature, condition_id)


def count_down(context: Context, creature: Creature) -> None:
    """As the creature's turn ends."""
    for condition_id, held in creature.conditions.items():
        if held.turns == 1:
            cure(context, creature, condition_id)
        elif held.turns:
            shorter = ActiveCondition(held.turns - 1, held.source, held.spell)
            creature.conditions = {**creature.conditions, condition_id: shorter}


def reveal(context: Context, creature: Creature) -> None:
    for condition_id in creature.conditions:
        if context.catalog.conditions[condition_id].hides:
            cure(context, creature, condition_id)


def drop_spell(context: Context, caster: Creature) -> None:
    """End the spell that it is sustaining, and all that the spell holds."""
    spell, caster.sustaining = caster.sustaining, ""
    if not spell:
        return
    context.emit(Notice("spell-ends", caster.id, about=spell))
    for creature in context.creatures.values():
        for condition_id, held in creature.conditions.items():
            if (held.source, held.spell) == (caster.id, spell):
                cure(context, creature, condition_id)


def source_of(context: Context, creature: Creature, condition_id: str | None) -> Creature | None:
    """Who gave it this condition, if they are still in the fight."""
    held = creature.conditions.get(condition_id or "")
    source = context.creatures.get(held.source) if held else None
    return source if source and source.fighting else None
