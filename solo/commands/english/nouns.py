"""Finding which thing some words name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.commands.english.language import is_like, slight_words
from solo.commands.english.words import Words, count_in, is_slip, squashed, without_articles, words_of
from solo.model.english import singulars

PRONOUNS = {
    "him": "he", "he": "he", "her": "she", "she": "she", "it": "it", "them": "they", "they": "they",
    "that": "", "this": "", "same": "",
}  # fmt: skip
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_SHORT_ORDINALS = {"1st": "1", "2nd": "2", "3rd": "3", **{f"{n}th": str(n) for n in range(4, 10)}}
_AS_DIGITS = {**_SHORT_ORDINALS, **{word: str(n) for n, word in enumerate(ORDINALS, 1)}}
_OWN = 2  # A word of the noun itself, where 1 is a word like one.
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
    hp: int = 0  # How well it looks, which is all that the player knows: more is better.
    size: int = 0
    place: tuple[int, ...] = ()  # Its column and row, if it is on a map.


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
    spellings = [_spelling(noun.id, noun.called, *noun.names) for noun in nouns]
    found = [noun for noun, known in zip(nouns, spellings, strict=True) if whole in known.wholes]
    if found:
        return found
    wanted = [_AS_DIGITS.get(word, word) for word in _parts(words) if word not in _IDLE]
    if words[1:] and (count := count_in(words[-1])) and not words[-1].isdigit():
        # "Thug one" is the first thug, but "the second one" is not.
        numbered = any(word.isdigit() for word in wanted) or not wanted
        if not numbered and (found := matches((*words[:-1], str(count)), nouns, loosely)):
            return found
    bags = [known.parts | known.wholes for known in spellings]
    if words[1:] and (found := [noun for noun, bag in zip(nouns, bags, strict=True) if whole in bag]):
        return found  # "Boat house" for the boathouse door.
    for fits in (_is_word, _is_prefix, _is_near) if loosely else (_is_word,):
        found = [
            noun
            for noun, bag in zip(nouns, bags, strict=True)
            if wanted and all(_is_mark(word, noun) or fits(word, bag) for word in wanted)
        ]
        if found:
            return found
    return []


class Span(NamedTuple):
    """Words of a line that name something, and what to type for it."""

    start: int
    end: int
    value: str = ""


class Mention(NamedTuple):
    """Words of a line that name these nouns: `size` of them, by their own names if `exact`."""

    start: int
    end: int
    size: int
    exact: bool
    nouns: list[Noun]


def mentions(words: Words, nouns: Sequence[Noun]) -> list[Mention]:
    """Each longest run of the words that names something, the best first."""
    runs: dict[tuple[int, int, int, bool], list[Noun]] = {}
    for noun in nouns:
        for key in _runs(words, noun):
            runs.setdefault(key, []).append(noun)
    found: list[Mention] = []
    for key in sorted(runs, key=lambda key: (-key[2], not key[3], key[0])):
        if not any(one.start < key[1] and key[0] < one.end for one in found):
            found.append(Mention(*key, runs[key]))
    return found


def _runs(words: Words, noun: Noun) -> list[tuple[int, int, int, bool]]:
    """Each run of the words that fits it, as the first fields of a Mention."""
    bag, run, found = _spelling(noun.id, noun.called, *noun.names).parts, list[int](), []
    fits = [_fit(word, noun, bag) for word in _forms(words)]
    for at, word in enumerate((*words, "") if any(fits) else ()):
        if word and fits[at]:
            run.append(at)
        elif run and word not in ("of", "the", "at", "on"):
            if any(words[n] not in _AS_DIGITS and count_in(words[n]) is None for n in run):
                found.append((run[0], run[-1] + 1, len(run), all(fits[n] == _OWN for n in run)))
            run = []
    return found


def mentioned(words: Words, nouns: Sequence[Noun]) -> list[Noun]:
    """Those that are best named anywhere among the words."""
    return next((one.nouns for one in mentions(words, nouns)), [])


class _Forms(NamedTuple):
    """A word of a line, as it might be part of a name."""

    word: str
    number: str
    is_slight: bool
    is_last: bool
    singulars: frozenset[str]
    joined: set[str]  # With the word before it, and with the word after.


@lru_cache(maxsize=64)
def _forms(words: Words) -> list[_Forms]:
    return [
        _Forms(
            word,
            _AS_DIGITS.get(word) or str(count_in(word) or ""),
            word in slight_words(),
            at + 1 == len(words),
            _singulars(word),
            {squashed(words[max(n, 0) : n + 2]) for n in (at - 1, at)},
        )
        for at, word in enumerate(words)
    ]


def _fit(said: _Forms, noun: Noun, bag: frozenset[str]) -> int:
    if said.number or (said.is_slight and not (said.is_last and said.word == noun.id)):
        return _OWN * (said.number in bag or said.number in noun.marks)
    if said.word == noun.id or not (said.singulars.isdisjoint(noun.marks) and said.joined.isdisjoint(bag)):
        return _OWN
    return _likeness(said.word, bag)


@lru_cache(maxsize=8192)
def _likeness(word: str, bag: frozenset[str]) -> int:
    if all(_is_word(part, bag) for part in _parts((word,))):
        return _OWN
    return int(is_like(word, *bag - slight_words()))


def place_in_list(words: Words) -> int | None:
    """From 0, for "2", "second" or "the second one"."""
    said = [_AS_DIGITS.get(word, word) for word in without_articles(words) if word not in (*_IDLE, *_ENTRY)]
    counted = [count_in(word) for word in words if word not in _ENTRY]
    if len(counted) == 1 and counted[0]:
        return counted[0] - 1
    if len(said) == 1 and said[0].isascii() and said[0].isdigit() and len(said[0]) < 7:
        return int(said[0]) - 1
    return None


class _Spelling(NamedTuple):
    wholes: frozenset[str]  # Each name as one word.
    parts: frozenset[str]


@lru_cache(maxsize=2048)
def _spelling(*names: str) -> _Spelling:
    spelt = [without_articles(words_of(name)) for name in names]
    parts = (_AS_DIGITS.get(part, part) for name in spelt for part in _parts(name))
    return _Spelling(frozenset(map(squashed, spelt)), frozenset(parts))


def _parts(words: Words) -> list[str]:
    return [part for word in words for part in word.replace("_", "-").split("-") if part]


def _is_mark(typed: str, noun: Noun) -> bool:
    return not _singulars(typed).isdisjoint(noun.marks)


def _is_word(typed: str, bag: frozenset[str]) -> bool:
    return not bag.isdisjoint(_singulars(typed))


@lru_cache(maxsize=4096)
def _singulars(typed: str) -> frozenset[str]:
    """The word, and whatever it may be the plural of. "Enemies" are all of them, and not one enemy."""
    return frozenset([typed] if typed == "enemies" else singulars(typed))


def _is_prefix(typed: str, bag: frozenset[str]) -> bool:
    longer = (known for known in bag if known.startswith(typed) and not known[-1].isdigit())
    return _is_word(typed, bag) or (typed.isalpha() and any(longer))


def _is_near(typed: str, bag: frozenset[str]) -> bool:
    return _is_prefix(typed, bag) or any(is_slip(typed, known) for known in bag)
