"""What the words of a line could name in a fight, for the rulings."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice

from solo.board import squares_in
from solo.combat import morale, spots
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, handle, present_hero, ready_heroes
from solo.commands.english.language import is_like, word_list
from solo.commands.english.nouns import PRONOUNS, Noun, Span, mentions
from solo.commands.english.words import ARTICLES, Words, squashed, words_of
from solo.commands.fight import places
from solo.commands.fight.describing import Describer
from solo.commands.fight.gear import arsenal, gear_nouns
from solo.errors import Refusal
from solo.model.creature import NOWHERE

_BY_SEX = ("man", "woman", "lady")  # These may be said of a foe too.
_LONGEST_HEADING = 5
_NO_WORDS = 99  # Where a slot stands that takes none.


def named(words: Words, nouns: list[Noun]) -> list[Span]:
    """Of several that go by the same words, the nearest."""
    return [
        Span(one.start, one.end, min(one.nouns, key=lambda noun: (noun.distance, len(noun.id))).id)
        for one in mentions(words, nouns)
    ]


class FightSlots:
    """Each property is the sort of name that a ruling writes in capitals."""

    def __init__(self, ctx: LineContext, actor: str, words: Words) -> None:
        self._ctx, self._fight, self.words = ctx, ctx.fight, words
        self.heroes = [ctx.fight.creatures[actor]] if actor else ready_heroes(ctx)
        placed = (
            one for one in (*self.heroes, present_hero(ctx), *ctx.world.party) if one and one.at != NOWHERE
        )
        self.viewer = next(placed, None) or next(one for one in ctx.fight.creatures.values() if one.fighting)

    @cached_property
    def foe(self) -> list[Span]:
        """The target of the deed is first."""
        return Describer(self._ctx, self.viewer, self.words).spans()

    @property
    def nearest(self) -> list[Span]:
        """As FOE, but only ever one."""
        return [
            span._replace(
                value=handle(self._ctx, span.value.removeprefix("a ").partition("+")[0].replace("them", ""))
            )
            for span in self.foe
        ]

    @cached_property
    def hero(self) -> list[Span]:
        creatures, nouns = self._fight.creatures, creature_nouns(self._ctx, self.viewer)
        heroes = [noun for noun in nouns if creatures[noun.id].is_hero and noun.id not in self._ctx.excluded]
        # "The woman" is not the one who is speaking, and "me" is left to the verb.
        found = named(
            self.words, [one._replace(marks=()) if one.id == self.viewer.id else one for one in heroes]
        )
        found = [one for one in found if self.words[one.start] not in _BY_SEX or self._is_free(one)]
        friends = {one.pronoun: one.id for one in heroes if one.id != self.viewer.id}
        said = enumerate(friends.get(PRONOUNS.get(word, "")) for word in self.words)
        return found or [Span(at, at + 1, id) for at, id in said if id and not self.foe]

    @property
    def archer(self) -> list[Span]:
        return [Span(_NO_WORDS, _NO_WORDS, hero.id) for hero in self.heroes if hero.stats.shot][:1]

    @cached_property
    def gear(self) -> list[Span]:
        nouns = gear_nouns(self._ctx, self._ctx.world.party)
        handled = [noun.id for noun in nouns if noun.id in self._ctx.memory.mentioned[:1]]
        its = self._each(lambda at: self.words[at] == "it")
        theirs = {id for foe in self._fight.enemies[self.viewer.side] for id in foe.stats.weapons}
        # "The sabre" is no hero's sword while a foe has a sabre.
        found = [
            one
            for one in named(self.words, nouns)
            if self.words[one.start] not in theirs - {one.value} and self._is_whole(one, nouns)
        ]
        return found or [span._replace(value=id) for span in its for id in handled]

    @property
    def weapon(self) -> list[Span]:
        return self._gear_of("attack")

    @property
    def spell(self) -> list[Span]:
        return self._gear_of("spell")

    @property
    def item(self) -> list[Span]:
        return self._gear_of("item")

    @property
    def beast(self) -> list[Span]:
        """The nearest foe that has no words."""
        beasts = (one for one in self._fight.nearest_enemies(self.viewer) if morale.voice(one) != "words")
        return [Span(_NO_WORDS, _NO_WORDS, handle(self._ctx, one.id)) for one in beasts][:1]

    @cached_property
    def object(self) -> list[Span]:
        """What lies on the floor."""
        ids = dict.fromkeys(self._fight.state.objects.values())
        return named(self.words, [Noun(id, self._ctx.story.item_name(id)) for id in ids])

    @cached_property
    def ground(self) -> list[Span]:
        found = places.places_in(self._fight, self.viewer, self.words)
        return [self._pinned(span) for span in found if self._is_a_noun(span)]

    @property
    def across(self) -> list[Span]:
        """The far side of the nearest water or drop."""
        board = self._fight.board
        banks = spots.far_bank(self._fight, self.viewer) * self._fight.rules.space.has_squares
        nearest = sorted(squares_in(banks), key=lambda at: board.distance(self.viewer.at, at))
        return [Span(_NO_WORDS, _NO_WORDS, board.name(at)) for at in nearest[:1]]

    @property
    def square(self) -> list[Span]:
        """Those that are named, or else all the last words if they give a heading, as "2 north" does."""
        words = self.words
        if squares := self._each(lambda at: self._fight.board.square(words[at]) is not None):
            return squares
        starts = range(max(0, len(words) - _LONGEST_HEADING), len(words))
        headings = (Span(at, len(words), " ".join(words[at:])) for at in starts)
        return list(islice(filter(self._is_a_heading, headings), 1))

    def _pinned(self, span: Span) -> Span:
        """ "The door at g6" is that one, and not the nearest."""
        link, square, *_ = (*self.words[span.end :], "", "")
        is_named = link == "at" and self._fight.board.square(square) is not None
        return Span(span.start, span.end + 2, square) if is_named else span

    def _is_a_heading(self, span: Span) -> bool:
        """Not so the last words of "tie her up" or "how many have I left"."""
        said = self.words[span.start :]
        if " ".join(said) in word_list("no-heading") or (span.start > 2 and said in (("left",), ("right",))):
            return False
        try:
            return places.square_in(self._fight, self.viewer, said) is not None and self._is_free(span)
        except Refusal:
            return True  # The verb says that it is off the map.

    def _is_free(self, span: Span) -> bool:
        """Whether its words are no part of a foe's description."""
        return not any(one.start < span.end and span.start < one.end for one in self.foe)

    def _is_a_noun(self, span: Span) -> bool:
        """Not so "bow low" or "drop prone"."""
        said, before = self.words[span.start : span.end], self.words[max(0, span.start - 1) : span.start]
        is_led_in = not (ARTICLES | word_list("before-a-thing")).isdisjoint(before)
        return is_led_in or " ".join(said) not in word_list("also-verbs")

    def _is_whole(self, span: Span, nouns: list[Noun]) -> bool:
        """A power takes all its name, and anything else the last word: "shield" is no shield bash."""
        noun, said = next(one for one in nouns if one.id == span.value), self.words[span.start : span.end]
        parts = words_of(noun.called.replace("-", " "))
        is_a_power = any(noun.id in hero.stats.powers for hero in self._ctx.world.party)
        needed = [part for part in parts if is_a_power] or parts[-1:]
        is_said = all(any(is_like(word, part) for word in self.words) for part in needed)
        is_said = is_said or squashed(said) in (squashed(parts), squashed([noun.id]), *noun.marks)
        return is_said and self._is_a_noun(span) and not (said[0].endswith("ing") and said[0] not in parts)

    def _gear_of(self, kind: str) -> list[Span]:
        ids = {id for hero in self._ctx.world.party for its, id, _ in arsenal(hero) if its == kind}
        return [span for span in self.gear if span.value in ids and self.words[span.start] != "it"]

    def _each(self, fits: Callable[[int], bool]) -> list[Span]:
        return [Span(at, at + 1, word) for at, word in enumerate(self.words) if fits(at)]
