"""What the AI would do, put to the player: a hint, and what a foe looks about to do."""

from msgspec.structs import replace

from solo.ai import tactical
from solo.ai.choices import choices
from solo.ai.view import View, stand_in
from solo.combat import morale
from solo.combat.actions.base import refusal
from solo.combat.core import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature


def hint(fight: Fight) -> Command:
    """The move the AI would make for the player now. Its `why` gives the reason."""
    ready = [hero for hero in fight.active if hero.fighting and fight.host.waits_for(fight, hero)]
    while ready:
        command = tactical.plan(fight, ready)[0]
        typed = _without_squares(command) if not fight.rules.space.has_squares else command
        if typed.verb != HOLD and refusal(fight, typed) is None:
            return typed
        ready = [hero for hero in ready if hero.id != command.actor]
    return Command("end", why="there is nothing useful left to do")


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
    view = View(fight, rested)
    if not view.enemies:
        return "hunt", None
    friends = fight.standing[creature.side]
    for friend in friends:
        if morale.can_rally(creature, friend):
            return "rally", friend
    if creature.zone == "backline" and fight.adjacent_enemies(creature) and rested.movement:
        return "back-off", view.enemies[0]
    # What it does with its main effort, not a quick spell on the side.
    on_the_side = [id for id, power in creature.stats.powers.items() if power.power.quick]
    choice = tactical.best_choice(view, [c for c in choices(view) if c.using not in on_the_side])
    if choice is None or choice.target is None:
        leader = next((friend for friend in friends if friend.sheet.leader and friend is not creature), None)
        return (
            ("guard", leader) if leader and creature.stats.temperament.guard else ("close", view.enemies[0])
        )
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
