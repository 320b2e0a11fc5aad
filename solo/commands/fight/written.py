"""The phrases that come from a game's own content: the heroes' powers, the room's stunts, and the tricks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solo.combat import scenery
from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import kinds_at, language, stems
from solo.commands.english.patterns import Pattern, Term, patterns, prose_terms
from solo.commands.english.words import Words, without_articles, words_of
from solo.commands.fight.gear import arsenal

_FOE, _ANYONE = Term(("FOE",), optional=True), Term(("FOE", "HERO"), optional=True)
_HANDLING = Term(("~heave", "~break", "~throw", "~strike", "~shoot", "~grab", "~pour", "~steal", "~dislodge"))
_BODY = Term(("~body",), optional=True)


class Written(NamedTuple):
    line: str
    patterns: tuple[Pattern, ...]


def powers_and_stunts(ctx: LineContext, actor: str, words: Words) -> Iterator[Written]:
    fight, examples = ctx.fight, language().examples
    for hero in [fight.creatures[actor]] if actor else ready_heroes(ctx):
        for _, id, weapon in arsenal(hero):
            power = weapon.power
            stock = examples.get(f"{power.type} damage", "") * bool(power.damage and power.kind == "spell")
            own = _of_phrases(power.phrases, _ANYONE)
            yield Written(f"use {id} on {{foe/hero}}", (*patterns(f"{examples.get(id, '')}, {stock}"), *own))
    for id, stunt in fight.state.stunts.items():
        line = f"stunt {id}" + " at {foe}" * bool(stunt.power and not stunt.hits)
        said = words_of(text := ctx.story.fill(stunt.text))
        # It is known by its thing, with a verb of its kind: "throw the knife" is not "Throw the stew".
        thing = Term(tuple(key for term in (*prose_terms(id), *prose_terms(text)[1:]) for key in term.keys))
        kinds = tuple(f"~{kind}" for kind, _ in kinds_at(said, 0)) if said else ()
        others = (*prose_terms(f"{text} {id}", True), _FOE, _BODY)
        deed = Pattern((Term((*said[:1], *kinds, "use", "try")), thing, *others), opens=True)
        yield Written(line, (deed, Pattern((thing, *others), whole=True), *_of_phrases(stunt.phrases, _FOE)))
        yield Written(f"{line}?", (Pattern((_HANDLING, thing, _FOE), opens=True),))


def tricks(ctx: LineContext, actor: str, words: Words) -> Iterator[Written]:
    """A thing on the map is named in the line. For any other word of its tag, whatever serves is used."""
    fight, said = ctx.fight, set(_keys(words))
    heroes = [fight.creatures[actor]] if actor else ready_heroes(ctx)
    for trick in fight.catalog.tricks.values():
        verb, line = Term(_keys(trick.verbs)), "improvise {} at {{foe}}"
        examples = [terms for terms in _examples(trick.phrases) if not said.isdisjoint(terms[0].keys)]
        if not examples and said.isdisjoint(verb.keys):
            continue
        extras = (Term(_keys(trick.words), optional=True), _BODY, Term(("GEAR",), True), _FOE)
        # It opens the line, or is all of it: "knee him", and not "shoot his knee".
        own = (Pattern((*terms, *extras), opens, not opens) for terms in examples for opens in (True, False))
        yield Written(line.format(trick.id), tuple(own))
        if said.isdisjoint(verb.keys):
            continue
        props = {prop.id: prop.name for hero in heroes for prop in scenery.props_for(fight, hero, trick)}
        things = {f"{trick.id}-{id}": _keys((name,)) for id, name in props.items()}
        tag = fight.catalog.materials.get(trick.uses)
        alike = said.intersection(_keys((*trick.items, *(tag.words if tag else ()))))
        things[trick.id] = tuple(alike.difference(_keys(tuple(ctx.told)), *things.values()))
        for using, keys in things.items():
            thing, more = Term(keys), (Term(keys, optional=True), *extras)
            aim = (Term(("FOE",)),) * (trick.by == "target" and trick.resisted_by == "bulk")
            orders = ((verb, *aim, thing), (Term(("use", "~grab")), thing, verb))
            yield Written(line.format(using), tuple(Pattern((*terms, *more), True, True) for terms in orders))


def _of_phrases(phrases: tuple[str, ...], aim: Term) -> tuple[Pattern, ...]:
    return tuple(Pattern((*terms, aim)) for phrase in phrases if (terms := prose_terms(phrase)))


@lru_cache(maxsize=128)
def _examples(phrases: tuple[str, ...]) -> list[list[Term]]:
    """Every word of a phrase counts, even a slight one: "roll under" is more than "roll"."""
    said = (without_articles(words_of(phrase)) for phrase in phrases)
    return [[Term(stems(word)) for word in words] for words in said if words]


@lru_cache(maxsize=512)
def _keys(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for text in words for word in words_of(text) for key in stems(word))
