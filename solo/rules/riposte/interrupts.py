"""Reactions to what someone else is starting on: readied actions, and interrupts."""

from solo.combat import attacks, checks, conditions, movement, powers, routes
from solo.combat.core import Fight
from solo.model.commands import DECLINE, PASS, Option, Question
from solo.model.creature import Creature
from solo.model.events import Act, Attack, Notice
from solo.model.stats import PowerStats
from solo.model.terms import Test
from solo.rules.riposte import wording
from solo.rules.riposte.modifiers import INTERRUPTING_SHOT
from solo.rules.riposte.state import READIED

# The triggers that can be readied for, and the deed that meets each.
TRIGGERS = {"approach": "moved", "attack": "attack", "cast": "cast"}
_SPEED = Test("dexterity", "speed")


def allows(fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None) -> bool:
    intricate = deed in ("cast", "tinker")
    for enemy in fight.enemies[actor.side]:
        if not (READIED(enemy) or intricate) or not _can_react(enemy) or not actor.fighting:
            continue
        if READIED(enemy) and TRIGGERS[READIED(enemy)[0]] == deed and fight.sees(enemy, actor):
            _take_readied(fight, enemy, actor)
        if intricate and _can_react(enemy) and actor.fighting and _interrupts(fight, enemy, actor, weapon):
            return False
    return actor.fighting and "act" not in actor.stats.forbids


def _can_react(creature: Creature) -> bool:
    able = creature.fighting and creature.morale != "fleeing" and "react" not in creature.stats.forbids
    return able and creature.reactions > 0


def _take_readied(fight: Fight, waiter: Creature, actor: Creature) -> None:
    trigger, deed = READIED(waiter)
    weapon = waiter.stats.weapons.get(deed) or waiter.stats.powers.get(deed)
    option = Option(deed, 1.0)
    if weapon:
        if not fight.can_reach(waiter, actor, weapon) or powers.why_unusable(fight, waiter, weapon):
            return
        odds = attacks.attack_odds(fight, waiter, actor, weapon)
        option = Option("strike", odds.damage + 1, odds.success)
    elif deed not in ("dash", "defend"):
        return
    prompt = wording.READIED_ACTION + " {chance} to hit." * bool(weapon)
    question = Question("readied", waiter.id, (DECLINE, option), actor.id, trigger, False, prompt=prompt)
    if fight.ask(question) == PASS:
        return
    waiter.reactions -= 1
    READIED.set(waiter, ())
    if weapon and weapon.power.kind == "attack" and not weapon.power.area:
        powers.spend(fight, waiter, weapon)
        attacks.strike(fight, waiter, actor, weapon, "readied")
    elif weapon:
        powers.use_power(fight, waiter, weapon, actor)
    else:
        fight.emit(Act(waiter.id, deed))
        if deed == "defend":
            conditions.afflict(fight, waiter, "defending", waiter.id)
        else:
            waiter.movement = waiter.stats.speed
            movement.walk(
                fight, waiter, routes.safest_path(fight, waiter, routes.farthest(fight, waiter)) or []
            )


def _interrupts(fight: Fight, enemy: Creature, actor: Creature, weapon: PowerStats | None) -> bool:
    shot = INTERRUPTING_SHOT(enemy.stats.grants, None, enemy) if weapon else None
    if not (actor in fight.adjacent_enemies(enemy) or (shot and fight.can_reach(enemy, actor, shot))):
        return False
    sides = checks.skill_check(fight, enemy, _SPEED), checks.skill_check(fight, actor, _SPEED)
    sides[0].reflex = True
    chance = checks.contest_chance(fight, *sides)
    options = (DECLINE, Option("interrupt", chance * (4 + (weapon.mean if weapon else 0)), chance))
    about = weapon.id if weapon else ""
    if fight.ask(Question("interrupt", enemy.id, options, actor.id, about, prompt=wording.INTERRUPT)) == PASS:
        return False
    enemy.reactions -= 1
    fight.emit(Act(enemy.id, "interrupt", actor.id, about))
    if not checks.contest(fight, *sides):
        return False
    fight.emit(Notice("interrupted", actor.id, enemy.id, about))
    if weapon and powers.is_hostile(fight, weapon):
        fight.emit(Attack(actor.id, actor.id, weapon.id, "rebound"))
        attacks.hit(fight, actor, actor, weapon)
    return True
