"""A line as a kind of deed, and what it names."""

import re
from itertools import takewhile

from solo.commands.context import LineContext
from solo.commands.english.language import entry_at, stems, weighty, word_list
from solo.commands.english.nouns import Noun, mentions
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words, count_in, words_of
from solo.commands.story.naming import NOUNS, nouns
from solo.commands.story.vocabulary import Deed, bearing, deeds_in, near_kinds, telling, vocabulary
from solo.narration.text import clipped, harmless
from solo.story.directions import COMPASS, full_form

UNKNOWN = "unknown"
_LONGEST_LINE = 30
_LONGEST_ECHO = 70
_LONGEST_NAME = 30
BLANK = "then"  # Stands in for a word that is already explained.
_OF_ONESELF = re.compile(r"\b(?:im|i am|we are|(?<!we )(?<!they )were) (\w+)")
_PEOPLE = ("PERSON", "LISTENER", "FOE", "PRISONER")
_PRONOUNS = {"him": "him", "his": "him", "her": "her", "them": "them", "their": "them"}


class Gist:
    """`rest` is the line with the deed's own words blanked. `explained` grows as names are found in it."""

    def __init__(self, ctx: LineContext, sentence: Sentence) -> None:
        self.ctx, self.sentence = ctx, sentence
        # "Say thanks" and "let us through" have lost words that were taken for courtesies.
        words = words_of(sentence.order) if sentence.words == ("say",) else sentence.words
        words = ("show", *words) if sentence.lead[-1:] == ("show",) else words
        self.words = (words if weighty(words) else words_of(sentence.text))[:_LONGEST_LINE]
        self.opening = opening = " ".join(words_of(sentence.text)[:2])
        self.is_asked = sentence.mood == "question" or opening in word_list("asking-openings")
        self.is_asked |= sentence.text.endswith("?") and not deeds_in(self.words[:1]) and not sentence.verb
        self.is_quoted = sentence.text[:1] in '"\u201c'
        self.deeds = deeds_in(self.words, self.is_asked)
        asking = [deed for deed in self.deeds if deed.kind in word_list("question-kinds")]
        first = next((deed for deed in self.deeds if deed not in asking), Deed(UNKNOWN, ()))
        self.opens = bool(first.places) and not telling(self.words[: first.places[0]])
        self.kind = self._kind(first)
        own = [at for deed in (asking if self.is_asked else [first] * self.opens) for at in deed.places]
        self.rest = tuple(BLANK if at in own else word for at, word in enumerate(self.words))
        self.explained: set[str] = set()
        self.is_a_guess = False  # What was last found, the line does not name.

    def _kind(self, deed: Deed) -> str:
        """That of its first verb, unless the line is speech, or ends in a threat or an offer."""
        first, text = deed.kind, self.sentence.text.rstrip('"\u201d')
        said = {*self.sentence.lead, *self.words}
        if self.is_quoted and text.endswith("!") and not self.words[3:]:
            return "shout"
        if not nouns(self.ctx, "LISTENER"):
            return UNKNOWN if self.is_asked and first in ("speak", "tell") else first
        # "Ask who will pay" offers no money.
        asking = (n for n, word in enumerate(self.words) if n and word in word_list("asks"))
        topic = next(asking, _LONGEST_LINE)
        kinds = (one.kind for one in self.deeds if one.places[0] <= topic)
        pressing = [kind for kind in kinds if kind in word_list("pressing-kinds")]
        if pressing and (first in word_list("leads-in") or not self.opens):
            return pressing[0]
        if first == "greet":
            return "speak" if len(telling(self.words[deed.places[-1] + 1 :])) > 1 else first
        is_addressed = said & word_list("second-person") or self.is_quoted or self._has_a_vocative()
        is_addressed = is_addressed or self.opening in word_list("addressing-openings")
        is_of_a_topic = said & word_list("third-person") or mentions(self.words, nouns(self.ctx, "PERSON"))
        if (
            is_of_a_topic
            and said & word_list("knowing")
            and first in word_list("vague-kinds")
            and not self.is_asked
        ):
            return "speak"  # "See what she knows".
        if is_addressed and not self.sentence.actors and (self.is_asked or text.endswith("?")):
            return "speak"
        if self.is_asked and self.words[0] != "explain":
            return UNKNOWN if first in ("speak", "tell") else first
        is_heard = is_addressed or self.ctx.story.state.talking or self.ctx.story.confronted
        is_told = (
            first == "tell" or self.is_quoted or (is_heard and not self.opens and said & word_list("stating"))
        )
        claim = _OF_ONESELF.search(" ".join(self.words[:topic])) if is_told else None
        return (
            "deceive" if claim and claim[1] not in word_list("plain-truths") else "tell" if is_told else first
        )

    def _has_a_vocative(self) -> bool:
        """As in "any news, Alderman?"."""
        first, *rest = map(words_of, self.sentence.text.split(","))
        return any(self.ctx.named(name, nouns(self.ctx, "PERSON")) for name in (first, *rest[-1:]) if rest)

    @property
    def clauses(self) -> tuple[str, str]:
        """The order up to an "and" or a comma that another deed follows, and what follows."""
        order = self.sentence.order[: _LONGEST_ECHO * 3]
        for link in re.finditer(r",? and |, ", order):
            words = words_of(order[link.end() :])
            opens = any(not telling(words[: deed.places[0]]) for deed in deeds_in(words)[:1])
            if (opens and words[0] not in ("up", "down")) or entry_at(words, "question-words"):
                return order[: link.start()], self.sentence.order[link.end() :]
        return order, ""

    @property
    def kinds(self) -> set[str]:
        return {self.kind, *(deed.kind for deed in self.deeds)}

    @property
    def objects(self) -> Words:
        return telling(self.rest)

    @property
    def left_over(self) -> Words:
        """The words that are neither a name that was found, nor more of the same deed."""
        alike = (deed for deed in self.deeds if deed.kind in {self.kind, *near_kinds(self.kind)})
        explained = self.explained.union(self.words[at] for deed in alike for at in deed.places)
        return tuple(word for word in self.objects if word not in explained)

    @property
    def count(self) -> int:
        return next(filter(None, map(count_in, self.rest)), 1)

    def naming(self, *sorts: str) -> set[str]:
        """The words that name anything of these sorts."""
        found = mentions(self.rest, nouns(self.ctx, *sorts))
        return {word for one in found for word in self.rest[one.start : one.end]}

    def find(self, key: str) -> list[Noun]:
        """What the line has for one word of a key in rulings.yaml."""
        sort = key.removeprefix("any-")
        if sort not in NOUNS:
            found = [word for word in self._candidates(key) if word != BLANK]
            self.explained.update(found)
            return [Noun(word, word) for word in found[:1]]
        there = [noun for noun in nouns(self.ctx, sort) if noun.id not in self.ctx.excluded]
        if named := mentions(self.rest, there):
            self.explained |= (
                self.naming(sort) if sort == "WARE" else {*self.rest[named[0].start : named[0].end]}
            )
            return named[0].nouns
        self.is_a_guess = True
        opposite = {"down": "up", "up": "down"}
        there = [one for one in there if opposite.get(full_form(one.id)) not in self.words]
        return self._implied(sort, there) or there * (sort != key)

    def _candidates(self, key: str) -> Words:
        if key == "TOLD":
            return tuple(word for word in self.objects if bearing((word,), self.ctx.prose) == 1)
        if key == "ALONE":
            return () if self.left_over else ("alone",)
        if key == "NUMBER":
            return tuple(word for word in self.rest if count_in(word))
        if key == "ABSENT":
            return self._absent()
        said = (*self.sentence.lead, *self.words)
        return tuple(word for word in said if not word_list(key).isdisjoint(stems(word)))

    def _implied(self, sort: str, there: list[Noun]) -> list[Noun]:
        """By a pronoun, or by a word such as "down"."""
        if sort in _PEOPLE:
            pronoun = next((_PRONOUNS[word] for word in self.rest if word in _PRONOUNS), "")
            return self.ctx.find((pronoun,), there) if pronoun else []
        if sort in ("WAY", "STAIR"):
            # "Down the stairs" is the way down, and "down the well" may not be.
            is_a_way = not mentions(self.rest, nouns(self.ctx, "SIGHT")) and self.kind != "climb"
            is_a_way |= word_list("passages").issuperset(self.objects)
            headings = COMPASS.keys() & self.words or {full_form(word) for word in self.words[:3] if is_a_way}
            return [noun for noun in there if full_form(noun.id) in headings]
        is_it = "it" in self.rest and not self.objects
        return [noun for noun in there if is_it and noun.id in self.ctx.memory.mentioned[:1]]

    def _absent(self) -> Words:
        """The name in "the black dragon", if there is no such thing here or in any ordinary place."""
        known = nouns(self.ctx, "SIGHT", "ITEM", "WARE", "FOE", "PRISONER", "EXIT")
        told = re.sub(r"\bno \w+", "", self.ctx.prose)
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

    @property
    def deed(self) -> str:
        """The order in the player's words, to follow "you". Empty if it would not read so."""
        typed = harmless(self.clauses[0]).replace("`", "").replace("\u2019", "'").rstrip(".!? ").split()
        if (
            not typed
            or len(self.clauses[0]) > _LONGEST_ECHO
            or not (self.opens or telling(words_of(typed[0])))
            or not weighty(words_of(typed[0]))
        ):
            return ""
        first = typed[0].casefold()
        plain = first.removesuffix("s") if self.sentence.actors else first
        verb = next((stem for stem in reversed(stems(first)) if deeds_in((stem,))), plain)
        return " ".join((verb, *(vocabulary().as_you.get(word.casefold(), word) for word in typed[1:])))
