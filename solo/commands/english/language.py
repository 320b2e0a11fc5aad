"""The parser's words, as content/parser has them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from msgspec import field

from solo.authoring.caching import cached
from solo.commands.english.words import ARTICLES, Words, is_slip, split_at, words_of
from solo.model.base import Record, from_data
from solo.paths import content_root

ALIKE = 0.8  # What a word counts for if a text has only another like it.
_LONGEST_GAP = 5

Trait = Literal["anytime", "grave", "bare", "text", "speech", "loose", "aside"]


class VerbEntry(Record, frozen=True, forbid_unknown_fields=True):
    """See verbs.yaml."""

    summary: str = ""
    usage: str = ""
    also: str = ""
    takes: str = ""
    traits: tuple[Trait, ...] = field(default=(), name="is")


Outcome = str | tuple[str, ...]


class Language(Record, frozen=True):
    """Each list of words or phrases is one text, with commas between them."""

    verbs: dict[str, dict[str, VerbEntry]]  # By where they work.
    actions: dict[str, str]
    abbreviations: dict[str, str]
    synonyms: tuple[str, ...]
    slight: str
    answers: dict[str, str]
    lists: dict[str, str]
    alike: tuple[str, ...]
    kinds: dict[str, dict[str, str]]  # The three tables of kinds.yaml.
    rulings: dict[str, tuple[dict[str, dict[str, Outcome] | str], ...]]  # By situation, and then by labels.
    same: tuple[str, ...]
    near: tuple[str, ...]
    as_you: dict[str, str]


@cache
def language() -> Language:
    names = (
        "verbs",
        "words",
        "table",
        "scenes",
        "kinds",
        "labels",
        "rulings/anywhere",
        "rulings/fight",
        "rulings/scene",
    )

    def load() -> Language:
        verbs, words, table, scenes, kinds, labels, *rulings = map(read_yaml, names)
        own = {name: verbs.pop(name) for name in ("actions", "abbreviations")}
        own["verbs"] = {**verbs, "table": table["verbs"], **scenes["verbs"]}
        own["lists"] = words["lists"] | table["lists"] | scenes["lists"] | labels["lists"]
        own["rulings"] = {name: rows for file in rulings for name, rows in file.items()}
        return from_data({**words, **labels, **own, "alike": kinds.pop("alike"), "kinds": kinds}, Language)

    return cached("parser", map(parser_file, names), Language, load)


def parser_file(name: str) -> Path:
    return content_root() / "parser" / f"{name}.yaml"


def read_yaml(name: str) -> Any:
    import yaml  # Only on a cache miss: it is slow to import.

    loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(parser_file(name).read_bytes(), loader)


def phrases_in(text: str) -> list[Words]:
    return [tuple(part.split()) for part in text.split(",") if part.strip()]


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(" ".join(words) for words in phrases_in(language().lists.get(name, "")))


def entry_at(words: Sequence[str], name: str) -> int:
    """The length of the longest entry of this word list that the words begin with, or 0."""
    return next((n for n in range(min(5, len(words)), 0, -1) if " ".join(words[:n]) in word_list(name)), 0)


@cache
def slight_words() -> frozenset[str]:
    return frozenset(language().slight.split())


def weighty(words: Words) -> Words:
    """Less those that say nothing of what is to be done, or to what."""
    slight = slight_words()
    return tuple(word for word in words if word not in slight)


def telling(words: Iterable[str]) -> Words:
    """The words that say what a line is about, each once."""
    fillers = word_list("fillers")
    return tuple(dict.fromkeys(word for word in weighty(tuple(words)) if fillers.isdisjoint(stems(word))))


@cache
def _index(table: str) -> dict[str, list[tuple[Words, Words, str]]]:
    """By first word: the rest of each entry, before and after any gap, and its kind."""
    index: dict[str, list[tuple[Words, Words, str]]] = {}
    for kind, entries in language().kinds[table].items():
        for words in phrases_in(entries):
            index.setdefault(words[0], []).append((*split_at(words[1:], "*"), kind))
    return index


@lru_cache(maxsize=1024)
def kinds_at(words: Words, at: int, *tables: str) -> list[tuple[str, int]]:
    """The kinds of the longest verb and the longest other entry that begin here, with their lengths."""
    is_a_name = at > 0 and words[at - 1] in ARTICLES - {"a", "an", "some"}  # After "the", "ring" is no deed.
    kinds: list[tuple[str, int]] = []
    for table in [one for one in tables or ("verbs", "words") if one != "verbs" or not is_a_name]:
        found = [
            (len(head + tail), kind, end - at)
            for stem in stems(words[at])
            for head, tail, kind in _index(table).get(stem, ())
            if words[at + 1 : (end := at + 1 + len(head))] == head
            and any(words[n : n + len(tail)] == tail for n in range(end, end + _LONGEST_GAP))
        ]
        kinds += [one[1:] for one in found if one[0] == max(found)[0]]
    return kinds


def is_of(words: Words, *kinds: str) -> bool:
    """Whether the words begin with an entry of one of these kinds."""
    return bool(words) and any(kind in kinds for kind, _ in kinds_at(words, 0))


def opens_with_verb(words: Words) -> bool:
    """A word that nothing knows is taken for one."""
    return bool(words) and (base_form(words[0]) in _index("verbs") or not is_everyday(words[0]))


def described_as(word: str) -> str:
    return next((kind for *_, kind in _index("described").get(word, ())), "")


@lru_cache(maxsize=4096)
def base_form(verb: str) -> str:
    return next((stem for stem in stems(verb) if stem in _index("verbs")), verb)


@cache
def _rows_by_word(table: str) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for row in (row.split(", ") for row in getattr(language(), table)):
        for word in row:
            index.setdefault(word, set()).update(row)
    return index


@lru_cache(maxsize=4096)
def fellows(table: Literal["synonyms", "alike", "same", "near"], word: str) -> frozenset[str]:
    """All that share a row of the table with the word, in any form."""
    return frozenset(other for stem in stems(word) for other in _rows_by_word(table).get(stem, ()))


def bearing(words: Words, text: str) -> float:
    """How many of the words the text has, in any form."""
    known = _stems_in(text)
    return sum(1 if known.intersection(stems(word)) else ALIKE * bool(known & _alike(word)) for word in words)


def has_all(words: Words, text: str) -> bool:
    return not any(map(_stems_in(text).isdisjoint, map(stems, words)))


@lru_cache(maxsize=4096)
def _alike(word: str) -> frozenset[str]:
    return fellows("synonyms", word) | fellows("alike", word)


@lru_cache(maxsize=2048)
def _stems_in(text: str) -> frozenset[str]:
    words = {part for word in words_of(text) for part in (word, *word.split("-"))}
    return frozenset(stem for word in words for stem in stems(word))


@lru_cache(maxsize=4096)
def stems(word: str) -> Words:
    """The word, then what it may be an inflection of."""
    found = [word, *[f"{word[:-3]}y"] * word.endswith(("ies", "ied"))]
    for ending in ("s", "es", "ed", "ing"):
        if len(stem := word.removesuffix(ending)) > 2 and stem != word:
            found.append(stem)
            if ending in ("ed", "ing"):
                found.append(stem[:-1] if stem[-1] == stem[-2] else f"{stem}e")
    return tuple(found)


def is_everyday(word: str) -> bool:
    """Such a word is meant as it is spelled: "make" is no slip of "take"."""
    return word in slight_words() or any(
        stem in _rows_by_word("synonyms") or any(stem in _index(table) for table in language().kinds)
        for stem in stems(word)
    )


def is_like(typed: str, *names: str) -> bool:
    """Another form of one or name for it, as "lamp" for "lantern" and "longsword" for "sword"; or a slip."""
    forms, could_slip = {*stems(typed)}, len(typed) > 4
    return not fellows("synonyms", typed).isdisjoint(names) or any(
        not forms.isdisjoint(stems(known))
        or (typed[-3:] == known[-3:] and _is_a_kind(*sorted((typed, known), key=len)))
        or (could_slip and typed[0] == known[:1] and is_slip(typed, known) and not is_everyday(typed))
        for known in names
    )


def _is_a_kind(short: str, long: str) -> bool:
    """ "Forward" is no kind of ward."""
    is_compound = (short[3:] or short in ("bow", "axe")) and long[len(short) + 2 :] and long.endswith(short)
    return bool(is_compound) and long not in _index("verbs") and long not in _index("words")
