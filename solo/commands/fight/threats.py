"""Questions about the foes: their reach, the worst of them, how hard one is to hit, and who acts when."""

from solo.combat.actions.base import refusal
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, present_hero, ready_heroes
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.fight.advice import preview, weigh
from solo.commands.readings import NotUnderstood, Show
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.narration.text import message
from solo.narration.views import threats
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
    if foes and (phrase.actor or phrase.wondering):
        return preview(ctx, phrase._replace(words=(handle(ctx, foes[0].id),)))  # "Can Wick reach the orc?"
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


def _danger(ctx: LineContext, phrase: Phrase) -> Show:
    return Show(*threats.worst_threats(ctx.fight))


def _initiative(ctx: LineContext, phrase: Phrase) -> Show:
    return Show(threats.order_of_play(ctx.fight))


VERBS = {"reach": _reach, "danger": _danger, "ac": _ac, "initiative": _initiative}
