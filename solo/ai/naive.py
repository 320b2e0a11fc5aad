"""The naive level: hit the nearest enemy as hard as it can, in the manner of its zone."""

from solo.ai import objectives, talking, travel, urgent, zones
from solo.ai.choices.arsenal import arsenal_of, payable
from solo.ai.choices.errands import errands
from solo.ai.plans import Plan, first_legal, hold
from solo.ai.situation import Situation, one_of
from solo.combat.core import Fight
from solo.model.commands import Command, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

_WHY = "it goes for whoever is nearest"


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = ready[0]
    situation = Situation(fight, me)
    if first := talking.talk(situation) or urgent.first_things(fight, me) or _for_the_goal(situation):
        return first
    if not situation.enemies:
        return urgent.hunt(fight, me) if fight.enemies[me.side] else (hold(me),)
    yet_to_strike = me.zone == "midline" and me.actions >= fight.rules.actions_a_turn
    away = () if yet_to_strike else zones.leaving_melee(situation, careful=False)
    if away:
        safely = zones.withdrawal(situation, keep_an_action=me.zone == "backline")
        return (*safely, *away) if me.zone == "backline" else (*safely, *away, hold(me))
    for verb, weapon in _arms(fight, me) if me.actions else ():
        for enemy in situation.enemies:
            square = _nearest_square(situation, enemy, weapon)
            if square is not None:
                spares = verb == "attack" and not weapon.ranged and situation.worth.wanted_alive(enemy)
                attack = Command(
                    "subdue" if spares else verb, me.id, enemy.id, weapon.id, square, False, _WHY
                )
                return (attack, hold(me)) if _is_its_last(fight, me, weapon, square) else (attack,)
    content = me.zone != "frontline" and not me.actions and (me.zone == "backline" or not me.stats.shot)
    if content or situation.beside or not me.stats.menace:
        return (hold(me),)
    nearest, shot = situation.enemies[0], me.stats.shot if me.zone == "backline" else None
    goal = travel.beside(situation, nearest, shot.reach if shot else 1)
    return travel.go(situation, goal, _WHY, me.zone == "frontline", nearest.id)


def _for_the_goal(situation: Situation) -> Plan:
    """It sees to the goal whenever nobody is next to it."""
    if not situation.worth.goal or situation.beside:
        return ()
    commands = [
        errand.command
        for errand in errands(situation)
        if errand.gain > 0 and errand.command.target not in situation.fight.creatures
    ]
    return first_legal(situation.fight, *commands) or objectives.pursue(situation, 0.0)


def answer(question: Question) -> str:
    """It takes every swing that is offered, whatever the cost, and heals with any roll to spare."""
    if question.kind == "quick":
        return question.free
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
        for verb, _, weapon, *_ in arsenal_of(stats).every
        if weapon.power.target == "enemy"
        and verb != "use"
        and (weapon.mean or verb == "attack")
        and payable(fight, me, weapon)
    ]
    shoots = me.zone == "backline"
    return sorted(
        arms, key=lambda arm: (arm[1].ranged != shoots, -arm[1].mean * (1 + len(arm[1].power.then)))
    )


def _nearest_square(situation: Situation, enemy: Creature, weapon: PowerStats) -> int | None:
    """NOWHERE if it need not move, and None if it cannot get there."""
    fight, me = situation.fight, situation.me
    if fight.vantage(me, enemy, weapon, 1 << me.at):
        return NOWHERE
    if not fight.within(enemy, weapon.reach + me.movement, me) >> me.at & 1:
        return None
    in_range = situation.stops & fight.within(enemy, weapon.reach, me)
    # Ring by ring, so that sight is worked out for no more squares than it must be.
    for ring in situation.near.rings if in_range else ():
        if ring & in_range and (squares := fight.vantage(me, enemy, weapon, ring & in_range)):
            return one_of(squares)
    return None
