"""The tactical level: each creature takes the best thing open to it, by the exact odds."""

from solo.ai import advancing, countering, objectives, talking, urgent, zones
from solo.ai.choices import Choice, best_action, best_quick_power
from solo.ai.choices.arsenal import arsenal_of
from solo.ai.plans import Plan, hold, move, withdraw
from solo.ai.situation import Situation, one_of
from solo.combat import routes
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# In a group turn: those with the least choice of target first, so that the shooters can finish the job.
_ORDER = {"frontline": 0, "midline": 1, "backline": 2}


def next_to_act(fight: Fight, ready: list[Creature]) -> Creature:
    """Runners go first, unless there is someone to turn them back or cover them."""
    if len(ready) == 1:
        return ready[0]
    for runner in ready:
        if runner.morale == "fleeing":
            return next(
                (one for one in ready if one.actions and talking.for_a_runner(fight, one, runner)), runner
            )
    return min(ready, key=lambda one: _ORDER[one.zone])


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = next_to_act(fight, ready)
    situation = Situation(fight, me)
    return talking.talk(situation) or urgent.first_things(fight, me) or by_the_odds(situation, ready)


def by_the_odds(situation: Situation, ready: list[Creature]) -> Plan:
    fight, me = situation.fight, situation.me
    if quick := best_quick_power(situation):
        return _carry_out(situation, quick, [])
    if me.zone == "backline" and (leaving := _get_out(situation)):
        return leaving
    choice = best_action(situation) if me.actions and me.can_act else None
    if situation.worth.goal and (going := objectives.pursue(situation, choice.worth if choice else 0.0)):
        return going
    if not (choice or situation.enemies):
        return _with_no_enemy(situation)
    if me.zone == "midline" and not _strikes_first(situation, choice) and (leaving := _get_out(situation)):
        return leaving
    if choice is None:
        return advancing.without_a_blow(situation)
    waiting = countering.in_place_of(situation, choice) if fight.rules.advice.rewards_waiting else ()
    return waiting or _carry_out(situation, choice, ready)


def _with_no_enemy(situation: Situation) -> Plan:
    fight, me = situation.fight, situation.me
    if fight.enemies[me.side]:
        return urgent.hunt(fight, me)
    ward = situation.ward
    return advancing.stay_by(situation, ward) if ward else (hold(me, "there is nobody to fight"),)


def _strikes_first(situation: Situation, choice: Choice | None) -> bool:
    """Whether a skirmisher in melee has a blow to make before it leaves."""
    fight, me = situation.fight, situation.me
    if choice is None or not situation.beside:
        return choice is not None
    cost = zones.withdrawal_cost(situation)
    if cost is None or cost.actions < me.actions or not routes.watchers(fight, me, 1 << me.at):
        return True
    # The blow would take the action that it needs to withdraw.
    if choice.target and situation.beside == [choice.target] and choice.damage >= choice.target.hp:
        return True
    has_struck = me.actions < fight.rules.actions_a_turn
    if has_struck and choice.worth - choice.risk < sum(map(situation.strike_worth, situation.beside)):
        return False
    return zones.can_brave_it(situation)


def _get_out(situation: Situation) -> Plan:
    """Leave the melee as its zone wants: unscathed if it can, and else if the strikes can be borne."""
    me = situation.me
    away = zones.leaving_melee(situation, careful=True)
    if not away:
        return ()
    safely = zones.withdrawal(situation, keep_an_action=me.zone == "backline")
    if not safely and not zones.can_brave_it(situation):
        safely = zones.withdrawal(situation, keep_an_action=False)
        if not safely:
            return ()
    done = me.zone == "midline" and not me.actions
    return (*safely, *away, hold(me)) if done else (*safely, *away)


def reason(choice: Choice) -> str:
    target = choice.target
    if choice.why or target is None:
        return choice.why
    if choice.damage >= target.hp:
        return f"one blow might finish {target.called} ({choice.chance:.0%} to hit)"
    if target.hp < target.sheet.hp:
        return f"{target.called} is hurt already ({choice.chance:.0%} to hit)"
    return f"{target.called} is the best mark it can reach ({choice.chance:.0%} to hit)"


def _carry_out(situation: Situation, choice: Choice, ready: list[Creature]) -> Plan:
    me = situation.me
    safely = (withdraw(me),) if choice.withdraws else ()
    if flanking := together(situation, choice, ready):
        return (*safely, *flanking)
    in_melee = me.stats.melee is not None and choice.using == me.stats.melee.id
    finished = me.zone == "frontline" and in_melee and me.actions == 1 and not arsenal_of(me.stats).quick
    command = choice.command(me, reason(choice))
    return (*safely, command, hold(me)) if finished else (*safely, command)


def together(situation: Situation, choice: Choice, ready: list[Creature]) -> Plan:
    """In a group turn, two move to opposite sides of an enemy before either strikes."""
    fight, me, target = situation.fight, situation.me, choice.target
    weapon = me.stats.weapons.get(choice.using)
    if (
        len(ready) < 2
        or target is None
        or weapon is None
        or weapon.ranged
        or not target.fighting
        or choice.verb != "attack"
    ):
        return ()
    across, down = fight.board.offset(target.at, target.stats.span, choice.square, me.stats.span)
    for friend in ready:
        if friend is me or friend.zone == "backline" or not (friend.actions and friend.stats.melee):
            continue
        if friend.morale == "fleeing" or fight.distance(friend, target) > friend.movement + 1:
            continue
        squares = fight.board.side_of(target.at, target.stats.span, -across, -down, friend.stats.span)
        if not squares & fight.free_squares(friend) or fight.adjacent_enemies(friend) not in ([], [target]):
            continue
        if fight.rules.advantage_squares(fight, me, target) >> choice.square & 1:
            return ()
        theirs = Situation(fight, friend)
        squares &= theirs.stops
        if squares and not theirs.strikes_drawn(one_of(squares)):
            why = f"it is flanking {target.called}"
            return (
                *move(me, choice.square, f"{why} with {friend.called}", target.id),
                *move(friend, one_of(squares), f"{why} with {me.called}", target.id),
                Command(
                    "attack", me.id, target.id, choice.using, NOWHERE, False, f"{why} with {friend.called}"
                ),
            )
    return ()
