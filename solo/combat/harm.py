"""Damage and healing, whatever their source."""

from collections.abc import Iterable

from msgspec import Struct

from solo.combat import clocks, conditions, life, morale, triggers
from solo.combat.core import Context, Fight
from solo.combat.stats import total
from solo.dice import Dice
from solo.language import Scope
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.events import Damage, Heal, Notice, Purpose, Roll, Say
from solo.model.stats import Parts, Portion, Protection


class Wound(Struct, gc=False):
    """Damage of one type, before the target's defences. `steps` is what has changed it since its roll."""

    amount: int
    type: str
    steps: Parts = ()
    portion: Portion | None = None  # Of the power that it comes from.


def roll_amount(context: Context, dice: Dice, actor: str, purpose: Purpose, parts: Parts = ()) -> int:
    """Roll damage or healing in the open. It is never below 0."""
    natural, faces = context.rolls.roll(dice, actor, purpose)
    amount = natural + total(parts)
    if amount < 0:
        amount = 0
    context.emit(Roll(purpose, actor, amount, None, "success", natural, faces, parts, None, dice.text))
    return amount


def top_amount(context: Context, dice: Dice, actor: str, purpose: Purpose, parts: Parts = ()) -> int:
    """The same, with each die at its top face."""
    amount = max(0, dice.top_faces + total(parts))
    context.emit(Roll(purpose, actor, amount, natural=dice.top_faces, parts=parts, name=dice.text))
    return amount


def mitigate(protection: Protection, wound: Wound) -> tuple[int, Parts]:
    """What gets through, and the steps on the way."""
    amount, steps, portion = wound.amount, wound.steps, wound.portion
    if portion and portion.halved_by:
        steps, amount = (*steps, (portion.halved_by, amount // 2 - amount)), amount // 2
    if portion and portion.main and protection.taken:
        steps, amount = steps + protection.taken, max(0, amount + total(protection.taken))
    if wound.type in protection.immune:
        return 0, (*steps, ("immune", -amount))
    resists, vulnerable = wound.type in protection.resist, wound.type in protection.vulnerable
    if resists and not vulnerable:
        steps, amount = (*steps, ("resistant", amount // 2 - amount)), amount // 2
    elif vulnerable and not resists:
        steps, amount = (*steps, ("vulnerable", amount)), amount * 2
    if portion and portion.meets_armor and (absorbed := min(amount, protection.armor)):
        steps, amount = (*steps, ("armor", -absorbed)), amount - absorbed
    return amount, steps


def hurt(
    context: Context, target: Creature, amount: int, damage_type: str, source: str = "", cause: str = "effect"
) -> int:
    """Deal damage that comes from no power, and return what got through."""
    return deal(context, target, [Wound(amount, damage_type)], source, cause)


def deal(
    context: Context,
    target: Creature,
    wounds: Iterable[Wound],
    source: str,
    cause: str,
    critical: bool = False,
) -> int:
    """Deal the wounds of one blow, and return what got through. All damage comes this way."""
    dealt, subdued = 0, False
    for wound in wounds:
        if target.life == "dead":
            return 0
        amount, steps = mitigate(target.stats.protection, wound)
        if soaked := min(amount, target.temp_hp):
            target.temp_hp -= soaked
            amount, steps = amount - soaked, (*steps, ("temporary HP", -soaked))
        subdued = amount >= target.hp and _is_spared(context, target, source, cause)
        target.hp = max(int(subdued), target.hp - amount)
        at = context.square_of(target)
        context.emit(Damage(target.id, amount, target.hp, wound.type, source, cause, critical, steps, at))
        if amount and target.life == "up":
            triggers.fire(context, target, "damaged", source, amount, wound.type)
        dealt += amount
        if subdued or not target.hp:
            break
    if subdued:
        context.stir()
        context.emit(Notice("subdued", target.id, source))
        morale.DRIVER.fire("give_up", context, target)
    elif dealt:
        _after_damage(context, target, source)
    return dealt


def _is_spared(context: Context, target: Creature, source: str, cause: str) -> bool:
    """Whether a blow that would fell it was struck to take it alive."""
    striker = context.creatures.get(source)
    weapon = striker.stats.weapons.get(cause) if striker and striker.subduing else None
    return weapon is not None and not weapon.ranged and target.fighting and not target.is_hero


def _after_damage(context: Context, target: Creature, source: str) -> None:
    context.stir()
    target.hurt_by = source
    if target.life == "staggered" and target.hit_dice:
        target.hit_dice -= 1
        context.emit(Notice("hit-die-lost", target.id, amount=target.hit_dice))
    if target.life != "up":
        return
    if not target.hp:
        triggers.fire(context, target, "fall", source)
        context.rules.fall(context, target)
    elif isinstance(context, Fight):
        _change_phase(context, target)
        if target.offer and source in context.creatures and context.creatures[source] in context.active:
            morale.spurn(context, target)
        if morale.is_badly_hurt(target):
            morale.review(context, target.side)


def _change_phase(fight: Fight, boss: Creature) -> None:
    for phase in boss.sheet.phases[boss.phase :]:
        if boss.hp * 100 > phase.below * boss.sheet.hp:
            return
        boss.phase += 1
        boss.zone = phase.zone or boss.zone
        fight.refit(boss)
        line = Scope(fight.world, fight.catalog, Due(Effect(), boss.id)).fill(phase.say)
        fight.emit(Say(line) if line else Notice("phase", boss.id))
        for condition_id in phase.conditions:
            conditions.give(fight, boss, condition_id, boss.id)
        clocks.tick(fight, phase.tick)
        if phase.effect:
            fight.world.due += (Due(phase.effect, boss.id, boss.hurt_by, moment="phase"),)


def can_heal(creature: Creature) -> bool:
    return creature.life in ("up", "staggered")


def heal(context: Context, target: Creature, amount: int, source: str = "", cause: str = "effect") -> int:
    """Restore hit points, and return how many. Any healing ends Staggered."""
    if not can_heal(target):
        context.emit(Notice("past-healing", target.id, source, cause))
        return 0
    amount = min(amount, target.sheet.hp - target.hp)
    target.hp += amount
    context.emit(Heal(target.id, amount, target.hp, source, cause))
    if amount:
        triggers.fire(context, target, "healed", source, amount)
    else:
        conditions.end_at(context, target, "healed")
    if target.life == "staggered":
        life.DRIVER.fire("rise", context, target)
    return amount


def grant_temp_hp(context: Context, target: Creature, amount: int) -> None:
    """They are lost before HP. They never stack, so the greater amount stands."""
    if target.life == "up" and amount > target.temp_hp:
        target.temp_hp = amount
        context.emit(Notice("temp-hp", target.id, amount=amount))


def suffer_conditions(fight: Fight, creature: Creature) -> None:
    """The damage and healing that conditions bring as a turn starts. Armor is no help."""
    for condition_id, held in creature.conditions.items():
        condition = fight.catalog.conditions[condition_id]
        if condition.damage and creature.life != "dead":
            amount = roll_amount(fight, condition.damage, creature.id, "damage")
            hurt(fight, creature, amount, condition.type, held.source, condition_id)
        if condition.heal and can_heal(creature) and creature.hp < creature.sheet.hp:
            heal(
                fight, creature, roll_amount(fight, condition.heal, creature.id, "healing"), "", condition_id
            )
