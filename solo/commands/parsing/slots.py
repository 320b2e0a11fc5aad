"""The slots of the example phrases: FOE, THING and so on, each with what it could stand for now."""

from collections.abc import Callable
from typing import get_args

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, present_hero
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import PRONOUNS, SUPERLATIVES, Noun, mentions
from solo.commands.english.scoring import SYNONYM, VAGUE, WORD, Span
from solo.commands.english.words import Words, count_in, words_of
from solo.commands.fight import places
from solo.commands.fight.gear import gear_nouns
from solo.commands.story import naming
from solo.commands.story.scenery import is_scenery
from solo.errors import Refusal
from solo.model.terms import Reactions
from solo.narration import manual

_POSSESSIVES = {"his": "him", "its": "it", "their": "them", "em": "them", "hes": "him", "shes": "her"}


def _foes(ctx: LineContext) -> list[Noun]:
    if ctx.mode != "fight":
        return naming.nouns(ctx, "FOE") if ctx.story.confronted else []
    foes = {id for id, one in ctx.world.creatures.items() if one.fighting and not one.is_hero}
    return [noun for noun in creature_nouns(ctx, present_hero(ctx)) if noun.id in foes]


def _heroes(ctx: LineContext) -> list[Noun]:
    nouns = creature_nouns(ctx, None)
    return [noun._replace(marks=(), pronoun="") for noun in nouns if ctx.world.creatures[noun.id].is_hero]


def _plain(*ids: str) -> list[Noun]:
    return [Noun(id, id) for id in ids]


NOUNS: dict[str, Callable[[LineContext], list[Noun]]] = {
    **naming.NOUNS,
    "FOE": _foes,
    "HERO": _heroes,
    "CREATURE": lambda ctx: creature_nouns(ctx, present_hero(ctx)),
    "GEAR": lambda ctx: gear_nouns(ctx, ctx.world.party),
    "SIGHT": examining.sights,
    "RULE": lambda ctx: _plain(*manual.topics(ctx.game)),
    "VERB": lambda ctx: _plain(*(verb.name for verb in ctx.lexicon.verbs if verb.summary)),
    "REACTIONS": lambda ctx: _plain(*get_args(Reactions), "reset"),
}


def spans(ctx: LineContext, slot: str, words: Words) -> list[Span]:
    """The runs of words that could fill the slot. Each has as its value what to type for it."""
    if slot in _SPECIAL:
        return _SPECIAL[slot](ctx, words)
    nouns = [noun for noun in NOUNS[slot](ctx) if noun.id not in ctx.excluded]
    is_someone = slot in ("FOE", "PERSON", "PRISONER")
    found = []
    for one in mentions(words, nouns):
        start = one.start - (is_someone and one.start > 0 and words[one.start - 1] in SUPERLATIVES)
        # Of several people, the verb is left to ask which.
        value = " ".join(words[start : one.end]) if one.nouns[1:] and is_someone and one.exact else ""
        value = value or handle(ctx, min(one.nouns, key=lambda noun: (noun.distance, len(noun.id))).id)
        worth = (one.size + one.start - start) * (WORD if one.exact else SYNONYM)
        found.append(
            Span(start, one.end, worth, value, not one.exact or bool(one.nouns[1:] and not is_someone))
        )
    for at, word in enumerate(words if is_someone and nouns and not found else ()):
        word = _POSSESSIVES.get(word, word)
        if word in SUPERLATIVES or PRONOUNS.get(word):
            found.append(Span(at, at + 1, WORD if word in SUPERLATIVES else VAGUE, _meant(ctx, word, nouns)))
    return found


def _meant(ctx: LineContext, word: str, nouns: list[Noun]) -> str:
    """Of several whom "him" could mean, one who is at hand; else the verb is left to ask."""
    found = ctx.find((word,), nouns)
    beside = [noun for noun in found if noun.distance <= 1]
    nearest = sorted(found, key=lambda noun: noun.distance)[:1] if PRONOUNS.get(word) == "they" else []
    return next((handle(ctx, group[0].id) for group in (found, beside, nearest) if len(group) == 1), word)


def _each(value_of: Callable[[LineContext, str], object], worth: float = WORD) -> "_Finder":
    def find(ctx: LineContext, words: Words) -> list[Span]:
        values = enumerate(value_of(ctx, word) for word in words)
        return [Span(at, at + 1, worth, str(value)) for at, value in values if value]

    return find


def _squares(ctx: LineContext, words: Words) -> list[Span]:
    """Those that are named, or else all the words if they give a heading, as "2 north" does."""
    hero = present_hero(ctx)
    if ctx.mode != "fight" or hero is None:
        return []
    named = _each(lambda ctx, word: ctx.fight.board.square(word) is not None and word)(ctx, words)
    for start in range(0 if named else min(len(words), 3)):
        try:
            if places.square_in(ctx.fight, hero, words[start:]) is not None:
                return [Span(start, len(words), WORD, " ".join(words[start:]))]
        except Refusal:
            return [Span(start, len(words), WORD, " ".join(words[start:]))]
    return named


def _ground(ctx: LineContext, words: Words) -> list[Span]:
    """Each has the nearest square of its kind."""
    if ctx.mode != "fight":
        return []
    fight, found = ctx.fight, []
    for one in mentions(words, places.features(fight)):
        name = words_of(one.nouns[0].called)
        if (
            square := places.nearest_ground(fight, present_hero(ctx), name, fight.board.everywhere)
        ) is not None:
            found.append(Span(one.start, one.end, WORD, fight.board.name(square), not one.exact))
    return found


def _rules(ctx: LineContext, words: Words) -> list[Span]:
    """A topic is named whole. One that is an everyday word of play counts for less."""
    topics = {topic.removesuffix("s"): topic for topic in manual.topics(ctx.game)}
    found = []
    for at in range(len(words)):
        for end in range(at + 1, min(at + 3, len(words)) + 1):
            topic = topics.get(" ".join(words[at:end]).removesuffix("s"))
            if topic and weighty(words[at:end]):
                worth = VAGUE if topic in word_list("common-rules") else SYNONYM * (end - at)
                found.append(Span(at, end, worth, topic))
    return found


def _query(ctx: LineContext, words: Words) -> list[Span]:
    """All the words, less any names, if some statement of the rules has two of them."""
    names = {word for one in ctx.world.creatures.values() for word in words_of(one.sheet.name)}
    telling = [word for word in weighty(words) if word not in names and word not in word_list("asking")]
    is_found = telling[1:] and manual.statements_using(ctx.game.rules.name, telling)
    return [Span(0, len(words), 2 * SYNONYM, " ".join(telling))] if is_found else []


def _actions(ctx: LineContext, words: Words) -> list[Span]:
    found = enumerate(ctx.lexicon.exact(words[at:]) for at in range(len(words)))
    return [
        Span(at, at + len(one[1]), SYNONYM, " ".join(one[1]))
        for at, one in found
        if one and (one[0].action or one[0].name in ctx.game.rules.actions)
    ]


_Finder = Callable[[LineContext, Words], list[Span]]
_SPECIAL: dict[str, _Finder] = {
    "SQUARE": _squares,
    "GROUND": _ground,
    "RULE": _rules,
    "QUERY": _query,
    "ACTION": _actions,
    "FOREMOST": lambda ctx, words: [Span(99, 99, 0, foe.id) for foe in _foes(ctx)[:1]],
    "NUMBER": _each(lambda ctx, word: word != "one" and count_in(word.rstrip("%"))),
    "SCENERY": _each(
        lambda ctx, word: weighty((word,)) and is_scenery(ctx, (word,)) and word,
        VAGUE,
    ),
}
SLOTS = frozenset({*NOUNS, *_SPECIAL})
