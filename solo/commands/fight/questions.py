"""Questions about a fight: an answer for each kind, by its label, and the verbs that ask exactly."""

from collections.abc import Callable
from functools import partial

from solo.combat.actions.base import refusal
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, present_hero, ready_heroes, with_handles
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import words_of
from solo.commands.fight.advice import weigh
from solo.commands.fight.asking import asked_in
from solo.commands.fight.slots import FightSlots
from solo.commands.readings import NotUnderstood, Show
from solo.commands.story.scenery import told_of
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.narration.display import answers, threats
from solo.narration.text import message, prose
from solo.views.threats import enemies_of


def _reach(ctx: LineContext, phrase: Phrase) -> Show:
    fight, words = ctx.fight, phrase.words
    if not fight.rules.space.has_squares:
        raise Refusal("This fight has no squares. `look` shows who is near whom.")
    hero = fight.creatures.get(phrase.actor) or present_hero(ctx)
    square = next((at for word in words if (at := fight.board.square(word)) is not None), None)
    names = tuple(word for word in words if fight.board.square(word) is None)
    nouns = creature_nouns(ctx, hero)
    found = ctx.find(names, nouns, loosely=False) or mentioned(names, nouns)
    if names and not found:
        raise NotUnderstood("", "`reach` takes a name or a square, or nothing.")
    named = [fight.creatures[noun.id] for noun in found] or ([hero] if hero else [])
    standing = [one for one in named if one.fighting and one.at != NOWHERE]
    if not standing:
        raise Refusal("Only those who are still fighting go anywhere. `look` shows who is.")
    foes = [one for one in standing if not one.is_hero]
    is_of_a_hero = foes and (phrase.actor or phrase.wondering)  # "Can Wick reach the orc?"
    if is_of_a_hero and (shown := _answer("my-reach", ctx, FightSlots(ctx, phrase.actor, ("can", *words)))):
        return shown
    if foes:
        return Show(" ".join(threats.reach_of_foe(fight, foe) for foe in foes))
    hero = standing[0]
    if square is None or square == hero.at:
        squares = threats.walk_map(fight, hero, ctx.presentation.screen) if square is None else []
        return Show(squares + message(threats.danger_at(fight, hero, hero.at)))
    walk = Command("move", hero.id, to=square)
    danger = f" {threats.danger_at(fight, hero, square)}" if fight.free_squares(hero) >> square & 1 else ""
    way = Show(problem) if (problem := refusal(fight, walk)) else weigh(ctx, walk)
    return Show(f"{way.text}{danger}", listed=way.listed)


def _ac(ctx: LineContext, phrase: Phrase) -> Show:
    fight, hero = ctx.fight, present_hero(ctx)
    foes = [foe.id for foe in enemies_of(fight, hero)] if hero else []
    if not foes:
        raise Refusal("No foe is in sight. `status HERO` has a hero's own defences.")
    words = tuple(word for word in phrase.words if word not in ("of", "for")) or ("it",)
    target = fight.creatures[ctx.pick(words, creature_nouns(ctx, hero), "foe", foes).id]
    attackers = enemies_of(fight, target)[:1] if target.is_hero else ready_heroes(ctx) or ctx.world.party
    return Show(threats.defense_of(fight, target, attackers), target.id)


def _plainly(label: str, ctx: LineContext) -> str:
    """The answer to a question that names nothing."""
    return answers.answer(label, asked_in(ctx, FightSlots(ctx, "", ()))) or ""


ground = partial(_plainly, "ground-list")


def _answer(label: str, ctx: LineContext, slots: FightSlots) -> Show | None:
    asked = asked_in(ctx, slots)
    if (text := answers.answer(label, asked)) is None:
        return None
    # What the story said of a thing is wanted for what it is or holds, and not for its measurements.
    is_open = label == "ground-what" and ("inside" in asked.cues or not asked.cues & {"polar", "measuring"})
    story, share = told_of(ctx, words_of(asked.places[0].name)) if is_open and asked.places else ("", 0)
    about = asked.foes[0].id if len(asked.foes) == 1 else ""
    return Show(message(with_handles(ctx, text)) + prose(story * (share >= 1)), about)


ANSWERS: dict[str, Callable[[LineContext, FightSlots], Show | None]] = {
    label: partial(_answer, label) for label in answers.LABELS
}
VERBS = {
    "countdown": lambda ctx, phrase: Show(threats.countdown(ctx.fight, ctx.presentation.screen)),
    "ground": lambda ctx, phrase: Show(ground(ctx)),
    "reach": _reach,
    "danger": lambda ctx, phrase: Show(*threats.worst_threats(ctx.fight)),
    "ac": _ac,
    "initiative": lambda ctx, phrase: Show(_plainly("initiative", ctx)),
}
