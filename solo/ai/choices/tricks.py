"""What takes no weapon: holds, trips, shoves, threats and demands, first aid, and shielding a friend."""

from solo.ai.choices.shortlist import Choice, Shortlist
from solo.ai.choices.single import DAMAGE_A_FOOT, drop_behind
from solo.ai.situation import Situation
from solo.ai.supposing import stand_in
from solo.ai.waiting import may_pass
from solo.ai.worth import break_chance
from solo.combat import attacks, morale
from solo.combat.actions.base import odds
from solo.combat.stats import usual_chance
from solo.dice.odds import average
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import Creature

# The best chance that a trick is likely to have, so that most need no exact odds.
_LIKELIEST = 0.65
# What a hero's failed test costs, in hit points, for each clock that it would tick.
_A_TICK = 3.0
# A threat works only at the enemy's next turn, and a leader may undo it.
_THREAT_SHARE = 0.7
# A blow that a friend is spared is only put off, and may not have been meant for them.
_PUT_OFF = 0.6


def rate(shortlist: Shortlist) -> None:
    situation = shortlist.situation
    me = situation.me
    for enemy in situation.beside:
        if enemy in situation.enemies:
            _hand_to_hand(shortlist, enemy)
    for enemy in situation.enemies if me.is_hero else ():
        _words(shortlist, enemy)
    for friend in situation.fight.standing[me.side]:
        if friend.conditions:
            _first_aid(shortlist, friend)
        if friend is not me and friend.hp < me.hp and (morale.is_badly_hurt(friend) or situation.worth.goal):
            _protect(shortlist, friend)


def attempt(shortlist: Shortlist, command: Command, gain: float, why: str) -> None:
    """Offer a command that gains this much if its roll succeeds."""
    fight, me = shortlist.situation.fight, shortlist.situation.me
    try:
        chances = odds(fight, command)
    except Refusal:
        return
    chance = chances.success if chances else 1.0
    clocks = fight.world.clocks.values() if me.is_hero else ()
    ticks = sum(clock.state == "running" and "failed-test" in clock.spec.ticks_on for clock in clocks)
    worth = chance * gain - (1 - chance) * _A_TICK * ticks
    if shortlist.beaten_by(worth):
        shortlist.offer(Choice(worth, command.verb, None, "", me.at, why, chance, order=command))


def _try_on(shortlist: Shortlist, verb: str, other: Creature, gain: float, why: str) -> None:
    if shortlist.beaten_by(_LIKELIEST * gain):
        attempt(shortlist, Command(verb, shortlist.situation.me.id, other.id), gain, why)


def _hand_to_hand(shortlist: Shortlist, enemy: Creature) -> None:
    situation, name = shortlist.situation, enemy.called
    fight, me, worth = situation.fight, situation.me, situation.worth
    if (feet := drop_behind(fight, me.at, me, enemy, 1)) and not worth.wanted_alive(enemy):
        gain = worth.wound(enemy, DAMAGE_A_FOOT * feet) + enemy.stats.menace / 2
        _try_on(shortlist, "shove", enemy, gain, f"there is a drop behind {name}")
    goal = worth.goal
    if goal and (enemy.morale == "fleeing" or goal.post(enemy) or goal.should_leave(enemy)):
        _try_on(shortlist, "grapple", enemy, worth.stake(enemy) / 2, f"{name} must not get away")
    # The rest set an enemy up for others, and are not to be all that it ever does.
    if len(fight.standing[me.side]) < 2 or me.actions < fight.rules.actions_a_turn or not may_pass(situation):
        return
    if enemy.zone != "frontline" and enemy.morale != "fleeing" and "move" not in enemy.stats.forbids:
        gain = _pinning(situation, enemy)
        _try_on(shortlist, "grapple", enemy, gain, f"{name} will only slip away again")
    if enemy.stats.menace > shortlist.most and (weapon := enemy.stats.melee) and weapon.held:
        # It pays only if picking the weapon up would cost the enemy an action, or more than it has.
        price = fight.rules.prices.of("take")
        if price.actions or not fight.rules.payable(enemy, price):
            _try_on(shortlist, "disarm", enemy, enemy.stats.menace, f"{name} is dangerous armed")
    if "prone" not in enemy.conditions:
        friends = [one for one in fight.adjacent_enemies(enemy) if one is not me and one.side == me.side]
        if sum(friend.stats.menace for friend in friends) / 2 > shortlist.most:
            gain = _tripping(situation, enemy, friends)
            _try_on(shortlist, "trip", enemy, gain, f"its friends can hit {name} on the ground")


def _pinning(situation: Situation, enemy: Creature) -> float:
    """Of holding one who would outrun it: a blow that it could not have struck, and a poorer one back."""
    me = situation.me
    if enemy.stats.speed <= me.stats.speed or me.zone != "frontline" or not me.stats.melee:
        return 0.0
    return situation.worth.hit(enemy, me.stats.melee) / 2 + enemy.stats.menace


def _tripping(situation: Situation, enemy: Creature, friends: list[Creature]) -> float:
    """What it would add to the blows of those who strike before the enemy can get up."""
    fight, gain = situation.fight, 0.0
    floored = stand_in(fight, enemy, condition="prone")
    for friend in friends:
        if (weapon := friend.stats.melee) and (blows := _actions_before(situation, friend, enemy)):
            now, then = (attacks.hit_odds(fight, friend, one, weapon).success for one in (enemy, floored))
            gain += blows * (then - now) * situation.worth.hit(enemy, weapon)
    return gain


def _actions_before(situation: Situation, friend: Creature, enemy: Creature) -> int:
    fight = situation.fight
    if friend in fight.active:
        return 0 if friend.done else friend.actions
    turns, own, theirs = fight.state.queue + fight.state.order, *map(fight.rules.turn_of, (friend, enemy))
    sooner = own in turns and theirs in turns and turns.index(own) < turns.index(theirs)
    return fight.rules.actions_a_turn * sooner


def _words(shortlist: Shortlist, enemy: Creature) -> None:
    worth = shortlist.situation.worth
    if enemy.sheet.morale is None or worth.wanted_dead(enemy):
        return
    out = worth.out(enemy)
    if not shortlist.beaten_by(_LIKELIEST * out):
        return
    if enemy.morale != "steady" or morale.is_badly_hurt(enemy):
        state = {"steady": "is badly hurt", "shaken": "is wavering"}.get(enemy.morale, "is running")
        # One who is shaken may well break unasked.
        gain = out * (1 - break_chance(enemy) / 2 if enemy.morale == "shaken" else 1)
        _try_on(shortlist, "demand", enemy, gain, f"{enemy.called} {state}, and may give up")
    gain = _THREAT_SHARE * break_chance(enemy) * out
    if gain > shortlist.most and enemy.morale == "steady" and not worth.stake(enemy):
        _try_on(shortlist, "intimidate", enemy, gain, f"{enemy.called} has little stomach for a fight")


def _protect(shortlist: Shortlist, ward: Creature) -> None:
    """Take the blows of those who are on a friend, if they would cost less."""
    situation = shortlist.situation
    fight, me, worth = situation.fight, situation.me, situation.worth
    if fight.distance(me, ward) > 1 or not (
        may_pass(situation) or (worth.goal and worth.goal.can_wait(me.side))
    ):
        return
    gain = 0.0
    for enemy in fight.adjacent_enemies(ward):
        if weapon := enemy.stats.melee:
            saved = worth.hit(ward, weapon) - worth.hit(me, weapon)
            gain += saved * usual_chance(weapon) * fight.rules.actions_a_turn
    _try_on(shortlist, "protect", ward, _PUT_OFF * gain, f"{ward.called} cannot take much more")


def _first_aid(shortlist: Shortlist, patient: Creature) -> None:
    situation = shortlist.situation
    fight, me = situation.fight, situation.me
    for id, held in patient.conditions.items():
        condition = fight.catalog.conditions[id]
        if (
            condition.treat
            and condition.damage
            and (patient is me or (me.is_hero and fight.distance(me, patient) <= 1))
        ):
            to_come = average(condition.damage) * (held.turns - (patient is me) if held.turns else 2)
            # In melee, blows would likely do what the condition is kept from doing.
            gain = situation.worth.stray_wound(patient, to_come) / (2 if situation.beside else 1)
            _try_on(shortlist, "treat", patient, gain, f"{patient.called} is {id}")
            return
