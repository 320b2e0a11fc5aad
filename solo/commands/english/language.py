"""The parser's words, as content/parser has them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from msgspec import field

from solo.authoring.caching import cached
from solo.commands.english.words import Words, is_slip
from solo.model.base import Record, from_data
from solo.paths import content_root

Trait = Literal["anytime", "grave", "bare", "text", "speech", "aside"]


class VerbEntry(Record, frozen=True, forbid_unknown_fields=True):
    """See verbs.yaml."""

    summary: str = ""
    usage: str = ""
    also: str = ""
    takes: str = ""
    traits: tuple[Trait, ...] = field(default=(), name="is")


class Pointer(Record, frozen=True, forbid_unknown_fields=True):
    to: str
    say: str


class Language(Record, frozen=True):
    """Each list of words or phrases is one text, with commas between them."""

    verbs: dict[str, dict[str, VerbEntry]]  # By where they work.
    actions: dict[str, str]
    groups: dict[str, str]
    related: tuple[str, ...]
    synonyms: tuple[str, ...]
    slight: str
    answers: dict[str, str]
    lists: dict[str, str]
    meanings: dict[str, dict[str, str]]  # By situation.
    examples: dict[str, str]
    pointers: dict[str, tuple[Pointer, ...]]  # By situation.


@cache
def language() -> Language:
    names = ("verbs", "words", "phrases", "pointers", "table", "scenes")
    files = [content_root() / "parser" / f"{name}.yaml" for name in names]

    def load() -> Language:
        import yaml  # Only on a cache miss: it is slow to import.

        loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        verbs, words, phrases, pointers, table, scenes = (yaml.load(f.read_bytes(), loader) for f in files)
        verbs |= {"table": table["verbs"], **scenes["verbs"]}
        phrases, pointers = phrases | scenes["phrases"], pointers | scenes["pointers"]
        words["lists"] |= table["lists"] | scenes["lists"]
        for group, members in scenes["groups"].items():
            words["groups"][group] = f"{words['groups'].get(group, '')}, {members}"
        own = {"actions": verbs.pop("actions"), "examples": phrases.pop("examples")}
        return from_data(
            {**words, **own, "verbs": verbs, "meanings": phrases, "pointers": pointers}, Language
        )

    return cached("parser", files, Language, load)


def phrases_in(text: str) -> list[Words]:
    return [tuple(part.split()) for part in text.split(",") if part.strip()]


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(" ".join(words) for words in phrases_in(language().lists[name]))


@cache
def slight_words() -> frozenset[str]:
    return frozenset(language().slight.split())


def weighty(words: Words) -> Words:
    """Less those that say nothing of what is to be done, or to what."""
    slight = slight_words()
    return tuple(word for word in words if word not in slight)


@cache
def _group_index() -> dict[str, list[tuple[Words, str]]]:
    index: dict[str, list[tuple[Words, str]]] = {}
    for group, members in language().groups.items():
        for words in phrases_in(members):
            index.setdefault(words[0], []).append((words[1:], group))
    return index


def groups_at(words: Words, at: int) -> Iterator[tuple[str, int]]:
    """The groups of the longest entry that begins at this word, each with that length."""
    found = [
        (group, 1 + len(rest))
        for stem in stems(words[at])
        for rest, group in _group_index().get(stem, ())
        if words[at + 1 : at + 1 + len(rest)] == rest
    ]
    return (one for one in found if one[1] == max(length for _, length in found))


@cache
def related_groups(group: str) -> frozenset[str]:
    rows = ([words[0] for words in phrases_in(row)] for row in language().related)
    return frozenset(other for row in rows if group in row for other in row) - {group}


@cache
def _synonym_index() -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for row in language().synonyms:
        names = [words[0] for words in phrases_in(row)]
        for name in names:
            index.setdefault(name, set()).update(names)
    return index


def synonyms(word: str) -> set[str]:
    return {other for stem in stems(word) for other in _synonym_index().get(stem, ())}


@lru_cache(maxsize=4096)
def stems(word: str) -> Words:
    """The word, then what it may be an inflection of."""
    found = [word]
    for ending in ("s", "es", "ed", "ing"):
        if len(stem := word.removesuffix(ending)) > 2 and stem != word:
            found.append(stem)
            if ending in ("ed", "ing"):
                found.append(stem[:-1] if stem[-1] == stem[-2] else f"{stem}e")
    return tuple(found)


def is_everyday(word: str) -> bool:
    """Such a word is meant as it is spelled: "make" is no slip of "take"."""
    return word in slight_words() or any(
        stem in _group_index() or stem in _synonym_index() for stem in stems(word)
    )


@lru_cache(maxsize=8192)
def is_like(typed: str, known: str) -> bool:
    """Another form of it or name for it, as "lamp" for "lantern" and "longsword" for "sword"; or a slip."""
    short, long = sorted((typed, known), key=len)
    is_compound = len(short) > 2 and len(long) > len(short) + 2 and long.endswith(short)
    return (
        (is_compound and long not in _group_index())  # "Forward" is no kind of ward.
        or known in synonyms(typed)
        or not set(stems(typed)).isdisjoint(stems(known))
        or (len(typed) > 4 and typed[0] == known[:1] and is_slip(typed, known) and not is_everyday(typed))
    )
