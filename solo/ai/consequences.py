"""What effects and triggers would do, with odds in place of dice. Nothing here says whether that is good."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from solo.ai import recurring
from solo.ai.supposing import supposing
from solo.combat import attacks, checks, harm, landing, powers, targets, triggers
from solo.combat.core import Fight
from solo.combat.stats import wielded
from solo.dice.odds import average
from solo.language import Scope
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due, Effect
from solo.model.stats import PowerStats
from solo.model.traits import HOUSE_RULE, Moment

BY_AN_ATTACKER = frozenset(("hit", "critical", "miss", "attacked", "kill"))
TO_A_TARGET = frozenset(("struck", "damaged", "fall", "death"))
_IN_AN_ATTACK = BY_AN_ATTACKER | TO_A_TARGET
_DEEPEST = 4
_UNLIKELY = 0.02


class Consequence(Struct, frozen=True):
    """One effect falling on one creature. With no target, it is the part that falls on the fight."""

    cause: Due
    chance: float
    target: Creature | None = None
    damage: float = 0.0
    healing: float = 0.0  # Temporary HP too.
    gains: tuple[str, ...] = ()  # Conditions.
    loses: tuple[str, ...] = ()


def of_effect(fight: Fight, due: Due, chance: float = 1.0) -> list[Consequence]:
    return list(_follow(fight, due, fight.creatures.get(due.actor), chance, _DEEPEST))


def of_moment(
    fight: Fight, creature: Creature, moment: Moment, chance: float = 1.0, other: str = "",
    amount: float = 0, damage_type: str = "",
) -> list[Consequence]:  # fmt: skip
    if chance <= _UNLIKELY or not triggers.is_awaited(fight, creature, moment):
        return []
    dues = triggers.due_at(fight, creature, moment, other, round(amount), damage_type)
    return [found for due in dues for found in of_effect(fight, due, chance)]


def each_round(fight: Fight, creature: Creature, enemy: Creature | None = None) -> list[Consequence]:
    """What its own triggers do in a round, as things stand. `enemy` is whose turn ends."""
    found = []
    for moment in recurring.MOMENTS:
        if moment in creature.stats.when:
            other = enemy.id if enemy and moment == "enemy-turn-end" else ""
            found += of_moment(fight, creature, moment, 1.0, other)
    return [one for one in found if one.cause.source != HOUSE_RULE]


def may_set_off(fight: Fight, user: Creature, target: Creature, weapon: PowerStats) -> bool:
    return not (
        weapon.power.effect is None
        and TO_A_TARGET.isdisjoint(target.stats.when)
        and BY_AN_ATTACKER.isdisjoint(user.stats.when)
        and _IN_AN_ATTACK.isdisjoint(fight.house_moments)
    )


def of_power(
    fight: Fight, user: Creature, target: Creature, weapon: PowerStats, at: int
) -> list[Consequence]:
    """What it would set off in landing on one creature, from `at`. Its own damage is left out."""
    power, hits, criticals, damage = weapon.power, 1.0, 0.0, 0.0
    if hostile := powers.is_hostile(fight, weapon):
        odds = attacks.hit_odds(fight, user, target, weapon, at)
        hits, criticals, damage = odds.success, odds.critical, attacks.damage_on_hit(fight, target, weapon)
    found = []
    with supposing(user, at=at):
        if power.effect:
            due = Due(power.effect, user.id, target.id, round(damage), power.type, "power", power.id)
            found += of_effect(fight, due, hits)
        if not hostile or target.life != "up":
            return found
        own: dict[Moment, float] = {"hit": hits, "critical": criticals, "miss": 1 - hits, "attacked": 1.0}
        for moment, chance in own.items():
            found += of_moment(fight, user, moment, chance, target.id, damage, power.type)
        found += of_moment(fight, target, "struck", hits, user.id, damage, power.type)
        falls = hits * fells(target, weapon) if 3 * damage >= target.hp else 0.0
        if damage and triggers.is_awaited(fight, target, "damaged"):
            with supposing(target, hp=max(1, target.hp - round(damage))):
                for portion in weapon.portions:
                    if portion.type not in target.sheet.immune:
                        amount = damage if portion.main else average(portion.dice)
                        found += of_moment(
                            fight, target, "damaged", hits - falls, user.id, amount, portion.type
                        )
        found += of_moment(fight, target, "fall", falls, user.id)
        if falls and not target.falls_as_hero:
            with supposing(target, life="dead", hp=0):
                found += of_moment(fight, target, "death", falls, user.id)
                found += of_moment(fight, user, "kill", falls, target.id)
    return found


def fells(target: Creature, weapon: PowerStats) -> float:
    """The chance that a hit would take all of its hit points."""
    hp = target.hp + target.temp_hp
    return sum(chance for amount, chance in landing.damage_chances(target, weapon).items() if amount >= hp)


def _follow(
    fight: Fight, due: Due, bearer: Creature | None, chance: float, depth: int
) -> Iterator[Consequence]:
    """`bearer` is whom it falls on if it names nobody."""
    effect, scope = due.effect, Scope(fight.world, fight.catalog, due)
    happens = chance * effect.chance / 100 * scope.holds(effect.when)

    def then(inner: Effect | None, odds: float, on: Creature | None = bearer) -> Iterator[Consequence]:
        if inner and depth and odds > _UNLIKELY:
            yield from _follow(fight, replace(due, effect=inner), on, odds, depth - 1)

    if effect.otherwise:
        yield from then(effect.otherwise, chance - happens)
    if not happens:
        return
    yield Consequence(due, happens)
    unnamed = [bearer] if bearer else fight.world.party
    aimed = targets.aim(fight, effect.to, scope) if effect.to else [c for c in unnamed if c.life != "dead"]
    for target in aimed:
        if effect.damage or effect.heal or effect.temp_hp or effect.inflict or effect.cure:
            yield _on(fight, due, scope, target, happens)
        if effect.test:
            passes = checks.test_chance(fight, target, scope.test(effect.test))
            yield from then(effect.success, happens * passes, target)
            yield from then(effect.failure, happens * (1 - passes), target)
    if effect.power and (user := fight.creatures.get(due.actor)) and user.at != NOWHERE:
        yield from _free_power(fight, due, user, aimed if effect.to else [], happens)
    for inner in effect.one_of:
        yield from then(inner, happens / len(effect.one_of))
    for inner in effect.then:
        yield from then(inner, happens)


def _on(fight: Fight, due: Due, scope: Scope, target: Creature, chance: float) -> Consequence:
    effect = due.effect
    damage, healing, temporary = (
        max(0.0, average(scope.dice(amount))) if amount else 0.0
        for amount in (effect.damage, effect.heal, effect.temp_hp)
    )
    # In hundredths, since what gets through is worked out in whole numbers.
    damage = harm.mitigate(target.stats.protection, harm.Wound(round(100 * damage), effect.type))[0] / 100
    healing = min(healing, target.sheet.hp - target.hp) + max(0, temporary - target.temp_hp)
    return Consequence(due, chance, target, damage, healing, effect.inflict, effect.cure)


def _free_power(
    fight: Fight, due: Due, user: Creature, aimed: list[Creature], chance: float
) -> Iterator[Consequence]:
    """The harm in a power that an effect has its bearer use."""
    known = fight.catalog.spells.get(due.effect.power)
    weapon = user.stats.power(due.effect.power) or (wielded(fight.rules, user, known) if known else None)
    if weapon is None or not powers.is_hostile(fight, weapon):
        return
    in_reach = [enemy for enemy in fight.nearest_enemies(user) if fight.can_reach(user, enemy, weapon)]
    for centre in [user] if weapon.power.target == "self" else aimed or in_reach[:1]:
        for victim in powers.caught(fight, user, weapon, centre, NOWHERE):
            hits = attacks.hit_odds(fight, user, victim, weapon).success
            damage = attacks.damage_on_hit(fight, victim, weapon)
            yield Consequence(due, chance * hits, victim, damage, gains=weapon.power.inflicts)
