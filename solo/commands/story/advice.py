"""What can be done in a scene, as lines to type."""

import re

from solo.combat.checks import test_chance
from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.english.nouns import mentioned
from solo.commands.english.words import Words
from solo.commands.moves import Move, story_line
from solo.commands.story.naming import is_open_table, nouns
from solo.model.commands import Command
from solo.model.english import listed, quantity
from solo.model.manners import LEVERS
from solo.narration.story import scene_view
from solo.narration.story.leads import was_asked, why_advised, would_help
from solo.story.context import StoryContext
from solo.story.social import attempts

_MOST_MOVES = 16
_MOST_NAMED = 4
_USUAL = ("question", "spare", "bind", "kill", "talk", "take", "examine", "force")


def sensible_moves(ctx: LineContext) -> list[Move]:
    """What the scene itself numbers comes first, so that the numbers agree."""
    story, moves = ctx.story, []
    for offer in ctx.menu:
        test = offer.test
        chance = test_chance(story.context, story.tester(test), test) if test else None
        odds = scene_view.odds(story, test) if test else ""
        if (offer.command.target or offer.command.verb) in story.scene.advice[:1]:
            odds = f"sensible: {why_advised(story.scene.advice)}"
        moves.append(Move(story_line(offer.command), offer.text, odds, chance))
    numbered = [offer.command for offer in ctx.menu]
    perks = {noun.id: noun.note for noun in nouns(ctx, "PERK")}
    others = [
        _favor(story, one)
        if one.verb in LEVERS
        else Move(story_line(one), perks.get(one.target, "") if one.verb == "train" else "")
        for one in ctx.options
        if one not in numbered
        and one.verb != "pickpocket"  # It would tell whose pockets are worth it.
        and not was_asked(story, one)
        and (one.verb != "rest" or would_help(story, one))
    ]
    return moves + others[: max(0, _MOST_MOVES - len(moves))]


def _favor(story: StoryContext, command: Command) -> Move:
    attempt = attempts.plan(story, command)
    chance = test_chance(story.context, story.tester(attempt.test), attempt.test)
    price = f", {quantity(attempt.price, 'coin')}" if attempt.price else ""
    return Move(story_line(command), "", scene_view.odds(story, attempt.test) + price, chance)


def ways_on(ctx: LineContext, words: Words) -> str:
    """A sentence of what can be done here, beginning with whatever the words name."""
    if is_open_table(ctx):
        return language().lists["open-table"]
    ids = {noun.id for noun in mentioned(words, nouns(ctx, "SIGHT", "EXIT", "ITEM", "WARE", "FOE"))}
    options = [one for one in ctx.options if one.verb not in ("choose", "fight")]
    named = [story_line(one) for one in options if one.target in ids or one.using in ids][:_MOST_NAMED]
    named = named or [f"look {id}" for id in sorted(ids)[:1]]
    others = ["level up"] * any(one.verb == "train" for one in options)
    others += [story_line(one) for verb in _USUAL for one in options if one.verb == verb]
    others = others[:_MOST_NAMED] + [story_line(one) for one in options if one.verb == "go"]
    picks = [
        f"{'pick ' * (n == 1)}`{n}` ({re.split('[:.] ', one.text)[0].rstrip('.')})"
        for n, one in enumerate(ctx.menu, 1)
        if one.command.verb in ("choose", "fight")
    ]
    lines = [*(f"`{line}`" for line in named), *picks, *(f"`{line}`" for line in others)]
    return f"You could {listed(dict.fromkeys(lines), 'or')}." if lines else "`look` shows where things stand."
