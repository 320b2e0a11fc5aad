"""The verbs for recovering between fights: spells, healing and rest."""

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import SELF, Words, squashed
from solo.commands.readings import Do, NotUnderstood, do
from solo.commands.story.naming import nouns
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import listed
from solo.story import camp
from solo.views import open_clocks


def _hero_named(ctx: LineContext, words: Words, actor: str) -> str:
    if squashed(words) in SELF:
        return actor
    if (not weighty(words) and PRONOUNS.keys().isdisjoint(words)) or words[-1] in ("party", "everyone"):
        return ""
    return ctx.pick(words, nouns(ctx, "HERO"), "hero").id


def cast(ctx: LineContext, phrase: Phrase) -> Do:
    spell, target = phrase.split("at", "on", "upon")
    id = ctx.pick(spell, nouns(ctx, "POWER"), "spell").id
    return do(Command("cast", phrase.actor, _hero_named(ctx, target, phrase.actor), id))


def _heal(ctx: LineContext, phrase: Phrase) -> Do:
    """Spells come back with a night's sleep and potions do not, so only a spell is tried."""
    patient = _hero_named(ctx, phrase.words, phrase.actor)
    for one in camp.options(ctx.story):
        if one.verb == "cast" and phrase.actor in ("", one.actor) and patient in ("", one.target):
            return do(one)
    raise Refusal("No spell at hand would help. You could `rest short`, or `use` something that you carry.")


def _rest(ctx: LineContext, phrase: Phrase) -> Do:
    said, story = {*phrase.said.split(), *phrase.words}, ctx.story
    is_offered = any(one.text.startswith("Rest") for one in ctx.menu) and said.isdisjoint(("short", "long"))
    if story.confronted or is_offered:
        raise NotUnderstood()
    length = "long" if said & word_list("long-rest") else "short"
    is_vague = phrase.said == "rest" and weighty(phrase.words) and said.isdisjoint(word_list("short-rest"))
    if length == "short" and is_vague:
        raise Refusal("`rest short` spends hit dice, and `rest long`, somewhere safe, heals everything.")
    running = [clock.spec for clock in open_clocks(ctx.game) if clock.state == "running"]
    ticking = [spec.called for spec in running if "short-rest" in spec.ticks_on]
    is_needed = any(hero.hp < hero.sheet.hp for hero in story.heroes)
    if length == "short" and "short" not in said and ticking and not is_needed:
        ctx.confirm(f"Nobody is hurt, and a rest ticks {listed(ticking)}.")
    return do(Command("rest", target=length))


VERBS = {"cast": cast, "heal": _heal, "rest": _rest}
