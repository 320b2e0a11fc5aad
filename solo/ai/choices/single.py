"""Attacks, spells and items that are aimed at one enemy."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct

from solo.ai import consequences, preferences
from solo.ai.choices import side_effects
from solo.ai.choices.arsenal import Arm, price_of
from solo.ai.choices.positions import attack_square
from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.situation import Situation
from solo.combat import attacks, falls, stances
from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature

# A counter counts for more than its damage: the target has turned a blow to its own use.
_COMEBACK = 1.25
# How much better than its rough figure an attack may prove, once the exact odds are known.
_ROUGHNESS = 1.2
# The least share of one attack's risk of a counter that another like it, on the same enemy, is taken to run.
_SAME_RISK = 0.75
# The least that it costs to leave one melee for another.
_LEAVING_MELEE = 1.0
# Any blow is better than none, whatever it costs.
_LAST_RESORT = 0.01
DAMAGE_A_FOOT = 0.35  # Of a fall.


class _Candidate(Struct, gc=False):
    rough: float  # About the most that trying it could be worth.
    prize: float  # Of a hit.
    enemy: Creature
    arm: Arm
    why: str


def rate(shortlist: Shortlist, arms: list[Arm]) -> None:
    """Roughly at first, and then exactly for those still in the running."""
    situation = shortlist.situation
    candidates = [one for enemy in victims(situation) for one in _roughly(situation, enemy, arms)]
    candidates.sort(key=attrgetter("rough"), reverse=True)
    rated: dict[Creature, float] = {}  # The rough figure of the best attack that can be made on each.
    risks: dict[tuple[Creature, bool], float] = {}  # Of the first melee attack and shot tried on each.
    for candidate in candidates:
        rough, enemy, arm = candidate.rough, candidate.enemy, candidate.arm
        if shortlist.best and rough <= shortlist.most:
            return
        if rough * _ROUGHNESS < rated.get(enemy, 0.0):
            continue
        risk = 0.0 if arm.weapon.power.sure else risks.get((enemy, arm.weapon.ranged), 0.0)
        if shortlist.best and rough - _SAME_RISK * risk <= shortlist.most:
            continue
        square = attack_square(situation, enemy, arm.weapon)
        if square != NOWHERE and (choice := _exactly(shortlist, candidate, square)):
            shortlist.has_attack |= arm.verb == "attack" and choice.worth > _LAST_RESORT
            if not (choice.risk or enemy.stats.when):
                rated.setdefault(enemy, rough)
            risks.setdefault((enemy, arm.weapon.ranged), choice.risk)
            shortlist.offer(choice)


def _roughly(situation: Situation, enemy: Creature, arms: list[Arm]) -> Iterator[_Candidate]:
    fight, me, worth = situation.fight, situation.me, situation.worth
    distance = fight.distance(me, enemy)
    arms = [arm for arm in arms if distance <= arm.weapon.reach + me.movement]
    if not arms:
        return
    (appeal, why), taker = preferences.appeal(situation, enemy), stances.taker(fight, enemy)
    for arm in arms:
        weapon = arm.weapon
        prize = appeal * (worth.hit(taker, weapon) if enemy.life == "up" else 3 * weapon.mean)
        rough = _ROUGHNESS * prize * arm.chance - arm.price * situation.thrift
        if weapon.power.effect or (weapon.power.push and fight.board.drops):
            rough += worth.out(enemy)
        elif enemy.stats.when and _reacts_to(fight, enemy, weapon.power.type):
            rough += worth.fall(enemy)
        if situation.beside and not weapon.ranged and distance > weapon.reach:
            rough -= _LEAVING_MELEE
        yield _Candidate(rough, prize, enemy, arm, why)


def _reacts_to(fight: Fight, enemy: Creature, damage_type: str) -> bool:
    return "damaged" in enemy.stats.when and bool(
        consequences.of_moment(fight, enemy, "damaged", 1.0, "", 1, damage_type)
    )


def victims(situation: Situation) -> list[Creature]:
    """It wastes nothing on one who is running, unless that one matters to the goal."""
    me = situation.me
    found = [one for one in situation.enemies if one.morale != "fleeing" or situation.worth.stake(one)]
    if me.sheet.ruthless and not me.is_hero:
        found += [hero for hero in situation.fight.world.party if hero.life == "staggered"]
    return found or situation.enemies


def _exactly(shortlist: Shortlist, candidate: _Candidate, square: int) -> Choice | None:
    """Turn the worth of a hit into the worth of trying for one."""
    situation, enemy, arm, weapon = shortlist.situation, candidate.enemy, candidate.arm, candidate.arm.weapon
    fight, me, worth = situation.fight, situation.me, situation.worth
    odds = attacks.hit_odds(fight, me, enemy, weapon, square)
    damage = attacks.damage_on_hit(fight, enemy, weapon)
    choice = Choice(candidate.prize, arm.verb, enemy, arm.id, square, candidate.why, odds.success, damage)
    if worth.wanted_alive(enemy):
        if arm.verb == "attack" and not weapon.ranged:
            choice.verb, choice.why = "subdue", f"{enemy.called} must be taken alive"
        elif side_effects.could_kill(fight, enemy, weapon):
            shortlist.passed_over = choice, f"{enemy.called} must be taken alive"
            return None
    if weapon.power.push and (feet := drop_behind(fight, square, me, enemy, weapon.power.push)):
        choice.worth += worth.wound(enemy, DAMAGE_A_FOOT * feet)
        choice.why = f"there is a drop behind {enemy.called}"
    comeback = (
        enemy.reactions
        and not weapon.power.sure
        and fight.rules.advice.comeback(fight, me, enemy, weapon, square, odds)
    )
    if comeback:
        choice.worth *= comeback.hits
        choice.risk = _COMEBACK * comeback.returned * worth.wound(me, comeback.damage)
    else:
        choice.worth *= odds.success + odds.critical / 2
    if weapon.power.half:
        choice.worth += (1 - odds.success) * worth.wound(enemy, damage / 2)
    if consequences.may_set_off(fight, me, enemy, weapon):
        extra = side_effects.weigh(situation, enemy, weapon, square)
        if extra.worth < -choice.worth / 4:
            shortlist.passed_over = shortlist.passed_over or (choice, extra.why)
        if extra.hurts_a_friend and choice.worth + extra.worth <= 0 and _can_leave_be(situation, enemy):
            return None
        choice.worth += extra.worth
        choice.why = extra.why if extra.worth > 0 else choice.why
    if arm.price or weapon.power.quick:
        choice.worth -= price_of(situation, arm)
    if choice.worth < _LAST_RESORT and damage and not weapon.power.quick:
        choice.worth = _LAST_RESORT / (1 + _LAST_RESORT - choice.worth)
    return choice


def _can_leave_be(situation: Situation, enemy: Creature) -> bool:
    return situation.patient and enemy not in situation.beside


def drop_behind(fight: Fight, square: int, me: Creature, enemy: Creature, squares: int) -> int:
    """The feet that a push from there would have it fall."""
    path = falls.push_path(fight, square, me.stats.span, enemy, squares) if fight.board.drops else []
    falling = path and not enemy.flying and fight.board.drops >> path[-1] & 1
    return fight.board.tile(path[-1]).feet if falling else 0
