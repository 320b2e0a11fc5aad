"""One attack, from its declaration to what it does. The ruleset decides whether it hits."""

from solo.combat import conditions, falls, harm, modifiers, morale
from solo.combat.core import Context, Fight
from solo.combat.odds import Odds
from solo.dice import Dice
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Attack, Notice, Occasion, Roll
from solo.model.stats import Parts, PowerStats
from solo.model.traits import RollKind

Causes = tuple[str, ...]


def strike(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion = "action"
) -> None:
    fight.emit(Attack(attacker.id, target.id, weapon.id, occasion))
    if target.life != "up" or weapon.power.sure:
        land(fight, attacker, target, weapon)
    else:
        fight.rules.resolve(fight, attacker, target, weapon, occasion)
    if attacker.conditions:
        conditions.trigger(fight, attacker, "attacked")


def attack_odds(
    fight: Fight,
    attacker: Creature,
    target: Creature,
    weapon: PowerStats,
    at: int = NOWHERE,
    occasion: Occasion = "action",
) -> Odds:
    """The chances of one attack, and the damage to expect of it."""
    if target.life != "up" or weapon.power.sure:
        return Odds(1.0, 0.0, None, damage_on_hit(fight, target, weapon))
    success, critical, needs, _ = fight.rules.odds(
        fight, attacker, target, weapon, attacker.at if at == NOWHERE else at, occasion
    )
    return Odds(success, critical, needs, (success + critical) * damage_on_hit(fight, target, weapon))


def damage_on_hit(context: Context, target: Creature, weapon: PowerStats) -> float:
    """An estimate, for weighing choices."""
    wounds = target.stats.wounds
    if weapon not in wounds:
        wounds[weapon] = _mean_wound(context, target, weapon)
    return wounds[weapon]


def _mean_wound(context: Context, target: Creature, weapon: PowerStats) -> float:
    amount, kind = weapon.mean, weapon.power.type
    if not amount or kind in target.sheet.immune:
        return 0.0
    if kind in target.stats.resist:
        amount /= 2
    if kind in target.sheet.vulnerable:
        amount *= 2
    return max(
        amount / 8,
        amount
        - (target.stats.armor if context.rules.armor_absorbs and weapon.power.defense != "resolve" else 0),
    )


def edges(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int
) -> tuple[Causes, Causes]:
    """What favors this attack and what hinders it, from the attacker's side."""
    favored: Causes = ()
    hindered: Causes = ()
    mine, theirs = attacker.stats, target.stats
    if "attack" in mine.favored:
        favored += (mine.favored["attack"],)
    if mine.hindered:
        if "attack" in mine.hindered:
            hindered += (mine.hindered["attack"],)
        taunter = conditions.source_of(fight, attacker, mine.hindered.get("attack-others"))
        if taunter and taunter is not target:
            hindered += (mine.hindered["attack-others"],)
    if theirs.favored or theirs.hindered:
        kinds: tuple[RollKind, ...] = (
            "defense", weapon.power.defense, "ranged-defense" if weapon.ranged else "melee-defense",
        )  # fmt: skip
        favored += tuple(theirs.hindered[kind] for kind in kinds if kind in theirs.hindered)
        # Being on guard is no help against a blow that it cannot see coming.
        blind = mine.unseen or "sight" in theirs.forbids
        hindered += tuple(theirs.favored[kind] for kind in kinds[blind:] if kind in theirs.favored)
    if weapon.ranged:
        if fight.board.cover and fight.board.covered(at, target.at, theirs.span):
            hindered += ("cover",)
        for enemy in fight.adjacent_enemies(attacker, at):
            if "act" not in enemy.stats.forbids and fight.rules.threatens(enemy, attacker):
                hindered += ("enemy adjacent",)
                break
    favored = modifiers.ATTACK_FAVORED(mine.grants, favored, fight, attacker, target, weapon)
    return favored, hindered


def stake(context: Context, target: Creature, weapon: PowerStats) -> float:
    """What rides on a blow landing, in hit points. One that could fell its target counts double."""
    damage = damage_on_hit(context, target, weapon) + 2 * len(weapon.power.inflicts)
    return 2 * damage if damage >= target.hp else damage


def may_harm(fight: Fight, attacker: Creature, target: Creature) -> bool:
    ban = attacker.stats.forbids.get("harm-source")
    return ban is None or conditions.source_of(fight, attacker, ban) is not target


def return_weapon(
    fight: Fight, creature: Creature, target: Creature, ranged: bool = False, at: int = NOWHERE
) -> PowerStats | None:
    """What it could hit back with from where it stands, if it is in a state to, were the target on `at`."""
    weapon = creature.stats.shot if ranged else creature.stats.melee
    if (
        weapon is None
        or not creature.fighting
        or creature.morale == "fleeing"
        or "act" in creature.stats.forbids
    ):
        return None
    if at in (NOWHERE, target.at):
        in_reach = fight.can_reach(creature, target, weapon)
    else:
        in_reach = fight.distance(target, creature, at) <= weapon.reach
    return weapon if in_reach and target.fighting and may_harm(fight, creature, target) else None


def offer_strike(
    fight: Fight, kind: str, answer: str, prompt: str, creature: Creature, target: Creature,
    weapon: PowerStats, price: float = 0.0,
) -> bool:  # fmt: skip
    """Ask whether to make an attack out of turn. `price` is the worth of what that would use up."""
    odds = attack_odds(
        fight, creature, target, weapon, NOWHERE, "opportunity" if kind == "opportunity" else "free"
    )
    option = Option(answer, odds.damage + 0.01 - price, odds.success)
    # Whether to cut down someone who is running away is more than arithmetic.
    matters = price > 0 or target.morale == "fleeing"
    return (
        fight.ask(
            Question(kind, creature.id, (DECLINE, option), target.id, weapon.id, matters, prompt=prompt)
        )
        == answer
    )


def land(
    context: Context, source: Creature | None, target: Creature, weapon: PowerStats,
    critical: bool = False, halved_by: str = "", origin: int = NOWHERE,
) -> None:  # fmt: skip
    """Everything that a power does to one whom it has reached. With no source, it pushes from `origin`."""
    power, by = weapon.power, source.id if source else ""
    inflicts = power.inflicts
    if weapon.dice:
        dealt = _deal_damage(context, source, target, weapon, weapon.dice, critical, halved_by)
        if not dealt and weapon.dice.highest > 0:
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


def _deal_damage(
    context: Context, source: Creature | None, target: Creature, weapon: PowerStats, dice: Dice,
    critical: bool, halved_by: str,
) -> int:  # fmt: skip
    doubled = critical and not context.rules.doubles_dice
    if critical and not doubled:
        dice = Dice(dice.terms * 2, dice.bonus)
    if source and context.rules.maximizes(context, source, target, weapon, dice, 2 if doubled else 1):
        top = dice.top_faces
        amount = max(0, top + weapon.added)
        context.emit(Roll("damage", source.id, amount, natural=top, parts=weapon.force, name=dice.text))
    else:
        amount = harm.roll_amount(context, dice, (source or target).id, "damage", weapon.force)
    steps: Parts = ()
    if doubled:
        steps, amount = (("critical", amount),), 2 * amount
    if halved_by:
        steps, amount = (*steps, (halved_by, amount // 2 - amount)), amount // 2
    by = source.id if source else ""
    return harm.hurt(context, target, amount, weapon.power.type, by, weapon.id, weapon, critical, steps)
