"""The prompt's name, and the line under it."""

from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns, ready_heroes
from solo.commands.parsing.answers import ASKED_EACH_TIME
from solo.narration import display
from solo.narration.text import clipped, harmless


def prompt_name(ctx: LineContext) -> str:
    """Who acts if no one is named, unless there is only one hero."""
    heroes = ready_heroes(ctx)
    is_telling = heroes and len(hero_nouns(ctx)) > 1 and not ctx.question
    return clipped(harmless(heroes[0].sheet.name), 16) if is_telling else ""


def summary(ctx: LineContext, width: int) -> str:
    if ctx.mode == "ended":
        return clipped(f"The end | {'new, ' * ctx.presentation.menu}undo, restart, journal or quit", width)
    tip = "always/never" * (ctx.question.kind not in ASKED_EACH_TIME) if ctx.question else "Enter: moves"
    return display.toolbar_line(ctx.game, [] if ctx.question else ready_heroes(ctx), tip, width)
