"""Whether a line fits a phrase. content/parser/phrases.yaml has the notation."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solo.commands.english.language import (
    Row,
    kinds_at,
    phrases_in,
    slight_words,
    stems,
    synonyms,
    weighty,
    word_list,
)
from solo.commands.english.nouns import Span
from solo.commands.english.sentences import reason_at
from solo.commands.english.words import Words, words_of

_LONGEST_LINE = 30
_ALSO_WORDS = ("RULE", "CLOCK")  # Their names are everyday words, which may be meant as such.


class Term(NamedTuple):
    keys: Words  # Any one will do: a word, a `~kind`, or a SLOT.
    optional: bool = False  # Then it may come anywhere, or not at all.


class Pattern(NamedTuple):
    terms: tuple[Term, ...]
    opens: bool = False  # The line begins with its first term.
    whole: bool = False  # The line has no other word that matters.
    cues: tuple[
        Words, ...
    ] = ()  # Its terms that are no slots. They are cheap to look up, and rule most lines out.


class Fit(NamedTuple):
    sure: bool  # Every word that matters is explained.
    size: int  # How many of them are.
    slots: dict[str, str]


class Match(NamedTuple):
    row: Row
    fit: Fit
    is_last: bool = False  # Its row is for a line that is like nothing else.


_Taken = list[tuple[str, Span]]


@lru_cache(maxsize=2048)
def patterns(text: str) -> tuple[Pattern, ...]:
    found = []
    for words in phrases_in(text):
        terms = [Term(tuple(word.strip("^?").split("/")), word[-1] == "?") for word in words if word != "$"]
        cues = [term.keys for term in terms if not term.optional and not any(map(str.isupper, term.keys))]
        found.append(Pattern(tuple(terms), words[0][0] == "^", "$" in words, tuple(cues)))
    return tuple(found)


@lru_cache(maxsize=1024)
def prose_terms(text: str, optional: bool = False) -> tuple[Term, ...]:
    """An author's own words as terms, which other names for the same things also fit."""
    words = weighty(tuple(part for word in words_of(text) for part in word.split("-") if part))
    return tuple(Term((*stems(word), *sorted(synonyms(word))), optional) for word in dict.fromkeys(words))


class Matcher:
    """Fits phrases to one line. Its words before `start` are courtesies, and need no explaining."""

    def __init__(self, words: Words, start: int, slot: Callable[[str], list[Span]], in_a_fight: bool) -> None:
        self.words = words[: start + _LONGEST_LINE]
        self._slot = slot
        self._start = start
        # Nor does a reason, as in "shoot him before he runs", or mere colour, as in "hit him hard".
        self._end = start + reason_at(words[start:])
        self._weighty = [at for at in range(start, self._end) if not _is_idle(words[at], in_a_fight)]
        self._spans: dict[str, list[Span]] = {}
        for at, word in enumerate(self.words):
            found = [
                *((stem, 1) for stem in stems(word)),
                *((f"~{kind}", n) for kind, n in kinds_at(words, at) if at >= start),
            ]
            for key, length in found:
                self._spans.setdefault(key, []).append(Span(at, at + length))

    def best(self, phrases: tuple[Pattern, ...]) -> Fit | None:
        fits = (
            self._fit(pattern, taken)
            for pattern in phrases
            if not any(map(self._spans.keys().isdisjoint, pattern.cues))
            for taken in self._in_order(
                [term for term in pattern.terms if not term.optional], 0, pattern.opens
            )
        )
        return max(filter(None, fits), key=lambda fit: fit.sure, default=None)

    def with_names(self, slots: Words) -> tuple[Words, dict[str, str]]:
        """The line with the name of the first of these slots that fits each run of it, and their values."""
        marked: list[Words | None] = [None] * len(self.words)
        values: dict[str, str] = {}
        for slot in slots:
            for _, span in self._fitting(Term((slot,))):
                if span.end <= len(marked) and all(one is None for one in marked[span.start : span.end]):
                    own = self.words[span.start : span.end] * (slot in _ALSO_WORDS)
                    marked[span.start : span.end] = [(*own, slot), *[()] * (span.end - span.start - 1)]
                    values.setdefault(slot.lower(), span.value)
        said = ((word,) if one is None else one for word, one in zip(self.words, marked, strict=True))
        return tuple(word for run in islice(said, self._start, None) for word in run), values

    def _fit(self, pattern: Pattern, taken: _Taken) -> Fit | None:
        for term in (term for term in pattern.terms if term.optional):
            for key, span in self._fitting(term):
                is_free = all(span.end <= other.start or other.end <= span.start for _, other in taken)
                is_filled = key.isupper() and any(other in term.keys for other, _ in taken)
                if is_free and not is_filled and (span.start < self._end or not pattern.whole):
                    taken = [*taken, (key, span)]
        left = [at for at in self._weighty if not any(span.start <= at < span.end for _, span in taken)]
        if pattern.whole and (left or any(self._end <= span.start < span.end for _, span in taken)):
            return None
        slots: dict[str, str] = {}
        for key, span in taken:
            if key.isupper():
                slots[key.lower() + "2" * (key.lower() in slots)] = span.value
        return Fit(not left, len(self._weighty) - len(left), slots)

    def _fitting(self, term: Term) -> list[tuple[str, Span]]:
        """The earliest first, and of those the longest."""
        for key in term.keys:
            if key.isupper() and key not in self._spans:
                self._spans[key] = [one for one in self._slot(key) if one.start >= self._start]
        found = [(key, span) for key in term.keys for span in self._spans.get(key, ())]
        return sorted(found, key=lambda pair: (pair[1].start, -pair[1].end))

    def _in_order(self, terms: list[Term], at: int, opens: bool) -> Iterator[_Taken]:
        """Each way for the terms to fit, one after another."""
        if not terms:
            yield []
            return
        for key, span in self._fitting(terms[0]):
            if span.start >= at and not (opens and any(first < span.start for first in self._weighty)):
                yield from ([(key, span), *rest] for rest in self._in_order(terms[1:], span.end, False))


def _is_idle(word: str, in_a_fight: bool) -> bool:
    """In a fight it matters whom a deed is done to, and not how hard."""
    if in_a_fight and (word in ("him", "them", "it") or word in word_list("colour")):
        return word in word_list("colour")
    return word in slight_words() or word in word_list("adverbs")
