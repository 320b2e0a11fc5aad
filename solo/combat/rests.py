"""Short and long rests."""

from solo.combat import clocks, harm, life, triggers
from solo.combat.core import Context
from solo.combat.stats import named
from solo.dice import Dice, Term
from solo.dice.odds import average
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import Creature
from solo.model.events import Notice


def short_rest(context: Context) -> None:
    """Each hurt hero may spend hit dice, one at a time. Then the clocks move on."""
    life.regroup(context)
    context.emit(Notice("short-rest"))
    for hero in context.world.party:
        if hero.life == "up":
            _spend_hit_dice(context, hero)
            triggers.fire(context, hero, "short-rest")
    clocks.tick_all(context, "short-rest")


def _spend_hit_dice(context: Context, hero: Creature) -> None:
    sheet = hero.sheet
    die = Dice((Term(1, sheet.hit_die),))
    usual = max(1.0, average(die) + sheet.might)
    while hero.hit_dice and hero.hp < sheet.hp:
        if "hit-dice" in hero.stats.forbids:
            context.emit(Notice("too-tired", hero.id, about=hero.stats.forbids["hit-dice"]))
            return
        # The last die is worth keeping: it is all that stands between Staggered and dead.
        worth = min(usual, sheet.hp - hero.hp) - (
            usual if hero.hit_dice == 1 and 2 * hero.hp > sheet.hp else 2
        )
        options = (DECLINE, Option("spend", worth, None, (("mean", usual),)))
        has = f"{hero.hp} of {sheet.hp} HP and {{hit dice}}"
        prompt = f"{{actor}} has {has}. Spend one? It heals about {usual:.0f}."
        if context.ask(Question("hit-die", hero.id, options, prompt=prompt)) != "spend":
            return
        hero.hit_dice -= 1
        amount = harm.roll_amount(context, die, hero.id, "healing", named(("might", sheet.might)))
        harm.heal(context, hero, max(1, amount), hero.id, "hit-die")


def long_rest(context: Context) -> None:
    """Restores everything. The story decides where it is safe to take one."""
    life.regroup(context)
    context.emit(Notice("long-rest"))
    for hero in context.world.party:
        if hero.life == "up":
            if hero.hp < hero.sheet.hp:
                harm.heal(context, hero, hero.sheet.hp, cause="long-rest")
            hero.mana, hero.hit_dice = hero.sheet.mana, hero.sheet.hit_dice
            hero.used, hero.temp_hp = {}, 0
            context.rules.long_rest(hero)
            triggers.fire(context, hero, "long-rest")
