"""Finding which thing some words name."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solo.commands.english.thesaurus import SLIGHT, is_like, stems
from solo.commands.english.words import Words, count_in, is_slip, squashed, without_articles, words_of

PRONOUNS = {
    "him": "he", "he": "he", "her": "she", "she": "she", "it": "it", "them": "they", "they": "they",
    "that": "", "this": "", "same": "",
}  # fmt: skip
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_SHORT_ORDINALS = {"1st": "1", "2nd": "2", "3rd": "3", **{f"{n}th": str(n) for n in range(4, 10)}}
_AS_DIGITS = {**_SHORT_ORDINALS, **{word: str(n) for n, word in enumerate(ORDINALS, 1)}}
_ENTRY = ("number", "option", "choice", "please")
_IDLE = frozenset({"at", "on", "in", "of", "one", "that", "this", "her", "number", "no"})


class Noun(NamedTuple):
    """Something that can be named. `marks` are words for it that must be typed whole: its square, "foe"."""

    id: str
    called: str
    names: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    note: str = ""  # Shown beside it when the player is asked which.
    pronoun: str = ""
    distance: int = 0
    hp: int = 0


SUPERLATIVES: dict[str, Callable[[Noun], int]] = {
    **dict.fromkeys(("nearest", "closest", "near", "nearer", "closer", "adjacent"), lambda n: n.distance),
    **dict.fromkeys(("farthest", "furthest", "far", "farther", "further"), lambda n: -n.distance),
    **dict.fromkeys(("weakest", "weak", "weaker", "wounded", "hurt", "injured"), lambda n: n.hp),
    **dict.fromkeys(
        ("strongest", "toughest", "biggest", "big", "largest", "healthiest", "fresh"), lambda n: -n.hp
    ),
}


def with_id(words: Words, nouns: Sequence[Noun]) -> Noun | None:
    """The one whose id is exactly these words."""
    typed = " ".join(words)
    return next((noun for noun in nouns if noun.id == typed), None)


def matches(words: Words, nouns: Sequence[Noun], loosely: bool = True) -> list[Noun]:
    """All that fit best: by a whole name, else by words of one, else by prefixes, else by slips."""
    words = without_articles(words)
    if not words:
        return []
    whole = squashed(words)
    spellings = [[words_of(name) for name in (noun.id, noun.called, *noun.names)] for noun in nouns]
    wholes = [{squashed(without_articles(name)) for name in names} for names in spellings]
    found = [noun for noun, known in zip(nouns, wholes, strict=True) if whole in known]
    if found:
        return found
    wanted = [_AS_DIGITS.get(word, word) for word in _parts(words) if word not in _IDLE]
    if words[1:] and (count := count_in(words[-1])) and not words[-1].isdigit():
        # "Thug one" is the first thug, but "the second one" is not.
        numbered = any(word.isdigit() for word in wanted) or not wanted
        if not numbered and (found := matches((*words[:-1], str(count)), nouns, loosely)):
            return found
    bags = [_bag(noun) | known for noun, known in zip(nouns, wholes, strict=True)]
    if words[1:] and (found := [noun for noun, bag in zip(nouns, bags, strict=True) if whole in bag]):
        return found  # "Boat house" for the boathouse door.
    for fits in (_is_word, _is_prefix, _is_near) if loosely else (_is_word,):
        found = [
            noun
            for noun, bag in zip(nouns, bags, strict=True)
            if wanted
            and all(_is_mark(word, noun) or any(fits(word, known) for known in bag) for word in wanted)
        ]
        if found:
            return found
    return []


def mentioned(words: Words, nouns: Sequence[Noun], loosely: bool = True) -> list[Noun]:
    """Those that are best named anywhere among the words: by their own words, else by others like them."""
    telling = [word for word in _parts(words) if word not in SLIGHT and len(word) > 1 and not word.isdigit()]
    joined = [squashed(pair) for pair in pairwise(words)]
    numbers = {_AS_DIGITS.get(word) or str(count_in(word)) for word in _parts(words) if word != "one"}
    bags = [_bag(noun) for noun in nouns]
    # A letter of the map comes last in a line, where "a" is no article.
    letter = words[-1] if words and len(words[-1]) == 1 and words[-1].isalpha() else "?"
    for fits, said in [(_is_word, telling + joined), (_is_akin, telling)][: 1 + loosely]:
        counts = [
            sum(_is_mark(word, noun) or any(fits(word, known) for known in bag - SLIGHT) for word in said)
            + (letter in map(str.lower, noun.names))
            for noun, bag in zip(nouns, bags, strict=True)
        ]
        if best := max(counts, default=0):
            found = [(noun, bag) for noun, bag, n in zip(nouns, bags, counts, strict=True) if n == best]
            return [noun for noun, bag in found if bag & numbers] or [noun for noun, _ in found]
    return []


def superlative(words: Words) -> tuple[Words, Callable[[Noun], int] | None]:
    """The words without "nearest" or its like, and the order that it asks for."""
    for n, word in enumerate(words):
        if word in SUPERLATIVES:
            rest = without_articles((*words[:n], *words[n + 1 :], ""))[:-1]
            return tuple(other for other in rest if other != "one"), SUPERLATIVES[word]
    return words, None


def place_in_list(words: Words) -> int | None:
    """From 0, for "2", "second" or "the second one"."""
    said = [_AS_DIGITS.get(word, word) for word in without_articles(words) if word not in (*_IDLE, *_ENTRY)]
    counted = [count_in(word) for word in words if word not in _ENTRY]
    if len(counted) == 1 and counted[0]:
        return counted[0] - 1
    if len(said) == 1 and said[0].isascii() and said[0].isdigit() and len(said[0]) < 7:
        return int(said[0]) - 1
    return None


def _bag(noun: Noun) -> set[str]:
    names = (without_articles(words_of(name)) for name in (noun.id, noun.called, *noun.names))
    return {_AS_DIGITS.get(part, part) for name in names for part in _parts(name)}


def _parts(words: Words) -> list[str]:
    return [part for word in words for part in word.replace("_", "-").split("-") if part]


def _is_mark(typed: str, noun: Noun) -> bool:
    return any(_is_word(typed, mark) for mark in noun.marks)


def _is_word(typed: str, known: str) -> bool:
    plurals = (known + "s", known + "es", known.removesuffix("f") + "ves", known.removesuffix("y") + "ies")
    return typed == known or (typed in plurals and typed != "enemies")  # Those are all of them.


def _is_akin(typed: str, known: str) -> bool:
    """As "seal" is to "sealed"."""
    return is_like(typed, known) or typed in stems(known)


def _is_prefix(typed: str, known: str) -> bool:
    return _is_word(typed, known) or (typed.isalpha() and known.startswith(typed) and not known[-1].isdigit())


def _is_near(typed: str, known: str) -> bool:
    return _is_prefix(typed, known) or is_slip(typed, known)
