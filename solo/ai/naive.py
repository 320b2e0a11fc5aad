"""The naive level: hit the nearest enemy as hard as it can, in the manner of its zone."""

from solo.ai import zones
from solo.ai.choices import usable
from solo.ai.instincts import Plan, hold, hunt, instinct
from solo.ai.view import View, one_of
from solo.combat.core import Fight
from solo.model.commands import Command, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

_WHY = "it goes for whoever is nearest"


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = ready[0]
    urgent = instinct(fight, me)
    if urgent:
        return urgent
    view = View(fight, me)
    if not view.enemies:
        return hunt(fight, me)
    away = zones.leaving_melee(view, careful=False)
    if away:
        safely = zones.withdrawal(view, keep_an_action=me.zone == "backline")
        return (*safely, *away) if me.zone == "backline" else (*safely, *away, hold(me))
    for verb, weapon in _arms(fight, me) if me.actions else ():
        for enemy in view.enemies:
            square = _nearest_square(view, enemy, weapon)
            if square is not None:
                attack = Command(verb, me.id, enemy.id, weapon.id, square, False, _WHY)
                return (attack, hold(me)) if _is_its_last(fight, me, weapon, square) else (attack,)
    content = me.zone != "frontline" and not me.actions and (me.zone == "backline" or not me.stats.shot)
    if content or fight.adjacent_enemies(me) or not me.stats.menace:
        return (hold(me),)
    return zones.close_in(view, view.enemies[0], _WHY, dash=me.zone == "frontline")


def answer(question: Question) -> str:
    """It takes every swing that is offered, whatever the cost, and heals with any roll to spare."""
    for option in question.options:
        if option.id in ("counter", "strike"):
            return option.id
    if question.kind == "recover" and dict(question.options[-1].detail)["rolls"] > 1:
        return "recover"
    return question.best


def _is_its_last(fight: Fight, me: Creature, weapon: PowerStats, square: int) -> bool:
    """Whether it will have nothing to do after attacking with this from there."""
    if me.actions != 1:
        return False
    if me.zone == "backline":
        return weapon is me.stats.shot and not weapon.power.quick and not fight.adjacent_enemies(me, square)
    return me.zone == "frontline" and not weapon.ranged


def _arms(fight: Fight, me: Creature) -> list[tuple[str, PowerStats]]:
    """What it can hurt one enemy with: its zone's kind of attack first, and then the hardest hitting."""
    stats = me.stats
    if len(stats.weapons) == 1 and not stats.powers and (only := stats.melee or stats.shot):
        return [("attack", only)]
    arms = [
        (verb, weapon)
        for verb, _, weapon in usable(fight, me)
        if weapon.power.target == "enemy" and verb != "use" and (weapon.mean or verb == "attack")
    ]
    shoots = me.zone == "backline"
    return sorted(
        arms, key=lambda arm: (arm[1].ranged != shoots, -arm[1].mean * (1 + len(arm[1].power.then)))
    )


def _nearest_square(view: View, enemy: Creature, weapon: PowerStats) -> int | None:
    """NOWHERE if it need not move, and None if it cannot get there."""
    fight, me = view.fight, view.me
    if fight.vantage(me, enemy, weapon, 1 << me.at):
        return NOWHERE
    if not fight.within(enemy, weapon.reach + me.movement, me) >> me.at & 1:
        return None
    in_range = view.stops & fight.within(enemy, weapon.reach, me)
    # Ring by ring, so that sight is worked out for no more squares than it must be.
    for ring in view.near.rings if in_range else ():
        if ring & in_range and (squares := fight.vantage(me, enemy, weapon, ring & in_range)):
            return one_of(squares)
    return None
