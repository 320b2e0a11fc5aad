"""What the player might do in a fight: the sensible moves, a hint, the odds of an order, and Tab's lines."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from solo import ai
from solo.combat.actions.base import cost_label, is_legal, odds, refusal, warning
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, present_hero, ready_heroes
from solo.commands.english.sentences import Phrase
from solo.commands.fight import improvising
from solo.commands.fight.lines import line_for, offered
from solo.commands.moves import Move, numbered
from solo.commands.readings import Ask, Show, propose
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.model.english import capital
from solo.narration import display
from solo.narration.grammar import said_of
from solo.narration.text import message
from solo.views.moves import sensible

_ODDS_IN_A_REASON = re.compile(r" \([0-9]+%[^()]*\)$")
_MOST_MOVES = 12
_ODDS_PATTER = frozenset({"of", "to", "for", "on", "against", "hit", "hitting", "attacking", "are", "my"})


def sensible_moves(ctx: LineContext) -> list[Move]:
    fight, heroes = ctx.fight, ready_heroes(ctx)
    legal = list(offered(ctx).values())
    share = max(2, (_MOST_MOVES - 1) // max(1, sum(bool(hero.actions) for hero in heroes)))
    moves = [command for command in legal if command.verb == "let-go"]
    for hero in sorted(heroes, key=lambda hero: not hero.actions):
        moves += sensible(fight, hero, [command for command in legal if command.actor == hero.id])[:share]
    return [_move(ctx, command) for command in (*moves[: _MOST_MOVES - 1], Command("end"))]


def likeliest_lines(ctx: LineContext, named: str = "") -> list[str]:
    """A few things to do to this foe, or else to the nearest. Not every legal move is listed for it."""
    fight, heroes = ctx.fight, ready_heroes(ctx)
    foes = [named] if named else [foe.id for hero in heroes[:1] for foe in fight.nearest_enemies(hero)[:2]]
    tries = [
        [Command(verb, hero.id, foe) for hero in heroes]
        for verb in (("attack", "shove", "trip", "grapple", "intimidate") if named else ("attack",))
        for foe in foes
    ]
    legal = (next((one for one in commands if is_legal(fight, one)), None) for commands in tries)
    return [line_for(ctx, command) for command in legal if command]


def _move(ctx: LineContext, command: Command) -> Move:
    fight = ctx.fight
    stunt = fight.state.stunts.get(command.using) if command.verb == "stunt" else None
    risk = "risky" if command.verb != "end" and warning(fight, command) else ""
    figures = "; ".join(filter(None, (display.odds_line(fight, command), risk)))
    chances = odds(fight, command)
    label = ctx.story.fill(stunt.text).rstrip(".") if stunt else ""
    return Move(line_for(ctx, command), label, figures, chances.success if chances else None)


def hint(ctx: LineContext) -> Show:
    fight = ctx.fight
    advised = ai.hint(fight)
    command = replace(advised, why="")
    if refusal(fight, command):
        # With no grid, the AI's squares are not the player's to name.
        return numbered(sensible_moves(ctx), ctx.presentation.screen)
    for plainer in (replace(command, to=NOWHERE), replace(command, to=NOWHERE, using="")):
        # The square and the weapon are left unsaid if the order does as well without them.
        aimed = plainer.target and (plainer.using or plainer.verb == "attack")
        if aimed and not refusal(fight, plainer) and odds(fight, plainer) == odds(fight, command):
            command = plainer
    move, hero = _move(ctx, command), fight.creatures.get(command.actor)
    why = _ODDS_IN_A_REASON.sub("", advised.why) if move.odds else advised.why
    reason = f": {said_of(why, hero.sheet.pronoun if hero else 'it')}" if why else ""
    text = f"Try `{move.line}`{reason}{f' ({move.odds})' if move.odds else ''}. Type 1 to do it."
    stunt = improvising.rival(ctx, command)
    text += f" Or 2, a stunt: {stunt[1]}." if stunt else ""
    return Show(message(text, "hint"), listed=(move.line, stunt[0]) if stunt else (move.line,))


def preview(ctx: LineContext, phrase: Phrase) -> Show:
    """The odds of every way to attack one foe."""
    fight = ctx.fight
    words = tuple(word for word in phrase.words if word not in _ODDS_PATTER)
    if not words:
        return numbered(sensible_moves(ctx), ctx.presentation.screen)
    heroes = {word for word in words if word in fight.creatures and fight.creatures[word].is_hero}
    others = tuple(word for word in words if word not in heroes and word not in ("with", "vs"))
    nouns = creature_nouns(ctx, present_hero(ctx))
    enemies = [noun.id for noun in nouns if not fight.creatures[noun.id].is_hero]
    foes = ctx.find(others or words, nouns, enemies) or [ctx.pick(others or words, nouns, "foe")]
    foe, ids = foes[0], {noun.id for noun in foes}
    ways = {c: chances for c in ctx.options if c.target in ids and (chances := odds(fight, c))}
    chosen = [command for command in ways if command.actor in (heroes or {phrase.actor})] or list(ways)
    if not chosen:
        raise Refusal(f"No one can get at {foe.called} just now. An empty line lists what can be done.")
    moves = []
    for command in sorted(chosen, key=lambda command: command.verb not in ("attack", "cast"))[:_MOST_MOVES]:
        move, mean = _move(ctx, command), ways[command].damage
        parts = (move.odds, f"averages {mean:.1f}" * (mean > 0), display.triggers_line(fight, command))
        moves.append(move._replace(odds="; ".join(filter(None, parts))))
    return replace(numbered(moves, ctx.presentation.screen), about=foe.id)


def weigh(ctx: LineContext, command: Command) -> Show:
    """What an order would cost and risk, without giving it."""
    fight = ctx.fight
    ctx.check(command)
    chances = (display.odds_line(fight, command), display.triggers_line(fight, command))
    line, figures = line_for(ctx, command), "; ".join(filter(None, chances)) or "no roll"
    cost = f"Costs {cost_label(fight, command) or 'no action'}."
    parts = (f"`{line}`: {figures}.", cost, warning(fight, command), "Type 1 to do it.")
    return Show(" ".join(filter(None, parts)), command.target, (line,), aside=True)


def offer(ctx: LineContext, command: Command) -> Ask:
    """An order that the player may have meant, with its odds, to be given on a yes."""
    move, action = _move(ctx, command), ctx.fight.rules.actions[command.verb]
    who = capital(ctx.fight.creatures[command.actor].called) if command.actor else "You"
    line = f"`{move.line.removeprefix(f'{command.actor} ')}`" + f": {move.odds}" * bool(move.odds)
    what = move.label or action.summary.rstrip(".") * (command.verb not in ("attack", "move"))
    return propose(move.line, f"{who} can {line}. {f'{what}. ' * bool(what)}Go ahead?")


def completions(ctx: LineContext, legal: Iterable[Command], actor: str, verb: str) -> dict[str, str]:
    """Legal lines less the hero's name, with their odds once the verb is known."""
    fight = ctx.fight
    lines = (
        {} if actor or verb else {hero.id: display.actions_left(fight, hero) for hero in ready_heroes(ctx)}
    )
    order = [actor] if actor else [hero.id for hero in ready_heroes(ctx)]
    for command in sorted(
        (c for c in legal if c.actor in ("", *order)), key=lambda c: ["", *order].index(c.actor)
    ):
        line = line_for(ctx, command).removeprefix(f"{command.actor} ")
        if not verb:
            lines.setdefault(line.split()[0], fight.rules.actions[command.verb].summary)
        elif line.split()[0] == verb.split("-")[0] and line not in lines:
            lines[line] = _move(ctx, command).note
    return lines
