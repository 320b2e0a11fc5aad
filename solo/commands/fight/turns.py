"""When the player's turn has nothing left in it."""

from solo import ai
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.fight.lines import verb_name
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import capital, listed

# With no action left, these are still worth stopping for.
_WORTHWHILE = frozenset({"attack", "cast", "use", "sustain", "take", "stand", "recover", "let-go"})
_MOVES = frozenset({"move", "approach", "retreat"})
_MOST_NAMED = 3


def is_spent(ctx: LineContext) -> bool:
    """Whether every action of the player's turn is used."""
    return ctx.mode == "fight" and not ctx.question and not any(map(_can_act, ready_heroes(ctx)))


def left_to_do(ctx: LineContext) -> str:
    """What is still worth stopping for, once every action is spent."""
    fight = ctx.fight
    options = ctx.options
    small = [one for one in options if one.verb in _WORTHWHILE]
    if small:
        actors = dict.fromkeys(one.actor for one in small)
        who = fight.creatures[small[0].actor].called if len(actors) == 1 and small[0].actor else "you"
        lines = {
            f"{verb_name(ctx, one.verb)} {one.using * (one.verb in ('cast', 'use'))}".strip(): None
            for one in small
        }
        return f"{capital(who)} can still {listed([f'`{line}`' for line in lines][:_MOST_NAMED], 'or')}"
    movers = [hero for hero in ready_heroes(ctx) if any(_moves(hero, one) for one in options)]
    if movers and (any(_in_trouble(fight, hero) for hero in movers) or ai.hint(fight).verb != "end"):
        return f"{capital(listed(hero.called for hero in movers))} can still move"
    return ""


def _moves(hero: Creature, command: Command) -> bool:
    return command.actor == hero.id and command.verb in _MOVES


def _in_trouble(fight: Fight, hero: Creature) -> bool:
    """Then the player may want to run, whatever the AI would do."""
    return 2 * hero.hp <= hero.sheet.hp or (hero.zone != "frontline" and bool(fight.adjacent_enemies(hero)))


def _can_act(hero: Creature) -> bool:
    return bool(hero.actions) and "act" not in hero.stats.forbids
