"""Picking a foe out by what the player can know of it: "the one with the bow", "the wolf by Wick"."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial, reduce
from itertools import takewhile
from typing import Any

from solo.ai import intent
from solo.board import squares_in
from solo.combat import scenery, spots
from solo.combat.actions.equipment import held_weapons
from solo.combat.actions.skills import holds_on
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, hero_nouns, present_hero
from solo.commands.english.language import (
    described_as,
    is_everyday,
    is_of,
    slight_words,
    stems,
    weighty,
    word_list,
)
from solo.commands.english.nouns import PRONOUNS, Mention, Noun, Span, matches, mentions
from solo.commands.english.words import ARTICLES, SELF, Words, is_slip, without_articles, words_of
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
        """Each name or description, at each length that it could have. The likeliest target is first.

        Several are written "orc+thug+", with "a" in front if any of them will do.
        """
        found, words = [], self.words
        for start, end, foes in self._heads():
            is_plural = words[end - 1].endswith("s") and not weighty(words[end : end + 1])
            article = "a " * (is_plural or words[start - 1] in ("a", "an"))
            is_generic = start == end or words[start] in (*word_list("anyone"), "man", "woman")
            is_needed = start == end or words[start] in (*word_list("question-words"), "thing")
            for first, before in self._before(start):
                for last, after in self._after(end, len(foes) > 1):
                    # "The nearest one by Wick" is the nearest of those who are by Wick.
                    ids = _narrowed(foes, (*after, *before))
                    if not ids and after and words[end] in word_list("holding"):
                        ids = _narrowed(self.foes, after)  # "The goblin choking Wick" may go by another name.
                    value = handle(self.ctx, ids[0]) if len(ids) == 1 else f"{article}{'+'.join(ids)}+"
                    # "Does the ogre have wings" is still about the ogre, and "who" alone is about nobody.
                    if (ids or foes is self.foes) and (before or (after and start < end) or not is_needed):
                        rank = (self._is_aside(first, end), is_generic and len(ids) != 1, start, first - last)
                        found.append((rank, Span(first, last, value)))
        return [span for _, span in sorted(found)] or list(self._pronouns())

    def _is_aside(self, start: int, end: int) -> bool:
        """Whether a foe is named only to be left out, or as where something is done."""
        before = [word for word in self.words[:start] if word not in ARTICLES][-2:]
        is_left = self.words[end : end + 1] == ("alone",) or before == ["from", "behind"]
        return is_left or not word_list("passing-over").isdisjoint(before[-1:])

    def _heads(self) -> Iterator[tuple[int, int, list[Noun]]]:
        """Each name, or word such as "one". "The weakest" has a head of no words."""
        words = self.words
        found = mentions(words, self.foes)
        if not found and (mended := self._respelt()) != words:
            found = mentions(mended, self.foes)
        named = [one for one in found if self._is_meant(one, found)]
        yield from ((one.start, one.end, one.nouns) for one in named)
        for at, word in enumerate(words):
            if word not in word_list("anyone") or any(one.start - 1 <= at <= one.end for one in named):
                continue
            after = weighty(words[at + 1 : at + 2])
            if not after or not (after[0] in word_list("no-foe") or mentions(after, self._landmarks)):
                yield at + bool(described_as(word)), at + 1, self.foes

    def _is_meant(self, mention: Mention, others: list[Mention]) -> bool:
        """ "Choking" is no king, nor "charter" a slip beside "carter", nor "how far" the far hive."""
        word = self.words[mention.start]
        if not mention.exact:
            return not (
                word.endswith("ing") or any(one.exact and one.nouns == mention.nouns for one in others)
            )
        return (
            mention.size > 1 or described_as(word) not in _RANKS or self.words[mention.start - 1] in ARTICLES
        )

    def _respelt(self) -> Words:
        """With slips in names mended, where a name is expected: "at the oger"."""
        names = [word for foe in self.foes for word in words_of(foe.names[0])]

        def mended(before: str, word: str) -> str:
            is_strange = (
                before in (*ARTICLES, "at", "on") and not is_everyday(word) and word not in self.ctx.told
            )
            return next(
                (name for name in names if is_strange and name[0] == word[0] and is_slip(word, name)), word
            )

        return tuple(map(mended, ("", *self.words), self.words))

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

    def _before(self, start: int) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        yield start, steps
        while start and (step := self._step(self.words[start - 1], self.words[start - 2] in ARTICLES)):
            start, steps = start - 1, [*steps, step]
            yield start, steps

    def _after(self, at: int, are_many: bool) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        head, is_linked, is_negated = self.words[at - 1], False, False
        yield at, steps
        while at < len(self.words):
            word = self.words[at]
            step, length = self._relation(self.words[at:], are_many)
            if not step and word in word_list("describing"):
                at, is_linked, is_negated = at + 1, True, is_negated or word in word_list("lacking")
                continue
            if not step and (is_linked or head in word_list("anyone")):
                step = self._step(word, is_linked, is_negated)
            if not step:
                return
            at, steps = at + length, [*steps, step]
            yield at, steps

    def _step(self, word: str, by_prose: bool, is_negated: bool = False) -> Narrowing | None:
        """What one word says of a foe. One that kinds.yaml lacks counts only where `by_prose` allows."""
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
        if words[0] in word_list("holding") and words[at:] and (hero := self._hero(words[at])):
            return partial(_among, [hero.conditions[id].source for id in holds_on(fight, hero)]), at + 1
        is_against = words[0] in word_list("against") or (words[0].endswith("ed") and is_of(words, "strike"))
        if is_against and words[at:] and (hero := self._hero(words[at])):
            found = [one for one in foes if one.id == hero.hurt_by and not words[0].endswith("ing")]
            found = (
                found
                or fight.adjacent_enemies(hero)
                or [one for one in foes if intent(fight, one)[1] is hero]
            )
            return partial(_among, [one.id for one in found]), at + 1
        is_excluding = words[0] in word_list("passing-over")
        if not are_many or not (is_excluding or words[0] in word_list("beside")):
            return None, 1
        if words[at:] and not is_excluding and (hero := self._hero(words[at])):
            return partial(_least, partial(self._distance, hero.id)), at + 1
        others = [] if words[0] in ("in", "on") else self.everyone  # As in "put one in the porter".
        for mark in mentions(words[at : at + 3], others + self._landmarks):
            if mark.start == 0 and is_excluding:
                left = {foe.id for foe in self.foes} - {one.id for one in mark.nouns}
                return partial(_among, left), at + mark.end
            if mark.start == 0:
                return partial(_least, partial(self._distance, mark.nouns[0].id)), at + mark.end
        return None, 1

    def _distance(self, id: str, foe: Noun) -> tuple[bool, int, float]:
        """From a creature, or from any ground like a square's. Nobody is near to itself."""
        board, creatures = self.fight.board, self.fight.creatures
        at = creatures[id].at if id in creatures else board.square(id) or 0
        alike = (squares for squares in scenery.drawn(board).values() if squares >> at & 1)
        is_ground = (
            id not in creatures and id not in self.fight.state.objects and id not in self.fight.state.goal
        )
        squares, here = squares_in(next(alike, 1 << at) if is_ground else 1 << at), creatures[foe.id].at
        return min((foe.id == id, board.distance(here, one), spots.gap(board, here, one)) for one in squares)

    def _hero(self, word: str) -> Creature | None:
        """ "Him" is the viewer, if it can be."""
        heroes = (self.viewer, *self.fight.side(self.viewer.side))
        meant = [one for one in heroes if word in ("him", "her") and PRONOUNS[word] == one.sheet.pronoun]
        meant += [self.fight.creatures[one.id] for one in matches((word,), self._heroes, False)]
        return self.viewer if word in ("i", "us", *SELF) else next(iter(meant), None)

    @cached_property
    def _heroes(self) -> list[Noun]:
        return hero_nouns(self.ctx)

    @cached_property
    def _landmarks(self) -> list[Noun]:
        return places.landmarks(self.fight, self.viewer)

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


def is_compared(words: Words, start: int, end: int) -> bool:
    """Whether this description is itself what is asked, as in "which looks weakest?"."""
    return words[0] in word_list("comparing") and any(
        described_as(word) in _RANKS for word in words[start:end]
    )


def _traits_of(foe: Creature, sentences: list[Words]) -> set[str]:
    """Its arms and its state, and the words of whatever has been told of it."""
    powers = [one.power for one in foe.stats.arms]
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


def _narrowed(foes: list[Noun], steps: Sequence[Narrowing]) -> list[str]:
    return [one.id for one in reduce(lambda left, step: step(left), steps, foes)]


def _among(ids: Collection[str], foes: list[Noun]) -> list[Noun]:
    return [foe for foe in foes if foe.id in ids]


def _least(rank: Callable[[Noun], Any], foes: list[Noun]) -> list[Noun]:
    least = min(map(rank, foes), default=None)
    return [foe for foe in foes if rank(foe) == least]
