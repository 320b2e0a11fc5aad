"""What the AI would do, put to the player: a hint, and what a foe looks about to do."""

from solo.ai import naive
from solo.combat.fight import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import Creature


def hint(fight: Fight) -> Command:
    """The move the AI would make for the player now. Its `why` gives the reason."""
    ready = [hero for hero in fight.active if hero.fighting and fight.host.waits_for(fight, hero)]
    while ready:
        command = naive.plan(fight, ready)[0]
        if command.verb != HOLD:
            return command
        ready = [hero for hero in ready if hero.id != command.actor]
    return Command("end", why="there is nothing useful left to do")


def intent(fight: Fight, creature: Creature) -> tuple[str, Creature | None]:
    """What it looks about to do, and to whom.

    One of: flee, waver, rally, heal, cast, shoot, back-off, dart, flank, guard, strike, close, hunt or wait.
    """
    if creature.morale != "steady":
        return "flee" if creature.morale == "fleeing" else "waver", None
    enemies = fight.known_enemies(creature)
    if not enemies:
        return "hunt", None
    target = min(enemies, key=lambda enemy: fight.distance(creature, enemy))
    return {"frontline": "close", "midline": "dart", "backline": "shoot"}[creature.zone], target
