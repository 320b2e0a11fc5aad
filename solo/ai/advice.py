"""What the AI would do, put to the player: a hint, and what a foe looks about to do."""

from msgspec.structs import replace

from solo.ai import consequences, tactical
from solo.ai.choices import best_power
from solo.ai.consequences import Consequence
from solo.ai.goals import goal_of
from solo.ai.situation import Situation
from solo.ai.supposing import stand_in
from solo.combat import morale, powers
from solo.combat.actions.attacking import Aim
from solo.combat.actions.base import is_legal
from solo.combat.core import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import HEROES


def hint(fight: Fight) -> Command:
    """The move the AI would make for the player now. Its `why` gives the reason."""
    ready = [hero for hero in fight.active if hero.fighting and fight.host.waits_for(fight, hero)]
    while ready:
        command = tactical.plan(fight, ready)[0]
        typed = _without_squares(command) if not fight.rules.space.has_squares else command
        if typed.verb != HOLD and is_legal(fight, typed):
            return typed
        ready = [hero for hero in ready if hero.id != command.actor]
    goal = goal_of(fight)
    holding_out = goal and goal.can_wait(HEROES)
    return Command("end", why="time is on your side" if holding_out else "there is nothing useful left to do")


def sets_off(fight: Fight, command: Command) -> list[Consequence]:
    """What the triggers and effects that a legal command may set off would do, each with its chance."""
    actor, action = fight.creatures.get(command.actor), fight.rules.actions[command.verb]
    aim = action.prepare(fight, actor, command) if actor else None
    if actor is None or not isinstance(aim, Aim):
        return []
    at = aim.path[-1] if aim.path else actor.at
    caught = powers.caught(fight, actor, aim.weapon, aim.target, aim.square, at)
    known = [one for one in caught if one.side == actor.side or one in fight.known_enemies(actor)]
    return [found for one in known for found in consequences.of_power(fight, actor, one, aim.weapon, at)]


def _without_squares(command: Command) -> Command:
    if command.verb == "move":
        return replace(command, verb="approach" if command.target else "retreat", to=NOWHERE)
    return replace(command, to=NOWHERE)


def intent(fight: Fight, creature: Creature) -> tuple[str, Creature | None]:
    """What it would do if its turn began now, and to whom.

    One of: flee, waver, rally, heal, cast, shoot, back-off, dart, flank, guard, strike, close, hunt or wait.
    """
    if "act" in creature.stats.forbids:
        return "wait", None
    if creature.morale != "steady":
        return "flee" if creature.morale == "fleeing" else "waver", None
    if not creature.stats.menace:
        return "wait", None
    rested = stand_in(fight, creature)
    situation = Situation(fight, rested)
    if not situation.enemies:
        return "hunt", None
    friends = fight.standing[creature.side]
    for friend in friends:
        if morale.can_rally(creature, friend):
            return "rally", friend
    if creature.zone == "backline" and fight.adjacent_enemies(creature) and rested.movement:
        return "back-off", situation.enemies[0]
    choice = best_power(situation).best
    if choice is None:
        ward = situation.ward
        return ("guard", ward) if ward else ("close", situation.quarry)
    if choice.target is None:
        return "cast", None
    target = fight.creatures[choice.target.id]
    weapon = creature.stats.weapons.get(choice.using)
    if weapon is None:
        heals = target.side == creature.side and target.hp < target.sheet.hp
        return "heal" if heals else "cast", None if target is creature else target
    if weapon.ranged:
        return "shoot", target
    if creature.zone == "midline":
        return "dart", target
    if choice.square == creature.at:
        return "strike", target
    flanks = fight.rules.advantage_squares(fight, creature, target) >> choice.square & 1
    return "flank" if flanks else "close", target
