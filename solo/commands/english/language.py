"""The parser's words, as content/parser has them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from msgspec import field

from solo.authoring.caching import cached
from solo.commands.english.words import ARTICLES, Words, is_slip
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


class Row(Record, frozen=True, forbid_unknown_fields=True):
    """See phrases.yaml."""

    to: str = ""
    like: str = ""
    do: str = ""
    say: str = ""
    show: str = ""
    use: Literal["", "written", "tricks", "prose"] = ""


class Language(Record, frozen=True):
    """Each list of words or phrases is one text, with commas between them."""

    verbs: dict[str, dict[str, VerbEntry]]  # By where they work.
    actions: dict[str, str]
    abbreviations: dict[str, str]
    synonyms: tuple[str, ...]
    slight: str
    answers: dict[str, str]
    lists: dict[str, str]
    kinds: dict[str, dict[str, str]]  # The three tables of deeds.yaml.
    rows: dict[str, tuple[Row, ...]]  # By situation, in the order of trial.
    examples: dict[str, str]


@cache
def language() -> Language:
    names = ("verbs", "words", "deeds", "phrases", "fight", "table", "scenes")

    def load() -> Language:
        verbs, words, kinds, rows, fight, table, scenes = map(read_yaml, names)
        verbs |= {"table": table["verbs"], **scenes["verbs"]}
        words["lists"] |= table["lists"] | scenes["lists"]
        own = {name: verbs.pop(name) for name in ("actions", "abbreviations")}
        own |= {"examples": rows.pop("examples"), "kinds": kinds}
        rows = {"any": rows.pop("any"), **fight, **scenes["rows"], **rows}
        return from_data({**words, **own, "verbs": verbs, "rows": rows}, Language)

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


@cache
def _index(table: str) -> dict[str, list[tuple[Words, str]]]:
    """By first word: the rest of each entry, and its kind."""
    index: dict[str, list[tuple[Words, str]]] = {}
    for kind, entries in language().kinds[table].items():
        for words in phrases_in(entries):
            index.setdefault(words[0], []).append((words[1:], kind))
    return index


def kinds_at(words: Words, at: int) -> Iterator[tuple[str, int]]:
    """The kinds of the longest verb and the longest other entry that begin here, with their lengths."""
    is_a_name = at > 0 and words[at - 1] in ARTICLES - {"a", "an", "some"}  # After "the", "ring" is no deed.
    for table in ("words",) if is_a_name else ("verbs", "words"):
        found = [
            (kind, 1 + len(rest))
            for stem in stems(words[at])
            for rest, kind in _index(table).get(stem, ())
            if words[at + 1 : at + 1 + len(rest)] == rest
        ]
        yield from (one for one in found if one[1] == max(length for _, length in found))


def is_of(words: Words, *kinds: str) -> bool:
    """Whether the words begin with an entry of one of these kinds."""
    return bool(words) and any(kind in kinds for kind, _ in kinds_at(words, 0))


def opens_with_verb(words: Words) -> bool:
    """A word that nothing knows is taken for one."""
    return bool(words) and (base_form(words[0]) in _index("verbs") or not is_everyday(words[0]))


def respelt(word: str) -> str:
    """The verb that an unknown word is with two letters swapped, or else ""."""
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, min(len(word), 12) - 1))
    known = (one for one in swaps if base_form(one) in _index("verbs"))
    return "" if len(word) < 5 or is_everyday(word) else next(known, "")


def described_as(word: str) -> str:
    return next((kind for _, kind in _index("described").get(word, ())), "")


def base_form(verb: str) -> str:
    return next((stem for stem in stems(verb) if stem in _index("verbs")), verb)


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
        stem in _synonym_index() or any(stem in _index(table) for table in language().kinds)
        for stem in stems(word)
    )


@lru_cache(maxsize=8192)
def is_like(typed: str, known: str) -> bool:
    """Another form of it or name for it, as "lamp" for "lantern" and "longsword" for "sword"; or a slip."""
    short, long = sorted((typed, known), key=len)
    is_compound = (
        (len(short) > 3 or short in ("bow", "axe")) and len(long) > len(short) + 2 and long.endswith(short)
    )
    return (
        (
            is_compound and long not in _index("verbs") and long not in _index("words")
        )  # "Forward" is no kind of ward.
        or known in synonyms(typed)
        or not set(stems(typed)).isdisjoint(stems(known))
        or (len(typed) > 4 and typed[0] == known[:1] and is_slip(typed, known) and not is_everyday(typed))
    )
