"""The tactical level: each creature takes the best thing open to it, by the exact odds."""

from solo.ai import countering, zones
from solo.ai.advancing import without_a_blow
from solo.ai.choices import Choice, choices
from solo.ai.instincts import Plan, hold, hunt, instinct
from solo.ai.view import View, one_of
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# In a group turn: those with the least choice of target first, so that the shooters can finish the job.
_ORDER = {"frontline": 0, "midline": 1, "backline": 2}
# A blow might finish a target that has up to this many times its mean damage left.
_MIGHT_FINISH = 2.0
# The share of its hit points that it would expect to lose, at most, to get out of melee.
_DEAREST_EXIT = 0.6
# A strike on the way counts for more than its damage, since it may cost the blow as well.
_STRIKES = 1.4
# What it gives up to withdraw, where that takes no action.
_A_REACTION = 2.0


def next_to_act(ready: list[Creature]) -> Creature:
    if len(ready) == 1:
        return ready[0]
    return min(ready, key=lambda c: -1 if c.morale == "fleeing" else _ORDER[c.zone])


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = next_to_act(ready)
    return instinct(fight, me) or by_the_odds(View(fight, me), ready)


def by_the_odds(view: View, ready: list[Creature]) -> Plan:
    fight, me = view.fight, view.me
    if not view.enemies:
        return hunt(fight, me)
    leaving = get_out(view)
    if leaving and not (me.zone == "midline" and me.actions):
        return leaving
    choice = best_blow(view)
    # With an action to spare, a skirmisher stays only for a blow that could be the last one needed.
    if leaving and not (choice and choice.target and might_finish(choice.target, choice.damage)):
        return leaving
    if choice and fight.rules.advice.rewards_waiting and (waiting := countering.in_place_of(view, choice)):
        return waiting
    if choice:
        safely = (zones.withdraw(me),) if choice.withdraws else ()
        return (*safely, *(together(view, choice, ready) or carry_out(view, choice)))
    return without_a_blow(view)


def best_blow(view: View) -> Choice | None:
    me = view.me
    able = me.actions or me.stats.powers or me.stats.items
    return best_choice(view, choices(view, best_only=True)) if able else None


def might_finish(target: Creature, damage: float) -> bool:
    return _MIGHT_FINISH * damage >= target.hp


def get_out(view: View) -> Plan:
    """Leave the melee as its zone wants, unless that would cost too much."""
    me, away = view.me, zones.leaving_melee(view, careful=True)
    if not away:
        return ()
    safely = zones.withdrawal(view, keep_an_action=me.zone == "backline")
    parting = [] if safely else view.parting_blows()
    missed_its_chance = parting and me.zone == "midline" and zones.slips_away(view.fight)
    if missed_its_chance or len(parting) > 1 or sum(parting) > _DEAREST_EXIT * me.hp:
        return ()
    return (*safely, *away)


def best_choice(view: View, options: list[Choice]) -> Choice | None:
    """The best after the strikes it would draw, which are worked out only for those in the running."""
    best, most = None, 0.0
    options.sort(key=lambda choice: -choice.worth)
    for choice in options:
        if best and choice.worth <= most:
            break
        toll = _STRIKES * view.strikes_drawn(choice.square) if choice.target else 0.0
        if toll > _A_REACTION and (cost := zones.withdrawal_cost(view)) and not cost.actions:
            choice.withdraws, toll = True, _A_REACTION
        net = choice.worth - choice.risk - toll
        if net > most or best is None:
            best, most = choice, net
    return best


def reason(view: View, choice: Choice) -> str:
    target = choice.target
    if choice.why or target is None:
        return choice.why
    if choice.damage >= target.hp:
        return f"one blow might finish {target.called} ({choice.chance:.0%} to hit)"
    if target.hp < target.sheet.hp:
        return f"{target.called} is hurt already ({choice.chance:.0%} to hit)"
    return f"{target.called} is the best mark it can reach ({choice.chance:.0%} to hit)"


def carry_out(view: View, choice: Choice) -> Plan:
    me = view.me
    command = choice.command(me, reason(view, choice))
    in_melee = me.stats.melee is not None and choice.using == me.stats.melee.id
    finished = me.zone == "frontline" and in_melee and me.actions == 1 and not me.stats.powers
    return (command, hold(me)) if finished else (command,)


def together(view: View, choice: Choice, ready: list[Creature]) -> Plan:
    """In a group turn, two move to opposite sides of an enemy before either strikes."""
    fight, me, target = view.fight, view.me, choice.target
    weapon = me.stats.weapons.get(choice.using)
    if len(ready) < 2 or target is None or weapon is None or weapon.ranged or not target.fighting:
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
        theirs = View(fight, friend)
        squares &= theirs.stops
        if squares and not theirs.strikes_drawn(one_of(squares)):
            why = f"it is flanking {target.called}"
            return (
                *zones.move(me, choice.square, f"{why} with {friend.called}", target.id),
                *zones.move(friend, one_of(squares), f"{why} with {me.called}", target.id),
                Command(
                    "attack", me.id, target.id, choice.using, NOWHERE, False, f"{why} with {friend.called}"
                ),
            )
    return ()
