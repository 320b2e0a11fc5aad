"""Reactions to what someone else is starting on: readied actions, and interrupts."""

from solo.combat import attacks, checks, powers
from solo.combat.core import Fight
from solo.combat.odds import Check
from solo.model.commands import DECLINE, PASS, Option, Question
from solo.model.creature import Creature
from solo.model.events import Act, Attack, Notice
from solo.model.stats import PowerStats
from solo.model.terms import Test
from solo.rules.riposte import readying, wording
from solo.rules.riposte.modifiers import INTERRUPTING_SHOT

_SPEED = Test("dexterity", "speed")


def allows(fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None) -> bool:
    intricate = deed in ("cast", "tinker")
    for enemy in fight.enemies[actor.side]:
        if deed != "moved" and actor.fighting:
            readying.spring(fight, enemy, actor, deed)
        if (
            intricate
            and readying.can_react(enemy)
            and actor.fighting
            and _interrupts(fight, enemy, actor, weapon)
        ):
            return False
    return actor.fighting and "act" not in actor.stats.forbids


def risk(fight: Fight, caster: Creature, at: int) -> str | None:
    """Of the likeliest interrupt from an enemy next to the square."""
    near = (one for one in fight.known_enemies(caster) if fight.distance(caster, one, at) <= 1)
    chances = {
        enemy.called: checks.contest_chance(fight, *_sides(fight, enemy, caster))
        for enemy in near
        if readying.can_react(enemy)
    }
    who = max(chances, key=chances.__getitem__, default="")
    return wording.INTERRUPT_RISK.format(who=who, chance=chances[who]) if who else None


def _sides(fight: Fight, enemy: Creature, actor: Creature) -> tuple[Check, Check]:
    theirs = checks.skill_check(fight, enemy, _SPEED)
    theirs.reflex = True
    return theirs, checks.skill_check(fight, actor, _SPEED)


def _interrupts(fight: Fight, enemy: Creature, actor: Creature, weapon: PowerStats | None) -> bool:
    shot = INTERRUPTING_SHOT(enemy.stats.grants, None, enemy) if weapon else None
    if not (actor in fight.adjacent_enemies(enemy) or (shot and fight.can_reach(enemy, actor, shot))):
        return False
    sides = _sides(fight, enemy, actor)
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
