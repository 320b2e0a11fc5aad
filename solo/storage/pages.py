"""The files of a save that are written once: content, checkpoints, and pages of places, undo and journal.

Each is kept twice, so that no one damaged file costs any of them.
"""

import re
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from solo.storage.errors import DamagedFile
from solo.storage.files import Label, label_in, read_tables, whole_bytes, write_tables
from solo.storage.formats import Tables

T = TypeVar("T")

PAGE_NAME = re.compile(r"(content|places|undo|checkpoint|journal)-[0-9a-f]{1,32}")
SPARE = "spare-"
PAGE_LENGTH = 50  # Of the journal, in entries.
_PAGES_KEPT = 8  # Many entries hold no note, so a screenful of notes can lie over several.


class Pages:
    """A page waits in memory until it is written, which without a folder is for ever."""

    def __init__(self, folder: Path | None = None, save_id: str = "") -> None:
        self.folder = folder
        self.save_id = save_id
        self.unwritten: dict[str, Tables] = {}
        self._last_read: dict[str, Tables] = {}  # Pages of the journal, whose end is read over and over.

    def add(self, kind: str, tables: Tables) -> str:
        name = page_name(kind, tables)
        self.unwritten[name] = tables
        return name

    def path(self, name: str) -> Path:
        if not PAGE_NAME.fullmatch(name):
            raise DamagedFile(self.folder or Path(), "names a page that is not part of a save")
        return (self.folder or Path()) / f"{name}.json"

    def copies(self, name: str) -> tuple[Path, Path]:
        path = self.path(name)
        return path, path.with_name(SPARE + path.name)

    def tables(self, name: str) -> Tables:
        if name in self.unwritten:
            return self.unwritten[name]
        if self.folder is None:
            raise DamagedFile(self.path(name), "is missing")
        damage = self.damage(name)
        sound = [path for path in self.copies(name) if path not in {each.path for each in damage}]
        if not sound:
            raise damage[0]
        return read_tables(sound[0])

    def damage(self, name: str) -> list[DamagedFile]:
        """What is wrong with each copy that is not whole, is another page, or is older than its twin."""
        faults: dict[Path, DamagedFile] = {}
        whole: dict[Path, bytes] = {}
        for path in self.copies(name):
            try:
                whole[path] = whole_bytes(path)
            except DamagedFile as damage:
                faults[path] = damage
        commits = {}
        for path, data in whole.items():
            label = label_in(data)
            if label and label.save != self.save_id:
                faults[path] = DamagedFile(path, "belongs to another save")
            # With no label, it takes reading, which is worth it only if the twins differ.
            elif label.name != name if label else len({*whole.values()}) > 1 and not _could_be(name, path):
                faults[path] = DamagedFile(path, "is another page")
            else:
                commits[path] = label.commit if label else 0
        for path, commit in commits.items():
            if commit < max(commits.values()) and read_tables(path) != read_tables(
                max(commits, key=commits.__getitem__)
            ):
                faults[path] = DamagedFile(path, "is an older copy")
        return [faults[path] for path in self.copies(name) if path in faults]

    def read(self, name: str, table: str, kind: type[T]) -> list[T]:
        try:
            documents = [msgspec.convert(document, kind) for document in self._recalled(name)[table]]
        except (KeyError, msgspec.ValidationError):
            documents = []
        if not documents:
            raise DamagedFile(self.path(name), "is not part of a save")
        return documents

    def _recalled(self, name: str) -> Tables:
        if name in self.unwritten or not name.startswith("journal"):
            return self.tables(name)
        if name not in self._last_read:
            if len(self._last_read) >= _PAGES_KEPT:
                self._last_read.clear()
            self._last_read[name] = self.tables(name)
        return self._last_read[name]

    def flush(self, commit: int) -> None:
        for name in list(self.unwritten):
            self._last_read.pop(name, None)
            for path in self.copies(name):
                write_tables(path, self.unwritten[name], label=Label(self.save_id, name, commit))
            del self.unwritten[name]


def page_name(kind: str, tables: Tables) -> str:
    """It comes from what the page holds, so no page is ever replaced by a different one."""
    return f"{kind}-{sha256(msgspec.json.encode(tables)).hexdigest()[:16]}"


def _could_be(name: str, path: Path) -> bool:
    """Whether a whole file of format 1 holds the page of this name."""
    kind, _, number = name.partition("-")
    try:
        tables = read_tables(path)
        if kind != "journal":
            return page_name(kind, tables) == name
        return bool(max(entry["after"] for entry in tables["entries"]) // PAGE_LENGTH == int(number) - 1)
    except (DamagedFile, LookupError, TypeError, ValueError):
        return False
