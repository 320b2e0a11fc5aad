"""One attack, from its declaration to what it does. The ruleset decides whether it hits."""

from typing import Literal

from solo.combat import conditions, landing, modifiers, noise, stances, triggers
from solo.combat.core import Context, Fight
from solo.combat.odds import Odds
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Attack, Miss, Notice, Occasion
from solo.model.stats import PowerStats
from solo.model.traits import RollKind

Causes = tuple[str, ...]
Blow = Literal["hit", "critical", "graze"]
_CERTAIN = Odds(1.0)


def strike(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion = "action"
) -> None:
    if occasion in ("action", "readied") and not weapon.power.area:
        target = _shielded(fight, attacker, target, weapon)
    fight.emit(Attack(attacker.id, target.id, weapon.id, occasion))
    if target.life != "up" or weapon.power.sure:
        hit(fight, attacker, target, weapon)
    else:
        fight.rules.resolve(fight, attacker, target, weapon, occasion)
    triggers.fire(fight, attacker, "attacked", target.id)
    if not weapon.power.area:  # An area is heard once all in it have been struck.
        noise.carry(fight, weapon.power)


def _shielded(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats) -> Creature:
    """Who takes an attack that was meant for the target."""
    taker = stances.taker(fight, target)
    if taker in (target, attacker):
        return target
    if taker is not stances.protector(fight, target):
        taker.reactions -= 1
    fight.emit(Notice("shields", taker.id, target.id, weapon.id))
    return taker


def hit(
    fight: Fight,
    attacker: Creature,
    target: Creature,
    weapon: PowerStats,
    critical: bool = False,
    halved_by: str = "",
) -> int:
    """Returns the damage dealt."""
    dealt, kind = landing.land(fight, attacker, target, weapon, critical, halved_by), weapon.power.type
    triggers.fire(fight, attacker, "hit", target.id, dealt, kind)
    if critical:
        triggers.fire(fight, attacker, "critical", target.id, dealt, kind)
    triggers.fire(fight, target, "struck", attacker.id, dealt, kind)
    return dealt


def miss(
    fight: Fight,
    attacker: Creature,
    target: Creature,
    weapon: PowerStats,
    how: str = "",
    wholly: bool = False,
) -> None:
    """`how` is the defence that stopped it. One stopped `wholly` does not even graze."""
    fight.emit(Miss(attacker.id, target.id, weapon.id, how))
    if not wholly:
        landing.graze(fight, attacker, target, weapon)
    triggers.fire(fight, attacker, "miss", target.id)


def hit_odds(
    fight: Fight,
    attacker: Creature,
    target: Creature,
    weapon: PowerStats,
    at: int = NOWHERE,
    occasion: Occasion = "action",
) -> Odds:
    """The chances of one attack, with its damage left out."""
    if target.life != "up" or weapon.power.sure:
        return _CERTAIN
    return fight.rules.odds(fight, attacker, target, weapon, attacker.at if at == NOWHERE else at, occasion)


def attack_odds(
    fight: Fight,
    attacker: Creature,
    target: Creature,
    weapon: PowerStats,
    at: int = NOWHERE,
    occasion: Occasion = "action",
) -> Odds:
    """The chances of one attack, and the damage to expect of it."""
    success, critical, needs, _, foiled = hit_odds(fight, attacker, target, weapon, at, occasion)
    damage = (success - critical) * damage_on_hit(fight, target, weapon)
    if critical:
        damage += critical * damage_on_hit(fight, target, weapon, "critical")
    if weapon.power.half:
        damage += (1 - success - foiled) * damage_on_hit(fight, target, weapon, "graze")
    return Odds(success, critical, needs, damage, foiled)


def damage_on_hit(context: Context, target: Creature, weapon: PowerStats, blow: Blow = "hit") -> float:
    """The mean of what would get through."""
    protection, portions = target.stats.protection, weapon.portions
    if blow == "hit":
        return landing.damage_to_expect(protection, portions).mean
    if blow == "graze":
        return landing.damage_to_expect(protection, portions, halved_by="avoided").mean
    twice = context.rules.doubles_dice
    return landing.damage_to_expect(protection, portions, twice, not twice).mean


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
    if target.morale == "fleeing" and stances.is_pinned(fight, attacker, target):
        hindered += ("covered retreat",)
    if mine.grants:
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
