"""Picking a foe out by what the player can know of it: "the one with the bow", "the wolf by Wick"."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial, reduce
from itertools import takewhile
from typing import Any

from solo.ai import intent
from solo.board import squares_in
from solo.combat import scenery
from solo.combat.actions.equipment import held_weapons
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, hero_nouns, present_hero
from solo.commands.english.language import (
    described_as,
    is_of,
    slight_words,
    stems,
    weighty,
    word_list,
)
from solo.commands.english.nouns import PRONOUNS, Noun, Span, matches, mentions
from solo.commands.english.words import ARTICLES, SELF, Words, without_articles, words_of
from solo.commands.fight import places
from solo.model.creature import NOWHERE, Creature

Narrowing = Callable[[list[Noun]], list[Noun]]
_POSSESSIVES = {"his": "him", "its": "it", "their": "them", "em": "them", "hes": "him", "shes": "her"}
_OPPOSITES = {"weakest": "strongest", "nearest": "farthest", "biggest": "smallest", "same": "other"}
# The least is meant. Of those who are equal, that is the nearest.
_RANKS: dict[str, Callable[[Noun], Any]] = {
    "nearest": lambda foe: (foe.distance, foe.hp, foe.id),
    "farthest": lambda foe: (-foe.distance, foe.id),
    "weakest": lambda foe: (foe.hp, foe.distance, foe.id),
    "strongest": lambda foe: (-foe.hp, "leader" not in foe.marks, foe.distance, foe.id),
    "biggest": lambda foe: (-foe.size, foe.distance, foe.id),
    "smallest": lambda foe: foe.size,
    "left": lambda foe: foe.place[:1],
    "right": lambda foe: [-column for column in foe.place[:1]],
    "top": lambda foe: foe.place[1:],
    "bottom": lambda foe: [-row for row in foe.place[1:]],
}


class Describer:
    """Finds the foes in one line, as one hero sees them."""

    def __init__(self, ctx: LineContext, viewer: Creature, words: Words) -> None:
        self.ctx, self.fight, self.viewer, self.words = ctx, ctx.fight, viewer, words
        self.everyone = sorted(creature_nouns(ctx, viewer), key=lambda noun: noun.distance)
        enemies = {one.id for one in self.fight.enemies[viewer.side]}.difference(ctx.excluded)
        self.foes = [noun for noun in self.everyone if noun.id in enemies]

    def spans(self) -> list[Span]:
        """Each name or description, at each length that it could have.

        Several are written "orc+thug+", with "a" in front if any of them will do.
        """
        found, words = [], self.words
        for start, end, foes in self._heads():
            is_any = (words[end - 1].endswith("s") and not weighty(words[end : end + 1])) or words[
                start - 1
            ] in ("a", "an")
            for first, before in self._before(start, is_needed=start == end):
                for last, after in self._after(end, len(foes) > 1):
                    # "The nearest one by Wick" is the nearest of those who are by Wick.
                    ids = [one.id for one in reduce(lambda left, step: step(left), (*after, *before), foes)]
                    value = handle(self.ctx, ids[0]) if len(ids) == 1 else f"{'a ' * is_any}{'+'.join(ids)}+"
                    if ids or foes is self.foes:  # "Does the ogre have wings" is still about the ogre.
                        found.append(Span(first, last, value))
        return found or list(self._pronouns())

    def _heads(self) -> Iterator[tuple[int, int, list[Noun]]]:
        """Each name, or word such as "one". "The weakest" has a head of no words."""
        named = mentions(self.words, self.foes)
        yield from ((one.start, one.end, one.nouns) for one in named)
        for at, word in enumerate(self.words):
            is_in_a_name = any(one.start - 1 <= at < one.end for one in named)
            if word in word_list("anyone") and not is_in_a_name:
                yield at + bool(described_as(word)), at + 1, self.foes

    def _pronouns(self) -> Iterator[Span]:
        """ "Him" may be said of a beast. "It" is a foe only if one is an it, or was just spoken of."""
        known = {noun.pronoun for noun in self.foes}
        meant = {"they", *known, *["he"] * bool(known - {"she"})}
        meant |= {"it" for noun in self.foes if noun.id in self.ctx.memory.mentioned[:1]}
        armed = "".join(f"{foe.id}+" for foe in self.foes if not self._arms(foe).isdisjoint(self.words))
        for at, said in enumerate(self.words):
            word, before = _POSSESSIVES.get(said, said), self.words[max(0, at - 1) : at]
            is_own = before == ("with",) and said in ("his", "her") and self.words[at + 1 :]
            if PRONOUNS.get(word) in meant and (*before, said) != ("is", "it") and not is_own:
                is_one = armed.count("+") == 1  # "Take the pike from him".
                yield Span(at, at + 1, armed if is_one else "them" if PRONOUNS[word] == "they" else word)

    def _arms(self, foe: Noun) -> set[str]:
        """Those that the viewer has too say nothing of a foe."""
        return set(self.fight.creatures[foe.id].stats.weapons).difference(self.viewer.stats.weapons)

    def _before(self, start: int, is_needed: bool) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        if not is_needed:
            yield start, steps
        while start and (step := self._step(self.words[start - 1], self.words[start - 2] in ARTICLES)):
            start, steps = start - 1, [*steps, step]
            yield start, steps

    def _after(self, at: int, are_many: bool) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        head, is_linked, is_negated = self.words[at - 1], False, False
        if head not in (*word_list("question-words"), "thing"):  # "Who" alone describes nobody.
            yield at, steps
        while at < len(self.words):
            word = self.words[at]
            step, length = self._relation(self.words[at:], are_many)
            if not step and word in word_list("describing"):
                at, is_linked, is_negated = at + 1, True, is_negated or word in ("not", "isnt", "without")
                continue
            if not step and (is_linked or head in word_list("anyone")):
                step = self._step(word, is_linked, is_negated)
            if not step:
                return
            at, steps = at + length, [*steps, step]
            yield at, steps

    def _step(self, word: str, by_prose: bool, is_negated: bool = False) -> Narrowing | None:
        """What one word says of a foe. One that deeds.yaml lacks counts only where `by_prose` allows."""
        kind = described_as(word)
        if rank := self._ranks.get(_OPPOSITES.get(kind, kind) if is_negated else kind):
            return partial(_least, rank)
        if not kind and (not by_prose or word in slight_words() or is_of((word,), "body")):
            return None
        having = {id for id, traits in self._traits.items() if not traits.isdisjoint(stems(word))}
        having = having or {id for id, traits in self._traits.items() if kind in traits}
        return (
            partial(_among, self._traits.keys() - having if is_negated else having)
            if having or kind
            else None
        )

    def _relation(self, words: Words, are_many: bool) -> tuple[Narrowing | None, int]:
        """ "Brea hit", "attacking me" or "next to Wick", and how many words that takes."""
        fight, foes = self.fight, self.fight.enemies[self.viewer.side]
        if (
            words[1:]
            and not words[3:]
            and is_of(words[-1:], "strike", "shoot")
            and (hero := self._hero(words[0]))
        ):
            struck = [one for one in foes if one.hurt_by == hero.id] or fight.adjacent_enemies(hero)
            return partial(_among, [one.id for one in struck]), len(words)
        at = 1 + sum(1 for _ in takewhile(word_list("before-a-landmark").__contains__, words[1:]))
        is_against = words[0] in word_list("against") or (words[0].endswith("ed") and is_of(words, "strike"))
        if is_against and words[at:] and (hero := self._hero(words[at])):
            found = [one for one in foes if one.id == hero.hurt_by and not words[0].endswith("ing")]
            found = (
                found
                or fight.adjacent_enemies(hero)
                or [one for one in foes if intent(fight, one)[1] is hero]
            )
            return partial(_among, [one.id for one in found]), at + 1
        if are_many and words[0] in word_list("beside"):
            marks = mentions(words[at : at + 3], self.everyone + places.landmarks(fight, self.viewer))
            if mark := next((one for one in marks if one.start == 0), None):
                return partial(_least, partial(self._distance, mark.nouns[0].id)), at + mark.end
        return None, 1

    def _distance(self, id: str, foe: Noun) -> tuple[bool, int]:
        """From a creature, or from any ground like a square's. Nobody is near to itself."""
        board, creatures = self.fight.board, self.fight.creatures
        at = creatures[id].at if id in creatures else board.square(id) or 0
        alike = (squares for squares in scenery.drawn(board).values() if squares >> at & 1)
        is_ground = (
            id not in creatures and id not in self.fight.state.objects and id not in self.fight.state.goal
        )
        squares = squares_in(next(alike, 1 << at) if is_ground else 1 << at)
        return foe.id == id, min(board.distance(creatures[foe.id].at, square) for square in squares)

    def _hero(self, word: str) -> Creature | None:
        named = (self.fight.creatures[one.id] for one in matches((word,), hero_nouns(self.ctx), False))
        return self.viewer if word in ("i", "us", *SELF) else next(named, None)

    @cached_property
    def _ranks(self) -> dict[str, Callable[[Noun], Any]]:
        last = [id for id in self.ctx.memory.mentioned if any(foe.id == id for foe in self.foes)][:1]

        def spread(foe: Noun) -> float:
            kin = [other.place for other in self.foes if other.names[0] == foe.names[0]]
            return sum(math.dist(foe.place, place) ** 2 for place in kin) if kin[2:] else math.inf

        return _RANKS | {
            "other": lambda foe: foe.id in last,
            "same": lambda foe: foe.id not in last,
            "middle": spread,
        }

    @cached_property
    def _traits(self) -> dict[str, set[str]]:
        sentences = [words_of(one) for intro in self.ctx.intros for one in re.split(r"[.;:!?]", intro)]
        return {noun.id: _traits_of(self.fight.creatures[noun.id], sentences) for noun in self.foes}


def described(ctx: LineContext, words: Words, among: Sequence[Noun]) -> list[Noun]:
    """Those of these foes whom all the words describe, as "the nearest" may in answer to "which?"."""
    viewer, words = present_hero(ctx), without_articles(words)
    if ctx.mode != "fight" or viewer is None or viewer.at == NOWHERE:
        return []
    describer = Describer(ctx, viewer, words)
    describer.foes = _among([one.id for one in among], describer.foes)
    whole = [span.value for span in describer.spans() if span.end - span.start == len(words)]
    return ctx.find(words_of("".join(whole[:1])), among)


def _traits_of(foe: Creature, sentences: list[Words]) -> set[str]:
    """Its arms and its state, and the words of whatever has been told of it."""
    powers = [one.power for one in (foe.stats.weapons | foe.stats.powers).values()]
    states = {
        "leader": foe.sheet.leader,
        "caster": any(power.kind == "spell" for power in powers),
        "healer": any(power.heal for power in powers),
        "shooter": foe.stats.shot,
        "flying": foe.sheet.fly,
        "armed": held_weapons(foe),
        "shield": foe.sheet.shield,
    }
    words = [state for state, holds in states.items() if holds]
    words += words_of(
        " ".join((foe.sheet.text, foe.morale, *foe.conditions, *(one.called for one in powers)))
    )
    words += (word for one in sentences if {*words_of(foe.sheet.name)[-1:]} & {*one} for word in one)
    return {stem for word in words for stem in stems(word)}


def _among(ids: Collection[str], foes: list[Noun]) -> list[Noun]:
    return [foe for foe in foes if foe.id in ids]


def _least(rank: Callable[[Noun], Any], foes: list[Noun]) -> list[Noun]:
    least = min(map(rank, foes), default=None)
    return [foe for foe in foes if rank(foe) == least]
