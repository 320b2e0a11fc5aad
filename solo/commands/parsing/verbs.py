"""Reading a sentence by its verb, or by what stands in for one."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from solo.commands.anywhere import advice, examining, helping, looking, table
from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns
from solo.commands.english.language import is_everyday, weighty, word_list
from solo.commands.english.lexicon import Verb, is_telling
from solo.commands.english.nouns import matches, mentioned
from solo.commands.english.sentences import Grammar, Phrase, Sentence
from solo.commands.english.words import Words, quoted, words_of
from solo.commands.fight import orders, questions
from solo.commands.open_table import verbs as table_verbs
from solo.commands.parsing import answers, pointing, slots
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do, propose
from solo.commands.story import (
    camping,
    choosing,
    handling,
    heroes,
    improvising,
    moving,
    pressing,
    tabletop,
    talking,
)
from solo.errors import Refusal
from solo.model.commands import PASS
from solo.model.english import listed

VerbReader = Callable[[LineContext, Phrase], Reading]
_MODULES = {
    "anywhere": (advice, examining, helping, looking, table, tabletop, heroes, improvising),
    "scene": (camping, choosing, examining, handling, heroes, improvising, moving, pressing, talking),
    "table": (table_verbs,),
    "fight": (orders, questions),
}
READERS: dict[str, dict[str, VerbReader]] = {
    where: {name: reader for module in modules for name, reader in module.VERBS.items()}
    for where, modules in _MODULES.items()
}


def grammar_for(ctx: LineContext) -> Grammar:
    def in_a_name(first: str, second: str) -> bool:
        nouns = examining.sights(ctx) + choosing.subjects(ctx)
        return any(
            (first, second) in pairwise(words_of(name)) for one in nouns for name in (one.id, one.called)
        )

    def is_someone(words: Words) -> bool:
        strangers = slots.NOUNS["FOE"](ctx) + slots.NOUNS["PERSON"](ctx) + slots.NOUNS["PRISONER"](ctx)
        return len("".join(words)) > 2 and bool(matches(words, strangers, loosely=False))

    return Grammar(ctx.lexicon, hero_nouns(ctx), is_someone, in_a_name, is_fighting=ctx.mode == "fight")


def by_verb(ctx: LineContext, sentence: Sentence, verb: Verb) -> Reading:
    """Raises Refusal if the verb cannot read its words, or if the game would refuse what they say."""
    phrase = sentence.phrase
    if (ctx.question or ctx.mode == "ended") and not verb.is_("anytime"):
        raise NotUnderstood()
    is_terse = verb.is_("bare") and " " not in phrase.said
    if is_terse and weighty(phrase.words) and not mentioned(phrase.words, hero_nouns(ctx)):
        raise NotUnderstood()
    reader = partial(orders.give, action=verb.action) if verb.action else READERS[verb.where][verb.name]
    wider = table_verbs.EXTENDED.get(verb.name) if ctx.story.adventure.open else None
    reading = (wider and wider(ctx, phrase)) or reader(ctx, phrase)
    if isinstance(reading, Do) and reading.commands:
        ctx.check(reading.commands[0])
    elif isinstance(reading, Do | Show) and verb.is_("aside"):
        return replace(reading, aside=True)
    return reading


def without_verb(ctx: LineContext, sentence: Sentence) -> Reading:
    """A hero's name, dice, a number, a direction, or a prefix or slip of a verb."""
    phrase, words = sentence.phrase, sentence.phrase.words
    is_free = not ctx.question and ctx.mode != "ended"
    if not words and phrase.actor and is_free:
        return orders.select(ctx, phrase.actor) if ctx.mode == "fight" else looking.status(ctx, phrase)
    if table.is_dice(phrase.raw):
        return table.roll(ctx, phrase)
    can_react = ctx.mode == "fight" and any("block" in hero.stats.guards for hero in ctx.world.party)
    if can_react and words[1:] and words[0] in ("always", "never"):
        return answers.standing_order(ctx, words)
    if ctx.mode != "fight" and not ctx.question and (command := choosing.without_verb(ctx, phrase)):
        ctx.check(command)
        return do(command)
    if words == (PASS,) and is_free and ctx.mode == "fight" and ctx.presentation.terminal:
        return propose("end", "Nothing is being asked. End the turn?")
    missing = pointing.why_no_verb(ctx, words) if is_free else NotUnderstood()
    if missing.cause or not words or is_everyday(first := words[0]) or first in ctx.told:
        raise missing
    is_known = first in word_list("directions") or (
        ctx.mode != "fight" and first[3:] and ctx.other_lexicon.exact(words)
    )
    near = [] if is_known or ctx.named((first,), examining.sights(ctx)) else ctx.lexicon.near(first)
    if not near:
        raise missing
    (verb, said), unknown = near[0], f"{quoted([first])} is not a command here."
    # What follows a doubtful verb has to make sense with it, which settles the doubt.
    is_likely = verb.is_("anytime") or is_telling(first, said) or (words[1:] and " " in verb.usage)
    if near[1:] or verb.is_("grave") or not is_likely:
        raise NotUnderstood(unknown, f"Did you mean {listed([f'`{one}`' for _, one in near[:6]], 'or')}?")
    phrase = phrase._replace(words=words[1:], raw="".join(phrase.raw.split(maxsplit=1)[1:]), said=said)
    try:
        return by_verb(ctx, sentence._replace(phrase=phrase), verb)
    except Refusal as refusal:
        if isinstance(refusal, NotUnderstood) and (said.startswith(first) or not refusal.cause):
            raise NotUnderstood(unknown) from None  # Likelier a word of its own: "stun" for `stunt`.
        raise NotUnderstood(f"(Taking {quoted([first])} as `{said}`.)", str(refusal)) from None
