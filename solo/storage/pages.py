"""The files of a save that are written once: content, checkpoints, and pages of undo and journal."""

import re
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from solo.storage.errors import DamagedFile
from solo.storage.files import read_tables, write_tables
from solo.storage.formats import Tables

T = TypeVar("T")

PAGE_NAME = re.compile(r"(content|spare|undo|checkpoint|journal)-[0-9a-f]{1,32}")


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

    def tables(self, name: str) -> Tables:
        if name in self.unwritten:
            return self.unwritten[name]
        if self.folder is None:
            raise DamagedFile(self.path(name), "is missing")
        return read_tables(self.path(name))

    def read(self, name: str, table: str, kind: type[T]) -> list[T]:
        try:
            documents = [msgspec.convert(document, kind) for document in self.tables(name)[table]]
        except (KeyError, msgspec.ValidationError):
            documents = []
        if not documents:
            raise DamagedFile(self.path(name), "is not part of a save")
        return documents

    def flush(self) -> None:
        for name in list(self.unwritten):
            write_tables(self.path(name), self.unwritten[name])
            del self.unwritten[name]


def page_name(kind: str, tables: Tables) -> str:
    """It comes from what the page holds, so no page is ever replaced by a different one."""
    return f"{kind}-{sha256(msgspec.json.encode(tables)).hexdigest()[:16]}"


def spare_of(content: str) -> str:
    """Nothing can be played without the content, so it is kept twice."""
    return content.replace("content", "spare")
