"""Everything that a creature could do with an action now, each rated in hit points."""

from collections.abc import Iterable

from solo.ai.choices import areas, errands, single, support, tricks
from solo.ai.choices.arsenal import Arm, arsenal_of, payable
from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.situation import Situation

__all__ = ["Choice", "best_action", "best_power", "best_quick_power"]


def best_quick_power(situation: Situation) -> Choice | None:
    """Of those that cost no action, so that it can come before the main one."""
    quick = arsenal_of(situation.me.stats).quick
    if not quick:
        return None
    free = [arm for arm in quick if _actions_for(situation, arm) == 0]
    if not free:
        return None
    shortlist = Shortlist(situation)
    _rate_powers(shortlist, free)
    return shortlist.best if shortlist.most > 0 else None


def best_power(situation: Situation) -> Shortlist:
    """Of the attacks, spells and items that cost an action."""
    me, shortlist = situation.me, Shortlist(situation)
    arsenal = arsenal_of(me.stats)
    shoots = me.zone == "backline"
    own, other = (arsenal.shots, arsenal.melee) if shoots else (arsenal.melee, arsenal.shots)
    slow = [arm for arm in arsenal.quick if _actions_for(situation, arm)]
    _rate_powers(shortlist, [*own, *arsenal.others, *slow])
    # It uses the other kind of weapon only if its own is no use. A cornered shooter uses either.
    if other and (not shortlist.has_attack or (shoots and situation.beside)):
        _rate_powers(shortlist, other)
    return shortlist


def best_action(situation: Situation) -> Choice | None:
    shortlist = best_power(situation)
    tricks.rate(shortlist)
    errands.rate(shortlist)
    best = shortlist.best
    if best and shortlist.passed_over and shortlist.passed_over[0] is not best and not best.why:
        best.why = shortlist.passed_over[1]
    return shortlist.best


def _actions_for(situation: Situation, arm: Arm) -> int | None:
    """None if it cannot pay. A quick power takes one once the minor action that would pay for it is spent."""
    rules, me = situation.fight.rules, situation.me
    price = rules.payable(me, rules.power_cost(me, arm.weapon))
    return None if price is None else price.actions


def _rate_powers(shortlist: Shortlist, arms: Iterable[Arm]) -> None:
    situation = shortlist.situation
    arms = [arm for arm in arms if payable(situation.fight, situation.me, arm.weapon)]
    if singles := [arm for arm in arms if arm.kind == "single"]:
        single.rate(shortlist, singles)
    for arm in arms:
        if arm.kind == "area":
            areas.rate(shortlist, arm)
        elif arm.kind == "support":
            support.rate(shortlist, arm)
