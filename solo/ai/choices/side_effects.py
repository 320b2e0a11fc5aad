"""What a power would set off in one target, as a worth and a reason."""

from typing import NamedTuple

from solo.ai import consequences
from solo.ai.consequences import Consequence
from solo.ai.situation import Situation
from solo.combat import attacks
from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.stats import PowerStats

_PUT_OFF = 0.25


class SideEffects(NamedTuple):
    worth: float
    why: str  # The weightiest of them.
    hurts_a_friend: bool


def weigh(situation: Situation, target: Creature, weapon: PowerStats, square: int) -> SideEffects:
    me = situation.me
    found = consequences.of_power(situation.fight, me, target, weapon, square)
    weighed = [(situation.worth.of(one) * _avoidable(me, one), one) for one in found]
    total = sum(worth for worth, _ in weighed)
    if not total:
        return SideEffects(0.0, "", False)
    weightiest = max(weighed, key=lambda pair: pair[0] * total)[1]
    hurts = any(
        worth < 0 and one.target and one.target.side == me.side and one.target is not me
        for worth, one in weighed
    )
    return SideEffects(total, _in_words(situation, target, weightiest, total > 0), hurts)


def _avoidable(me: Creature, one: Consequence) -> float:
    """An enemy must be felled some time. All that can be chosen is which friends are near it then."""
    on_a_friend = one.target is not None and one.target.side == me.side and one.target is not me
    on_falling = one.cause.moment in ("fall", "death") and one.cause.actor != me.id
    harms_them = one.target is not None and one.target.side != me.side and one.damage
    return _PUT_OFF if on_falling and not (on_a_friend or harms_them) else 1.0


def _in_words(situation: Situation, target: Creature, one: Consequence, welcome: bool) -> str:
    deed = "felling" if one.cause.moment in ("fall", "death", "kill") else "hitting"
    cause = "that should" if welcome else f"{deed} {target.called} that way would"
    if one.target is None:
        if one.cause.effect.spawn:
            return f"{cause} bring more to the fight"
        return f"{cause} turn the fight" if welcome else f"{cause} help the enemy"
    whom = one.target.called
    for id in one.gains:
        if situation.worth.trigger_change(one.target, id) < 0 and one.target.stats.when:
            healing = any(c.cause.effect.heal for c in consequences.each_round(situation.fight, one.target))
            return f"{cause} leave {whom} {id}, and {'unable to heal' if healing else 'the weaker for that'}"
    if one.damage or one.healing:
        return f"{cause} {'hurt' if one.damage else 'strengthen'} {whom}"
    return f"{cause} leave {whom} {'' if one.gains else 'no longer '}{(one.gains or one.loses)[0]}"


def could_kill(fight: Fight, target: Creature, weapon: PowerStats) -> bool:
    """With a high roll, or with what it leaves behind."""
    lingers = any(fight.catalog.conditions[id].damage for id in weapon.power.inflicts)
    return lingers or 2 * attacks.damage_on_hit(fight, target, weapon) >= target.hp
