"""The files of a save that are written once: content, checkpoints, and pages of places, undo and journal.

Each is kept twice, so that no one damaged file costs any of them.
"""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from solo.storage.errors import DamagedFile
from solo.storage.files import read_tables, write_tables
from solo.storage.formats import Tables

T = TypeVar("T")

PAGE_NAME = re.compile(r"(content|places|undo|checkpoint|journal)-[0-9a-f]{1,32}")
SPARE = "spare-"


class Pages:
    """A page waits in memory until it is written, which without a folder is for ever."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.unwritten: dict[str, Tables] = {}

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
        path, spare = self.copies(name)
        try:
            return read_tables(path)
        except DamagedFile:
            with suppress(DamagedFile):
                return read_tables(spare)
            raise

    def read(self, name: str, table: str, kind: type[T]) -> list[T]:
        try:
            documents = [msgspec.convert(document, kind) for document in self.tables(name)[table]]
        except (KeyError, msgspec.ValidationError):
            documents = []
        if not documents:
            raise DamagedFile(self.path(name), "is not part of a save")
        return documents

    def write(self, name: str, tables: Tables) -> None:
        for path in self.copies(name):
            write_tables(path, tables)

    def flush(self) -> None:
        for name in list(self.unwritten):
            self.write(name, self.unwritten[name])
            del self.unwritten[name]


def page_name(kind: str, tables: Tables) -> str:
    """It comes from what the page holds, so no page is ever replaced by a different one."""
    return f"{kind}-{sha256(msgspec.json.encode(tables)).hexdigest()[:16]}"
