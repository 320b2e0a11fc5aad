"""Help for a player who is at a loss. It draws only on what they have been shown."""

from collections.abc import Iterator

from solo.combat.checks import test_chance
from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.english.nouns import mentioned
from solo.commands.english.words import Words
from solo.commands.moves import Move, story_line
from solo.commands.story import naming
from solo.model.commands import Command
from solo.model.manners import LEVERS
from solo.narration.grammar import listed, quantity
from solo.narration.story import area_map, scene_view
from solo.story import people, travel
from solo.story.context import StoryContext
from solo.story.social import attempts
from solo.views.scene import needs_rest

_MOST_MOVES = 16
_MOST_NAMED = 5
_USUAL = ("question", "spare", "bind", "kill", "talk", "take", "examine", "force")
# The scene's options that are always worth a try, best first.
_REASONS = {
    "question": "a prisoner may know something",
    "examine": "you have not looked at it closely",
    "take": "it may be of use",
    "talk": "you have not spoken yet",
    "ask": "you have not asked",
    "cast": "someone needs it",
}


def sensible_moves(ctx: LineContext) -> list[Move]:
    """What the scene itself numbers comes first, so that the numbers agree."""
    story, moves = ctx.story, []
    for offer in ctx.menu:
        test = offer.test
        chance = test_chance(story.context, story.tester(test), test) if test else None
        odds = scene_view.odds(story, test) if test else ""
        if offer.command.verb == "choose" and offer.command.target in story.scene.advice[:1]:
            odds = f"sensible: {_why(story.scene.advice)}"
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
        and not _was_asked(story, one)
        and (one.verb != "rest" or _would_help(story, one))
    ]
    return moves + others[: max(0, _MOST_MOVES - len(moves))]


def _why(advice: tuple[str, ...]) -> str:
    return advice[1] if len(advice) > 1 else "there is nothing more to do here"


def _favor(story: StoryContext, command: Command) -> Move:
    attempt = attempts.plan(story, command)
    chance = test_chance(story.context, story.tester(attempt.test), attempt.test)
    price = f", {quantity(attempt.price, 'coin')}" if attempt.price else ""
    return Move(story_line(command), "", scene_view.odds(story, attempt.test) + price, chance)


def _would_help(story: StoryContext, rest: Command) -> bool:
    if rest.target == "short":
        able = (hero for hero in story.heroes if hero.hit_dice and "hit-dice" not in hero.stats.forbids)
        return any(hero.hp < hero.sheet.hp for hero in able)
    return needs_rest(story)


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


def scene_hint(ctx: LineContext) -> tuple[str, str] | None:
    """A line to try, and why."""
    return next(_leads(ctx, ctx.story), None)


def _leads(ctx: LineContext, story: StoryContext) -> Iterator[tuple[str, str]]:
    options, offers = ctx.options, ctx.menu
    for offer in offers:
        if offer.command.verb == "train":
            yield (
                story_line(offer.command),
                "a new level brings a choice, and `look` shows the others",
            )
    if advice := story.scene.advice:
        yield f"choose {advice[0]}", _why(advice)
    for verb, reason in _REASONS.items():
        fresh = (command for command in options if command.verb == verb and not _was_asked(story, command))
        yield from ((story_line(command), reason) for command in fresh)
    if any(2 * hero.hp <= hero.sheet.hp for hero in story.heroes):
        for rest in (Command("rest", target="long"), Command("rest", target="short")):
            if rest in options and _would_help(story, rest):
                yield story_line(rest), "someone is badly hurt"
    untried = [offer for offer in offers if not offer.done]
    tested = {
        offer.command: test_chance(story.context, story.tester(offer.test), offer.test)
        for offer in untried
        if offer.test
    }
    if story.confronted and tested:
        yield (
            story_line(max(tested, key=tested.__getitem__)),
            "of the ways round, it has the best odds",
        )
    for command in options:
        exit = travel.exits(story).get(command.target) if command.verb == "go" else None
        if exit and exit.to not in story.state.places:
            yield story_line(command), "you have not been that way"
    for offer in untried:
        yield story_line(offer.command), "you have not tried it"
    if onward := area_map.nearest_unexplored(story):
        yield f"go to {onward}", "there is a way from there that you have not tried"
    if len(story.state.places) > 1:
        yield "map", "it shows the ways that you have not tried"


def _was_asked(story: StoryContext, command: Command) -> bool:
    """A greeting, or a topic with an effect, stays among the options though there is no more to hear."""
    person = people.here(story).get(command.target) if command.verb in ("ask", "talk") else None
    topics = () if person is None else [command.using] if command.verb == "ask" else person.topics
    return person is not None and any(story.did(f"tried/{people.topic_key(person, id)}") for id in topics)
