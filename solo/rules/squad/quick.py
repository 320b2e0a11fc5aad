"""The Quick action in the foes' turn: offered before a foe acts, and once it has moved."""

from collections.abc import Iterator

from solo.board import squares_in
from solo.combat import attacks, movement, powers, routes
from solo.combat.actions.base import is_legal, perform
from solo.combat.actions.out_of_turn import as_answer, borrowed_turn
from solo.combat.core import Fight
from solo.model.commands import DECLINE, PASS, Command, Option, Question
from solo.model.creature import NOWHERE, Creature, Own
from solo.model.events import Act
from solo.model.stats import PowerStats
from solo.model.terms import HEROES
from solo.rules.squad import wording

_LAST_OFFERED = Own("quick_offered", "")  # The moment, so that a move and the blow after it make one.
_VERBS = ("cast", "use", "attack", "sustain", "take", "close")
# In hit points: what the Quick is worth if kept for a counter, and a friend's being spared a death roll.
_PRICE, _RESCUE = 3.0, 12.0


def offer(fight: Fight, foe: Creature, coming: Command | None) -> None:
    """`coming` is what the foe is about to do, or None if it has just moved."""
    if foe.is_hero or foe not in fight.active:
        return
    for hero in fight.standing[HEROES]:
        able = hero.reactions and hero.fighting and "react" not in hero.stats.forbids
        if able and fight.host.waits_for(fight, hero) and foe in fight.known_enemies(hero):
            _ask(fight, hero, foe, coming)


def _ask(fight: Fight, hero: Creature, foe: Creature, coming: Command | None) -> None:
    threat = _threat(fight, hero, foe, coming)
    moment = f"{fight.round} {foe.id} {foe.at} {bool(threat)}"
    if _LAST_OFFERED(hero) == moment:
        return
    with borrowed_turn(fight, hero):
        listed = {as_answer(fight, command): command for command in _commands(fight, hero)}
        unlisted: dict[str, Command] = {}
        for verb, using, squares in _getaways(fight, hero):
            unlisted |= {
                as_answer(fight, go): go
                for go in (Command(verb, hero.id, "", using, at) for at in squares_in(squares))
            }
            away = Command(verb, hero.id, "", using, next(squares_in(routes.farthest(fight, hero, squares))))
            listed[as_answer(fight, away) if using else verb] = away
        if not listed:
            return
        _LAST_OFFERED.set(hero, moment)
        options = [Option(id, _worth(fight, hero, foe, threat, command)) for id, command in listed.items()]
        matters = any(option.worth > 0 for option in options)
        prompt = wording.QUICK["threat" if threat else "before" if coming else "moved"]
        answer = fight.ask(
            Question(
                "quick", hero.id, (DECLINE, *options), foe.id, "", matters, PASS, tuple(unlisted), prompt
            )
        )
        if answer != PASS:
            _take(fight, hero, (unlisted | listed)[answer])


def _commands(fight: Fight, hero: Creature) -> Iterator[Command]:
    arsenals = {"cast": hero.stats.powers, "use": hero.stats.items, "attack": hero.stats.weapons}
    for verb in _VERBS:
        if verb in arsenals and not any(weapon.power.quick for weapon in arsenals[verb].values()):
            continue
        action = fight.rules.actions[verb]
        for command in action.candidates(fight, hero):
            if action.cost(fight, hero, command).reactions and is_legal(fight, command):
                yield command


def _getaways(fight: Fight, hero: Creature) -> Iterator[tuple[str, str, int]]:
    """Each Quick way to another square: its verb, its power, and where it can lead."""
    free = fight.free_squares(hero) & ~(1 << hero.at)
    if fight.adjacent_enemies(hero):
        steps = routes.stops(fight, hero, routes.reach(fight, hero, 1)) & free & ~fight.board.doors
        if steps:
            yield "withdraw", "", steps
    for id, weapon in hero.stats.powers.items():
        if weapon.power.quick and weapon.power.teleport and weapon.power.target == "square":
            near = squares_in(free & fight.board.around(hero.at, hero.stats.span, weapon.reach))
            if squares := sum(
                1 << at for at in near if is_legal(fight, Command("cast", hero.id, "", id, at))
            ):
                yield "cast", id, squares


def _take(fight: Fight, hero: Creature, command: Command) -> None:
    if command.verb != "withdraw":
        perform(fight, command)
        return
    hero.reactions, hero.withdrawn, hero.movement = hero.reactions - 1, True, 1
    fight.emit(Act(hero.id, command.verb))
    movement.walk(fight, hero, [command.to])


def _threat(fight: Fight, hero: Creature, foe: Creature, coming: Command | None) -> PowerStats | None:
    """What the foe could be about to hit this hero with, from where it stands."""
    if coming is None:
        return attacks.return_weapon(fight, foe, hero)
    weapon = foe.stats.power(coming.using) if coming.target == hero.id else None
    return (
        weapon if weapon and powers.is_hostile(fight, weapon) and fight.can_reach(foe, hero, weapon) else None
    )


def _worth(fight: Fight, hero: Creature, foe: Creature, threat: PowerStats | None, command: Command) -> float:
    weapon, target = hero.stats.power(command.using), fight.creatures.get(command.target or hero.id)
    gain, price = 0.0, _PRICE + (weapon.power.mana if weapon else 0)
    if weapon and weapon.power.heal and target and target.life == "staggered":
        gain = _RESCUE
    elif threat:
        at_stake = attacks.attack_odds(fight, foe, hero, threat).success * attacks.stake(fight, hero, threat)
        if command.to != NOWHERE and fight.distance(hero, foe, command.to) > threat.reach + foe.movement:
            gain = at_stake
        elif weapon and weapon.power.inflicts and target is hero:
            gain = at_stake / 2
    return gain - price
