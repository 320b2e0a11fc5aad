"""The player's lists of threads, people, places and tables."""

import re
import unicodedata
from typing import Any

from msgspec.structs import replace

from solo.errors import Refusal
from solo.model.chronicle import Kind, Listing, News
from solo.model.commands import Command
from solo.model.world import World
from solo.story.context import StoryContext

MAX_NAME = 120
MAX_ENTRIES = 5000


def key_for(kind: Kind, name: str) -> str:
    """Names that differ only in case, punctuation or an opening article have one key."""
    plain = re.sub("['\u2019]", "", unicodedata.normalize("NFC", name).casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LMNS" else " " for c in plain).split()
    return f"{kind}/{'-'.join(words[bool(words[1:]) and words[0] in ('the', 'a', 'an') :])}"


def id_in(key: str) -> str:
    return key.partition("/")[2]


def change(world: World, **changes: Any) -> None:
    world.chronicle = replace(world.chronicle, **changes)


def put(world: World, key: str, entry: Listing) -> None:
    change(world, entries={**world.chronicle.entries, key: entry})


def revise(world: World, key: str, note: str = "", **changes: Any) -> Listing:
    """Change an entry, which has thereby come up in this scene."""
    entry = world.chronicle.entries[key]
    notes = (*entry.notes, note) if note else entry.notes
    put(world, key, entry := replace(entry, notes=notes, seen=world.chronicle.number, **changes))
    return entry


def add(world: World, kind: Kind, name: str, note: str = "", **fields: Any) -> str:
    """Returns the new entry's key."""
    chronicle, key = world.chronicle, _free_key(world, kind, name)
    if len(chronicle.entries) >= MAX_ENTRIES:
        raise Refusal(f"The lists hold {MAX_ENTRIES:,} entries, which is the limit. `forget` one first.")
    notes = (note,) if note else ()
    put(world, key, Listing(kind, name, notes, opened=chronicle.number, seen=chronicle.number, **fields))
    return key


def _free_key(world: World, kind: Kind, name: str, own: str = "") -> str:
    key = key_for(kind, name)
    if not id_in(key) or len(name) > MAX_NAME:
        raise Refusal(f"Give it a name of up to {MAX_NAME} letters. A longer note can follow a colon.")
    if key != own and key in world.chronicle.entries:
        raise Refusal(f"There is a {kind} of that name already. Pick another, or `forget` that one.")
    return key


def entry_of(world: World, key: str) -> Listing:
    if key not in world.chronicle.entries:
        raise Refusal("That is on none of your lists. `threads`, `people` and `places` show them.")
    return world.chronicle.entries[key]


def swing(world: World, by: int) -> None:
    """Something has gone well or badly, and counts towards how the scene ends."""
    change(world, fortune=world.chronicle.fortune + by)


def show_out(world: World, key: str) -> None:
    """Take a person out of the scene, if they are in it."""
    people = {id: one for id, one in world.chronicle.people.items() if f"person/{id}" != key}
    change(world, people=people)


def open_thread(story: StoryContext, command: Command) -> None:
    add(story.world, "thread", command.target, command.using)
    story.emit(News("thread", command.target, command.using))


def annotate(story: StoryContext, command: Command) -> None:
    name = entry_of(story.world, command.target).name
    revise(story.world, command.target, command.using)
    story.emit(News("note", name, command.using))


def close(story: StoryContext, command: Command) -> None:
    """`using` says how it ended. To close a vow is to give it up."""
    world, key = story.world, command.target
    entry = entry_of(world, key)
    if entry.closed:
        raise Refusal("That is closed already. `reopen` brings it back.")
    revise(world, key, command.using, closed="forsworn" if entry.size else "closed")
    show_out(world, key)
    if entry.kind == "thread":
        swing(world, -2 if entry.size else 1)
    story.emit(News(f"close.{'vow' if entry.size else entry.kind}", entry.name, command.using))


def reopen(story: StoryContext, command: Command) -> None:
    if not entry_of(story.world, command.target).closed:
        raise Refusal("That is still open.")
    story.emit(News("reopen", revise(story.world, command.target, command.using, closed="").name))


def forget(story: StoryContext, command: Command) -> None:
    world, name = story.world, entry_of(story.world, command.target).name
    change(world, entries={key: one for key, one in world.chronicle.entries.items() if key != command.target})
    show_out(world, command.target)
    story.emit(News("forget", name))


def rename(story: StoryContext, command: Command) -> str:
    """Returns its new key."""
    world, old, name = story.world, command.target, command.using
    entry = entry_of(world, old)
    if entry.table:
        raise Refusal("A table keeps its name. `forget` it, and make it again.")
    new, here = _free_key(world, entry.kind, name, old), world.chronicle.place
    entries = world.chronicle.entries | {old: replace(entry, name=name)}
    change(world, entries={new if key == old else key: one for key, one in entries.items()})
    change(world, place=new if here == old else here)
    show_out(world, old)
    story.emit(News("rename", entry.name, name))
    return new
