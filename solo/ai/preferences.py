"""Whom a creature would sooner attack, by its temperament and its part in the fight."""

from solo.ai.situation import Situation
from solo.model.creature import Creature

_PREY, _ON_A_WARD, _ON_THE_BACKLINE = 2.5, 1.6, 1.2
# The followers who would break, in hit points, for a leader's fall to be given as the reason.
_A_ROUT = 4.0


def appeal(situation: Situation, target: Creature) -> tuple[float, str]:
    """How much more than its plain worth it wants that target, and why."""
    fight, me, worth = situation.fight, situation.me, situation.worth
    temperament, factor, why = me.stats.temperament, 1.0, ""
    if worth.goal and worth.stake(target):
        why = f"the fight turns on {target.called}"
    elif target.sheet.leader and worth.rout(target) > _A_ROUT:
        why = f"the rest may break if {target.called} falls"
    if temperament.prey != "any" and is_prey(situation, target):
        factor, why = _PREY, f"it likes to go for the {temperament.prey}"
    friends_near = (
        fight.held_by[me.side] & fight.board.around(target.at, target.stats.span, 1) & ~(1 << me.at)
    )
    if friends_near:
        factor *= 1 + 0.001 * temperament.pack * (1 if temperament.pack <= 100 else 3)
        if temperament.pack > 100:
            why = "it hunts with the pack"
    if (worth.goal or temperament.guard) and (ward := situation.ward) and fight.distance(ward, target) <= 2:
        return factor * max(_ON_A_WARD, 1 + temperament.guard / 50), f"it is guarding {ward.called}"
    for friend in fight.standing[me.side] if friends_near and me.zone == "frontline" else ():
        if friend.zone == "backline" and friends_near >> friend.at & 1:
            return factor * _ON_THE_BACKLINE, why or f"it is keeping them off {friend.called}"
    return factor, why


def is_prey(situation: Situation, target: Creature) -> bool:
    prey, enemies = situation.me.stats.temperament.prey, situation.fight.enemies[situation.me.side]
    if prey in ("any", "backline"):
        return target.zone == prey
    return target.hp == (min if prey == "weakest" else max)(enemy.hp for enemy in enemies)
