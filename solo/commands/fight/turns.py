"""Ending the player's turn for them, at a terminal."""

from solo import ai
from solo.combat.fight import Fight
from solo.commands.cast import ready_heroes
from solo.commands.talk import Talk
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Move
from solo.narration.text import message

# With no action left, these are still worth stopping for.
_WORTHWHILE = frozenset({"attack", "cast", "use", "sustain", "take", "stand", "recover", "let-go"})
_MOVES = frozenset({"move", "approach", "retreat"})
_MOST_IDLE_TURNS = 3


def end_spent_turns(talk: Talk) -> None:
    for _ in range(_MOST_IDLE_TURNS):
        fight, heroes = talk.table, ready_heroes(talk)
        if not isinstance(fight, Fight) or talk.session.question or any(map(_can_act, heroes)):
            return
        left = talk.session.options()
        roving = {hero.id for hero in heroes if hero.zone != "frontline" or not fight.adjacent_enemies(hero)}
        quick = any(command.verb in _WORTHWHILE for command in left)
        movers = {command.actor for command in left if command.verb in _MOVES}
        if quick or (movers and (movers & roving or ai.hint(fight).verb != "end")):
            if not all(isinstance(event, Move) for event in talk.events):
                talk.say(
                    message(
                        f"Only {'small things are' if quick else 'movement is'} left. `end` ends the turn.",
                        "dim",
                    )
                )
            return
        talk.perform(Command("end"))
        talk.memory.cut_short = True


def check_before_ending(talk: Talk, command: Command) -> str:
    """An `end` typed from habit, just after the turn ended by itself, would throw the new one away."""
    habit = command.verb == "end" and talk.memory.cut_short
    return "That turn ended by itself. This is a new one, and no one has acted." if habit else ""


def _can_act(hero: Creature) -> bool:
    return bool(hero.actions) and "act" not in hero.kit.forbids
