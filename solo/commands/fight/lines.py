"""A command written out as the line that gives it."""

from collections import Counter

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.creatures import handle
from solo.model.commands import Command
from solo.model.creature import NOWHERE

_SPELLINGS = {"let-go": "let them go"}


def line_for(ctx: LineContext, command: Command) -> str:
    fight = ctx.fight
    action = fight.rules.actions[command.verb]
    target = handle(ctx, command.target)
    square = fight.board.name(command.to) if command.to != NOWHERE else ""
    words = [command.actor, verb_name(ctx, command.verb)]
    power = fight.creatures[command.actor].stats.powers.get(command.using) if command.actor else None
    is_an_ability = action.using == "spell" and power and power.power.kind != "spell"
    words[1] = "use" if is_an_ability else words[1]
    if action.using == "attack" or action.target == "name" or (action.using == "number" and target):
        words += [
            target,
            "with" * bool(command.using and (target or action.target == "enemy")),
            command.using,
        ]
    elif action.using:
        link = "on" if action.using == "item" or is_an_ability else "at"
        words += [command.using, link if target or square else "", target]
    else:
        words += [command.using, target if action.target != "square" else ""]
    words += ["from" if target and square and action.target != "square" else "", square]
    return " ".join(filter(None, words)) + " with luck" * command.lucky


def verb_name(ctx: LineContext, verb: str) -> str:
    return ctx.game.rules.wording.verb_names.get(verb) or _SPELLINGS.get(verb, verb)


def offered(ctx: LineContext) -> dict[str, Command]:
    """An attack is offered plain, and again for each weapon if there is a choice."""
    commands = ctx.options
    ways = Counter((command.actor, command.target) for command in commands if command.verb == "attack")
    lines = {}
    for command in commands:
        if command.verb == "attack" and command.target:
            plain = replace(command, using="")
            lines[line_for(ctx, plain)] = plain
        if command.verb != "attack" or not command.target or ways[command.actor, command.target] > 1:
            lines[line_for(ctx, command)] = command
    return lines
