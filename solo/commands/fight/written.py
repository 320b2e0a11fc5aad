"""The content that a line in a fight is like: the heroes' powers, the room's stunts and the tricks."""

from collections.abc import Iterator
from functools import cache

from solo.combat import scenery
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import (
    bearing,
    has_all,
    is_of,
    kinds_at,
    stems,
    telling,
    weighty,
    word_list,
)
from solo.commands.english.words import Words, without_articles, words_of
from solo.commands.fight.gear import arsenal
from solo.commands.parsing.gist import Gist
from solo.model.creature import Creature
from solo.model.tricks import Trick

_SAME_DEED, _NEAR_DEED = 0.3, 0.1
_NO_STUNT = 0.8


def like(gist: Gist) -> Iterator[tuple[str, Words]]:
    """Each as an outcome, with the words of the line that it explains. The likest come first."""
    ctx, actor = gist.ctx, gist.sentence.phrase.actor
    heroes = [ctx.fight.creatures[actor]] if actor else ready_heroes(ctx)
    if gist.sentence.mood != "question":
        yield from sorted(
            [*_powers(gist, heroes), *_stunts(gist)], key=lambda one: (one[0][-1] == "?", -len(one[1]))
        )
        said = {stem for word in gist.words for stem in stems(word)}
        known = (one for one in ctx.fight.catalog.tricks.values() if one.phrases or said & {*one.verbs})
        tricks = (one for trick in known for one in _trick(gist, trick, heroes))
        yield from (one[1:] for one in sorted(tricks, reverse=True))


def _powers(gist: Gist, heroes: list[Creature]) -> Iterator[tuple[str, Words]]:
    is_harm = gist.label in word_list("harming-labels")
    for id, power in {id: one.power for hero in heroes for _, id, one in arsenal(hero)}.items():
        is_aimed = power.damage and power.kind == "spell" and gist.find("FOE").words
        by_damage = word_list(f"for-{power.type}") if is_aimed and is_harm else ()
        stock = _phrase_in(
            gist, (power.called * (power.kind == "spell"), *word_list(f"for-{id}"), *by_damage)
        )
        is_all = stock and not gist.left_over(
            "use", {*stock, *gist.find("FOE").words, *gist.find("HERO").words}
        )
        if said := _phrase_in(gist, power.phrases) or (stock if is_all else ()):
            is_sure = said != stock or "with" not in gist.words or "with" in stock
            yield f"use {id} on {{foe/hero}}" + "?" * (not is_sure), said


def _stunts(gist: Gist) -> Iterator[tuple[str, Words]]:
    """One is known by its thing, with a deed of its kind: "throw the knife" is not "Throw the stew"."""
    for id, stunt in gist.ctx.fight.state.stunts.items():
        line, text = (
            f"stunt {id}" + " at {foe}" * bool(stunt.power and not stunt.hits),
            gist.ctx.story.fill(stunt.text),
        )
        said = tuple(word for word in weighty(gist.words) if bearing((word,), f"{id} {text}"))
        thing = f"{id} {' '.join(telling(words_of(text)[1:]))}"
        is_named = bearing(
            tuple(word for word in gist.objects if word == id or word not in gist.find("FOE").words), thing
        )
        kinds = [kind for kind, _ in kinds_at(words_of(text), 0, "verbs")] if text else []
        is_its_verb = gist.words[0] in (*said, "use", "try") or is_of(gist.words, *kinds) or not gist.opens
        if phrase := _phrase_in(gist, stunt.phrases):
            yield line, phrase
        elif gist.chance("walking-labels") >= _NO_STUNT:
            continue
        elif (
            is_named
            and gist.chance("talk-labels") < _SAME_DEED
            and (is_its_verb or gist.likeness(text) >= _SAME_DEED)
        ):
            yield line + "?" * (not bearing(gist.objects, id) and len(said) < 2), (gist.words[0], *said)
        elif is_named and bearing(gist.objects, id) and gist.chance("stunt-labels") >= _SAME_DEED:
            yield f"{line}?", said


def _trick(gist: Gist, trick: Trick, heroes: list[Creature]) -> Iterator[tuple[float, str, Words]]:
    """A thing on the map is named in the line. For any other word of its tag, whatever serves is used."""
    fight, line = gist.ctx.fight, "improvise {} at {{foe}}"
    foe = gist.find("FOE").words
    its = {*trick.verbs, *trick.words}
    own = tuple(word for word in gist.words if not its.isdisjoint(stems(word)))
    if (phrase := _phrase_in(gist, trick.phrases)) and not {*weighty(gist.words)} - {*phrase, *own, *foe}:
        yield 2, line.format(trick.id), phrase
    if not (trick.uses or trick.items) or {*trick.verbs}.isdisjoint(
        stem for word in own for stem in stems(word)
    ):
        return
    if gist.chance("walking-labels") + gist.chance("talk-labels") >= _NO_STUNT:
        return  # To duck behind the cart is no stunt, nor is a threat to burn it.
    if (
        gist.label in word_list("forcing-a-foe-labels")
        and foe
        and "into" in gist.words
        and trick.by != "target"
    ):
        return  # It is the foe that goes into the thing.
    things = {
        f"{trick.id}-{prop.id}": prop.name
        for hero in heroes
        for prop in scenery.props_for(fight, hero, trick)
    }
    tag = fight.catalog.materials.get(trick.uses)
    nouns = [word for word in gist.objects if not word.endswith("ing") or word in " ".join(things.values())]
    unseen = tuple(word for word in nouns if word not in gist.ctx.told and word not in foe)
    for using, name in (*things.items(), (trick.id, " ".join((*trick.items, *(tag.words if tag else ()))))):
        words = nouns if using in things else unseen
        if thing := tuple(word for word in words if bearing((word,), name) == 1):
            likeness = gist.likeness(trick.text.format(thing=thing[0], target="him", actor="me"))
            is_all = not {*weighty(gist.words)} - {*thing, *own, *foe}
            if likeness >= _NEAR_DEED or is_all:
                yield likeness + is_all + len(own) / 10 + (using in things) / 10, line.format(using), thing


def _phrase_in(gist: Gist, phrases: tuple[str, ...]) -> Words:
    """The words of the line that make up one of the phrases."""
    line = " ".join(gist.words)
    for wanted in map(_wanted, phrases):
        if wanted and has_all(wanted, line):
            return tuple(word for word in gist.words if bearing((word,), " ".join(wanted)))
    return ()


@cache
def _wanted(phrase: str) -> Words:
    return without_articles(words_of(phrase))
