"""Falling, dying and getting up again."""

from solo.combat import conditions, morale, positions, triggers
from solo.combat.core import Context, Fight
from solo.machines import LIFE, Driver
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Heal, Notice, Result, Roll


def roll_against_death(context: Context, creature: Creature) -> None:
    """A Staggered hero rolls a hit die: a 1 kills, and so does having none."""
    if not creature.hit_dice:
        context.emit(Notice("no-hit-dice", creature.id))
        DRIVER.fire("die", context, creature)
        return
    sides = creature.sheet.hit_die
    face = context.rolls.die(sides, creature.id, "death")
    creature.hit_dice -= 1
    result: Result = "failure" if face == 1 else "success"
    context.emit(Roll("death", creature.id, face, 2, result, face, (face,), needs=2, name=f"d{sides}"))
    if face == 1:
        DRIVER.fire("die", context, creature)


def wake(context: Context, creature: Creature, cause: str) -> None:
    """Bring a fallen creature round with 1 HP."""
    creature.hp = 1
    context.emit(Heal(creature.id, 1, 1, cause=cause))
    DRIVER.fire("rise", context, creature)


def regroup(context: Context) -> None:
    """Ready the party to go on after a fight, however it went: the fallen who still live wake."""
    for hero in context.world.party:
        if hero.life in ("staggered", "deadish"):
            context.rules.before_waking(context, hero)
            wake(context, hero, "waking")
            conditions.end_at(context, hero, "fight-end")
        if hero.morale != "steady":
            morale.DRIVER.fire("regroup", context, hero)


def _has_hit_points(context: Context, creature: Creature) -> bool:
    return creature.hp > 0


def _go_down(context: Context, creature: Creature) -> None:
    creature.altitude = 0
    if creature.life == "dead":
        _pass_away(context, creature)
    else:
        context.refit(creature)
        conditions.give(context, creature, "prone")
    if isinstance(context, Fight):
        morale.drop_out(context, creature)


def _pass_away(context: Context, creature: Creature) -> None:
    triggers.fire(context, creature, "death", creature.hurt_by)
    if killer := context.creatures.get(creature.hurt_by):
        triggers.fire(context, killer, "kill", creature.id)
    creature.conditions = {}
    context.refit(creature)


def _get_up(context: Context, creature: Creature) -> None:
    context.refit(creature)
    if not isinstance(context, Fight):
        conditions.cure(context, creature, "prone")
        return
    if creature.at != NOWHERE and context.occupied & context.board.footprint(
        creature.at, creature.stats.span
    ):
        # Someone has stepped over the body, so it rolls clear.
        positions.step_aside(context, creature)
    else:
        context.recount()
        positions.moved(context, creature)


DRIVER = Driver(LIFE, _has_hit_points, _go_down, _pass_away, _get_up)
