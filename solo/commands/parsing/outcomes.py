"""One ruling on one line: its command or its words, with the line's names filled in."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from solo.commands.anywhere import questions
from solo.commands.creatures import handle, ready_heroes
from solo.commands.english.language import base_form, bearing, language, weighty, word_list
from solo.commands.english.lexicon import Verb
from solo.commands.english.nouns import PRONOUNS, Noun, mentions
from solo.commands.english.words import Words, quoted, words_of
from solo.commands.fight import advice
from solo.commands.fight.questions import ANSWERS
from solo.commands.parsing import pointing
from solo.commands.parsing.gist import BLANK, Found, Gist
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Do, NotUnderstood, Reading, Refuse, Show, joined, propose
from solo.commands.story import choosing, likeness, topics
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import passages, told_of
from solo.model.english import listed
from solo.model.manners import OUTCOMES
from solo.narration.text import harmless
from solo.story.tabletop import ablest

_SURE, _LIKELY = 0.7, 0.4
_SLOT = re.compile(r"( at| on| to| with| into)? ?\{([a-z/-]+)\}")
_FREE = ("examine", "talk", "ask")
_LONGEST_ECHO = 70
_LONGEST_LOOSE = 5  # Words that matter, in a line that is done though some are left over.


@dataclass
class Ruling:
    gist: Gist
    label: str
    chance: float
    outcome: str
    found: dict[str, Found]  # For each word of its key.

    def reading(self, is_instead: bool = False) -> Reading | None:
        """Raises NotUnderstood if its command has no use here, and Refusal if it cannot be done.

        If it `is_instead` of what was asked for, it is only an offer.
        """
        gist, ctx = self.gist, self.gist.ctx
        if self.outcome == "=told":
            return questions.reply(ctx, gist.sentence)
        if self.outcome.startswith("="):
            return ANSWERS[self.outcome[1:]](ctx, gist.fight_slots)
        return self._done(is_instead) if self._is_a_command else self._said()

    @property
    def _is_a_command(self) -> bool:
        return self.outcome[0].islower() or self.outcome.startswith(("{archer}", "{hero}"))

    @cached_property
    def verb(self) -> Verb | None:
        """That of its command, if it is one and the rules in play have it."""
        found = self.gist.ctx.lexicon.exact(words_of(_SLOT.sub("", self.outcome)))
        return found[0] if found and self._is_a_command else None

    @cached_property
    def line(self) -> str:
        """Its command, fit to name as something to type; or else ""."""
        is_short = self.verb and not re.search(r"\{(words|rest)\}", self.outcome)
        return self._filled(self.outcome.rstrip("?!"), is_brief=True) if is_short else ""

    @cached_property
    def explained(self) -> set[str]:
        """The words of the line that its key and its outcome have a use for."""
        slots = (slot for _, slot in _SLOT.findall(self.outcome) if slot not in (*_VALUES, "ways", "here"))
        named = (self.gist.find(sort.upper()) for slot in slots for sort in slot.split("/"))
        return {word for one in (*self.found.values(), *named) for word in one.words}

    @cached_property
    def left_over(self) -> Words:
        return self.gist.left_over(self.label, self.explained)

    @property
    def is_no_better(self) -> bool:
        """Whether it is the line's own verb again, having found no foe that the verb had missed."""
        is_same = self.verb and self.verb == self.gist.sentence.verb and "{foe" in self.outcome
        return bool(is_same and not self.gist.find("FOE").words and self.left_over)

    @property
    def doubt(self) -> str:
        """A sentence to go before its offer, if the foe in it is only a guess."""
        if self.label not in ("attack", "shoot") or self.gist.ctx.mode != "fight":
            return ""
        strange = [word for one, word in pairwise(self.gist.words) if one == "the" and word in self.left_over]
        is_a_guess = strange and not self.gist.find("FOE").words
        return f"No foe goes by {quoted(strange[:1])}, and `look` has their names. " if is_a_guess else ""

    def _done(self, is_instead: bool) -> Reading:
        """A look is given at once. A deed is asked about, unless it is sure."""
        ctx, sentence = self.gist.ctx, self.gist.sentence
        actor, line = sentence.phrase.actor, self._filled(self.outcome.rstrip("?!"))
        actors = ["" if line.split()[0] in ctx.world.creatures else actor]
        if self.label == "attack-all" and not actor:
            actors = [hero.id for hero in ready_heroes(ctx) if hero.actions] or actors
        line = joined(*(f"{who} {one}".strip() for who in actors for one in line.split("; ")))
        meant = grammar_for(ctx).first_sentence(line + " with luck" * sentence.phrase.lucky)
        if (verb := meant.verb) is None:
            raise NotUnderstood()  # The rules in play lack it.
        if verb.name == "improvise":
            meant = meant._replace(phrase=meant.phrase._replace(raw=sentence.order))
        reading = by_verb(ctx, meant, verb)
        if not isinstance(reading, Do | Show):
            return reading
        commands = reading.commands if isinstance(reading, Do) else []
        if not commands or ctx.is_agreed or (not is_instead and self._is_sure(commands[0].verb)):
            return replace(reading, then=joined(reading.then, meant.rest))
        if meant.rest or commands[1:]:
            return propose(line if actor or actors[1:] or not self.line else self.line)
        if ctx.mode == "fight":
            return advice.offer(ctx, commands[0])
        return choosing.proposal(ctx, commands[0])

    def _is_sure(self, verb: str) -> bool:
        gist, ctx, mark = self.gist, self.gist.ctx, self.outcome[-1]
        if mark == "?":
            return False
        if verb in _FREE:
            return True
        if ctx.mode != "fight" and verb in (*OUTCOMES, "scout"):
            return False  # At a terminal the verb has shown its stakes, and had its yes already.
        if ctx.mode == "fight" and self.label in word_list("walking-labels") and not gist.is_terse:
            return False
        if "{rest}" in self.outcome:
            return self.chance >= _SURE
        if mark != "!" or ctx.mode == "fight":
            return self.chance >= _SURE and (mark == "!" or not self.left_over)
        others = mentions(self.left_over, nouns(ctx, "THING", "PERSON", "ITEM"))
        told = " ".join((ctx.story.scene.called, *(one.text for one in passages(ctx))))
        plain = word_list("passages") | word_list("inward")
        is_strange = any(word not in plain and not bearing((word,), told) for word in self.left_over)
        is_a_guess = verb == "travel" or (verb == "go" and not all(one.words for one in self.found.values()))
        is_its_verb = not {*weighty(gist.words)[:1]} & {*self.left_over} - {*gist.objects}
        return (
            self.chance >= _LIKELY
            and is_its_verb
            and not (self.left_over and weighty(gist.words)[_LONGEST_LOOSE:])
            and not (others or (is_strange and (is_a_guess or "and" in gist.words)))
        )

    def _said(self) -> Reading | None:
        """Nothing changes. In a scene, words that list no ways on are what happens, and no refusal."""
        gist, ctx, sentence, text = self.gist, self.gist.ctx, self.gist.sentence, self.outcome
        if sentence.rest and self.label in word_list("idle-labels") and sentence.mood == "order":
            return Show("")  # It asks for nothing, so the rest of the line is simply read.
        if "{deed}" in text and (sentence.mood == "question" or not self.deed):
            return None
        if "{deed}" in text and (absent := gist.find("ABSENT").nouns):
            text = f"You see no {absent[0].called} here. {{ways}}"
        elif "{deed}" in text and sentence.mood == "wondering" and "{ways}" not in text:
            text = "You could, though nothing would come of it."
        if ctx.mode != "scene" or "{ways}" in text or self.label in word_list("game-labels"):
            return Refuse(self._filled(pointing.pointer(ctx, sentence, text)))
        sight = "".join(one.id for one in gist.find("SIGHT").nouns[:1])
        return Show(
            self._filled(text) + likeness.leads(gist) * (not sentence.rest and "{unseen}" not in text), sight
        )

    def _filled(self, text: str, is_brief: bool = False) -> str:
        """A name that the line lacks takes with it the "at" or "with" before it."""

        def value(found: re.Match[str]) -> str:
            slot = found[2]
            said = _VALUES[slot](self) if slot in _VALUES else self._name(slot, is_brief)
            return found[0][: found[0].index("{")] + said if said else ""

        return " ".join(_SLOT.sub(value, text).split())

    def _name(self, slot: str, is_brief: bool) -> str:
        found = (self.gist.find(sort.upper()).nouns for sort in slot.split("/"))
        name = next((named[0].id for named in found if named), "")
        if is_brief and (name in PRONOUNS or name.endswith("+")):
            return handle(self.gist.ctx, name.removeprefix("a ").partition("+")[0]) * (name not in PRONOUNS)
        # For a deed that will be asked about, there is no need to ask at whom first.
        is_any = name.endswith("+") and ("improvise" in self.outcome or not self._is_sure(""))
        return f"a {name.removeprefix('a ')}" if is_any else name or "them" * (slot == "foe" and not is_brief)

    @property
    def candidates(self) -> list[Noun]:
        """What the line has for the first word of its key."""
        return next(iter(self.found.values())).nouns

    @property
    def subject(self) -> Noun:
        ctx, found = self.gist.ctx, self.candidates
        if found[0] in nouns(ctx, "PERSON"):
            return topics.likeliest(ctx, found)
        return ctx.pick((), found, "way" if found[0].id in ctx.story.scene.exits else "one")

    @cached_property
    def deed(self) -> str:
        """The order in the player's words, to follow "you". Empty if it would not read so."""
        sentence = self.gist.sentence
        typed = re.sub("[`{}]", "", harmless(sentence.order)).replace("\u2019", "'").rstrip(".!? ").split()
        if not (typed and self.gist.rest[:1] == (BLANK,)) or len(sentence.order) > _LONGEST_ECHO:
            return ""
        said = (
            base_form(word.casefold()) if before == "and" and word.endswith("s") else word
            for before, word in zip(("and", *typed), (typed[0].casefold(), *typed[1:]), strict=False)
        )
        return " ".join(language().as_you.get(word.casefold(), word) for word in said)


_VALUES: dict[str, Callable[[Ruling], str]] = {
    "id": lambda one: one.subject.id,
    "name": lambda one: one.subject.called,
    "person": lambda one: topics.likeliest(one.gist.ctx, one.gist.find("any-PERSON").nouns).id,
    "every": lambda one: " and ".join(
        dict.fromkeys(span.value for span in sorted(one.gist.spans(next(iter(one.found)))))
    ),
    "unseen": lambda one: listed([f"`examine {noun.id}`" for noun in one.candidates], "or"),
    "ablest": lambda one: ablest(one.gist.ctx.story, one.subject.id).called,
    "told": lambda one: told_of(one.gist.ctx, one.gist.rest)[0],
    "words": lambda one: " ".join(one.gist.words),
    "rest": lambda one: " ".join(word for word in one.gist.rest if word != BLANK),
    "deed": lambda one: one.deed,
}
