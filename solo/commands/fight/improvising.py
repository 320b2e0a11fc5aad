"""Stunts in the player's own words, and the list of those that are worth a try."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from solo.combat import scenery
from solo.combat.actions import improvising
from solo.combat.actions.base import is_legal, odds, refusal
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, likeliest, ready_heroes
from solo.commands.english.language import base_form
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import split_at, without_articles
from solo.commands.fight.lines import line_for
from solo.commands.readings import NotUnderstood, Show
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import listed
from solo.narration.text import annotated, message

(ACTION,) = improvising.ACTIONS
_MOST_IDEAS, _MOST_TARGETS = 5, 4
_MOST_WORDS = 20
_WORTH_A_HINT = 3.0  # In hit points.


def read(ctx: LineContext, phrase: Phrase) -> Command:
    """`improvise TRICK at FOE`. Where no hero or foe is named, it is the likeliest that needs no walk."""
    fight, heroes = ctx.fight, _heroes(ctx, phrase)
    name, aim = split_at(without_articles(phrase.words), "at", "on")
    trick, _ = improvising.trick_named(fight.catalog, using := "-".join(name))
    if trick is None or not heroes:
        raise NotUnderstood(
            "", "Say what to try, as in `throw dirt in his eyes`. `improvise` alone lists ideas."
        )
    if scenery.is_a_ruling(trick):
        using = f"{trick.id}-{_own_words(phrase) or trick.id}"
    nouns = [noun for noun in creature_nouns(ctx, heroes[0]) if not fight.creatures[noun.id].is_hero]
    up = [noun.id for noun in nouns if fight.creatures[noun.id].fighting]
    named = nouns if aim in ((), ("them",)) else ctx.find(aim, nouns, up) or [ctx.pick(aim, nouns, "foe")]
    is_talk = trick.resisted_by == "mind" and trick.test.attribute == "presence"
    if aim and aim[0] not in ("a", "them") and not is_talk:  # "The wrecker" is the one at hand, if any is.
        named = [noun for noun in named if noun.distance <= 1] or named
    foes = [fight.creatures[id] for id in likeliest(ctx, named, aim, is_talk)]
    targets = (
        [one.id for one in improvising.audience(fight, trick, foes)[:_MOST_TARGETS]] if trick.power else [""]
    )
    heroes.sort(key=lambda hero: (not hero.actions, -hero.sheet.presence * is_talk))
    commands = [
        Command(ACTION.verb, hero.id, id, using, lucky=phrase.lucky) for hero in heroes for id in targets
    ]
    if legal := [one for one in commands if is_legal(fight, one)]:
        own = (one for one in legal if one.actor == legal[0].actor)
        return next(
            (one for one in own if not ACTION.prepare(fight, fight.creatures[one.actor], one).path), legal[0]
        )
    if not commands:
        raise Refusal("There is nobody to try that on.")
    others = (one for one in fight.nearest_enemies(heroes[0])[:_MOST_TARGETS] if trick.power)
    near = [one.called for one in others if is_legal(fight, replace(commands[0], target=one.id))]
    instead = f" It could be tried on {listed(near[:2], 'or')}." * bool(near)
    raise Refusal(f"{refusal(fight, commands[0])}{instead}")


def _own_words(phrase: Phrase) -> str:
    """ "Wick ducks and rolls" is to "duck and roll"."""
    words = re.findall(r"\w[\w'\u2019-]*,?", phrase.raw)[:_MOST_WORDS]
    for at, word in enumerate(map(str.casefold, words)):
        if at == 0 or (words[at - 1] == "and" and base_form(word) != word):
            is_unknown = base_form(word) == word and phrase.actor and not word.endswith("ss")
            words[at] = word.removesuffix("s") if is_unknown else base_form(word)
    return " ".join(words).rstrip(",")


def ideas(ctx: LineContext, phrase: Phrase) -> Show:
    fight, heroes = ctx.fight, _heroes(ctx, phrase)
    commands = [
        Command(ACTION.verb, hero.id, foe.id * bool(fight.catalog.tricks[id].power), id)
        for hero in heroes
        for id in scenery.at_hand(fight, hero)
        for foe in fight.nearest_enemies(hero)[:_MOST_TARGETS]
    ]
    best: dict[str, tuple[Command, improvising.Idea]] = {}
    for command, idea in _best_first(ctx, dict.fromkeys(commands)):
        best.setdefault(command.using, (command, idea))
    if not best:
        raise Refusal((commands and refusal(fight, commands[0])) or "Nothing suggests itself.")
    shown = list(best.values())[:_MOST_IDEAS]
    text = annotated(
        [_told(ctx, *one) for one in shown], ctx.presentation.screen, numbered=True, style="roll"
    )
    text += message("Give a number, or say something else in your own words.", "dim")
    return Show(text, listed=tuple(line_for(ctx, command) for command, _ in shown))


def rival(ctx: LineContext, advised: Command) -> tuple[str, str] | None:
    """The line and the terms of a stunt that promises more than the advised order's damage."""
    fight, hero = ctx.fight, ctx.fight.creatures.get(advised.actor)
    if hero is None or ACTION not in fight.rules.actions.values():
        return None
    chances = odds(fight, advised)
    for command, idea in _best_first(ctx, ACTION.candidates(fight, hero))[:1]:
        if improvising.worth(fight, hero, idea) > max(_WORTH_A_HINT, chances.damage if chances else 0):
            return line_for(ctx, command), "{} ({})".format(*_told(ctx, command, idea))
    return None


def _heroes(ctx: LineContext, phrase: Phrase) -> list[Creature]:
    return [ctx.fight.creatures[phrase.actor]] if phrase.actor else ready_heroes(ctx)


def _best_first(ctx: LineContext, commands: Iterable[Command]) -> list[tuple[Command, improvising.Idea]]:
    """Those that are legal."""
    fight = ctx.fight
    legal = [
        (one, ACTION.prepare(fight, fight.creatures[one.actor], one))
        for one in commands
        if is_legal(fight, one)
    ]
    return sorted(legal, key=lambda pair: -improvising.worth(fight, fight.creatures[pair[0].actor], pair[1]))


def _told(ctx: LineContext, command: Command, idea: improvising.Idea) -> tuple[str, str]:
    fight, hero = ctx.fight, ctx.fight.creatures[command.actor]
    chance = ACTION.chances(fight, hero, command, idea).success
    return improvising.offer(hero, idea), f"{chance:.0%}: {improvising.gain(fight, hero, idea)}"
