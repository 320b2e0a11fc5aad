"""What a power does to one whom it has reached, whether it comes from a creature, a trap or a stunt."""

from collections.abc import Iterator

from solo.combat import conditions, falls, harm, morale
from solo.combat.core import Context, Fight
from solo.dice import Dice
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.events import Notice, Roll
from solo.model.stats import Parts, PowerStats


def land(
    context: Context, source: Creature | None, target: Creature, weapon: PowerStats,
    critical: bool = False, halved_by: str = "", origin: int = NOWHERE,
) -> int:  # fmt: skip
    """Returns the damage dealt. With no source, it pushes from `origin`."""
    power, by = weapon.power, source.id if source else ""
    inflicts, dealt = power.inflicts, deal_damage(context, source, target, weapon, critical, halved_by)
    if not dealt and weapon.dice and weapon.dice.highest > 0:
        # With no wound, only what works on the armor itself takes hold.
        inflicts = tuple(id for id in inflicts if "armor" in context.catalog.conditions[id].bonus)
    if power.drain and dealt > 1 and source and source.life == "up":
        harm.heal(context, source, dealt // 2, by, power.id)
    if power.heal:
        amount = harm.roll_amount(context, power.heal, by or target.id, "healing", weapon.force)
        harm.heal(context, target, max(1, amount), by, power.id)
    if power.restores:
        gained = min(power.restores, target.sheet.mana - target.mana)
        target.mana += gained
        context.emit(Notice("mana", target.id, by, power.id, gained))
    for condition_id in power.cures:
        conditions.cure(context, target, condition_id)
    for condition_id in inflicts:
        inflict(context, target, condition_id, by, power.id if power.sustain and source else "")
    origin, span = (source.at, source.stats.span) if source else (origin, 1)
    if power.push and isinstance(context, Fight) and origin != NOWHERE:
        falls.push(context, origin, span, target, power.push)
    if power.effect:
        due = Due(power.effect, by or target.id, target.id, dealt, power.type, "power", power.id)
        context.world.due += (due,)
    return dealt


def graze(context: Context, source: Creature | None, target: Creature, weapon: PowerStats) -> None:
    """What is left of a power that was avoided."""
    if weapon.power.half:
        deal_damage(context, source, target, weapon, halved_by="avoided")


def inflict(context: Context, target: Creature, condition_id: str, source: str = "", spell: str = "") -> None:
    """Give a condition, with what follows from it in a fight."""
    if conditions.afflict(context, target, condition_id, source, spell) and isinstance(context, Fight):
        condition = context.catalog.conditions[condition_id]
        if condition.fear:
            morale.shake(context, target, "fear")
        if "weapons" in condition.forbids:
            target.dropped, target.held = target.at, ""
        if "walk" in condition.forbids or "move" in condition.forbids:
            falls.lose_lift(context, target)


def deal_damage(
    context: Context, source: Creature | None, target: Creature, weapon: PowerStats,
    critical: bool = False, halved_by: str = "",
) -> int:  # fmt: skip
    doubled = critical and not context.rules.doubles_dice

    def wounds() -> Iterator[harm.Wound]:
        for dice, damage_type, main in portions(weapon):
            if critical and not doubled:
                dice = Dice(dice.terms * 2, dice.bonus)
            parts = weapon.force if main else ()
            if (
                main
                and source
                and context.rules.maximizes(context, source, target, weapon, dice, 1 + doubled)
            ):
                top = dice.top_faces
                amount = max(0, top + weapon.added)
                context.emit(Roll("damage", source.id, amount, natural=top, parts=parts, name=dice.text))
            else:
                amount = harm.roll_amount(context, dice, (source or target).id, "damage", parts)
            steps: Parts = ()
            if doubled:
                steps, amount = (("critical", amount),), 2 * amount
            if halved_by:
                steps, amount = (*steps, (halved_by, amount // 2 - amount)), amount // 2
            yield harm.Wound(amount, damage_type, steps, weapon if main else None)

    return harm.deal(context, target, wounds(), source.id if source else "", weapon.id, critical)


def portions(weapon: PowerStats) -> list[tuple[Dice, str, bool]]:
    """The dice and type of each part of its damage, and whether that is the main one."""
    main = [(weapon.dice, str(weapon.power.type), True)] if weapon.dice else []
    return main + [(extra.damage, extra.type, False) for extra in weapon.power.extra]
