"""Where a blow would meet a ready counter, it can pay better to defend and counter, or to help a friend."""

from solo.ai.choices import Choice
from solo.ai.plans import Plan, first_legal, hold, move
from solo.ai.situation import Situation, charge_zone, one_of
from solo.ai.supposing import stand_in
from solo.ai.waiting import may_pass, may_wait
from solo.combat import attacks
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.stats import PowerStats

# How likely an enemy is to pick this creature: one beside it, and one that could get at it.
_FROM_BESIDE, _FROM_AFAR = 1.5, 0.25
# Help is never wasted, since it serves for a counter as well as for an attack.
_HELP = 2.0


def in_place_of(situation: Situation, choice: Choice) -> Plan:
    """Defend or help a friend, if either is worth more than this blow and the counter that it would meet."""
    if not choice.risk:
        return ()
    me, most = situation.me, max(0.0, choice.worth - choice.risk)
    plan: Plan = ()
    if may_wait(situation) and (gain := _waiting_worth(situation)) > most:
        why = "it stands to gain more by a counter than by a blow"
        most, plan = gain, (Command("defend", me.id, why=why), hold(me, why))
    # One who has been given an opening does not pass it back.
    if me.zone != "midline" or "attack" in me.stats.favored or not may_pass(situation):
        return plan
    for friend in situation.fight.standing[me.side]:
        gain = 0.0 if friend is me else _helping_worth(situation, friend)
        if gain > most and (helping := _help(situation, friend)):
            most, plan = gain, helping
    return plan


def _helping_worth(situation: Situation, friend: Creature) -> float:
    """What being Favored would add to its next blow in melee."""
    fight, stats, weapon = situation.fight, friend.stats, friend.stats.melee
    if weapon is None or friend.zone == "backline" or "attack" in stats.favored or "act" in stats.forbids:
        return 0.0
    for enemy in fight.adjacent_enemies(friend):
        if "defending" not in enemy.conditions:
            helped = stand_in(fight, friend, condition="helped")
            return _HELP * (
                _exchange(situation, helped, weapon, enemy) - _exchange(situation, friend, weapon, enemy)
            )
    return 0.0


def _help(situation: Situation, friend: Creature) -> Plan:
    """From where it is, or from a square by the friend that is out of the enemy's reach."""
    fight, me = situation.fight, situation.me
    why = f"it does more good by making an opening for {friend.called}"
    command = Command("help", me.id, friend.id, why=why)
    if fight.adjacent_enemies(me) or fight.distance(me, friend) <= 1:
        return first_legal(fight, command)
    squares = situation.near.cheapest(
        situation.clear_of_enemies(situation.stops) & fight.within(friend, 1, me)
    )
    if not squares or "speak" in me.stats.forbids or situation.strikers(one_of(squares)):
        return ()
    return (*move(me, one_of(squares), why), command) if fight.sees(me, friend, one_of(squares)) else ()


def _waiting_worth(situation: Situation) -> float:
    """What defending would save it, and add to its counters. An enemy who is defending is left out."""
    fight, me = situation.fight, situation.me
    guarded, beside, gain = stand_in(fight, me, condition="defending"), fight.adjacent_enemies(me), 0.0
    for enemy in situation.enemies:
        weapon = enemy.stats.shot if enemy.zone == "backline" else enemy.stats.melee
        if weapon is None or weapon.power.sure or "defending" in enemy.conditions:
            continue
        if enemy in beside or (not beside and (weapon.ranged or charge_zone(fight, enemy, me) >> me.at & 1)):
            change = _exchange(situation, enemy, weapon, me) - _exchange(situation, enemy, weapon, guarded)
            gain += change * (_FROM_BESIDE if beside else _FROM_AFAR)
    return gain


def _exchange(situation: Situation, attacker: Creature, weapon: PowerStats, target: Creature) -> float:
    """What an attack is worth to its maker, net of the counter."""
    fight, worth = situation.fight, situation.worth
    at = attacker.at if weapon.ranged else target.at
    odds = attacks.hit_odds(fight, attacker, target, weapon, at)
    comeback = (
        fight.rules.advice.comeback(fight, attacker, target, weapon, at, odds) if target.reactions else None
    )
    hit = worth.hit(target, weapon)
    if comeback is None:
        return odds.success * hit
    return comeback.hits * hit - comeback.returned * worth.wound(attacker, comeback.damage)
