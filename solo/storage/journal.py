"""All that was typed and shown. It only grows: undo moves back along it, and play branches from there."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from solo.storage.errors import DamagedFile
from solo.storage.pages import PAGE_LENGTH, Pages

_MAX_UNPACKED = 200_000_000


class Entry(Struct, omit_defaults=True):
    """Entries are numbered from 1. `after` is the one before it in the story; 0 for none."""

    typed: str
    after: int
    place: str = ""
    notes: tuple[tuple[str, str], ...] = ()  # Each is its kind and its words.
    shown: Any = None


class _Packed(Struct):
    zlib: str


class Journal(Struct, omit_defaults=True):
    """`open` holds the entries that do not yet fill a page. Page n is named journal-n."""

    pages: int = 0
    open: list[Entry] = []
    lost: list[str] = []  # Pages that the player has been told are gone.

    def __len__(self) -> int:
        return self.pages * PAGE_LENGTH + len(self.open)

    def page_names(self) -> list[str]:
        return [name for number in range(self.pages) if (name := _page_name(number)) not in self.lost]

    def append(self, entry: Entry, pages: Pages) -> int:
        if len(self.open) >= PAGE_LENGTH:
            self._seal(pages)
        self.open.append(entry)
        return len(self)

    def _seal(self, pages: Pages) -> None:
        # What was shown is nine tenths of a save, and packs to a sixth. What was typed stays legible.
        shown = zlib.compress(msgspec.json.encode([entry.shown for entry in self.open]))
        bare = [msgspec.structs.replace(entry, shown=None) for entry in self.open]
        pages.unwritten[_page_name(self.pages)] = {
            "entries": msgspec.to_builtins(bare),
            "shown": [{"zlib": b64encode(shown).decode()}],
        }
        self.pages += 1
        self.open = []

    def back_from(self, number: int, pages: Pages, *, shown: bool = True) -> Iterator[Entry | None]:
        """The story that leads to an entry, latest first. None stands for a page that is lost."""
        loaded, entries = self.pages, self.open
        number = min(number, len(self))
        while number > 0:
            page, index = divmod(number - 1, PAGE_LENGTH)
            if page != loaded:
                loaded, entries = page, _read_page(_page_name(page), pages, shown)
            if index < len(entries):
                yield entries[index]
                number = min(entries[index].after, number - 1)
            else:
                yield None
                number = page * PAGE_LENGTH


def _page_name(number: int) -> str:
    return f"journal-{number + 1:05}"


def _read_page(name: str, pages: Pages, shown: bool) -> list[Entry]:
    try:
        entries = pages.read(name, "entries", Entry)
        if shown:
            packed = b64decode(pages.read(name, "shown", _Packed)[0].zlib)
            texts = msgspec.json.decode(zlib.decompressobj().decompress(packed, _MAX_UNPACKED), type=list)
            for entry, text in zip(entries, texts, strict=True):
                entry.shown = text
    except (DamagedFile, ValueError, zlib.error, msgspec.DecodeError):
        return []
    return entries
