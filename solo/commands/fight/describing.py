"""Picking a foe out by what the player can know of it: "the one with the bow", "the wolf by Wick"."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from solo.ai import intent
from solo.combat.actions.equipment import held_weapons
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, hero_nouns, present_hero
from solo.commands.english.language import described_as, is_of, slight_words, stems, word_list
from solo.commands.english.nouns import PRONOUNS, Noun, mentions
from solo.commands.english.patterns import Span
from solo.commands.english.words import ARTICLES, SELF, Words, without_articles, words_of
from solo.commands.fight import places
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import SIZES
from solo.views.creatures import health

Narrowing = Callable[[list[Creature]], list[Creature]]
_HEALTH = ("nearly done", "hurt", "grazed", "fresh")
_POSSESSIVES = {"his": "him", "its": "it", "their": "them", "em": "them", "hes": "him", "shes": "her"}
_OPPOSITES = {"weakest": "strongest", "nearest": "farthest", "biggest": "smallest", "same": "other"}


class Describer:
    """Finds the foes in one line, as one hero sees them."""

    def __init__(self, ctx: LineContext, viewer: Creature, words: Words) -> None:
        self.ctx, self.fight, self.viewer, self.words = ctx, ctx.fight, viewer, words
        self.everyone = [noun for noun in creature_nouns(ctx, viewer) if noun.id not in ctx.excluded]
        seen = [
            (noun, self.fight.creatures[noun.id]) for noun in sorted(self.everyone, key=lambda n: n.distance)
        ]
        self.nouns = [noun for noun, one in seen if one.fighting and not one.is_hero]

    def spans(self) -> list[Span]:
        """Each name or description, at each length that it could have. Several are written "orc+thug+"."""
        found = []
        for start, end, nouns in self._heads():
            foes = [self.fight.creatures[noun.id] for noun in nouns]
            is_plural = self.words[end - 1].endswith("s") and not self.words[end:]
            is_any = is_plural or self.words[max(0, start - 1)] in ("a", "an")
            for first, before in self._before(start):
                for last, after in self._after(end, len(foes) > 1):
                    # "The nearest wounded one" is the nearest of the wounded.
                    ids = [one.id for one in _narrowed(foes, [*after, *before])]
                    several = "a " * is_any + "+".join(ids) + "+"
                    if ids or nouns is self.nouns:  # "Does the ogre have wings" is still about the ogre.
                        found.append(
                            Span(first, last, handle(self.ctx, ids[0]) if len(ids) == 1 else several)
                        )
        return found or list(self._pronouns())

    def _heads(self) -> Iterator[tuple[int, int, list[Noun]]]:
        named = mentions(self.words, self.nouns)
        yield from ((one.start, one.end, one.nouns) for one in named)
        for at, word in enumerate(self.words):
            if word in word_list("anyone") and not any(one.start <= at < one.end for one in named):
                # "The weakest" has no other word for its head, and "who" alone describes nobody.
                yield (at + 1, at + 1, self.nouns) if described_as(word) else (at, at + 1, self.nouns)

    def _pronouns(self) -> Iterator[Span]:
        """ "Him" may be said of a beast. "It" is a foe only if one is an it, or was just spoken of."""
        known = {noun.pronoun for noun in self.nouns}
        meant = {"they", *known, *["he"] * bool(known - {"she"})}
        meant |= {"it" for noun in self.nouns if noun.id in self.ctx.memory.mentioned[:1]}
        for at, said in enumerate(self.words):
            word = _POSSESSIVES.get(said, said)
            if PRONOUNS.get(word) in meant and self.words[max(0, at - 1) : at + 1] != ("is", "it"):
                yield Span(at, at + 1, "them" if PRONOUNS[word] == "they" else word)

    def _before(self, start: int) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        if self.words[start - 1 : start] not in [
            (word,) for word in word_list("anyone") if described_as(word)
        ]:
            yield start, steps
        while start and (
            step := self._step(self.words[start - 1], bool(ARTICLES & {*self.words[: start - 1][-1:]}))
        ):
            start, steps = start - 1, [*steps, step]
            yield start, steps

    def _after(self, end: int, are_many: bool) -> Iterator[tuple[int, list[Narrowing]]]:
        steps: list[Narrowing] = []
        is_bare = self.words[end - 1] in word_list("anyone")
        if self.words[end - 1] not in (*word_list("question-words"), "thing"):
            yield end, steps
        at, is_linked, is_negated = end, False, False
        while at < len(self.words):
            word, length = self.words[at], 1
            if related := self._relation(at, are_many):
                step, length = related
            elif word in word_list("describing"):
                at, is_linked, is_negated = at + 1, True, is_negated or word in ("not", "isnt", "without")
                continue
            elif not (is_linked or is_bare) or not (found := self._step(word, is_linked, is_negated)):
                return
            else:
                step = found
            at, steps = at + length, [*steps, step]
            yield at, steps

    def _step(self, word: str, by_prose: bool, is_negated: bool = False) -> Narrowing | None:
        kind = described_as(word)
        if rank := self._ranks.get(_OPPOSITES.get(kind, kind) if is_negated else kind):
            return lambda foes: _least(foes, rank)
        having = {id for id, traits in self._traits.items() if not traits.isdisjoint(stems(word))}
        if having and not kind and (not by_prose or word in slight_words() or is_of((word,), "body")):
            return None
        having = having or {id for id, traits in self._traits.items() if kind in traits}
        return (
            (lambda foes: [one for one in foes if (one.id in having) != is_negated])
            if having or kind
            else None
        )

    def _relation(self, at: int, are_many: bool) -> tuple[Narrowing, int] | None:
        """ "Next to Wick", "attacking me" or "Brea hit", and how many words that takes."""
        words, fight = self.words[at:], self.fight
        if words[1:] and (hero := self._hero(words[:1])):
            verb = 1 + (words[1] in ("just", "is", "was", "already") and bool(words[2:]))
            if is_of(words[verb:], "strike", "shoot") and not words[verb + 1 :]:
                struck = [
                    one for one in fight.creatures.values() if one.hurt_by == hero.id
                ] or fight.adjacent_enemies(hero)
                return (lambda foes: [one for one in foes if one in struck]), verb + 1
        is_against = words[0] in word_list("against")
        if not (is_against or (are_many and words[0] in word_list("beside"))):
            return None
        skip = next(
            (n for n, word in enumerate(words[1:], 1) if word not in word_list("before-a-landmark")),
            len(words),
        )
        if is_against and (hero := self._hero(words[skip : skip + 1])):
            return (lambda foes: self._against(foes, hero, words[0])), skip + 1
        landmarks = [*self.everyone, *places.landmarks(fight, self.viewer)]
        for one in mentions(words[skip : skip + 3], landmarks) if words[0] in word_list("beside") else ():
            if one.start == 0:
                there = fight.creatures.get(one.nouns[0].id)
                square = there.at if there else fight.board.square(one.nouns[0].id) or 0
                rank = lambda foe: (foe is there, fight.board.distance(foe.at, square))  # noqa: E731, B023
                return (lambda foes: _least(foes, rank)), skip + one.end  # noqa: B023
        return None

    def _hero(self, words: Words) -> Creature | None:
        if words and words[0] in ("i", "us", *SELF):
            return self.viewer
        return next(
            (self.fight.creatures[one.id] for one in self.ctx.named(words, hero_nouns(self.ctx))), None
        )

    def _against(self, foes: list[Creature], hero: Creature, verb: str) -> list[Creature]:
        wounders = [one for one in foes if one.id == hero.hurt_by and not verb.endswith("ing")]
        beside = [one for one in foes if one in self.fight.adjacent_enemies(hero)]
        return wounders or beside or [one for one in foes if intent(self.fight, one)[1] is hero]

    @cached_property
    def _ranks(self) -> dict[str, Callable[[Creature], object]]:
        """The least is meant. Only how well a foe looks is used, since its hit points are hidden."""
        fight, place = self.fight, {noun.id: n for n, noun in enumerate(self.nouns)}
        last = next((id for id in self.ctx.memory.mentioned if id in place), "")

        def looks(one: Creature) -> int:
            return _HEALTH.index(health(one))

        def spread(one: Creature) -> float:
            kin = [other for other in fight.standing[one.side] if other.sheet.name == one.sheet.name]
            return sum(fight.distance(one, other) ** 2 for other in kin) if kin[2:] else math.inf

        ranks: dict[str, Callable[[Creature], object]] = {
            "nearest": lambda one: (fight.distance(self.viewer, one), looks(one), place[one.id]),
            "farthest": lambda one: -place[one.id],
            "weakest": lambda one: (looks(one), place[one.id]),
            "strongest": lambda one: (-looks(one), -one.sheet.leader, place[one.id]),
            "biggest": lambda one: (-SIZES.index(one.sheet.size), place[one.id]),
            "smallest": lambda one: SIZES.index(one.sheet.size),
            "other": lambda one: one.id == last,
            "same": lambda one: one.id != last,
        }
        on_a_map: dict[str, Callable[[Creature], object]] = {
            "left": lambda one: fight.board.position(one.at)[0],
            "right": lambda one: -fight.board.position(one.at)[0],
            "top": lambda one: fight.board.position(one.at)[1],
            "bottom": lambda one: -fight.board.position(one.at)[1],
            "middle": spread,
        }
        return ranks | on_a_map if fight.rules.space.has_squares else ranks

    @cached_property
    def _traits(self) -> dict[str, set[str]]:
        """Each foe's arms and state, and the words of what has been told of it."""
        sentences = [words_of(one) for intro in self.ctx.intros for one in re.split(r"[.;:!?]", intro)]
        found = {}
        for noun in self.nouns:
            foe = self.fight.creatures[noun.id]
            powers = [one.power for one in (foe.stats.weapons | foe.stats.powers).values()]
            told = [word for one in sentences if words_of(foe.sheet.name)[-1] in one for word in one]
            states = {
                "leader": foe.sheet.leader,
                "caster": any(power.kind == "spell" for power in powers),
                "healer": any(power.heal for power in powers),
                "shooter": foe.stats.shot,
                "flying": foe.sheet.fly,
                "armed": held_weapons(foe),
                "shield": foe.sheet.shield,
            }
            named = " ".join(
                (foe.sheet.text, foe.morale, *foe.conditions, *(power.called for power in powers))
            )
            words = (*told, *words_of(named), *(state for state, holds in states.items() if holds))
            found[foe.id] = {stem for word in words for stem in stems(word)}
        return found


def described(ctx: LineContext, words: Words, among: Sequence[Noun]) -> list[Noun]:
    """Those of these foes whom all the words describe, as "the nearest" may in answer to "which?"."""
    viewer, words = present_hero(ctx), without_articles(words)
    if ctx.mode != "fight" or viewer is None or viewer.at == NOWHERE:
        return []
    describer = Describer(ctx, viewer, words)
    describer.nouns = [noun for noun in describer.nouns if noun.id in (one.id for one in among)]
    whole = [span.value for span in describer.spans() if span.end - span.start == len(words)]
    return ctx.find((*whole[:1],), among)


def _narrowed(foes: list[Creature], steps: list[Narrowing]) -> list[Creature]:
    for step in steps:
        foes = step(foes)
    return foes


def _least(foes: list[Creature], rank: Callable[[Creature], object]) -> list[Creature]:
    least = min(map(rank, foes), default=None)  # type: ignore[type-var]
    return [one for one in foes if rank(one) == least]
