"""What the player may know."""

from solo.combat.context import Context
from solo.combat.fight import Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Clock
from solo.model.terms import HEROES


def is_hidden(context: Context, creature: Creature) -> bool:
    """A hidden foe is known only while a hero is next to it."""
    if creature.is_hero or "unseen" not in creature.stats.grants or not creature.fighting:
        return False
    if not isinstance(context, Fight) or creature.at == NOWHERE:
        return False
    return not context.is_beside(HEROES, creature)


def visible(context: Context) -> list[Creature]:
    """Everyone but hidden foes, the dead and the fled included."""
    return [creature for creature in context.creatures.values() if not is_hidden(context, creature)]


def open_clocks(context: Context) -> list[Clock]:
    return [c for c in context.world.clocks.values() if not c.spec.hidden and c.state != "stopped"]


def players_turn(fight: Fight) -> list[Creature]:
    """The heroes whom the player has to move now, if any."""
    if not fight.world.in_fight or fight.state.turn_state != "acting":
        return []
    return [c for c in fight.active if c.fighting and fight.host.waits_for(fight, c)]
