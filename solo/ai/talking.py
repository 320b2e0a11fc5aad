"""What is said in a fight, at every level: terms, pleas, rallies and retreats, and the heroes' answers."""

from solo.ai.plans import Plan, first_legal, hold
from solo.ai.situation import Situation
from solo.ai.worth import balance, break_chance
from solo.combat import attacks, morale, routes, stances
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.terms import HEROES

# A side gives up hope when its strength, against the heroes', is under this share of its chance of breaking.
_HOPELESS = 0.5
# It calls on the heroes to yield when it is this many times as strong.
_OVERWHELMING = 5.0
# With this chance of breaking, a creature will beg; and with less than the other, it will cover a retreat.
_TIMID, _STOUT = 0.4, 0.45


def talk(situation: Situation) -> Plan:
    fight, me = situation.fight, situation.me
    if me.is_hero:
        return _answer(situation) if me.in_party else ()
    if not me.actions or me.morale == "fleeing":
        return ()
    friends = fight.standing[me.side]
    if any(friend.offer in ("surrender", "leave") for friend in friends):
        why = "it is waiting for an answer"
        return (*first_legal(fight, Command("defend", me.id, why=why)), hold(me, why))
    for friend in friends:
        if friend.morale == "fleeing" and (plan := for_a_runner(fight, me, friend)):
            return plan
    if me.actions < fight.rules.actions_a_turn:
        return ()
    return _ask_for_quarter(situation) if me.triggers else _call_to_yield(fight, me)


def for_a_runner(fight: Fight, me: Creature, runner: Creature) -> Plan:
    """Turn it back, or else cover it."""
    if morale.can_rally(me, runner):
        return first_legal(fight, Command("rally", me.id, runner.id, why=f"{runner.called} was running"))
    if me.morale == "fleeing" or morale.is_badly_hurt(me) or not 0 < break_chance(me) < _STOUT:
        return ()
    if any(stances.keeps(friend, "covering") for friend in fight.standing[me.side]):
        return ()
    weapons = [weapon for weapon in (me.stats.melee, me.stats.shot) if weapon]
    strikers = [enemy for enemy, _ in routes.watchers(fight, runner, 1 << runner.at)]
    if any(fight.can_reach(me, enemy, weapon) for enemy in strikers for weapon in weapons):
        return first_legal(fight, Command("cover-retreat", me.id, why=f"it is buying {runner.called} time"))
    return ()


def _ask_for_quarter(situation: Situation) -> Plan:
    """For one whose nerve has been tested, and has held so far."""
    fight, me, goal = situation.fight, situation.me, situation.worth.goal
    odds, timidity = balance(fight, me.side), break_chance(me)
    if odds >= 1 or (goal and goal.can_wait(me.side)):
        return ()
    friends, why = fight.standing[me.side], "it can see that the fight is lost"
    if odds < _HOPELESS * timidity and len(friends) > 1:
        trapped = morale.is_badly_hurt(me) or not routes.has_way_out(fight, me)
        terms = Command("offer-terms", me.id, using="surrender" if trapped else "leave", why=why)
        if plan := first_legal(fight, *[terms] * (not me.offered), Command("call-retreat", me.id, why=why)):
            return plan
    stranded = fight.board.drops >> me.at & 1 and not (situation.beside or me.stats.shot)
    if stranded and timidity and len(friends) == 1:
        why = "it is alone at the foot of a drop"
        if plan := first_legal(fight, Command("offer-terms", me.id, using="surrender", why=why)):
            return plan
    doomed = any(
        enemy.stats.melee and attacks.damage_on_hit(fight, me, enemy.stats.melee) >= me.hp
        for enemy in situation.beside
    )
    if doomed and morale.is_badly_hurt(me) and (timidity >= _TIMID or odds < _HOPELESS * timidity):
        plea = first_legal(
            fight, Command("beg", me.id, why="it does not expect to live through another blow")
        )
        return (*plea, hold(me)) if plea else ()
    return ()


def _call_to_yield(fight: Fight, me: Creature) -> Plan:
    if me.offered or not me.sheet.leader or balance(fight, me.side) < _OVERWHELMING:
        return ()
    if all(hero.fighting and not morale.is_badly_hurt(hero) for hero in fight.world.party):
        return ()
    return first_legal(fight, Command("offer-terms", me.id, using="yield", why="it thinks the fight is won"))


def _answer(situation: Situation) -> Plan:
    """The heroes take any way of winning that the goal allows, and never yield."""
    fight, worth = situation.fight, situation.worth
    foes = fight.enemies[HEROES]
    for foe in foes:
        if foe.offer and foe.offer != "yield":
            objection = worth.stake if foe.offer == "leave" else worth.wanted_dead
            if not any(map(objection, morale.spoken_for(fight, foe))):
                return first_legal(fight, Command("accept", target=foe.id, why="that wins without a blow"))
    if foes and all(foe.morale == "fleeing" and not worth.stake(foe) for foe in foes):
        return first_legal(fight, Command("let-go", why="they are beaten"))
    return ()
