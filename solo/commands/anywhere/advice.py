"""What the game offers now, in a fight or out of one: every legal line, the sensible ones, and a hint."""

from solo.commands.anywhere.examining import look
from solo.commands.context import LineContext
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words
from solo.commands.fight import advice as in_a_fight
from solo.commands.fight import lines
from solo.commands.moves import Move, numbered, story_line
from solo.commands.readings import NotUnderstood, Reading, Show
from solo.commands.story import advice as in_a_scene
from solo.model.commands import Command
from solo.model.english import listed
from solo.model.manners import OUTCOMES
from solo.narration.story.leads import leads
from solo.narration.text import message


def offered(ctx: LineContext) -> dict[str, Command]:
    if ctx.mode == "fight":
        return lines.offered(ctx)
    return {story_line(command): command for command in ctx.options}


def offer_named(ctx: LineContext, line: str) -> Command | None:
    """An offered line is taken whole, since an id may be any word: "guard attack it with then"."""
    first = line.partition(" ")[0]
    if first in OUTCOMES and ctx.presentation.terminal:
        return None  # The verb shows what is at stake.
    return offered(ctx).get(line) if ctx.mode != "fight" or first in ctx.world.creatures else None


def sensible_moves(ctx: LineContext) -> list[Move]:
    if ctx.question:
        return []
    return in_a_fight.sensible_moves(ctx) if ctx.mode == "fight" else in_a_scene.sensible_moves(ctx)


def ways_on(ctx: LineContext, words: Words = ()) -> str:
    if ctx.mode == "scene":
        return in_a_scene.ways_on(ctx, words)
    if ctx.mode == "fight":
        some = listed((f"`{line}`" for line in (*in_a_fight.likeliest_lines(ctx), "hint", "end")), "or")
        return f"You could {some}; an empty line lists more, and `help` every command."
    another = "pick another with `new`, " * ctx.presentation.menu
    ways = f"{another}`undo`, `restart`, read the `journal`, or `quit`"
    outcome = "" if ctx.content.adventure or not ctx.world.outcome else f"You {ctx.world.outcome}. "
    if ctx.world.story.prisoners:
        fates = "`question`, `spare`, `bind` or `kill`"
        return (
            f"{outcome}This game is over but for the prisoners, whom you can only {fates}. Or you can {ways}."
        )
    return f"{outcome}This game is over. You can {ways}."


def _moves(ctx: LineContext, phrase: Phrase) -> Reading:
    if ctx.question:
        return Show("")  # The question is put again after every reply.
    if phrase.words and ctx.mode == "fight" and not phrase.actor and " " in phrase.said:
        raise NotUnderstood("", ways_on(ctx))
    if moves := sensible_moves(ctx):
        return numbered(moves, ctx.presentation.screen)
    return look(ctx, Phrase()) if ctx.mode == "scene" else Show(ways_on(ctx))


def hint(ctx: LineContext, phrase: Phrase) -> Reading:
    question = ctx.question
    if question and question.kind not in ("die", "story"):
        return Show(message(f"By the odds, `{question.best}` is worth most.", "hint"), aside=True)
    if ctx.mode == "fight" and not question:
        return in_a_fight.hint(ctx)
    if ctx.mode == "scene" and not question and (lead := next(leads(ctx.story, ctx.options), None)):
        return Show(message(f"Try `{story_line(lead[0])}`: {lead[1]}.", "hint"))
    return _moves(ctx, Phrase())


def _odds(ctx: LineContext, phrase: Phrase) -> Reading:
    if ctx.question and phrase.words:
        raise NotUnderstood(
            "Answer first.", "The odds that matter now are in the question, which an empty line repeats."
        )
    if ctx.mode == "fight" and not ctx.question:
        return in_a_fight.preview(ctx, phrase)
    if phrase.said == "what if":
        raise NotUnderstood()
    # The scene shows the odds of its doors as well as of its choices.
    return look(ctx, Phrase()) if phrase.words else _moves(ctx, phrase)


VERBS = {"moves": _moves, "hint": hint, "odds": _odds}
