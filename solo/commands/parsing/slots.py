"""The sorts of name in a ruling: FOE, RULE and so on, each with what it could stand for now."""

from collections.abc import Callable
from functools import cache
from typing import get_args

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, hero_nouns, present_hero
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import Noun, Span
from solo.commands.english.words import Words, count_in, words_of
from solo.commands.fight.slots import FightSlots, named
from solo.commands.story import naming
from solo.model.terms import Reactions
from solo.narration import manual

_Finder = Callable[[LineContext, Words], list[Span]]


def finder(ctx: LineContext, words: Words, of_the_fight: FightSlots | None) -> Callable[[str], list[Span]]:
    """For a slot, the runs of these words that could fill it."""

    @cache
    def spans(slot: str) -> list[Span]:
        if of_the_fight and hasattr(FightSlots, slot.lower()):
            found: list[Span] = getattr(of_the_fight, slot.lower())
            return found
        if slot in FINDERS:
            return FINDERS[slot](ctx, words)
        there = NOUNS[slot](ctx) if slot in NOUNS else []
        return named(words, [noun for noun in there if noun.id not in ctx.excluded])

    return spans


def _foes(ctx: LineContext) -> list[Noun]:
    if ctx.mode != "fight":
        return naming.nouns(ctx, "FOE") if ctx.story.confronted else []
    foes = {id for id, one in ctx.world.creatures.items() if one.fighting and not one.is_hero}
    return [noun for noun in creature_nouns(ctx, present_hero(ctx)) if noun.id in foes]


def _plain(*ids: str) -> list[Noun]:
    return [Noun(id, id) for id in ids]


def _numbers(ctx: LineContext, words: Words) -> list[Span]:
    counts = enumerate(word != "one" and count_in(word.rstrip("%")) for word in words)
    return [Span(at, at + 1, str(count)) for at, count in counts if count]


def _rules(ctx: LineContext, words: Words) -> list[Span]:
    """A topic is named whole."""
    topics = {topic.removesuffix("s"): topic for topic in manual.topics(ctx.game)}
    runs = ((at, end) for at in range(len(words)) for end in range(at + 1, min(at + 3, len(words)) + 1))
    found = ((at, end, topics.get(" ".join(words[at:end]).removesuffix("s"))) for at, end in runs)
    return [Span(at, end, topic) for at, end, topic in found if topic and weighty(words[at:end])]


def _query(ctx: LineContext, words: Words) -> list[Span]:
    """It takes no words: it is filled if some statement of the rules has two of those that are no names."""
    names = {word for one in ctx.world.creatures.values() for word in words_of(one.sheet.name)}
    telling = [word for word in weighty(words) if word not in names and word not in word_list("asking")]
    is_found = telling[1:] and manual.statements_using(ctx.game.rules.name, telling)
    return [Span(len(words), len(words), " ".join(telling))] if is_found else []


NOUNS: dict[str, Callable[[LineContext], list[Noun]]] = {
    **naming.NOUNS,
    "FOE": _foes,
    "HERO": hero_nouns,
    "SPELL": naming.NOUNS["POWER"],
    "CREATURE": lambda ctx: creature_nouns(ctx, present_hero(ctx)),
    "VISIBLE": examining.sights,
    "RULE": lambda ctx: _plain(*manual.topics(ctx.game)),
    "VERB": lambda ctx: _plain(*(verb.name for verb in ctx.lexicon.verbs if verb.summary)),
    "REACTIONS": lambda ctx: _plain(*get_args(Reactions), "reset"),
}
FINDERS: dict[str, _Finder] = {"NUMBER": _numbers, "RULE": _rules, "QUERY": _query}
