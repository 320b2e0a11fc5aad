"""Ending the player's turn for them, at a terminal."""

from solo import ai
from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.fight.lines import verb_name
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Move
from solo.narration.grammar import capital, listed
from solo.narration.story.events import TableTalk
from solo.narration.text import BLANK, message

# With no action left, these are still worth stopping for.
_WORTHWHILE = frozenset({"attack", "cast", "use", "sustain", "take", "stand", "recover", "let-go"})
_MOVES = frozenset({"move", "approach", "retreat"})
_MOST_IDLE_TURNS = 3
_MOST_NAMED = 3


def end_spent_turns(talk: LineContext) -> None:
    for _ in range(_MOST_IDLE_TURNS):
        fight, heroes = talk.context, ready_heroes(talk)
        if not isinstance(fight, Fight) or talk.session.question or any(map(_can_act, heroes)):
            return
        if left := _left_to_do(talk, fight):
            if not all(isinstance(event, Move | TableTalk) for event in talk.events):
                talk.say(message(f"{left}, or `end` the turn.", "dim"))
            return
        talk.say([BLANK])
        talk.perform(Command("end"))
        talk.memory.cut_short = True


def _left_to_do(talk: LineContext, fight: Fight) -> str:
    """What is still worth stopping for, once every action is spent."""
    options = talk.session.options()
    small = [one for one in options if one.verb in _WORTHWHILE]
    if small:
        actors = dict.fromkeys(one.actor for one in small)
        who = fight.creatures[small[0].actor].called if len(actors) == 1 and small[0].actor else "you"
        lines = {
            f"{verb_name(talk, one.verb)} {one.using * (one.verb in ('cast', 'use'))}".strip(): None
            for one in small
        }
        return f"{capital(who)} can still {listed([f'`{line}`' for line in lines][:_MOST_NAMED], 'or')}"
    movers = [hero for hero in ready_heroes(talk) if any(_moves(hero, one) for one in options)]
    if movers and (any(_in_trouble(fight, hero) for hero in movers) or ai.hint(fight).verb != "end"):
        return f"{capital(listed(hero.called for hero in movers))} can still move"
    return ""


def _moves(hero: Creature, command: Command) -> bool:
    return command.actor == hero.id and command.verb in _MOVES


def _in_trouble(fight: Fight, hero: Creature) -> bool:
    """Then the player may want to run, whatever the AI would do."""
    return 2 * hero.hp <= hero.sheet.hp or (hero.zone != "frontline" and bool(fight.adjacent_enemies(hero)))


def check_before_ending(talk: LineContext, command: Command) -> str:
    """An `end` typed from habit, just after the turn ended by itself, would throw the new one away."""
    habit = command.verb == "end" and talk.memory.cut_short
    return "That turn ended by itself. This is a new one, and no one has acted." if habit else ""


def _can_act(hero: Creature) -> bool:
    return bool(hero.actions) and "act" not in hero.stats.forbids
