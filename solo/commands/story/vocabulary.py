"""The words of a scene: the kinds of deed that a line speaks of, and how much it bears on some text."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solo.authoring.caching import cached
from solo.commands.english.language import phrases_in, stems, synonyms, weighty, word_list
from solo.commands.english.words import Words, split_at, words_of
from solo.model.base import Record, from_data
from solo.paths import content_root

ALIKE = 0.8  # What a word counts for if the text has only another like it.
_LONGEST_GAP = 4

Row = dict[str, str | tuple[str, ...]]


class Vocabulary(Record, frozen=True):
    """See scene-deeds.yaml and rulings.yaml."""

    kinds: dict[str, str]
    same: tuple[str, ...]
    near: tuple[str, ...]
    alike: tuple[str, ...]
    as_you: dict[str, str]
    rulings: dict[str, tuple[dict[str, Row], ...]]


class Deed(NamedTuple):
    kind: str
    places: tuple[int, ...]  # Of its words in the line.


@cache
def vocabulary() -> Vocabulary:
    files = [content_root() / "parser" / f"{name}.yaml" for name in ("scene-deeds", "rulings")]

    def load() -> Vocabulary:
        import yaml

        loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        deeds, rulings = (yaml.load(file.read_bytes(), loader) for file in files)
        return from_data({**deeds, "rulings": rulings}, Vocabulary)

    return cached("scene-words", files, Vocabulary, load)


@cache
def _entries() -> dict[str, list[tuple[Words, str]]]:
    """By their first word, the longest first."""
    found = [(words, kind) for kind, text in vocabulary().kinds.items() for words in phrases_in(text)]
    index: dict[str, list[tuple[Words, str]]] = {}
    for words, kind in sorted(
        found, key=lambda entry: (entry[0].count("*") - len(entry[0]), "*" in entry[0])
    ):
        index.setdefault(words[0], []).append((words, kind))
    return index


def _places(entry: Words, words: Words, at: int) -> tuple[int, ...]:
    """Where the entry's words are in the line, given that its first is here. Empty if they are not."""
    head, tail = split_at(entry, "*")
    end = at + len(head)
    for start in range(end, end + _LONGEST_GAP + 1):
        if words[at + 1 : end] == head[1:] and words[start : start + len(tail)] == tail:
            return (*range(at, end), *range(start, start + len(tail)))
    return ()


@lru_cache(maxsize=512)
def deeds_in(words: Words, asked: bool = False) -> tuple[Deed, ...]:
    """In order. Some kinds are only for a line that is `asked`."""
    found: list[Deed] = []
    for at in range(len(words)):
        deed = _named_deed(words, at) or _deed_at(words, at, asked)
        # After "the", "ring" is a thing and no deed.
        is_a_name = deed and not deed.places[1:] and at and words[at - 1] in word_list("determiners")
        if deed and not is_a_name and not any(at in other.places for other in found):
            found.append(deed)
    return tuple(found)


def _named_deed(words: Words, at: int) -> Deed | None:
    """A vague verb has the kind of the deed that it names: "take a short breather", "give it a shove"."""
    is_light = word_list("light-verbs") & {*stems(words[at])}
    article = next((n for n in range(at + 1, len(words))[:_LONGEST_GAP] if words[n] in ("a", "an")), at)
    article = at + 1 if words[at + 1 : at + 2] in (("some",), ("for",), ("another",)) else article
    for later in range(article + 1, len(words))[: 3 if article > at else 1]:
        deed = _deed_at(words, later, False)
        if words[later] in word_list("looks") and article > at == 0:
            return Deed("look", (at, *range(article, later + 1)))
        if (
            is_light
            and deed
            and (deed.kind in word_list("light-kinds") or words[later] in word_list("blows"))
        ):
            return Deed(deed.kind, (at, *range(article, later), *deed.places))
        if not weighty(words[later : later + 1]):
            break
    return None


def _deed_at(words: Words, at: int, asked: bool) -> Deed | None:
    entries = (entry for stem in stems(words[at]) for entry in _entries().get(stem, ()))
    fits = (Deed(kind, places) for entry, kind in entries if (places := _places(entry, words, at)))
    return next((deed for deed in fits if asked or deed.kind not in word_list("question-kinds")), None)


@cache
def _fellows(rows: tuple[str, ...]) -> dict[str, set[str]]:
    """For each word of the rows, all that share a row with it."""
    index: dict[str, set[str]] = {}
    for row in (row.split(", ") for row in rows):
        for word in row:
            index.setdefault(word, set()).update(row)
    return index


def kinds_opening(names: tuple[str, ...]) -> set[str]:
    """Those of the verbs that these names begin with, and any that are the same deed."""
    kinds = {deed.kind for name in names for deed in deeds_in(words_of(name))[:1] if not deed.places[0]}
    return kinds.union(*(_fellows(vocabulary().same).get(kind, ()) for kind in kinds))


def near_kinds(kind: str) -> set[str]:
    return _fellows(vocabulary().near).get(kind, set())


def telling(words: Iterable[str]) -> Words:
    """The words that say what a line is about, each once."""
    return tuple(
        dict.fromkeys(word for word in weighty(tuple(words)) if word_list("fillers").isdisjoint(stems(word)))
    )


def bearing(words: Words, text: str) -> float:
    """How many of the words the text has, in any form."""
    known = _stems_in(text)
    return sum(1 if known.intersection(stems(word)) else ALIKE * bool(known & _alike(word)) for word in words)


@lru_cache(maxsize=4096)
def _alike(word: str) -> frozenset[str]:
    index = _fellows(vocabulary().alike)
    return frozenset(synonyms(word).union(*(index.get(stem, ()) for stem in stems(word))))


@lru_cache(maxsize=2048)
def _stems_in(text: str) -> frozenset[str]:
    words = {part for word in words_of(text) for part in (word, *word.split("-"))}
    return frozenset(stem for word in words for stem in stems(word))
