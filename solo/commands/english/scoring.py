"""The one scorer: how well a line fits an example phrase. content/parser/phrases.yaml has the notation."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solo.commands.english.language import (
    groups_at,
    phrases_in,
    related_groups,
    slight_words,
    stems,
    synonyms,
    weighty,
    word_list,
)
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.words import ARTICLES, Words, words_of

# What a word of the line is worth, by how it fits a term.
WORD, GROUP, SYNONYM, VAGUE, RELATED, SLIGHT = 1.0, 0.9, 0.85, 0.5, 0.45, 0.3
OPENING = 0.2  # For fitting the first word that matters, which is most often the deed.
_UNEXPLAINED, _MOST_UNEXPLAINED = 0.15, 4
_STRONG = 1.8
_LONGEST_LINE = 24


class Term(NamedTuple):
    keys: Words  # Any one will do: a word, a `~group`, or a SLOT.
    optional: bool = False  # Then it may come anywhere, or not at all.


class Pattern(NamedTuple):
    terms: tuple[Term, ...]
    opens: bool = False  # The line begins with its first term.
    whole: bool = False  # The line has no other word that matters.
    strong: bool = False  # It settles what the line is about, whatever else is named.


class Span(NamedTuple):
    """Words of the line that fit a term. `value` is what they name, if it is a slot."""

    start: int
    end: int
    worth: float
    value: str = ""
    guessed: bool = False


class Fit(NamedTuple):
    score: float
    sure: bool  # Every word that matters is explained, and none by a guess.
    slots: dict[str, str]


@lru_cache(maxsize=2048)
def patterns(text: str) -> tuple[Pattern, ...]:
    found = []
    for words in phrases_in(text):
        terms = (
            Term(tuple(word.strip("^?").split("/")), word[-1] == "?") for word in words if word not in "$+"
        )
        found.append(Pattern(tuple(terms), words[0][0] == "^", "$" in words, "+" in words))
    return tuple(found)


@lru_cache(maxsize=1024)
def prose_terms(text: str, optional: bool) -> tuple[Term, ...]:
    """An author's own words as terms. They hold no notation."""
    words = (part for word in words_of(text) for part in word.split("-") if part)
    return tuple(Term(stems(word), optional) for word in dict.fromkeys(weighty(tuple(words))))


class Scorer:
    """Scores phrases against one line. The words before `start` are courtesies and need no explaining."""

    def __init__(self, words: Words, start: int, slot: Callable[[str, Words], list[Span]]) -> None:
        self.words = words = words[: start + _LONGEST_LINE]
        self._slot = slot
        self._start = start
        self._weighty = [at for at in range(start, len(words)) if words[at] not in slight_words()]
        self._spans: dict[str, list[Span]] = {}
        for at, word in enumerate(words):
            worth = SLIGHT if word in slight_words() else WORD
            self._add(stems(word), Span(at, at + 1, worth))
            self._add(tuple(synonyms(word) - {*stems(word)}), Span(at, at + 1, SYNONYM, guessed=True))
            # After "the", "ring" is a thing and no deed.
            is_a_name = at > 0 and words[at - 1] in ARTICLES - {"a", "an", "some"}
            for group, length in () if is_a_name else groups_at(words, at):
                worth = (VAGUE if group in word_list("vague-groups") else GROUP) + SLIGHT * (length - 1)
                self._add((f"~{group}",), Span(at, at + length, worth))
                near = tuple(f"~~{other}" for other in related_groups(group))
                self._add(near, Span(at, at + length, min(worth, RELATED), guessed=True))

    @property
    def perfect(self) -> float:
        """The score of a phrase that has just the words that matter, and any pronouns."""
        return WORD * len(self._weighty) + VAGUE * sum(word in PRONOUNS for word in self.words) + OPENING

    def fit(self, pattern: Pattern) -> Fit | None:
        needed = [term for term in pattern.terms if not term.optional]
        # Words are cheaper to look up than slots, so they rule a phrase out first.
        if any(not any(key.isupper() or key in self._spans for key in term.keys) for term in needed):
            return None
        taken = self._in_order(needed, 0, pattern.opens)
        if taken is None:
            return None
        for term in pattern.terms:
            if term.optional:
                free = [
                    (key, span)
                    for key, span in self._fitting(term)
                    if all(span.end <= other.start or other.end <= span.start for _, other in taken)
                ]
                taken += sorted(free, key=lambda pair: -pair[1].worth)[:1]
        left = [at for at in self._weighty if not any(span.start <= at < span.end for _, span in taken)]
        if not taken or (pattern.whole and left):
            return None
        score = sum(span.worth for _, span in taken) - _UNEXPLAINED * min(len(left), _MOST_UNEXPLAINED)
        is_guessed = any(span.guessed for _, span in taken)
        score += _STRONG * (pattern.strong and not is_guessed)
        score += OPENING * (left[:1] != self._weighty[:1] or not left)
        slots: dict[str, str] = {}
        for key, span in taken:
            if key.isupper():
                slots[key.lower() + "2" * (key.lower() in slots)] = span.value
        return Fit(round(score, 3), not left and not is_guessed, slots)

    def _add(self, keys: Words, span: Span) -> None:
        for key in keys:
            self._spans.setdefault(key, []).append(span)

    def _fitting(self, term: Term) -> list[tuple[str, Span]]:
        for key in term.keys:
            if key.isupper() and key not in self._spans:
                self._spans[key] = [one for one in self._slot(key, self.words) if one.start >= self._start]
        return [(key, span) for key in term.keys for span in self._spans.get(key, ())]

    def _in_order(self, terms: list[Term], at: int, opens: bool) -> list[tuple[str, Span]] | None:
        """The worthiest first span from `at` that leaves room for the rest of the terms, and theirs."""
        if not terms:
            return []
        for key, span in sorted(self._fitting(terms[0]), key=lambda pair: (-pair[1].worth, pair[1].start)):
            if span.start < at or (opens and weighty(self.words[self._start : span.start])):
                continue
            if (rest := self._in_order(terms[1:], span.end, False)) is not None:
                return [(key, span), *rest]
        return None
