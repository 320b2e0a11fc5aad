"""What a power does to one whom it has reached, whether it comes from a creature, a trap or a stunt."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solo.combat import conditions, falls, harm, morale
from solo.combat.core import Context, Fight
from solo.combat.stats import total
from solo.dice import Dice
from solo.dice.odds import average, distribution
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.events import Notice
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
        most = (
            source
            and harm.can_heal(target)
            and context.rules.maximizes(context, source, target, weapon, power.heal, 1)
        )
        roll = harm.top_amount if most else harm.roll_amount
        amount = roll(context, power.heal, by or target.id, "healing", weapon.force)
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
        moment = "power" if source else "hazard"
        due = Due(power.effect, by or target.id, target.id, dealt, power.type, moment, power.id)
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
    def wounds() -> Iterator[harm.Wound]:
        for portion in portions(context, weapon, critical, halved_by):
            dice, parts = portion.dice, portion.parts
            if (
                portion.weapon
                and source
                and context.rules.maximizes(context, source, target, weapon, dice, 1 + portion.doubled)
            ):
                amount = harm.top_amount(context, dice, source.id, "damage", parts)
            else:
                amount = harm.roll_amount(context, dice, (source or target).id, "damage", parts)
            yield portion.wound(amount)

    return harm.deal(context, target, wounds(), source.id if source else "", weapon.id, critical)


class Portion(NamedTuple):
    """One part of a power's damage, about to be rolled. Only the main part has the `weapon`."""

    dice: Dice
    type: str
    weapon: PowerStats | None
    doubled: bool
    halved_by: str

    @property
    def parts(self) -> Parts:
        return self.weapon.force if self.weapon else ()

    def wound(self, amount: int) -> harm.Wound:
        steps: Parts = ()
        if self.doubled:
            steps, amount = (("critical", amount),), 2 * amount
        if self.halved_by:
            steps, amount = (*steps, (self.halved_by, amount // 2 - amount)), amount // 2
        return harm.Wound(amount, self.type, steps, self.weapon)


def portions(
    context: Context, weapon: PowerStats, critical: bool = False, halved_by: str = ""
) -> list[Portion]:
    twice = critical and context.rules.doubles_dice
    main = [(weapon.dice, weapon.power.type, weapon)] if weapon.dice else []
    return [
        Portion(
            Dice(dice.terms * 2, dice.bonus) if twice else dice, kind, own, critical and not twice, halved_by
        )
        for dice, kind, own in (*main, *((extra.damage, extra.type, None) for extra in weapon.power.extra))
    ]


def damage_chances(
    context: Context, target: Creature, weapon: PowerStats, critical: bool = False, halved_by: str = ""
) -> dict[int, float]:
    """The chance of each amount that would get through to the target."""
    sums = {0: 1.0}
    for portion in portions(context, weapon, critical, halved_by):
        added, before, sums = total(portion.parts), sums, defaultdict(float)
        for rolled, chance in _totals(portion.dice):
            amount, _ = harm.mitigate(context, target, portion.wound(max(0, rolled + added)))
            for so_far, earlier in before.items():
                sums[so_far + amount] += earlier * chance
    return sums


@lru_cache(maxsize=256)
def _totals(dice: Dice) -> tuple[tuple[int, float], ...]:
    """Dice too many to work out stay close to their mean, so the totals on either side of it stand in."""
    if exact := distribution(dice):
        return tuple((rolled, float(chance)) for rolled, chance in exact.items())
    below, over = divmod(average(dice), 1)
    return (int(below), 1 - over), (int(below) + 1, over)
