"""A scored line, with what it has for each key of a ruling."""

import re
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple, cast

from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext
from solo.commands.english.language import bearing, kinds_at, stems, telling, weighty, word_list
from solo.commands.english.nouns import Mention, Noun, Span, matches, mentions
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words, words_of
from solo.commands.parsing import slots
from solo.commands.parsing.scoring import PEOPLE, Scored
from solo.commands.story.naming import nouns
from solo.narration.text import clipped
from solo.story.directions import COMPASS, full_form

BLANK = "then"  # Stands in for the verb.
_LONGEST_NAME = 30
_PRONOUNS = {"him": "him", "his": "him", "her": "her", "them": "them", "their": "them"}


class Found(NamedTuple):
    """What a line has for one word of a ruling's key. With no `words`, it is there but was not named."""

    nouns: list[Noun]
    words: Words = ()


class Gist(Scored):
    def __init__(self, ctx: LineContext, sentence: Sentence) -> None:
        super().__init__(ctx, sentence)
        self.find = cache(self._find)

    @property
    def is_a_name(self) -> bool:
        """It is no more than the name of something in sight."""
        return bool(matches(self.words, sights(self.ctx), loosely=False))

    @cached_property
    def rest(self) -> Words:
        """The words, with the verb that opens them blanked: "ring the bell" names no ring."""
        words = self.words
        at = next((at for at, word in enumerate(words) if weighty((word,))), 0)
        could_be = {*words[:at]} & word_list("determiners") or not words[at + 1 :] or self.spans("SPELL")
        end = at + max((length for _, length in kinds_at(words, at, "verbs")), default=0) if words else 0
        is_a_name = could_be and any(
            one.start == at for one in mentions(words, nouns(self.ctx, "SIGHT", "WARE", "POWER"))
        )
        name, comma, _ = self.sentence.order.partition(",")
        is_called = words_of(name) == words[:1] and (words[0] in self.ctx.told if comma else self._is_scenery)
        return (
            words
            if is_a_name or is_called or self.sentence.mood == "question"
            else (*words[:at], *[BLANK] * (end - at), *words[end:])
        )

    @property
    def opens(self) -> bool:
        """Whether it begins with a verb."""
        return BLANK in self.rest

    @property
    def objects(self) -> Words:
        return telling(self.rest)

    def _find(self, key: str) -> Found:
        """What the line has for one word of a key in content/parser/rulings."""
        sort = key.removeprefix("any-")
        if sort in ("TOLD", "ABSENT", "ASKED") or sort.islower():
            words = tuple(word for word in self._candidates(sort) if word != BLANK)
            return Found([Noun(word, word) for word in words[:1]], words)
        if self.ctx.mode == "fight" or sort in slots.FINDERS:
            spans = self.spans(sort)
            first = [one for one in spans if one.start < spans[0].end or one is spans[0]]
            best = max(first, key=lambda one: one.end - one.start, default=Span(0, 0))
            return Found([Noun(best.value, best.value)] * bool(spans), self.words[best.start : best.end])
        there = [noun for noun in slots.NOUNS[sort](self.ctx) if noun.id not in self.ctx.excluded]
        if named := [one for one in map(self._as_a_way, mentions(self.rest, there)) if one.nouns]:
            runs = named if sort == "WARE" else named[:1]
            return Found(
                named[0].nouns, tuple(word for one in runs for word in self.rest[one.start : one.end])
            )
        opposite = {"down": "up", "up": "down"}
        there = [one for one in there if opposite.get(full_form(one.id)) not in self.words]
        return Found(self._implied(sort, there) or there * (sort != key))

    def _as_a_way(self, mention: Mention) -> Mention:
        """ "North" alone is that way, and not the North Gate. Nor is "the path" the Towpath."""
        said = " ".join(self.rest[mention.start : mention.end])
        meant = [one for one in mention.nouns if said not in COMPASS or full_form(one.id) == said]
        return mention._replace(nouns=meant * (mention.exact or said not in word_list("passages")))

    def _candidates(self, key: str) -> Words:
        if key == "TOLD":
            return tuple(word for word in self.objects if bearing((word,), self.ctx.prose) == 1)
        if key == "ASKED":
            return self.words[:1] * (self.sentence.mood == "question" or self.sentence.text.endswith("?"))
        if key == "ABSENT":
            return self._absent()
        foes = self.find("FOE").words * (self.ctx.mode == "fight")  # "The one behind him" is no rear attack.
        return tuple(
            word
            for word in (*self.lead, *self.words)
            if word not in foes and not word_list(key).isdisjoint(stems(word))
        )

    def _implied(self, sort: str, there: list[Noun]) -> list[Noun]:
        """By a pronoun, or by a word such as "down"."""
        if sort in (*PEOPLE, "LISTENER"):
            pronoun = next((_PRONOUNS[word] for word in self.rest if word in _PRONOUNS), "")
            return self.ctx.find((pronoun,), there) if pronoun and sort != "HERO" else []
        if sort in ("WAY", "STAIR"):
            # "Down the stairs" is the way down, and "down the well" may not be.
            is_a_way = not mentions(self.rest, nouns(self.ctx, "SIGHT")) and self.label != "climb"
            is_a_way |= word_list("passages").issuperset(self.objects)
            headings = COMPASS.keys() & self.words or {full_form(word) for word in self.words[:3] if is_a_way}
            return [noun for noun in there if full_form(noun.id) in headings]
        is_it = "it" in self.rest and not self.objects
        return [noun for noun in there if is_it and noun.id in self.ctx.memory.mentioned[:1]]

    def _absent(self) -> Words:
        """The name in "the black dragon", if there is no such thing here or in any ordinary place."""
        known = nouns(self.ctx, "SIGHT", "ITEM", "WARE", "FOE", "PRISONER", "EXIT")
        told = re.sub(r"\bno \w+", "", f"{self.ctx.story.scene.called} {self.ctx.prose}")
        text = " ".join((told, *(name for one in known for name in (one.called, *one.names, *one.marks))))
        # Where a deed is done hardly matters, so "by the stove" is let pass.
        before = ("", *self.rest)
        for at in (
            n + 1 for n, word in enumerate(self.rest) if word == "the" and before[n] not in word_list("near")
        ):
            name = tuple(takewhile(lambda word: weighty((word,)), self.rest[at:]))
            is_common = any(word_list("commonplace").intersection(stems(word)) for word in name)
            if telling(name) and not is_common and not bearing(name, text):
                return (clipped(telling(name)[-1], _LONGEST_NAME),)
        return ()


def gist_of(ctx: LineContext, sentence: Sentence) -> Gist:
    """The clauses of a line are weighed several times over, and each is scored once."""
    if sentence not in ctx.gists:
        ctx.gists[sentence] = Gist(ctx, sentence)
    return cast(Gist, ctx.gists[sentence])
