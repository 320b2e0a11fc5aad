"""Short and long rests."""

from solo.combat import afflictions, clocks, harm, life
from solo.combat.outfitting import named
from solo.combat.table import Table
from solo.dice import Dice, Term
from solo.dice.odds import average
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import Creature
from solo.model.events import Notice


def short_rest(table: Table) -> None:
    """Each hurt hero may spend hit dice, one at a time. Then the clocks move on."""
    life.regroup(table)
    table.emit(Notice("short-rest"))
    for hero in table.world.party:
        if hero.life == "up":
            _spend_hit_dice(table, hero)
            afflictions.trigger(table, hero, "short-rest")
    clocks.tick_all(table, "short-rest")


def _spend_hit_dice(table: Table, hero: Creature) -> None:
    sheet = hero.sheet
    die = Dice((Term(1, sheet.hit_die),))
    usual = max(1.0, average(die) + sheet.might)
    while hero.hit_dice and hero.hp < sheet.hp:
        if "hit-dice" in hero.kit.forbids:
            table.emit(Notice("too-tired", hero.id, about=hero.kit.forbids["hit-dice"]))
            return
        # The last die is worth keeping: it is all that stands between Staggered and dead.
        worth = min(usual, sheet.hp - hero.hp) - (
            usual if hero.hit_dice == 1 and 2 * hero.hp > sheet.hp else 2
        )
        options = (DECLINE, Option("spend", worth, None, (("mean", usual),)))
        if table.ask(Question("hit-die", hero.id, options)) != "spend":
            return
        hero.hit_dice -= 1
        amount = harm.roll_amount(table, die, hero.id, "healing", named(("might", sheet.might)))
        harm.heal(table, hero, max(1, amount), hero.id, "hit-die")


def long_rest(table: Table) -> None:
    """Restores everything. The story decides where it is safe to take one."""
    life.regroup(table)
    table.emit(Notice("long-rest"))
    for hero in table.world.party:
        if hero.life == "up":
            if hero.hp < hero.sheet.hp:
                harm.heal(table, hero, hero.sheet.hp, cause="long-rest")
            hero.mana, hero.luck, hero.hit_dice = hero.sheet.mana, hero.max_luck, hero.sheet.hit_dice
            hero.used = {}
            hero.falls = hero.recoveries_used = 0
            afflictions.trigger(table, hero, "long-rest")
