"""The line under the prompt: who can still do what."""

from solo.combat.core import Fight
from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns, ready_heroes
from solo.commands.parsing.answers import ASKED_EACH_TIME
from solo.narration import views
from solo.narration.grammar import capital
from solo.narration.text import clipped, harmless, width_of

_GAP = " | "


def prompt_name(talk: LineContext) -> str:
    """Who acts if no one is named, unless there is only one hero."""
    heroes = ready_heroes(talk)
    is_telling = heroes and len(hero_nouns(talk)) > 1 and not talk.session.question
    return clipped(harmless(heroes[0].sheet.name), 16) if is_telling else ""


def summary(talk: LineContext, width: int) -> str:
    """As much as fits: the tip goes first, then the other heroes' actions, and then those heroes."""
    context, question = talk.context, talk.session.question
    if talk.session.mode == "ended":
        return clipped(f"The end{_GAP}{'new, ' * talk.manner.menu}undo, restart, journal or quit", width)
    ready = [] if question else ready_heroes(talk)
    heroes = [hero for hero in talk.world.party if hero.life != "dead" and (hero in ready or not ready)]
    left = [
        views.actions_left(context, hero) or "done" if isinstance(context, Fight) and ready else ""
        for hero in heroes
    ]
    names = [capital(harmless(hero.sheet.name)) for hero in heroes]
    health = [f"{hero.hp}/{hero.sheet.hp}" for hero in heroes]
    tip = "always/never" * (question.kind not in ASKED_EACH_TIME) if question else "Enter: moves"
    full = [" ".join(filter(None, parts)) for parts in zip(names, health, left, strict=True)]
    # The hero in the prompt matters most.
    first = heroes.index(ready[0]) if ready and ready[0] in heroes else None
    short = [
        full[n] if n == first else f"{names[n]} {health[n]}{' done' * (left[n] == 'done')}"
        for n in range(len(heroes))
    ]
    least = short if first is None else [full[first]]
    for parts in ([*full, tip, "help"], [*full, tip], full, short):
        line = _GAP.join(filter(None, parts))
        if width_of(line) <= width:
            return line
    return clipped(_GAP.join(least), width)
