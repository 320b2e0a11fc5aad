"""When a creature may defend."""

from solo.ai.instincts import Plan
from solo.ai.view import View, charge_zone
from solo.combat.costs import ACTION
from solo.model.commands import Command


def can_defend(view: View) -> bool:
    me = view.me
    willing = me.stats.menace and me.stats.temperament.caution and "defending" not in me.conditions
    return bool(willing) and view.fight.rules.payable(me, ACTION) is not None


def brace(view: View, square: int) -> Plan:
    """Defend, if it has an action to spare and expects to be charged there."""
    fight, me = view.fight, view.me
    if can_defend(view) and (square == me.at or view.patient):
        for enemy in view.enemies:
            if enemy.zone != "backline" and charge_zone(fight, enemy, me) >> square & 1:
                return (Command("defend", me.id, why="it expects to be charged"),)
    return ()


def may_wait(view: View) -> bool:
    """Whether it may pass up a blow to defend. Never when alone, nor once the fighting has gone quiet."""
    fight, me = view.fight, view.me
    friends = fight.standing[me.side]
    if me.zone == "backline" or len(friends) < 2 or not can_defend(view):
        return False
    if not fight.adjacent_enemies(me):
        return fight.round == 1 and view.screening
    presses_on = me.hp == me.sheet.hp and len(friends) > len(view.enemies)
    return blood_is_up(view) and not presses_on


def blood_is_up(view: View) -> bool:
    """Something has happened in this round or the last."""
    return view.fight.state.eventful_round >= max(1, view.fight.round - 1)
