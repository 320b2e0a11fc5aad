"""The Quick action in the other side's turn: offered before an enemy acts, and once it has moved."""

from collections.abc import Iterator
from functools import lru_cache

from solo.board import squares_in
from solo.combat import attacks, movement, powers, routes
from solo.combat.actions.base import is_legal, perform
from solo.combat.actions.out_of_turn import as_answer, borrowed_turn
from solo.combat.core import Fight
from solo.dice.odds import average
from solo.model.commands import DECLINE, PASS, Command, Option, Question
from solo.model.creature import NOWHERE, Creature, Own
from solo.model.events import Act
from solo.model.stats import PowerStats, Stats
from solo.rules.squad import wording

_LAST_OFFERED = Own("quick_offered", "")  # The moment, so that a move and the blow after it make one.
_VERBS = ("cast", "use", "attack", "sustain", "take", "close")
# In hit points: what the Quick is worth if kept for a counter, and a friend's being spared a death roll.
_PRICE, _RESCUE = 3.0, 12.0


def offer(fight: Fight, enemy: Creature, coming: Command | None) -> None:
    """`coming` is what the enemy is about to do, or None if it has just moved."""
    if enemy.side != fight.state.turn.side or enemy not in fight.active:
        return
    for me in fight.enemies[enemy.side]:
        if me.reactions:
            played = me.in_party and fight.host.waits_for(fight, me)
            if not (played or _might_pay(fight, me, enemy, coming)):
                continue
            if me.fighting and "react" not in me.stats.forbids and enemy in fight.known_enemies(me):
                _ask(fight, me, enemy, coming, played)


def _might_pay(fight: Fight, me: Creature, enemy: Creature, coming: Command | None) -> bool:
    """The AI is asked only when it is under threat, or has its last chance to spare a friend a death roll."""
    helps = _has_quick_help(me.stats)
    if not (helps or (not enemy.movement and _gives_ground(fight, me))) or me.morale == "fleeing":
        return False
    if _threat(fight, me, enemy, coming):
        return True
    fallen = helps and me.is_hero and any(hero.life == "staggered" for hero in fight.world.party)
    return fallen and not any(one.actions and one.fighting and one is not enemy for one in fight.active)


@lru_cache(maxsize=512)
def _has_quick_help(stats: Stats) -> bool:
    arsenal = (*stats.powers.values(), *stats.items.values())
    return any(weapon.power.quick and weapon.power.target != "enemy" for weapon in arsenal)


def _gives_ground(fight: Fight, me: Creature) -> bool:
    """For the AI. Its front line stands, and where there is a goal its square may matter."""
    return me.zone != "frontline" and not (fight.state.win or fight.state.lose)


def _ask(fight: Fight, me: Creature, enemy: Creature, coming: Command | None, played: bool) -> None:
    threat = _threat(fight, me, enemy, coming)
    moment = f"{fight.round} {enemy.id} {enemy.at} {bool(threat)}"
    if _LAST_OFFERED(me) == moment:
        return
    with borrowed_turn(fight, me):
        listed = {as_answer(fight, command): command for command in _commands(fight, me)}
        unlisted: dict[str, Command] = {}
        for verb, using, squares in _getaways(fight, me) if played or _gives_ground(fight, me) else ():
            unlisted |= {
                as_answer(fight, go): go
                for go in (Command(verb, me.id, "", using, at) for at in squares_in(squares))
            }
            away = Command(verb, me.id, "", using, next(squares_in(routes.farthest(fight, me, squares))))
            listed[as_answer(fight, away) if using else verb] = away
        if not listed:
            return
        _LAST_OFFERED.set(me, moment)
        options = [Option(id, _worth(fight, me, enemy, threat, command)) for id, command in listed.items()]
        matters = any(option.worth > 0 for option in options)
        prompt = wording.QUICK["threat" if threat else "before" if coming else "moved"]
        answer = fight.ask(
            Question(
                "quick", me.id, (DECLINE, *options), enemy.id, "", matters, PASS, tuple(unlisted), prompt
            )
        )
        if answer != PASS:
            command = (unlisted | listed)[answer]
            me.reason = me.reason if played else _reason(fight, enemy, command)
            _take(fight, me, command)


def _commands(fight: Fight, me: Creature) -> Iterator[Command]:
    arsenals = {"cast": me.stats.powers, "use": me.stats.items, "attack": me.stats.weapons}
    for verb in _VERBS:
        if verb in arsenals and not any(weapon.power.quick for weapon in arsenals[verb].values()):
            continue
        action = fight.rules.actions[verb]
        for command in action.candidates(fight, me):
            if action.cost(fight, me, command).reactions and is_legal(fight, command):
                yield command


def _getaways(fight: Fight, me: Creature) -> Iterator[tuple[str, str, int]]:
    """Each Quick way to another square: its verb, its power, and where it can lead."""
    free = fight.free_squares(me) & ~(1 << me.at)
    if fight.adjacent_enemies(me):
        steps = routes.stops(fight, me, routes.reach(fight, me, 1)) & free & ~fight.board.doors
        if steps:
            yield "withdraw", "", steps
    for id, weapon in me.stats.powers.items():
        if weapon.power.quick and weapon.power.teleport and weapon.power.target == "square":
            near = squares_in(free & fight.board.around(me.at, me.stats.span, weapon.reach))
            if squares := sum(1 << at for at in near if is_legal(fight, Command("cast", me.id, "", id, at))):
                yield "cast", id, squares


def _take(fight: Fight, me: Creature, command: Command) -> None:
    if command.verb != "withdraw":
        perform(fight, command)
        return
    me.reactions, me.withdrawn, me.movement = me.reactions - 1, True, 1
    fight.emit(Act(me.id, command.verb))
    movement.walk(fight, me, [command.to])


def _threat(fight: Fight, me: Creature, enemy: Creature, coming: Command | None) -> PowerStats | None:
    """What the enemy could be about to hit it with, from where it stands."""
    if coming is None:
        return attacks.return_weapon(fight, enemy, me)
    weapon = enemy.stats.power(coming.using) if coming.target == me.id else None
    return (
        weapon if weapon and powers.is_hostile(fight, weapon) and fight.can_reach(enemy, me, weapon) else None
    )


def _worth(fight: Fight, me: Creature, enemy: Creature, threat: PowerStats | None, command: Command) -> float:
    weapon, target = me.stats.power(command.using), fight.creatures.get(command.target or me.id)
    gain, price = 0.0, _PRICE + (weapon.power.mana if weapon else 0)
    if me.sustaining and command.verb != "sustain":
        price = max(price, fight.rules.advice.reaction_price(fight, me))
    if weapon and weapon.power.heal and target and target.life == "staggered":
        gain = _RESCUE
    elif threat:
        at_stake = attacks.hit_odds(fight, enemy, me, threat).success * attacks.stake(fight, me, threat)
        if command.to != NOWHERE and fight.distance(me, enemy, command.to) > threat.reach + enemy.movement:
            gain = at_stake
        elif weapon and target is me and _softens(fight, me, weapon, threat):
            gain = at_stake / 2
    return gain - price


def _softens(fight: Fight, me: Creature, weapon: PowerStats, threat: PowerStats) -> bool:
    """Whether this, used on itself, would help it to avoid the blow or to stay up under it."""
    power = weapon.power
    if power.heal:
        return me.hp <= attacks.damage_on_hit(fight, me, threat) < me.hp + average(power.heal) + weapon.added
    gained = [fight.catalog.conditions[id] for id in power.inflicts if id not in me.conditions]
    return any(
        {"defense", threat.power.defense} & set(one.favored) or one.bonus.get("damage-taken", 0) < 0
        for one in gained
    )


def _reason(fight: Fight, enemy: Creature, command: Command) -> str:
    friend = fight.creatures.get(command.target)
    if friend and friend.life == "staggered":
        return f"{friend.called} is down, and would have to roll against death"
    return f"it saw a blow coming from {enemy.called}"
