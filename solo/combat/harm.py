"""Damage and healing, whatever their source."""

from solo.combat import clocks, conditions, life, morale
from solo.combat.core import Context, Fight
from solo.combat.stats import total
from solo.dice import Dice
from solo.model.creature import Creature
from solo.model.events import Damage, Heal, Notice, Purpose, Roll, Say
from solo.model.stats import Parts, PowerStats


def roll_amount(context: Context, dice: Dice, actor: str, purpose: Purpose, parts: Parts = ()) -> int:
    """Roll damage or healing in the open. It is never below 0."""
    natural, faces = context.rolls.roll(dice, actor, purpose)
    amount = natural + total(parts)
    if amount < 0:
        amount = 0
    context.emit(Roll(purpose, actor, amount, None, "success", natural, faces, parts, None, dice.text))
    return amount


def reduced(context: Context, target: Creature, amount: int, weapon: PowerStats) -> tuple[int, Parts]:
    """What gets through of a power's damage, and the steps on the way."""
    return _mitigate(context, target, amount, weapon.power.type, weapon)


def _mitigate(
    context: Context, target: Creature, amount: int, damage_type: str, weapon: PowerStats | None
) -> tuple[int, Parts]:
    """Wards, marks and armor count only against a power: not a fall, an effect or a condition."""
    steps: Parts = ()
    if weapon and weapon.halved_by:
        steps, amount = ((weapon.halved_by, amount // 2 - amount),), amount // 2
    if weapon and (taken := target.stats.bonus.get("damage-taken")):
        steps, amount = steps + taken, max(0, amount + total(taken))
    if damage_type in target.sheet.immune:
        return 0, (*steps, ("immune", -amount))
    resists, vulnerable = damage_type in target.stats.resist, damage_type in target.sheet.vulnerable
    if resists and not vulnerable:
        steps, amount = (*steps, ("resistant", amount // 2 - amount)), amount // 2
    elif vulnerable and not resists:
        steps, amount = (*steps, ("vulnerable", amount)), amount * 2
    armored = weapon and context.rules.armor_absorbs and weapon.power.defense != "resolve"
    if armored and (absorbed := min(amount, target.stats.armor)):
        steps, amount = (*steps, ("armor", -absorbed)), amount - absorbed
    return amount, steps


def hurt(
    context: Context, target: Creature, amount: int, damage_type: str, source: str = "",
    cause: str = "effect",
    weapon: PowerStats | None = None, critical: bool = False, steps: Parts = (),
) -> int:  # fmt: skip
    """Deal damage, and return what got through."""
    if target.life == "dead":
        return 0
    amount, further = _mitigate(context, target, amount, damage_type, weapon)
    target.hp = target.hp - amount if amount < target.hp else 0
    context.emit(
        Damage(
            target.id,
            amount,
            target.hp,
            damage_type,
            source,
            cause,
            critical,
            steps + further,
            context.square_of(target),
        )
    )
    if not amount:
        return 0
    context.stir()
    if target.life == "staggered" and target.hit_dice:
        target.hit_dice -= 1
        context.emit(Notice("hit-die-lost", target.id, amount=target.hit_dice))
    if target.life != "up":
        return amount
    if target.conditions:
        conditions.trigger(context, target, "damaged")
    if not target.hp:
        context.rules.fall(context, target)
    elif isinstance(context, Fight):
        if target.sheet.phases:
            _change_phase(context, target)
        if len(context.standing[target.side]) == 1:
            morale.review(context, target.side)
    return amount


def _change_phase(fight: Fight, boss: Creature) -> None:
    for phase in boss.sheet.phases[boss.phase :]:
        if boss.hp * 100 > phase.below * boss.sheet.hp:
            return
        boss.phase += 1
        boss.zone = phase.zone or boss.zone
        fight.refit(boss)
        fight.emit(Say(phase.say) if phase.say else Notice("phase", boss.id))
        for condition_id in phase.conditions:
            conditions.afflict(fight, boss, condition_id, boss.id)
        clocks.tick(fight, phase.tick)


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
    conditions.trigger(context, target, "healed")
    if target.life == "staggered":
        life.DRIVER.fire("rise", context, target)
    return amount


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
