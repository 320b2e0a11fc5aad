"""Falling, dying and getting up again."""

from solo.combat import afflictions, crowding, morale
from solo.combat.fight import Fight
from solo.combat.table import Table
from solo.machines import LIFE, Driver
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Heal, Notice, Result, Roll


def roll_against_death(table: Table, creature: Creature) -> None:
    """A Staggered hero rolls a hit die: a 1 kills, and so does having none."""
    if not creature.hit_dice:
        table.emit(Notice("no-hit-dice", creature.id))
        DRIVER.fire("die", table, creature)
        return
    sides = creature.sheet.hit_die
    face = table.rolls.die(sides, creature.id, "death")
    creature.hit_dice -= 1
    result: Result = "failure" if face == 1 else "success"
    table.emit(Roll("death", creature.id, face, 2, result, face, (face,), needs=2, name=f"d{sides}"))
    if face == 1:
        DRIVER.fire("die", table, creature)


def wake(table: Table, creature: Creature, cause: str) -> None:
    """Bring a fallen creature round with 1 HP."""
    creature.hp = 1
    creature.out_for = 0
    table.emit(Heal(creature.id, 1, 1, cause=cause))
    DRIVER.fire("rise", table, creature)


def regroup(table: Table) -> None:
    """Ready the party to go on after a fight, however it went: the fallen who still live wake."""
    for hero in table.world.party:
        if hero.life in ("staggered", "deadish"):
            if hero.out_for:
                table.emit(Notice("out-cold", hero.id, amount=hero.out_for))
            wake(table, hero, "waking")
            afflictions.trigger(table, hero, "fight-end")
        if hero.morale != "steady":
            morale.DRIVER.fire("regroup", table, hero)


def _has_hit_points(table: Table, creature: Creature) -> bool:
    return creature.hp > 0


def _go_down(table: Table, creature: Creature) -> None:
    creature.readied = ()
    creature.altitude = 0
    if creature.life == "dead":
        _pass_away(table, creature)
    else:
        table.refit(creature)
        afflictions.afflict(table, creature, "prone")
    if isinstance(table, Fight):
        morale.drop_out(table, creature)


def _pass_away(table: Table, creature: Creature) -> None:
    creature.conditions = {}
    table.refit(creature)


def _get_up(table: Table, creature: Creature) -> None:
    table.refit(creature)
    if not isinstance(table, Fight):
        afflictions.cure(table, creature, "prone")
        return
    if creature.at != NOWHERE and table.occupied & table.board.footprint(creature.at, creature.kit.span):
        # Someone has stepped over the body, so it rolls clear.
        crowding.step_aside(table, creature)
    else:
        table.recount()
        crowding.moved(table, creature)


DRIVER = Driver(LIFE, _has_hit_points, _go_down, _pass_away, _get_up)
