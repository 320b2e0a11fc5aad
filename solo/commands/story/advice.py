"""What can be done in a scene, as lines to type."""

from solo.combat.checks import test_chance
from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.english.nouns import mentioned
from solo.commands.english.words import Words
from solo.commands.moves import Move, story_line
from solo.commands.story import naming
from solo.model.commands import Command
from solo.model.english import listed
from solo.model.manners import LEVERS
from solo.narration.grammar import quantity
from solo.narration.story import scene_view
from solo.narration.story.leads import was_asked, why_advised, would_help
from solo.story.context import StoryContext
from solo.story.social import attempts

_MOST_MOVES = 16
_MOST_NAMED = 5
_USUAL = ("question", "spare", "bind", "kill", "talk", "take", "examine", "force")


def sensible_moves(ctx: LineContext) -> list[Move]:
    """What the scene itself numbers comes first, so that the numbers agree."""
    story, moves = ctx.story, []
    for offer in ctx.menu:
        test = offer.test
        chance = test_chance(story.context, story.tester(test), test) if test else None
        odds = scene_view.odds(story, test) if test else ""
        if offer.command.verb == "choose" and offer.command.target in story.scene.advice[:1]:
            odds = f"sensible: {why_advised(story.scene.advice)}"
        moves.append(Move(story_line(offer.command), offer.text, odds, chance))
    numbered = [offer.command for offer in ctx.menu]
    perks = {noun.id: noun.note for noun in naming.perk_nouns(ctx)}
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
    if naming.is_open_table(ctx):
        return language().lists["open-table"]
    numbered = [offer.command for offer in ctx.menu if offer.command.verb in ("choose", "fight")]
    options = [one for one in ctx.options if one not in numbered]
    seen = (
        naming.things_in_sight(ctx) + naming.exit_nouns(ctx) + naming.pack_nouns(ctx) + naming.ware_nouns(ctx)
    )
    ids = {noun.id for noun in mentioned(words, seen + naming.foe_nouns(ctx))}
    named = [story_line(one) for one in options if one.target in ids or one.using in ids]
    named = list(dict.fromkeys(named))[:_MOST_NAMED] or [f"look {id}" for id in sorted(ids)[:1]]
    others = ["level up"] * any(one.verb == "train" for one in options)
    others += [story_line(one) for verb in _USUAL for one in options if one.verb == verb]
    others = others[:_MOST_NAMED] + [story_line(one) for one in options if one.verb == "go"]
    picks = [
        f"`{n}` ({one.text.rstrip('.')})" for n, one in enumerate(ctx.menu, 1) if one.command in numbered
    ]
    groups = ([f"`{line}`" for line in named], picks, [f"`{line}`" for line in others if line not in named])
    parts = [f"{'pick ' * (group is picks)}{listed(group, 'or')}" for group in groups if group]
    return f"You could {'; or '.join(parts)}." if parts else "`look` shows where things stand."
