"""Finding the entry of the player's lists that some words name."""

from collections.abc import Callable
from typing import get_args

from solo.commands.context import LineContext
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.words import Words, folded, quoted, without_articles, words_of
from solo.errors import Refusal
from solo.model.chronicle import Kind, Listing
from solo.story.open_table.lists import key_for

Suits = Callable[[Listing], object]
_MOST_WEIGHED = 20
_KINDS: tuple[Kind, ...] = get_args(Kind)


def is_person(entry: Listing) -> bool:
    return entry.kind == "person"


def is_vow(entry: Listing) -> bool:
    return bool(entry.size) and not entry.closed


def in_the_story(entry: Listing) -> bool:
    return entry.kind != "table"


def named_entries(ctx: LineContext, words: Words, suits: Suits = in_the_story) -> list[Noun]:
    """By a whole name, or else by words of one. Each noun's id is the entry's key."""
    chronicle, words = ctx.world.chronicle, without_articles(words)
    entries = chronicle.entries
    keys = [key for kind in _KINDS if (key := key_for(kind, " ".join(words))) in entries]
    if whole := _nouns(ctx, keys, suits):
        return whole
    if words[1:] and words[0] in (*_KINDS, "vow"):
        kind = words[0].replace("vow", "thread")
        if found := named_entries(ctx, words[1:], lambda one: one.kind == kind and suits(one)):
            return found
    if len(words) == 1 and words[0] in PRONOUNS:
        here = [ctx.world.story.talking] if ctx.world.story.talking in chronicle.people else chronicle.people
        return _nouns(ctx, [f"person/{id}" for id in here], suits)
    # The lists may be long, so only those that have the longest word in them are weighed.
    sought = max((part for word in words for part in word.split("-")), key=len, default="")
    keys = [key for key in entries if sought in (key if key.isascii() else folded(key))]
    nouns = _nouns(ctx, keys, suits)
    found = (
        ctx.named(words, [noun._replace(id=noun.id.partition("/")[2]) for noun in nouns]) if words else nouns
    )
    return [noun for noun in nouns if any(noun.called == one.called for one in found)]


def _nouns(ctx: LineContext, keys: list[str], suits: Suits) -> list[Noun]:
    entries = ctx.world.chronicle.entries
    fit = [key for key in keys if suits(entries[key])][-_MOST_WEIGHED:]
    return [Noun(key, entries[key].name, note=f"({entries[key].kind})") for key in fit]


def entry_meant(ctx: LineContext, text: str, suits: Suits = in_the_story, what: str = "entry") -> str:
    """Its key. An open entry is meant before a closed one. With no words, the only one that suits."""
    words = words_of(text)
    found = named_entries(ctx, words, suits)
    found = [noun for noun in found if not ctx.world.chronicle.entries[noun.id].closed] or found
    if not found:
        called = f" called {quoted(words)}" if words else ""
        raise Refusal(f"There is no {what}{called} for that. `lists` shows what there is.")
    return ctx.pick((), found, what).id
