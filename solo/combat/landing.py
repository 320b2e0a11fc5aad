"""What a power does to one whom it has reached, whether it comes from a creature, a trap or a stunt."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from solo.combat import conditions, falls, harm, morale, positions
from solo.combat.core import Context, Fight
from solo.combat.stats import total
from solo.dice import Dice
from solo.dice.odds import average, distribution
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.events import Notice
from solo.model.stats import Parts, Portion, PowerStats, Protection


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
    condition, holder = context.catalog.conditions[condition_id], context.creatures.get(source)
    is_hold = "parted" in condition.ends
    if holder and is_hold and isinstance(context, Fight) and not positions.can_hold(context, holder, target):
        return  # As when a friend has taken the blow from further off.
    if conditions.give(context, target, condition_id, source, spell) and isinstance(context, Fight):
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
    twice = critical and context.rules.doubles_dice
    doubled = critical and not twice

    def wounds() -> Iterator[harm.Wound]:
        for portion in weapon.portions:
            dice = _dice(portion, twice)
            most = (
                portion.main
                and source
                and context.rules.maximizes(context, source, target, weapon, dice, 1 + doubled)
            )
            roll = harm.top_amount if most else harm.roll_amount
            amount = roll(context, dice, (source or target).id, "damage", portion.force)
            yield _wound(portion, amount, doubled, halved_by)

    return harm.deal(context, target, wounds(), source.id if source else "", weapon.id, critical)


def _dice(portion: Portion, twice: bool) -> Dice:
    return Dice(portion.dice.terms * 2, portion.dice.bonus) if twice else portion.dice


def _wound(portion: Portion, amount: int, doubled: bool, halved_by: str) -> harm.Wound:
    steps: Parts = ()
    if doubled:
        steps, amount = (("critical", amount),), 2 * amount
    if halved_by:
        steps, amount = (*steps, (halved_by, amount // 2 - amount)), amount // 2
    return harm.Wound(amount, portion.type, steps, portion)


class Expected(Struct, frozen=True):
    """The damage that would get through."""

    chances: Mapping[int, float]  # Of each amount.
    mean: float


@lru_cache(maxsize=2048)
def damage_to_expect(
    protection: Protection,
    portions: tuple[Portion, ...],
    twice: bool = False,
    doubled: bool = False,
    halved_by: str = "",
) -> Expected:
    """A critical rolls the dice `twice`, or has its total `doubled`."""
    sums = {0: 1.0}
    for portion in portions:
        added, before, sums = total(portion.force), sums, defaultdict(float)
        for rolled, chance in _totals(_dice(portion, twice)):
            amount, _ = harm.mitigate(protection, _wound(portion, max(0, rolled + added), doubled, halved_by))
            for so_far, earlier in before.items():
                sums[so_far + amount] += earlier * chance
    return Expected(dict(sums), sum(amount * chance for amount, chance in sums.items()))


def damage_chances(target: Creature, weapon: PowerStats) -> Mapping[int, float]:
    """The chance of each amount that a plain hit would get through to the target."""
    return damage_to_expect(target.stats.protection, weapon.portions).chances


@lru_cache(maxsize=256)
def _totals(dice: Dice) -> tuple[tuple[int, float], ...]:
    """Dice too many to work out stay close to their mean, so the totals on either side of it stand in."""
    if exact := distribution(dice):
        return tuple((rolled, float(chance)) for rolled, chance in exact.items())
    below, over = divmod(average(dice), 1)
    return (int(below), 1 - over), (int(below) + 1, over)
