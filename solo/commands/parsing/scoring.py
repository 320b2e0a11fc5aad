"""A line made ready for the scorer, and how likely each label is for it."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from itertools import chain

from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns
from solo.commands.english.language import bearing, described_as, kinds_at, stems, weighty, word_list
from solo.commands.english.nouns import Span, mentions
from solo.commands.english.scorer import Ranking, Scorer, ranked_text, scorer
from solo.commands.english.sentences import Sentence, reason_at
from solo.commands.english.words import ARTICLES, Words, is_slip, swaps, words_of
from solo.commands.fight.describing import is_compared
from solo.commands.fight.slots import FightSlots
from solo.commands.parsing import slots
from solo.commands.parsing.verbs import grammar_for
from solo.commands.story.scenery import is_scenery

UNKNOWN = "unknown"  # The label of a line that is like no other.
_LEAST, _SURE_REMARK = 0.15, 0.6
_TERSE = 3
_LONGEST_LINE = 30
PEOPLE = ("FOE", "PRISONER", "PERSON", "HERO")
_ALWAYS = (*PEOPLE, "SQUARE", "NUMBER")
_ALL = ("WARE", *_ALWAYS, "SPELL", "WEAPON", "ITEM", "OBJECT", "GROUND", "CLOCK", "RULE")
_ASKED_ABOUT = ("CLOCK", "RULE")  # Their names are everyday words, so only a question is taken to have one.


class Scored:
    def __init__(self, ctx: LineContext, sentence: Sentence) -> None:
        self.ctx, self.sentence = ctx, sentence
        # "Say thanks" and "let us through" have lost words that were taken for courtesies.
        is_whole = weighty(sentence.words) and sentence.words != ("say",)
        self.lead = sentence.lead if is_whole else ()
        self._typed = (sentence.words if is_whole else words_of(sentence.text))[:_LONGEST_LINE]

    @cached_property
    def words(self) -> Words:
        """Not found until they are wanted, since a line that its verb can read needs no scorer."""
        return tuple(map(self._respelt, self._typed))

    @cached_property
    def fight_slots(self) -> FightSlots:
        return FightSlots(self.ctx, self.sentence.phrase.actor, self.words)

    @cached_property
    def _finder(self) -> Callable[[str], list[Span]]:
        return slots.finder(self.ctx, self.words, self.fight_slots if self.ctx.mode == "fight" else None)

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

    @property
    def named(self) -> set[Words]:
        return {self.words[start:end] for _, start, end in self._names}
