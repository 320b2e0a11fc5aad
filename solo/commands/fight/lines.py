"""A command written out as the line that gives it."""

from collections import Counter

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.creatures import fight_of, handle
from solo.model.commands import Command
from solo.model.creature import NOWHERE

_SPELLINGS = {"let-go": "let them go"}


def line_for(talk: LineContext, command: Command) -> str:
    fight = fight_of(talk)
    action = fight.rules.actions[command.verb]
    target = handle(talk, command.target)
    square = fight.board.name(command.to) if command.to != NOWHERE else ""
    words = [command.actor, verb_name(talk, command.verb)]
    if action.using == "attack" or action.target == "name":
        words += [target, "with" if target and command.using else "", command.using]
    elif action.using:
        link = "on" if action.using == "item" else "at"
        words += [command.using, link if target or square else "", target]
    else:
        words.append(target if action.target != "square" else "")
    words += ["from" if target and square and action.target != "square" else "", square]
    return " ".join(filter(None, words)) + " with luck" * command.lucky


def verb_name(talk: LineContext, verb: str) -> str:
    return talk.context.rules.wording.verb_names.get(verb) or _SPELLINGS.get(verb, verb)


def offered(talk: LineContext) -> dict[str, Command]:
    """An attack is offered plain, and again for each weapon if there is a choice."""
    commands = talk.session.options()
    ways = Counter((command.actor, command.target) for command in commands if command.verb == "attack")
    lines = {}
    for command in commands:
        if command.verb == "attack" and command.target:
            plain = replace(command, using="")
            lines[line_for(talk, plain)] = plain
        if command.verb != "attack" or not command.target or ways[command.actor, command.target] > 1:
            lines[line_for(talk, command)] = command
    return lines
