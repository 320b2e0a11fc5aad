"""A line in loose words: what it names, and how likely each label is for it."""

import re
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import chain, takewhile
from typing import NamedTuple, cast

from solo.commands.anywhere.examining import sights
from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns
from solo.commands.english.language import bearing, described_as, kinds_at, stems, telling, weighty, word_list
from solo.commands.english.nouns import Mention, Noun, Span, matches, mentions
from solo.commands.english.scorer import Ranking, Scorer, ranked_text, scorer
from solo.commands.english.sentences import Sentence, reason_at
from solo.commands.english.words import ARTICLES, Words, is_slip, swaps, words_of
from solo.commands.fight.describing import is_compared
from solo.commands.parsing import slots
from solo.commands.parsing.verbs import grammar_for
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import is_scenery
from solo.narration.text import clipped
from solo.story.directions import COMPASS, full_form

UNKNOWN = "unknown"  # The label of a line that is like no other.
BLANK = "then"  # Stands in for the verb.
_LEAST, _SURE_REMARK = 0.15, 0.6
_TERSE = 3
_LONGEST_LINE = 30
_LONGEST_NAME = 30
_PEOPLE = ("FOE", "PRISONER", "PERSON", "HERO")
_ALWAYS = (*_PEOPLE, "SQUARE", "NUMBER")
_ALL = ("WARE", *_ALWAYS, "SPELL", "WEAPON", "ITEM", "OBJECT", "GROUND", "CLOCK", "RULE")
_ASKED_ABOUT = ("CLOCK", "RULE")  # Their names are everyday words, so only a question is taken to have one.
_PRONOUNS = {"him": "him", "his": "him", "her": "her", "them": "them", "their": "them"}


class Found(NamedTuple):
    """What a line has for one word of a ruling's key. With no `words`, it is there but was not named."""

    nouns: list[Noun]
    words: Words = ()


class Gist:
    def __init__(self, ctx: LineContext, sentence: Sentence) -> None:
        self.ctx, self.sentence = ctx, sentence
        # "Say thanks" and "let us through" have lost words that were taken for courtesies.
        is_whole = weighty(sentence.words) and sentence.words != ("say",)
        self.lead = sentence.lead if is_whole else ()
        self._typed = (sentence.words if is_whole else words_of(sentence.text))[:_LONGEST_LINE]
        self.find = cache(self._find)

    @cached_property
    def words(self) -> Words:
        """Not found until they are wanted, since a line that its verb can read needs no scorer."""
        return tuple(map(self._respelt, self._typed))

    @cached_property
    def _finder(self) -> Callable[[str], list[Span]]:
        return slots.finder(self.ctx, self.sentence.phrase.actor, self.words)

    def spans(self, sort: str) -> list[Span]:
        """The runs of its words that name something of this sort. The "up" of "back up" is no heading."""
        verb = len(self.sentence.phrase.said.split())
        return [one for one in self._finder(sort) if one.start >= verb or sort != "SQUARE"]

    @property
    def scorer(self) -> Scorer:
        return scorer("fight" if self.ctx.mode == "fight" else "scene")

    @cached_property
    def wordings(self) -> tuple[Words, Words]:
        """The line as examples are written, with capitals for people; and with them for things too."""
        text, lead = self.sentence.text, self.lead
        if self.sentence.actors:
            is_named = mentions(lead, hero_nouns(self.ctx)) and self.sentence.mood != "order"
            lead = (lead[0], "HERO") if is_named and lead[1:] else ()
        name, comma, _ = self.sentence.order.partition(",")
        is_said = re.search('["\u201c]', text) or (comma and grammar_for(self.ctx).is_someone(words_of(name)))
        before, after = (*'"' * bool(is_said), *lead), tuple("?" * ("?" in text))
        return (*before, *self._marked(_ALWAYS), *after), (*before, *self._marked(_ALL), *after)

    @cached_property
    def ranked(self) -> Ranking:
        is_asked = self.sentence.mood == "question"
        deeds = word_list("order-labels") | word_list("stunt-labels") if is_asked else frozenset()
        ranked = self.scorer.ranked(self.wordings, deeds - word_list("looking-labels"))
        # A line that is like no other is most like a remark, so that label has to be sure.
        if ranked and ranked[0][0] == "remark" and ranked[0][1] < _SURE_REMARK:
            ranked = [*ranked[1:3], ranked[0], *ranked[3:]]
        is_only_a_name = not self.words[2:] and self._is_scenery
        return ranked if ranked and ranked[0][1] >= _LEAST and not is_only_a_name else [(UNKNOWN, 0), *ranked]

    @property
    def label(self) -> str:
        return self.ranked[0][0]

    def chance(self, group: str) -> float:
        """That its label is in this word list."""
        return sum(chance for label, chance in self.ranked if label in word_list(group))

    def likeness(self, text: str) -> float:
        """How far the line and an author's words in a fight are the same deed, from 0 to 1."""
        theirs = dict(ranked_text("fight", text))
        return sum(min(chance, theirs.get(label, 0)) for label, chance in self.ranked)

    @property
    def is_a_name(self) -> bool:
        """It is no more than the name of something in sight."""
        return bool(matches(self.words, sights(self.ctx), loosely=False))

    @property
    def _is_scenery(self) -> bool:
        return self.ctx.mode == "scene" and not self.sentence.verb and is_scenery(self.ctx, self.words)

    @property
    def is_plain(self) -> bool:
        """It has only names after its verb."""
        plain = {*self.sentence.phrase.said.split(), *ARTICLES, "to", "at", "with"}
        return all(word.isupper() or word in plain for word in self._marked(_ALL))

    @property
    def is_terse(self) -> bool:
        """It has few words that matter, besides names."""
        return sum(not word.isupper() for word in weighty(self._marked(_ALL))) <= _TERSE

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

    def left_over(self, label: str, explained: set[str]) -> Words:
        """The words that matter, and neither were found as names nor are usual for the label."""
        words, speaks = self.words[: reason_at(self.words)], partial(self.scorer.speaks_for, label)
        idle = word_list("adverbs") | word_list("colour" if self.ctx.mode == "fight" else "fillers")
        usual = {word for word in words if speaks(word) or not idle.isdisjoint(stems(word))}
        for at, word in enumerate(words):
            usual.update(*(words[at : at + n] for kind, n in kinds_at(words, at) if speaks(f"!~{kind}")))
            if self.ctx.mode != "fight" and words[at - 1] in ("the", "my", "our"):
                usual.discard(word)  # "The tower" may be usual for going, and yet be somewhere else.
        for slot, start, end in self._names:
            is_usual = speaks(slot) and slot != "SQUARE"
            usual = usual | {*words[start:end]} if is_usual else usual - {*words[start:end]}
            if slot == "FOE" and described_as(self.words[end - 1]):
                usual -= {*self.words[end : end + 1]} - idle  # "The closest snake" is not just anyone.
        aims = word_list("aims") if self.ctx.mode == "fight" else ()  # "Shoot over him" is no plain shot.
        matter = (word for word in words if weighty((word,)) or word in aims)
        return tuple(word for word in matter if word not in explained and word not in usual)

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

    def _respelt(self, word: str) -> str:
        """An unknown word as a known one, if two letters are swapped or it is a slip of a choice's verb."""
        if not word[3:] or self.scorer.knows(word) or word in self.ctx.told:
            return word
        verbs = (verb for offer in self.ctx.menu for verb in words_of(offer.text)[:1] if is_slip(word, verb))
        known = (one for one in swaps(word) if word[4:] and (self.scorer.knows(one) or one in self.ctx.told))
        return next(chain(verbs, known), word)

    @cached_property
    def _names(self) -> list[tuple[str, int, int]]:
        """Each run of the words that is a name, with its sort."""
        found: list[tuple[str, int, int]] = []
        for slot in (
            _ALL if self.sentence.mood != "order" else (one for one in _ALL if one not in _ASKED_ABOUT)
        ):
            for start, end, value in sorted(self.spans(slot), key=lambda one: one.start - one.end):
                is_free = all(end <= other[1] or other[2] <= start for other in found)
                is_asking = start == 0 and self.words[0] in word_list("question-words")  # "Who is on fire?"
                is_asking = is_asking or (slot == "FOE" and is_compared(self.words, start, end))
                if is_free and not is_asking and self._is_a_name(slot, self.words[start:end], value):
                    found.append((slot.replace("PRISONER", "FOE"), start, end))
        return found

    def _marked(self, slots: Words) -> Words:
        words = list(self.words)
        for slot, start, end in sorted(self._names, key=lambda one: -one[1]):
            words[start:end] = [slot] if slot in slots else words[start:end]
        return tuple(words)

    def _is_a_name(self, slot: str, words: Words, value: str) -> bool:
        """A pronoun is none. Nor is an everyday word that is also a rule, or is only like a name."""
        if slot == "RULE":
            is_ours = value in self.ctx.game.catalog.conditions or not any(map(self.scorer.knows, words))
            return is_ours and self.ctx.told.isdisjoint(words)
        needed = value.count("-") + 1 if slot == "SPELL" and words[0] != value.replace("-", "") else 1
        is_loose = slot in ("SPELL", "WARE", "ITEM", "CLOCK") and bearing(words, value) < min(needed, 2)
        return bool(weighty(words)) and not is_loose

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
        if sort in (*_PEOPLE, "LISTENER"):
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
